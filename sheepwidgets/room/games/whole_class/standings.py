"""Who sits with whom, and who is ahead."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sheepwidgets.core.luck import Luck


def dealt(pupils: Sequence[str], seats: int, luck: Luck) -> list[list[str | None]]:
    """As few tables as will do, with as many pupils at each, give or take one. None is a bot."""
    order, tables = luck.shuffled(pupils), ceil(len(pupils) / seats)
    return [luck.shuffled([*order[first::tables], *[None] * seats][:seats]) for first in range(tables)]


class Result(NamedTuple):
    """How one seat ended one game."""

    rivals: int
    beaten: int
    level: int
    has_won: bool

    @property
    def share(self) -> Fraction:
        """Of the rivals beaten, a draw counting half. Its mean over a table is 1/2, whatever the size."""
        if not self.rivals:
            return Fraction(self.has_won)
        return Fraction(2 * self.beaten + self.level, 2 * self.rivals)


def results(scores: Sequence[int], winners: Collection[int]) -> list[Result]:
    """The winners come first, as a game may break ties or be won on the lowest score."""
    others = [score for seat, score in enumerate(scores) if seat not in winners]
    lowest_wins = bool(winners and others) and all(scores[seat] < min(others) for seat in winners)
    marks = [
        (True, 0) if seat in winners else (False, -score if lowest_wins else score)
        for seat, score in enumerate(scores)
    ]
    return [
        Result(len(marks) - 1, sum(other < mark for other in marks), marks.count(mark) - 1, mark[0])
        for mark in marks
    ]


class Standing(NamedTuple):
    place: int
    pupil: str
    share: Fraction
    wins: int
    games: int


def standings(games: Iterable[Mapping[str, Result]], pupils: Iterable[str]) -> list[Standing]:
    """By the mean share of rivals beaten. Equal pupils share a place; one with no game has none."""
    played: dict[str, list[Result]] = {pupil: [] for pupil in pupils}
    for game in games:
        for pupil in game.keys() & played.keys():
            played[pupil].append(game[pupil])
    shares = {pupil: sum(r.share for r in own) / Fraction(len(own)) for pupil, own in played.items() if own}
    ranked: list[Standing] = []
    for number, pupil in enumerate(sorted(shares, key=lambda pupil: -shares[pupil]), 1):
        place = ranked[-1].place if ranked and ranked[-1].share == shares[pupil] else number
        wins = sum(result.has_won for result in played[pupil])
        ranked.append(Standing(place, pupil, shares[pupil], wins, len(played[pupil])))
    return ranked
