"""Make experiments from what a user writes, and refuse what cannot be meant."""

import math
import re
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from numbers import Rational
from typing import Any

from sheepwidgets.words import Refusal, Whole

from .experiments import Hand, Roll, Variable
from .expression import Reading, in_order, show
from .floats import Rounded, exact
from .limits import MAX_BAG, MAX_DICE, MAX_DIGITS, MAX_DRAWS, MAX_SIDES, MAX_STEPS, WORDS, whole_number
from .operations import fixed
from .outcomes import Weighted
from .summaries import Summary

_TERM = re.compile(r"([0-9]{0,20})[dD]([0-9]{1,20})")
_DICE = WORDS("number.dice")
_DICE_EXAMPLES = 'Write dice("2d6"), dice("d8 + d10 + d12") or dice([8, 10, 12]).'


def dice(sides: str | Sequence[int], *refused: object) -> Roll:
    """A new roll of fair dice. `sides` is text or a list. A second argument is `refused`, with advice.

    Examples:
        >>> two, three, same = sw.dice("2d6"), sw.dice("d8 + d10 + d12"), sw.dice([8, 10, 12])
    """
    if refused:
        raise TypeError(
            'dice takes one argument, as dice(2, 6) reads two ways. Write dice("2d6") for two '
            "six-sided dice, or dice([2, 6]) for a d2 and a d6."
        )
    if isinstance(sides, str):
        sides = _parse(sides)
    elif not isinstance(sides, Sequence) or isinstance(sides, bytes | bytearray):
        raise TypeError(f"dice needs a text or a list of sides, not {show(sides)}. {_DICE_EXAMPLES}")
    whole_number(len(sides[: MAX_DICE + 1]), _DICE, 1, MAX_DICE)
    return Roll([whole_number(size, WORDS("number.sides"), 1, MAX_SIDES) for size in sides])


def _parse(text: str) -> list[int]:
    sides: list[int] = []
    for term in map(str.strip, text.split("+")):
        found = _TERM.fullmatch(term)
        if not found:
            bonus = ' For a bonus, add to the total: dice("2d6").total + 3.' if term.isdigit() else ""
            raise ValueError(f"Cannot read {term[:40]!r} as dice. {_DICE_EXAMPLES}{bonus}")
        sides += [int(found[2])] * whole_number(int(found[1] or 1), _DICE, 1, MAX_DICE)
        whole_number(len(sides), _DICE, 1, MAX_DICE)
    return sides


def draw(bag: Mapping[Any, int] | Collection[Hashable], n: int = 1, *, replace: bool = False) -> Hand:
    """A new draw of `n` items, in order, from a `bag`, which is `{item: how many}` or a list.

    With `replace=True`, each item is put back before the next is drawn.

    Examples:
        >>> sw.P(sw.draw({"red": 3, "blue": 2}, 2).count("red") == 2)
        Fraction(3, 10)
    """
    listed = checked_counts(bag if isinstance(bag, Mapping) else tally(bag), "count", MAX_BAG)
    contents = {item: count for item, count in listed.items() if count}
    size = whole_number(sum(contents.values()), WORDS("number.items"), 0, MAX_BAG)
    n = whole_number(n, WORDS("number.draws"), 0, MAX_DRAWS)
    if not isinstance(replace, bool):
        raise TypeError(f"replace must be True or False, not {show(replace)}.")
    if n and not size:
        raise ValueError('The bag is empty. Put something in it, as in draw({"wolf": 4, "other": 64}, 4).')
    if n > size and not replace:
        raise ValueError(
            f"Cannot draw {n} items from a bag of {size}. Draw at most {size}, or write replace=True."
        )
    if n and n * math.log10(size) > MAX_DIGITS:
        raise Refusal(WORDS("limit.draws", digits=Whole(MAX_DIGITS)))
    hand = Hand(contents, n, replace=replace)
    hand.absent = [item for item in listed if item not in contents]
    return hand


def die(faces: Mapping[Any, float | Fraction] | Collection[Hashable], n: int = 1) -> Hand:
    """A new roll of `n` like dice. `faces` is a list, or `{face: weight}` for a loaded die or coin.

    Examples:
        >>> sw.P(sw.die({"H": 3, "T": 1}, n=2).count("H") == 2)
        Fraction(9, 16)
    """
    if isinstance(faces, str | bytes) or not isinstance(faces, Collection):
        raise TypeError(
            f'die needs faces, as in die([0, 0, 1, 2]) or die({{"H": 3, "T": 1}}), not {show(faces)}. '
            'For numbered dice, write dice("d6").'
        )
    given = checked_counts(
        whole_weights(faces) if isinstance(faces, Mapping) else tally(faces), "weight", MAX_BAG
    )
    weights = {face: weight for face, weight in given.items() if weight}
    if not weights:
        raise ValueError("No face can come up. Give at least one, with a weight above 0.")
    whole_number(sum(weights.values()), WORDS("number.weights"), 1, MAX_BAG)
    roll = draw(given, whole_number(n, _DICE, 1, MAX_DICE), replace=True)
    listed = ", ".join(f"{show(face)}: {weight}" for face, weight in islice(weights.items(), 12))
    roll.name = f"die({{{listed}{', ...' if len(weights) > 12 else ''}}}{f', n={n}' if n > 1 else ''})"
    roll.noun, roll.is_fair = "roll", not isinstance(faces, Mapping) or set(weights.values()) == {1}
    roll.hint = ".total, .count(face), [0] or .map(...)"
    return roll


def whole_weights(weights: Mapping[Any, Any], most: int = MAX_BAG) -> dict[Hashable, int]:
    """Whole numbers in the same ratio."""
    ratios = {face: exact(weight) for face, weight in weights.items()}
    for face, weight in ratios.items():
        if isinstance(weight, bool) or not isinstance(weight, Rational):
            raise TypeError(f"The weight of {show(face)} must be a number, such as 3, not {show(weight)}.")
    # What is left of 1 - 0.7 - 0.3 is nothing.
    ratios |= {face: 0 for face, weight in ratios.items() if type(weight) is Rounded and _is_dust(weight)}
    scale = math.lcm(*(weight.denominator for weight in ratios.values()))
    if scale > most:
        raise ValueError("These weights have too many decimals. Round them, or write each as a Fraction.")
    return {face: int(weight * scale) for face, weight in ratios.items()}


def _is_dust(weight: Fraction) -> bool:
    return 1e-18 < abs(weight) < 1e-15


def tally(items: Any) -> Mapping[Hashable, int]:
    if isinstance(items, str | bytes) or not isinstance(items, Collection):
        raise TypeError(f'A bag is {{"wolf": 4, "other": 64}} or a list of items, not {show(items)}.')
    if items[MAX_STEPS:] if isinstance(items, range) else len(items) > MAX_STEPS:
        raise ValueError(f"A bag can list {MAX_STEPS:,} items. Write a larger one as {{item: how many}}.")
    try:
        return Counter(in_order(sorted(items, key=show)) if isinstance(items, set | frozenset) else items)
    except TypeError:
        raise TypeError("The items of a bag must be fixed values: numbers, texts or tuples.") from None


def weighted(weights: Mapping[Any, int], *, name: str, source: object = None) -> Variable:
    """A variable called `name`, from `weights`, which is `{outcome: whole-number weight}`.

    It stands for an experiment that was solved elsewhere, which `source` may describe.

    Examples:
        >>> from sheepwidgets.probability import weighted
        >>> card = weighted({"sheep": 5, "dog": 1}, name="next card")
    """
    if not isinstance(weights, Mapping):
        raise TypeError(f"Give the weights as {{outcome: whole number}}, not {show(weights)}.")
    possible = {
        item: ways for item, ways in checked_counts(weights, "weight", 10**MAX_DIGITS).items() if ways
    }
    if not possible:
        raise ValueError("No outcome can happen. Give at least one a weight above 0.")
    return Variable(Reading(Weighted(possible, name, source), Summary("outcome"), name))


def checked_counts(counts: Mapping[Any, int], what: str, most: int) -> dict[Hashable, int]:
    checked: dict[Hashable, int] = {}
    for written, count in counts.items():
        is_plain = type(count) is int and 0 <= count <= most
        ways = (
            count if is_plain else whole_number(count, WORDS(f"number.{what}", item=show(written)), 0, most)
        )
        item = fixed(written)
        checked[item] = checked.get(item, 0) + ways
    return checked
