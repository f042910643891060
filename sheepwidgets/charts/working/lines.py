"""A piece of working, and how its equations are written."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from sheepwidgets.charts.amounts import equals, rounded
from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.shapes import in_decimals
from sheepwidgets.charts.working.terms import WORDS, Term, results
from sheepwidgets.probability.expression import Node
from sheepwidgets.words import Text, Voice

_TINY = Fraction(1, 2000)


@dataclass(frozen=True)
class Working:
    """The lines that lead to an equation, and its sides, each of which has the same value."""

    method: str
    lines: Sequence[Text]
    sides: Sequence[Term]

    @property
    def value(self) -> Fraction:
        return self.sides[0].value

    def written(self, ask: str, node: Node, given: Node | None = None) -> list[Text]:
        """With its equation, which ends on a fraction and a decimal, or just the decimal if it was set so."""
        ending = results(self.value, as_decimal=in_decimals(node, given or node))
        return [
            *self.lines,
            Equation(measure(ask, node, given), [*self.sides, *ending], is_chance=ask == "p"),
        ]


def stated(method: str, value: Fraction, *lines: Text, as_decimal: bool) -> Working:
    """A value that needs no formula, or has no short one."""
    return Working(method, lines, results(value, as_decimal=as_decimal)[:1])


@dataclass(frozen=True)
class Equation:
    """No side is said twice, and a rounded one is never said to be equal."""

    left: Text
    sides: Sequence[Term]
    is_chance: bool = False
    """If so, it ends on a percentage for a reader who asks for those."""

    def say(self, voice: Voice) -> str:
        said, seen, was_exact = voice.say(self.left), set(), True
        for side in self.sides:
            if (text := voice.say(side.text)) not in seen:
                said += f" {'=' if side.is_exact and was_exact else '≈'} {text}"
                was_exact = side.is_exact
                seen.add(text)
        value = self.sides[-1].value
        if self.is_chance and voice.notation == "percent" and _TINY < value < 1 - _TINY:
            return f"{said} {equals(value, 'percent') if was_exact else '≈'} {voice.say(rounded(value))}"
        return said


def measure(sign: str, node: Node, given: Node | None = None) -> Text:
    """P(A), P(A | B), E(X) or Var(X)."""
    name = node_name(node)
    return WORDS(
        f"sign.{sign}", of=name if given is None else WORDS("sign.given", of=name, given=node_name(given))
    )
