"""Events, variables, values and experiments in words."""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction
from typing import Any

from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.classroom import SUITS, Card, Cards, Chance, Coins, Pick, Spinner
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, describe, in_order, show
from sheepwidgets.probability.floats import Rounded, exact
from sheepwidgets.probability.labels import LOOKS, NAMES, Look, Looks
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.parts import Part
from sheepwidgets.probability.walks import Walk
from sheepwidgets.scene import Art
from sheepwidgets.scene.art import icons
from sheepwidgets.words import Catalogue, Joined, Listed, Mean, Text, Whole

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
    if isinstance(value, Card):
        return WORDS("card.short", rank=_rank_letter(value.rank), suit="♣♦♥♠"[SUITS.index(value.suit)])
    if isinstance(value, tuple):
        return Joined(["(", Joined([value_name(part) for part in value], ", "), ")"], "")
    return value if isinstance(value, str | int) else show(value)


def _rank_letter(rank: int) -> Text:
    return WORDS(f"card.letter_{rank}") if rank > 10 else rank


def value_look(node: Node, value: Any) -> Look:
    """One value of a question: a coin's side, a card's rank or suit, a game's piece, or just its name."""
    if isinstance(node, Operation) and node.symbol == "then":
        looks = (value_look(branch, value) for branch in node.operands[2:] if branch.experiments)
        return next(looks, Look(value_name(value)))
    if isinstance(node, Operation) and node.symbol == "joint" and isinstance(value, tuple):
        names = [value_look(*pair).name for pair in zip(node.operands, value, strict=False)]
        return Look(Joined(["(", Joined(names, ", "), ")"], ""))
    if (field := _card_field(node)) is not None:
        return Look(_of_card(field, value))
    if isinstance(node, Reading) and node.summary.kind == "position":
        return item_look(node.experiment, value)
    return Look(value_name(value))


def _card_field(node: Node) -> int | None:
    """0 if its values are ranks of cards, and 1 if they are suits."""
    if len(node.experiments) != 1 or not isinstance(node.experiments[0], Cards):
        return None
    if isinstance(node, Operation):
        is_of_a_card = (
            node.symbol == "[]" and isinstance(node.operands[0], Reading) and node.position is not None
        )
        return node.operands[1].value if is_of_a_card and isinstance(node.operands[1], Constant) else None
    assert isinstance(node, Reading)
    part = node.summary.part
    return part.field if part is not None and node.summary.ask in ("highest", "lowest") else None


def _of_card(field: int, value: Any, *, several: bool = False) -> Text:
    if value in (SUITS if field else range(11, 15)):
        return WORDS(f"card.{value}", n=1 + several)
    return value_name(value)


def looks_of(experiment: Experiment) -> Looks | None:
    return LOOKS[experiment]() if experiment in LOOKS else None


def item_look(experiment: Experiment, item: Hashable) -> Look:
    """A game's own piece where there is one, and otherwise just a name."""
    if isinstance(experiment, Coins) and item in ("heads", "tails"):
        return Look(WORDS(f"coin.{item}"))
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
    if isinstance(experiment, Wait) and isinstance(experiment.source, Node):
        return WORDS("draw.wait", event=node_name(experiment.source))
    if isinstance(experiment, Cards):
        return WORDS("draw.cards", n=experiment.length, size=len(experiment.bag))
    if isinstance(experiment, Chance):
        return WORDS(
            "draw.chance", p=value_name(_short(Fraction(experiment.weights.get(True, 0), experiment.cases)))
        )
    if isinstance(experiment, Spinner | Pick | Walk):
        kind = (
            "spinner"
            if isinstance(experiment, Spinner)
            else "pick"
            if isinstance(experiment, Pick)
            else "chain"
        )
        return WORDS(f"draw.{kind}", size=Whole(experiment.cases))
    if isinstance(experiment, Hand) and experiment.noun != "hand":
        return WORDS(f"draw.{experiment.noun}", n=experiment.length)
    if isinstance(experiment, Hand):
        way = "one" if experiment.length == 1 else "with" if experiment.replace else "without"
        return WORDS(f"draw.{way}", n=experiment.length, size=sum(experiment.bag.values()))
    return experiment.name


def _short(chance: Fraction) -> float | Fraction:
    return float(chance) if 10**6 % chance.denominator == 0 and chance.denominator > 1 else chance


def position_name(experiment: Experiment, index: int) -> Text:
    if isinstance(experiment, Roll):
        sides = experiment.sides[index]
        return f"d{sides}" if experiment.sides.count(sides) == 1 else WORDS("reading.die", n=index + 1)
    kind = "toss" if isinstance(experiment, Coins) else "card" if isinstance(experiment, Cards) else "draw"
    one = isinstance(experiment, Hand) and experiment.length == 1
    return WORDS(f"reading.only_{kind}" if one else f"reading.{kind}", n=index + 1)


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


def _listed(names: list[Text]) -> Text:
    return Listed(names, "or") if 0 < len(names) <= _MOST_LISTED else WORDS("reading.one_of", n=len(names))


def _counted(node: Reading) -> Text:
    experiment, part = node.experiment, node.summary.part
    items = in_order(sorted(node.summary.items, key=show))
    field = None if part is None else part.field
    if isinstance(experiment, Cards) and field is None:
        for each in (1, 0):
            values = list(dict.fromkeys(card[each] for card in items))
            if len(items) > 1 and len(items) == sum(card[each] in values for card in experiment.items):
                field, items = each, values
                break
    if field is not None:
        return _listed([_of_card(field, item, several=True) for item in items])
    return _listed([item_look(experiment, item).name for item in items])


def _reading_name(node: Reading) -> Text:
    summary = node.summary
    if summary.kind == "position":
        return position_name(node.experiment, summary.index)
    if summary.kind == "count":
        return WORDS("reading.count", items=_counted(node))
    if summary.part is not None:
        return _part_name(node, summary.part)
    if summary.kind != "outcome":
        return WORDS(f"reading.{summary.kind}", n=summary.index)
    return (
        experiment_name(node.experiment)
        if isinstance(node.experiment, Chance | Spinner | Pick | Wait)
        else node.label
    )


def _part_name(node: Reading, part: Part) -> Text:
    """Such as "total of the 3 highest", or "number of different suits, cards 1 to 5"."""
    ask, size = node.summary.ask, len(part.places)
    things = WORDS(f"part.{'values' if part.field is None else ('ranks', 'suits')[part.field]}")
    name = (
        WORDS("reading.count", items=_counted(node))
        if ask == "count"
        else WORDS(f"part.{ask}_of", things=things)
    )
    if part.ranks and len(part.ranks) < size:
        ranks = sorted(part.ranks)
        if len(ranks) == 1 and ask in ("total", "highest", "lowest"):
            name = WORDS("part.ranked", n=ranks[0] + 1, size=size)
            name = {0: WORDS("reading.lowest"), size - 1: WORDS("reading.highest")}.get(ranks[0], name)
        elif ranks in (list(range(len(ranks))), list(range(size - len(ranks), size))):
            name = WORDS("part.top" if ranks[0] else "part.bottom", reading=name, n=len(ranks))
        else:
            name = WORDS("part.sorted", reading=name, places=_places(part.ranks))
    if size == node.experiment.length:
        return name
    kind = {Roll: "dice", Cards: "cards", Coins: "tosses"}.get(type(node.experiment), "draws")
    return WORDS("part.slice", reading=name, things=WORDS(f"part.{kind}"), places=_places(part.places))


def _places(places: range) -> Text:
    numbers = sorted(place + 1 for place in places)
    if len(numbers) > 2 and abs(places.step) == 1:
        return WORDS("part.span", first=numbers[0], last=numbers[-1])
    return (
        Listed(numbers, "and")
        if len(numbers) <= _MOST_LISTED
        else f"{numbers[0]}, {numbers[1]} … {numbers[-1]}"
    )


def _part(parent: Operation, node: Node) -> Text:
    """An operand, in brackets where it could be misread, and with its experiment where there are several."""
    name = node_name(node)
    if given_name(node) is not None:
        return name
    if isinstance(node, Constant) and parent.symbol in _OPPOSITES:
        return value_look(parent.operands[0], node.value).name
    is_whole = isinstance(node, Reading) and isinstance(node.experiment, Chance | Spinner | Pick | Wait)
    if isinstance(node, Reading) and len(parent.experiments) > 1 and not is_whole:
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
    if symbol == "then":
        names = [node_name(branch) for branch in node.operands[2:] if branch.experiments]
        is_clear = names and names[0] != node_name(first) and all(name == names[0] for name in names)
        return names[0] if is_clear else WORDS("reading.stage", n=_stage_number(node))
    if symbol == "joint":
        return Joined(["(", Joined([node_name(operand) for operand in node.operands], ", "), ")"], "")
    parts = [_part(node, operand) for operand in node.operands]
    second = node.operands[-1]
    if symbol in ("&", "|"):
        return Listed(parts, "and" if symbol == "&" else "or")
    if symbol == "is_in" and isinstance(second, Constant):
        if isinstance(wanted := second.value, range):
            return WORDS("logic.is_in", value=parts[0], items=f"{wanted[0]}, {wanted[1]} … {wanted[-1]}")
        names = [value_look(first, value).name for value in in_order(sorted(wanted, key=show))]
        return WORDS("logic.is_in", value=parts[0], items=_listed(names))
    if symbol == "[]" and isinstance(second, Constant):
        if (field := _card_field(node)) is not None:
            return WORDS(f"card.{('rank', 'suit')[field]}_of", card=parts[0])
        is_pattern = isinstance(first, Reading) and first.summary.ask == "pattern" and second.value == 0
        return WORDS("part.largest") if is_pattern else Joined([parts[0], f"[{second.value}]"], "")
    if symbol in (*_SIGNS, "<", ">", "+"):
        return Joined([parts[0], _SIGNS.get(symbol, symbol), parts[1]])
    if symbol == "map" and isinstance(second, Constant):
        function = show(second.value).replace("<lambda>", "f").replace("_", " ")
        return Joined([function, "(", parts[0], ")"], "")
    return describe(node)


def _stage_number(node: Node) -> int:
    if not isinstance(node, Operation):
        return 1
    return (
        1 + _stage_number(node.operands[0])
        if node.symbol == "then"
        else max(map(_stage_number, node.operands))
    )
