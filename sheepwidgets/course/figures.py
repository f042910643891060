"""How the lessons write a figure, whatever notation the reader has chosen."""

from fractions import Fraction

from sheepwidgets.words import Mean, Probability, Text


def percent(chance: Fraction) -> Probability:
    return Probability(chance, "percent")


def figure(value: Fraction, places: int = 2) -> Text:
    return Mean(value, "decimal", places)
