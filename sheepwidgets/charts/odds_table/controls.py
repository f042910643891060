"""Forms that change the dice, the bag, the coins or the cards, and the experiments that they ask for."""

import re
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction

from sheepwidgets.charts.decimals import InFull, is_short_decimal
from sheepwidgets.charts.naming import item_look
from sheepwidgets.probability import Event, Experiment, Variable, dice, draw
from sheepwidgets.probability.classroom import Cards, Coins, cards, chance, coin
from sheepwidgets.probability.experiments import Hand, Roll, Series
from sheepwidgets.probability.expression import Operation, Reading
from sheepwidgets.probability.limits import MAX_BAG, MAX_DICE, MAX_DRAWS, MAX_SIDES
from sheepwidgets.probability.outcomes import dice_text
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.words import Catalogue, Refusal, Text

WORDS = Catalogue("sheepwidgets.charts.odds_table")
MOST_KINDS = 14


def kinds_of(experiment: Experiment) -> list[Hashable]:
    """The items whose counts can be changed. A bag of many kinds keeps its contents."""
    if type(experiment) is not Hand or _is_repeat(experiment) or len(experiment.bag) > MOST_KINDS:
        return []
    return list(experiment.bag)


def _is_repeat(hand: Hand) -> bool:
    return isinstance(hand.source, Reading | Operation)


def _success(hand: Hand) -> Fraction | None:
    """The chance of heads, or of an event that is repeated."""
    if isinstance(hand, Coins) or all(isinstance(item, bool) for item in hand.bag):
        return Fraction(hand.bag.get("heads", 0) + hand.bag.get(True, 0), sum(hand.bag.values()))
    return None


def form(number: int, experiment: Experiment, kinds: Sequence[Hashable]) -> Node:
    fields: list[Child] = []
    if isinstance(experiment, Roll):
        text = dice_text(experiment.sides)
        fields = [el("label", el("b", WORDS("change.dice")), el("input.dice", name="dice", value=text))]
    elif isinstance(experiment, Cards):
        fields = [_field(WORDS("change.cards"), "draws", experiment.length, 1, len(experiment.bag))]
    elif isinstance(experiment, Hand) and (isinstance(experiment, Coins) or _is_repeat(experiment)):
        kind = "tosses" if isinstance(experiment, Coins) else "trials"
        fields = [_field(WORDS(f"change.{kind}"), "draws", experiment.length, 1, MAX_DRAWS)]
        if (p := _success(experiment)) is not None:
            fields.append(share_field(WORDS(f"change.p_{kind}"), "p", p))
    elif isinstance(experiment, Hand):
        way = "with" if experiment.replace else "without"
        ways = [el("option", WORDS(f"change.{w}"), value=w, selected=w == way) for w in ("without", "with")]
        fields = [
            bool(kinds) and el("b", WORDS("change.bag")),
            [
                _field(item_look(experiment, item).name, f"item{n}", experiment.bag.get(item, 0), 0, MAX_BAG)
                for n, item in enumerate(kinds)
            ],
            _field(WORDS("change.draws"), "draws", experiment.length, 1, MAX_DRAWS),
            el("select", ways, name="replace", value=way, aria_label=WORDS("change.replacement")),
        ]
    button = el("button.tool", WORDS("change.apply"), type="submit")
    return el("form.row.changing.live", fields, button, data_submit=f"change {number}", key=f"form {number}")


def _field(caption: Text, name: str, value: int, least: int, most: int) -> Node:
    box = el("input", type="number", name=name, value=value, min=least, max=most, required=True)
    return el("label", caption, box)


def share_field(caption: Text, name: str, share: Fraction) -> Node:
    typed = InFull(share) if is_short_decimal(share) else str(share)
    return el("label", caption, el("input.short", name=name, value=typed, required=True))


def typed_number(text: str) -> Fraction:
    """A number as people type it: 0.52, 0,52, 52 % or 13/25."""
    plain = "".join(text.split()).replace(",", ".").replace("−", "-")
    if len(plain) > 30 or not re.fullmatch(r"-?(\d*\.?\d+%?|\d+/0*[1-9]\d*)", plain):
        raise Refusal(WORDS("refused.no_number", text=text[:20]))
    return Fraction(plain.removesuffix("%")) / (100 if plain.endswith("%") else 1)


def _trials(old: Hand, fields: Mapping[str, str]) -> Series:
    times, was = _whole(fields.get("draws", ""), 1, MAX_DRAWS), _success(old)
    p = None if was is None else typed_number(fields.get("p", ""))
    if p is not None and not 0 <= p <= 1:
        raise Refusal(WORDS("refused.chance", text=fields["p"][:20]))
    if p is not None and isinstance(old, Coins):
        return coin(times, p)
    if p is not None and p != was:
        return chance(p).repeated(times)
    assert isinstance(old.source, Reading | Operation)
    return (Variable if p is None else Event)(old.source).repeated(times)


def asked_for(old: Experiment, kinds: Sequence[Hashable], fields: Mapping[str, str]) -> Series:
    if not isinstance(old, Hand):
        try:
            return dice(fields.get("dice", ""))
        except ValueError:
            raise Refusal(WORDS("refused.dice", dice=MAX_DICE, sides=MAX_SIDES)) from None
    if isinstance(old, Cards):
        return cards(_whole(fields.get("draws", ""), 1, len(old.bag)), len(old.bag))
    if isinstance(old, Coins) or _is_repeat(old):
        return _trials(old, fields)
    counts = {item: _whole(fields.get(f"item{n}", ""), 0, MAX_BAG) for n, item in enumerate(kinds)}
    bag = counts or old.bag
    draws, replace = _whole(fields.get("draws", ""), 1, MAX_DRAWS), fields.get("replace") == "with"
    size = sum(bag.values())
    if not size:
        raise Refusal(WORDS("refused.empty"))
    if draws > size and not replace:
        raise Refusal(WORDS("refused.draws", draws=draws, size=size))
    return draw(bag, draws, replace=replace)


def _whole(text: str, least: int, most: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 12 and least <= int(text) <= most):
        raise Refusal(WORDS("refused.number", text=text[:20], least=least, most=most))
    return int(text)
