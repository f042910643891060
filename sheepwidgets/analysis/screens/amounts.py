"""Luck and cost in words. An estimate is always called one."""

from fractions import Fraction

from sheepwidgets.analysis.records import Record
from sheepwidgets.words import Catalogue, Joined, Mean, Text, Who

WORDS = Catalogue("sheepwidgets.analysis.screens")


def amount(value: float, unit: str, *, sign: bool = False) -> Text:
    number = Mean(Fraction(value), "decimal", 1 if unit == "points" else 2)
    return Joined(["+", number], "") if sign and value > 0 else number


def size(record: Record, value: float) -> Text:
    figures = {"amount": amount(abs(value), record.unit), "unit": WORDS(f"unit.{record.unit}")}
    if record.exact:
        return WORDS("size.exact", **figures)
    if record.error:
        return WORDS("size.estimate", error=amount(record.error, record.unit), **figures)
    return WORDS("size.about", **figures)


def verdict(record: Record) -> Text:
    who = Who(record.seat)
    if record.kind == "chance":
        kind = "lucky" if record.luck > 0 else "unlucky" if record.luck else "even"
        return WORDS(f"verdict.{kind}", who=who, size=size(record, record.luck))
    if record.mistake:
        kind = "mistake" if record.best else "hasty"
    else:
        kind = "sound" if record.best or record.cost else "unjudged"
    return WORDS(f"verdict.{kind}", who=who, size=size(record, record.cost))
