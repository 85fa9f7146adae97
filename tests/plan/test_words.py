"""What is shown and said, and where sentences end."""

import pytest

from lessonreel.base.richtext import Run
from tests.plan.lessons import FRONT, plan_of, read, shown, spoken


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is {{ third }}.", "It is about 0.333."),
        ("It is roughly {{ third }}.", "It is roughly 0.333."),
        ("It is **about** [{{ third }}]{pause=0}.", "It is about 0.333."),
        ("It is {{ third }} or so.", "It is 0.333 or so."),
        ("{{ third }} is left.", "About 0.333 is left."),
        ("So t = {{ third }}.", "So t ≈ 0.333."),
        ("So $t = {{ third }}$.", "So t ≈ 0.333."),
        ("So ${{ third }}$ is left.", "So about 0.333 is left."),
        ("It is {{ third:.2f }}.", "It is 0.33."),
        ("It costs ${{ third }}.", "It costs about $0.333."),
        ("Take a {{ trip:adj }} ride.", "Take an 8 km ride."),
        ("An {{ x }}-fold rise.", "A 2-fold rise."),
        ("It is a {{ 'increase' if x else 'fall' }}.", "It is an increase."),
        ("It is an {{ 'unit' }}.", "It is a unit."),
        ("Give plan A {{ trip }}.", "Give plan A 8 km."),
        ("Take a {{ third }} share.", "Take a roughly 0.333 share."),
        ("{{ rides.minutes[0:2] }}", "11 and 21"),
        ("It is {{ '*a* <b>' }}.", "It is *a* <b>."),
    ],
)
def test_the_words_around_a_value_fit_it(tmp_path, text, expected):
    assert shown(plan_of(tmp_path, text)) == [expected]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is {{ step.error }}.", "It is negative four."),
        ("Pay {{ price * trip }}, or ${{ x }}.", "Pay sixteen dollars, or two dollars."),
        ("It is {{ y }}% of {{ x }} km.", "It is six percent of two kilometers."),
        ("Pay ${{ step.error }} now.", "Pay negative four dollars now."),
        (
            "Of {{ 1950:d }} people, {{ 1950:d }}% left.",
            "Of one thousand nine hundred fifty people, "
            "one thousand nine hundred fifty percent left.",
        ),
        ("The {{ x }}nd is {{ price * trip }} million.", "The second is sixteen million dollars."),
        ("The {{ 1960:year }}s.", "The nineteen sixties."),
        ("So {{ y }}-{{ x }} = {{ y - x }}.", "So six minus two equals four."),
        ("Wait {{ x }}-{{ y }} days.", "Wait two to six days."),
        ("So {{ x }}! = {{ x }}.", "So two factorial equals two."),
        ("Go {{ y }} m s⁻¹.", "Go six meters per second."),
        ("So {{ x }}({{ y }} + {{ x }}).", "So two times the quantity six plus two."),
        ('It is {{ "< 0.1" }}.', "It is less than zero point one."),
        ("It is $= x$ in the $\\min$ step.", "It is equal to x in the minimum step."),
        ("The $i$th and $k$-th rows.", "The eyeth and kayth rows."),
        ("So {{ y }} - {{ x }} is left.", "So six minus two is left."),
        ("The $x$-axis and $w$'s value.", "The x axis and w's value."),
        ('Use [SGD now]{say="descent by {{ x }}"}, then.', "Use descent by two, then."),
        ("Pass `&x` to `g'(x)`.", "Pass ampersand x to g prime x."),
        ("Take $n^{T'}$.", "Take n to the power of t prime."),
        ("Take `1/rate` or `n - 1`.", "Take one slash rate or n minus one."),
        ("Call `np.mean(my_list)` (twice).", "Call np dot mean my list, twice."),
        ("A thought - and more", "A thought, and more."),
    ],
)
def test_speech(tmp_path, text, expected):
    assert spoken(plan_of(tmp_path, text)) == [expected]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It is 2.5.", "Then 3.", "x is next."],
        ["Ask Dr. Lee, e.g. Monday.", "See Fig. 2 vs. Fig. 3."],
        ["J. R. Smith took plan B.", "Then he left the U.S.", "It rained, etc. and so on."],
        ['She asked "why?" and left.', '"Go."', "(He did.)", "Wait... what?", "No!"],
        ["你好。", "真的吗？", "「是。」", "好"],
    ],
)
def test_sentence_ends(tmp_path, sentences):
    text = ("" if "你好。" in sentences else " ").join(sentences)
    assert shown(plan_of(tmp_path, text, front="")) == sentences


def test_a_wrapped_line_of_chinese_gains_no_space(tmp_path):
    assert shown(plan_of(tmp_path, "你好\n世界。", front="")) == ["你好世界。"]


def test_text_with_no_full_stop_is_still_cut_into_utterances(tmp_path):
    lengths = [len(s.words) for s in plan_of(tmp_path, "word " * 500).sentences]
    assert sum(lengths) == 500
    assert max(lengths) <= 90


def test_a_pause_splits_a_sentence_and_may_end_a_block(tmp_path):
    [block] = plan_of(tmp_path, "Wait []{pause=1.5} for it[]{pause=1}.\nGo. []{pause=2}").blocks
    assert [(s.shown, s.pause_before) for s in block.sentences] == [
        ("Wait", 0),
        ("for it.", 1.5),
        ("Go.", 1),
    ]
    assert block.pause_after == 2


def test_sentences_keep_their_lines_and_styles(tmp_path):
    first, second, third = plan_of(tmp_path, "A *b\nc.* So\n$x^2$.\n\nEnd.", front="").sentences
    assert [(s.line, s.starts_paragraph) for s in (first, second, third)] == [
        (1, True),
        (2, False),
        (5, True),
    ]
    assert first.runs == (Run("A "), Run("b c.", "italic"))
    assert second.runs == (Run("So "), Run("x²", "math", "x^2"), Run("."))


def test_pronunciations_change_only_the_voice(tmp_path):
    said = {"ReLU": "ray loo", "euler": "oiler", "New Delhi": "new delly", "b": "bee"}
    text = 'ReLU, Euler\'s $b$ in New Delhi, [ReLU]{say="it"}.'
    plan = plan_of(tmp_path, text, pronunciations=said)
    assert shown(plan) == ["ReLU, Euler's b in New Delhi, ReLU."]
    assert spoken(plan) == ["ray loo, oiler's bee in new delly, it."]


@pytest.mark.parametrize(
    ("text", "readings", "said"),
    [
        ("It is 7-2.", ["seven minus two", "seven to two"], "It is seven dash two."),
        ("Use 1:20 here.", ["one twenty", "one to twenty"], "Use one twenty here."),
        ("Write 5s here.", ["five seconds", "fives"], "Write five s here."),
        ("A factorial: 5!", ["five factorial", "five!"], "A factorial: five!"),
        (
            "Take 3·14.",
            ["three times fourteen", "three point one four"],
            "Take three dot fourteen.",
        ),
        (
            "Say 100 200.",
            ["one hundred thousand two hundred", "one hundred, two hundred"],
            "Say one hundred, two hundred.",
        ),
    ],
)
def test_notation_with_two_readings_is_never_guessed(tmp_path, text, readings, said):
    in_notes = read(tmp_path, text)
    assert spoken(in_notes.plan) == [said]
    (warning,) = in_notes.findings
    (error,) = read(tmp_path, f"[{text}]{{.literal}}", front=FRONT).findings
    assert (warning.severity, error.severity) == ("warning", "error")
    assert all(f'"{reading}"' in error.message for reading in readings)
    assert spoken(plan_of(tmp_path, f'[{text}]{{.literal say="It"}}')) == ["It."]


def test_a_cue_inside_an_amount_keeps_its_word(tmp_path):
    text = "::: GradientStep step=step\nGo {{ x }} [km]{cue=move} on.\n:::"
    block = plan_of(tmp_path, text).blocks[-1]
    assert block.sentences[0].spoken == "Go two kilometers on."
    assert block.sentences[0].words[block.cues[0].word].shown == "km"
