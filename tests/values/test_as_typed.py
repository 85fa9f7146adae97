"""Amounts, powers and units as teachers type them: read if they have one reading, else refused."""

import datetime

import pytest
from openpyxl import Workbook

from lessonreel.base.findings import Problem
from lessonreel.values import format_value
from tests.plan.lessons import read, shown
from tests.values.support import scope_of, table_scope

VALUES = {
    "loan": "$250,000",
    "rent": "£1,200/month",
    "revenue": "$2.5 million",
    "costs": "$1.8 million",
    "crowd": "8 billion people",
    "price": "28p/kWh",
    "water": "4200 J/kg°C",
    "gas": "8.31 J/mol K",
    "moment": "10 Nm",
    "limit": "10 ppm",
    "milk": "4 pints",
    "petrol": "10 UK gallons",
    "flour": "2 cups",
    "economy": "40 mpg",
    "side": "5 cm",
    "x": "5",
    "angle": "5",
    "theta": "0.5",
}


@pytest.fixture(scope="module")
def scope():
    scope = scope_of(VALUES)
    assert not scope.findings
    return scope


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("loan / 2", "$125,000"),
        ("rent * 1 year", "£14,400"),
        ("revenue", "$2.5 million"),
        ("revenue - costs", "$700,000"),
        ("revenue + costs", "$4,300,000"),
        ("crowd / 4", "2,000,000,000 people"),
        ("3 kW * 90 min", "4.5 kWh"),
        ("4.5 kWh * price", "£1.26"),
        ("2 kg * water * 80 Δ°C", "672,000 J"),
        ("2 mol * gas * 100 K", "1,662 J"),
        ("moment / 0.5 m", "20 N"),
        ('(7.5 mg / 500 g).to("ppm")', "15 ppm"),
        ('(limit * 2 kg).to("mg")', "20 mg"),
        ("sqrt(side^2 + (12 cm)^2)", "13 cm"),
        ("[2 * 3^2, -2^2, 2^-1]", "18, −4, 0.5"),
        ('milk.to("gal")', "0.5 gal"),
        ('milk.to("cups")', "8 cups"),
        ('flour.to("tbsp")', "32 tbsp"),
        ("economy * 2 gal", "80 miles"),
        ('petrol.to("L")', "45.4609 L"),
        ('unit("US gallon").to("L")', "3.79 L"),
        ('unit("metric cup").to("mL")', "250 mL"),
        ("0.0025 mol / 20 cm3", "0.125 mol/dm³"),
        ('(3e8 m/s / 550 nm).to("Hz")', "5.45 × 10¹⁴ Hz"),
        ("sin(x)", "−0.959"),
        ("sin(theta)", "0.479"),
    ],
)
def test_one_reading(scope, expression, expected):
    assert format_value(scope.evaluate(expression)).shown == expected


@pytest.mark.parametrize(
    ("expression", "readings"),
    [
        ('milk.to("L")', "US pint or UK pint"),
        ('milk.to("floz")', "US pint or UK pint"),
        ("1 L + 1 gal", "US gallon or UK gallon"),
        ('economy.to("km/L")', "US gallon or UK gallon"),
        ('flour.to("mL")', "US cup or metric cup"),
        ("sin(angle)", "for degrees, or"),
        ("3 m ^ 2", "in brackets, or"),
        ("e^2", "define it, or write exp"),
    ],
)
def test_two_readings(scope, expression, readings):
    with pytest.raises(Problem, match=readings):
        scope.evaluate(expression)


@pytest.mark.parametrize("text", ["384,400 km", "€1,859", "R$1,859", "1,085 USD"])
def test_a_lone_comma_gets_both_readings(text):
    [finding] = scope_of({"a": text}).findings
    assert f"{text.replace(',', '')} or {text.replace(',', '.')}" in finding.message


def test_a_quoted_comma_parts_thousands_unless_the_language_has_decimal_commas(tmp_path):
    (tmp_path / "t.csv").write_text('name,size\nAnn,"1,200"\nBo,"2,350"\n')
    lesson = '---\nlanguage: %s\nvalues:\n  t: =table("t.csv")\n---\n{{ sum(t["size"]) }}.'
    assert shown(read(tmp_path, lesson % "en").plan) == ["3,550."]
    errors = [each for each in read(tmp_path, lesson % "de").findings if each.severity == "error"]
    assert ["t.csv:2" in each.message and "two ways" in each.message for each in errors] == [True]


@pytest.mark.parametrize("place", [5, 8])
def test_a_mark_on_a_sine_curve_is_in_radians_as_the_curve_is(tmp_path, place):
    block = '::: plot x=theta from=0 to=12 curve="sin(theta)"\nSee [here]{cue=mark theta=%d}.\n:::'
    assert read(tmp_path, block % place).findings == []


def test_text_that_recurs_in_its_column_is_no_header(tmp_path):
    [finding] = table_scope(tmp_path, "Ann,red\nBo,blue\nCy,red\n").findings
    assert "data or a header" in finding.message


def test_a_slash_in_a_header_may_not_give_a_unit(tmp_path):
    scope = table_scope(tmp_path, "Force / N,Length / cm\n1,4\n2,9\n")
    with pytest.raises(Problem, match=r"write 'Force \[N\]'"):
        scope.evaluate("t.force")


def test_a_date_in_a_workbook_is_text(tmp_path):
    book = Workbook()
    for row in (["day", "sold"], [datetime.date(2024, 1, 31), 3], [datetime.date(2024, 2, 1), 5]):
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    lesson = '---\nvalues:\n  t: =table("t.xlsx")\n---\nFrom {{ t.day[0] }}.'
    assert shown(read(tmp_path, lesson).plan) == ["From 2024-01-31."]
