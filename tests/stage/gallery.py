"""A typical picture for each built-in scene, and hard ones that must fit all the same."""

import json
from io import BytesIO

from PIL import Image, ImageDraw

from lessonreel.base.pictures import (
    Board,
    Bullets,
    Card,
    Formulas,
    Grid,
    Heading,
    Illustration,
    Item,
    Listing,
)
from lessonreel.base.richtext import Run
from lessonreel.course.model import ThemeSettings
from lessonreel.formulas import to_text
from lessonreel.stage.typeset.compiler import typesetter
from tests.figures.blocks import block_of, cues_of

COLORS = {"w": "orange", "x": "blue", "b": "pink", "y_hat": "green"}
THEMES = {base: ThemeSettings(base, colors=COLORS) for base in ("dark", "light")}


def rich(source):
    """Prose, with maths between dollars."""
    return tuple(
        Run(to_text(part), "math", part) if index % 2 else Run(part)
        for index, part in enumerate(source.split("$"))
        if part
    )


def png(width, height, background):
    image = Image.new("RGBA", (width, height), background)
    ImageDraw.Draw(image).ellipse((width * 0.1, height * 0.1, width * 0.9, height * 0.9), "black")
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def table(heading, header, rows, align):
    cells = tuple(tuple(map(rich, row)) for row in rows)
    return Grid(rich(heading), tuple(map(rich, header)), cells, tuple(align))


def plot(heading, arguments, words="Look.", /, **values):
    """A plot's picture and cues, from its Markdown."""
    block = block_of(f"# {heading}\n\n::: plot {arguments}\n{words}\n:::", **values)
    return block.picture, cues_of(block)


SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 160">
<path d="M20 140 Q150 -90 280 140" fill="none" stroke="#0a62c2" stroke-width="4"/>
<path d="M10 140H290" stroke="black" stroke-width="2"/><circle cx="150" cy="25" r="8"/></svg>"""
CODE = '''def grid_search(x, y, weights, biases):
    """Try every setting, and keep the best."""
    best = None
    for w, b in product(weights, biases):
        error = mean(abs(w * x + b - y))  # in minutes
        if best is None or error < best.error:
            best = Fit(w, b, error)

    return best or Fit(0, 0.5, "none")
'''

TYPICAL = {
    "heading": (
        Heading(
            rich("Which way is downhill?"),
            rich("One update"),
        ),
        [],
    ),
    "notes": (
        Board(rich("Downhill")),
        [("note", {"text": rich(text)}) for text in ("gradient", "learning rate", "$L = e^2$")],
    ),
    "code with notes": (
        Listing((), "speed = distance / time", "python"),
        [("note", {"text": rich(text)}) for text in ("speed", "5 km/h", r"$v = \frac{d}{t}$")],
    ),
    "list": (
        Bullets(
            rich("The method"),
            (
                Item(rich(r"Choose a family, such as $\hat y = w x + b$"), 0, "1."),
                Item(rich("Score a setting by its errors"), 0, "2."),
                Item(rich("absolute errors read in minutes"), 1),
                Item(rich("squared errors weigh big misses more"), 1),
                Item(rich("Search for the best score, and use the result"), 0, "3."),
            ),
        ),
        [],
    ),
    "formulas": (
        Formulas(
            rich("Two scores"),
            (
                r"\text{MAE} = \frac{1}{n}\sum_{i=1}^n |\hat y_i - y_i|",
                r"\hat y = 2\,\text{USD/km} \times 5.25\,\text{km} + b",
            ),
        ),
        [],
    ),
    "steps": (
        Formulas(
            rich("Solve for $x$"),
            ("w x + b = 13", "w x = 13 - b", r"x = \frac{13 - b}{w}", "&= 5"),
            morph=True,
        ),
        [],
    ),
    "table": (
        table(
            "Four rides",
            ["Route", "Distance (km)", r"Predicted $\hat y$"],
            [
                ["Bakery", "2", "11"],
                ["Library", "5", "20"],
                ["Quay", "8", "29"],
                ["Gym", "12", "41"],
            ],
            ["left", "right", "right"],
        ),
        [],
    ),
    "code": (Listing(rich("The search"), CODE, "python"), [("line", {"at": "error = mean"})]),
    "image": (
        Illustration(SVG, ".svg", rich("It is highest halfway.")),
        [],
    ),
    "plot": plot(
        "Interest on interest",
        'x=t from=0 to=30 curve="start * 1.07**t" label=compound curve="start * (1 + 0.07 * t)" '
        "label=simple x_label=Years y_label=Balance",
        "[One]{cue=next}. [Another]{cue=next}. [Here]{cue=mark t=20}.",
        start="1000 USD",
    ),
    "bars": plot(
        "What each signal adds",
        "bars=signals y_label=Score x_label=Signal",
        signals="=table(a=['Suspicious words', 'Known sender', 'Has a link'], b=[4.5, -2, 0.8])",
    ),
    "points": plot(
        "The rides",
        'points=rides label=rides from=0 to="13 km" curve="x * pace + wait" label="$\\hat y$"',
        rides="=table(Distance=[2, 5, 8, 12] * 1 km, Time=[11, 21, 28, 42] * 1 min)",
        pace="3 min/km",
        wait="5 min",
    ),
    "choice": (
        Card(
            rich("What may training change?"),
            (rich("The distance $x$"), rich("The parameters $w$ and $b$"), rich("The true cost")),
            (1,),
            explanation=rich("Training moves the parameters. The data stay as they were recorded."),
        ),
        ["next", "next", "next", "think", "reveal"],
    ),
    "numeric": (
        Card(
            rich("How long should a ride of 10 km take?"),
            answer=rich("31 min"),
            explanation=rich(r"Put the distance into the rule: $2.5 \times 10 + 6 = 31$."),
            unit="min",
        ),
        ["think", "reveal"],
    ),
}

LATIN = "A model is a rule from input to output, and learning picks its settings from examples. "
WORLD = "Η παράγωγος δείχνει την κλίση. Производная показывает наклон. Crème brûlée, Żółć. "
CJK = "导数表示函数变化的快慢。勾配は傾きを示します。기울기는 방향을 알려 줍니다. "
HAS_CJK = not typesetter(None, True).lacks(CJK)
URL = "https://example.org/" + "WMwm" * 40
SUM = " + ".join(f"w_{{{n}}} x_{{{n}}}" for n in range(30))
COUNTRIES = [f"{name} {n}" for n in range(8) for name in ("Liechtenstein", "Peru", "New Zealand")]


def hard(words):
    """Each built-in, overfilled with these words."""
    notes = [("note", {"text": rich(words[at : at * 9])}) for at in range(1, 9)]
    return {
        "heading": (
            Heading(rich(words * 6), rich(words * 3)),
            [],
        ),
        "notes": (Board(rich(words)), notes),
        "image with notes": (Illustration(png(40, 30, "red"), ".png", rich(words)), notes),
        "list": (
            Bullets(
                rich(words * 4),
                (
                    *(Item(rich(words * (1 + n % 2)), n % 3, f"{n + 98}.") for n in range(6)),
                    Item(rich(f"{URL} ${SUM}$"), 9),
                    Item(rich(words * 20)),
                ),
            ),
            [],
        ),
        "steps": (
            Formulas(
                (),
                (f"y = {SUM}", *(rf"&= \frac{{{n}x}}{{\text{{{words[:9]}}}}}" for n in range(6))),
                morph=True,
            ),
            [],
        ),
        "table": (
            table(
                words,
                [words, *(f"Column {n}" for n in range(8))],
                [
                    [words * (9 if r == 2 else 0) or str(r), *["1,234.5"] * 7, r"$\frac{a}{b}$"]
                    for r in range(7)
                ],
                ["left", "center", *["right"] * 7],
            ),
            [],
        ),
        "code": (
            Listing(rich(words), CODE * 2 + f"\t# {words * 3}\nurl = '{URL}'", "python"),
            [("line", {"at": f"# {words[:20]}"})],
        ),
        "image": (Illustration(png(300, 2000, "teal"), ".png", rich(words * 5)), []),
        "plot": plot(
            "{{ words }}",
            'from=-3e4 to=3e4 x_label="{{ long }}" y_label="{{ long }}" '
            + " ".join(f'curve="-1e9 - {n} * x**2" label="{{{{ words }}}}"' for n in range(12)),
            "[A]{cue=mark x=-3e4} [b]{cue=mark x=0} [c]{cue=mark x=10}.",
            words=json.dumps(words),
            long=json.dumps(words * 3),
        ),
        "bars": plot(
            "Bars",
            'bars="table(a=names, b=range(25))" label=A bars="table(a=names, b=range(25) - 5)" '
            'label=B x_label="{{ names[0] }}"',
            names=json.dumps([words, *COUNTRIES]),
        ),
        "choice": (
            Card(rich(words * 4), (rich(words * 2),) * 6, (0, 5), explanation=rich(words * 22)),
            ["think"],
        ),
        "numeric": (Card(rich(words * 14), answer=rich(words), explanation=rich(words)), []),
    }
