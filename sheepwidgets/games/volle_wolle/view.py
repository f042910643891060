"""What a seat knows. The only secrets are the other seats' bids, until the last bid is in (W4, W6)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.games.volle_wolle.cards import Card, Dice
from sheepwidgets.games.volle_wolle.rounds import rounds_in_all
from sheepwidgets.games.volle_wolle.score import largest_pack, score
from sheepwidgets.games.volle_wolle.state import Bid, Faces, Options, Phase, Player, State, Taking


@dataclass(frozen=True)
class PlayerView:
    """One player, as a seat sees them."""

    chips: int
    """Their wool chips. That of a 26+ is paid when the bids are shown."""
    flock: tuple[Card, ...] = field(repr=False)
    """Their sheep, the top one last."""
    dogs: int
    """How many dogs they have."""
    bone: bool = field(repr=False)
    """Whether they hold the bone."""
    bonus: int
    """What their top sheep adds to their dice."""
    has_bid: bool = field(repr=False)
    """Whether they have bid in this round."""
    bid: int | None
    """The total that they must reach; None while it is hidden or not made. 26+ is 26."""
    plus: bool = field(repr=False)
    """Whether their bid is known to be 26+."""
    score: int
    """Their score if the game ended now."""


@dataclass(frozen=True)
class View:
    """A game of Volle Wolle, as a seat sees it."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    to_move: Mover | None = field(repr=False)
    """A seat, "chance", or None when the game is over."""
    round: int
    """The round being dealt or played, from 1."""
    rounds: int = field(repr=False)
    """How many rounds the game will have as things stand. Taking the bone from the pile can cut one."""
    phase: Phase
    """One of "deal", "bid", "roll", "decide" (after a miss), "take" and "over"."""
    players: tuple[PlayerView, ...]
    """By seat."""
    offer: tuple[Card, ...]
    """The cards to be won, in the order in which they were dealt."""
    pile: tuple[Card, ...] = field(repr=False)
    """The cards not yet dealt: the sheep by level, then the dogs and the bone."""
    discards: tuple[Card, ...] = field(repr=False)
    """The cards that nobody took, oldest first."""
    reserve: int = field(repr=False)
    """The chips that nobody holds."""
    dice: Dice = field(repr=False)
    """The sides of each die, fewest first."""
    last_player: str = field(repr=False)
    """The option: "rolls" or "takes_rest"."""
    order: tuple[int, ...] = field(repr=False)
    """The seats in acting order; empty until the bids are shown."""
    acting: int | None = field(repr=False)
    """The seat whose turn of rolling or taking it is."""
    faces: Faces
    """The face of each die; None for one that is still to be rolled."""
    kept: Dice
    """The sides of the dice set aside, in the order in which they were kept."""
    rolls: int = field(repr=False)
    """The rolls made in this turn, 0 to 3."""
    total: int | None = field(repr=False)
    """The faces plus the bonus, when all three faces show. While cards are taken, that of the last roll."""
    to_take: int
    """How many cards the acting seat has still to take."""
    taking: Taking | None = field(repr=False)
    """Why they take cards: "won" (W11), "black" (W13) or "rest" (W14)."""


def mover(state: State) -> Mover | None:
    phase = state.phase
    if phase in ("roll", "deal"):
        return CHANCE
    if phase == "bid":
        return len(state.bids)
    return None if phase == "over" else state.turn.seat


def view_of(options: Options, state: State, seat: int | None) -> View:
    turn, bids, most_dogs = state.turn, state.bids, largest_pack(state.players)
    players = []
    for number, player in enumerate(state.players):
        has_bid = number < len(bids)
        known = has_bid and (state.order or number == seat)
        players.append(_player_view(player, most_dogs, has_bid, bids[number] if known else None))
    return View(
        seat=seat,
        to_move=mover(state),
        round=state.round,
        rounds=rounds_in_all(options, state),
        phase=state.phase,
        players=tuple(players),
        offer=state.offer,
        pile=state.pile,
        discards=state.discards,
        reserve=state.reserve,
        dice=options.dice,
        last_player=options.last_player,
        order=state.order,
        acting=turn.seat if state.order else None,
        faces=turn.faces,
        kept=turn.kept,
        rolls=turn.rolls,
        total=None if None in turn.faces else turn.total,
        to_take=turn.to_take,
        taking=turn.taking,
    )


def with_bids(view: View, bids: Mapping[int, Bid | None]) -> View:
    """With bids made ahead of their turn (None: a hidden one). The viewer is to move until it has bid."""
    players = list(view.players)
    for seat, bid in bids.items():
        players[seat] = replace(players[seat], has_bid=True)
        if bid:
            players[seat] = replace(players[seat], bid=bid.goal, plus=bid.plus)
    to_bid = [seat for seat, player in enumerate(players) if not player.has_bid]
    to_move = view.seat if view.seat in to_bid else next(iter(to_bid), view.to_move)
    return replace(view, players=tuple(players), to_move=to_move)


_score = lru_cache(maxsize=256)(score)


@lru_cache(maxsize=256)
def _player_view(player: Player, most_dogs: int, has_bid: bool, bid: Bid | None) -> PlayerView:
    return PlayerView(
        chips=player.chips,
        flock=player.flock,
        dogs=player.dogs,
        bone=player.bone,
        bonus=player.bonus,
        has_bid=has_bid,
        bid=bid.goal if bid else None,
        plus=bid.plus if bid else False,
        score=_score(player, most_dogs),
    )
