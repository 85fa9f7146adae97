import pytest

from lessonreel.base.richtext import plain_text
from tests.plan.lessons import plan_of


def asked(tmp_path, arguments, body="How much?", **options):
    [block] = plan_of(tmp_path, f"::: question {arguments}\n{body}\n:::", **options).blocks
    return block


def test_a_numeric_question_asks_waits_reveals_and_explains(tmp_path):
    block = asked(tmp_path, "answer=price*trip", "How much?\n\n> Multiply.")
    assert [(s.shown, s.pause_before) for s in block.sentences] == [
        ("How much?", 0),
        ("Give your answer in dollars.", 0),
        ("The answer is $16.", 4),
        ("Multiply.", 0),
    ]
    assert [(c.name, c.sentence, c.word) for c in block.cues] == [("think", 1, 5), ("reveal", 2, 0)]
    assert (block.question.unit, plain_text(block.question.explanation)) == ("$", "Multiply.")


@pytest.mark.parametrize(
    ("arguments", "shown", "right", "wrong"),
    [
        ("answer=step.new_loss", "0.64", [0.64], [0.6, 0.641]),
        ("answer=third", "0.333", [1 / 3, 0.333, 0.3333], [0.33, 0.334]),
        ("answer=-third*1e-9", "−3.33 × 10⁻¹⁰", [-3.33e-10, -1e-9 / 3], [0, -3.4e-10]),
        ("answer=10**20", "10²⁰", [1e20], [1e19]),
        ("answer=price*5*unit('mile')", "$16.09", [16.09, 16.09344], [16, 16.1]),
        ("answer=third format=.1%", "33.3%", [33.3, 100 / 3], [0.333, 33]),
        ("answer=0.125 format=.2f", "0.13", [0.125, 0.13], [0.14]),
        ("answer=third tolerance=0.00001", "0.33333", [0.33333], [0.333]),
        ('answer=trip tolerance="100 m"', "8 km", [7.95, 8.05], [8.2]),
    ],
)
def test_grading_admits_the_exact_answer_and_the_one_shown(
    tmp_path, arguments, shown, right, wrong
):
    question = asked(tmp_path, arguments).question
    assert question.answer_shown == shown
    marked = [abs(given - question.answer) <= question.tolerance for given in right + wrong]
    assert marked == [True] * len(right) + [False] * len(wrong)


def test_choices_are_offered_one_by_one(tmp_path):
    block = asked(tmp_path, "", "Which?\n\n- [ ] Up\n- [x] Down by {{ x }}")
    assert [s.shown for s in block.sentences] == [
        "Which?",
        "A: Up",
        "B: Down by 2",
        "The answer is B: Down by 2",
    ]
    assert [(c.name, c.sentence) for c in block.cues] == [
        ("next", 1),
        ("next", 2),
        ("think", 2),
        ("reveal", 3),
    ]
    assert block.picture.correct == (1,)


def test_several_right_choices(tmp_path):
    block = asked(tmp_path, "", "Which?\n- [x] a\n- [ ] b\n- [X] c")
    assert block.sentences[-1].shown == "The answers are A and C."
    assert [choice.correct for choice in block.question.choices] == [True, False, True]


def test_an_open_question_still_waits(tmp_path):
    block = asked(tmp_path, "", "Why?")
    assert (block.question.kind, block.pause_after) == ("open", 4)


def test_keys_outlast_reordering_and_new_values(tmp_path):
    def names(*blocks, **options):
        plan = plan_of(tmp_path, "".join(blocks), **options)
        return [(block.question.id, block.question.key) for block in plan.blocks]

    a, b = "::: question\nWhy {{ x }}?\n:::\n", "::: question\nHow?\n:::\n"
    (first, key_a), (second, key_b) = names(a, b)
    assert (first, second) == ("q1", "q2")
    assert [key for _, key in names(b, a, overrides={"x": "3"})] == [key_b, key_a]
    ids, keys = zip(*names(a, a, "::: question id=q1\nWho?\n:::\n"), strict=True)
    assert len(set(ids)) == len(set(keys)) == 3


@pytest.mark.parametrize(
    ("prompt", "told"), [("How many kilometers?", False), ("How far, for {{ trip }}?", True)]
)
def test_the_unit_is_told_unless_the_prompt_asks_for_it(tmp_path, prompt, told):
    sentences = [sentence.shown for sentence in asked(tmp_path, "answer=trip", prompt).sentences]
    assert ("Give your answer in kilometers." in sentences) == told
