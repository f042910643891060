"""The dice of lessons 2 and 3, the totals that those lessons speak of, and what their opening games share.

Volle Wolle tells its dice apart by size and takes bids from 14, so it cannot be played with ordinary dice.
Each of the two lessons opens on a small game of its own, which can.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product
from math import prod
from typing import TypeVar

import sheepwidgets as sw
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import Game
from sheepwidgets.core.luck import Weights
from sheepwidgets.course.contents import HOUSE_DICE
from sheepwidgets.games.volle_wolle.table.pieces import die_figure
from sheepwidgets.present.presenter import Presenter, offer
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Art, Node, el
from sheepwidgets.words import Joined, Text

FEWEST_SIDES, MOST_SIDES = 4, 12
Faces = tuple[int, ...]
State = TypeVar("State")


class Dice:
    """Two or three dice, fewest sides first."""

    def __init__(self, sides: Faces) -> None:
        self.sides = sides
        self.name = " + ".join(f"d{die}" for die in sides)
        self.cases = prod(sides)
        self.lowest, self.highest = len(sides), sum(sides)
        self.totals = range(self.lowest, self.highest + 1)
        self.rolls = list(product(*(range(1, die + 1) for die in sides)))
        self.ways = Counter(map(sum, self.rolls))
        self.outcomes = Weights({f"roll {' '.join(map(str, faces))}": 1 for faces in self.rolls})

    def ways_from(self, total: int) -> int:
        return sum(self.ways[each] for each in range(total, self.highest + 1))

    @property
    def high(self) -> int:
        """A high roll is in the upper half of the totals, which takes the middle one if there is one."""
        return (self.lowest + self.highest + 1) // 2

    @property
    def easy(self) -> int:
        """The middle total, or the lower of the two. No total has more cases."""
        return (self.lowest + self.highest) // 2

    @property
    def hard(self) -> int:
        """The first total above it that has at most a quarter as many cases."""
        return next(t for t in self.totals if t > self.easy and 4 * self.ways[t] <= self.ways[self.easy])

    @property
    def bid(self) -> int:
        """The lowest bid that one roll reaches less than a third of the time."""
        return next(t for t in self.totals if 3 * self.ways_from(t) < self.cases)


dice_with = cache(Dice)


def read_dice(text: str) -> Dice:
    problem = (
        f"This lesson takes two or three dice of {FEWEST_SIDES} to {MOST_SIDES} sides, not {quoted(text)}. "
        f'Write dice="3d6", dice="2d6" or dice="{HOUSE_DICE}", for example.'
    )
    try:
        sides = sorted(sw.dice(text).sides)
    except ValueError:
        raise ValueError(problem) from None
    if len(sides) not in (2, 3) or sides[0] < FEWEST_SIDES or sides[-1] > MOST_SIDES:
        raise ValueError(problem)
    return dice_with(tuple(sides))


def faces_of(outcome: str) -> Faces:
    return tuple(map(int, outcome.split()[1:]))


def added(numbers: Faces) -> Text:
    return Joined(numbers, " + ")


class DiceGame(Game[State, State]):
    """A game in which chance only ever rolls all the dice."""

    def __init__(self, players: int, *, dice: str = HOUSE_DICE) -> None:
        super().__init__(players)
        self.dice = read_dice(dice)

    def outcomes(self, state: State) -> Mapping[str, int]:
        return self.dice.outcomes


class DicePresenter(Presenter[State]):
    """Draws with Volle Wolle's dice and sheep."""

    game: DiceGame[State]

    def art(self) -> Art:
        return super().art() + Art.read("sheepwidgets.games.volle_wolle.table", "art.svg", "style.css")

    def thrown(self, sight: Sight[State], faces: Faces | None, number: int) -> Node:
        """The latest roll and its total. Each new `number` makes the dice tumble."""
        look = "rolled" if faces else "idle"
        figures = [
            die_figure(sides, faces[place] if faces else None, look, key=f"{number} {place}")
            for place, sides in enumerate(self.game.dice.sides)
        ]
        total = faces is not None and el("b.panel.big", Joined([added(faces), "=", sum(faces)]))
        return el("div.row", figures, total, offer(list(sight.outcomes)))
