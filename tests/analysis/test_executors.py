"""Tournaments and reviews on other threads, processes and clusters."""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from multiprocessing import get_context
from threading import Lock

import nbformat
import pytest
from nbclient import NotebookClient

import sheepwidgets as sw
from sheepwidgets.analysis import executors
from sheepwidgets.analysis.tournament import referee, running
from sheepwidgets.core.history import Position

RANDOM = sw.bot("pig", "random")

PUPILS_CELL = '''
from typing import NamedTuple
import sheepwidgets as sw

class Pot(NamedTuple):
    throws: int = 0
    totals: tuple = (0, 0)
    die: int = 0

class Throws(sw.Game):
    """Two throws each, of a small die or a large one."""
    player_counts = (2,)
    def start(self): return Pot()
    def to_move(self, pot): return None if pot.throws == 4 else "chance" if pot.die else pot.throws % 2
    def legal_moves(self, pot): return ["4", "6"]
    def outcomes(self, pot): return {str(face): 1 for face in range(1, pot.die + 1)}
    def scores(self, pot): return pot.totals
    def apply(self, pot, who, what):
        if who != "chance":
            return pot._replace(die=int(what))
        totals = [total + int(what) * (seat == pot.throws % 2) for seat, total in enumerate(pot.totals)]
        return Pot(pot.throws + 1, tuple(totals))

LIMIT = 5
def mine(view, moves):
    return moves[max(view.totals) // LIMIT]

def played(game, **options):
    match, bot = sw.Match(game, 2, seed=1, options=options), sw.bot(game, "random")
    while not match.is_over:
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    return match

def results(executor):
    wool = [lambda view, moves: moves[-1], sw.bot("volle-wolle")]
    return [
        sw.tournament(Throws, [mine, sw.bot(Throws)], games=24, executor=executor),
        sw.tournament("volle-wolle", wool, games=4, options={"rounds": 2}, executor=executor),
        sw.review(played(Throws), executor=executor),
        sw.review(played("volle-wolle", rounds=1), executor=executor),
    ]

alone = results(None)
def agreeing(executor):
    return [one == other for one, other in zip(alone, results(executor))]
print(mine.__module__, alone[0].faults[0].line)
'''

POOLS_CELL = """
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

with ThreadPoolExecutor(2) as threads, ProcessPoolExecutor(1, get_context("spawn")) as processes:
    print(agreeing(threads), agreeing(processes), sep="\\n")
"""

DASK_CELL = """
from distributed import Client, LocalCluster

class Sealed:
    def __call__(self, view, moves): return moves[0]
    def __reduce__(self): raise ValueError("sealed")

local = dict(host="127.0.0.1", dashboard_address="127.0.0.1:0", scheduler_kwargs={"dashboard": False})
with LocalCluster(n_workers=1, threads_per_worker=2, **local) as cluster, Client(cluster) as client:
    print(agreeing(client.get_executor()), agreeing(client), sep="\\n")
    try:
        sw.tournament(Throws, [Sealed(), mine], games=1, executor=client.get_executor())
    except TypeError as error:
        print(str(error).partition(". ")[0])
"""


def test_a_notebooks_bot_and_game_give_one_result_on_threads_processes_and_dask(tmp_path):
    cells = [nbformat.v4.new_code_cell(code) for code in (PUPILS_CELL, POOLS_CELL, DASK_CELL)]
    notebook = nbformat.v4.new_notebook(cells=cells)
    NotebookClient(notebook, timeout=200, resources={"metadata": {"path": str(tmp_path)}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert "".join(each.text for each in outputs if each.get("name") == "stdout").splitlines() == [
        "__main__ return moves[max(view.totals) // LIMIT]",
        *["[True, True, True, True]"] * 4,
        "A bot or the game cannot be sent to another process (sealed)",
    ]


def locked(lock, view, moves):
    return moves[0]


def test_a_bot_that_cannot_be_sent_is_refused_and_the_pool_lives_on(monkeypatch):
    def only_here(view, moves):
        return moves[0]

    run = partial(sw.tournament, "pig", games=3, options={"goal": 10})
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        with pytest.raises(TypeError, match="cannot be sent to another process .*lock"):
            run([partial(locked, Lock()), RANDOM], executor=pool)
        monkeypatch.setitem(sys.modules, "cloudpickle", None)
        with pytest.raises(TypeError, match="cannot be sent to another process .*only_here"):
            run([only_here, RANDOM], executor=pool)
        # As in a notebook: pickle finds the name here, and the worker does not.
        only_here.__module__, only_here.__qualname__ = "__main__", "only_here"
        monkeypatch.setattr(sys.modules["__main__"], "only_here", only_here, raising=False)
        with pytest.raises(TypeError, match="only_here.* install cloudpickle"):
            run([only_here, RANDOM], executor=pool)
        assert run([RANDOM, RANDOM], executor=pool) == run([RANDOM, RANDOM])


def test_threads_take_a_bot_that_cannot_be_sent():
    run = partial(sw.tournament, "pig", [partial(locked, Lock()), RANDOM], games=2, options={"goal": 10})
    with ThreadPoolExecutor(2) as threads:
        assert run(executor=threads) == run()


@pytest.mark.parametrize("pool", [nullcontext, partial(ThreadPoolExecutor, 1)], ids=["alone", "executor"])
@pytest.mark.parametrize("fails", [False, True])
def test_memory_is_flat_in_the_number_of_games(pool, fails, monkeypatch):
    """Counted during the run, so that what is freed only at the end would show."""
    monkeypatch.setattr(executors, "TASKS_IN_FLIGHT", 2)
    monkeypatch.setattr(running, "GAMES_A_TASK", 1)
    blocks, play_game = {}, referee._play_game

    def watched(entry, number, lang):
        if number in (200, 1200):
            gc.collect()
            blocks[number] = sys.getallocatedblocks()
        return play_game(entry, number, lang)

    def pupil(view, moves):
        return moves[9] if fails else RANDOM(view, moves)

    monkeypatch.setattr(referee, "_play_game", watched)
    with pool() as executor:
        result = sw.tournament("pig", [pupil, RANDOM], games=1201, options={"goal": 2}, executor=executor)
    assert (result.forfeits[0] > 600) == fails
    assert blocks[1200] - blocks[200] < 500  # one object kept for each game would make 1,000


def test_a_task_sends_back_the_moves_of_its_first_mishaps_only():
    entry = sw.Match("volle-wolle", [lambda view, moves: moves[0] if view.round < 2 else None] * 2, seed=1)
    mishaps = [game.mishap for game in referee.play_games(entry.setup, range(20), "en")]
    for entrant in (0, 1):
        kept = [bool(mishap.moves) for mishap in mishaps if mishap.entrant == entrant]
        assert kept == [True] * referee.FAULTS_KEPT + [False] * (len(kept) - referee.FAULTS_KEPT)


def test_a_tournament_leaves_no_positions_for_the_garbage_collector():
    def positions():
        return sum(type(each) is Position for each in gc.get_objects())

    gc.disable()
    try:
        before = positions()
        sw.tournament("pig", [RANDOM, RANDOM], games=3)
        assert positions() == before
    finally:
        gc.enable()
