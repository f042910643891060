"""For lessons 1 and 9: turns of Volle Wolle in which a die must be kept, and such turns for worksheets."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from sheepwidgets.course.wool_positions import DICE, after_bid, rolled
from sheepwidgets.games.volle_wolle.odds import odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import loose_dice
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, dice

Faces = Mapping[int, int]
"""The face that each die shows, by its number of sides."""


def opening(bid: int, faces: Faces) -> Match:
    """The pupil's first roll has just missed."""
    return after_bid(bid, [rolled(faces)])


@dataclass(frozen=True)
class SecondMiss:
    """`die` is set aside on `face`, and the other two dice have just missed, with `faces`."""

    bid: int
    die: int
    face: int
    faces: Faces

    def last_roll(self, keep: int) -> tuple[int, int]:
        """The die that is left to roll, and the least that it must show."""
        (die,) = self.faces.keys() - {keep}
        return die, self.bid - self.face - self.faces[keep]

    def chance(self, keep: int) -> Fraction:
        die, need = self.last_roll(keep)
        return odds_of_rolling((die,), need).success

    def success(self, keep: int) -> Event:
        die, need = self.last_roll(keep)
        return dice([die])[0] >= need

    def best(self) -> int:
        return max(self.faces, key=self.chance)

    def match(self, first_roll: tuple[int, int] = (1, 1)) -> Match:
        """`first_roll` is what the two loose dice showed before."""
        first = dict(zip(self.faces, first_roll, strict=True)) | {self.die: self.face}
        return after_bid(self.bid, [rolled(first), f"0: keep d{self.die}", rolled(self.faces)])


def chances_after(bid: int, die: int, face: int) -> tuple[float, float]:
    """With one die kept, the chance of the second roll, and of the third after a miss, in hundredths."""
    _, second, third = odds_of_rolling(loose_dice(DICE, (die,)), bid - face).by_roll
    now, later = (int(100 * p + Fraction(1, 2)) / 100 for p in (second, third / (1 - second)))
    return now, later


def first_keep(luck: Random) -> tuple[int, int, int]:
    """A bid, a die and its face."""
    return luck.randint(18, 21), luck.choice(DICE), luck.randint(6, 8)


def first_miss(luck: Random) -> tuple[int, dict[int, int]]:
    """A bid, and three faces that miss it, whose best keep stands clear of the rounding."""
    while True:
        bid = luck.randint(19, 21)
        faces = dict(zip(DICE, luck.sample(range(4, 9), len(DICE)), strict=True))
        chances = (chances_after(bid, die, face) for die, face in faces.items())
        *_, second, best = sorted(now + (1 - now) * later for now, later in chances)
        if sum(faces.values()) < bid and best - second >= 0.02:
            return bid, faces


def second_miss(luck: Random) -> SecondMiss:
    """The higher face is the one to keep about half of the time, so that no rule of thumb will do."""
    bid, die, face = first_keep(luck)
    rolls = _rolls(die, bid - face, luck.choice([True, False]))
    return SecondMiss(bid, die, face, luck.choice(rolls)) if rolls else second_miss(luck)


def close_call(luck: Random) -> SecondMiss:
    """The d8 is set aside, and the d10 is the one to keep as often as the d12."""
    return luck.choice(_close_calls(keep=luck.choice((10, 12))))


@cache
def _rolls(die: int, need: int, wants_higher: bool) -> list[dict[int, int]]:
    """The misses after which either keep can succeed, and one is better."""
    loose, found = loose_dice(DICE, (die,)), []
    for roll in product(*(range(1, sides + 1) for sides in loose)):
        faces = dict(zip(loose, roll, strict=True))
        miss = SecondMiss(need, die, 0, faces)
        chances = {miss.chance(keep) for keep in loose}
        is_a_choice = sum(roll) < need and len(chances) == len(set(roll)) == 2 and all(chances)
        if is_a_choice and (faces[miss.best()] == max(roll)) == wants_higher:
            found.append(faces)
    return found


@cache
def _close_calls(keep: int) -> list[SecondMiss]:
    """Either die could make the bid without its top face, and this one is the better to keep."""
    turns = product(range(17, 22), range(5, 9), range(3, 8), range(3, 8))
    misses = (SecondMiss(bid, 8, d8, {10: d10, 12: d12}) for bid, d8, d10, d12 in turns)
    close = [m for m in misses if m.faces[10] < m.last_roll(12)[1] < 10 and m.last_roll(10)[1] < 12]
    return [miss for miss in close if miss.best() == keep and miss.chance(10) != miss.chance(12)]
