"""Counts, cases and the working, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.amounts import LONG, Count, equals
from sheepwidgets.charts.grid.cases import Axis, Case, Face, Listing
from sheepwidgets.charts.naming import (
    experiment_name,
    given_name,
    item_look,
    node_name,
    position_name,
    value_look,
    value_name,
)
from sheepwidgets.charts.working.terms import numeral
from sheepwidgets.probability.experiments import Roll
from sheepwidgets.probability.expression import Node
from sheepwidgets.probability.operations import UNDEFINED
from sheepwidgets.words import Catalogue, Joined, Probability, Text, Voice

WORDS = Catalogue("sheepwidgets.charts.grid")


@dataclass(frozen=True)
class Ratio:
    """275/960 = 55/192, or 275/960 ≈ 28.6%."""

    lit: int
    whole: int

    def say(self, voice: Voice) -> str:
        chance, is_long = Fraction(self.lit, self.whole), self.whole >= LONG
        notation = voice.notation
        if notation == "fraction" and chance.denominator >= LONG:
            notation = "decimal"
        said = Probability(chance, notation).say(voice)
        result = f"{said[0]} {said[1:]}" if said[0] in "<>" else f"{equals(chance, notation)} {said}"
        if is_long:
            return result.removeprefix("= ")
        ratio = f"{voice.say(Count(self.lit))}/{voice.say(Count(self.whole))}"
        return ratio if said == f"{self.lit}/{self.whole}" else f"{ratio} {result}"


@dataclass(frozen=True)
class Share:
    """A probability that is no count of cases: 0.0198, 1/6, or ≈0.07347."""

    value: Fraction
    as_decimal: bool

    def say(self, voice: Voice) -> str:
        if voice.notation != "fraction":
            return Probability(self.value).say(voice)
        written = numeral(self.value, as_decimal=self.as_decimal)
        return ("" if written.is_exact else "≈") + voice.say(written.text)


def working(event: Text, given: Text | None, lit: int, kept: int, whole: int) -> Text:
    counts: dict[str, Text] = {"lit": Count(lit), "kept": Count(kept), "whole": Count(whole)}
    if given is None:
        return WORDS("working.plain", event=event, n=whole, ratio=Ratio(lit, kept), **counts)
    return WORDS("working.given", event=event, given=given, ratio=Ratio(lit, kept), **counts)


def state_of(value: Any, kept: bool, lit: Any) -> str:
    return "out" if not kept else "lit" if value == lit else "plain"


def value_text(value: Any, node: Node | None = None) -> Text:
    """With its node, an item of a bag gets the name that its game gives it."""
    if value is UNDEFINED:
        return "?"
    return value_name(value) if node is None else value_look(node, value).name


def place_name(axis: Axis, axes: Sequence[Axis]) -> Text:
    name = position_name(axis.experiment, axis.index)
    others = [other for other in axes if other.experiment is not axis.experiment]
    if not others:
        return name
    if not isinstance(axis.experiment, Roll) or len(axis.experiment) > 1:
        name = Joined([name, " (", experiment_name(axis.experiment), ")"], "")
    order = list(dict.fromkeys(other.experiment for other in axes))
    return Joined(["ABC"[order.index(axis.experiment)], name], " · ")


def axis_name(axis: Axis, axes: Sequence[Axis]) -> Text:
    if axis.compared is None:
        return place_name(axis, axes)
    return given_name(axis.compared) or Joined([place_name(axis, axes), node_name(axis.compared)], " → ")


def face_name(axis: Axis, face: Face) -> Text:
    name = item_look(axis.experiment, face.item).name
    return Joined([name, "→", value_text(face.compared)]) if axis.compared else name


def explain(listing: Listing, numbers: Sequence[int], case: Case, lit: Any) -> Text:
    """(4, 6, 12) → total = 22: counts."""
    faces = [face_name(axis, axis.faces[n]) for axis, n in zip(listing.axes, numbers, strict=True)]
    said = faces[0] if len(faces) == 1 else Joined(["(", Joined(faces, ", "), ")"], "")
    if listing.behind:
        said = Joined([said, "→", node_name(listing.behind), "=", value_text(case.behind)])
    return WORDS(f"case.{state_of(case.value, case.kept, lit)}", case=said)
