"""Which voice reads a lesson, given its language and the voices that the author has named."""

from dataclasses import dataclass, replace

from lessonreel.course.model import Course
from lessonreel.voice.engines import listed_voices, open_voice
from lessonreel.voice.model import ListedVoice

_SAME_LANGUAGE = {"nb": "no", "cmn": "zh"}


@dataclass(frozen=True)
class Choice:
    """`name` is empty if the language has no voice."""

    language: str
    name: str
    warnings: tuple[str, ...] = ()


def choose_voice(course: Course, language: str, *, own: str = "", given: str = "") -> Choice:
    """`own` is the lesson's voice, and `given` the one on the command line.

    A voice that was named for many lessons passes over those that have a language of their own,
    unless it speaks that language.
    """

    def language_of(name: str) -> str:
        return open_voice(replace(course.voice, name=name), course.root).language or language

    def applies(name: str) -> bool:
        if not name:
            return False
        return same_language(language, course.language) or same_language(
            language, language_of(name)
        )

    by_language = course.voices.get(language.casefold()) or course.voices.get(_base(language))
    for_course = course.voice.name if applies(course.voice.name) else ""
    name = given if applies(given) else own or by_language or for_course
    warnings = []
    if given and name != given:
        warnings.append(f"{_mismatch(given, language_of(given), language)}, so it is not used here")
    if name and not same_language(language, spoken := language_of(name)):
        warnings.append(
            f"{_mismatch(name, spoken, language)}; choose another voice, or set 'language:'"
        )
    if not name and (default := default_voice(language)):
        name = default.name
        if default.non_commercial:
            warnings.append(
                f"the default voice for {language_name(language)} is for non-commercial use only "
                f"({default.licence}); to accept that, write 'voice: {name}'"
            )
    return Choice(language, name, tuple(warnings))


def default_voice(language: str) -> ListedVoice | None:
    """
    >>> [default_voice(tag).name for tag in ("en-GB", "es-MX", "pt", "pt-PT")]
    ['en_US-john-medium', 'ef_dora', 'pf_dora', 'pt_PT-tugão-medium']
    """
    defaults = [
        voice
        for voice in listed_voices()
        if voice.is_default and same_language(voice.language, language)
    ]
    exact = [voice for voice in defaults if voice.language.casefold() == language.casefold()]
    return next(iter(exact + defaults), None)


def no_voice_for(language: str) -> str:
    return (
        f"there is no default voice for {language_name(language)}. Write 'voice:' in the front "
        "matter or in course.yaml, with the name of a Piper voice, the path of its .onnx file, or "
        "none; `lessonreel voices` lists the languages that have one"
    )


def same_language(first: str, second: str) -> bool:
    """A region makes no difference: a voice from Spain may read a Mexican lesson."""
    return _base(first) == _base(second)


def language_name(tag: str) -> str:
    """
    >>> language_name("es-MX"), language_name("qq")
    ('Spanish', "'qq'")
    """
    from babel import Locale

    return str(Locale("en").languages.get(_base(tag), f"'{tag}'"))


def _base(tag: str) -> str:
    base = tag.casefold().replace("_", "-").partition("-")[0]
    return _SAME_LANGUAGE.get(base, base)


def _mismatch(name: str, spoken: str, language: str) -> str:
    return (
        f"the voice '{name}' is for {language_name(spoken)}, "
        f"and this lesson's language is {language_name(language)}"
    )
