"""The signs whose meaning depends on what stands beside them: dashes, colons and slashes."""

from lessonreel.language.reading.prose.found import Found, Rules
from lessonreel.values.units.quantities import is_unit

RULES = Rules()


@RULES.add(r"(?<={ends_amount})[-–:](?={starts_amount})")
def _range(found: Found) -> str:
    return found.say("to")


@RULES.add(r"(?<=(?:{ends_amount}|\)) )-(?= ?\(?[-−]?{starts_amount})")
@RULES.add(r"(?<=\b[a-z])-(?=\d)|(?<=\b[a-zA-Z] )-(?= (?:\d|[a-zA-Z]\b))")
def _minus(found: Found) -> str:
    return found.say("minus")


@RULES.add(
    r"(?<![\w)\]%⁺⁻])(?<!{value})(?<!(?:{ends_amount}|\)) )"
    r"(?:[-−](?={starts_amount})|−(?=[^\W\d])|(?<!-)-(?=[a-z]\b))"
)
def _negative(found: Found) -> str:
    return found.say("negative")


@RULES.add(r"(?<={ends_amount})x(?={starts_amount})|(?<={ends_amount} )x(?= [-−(]*{starts_amount})")
def _times(found: Found) -> str:
    return found.say("times")


@RULES.add(r"(?<=(?:{ends_amount}|\b[b-z]|\)) )/(?= [-−(]*(?:{starts_amount}|[b-z]\b))")
def _divided(found: Found) -> str:
    return found.say("divided_by")


@RULES.add(r"(?:(?<=\b[a-z])|(?<={ends_amount}))/(?=[a-zA-Z]\b|{starts_amount})")
def _over(found: Found) -> str:
    return found.say("over")


@RULES.add(r"(?<![\w/.~-])[^\W\d_]{2,30}(?:/[^\W\d_]{2,30}){1,2}(?![\w/]|\.\w)")
def _slashed_words(found: Found) -> str:
    """A slash between words is a choice, a rate or a ratio. A path keeps its slashes."""
    words = [found.read(word) for word in found[0].split("/")]
    if found[0].isupper():  # TCP/IP
        return " ".join(words)
    if found.is_a("divisor", words[-1]):
        return f" {found.say('over')} ".join(words)
    is_rate = is_unit(words[-1]) and found.is_a("plural_noun", words[0])
    if is_rate and not found.is_a("plural_noun", words[-1]):
        return " ".join([words[0], *(found.say("per", word) for word in words[1:])])
    return f" {found.say('or')} ".join(words)
