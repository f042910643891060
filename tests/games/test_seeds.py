"""A seed gives one game, whichever bots play it."""

import os
import subprocess
import sys

THREE_GAMES = """
import sheepwidgets as sw
from sheepwidgets.core.turns import next_bot_move

short = {"volle-wolle": {"rounds": 3}, "wooly-bully": {"tiles": "short"}, "dogs-life": {"rounds": 4}}
for game, options in short.items():
    bots = [sw.bot(game, level) for level in ("strong", "steady", "random")]
    match = sw.Match(game, bots, seed=1, options=options)
    while not match.is_over:
        match.apply(next_bot_move(match.setup, match.position))
    print(match.history)
"""


def test_the_bots_play_the_same_games_on_any_hash_seed():
    one, other = (
        subprocess.check_output(
            [sys.executable, "-c", THREE_GAMES], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert len(one.splitlines()) == 3 and one == other
