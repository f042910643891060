"""Each mistake is refused with words that say what to write instead."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheepwidgets.probability import E, P, alternatives, dice, distribution, draw, evaluate, pin, weighted

roll = dice("2d6")
x = roll.total
hand = draw({"wolf": 2, "other": 4}, 2)

WRONG_TYPES = [
    (lambda: (x > 2) and (x < 5), "a & b"),
    (lambda: 10 < x < 20, r"\(10 < x\) & \(x < 20\)"),
    (lambda: x in [7, 11], "is_in"),
    (lambda: x > 2 & x < 5, "brackets"),
    (lambda: (x > 2) | True, "brackets"),
    (lambda: x == [7, 11], "is_in"),
    (lambda: x.is_in("wolf"), "list or set"),
    (lambda: x.is_in([roll[0]]), "fixed values"),
    (lambda: x + "1", "not a finite number"),
    (lambda: x.map(3), "needs a function"),
    (lambda: roll >= 7, r"\.total"),
    (lambda: x > roll, r"\.total"),
    (lambda: distribution(roll), r"\.total"),
    (lambda: distribution(roll.map(sorted)), "tuple"),
    (lambda: roll == 7, r"\.total"),
    (lambda: P(True), "roll.total == 7"),
    (lambda: P(x), "Compare it"),
    (lambda: P(x > 2, given=True), "given= needs an event"),
    (lambda: P(hand[0] > 3), "cannot be put in order"),
    (lambda: E(hand[0]), r"\.map"),
    (lambda: hand.total, r"\.count"),
    (lambda: roll.count("6"), "Write 6"),
    (lambda: roll.count((5, 6)), r"count\(\{5, 6\}\)"),
    (lambda: roll[True], "whole number"),
    (lambda: roll[0.5], "whole number"),
    (lambda: dice(2, 6), "two ways"),
    (lambda: dice(6), "2d6"),
    (lambda: dice([6.0]), "whole number"),
    (lambda: dice([True]), "whole number"),
    (lambda: draw({"wolf": 0.5}, 1), "count of 'wolf' must be a whole number"),
    (lambda: draw({"wolf": True}, 1), "whole number"),
    (lambda: draw({"wolf": 2}, 1.0), "whole number"),
    (lambda: draw({"wolf": 2}, 1, replace="no"), "True or False"),
    (lambda: draw("wolf", 1), "list of items"),
    (lambda: draw([[1], [2]], 1), "tuples"),
    (lambda: weighted({1: 0.5}, name="w"), "whole number"),
]

WRONG_VALUES = [
    (lambda: P(x > 2, given=x > 12), "total > 12 is impossible"),
    (lambda: E(1 / (x - 7)), "given="),
    (lambda: P(x > 2, given=1 / (x - 7) > 0), "divides by zero"),
    (lambda: E(x**0.5), "whole power"),
    (lambda: E(x ** (10**9)), "smaller"),
    (lambda: x + float("nan"), "not a number"),
    (lambda: roll[2], "from 0 to 1"),
    (lambda: draw({"wolf": 2}, 3), "replace=True"),
    (lambda: draw({"wolf": -1}, 1), "at least 0"),
    (lambda: draw({}, 1, replace=True), "empty"),
    (lambda: draw([1], 0).highest, "at least one"),
    (lambda: draw({"wolf": 10**10}, 1), "at most"),
    (lambda: draw({"wolf": 10**9}, 1000), "digits"),
    (lambda: draw([1], 1001, replace=True), "at most 1,000"),
    (lambda: draw(range(10**30), 1), "how many"),
    (lambda: dice(""), "2d6"),
    (lambda: dice("2d6 + 3"), r"total \+ 3"),
    (lambda: dice("d6 - d4"), "Cannot read"),
    (lambda: dice("0d6"), "at least 1"),
    (lambda: dice("d0"), "at least 1"),
    (lambda: dice([]), "at least 1"),
    (lambda: dice("999999999999d6"), "at most 1,000"),
    (lambda: dice("600d6 + 600d6"), "at most 1,000"),
    (lambda: dice("d1001"), "at most 1,000"),
    (lambda: weighted({1: 0}, name="w"), "above 0"),
    (lambda: evaluate(x, (7, 1)), "not an outcome"),
    (lambda: evaluate(draw(["a", "b"], 2)[0], ("a", "a")), "not an outcome"),
    (lambda: evaluate(x), "one outcome for each"),
    (lambda: sum([x] * 300), "can nest"),
    (lambda: E(dice("20d6").map(sum)), "simulation"),
    (lambda: E(dice("1000d1000").total), "simulation"),
    (lambda: E(draw(range(68), 30).map(sum)), "simulation"),
    (lambda: E(dice("d1000").total * dice("d1000").total), "simulation"),
]


@pytest.mark.parametrize(("mistake", "advice"), WRONG_TYPES)
def test_wrong_types(mistake, advice):
    with pytest.raises(TypeError, match=advice):
        mistake()


@pytest.mark.parametrize(("mistake", "advice"), WRONG_VALUES)
def test_wrong_values(mistake, advice):
    with pytest.raises(ValueError, match=advice):
        mistake()


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("0126dD +-²", max_size=8))
def test_dice_text_is_read_or_refused_in_our_words(text):
    try:
        answer = repr(dice(text))
    except ValueError as error:
        answer = str(error)
    assert answer.startswith(("dice('", "Cannot read", "The number of"))


def test_two_positions_do_not_mix_even_when_they_are_equal():
    before, also_before, after = (dice("d2").total == 1 for _ in range(3))
    early_mix = before & after
    pin({"a": before, "b": also_before}, [])
    pin({"a": after}, [])
    assert P(before & also_before & (dice("d2").total == 1)) == 1 / 8
    for mix in (lambda: before & after, lambda: P(before, given=after), lambda: P(early_mix)):
        with pytest.raises(ValueError, match="two different positions"):
            mix()
    with pytest.raises(ValueError, match="another position"):
        pin({"a": before}, [])


def test_alternatives_do_not_pass_for_independent():
    low, high, card = (weighted({0: 1, 1: 3}, name=name) for name in ("bid 20", "bid 21", "card"))
    alternatives({"low": low, "made": low == 1, "high": high}, "bids")
    alternatives({"card": card}, "cards")
    assert P(low == 1, given=low + card == 1) == 1 / 2
    for mix in (lambda: low > high, lambda: E(low, given=high == 1)):
        with pytest.raises(ValueError, match="bid 20 and bid 21 are alternatives"):
            mix()
