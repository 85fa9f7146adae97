"""Every number of one update, written down as it is found and never rubbed out."""

from itertools import count
from typing import Any

from manim import LEFT, RIGHT, Line, Mobject, VGroup

from core import Step
from lessonreel.stage import Box, Label, color, formula, number, panel, text

PAD = 0.32
ROWS = {"w": "", "prediction": r"w \cdot x", "error": r"\hat y - y", "loss": r"\text{error}^2"}
GRADIENT = r"= 2 \cdot \text{error} \cdot x"
UPDATE = r"w_\text{new} = w - \text{rate} \cdot \text{gradient}"


class Ledger:
    """A table of `entries`, in the order of the calculation. Long numbers make the type smaller.

    What is given (x, y and the rate) goes in `heading`, and the rest on a card in `box`.
    """

    def __init__(self, step: Step, box: Box, heading: Box) -> None:
        self.step, self.room = step, box.inset(PAD)
        self.card = panel(box)
        self.cells: dict[str, Label] = {}
        self.data = formula(r"x = {{ x }} \qquad y = {{ y }}", size=48, x=step.x, y=step.y)
        self._rate = formula(r"\text{rate} = {{ rate }}", size=48, rate=step.rate)
        heading.fit(VGroup(self.data, self._rate.after(self.data, 0.6)))
        table = self._table()
        table["w"].add(self.data)
        gradient, update = self._gradient(), self._update()
        before = {name: table[name] for name in ROWS}
        self.entries: dict[str, Mobject] = before | gradient | update | table
        self._unwritten = list(self.entries)

    def write_to(self, name: str) -> list[Mobject]:
        """Give the entries up to this one that are not yet on show, and count them as shown."""
        due = self._unwritten[: self._unwritten.index(name) + 1] if name in self._unwritten else []
        self._unwritten = self._unwritten[len(due) :]
        return [self.entries[each] for each in due if self.entries[each].width]

    @property
    def workspace(self) -> Box:
        """Give the room under the table, which is empty until the gradient is written."""
        return Box(self.room.left, self.room.bottom, self.room.right, self._y(4.8))

    def _y(self, line: float) -> float:
        return self.room.top - 0.12 - line * 0.535

    def _table(self) -> dict[str, Mobject]:
        room, step = self.room, self.step
        for size in (44, 38, 34, 31, 28):
            self.cells = {
                age + name: number(getattr(step, age + name), size=size, color=name, bold=True)
                for age in ("", "new_")
                for name in ROWS
            }
            column = max(1.25, *(cell.width + 0.25 for cell in self.cells.values()))
            if 2 * column <= room.width - 1.6:
                break
        rights = {"": room.right - column, "new_": room.right}
        entries: dict[str, Mobject] = {}
        for age, heading in (("", "before"), ("new_", "after")):
            for line, name in zip(count(1), ROWS):
                y = self._y(line)
                entry = VGroup(self.cells[age + name].middle_at((rights[age], y, 0), RIGHT))
                if name == "w":
                    label = text(heading, size=34, color="muted")
                    entry.add(label.middle_at((rights[age], self._y(0.1), 0), RIGHT))
                if not age:
                    entry.add(*self._row_name(name, y, rights[""] - column + 0.2))
                entries[age + name] = entry
        return entries

    def _row_name(self, name: str, y: float, limit: float) -> list[Label]:
        label = text("weight" if name == "w" else name, size=38, color=name)
        label.middle_at((self.room.left, y, 0), LEFT)
        rule = formula(ROWS[name] or "w", size=42, color="muted")
        rule.middle_at((self.room.left + 1.85, y, 0), LEFT)
        return [label, rule] if limit > self.room.left + 3.0 else [label]

    def _gradient(self) -> dict[str, Mobject]:
        step = self.step
        found = self._line(5.45, [r"\text{gradient} = {{ gradient }}"], gradient=step.gradient)
        filled = GRADIENT + r" = 2 \cdot {{ error }} \cdot {{ x }}"
        rule = self._line(6.45, [filled, GRADIENT], error=step.error, x=step.x)
        return {"gradient": VGroup(self._divider(4.72), found), "gradient_rule": rule}

    def _update(self) -> dict[str, Mobject]:
        step = self.step
        values = {
            "w": step.w,
            "rate": step.rate,
            "gradient": step.gradient,
            "scaled": step.scaled_gradient,
            "new": step.new_w,
        }
        rule = self._line(8, [UPDATE])
        filled = self._line(9, [r"= {{ w }} - {{ rate }} \cdot {{ gradient }}"], **values)
        scaled = self._line(10, [r"= {{ w }} - \part{gradient}{ {{ scaled }} }"], **values)
        result = formula(r"= \part{w}{ {{ new }} }", size=44, color="muted", **values)
        fits = scaled.text and result.after(scaled, 0.07).get_right()[0] <= self.room.right
        return {
            "update_rule": VGroup(self._divider(7.22), rule),
            "filled": VGroup(filled, self._rate),
            "scaled": scaled,
            "result": result if fits else VGroup(),
        }

    def _divider(self, line: float) -> Line:
        start, end = ((x, self._y(line), 0) for x in (self.room.left, self.room.right))
        return Line(start, end, color=color("grid"), stroke_width=2)

    def _line(self, line: float, templates: list[str], **values: Any) -> Label:
        """Typeset the first of these formulas that fits, with its equals sign under the others."""
        for template in templates:
            label = formula(template, size=44, color="muted", **values)
            name = template.partition("=")[0]
            left = self.room.left + 1.5 - (formula(name, size=44).width + 0.1 if name else 0)
            if (shrink := (self.room.right - left) / label.width) >= 28 / 44:
                return label.scale(min(shrink, 1)).middle_at((left, self._y(line), 0), LEFT)
        return Label()
