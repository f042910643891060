"""Random playouts through `sw.Match`, beside python-chess and OpenSpiel's Python games.

`python -m benchmarks.playouts [GAME ...]` measures some games alone. A decision is: list the legal moves,
choose one at random, and play it. Dealing, rolling and starting the next game count in the time.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import count, islice
from random import Random
from time import process_time

import sheepwidgets as sw
from benchmarks.timing import Timing

TARGETS = {"volle-wolle": 1.5, "dogs-life": 1.5, "wooly-bully": 0.25}
"""In times python-chess's rate."""
OPTIONS = {"dogs-life": {"rounds": 20}}  # random dogs hardly ever bury enough bones
OPEN_SPIEL = ("tic_tac_toe", "kuhn_poker", "block_dominoes")
CHESS = "python-chess"
LAPS, SECONDS_A_LAP = 60, 0.05


@dataclass
class Rate:
    name: str
    decisions: int = 0
    listed: int = 0
    seconds: float = 0.0
    chess: "Rate | None" = None

    @property
    def a_second(self) -> float:
        return self.decisions / self.seconds

    @property
    def is_met(self) -> bool:
        return not self.chess or self.a_second >= TARGETS.get(self.name, 0) * self.chess.a_second

    def __str__(self) -> str:
        moves = self.listed / self.decisions
        said = f"{self.name}: {self.a_second:,.0f} decisions a second, listing {moves:.0f} moves each"
        if self.chess:
            said += f"; {self.a_second / self.chess.a_second:.2f} times {CHESS}"
        if self.name in TARGETS:
            said += f"; target {TARGETS[self.name]:g} {'met' if self.is_met else 'MISSED'}"
        return said


# Each of these plays for ever, and gives the number of moves listed at each decision.


def our_decisions(game: str) -> Iterator[int]:
    choice = Random(1).choice
    for seed in count():
        match = sw.Match(game, 2 + seed % 3, seed=seed, options=OPTIONS.get(game))
        while not match.is_over:
            moves = match.legal_moves()
            match.play(choice(moves))
            yield len(moves)


def chess_decisions() -> Iterator[int]:
    """Like a match, it asks after each move whether the game is over."""
    chess, choice = import_module("chess"), Random(1).choice
    while True:
        board = chess.Board()
        while not board.is_game_over():
            moves = list(board.legal_moves)
            board.push(choice(moves))
            yield len(moves)


def lean_chess_decisions() -> Iterator[int]:
    """A harder yardstick: this skips the test for repetition, and sees a mate in the empty list of moves."""
    chess, choice = import_module("chess"), Random(1).choice
    while True:
        board = chess.Board()
        while board.halfmove_clock < 150 and not board.is_insufficient_material():
            if not (moves := list(board.legal_moves)):
                break
            board.push(choice(moves))
            yield len(moves)


def open_spiel_decisions(name: str) -> Iterator[int]:
    import_module(f"open_spiel.python.games.{name}")
    game, random = import_module("pyspiel").load_game(f"python_{name}"), Random(1)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, weights)[0])
            else:
                moves = state.legal_actions()
                state.apply_action(random.choice(moves))
                yield len(moves)


def race(runners: Mapping[str, Iterator[int]]) -> dict[str, Rate]:
    """They take short turns, so that a busy machine slows all of them alike."""
    rates = {name: Rate(name) for name in runners}
    for decisions in runners.values():
        sum(islice(decisions, 200))  # imports, and piece files read once
    for _ in range(LAPS):
        for name, decisions in runners.items():
            rate, start = rates[name], process_time()
            while (spent := process_time() - start) < SECONDS_A_LAP:
                rate.listed += sum(islice(decisions, 50))
                rate.decisions += 50
            rate.seconds += spent
    return rates


def steady_games() -> Timing:
    start = process_time()
    sw.tournament("volle-wolle", [sw.bot("volle-wolle", "steady")] * 2, games=1000)
    return Timing("1,000 steady games of Volle Wolle", [1000 * (process_time() - start)], target=10_000)


def measure(
    games: Sequence[str] = tuple(TARGETS), others: Sequence[str] = OPEN_SPIEL
) -> Iterator[Rate | Timing]:
    if not find_spec("chess") or (others and not find_spec("pyspiel")):
        sys.exit('This benchmark needs python-chess and OpenSpiel: pip install --editable ".[benchmarks]"')
    runners = {CHESS: chess_decisions(), f"{CHESS}, lean loop": lean_chess_decisions()}
    runners |= {f"OpenSpiel {name}": open_spiel_decisions(name) for name in others}
    rates = race(runners | {game: our_decisions(game) for game in games})
    for name, rate in rates.items():
        rate.chess = None if name == CHESS else rates[CHESS]
        yield rate
    if "volle-wolle" in games:
        yield steady_games()


def main(games: list[str]) -> int:
    if unknown := set(games) - set(TARGETS):
        sys.exit(f"There is no target for {', '.join(sorted(unknown))}. Choose from {', '.join(TARGETS)}.")
    missed = False
    for figure in measure(games, others=()) if games else measure():
        print(figure, flush=True)
        missed |= not figure.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
