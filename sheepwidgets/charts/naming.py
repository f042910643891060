"""Events, variables, values and experiments in words."""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction
from typing import Any

from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, describe, in_order, show
from sheepwidgets.probability.floats import Rounded, exact
from sheepwidgets.probability.labels import LOOKS, NAMES, Look, Looks
from sheepwidgets.scene import Art
from sheepwidgets.scene.art import icons
from sheepwidgets.words import Catalogue, Joined, Listed, Mean, Text

WORDS = Catalogue("sheepwidgets.charts")
_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "-": "−", "*": "×", "/": "÷"}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MOST_LISTED = 6
_LONGEST_DECIMAL = 14


def name_of(question: Question) -> Text:
    """A phrase such as "total ≥ 20", or the name that it was given."""
    return node_name(question.node)


def value_name(value: Any) -> Text:
    if isinstance(value, bool):
        return WORDS("value.yes" if value else "value.no")
    if isinstance(value, float) and len(repr(value)) > _LONGEST_DECIMAL:
        meant = exact(value)  # 1 / 3 is shown as it was typed, and 1 - 0.7 as 0.3.
        value = float(meant) if 10**6 % meant.denominator == 0 else meant
    if isinstance(value, Rounded):
        return f"{float(value):.7g}…"
    if isinstance(value, Fraction):
        return Mean(value, "fraction")
    if isinstance(value, tuple):
        return Joined(["(", Joined([value_name(part) for part in value], ", "), ")"], "")
    return value if isinstance(value, str | int) else show(value)


def looks_of(experiment: Experiment) -> Looks | None:
    return LOOKS[experiment]() if experiment in LOOKS else None


def item_look(experiment: Experiment, item: Hashable) -> Look:
    """A game's own piece where there is one, and otherwise just a name."""
    looks = looks_of(experiment)
    return (looks and looks.look(item)) or Look(value_name(item))


def art_for(*questions: Question) -> Art:
    """What `item_look` needs for these questions. One game has one art, icons included."""
    experiments = (experiment for question in questions for experiment in question.node.experiments)
    looks = next(filter(None, map(looks_of, experiments)), None)
    return looks.art() if looks else icons()


def experiment_name(experiment: Experiment) -> Text:
    if isinstance(experiment, Roll):
        dice = Counter(experiment.sides).items()
        return " + ".join(f"{number if number > 1 else ''}d{sides}" for sides, number in dice)
    if isinstance(experiment, Hand) and experiment.noun != "hand":
        return WORDS(f"draw.{experiment.noun}", n=experiment.length)
    if isinstance(experiment, Hand):
        way = "one" if experiment.length == 1 else "with" if experiment.replace else "without"
        return WORDS(f"draw.{way}", n=experiment.length, size=sum(experiment.bag.values()))
    return experiment.name


def position_name(experiment: Experiment, index: int) -> Text:
    if isinstance(experiment, Roll):
        sides = experiment.sides[index]
        return f"d{sides}" if experiment.sides.count(sides) == 1 else WORDS("reading.die", n=index + 1)
    one = isinstance(experiment, Hand) and experiment.length == 1
    return WORDS("reading.only_draw" if one else "reading.draw", n=index + 1)


def given_name(node: Node) -> Text | None:
    return NAMES[node]() if node in NAMES else None


def node_name(node: Node) -> Text:
    if (given := given_name(node)) is not None:
        return given
    if isinstance(node, Constant):
        return value_name(node.value)
    if isinstance(node, Reading):
        return _reading_name(node)
    return _operation_name(node, node.symbol)


def _items(node: Node, items: frozenset[Any]) -> Text:
    if len(items) > _MOST_LISTED or not items:
        return WORDS("reading.one_of", n=len(items))
    named = [item_look(node.experiments[0], item).name for item in in_order(sorted(items, key=show))]
    return Listed(named, "or")


def _reading_name(node: Reading) -> Text:
    summary = node.summary
    if summary.kind == "position":
        return position_name(node.experiment, summary.index)
    if summary.kind == "count":
        return WORDS("reading.count", items=_items(node, summary.items))
    return node.label if summary.kind == "outcome" else WORDS(f"reading.{summary.kind}")


def _part(parent: Operation, node: Node) -> Text:
    """An operand, in brackets where it could be misread, and with its experiment where there are several."""
    name = node_name(node)
    if given_name(node) is not None:
        return name
    if isinstance(node, Reading) and len(parent.experiments) > 1:
        return WORDS("reading.of", reading=name, experiment=experiment_name(node.experiment))
    logic = parent.symbol in "&|"
    if isinstance(node, Operation) and node.symbol != parent.symbol:
        looser = node.symbol in "&|" or (not logic and parent.symbol in "*/-" and node.symbol in "+-")
        return Joined(["(", name, ")"], "") if looser else name
    regroups = isinstance(node, Operation) and parent.symbol in "-/" and node is parent.operands[1]
    return Joined(["(", name, ")"], "") if regroups else name


def _operation_name(node: Operation, symbol: str) -> Text:
    first = node.operands[0]
    if symbol == "~":
        if isinstance(first, Operation) and first.symbol in _OPPOSITES and given_name(first) is None:
            return _operation_name(first, _OPPOSITES[first.symbol])
        return WORDS("logic.not", event=node_name(first))
    parts = [_part(node, operand) for operand in node.operands]
    second = node.operands[-1]
    if symbol in ("&", "|"):
        return Listed(parts, "and" if symbol == "&" else "or")
    if symbol == "is_in" and isinstance(second, Constant):
        return WORDS("logic.is_in", value=parts[0], items=_items(first, second.value))
    if symbol in (*_SIGNS, "<", ">", "+"):
        return Joined([parts[0], _SIGNS.get(symbol, symbol), parts[1]])
    if symbol == "map" and isinstance(second, Constant):
        function = show(second.value).replace("<lambda>", "f").replace("_", " ")
        return Joined([function, "(", parts[0], ")"], "")
    return describe(node)
