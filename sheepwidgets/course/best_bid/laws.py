"""The cards that a bid wins, exactly and as the rounded laws that pupils work from."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from sheepwidgets.course.figures import figure
from sheepwidgets.course.wool_positions import DICE, OFFER
from sheepwidgets.games.volle_wolle.decisions import cards_law
from sheepwidgets.probability import Variable, weighted
from sheepwidgets.words import Joined, Listed, Text

Law = dict[int, Fraction]


def law_of(bid: int, rivals: Sequence[int] = (), offer: int = len(OFFER)) -> Law:
    """The cards taken, once the rivals who bid as much or more have taken theirs."""
    ahead = [rival for rival in rivals if rival >= bid]
    law: defaultdict[int, Fraction] = defaultdict(Fraction)
    for earned, chance in cards_law(DICE, ahead[0] if ahead else bid).items():
        taken = min(earned, offer)
        then = law_of(bid, ahead[1:], offer - taken) if ahead else {taken: Fraction(1)}
        for cards, p in then.items():
            law[cards] += chance * p
    return dict(sorted(law.items()))


def rounded(law: Law) -> Law:
    """In hundredths that add up to 1: the largest remainders are rounded up."""
    parts = {value: int(100 * p) for value, p in law.items()}
    by_remainder = sorted(law, key=lambda value: parts[value] - 100 * law[value])
    for value in by_remainder[: 100 - sum(parts.values())]:
        parts[value] += 1
    return {value: Fraction(part, 100) for value, part in parts.items()}


def mean_of(law: Law) -> Fraction:
    return sum((value * p for value, p in law.items()), Fraction(0))


def variable(law: Law, name: str) -> Variable:
    cases = lcm(100, *(p.denominator for p in law.values()))
    return weighted({value: int(p * cases) for value, p in law.items()}, name=name)


def listed(law: Law, letter: str = "X") -> Text:
    """With spaces that do not break, so that no line ends inside an equation."""
    terms = [Joined([f"P({letter}", "=", f"{value})", "=", figure(p)], "\xa0") for value, p in law.items()]
    return Listed(terms)


def products(law: Law) -> Text:
    """The sum that gives the mean."""
    return Joined([Joined([value, "×", figure(p)]) for value, p in law.items()], " + ")
