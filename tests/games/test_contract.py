"""Every game keeps the contract, and each of the contract's checks can fail."""

from collections import UserDict
from itertools import count

import pytest

import sheepwidgets as sw
from sheepwidgets.core import contract
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.registry import built_in_games, find_game
from tests.games.shelf import SHELF


def test_every_shelved_game_is_listed_with_its_referee():
    assert sorted(SHELF) == sorted(built_in_games())
    for game, entry in SHELF.items():
        assert entry.disguise or not find_game(game)(2).has_secrets


@pytest.mark.parametrize(("game", "options"), [(g, o) for g, entry in SHELF.items() for o in entry.options])
def test_built_in_games_keep_the_contract(game, options):
    entry = SHELF[game]
    report = sw.check_game(game, options=options, games=1, pieces=entry.pieces, disguise=entry.disguise)
    assert report.games == len(find_game(game).player_counts) < report.events


class Coins(sw.Game):
    """Chance tosses a coin, then each seat calls; twice over. The state is what has happened."""

    player_counts = (2,)

    def start(self):
        return ()

    def to_move(self, state):
        return None if len(state) == 6 else ("chance", 0, 1)[len(state) % 3]

    def legal_moves(self, state):
        return ["heads", "tails"]

    def outcomes(self, state):
        return {"heads": 1, "tails": 1}

    def apply(self, state, who, what):
        return (*state, what)

    def scores(self, state):
        return [
            sum(state[i] == state[i - 1 - seat] for i in range(1 + seat, len(state), 3)) for seat in (0, 1)
        ]


class AnyOutcome(UserDict):
    def __contains__(self, outcome):
        return True


def scribble(self, state, *_):
    state.append("heads")


def variant(**methods):
    return type("Variant", (Coins,), methods)


def calls_only(self, state, seat):
    return tuple(what for i, what in enumerate(state) if i % 3)


TICKS = count()
BROKEN = {
    "start.. give states that are not equal": variant(start=lambda self: (next(TICKS),)),
    "has not ended": variant(to_move=lambda self, state: 0),
    "no seat": variant(to_move=lambda self, state: 2),
    "is 0, not a positive": variant(outcomes=lambda self, state: {"heads": 0}),
    "is 0.5, not a positive": variant(outcomes=lambda self, state: {"heads": 0.5}),
    "nothing to choose": variant(legal_moves=lambda self, state: []),
    "listed twice": variant(legal_moves=lambda self, state: ["heads", "heads"]),
    "must be text": variant(legal_moves=lambda self, state: [["heads"]]),
    "no space at either end": variant(legal_moves=lambda self, state: ["heads "]),
    "declined": variant(strategies=classmethod(lambda cls: {"random": lambda *_: None})),
    "raised ZeroDivisionError": variant(apply=lambda *_: 1 / 0),
    "apply changed the state": variant(start=lambda self: [], apply=lambda *args: scribble(*args) or ()),
    "two different states": variant(apply=lambda self, state, *_: (*state, next(TICKS))),
    "Refusing .* changed the match": variant(start=lambda self: [], refusal=scribble),
    "not listed, but was played": variant(outcomes=lambda self, state: AnyOutcome(heads=1)),
    "can tell": variant(
        view=lambda self, state, seat: state,
        seen=lambda self, event, seat: GameEvent(event.who, "?"),
        private_to=lambda self, state: 0,
    ),
    "one score for each seat": variant(scores=lambda self, state: [0]),
    "winners must give seats": variant(winners=lambda self, state: [2]),
    "gives another match": variant(start=lambda self: (id(self),)),
    "Saving and loading fails": variant(legal_moves=lambda self, state: [f"call {id(self)}"]),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_game_is_caught(fault, monkeypatch):
    monkeypatch.setattr(contract, "MOST_EVENTS", 50)
    with pytest.raises(AssertionError, match=fault):
        sw.check_game(BROKEN[fault])


def test_pieces_that_appear_are_caught():
    with pytest.raises(AssertionError, match="Pieces came or went"):
        sw.check_game(Coins, pieces=len)


def toss_again(state, seat, luck):
    return tuple(what if i % 3 else luck.choice(["heads", "tails"]) for i, what in enumerate(state))


def test_a_view_that_shows_a_secret_is_caught():
    with pytest.raises(AssertionError, match="can see a secret"):
        sw.check_game(variant(view=lambda self, state, seat: state), disguise=toss_again)


@pytest.mark.parametrize(
    "game",
    [Coins, variant(view=calls_only), variant(legal_moves=lambda self, state: ["Heads", "TAILS"])],
    ids=["open", "a view and no other secret hook", "capitals"],
)
def test_a_correct_teachers_game_passes(game):
    assert sw.check_game(game, games=10, disguise=toss_again).events == 60
