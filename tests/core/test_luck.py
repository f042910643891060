"""Seeded chance keeps its numbers, whichever way it takes to them."""

from hashlib import blake2b

import pytest

from sheepwidgets.core.luck import Luck, Weights, draw


def test_a_draw_is_the_hash_of_its_key_among_the_sorted_outcomes():
    weights = {"c": 3, "never": 0, "a": 1, "b": 2}
    for key in map(str, range(100)):
        number = int.from_bytes(blake2b(key.encode(), digest_size=32).digest())
        assert draw(weights, key) == draw(Weights(weights), key) == "abbccc"[number % 6]


@pytest.mark.parametrize("weights", [{}, {"heads": 0}])
def test_chance_with_nothing_to_draw_says_so(weights):
    with pytest.raises(ValueError, match="no outcome with a positive weight"):
        draw(weights, "key")


def test_a_forced_choice_uses_up_a_number_like_any_other():
    forced, free = Luck(1), Luck(1)
    assert forced.choice(["only"]) == "only"
    free.choice(["one", "other"])
    assert forced.below(2**64) == free.below(2**64) != Luck(1).below(2**64)
