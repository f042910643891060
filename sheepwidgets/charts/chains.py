"""`sw.chain`: a chain that also shows its diagram in a notebook."""

from collections.abc import Callable
from typing import Any

from sheepwidgets.charts.chain_diagram import WORDS, diagram_of
from sheepwidgets.probability import chains
from sheepwidgets.scene import Art, as_output, to_data, to_svg
from sheepwidgets.words import Voice, language


class Chain(chains.Chain):
    """An experiment that goes from state to state.

    Examples:
        >>> six = sw.chain(0, lambda face: None if face == 6 else sw.dice("d6").total)
        >>> sw.E(six.steps), sw.P(six.end == 6), sw.P(six.after(2) == 6)
        (Fraction(6, 1), Fraction(1, 1), Fraction(11, 36))
        >>> picture = six.svg()
    """

    def svg(self, *, lang: str = "en") -> str:
        """Its states and arrows as an SVG picture, with words in `lang`."""
        voice, diagram = Voice(language(lang)), diagram_of(self)
        assert diagram is not None
        return to_svg([(to_data(diagram, voice), 900)], Art(), voice.say(WORDS("title")))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return as_output(self.svg())


def chain(start: Any, step: Callable[[Any], Any]) -> Chain:
    """A new experiment that repeats a step until it stops.

    Args:
        start: The first state: a number, a text or a tuple. It can also be a variable.
        step: Gives the state that follows the one it is given, as a variable or a plain value, or None where
            the chain stops. Each step is a new trial, independent of those before.

    Examples:
        >>> def bet(coins):
        ...     return None if coins in (0, 4) else sw.spinner({coins + 1: 2, coins - 1: 3})
        >>> sw.P(sw.chain(2, bet).end == 4)
        Fraction(4, 13)
    """
    return Chain(start, step)
