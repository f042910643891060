import json
import signal
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import ipycanvas
import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from sheepwidgets.charts.simulation.plots import estimate, hits_by_sample, margin
from sheepwidgets.charts.simulation.screen import SimulationScreen
from sheepwidgets.charts.simulation.trials import Trials
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Voice
from tests.screens.table.page import send, settle, text

ROLL = sw.dice("2d6")


def screen_of(question, given=None, lang="en"):
    return SimulationScreen(Preferences(lang), question, given, seed=1)


def shown(screen):
    return text(screen.frame()["scene"])


def test_the_first_trials_come_slowly_and_one_by_one_and_the_rest_in_bounded_slices():
    screen = screen_of(ROLL.total)
    send(screen, "run", 100_000)
    for done in range(1, 6):
        assert (screen.trials.done, screen.frame()["wait"]) == (done, 800)
        assert f"total: {sum(screen.trials.last.outcomes[ROLL])}" in shown(screen)
        send(screen, "advance")
    assert 20 < settle(screen) < 60
    assert screen.trials.done == sum(screen.trials.heights) == 100_000


def test_pause_go_on_and_reset():
    screen = screen_of(ROLL.total)
    send(screen, "run", 10)
    screen.receive({"act": "advance", "value": "", "revision": -1})
    send(screen, "pause", "on")
    send(screen, "advance")
    assert (screen.trials.done, screen.frame()["wait"]) == (1, None)
    send(screen, "pause", "off")
    settle(screen)
    assert screen.trials.done == 10
    send(screen, "reset")
    assert shown(screen) == shown(screen_of(ROLL.total))


def test_a_seed_gives_the_same_trials_in_any_steps_and_no_seed_gives_others():
    screen = screen_of(ROLL.total)
    for _ in range(6):
        send(screen, "run", 1000)
    settle(screen)
    assert sw.Simulation(ROLL.total, seed=1).run(6000).counts == screen.trials.counts
    assert sw.Simulation(ROLL.total).run(6000).counts != sw.Simulation(ROLL.total).run(6000).counts


def test_a_condition_sets_trials_aside():
    screen = screen_of(ROLL.total >= 10, ROLL[0] == 6)
    screen.trials.run(6000)
    assert 900 < screen.trials.kept < 1100
    assert f"{screen.trials.kept:,} of 6,000" in shown(screen)
    assert "is 1/2 = 50.0%" in shown(screen)


@pytest.mark.parametrize("divisor", [1, 7])
def test_each_range_holds_the_values_that_its_name_says(divisor):
    trials = Trials(sw.dice("3d20").total / divisor, None, 1)
    totals = Counter(Fraction(sum(faces), divisor) for faces in product(range(1, 21), repeat=3))
    for name, chance in list(zip(trials.groups.names, trials.chances, strict=True))[1:-1]:
        low, high = map(Fraction, screen_of(ROLL.total).voice().say(name).split("–"))
        ways = sum(n for value, n in totals.items() if low <= value < high + (divisor == 1))
        assert chance == Fraction(ways, 8000)
    assert sum(trials.chances) == 1


@pytest.mark.parametrize("reading", [lambda faces: len(set(faces)), tuple])
def test_a_question_too_large_to_count_still_runs_and_says_so(reading):
    screen = screen_of(sw.dice("23d365").map(reading))
    screen.trials.run(2000)
    assert "too large to count" in shown(screen)
    assert "Outlines" not in shown(screen)
    assert sum(screen.trials.heights) == 2000


def test_long_waits_are_grouped_in_order():
    trials = Trials((ROLL.total == 12).wait(at_most=100), None, 1)
    trials.run(1000)
    assert (Voice("en").say(trials.groups.names[0]), trials.chances[0]) == ("1–5", 1 - Fraction(35, 36) ** 5)
    assert (trials.groups.names[-1], trials.chances[-1]) == ("> 100", Fraction(35, 36) ** 100)


def test_the_band_the_interval_and_the_samples():
    assert margin(0.5, 100) == pytest.approx(0.098)
    for hits in 0, 7, 40:
        assert estimate(hits, 40) == pytest.approx(
            binomtest(hits, 40).proportion_ci(method="wilson"), abs=1e-4
        )
    assert hits_by_sample(bytes([1, 1, 0, 1, 0, 0, 1]), 2) == [2, 1, 0]


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_the_odds_of_each_game_can_be_simulated(game):
    odds = list(sw.Match(game, 3, seed=1).odds(0).values())
    assert odds
    for question in odds[:: 1 + len(odds) // 6]:
        screen = screen_of(question, lang="fr")
        screen.trials.run(200)
        assert "200 essais" in shown(screen)
        assert len(json.dumps(screen.frame())) < 60_000


def test_the_widget_leaves_a_picture_and_a_stable_text():
    bundle = sw.Simulation(ROLL.total == 7).run(10)._repr_mimebundle_()
    assert bundle["text/plain"] == "<Simulation: total = 7; 10 trials; P = 1/6 ≈ 16.7%>"
    assert any("<svg" in str(part) for part in bundle.values())


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="Simulation takes"):
        sw.Simulation(7)
    with pytest.raises(ValueError, match="impossible"):
        sw.Simulation(ROLL.total, given=ROLL.total > 12)
    with pytest.raises(TypeError, match="seed"):
        sw.Simulation(ROLL.total, seed="wolf")
    with pytest.raises(ValueError, match="2,000,000"):
        sw.Simulation(ROLL.total).run(10**9)


def test_a_conditional_chance_is_never_told_without_its_condition():
    roll = sw.dice("d8 + d10 + d12")
    picture = sw.Simulation(
        (roll[2] == 12).named("A"), given=(roll.total >= 20).named("B"), plots=False
    ).svg()
    assert "“A, given B” is 59/275" in picture and "“A”" not in picture
    assert "How samples vary" not in picture


@pytest.mark.parametrize(("lang", "advice"), [("en", "needs NumPy"), ("fr", "a besoin de NumPy")])
def test_without_numpy_it_shows_the_exact_chances_and_says_what_to_install(monkeypatch, lang, advice):
    monkeypatch.setitem(sys.modules, "numpy", None)
    # Without NumPy, ipycanvas cannot be imported. Here it is loaded already.
    monkeypatch.setattr("sheepwidgets.widgets.simulation.is_usable", lambda package: False)
    screen = screen_of(ROLL.total == 7, lang=lang)
    assert advice in shown(screen) and "1/6" in shown(screen)
    send(screen, "reset")
    send(screen, "run", 10)
    assert "%pip install numpy" in shown(screen) and screen.pacing() == {"wait": None}
    with pytest.raises(ValueError, match=advice):
        sw.Simulation(ROLL.total, lang=lang).run(10)


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("place", "stop"), [("drawing", interrupt), ("sending", lambda: signal.raise_signal(signal.SIGINT))]
)
def test_after_an_interrupt_in_the_cloud_every_canvas_still_draws(monkeypatch, place, stop):
    simulation, sent = sw.Simulation(ROLL.total), []
    with monkeypatch.context() as patch:
        owner, name = (
            (ipycanvas.Canvas, "fill_text")
            if place == "drawing"
            else (ipycanvas.canvas, "commands_to_buffer")
        )
        usual = getattr(owner, name)
        patch.setattr(owner, name, lambda *args: (stop(), usual(*args))[1])
        with pytest.raises(KeyboardInterrupt):
            simulation.run(10)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
    monkeypatch.setattr(ipycanvas.canvas._CANVAS_MANAGER, "send", lambda *args, **_: sent.append(args))
    ipycanvas.Canvas().fill_rect(0, 0, 1)
    assert sent


def test_a_staged_trial_shows_only_the_stages_that_happened():
    rain = sw.chance(0.5, "rain")
    screen = screen_of(rain.then({True: sw.chance(0.7, "bus"), False: sw.chance(0.2, "bike")}))
    seen = set()
    for _ in range(12):
        send(screen, "run", 1)
        seen.add(tuple(part in shown(screen) for part in ("rain: yes", "bus:", "bike:")))
    assert seen == {(True, True, False), (False, False, True)}


def test_a_walk_is_played_step_by_step_unless_trials_are_rushing_by():
    screen = screen_of(sw.chain(0, lambda n: None if n == 3 else n + 1).steps)
    send(screen, "run", 1_000)
    assert "0 → 1 → 2 → 3" in shown(screen)
    assert json.dumps(screen.frame()["scene"]).count("frame live") == 3
    assert screen.pacing() == {"wait": 800 + 3 * 400}
    settle(screen)
    assert "frame live" not in json.dumps(screen.frame()["scene"])


def test_a_negative_multiple_of_a_long_wait_has_its_tail_first():
    trials = Trials(-2 * (ROLL.total == 12).wait(at_most=100), None, 1)
    trials.run(1_000)
    assert trials.chances[0] == Fraction(35, 36) ** 100
    assert trials.heights[0] == trials.counts["< -200"] > 0


def test_games_are_played_only_as_they_are_asked_for():
    def hold(view, moves):
        return moves[-1]

    screen = screen_of(sw.playout("wooly-bully", ["random", "random"]), lang="fr")
    assert [screen.voice().say(name) for name in screen.trials.groups.names] == [
        "0",
        "1",
        "égalité",
        "personne",
    ]
    assert screen.trials.at_once == 1
    with pytest.raises(ValueError, match="at most 10,000"):
        screen.trials.run(10_001)
    screen = screen_of(sw.playout("pig", [hold, hold], options={"goal": 2}))
    screen.trials.run(300)
    assert binomtest(screen.trials.counts[0], 300, 6 / 7).pvalue > 1e-5
    assert "scores after" in shown(screen)
