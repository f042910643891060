"""What a stage is called, and what a branch is called that several items share."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from sheepwidgets.charts.naming import experiment_name, given_name, item_look, position_name, value_name
from sheepwidgets.charts.tree.remainder import Place
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.experiments import Hand, Series
from sheepwidgets.probability.expression import Node, in_order, value_of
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
    if not isinstance(experiment, Series):
        return experiment_name(experiment)
    if len(experiments) == 1:
        return position_name(experiment, index)
    before = experiments[: experiments.index(experiment)]
    number = index + 1 + sum(other.length for other in before if type(other) is type(experiment))
    return WORDS("stage.draw" if isinstance(experiment, Hand) else "stage.die", n=number)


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
    if len(items) > 1:
        for probe, value in values.items():
            if not isinstance(value, bool) and picks_out(probe):
                return value_name(value)
        if not others:
            return WORDS("branch.any")
        if len(others) == 1 and len(items) > _MOST_LISTED:
            return Opposite(item_look(experiment, others[0]).name)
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
    return [item_look(experiment, item).name for item in ordered]
