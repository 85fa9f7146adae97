import re
import subprocess
import sys
from dataclasses import asdict, replace
from fractions import Fraction
from importlib import import_module
from pathlib import Path

import pytest

from lessonreel.language import FOLDERS, language_for, reading
from lessonreel.language.english.wording import WORDING
from lessonreel.values import format_value, quantity

ENGLISH = language_for("en")
WITH_COMMA = replace(
    ENGLISH.writing.notation,
    decimal_mark=",",
    group_mark=".",
    list_mark=";",
    last_joint=" y ",
    unit_word=lambda name, plural: "millas" if plural else "milla",
    adjective="{number} {unit}",
)


@pytest.mark.parametrize("tag", ["en", "en-GB", "EN-us"])
def test_a_region_gets_its_language(tag):
    assert language_for(tag).package == ENGLISH.package


@pytest.mark.parametrize("tag", [*FOLDERS, "pl", "tlh"])
def test_every_language_has_every_part_and_fills_in_the_same_names(tag):
    language = language_for(tag)
    for part in ("writing", "speech", "grammar", "checks", "captions"):
        assert type(getattr(language, part)) is type(getattr(ENGLISH, part))
    for part in ("labels", "phrases"):
        assert names_in_braces(getattr(language, part)) == names_in_braces(getattr(ENGLISH, part))


def names_in_braces(part):
    texts = {key: text for key, text in asdict(part).items() if isinstance(text, str)}
    return {key: set(re.findall(r"\{\w+\}", text)) for key, text in texts.items()}


@pytest.mark.parametrize(
    ("value", "spec", "shown", "tex"),
    [
        (1234.5, "", "1.234,5", "1{.}234{,}5"),
        (Fraction(1001, 2), "", "1.001/2", r"\frac{1{.}001}{2}"),
        ([1.5, 2, 3], "", "1,5; 2 y 3", r"1{,}5;\ 2;\ 3"),
        ("1 mile", "", "1 milla", r"1\,\text{milla}"),
        ("15 mile", "adj", "15 millas", r"15\,\text{millas}"),
    ],
)
def test_a_notation_changes_how_a_value_looks_and_not_its_form(value, spec, shown, tex):
    value = quantity(value) if isinstance(value, str) else value
    formatted = format_value(value, spec, WITH_COMMA)
    assert (formatted.shown, formatted.tex) == (shown, tex)
    assert formatted.numeral == format_value(value, spec).numeral


@pytest.mark.parametrize("part", ["writing", "labels"])
def test_what_is_only_shown_loads_no_speech(part):
    program = f"""
import sys
from lessonreel.language import language_for
language_for("en").{part}
print(*(name for name in sys.modules if ".english." in name))
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert loaded.split() == [f"lessonreel.language.english.{part}"]


def test_the_readers_find_every_phrase_and_pattern_that_they_name():
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(reading.__file__).parent.rglob("*.py")
    )
    phrases = set(re.findall(r'\.say\(\s*"(\w+)"', source))
    patterns = set(re.findall(r'is_a\(\s*"(\w+)"', source))
    assert len(phrases) > 50
    for folder in FOLDERS.values():
        tables = [
            import_module(f"lessonreel.language.{folder}.{kind}_table")
            for kind in ("prose", "formula", "chemistry")
        ]
        assert phrases <= {key for each in tables for key in each.PHRASES} == set(WORDING.phrases)
        assert (
            patterns <= {key for each in tables for key in each.PATTERNS} == set(WORDING.patterns)
        )


def test_english_loads_no_other_language():
    program = """
import sys
from lessonreel.language import language_for
english = language_for("en")
english.speech.typed("3 km"), english.checks, english.grammar, english.phrases, english.labels
print(*(m for m in sys.modules if any(n in m for n in ("spanish", "french", "babel", "rbnf"))))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []


def test_a_language_with_no_tables_has_no_word_in_its_labels():
    labels = {name: text for name, text in asdict(language_for("pl").labels).items() if text}
    words = re.findall("[A-Za-z]{2,}", re.sub(r"\{\w+\}", "", " ".join(labels.values())))
    assert set(words) <= {"MP", "JavaScript", "SCORM"}


@pytest.mark.parametrize("tag", [tag for tag in FOLDERS if tag != "en"])
def test_a_language_has_words_for_all_that_english_reads(tag):
    glossary = import_module(f"lessonreel.language.{FOLDERS[tag]}.glossary")
    assert glossary.SYMBOLS.keys() == WORDING.symbols.keys()
    assert glossary.ACCENTS.keys() == WORDING.accents.keys()
    assert glossary.FUNCTIONS.keys() >= WORDING.functions.keys()
