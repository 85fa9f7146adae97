"""The kinds of `Problem` that a caller must tell apart, so that none has to read a message."""

from lessonreel.base.findings import Problem


class UnknownName(Problem):
    """An expression names a value or a function that does not exist."""


class UnitProblem(Problem):
    """A unit cannot be read, or does not fit where it is used."""


class TooLarge(Problem):
    """A number has too many digits, or an expression handles too many items."""


class TwoReadings(UnitProblem):
    """An expression could mean two things, whatever its values are. It is no gap in a curve."""
