"""Advice on an unknown function. A near spelling is often other maths: sinh is not sin."""

from collections.abc import Collection
from difflib import get_close_matches

from lessonreel.base.findings import suggestion
from lessonreel.values.expressions.functions import FUNCTIONS

_OTHER_NAMES = {
    **{f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "tan2")},
    **dict.fromkeys(("average", "avg"), "mean"),
    **dict.fromkeys(("choose", "ncr", "combin", "binomial"), "comb"),
    "ceiling": "ceil",
    "count": "len",
    "length": "len",
    "fact": "factorial",
    "hcf": "gcd",
    "stdevp": "pstdev",
    "total": "sum",
}
_ADVICE = {
    "sqr": "; did you mean 'sqrt', or a square, x**2?",
    "log2": "; write log(x, 2)",
    "pow": "; write x**n",
    "std": "; write stdev for a sample, or pstdev for a whole population",
}


def function_hint(name: str, known: Collection[str]) -> str:
    """Gives the end of the message, or nothing."""
    typed = name.casefold()
    if typed in _ADVICE:
        return _ADVICE[typed]
    same_letters = (each for each in FUNCTIONS if sorted(each) == sorted(typed))
    # A slip in a long name leaves no other function, but one letter parts the short ones.
    near = get_close_matches(typed, [each for each in FUNCTIONS if len(each) > 5], 1, 0.85)
    if meant := _OTHER_NAMES.get(typed) or next(same_letters, None) or next(iter(near), None):
        return f"; did you mean '{meant}'?"
    return suggestion(name, [each for each in known if each not in FUNCTIONS and each != "table"])
