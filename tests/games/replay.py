"""Replay the finished games of seeds/games, whatever the game."""

import json
from pathlib import Path

import sheepwidgets as sw
from sheepwidgets.core.pieces import PieceFile

SEEDS = Path(__file__).parents[2] / "seeds"


def finished_games(game):
    lines = (SEEDS / "games" / f"{game}.jsonl").read_text("utf-8").splitlines()
    assert lines, f"there are no finished games of {game}"
    return [json.loads(line) for line in lines]


def count_choices(match):
    if match.to_move == "chance":
        return sum(match.outcomes().values())
    return sum(len(match.legal_moves(seat)) for seat in range(match.players))


def replay(record):
    """Check what is on offer before every event, then the result. Returns the finished match."""
    match = sw.Match(record["game"], record["players"], options=record["options"], chance="manual")
    for number, (event, choices) in enumerate(zip(record["events"], record["choices"], strict=True), 1):
        found = count_choices(match)
        assert found == choices, f"before event {number}, {event!r}: {found} choices, not {choices}"
        match.apply(event)
    assert match.is_over, "the game goes on after its last event"
    assert match.scores() == record["scores"], f"scores {match.scores()}, not {record['scores']}"
    assert match.winners() == record["winners"], f"winners {match.winners()}, not {record['winners']}"
    return match


def house_file(package):
    return PieceFile.built_in(f"sheepwidgets.games.{package}", "house.toml")


def state_after(game, match):
    """The state that a game's rules reach by a match's history."""
    state = game.start()
    for who, what in match.history:
        state = game.apply(state, who, what)
    return state
