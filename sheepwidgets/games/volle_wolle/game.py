"""Volle Wolle as a `Game`: its options, and which rule answers each event."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from sheepwidgets.core.events import GameEvent, Mover
from sheepwidgets.core.game import HIDDEN, Game, Strategy
from sheepwidgets.core.options import one_of, pieces_of, whole_number
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.games.volle_wolle import bidding, refusals, rolling, rounds, taking
from sheepwidgets.games.volle_wolle.cards import WORDS, check_dice, read_deck
from sheepwidgets.games.volle_wolle.score import largest_pack, score
from sheepwidgets.games.volle_wolle.state import STARTING_CHIPS, Options, Player, State
from sheepwidgets.games.volle_wolle.view import View, mover, view_of, with_bids
from sheepwidgets.words import Text

if TYPE_CHECKING:
    from sheepwidgets.probability import Question


class VolleWolle(Game[State, View]):
    """Bid on the total of three dice, and roll for it to win sheep.

    Options: `last_player` is "rolls" or "takes_rest" (W14). `rounds` ends the game early. `deck` is "house"
    or the path of a deck file. `dice` is three different numbers of sides from 2 to 30, and overrides the
    deck's dice.
    """

    id = "volle-wolle"
    title = "Volle Wolle"
    has_secret_scores = False
    piece_options: ClassVar[Mapping[str, Sequence[str]]] = {"deck": ("house",)}

    def __init__(
        self,
        players: int,
        *,
        last_player: str = "rolls",
        rounds: int | None = None,
        dice: Sequence[int] | None = None,
        deck: PieceFile | str | None = None,
    ) -> None:
        super().__init__(players)
        deck = pieces_of(self, "deck", deck)
        self.deck = read_deck(deck)
        if self.deck.chips < (needed := STARTING_CHIPS * players):
            deck.refuse("chips", WORDS("file.chips", players=players, needed=needed, n=self.deck.chips))
        self.options = Options(
            dice=self.deck.dice if dice is None else check_dice(dice),
            last_player=one_of("last_player", last_player, "rolls", "takes_rest"),
            rounds=None if rounds is None else whole_number("rounds", rounds, 1),
        )
        self.cards = {card.name: card for card in self.deck.cards}
        self._deals = {name: f"deal {name}" for name in self.cards}

    def start(self) -> State:
        """W3: each player has 2 chips and no cards."""
        reserve = self.deck.chips - STARTING_CHIPS * self.players
        players = (Player(),) * self.players
        return State(phase="deal", round=1, players=players, reserve=reserve, pile=self.deck.cards)

    to_move = staticmethod(mover)

    def legal_moves(self, state: State) -> Sequence[str]:
        if state.phase == "bid":
            return bidding.legal_bids(state.players[len(state.bids)].chips)
        if state.phase == "decide":
            return rolling.choices_after_miss(self.options, state)
        return taking.legal_takes(state)

    def sealed_moves(self, state: State, seat: int) -> Sequence[str]:
        """W6: no bid depends on another."""
        is_to_bid = state.phase == "bid" and seat >= len(state.bids)
        return bidding.legal_bids(state.players[seat].chips) if is_to_bid else ()

    def with_sealed(self, view: View, sealed: Mapping[int, str]) -> View:
        return with_bids(view, {seat: bidding.BIDS.get(move) for seat, move in sealed.items()})

    def outcomes(self, state: State) -> Mapping[str, int]:
        """W1: a roll of the dice, or any card of the pile."""
        if state.phase == "roll":
            return rolling.possible_rolls(self.options.dice, state.turn.kept)
        return Counter([self._deals[card.name] for card in state.pile])

    def apply(self, state: State, who: Mover, what: str) -> State:
        options = self.options
        verb, _, rest = what.partition(" ")
        match verb:
            case "roll":
                return rolling.roll(options, state, dict(refusals.read_roll(what)))
            case "keep":
                return rolling.keep(options, state, int(rest.removeprefix("d")))
            case "deal":
                return rounds.deal(state, self.cards[rest])
            case "take":
                return taking.take(options, state, self.cards[rest])
            case "bid":
                return bidding.place_bid(options, state, bidding.BIDS[what])
            case "spend":
                return rolling.spend(options, state, int(rest))
            case _:  # "concede"
                return rolling.fail(options, state, state.turn.total)

    def scores(self, state: State) -> list[int]:
        """W16 to W21. The highest scores share the win, which is W22."""
        return [score(player, largest_pack(state.players)) for player in state.players]

    def stream(self, state: State) -> str:
        return "deal" if state.phase == "deal" else f"seat {state.turn.seat} round {state.round}"

    def respell(self, state: State, who: Mover, what: str) -> str:
        faces = refusals.read_roll(what)
        return "roll " + " ".join(f"d{die}={face}" for die, face in faces) if faces else what

    def refusal(self, state: State, who: Mover, what: str) -> Text | None:
        seat = mover(state)
        if who != seat and isinstance(seat, int):
            return refusals.WORDS("out_of_turn", seat=seat, rule="W6" if state.phase == "bid" else "W7")
        return refusals.refusal(self.options, state, what)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self.options, state, seat)

    def seen(self, event: GameEvent, seat: int | None) -> GameEvent:
        """W6: a bid is made in secret. The view shows it once the last bid is in."""
        secret = event.who != seat and event.what.startswith("bid ")
        return GameEvent(event.who, f"bid {HIDDEN}") if secret else event

    def private_to(self, state: State) -> int | None:
        return len(state.bids) if state.phase == "bid" else None

    def hides_from(self, state: State, seat: int | None) -> bool:
        """W6: a bid, until the last is in."""
        return state.phase == "bid" and any(bidder != seat for bidder in range(len(state.bids)))

    def odds(self, view: View) -> "Mapping[str, Question]":
        from sheepwidgets.games.volle_wolle.questions import open_questions

        return open_questions(view)

    @classmethod
    def strategies(cls) -> Mapping[str, Strategy]:
        from sheepwidgets.games.volle_wolle.bots import steady
        from sheepwidgets.games.volle_wolle.strong import strong

        return {"steady": steady, "strong": strong}
