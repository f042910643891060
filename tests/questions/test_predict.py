import json
import sys
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.probability import weighted
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.screen import Preferences
from tests.screens.table.page import elements, send, text

ROLL = sw.dice("2d6")


def screen_of(question, words="Well?", lang="en", **options):
    return PredictScreen(Preferences(lang), words, question, seed=1, **options)


def commit(screen, typed=""):
    send(screen, "commit", json.dumps({"typed": typed}))
    return " ".join(text(screen.frame()["scene"]).split())


@pytest.mark.parametrize("hands", [False, True])
@pytest.mark.parametrize("ask", [None, "mean", "likeliest"])
def test_nothing_depends_on_the_answer_until_the_guess_is_committed(ask, hands):
    def seen(weights):
        sheep = weighted(weights, name="sheep")
        widget = sw.Predict("Well?", sheep if ask else sheep == 1, ask=ask, hands=hands, seed=1)
        screen, views = widget._screen, []
        for act, value in [
            ("more", ""),
            ("commit", "{}"),
            ("slide", 5),
            ("pick", 1),
            ("raise", 1),
            ("svg", ""),
        ]:
            reply = send(screen, act, value)
            views.append((reply, screen.frame(), screen.art(), widget.svg(), repr(widget)))
        return views, commit(screen)

    (before, after), (other_before, other_after) = seen({1: 9, 2: 1, 3: 1}), seen({1: 1, 2: 2, 3: 70})
    assert before == other_before
    assert after != other_after


@pytest.mark.parametrize("typed", ["25%", "25 %", "1/4", "0,25", ".25"])
def test_guess_simulation_and_exact_value_come_together(typed):
    screen = screen_of(ROLL.total == 7)
    shown = commit(screen, typed)
    assert "Your guess 25.0%" in shown
    assert f"Simulation of 1,000 trials {screen.trials.counts[True] / 10}%" in shown
    assert "equally likely" not in shown
    send(screen, "working", "")
    assert "P(total = 7) = 6/36 = 1/6" in screen.picture()
    send(screen, "slide", 17)
    assert screen.guess == screen.committed == Fraction(1, 4)


@pytest.mark.parametrize("typed", ["", "25", "1/0", "-1%", "wolf", "1e9999"])
def test_an_unreadable_guess_reveals_nothing(typed):
    screen = screen_of(ROLL.total == 7)
    assert "Exact" not in commit(screen, typed)
    assert screen.notice.kind == "error"


def test_a_show_of_hands_for_the_likeliest_value():
    screen = screen_of(ROLL.total, hands=True)
    for act, total in [("raise", 7), ("raise", 6), ("raise", 6), ("raise", 2), ("lower", 2), ("lower", 2)]:
        send(screen, act, total - 2)
    shown = commit(screen)
    assert "Most hands 6" in shown
    assert "Exact 7" in shown
    assert "Right: 1 of 3." in shown
    send(screen, "again")
    assert screen.frame() == screen_of(ROLL.total, hands=True).frame()


def test_ties_are_all_named():
    screen = screen_of(sw.dice("3d6").total)
    send(screen, "pick", 0)
    assert "Exact 10 and 11" in commit(screen)


def test_a_mean_in_french():
    assert "161/36 ≈ 4,47" in commit(screen_of(ROLL.highest, lang="fr", ask="mean"), "4,5")


def test_the_text_stays_text():
    screen = screen_of(ROLL.total, "<b>{wolf}</b>")
    assert ["h2", {}, "<b>{wolf}</b>"] in elements(screen.frame()["scene"])
    assert "<b>" not in screen.picture()


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="words first"):
        sw.Predict(ROLL.total, "Well?")
    with pytest.raises(ValueError, match="needs numbers"):
        sw.Predict("Well?", sw.draw(["wolf", "dog"])[0], ask="mean")
    with pytest.raises(ValueError, match="Use Simulation"):
        sw.Predict("Well?", sw.dice("30d6").map(max))


@pytest.mark.parametrize(
    ("typed", "lang"), [("1 in 4", "en"), ("une chance sur quatre", "fr"), ("¼", "en"), ("1 − 0,75", "fr")]
)
def test_a_guess_is_read_as_an_answer_is(typed, lang):
    assert sw.Predict("?", sw.dice("d6").total == 6, lang=lang).guess(typed)._screen.guess == Fraction(1, 4)


def test_a_guess_with_two_meanings_is_asked_about():
    with pytest.raises(ValueError, match=r"could mean 9\.50 or 12\.2"):
        sw.Predict("?", sw.dice("3d6").total, ask="mean").guess("12 317/1296")


@pytest.mark.parametrize(("ask", "guess"), [("mean", "5"), ("likeliest", 9), ("likeliest", [1] * 11)])
def test_the_stored_picture_holds_no_guess_and_no_answer(ask, guess):
    prediction = sw.Predict("?", sw.dice("2d6").total, ask=ask)
    untouched = prediction.svg()
    assert prediction.guess(guess)._screen.stored_picture() == untouched != prediction.svg()


@pytest.mark.parametrize("ask", ["mean", "likeliest"])
def test_without_numpy_the_exact_value_is_still_revealed(ask, monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    said = text(sw.Predict("?", sw.dice("2d6").total, ask=ask).guess(5)._screen.frame()["scene"])
    assert "Exact" in said and "%pip install numpy" in said


def test_a_condition_sets_trials_aside_and_is_worked_by_bayes():
    rain = sw.chance(0.2, "rain")
    late = rain.then({True: sw.chance(0.6), False: sw.chance(0.1)})
    screen = PredictScreen(Preferences("en", "fraction"), "Rain?", rain, given=late, seed=1)
    screen.guess = screen.quantity.edges[1]
    screen.commit()
    assert 150 < screen.trials.kept < 250
    assert f"{screen.trials.kept} of 1,000" in screen.picture()
    send(screen, "working", "")
    assert "(0.2 × 0.6) / 0.2 = 0.6" in screen.picture()


def test_the_mean_of_a_long_wait_is_on_the_scale_and_explained():
    screen = sw.Predict("How long?", sw.chance(0.01).wait(), ask="mean", seed=1)._screen
    assert screen.quantity.allows(100)
    screen.guess = screen.quantity.edges[1]
    screen.commit()
    send(screen, "working", "")
    assert "1 / 0.01 = 100" in screen.picture()
