"""A value as it is written, with the structure from which a language says it."""

from dataclasses import dataclass, field

from lessonreel.values.format.numerals import Numeral
from lessonreel.values.units.quantities import Powers


@dataclass(frozen=True)
class TextForm:
    text: str


@dataclass(frozen=True)
class AmountForm:
    """A number and its unit. As an `adjective` it stands before a noun, as in "a 15 km ride"."""

    numeral: Numeral
    powers: Powers = field(hash=False)
    adjective: bool = False


@dataclass(frozen=True)
class FractionForm:
    """The sign is the numerator's. If it is `mixed`, 3/2 is written and said as 1 1/2."""

    numerator: int
    denominator: int
    powers: Powers = field(hash=False, default_factory=dict)
    mixed: bool = False
    adjective: bool = False


@dataclass(frozen=True)
class YearForm:
    numeral: Numeral


@dataclass(frozen=True)
class UnitForm:
    powers: Powers = field(hash=False)
    plural: bool = True


@dataclass(frozen=True)
class ListForm:
    """Two or more items. A unit that is given once, at the end, is only on the last."""

    items: tuple["Formatted", ...]


Form = TextForm | AmountForm | FractionForm | YearForm | UnitForm | ListForm


@dataclass(frozen=True)
class Formatted:
    """No speech is here, so no change in how a value is said can alter a picture."""

    shown: str
    tex: str
    form: Form
    approximate: bool = False  # rounded, so it needs "about" or ≈
    negative: bool = False
    compound: bool = False  # needs brackets under a power
    has_operator: bool = False  # holds a / or a ×, so it needs brackets as a divisor

    @property
    def numeral(self) -> Numeral | None:
        """The digits that are shown, if this is one number and no fraction."""
        return self.form.numeral if isinstance(self.form, AmountForm | YearForm) else None

    @property
    def powers(self) -> Powers:
        """The unit that is shown, which is "percent" for a percentage."""
        form = self.form
        return form.powers if isinstance(form, AmountForm | FractionForm | UnitForm) else {}
