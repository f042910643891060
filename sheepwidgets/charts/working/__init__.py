"""The working that a teacher would write. Each method gets its result from the terms that it shows."""

from fractions import Fraction

from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.chances import probability
from sheepwidgets.charts.working.laws import law_of
from sheepwidgets.charts.working.lines import Equation, measure
from sheepwidgets.charts.working.moments import moment
from sheepwidgets.charts.working.shapes import being
from sheepwidgets.charts.working.terms import MOST_TERMS, WORDS, numeral, results
from sheepwidgets.probability import Event, Question, count_cases
from sheepwidgets.probability.expression import Node, Reading, has_equal_cases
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
        return moment(ask, node, condition).written(measure(ask, node, condition), *nodes)
    if not isinstance(question, Event):
        return _of_each_value(question, given)
    if ask == "count" and has_equal_cases(*nodes):
        return _of_count(node, condition)
    return probability(node, condition).written(measure("p", node, condition), *nodes)


def working_panel(lines: list[Text]) -> Drawn:
    return el("div.working.stack.tight", [el("p", line) for line in lines])


def _of_count(event: Node, given: Node | None) -> list[Text]:
    ways = numeral(count_cases(Event(event), given=None if given is None else Event(given)).favourable)
    return [WORDS("count.only", event=node_name(event)), Equation(WORDS("count.favourable"), [ways])]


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
        ending = results(Fraction(cases.by_value[value], cases.whole), as_decimal=not has_equal_cases(node))
        lines.append(Equation(measure("p", being(node, value), condition), ending))
    return lines
