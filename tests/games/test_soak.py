"""A quick, seeded part of the soak, and what the soak says when a game fails."""

import inspect

import pytest

from scripts import soak
from sheepwidgets.core.registry import find_game


@pytest.mark.parametrize(("game", "games"), [("volle-wolle", 20), ("wooly-bully", 6), ("dogs-life", 10)])
def test_random_games_keep_the_contract(game, games, monkeypatch):
    monkeypatch.setattr(soak, "CUT_AFTER", 600)
    tally = soak.soak(game, range(games))
    assert (tally.games, tally.failed) == (games, 0)
    assert bool(tally.cut) == (game == "dogs-life")


@pytest.mark.parametrize("game", soak.CHOICES)
def test_every_number_of_players_option_and_kind_of_pieces_is_played(game):
    rules, settings = find_game(game), soak.settings(game)
    assert {players for players, _ in settings} == set(rules.player_counts)
    for name, parameter in inspect.signature(rules.__init__).parameters.items():
        sets = rules.piece_options.get(name, ())
        if parameter.kind is parameter.KEYWORD_ONLY:
            assert len({str(options[name]) for _, options in settings}) >= max(2, len(sets) + 1)


def test_a_failure_says_how_to_replay_it(monkeypatch, capsys):
    rules = find_game("volle-wolle")
    apply = rules.apply

    def loses_a_chip(game, state, who, what):
        after = apply(game, state, who, what)
        return after._replace(reserve=after.reserve - 1) if what.startswith("bid") else after

    monkeypatch.setattr(rules, "apply", loses_a_chip)
    assert soak.main(["volle-wolle", "--first", "7", "--games", "2"]) == 1
    said = capsys.readouterr().out
    assert "Pieces came or went" in said and "2 failed" in said
    assert soak.main(said.split("Replay with: python -m scripts.soak ")[1].split()[:5]) == 1
    assert said.startswith(capsys.readouterr().out.partition("Replay")[0])


def test_a_run_that_stops_early_says_how_to_resume(capsys):
    assert soak.main(["volle-wolle", "--first", "5", "--games", "100", "--seconds", "0"]) == 0
    assert "Resume with: python -m scripts.soak volle-wolle --first 6 --games 99" in capsys.readouterr().out
