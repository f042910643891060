"""The part of the contract that is about a game's board."""

from difflib import get_close_matches

from sheepwidgets.core.board import checked
from sheepwidgets.core.history import Position


class BoardCheck:
    """Follows one game. Each method gives the fault that it finds, if any."""

    def __init__(self) -> None:
        self._legal: set[str] = set()
        self._drawn: set[str] = set()

    def fault_at(self, position: Position) -> str | None:
        game = position.game
        seats = range(game.players)
        self._legal.update(move for seat in seats for move in position.moves(seat))
        for seat in [None, *seats] if game.has_secrets else [None]:
            view = game.view(position.state, seat)
            before = repr(view)
            try:
                board, again = (checked(game.draw_board(view), game.players) for _ in range(2))
            except Exception as error:
                return f"draw_board raised {type(error).__name__}: {str(error).rstrip('.')}."
            if repr(view) != before:
                return "draw_board changed the view that it was given."
            if vars(board) != vars(again):
                return "draw_board gives two different boards for one view."
            self._drawn |= board.plays
        return None

    def misspelling(self) -> str | None:
        """A move may be rare, so one that was never legal is a fault only beside a like one with no part."""
        for play in sorted(self._drawn - self._legal):
            for meant in get_close_matches(play.lower(), self._legal - self._drawn, 1, 0.75):
                return f'A part of the board plays "{play}", which was never legal. Is it "{meant}"?'
        return None
