"""The name and the look of one value or one item."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.artwork import card_face, coin_face, suit_sign
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.classroom import SUITS, Card, Cards, Coins
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, show
from sheepwidgets.probability.floats import Rounded, exact
from sheepwidgets.probability.labels import LOOKS, Look, Looks
from sheepwidgets.probability.outcomes import Weighted
from sheepwidgets.probability.walks import Walk
from sheepwidgets.scene import Art
from sheepwidgets.scene.art import icons
from sheepwidgets.words import Catalogue, Joined, Mean, Text, Verbatim

WORDS = Catalogue("sheepwidgets.charts")
_LONGEST_DECIMAL = 14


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
    return value if isinstance(value, int) else Verbatim(value if isinstance(value, str) else show(value))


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
    if (field := card_field(node)) is not None:
        return Look(of_card(field, value), suit_sign(value) if value in SUITS else None)
    if isinstance(node, Reading) and (node.position is not None or isinstance(node.experiment, Weighted)):
        return item_look(node.experiment, value)
    if value in ("tie", "nobody") and any(map(is_game, node.experiments)):
        return Look(WORDS(f"value.{value}"))
    return Look(value_name(value))


def is_game(experiment: Experiment) -> bool:
    return isinstance(experiment, Walk) and experiment.play is not None


def card_field(node: Node) -> int | None:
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


def of_card(field: int, value: Any, *, several: bool = False) -> Text:
    if value in (SUITS if field else range(11, 15)):
        return WORDS(f"card.{value}", n=1 + several)
    return value_name(value)


def looks_of(experiment: Experiment) -> Looks | None:
    return LOOKS[experiment]() if experiment in LOOKS else None


def item_look(experiment: Experiment, item: Hashable) -> Look:
    """A coin's side, a card's face or a game's own piece where there is one, and otherwise just a name."""
    if isinstance(experiment, Coins) and item in ("heads", "tails"):
        name = WORDS(f"coin.{item}")
        return Look(name, coin_face(name, is_heads=item == "heads"))
    if isinstance(item, Card):
        return Look(
            value_name(item), card_face(_rank_letter(item.rank), item.suit, is_court=10 < item.rank < 14)
        )
    if isinstance(experiment, Hand) and isinstance(experiment.source, Node):
        return value_look(experiment.source, item)
    looks = looks_of(experiment)
    return (looks and looks.look(item)) or Look(value_name(item))


def art_for(*questions: Question) -> Art:
    """What `item_look` needs for these questions. One game has one art, icons included."""
    experiments = (experiment for question in questions for experiment in question.node.experiments)
    looks = next(filter(None, map(looks_of, experiments)), None)
    return looks.art() if looks else icons()
