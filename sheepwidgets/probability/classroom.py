"""The objects of a classroom: an event of known chance, a spinner, coins, cards, a row of data."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any, NamedTuple

from sheepwidgets.words import Refusal, Whole
from sheepwidgets.words.refusals import WrongKind

from .experiments import Event, Hand, Selection, Variable
from .expression import Reading, show
from .floats import native
from .limits import MAX_BAG, MAX_DIGITS, MAX_DRAWS, MAX_STEPS, WORDS, whole_number
from .operations import fixed, probability
from .outcomes import Weighted
from .sources import checked_counts, tally, whole_weights
from .summaries import Summary

SUITS = ("clubs", "diamonds", "hearts", "spades")
_LOWEST_RANK = {52: 2, 32: 7}


class Chance(Weighted):
    """An event of which only the probability is known. Its outcomes are True and False."""


class Spinner(Weighted):
    """Its sectors are in proportion to the weights."""


class Pick(Weighted):
    """One row of some data, each as likely. The weights are the data's own counts."""


class Coins(Hand):
    """Tosses of a coin."""


class Card(NamedTuple):
    rank: int
    suit: str

    def __repr__(self) -> str:
        return f"{'JQKA'[self.rank - 11] if self.rank > 10 else self.rank}{'♣♦♥♠'[SUITS.index(self.suit)]}"


class Cards(Hand):
    """A hand of cards. One card is `(rank, suit)`.

    Examples:
        >>> hand = sw.cards(5)
        >>> sw.P(hand.ranks.pattern == (3, 2)), sw.P(hand.suits.distinct == 1)
        (Fraction(6, 4165), Fraction(33, 16660))
    """

    fields = ("rank", "suit")
    hint = '.ranks.count(14), .suits.count("hearts"), .ranks.pattern or [0]'

    @property
    def ranks(self) -> Selection:
        """The ranks, read like a hand: 2 to 10, 11 for jack, 12 for queen, 13 for king and 14 for ace."""
        return self.selection.ranks

    @property
    def suits(self) -> Selection:
        """The suits, read like a hand of "clubs", "diamonds", "hearts" and "spades"."""
        return self.selection.suits


def _either(chance: Fraction, yes: Hashable, no: Hashable) -> dict[Hashable, int]:
    weights = {yes: chance.numerator, no: chance.denominator - chance.numerator}
    return {side: weight for side, weight in weights.items() if weight}


def chance(p: float | Fraction, name: str | None = None) -> Event:
    """A new event whose probability is `p`, a decimal or a Fraction. Charts call it by its `name`.

    Examples:
        >>> late = sw.chance(0.35, "late")
        >>> sw.P(late.repeated(2).count(True) == 2)
        Fraction(49, 400)
    """
    meant = probability(p)
    experiment = Chance(_either(meant, True, False), f"chance({show(native(p)):.40})", None)
    experiment.is_decimal = isinstance(native(p), float)
    event = Event(Reading(experiment, Summary("outcome"), experiment.name))
    return event if name is None else event.named(name)


def spinner(sectors: Mapping[Any, float | Fraction] | Collection[Hashable]) -> Variable:
    """The value that a new spinner stops on. `sectors` is `{value: weight}`, or a list of equal sectors.

    The weights are a ratio: angles, probabilities and counts all do.

    Examples:
        >>> sw.P(sw.spinner({"red": 120, "blue": 240}) == "red")
        Fraction(1, 3)
    """
    if isinstance(sectors, str | bytes) or not isinstance(sectors, Collection):
        raise WrongKind(WORDS("spinner.no_sectors", value=f"{show(sectors):.60}"))
    is_list, most = not isinstance(sectors, Mapping), 10**MAX_DIGITS
    given = whole_weights(sectors, most) if isinstance(sectors, Mapping) else tally(sectors)
    counts = checked_counts(given, "weight", most)
    common = math.gcd(*counts.values())
    if not common:
        raise Refusal(WORDS("spinner.empty"))
    weights = {value: ways if is_list else ways // common for value, ways in counts.items() if ways}
    listed = ", ".join(map(show, islice(weights, 6))) + (", ..." if len(weights) > 6 else "")
    experiment = Spinner(weights, f"spinner({listed})", None)
    experiment.is_fair |= is_list
    if isinstance(sectors, Mapping):
        experiment.is_decimal = any(isinstance(native(weight), float) for weight in sectors.values())
    experiment.absent = [value for value in counts if value not in weights]
    return Variable(Reading(experiment, Summary("outcome"), experiment.name))


def coin(n: int = 1, p: float | Fraction = Fraction(1, 2)) -> Coins:
    """A new roll of `n` coins, each "heads" with the probability `p`, or else "tails".

    Examples:
        >>> sw.P(sw.coin(10).count("heads") >= 7), sw.P(sw.coin(p=0.6) == "tails")
        (Fraction(11, 64), Fraction(2, 5))
    """
    n, heads = whole_number(n, WORDS("number.tosses"), 0, MAX_DRAWS), probability(p)
    if n * math.log10(heads.denominator) > MAX_DIGITS:
        most = int(MAX_DIGITS / math.log10(heads.denominator))
        raise Refusal(WORDS("limit.trials", digits=Whole(MAX_DIGITS), most=most))
    tosses = Coins(_either(heads, "heads", "tails"), n, replace=True)
    tosses.is_fair, tosses.is_decimal = heads.denominator <= 2, isinstance(native(p), float)
    tosses.name = f"coin({n}{'' if heads.denominator == 2 else f', p={show(native(p)):.40}'})"
    tosses.noun, tosses.hint = "tosses", '.count("heads"), [0] or .map(...)'
    tosses.absent = [side for side in ("heads", "tails") if side not in tosses.bag]
    return tosses


def cards(n: int = 1, deck: int = 52) -> Cards:
    """A new hand of `n` cards, dealt from a `deck` of 52, or of 32 (seven to ace).

    Examples:
        >>> deal = sw.cards(10)
        >>> sw.P(deal[5:].ranks.count(14) == 0, given=deal[:5].ranks.count(14) == 3)
        Fraction(42, 47)
    """
    if not isinstance(deck, Hashable) or deck not in _LOWEST_RANK:
        raise Refusal(WORDS("cards.deck", deck=f"{show(deck):.60}"))
    pack = [Card(rank, suit) for rank in range(_LOWEST_RANK[deck], 15) for suit in SUITS]
    hand = Cards(dict.fromkeys(pack, 1), whole_number(n, WORDS("number.cards"), 0, deck), replace=False)
    hand.name = f"cards({hand.length}{'' if deck == 52 else ', deck=32'})"
    return hand


def pick(data: Any, fields: Sequence[str] | None = None) -> Variable:
    """One row of some data, picked at random. `picked["habit"]` is then a variable.

    Args:
        data: `{row: how many}`, a list of rows, a list of dicts, or a DataFrame. A row is a tuple.
        fields: The name of each place in a row. For dicts and a DataFrame, the columns to keep.

    Examples:
        >>> counts = {("bus", "late"): 6, ("bus", "early"): 9, ("bike", "early"): 15}
        >>> pupil = sw.pick(counts, fields=("way", "time"))
        >>> sw.P(pupil["time"] == "late", given=pupil["way"] == "bus")
        Fraction(2, 5)
    """
    names = (fields,) if isinstance(fields, str) else tuple(fields or ())
    if hasattr(data, "columns"):
        data = data.astype(object).where(data.notna(), None).to_dict("records")
    if isinstance(data, str | bytes) or not isinstance(data, Collection):
        raise WrongKind(WORDS("pick.no_data", value=f"{show(data):.60}"))
    whole_number(len(data), WORDS("number.rows"), 1, MAX_STEPS)
    if not isinstance(data, Mapping) and isinstance(first := next(iter(data)), Mapping):
        names = names or tuple(first)
        data = [_row(record, names, number) for number, record in enumerate(data, 1)]
    if not isinstance(data, Mapping):
        data = tally([tuple(row) if isinstance(row, list) else row for row in data])
    elif not all(isinstance(native(count), int | float) for count in data.values()):
        raise WrongKind(WORDS("pick.no_data", value=f"{show(data):.60}"))
    counts: Counter[Hashable] = Counter()
    for row, count in checked_counts(data, "count", MAX_BAG).items():
        cells = (row,) if len(names) == 1 and not isinstance(row, tuple) else row
        if names and not (isinstance(cells, tuple) and len(cells) == len(names)):
            raise Refusal(WORDS("pick.width", row=f"{show(row):.60}", fields=show(names)))
        counts[cells] += count
    size = whole_number(counts.total(), WORDS("number.rows"), 1, MAX_BAG)
    experiment = Pick(dict(+counts), f"pick(1 of {size})", None)
    experiment.is_fair, experiment.fields = True, names
    experiment.absent = [row for row, count in counts.items() if not count]
    return Variable(Reading(experiment, Summary("outcome"), experiment.name))


def _row(record: Any, names: Sequence[str], number: int) -> tuple[Hashable, ...]:
    for name in names:
        cell = record.get(name) if isinstance(record, Mapping) else None
        if cell is None or cell != cell:  # The second is true of nan alone.
            raise Refusal(WORDS("pick.missing", row=Whole(number), field=show(name)))
    return tuple(fixed(record[name]) for name in names)
