"""Whether a typed decimal is a number correctly rounded. All in fractions, with halves away from zero."""

from fractions import Fraction

from sheepwidgets.teaching.typed import Typed

LEAST_FIGURES = 2


def to_step(value: Fraction, step: Fraction) -> Fraction:
    size = int(abs(value) / step + Fraction(1, 2)) * step
    return -size if value < 0 else size


def to_figures(value: Fraction, figures: int) -> Fraction:
    if not value:
        return value
    bits = value.numerator.bit_length() - value.denominator.bit_length()
    first_place = Fraction(10) ** (bits * 30103 // 100000 + 2)
    while first_place > abs(value):
        first_place /= 10
    return to_step(value, first_place / 10 ** (figures - 1))


def fits(typed: Typed, value: Fraction) -> bool:
    """Exactly, or rounded to enough figures. A fraction claims to be exact."""
    if typed.value == value or typed.is_fraction:
        return typed.value == value
    return any(to_figures(value, n) == typed.value for n in typed.figures if n >= LEAST_FIGURES)


def fits_roughly(typed: Typed, value: Fraction) -> bool:
    """Rounded well, but to a single figure."""
    return not typed.is_fraction and to_figures(value, 1) == typed.value


def is_near(typed: Typed, value: Fraction) -> bool:
    """A decimal that was cut short or rounded the wrong way, or a fraction within one part in a hundred."""
    if typed.is_fraction:
        return abs(typed.value - value) < abs(value) / 100
    return typed.figures[-1] >= LEAST_FIGURES and abs(typed.value - value) < typed.step
