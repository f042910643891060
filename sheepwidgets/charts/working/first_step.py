"""A chain by its first step: one equation for each state, and their solution."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.naming import node_name, value_name
from sheepwidgets.charts.working.lines import Equation, Working
from sheepwidgets.charts.working.shapes import key_of, subjects, value_at
from sheepwidgets.charts.working.terms import WORDS, Term, numeral, plus, times
from sheepwidgets.probability.equations import CONSTANT, solve
from sheepwidgets.probability.expression import Node, Reading, in_order
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.operations import number
from sheepwidgets.probability.walks import Moves, Walk
from sheepwidgets.words import Joined, Text

_MOST_EQUATIONS = 8
_MOST_ARROWS = 12


def by_first_step(question: Node, letter: str = "p") -> Working | None:
    """The chance (p) or the mean (m) of what a chain ends on, or the mean of its steps."""
    reading, *others = subjects(question)
    walk, kind = reading.experiment, reading.summary.kind
    if others or not isinstance(walk, Walk) or walk.play is not None:  # A game's states have no names.
        return None
    if kind == "steps" and isinstance(question, Reading):
        return _solved(walk, letter, WORDS("chain.steps"), 1, lambda _: Fraction(0))
    if kind != "end":
        return None
    about = WORDS("chain.chance" if letter == "p" else "chain.mean", of=node_name(question))
    return _solved(
        walk, letter, about, 0, lambda end: Fraction(number(value_at(question, {key_of(reading): end})))
    )


def _solved(
    walk: Walk, letter: str, about: Text, cost: int, worth: Callable[[Any], Fraction]
) -> Working | None:
    """Each step has a `cost`, and each last state a `worth`."""
    states = list(walk.states())
    values = {state: worth(state) for state in states if not walk.moves(state)}
    ends = in_order(values)
    places = {state: place for place, state in enumerate(states) if walk.moves(state)}
    if not places or any(len(moves) > _MOST_ARROWS for moves in [walk.starts, *map(walk.moves, places)]):
        return None
    equations = {}
    for state, place in places.items():
        moves = walk.moves(state)
        whole = sum(moves.values())
        known = Fraction(cost * whole + sum(n * values[to] for to, n in moves.items() if to in values))
        equation = {places[to]: n * known.denominator for to, n in moves.items() if to in places}
        equation[place] = equation.get(place, 0) - whole * known.denominator
        equations[place] = equation | {CONSTANT: known.numerator}
    solution = solve(equations, Budget())
    values |= {state: solution[place] for state, place in places.items()}

    def unknown(state: Any) -> Term:
        name = value_name(state)
        return Term(
            Joined([letter, name] if isinstance(state, tuple) else [letter, "(", name, ")"], ""),
            values[state],
        )

    def mixed(moves: Moves) -> list[Term]:
        shares = {to: numeral(Fraction(moves[to], sum(moves.values()))) for to in in_order(moves)}
        return [times(share, unknown(to)) if len(moves) > 1 else unknown(to) for to, share in shares.items()]

    def listed(key: str, shown: list[Any]) -> Text:
        said: list[Text] = [Equation(unknown(s).text, [numeral(values[s])]) for s in shown[:_MOST_ARROWS]]
        return WORDS(
            key, values=Joined([*said, *["…"] * (len(shown) > _MOST_ARROWS)], "\N{NO-BREAK SPACE}; ")
        )

    shown = in_order(places) if len(places) <= _MOST_EQUATIONS else list(places)[:2]
    lines = [about, listed("chain.ends", ends)]
    lines += [
        Equation(unknown(s).text, [plus(*[numeral(cost)] * cost, *mixed(walk.moves(s)))]) for s in shown
    ]
    if len(shown) < len(places):
        lines.append(WORDS("chain.more", n=len(places) - len(shown)))
    lines.append(
        listed("chain.solved", list(dict.fromkeys([*shown, *(s for s in walk.starts if s in places)])))
    )
    return Working("first step", lines, [plus(*mixed(walk.starts))])
