"""The small tree behind every event and variable: what it reads, its value in one case, and its name."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sheepwidgets.words import Refusal, Whole

from .limits import MAX_DEPTH, MAX_TERMS, WORDS
from .operations import operate
from .outcomes import Experiment
from .summaries import Summary


@dataclass(frozen=True, eq=False)
class Constant:
    value: Any
    depth = 0
    terms = 1
    experiments = ()
    position = None


@dataclass(frozen=True, eq=False)
class Reading:
    experiment: Experiment
    summary: Summary
    label: str
    name: str = ""
    depth = 0
    terms = 1

    @property
    def experiments(self) -> tuple[Experiment, ...]:
        return (self.experiment,)

    @property
    def position(self) -> int | None:
        return self.summary.index if self.summary.kind == "position" else None


@dataclass(frozen=True, eq=False)
class Operation:
    """`position` is set when the value depends on one die or one drawn item, and on nothing else."""

    symbol: str
    operands: tuple[Node, ...]
    experiments: tuple[Experiment, ...]
    position: int | None
    depth: int
    terms: int
    name: str = ""


Node = Constant | Reading | Operation


def experiments_of(nodes: Iterable[Node]) -> tuple[Experiment, ...]:
    """The experiments that these nodes read, each once, from left to right."""
    return tuple(dict.fromkeys(experiment for node in nodes for experiment in node.experiments))


def parts_of(node: Node) -> Iterator[Node]:
    """The node, and then everything that it is made of."""
    yield node
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from parts_of(operand)


def readings(node: Node) -> list[Reading]:
    return [part for part in parts_of(node) if isinstance(part, Reading)]


def has_equal_cases(*nodes: Node) -> bool:
    """Whether the counts of these questions are of real, equally likely cases, and not just weights."""
    stages = (part for node in nodes for part in parts_of(node) if isinstance(part, Operation))
    is_staged = any(stage.symbol == "then" and experiments_of(stage.operands[1:]) for stage in stages)
    return not is_staged and all(experiment.is_fair for node in nodes for experiment in node.experiments)


def operation(symbol: str, *operands: Node) -> Operation:
    depth = 1 + max(operand.depth for operand in operands)
    terms = sum(operand.terms for operand in operands)
    if depth > MAX_DEPTH or terms > MAX_TERMS:
        raise Refusal(WORDS("limit.terms", depth=MAX_DEPTH, terms=Whole(MAX_TERMS)))
    experiments = experiments_of(operands)
    positions = {operand.position for operand in operands if operand.experiments}
    position = positions.pop() if len(positions) == len(experiments) == 1 else None
    return Operation(symbol, operands, experiments, position, depth, terms)


def value_of(node: Node, outcomes: Mapping[Experiment, Any]) -> Any:
    """The value of a node, once each of its experiments has an outcome."""
    if isinstance(node, Constant):
        return node.value
    if isinstance(node, Reading):
        return node.summary.of(outcomes[node.experiment])
    return operate(node.symbol, [value_of(operand, outcomes) for operand in node.operands])


def in_order(values: Iterable[Any]) -> list[Any]:
    """Sorted where the values sort, and as they came otherwise."""
    listed = list(values)
    try:
        return sorted(listed)
    except TypeError:
        return listed


def show(value: Any) -> str:
    """Like repr, but the same in every run: no address, and no order that depends on hashing."""
    if isinstance(value, set | frozenset):
        shown = [show(item) for item in in_order(sorted(value, key=show))]
        return "{" + ", ".join(shown if len(shown) <= 12 else [*shown[:10], "...", shown[-1]]) + "}"
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, str):
        return repr(value)
    if callable(value) or " at 0x" in repr(value):
        return str(getattr(value, "__name__", type(value).__name__))
    return repr(value)


def as_typed(node: Node) -> str:
    """A question's repr."""
    return describe(node, qualified=len(node.experiments) > 1)


def describe(node: Node, *, qualified: bool = False) -> str:
    """The node much as it was typed. With `qualified`, each reading also names its experiment."""
    if isinstance(node, Constant):
        return show(node.value)
    if node.name:
        return node.name
    if isinstance(node, Reading):
        return node.experiment.qualify(node.label) if qualified else node.label
    if node.symbol == "then":
        first = describe(node.operands[0], qualified=qualified)
        return f"({first}).then(...)" if _needs_brackets(node.operands[0], node, 0) else f"{first}.then(...)"
    texts = [describe(operand, qualified=qualified) for operand in node.operands]
    if node.symbol in ("abs", "joint"):
        return f"{node.symbol}({', '.join(texts)})"
    left, *others = (
        f"({text})" if _needs_brackets(operand, node, side) else text
        for side, (operand, text) in enumerate(zip(node.operands, texts, strict=True))
    )
    if node.symbol in ("map", "is_in"):
        return f"{left}.{node.symbol}({texts[1]})"
    if node.symbol == "[]":
        return f"{left}[{texts[1]}]"
    if not others:
        return f"~{left}" if node.symbol == "~" else f"-{left}"
    return f"{left} {node.symbol} {others[0]}"


_LOOSEST_FIRST = (
    "== != < <= > >=",
    "|",
    "&",
    "+ -",
    "* / // %",
    "negative ~",
    "**",
    "abs map is_in then joint []",
)
_BINDING = {symbol: rank for rank, symbols in enumerate(_LOOSEST_FIRST) for symbol in symbols.split()}


def _needs_brackets(operand: Node, parent: Operation, side: int) -> bool:
    outer = _BINDING[parent.symbol]
    if isinstance(operand, Constant):
        text = show(operand.value)
        return (outer >= _BINDING["*"] and "/" in text) or (parent.symbol == "**" and text.startswith("-"))
    if isinstance(operand, Reading) or operand.name:
        return False
    inner = _BINDING[operand.symbol]
    return inner < outer or (inner == outer and (side == 1 or outer in (_BINDING["=="], _BINDING["**"])))
