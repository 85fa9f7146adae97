"""What a teacher calls each letter and symbol, spelled so that the voice says it right."""

from lessonreel.language.english.numbers import UP_TO_TEN, say_whole
from lessonreel.language.reading.tables import by_character, letter_name

# The voice reads "a" as the article, "ay" as "eye" and "xi" as a Roman numeral.
_RESPELLED = {"a": "eigh", "lamda": "lambda", "xi": "zai", "mu": "mew", "eta": "eighta"}
_SPELT_OUT = {"i": "eye", "j": "jay", "k": "kay", "m": "em", "n": "en", "p": "pee", "r": "ar"}

SYMBOLS = by_character("""
    + plus; − minus; ± plus or minus; ∓ minus or plus; ×⋅·∗ times; ÷∶ divided by; / over
    = equals; ≈≃ is approximately; ≠ is not equal to; < is less than; > is greater than
    ≤⩽≦ is less than or equal to; ≥⩾≧ is greater than or equal to; ≪ is much less than
    ≫ is much greater than; ≡ is equivalent to; ≅ is congruent to; ∝ is proportional to
    ∼ is distributed as; ≔≜ is defined as; ∈ is in; ∉ is not in; ⊂ is a subset of
    ⊆ is a subset of or equal to; ⊃⊇ contains; ∪ union; ∩ intersect; ∖ without; ∅ the empty set
    →⟶ goes to; ←⟵ becomes; ↦⟼ maps to; ⇒⟹ implies; ⇐⟸ is implied by; ⇔⟺↔ if and only if
    ⇌⇄ is in equilibrium with; ↑ up; ↓ down; ″ double prime; ≮ is not less than
    ∀ for all; ∃ there exists; ¬ not; ∧ and; ∨ or; ∴ therefore
    ∵ because; ∞ infinity; ∂ partial; ∇ the gradient of; % percent; ‰ per mille; ° degrees
    …⋯⋮⋱ and so on; ∘ composed with; ⊙ elementwise times; ⊗ tensor; ⊕ circle plus; ⋆ star
    ⟂⊥ is perpendicular to; ∥ is parallel to; ∠ angle; △ triangle; ′ prime; † dagger; ⊤ transpose
    √ the square root of; ∛ the cube root of; ∑ the sum of; ∏ the product of; ∫ the integral of
    & and; # number; ℏ h bar; ℓ l; ℝ the real numbers; ℕ the natural numbers; ℤ the integers
    ℚ the rational numbers; ℂ the complex numbers; ∆ delta; ∋ contains; ⊈⊄ is not a subset of
    ∄ there is no; ∤ does not divide; ≢ is not equivalent to; ≉ is not approximately; ✓ check
""")

# By combining character.
ACCENTS = by_character("""
    \u0302 hat; \u0303 tilde; \u0304\u0305 bar; \u0307 dot; \u0308 double dot; \u030c check
""")

FUNCTIONS = {
    "sin": "sine",
    "cos": "cosine",
    "tan": "tangent",
    "sec": "secant",
    "csc": "cosecant",
    "cot": "cotangent",
    "sinh": "the hyperbolic sine",
    "cosh": "the hyperbolic cosine",
    "tanh": "the hyperbolic tangent",
    "coth": "the hyperbolic cotangent",
    "arcsin": "arc sine",
    "arccos": "arc cosine",
    "arctan": "arc tangent",
    "exp": "the exponential",
    "ln": "the natural log",
    "lg": "log",
    "cosec": "cosecant",
    "sech": "the hyperbolic secant",
    "csch": "the hyperbolic cosecant",
    "abs": "the absolute value",
    "sqrt": "the square root",
    "rank": "the rank",
    "trace": "the trace",
    "span": "the span",
    "hcf": "the highest common factor",
    "E": "the expected value",
    "Re": "the real part",
    "ℜ": "the real part",
    "Im": "the imaginary part",
    "ℑ": "the imaginary part",
    "∑": "the sum",
    "∏": "the product",
    "∫": "the integral",
    "∬": "the double integral",
    "∭": "the triple integral",
    "∮": "the contour integral",
    "⋃": "the union",
    "⋂": "the intersection",
    "det": "the determinant",
    "dim": "the dimension",
    "ker": "the kernel",
    "deg": "the degree",
    "gcd": "the greatest common divisor",
    "lcm": "the least common multiple",
    "Pr": "the probability",
    "Var": "the variance",
    "var": "the variance",
    "Cov": "the covariance",
    "cov": "the covariance",
    "tr": "the trace",
    "sgn": "the sign",
    "lim": "the limit",
    "liminf": "the limit inferior",
    "limsup": "the limit superior",
    "max": "the maximum",
    "min": "the minimum",
    "sup": "the supremum",
    "inf": "the infimum",
    "argmax": "the arg max",
    "argmin": "the arg min",
}


def letter_words(letter: str) -> str:
    return letter_name(letter, SYMBOLS, _RESPELLED)


def nth_words(variable: str) -> str:
    """The ordinal of a variable or a sum, such as "kayth" for k and "n plus first" for n + 1."""
    start, space, last = variable.rstrip(", ").rpartition(" ")
    if last in UP_TO_TEN:
        return start + space + say_whole(UP_TO_TEN.index(last), "ordinal")
    return f"{start}{space}{_SPELT_OUT.get(last, last)}th"


ABBREVIATIONS = {
    "e.g.": "for example",
    "i.e.": "that is",
    "etc.": "et cetera",
    "vs.": "versus",
    "vs": "versus",
    "cf.": "compare",
    "approx.": "approximately",
    "w.r.t.": "with respect to",
    "et al.": "and others",
    "Fig.": "figure",
    "Eq.": "equation",
    "Dr.": "doctor",
    "Prof.": "professor",
    "a.m.": "eigh em",
    "p.m.": "pee em",
    "w/o": "without",
    "Mr of": "M r of",
    "p.a.": "per annum",
    "d.p.": "decimal places",
    "s.f.": "significant figures",
    "and/or": "and or",
    "C++": "C plus plus",
    "C#": "C sharp",
}
ABBREVIATIONS |= {short.capitalize(): words for short, words in ABBREVIATIONS.items()}

SCALES = {"k": "thousand", "K": "thousand", "M": "million", "m": "million", "B": "billion"}
SCALES |= {"bn": "billion"}
MONTHS = "January February March April May June July August September October November December"
