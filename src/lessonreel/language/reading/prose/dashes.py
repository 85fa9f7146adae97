"""A hyphen or a dash beside a number, which may subtract, negate, span a range or only join."""

from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.language.reading.prose.patterns import FORMULA
from lessonreel.values.units.quantities import is_unit
from lessonreel.values.years import may_be_year

RULES = Rules()
_AMOUNT = "({digits}|{value})"
_MEASURE = r"°?[^\W\d][\w/]{0,15}"
_ENDS_TERM = rf"{{ends_amount}}|{{raised}}|[)π!{FORMULA}]"


def is_in_sum(found: Found) -> bool:
    """Whether the figures around the match go on to a result, or have another operator."""
    result = r"(?:{relation}|(?<= ){result_word}) ?[-−(]*(?:{starts_amount}|[a-z]\b|[?_])"
    return bool(
        found.after("{arithmetic}" + result)
        or found.after(r"{arithmetic}[+×÷*−] ?(?:[(\w]|{starts_amount})")
        or found.before(r"(?:[\w)]|{value}) ?[+×÷*]{arithmetic}|\b{sum_lead}:? {arithmetic}")
    )


@RULES.add(r"(?<=[a-zA-Z])[-–](?={starts_amount})")
def _between_suffixed_amounts(found: Found) -> str | None:
    """A range whose ends each have their unit or ending: 5km-8km, $1M-$2M, 1st-3rd, 9am-5pm."""
    left = found.before(r"(?:\d|{value})( ?°?[a-zA-Z]{1,3})")
    right = found.after(r"[$€£]?{number}(?::\d\d)?( ?°?[a-zA-Z]{1,3})\b")
    if not left or not right or is_in_sum(found):
        return None
    if left[1] == right[1] and (is_unit(left[1].strip()) or left[1] in found.wording.scales):
        return found.say("to")
    kinds = ("ordinal_ending", "half_day")
    is_a = found.wording.is_a
    is_pair = any(is_a(kind, left[1].strip()) and is_a(kind, right[1].strip()) for kind in kinds)
    return found.say("to") if is_pair else None


@RULES.add(r"(?<={ends_amount} )[-–](?= \(?[-−]?{starts_amount})")
@RULES.add(r"(?<={ends_amount})[-–](?=\(?[-−]?{starts_amount})")
def _between_amounts(found: Found) -> str | Reading:
    left, right = found.before(f"{_AMOUNT}[%°]? ?"), found.after(f" ?[$€£]?{_AMOUNT}")
    if not left or not right:
        return found.say("minus" if found.after(" ?[-−(]") or is_in_sum(found) else "to")
    if phrase := _by_the_words(found, left, right) or _by_the_figures(found, left, right):
        return found.say(phrase)
    choices = (f"{left.amount(1)} {found.say(word)} {right.amount(1)}" for word in ("minus", "to"))
    return Reading(found.say("dash"), choices=tuple(choices))


def _rises(left: Found, right: Found) -> bool:
    return bool(left.before(r"(?<![\w)])[-−]")) or left.size(1) < right.size(1)


def _by_the_words(dash: Found, left: Found, right: Found) -> str:
    """The phrase for the dash, if what stands around the two amounts settles it."""
    is_spanned = left.before(r"\b(?:{range_lead}|{numbered})\.? [-−$€£]?|\d:")
    is_labelled = left.before(r"\b(?=[A-Z]){label} ") and dash.after(" ")
    if is_labelled and right.after(r" ?[-+−×÷*]"):  # "Step 1 – 2 + 2 = 4"
        return "pause"
    if is_in_sum(dash) and (not is_spanned or dash.is_near("{relation}")):
        return "minus"
    if left.before(r"\b{score_lead} "):
        return "nothing"
    if is_spanned:  # "Lesson 3 - 2 ways to add" has only a pause
        return "pause" if dash.after(" ") and not _rises(left, right) else "to"
    is_term = right.after(r"(?![kmgs]\b)[a-zπθ](?![a-z])(?! {comparative}\b)|[(²³^]")
    return "minus" if is_term else ""


def _by_the_figures(dash: Found, left: Found, right: Found) -> str:
    """The phrase for the dash, or nothing if it could as well subtract as span."""
    low, high, is_spaced = left.size(1), right.size(1), dash.after(" ")
    if not is_spaced and (left.before(r"\d-") or right.after(r"-\d") or low == high > 0):
        return "to" if left.before("[-−]") and not left.before(r"\d-") else "nothing"  # 3-4-5
    is_year = len(left[1]) == 4 and may_be_year(low)
    if is_year and (high > low or (len(right[1]) == 2 and high > low % 100)):
        return "to"
    is_counted = right.after(r"%| ?(?!{result_word}\b)(?:{plural_noun}|{common_unit})\b")
    is_stated = left.before("{relation} ?") or right.after(r"\?")
    if is_spaced and dash[0] == "-":
        if not is_counted or not _rises(left, right):
            return "minus"
        return "" if left.insert(1) or is_stated else "to"
    if _rises(left, right):
        return "" if is_stated and not is_counted else "to"
    return "minus" if is_stated else ""


@RULES.add(rf"(?<=(?:{_ENDS_TERM}) )-(?=\(?{{starts_amount}})")
def _before_an_amount(found: Found) -> str:
    """It subtracts in "5 -3 = 2", and negates in a list such as "5 -3 2"."""
    return found.say("minus" if is_in_sum(found) else "negative")


@RULES.add(
    rf"(?:(?<={_ENDS_TERM})|(?<=[\d\W][a-zθ])|(?<=^[a-z]))[-–](?=[\d(]|{{value}}|[a-zπθ](?![^\W\d²³]))"
)
@RULES.add(
    rf"(?:(?<=(?:{_ENDS_TERM}) )|(?<=[\d\W][a-zA-Zθ] )|(?<=^[a-zA-Z] ))[-–]"
    rf"(?= [-−]?(?:[\d(]|{{value}}|(?!{{letter_word}} \w|I )[a-zA-Zπθ]\b))"
)
def _between_terms(found: Found) -> str | None:
    """Between two lone letters before a noun, as in "the x-y plane", it only joins."""
    if found.after(r" ?\(?[^\W\d]{3}") or found.before(r"\([^\W\d]{3}[^()]*\) ?"):
        return None
    if found.after(r"[a-z]\b") and not is_in_sum(found):
        if found.before(r"\b(?:{range_lead}|{numbered}) [a-z]"):
            return found.say("to")
        if found.before(r"\b[a-z]|\d") and found.after(r"[a-z] (?!{result_word}\b)[a-z]{3}"):
            return None
    return found.say("minus")


@RULES.add(r"(?<=[^\W\d] )[-–](?= \(?[-−]?{starts_amount})")
def _between_measures(found: Found) -> str | None:
    """It subtracts in "12 cm - 5 cm = 7 cm", and spans in "$2 million - $3 million"."""
    left = found.before(rf"[$€£]?{_AMOUNT} ?({_MEASURE}) ")
    right = found.after(rf" \(?[-−]?[$€£]?{_AMOUNT}(?: ?(?!{{result_word}}\b)({_MEASURE}))?\)?")
    if not left or not right or not (right[2] or is_unit(left[2])):
        return None
    goes_on = right.after(r" ?(?:{relation}|[+×÷*]|(?:[-–]|{result_word}) [-−]?{starts_amount})")
    if goes_on or left.before(r"\b{sum_lead}:? \(?|[+×÷*] \(?"):
        return found.say("minus")
    if left[2] != right[2] or not (is_unit(left[2]) or found.wording.is_a("scale_word", left[2])):
        return None
    return found.say("to" if _rises(left, right) else "minus")


@RULES.add(
    rf"(?<![\w\]]|{_ENDS_TERM})(?<!(?:{_ENDS_TERM}) )"
    r"(?:[-−](?={starts_amount}|[π√])|−(?=[^\W\d])|(?<![-\w])-(?=[a-z]\b)|(?<![^ (])–(?=\d))"
)
def _negative(found: Found) -> str:
    """-4² is not (-4)²."""
    return found.say("negative_of" if found.after(r"{number}(?:{raised}|\^)") else "negative")
