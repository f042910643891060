"""A bid as a decision tree: roll, keep a die, roll, keep a die, roll. Its values are the cards won."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import product
from math import prod

from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.odds import odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, LAST_ROLL, loose_dice
from sheepwidgets.probability.stages import Branch, Law, Stage, mixed
from sheepwidgets.words import Catalogue, Joined, Text

WORDS = Catalogue("sheepwidgets.games.volle_wolle")
Roll = tuple[int, ...]
"""The face of each die that was rolled."""


@dataclass(frozen=True)
class Keep:
    """W9: a die to set aside, and what that leaves to do."""

    die: int
    face: int
    loose: Dice
    need: int

    def worth(self) -> tuple[Fraction, Fraction]:
        odds = odds_of_rolling(self.loose, self.need)
        return odds.cards, odds.success


@dataclass(frozen=True)
class Attempt:
    """The staged experiment behind a bid or a keep. `odds_of_rolling` solves it, and each of its branches."""

    move: str
    loose: Dice
    """The dice still to roll: three, two or one."""
    need: int
    """What their faces must add up to, once the bonus, the chips and the dice set aside are counted."""
    keeps: tuple[Keep, ...] = ()
    """For a keep, all those that the player is choosing from."""

    def first_stage(self) -> Stage:
        return _choice(self.keeps) if self.keeps else _roll(self.loose, self.need)

    def ending(self, outcome: int) -> Text:
        rolls = {cards: roll for roll, cards in CARDS_WON.items()}
        return WORDS("tree.made_on", n=rolls[outcome]) if outcome else WORDS("tree.never")

    def policy(self) -> Text:
        return WORDS("tree.policy", n=len(self.loose), need=self.need)


def cards_law(loose: Dice, need: int) -> Law:
    """The chance of each number of cards, with these dice still to roll."""
    odds = odds_of_rolling(loose, need)
    chances = {0: 1 - odds.success} | {CARDS_WON[roll]: p for roll, p in enumerate(odds.by_roll, 1)}
    return {cards: chances[cards] for cards in sorted(chances) if chances[cards]}


def _roll(loose: Dice, need: int) -> Stage:
    number, cases = LAST_ROLL + 1 - len(loose), prod(loose)
    misses = [faces for faces in product(*(range(1, die + 1) for die in loose)) if sum(faces) < need]
    branches = []
    if hits := cases - len(misses):
        branches.append(Branch(WORDS("tree.made", need=need), hits, cases, {CARDS_WON[number]: Fraction(1)}))
    if misses:
        later = {cards: p for cards, p in cards_law(loose, need).items() if cards != CARDS_WON[number]}
        law = {cards: p * cases / len(misses) for cards, p in later.items()}
        grow = partial(_misses_by_sum, loose, need, misses) if number < LAST_ROLL else None
        branches.append(Branch(WORDS("tree.missed"), len(misses), cases, law, grow))
    return Stage(WORDS("tree.roll", n=number), tuple(branches))


def _misses_by_sum(loose: Dice, need: int, misses: Sequence[Roll]) -> Stage:
    by_sum: defaultdict[int, list[Roll]] = defaultdict(list)
    for faces in misses:
        by_sum[sum(faces)].append(faces)
    branches = []
    for total, rolls in sorted(by_sum.items(), reverse=True):
        best = Counter(best_keep(loose, need, faces) for faces in rolls)
        law = mixed((ways, cards_law(keep.loose, keep.need)) for keep, ways in best.items())
        branches.append(Branch(total, len(rolls), len(misses), law, partial(_faces, loose, need, rolls)))
    return Stage(WORDS("tree.sum"), tuple(branches))


def _faces(loose: Dice, need: int, rolls: Sequence[Roll]) -> Stage:
    branches = []
    for faces in rolls:
        best, grow = best_keep(loose, need, faces), partial(_choice, _keeps(loose, need, faces))
        branches.append(Branch(Joined(faces, ", "), 1, len(rolls), cards_law(best.loose, best.need), grow))
    return Stage(", ".join(f"d{die}" for die in loose), tuple(branches))


def _keeps(loose: Dice, need: int, faces: Roll) -> list[Keep]:
    rolled = zip(loose, faces, strict=True)
    return [Keep(die, face, loose_dice(loose, (die,)), need - face) for die, face in rolled]


def best_keep(loose: Dice, need: int, faces: Roll) -> Keep:
    return max(_keeps(loose, need, faces), key=Keep.worth)


def _choice(keeps: Sequence[Keep]) -> Stage:
    most = max(keep.worth() for keep in keeps)
    branches = [
        Branch(
            f"d{keep.die} = {keep.face}",
            1,
            1,
            cards_law(keep.loose, keep.need),
            partial(_roll, keep.loose, keep.need),
            is_best=keep.worth() == most,
        )
        for keep in keeps
    ]
    return Stage(WORDS("tree.keep"), tuple(branches), is_choice=True)
