"""Planted mistakes, each caught at its line and alone, and ordinary prose that must pass."""

import pytest

from tests.plan.lessons import FRONT, FRONT_LINES, read

SCENE = "::: GradientStep step=step\n"
PLOT = '::: plot x=t from=0 to=10 curve="t**2"\n'

# The body, the line of the mistake within it, and what the message must hold.
MISTAKES = [
    ("Fine.\nThe rate is {{ rat }}.", 2, "did you mean 'rate'"),
    ("Now {{ step.new_los }}.", 1, "new_loss"),
    ("A\nb\n{{ trip + rate }}.", 3, "unit"),
    ("It is {{ 1 / (x - 2) }}.", 1, "division by zero"),
    ("It is {{ x +  }}.", 1, "{{ x + }}"),
    ("It is {{ x } now.", 1, "no closing '}}'"),
    ("It is {{ step }}.", 1, "name one of them"),
    ("It is {{ x:.2q }}.", 1, "format"),
    ("One `code\nspan` and [a\nlink](x) and {{ nope }}.", 3, "unknown value 'nope'"),
    ("$$\na = b \\\\\nc = {{ nope }}\n$$", 3, "unknown value 'nope'"),
    ("So $w = {{rate}}$.", 1, "{{ rate }}"),
    ("So $w = {{w}}$.", 1, "{{ w }}"),
    ("::: GradientStp step=step\nHi.\n:::", 1, "did you mean 'GradientStep'"),
    ("::: gradientstep step=step\nHi.\n:::", 1, "did you mean 'GradientStep'"),
    ("::: qestion\nWhy?\n:::", 1, "did you mean 'question'"),
    ("::: GradientStep stp=step\nHi.\n:::", 1, "did you mean 'step'"),
    ("::: GradientStep\nHi.\n:::", 1, "needs the argument 'step='"),
    ("::: GradientStep step=stpe\nHi.\n:::", 1, "did you mean 'step'"),
    ("::: GradientStep step=step step=x\nHi.\n:::", 1, "given twice"),
    ("::: GradientStep step = step\nHi [there]{cue=move}.\n:::", 1, "key=value"),
    (SCENE + "Hi.", 1, "never closed"),
    (SCENE + "Hi.\n\n" + SCENE + "Ho.\n:::", 1, "never closed"),
    ("Hi.\n\n:::", 3, "closes no block"),
    (SCENE + "A\nb [c]{cue=tangnt}.\n:::", 3, "did you mean 'tangent'"),
    (SCENE + "[c]{cue=show}.\n:::", 2, "needs the argument 'what='"),
    (SCENE + "[c]{cue=show wat=x}.\n:::", 2, "did you mean 'what'"),
    (SCENE + "[c]{cue=show\nwhat=z9}.\n:::", 3, "unknown value 'z9'"),
    (SCENE + "Hi.\n\n$$a = b$$\n:::", 4, "cannot show this $$ formula"),
    (SCENE + "Hi.\n\n```\ncode\n```\n:::", 4, "cannot show this code"),
    (SCENE + "Hi.\n\n# Next\n:::", 4, "cannot show this heading"),
    ("Fine.\n\nIt [moves]{cue=move}.", 3, "outside any ':::' block"),
    ("# It [moves]{cue=move}", 1, "needs words that are spoken"),
    (SCENE + "It [moves] {cue=move}.\n:::", 2, "must directly follow"),
    (SCENE + "It [moves](cue=move).\n:::", 2, "braces"),
    (SCENE + "It [moves]{cue=move.\n:::", 2, "closing '}'"),
    (SCENE + "It [moves]{cue: move}.\n:::", 2, "key=value"),
    ('It is [low]{check="x < y}.', 1, "never closed"),
    ('It is [low]{chek="x < y"}.', 1, "did you mean 'check'"),
    ("In [spring]{.litteral}.", 1, "did you mean '.literal'"),
    ('Fine.\nIt is [above]{check="step.prediction > y"}.', 2, "step.prediction is 2, y is 6"),
    ('It is [above]{check="x"}.', 1, "not true or false"),
    ('All are [long]{check="rides.minutes > 20"}.', 1, "false"),
    ("Wait []{pause=-1} here.", 1, "seconds"),
    ("Fine.\nIt moves to 2.6.", 2, "{{ step.new_w }}"),
    ("The slope is −16.", 1, "{{ step.gradient }}"),
    ("It is 0.33 of it.", 1, "{{ third }}"),
    ("In 1959 it began.", 1, "[1959]{.literal}"),
    ("It is 8km long.", 1, "{{ trip }}"),
    ("It costs $13.", 1, "'$13'"),
    ("Take ½ of it.", 1, "'½'"),
    ("The loss is sixteen.", 1, "{{ step.loss }}"),
    ("It rises to two point six.", 1, "{{ step.new_w }}"),
    ("It costs five dollars.", 1, "'five dollars'"),
    ("The error is negative four.", 1, "{{ step.error }}"),
    ("It takes three years.", 1, "'three years'"),
    ("It aims at a target of six.", 1, "{{ y }}"),
    ("The prediction is two.", 1, "{{ x }}"),
    ("We try two hundred and five settings.", 1, "'two hundred and five'"),
    ("# A loss of 16", 1, "{{ step.loss }}"),
    ("- fine\n- a loss of 16", 2, "{{ step.loss }}"),
    ("| a | b |\n|---|---|\n| c | d |\n| e | 16 |", 4, "{{ step.loss }}"),
    ('Now [$w$]{say="two point six"}.', 1, "{{ step.new_w }}"),
    ('::: GradientStep step=step caption="Loss 16"\nHi.\n:::', 1, "{{ step.loss }}"),
    ("So $w = 2.6$.", 1, "{{ step.new_w }}"),
    ("$$\na = b \\\\\nw = 2.6\n$$", 3, "{{ step.new_w }}"),
    ("So ${{ x }} \\times {{ y }} = {{ step.loss }}$.", 1, "does not hold"),
    ("So [$2 \\times 5$]{.literal} and ${{ x }} + {{ x }} = {{ y }}$.", 1, "does not hold"),
    ("Fine.\nSo {{ x }} × {{ y }} = {{ step.loss }}.", 2, "does not hold"),
    ("So {{ x }} times {{ y }} is {{ step.loss }}.", 1, "does not hold"),
    ("So $\\frobnicate{x}$.", 1, "frobnicate"),
    ("So $\\frac{a}{b$.", 1, "formula"),
    ("So \\alpha is small.", 1, "outside any formula"),
    ("| a |\n|---|\n| |x| + y |", 3, "more cells"),
    ("Hi.\n\n```python\nx = 1\n\nMore text.", 3, "never closed"),
    ("::: question answer=nope\nWhy?\n:::", 1, "unknown value 'nope'"),
    ("::: question anwser=x\nWhy?\n:::", 1, "did you mean 'answer'"),
    ("::: question answer=rides.minutes\nWhy?\n:::", 1, "one number"),
    ("::: question answer=x tolerance=-1\nWhy?\n:::", 1, "zero or more"),
    ("::: question answer=trip tolerance=price\nWhy?\n:::", 1, "unit mismatch"),
    ("::: question answer=third tolerance=0.001 format=.1f\nWhy?\n:::", 1, "as shown"),
    ("::: question answer=x\n:::", 1, "asks nothing"),
    ("::: question\nWhich?\n- [ ] a\n- [ ] b\n:::", 3, "no choice is marked right"),
    ("::: question answer=x\nWhich?\n- [x] a\n- [ ] b\n:::", 3, "not both"),
    ("::: question\nWhich?\n- [x] a\n- b\n- [ ] c\n:::", 4, "after the choices"),
    ("::: question\nWhich?\n- [x] {{ x }}\n- [ ] {{ w + w }}\n:::", 4, "as does the one on line"),
    ("::: question\nWhich?\n- [x] 16\n- [ ] less\n:::", 3, "{{ step.loss }}"),
    ('::: question\nWhich?\n- [x] [up]{check="x > y"}\n- [ ] down\n:::', 3, "false"),
    ("::: question id=a\nWhy?\n:::\n::: question id=a\nHow?\n:::", 4, "already used"),
    ("::: plot x=t curve=t\nHi.\n:::", 1, "from= and to="),
    ("::: plot x=t from=5 to=5 curve=t\nHi.\n:::", 1, "less than"),
    ("::: plot x=t from=0 to=5 curve=u*t\nHi.\n:::", 1, "unknown value 'u'"),
    ("::: plot x=t from=0 to=5 curve=t curve=t*trip\nHi.\n:::", 1, "unit mismatch"),
    ("::: plot points=rides y=minuts\nHi.\n:::", 1, "did you mean 'minutes'"),
    (PLOT + "[Here]{cue=mark t=11}.\n:::", 2, "outside the plot"),
    (PLOT + "[One]{cue=next}.\n[More]{cue=next}.\n:::", 3, "nothing left to show"),
    ("::: steps\nHi.\n:::", 1, "needs $$ formulas"),
    ("::: code of=gradient_stp\nHi.\n:::", 1, "did you mean 'gradient_step'"),
    ('::: code of=gradient_step\n[Here]{cue=line at="zebra"}.\n:::', 2, "no line of the code"),
]

INNOCENT = [
    "One update is enough to see it, and this model has two knobs.",
    "No one knows which one is best; pick one.",
    "One of the two is positive, and the other is a negative one.",
    "At one point the curve is flat. One point on the line is special.",
    "A square is smallest at zero, and the slope there is zero.",
    "There are three signals, and there are two.",
    "Language models have billions of knobs, and hundreds of layers.",
    "It could be a million other things.",
    "One day you will see. Wait one second, then a minute or two.",
    "First, cut it in two. Second, divide by two. A third is left.",
    "In Lesson 3 and lessons 4 and 5 we return to Figure 2.1.",
    "Step 1: predict. A 3D plot shows CO2 against H₂O for GPT-4 in the 21st century.",
    "# 2. The slope",
    "1. Predict.\n2. Measure.",
    "The area is x² and the loss is $L = (wx - y)^2$, with slope $2 x (wx - y)$.",
    "Energy is $\\frac{1}{2} m v^2$, and $\\frac{{a}}{b} = x^{{2}}$ is TeX.",
    "Type `rate = 0.5` or `{{ anything }}` to see.",
    "```python\nx = 16  # {{ not_a_value }}\n```",
    "See https://example.org/2024/notes or [the notes](https://example.org/7).",
    "It began in [1959]{.literal}, for [$5 or $10]{.literal}.",
    "Some think that [2 + 2 = 5]{.literal}, or [$2 + 2 = 5$]{.literal}.",
    "So {{ x }} times {{ y }} is {{ x * y }}, and {{ y }} − {{ x }} = {{ y - x }}.",
    "The cost at {{ x }} is {{ y }}, and {{ y }} is {{ y - x }} more than {{ x }}.",
    "Half of {{ x }} plus {{ y }} is {{ (x + y) / 2 }}.",
    "So ${{ third }} \\times {{ y }} = {{ x }}$ at full precision.",
    "{{ w*x }} and {{ w*y }} are [both]{.underline} products.",
    "The set {a, b} has a sum [sic] and a name like <name>.",
    "The twenty-first try, the one-way street and a two-step plan.",
    "::: note\nAn aside.\n:::",
    "<!-- 16 {{ nope }} -->\nA comment is neither read nor checked.",
]


@pytest.mark.parametrize(("body", "line", "words"), MISTAKES)
def test_a_mistake_is_caught_at_its_line(tmp_path, body, line, words):
    checked = read(tmp_path, body, front=FRONT)
    assert checked.plan is None
    [finding] = checked.findings
    assert (finding.line - FRONT_LINES, finding.severity) == (line, "error")
    assert words in finding.message


@pytest.mark.parametrize("body", INNOCENT)
def test_ordinary_prose_passes(tmp_path, body):
    assert read(tmp_path, body, front=FRONT).findings == []


def test_all_findings_come_in_one_run_and_a_failed_value_is_told_once(tmp_path):
    lesson = """\
        ---
        values:
          a: =b + 1
          c: 5
        ---
        It is {{ a }}, $x = {{ a }}$ and 5.

        ::: Nope size=a
        Then {{ d }}.
        :::
        """
    assert [finding.line for finding in read(tmp_path, lesson).findings] == [3, 6, 8, 9]


def test_without_values_typed_numbers_pass(tmp_path):
    assert read(tmp_path, "In 1959 it cost $5.").findings == []


def test_a_typed_answer_that_equals_a_value_is_queried(tmp_path):
    [finding] = read(tmp_path, "::: question answer=0.64\nWhy?\n:::", front=FRONT).findings
    assert (finding.severity, "answer=step.new_loss" in finding.message) == ("warning", True)
