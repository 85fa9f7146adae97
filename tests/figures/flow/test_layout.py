import random
from itertools import combinations

import numpy as np
import pytest

from lessonreel.figures.flow import outlines
from lessonreel.figures.flow.layout import SMALLEST_EM, lay_out
from lessonreel.figures.flow.mermaid import read_mermaid

ROOM = 12.7 + 6.2j


def laid(source):
    written = read_mermaid(source)

    def measure(name, ems):
        width = 0.55 * len(written.labels[name])
        return complex(min(width, ems), 1.35 * -(-width // ems)), ems

    return written.chart, lay_out(written.chart, measure, ROOM)


@pytest.mark.parametrize(("direction", "step"), [("LR", 1), ("RL", -1), ("TD", -1j), ("BT", 1j)])
def test_a_chart_runs_the_way_that_it_is_written(direction, step):
    parts = laid(f"graph {direction}; a --> b --> c")[1].parts
    way = parts["c"].at - parts["a"].at
    assert way / abs(way) == pytest.approx(step)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6, 8, 10, 12, 17])
def test_a_cycle_goes_once_round_clockwise(count):
    names = [f"stage{n}" for n in range(count)]
    _, layout = laid("graph LR; " + " -->|then| ".join([*names, names[0]]))
    edges = [f"{a}-{b}" for a, b in zip(names, [*names[1:], names[0]], strict=True)]
    course = np.concatenate([layout.parts[name].course for name in edges]) - layout.bounds.middle
    turns = np.angle(np.roll(course, -1) / course)
    assert (turns <= 1e-9).all()
    assert turns.sum() == pytest.approx(-2 * np.pi)
    assert layout.em_in(ROOM) >= SMALLEST_EM - 1e-6


def test_a_long_chain_is_folded_so_that_its_text_stays_large():
    _, layout = laid("graph TD; " + " --> ".join(f"n{n}[Another long step]" for n in range(16)))
    assert layout.em_in(ROOM) >= SMALLEST_EM


@pytest.mark.parametrize("seed", range(18))
def test_nodes_are_apart_and_each_edge_runs_from_its_start_to_its_end(seed):
    chance = random.Random(seed)
    count = chance.randint(2, 12)
    shapes = ["[{}]", "([{}])", "{{{}}}", "(({}))", "[/{}/]", "[({})]"]
    lines = [
        f"n{n}" + chance.choice(shapes).format("word " * chance.randint(1, 4)) for n in range(count)
    ]
    names = [f"n{n}" for n in range(count)]
    if seed % 3 == 0:
        lines[:2] = ["subgraph g [Group]", *lines[:2], "end"]
        names.append("g")
    for _ in range(count + 1):
        start, end = chance.choices(names, k=2)
        lines.append(f"{start} {chance.choice(['-->', '-->|yes|', '-.->'])} {end}")
    chart, layout = laid(f"graph {chance.choice(['TD', 'LR', 'BT', 'RL'])}\n" + "\n".join(lines))
    parts = layout.parts
    for one, other in combinations([parts[node.name] for node in chart.nodes], 2):
        assert outlines.distances(one.outline, other.outline).min() > 0
    for edge in (edge for edge in chart.edges if "g" not in (edge.start, edge.end)):
        for name, tip in zip((edge.start, edge.end), parts[edge.name].course[[0, -1]], strict=True):
            assert 0 < outlines.distances(np.array([tip]), parts[name].outline)[0] < 1
