"""Positions to start a story from: the boxer is seat 0, the poodle seat 1 and the terrier seat 2."""

import sheepwidgets as sw
from sheepwidgets.core.history import Position
from sheepwidgets.games.dogs_life.state import Item

DEAL = ["dog 0 boxer", "dog 1 poodle", "dog 2 terrier", "den 0 f1", "den 1 l1", "den 2 a6"]


def paper(address):
    return Item("paper", address)


def scene(*dogs, options=None, **changes):
    """Seat 0's first turn. Each of `dogs` is a square, or a dict of changes, for the next seat."""
    match = sw.Match("dogs-life", 3, options=options, chance="manual")
    tell(match, *(f"chance: {event}" for event in DEAL))
    state = match.position.state
    placed = list(state.dogs)
    for seat, dog in enumerate(dogs):
        placed[seat] = placed[seat]._replace(**({"square": dog} if isinstance(dog, str) else dog))
    return sw.Match.at(match.setup, Position(match.rules, state._replace(dogs=tuple(placed), **changes)))


def tell(match, *events):
    for event in events:
        match.apply(event)
    return match.view(0)


def steady_game(players, seed):
    """The match, before each decision."""
    match, player = sw.Match("dogs-life", players, seed=seed), sw.bot("dogs-life")
    while not match.is_over:
        yield match
        match.play(player(match.view(match.to_move), match.legal_moves()))
