"""A move that is not yet played: its name and its exact odds."""

from fractions import Fraction
from math import comb

from sheepwidgets.games.wooly_bully.board import tiles_beside
from sheepwidgets.games.wooly_bully.prospects import Prospects
from sheepwidgets.games.wooly_bully.table.faces import WORDS
from sheepwidgets.games.wooly_bully.table.reasons import changed_field, laying_of
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.presenter import Choice
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Probability, Text


def choice(step: SeenEvent[View]) -> Choice:
    view, laying = step.before, laying_of(step)
    now = Prospects(view)
    if step.event.what == "stop":
        banked = WORDS("does.stop" if now.banked else "does.stop_empty", n=now.banked)
        return Choice(WORDS("choice.stop", n=view.next_bonus), [banked])
    if laying is None:
        return Choice(WORDS("choice.pass"))
    flock = WORDS(f"flock.{now.letter}")
    field = changed_field(now, Prospects(step.after), now, now.letter)
    facts: list[Text] = [field or WORDS("does.nothing", sheep=flock)]
    if draws := min(tiles_beside(view.board, laying.cell), view.bag):
        others = sum(now.letter not in (*tile.a, *tile.b) for tile in view.unseen)
        chance = 1 - Fraction(comb(others, draws), comb(len(view.unseen), draws))
        facts.append(WORDS("choice.draws", n=draws, sheep=flock, chance=Probability(chance)))
    return Choice(WORDS(f"choice.{laying.use}"), facts)
