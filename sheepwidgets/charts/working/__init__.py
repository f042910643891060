"""The working that a teacher would write. Each method gets its result from the terms that it shows."""

from fractions import Fraction
from typing import Any

from sheepwidgets.charts.amounts import Count
from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.chances import probability
from sheepwidgets.charts.working.laws import law_of
from sheepwidgets.charts.working.lines import Equation, measure
from sheepwidgets.charts.working.moments import moment
from sheepwidgets.charts.working.shapes import in_decimals
from sheepwidgets.charts.working.terms import MOST_TERMS, WORDS, numeral, results, times
from sheepwidgets.probability import Event, Question, count_cases
from sheepwidgets.probability.expression import Constant, Node, Reading, has_equal_cases, operation
from sheepwidgets.probability.tail import Tail
from sheepwidgets.scene import Node as Drawn
from sheepwidgets.scene import el
from sheepwidgets.words import Text


def working_of(question: Question, given: Event | None = None, ask: str = "probability") -> list[Text]:
    """The lines that lead to a "probability", a "mean", a "variance" or a "count", ending on the result.

    The probability of a variable is that of each of its values.
    """
    node, condition = question.node, None if given is None else given.node
    nodes = [node] if condition is None else [node, condition]
    if ask in ("mean", "variance"):
        return moment(ask, node, condition).written(ask, node, condition)
    if not isinstance(question, Event):
        return _of_each_value(question, given)
    if ask == "count" and has_equal_cases(*nodes):
        return _of_count(node, condition)
    return probability(node, condition).written("p", node, condition)


def event_of(question: Question, value: Any) -> Event:
    """The event that a variable has one of its values, which may be a tail such as "> 20"."""
    if isinstance(question, Event):
        return question
    if isinstance(value, Tail):
        return question > value.last if value.side > 0 else question < value.last
    return Event(operation("==", question.node, Constant(value)))


def is_counted(event: Event, given: Event | None = None) -> bool:
    """Whether its working is just favourable cases over all cases."""
    return probability(event.node, None if given is None else given.node).method == "counting"


def working_panel(lines: list[Text]) -> Drawn:
    return el("div.working.stack.tight", [el("p", line) for line in lines])


def _of_count(event: Node, given: Node | None) -> list[Text]:
    """Cases in order, as `sw.cases` counts them."""
    cases = count_cases(Event(event), given=None if given is None else Event(given))
    working, ways = probability(event, given), numeral(cases.favourable)
    if working.method == "counting" or given is not None:
        return [WORDS("count.only", event=node_name(event)), Equation(WORDS("count.favourable"), [ways])]
    share = times(numeral(working.value), numeral(cases.whole))
    lines = working.written("p", event)
    return [
        *lines,
        WORDS("count.share", whole=Count(cases.whole)),
        Equation(WORDS("count.favourable"), [share, ways]),
    ]


def _of_each_value(variable: Question, given: Event | None) -> list[Text]:
    node, condition = variable.node, None if given is None else given.node
    cases, law = (
        count_cases(variable, given=given),
        isinstance(node, Reading) and given is None and law_of([node]),
    )
    lines = [law.about] if law else []
    likeliest = sorted(cases.by_value, key=cases.by_value.__getitem__, reverse=True)[:MOST_TERMS]
    if len(cases.by_value) > MOST_TERMS:
        lines.append(WORDS("rule.likeliest", n=MOST_TERMS))
    for value in filter(likeliest.__contains__, cases.by_value):
        ending = results(Fraction(cases.by_value[value], cases.whole), as_decimal=in_decimals(node))
        lines.append(Equation(measure("p", event_of(variable, value).node, condition), ending))
    return lines
