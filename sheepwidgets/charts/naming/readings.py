"""What is read from a roll or a hand, in words: a position, a count, a slice."""

import re
from dataclasses import dataclass

from sheepwidgets.charts.naming.values import WORDS, item_look, of_card
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import Cards, Coins
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import Reading, in_order, show
from sheepwidgets.probability.parts import Part
from sheepwidgets.words import Listed, Text, Verbatim, Voice

_MOST_LISTED = 6
_VOWEL = re.compile(r"(?!oui|onz)[aeiouàâéèêîôœ]\w", re.IGNORECASE)


@dataclass(frozen=True)
class Of:
    """Such as "of aces". French drops a letter before a vowel: "d’as"."""

    text: Text

    def say(self, voice: Voice) -> str:
        said = voice.say(self.text)
        return voice.say(WORDS("of.vowel" if _VOWEL.match(said) else "of.plain", what=said))


def position_name(experiment: Experiment, index: int) -> Text:
    if isinstance(experiment, Roll):
        sides = experiment.sides[index]
        is_alone = experiment.sides.count(sides) == 1
        return Verbatim(f"d{sides}") if is_alone else WORDS("reading.die", n=index + 1)
    kind = "toss" if isinstance(experiment, Coins) else "card" if isinstance(experiment, Cards) else "draw"
    one = isinstance(experiment, Hand) and experiment.length == 1
    return WORDS(f"reading.only_{kind}" if one else f"reading.{kind}", n=index + 1)


def either(names: list[Text]) -> Text:
    return Listed(names, "or") if 0 < len(names) <= _MOST_LISTED else WORDS("reading.one_of", n=len(names))


def count_name(node: Reading) -> Text:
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
        names = [of_card(field, item, several=True) for item in items]
    else:
        names = [item_look(experiment, item).name for item in items]
    return WORDS("reading.count", of_items=Of(either(names)))


def part_name(node: Reading, part: Part) -> Text:
    """Such as "total of the 3 highest", or "number of different suits, cards 1 to 5"."""
    ask, size = node.summary.ask, len(part.places)
    things = WORDS(f"part.{'values' if part.field is None else ('ranks', 'suits')[part.field]}")
    name = count_name(node) if ask == "count" else WORDS(f"part.{ask}_of", things=things)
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
