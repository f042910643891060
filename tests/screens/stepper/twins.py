"""Two games in progress that differ only in a secret."""

import sheepwidgets as sw
from sheepwidgets.core.events import GameEvent

GAMES = ["volle-wolle", "wooly-bully", "dogs-life"]


def _is_hidden(match, event):
    return match.rules.seen(event, None) != event


def twins(game):
    """The two matches, and the seat that knows the secret. They are alike up to the first hidden event."""
    model, bot = sw.Match(game, 3, seed=2), sw.bot(game, seed=1)
    while not any(_is_hidden(model, event) for event in model.history):
        model.play(bot(model.view(model.to_move), model.legal_moves()))
    start = next(n for n, event in enumerate(model.history) if _is_hidden(model, event))
    pair = []
    for end in 0, -1:
        match = sw.Match(game, ["Team A", "Team B", "Team C"], chance="manual")
        for event in model.history[:start]:
            match.apply(str(event))
        while len(match.history) == start or match.to_move == "chance":
            options = match.position.outcomes() or match.legal_moves()
            event = GameEvent(match.to_move, list(options)[end])
            if not _is_hidden(match, event):
                break
            match.apply(str(event))
        pair.append(match)
    return pair, next(seat for seat in range(3) if pair[0].view(seat) != pair[1].view(seat))
