"""The way in to the strong player. It needs NumPy, which is loaded only once the strong player is asked."""

from collections.abc import Sequence

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.dogs_life.bots import Advice
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.words import Catalogue, Refusal

WORDS = Catalogue("sheepwidgets.games.dogs_life")


def advise(view: View, moves: Sequence[str]) -> Advice:
    try:
        from sheepwidgets.games.dogs_life.strong import best_advice
    except ModuleNotFoundError:
        raise Refusal(WORDS("strong.no_numpy")) from None
    return best_advice(view, moves)


def strong(view: View, moves: Sequence[str], luck: Luck) -> str:
    return advise(view, moves).move
