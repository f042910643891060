"""The dice of lessons 2 and 3, the totals that those lessons speak of, and what their opening games share.

Volle Wolle tells its dice apart by size and takes bids from 14, so it cannot be played with ordinary dice.
Each of the two lessons opens on a small game of its own, which can.
"""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import prod
from random import Random
from typing import TypeVar

import sheepwidgets as sw
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import Game
from sheepwidgets.core.luck import Weights
from sheepwidgets.games.volle_wolle.table.pieces import die_figure
from sheepwidgets.present.presenter import Presenter, offer
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Art, Node, el
from sheepwidgets.words import Catalogue, Joined, Probability, Refusal, Text, Voice

WORDS = Catalogue("sheepwidgets.course.props.dice_games")
HOUSE_DICE = "d8 + d10 + d12"
FEWEST_SIDES, MOST_SIDES = 4, 12
MOST_LISTED = 16
"""The cases that a worksheet asks a pupil to list."""
Faces = tuple[int, ...]
State = TypeVar("State")


class Dice:
    """Two or three dice, fewest sides first."""

    def __init__(self, sides: Faces) -> None:
        self.sides = sides
        self.name = " + ".join(f"d{die}" for die in sides)
        self.cases = prod(sides)
        self.product = " × ".join(map(str, sides))
        self.lowest, self.highest = len(sides), sum(sides)
        self.totals = range(self.lowest, self.highest + 1)
        self.rolls = list(product(*(range(1, die + 1) for die in sides)))
        self.ways = Counter(map(sum, self.rolls))
        self.outcomes = Weights({f"roll {' '.join(map(str, faces))}": 1 for faces in self.rolls})

    def ways_from(self, total: int) -> int:
        return sum(self.ways[each] for each in range(total, self.highest + 1))

    def cases_of(self, totals: Container[int]) -> list[str]:
        """Each case that makes one of the totals, as in "1 + 4"."""
        cases = sorted((faces for faces in self.rolls if sum(faces) in totals), key=sum)
        return [" + ".join(map(str, faces)) for faces in cases]

    def by_first_die(self, total: int) -> str:
        """How many cases make the total with each face of the smallest die, as a sum."""
        firsts = Counter(faces[0] for faces in self.rolls if sum(faces) == total)
        return " + ".join(str(firsts[face]) for face in range(1, self.sides[0] + 1))

    def one_or_two_totals(self, luck: Random) -> Sequence[int]:
        """Each number of cases that can be listed by hand is as likely as any other."""
        by_ways: dict[int, list[Sequence[int]]] = {}
        for totals in [*combinations(self.totals, 1), *combinations(self.totals, 2)]:
            if 2 <= (ways := sum(self.ways[total] for total in totals)) <= min(MOST_LISTED, self.cases - 2):
                by_ways.setdefault(ways, []).append(totals)
        return luck.choice(by_ways[luck.choice(sorted(by_ways))])

    def three_totals(self, luck: Random) -> list[int]:
        """No two are as likely as each other, and each can be listed by hand."""
        listable = sorted({count for count in self.ways.values() if count <= MOST_LISTED})
        counts = luck.sample(listable, 3)
        return [luck.choice([t for t in self.totals if self.ways[t] == count]) for count in counts]

    @property
    def pair(self) -> "Dice":
        """The two largest dice, which make each layer of an outcome grid."""
        return dice_with(self.sides[-2:])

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
    try:
        sides = sorted(sw.dice(text).sides)
    except ValueError:
        sides = []
    if len(sides) not in (2, 3) or sides[0] < FEWEST_SIDES or sides[-1] > MOST_SIDES:
        raise Refusal(
            WORDS("refused", fewest=FEWEST_SIDES, most=MOST_SIDES, given=quoted(text), usual=HOUSE_DICE)
        )
    return dice_with(tuple(sides))


def percent(share: Fraction, lang: str = "en") -> str:
    return Voice(lang).say(Probability(share, "percent"))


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
        pieces = Art.read("sheepwidgets.games.volle_wolle.table", "art.svg", "style.css")
        return super().art() + pieces + Art.read(WORDS.package, "style.css")

    def thrown(self, sight: Sight[State], faces: Faces | None, number: int) -> Node:
        """The latest roll and its total. Each new `number` makes the dice tumble."""
        look = "rolled" if faces else "idle"
        figures = [
            die_figure(sides, faces[place] if faces else None, look, key=f"{number} {place}")
            for place, sides in enumerate(self.game.dice.sides)
        ]
        total = faces is not None and el("b.panel.big", Joined([added(faces), "=", sum(faces)]))
        return el("div.row", figures, total, offer(list(sight.outcomes)))
