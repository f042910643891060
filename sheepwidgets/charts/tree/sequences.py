"""A tree with a stage for each of several events or variables, given those before it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from math import prod
from typing import Any

from sheepwidgets.charts.naming import given_name, node_name
from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.charts.tree.names import outcome_name
from sheepwidgets.charts.tree.remainder import items_at
from sheepwidgets.charts.tree.typed import is_decimal
from sheepwidgets.probability.classroom import Pick
from sheepwidgets.probability.counting import count_values, joint
from sheepwidgets.probability.experiments import Hand, Series
from sheepwidgets.probability.expression import (
    Constant,
    Node,
    Operation,
    experiments_of,
    has_equal_cases,
    in_order,
    parts_of,
)
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.outcomes import Endless, check_compatible
from sheepwidgets.probability.stages import Branch, Stage
from sheepwidgets.probability.tail import Tail

_MOST_READABLE_CASES, _MOST_VALUES, _MOST_INNER = 10_000, 4, 6
Table = Sequence[tuple[Mapping[Node, Any], int]]


@dataclass(frozen=True)
class Step:
    node: Node
    is_asked_for: bool = False
    """Otherwise it is left out if the steps before it decide it."""
    only_after: tuple[tuple[Node, Any], ...] = ()
    """A stage within one branch of a `.then` is drawn only after that branch's value."""


def is_staged(node: Node) -> bool:
    return any(isinstance(part, Operation) and part.symbol == "then" for part in parts_of(node))


def steps_of(node: Node) -> list[Step]:
    """The stages by which a textbook would reach this question."""
    if not isinstance(node, Operation):
        return [Step(node)] if node.experiments else []
    first, *others = node.operands
    if node.symbol == "then":
        assert isinstance(others[0], Constant)
        inner = [
            Step(step.node, only_after=((first, value), *step.only_after))
            for value, place in others[0].value.items()
            if is_staged(branch := others[1 + place])
            for step in steps_of(branch)[:-1]
        ]
        before = steps_of(first) if is_staged(first) or _is_joint(first) else [Step(first)]
        return [*before, *(inner if len(inner) <= _MOST_INNER else []), Step(node)]
    is_plain = len(node.experiments) == 1 and not is_staged(node) and not _is_joint(node)
    if is_plain and (node.symbol == "[]" or (given_name(node) is not None and node.symbol not in "&|~")):
        return [Step(node)]
    operands = [operand for operand in node.operands if operand.experiments]
    steps = [step for operand in operands for step in steps_of(operand)]
    if len(operands) == 1 and steps[-1].node is operands[0] and len(count_values(operands[0])) > _MOST_VALUES:
        steps[-1] = Step(node)
    return steps


def _is_joint(node: Node) -> bool:
    return isinstance(node, Operation) and node.symbol == "joint"


@dataclass(frozen=True)
class SequenceTree:
    wanted: Sequence[Step]
    goal: Goal

    @cached_property
    def table(self) -> Table:
        nodes = [step.node for step in self.wanted] + self.goal.nodes
        nodes += [node for step in self.wanted for node, _ in step.only_after]
        nodes = list(dict.fromkeys(nodes))
        check_compatible(experiments_of(nodes))
        return [(dict(zip(nodes, row, strict=True)), ways) for row, ways in joint(nodes, Budget()).items()]

    @cached_property
    def steps(self) -> list[Step]:
        """Without those that would add no fork."""
        kept, paths = list[Step](), 0
        for step in self.wanted:
            nodes = [each.node for each in (*kept, step)]
            more = len({tuple(map(row.get, nodes)) for row, _ in self.table})
            if step.is_asked_for or more > paths:
                kept.append(step)
                paths = more
        return kept

    def turned(self) -> "SequenceTree":
        return SequenceTree([Step(step.node, is_asked_for=True) for step in reversed(self.steps)], self.goal)

    def stage(self, table: Table = (), depth: int = 0) -> Stage:
        table, node = table or self.table, self.steps[depth].node
        by_value: defaultdict[Any, list[tuple[Mapping[Node, Any], int]]] = defaultdict(list)
        for row, ways in table:
            by_value[row[node]].append((row, ways))
        whole = sum(ways for _, ways in table)
        chances = {v: Fraction(sum(n for _, n in by_value[v]), whole) for v in _ordered(node, list(by_value))}
        known = {step.node: table[0][0][step.node] for step in self.steps[:depth]}
        source = _branch_taken(node, known)
        out_of = self._textbook_whole(source, list(known), list(chances.values()), whole)
        typed = any(map(is_decimal, source.experiments))
        if is_staged(source) or any(_is_shared(source, other) for other in known):  # It is worked out.
            typed = all(map(is_decimal, experiments_of([source, *known])))
        branches = list[Branch]()
        for value, chance in chances.items():
            rows = by_value[value]
            law = self.goal.law((tuple(row[each] for each in self.goal.nodes), ways) for row, ways in rows)
            following = self._following(rows, depth)
            grow = None if following is None else partial(self.stage, rows, following)
            below, name = out_of or chance.denominator, outcome_name(node, value)
            ways = int(chance * below)
            narrows = below == whole and any(_is_shared(source, other) for other in known)
            branches.append(
                Branch(name, ways, below, law, grow, place=len(branches), is_decimal=typed, narrows=narrows)
            )
        return Stage(node_name(node), tuple(branches))

    def _following(self, rows: Table, depth: int) -> int | None:
        for later in range(depth + 1, len(self.steps)):
            if all(row[node] == value for node, value in self.steps[later].only_after for row, _ in rows):
                return later
        return None

    def _textbook_whole(
        self, node: Node, earlier: Sequence[Node], chances: Sequence[Fraction], cases: int
    ) -> int | None:
        """The faces of the die or the items left in the bag; else the cases left; None to reduce."""
        if not node.experiments or not has_equal_cases(node):
            return None
        if not has_equal_cases(*self.table[0][0]):
            cases = prod(experiment.cases for experiment in node.experiments)
        wholes = [cases] if cases <= _MOST_READABLE_CASES else []
        experiment = node.experiments[0]
        if len(node.experiments) == 1 and not any(_is_shared(node, other) for other in earlier):
            wholes = [experiment.cases] * (experiment.cases <= _MOST_READABLE_CASES) + wholes
        if node.position is not None and isinstance(experiment, Series):
            size = sum(items_at((experiment, node.position), {}).values())
            if isinstance(experiment, Hand) and not experiment.replace:
                drawn = {other.position for other in earlier if other.experiments == (experiment,)}
                size -= len(drawn - {None, node.position})
            wholes.insert(0, size)
        return next((whole for whole in wholes if all(whole % p.denominator == 0 for p in chances)), None)


def _is_shared(node: Node, other: Node) -> bool:
    return not set(node.experiments).isdisjoint(other.experiments)


def _branch_taken(node: Node, known: Mapping[Node, Any]) -> Node:
    """What a `.then` stage stands for on this path: the branch as it was typed."""
    if not isinstance(node, Operation) or not is_staged(node):
        return node
    first, *others = node.operands
    if node.symbol != "then":
        is_alone = not any(other.experiments for other in others)
        return _branch_taken(first, known) if is_alone else node
    parts = first.operands if isinstance(first, Operation) and _is_joint(first) else (first,)
    if not all(part in known for part in parts):
        return node
    assert isinstance(others[0], Constant)
    value = tuple(map(known.get, parts)) if _is_joint(first) else known[first]
    return _branch_taken(others[1 + others[0].value[value]], known)


def _ordered(node: Node, values: list[Any]) -> list[Any]:
    """An event before its opposite, words as they were typed, numbers rising, and the longest runs last."""
    if all(isinstance(value, bool) for value in values):
        return sorted(values, reverse=True)
    tails = [value for value in values if isinstance(value, Tail)]
    values = in_order(value for value in values if value not in tails)
    if all(isinstance(value, str) for value in values):
        typed = [
            word
            for experiment in node.experiments
            if not isinstance(experiment, Endless)
            for item in items_at((experiment, 0), {})
            for word in (item if isinstance(experiment, Pick) and isinstance(item, tuple) else [item])
        ]
        places = {word: place for place, word in enumerate(dict.fromkeys(typed))}
        values.sort(key=lambda value: places.get(value, len(places)))
    return values + tails
