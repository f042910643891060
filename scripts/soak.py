"""Plays random games over all numbers of players and options, and checks the contract at every step.

A seed is one game, so a run can be split, or resumed, by its range of seeds.
"""

import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import product
from time import process_time
from typing import TypeVar

from sheepwidgets.core.bots import levels
from sheepwidgets.core.contract import Referee
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import find_game
from sheepwidgets.present.match import Match

T = TypeVar("T")

GAMES = 10_000
REPORT_EVERY = 500
ODD = "odd"
"""Stands for a piece file that is made up for each game."""
_PIECES: list[object] = ["house", "house", ODD]
CHOICES: dict[str, dict[str, list[object]]] = {
    "volle-wolle": {
        "last_player": ["rolls", "takes_rest"],
        "rounds": [None, 1, 3],
        "dice": [None, [4, 6, 20], [2, 3, 30]],
        "deck": _PIECES,
    },
    "wooly-bully": {"tiles": ["short", *_PIECES]},
    "dogs-life": {"bones": [4, 2, 1], "rounds": [None, 1, 5, 20], "town": _PIECES, "dogs": _PIECES},
}
CUT_AFTER = 1000
"""Events, in Une vie de chien with no limit of rounds: random dogs hardly ever bury enough bones."""


class QuickReferee(Referee):
    """Makes each kind of check at every step, but on one seat and a few moves, drawn afresh each time."""

    tried_each_step = 3

    def to_try(self, seats: Sequence[T]) -> Sequence[T]:
        return [self.luck.choice(seats)]

    def random_move(self, seat: int, moves: Sequence[str]) -> str | None:
        return levels(type(self.game))["random"](self.match.view(seat), moves, self.luck)


@dataclass
class Tally:
    ended: int = 0
    cut: int = 0
    failed: int = 0
    events: int = 0

    @property
    def games(self) -> int:
        return self.ended + self.cut + self.failed

    def __str__(self) -> str:
        return (
            f"{self.games:,} games, {self.events:,} events: {self.ended:,} ended, "
            f"{self.cut:,} cut unfinished at {CUT_AFTER:,} events, {self.failed:,} failed"
        )


def settings(game: str) -> list[tuple[int, dict[str, object]]]:
    """Every number of players with every choice of options. Shuffled, so that a short run is a fair part."""
    choices = CHOICES[game]
    options = [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]
    return Luck("soak", game).shuffled(list(product(find_game(game).player_counts, options)))


def start(game: str, players: int, options: dict[str, object], seed: int) -> Match:
    makers, luck = import_module("tests.games.odd_pieces").ODD_PIECES[game], Luck("pieces", seed)
    made = {name: makers[name](luck, players) for name, value in options.items() if value == ODD}
    return Match(game, players, seed=seed, options=options | made, chance="manual")


def play(game: str, match: Match, may_be_cut: bool) -> None:
    known = import_module("tests.games.shelf").SHELF[game]
    referee = QuickReferee(match, Luck("soak", match.seed), known.pieces, known.disguise)
    if may_be_cut:
        referee.play_up_to(CUT_AFTER)
        referee.check_end()
    else:
        referee.play()


def soak(game: str, seeds: range, seconds: float = float("inf")) -> Tally:
    tally, every_setting, began = Tally(), settings(game), process_time()
    try:
        for seed in seeds:
            players, options = every_setting[seed % len(every_setting)]
            match = start(game, players, options, seed)
            try:
                play(game, match, may_be_cut=game == "dogs-life" and options["rounds"] is None)
            except Exception:
                tally.failed += 1
                report_failure(match, options)
            else:
                tally.ended += match.is_over
                tally.cut += not match.is_over
            tally.events += len(match.history)
            if process_time() - began >= seconds:
                break
            if tally.games % REPORT_EVERY == 0 and seed != seeds[-1]:
                print(f"{game}, up to seed {seed}: {tally}", flush=True)
    finally:
        spent = process_time() - began
        print(f"{game}, from seed {seeds.start}: {tally}; {spent:.0f} s", flush=True)
        if left := seeds[tally.games :]:
            ahead = f", about {spent / tally.games * len(left) / 60:.0f} min" if tally.games else ""
            print(f"  {len(left):,} left{ahead}. Resume with: {command(game, left)}", flush=True)
    return tally


def command(game: str, seeds: range) -> str:
    return f"python -m scripts.soak {game} --first {seeds.start} --games {len(seeds)}"


def report_failure(match: Match, options: dict[str, object]) -> None:
    print(
        f"FAILED: {match.game}, seed {match.seed}, {match.players} players, options {options}",
        f"After {len(match.history)} events, ending in {[str(event) for event in match.history[-8:]]}",
        traceback.format_exc().rstrip(),
        f"Replay with: {command(match.game, range(match.seed, match.seed + 1))}",
        sep="\n",
        flush=True,
    )


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(prog="python -m scripts.soak", description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(CHOICES), help="by default, each in turn")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--games", type=int, default=GAMES, help="of each game")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="of CPU, for each game")
    asked = parser.parse_args(arguments)
    if asked.games < 1:
        parser.error("--games must be 1 or more.")
    seeds = range(asked.first, asked.first + asked.games)
    try:
        tallies = [soak(game, seeds, asked.seconds) for game in ([asked.game] if asked.game else CHOICES)]
    except KeyboardInterrupt:
        return 130
    return int(any(tally.failed for tally in tallies))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
