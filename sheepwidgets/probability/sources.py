"""Make experiments from what a user writes, and refuse what cannot be meant."""

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from numbers import Integral, Rational
from typing import Any

from .experiments import Hand, Roll, Weighted
from .expression import Reading, Summary, in_order, show
from .limits import MAX_BAG, MAX_DICE, MAX_DIGITS, MAX_DRAWS, MAX_SIDES, MAX_STEPS
from .operations import exact
from .questions import Variable

_TERM = re.compile(r"([0-9]{0,20})[dD]([0-9]{1,20})")
_DICE_EXAMPLES = 'Write dice("2d6"), dice("d8 + d10 + d12") or dice([8, 10, 12]).'


def dice(sides: str | Sequence[int], *refused: object) -> Roll:
    """A new roll of fair dice: dice("2d6"), dice("d8 + d10 + d12") or dice([8, 10, 12])."""
    if refused:
        raise TypeError(
            'dice takes one argument, as dice(2, 6) reads two ways. Write dice("2d6") for two '
            "six-sided dice, or dice([2, 6]) for a d2 and a d6."
        )
    if isinstance(sides, str):
        sides = _parse(sides)
    elif not isinstance(sides, Sequence) or isinstance(sides, bytes | bytearray):
        raise TypeError(f"dice needs a text or a list of sides, not {show(sides)}. {_DICE_EXAMPLES}")
    _whole(len(sides[: MAX_DICE + 1]), "The number of dice", 1, MAX_DICE)
    return Roll([_whole(size, "The number of sides of a die", 1, MAX_SIDES) for size in sides])


def _parse(text: str) -> list[int]:
    sides: list[int] = []
    for term in map(str.strip, text.split("+")):
        found = _TERM.fullmatch(term)
        if not found:
            bonus = ' For a bonus, add to the total: dice("2d6").total + 3.' if term.isdigit() else ""
            raise ValueError(f"Cannot read {term[:40]!r} as dice. {_DICE_EXAMPLES}{bonus}")
        sides += [int(found[2])] * _whole(int(found[1] or 1), "The number of dice", 1, MAX_DICE)
        _whole(len(sides), "The number of dice", 1, MAX_DICE)
    return sides


def draw(bag: Mapping[Any, int] | Collection[Hashable], n: int = 1, *, replace: bool = False) -> Hand:
    """A new draw of `n` items, in order, from {item: how many} or from a list of items."""
    contents = _positive(bag if isinstance(bag, Mapping) else _tally(bag), "The count of", MAX_BAG)
    size = _whole(sum(contents.values()), "The number of items in the bag", 0, MAX_BAG)
    n = _whole(n, "The number of draws", 0, MAX_DRAWS)
    if not isinstance(replace, bool):
        raise TypeError(f"replace must be True or False, not {show(replace)}.")
    if n and not size:
        raise ValueError('The bag is empty. Put something in it, as in draw({"wolf": 4, "other": 64}, 4).')
    if n > size and not replace:
        raise ValueError(
            f"Cannot draw {n} items from a bag of {size}. Draw at most {size}, or write replace=True."
        )
    if n and n * math.log10(size) > MAX_DIGITS:
        raise ValueError(f"The number of cases would pass {MAX_DIGITS:,} digits. Draw fewer items.")
    return Hand(contents, n, replace=replace)


def die(faces: Mapping[Any, float | Fraction] | Collection[Hashable], n: int = 1) -> Hand:
    """A new roll of `n` like dice, from a list of faces or from {face: weight}."""
    if isinstance(faces, str | bytes) or not isinstance(faces, Collection):
        raise TypeError(
            f'die needs faces, as in die([0, 0, 1, 2]) or die({{"H": 3, "T": 1}}), not {show(faces)}. '
            'For numbered dice, write dice("d6").'
        )
    weights = _whole_weights(faces) if isinstance(faces, Mapping) else _tally(faces)
    weights = _positive(weights, "The weight of", MAX_BAG)
    if not weights:
        raise ValueError("No face can come up. Give at least one, with a weight above 0.")
    _whole(sum(weights.values()), "The sum of the weights, as whole numbers,", 1, MAX_BAG)
    roll = draw(weights, _whole(n, "The number of dice", 1, MAX_DICE), replace=True)
    listed = ", ".join(f"{show(face)}: {weight}" for face, weight in islice(weights.items(), 12))
    roll.name = f"die({{{listed}{', ...' if len(weights) > 12 else ''}}}{f', n={n}' if n > 1 else ''})"
    roll.noun = "roll"
    roll.hint = ".total, .count(face), [0] or .map(...)"
    return roll


def _whole_weights(weights: Mapping[Any, Any]) -> dict[Hashable, int]:
    """Whole numbers in the same ratio."""
    ratios = {face: exact(weight) for face, weight in weights.items()}
    for face, weight in ratios.items():
        if isinstance(weight, bool) or not isinstance(weight, Rational):
            raise TypeError(f"The weight of {show(face)} must be a number, such as 3, not {show(weight)}.")
    scale = math.lcm(*(weight.denominator for weight in ratios.values()))
    if scale > MAX_BAG:
        raise ValueError("These weights have too many decimals. For a third, write Fraction(1, 3).")
    return {face: int(weight * scale) for face, weight in ratios.items()}


def _tally(items: Any) -> Mapping[Hashable, int]:
    if isinstance(items, str | bytes) or not isinstance(items, Collection):
        raise TypeError(f'A bag is {{"wolf": 4, "other": 64}} or a list of items, not {show(items)}.')
    if items[MAX_STEPS:] if isinstance(items, range) else len(items) > MAX_STEPS:
        raise ValueError(f"A bag can list {MAX_STEPS:,} items. Write a larger one as {{item: how many}}.")
    try:
        return Counter(in_order(sorted(items, key=show)) if isinstance(items, set | frozenset) else items)
    except TypeError:
        raise TypeError("The items of a bag must be fixed values: numbers, texts or tuples.") from None


def weighted(weights: Mapping[Any, int], *, name: str, source: object = None) -> Variable:
    """The outcome of a one-off experiment, from {outcome: whole-number weight}.

    It stands for an experiment that was solved elsewhere, which `source` may describe.
    """
    if not isinstance(weights, Mapping):
        raise TypeError(f"Give the weights as {{outcome: whole number}}, not {show(weights)}.")
    possible = _positive(weights, "The weight of", 10**MAX_DIGITS)
    if not possible:
        raise ValueError("No outcome can happen. Give at least one a weight above 0.")
    return Variable(Reading(Weighted(possible, name, source), Summary("outcome"), name))


def _positive(counts: Mapping[Any, int], what: str, most: int) -> dict[Hashable, int]:
    checked = {}
    for item, count in counts.items():
        plain = type(count) is int and 0 <= count <= most
        checked[item] = count if plain else _whole(count, f"{what} {show(item)}", 0, most)
    return {item: count for item, count in checked.items() if count}


def _whole(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number, such as 4, not {show(value)}.")
    whole = int(value)
    if whole < least:
        raise ValueError(f"{what} must be at least {least}.")
    if whole > most:
        raise ValueError(f"{what} must be at most {most:,}.")
    return whole
