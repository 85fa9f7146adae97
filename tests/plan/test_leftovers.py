"""Markup of no known dialect is kept from the voice, and prose that resembles it is not."""

import time

import pytest

from lessonreel.script.leftovers import leftovers_in
from tests.plan.lessons import FRONT, read, shown, spoken

LEFT_OUT = [
    ("import Quiz from '@site/Quiz';\nimport {Hint} from './hint';", ""),
    ("export const tides = [1, 2];", ""),
    ("<Quiz items={[{a: 1}, {b: 2}]} open>Seas rise.", "Seas rise."),
    ('Seas {"depth": 3} rise.', "Seas rise."),
    ("Seas rise {!tides/a.txt!}.", "Seas rise."),
    ("Seas \\wobble{tide} rise.", "Seas rise."),
    ("Seas \\emph{often} rise.", "Seas often rise."),
    ("Seas rise [compare @lee2001, page 4].", "Seas rise."),
    ("Seas rise, says @lee2001.", "Seas rise, says the cited work."),
    ("Seas rise. @lee_tides:2001 shows it.", "Seas rise. The cited work shows it."),
    ("Seas rise, as @Lee says.", "Seas rise, as Lee says."),
    ("<Quiz.Answer right> Seas rise.", "Seas rise."),
    ("Seas rise. <Switch {mode} />", "Seas rise."),
    ("Seas rise.<sup>2</sup> They fall.", "Seas rise. They fall."),
    ("<sup>1</sup> Seas rise.", "Seas rise."),
    ('<Knob @turn="up()">Seas rise.', "Seas rise."),
    ('{p.show(when="a")}Seas rise.', "Seas rise."),
    ("⇒ It rises.", "It rises."),
    ("?> Seas rise.", "Seas rise."),
    ("--> Seas rise.", "Seas rise."),
    ("<<< @/tides/a.js", ""),
    (".aside[Seas rise.]", "[Seas rise.]"),
    ("Seas |:--| rise.", "Seas rise."),
    ("Seas &wobble; rise.", "Seas rise."),
    ("Seas :wave-icon: rise.", "Seas rise."),
    ('Seas rise colour="blue".', "Seas rise."),
    ("(ref:tides) Seas rise.", "Seas rise."),
    ("/// tip | Seas rise.", "Seas rise."),
    ("Seas **rise.", "Seas rise."),
    ("Seas `rise.", "Seas rise."),
    ("{* tides/a.py lines[2:4] *}", ""),
    ("Seas rise.* * *", "Seas rise."),
    ("Seas rise ../charts/tide_2.png.", "Seas rise."),
    ("< Seas rise", "Seas rise"),
    ("Seas**rise.", "Seas rise."),
    ("Seas } rise.", "Seas rise."),
]
PROSE = [
    "The set {1, 2, 3} is in {x | x > 0}, and {} is empty.",
    "If a<b and c>d, then 2 * 3 is 6.",
    "Write to ada@example.org about R&D at 10:30:00, or buy 3 @ $2.",
    "We import grain from 'abroad' and export wool.",
    "It ends with <stop>, costs $5, and is number #1.",
    "Open C:\\Users\\ada now.",
    "Take 50% * 8 of {10; 20} or {-1, 1}.",
    "import the file 'tides'",
    "< 5 mm",
    "⇒ x = 2",
    "Here n >>> p.",
    "¹⁴C decays in 5 in.² or 5 metres² of it.",
    "-> 5 mm is a length, and 5--3 is a sum.",
    "In C++ and C#, a::b is a name, and Ca+++ is none.",
    "The A* search finds x* first.",
]


@pytest.mark.parametrize(("text", "narrated"), LEFT_OUT)
def test_a_leftover_is_left_out_with_a_warning_at_its_line(tmp_path, text, narrated):
    checked = read(tmp_path, f"Look.\n\n{text}")
    assert [(f.line, f.severity) for f in checked.findings] == [(3, "warning")]
    assert " ".join(shown(checked.plan)[1:]) == narrated


@pytest.mark.parametrize("text", PROSE)
def test_prose_is_kept(tmp_path, text):
    checked = read(tmp_path, text)
    assert checked.findings == []
    assert " ".join(shown(checked.plan)) == text


@pytest.mark.parametrize("text", ["Type `\\wobble{a}`.", "Ask [for @lee]{.literal}."])
def test_code_and_literal_text_are_kept(tmp_path, text):
    assert read(tmp_path, text).findings == []


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Take 12&wobble;500 now.", "Take twelve, five hundred now."),
        ("Take 12 &wobble; 500 now.", "Take twelve, five hundred now."),
        ("Take 12^^500 now.", "Take twelve, five hundred now."),
        ("Take steps 2--5 now.", "Take steps two to five now."),
        ("Take 3 m.<sup>[4](#footnote4)</sup> Go.", "Take three meters. Go."),
        ("Take 6 \\times 7 now.", "Take six times seven now."),
        ("Take \\frac{1}{2} now.", "Take one half now."),
    ],
)
def test_no_number_is_changed(tmp_path, text, words):
    checked = read(tmp_path, text)
    assert " ".join(spoken(checked.plan)) == words
    assert [finding.severity for finding in checked.findings] == ["warning"]


def test_a_lesson_with_values_is_narrated_as_it_is_written(tmp_path):
    assert shown(read(tmp_path, "Ask @lee.", front=FRONT).plan) == ["Ask @lee."]


def test_a_tag_that_is_closed_anywhere_is_no_placeholder(tmp_path):
    assert shown(read(tmp_path, "<Steps>\n\nSay <name>.\n\n</Steps>").plan) == ["Say <name>."]


@pytest.mark.parametrize(
    "unit", ["{", "{a", '<a b="', "<a b ", "[@", "\\ab{", ":ab", "* ", "a-", "]("]
)
def test_unclosed_markup_takes_little_time(unit):
    start = time.process_time()
    list(leftovers_in(unit * 20_000))
    assert time.process_time() - start < 2
