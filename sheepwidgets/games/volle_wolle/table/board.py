"""The felt: the pile and the offer, the stage, and each player's mat."""

from collections import Counter
from math import ceil

from sheepwidgets.games.volle_wolle.bots import offer_gains
from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.score import ScoreLine, score_lines
from sheepwidgets.games.volle_wolle.table.pieces import (
    HEADS,
    WORDS,
    bid_text,
    card_figure,
    card_label,
    card_tip,
    contract,
    empty_place,
)
from sheepwidgets.games.volle_wolle.table.scores import running_score, score_sheet
from sheepwidgets.games.volle_wolle.table.stage import stage
from sheepwidgets.games.volle_wolle.view import PlayerView, View
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, aloud, el, figure, icon, label, move_button, piece, shared, use
from sheepwidgets.words import Capital, Joined, Text, Who, signed

_OFFER_SCALES = {2: 1, 3: 0.96, 4: 0.86, 5: 0.76, 6: 0.68}
"""For a still picture. On a live table, style.css sizes the cards to the room."""
_FLOCK_SCALE = 0.6


def board(sight: Sight[View]) -> Node:
    view = sight.view
    mats = el("div.row.mats", (_mat(sight, seat) for seat in range(len(view.players))), key="mats")
    mats.set(role="group", aria_label=WORDS("board.players"), data_group=True)
    above = score_sheet(sight) if view.phase == "over" else (_middle(sight), stage(sight))
    dealing = ".dealing" * (bool(sight.outcomes) and view.phase == "deal")
    return el("div.felt.stack.centre.wool.fills" + dealing, above, mats, data_players=len(view.players))


def _middle(sight: Sight[View]) -> Node:
    view = sight.view
    scale = _OFFER_SCALES[len(view.players)]
    taken = offer_gains(view, view.acting) if view.acting is not None and view.phase == "take" else None
    cards = [
        _offered(card, key, scale, taken[place] if taken else 0, _look(sight, card))
        for place, (key, card) in enumerate(_keyed(view.offer))
    ]
    places = 1 + max(len(view.players) + 1, len(cards))
    return el(
        "div.row.middle",
        _pile(len(view.pile), scale * 0.8),
        cards,
        role="group",
        aria_label=WORDS("board.offer"),
        data_group=True,
        key="middle",
        style=f"--places:{places};--half:{ceil(places / 2)}",
    )


def _keyed(cards: tuple[Card, ...]) -> list[tuple[str, Card]]:
    """Dogs are all alike, so they are told apart by their number."""
    seen: Counter[str] = Counter()
    keyed = []
    for card in cards:
        seen[card.name] += 1
        keyed.append((f"{card.name} {seen[card.name]}", card))
    return keyed


@shared
def _pile(left: int, scale: float) -> Node:
    picture = figure(
        108,
        148,
        [use("card-back", shift, shift, 100, 140) for shift in (8, 4, 0)[-min(left, 3) :]],
        el("rect", x=26, y=104, width=48, height=28, rx=14, fill="#fffaf0", stroke="#33261d"),
        label(left, 50, 118, 21),
        scale=scale,
    )
    name, tip = WORDS("board.pile", n=left), WORDS("tip.pile", n=left)
    return piece(
        name, tip, picture if left else empty_place(scale), look="pile", data_spot="pile", key="pile"
    )


@shared
def _offered(card: Card, key: str, scale: float, gain: int, look: str) -> Node:
    picture, move = card_figure(card, scale), f"take {card.name}"
    if look == "takeable":
        worth = WORDS("board.gain", gain=signed(gain), n=gain)
        name = aloud(Joined([WORDS("board.take"), card_label(card)], ", "))
        shown = move_button(move, name, picture, el("span.gain", worth), look="piece.takeable")
        shown.set(data_tip=card_tip(card))
    else:
        shown = piece(None, card_tip(card), aloud(card_label(card)), picture, look=look)
    return shown.set(key=key, data_from="pile", data_spot=card.name, data_slide=True)


def _look(sight: Sight[View], card: Card) -> str:
    if f"take {card.name}" in sight.moves:
        return "takeable"
    return "dim" if sight.moves and sight.view.phase == "take" else ""


def _mat(sight: Sight[View], seat: int) -> Node:
    view = sight.view
    player = view.players[seat]
    current = seat == (view.acting if view.acting is not None else view.to_move)
    return el(
        "div.panel.mat.stack.tight" + (".current" if current else ""),
        el(
            "div.row.heading",
            nameplate(sight, seat, current=current),
            _score(player.score, score_lines(view.players, seat)),
        ),
        el(
            "div.row.holdings",
            _flock(player.flock),
            _tallies(player.flock, player.chips, player.dogs, has_bone=player.bone),
            _bid(view, seat),
        ),
        role="group",
        aria_label=Capital(Who(seat)),
        data_own=seat == sight.seat and view.phase != "over",
        key=seat,
    )


@shared
def _score(points: int, lines: tuple[ScoreLine, ...]) -> Node:
    score = WORDS("board.points", n=points)
    return piece(score, running_score(points, lines), el("b", score), look="score")


@shared
def _flock(flock: tuple[Card, ...]) -> Node:
    if not flock:
        return piece(WORDS("board.no_sheep"), WORDS("tip.no_sheep"), empty_place(_FLOCK_SCALE), key="none")
    top = flock[-1]
    return piece(
        None,
        Joined([WORDS("tip.flock", n=len(flock)), card_tip(top)]),
        aloud(WORDS("board.flock", n=len(flock), top=card_label(top))),
        card_figure(top, _FLOCK_SCALE),
        look="flock.deep" if len(flock) > 1 else "flock",
        key=top.name,
        data_from=top.name,
    )


@shared
def _tallies(flock: tuple[Card, ...], chips: int, dogs: int, *, has_bone: bool) -> Node:
    kinds = Counter(card.kind for card in flock)
    wool = _tally("chip", chips, WORDS("count.chips", n=chips), WORDS("tip.chips"))
    groups = [_cards(kind, kinds[kind]) for kind in ("3-7-0", "0-0-7") if kinds[kind]]
    pack = _cards("dog", dogs).set(data_from="dog" if dogs else None)
    bone = has_bone and _cards("bone", 1).set(data_from="bone", data_spot="bone")
    return el("div.stack.tight.counts", [el("div.row.tallies", row) for row in (wool, (pack, bone), groups)])


@shared
def _cards(kind: str, count: int) -> Node:
    tally = _tally(HEADS[kind], count, WORDS(f"count.{kind}", n=count), WORDS(f"tip.{kind}"))
    if kind == "bone":
        tally.children.pop()
    return tally


def _tally(symbol: str, count: int, name: Text, tip: Text) -> Node:
    return piece(name, tip, icon(symbol, 24), el("b", count), look="tally", key=f"{symbol} {count}")


def _bid(view: View, seat: int) -> Child:
    player = view.players[seat]
    if not player.has_bid:
        return None
    place = view.order.index(seat) + 1 if view.order else None
    done = view.acting is not None and place is not None and place <= view.order.index(view.acting)
    return _contract(player, place, done=done)


@shared
def _contract(player: PlayerView, place: int | None, *, done: bool) -> Node:
    if player.bid is None:
        return piece(WORDS("board.secret_bid"), WORDS("tip.secret_bid"), contract(player), look="bid")
    return piece(
        None,
        WORDS("tip.bid", bid=player.bid),
        aloud(WORDS("board.bid", bid=bid_text(player))),
        contract(player),
        place and el("span.small", WORDS(f"place.{place}")),
        look="bid.stack.tight.centre" + (".done" if done else ""),
    )
