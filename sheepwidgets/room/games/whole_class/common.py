"""What both ways of playing use: their words, their styles and their tables."""

from dataclasses import replace
from functools import cache, partial

from sheepwidgets.core.luck import fresh_seed, number_below
from sheepwidgets.core.seats import Seat
from sheepwidgets.present.match import Match
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.table import RoomTable
from sheepwidgets.room.games.wanted import GameWanted
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.art import Art, icons
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.room.games.whole_class")


def styles() -> Art:
    return Art.read(WORDS.package, "style.css")


@cache
def _art() -> Art:
    return icons() + styles()


def meter(part: int, whole: int) -> Node:
    return el("span.meter", el("span", style=f"width:{100 * part // max(whole, 1)}%"))


class ClassScreen(Screen):
    def own_art(self) -> Art:
        return _art()


def class_table(classroom: Classroom, wanted: GameWanted, name: str, seats: int) -> RoomTable:
    """With the teacher's options and first bot. Its luck is its own, or a neighbour's hand would tell."""
    asked = wanted.new_match().setup
    seat = Seat(bot=next((each.bot for each in asked.seats if each.bot), None))
    seed = number_below(2**64, f"{asked.seed}|{name}") if asked.is_seed_given else fresh_seed()
    setup = replace(asked, seats=(seat,) * seats, seed=seed, manual=False)
    return RoomTable(classroom, GameWanted(partial(Match.at, setup), wanted.allowed), name)
