"""What a stage is called, and what a branch is called that several items share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.naming import (
    experiment_name,
    given_name,
    item_look,
    position_name,
    value_look,
    value_name,
)
from sheepwidgets.charts.tree.remainder import WHOLE, Place
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import SUITS, Cards, Coins
from sheepwidgets.probability.experiments import Hand, Series
from sheepwidgets.probability.expression import Node, in_order, value_of
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.walks import Walk
from sheepwidgets.words import Catalogue, Joined, Text, Voice

WORDS = Catalogue("sheepwidgets.charts.tree")
_MOST_LISTED, _LONGEST_NOUN = 3, 20


@dataclass(frozen=True)
class Opposite:
    """A long name is likely to be a sentence, which "not" cannot go before."""

    name: Text

    def say(self, voice: Voice) -> str:
        is_short = len(voice.say(self.name)) <= _LONGEST_NOUN
        return voice.say(WORDS("branch.not", name=self.name) if is_short else WORDS("branch.otherwise"))


def place_name(place: Place, experiments: Sequence[Experiment]) -> Text:
    experiment, index = place
    if isinstance(experiment, Walk):
        return WORDS("stage.step", n=index) if index else WORDS("stage.start")
    if isinstance(experiment, Wait) and index != WHOLE:
        waits = [other for other in experiments if isinstance(other, Wait)]
        return WORDS(
            "stage.trial" if len(waits) == 1 else "stage.wait", n=index + 1, wait=waits.index(experiment) + 1
        )
    if isinstance(experiment.source, Node) and len(experiments) == 1 and isinstance(experiment, Hand):
        return WORDS("stage.trial", n=index + 1)
    if not isinstance(experiment, Series):
        return experiment_name(experiment)
    if len(experiments) == 1:
        return position_name(experiment, index)
    before = experiments[: experiments.index(experiment)]
    number = index + 1 + sum(other.length for other in before if type(other) is type(experiment))
    kinds: dict[type, str] = {Coins: "toss", Cards: "card"}
    kind = kinds.get(type(experiment), "draw" if isinstance(experiment, Hand) else "die")
    return WORDS(f"stage.{kind}", n=number)


def outcome_name(node: Node, value: Any) -> Text:
    """A named event's branches are "ill" and "not ill"."""
    if isinstance(value, bool) and (name := given_name(node)) is not None:
        return name if value else Opposite(name)
    return value_look(node, value).name


def item_name(experiment: Experiment, item: Any) -> Text:
    """The items of repeated trials are the outcomes of what is repeated."""
    is_length = isinstance(experiment, Wait) and not isinstance(item, bool)
    if is_length or not isinstance(repeated := experiment.source, Node):
        return item_look(experiment, item).name
    if isinstance(item, bool) and given_name(repeated) is None:
        return WORDS("branch.success" if item else "branch.failure")
    # Not a bare `Opposite`, which a tree to fill in puts last: kept work names its boxes in the bag's order.
    return Joined([outcome_name(repeated, item)])


def field_name(value: Any) -> Text:
    """A card's rank or suit."""
    return CHARTS(f"card.{value}", n=1) if value in (*SUITS, *range(11, 15)) else value_name(value)


def _cards_name(group: Collection[Any], others: Collection[Any]) -> Text | None:
    """Such as "ace" or "not heart", where one field tells these cards from the others."""
    for field in (1, 0):
        mine, theirs = (in_order({card[field] for card in cards}) for cards in (group, others))
        if set(mine).isdisjoint(theirs) and len(group) > 1:
            if len(theirs) == 1 < len(mine):
                return Opposite(field_name(theirs[0]))
            if len(mine) <= _MOST_LISTED:
                return Joined([field_name(value) for value in mine], ", ")
    return None


def answer(probe: Node, item: Any) -> Any:
    """The value of a node that reads one die or draw, when this item comes there."""
    return value_of(probe, {probe.experiments[0]: {probe.position: item}})


def group_name(
    experiment: Experiment, items: Sequence[Any], among: Collection[Any], probes: Sequence[Node]
) -> Text:
    """By the question's own words where a probe picks out just these items, and otherwise by a list."""
    group = set(items)
    others = [item for item in among if item not in group]
    values = {probe: answer(probe, items[0]) for probe in probes}

    def picks_out(probe: Node) -> bool:
        return all((answer(probe, item) == values[probe]) == (item in group) for item in among)

    for probe, value in values.items():
        if isinstance(value, bool) and (name := given_name(probe)) is not None and picks_out(probe):
            return name if value else Opposite(name)
    if isinstance(experiment, Cards) and others and (name := _cards_name(group, others)) is not None:
        return name
    if len(items) > 1:
        for probe, value in values.items():
            if not isinstance(value, bool) and picks_out(probe):
                return value_name(value)
        if not others:
            return WORDS("branch.any")
        if len(others) == 1 and len(items) > _MOST_LISTED:
            return Opposite(item_name(experiment, others[0]))
    listed = _listed(experiment, items)
    if len(listed) <= _MOST_LISTED:
        return Joined(listed, ", ")
    if len(items) > len(others):
        return WORDS("branch.other")
    return Joined([*listed[:2], f"… ({len(items)})"], ", ")


def _listed(experiment: Experiment, items: Sequence[Any]) -> list[Text]:
    ordered = in_order(items)
    if len(items) > 2 and all(type(item) is int for item in items) and ordered[-1] - ordered[0] < len(items):
        return [WORDS("branch.run", low=ordered[0], high=ordered[-1])]
    return [item_name(experiment, item) for item in ordered]
