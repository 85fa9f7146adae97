"""Values that move: a changed scope, and the sheet that takes it to a worker."""

import pytest

from lessonreel.base.findings import Problem
from lessonreel.values import Definition, Scope, quantity
from lessonreel.values.canonical import decode, encode


@pytest.fixture
def scope(tmp_path):
    texts = {
        "area": "=side**2",
        "side": "3 m",
        "cost": "=area * price",
        "price": "2 USD/m^2",
        "tiles": "=1 / side",
        "unrelated": "=price * 7",
    }
    definitions = [Definition(name, text, n) for n, (name, text) in enumerate(texts.items())]
    return Scope(definitions, file="l.md", folder=tmp_path, root=tmp_path, functions={})


def test_all_that_follows_from_a_value_changes_with_it_and_the_original_does_not(scope):
    changed = scope.changed({"side": quantity("5 m")})
    assert changed.evaluate("cost") == quantity("50 USD")
    assert scope.evaluate("cost") == quantity("18 USD")


def test_a_formula_that_is_given_a_value_keeps_it(scope):
    changed = scope.changed({"area": quantity("1 m^2")}).changed({"side": quantity("5 m")})
    assert changed.evaluate("cost") == quantity("2 USD")


def test_a_lost_value_is_a_problem_only_where_it_is_used(scope):
    changed = scope.changed({"side": quantity("0 m")})
    assert changed.evaluate("cost") == quantity("0 USD")
    with pytest.raises(Problem, match="'tiles' is lost: division by zero"):
        changed.evaluate("2 * tiles")
    assert changed.changed({"side": quantity("2 m")}).evaluate("tiles").magnitude == 0.5


def test_a_sheet_holds_only_what_is_needed_and_survives_the_trip(scope, tmp_path):
    sheet = decode(encode(scope.sheet(["cost + 0"], ["side"])))
    assert (set(sheet.known), set(sheet.formulas)) == ({"side", "price"}, {"area", "cost"})
    moved = sheet.scope(tmp_path).changed({"side": quantity("4 m")})
    assert moved.evaluate("cost") == quantity("32 USD")


def test_lazily_only_what_an_expression_needs_is_worked_out(scope):
    changed = scope.changed({"side": quantity("5 m")}, lazily=True)
    assert changed.evaluate("cost") == quantity("50 USD")
    assert "area" in changed.values and "tiles" not in changed.values
    assert changed.changed({"price": quantity("1 USD/m^2")}).values["tiles"].magnitude == 0.2


def test_what_a_move_leaves_alone_is_worked_out_once_and_the_rest_each_time(tmp_path):
    calls = []

    def doubled(x):
        calls.append(x)
        return 2 * x

    texts = {"a": "3", "t": "0", "later": "=t + 1", "rows": "=[10, 20]"}
    definitions = [Definition(name, text, 0) for name, text in texts.items()]
    functions = {"doubled": doubled}
    scope = Scope(definitions, file="", folder=tmp_path, root=tmp_path, functions=functions)
    start = scope.changed({"a": 4}, lazily=True).moving(["t"])

    def at(changes, i):
        frame = start.changed(changes, lazily=True)
        return frame.evaluate("doubled(a) + doubled(rows[i]) + later", {"i": i})

    assert [at({"t": t}, i) for t in (1, 2) for i in (0, 1)] == [30, 50, 31, 51]
    assert calls == [4, 10, 20]
    assert at({"t": 1, "a": 5}, 0) == 32
