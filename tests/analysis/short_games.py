"""Short games of a random player against a steady one."""

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.pig import Pig

SHORT = {
    "volle-wolle": ({"rounds": 3}, 40),
    "wooly-bully": ({"tiles": "short"}, 10),
    "dogs-life": ({"rounds": 5}, 24),
    Pig: ({"goal": 15}, 30),
}
"""Each game's options, and how many are reviewed."""


def hold_at_the_goal(state, moves):
    return "hold" if "hold" in moves and state.banked[state.turn] + state.at_stake >= 15 else "roll"


def played(game, seed, moves=10_000):
    """Seat `seed % 2` plays at random, and the other steadily."""
    match = sw.Match(game, 2, seed=seed, options=SHORT[game][0])
    steady = hold_at_the_goal if game is Pig else sw.bot(game, "steady")
    luck, at_random = Luck(seed), sw.bot(game, "random", seed=seed)
    for _ in range(moves):
        if match.is_over:
            break
        seat, legal = match.to_move, match.legal_moves()
        if seat != seed % 2:
            match.play(steady(match.view(seat), legal))
        else:
            match.play(luck.choice(legal) if game is Pig else at_random(match.view(seat), legal))
    return match
