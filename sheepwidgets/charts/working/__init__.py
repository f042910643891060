"""The working that a teacher would write."""

from fractions import Fraction

from sheepwidgets.charts.amounts import LONG, Count, amount, equal_to, worked
from sheepwidgets.charts.naming import name_of
from sheepwidgets.probability import E, Event, Question, count_cases, variance
from sheepwidgets.probability.expression import has_equal_cases
from sheepwidgets.words import Joined, Text


def working_of(question: Question, given: Event | None = None, ask: str = "probability") -> list[Text]:
    """The lines that lead to a probability, a "mean", a "variance" or a "count", ending on the result."""
    name = name_of(question) if given is None else Joined([name_of(question), "|", name_of(given)])
    if ask in ("mean", "variance"):
        letter, measure = ("E(", E) if ask == "mean" else ("V(", variance)
        return [Joined([letter, name, ") = ", amount(measure(question, given=given), "fraction")], "")]
    cases = count_cases(question, given=given)
    if ask == "count":
        return [Count(cases.favourable)]
    left = Joined(["P(", name, ")"], "")
    if cases.whole < LONG and has_equal_cases(*(each.node for each in (question, given) if each is not None)):
        return [Joined([left, "=", worked(cases.favourable, cases.whole)])]
    return [Joined([left, *equal_to(Fraction(cases.favourable, cases.whole), "fraction")])]
