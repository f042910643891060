"""Luck and cost in words. An estimate is always called one."""

from fractions import Fraction

from sheepwidgets.analysis.records import Record, places, stands_out
from sheepwidgets.words import Catalogue, Joined, Mean, Text, Who

WORDS = Catalogue("sheepwidgets.analysis.screens")


def amount(value: float, unit: str, *, sign: bool = False) -> Text:
    number = Mean(Fraction(value), "decimal", places(unit))
    return Joined(["+", number], "") if sign and value > 0 and stands_out(value, 0, unit) else number


def unit_of(value: float, unit: str) -> Text:
    """French keeps the singular below 2."""
    return WORDS(f"unit.{unit}" if round(abs(value), places(unit)) >= 2 else f"unit_below_2.{unit}")


def size(record: Record, value: float) -> Text:
    figures = {"amount": amount(abs(value), record.unit), "unit": unit_of(value, record.unit)}
    if record.exact:
        return WORDS("size.exact", **figures)
    if stands_out(record.error, 0, record.unit):
        return WORDS("size.estimate", error=amount(record.error, record.unit), **figures)
    return WORDS("size.about", **figures)


def verdict(record: Record) -> Text:
    who = Who(record.seat)
    if record.kind == "chance":
        kind = "lucky" if record.luck > 0 else "unlucky"
        if not stands_out(record.luck, record.error, record.unit):
            kind = "even"
        return WORDS(f"verdict.{kind}", who=who, size=size(record, record.luck))
    if record.mistake:
        kind = "mistake" if record.best else "hasty"
    elif record.exact and record.cards is None:
        kind = "forced"
    else:
        kind = "sound" if record.best or record.cost else "unjudged"
    return WORDS(f"verdict.{kind}", who=who, size=size(record, record.cost))


def swing(seat: int, change: float, unit: str) -> Text:
    way = "rises" if change > 0 else "falls"
    return WORDS(f"swing.{way}", who=Who(seat), amount=amount(abs(change), unit), unit=unit_of(change, unit))
