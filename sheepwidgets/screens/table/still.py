"""A table where no widget runs: its picture, what happened, and the line of Python that goes on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from sheepwidgets.core.history import Position
from sheepwidgets.present.eyes import eyes_at_table
from sheepwidgets.present.log import Log, sentences_of
from sheepwidgets.present.presenter import Presenter
from sheepwidgets.present.sight import Sight, seen_event, sight_of
from sheepwidgets.scene import Node
from sheepwidgets.scene.still import Drawn, Line, literal
from sheepwidgets.screens.table.sitting import WORDS
from sheepwidgets.words import Joined, Who

if TYPE_CHECKING:
    from sheepwidgets.screens.table.screen import TableScreen

_MOST_TURNS = 8
_MOST_OUTCOMES = 100
_MOST_MOVES = 3000
_TURNED = re.compile(r".*,-?\d+ r\d")


def table_still(table: "TableScreen", name: str, seat: int | None = None) -> Drawn:
    """Without a seat, it shows what the live table would, short of lifting the curtain."""
    position, people = table.match.position, table.sitting.seats
    eyes = eyes_at_table(position, people if seat is None else [seat])
    mover, viewer = position.to_move, eyes.seat
    # With no seat named, `play` lets the bots move first, and they may change what is legal.
    moves = position.moves(viewer) if viewer is not None and viewer in (mover, seat) else ()
    odds = table.allowed.odds and table.settings.odds
    sight = sight_of(
        position, viewer, bots=table.setup.bots, moves=moves, outcomes=position.outcomes(), odds=odds
    )
    sight = replace(sight, last=seen_event(position, eyes.confidant))
    lines = _happened(
        table.presentation.log, position, eyes.confidant, people if viewer is None else [viewer]
    )
    if table.keeping.offer:
        lines.append(Line(WORDS("still.go_on"), f"{name}.go_on()"))
    if outcomes := list(sight.outcomes):
        lines += [
            Line(WORDS("still.enter"), f"{name}.play({literal(outcomes[0])})"),
            *_listed("outcomes", outcomes, _MOST_OUTCOMES if len(outcomes) <= _MOST_OUTCOMES else 5),
        ]
    elif moves:
        out_of_turn = "" if viewer == mover else f", seat={viewer}"
        lines += [
            Line(WORDS("still.play"), f"{name}.play({literal(moves[0])}{out_of_turn})"),
            *offered(table.presenter, sight),
        ]
    elif isinstance(mover, int) and mover in people:
        lines.append(Line(WORDS("still.look_away", who=Who(mover)), f"{name}.show({mover})"))
    elif mover is not None:
        lines.append(Line(WORDS("still.bots"), f"{name}.play()"))
    return table.presentation.picture(sight, table.voice(), named=True), lines


def offered(presenter: Presenter[Any], sight: Sight[Any]) -> list[Line]:
    """The legal moves, and then the runs of them that the live board offers as one click, such as walks."""
    moves = sight.moves
    turns = [Line(WORDS("still.turns"))] if any(map(_TURNED.fullmatch, moves)) else []
    runs = [click for click in dict.fromkeys(_clicks(presenter.board(sight))) if click not in moves]
    return [*turns, *_listed("moves", moves, _MOST_MOVES), *_listed("runs", runs, _MOST_MOVES)]


def _clicks(node: Node) -> Iterator[str]:
    if isinstance(move := node.attributes.get("data-move"), str):
        yield move
    for child in node.children:
        if isinstance(child, Node):
            yield from _clicks(child)


def _listed(kind: str, events: Sequence[str], most: int) -> list[Line]:
    more = [Line(WORDS("still.more", n=len(events) - most))] if len(events) > most else []
    return [Line(WORDS(f"still.{kind}"), choices=events[:most]), *more] if events else []


def _happened(log: Log, position: Position, viewer: int | None, deciders: Sequence[int]) -> list[Line]:
    """A line for each turn, from the last move of one of these seats."""
    own = (each.depth for each in reversed(position.path()) if each.event and each.event.who in deciders)
    since = next(own, 0)
    turns = [
        [entry for entry in turn if entry.end.depth >= since]
        for turn in islice(log.turns(position, viewer), _MOST_TURNS)
    ]
    return [Line(Joined(sentences_of(turn))) for turn in reversed(turns) if turn]
