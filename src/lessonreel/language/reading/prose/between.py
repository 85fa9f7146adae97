"""Other signs whose meaning depends on what stands beside them: colons, slashes, x, · and !."""

from math import factorial

from lessonreel.language.reading.prose.dashes import is_in_sum
from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.values.units.quantities import is_unit

RULES = Rules()
_LARGEST_FACTORIAL = 20


@RULES.add(r"(?<={ends_amount}):(?={starts_amount})|(?<=\b[a-zA-Z]):(?=[a-zA-Z]\b)")
@RULES.add(r"(?<=(?:{ends_amount}|\b[a-zA-Z]) ):(?= (?:{starts_amount}|[a-zA-Z]\b))")
def _ratio(found: Found) -> str:
    """In some languages the colon also divides."""
    is_ratio = found.is_near("{about_ratios}") or found.after(r" ?\w+ ?(?:= ?\w+ ?)?:")
    is_ratio = is_ratio or found.before(r": ?\w+ ?(?:= ?\w+ ?)?")
    divides = not is_ratio and (found.after(" ") or is_in_sum(found))
    return found.say("colon_in_a_sum" if divides else "ratio")


@RULES.add(r"(?<={ends_amount})x(?={starts_amount})")
@RULES.add(r"(?<={ends_amount} )[x•](?= [-−(]*{starts_amount})")
def _times(found: Found) -> str:
    is_size = found.after(r"{number}(?![\d^]|{raised})") and not is_in_sum(found)
    return found.say("by" if is_size else "times")


@RULES.add(r"(?<=[\w)] )[x/](?= [-−(]*{starts_amount})")
def _sign_after_a_term(found: Found) -> str | None:
    """It multiplies in "(2 + 3) x 4" and in "50 N x 3 m", and divides in "120 km / 2 h"."""
    measure = found.before(r"{ends_amount} ?([^\W\d][\w/]{0,15}) ")
    is_measure = measure and (is_unit(measure[1]) or found.is_near("{relation}"))
    words = found.say("times" if found[0] == "x" else "divided_by")
    return words if is_measure or found.before(r"(?:\)|{raised}) ") else None


@RULES.add(r"(?<!\w)(?:_+|[□☐])(?!\w)")
def _blank(found: Found) -> str | None:
    """The missing number of 7 + _ = 10."""
    is_term = found.before("(?:[-+−×÷]|{relation}) ") or found.after(" (?:[+−×÷]|{relation}) ")
    return found.say("blank") if is_term else None


@RULES.add(r"(?<=\d)·(?=\d)")
def _raised_dot(found: Found) -> str | Reading | None:
    """Some books use it for the decimal point."""
    left, right = found.before(r"(?<![\d.·])(\d+)"), found.after(r"(\d+)(?![\d·^]|\.\d|{raised})")
    if not found.wording.is_a("raised_point", found[0]):
        return None
    if not left or not right or is_in_sum(found) or found.is_near("{relation}"):
        return None
    product = f"{left.amount(1)} {found.say('times')} {right.amount(1)}"
    return Reading(found.say("dot"), choices=(product, found.read(f"{left[1]}.{right[1]}")))


@RULES.add(r"(?:(?<=[\d\W][a-z])|(?<=^[a-z])|(?<={ends_amount}))!(?!!)")
def _factorial(found: Found) -> str | Reading | None:
    """At the end of a sentence it is an exclamation, unless factorials are the subject."""
    words = found.say("factorial")
    left = found.before(r"(?<![\w.,'’])({number}|\d*[a-z])")
    if not left:
        return None
    if right := found.after("= ?({number})"):  # 5!=120 has a factorial, and 3!=4 an unequal sign
        count = None if left[1][-1].isalpha() else left.whole(1)
        is_true = (
            count is not None and count <= _LARGEST_FACTORIAL and factorial(count) == right.whole(1)
        )
        return words if is_true else None
    if found.after("=") and not found.is_near("!"):
        return None
    if not found.ends_sentence:
        return words if found.after(r"[,.;:?)/]| ?[-−+=≈×÷*<>/]| [a-z\d]") else None
    if left.before(r"[\w)]! ?[-−+×÷*/=] ?"):
        return f"{words}."
    if found.is_near(r"{about_factorials}|\w! ?[=×]", in_sentence=False):
        number = left.variable(left[1]) if left[1][-1].isalpha() else left.amount(1)
        return Reading("!", choices=(f"{number} {words}", f"{number}!"))
    return None


@RULES.add(r"(?<=(?:{ends_amount}|\b[b-z]|[)!]) )/(?= [-−(]*(?:{starts_amount}|[b-z]\b))")
def _divided(found: Found) -> str:
    return found.say("divided_by")


@RULES.add(
    r"(?:(?<=[\d\W][a-z])|(?<=^[a-z])|(?<={ends_amount}|{raised}|[π!]))/(?=[a-zA-Zπ](?![^\W\d²³])|[-−]?{starts_amount})"
)
def _over(found: Found) -> str:
    return found.say("over")


@RULES.add(r"(?<=[A-Z])/(?=[a-zA-Z](?![^\W\d²³])|\d)")
def _capital_over(found: Found) -> str | None:
    """It divides in I = V/R, and not in I/O."""
    is_in_formula = found.before(r"{relation} ?\d*[A-Za-z]{1,3}") or found.after(r"\w ?{relation}")
    return found.say("over") if is_in_formula else None


@RULES.add(r"(?<=\d[p¢])/([a-zA-Z]{2,20})\b")
@RULES.add(r"(?<={ends_amount})/([a-z]{3,20})\b")
def _per_thing(found: Found) -> str:
    is_named = is_unit(found[1])
    return found.say(
        "per", found.wording.unit_named(found[1], plural=False) if is_named else found[1]
    )


@RULES.add(r"\bd([a-zA-Z])/d([a-zθ])\b")
def _derivative(found: Found) -> str:
    return found.say("typed_derivative", *map(found.variable, found.match.groups()))


@RULES.add(r"(?<![\w/.~-])[^\W\d_]{2,30}(?:/[^\W\d_]{2,30}){1,2}(?![\w/]|\.\w)")
def _slashed_words(found: Found) -> str:
    """A slash between words is a choice, a rate or a ratio. A path keeps its slashes."""
    typed, is_a = found[0].split("/"), found.wording.is_a
    words = [found.read(word) for word in typed]
    if found.before("{relation} ?") or is_a("divisor", typed[-1]):
        return f" {found.say('over')} ".join(words)
    if found[0].isupper():  # TCP/IP
        return " ".join(words)
    is_rate = is_unit(typed[-1]) and is_a("plural_noun", typed[0])
    is_rate |= is_unit(typed[0]) and bool(found.before("{ends_amount} "))
    if is_rate and not is_a("plural_noun", typed[-1]):
        return " ".join([words[0], *(found.say("per", word) for word in words[1:])])
    return f" {found.say('or')} ".join(words)
