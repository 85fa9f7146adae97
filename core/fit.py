"""How well a line fits rows of data, and the settings that algebra can find."""

from dataclasses import dataclass

from core.amounts import Amount, Column, difference, magnitude, mean, unit
from core.rule import predict


@dataclass(frozen=True)
class Fit:
    """A line scored on rows. Each error is prediction minus target."""

    x: Column
    y: Column
    w: Amount
    b: Amount
    predictions: Column
    errors: Column
    absolute_errors: Column
    squared_errors: Column
    mean_error: Amount
    mean_absolute_error: Amount
    mean_squared_error: Amount


def fit_line(x: Column, y: Column, w: Amount, b: Amount = 0) -> Fit:
    """Score the line w·x + b on the rows (x, y)."""
    predictions = predict(x, w, b)
    errors = difference(predictions, y)
    return Fit(
        x,
        y,
        w,
        b,
        predictions,
        errors,
        absolute_errors=abs(errors),
        squared_errors=errors**2,
        mean_error=difference(mean(predictions), mean(y)),
        mean_absolute_error=mean(abs(errors)),
        mean_squared_error=mean(errors**2),
    )


@dataclass(frozen=True)
class Intercept:
    """The best b for a fixed w. Its squared error is the residuals' `variance`."""

    w: Amount
    residuals: Column
    b: Amount
    mean_square: Amount
    variance: Amount

    def loss_at(self, b: Amount) -> Amount:
        """Give the mean squared error with any other b, or with a column of them."""
        return (b - self.b) ** 2 + self.variance


def best_intercept(x: Column, y: Column, w: Amount) -> Intercept:
    """Find the b with the least squared error for this w. It is the mean residual, r̄.

    The loss is L(b) = (b − r̄)² + [mean(r²) − r̄²], which is least at b = r̄.
    """
    residuals = difference(y, w * x)
    b = mean(residuals)
    mean_square = mean(residuals**2)
    return Intercept(w, residuals, b, mean_square, variance=difference(mean_square, b**2))


def least_squares(x: Column, y: Column) -> Fit:
    """Find the line with the least mean squared error."""
    offsets = difference(x, mean(x))
    if not magnitude(offsets).any():
        raise ValueError("a slope needs at least two different inputs")
    w = mean(offsets * y) / mean(offsets**2)
    return fit_line(x, y, w, best_intercept(x, y, w).b)


def baseline(x: Column, y: Column) -> Fit:
    """Score the flat line that ignores x and always guesses the mean of y."""
    return fit_line(x, y, w=0 * mean(y) / unit(x), b=mean(y))
