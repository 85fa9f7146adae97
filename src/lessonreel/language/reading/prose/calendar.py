"""Dates and times of day."""

from lessonreel.language.reading.prose.found import Found, Reading, Rules
from lessonreel.values.format.formatted import YearForm

RULES = Rules()


def _year(found: Found, group: int) -> str:
    numeral = found.numeral(group)
    return found.wording.value(YearForm(numeral)) if len(found[group]) == 4 else found.amount(group)


def _date(found: Found, month: int, day: int, year: str) -> str:
    return found.say("date", found.wording.months[month - 1], found.wording.day(day), year)


@RULES.add(r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b")
def _date_from_the_year(found: Found) -> str:
    return _date(found, int(found[2]), int(found[3]), _year(found, 1))


@RULES.add(r"(?<![\w./])([0-3]?\d)([./-])([0-3]?\d)\2((?:1[2-9]|20)\d\d|(?<=/)\d\d)(?![\w/]|\.\d)")
def _date_in_figures(found: Found) -> str | None:
    """If either figure could be the month, both are said in order, which is true to either."""
    first, second = int(found[1]), int(found[3])
    is_settled = found.wording.day_comes_first and second <= 12
    month, day = (second, first) if is_settled else sorted((first, second))
    if not 0 < month <= 12 or day > 31 or found.after(" ?{relation}"):
        return None
    if (is_settled or day > 12) and len(found[4]) == 4:
        return _date(found, month, day, _year(found, 4))
    return ", ".join([*map(found.wording.whole, (first, second)), _year(found, 4)])


@RULES.add(r"(?<=[a-z] )([12]?\d|3[01])(?![\w%°/:–-]|[.,]\d)")
def _day_after_month(found: Found) -> str | None:
    return found.wording.day(int(found[1])) if found.before(r"\b{month} ") else None


@RULES.add(r"(?<![\w.,])([12]?\d|3[01]){ordinal_ending}? ({month})\b")
def _day_before_month(found: Found) -> str:
    return found.say("day_of_month", found.wording.day(int(found[1])), found[2])


@RULES.add(r"(?<![\w./])((?:1[5-9]|20)\d\d)/(\d\d|\d{4})(?![\w/]|[.,]\d)")
def _two_years(found: Found) -> str | None:
    """A school or tax year, such as 2023/24."""
    if not str(int(found[1]) + 1).endswith(found[2]) or found.after(" ?{relation}"):
        return None
    return f"{_year(found, 1)} {found.say('to')} {_year(found, 2)}"


@RULES.add(r"(?<![\d:.,])([01]?\d)\.([0-5]\d)()(?= ?{half_day})")
@RULES.add(r"(?<![\d:.,])([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?(?![\d:%]|[.,]\d)")
def _time(found: Found) -> str | Reading | None:
    """The same figures may be a ratio, so the words around them must settle it."""
    whole, hours, minutes = found.wording.whole, int(found[1]), int(found[2])
    parts = [whole(int(digits)) for digits in found.match.groups() if digits]
    phrase = "time" if minutes > 9 else "time_oh" if minutes else "time_sharp"
    if not minutes and (hours > 12 or not hours):
        phrase = "time_hundred"
    hour = found.wording.hour(hours)
    words = found.say("time_with_seconds" if found[3] else phrase, hour, *parts[1:])
    has_zero = any(found[group].startswith("0") for group in (1, 2, 3))
    if mark := found.after(" ?{hour_mark}"):
        return Reading(words, mark.match.end())
    if has_zero or found.after(" ?{half_day}") or found.before(r"\d:0\d ?[-–] ?"):
        return words
    is_time = found.before(r"\b{time_lead} |\d:\d\d ?[-–] ?") or found.after(r" ?[-–] ?\d\d?:\d\d")
    is_ratio = found.is_near(r"{about_ratios}|{relation}|\d:\d(?!\d)")
    if is_ratio and not (is_time and found.before(r"\b{only_time_lead} ")):
        return None
    if not is_ratio and (is_time or found.is_near(r"{about_times}|\d:0\d")):
        return words
    return Reading(" ".join(parts), choices=(words, f" {found.say('ratio')} ".join(parts)))
