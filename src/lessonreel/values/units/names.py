"""The units a lesson can use: how each is typed, its symbol, and what it equals.

The names here are those that authors type under `values:`, which are the same in every language.
A language has its own words for what learners see and hear.

Pint's own list is not used. It is slow to load, and reads "5 pm", "3rd" and "2 a" as quantities.
"""

from dataclasses import dataclass

PREFIXES = {
    "p": ("pico", -12),
    "n": ("nano", -9),
    "μ": ("micro", -6),
    "m": ("milli", -3),
    "c": ("centi", -2),
    "d": ("deci", -1),
    "h": ("hecto", 2),
    "k": ("kilo", 3),
    "M": ("mega", 6),
    "G": ("giga", 9),
    "T": ("tera", 12),
}

# Pint's name | definition | symbol | prefixes | singular/plural if irregular | other spellings.
# A unit with no symbol is written as a word.
_UNITS = """
meter | [length] | m | nμmcdk | | metre metres
second | [time] | s | pnμm | | sec secs
gram | [mass] | g | nμmk
ampere | [current] | A | μmk | | amp amps
kelvin | [temperature]; offset: 0 | K
mole | [substance] | mol | nμmk
candela | [luminosity] | cd
bit | [information] | | kMG
person | [person] | | | person/people
item | [item]
pixel | [pixel] | px
radian | [] | rad
degree | 0.017453292519943295 * radian | ° | | | deg
revolution | 360 * degree | rev | | | turn turns
percent | 0.01 | % | | percent/percent
ppm | 1e-6 | ppm | | part per million/parts per million
ppb | 1e-9 | ppb | | part per billion/parts per billion
minute | 60 * second | min | | | mins
hour | 60 * minute | h | | | hr hrs
day | 24 * hour
week | 7 * day | | | | wk
year | 365.25 * day | | | | yr yrs
month | year / 12 | | | | mo
century | 100 * year | | | century/centuries
inch | 0.0254 * meter | in | | inch/inches
foot | 12 * inch | ft | | foot/feet
yard | 3 * foot | yd
mile | 1609.344 * meter | | | | mi
nautical_mile | 1852 * meter | nmi
angstrom | 1e-10 * meter | Å
astronomical_unit | 149597870700 * meter | au | | | AU
light_year | 9460730472580800 * meter | ly
parsec | 3.085677581491367e16 * meter | pc | kM
hectare | 10000 * meter ** 2 | ha
acre | 43560 * foot ** 2
liter | 0.001 * meter ** 3 | L | μmcd | | l litre litres
gallon | 231 * inch ** 3 | gal
quart | gallon / 4 | qt
pint | gallon / 8
cup | gallon / 16
fluid_ounce | gallon / 128 | | | | floz
tablespoon | gallon / 256 | tbsp
teaspoon | gallon / 768 | tsp
US_liquid_gallon | gallon | | | US gallon/US gallons
US_liquid_quart | quart | | | US quart/US quarts
US_pint | pint | | | US pint/US pints
US_liquid_cup | cup | | | US cup/US cups
US_fluid_ounce | fluid_ounce | | | US fluid ounce/US fluid ounces
US_tablespoon | tablespoon
US_teaspoon | teaspoon
metric_cup | 0.25 * liter
metric_tablespoon | 0.015 * liter
metric_teaspoon | 0.005 * liter
imperial_gallon | 4.54609 * liter | | | UK gallon/UK gallons
imperial_quart | imperial_gallon / 4 | | | UK quart/UK quarts
imperial_pint | imperial_gallon / 8 | | | UK pint/UK pints
imperial_fluid_ounce | imperial_gallon / 160 | | | UK fluid ounce/UK fluid ounces
metric_ton | 1e6 * gram | t | | tonne/tonnes
pound | 453.59237 * gram | lb | | | lbs
ounce | pound / 16 | oz
dalton | 1.66053906892e-24 * gram | Da | k | | amu
knot | nautical_mile / hour
hertz | 1 / second | Hz | kMGT | hertz/hertz
newton | 1000 * gram * meter / second ** 2 | N | μmkM
force_pound | 4.4482216152605 * newton | lbf | | pound of force/pounds of force
joule | newton * meter | J | μmkMG
calorie | 4.184 * joule | cal | k
food_calorie | 4184 * joule | Cal | | Calorie/Calories
either_calorie | [calorie] | | | calorie/calories
either_pound | pound | | | pound/pounds
electron_volt | 1.602176634e-19 * joule | eV | kMGT
watt | joule / second | W | μmkMGT
watt_hour | watt * hour | Wh | kMGT
horsepower | 745.6998715822702 * watt | hp | | horsepower/horsepower
pascal | newton / meter ** 2 | Pa | hkMG
bar | 1e5 * pascal | bar | m
standard_atmosphere | 101325 * pascal | atm | | atmosphere/atmospheres
millimeter_Hg | 133.322387415 * pascal | mmHg | | millimeter of mercury/millimeters of mercury
psi | force_pound / inch ** 2 | psi | | pound per square inch/pounds per square inch
coulomb | ampere * second | C | nμm
ampere_hour | ampere * hour | Ah | m
volt | watt / ampere | V | μmkM
ohm | volt / ampere | Ω | mkM
siemens | ampere / volt | S | μm | siemens/siemens
farad | coulomb / volt | F | pnμm
weber | volt * second | Wb
tesla | weber / meter ** 2 | T | nμm
henry | weber / ampere | H | μm | henry/henries
lumen | candela | lm
lux | lumen / meter ** 2 | lx | | lux/lux
becquerel | 1 / second | Bq | kM
sievert | joule / (1000 * gram) | Sv | μm
molar | mole / liter | M | nμm | molar/molar
byte | 8 * bit | B | kMGT
degree_Celsius | kelvin; offset: 273.15 | °C | | degree Celsius/degrees Celsius | degC celsius
degree_Fahrenheit | 5 / 9 * kelvin; offset: 233.15 + 200 / 9 | °F | \
| degree Fahrenheit/degrees Fahrenheit | degF fahrenheit
"""

# Code | sign | singular/plural. Each is a dimension of its own, so none converts.
_CURRENCIES = """
USD | $ | dollar/dollars
EUR | € | euro/euros
GBP | £ | pound/pounds
JPY | ¥ | yen/yen
INR | ₹ | rupee/rupees
KRW | ₩ | won/won
CNY | CN¥ | yuan/yuan
CAD | CA$ | Canadian dollar/Canadian dollars
AUD | A$ | Australian dollar/Australian dollars
NZD | NZ$ | New Zealand dollar/New Zealand dollars
MXN | MX$ | peso/pesos
BRL | R$ | real/reais
CHF | | Swiss franc/Swiss francs
SEK | | Swedish krona/Swedish kronor
NOK | | Norwegian krone/Norwegian kroner
DKK | | Danish krone/Danish kroner
PLN | | zloty/zlotys
ZAR | | rand/rand
NGN | | naira/naira
"""

# Short names for two units at once, kept apart so that mph × h is miles.
RATIOS = {
    "mph": {"mile": 1, "hour": -1},
    "mpg": {"mile": 1, "gallon": -1},
    "rpm": {"revolution": 1, "minute": -1},
    "Mbps": {"megabit": 1, "second": -1},
}
# Products that are typed with no space.
PRODUCTS = {
    "Nm": {"newton": 1, "meter": 1},
    "Ns": {"newton": 1, "second": 1},
    "Js": {"joule": 1, "second": 1},
}
# Each of these alone has two sizes. Here is the British or the metric one, in US measures.
KITCHEN_SIZES = {"cup": 1.05669, "tablespoon": 1.01442, "teaspoon": 1.01442}
OTHER_SIZES = {"gallon": 1.20095, "quart": 1.20095, "pint": 1.20095, "fluid_ounce": 0.96076}
OTHER_SIZES |= KITCHEN_SIZES


@dataclass(frozen=True)
class UnitEntry:
    definition: str
    symbol: str
    singular: str
    plural: str
    spellings: tuple[str, ...] = ()
    is_money: bool = False


def _rows(table: str, width: int) -> list[list[str]]:
    rows = [[cell.strip() for cell in line.split("|")] for line in table.strip().splitlines()]
    return [row + [""] * (width - len(row)) for row in rows]


def _read_units() -> dict[str, UnitEntry]:
    units = {}
    for name, definition, symbol, prefixes, words, others in _rows(_UNITS, 6):
        regular = name.replace("_", " ")
        singular, plural = words.split("/") if words else (regular, regular + "s")
        units[name] = UnitEntry(definition, symbol, singular, plural, tuple(others.split()))
        for letter in prefixes:
            prefix, power = PREFIXES[letter]
            spellings = [(letter if len(s) == 1 else prefix) + s for s in others.split()]
            short = letter + (symbol or name)
            if letter == "μ":
                spellings.append("u" + symbol)
            units[prefix + name] = UnitEntry(
                f"1e{power} * {name}", short, prefix + singular, prefix + plural, tuple(spellings)
            )
    for code, sign, words in _rows(_CURRENCIES, 3):
        singular, plural = words.split("/")
        units[code] = UnitEntry(f"[{code}]", sign, singular, plural, (code.lower(),), True)
    return units


def _read_spellings() -> dict[str, str]:
    # These two words have two meanings each, so they are shown as they were typed. Pounds may be
    # money, but then nobody converts them to a mass. Calories convert to nothing.
    spellings = {"KB": "kilobyte"}
    for word in ("pound", "calorie"):
        spellings[word] = spellings[word + "s"] = f"either_{word}"
    for name, unit in UNITS.items():
        # Too like ordinary words to be taken for money: "2 won", "3 real".
        words = () if name in ("KRW", "BRL") else (unit.singular, unit.plural)
        for spelling in (name, unit.symbol, *words, *unit.spellings):
            if spelling:
                spellings.setdefault(spelling, name)
    for name in TEMPERATURES:
        for spelling in (name, UNITS[name].symbol, UNITS[name].spellings[0]):
            spellings["delta_" + spelling] = spellings["Δ" + spelling] = "delta_" + name
    return spellings


def _read_any_case() -> dict[str, str]:
    """Finds the spellings that mean one unit in any case: KM does, but Mg, MW and Mb do not."""
    names: dict[str, set[str]] = {}
    for spelling, name in SPELLINGS.items():
        names.setdefault(spelling.lower(), set()).add(name)
    return {
        spelling: found.pop()
        for spelling, found in names.items()
        if len(found) == 1 and (len(spelling) > 2 or spelling in ("km", "cm", "kg", "kw", "hz"))
    }


def unit_entry(name: str) -> UnitEntry:
    """A unit that core/ defined for itself is known by its name alone."""
    words = name.replace("_", " ")
    return UNITS.get(name.removeprefix("delta_")) or UnitEntry("", "", words, words + "s")


def typed_name(name: str, plural: bool) -> str:
    """The unit as an author types it in full, such as "inches"."""
    unit = unit_entry(name)
    return unit.plural if plural else unit.singular


TEMPERATURES = ("degree_Celsius", "degree_Fahrenheit")
UNITS = _read_units()
SPELLINGS = _read_spellings()
ANY_CASE = _read_any_case()
CURRENCY_BY_SIGN = {
    u.symbol: code for code, u in UNITS.items() if u.is_money and len(u.symbol) == 1
}
