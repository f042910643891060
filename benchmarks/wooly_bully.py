"""La Guerre des moutons on a full table: listing the legal moves, and a steady player's move."""

from collections.abc import Iterator
from time import perf_counter

import sheepwidgets as sw
from benchmarks.timing import Timing

TILES = 60


def full_tables(wanted: int = 40) -> Iterator[sw.Match]:
    """Random games of 2 to 4 players, each halted at 60 tiles."""
    seed = 0
    while wanted:
        seed += 1
        match = sw.Match("wooly-bully", 2 + seed % 3, seed=seed)
        player = sw.bot("wooly-bully", "random", seed=seed)
        while isinstance(seat := match.to_move, int):
            if len(match.view().board) == TILES:
                wanted -= 1
                yield match
                break
            match.play(player(match.view(seat), match.legal_moves()) or "stop")


def measure() -> Iterator[Timing]:
    steady = sw.bot("wooly-bully", "steady")
    listing, choosing, in_play = [], [], []
    for match in full_tables():
        seat = match.to_move
        assert isinstance(seat, int)
        start = perf_counter()
        moves = match.legal_moves()
        listed = perf_counter()
        steady(match.view(seat), moves)
        listing.append(1000 * (listed - start))
        choosing.append(1000 * (perf_counter() - listed))
    yield Timing(f"Legal moves on {TILES} tiles", listing, target=1)
    yield Timing(f"Steady move on {TILES} tiles", choosing, target=50)

    # Hands are largest, and moves most numerous, as the bag runs out.
    for seed in range(5):
        match = sw.Match("wooly-bully", 2, seed=seed)
        while isinstance(seat := match.to_move, int):
            start = perf_counter()
            move = steady(match.view(seat), match.legal_moves())
            in_play.append(1000 * (perf_counter() - start))
            match.play(move or "stop")
    yield Timing("Steady move over whole games", in_play, target=50)
