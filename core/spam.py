"""A spam filter: a weighted sum of signals, compared with a threshold."""

from dataclasses import dataclass

import numpy as np

from core.amounts import Column, difference


@dataclass(frozen=True)
class Verdict:
    """The filter's decision on one email. `margin` is how far its score is above the threshold."""

    signals: Column
    weights: Column
    products: Column
    score: float
    threshold: float
    margin: float
    is_spam: bool


def classify(signals: Column, weights: Column, threshold: float) -> Verdict:
    """Score an email, and call it spam if the score is strictly above the threshold.

    >>> classify([3], [0.1], threshold=0.3).is_spam
    False
    """
    signals, weights = np.asarray(signals), np.asarray(weights)
    if signals.shape != weights.shape:
        raise ValueError("each signal needs exactly one weight")
    products = signals * weights
    score = _total(products)
    margin = _total(np.append(products, -threshold))
    return Verdict(signals, weights, products, score, threshold, margin, is_spam=margin > 0)


@dataclass(frozen=True)
class Screening:
    """One setting of the filter, tried on emails whose answers are known."""

    verdicts: tuple[Verdict, ...]
    labels: tuple[bool, ...]
    correct: tuple[bool, ...]
    right: int

    @property
    def margins(self) -> Column:
        """How far each score is above the threshold."""
        return np.array([verdict.margin for verdict in self.verdicts])


def screen(signals: Column, labels: Column, weights: Column, threshold: float) -> Screening:
    """Try one setting of the filter on emails whose answers are known.

    `signals` holds one column for each weight, and a label is 1 for spam and 0 for the rest.
    """
    if not np.isin(labels, (0, 1)).all():
        raise ValueError("a label is 1 for spam, and 0 otherwise")
    verdicts = tuple(classify(row, weights, threshold) for row in np.transpose(signals))
    truths = tuple(bool(label) for label in labels)
    correct = tuple(v.is_spam == truth for v, truth in zip(verdicts, truths, strict=True))
    return Screening(verdicts, truths, correct, right=sum(correct))


def _total(terms: Column) -> float:
    """Add the terms, and give exactly zero if they cancel but for float noise."""
    return float(difference(terms[terms > 0].sum(), -terms[terms < 0].sum()))
