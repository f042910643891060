"""`python -m benchmarks.strength GAME`: one strong bot against steady ones, with the seats in rotation."""

from argparse import ArgumentParser
from dataclasses import dataclass
from time import process_time
from typing import Any

import sheepwidgets as sw
from benchmarks.greedy_dog import greedy
from sheepwidgets.core.bots import Bot


@dataclass
class Clocked:
    """A bot, with its thinking time in seconds. A turn is its moves in one round, in a game of rounds."""

    bot: Bot
    moves: int = 0
    total: float = 0.0
    slowest_move: float = 0.0
    slowest_turn: float = 0.0
    turn: float = 0.0
    round: tuple[int, int] | None = None

    def __call__(self, view: Any, moves: list[str]) -> str | None:
        start = process_time()
        move = self.bot(view, moves)
        spent = process_time() - start
        now = (view.seat, view.round) if hasattr(view, "round") else None
        self.turn = spent + (self.turn if now and now == self.round else 0)
        self.round = now
        self.moves += 1
        self.total += spent
        self.slowest_move = max(self.slowest_move, spent)
        self.slowest_turn = max(self.slowest_turn, self.turn)
        return move


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", default="strong", help="the level that meets the steady bots")
    parser.add_argument("--greedy", action="store_true", help="in dogs-life, meet greedy players instead")
    asked = parser.parse_args()
    if asked.greedy and asked.game != "dogs-life":
        parser.error("Only dogs-life has a greedy player.")
    start = process_time()
    try:
        tried = Clocked(sw.bot(asked.game, asked.level))
        others = [
            greedy if asked.greedy else sw.bot(asked.game, "steady", seed=seed)
            for seed in range(1, asked.players)
        ]
        result = sw.tournament(asked.game, [tried, *others], games=asked.games, seed=asked.seed)
    except ValueError as error:
        parser.error(str(error))
    low, high = result.intervals[0]
    print(
        f"{asked.game}, {asked.players} players, seed {asked.seed}: {asked.level} wins {result.wins[0]:g} "
        f"of {result.games} games, {result.rates[0]:.1%} (95% interval {low:.1%} to {high:.1%}); "
        f"its share is {1 / asked.players:.1%}\n"
        f"Slowest move {tried.slowest_move:.3f} s, slowest turn {tried.slowest_turn:.3f} s, "
        f"mean move {tried.total / max(tried.moves, 1):.4f} s; {process_time() - start:.1f} s in all"
    )
    if result.faults:
        print(f"Forfeits {result.forfeits}, unfinished {result.unfinished}", *result.faults, sep="\n")
        raise SystemExit(1)


if __name__ == "__main__":
    main()
