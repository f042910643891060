"""A move that is not yet played: its name and its exact odds."""

from sheepwidgets.games.volle_wolle.odds import choice_odds
from sheepwidgets.games.volle_wolle.table.pieces import WORDS, card_name
from sheepwidgets.games.volle_wolle.table.reasons import does, on_offer
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.presenter import Choice
from sheepwidgets.words import Capital, Probability


def choice(view: View, move: str) -> Choice:
    verb, _, what = move.partition(" ")
    facts = [does(view, move)]
    if verb == "take":
        return Choice(Capital(card_name(on_offer(view, what))), facts)
    if verb == "bid":
        return Choice(WORDS("choice.bid", bid=what), facts)
    if verb == "keep":
        facts.insert(0, WORDS("choice.success", chance=Probability(choice_odds(view)[move].success)))
    faces = {f"d{sides}": face or 0 for sides, face in zip(view.dice, view.faces, strict=True)}
    return Choice(WORDS(f"odds.{verb}", what=what, face=faces.get(what, 0)), facts)
