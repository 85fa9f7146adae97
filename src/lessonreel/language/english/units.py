"""Units in words. Authors type units by their English names, so those names are used here."""

from lessonreel.language.english.numbers import say_digits
from lessonreel.values.format.unit_symbols import sides
from lessonreel.values.units.names import typed_name
from lessonreel.values.units.quantities import Powers

# The singular and the plural of each currency's hundredth part.
HUNDREDTHS = {
    "USD": ("cent", "cents"),
    "EUR": ("cent", "cents"),
    "GBP": ("penny", "pence"),
    "INR": ("paisa", "paise"),
    "CAD": ("cent", "cents"),
    "AUD": ("cent", "cents"),
    "NZD": ("cent", "cents"),
    "MXN": ("centavo", "centavos"),
    "BRL": ("centavo", "centavos"),
    "CHF": ("centime", "centimes"),
    "ZAR": ("cent", "cents"),
}


def say_unit(powers: Powers, *, plural: bool) -> str:
    """Gives words such as "meters per second squared", "square kilometers" or "newton meters"."""

    def factor(name: str, power: float, plural: bool) -> str:
        word = typed_name(name, plural)
        is_length = name.endswith(("meter", "inch", "foot", "yard", "mile"))
        if power in (2, 3) and is_length and not (len(above) > 1 and (name, power) in above):
            return ("square " if power == 2 else "cubic ") + word
        named = {1.0: "", 2.0: " squared", 3.0: " cubed"}
        return word + named.get(power, f" to the power of {say_digits(f'{round(power, 2):g}')}")

    above, below = sides(powers)
    words = [factor(*each, plural and each == above[-1]) for each in above]
    return " ".join(words + ["per " + factor(*each, False) for each in below])
