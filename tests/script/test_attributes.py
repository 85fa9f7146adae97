import pytest

from lessonreel.base.findings import Problem
from lessonreel.script.attributes import read_attributes


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("a.b", "a.b"),
        ("r[0]", "r[0]"),
        ("f(a, b)", "f(a, b)"),
        ('rides["ride time"]', 'rides["ride time"]'),
        ("{{ x }}", "{{ x }}"),
        ('"a } b"', "a } b"),
        ("'say \"so\"'", 'say "so"'),
        (r'"\"so\" \alpha"', r'"so" \alpha'),
        ("“curly quotes”", "curly quotes"),
        ("Newton's", "Newton's"),
        ('""', ""),
    ],
)
def test_values(written, value):
    text = f"key={written} .literal}} rest"
    attributes, end = read_attributes(text, 1, "}")
    assert [(a.key, a.value) for a in attributes] == [("key", value), (".literal", "")]
    assert text[end:] == " rest"


@pytest.mark.parametrize("text", ["a}", "a=}", "a = b}", 'a="b}', "a=(b}", "a=b", 'a="b"c=d}'])
def test_faults(text):
    with pytest.raises(Problem):
        read_attributes(text, 1, "}")
