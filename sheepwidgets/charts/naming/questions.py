"""Events, variables and experiments in words."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from sheepwidgets.charts.naming.readings import Of, count_name, either, part_name, position_name
from sheepwidgets.charts.naming.values import WORDS, card_field, is_game, value_look, value_name
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.classroom import Cards, Chance, Pick, Spinner
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, describe, in_order, show
from sheepwidgets.probability.labels import NAMES
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.walks import Walk
from sheepwidgets.words import Joined, Listed, Text, Verbatim, Whole
from sheepwidgets.words.numbers import Precise

_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "-": "−", "*": "×", "/": "÷"}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_WORDS_FIRST = re.compile(r"[a-zà-ÿ]{4}|[a-zà-ÿ]{2,} [a-zà-ÿ]")
"""Such a name can take a capital. One that is short, as "ill", "pH" and "x + y" are, would be misread."""


def name_of(question: Question) -> Text:
    """A phrase such as "total ≥ 20", or the name that it was given."""
    return node_name(question.node)


def experiment_name(experiment: Experiment) -> Text:
    if isinstance(experiment, Roll):
        dice = Counter(experiment.sides).items()
        return Verbatim(" + ".join(f"{number if number > 1 else ''}d{sides}" for sides, number in dice))
    if isinstance(experiment, Wait) and isinstance(experiment.source, Node):
        return WORDS("draw.wait", event=node_name(experiment.source))
    if isinstance(experiment, Cards):
        return WORDS("draw.cards", n=experiment.length, size=len(experiment.bag))
    if isinstance(experiment, Chance):
        return WORDS("draw.chance", p=_short(Fraction(experiment.weights.get(True, 0), experiment.cases)))
    if isinstance(experiment, Spinner):
        return WORDS("draw.spinner")
    if isinstance(experiment, Pick):
        return WORDS("draw.pick", size=Whole(experiment.cases))
    if isinstance(experiment, Walk):
        return WORDS("draw.game" if is_game(experiment) else "draw.chain")
    if isinstance(experiment, Hand) and experiment.noun != "hand":
        return WORDS(f"draw.{experiment.noun}", n=experiment.length)
    if isinstance(experiment, Hand):
        way = "one" if experiment.length == 1 else "with" if experiment.replace else "without"
        return WORDS(f"draw.{way}", n=experiment.length, size=sum(experiment.bag.values()))
    return experiment.name


def _short(chance: Fraction) -> Text:
    return Precise(chance) if Precise(chance).is_exact else value_name(chance)


def given_name(node: Node) -> Text | None:
    name = NAMES[node]() if node in NAMES else None
    return Verbatim(name) if isinstance(name, str) and not _WORDS_FIRST.match(name) else name


def node_name(node: Node) -> Text:
    """Alone, "not ill" needs no brackets. In "not (ill) and positive", they say how far "not" reaches."""
    if isinstance(node, Operation) and node.symbol == "~" and given_name(node) is None:
        word = given_name(node.operands[0])
        if isinstance(word, str) and word.isalpha():
            return WORDS("logic.not_word", event=word)
    return _name(node, node.experiments)


def _name(node: Node, among: Sequence[Experiment]) -> Text:
    """`among` are the experiments of the whole question, in which spinners are numbered."""
    if (given := given_name(node)) is not None:
        return given
    if isinstance(node, Constant):
        return value_name(node.value)
    if isinstance(node, Reading):
        return _reading_name(node, among)
    return _operation_name(node, node.symbol, among)


def _reading_name(node: Reading, among: Sequence[Experiment]) -> Text:
    experiment, summary = node.experiment, node.summary
    if summary.kind == "position":
        return position_name(experiment, summary.index)
    if summary.kind == "count":
        return _successes_name(node) or count_name(node)
    if summary.part is not None:
        return part_name(node, summary.part)
    if summary.kind != "outcome":
        return WORDS(f"reading.{summary.kind}", n=summary.index)
    if isinstance(experiment, Spinner):
        spinners = [each for each in among if isinstance(each, Spinner)]
        key = "reading.spinner" if len(spinners) > 1 else "reading.only_spinner"
        return WORDS(key, n=spinners.index(experiment) + 1)
    return experiment_name(experiment) if isinstance(experiment, Chance | Pick | Wait) else node.label


def _successes_name(node: Reading) -> Text | None:
    """For the count of the trials in which a repeated event happens, or fails."""
    event, items = node.experiment.source, list(node.summary.items)
    if not isinstance(event, Node) or len(items) != 1 or not isinstance(items[0], bool):
        return None
    if (name := given_name(event)) is None:
        return WORDS("reading.successes" if items[0] else "reading.failures")
    return WORDS("reading.times" if items[0] else "reading.times_not", event=name)


def _part(parent: Operation, node: Node, among: Sequence[Experiment]) -> Text:
    """An operand, in brackets where it could be misread, and with its experiment where there are several."""
    name = _name(node, among)
    if given_name(node) is not None:
        return name
    if isinstance(node, Constant) and parent.symbol in _OPPOSITES:
        return value_look(parent.operands[0], node.value).name
    is_whole = isinstance(node, Reading) and isinstance(node.experiment, Chance | Spinner | Pick | Wait)
    if isinstance(node, Reading) and len(parent.experiments) > 1 and not is_whole:
        return WORDS("reading.of", reading=name, of_experiment=Of(experiment_name(node.experiment)))
    logic = parent.symbol in "&|"
    if isinstance(node, Operation) and node.symbol != parent.symbol:
        looser = node.symbol in "&|" or (not logic and parent.symbol in "*/-" and node.symbol in "+-")
        return Joined(["(", name, ")"], "") if looser else name
    regroups = isinstance(node, Operation) and parent.symbol in "-/" and node is parent.operands[1]
    return Joined(["(", name, ")"], "") if regroups else name


def _operation_name(node: Operation, symbol: str, among: Sequence[Experiment]) -> Text:
    first = node.operands[0]
    if symbol == "~":
        if isinstance(first, Operation) and first.symbol in _OPPOSITES and given_name(first) is None:
            return _operation_name(first, _OPPOSITES[first.symbol], among)
        return WORDS("logic.not", event=_name(first, among))
    if symbol == "then":
        names = [node_name(branch) for branch in node.operands[2:] if branch.experiments]
        is_clear = names and names[0] != node_name(first) and all(name == names[0] for name in names)
        return names[0] if is_clear else WORDS("reading.stage", n=_stage_number(node))
    if symbol == "joint":
        return Joined(["(", Joined([_name(operand, among) for operand in node.operands], ", "), ")"], "")
    parts = [_part(node, operand, among) for operand in node.operands]
    second = node.operands[-1]
    if symbol in ("&", "|"):
        return Listed(parts, "and" if symbol == "&" else "or")
    if symbol == "is_in" and isinstance(second, Constant):
        if isinstance(wanted := second.value, range):
            return WORDS("logic.is_in", value=parts[0], items=f"{wanted[0]}, {wanted[1]} … {wanted[-1]}")
        names = [value_look(first, value).name for value in in_order(sorted(wanted, key=show))]
        return WORDS("logic.is_in", value=parts[0], items=either(names))
    if symbol == "[]" and isinstance(second, Constant):
        if (field := card_field(node)) is not None:
            key = f"card.{('rank', 'suit')[field]}_of{'_only' * (node.experiments[0].length == 1)}"
            return WORDS(key, n=1 + (node.position or 0))
        is_pattern = isinstance(first, Reading) and first.summary.ask == "pattern" and second.value == 0
        return WORDS("part.largest") if is_pattern else Joined([parts[0], f"[{second.value}]"], "")
    if symbol in (*_SIGNS, "<", ">", "+"):
        return Joined([parts[0], _SIGNS.get(symbol, symbol), parts[1]])
    if symbol == "map" and isinstance(second, Constant):
        function = show(second.value).replace("<lambda>", "f").replace("_", " ")
        return Joined([Verbatim(function), "(", parts[0], ")"], "")
    return Verbatim(describe(node))


def _stage_number(node: Node) -> int:
    if not isinstance(node, Operation):
        return 1
    return (
        1 + _stage_number(node.operands[0])
        if node.symbol == "then"
        else max(map(_stage_number, node.operands))
    )
