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


@pytest.mark.parametrize(
    ("wait", "seconds"), [("15s", 15), ('"0.5 min"', 30), ("2.5", 2.5), ("0", 0), ("x", 2)]
)
def test_wait_sets_the_thinking_time(tmp_path, wait, seconds):
    block = asked(tmp_path, f"answer=x wait={wait}")
    assert (block.sentences[-1].pause_before, block.picture.wait) == (seconds, seconds)


PRACTICE = "::: question answer=y video=False\nAnd now?\n:::\n"


def test_a_question_out_of_the_video_leaves_the_video_as_it_was(tmp_path):
    first, second = "# One\n\nWords.\n\n", "More.\n\n::: question answer=x\nHow many?\n:::\n\n"
    blank = "\n" * PRACTICE.count("\n")
    without = plan_of(tmp_path, first + blank + second)
    plan = plan_of(tmp_path, first + PRACTICE + second + "# Practice\n\n" + PRACTICE)
    assert plan.blocks == without.blocks
    assert [(each.id, each.answer) for each in plan.questions] == [("q1", 2), ("q2", 6), ("q3", 6)]


def test_a_lesson_of_practice_alone_has_its_title_card(tmp_path):
    plan = plan_of(tmp_path, PRACTICE)
    assert ([block.scene for block in plan.blocks], len(plan.practice)) == (["heading"], 1)
