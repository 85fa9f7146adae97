import json
from pathlib import Path

import pytest

from lessonreel.course.model import Course, VoiceSettings
from lessonreel.voice import check_voice_name
from lessonreel.voice.choosing import choose_voice, default_voice
from lessonreel.voice.engines import listed_voices


def course(voice="", language="en", root=Path(), **voices):
    return Course(
        root, root, "c", "C", language=language, voice=VoiceSettings(voice), voices=voices
    )


@pytest.mark.parametrize(
    ("settings", "language", "named", "expected"),
    [
        (course(), "en", {}, "en_US-john-medium"),
        (course(), "ES-mx", {}, "ef_dora"),
        (course(language="fr"), "fr", {}, "ff_siwis"),
        (course(), "de", {}, "de_DE-thorsten-medium"),
        (course(), "nb", {}, "no_NO-talesyntese-medium"),
        (course(), "tlh", {}, ""),
        (course("af_heart"), "en-GB", {}, "af_heart"),
        (course("af_heart"), "es", {}, "ef_dora"),
        (course("recordings"), "fr", {}, "ff_siwis"),
        (course("none"), "tlh", {}, "none"),
        (course("af_heart", es="em_alex"), "es-MX", {}, "em_alex"),
        (course(es="em_alex"), "es", {"own": "em_santa"}, "em_santa"),
        (course(es="em_alex"), "es", {"own": "em_santa", "given": "none"}, "none"),
    ],
)
def test_the_voice_suits_the_lessons_language(settings, language, named, expected):
    choice = choose_voice(settings, language, **named)
    assert (choice.name, choice.warnings) == (expected, ())


@pytest.mark.parametrize(
    ("settings", "named", "expected"),
    [
        (course("af_heart", language="es"), {}, "af_heart"),
        (course(es="en_GB-cori-high"), {}, "en_GB-cori-high"),
        (course(), {"own": "af_heart"}, "af_heart"),
        (course(language="es"), {"given": "recordings"}, "recordings"),
        (course(), {"given": "af_heart"}, "ef_dora"),
    ],
)
def test_a_voice_of_another_language_is_never_used_or_dropped_silently(settings, named, expected):
    choice = choose_voice(settings, "es", **named)
    (warning,) = choice.warnings
    assert choice.name == expected and "for English" in warning and "is Spanish" in warning


@pytest.mark.parametrize("settings", [{"language": {"code": "de_DE"}}, {"espeak": {"voice": "de"}}])
def test_a_piper_file_says_its_own_language(tmp_path, settings):
    (tmp_path / "mine.onnx.json").write_text(json.dumps(settings))
    mine = course("mine.onnx", root=tmp_path)
    assert [choose_voice(mine, tag).name for tag in ("de", "es")] == ["mine.onnx", "ef_dora"]
    assert "is for German" in choose_voice(mine, "en").warnings[0]


def test_a_non_commercial_default_warns_until_it_is_named():
    choice = choose_voice(course(), "tr")
    assert "non-commercial" in choice.warnings[0]
    assert not choose_voice(course(tr=choice.name), "tr").warnings


def test_every_listed_voice_can_be_named_and_its_language_has_a_default():
    for voice in listed_voices():
        check_voice_name(voice.name)
        assert (default_voice(voice.language) == voice) == voice.is_default
        assert default_voice(voice.language)
