import gc
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import choice
from xml.etree import ElementTree

import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from sheepwidgets.analysis import executors
from sheepwidgets.analysis.tournament import referee, running
from sheepwidgets.analysis.tournament.result import wilson

STEADY, RANDOM = sw.bot("volle-wolle", "steady"), sw.bot("volle-wolle", "random")


class Highest(sw.Game):
    """Each seat in turn says a number, and the highest wins."""

    def start(self):
        return ()

    def to_move(self, state):
        return len(state) if len(state) < self.players else None

    def legal_moves(self, state):
        return ["1", "2", "wait"]

    def outcomes(self, state):
        return {}

    def apply(self, state, who, what):
        return state if what == "wait" else (*state, int(what))

    def scores(self, state):
        return [*state, *[0] * (self.players - len(state))]


class Heckled(Highest):
    def moves_out_of_turn(self, state, seat):
        return ["heckle"]

    def apply(self, state, who, what):
        if what == "heckle":
            return tuple(9 * (seat == who) for seat in range(self.players))
        return super().apply(state, who, what)


def low(view, moves):
    return "1"


def high(view, moves):
    return "2"


def clumsy(view, moves):
    return choice([]) if view.round == 2 else moves[0]


def words_in(result):
    return " ".join(ElementTree.fromstring(result.svg()).itertext())


def test_a_shared_win_is_split():
    result = sw.tournament(Highest, [high, low, high], games=9)
    assert (result.names, result.games) == (["high", "low", "high (2)"], 9)
    assert (result.wins, result.rates, result.faults) == ([4.5, 0, 4.5], [0.5, 0, 0.5], [])


def test_each_bot_has_each_seat_equally_often_and_meets_each_neighbour():
    seen = []

    def sitter(entrant, view, moves):
        seen.append((entrant, len(view)))
        return "1"

    sw.tournament(Highest, [partial(sitter, entrant) for entrant in range(3)], games=60)
    assert Counter(seen) == {(entrant, seat): 20 for entrant in range(3) for seat in range(3)}
    assert len({tuple(seen[first : first + 3]) for first in range(0, 180, 3)}) == 6


def test_a_bot_may_take_or_decline_a_move_out_of_turn():
    def polite(view, moves):
        return None if moves == ["heckle"] else "2"

    result = sw.tournament(Heckled, [polite, lambda view, moves: moves[0]], games=6)
    assert (result.wins, result.faults) == ([0, 6], [])


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (613, 1000)])
def test_the_interval_is_scipys(wins, games):
    assert wilson(wins, games) == pytest.approx(tuple(binomtest(wins, games).proportion_ci(method="wilson")))


def test_a_bot_that_raises_loses_and_is_reported_with_its_own_line_and_the_position():
    result = sw.tournament("volle-wolle", [STEADY, clumsy, RANDOM], games=6)
    assert (result.wins, result.forfeits) == ([3, 0, 3], [0, 6, 0])
    assert [(fault.game, fault.entrant) for fault in result.faults] == [(1, 1), (2, 1), (3, 1)]
    for fault in result.faults:
        assert fault.line == "return choice([]) if view.round == 2 else moves[0]"
        assert "clumsy raised an error: IndexError" in fault.reason
        with pytest.raises(IndexError):
            clumsy(fault.match.view(fault.match.to_move), fault.match.legal_moves())
    assert "clumsy lost 6 games by a fault" in words_in(result)


def test_a_folder_whose_name_begins_like_ours_holds_the_users_own_code():
    names, file = {}, f"{sw.__path__[0]}-notebooks{os.sep}bots.py"
    exec(compile("def mine(view, moves):\n    return moves[9]", file, "exec"), names)
    assert sw.tournament(Highest, [names["mine"], low], games=1).faults[0].line_number == 2


@pytest.mark.parametrize("answer", ["3", None, 2, ["1"], low, "x" * 10_000])
def test_nonsense_loses_the_game(answer):
    result = sw.tournament(Highest, [lambda view, moves: answer, low], games=2)
    assert (result.wins, result.faults[0].line) == ([0, 2], None)
    assert "Bot 1 chose" in repr(result) and "0x" not in repr(result)


def test_a_game_that_will_not_end_is_cut_and_shared():
    result = sw.tournament(Highest, [lambda view, moves: "wait", low], games=1)
    assert (result.wins, result.unfinished, result.faults[0].entrant) == ([0.5, 0.5], 1, None)
    assert len(result.faults[0].match.history) == referee.MOST_MOVES
    assert "stopped after 10000 moves" in words_in(result)


def test_a_tournament_whose_first_games_are_all_cut_stops(monkeypatch):
    monkeypatch.setattr(referee, "MOST_MOVES", 50)
    bots = [lambda view, moves: "wait", low]
    assert sw.tournament(Highest, bots, games=3).unfinished == 3
    with pytest.raises(ValueError, match=r"None of the first 3 games ended.*games=1"):
        sw.tournament(Highest, bots, games=10_000_000)


def test_any_executor_gives_the_same_result(monkeypatch):
    """With four in flight, 23 games make five tasks: one has to wait, and it is short of a full batch."""
    for module in executors, running:
        monkeypatch.setattr(module, "TASKS_IN_FLIGHT", 4)
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as processes:
        for bots in ([clumsy, RANDOM], [STEADY, RANDOM, RANDOM]):
            run = partial(sw.tournament, "volle-wolle", bots, games=23, options={"rounds": 2})
            assert run() == run(executor=threads) == run(executor=processes)
        assert run().wins != run(seed=2).wins


def test_the_hash_seed_changes_nothing():
    code = "import sheepwidgets as sw; g = 'wooly-bully'; "
    code += "print(sw.tournament(g, [sw.bot(g, 'random')] * 3, games=9))"
    said = {
        subprocess.check_output([sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(said) == 1 and b"in 9 games" in said.pop()


class Lazy(Executor):
    """Runs a task only when its result is asked for."""

    def __init__(self):
        self.waiting, self.most_waiting = set(), 0

    def submit(self, function, *arguments):
        task = Future()
        task.result = lambda: (function(*arguments), self.waiting.remove(task))[0]
        self.waiting.add(task)
        self.most_waiting = max(self.most_waiting, len(self.waiting))
        return task


def test_tasks_in_flight_and_matches_kept_are_bounded():
    def matches():
        gc.collect()
        return sum(type(each) is sw.Match for each in gc.get_objects())

    before, executor = matches(), Lazy()
    result = sw.tournament(Highest, [lambda view, moves: None, low], games=3001, executor=executor)
    assert (result.wins, executor.most_waiting) == ([0, 3001], executors.TASKS_IN_FLIGHT)
    assert matches() - before <= referee.FAULTS_KEPT


def test_an_interrupt_stops_the_run_and_cancels_what_waits():
    def interrupted(view, moves):
        raise KeyboardInterrupt

    executor = Lazy()
    with pytest.raises(KeyboardInterrupt):
        sw.tournament(Highest, [interrupted, low], executor=executor)
    assert executor.waiting and all(task.cancelled() for task in executor.waiting)


def test_the_result_in_words():
    assert repr(sw.tournament(Highest, [high, low], games=20)).splitlines() == [
        "Highest: share of the wins in 20 games",
        "high: 20 wins, 100% (95% interval: 83.9% to 100%)",
        "low: 0 wins, 0% (95% interval: 0% to 16.1%)",
    ]
    assert "1 sur 2" in words_in(sw.tournament(Highest, [high, low], games=2, lang="fr"))


def test_names_stay_text():
    marked = partial(low)
    marked.__name__ = '<b x="1">&{a}'
    result = sw.tournament(Highest, [marked, high], games=2)
    assert marked.__name__ in words_in(result)
    assert "<b " not in result._repr_mimebundle_()["text/html"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"bots": STEADY}, "must be a list"),
        ({"bots": [STEADY, "random"]}, "is not a bot"),
        ({"bots": [STEADY]}, "players, not 1"),
        ({"bots": [STEADY, sw.bot("pig")]}, "cannot play"),
        ({"games": 0}, "games must be"),
        ({"seed": "one"}, "seed must be"),
        ({"executor": ThreadPoolExecutor}, "executor must be"),
        ({"options": {"laps": 2}}, "no option"),
        ({"lang": "de"}, "no language"),
        ({"progress": "no"}, "True or False"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        sw.tournament("volle-wolle", **{"bots": [STEADY, RANDOM], **arguments})
