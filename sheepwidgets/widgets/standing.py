"""How the game on a screen stands, for a spectator. It follows the screen, which may trail the match."""

from sheepwidgets.core.events import Mover
from sheepwidgets.screens.game import GameScreen


def turn_of(screen: GameScreen) -> Mover | None:
    return screen.shown.to_move


def scores_of(screen: GameScreen) -> list[int] | None:
    shown = screen.shown
    is_secret = shown.to_move is not None and shown.game.has_secret_scores
    return None if is_secret else list(shown.game.scores(shown.state))


def winners_of(screen: GameScreen) -> list[int]:
    shown = screen.shown
    return list(shown.game.winners(shown.state)) if shown.to_move is None else []
