"""Letting the bots of a match move."""

from sheepwidgets.core.bots import Bot
from sheepwidgets.core.errors import WORDS, IllegalMove, quoted
from sheepwidgets.core.events import GameEvent, shared_event
from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.words import Phrase, Refusal, Voice, Who
from sheepwidgets.words.progress import still_working


class BotError(ValueError):
    """A bot raised, or chose a move that is not legal."""

    def __init__(self, seat: int, reason: Phrase, voice: Voice) -> None:
        super().__init__(voice.say(reason))
        self.seat = seat
        self.reason = reason


def bots_with_moves(setup: Setup, position: Position) -> list[int]:
    """The bots that may act: those out of turn first, going round from the seat to move, which is last."""
    mover, players = position.to_move, len(setup.seats)
    if not isinstance(mover, int):
        return []
    if not position.game.has_moves_out_of_turn:
        return [mover] if setup.seats[mover].bot and position.moves(mover) else []
    seats = [(mover + offset) % players for offset in range(1, players + 1)]
    return [seat for seat in seats if setup.seats[seat].bot and position.moves(seat)]


def next_bot_move(setup: Setup, position: Position) -> GameEvent | None:
    """What a bot does next, checked. None if it is for a person or chance to act."""
    for seat in bots_with_moves(setup, position):
        if event := _ask(setup, position, seat):
            return event
    return None


def _ask(setup: Setup, position: Position, seat: int) -> GameEvent | None:
    bot, moves = setup.seats[seat].bot, position.moves(seat)
    assert bot is not None
    if len(moves) == 1 and type(bot) is Bot and seat == position.to_move:
        return shared_event(seat, moves[0])  # a user's bot is asked even so, as it may be taking notes
    still_working()
    try:
        move = bot(position.game.view(position.state, seat), list(moves))
    except (Exception, SystemExit) as error:
        said = error.reason if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"[:300]
        reason = WORDS("bot_error.raised", who=Who(seat), error=said)
        raise BotError(seat, reason, setup.voice()) from error
    if move is None and seat != position.to_move:
        return None
    try:
        if not isinstance(move, str):
            raise IllegalMove(WORDS("bot_error.not_text"))
        return position.check(seat, move)
    except IllegalMove as error:
        reason = WORDS("bot_error.illegal", who=Who(seat), move=quoted(move), why=error.reason)
        raise BotError(seat, reason, setup.voice()) from None
