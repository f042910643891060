"""The contract that every game must keep, checked by playing it at random."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from sheepwidgets.core.board.checking import BoardCheck
from sheepwidgets.core.bots import Bot
from sheepwidgets.core.errors import BadFile, IllegalMove
from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.game import AnyGame, Game
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.match import BaseMatch
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.registry import find_game
from sheepwidgets.words.progress import progress, still_working

MOST_EVENTS = 20_000
T = TypeVar("T")
Offered: TypeAlias = Mapping[Mover, Sequence[str]]


class BrokenContract(AssertionError):
    """A game does not keep the contract. The message says how, and after which events."""


@dataclass(frozen=True)
class Report:
    """What `sw.check_game` played, when it found no fault.

    Attributes:
        title: The game's title.
        games: How many games it played.
        events: How many events they had in all.

    Examples:
        >>> sw.check_game("pig", players=2).title
        'Pig'
    """

    title: str
    games: int
    events: int

    def __repr__(self) -> str:
        return f"{self.title} keeps the contract: {self.games} random games, {self.events:,} events."


def check_game(
    game: str | type[AnyGame],
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    games: int = 2,
    seed: int = 0,
    pieces: Callable[[Any], object] | None = None,
    disguise: Callable[[Any, int | None, Luck], Any] | None = None,
) -> Report:
    """Play a game at random, and raise `AssertionError` at the first fault in its rules or its board.

    Args:
        game: A game class, an id or a title.
        players: The number of players. By default, each number that the game allows.
        options: The game's own options.
        games: How many to play at each number of players.
        seed: Another seed plays other games.
        pieces: A function of a state that counts what must never appear or vanish.
        disguise: A function of (state, seat, luck) that draws again all that is hidden from the seat.

    Examples:
        >>> sw.check_game("pig", players=2, games=3).games
        3
    """
    rules = find_game(game)
    counts = rules.player_counts if players is None else [players]
    events = 0
    games = whole_number("games", games, 1)
    plan = ((count, number) for count in counts for number in range(games))
    with progress("games", games * len(counts)) as show:
        for done, (count, number) in enumerate(plan, 1):
            match = BaseMatch(rules, count, options=options, seed=seed, chance="manual")
            try:
                Referee(match, Luck(seed, count, number), pieces, disguise).play()
            except BrokenContract as fault:
                last = [str(event) for event in match.history[-8:]]
                where = f"With {count} players, after {len(match.history)} events ending in {last}"
                raise BrokenContract(f"{rules.title}: {fault} {where}.") from None
            events += match.position.depth
            show(done)
    return Report(rules.title, games * len(counts), events)


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise BrokenContract(fault)


def _fingerprint(state: object) -> object:
    """What shows that a state was changed. States compare by value, so a hash will do, and is quicker."""
    try:
        return hash(state)
    except TypeError:
        return repr(state)


class Referee:
    """Plays a match with manual chance at random, and raises `BrokenContract` at the first fault."""

    tried_each_step = 25

    def __init__(
        self,
        match: BaseMatch,
        luck: Luck,
        pieces: Callable[[Any], object] | None,
        disguise: Callable[[Any, int | None, Luck], Any] | None,
    ) -> None:
        self.match, self.game, self.luck = match, match.rules, luck
        self.pieces, self.disguise = pieces, disguise
        self.viewers = [None, *range(match.players)]
        self.known = ["", "no such move"]
        self.board = BoardCheck()
        start = match.position.state
        self.first_pieces = pieces(start) if pieces else None
        _require(self.game.start() == start, "Two calls of start() give states that are not equal.")

    def play(self) -> None:
        self.play_up_to(MOST_EVENTS)
        _require(self.match.is_over, f"The game has not ended in {MOST_EVENTS:,} events.")
        self.check_end()

    def play_up_to(self, events: int) -> None:
        match = self.match
        while not match.is_over and match.position.depth < events:
            still_working()
            position = match.position
            offered = self.check_offer(position)
            self.check_board()
            event = self.choose(position, offered)
            before = _fingerprint(position.state)
            self.check_listed(position, offered, event, before)
            self.check_unlisted(position, offered, before)
            self.check_secrets(position, offered, event)
            self.known.append(event.what)
            match.apply(event)
            if self.pieces:
                _require(self.pieces(match.position.state) == self.first_pieces, "Pieces came or went.")

    def to_try(self, seats: Sequence[T]) -> Sequence[T]:
        """The seats whose refusals and secrets are checked at this step."""
        return seats

    def check_offer(self, position: Position) -> dict[Mover, Sequence[str]]:
        mover, players = position.to_move, self.match.players
        _require(
            mover == CHANCE or mover in range(players), f'to_move gave {mover!r}: no seat, nor "chance".'
        )
        assert mover is not None
        outcomes = position.outcomes()
        for outcome, weight in outcomes.items():
            if type(weight) is not int or weight < 1:
                raise BrokenContract(f"The weight of {outcome!r} is {weight!r}, not a positive whole number.")
        offered: dict[Mover, Sequence[str]] = {seat: position.moves(seat) for seat in range(players)}
        offered[CHANCE] = list(outcomes)
        _require(offered[mover], f"{mover!r} is to move, but has nothing to choose from.")
        for events in filter(None, offered.values()):
            plain = all(isinstance(what, str) and what and what == what.strip() for what in events)
            _require(plain, "Moves and outcomes must be text, with no space at either end.")
            _require(len(set(events)) == len(events), "A move is listed twice.")
        return offered

    def choose(self, position: Position, offered: Offered) -> GameEvent:
        if position.to_move == CHANCE:
            return GameEvent(CHANCE, self.luck.outcome(position.outcomes()))
        assert isinstance(position.to_move, int)
        seats = [seat for seat in range(self.match.players) if offered[seat] and seat != position.to_move]
        for seat in [*self.luck.shuffled(seats), position.to_move]:
            if move := self.random_move(seat, offered[seat]):
                return GameEvent(seat, move)
        raise BrokenContract("The random bot declined to move in its own turn.")

    def random_move(self, seat: int, moves: Sequence[str]) -> str | None:
        return Bot(type(self.game), "random", self.luck.below(2**32))(self.match.view(seat), moves)

    def some(self, events: Sequence[str]) -> Sequence[str]:
        """All of a few, and an even spread of many."""
        step = len(events) // self.tried_each_step + 1
        return events[self.luck.below(step) :: step]

    def check_listed(self, position: Position, offered: Offered, event: GameEvent, before: object) -> None:
        apply, state = self.game.apply, position.state
        for who, events in offered.items():
            for what in self.some(events):
                try:
                    self.game.to_move(apply(state, who, what))
                except Exception as error:
                    raise BrokenContract(f'The listed event "{who}: {what}" raised {error!r}.') from error
        _require(
            _fingerprint(state) == before, "apply changed the state that it was given. Return a new one."
        )
        _require(apply(state, *event) == apply(state, *event), f'"{event}" gives two different states.')

    def check_unlisted(self, position: Position, offered: Offered, before: object) -> None:
        for who, events in self.to_try(list(offered.items())):
            what = self.luck.choice(self.known)
            if what in events or position.spelling(who, what) in map(str.lower, events):
                continue
            try:
                self.match.apply(GameEvent(who, what))
            except IllegalMove:
                unchanged = self.match.position is position and _fingerprint(position.state) == before
                _require(unchanged, f'Refusing "{who}: {what}" changed the match.')
            else:
                raise BrokenContract(f'"{who}: {what}" is not listed, but was played.')

    def check_secrets(self, position: Position, offered: Offered, event: GameEvent) -> None:
        game, state = self.game, position.state
        if not game.has_secrets:
            return
        # The default hooks hide every event out of caution. They do not claim that it is a secret.
        names_its_secrets = type(game).seen is not Game.seen and type(game).private_to is not Game.private_to
        for seat in self.to_try(self.viewers):
            if self.disguise:
                other = self.disguise(state, seat, self.luck)
                _require(game.view(other, seat) == game.view(state, seat), f"Seat {seat} can see a secret.")
            other_event = GameEvent(event.who, self.luck.choice(offered[event.who]))
            alike = other_event != event and game.seen(other_event, seat) == game.seen(event, seat)
            drawer = seat is not None and seat == game.private_to(state)  # whose view shows what is drawn
            if alike and names_its_secrets and not drawer:
                self.check_hidden_choice(state, seat, event, other_event)

    def check_hidden_choice(self, state: Any, seat: int | None, one: GameEvent, other: GameEvent) -> None:
        """Two events that look alike to a seat leave it alike views, unless they end a secret phase."""
        game = self.game
        after = [game.apply(state, *event) for event in (one, other)]
        if any(game.private_to(each) is not None for each in after):
            same = game.view(after[0], seat) == game.view(after[1], seat)
            _require(same, f'Seat {seat} can tell "{one}" from "{other}", which are hidden from it.')

    def check_board(self) -> None:
        if self.game.has_board and (fault := self.board.fault_at(self.match.position)):
            raise BrokenContract(fault)

    def check_end(self) -> None:
        match = self.match
        self.check_board()
        if fault := self.board.misspelling():
            raise BrokenContract(fault)
        _require(len(match.scores()) == match.players, "scores must give one score for each seat.")
        _require(set(match.winners()) <= set(range(match.players)), "winners must give seats.")
        try:
            again = deepcopy(match)  # which saves it, and loads it
        except BadFile as error:
            raise BrokenContract(f"Saving and loading fails. {error}") from None
        same = again.history == match.history and again.position.state == match.position.state
        _require(same, "Saving and loading gives another match.")
