"""The player's reading of typed answers, run in Node.js."""

import json
import subprocess
from dataclasses import asdict

import pytest

from lessonreel.language import language_for
from tests.package.reading import REPOSITORY

RIGHT, WRONG, ASK_AGAIN = True, False, None
CASES = [
    *((t, "0.64", "", RIGHT) for t in ["0.64", "0,64", ".64", ",64", " 0.640 ", "+0.64", "0.64."]),
    *((t, "0.64", "", RIGHT) for t in ["16/25", "64%", "6.4e-1", "= 0.64", "≈0.64", "０．６４"]),
    *((t, "0.64", "", WRONG) for t in ["64", "0.65", "-0.64", "0,064", "6,4"]),
    *((t, "-4", "", RIGHT) for t in ["-4", "−4", "–4", "- 4", "-4.0", "-8/2"]),
    *((t, "15", "$", RIGHT) for t in ["15", "$15", "$ 15.00", "15$", "15 USD", "15 dollars"]),
    *((t, "15", "$", RIGHT) for t in ["USD 15", "US$15", "15,00 $", "about $15"]),
    *((t, "-15", "USD", RIGHT) for t in ["-$15", "$-15", "−$15.00"]),
    *((t, "50", "$", ASK_AGAIN) for t in ["50¢", "€50", "£50", "50 euros", "50 cents", "$50¢"]),
    *((t, "50", "€", RIGHT) for t in ["€50", "50 €", "50 Euros", "EUR 50"]),
    *((t, "50", "CA$", RIGHT) for t in ["$50", "CA$50"]),
    *((t, "50", "CHF", RIGHT) for t in ["CHF 50", "50 CHF"]),
    *((t, "5", "", ASK_AGAIN) for t in ["500%", "5%", "$5", "5¢"]),
    ("0.64%", "0.64", "", WRONG),
    *((t, "5", "mW", RIGHT) for t in ["5 mW", "5mW"]),
    *((t, "5", "mW", ASK_AGAIN) for t in ["5 MW", "5 mw", "5 W"]),
    *((t, "5", "ms", ASK_AGAIN) for t in ["5 Ms", "5 m s", "5 mS"]),
    *((t, "5", "N·m", RIGHT) for t in ["5 N·m", "5 N m", "5 N*m"]),
    *((t, "5", "°C", RIGHT) for t in ["5 °C", "5° C", "5 degrees C"]),
    ("5 μm", "5", "µm", RIGHT),
    ("1.331", "1331", "", ASK_AGAIN),
    ("1,500", "1.5", "km", ASK_AGAIN),
    ("1,331", "7", "", WRONG),
    *((t, "-1.5", "", RIGHT) for t in ["-1½", "-1 1/2", "−3/2"]),
    *((t, "1331", "", RIGHT) for t in ["1,331", "1 331", "1\u202f331", "1'331", "1331"]),
    ("1.331", "1.331", "", RIGHT),
    *((t, "1.331", "", WRONG) for t in ["1331", "1 331"]),
    ("0,331", "331", "", WRONG),
    *((t, "1234567.5", "", RIGHT) for t in ["1,234,567.5", "1.234.567,5", "12,34,567.5"]),
    *(
        (t, "4.83", "min/mi", RIGHT)
        for t in ["4.83 min/mi", "4,83min/mile", "4.83 minutes per mile"]
    ),
    *((t, "2", "$/km", RIGHT) for t in ["$2/km", "2 USD/km", "2 dollars per kilometre"]),
    *((t, "9.81", "m/s²", RIGHT) for t in ["9.81 m/s²", "9.81 m/s^2", "9.81 m/s**2"]),
    *((t, "5", "%", RIGHT) for t in ["5", "5%", "5 %", "5 percent"]),
    ("500%", "5", "%", WRONG),
    ("3 eV", "3", "eV", RIGHT),
    *(
        (t, "9.57e-11", "", RIGHT)
        for t in ["9.57 × 10⁻¹¹", "9.57x10^-11", "9,57*10^(-11)", "9.57E-11"]
    ),
    *((t, "1e20", "", RIGHT) for t in ["10²⁰", "10^20", "1e20", "100,000,000,000,000,000,000"]),
    ("½", "0.5", "", RIGHT),
    *(
        (t, "5", "km", ASK_AGAIN)
        for t in ["", "five", "5 m", "5000 m", "5 or 6", "5k", "1/0", "--5"]
    ),
    *((t, "1.5", "", ASK_AGAIN) for t in ["1 3/2", "1,5,0", "1.5.0", "1e999", "3-1.5"]),
]
WITH_A_COMMA = [
    *((t, "1.5", "km", RIGHT) for t in ["1,5", "1,50 km", "1.5", "1,500", "3/2"]),
    *((t, "1200", "", RIGHT) for t in ["1200", "1 200", "1.200", "1200,0"]),
    *((t, "12.5", "€", RIGHT) for t in ["12,50 €", "12,5€"]),
    ("1,200", "1200", "", ASK_AGAIN),
    ("1.500", "1.5", "", ASK_AGAIN),
    ("15", "1.5", "", WRONG),
    ("0,125", "125", "", WRONG),
    ("2 l", "2", "L", RIGHT),
]
BY_LANGUAGE = {
    "en": CASES,
    "es": [
        *WITH_A_COMMA,
        ("unos 2,5 kilómetros por hora", "2.5", "km/h", RIGHT),
        ("3 metros cuadrados", "3", "m²", RIGHT),
        ("3 metros", "3", "km", ASK_AGAIN),
        ("12,5 euros", "12.5", "€", RIGHT),
    ],
    "fr": [
        *WITH_A_COMMA,
        ("environ 2,5 kilomètres par heure", "2.5", "km/h", RIGHT),
        ("3 mètres carrés", "3", "m²", RIGHT),
        ("25 pour cent", "25", "%", RIGHT),
    ],
    "es-MX": [("1,200", "1200", "", RIGHT), ("1,200", "1.2", "", ASK_AGAIN)],
    "de": WITH_A_COMMA[:-1],
}


@pytest.mark.parametrize(("tag", "cases"), BY_LANGUAGE.items(), ids=BY_LANGUAGE)
def test_typed_answers(tag, cases):
    language = language_for(tag)
    labels = {**asdict(language.labels), "decimal_mark": language.writing.notation.decimal_mark}
    source = (REPOSITORY / "src/lessonreel/package/player/script/numbers.js").read_text("utf-8")
    script = f"""const LABELS = {json.dumps(labels)};
        const filled = (label) => label;
        {source}
        const asked = (n, unit) => ({{ answer: n, unit, ranges: [[n, n]], mistakes: [] }});
        const grade = ([text, answer, unit]) => gradeNumber(text, asked(answer, unit));
        console.log(JSON.stringify({json.dumps(cases)}.map((each) => grade(each).right ?? null)));
    """
    output = subprocess.run(["node"], input=script.encode(), capture_output=True, check=True).stdout
    verdicts = json.loads(output)
    assert [(*case[:-1], given) for case, given in zip(cases, verdicts, strict=True)] == cases
