"""Forms that change the dice or the bag, and the experiments that they ask for."""

from collections.abc import Hashable, Mapping, Sequence

from sheepwidgets.charts.naming import item_look
from sheepwidgets.probability import Experiment, dice, draw
from sheepwidgets.probability.experiments import Hand, Roll, Series
from sheepwidgets.probability.limits import MAX_BAG, MAX_DICE, MAX_DRAWS, MAX_SIDES
from sheepwidgets.probability.outcomes import dice_text
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.words import Catalogue, Refusal, Text

WORDS = Catalogue("sheepwidgets.charts.odds_table")
MOST_KINDS = 14


def kinds_of(experiment: Experiment) -> list[Hashable]:
    """The items whose counts can be changed. A bag of many kinds keeps its contents."""
    return list(experiment.bag) if isinstance(experiment, Hand) and len(experiment.bag) <= MOST_KINDS else []


def form(number: int, experiment: Experiment, kinds: Sequence[Hashable]) -> Node:
    fields: list[Child] = []
    if isinstance(experiment, Roll):
        text = dice_text(experiment.sides)
        fields = [el("label", el("b", WORDS("change.dice")), el("input.dice", name="dice", value=text))]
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


def asked_for(old: Experiment, kinds: Sequence[Hashable], fields: Mapping[str, str]) -> Series:
    if not isinstance(old, Hand):
        try:
            return dice(fields.get("dice", ""))
        except ValueError:
            raise Refusal(WORDS("refused.dice", dice=MAX_DICE, sides=MAX_SIDES)) from None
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
