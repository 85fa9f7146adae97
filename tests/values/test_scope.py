import subprocess
import sys
from pathlib import Path

import pytest

from lessonreel.base.findings import Problem
from lessonreel.values import AlreadyReported, Definition, Scope, named_values
from tests.values.support import scope_of


def messages(scope):
    return [str(finding) for finding in scope.findings]


def test_formulas_work_in_any_order_and_values_keep_theirs():
    scope = scope_of({"c": "=a + b", "b": "=a * 2", "a": "3"})
    assert list(scope.values.items()) == [("c", 9), ("b", 6), ("a", 3)]


def test_a_chain_may_be_longer_than_pythons_stack():
    chain = {f"v{n}": f"=v{n + 1} + 1" for n in range(1500)}
    assert scope_of({**chain, "v1500": "0"}).values["v0"] == 1500


def test_a_cycle_is_named_once():
    scope = scope_of({"d": "=a", "a": "=b + 1", "b": "=c", "c": "=a", "fine": "=2"})
    assert messages(scope) == ["lesson.md:2: a: it depends on itself, in a cycle: a → b → c → a"]
    assert scope.values == {"fine": 2}


def test_every_fault_is_found_and_none_cascades():
    scope = scope_of({"a": "1,5", "b": "=a * 2", "c": "=1 +", "lambda": "1", "my x": "1", "e": ""})
    assert [finding.line for finding in scope.findings] == [1, 3, 4, 5, 6]
    with pytest.raises(AlreadyReported):
        scope.evaluate("b + 1")


def test_calling_a_later_value_is_a_finding():
    assert "not a function" in messages(scope_of({"a": "=b(2)", "b": "=1"}))[0]


def test_quotes_make_text_and_a_name_is_defined_once():
    definitions = [
        Definition("a", "5", 1, True),
        Definition("b", "=2", 2, True),
        Definition("a", "1", 3),
    ]
    scope = Scope(definitions, file="l.md", folder=Path(), root=Path(), functions={})
    assert scope.values == {"a": "5", "b": 2}
    assert messages(scope) == ["l.md:3: a: it is already defined on line 1"]


def test_a_value_may_share_a_functions_name(core):
    scope = scope_of({"ratio": "=ratio(max(max, 1), 2)", "max": "8"}, functions=vars(core))
    assert scope.values["ratio"] == 4


def test_an_error_in_core_names_both_lines(core, tmp_path):
    scope = scope_of({"r": "=ratio(1, 0)"}, folder=tmp_path, functions=vars(core))
    assert messages(scope) == ["lesson.md:1: r: division by zero (in ratio, core/maths.py:8)"]


def test_core_cannot_change_a_value(core):
    scope = scope_of({"xs": "[1, 2]", "ys": "=shrink(xs)"}, functions=vars(core))
    assert [list(value) for value in scope.values.values()] == [[1, 2], [0, 1]]


def test_results_have_named_parts(core):
    scope = scope_of({"s": "=Step(2.6, Pair(1, factorial(3)))"}, functions=vars(core))
    assert named_values(scope.values) == {"s.new_w": 2.6, "s.span.low": 1, "s.span.high": 6}
    assert scope.evaluate("s.double") == 5.2
    with pytest.raises(Problem, match=r"did you mean 'new_w'"):
        scope.evaluate("s.neww")


@pytest.mark.parametrize(
    "expression",
    [
        '__import__("os")',
        'open("{out}", "w")',
        'Path("{out}").touch()',
        'os.mkdir("{out}")',
        'np.save("{out}", xs)',
        'xs.tofile("{out}")',
        'near.tofile("{out}")',
        'near.magnitude.dump("{out}")',
        '"{{0.real}}".format(1)',
        "Verdict.SPAM.format(1)",
        "counter().gi_frame",
        "ratio.__globals__",
        "Step(1, 2)._secret",
        "Step.mro()",
        "(lambda: 1)()",
        "[x for x in xs]",
        'f"{{xs}}"',
        "(y := 1)",
        "ratio(*xs)",
    ],
)
def test_an_expression_reaches_only_data_and_the_courses_code(core, tmp_path, expression):
    scope = scope_of({"xs": "[1, 2]", "near": "[5] km"}, functions=vars(core))
    with pytest.raises(Problem, match=r"cannot|unknown function|has no"):
        scope.evaluate(expression.format(out=tmp_path / "out"))
    assert not list(tmp_path.iterdir())


def test_pint_loads_only_when_a_unit_is_used():
    program = """
import sys
from tests.values.support import scope_of
from lessonreel.values import canonical, format_value, warm
scope = scope_of({"r": "5%", "xs": "[1, 2]", "who": "3 cats", "y": "=sqrt(sum(xs * r))"})
format_value(canonical.decode(canonical.encode(scope.values))["y"])
print("pint" in sys.modules)
warm()
print("pint" in sys.modules, "dask" in sys.modules)
"""
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True)
    assert output.split() == ["False", "True", "False"]


@pytest.mark.parametrize(("second", "unit"), [("2 min", "min"), ("2", "a plain number")])
def test_a_unit_clash_in_core_is_told_in_the_authors_units(second, unit):
    values = {"a": "5 km/h", "b": second, "c": "=add(a, b)"}
    scope = scope_of(values, functions={"add": lambda a, b: a + b})
    assert messages(scope) == [f"lesson.md:3: c: unit mismatch: cannot match km/h with {unit}"]
