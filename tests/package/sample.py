"""A small built course, made by hand: real videos, and every kind of question."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from io import BytesIO

import av
import numpy as np
from PIL import Image

from lessonreel.language import language_for
from lessonreel.timeline.built import BuiltCourse, BuiltLesson
from lessonreel.timeline.model import (
    Chapter,
    StyledText,
    TimedChoice,
    TimedQuestion,
    TimedSentence,
    Timeline,
)

FPS, SECONDS = 5, 40
HOSTILE = """a<b & "c" 'd' ]]> --> </script><img src=x onerror=alert(1)> Ωж漢"""
SQUARE = StyledText(
    "x²",
    "math",
    "x^2",
    '<math xmlns="http://www.w3.org/1998/Math/MathML"><msup><mi>x</mi><mn>2</mn></msup></math>',
)


def question(key, pause, prompt, kind, **fields):
    times = {"start": pause - 2, "pause": pause, "end": pause + 3}
    fields = {"prompt_spans": (StyledText(prompt),), **times, **fields}
    return TimedQuestion(id=key, key=key, kind=kind, prompt=prompt, **fields)


def numeric(key="loss", answer=0.6399999999999997, tolerance=0.01, pause=10, **fields):
    fields = {"prompt": "What is the loss now?", "answer_shown": "0.64", **fields}
    return question(key, pause, kind="numeric", answer=answer, tolerance=tolerance, **fields)


def choice(key, pause, prompt, options):
    choices = tuple(
        TimedChoice(text, (StyledText(text),), right) for text, right in options.items()
    )
    return question(key, pause, prompt, "choice", choices=choices)


def sentence(start, text, *spans, **fields):
    return TimedSentence(
        1, text, text, start, start + 2, spans=spans or (StyledText(text),), **fields
    )


def timeline(name, title, **fields):
    fields = {"voice": "en_US-john-medium", "frames": FPS * SECONDS, **fields}
    return Timeline(id=name, title=title, width=160, height=90, fps=FPS, **fields)


UPDATE = timeline(
    "one-update",
    "One update",
    description="One step of gradient descent.",
    chapters=(Chapter("Downhill", 0), Chapter("The step", 14), Chapter("Recap", 28)),
    sentences=(
        sentence(0.5, "The loss is x².", StyledText("The loss is "), SQUARE, StyledText(".")),
        sentence(4, "We take one step."),
        sentence(8, "What is the loss now?", starts_paragraph=True),
        sentence(10.5, "It falls to 0.64."),
        sentence(15, "The slope was negative."),
        sentence(30, "That was one update."),
    ),
    questions=(
        numeric(explanation="Square it: x²", explanation_spans=(StyledText("Square it: "), SQUARE)),
        choice("slope", 20, "Why did w rise?", {"By chance": False, "Negative slope": True}),
    ),
)
RULE = timeline(
    "a-rule",
    "A model is a rule",
    chapters=(Chapter("The shop", 0),),
    sentences=(sentence(1, "A shop estimates a cost."),),
    questions=(
        numeric("cost", 15.0, 0.0, 5, prompt="What does it cost?", answer_shown="$15", unit="USD"),
        choice("knobs", 15, "What may training change?", {"w": True, "x": False, "b": True}),
        question("proof", 25, "What does it prove?", "open", explanation="Nothing yet."),
    ),
)
UNSAFE = timeline(
    HOSTILE,
    HOSTILE,
    description=HOSTILE,
    chapters=tuple(Chapter(HOSTILE, start) for start in (0, 12, 24)),
    sentences=(sentence(1, HOSTILE),),
    questions=(
        replace(
            choice(HOSTILE, 10, HOSTILE, {HOSTILE: True, "other\x0b": False}), explanation=HOSTILE
        ),
        numeric(pause=20, prompt=HOSTILE, unit=HOSTILE, answer_shown=HOSTILE),
        question("open", 30, HOSTILE, "open", explanation=HOSTILE),
    ),
)


@cache
def video_bytes():
    """H.264 and AAC, with the index at the end: a player has to ask for ranges."""
    data = BytesIO()
    with av.open(data, "w", format="mp4") as container:
        picture = container.add_stream("libx264", rate=FPS, options={"g": "10"})
        picture.width, picture.height = 160, 90
        sound = container.add_stream("aac", rate=8000, layout="mono")
        for index in range(FPS * SECONDS):
            pixels = np.full((90, 160, 3), index, np.uint8)
            container.mux(picture.encode(av.VideoFrame.from_ndarray(pixels)))
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * SECONDS), "f"), "fltp", "mono")
        silence.sample_rate, silence.pts, silence.time_base = 8000, 0, Fraction(1, 8000)
        container.mux([*picture.encode(), *sound.encode(silence), *sound.encode()])
    return data.getvalue()


def built(root, *timelines, title="Learning machines", name="machines"):
    """Writes what `build` would, with the product's own captions."""
    from lessonreel.media.captions import srt, vtt

    lessons = []
    for number, each in enumerate(timelines or (UPDATE, RULE), 1):
        folder = root / f"lesson{number}"
        folder.mkdir(parents=True, exist_ok=True)
        # A trailing `free` box makes each lesson's video its own.
        box = each.id.encode()
        tail = (len(box) + 8).to_bytes(4) + b"free" + box
        (folder / "video.mp4").write_bytes(video_bytes() + tail)
        (folder / "captions.vtt").write_text(vtt(each, language_for("en")), encoding="utf-8")
        (folder / "captions.srt").write_text(srt(each, language_for("en")), encoding="utf-8")
        Image.new("RGB", (160, 90), "navy").save(folder / "poster.png")
        lessons.append(BuiltLesson(folder, each))
    return BuiltCourse(name, title, tuple(lessons), description="How models learn.")
