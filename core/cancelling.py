"""Which units cancel when a rate multiplies an amount."""

from dataclasses import dataclass

from core.amounts import Amount, magnitude, unit
from core.rule import predict


@dataclass(frozen=True)
class Factor:
    """One unit of a term. If its power is negative, it is written below the fraction's line."""

    name: str
    power: float
    cancels: bool


@dataclass(frozen=True)
class Term:
    number: float
    factors: tuple[Factor, ...]


@dataclass(frozen=True)
class Cancelling:
    """The steps of multiplying a rate by an amount.

    `misread` is the wrong product that comes of taking the amount's number to be in the rate's own
    units.
    """

    rate: Term
    given: Term
    converted: Term
    converted_amount: Amount
    clashing: frozenset[str]
    product: Amount
    misread: Amount


def cancel_units(rate: Amount, amount: Amount) -> Cancelling:
    """Multiply rate by amount, after converting the amount to the units that the rate is per."""
    converted = _in_units_of(rate, amount)
    return Cancelling(
        rate=_term(rate, converted),
        given=_term(amount, rate),
        converted=_term(converted, rate),
        converted_amount=converted,
        clashing=frozenset(_powers(amount).keys() ^ _powers(converted).keys()),
        product=predict(converted, rate),
        misread=predict(magnitude(amount) * unit(converted), rate),
    )


def _powers(amount: Amount) -> dict[str, float]:
    return dict(amount.unit_items()) if hasattr(amount, "units") else {}


def _term(amount: Amount, other: Amount) -> Term:
    """List the units of `amount`, and mark those that cancel against `other`.

    A power that only partly cancels is split: against s, the s² of m/s² is s·s.
    """
    factors = []
    for name, power in _powers(amount).items():
        opposite = -_powers(other).get(name, 0)
        shared = min(power, opposite, key=abs) if power * opposite > 0 else 0
        parts = Factor(name, power - shared, cancels=False), Factor(name, shared, cancels=True)
        factors += [part for part in parts if part.power]
    return Term(magnitude(amount), tuple(factors))


def _in_units_of(rate: Amount, amount: Amount) -> Amount:
    if not (_powers(rate) and _powers(amount)):
        return amount
    ones = {name: type(rate)(1, name) for name in (*_powers(rate), *_powers(amount))}
    per, each = 1, 1
    for name, power in _powers(rate).items():
        per *= ones[name] ** -power if power < 0 else 1
    for name, power in _powers(amount).items():
        alike = (n for n in _powers(rate) if ones[n].is_compatible_with(ones[name]))
        each *= ones[next(alike, name)] ** power
    # As a whole first: cubic meters become liters, though no meter is a liter.
    target: Amount = per if _powers(per) and amount.is_compatible_with(per) else each
    return amount.to(target.units)
