r"""What \ce draws and shows."""

from fractions import Fraction
from xml.etree.ElementTree import fromstring

import pytest

from lessonreel.base.findings import Problem
from lessonreel.formulas import check_drawable, to_mathml, to_text
from tests.formulas.helpers import filled

SHOWN = r"""
CH4 + 2O2 -> CO2 + 2H2O :: CH₄ + 2O₂ → CO₂ + 2H₂O
2H2+O2->2H2O :: 2H₂ + O₂ → 2H₂O
Na+(aq) + Cl-(aq) -> NaCl (s) :: Na⁺(aq) + Cl⁻(aq) → NaCl(s)
Fe3+ + e- -> Fe^2+ :: Fe³⁺ + e⁻ → Fe²⁺
NH4+ :: NH₄⁺
SO4^{2-} :: SO₄²⁻
Al2(SO4)3 :: Al₂(SO₄)₃
[Cu(NH3)4]^2+ :: [Cu(NH₃)₄]²⁺
CuSO4.5H2O :: CuSO₄·5H₂O
CuSO4 * 5H2O :: CuSO₄·5H₂O
^{238}_{92}U -> ^234_90Th + ^4_2\alpha :: ²³⁸₉₂U → ²³⁴₉₀Th + ⁴₂α
^0_-1e :: ⁰₋₁e
N2 + 3H2 <=>[Fe][450 ^\circ C] 2NH3 :: N₂ + 3H₂ ⇌ [Fe; 450 °C] 2NH₃
Ag+ + Cl- -> AgCl v :: Ag⁺ + Cl⁻ → AgCl↓
1/2O2 :: (1/2)O₂
CH3-CH=CH2 :: CH₃−CH=CH₂
C_nH_{2n+2} :: CₙH₂ₙ₊₂
[H+][OH-]^2 :: [H⁺][OH⁻]²
H₂SO₄ → 2H⁺ + SO₄²⁻ :: H₂SO₄ → 2H⁺ + SO₄²⁻
\_H2 + O2 -> ?H2O :: _H₂ + O₂ → ?H₂O
acid + base -> salt + water :: acid + base → salt + water
"""
CASES = [line.split(" :: ") for line in SHOWN.strip().splitlines()]


@pytest.mark.parametrize(("typed", "shown"), CASES)
def test_shown(typed, shown):
    assert to_text(rf"\ce{{{typed}}}") == shown


def test_each_is_drawn():
    assert check_drawable(rf"\ce{{{typed}}}" for typed, _ in CASES) == {}


def test_an_isotope_has_its_numbers_before_it():
    (isotope,) = fromstring(to_mathml(r"\ce{^14_6C}")).findall(".//{*}mmultiscripts")
    assert [child.text for child in isotope] == ["C", None, "6", "14"]


@pytest.mark.parametrize(
    ("typed", "values", "shown"),
    [
        ("CH4 + @O2 ->[@] CO2", [2, "450 °C"], "CH₄ + 2O₂ → [450 °C] CO₂"),
        ("C@H@", [4, 10], "C₄H₁₀"),
        ("^@_@C", [14, 6], "¹⁴₆C"),
        ("Fe^@+ + Ca^{@+}", [3, 2], "Fe³⁺ + Ca²⁺"),
        ("@O2", [Fraction(1, 2)], "(1/2)O₂"),
    ],
)
def test_references_are_shown_as_they_are_drawn(typed, values, shown):
    formula = filled(rf"\ce{{{typed}}}", *values)
    assert formula.shown == shown
    assert to_text(formula.tex) == shown
    assert formula.typed_numbers == ()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (r"\ce{O2-}", r"O\^2- or O2\^-"),
        (r"\ce{SO42-}", r"SO4\^2- or SO42\^-"),
        (r"\ce{h2o}", "is no formula"),
        (r"\ce{H2O", "never closed"),
        (r"\ce H", "in braces"),
        (r"\ce{" * 100, "limit"),
    ],
)
def test_refused(typed, cause):
    with pytest.raises(Problem, match=cause):
        to_text(typed)
