"""A line of a lesson in some language, and the tables in which the tests list their cases."""

from tests.plan.lessons import read, shown, spoken

VALUES = """\
values:
  one: 1
  n: 21
  many: 200000
  millions: 2000000
  low: -4
  x: 1.5
  y: 2.125
  third: =1/3
  share: 21%
  d: 1200.5 m
  far: =10 / 3 * unit("km")
  long: =10 / 3 * unit("h")
  price: 12.50 EUR
  year: 1991
"""


def rows(table):
    return [tuple(row.split(" :: ")) for row in table.strip().splitlines()]


def checked(folder, tag, text, *, strict=False):
    """Only a lesson with references has values, so that the others may type their numbers."""
    values = VALUES if strict or "{{" in text else ""
    return read(folder, text, front=f"---\nlanguage: {tag}\n{values}---\n")


def worded(folder, tag, text):
    """The text as shown, with its unbreakable spaces as _, and as spoken."""
    result = checked(folder, tag, text)
    assert result.findings == []
    as_shown = " ".join(shown(result.plan)).replace("\xa0", "_").replace("\u202f", "_")
    return as_shown, " ".join(spoken(result.plan)).removesuffix(".")


def messages(folder, tag, text, *, strict=False):
    return [finding.message for finding in checked(folder, tag, text, strict=strict).findings]
