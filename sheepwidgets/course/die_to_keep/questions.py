"""The questions that the lesson and its worksheets share.

Where one prints rounded figures, it is marked against those, so that right working gets the key's answer.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.wool_positions import DICE, after_bid, rolled
from sheepwidgets.games.volle_wolle.odds import odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, loose_dice
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, dice, weighted
from sheepwidgets.words import Joined, Text

Faces = Mapping[int, int]
"""The face that each die shows, by its number of sides."""


@dataclass(frozen=True)
class SecondMiss:
    """One die is set aside, and the other two have just missed."""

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

    def match(self, others: tuple[int, int] = (1, 1)) -> Match:
        """`others` is what the two loose dice showed on the first roll."""
        first = dict(zip(self.faces, others, strict=True)) | {self.die: self.face}
        return after_bid(self.bid, [rolled(first), f"0: keep d{self.die}", rolled(self.faces)])

    def figures(self, plan: Plan) -> dict[str, Text]:
        (a, x), (b, y) = sorted(self.faces.items())
        told = plan.text("miss.told", bid=self.bid, die=self.die, face=self.face, a=a, x=x, b=b, y=y)
        both = Joined([self.working(plan, keep) for keep in sorted(self.faces)])
        return {"told": told, "both": both, "best": self.faces[self.best()], "best_die": self.best()}

    def working(self, plan: Plan, keep: int) -> str:
        die, need = self.last_roll(keep)
        chance = percent(self.chance(keep))
        counted: dict[str, Text] = {"die": die, "need": need, "ways": die - need + 1, "chance": chance}
        return plan.text("miss.working", face=self.faces[keep], keep=keep, **counted)


def last_roll(plan: Plan, key: str, miss: SecondMiss, keep: int) -> Ask:
    figures: dict[str, Text] = {"face": miss.faces[keep], "keep": keep, "working": miss.working(plan, keep)}
    return Ask(key, miss.success(keep), figures={**miss.figures(plan), **figures})


def last_choice(plan: Plan, key: str, miss: SecondMiss) -> Ask:
    return Ask(key, miss.match(), best=f"keep d{miss.best()}", figures=miss.figures(plan))


def best_chance(plan: Plan, key: str, miss: SecondMiss) -> Ask:
    return Ask(key, miss.success(miss.best()), figures=miss.figures(plan))


@dataclass(frozen=True)
class FirstKeep:
    """A die set aside after the first roll."""

    bid: int
    die: int
    face: int

    def chances(self) -> tuple[Fraction, Fraction]:
        """Of making the second roll, and of making the third after a miss, both to the nearest hundredth."""
        _, second, third = odds_of_rolling(loose_dice(DICE, (self.die,)), self.bid - self.face).by_roll
        now, later = (Fraction(int(100 * p + Fraction(1, 2)), 100) for p in (second, third / (1 - second)))
        return now, later

    def chance(self) -> Fraction:
        now, later = self.chances()
        return now + (1 - now) * later

    def success(self, plan: Plan) -> Event:
        made, missed = plan.text("name.made"), plan.text("name.missed")
        second, third = (
            weighted({made: int(100 * p), missed: int(100 * (1 - p))}, name=plan.text(f"name.{roll}"))
            for roll, p in zip(("second", "third"), self.chances(), strict=True)
        )
        return ((second == made) | (third == made)).named(plan.text("name.success"))

    def figures(self) -> dict[str, Text]:
        now, later = self.chances()
        return {
            "bid": self.bid,
            "die": self.die,
            "face": self.face,
            "now": figure(now),
            "miss": figure(1 - now),
            "later": figure(later),
            "late": figure((1 - now) * later, 4),
            "never": figure((1 - now) * (1 - later), 4),
            "success": figure(self.chance(), 4),
            "mean": figure(CARDS_WON[2] * now + CARDS_WON[3] * (1 - now) * later, 4),
        }


def two_rolls(plan: Plan, key: str, keep: FirstKeep) -> Ask:
    return Ask(key, keep.success(plan), ask="tree", figures=keep.figures())


def mean_cards(plan: Plan, key: str, keep: FirstKeep) -> Ask:
    now, later = keep.chances()
    law = {0: (1 - now) * (1 - later), CARDS_WON[3]: (1 - now) * later, CARDS_WON[2]: now}
    cards = weighted({won: int(100**2 * p) for won, p in law.items()}, name=plan.text("name.cards"))
    return Ask(key, cards, figures=keep.figures())


def first_choice(plan: Plan, key: str, bid: int, faces: Faces) -> Ask:
    keeps = [FirstKeep(bid, die, face) for die, face in faces.items()]
    best = max(keeps, key=FirstKeep.chance)
    figures: dict[str, Text] = {f"d{die}": face for die, face in faces.items()}
    for part in ("given", "working"):
        figures[part] = Joined([plan.text(f"keep.{part}", **keep.figures()) for keep in keeps])
    return Ask(key, best.success(plan), figures={"bid": bid, "best": best.face, **figures})
