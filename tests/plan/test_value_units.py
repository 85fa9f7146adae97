"""A value keeps its unit, once, and a year has no comma."""

import pytest

from tests.plan.lessons import plan_of, read, shown

FRONT = """\
---
values:
  rate: 5%
  d: 3 km
  room: 20 °C
  price: $4
  cost: =2 * price
  n: 1990
  first_year: 1990
  t: =table(year=[1990, 2000], sold=[1500, 9000])
---
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is {{ rate }}%.", "It is 5%."),
        ("It is **{{ rate }}** per cent more.", "It is 5% more."),
        ("Go {{ d }} kilometres, at {{ room }} degrees Celsius.", "Go 3 km, at 20 °C."),
        ("Pay ${{ price }} now.", "Pay $4 now."),
        (r"So $r = {{ rate }}\%$ holds.", "So r = 5% holds."),
        ("In {{ first_year }} and {{ t.year[1] }}, {{ n }}.", "In 1990 and 2000, 1,990."),
    ],
)
def test_what_is_shown(tmp_path, text, expected):
    assert shown(plan_of(tmp_path, text, front=FRONT)) == [expected]


def test_a_column_of_years_has_no_commas(tmp_path):
    drawn = repr(plan_of(tmp_path, "Sales.\n\n{{ t }}", front=FRONT).blocks)
    assert "'1990'" in drawn and "'1,500'" in drawn


@pytest.mark.parametrize(
    ("name", "given", "advice"),
    [("rate", "7", "7%"), ("d", "4", "4 km"), ("cost", "9", "in $"), ("d", "4 kms", "'km'")],
)
def test_set_cannot_drop_a_unit(tmp_path, name, given, advice):
    (finding,) = read(tmp_path, "Hi.", front=FRONT, overrides={name: given}).findings
    assert finding.message.startswith(f"--set {name}:") and advice in finding.message


def test_set_may_change_a_unit(tmp_path):
    overrides = {"d": "2 miles", "rate": "7%"}
    checked = read(tmp_path, "{{ d }} at {{ rate }}.", front=FRONT, overrides=overrides)
    assert shown(checked.plan) == ["2 miles at 7%."]
