"""The kinds of question that the lesson and its worksheets share, each with the figures of its working."""

from collections.abc import Sequence
from typing import NamedTuple

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.dice import dice_with
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.probability import Event
from sheepwidgets.words import Text


class Counts(NamedTuple):
    """The equally likely cases of two events, A and B: all that a two-way table needs."""

    whole: int
    a: int
    b: int
    both: int

    @property
    def cells(self) -> dict[str, int]:
        only_a, only_b = self.a - self.both, self.b - self.both
        return {
            "both": self.both,
            "only_a": only_a,
            "only_b": only_b,
            "neither": self.whole - self.a - only_b,
        }

    def figures(self) -> dict[str, Text]:
        return {
            **self._asdict(),
            **self.cells,
            "not_a": self.whole - self.a,
            "not_b": self.whole - self.b,
            "a_given_b": worked(self.both, self.b),
            "b_given_a": worked(self.both, self.a),
        }


def count_rolls(dice: Sequence[int], goal: int, die: int, face: int) -> Counts:
    """A is a total of `goal` or more, and B is that face on that die."""
    rolls = dice_with(tuple(dice)).rolls
    high = [faces for faces in rolls if sum(faces) >= goal]
    return Counts(len(rolls), len(high), len(rolls) // dice[die], sum(faces[die] == face for faces in high))


def one_of(plan: Plan, group: str, counts: Counts) -> tuple[Event, Event]:
    """A and B for one member of a group, picked at random. `<group>.<cell>` names each kind of member."""
    names = {cell: plan.text(f"{group}.{cell}") for cell in counts.cells}
    picked = sw.draw({names[cell]: size for cell, size in counts.cells.items()}, 1)[0]
    a = picked.is_in([names["both"], names["only_a"]]).named(plan.text(f"{group}.a"))
    b = picked.is_in([names["both"], names["only_b"]]).named(plan.text(f"{group}.b"))
    return a, b


def vet_test(plan: Plan, key: str, counts: Counts) -> Ask:
    ill, positive = one_of(plan, "tested", counts)
    return Ask(key, ill, given=positive, figures=counts.figures())


def two_dice(plan: Plan, key: str, dice: tuple[int, int], goal: int, face: int, *, knows_total: bool) -> Ask:
    """The chance of the first die's face once the total is known, or the other way round."""
    roll = sw.dice(dice)
    high = (roll.total >= goal).named(plan.text("names.total", goal=goal))
    shown = (roll[0] == face).named(plan.text("names.first", face=face))
    asked, given = (shown, high) if knows_total else (high, shown)
    figures = {"first": dice[0], "second": dice[1], "goal": goal, "face": face, "lack": goal - face}
    return Ask(key, asked, given=given, figures={**figures, **count_rolls(dice, goal, 0, face).figures()})
