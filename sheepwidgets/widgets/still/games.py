"""The stills of a table, a stepper and a tutorial. `name` is what the notebook calls the widget."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.log import Log, sentences_of
from sheepwidgets.core.presenter import Presenter
from sheepwidgets.core.sight import Sight, sight_of, step_to
from sheepwidgets.stepper.model import StepperModel
from sheepwidgets.table.model import TableModel
from sheepwidgets.teaching.tutorial.model import TutorialModel
from sheepwidgets.widgets.still.boards import board_picture, clicks, picture_of
from sheepwidgets.widgets.still.output import WORDS, Drawn, Line
from sheepwidgets.words import Joined, Who

_MOST_TURNS = 8
_MOST_OUTCOMES = 100
_MOST_MOVES = 3000
_TURNED = re.compile(r".*,-?\d+ r\d")


def table_still(table: TableModel, name: str, seat: int | None = None) -> Drawn:
    """Without a seat, it shows what the live table would, short of lifting the curtain."""
    position, setup = table.match._position, table.match._setup
    mover, people = position.to_move, setup.people
    viewer = seat
    if seat is None and len(people) == 1:
        viewer = people[0]
    elif seat is None and isinstance(mover, int) and mover in people:
        viewer = mover if position.game.private_to(position.state) is None else None
    # With no seat named, `play` lets the bots move first, and they may change what is legal.
    moves = position.moves(viewer) if viewer is not None and viewer in (mover, seat) else ()
    odds = table.allowed.odds and table.settings.odds
    sight = sight_of(position, viewer, bots=setup.bots, moves=moves, outcomes=position.outcomes(), odds=odds)
    confidant = viewer if seat is not None or len(people) == 1 else None
    sight = replace(sight, last=step_to(position, confidant))
    lines = _happened(table.sitting.log, position, confidant, people if viewer is None else [viewer])
    if table.offer:
        lines.append(Line(WORDS("table.go_on"), f"{name}.go_on()"))
    if outcomes := list(sight.outcomes):
        lines += [
            Line(WORDS("table.enter"), f"{name}.play({literal(outcomes[0])})"),
            *_listed("outcomes", outcomes, _MOST_OUTCOMES if len(outcomes) <= _MOST_OUTCOMES else 5),
        ]
    elif moves:
        out_of_turn = "" if viewer == mover else f", seat={viewer}"
        lines += [
            Line(WORDS("table.play"), f"{name}.play({literal(moves[0])}{out_of_turn})"),
            *offered(table.sitting.presenter, sight),
        ]
    elif isinstance(mover, int) and mover in people:
        lines.append(Line(WORDS("table.look_away", who=Who(mover)), f"{name}.show({mover})"))
    elif mover is not None:
        lines.append(Line(WORDS("table.bots"), f"{name}.play()"))
    return board_picture(table, table.sitting.presenter, sight), lines


def stepper_still(stepper: StepperModel, name: str) -> Drawn:
    cursor = stepper.cursor
    here, told = cursor.here, []
    if here.parent:
        told.append(Line(Joined(stepper.log.alone(here, stepper.teller_of(here)))))
    if here.comment:
        told.append(Line(here.comment))
    where = WORDS("stepper.go", n=cursor.index, last=cursor.last)
    step = "+= 1" if cursor.index < cursor.last else "-= 1"
    picture = board_picture(stepper, stepper.presenter, stepper.sight())
    return picture, [*told, Line(where, f"{name}.position {step}; {name}")]


def tutorial_still(tutorial: TutorialModel, name: str) -> Drawn:
    lines = []
    if tutorial.is_asking:
        lines = [
            Line(WORDS("tutorial.play"), f'{name}.play("…")'),
            Line(WORDS("tutorial.show"), f"{name}.play()"),
            *offered(tutorial.presenter, tutorial.sight()),
        ]
    else:
        if (step := tutorial.stage.step).move is None:
            given = {"options": step.options and dict(step.options), "lang": tutorial.reading.lang}
            settings = "".join(f", {key}={literal(value)}" for key, value in given.items() if value)
            call = f"table = sw.play({literal(tutorial.rules.id)}, {tutorial.stage.match.players}{settings})"
            lines.append(Line(WORDS("tutorial.game"), f"{call}; table"))
        if tutorial.index + 1 < len(tutorial.stages):
            lines.append(Line(WORDS("tutorial.next"), f"{name}.play()"))
    return picture_of(tutorial), lines


def offered(presenter: Presenter[Any], sight: Sight[Any]) -> list[Line]:
    """The legal moves, and then the runs of them that the live board offers as one click, such as walks."""
    moves = sight.moves
    turns = [Line(WORDS("table.turns"))] if any(map(_TURNED.fullmatch, moves)) else []
    runs = [click for click in dict.fromkeys(clicks(presenter.board(sight))) if click not in moves]
    return [*turns, *_listed("moves", moves, _MOST_MOVES), *_listed("runs", runs, _MOST_MOVES)]


def literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _listed(kind: str, events: Sequence[str], most: int) -> list[Line]:
    more = [Line(WORDS("table.more", n=len(events) - most))] if len(events) > most else []
    return [Line(WORDS(f"table.{kind}"), choices=events[:most]), *more] if events else []


def _happened(log: Log, position: Position, viewer: int | None, deciders: Sequence[int]) -> list[Line]:
    """A line for each turn, from the last move of one of these seats."""
    own = (each.depth for each in reversed(position.path()) if each.event and each.event.who in deciders)
    since = next(own, 0)
    turns = [
        [entry for entry in turn if entry.end.depth >= since]
        for turn in islice(log.turns(position, viewer), _MOST_TURNS)
    ]
    return [Line(Joined(sentences_of(turn))) for turn in reversed(turns) if turn]
