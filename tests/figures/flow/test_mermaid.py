import random

import pytest

from lessonreel.base.findings import Problem
from lessonreel.figures.flow.colors import colors_of
from lessonreel.figures.flow.cycles import cycle_of
from lessonreel.figures.flow.mermaid import ChartProblem, NotAFlowchart, read_mermaid


def read(statements):
    return read_mermaid(f"flowchart TD\n{statements}")


def pairs(statements):
    return [edge.start + edge.end for edge in read(statements).chart.edges]


@pytest.mark.parametrize(
    ("opening", "direction"),
    [
        ("graph TD;", "TB"),
        ("graph\n", "TB"),
        ("flowchart RL %% a note\n", "RL"),
        ("\n%% a note\n%%{init: {\n'theme': 'dark'}}%%\n  flowchart BT\n", "BT"),
        ("---\ntitle: Tea\n---\nflowchart LR\n", "LR"),
    ],
)
def test_openings(opening, direction):
    assert read_mermaid(opening + "A --> B").chart.direction == direction


@pytest.mark.parametrize(
    ("node", "shape", "label"),
    [
        ("A", "box", "A"),
        ("A [Boil it]", "box", "Boil it"),
        ("A(x)", "round", "x"),
        ("A([x])", "stadium", "x"),
        ("A[[x]]", "subroutine", "x"),
        ("A[(x)]", "cylinder", "x"),
        ("A((x))", "circle", "x"),
        ("A(((x)))", "double circle", "x"),
        ("A>x]", "flag", "x"),
        ("A{x?}", "diamond", "x?"),
        ("A{{x}}", "hexagon", "x"),
        ("A[/x/]", "lean right", "x"),
        (r"A[\x\]", "lean left", "x"),
        (r"A[/x\]", "trapezoid", "x"),
        (r"A[\x/]", "inverted trapezoid", "x"),
        ("A[/usr]", "box", "/usr"),
        ('A@{ shape: diam, label: "a, b" }', "diamond", "a, b"),
        ('A["f(x) --> [y]; z"]', "box", "f(x) --> [y]; z"),
        ('A["`**one**\n  two`"]', "box", "**one**\ntwo"),
        ("A[one<br>two<br />three]", "box", "one\ntwo\nthree"),
        ('A["#quot;hi#quot; #9829;"]', "box", '"hi" ♥'),
        ("A[fa:fa-car Car]", "box", "Car"),
        ("A[{{ xs[0] }} left]", "box", "{{ xs[0] }} left"),
        ("A{{{ n }}}", "diamond", "{{ n }}"),
        ("A{{{{ n }}}}", "hexagon", "{{ n }}"),
        (r"A{Is $\frac{a}{b} \neq c$?}", "diamond", r"Is $\frac{a}{b} \neq c$?"),
        ("A[Pay $5]", "box", "Pay $5"),
    ],
)
def test_shapes_and_labels(node, shape, label):
    written = read(f"{node}:::big --> B[/Get US$/]")
    assert (written.chart.nodes[0].shape, written.labels["A"]) == (shape, label)
    assert written.labels["B"] == "Get US$"


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        ("-->", ("solid", "", "arrow", "")),
        (" ----> ", ("solid", "", "arrow", "")),
        ("---", ("solid", "", "", "")),
        ("-.->", ("dotted", "", "arrow", "")),
        (" -..- ", ("dotted", "", "", "")),
        ("==>", ("thick", "", "arrow", "")),
        (" ~~~ ", ("invisible", "", "", "")),
        (" <--> ", ("solid", "arrow", "arrow", "")),
        (" o--o ", ("solid", "circle", "circle", "")),
        (" --x ", ("solid", "", "cross", "")),
        (" -->|yes| ", ("solid", "", "arrow", "yes")),
        (' --- |"a | b"| ', ("solid", "", "", "a | b")),
        (" -- well-known --> ", ("solid", "", "arrow", "well-known")),
        ("--only-->", ("solid", "", "arrow", "only")),
        (" -. maybe .-> ", ("dotted", "", "arrow", "maybe")),
        (" == sure ==> ", ("thick", "", "arrow", "sure")),
        (" -->|$|x|$| ", ("solid", "", "arrow", "$|x|$")),
        ("\n  --> ", ("solid", "", "arrow", "")),
    ],
)
def test_links(link, expected):
    written = read(f"A{link}B")
    [edge] = written.chart.edges
    assert (edge.stroke, edge.tail, edge.head, written.labels["A-B"]) == expected


def test_chains_ampersands_and_statements_that_draw_nothing():
    assert pairs("a & b --> c & d --> e") == ["ac", "ad", "bc", "bd", "ce", "de"]
    assert pairs("a --> b; b --> c %% c --> d\n%% d --> e") == ["ab", "bc"]
    assert pairs('a-->b\nclick a "https://a.example/?x;y"\nlinkStyle 0 stroke:red') == ["ab"]
    assert pairs("a e1@--> b\ne1@{ animate: true }\naccTitle: A; chart") == ["ab"]
    assert pairs("ending --> style-guide --> classes") == [
        "endingstyle-guide",
        "style-guideclasses",
    ]


def test_subgraphs_nest_and_take_links():
    written = read("c --> a\nsubgraph out [The whole]\nsubgraph In here\na\nend\nb\nend\nc --> out")
    chart = written.chart
    assert [node.name for node in chart.nodes] == ["c", "a", "b"]
    assert [written.labels[group.name] for group in chart.groups] == ["The whole", "In here"]
    assert sorted(chart.inside("out")) == ["a", "b"]
    assert chart.present({"c", "b"}) == {"c", "b", "out", "c-out"}


def test_styles_become_the_nearest_colours_of_the_theme():
    written = read(
        "a:::hot --> b --> c:::green --> d\nclassDef hot fill:#f00,stroke:#333;\n"
        "style b fill:#fff,stroke:gold\nclass d plain"
    )
    assert [colors_of(written)[name] for name in "abcd"] == ["red", "yellow", "green", "blue"]


@pytest.mark.parametrize(
    ("statements", "cycle"),
    [
        ("a --> b --> c --> a", "abc"),
        ("a --> c\na --> b --> c --> d --> a", "abcd"),
        ("x --> a --> b --> c --> a", "abc"),
        ("a --> b --> c{Done?} --> a\nc --> d", ""),
        ("a --> b --> c", ""),
    ],
)
def test_what_counts_as_a_cycle(statements, cycle):
    assert cycle_of(read(statements).chart) == list(cycle)


@pytest.mark.parametrize(
    ("statements", "line", "cause"),
    [
        ("a --> b\n\nb -> c", 3, "expected a link such as -->"),
        ("a[Boil --> b[Steep]", 1, "close"),
        ("a -->", 1, "a node's name"),
        ("a\nsubgraph s\nb", 2, "no 'end'"),
        ("a --> b\nend", 2, "closes no subgraph"),
        ("", 0, "no nodes"),
        ("\n".join(f"n{n}" for n in range(50)), 41, "limit of 40 nodes"),
        ("a --> b\n" * 90, 81, "limit of 80 edges"),
    ],
)
def test_faults_have_their_line(statements, line, cause):
    with pytest.raises(ChartProblem, match=cause) as raised:
        read(statements)
    assert raised.value.line == line


def test_another_kind_is_named():
    with pytest.raises(NotAFlowchart, match="sequenceDiagram"):
        read_mermaid("sequenceDiagram\n  A->>B: hello")


def test_any_text_is_read_or_refused():
    pieces = ["a", "b", " ", "\n", "-->", "--", "|", "&", '"', "$", "subgraph ", "end", "@", ":::"]
    pieces += [*"[](){}<>/;", "{{", "}}", "%%", "-.", "==", "class ", "style a fill:"]
    chance, read_whole = random.Random(1), 0
    for _ in range(4000):
        try:
            colors_of(read("".join(chance.choices(pieces, k=chance.randint(1, 9)))))
            read_whole += 1
        except Problem:
            continue
    assert read_whole > 50
