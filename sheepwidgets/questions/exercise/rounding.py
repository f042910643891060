"""Whether what was typed is a number correctly rounded. All in fractions, with halves away from zero."""

from fractions import Fraction

from sheepwidgets.questions.typed import DRIFT, Typed

LEAST_FIGURES, AMPLE_FIGURES = 2, 3
_CALCULATOR, _COMPUTER = 5, 10
"""With this many figures, a calculator may have cut the rest off, and a computer's last ones are noise."""
_NEARLY_SURE = Fraction(99, 100)


def to_step(value: Fraction, step: Fraction) -> Fraction:
    size = int(abs(value) / step + Fraction(1, 2)) * step
    return -size if value < 0 else size


def to_figures(value: Fraction, figures: int) -> Fraction:
    return to_step(value, _first_place(value) / 10 ** (figures - 1)) if value else value


def _first_place(value: Fraction) -> Fraction:
    bits = value.numerator.bit_length() - value.denominator.bit_length()
    place = Fraction(10) ** (bits * 30103 // 100000 + 2)
    while place > abs(value):
        place /= 10
    return place


def fits(typed: Typed, value: Fraction) -> bool:
    """Exactly, or rounded to enough figures and to a decimal place. A fraction claims to be exact."""
    if typed.value == value or typed.is_exact or not value:
        return typed.value == value
    if typed.step is None:
        mine, true = _telling(typed.value, value), _telling(value, value)
        step = min(Fraction(1, 10), _first_place(true) / 10) if true else None
        return step is not None and to_step(mine, step) == to_step(true, step)
    if typed.step >= 1:
        return False
    figures, gap = typed.figures[-1], abs(typed.value - value)
    is_cut_short = gap < typed.step and abs(typed.value) < abs(value)
    return (
        (
            figures >= LEAST_FIGURES
            and to_step(value, typed.step) == typed.value
            and not _is_padded(typed, value)
        )
        or (is_cut_short and figures >= (LEAST_FIGURES if typed.goes_on else _CALCULATOR))
        or (figures >= _COMPUTER and gap < abs(value) / 10 ** (_COMPUTER - 1))
        or (typed.goes_on and value in _recurring(typed.value, typed.step, figures))
    )


def _is_padded(typed: Typed, value: Fraction) -> bool:
    """0.10 has two figures, but 0.096 to two figures is not 0.10."""
    return to_figures(value, LEAST_FIGURES) != typed.value and typed.figures[-1] == LEAST_FIGURES


def _recurring(start: Fraction, step: Fraction, figures: int) -> list[Fraction]:
    """What 0.16… can stand for: 0.1666… and 0.1616…"""
    digits, sign = abs(start) // step, -1 if start < 0 else 1
    return [start + sign * step * Fraction(digits % 10**n, 10**n - 1) for n in range(1, figures + 2)]


def _telling(number: Fraction, value: Fraction) -> Fraction:
    """Close to 1, the figures that tell two answers apart are those of what is missing."""
    return 1 - number if _NEARLY_SURE < value < 1 else number


def fits_roughly(typed: Typed, value: Fraction) -> bool:
    """Rounded well, but to a single figure."""
    return typed.step is not None and to_figures(value, 1) == typed.value


def has_drifted(typed: Typed, value: Fraction) -> bool:
    """A calculation with decimals, as far off as rounding them could have taken it."""
    return typed.has_decimals and abs(typed.value - value) <= DRIFT * abs(_telling(value, value))


def is_near(typed: Typed, value: Fraction) -> bool:
    """A decimal that was cut short or rounded the wrong way, or a fraction within one part in a hundred."""
    gap = abs(typed.value - value)
    if typed.step is None:
        return typed.parts is not None and gap < abs(value) / 100
    return typed.figures[-1] >= LEAST_FIGURES and gap < typed.step < 1
