"""A tree with a stage for each die, draw, trial of a wait or step of a chain."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.charts.tree.names import answer, field_name, group_name, item_name, place_name
from sheepwidgets.charts.tree.remainder import WHOLE, Known, Place, items_at, law_given, seen_of
from sheepwidgets.charts.tree.typed import is_decimal
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Node,
    Operation,
    Reading,
    experiments_of,
    parts_of,
    readings,
    value_of,
)
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.outcomes import Endless, Wait
from sheepwidgets.probability.stages import Branch, Law, Stage
from sheepwidgets.probability.walks import Walk

_TESTS = ("==", "!=", "<", "<=", ">", ">=", "is_in")
_REACH = 6
"""Past so many more steps, a branch needs only the mean of a wait or a chain, and not each length."""


def places_read(goal: Goal) -> list[Place]:
    """In the order in which they happen. A wait or a chain is listed once, by its first place."""
    found: defaultdict[Experiment, set[int]] = defaultdict(set)
    for reading in (reading for node in goal.nodes for reading in readings(node)):
        found[reading.experiment].update(_read_by(reading))
    return [(experiment, index) for experiment, indices in found.items() for index in sorted(indices)]


def with_waits_whole(places: Sequence[Place], goal: Goal) -> list[Place]:
    """One stage for each wait that is only compared with lengths that it lists."""
    parts = [part for node in goal.nodes for part in parts_of(node) if isinstance(part, Operation)]

    def can_be_whole(wait: Wait) -> bool:
        uses = [p for p in parts if any(isinstance(o, Reading) and o.experiment is wait for o in p.operands)]
        longest: dict[Experiment, Any] = {wait: list(wait.weights)[-1]}
        return bool(uses) and all(
            use.experiments == (wait,) and use.symbol in _TESTS and isinstance(value_of(use, longest), bool)
            for use in uses
        )

    return [(each, WHOLE if isinstance(each, Wait) and can_be_whole(each) else at) for each, at in places]


def _is_a_step(place: Place) -> bool:
    return isinstance(place[0], Endless) and place[1] != WHOLE


def _read_by(reading: Reading) -> Sequence[int]:
    if reading.position is not None:
        return [reading.position]
    return reading.summary.part.places if reading.summary.part else range(reading.experiment.length)


def _at_the_start(places: Sequence[Place]) -> Known:
    """A chain with one first state needs no stage for it, unless it stops there."""
    walks = [walk for walk, _ in places if isinstance(walk, Walk) and len(walk.starts) == 1]
    return {(walk, 0): state for walk in walks for state in walk.starts if walk.moves(state)}


def _next_place(places: Sequence[Place], known: Known, needs: Callable[[Place], bool]) -> Place | None:
    for experiment, index in places:
        place = (experiment, len(seen_of(experiment, known)) if _is_a_step((experiment, index)) else index)
        if place not in known and items_at(place, known) and needs(place):
            return place
    return None


@dataclass(frozen=True)
class WholeTree:
    """Every item has its branch, or every value of one `field`, and every path runs to the end."""

    places: Sequence[Place]
    goal: Goal
    field: int | None = None

    def stage(self, known: Known | None = None) -> Stage:
        known = known or _at_the_start(self.places)
        place, budget = _next_place(self.places, known, bool), Budget(reach=_REACH, is_brief=True)
        assert place is not None
        experiment, items = place[0], items_at(place, known)
        groups: defaultdict[Any, list[Any]] = defaultdict(list)
        for item in items:
            groups[item if self.field is None else item[self.field]].append(item)
        out_of, branches = sum(items.values()), []
        for value, members in groups.items():
            after = {**known, place: members[0]}
            grow = partial(self.stage, after) if _next_place(self.places, after, bool) else None
            name = item_name(experiment, value) if self.field is None else field_name(value)
            law = {} if self.goal.given is None else law_given(self.goal, after, budget)
            ways = sum(items[item] for item in members)
            branches.append(Branch(name, ways, out_of, law, grow, is_decimal=is_decimal(experiment)))
        return Stage(place_name(place, [experiment]), tuple(branches))


@dataclass(frozen=True)
class PrunedTree:
    """Items that make no difference share a branch, and a path ends as soon as the goal is settled."""

    places: Sequence[Place]
    goal: Goal

    def stage(self, known: Known | None = None) -> Stage:
        known = known or _at_the_start(self.places)
        place = _next_place(self.places, known, self._needs) or self.places[0]
        experiment, items, nodes = place[0], items_at(place, known), self.goal.nodes
        looks = [look for node in nodes for look in _lookers(node, place, known)]
        alike = defaultdict(list)
        for item in items:
            alike[tuple(_seen_by(look, item) for look in looks)].append(item)

        budget = Budget(reach=_REACH, is_brief=True)
        groups: dict[Hashable, tuple[list[Any], Law]] = {}
        for members in alike.values():
            law = law_given(self.goal, {**known, place: members[0]}, budget)
            budget.spend(10 + len(law))
            is_shared = self.goal.is_settled(law) and not _is_a_step(place)
            groups.setdefault(("settled", *law) if is_shared else ("own", members[0]), ([], law))[0].extend(
                members
            )

        parts = dict.fromkeys(part for node in nodes for part in parts_of(node))
        probes = [part for part in parts if _reads_only(part, place)]
        out_of, branches = sum(items.values()), list[Branch]()
        for members, law in groups.values():
            grow = None if self.goal.is_settled(law) else partial(self.stage, {**known, place: members[0]})
            name = group_name(experiment, members, items, probes)
            ways, typed = sum(items[item] for item in members), is_decimal(experiment)
            branches.append(Branch(name, ways, out_of, law, grow, place=len(branches), is_decimal=typed))
        is_event = all(isinstance(value, bool) for value in branches[0].law)
        if len(branches) == 2 and is_event and not (_is_a_step(place) and isinstance(experiment, Wait)):
            branches.sort(key=lambda branch: -branch.law.get(True, 0))
        return Stage(place_name(place, experiments_of(nodes)), tuple(branches))

    def _needs(self, place: Place) -> bool:
        """A chain is followed only as far as it is read."""
        walk, steps = place
        if not isinstance(walk, Walk):
            return True
        read = [r.summary for node in self.goal.nodes for r in readings(node) if r.experiment is walk]
        return any(summary.kind != "after" or summary.index >= steps for summary in read)


def _reads_only(node: Node, place: Place) -> bool:
    return isinstance(node, Operation) and node.experiments == (place[0],) and node.position == place[1]


def _lookers(node: Node, place: Place, known: Known) -> list[Node]:
    """The largest parts of a question that the item at this place can change, each by one of its traits.

    An item that is not put back changes the later draws too, so what those ask of it also counts.
    """
    experiment, index = place
    if experiment not in node.experiments:
        return []
    if node.position is not None:
        stays_out = isinstance(experiment, Hand) and not experiment.replace
        is_to_come = (experiment, node.position) not in known
        return [node] if node.position == index or (stays_out and is_to_come) else []
    if isinstance(node, Operation):
        return [look for operand in node.operands for look in _lookers(operand, place, known)]
    return [node]


def _seen_by(look: Node, item: Any) -> Any:
    if look.position is not None:
        return answer(look, item)
    assert isinstance(look, Reading)
    summary = look.summary
    value = summary.part.value(item) if summary.part else item
    is_count = summary.kind == "count" or (summary.ask == "count" and summary.part and not summary.part.ranks)
    return value in summary.items if is_count else value
