import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.simulation.trials import Trials
from sheepwidgets.words import progress


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(progress, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def shown(monkeypatch):
    shown = []

    def display(data, **_):
        shown.append(data.get("text/plain"))
        return SimpleNamespace(update=display)

    sw.Simulation, sw.review  # noqa: B018 (imported while IPython is still the real one)
    shell = SimpleNamespace(kernel=None)
    ipython = SimpleNamespace(get_ipython=lambda: shell, display=SimpleNamespace(display=display))
    monkeypatch.setattr(progress, "sys", SimpleNamespace(**vars(sys) | {"modules": {"IPython": ipython}}))
    return shown


def slowly(clock, seconds, function):
    def slow(*arguments):
        clock.now += seconds
        return function(*arguments)

    return slow


def test_a_quick_call_shows_nothing(clock, shown):
    sw.Simulation(sw.dice("2d6").total.map(abs)).run(1000)
    assert shown == []


def test_a_slow_function_in_a_count_shows_the_seconds_and_ends_blank(clock, shown):
    assert sw.E(sw.dice("d3").total.map(slowly(clock, 1, abs))) == 2
    said = [f"At work for {n} s. To stop, interrupt the kernel (■)." for n in (1, 2)]
    assert shown == [None, *said, None]


def test_a_simulation_counts_its_trials_in_its_language(clock, shown):
    simulation = sw.Simulation(sw.dice("20d6").map(slowly(clock, 0.01, max)), lang="fr").run(1)
    shown.clear()
    simulation.run(200)
    assert "Essais\xa0: 149 sur 200. Pour arrêter, interrompez le noyau (■)." in shown


def test_a_click_calls_a_function_few_times_and_a_seed_still_holds():
    calls = []
    question = sw.dice("20d6").map(lambda roll: calls.append(roll) or roll[0])
    whole, in_steps = Trials(question, None, 1), Trials(question, None, 1)
    whole.run(120)
    calls.clear()
    in_steps.run(1)
    assert len(calls) == 50
    in_steps.run(119)
    assert in_steps.bars() == whole.bars()


def test_a_terminal_gets_one_line_which_an_interrupt_wipes(clock, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with suppress(KeyboardInterrupt), progress.progress("games", 9) as show:
        clock.now += 1
        show(4)
        raise KeyboardInterrupt
    line = "Games: 4 of 9. To stop, press Ctrl+C."
    assert capsys.readouterr().err == f"{line}\r{' ' * len(line)}\r"


def test_a_tournament_counts_its_games_unless_told_not_to(clock, shown):
    bots = [slowly(clock, 1, lambda view, moves: moves[-1])] * 2
    sw.tournament("pig", bots, games=2, options={"goal": 2}, progress=False)
    assert shown == []
    sw.tournament("pig", bots, games=2, options={"goal": 2})
    assert shown[-2:] == ["Games: 2 of 2. To stop, interrupt the kernel (■).", None]
