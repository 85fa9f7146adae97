import html
import io
import re
from itertools import pairwise

import av
import pytest
import srt as srt_parser
import webvtt
from hypothesis import given, settings
from hypothesis import strategies as st

from lessonreel.language import language_for
from lessonreel.media.captions import captions, srt, vtt
from lessonreel.timeline.model import TimedSentence, TimedWord, Timeline


def narrated(*texts, seconds_a_word=0.35, gap=0.35):
    """A text is split into timed words at spaces; "_" stands for a space inside a word."""
    sentences, now = [], 0.5
    for text in texts:
        words = []
        for shown in text.split(" "):
            words.append(TimedWord(shown.replace("_", " "), now, now + seconds_a_word))
            now += seconds_a_word
        sentences.append(TimedSentence(1, text, "", words[0].start, now, tuple(words)))
        now += gap
    frames = round((now + 1) * 30)
    return Timeline(
        id="a", title="A", width=2, height=2, fps=30, frames=frames, sentences=tuple(sentences)
    )


def lines(*texts, **pace):
    return [caption.lines for caption in captions(narrated(*texts, **pace), language_for("en"))]


def read_vtt(timeline):
    return [
        html.unescape(cue.text) for cue in webvtt.from_string(vtt(timeline, language_for("en")))
    ]


def test_breaks_fall_between_phrases():
    assert lines(
        "When the prediction is below the target, the slope of the loss is negative, "
        "so the update moves the weight to the bottom of the curve."
    ) == [
        ("When the prediction is below the target,", "the slope of the loss is negative,"),
        ("so the update moves the weight", "to the bottom of the curve."),
    ]


def test_a_formula_stays_on_one_line():
    ((top, bottom),) = lines("The weight becomes w_=_1_+_1.6_=_2.6 after one step.")
    assert "w = 1 + 1.6 = 2.6" in top or "w = 1 + 1.6 = 2.6" in bottom


def test_each_sentence_has_its_own_caption_from_its_first_word():
    timeline = narrated("The loss is 16.", "Now it falls to 0.64.")
    first, second = srt_parser.parse(srt(timeline, language_for("en")))
    assert (first.content, second.content) == ("The loss is 16.", "Now it falls to 0.64.")
    assert (first.start.total_seconds(), second.start.total_seconds()) == (0.5, 2.25)
    assert first.end == second.start


def test_a_sentence_too_short_to_read_joins_a_neighbour():
    assert lines("No.", "It is 3 km.") == [("No. It is 3 km.",)]


def test_nothing_shows_early_across_a_pause():
    asked, answered = captions(narrated("Why?", "Four.", gap=3), language_for("en"))
    assert asked.end < 2 and answered.start == pytest.approx(3.85)


def test_slow_words_make_shorter_captions():
    shown = captions(narrated("1 2 3 4 5 6 7 8 9 10", seconds_a_word=2), language_for("en"))
    assert all(a.end == b.start for a, b in pairwise(shown))
    assert max(caption.end - caption.start for caption in shown) <= 7


def test_chinese_wraps_without_spaces():
    text = "当预测值低于目标值的时候，损失函数的斜率是负的，"
    text += "所以权重会增加到2.6，损失也会随之下降到0.64。"
    shown = [line for caption in lines(text, seconds_a_word=9) for line in caption]
    assert "".join(shown) == text
    assert all(len(line) <= 24 and line[-1] in "，。" for line in shown)


@pytest.mark.parametrize(
    "text", ["a < b & c > d", "x --> y", "<b>bold</b> &amp;", "</script> ]]>", r"{\an8} C:\New"]
)
def test_markup_stays_text(text):
    timeline = narrated(text, "Next.", gap=2)
    assert read_vtt(timeline) == [text, "Next."]
    parsed = [
        cue.content.replace("\u2060", "")
        for cue in srt_parser.parse(srt(timeline, language_for("en")))
    ]
    assert parsed == [text, "Next."]


def test_a_subrip_player_finds_no_tags():
    with av.open(
        io.BytesIO(srt(narrated("Type <b> or <i>x</i> here."), language_for("en")).encode())
    ) as file:
        (shown,) = [cue for packet in file.demux() if packet.size for cue in packet.decode()]
    assert shown.dialogue.decode().replace("\u2060", "") == "Type <b> or <i>x</i> here."


def test_times_past_an_hour():
    timeline = narrated("First.", "Last.", gap=3725)
    assert webvtt.from_string(vtt(timeline, language_for("en")))[1].start == "01:02:05.850"


def test_a_lesson_without_narration():
    assert (vtt(narrated(), language_for("en")), srt(narrated(), language_for("en"))) == (
        "WEBVTT\n\n",
        "",
    )


PLAIN = ["a", "the", "slope,", "and", "gradient", "2.6", "unquestionably"]
WORDS = st.sampled_from([*PLAIN, "x_<_3", "-->", "&", "é", "损失函数", "", "a\nb", "x" * 60])


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.lists(st.lists(WORDS, min_size=1, max_size=30).map(" ".join), max_size=5),
    st.floats(0.3, 3),
    st.floats(0.2, 2),
)
def test_any_narration_keeps_every_limit_and_every_letter(texts, seconds_a_word, gap):
    timeline = narrated(*texts, "The end.", seconds_a_word=seconds_a_word, gap=gap)
    cues = list(srt_parser.parse(srt(timeline, language_for("en"))))
    assert all(a.end <= b.start for a, b in pairwise(cues))
    assert cues[-1].end.total_seconds() <= timeline.duration + 0.001
    for cue in cues:
        assert (cue.end - cue.start).total_seconds() <= 7.001
        if "x" * 18 not in "".join(texts):
            assert (cue.end - cue.start).total_seconds() >= 5 / 6
    shown = read_vtt(timeline)
    assert all(text.count("\n") <= 1 for text in shown)
    assert all(len(line) <= 42 for text in shown for line in text.split("\n"))
    assert re.sub(r"\s", "", "".join(shown)) == re.sub(r"[\s_]", "", "".join(texts) + "The end.")
