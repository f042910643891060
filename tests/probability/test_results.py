"""Answers stay Fractions and dicts, and show well; questions take names."""

import pickle
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.naming import name_of

roll = sw.dice("d8 + d10 + d12")


def test_an_answer_is_a_fraction_that_a_notebook_typesets():
    answer = sw.P(roll.total >= 20)
    for copy in (answer, pickle.loads(pickle.dumps(answer))):
        assert isinstance(copy, Fraction)
        assert {copy} == {Fraction(55, 192)}
        assert (repr(copy), str(copy)) == ("Fraction(55, 192)", "55/192")
        assert copy._repr_latex_() == r"$\displaystyle \frac{55}{192}$"
    assert sw.E(-roll.total)._repr_latex_() == r"$\displaystyle -\frac{33}{2}$"
    assert sw.variance(sw.dice("d5").total)._repr_latex_() == r"$\displaystyle 2$"


def test_a_distribution_is_a_dict_that_goes_to_pandas_and_latex():
    coin = sw.distribution(sw.die({"H": 3, "T": 1})[0])
    assert repr(pickle.loads(pickle.dumps(coin))) == "{'H': Fraction(3, 4), 'T': Fraction(1, 4)}"
    assert coin.to_pandas().to_dict() == {"probability": coin, "decimal": {"H": 0.75, "T": 0.25}}
    assert r"\text{H} & \displaystyle \frac{3}{4}" in coin._repr_latex_()
    assert sw.distribution(sw.dice("2d2").map(tuple)).to_pandas().index[1] == (1, 2)


def test_a_wait_survives_pickling():
    wait = sw.distribution((roll[0] > 4).wait(at_most=1))
    assert pickle.loads(pickle.dumps(wait)) == {1: 0.5, "> 1": 0.5}


@pytest.mark.parametrize("faces", [["50% off"], [r"}\href{x}"], ["$"], range(61)])
def test_what_would_be_typeset_badly_stays_text(faces):
    assert sw.distribution(sw.die(faces)[0])._repr_latex_() is None


def test_a_named_question_is_a_copy_about_the_same_roll():
    event = roll.total >= 20
    won, score = event.named("won"), roll.total.named("score")
    assert (repr(won), name_of(won), repr(event)) == ("won", "won", "total >= 20")
    assert repr(won & (score < 25)) == "won & (score < 25)"
    assert sw.P(won, given=event) == sw.P(score == roll.total) == 1


@pytest.mark.parametrize(
    ("mistake", "error", "advice"),
    [
        (lambda: sw.die(6), TypeError, "d6"),
        (lambda: sw.die("HT"), TypeError, "needs faces"),
        (lambda: sw.die([]), ValueError, "No face"),
        (lambda: sw.die([1], 0), ValueError, "number of dice"),
        (lambda: sw.die({"H": -1}), ValueError, "weight of 'H' must be at least 0"),
        (lambda: sw.die({"H": float("nan")}), TypeError, "must be a number"),
        (lambda: sw.die({"H": 2**0.5, "T": 1}), ValueError, "Round them"),
        (lambda: roll.total.named(3), TypeError, "text"),
        (lambda: roll.total.named(" "), ValueError, "empty"),
        (lambda: (roll.total > 9).repeated(0), ValueError, "at least 1"),
        (lambda: (sw.dice("100d6").total == 100).repeated(99), ValueError, "at most 51 trials"),
        (lambda: sw.P((roll.total > 9).repeated(2)), TypeError, r"count\(True\)"),
        (lambda: (roll.total > 30).wait(at_most=5), ValueError, "never ends"),
    ],
)
def test_mistakes_get_advice(mistake, error, advice):
    with pytest.raises(error, match=advice):
        mistake()


def test_two_long_listings_are_refused_before_either_starts():
    seen = []
    with pytest.raises(ValueError, match=r"sw\.Simulation"):
        sw.E(sw.dice("7d6").map(seen.append) == sw.dice("7d6").map(seen.append))
    assert len(seen) <= 2  # one case of each shows that they can be compared
