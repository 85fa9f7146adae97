from pathlib import Path

from lessonreel.values import Definition, Scope


def scope_of(values, *, folder=Path(), root=None, functions=None):
    """The first value is on line 1, and so on."""
    definitions = [Definition(n, text, line) for line, (n, text) in enumerate(values.items(), 1)]
    return Scope(
        definitions, file="lesson.md", folder=folder, root=root or folder, functions=functions or {}
    )


def table_scope(folder, content, **others):
    (folder / "t.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return scope_of({"t": '=table("t.csv")', **others}, folder=folder)


def sample_scope():
    return scope_of(
        {
            "w": "2 USD/km",
            "near": "5 km",
            "route": "5 mile",
            "wait": "30 min",
            "rate": "5%",
            "room": "20 °C",
            "angle": "30°",
            "xs": "[2, 5, 8]",
            "trips": "[2 km, 500 m]",
            "grid": "[[1, 7], [2, 9]]",
            "names": "[Ann, Bo, Cy]",
            "word": "spam",
            "t": "=table(name=names, x=xs)",
        }
    )
