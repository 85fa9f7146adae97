"""After a change to any input, a lesson is refused with a reason or keeps no old result."""

import re
import shutil

import pytest
import yaml

from lessonreel.language.english.numbers import say_digits
from tests.build.looking import timeline_of
from tests.conftest import REPOSITORY

NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?(?<!,)")
TABLE = re.compile(r'=table\("(.+)"\)')
NUMBER_WORD = re.compile(
    r"zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty(-\w+)?"
    r"|hundred|thousand|million|point"
)
# Two knobs of ten values take 100 tries, however many knobs the largest model has.
COINCIDENCES = {("03-function-with-knobs", "many_knobs"): {"100"}}
# test_course.py draws the lessons with these values, so trying them first costs no drawing.
DRAWN = {
    ("01-model-as-a-rule", "w"): "7 USD/km",
    ("02-adjustable-settings", "suspicious"): "5",
    ("04-one-update", "rate"): "0.05",
}


def inputs():
    for path in sorted(REPOSITORY.glob("lessons/*.md")):
        values = yaml.load(path.read_text().split("---\n")[1], yaml.BaseLoader)["values"]
        for name, written in values.items():
            text = written if isinstance(written, str) else f"[{', '.join(written)}]"
            if TABLE.match(text) or (not text.startswith("=") and NUMBER.search(text)):
                yield pytest.param(path.stem, name, text, id=f"{path.stem[:2]}-{name}")


def changed(text, steps):
    """The text with its last number a little larger. A whole number stays whole."""
    *_, last = re.finditer(r"\d+(\.\d+)?", text)
    larger = f"{float(last[0]) * (1 + steps / 4):g}" if last[1] else str(int(last[0]) + steps)
    return text[: last.start()] + larger + text[last.end() :]


def numbers(texts):
    return {number for text in texts for number in NUMBER.findall(text)}


def spoken_amounts(timeline):
    words = " ".join(sentence["spoken"] for sentence in timeline["sentences"])
    words = words.replace(" dollars and ", " point ")
    runs = [w if NUMBER_WORD.fullmatch(w) else "|" for w in re.findall(r"[\w-]+|\S", words.lower())]
    return {run.strip() for run in " ".join(runs).split("|")}


def old_results_in(output, old):
    """Results that have changed, yet are still spoken, captioned, drawn or asked."""
    new = timeline_of(output)
    assert old["values"] != new["values"]
    gone = numbers(old["values"].values()) - numbers(new["values"].values())
    captions = (output / "captions.vtt").read_text().splitlines()
    texts = [line for line in captions if "-->" not in line]
    texts += (drawn["text"] for drawn in new["drawn"])
    texts += (question[key] for question in new["questions"] for key in ("prompt", "answer_shown"))
    shown, said = numbers(texts), spoken_amounts(new)
    # A single digit is also a power, a subscript or "one knob", so it proves nothing.
    return {n for n in gone if len(n) > 1 and (n in shown or say_digits(n) in said)}


@pytest.mark.parametrize(("lesson", "name", "text"), list(inputs()))
def test_no_old_result_outlives_a_change(built_course, lessonreel, tmp_path, lesson, name, text):
    root = built_course(lesson)
    old = timeline_of(root / "renders" / lesson)
    edited = shutil.copytree(root, tmp_path / "a", ignore=shutil.ignore_patterns(".*", "renders"))
    suspects = numbers(old["values"].values()) - COINCIDENCES.get((lesson, name), set())
    # Another result may happen to equal an old one, but not after three different changes.
    for steps in (1, 3, 6):
        options = []
        if table := TABLE.match(text):
            rows = (root / "lessons" / table[1]).read_text()
            (edited / "lessons" / table[1]).write_text(changed(rows, steps))
        else:
            value = DRAWN.get((lesson, name)) if steps == 1 else None
            options = ["--set", f"{name}={value or changed(text, steps)}"]
        ran = lessonreel("build", edited / f"lessons/{lesson}.md", "--voice", "none", *options)
        if ran.status:
            assert re.match(rf".*{lesson}\.md:\d+: ", ran.err) and "while drawing" not in ran.err
            return
        suspects &= old_results_in(edited / "renders" / lesson, old)
        if not suspects:
            return
    pytest.fail(f"still there: {suspects}")
