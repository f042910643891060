"""What lies beside a board's squares: the players, and the dice, cards, labels and buttons."""

from collections.abc import Collection
from typing import Any

from sheepwidgets.charts.artwork import card_back, card_face
from sheepwidgets.charts.die_face import die_face
from sheepwidgets.core.board import Board
from sheepwidgets.core.board.parts import Button, Card, Dice, Label, Token
from sheepwidgets.core.board.wording import text_of
from sheepwidgets.core.events import CHANCE
from sheepwidgets.present.kit.shapes import WORDS, fitted, token_shape
from sheepwidgets.present.presenter import nameplate, offer
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, el, figure, move_button
from sheepwidgets.words import Joined, Listed, Text


def players(board: Board, sight: Sight[Any], count: int) -> Node:
    panels = []
    for seat in range(count):
        notes = [text_of(label.text) for label in board.every(Label) if label.seat == seat]
        if not notes and sight.scores is not None:
            notes = [WORDS("points", n=sight.scores[seat])]
        pawn = el("g", token_shape(Token(0, seat=seat)), transform="translate(38 50)")
        panels.append(
            el(
                "div.panel.row.seat" + (".current" if seat == sight.to_move or seat in sight.winners else ""),
                figure(76, 100, pawn, scale=0.3),
                el("div", nameplate(sight, seat), el("p", Joined(notes, " · "))),
            )
        )
    return el("div.row.seats", panels, data_many=count > 3, key="seats")


def tray(board: Board, sight: Sight[Any], faces: list[int]) -> Node:
    """A button keeps its place while it cannot be pressed, so that nothing jumps between turns."""
    offered = sight.moves
    things = [
        _dice(part, sight, faces) if isinstance(part, Dice) else _card(part, offered)
        for part in board.parts
        if isinstance(part, Dice | Card)
    ]
    labels = [el("b.panel", text_of(label.text)) for label in board.every(Label) if label.seat is None]
    buttons = [
        move_button(button.play, text_of(button.text), data_first=number == 0)
        if button.play in offered
        else el("span.action.idle.live", text_of(button.text), aria_hidden="true")
        for number, button in enumerate(board.every(Button))
    ]
    plays = board.plays
    others = [move for move in offered if move not in plays] or list(sight.outcomes)
    return el(
        "div.row.tray",
        bool(things) and el("div.row.things", things),
        labels,
        el("div.row.stage", not sight.outcomes and buttons, offer(others)),
        data_group=True,
        key="tray",
    )


def _piece(picture: Child, name: Text, move: str | None, offered: Collection[str]) -> Node:
    """It is one element whether or not it can be played, so that an animation is not begun again."""
    return el(
        "button.piece.row.tight",
        picture,
        type="button",
        aria_label=name,
        data_move=move if move in offered else None,
        data_tip=None if move in offered else name,
    )


def _dice(dice: Dice, sight: Sight[Any], given: list[int]) -> Node:
    faces = dice.faces
    if faces is None:
        faces = given if len(given) == dice.count else [None] * dice.count
    is_thrown = sight.last is not None and sight.last.event.who == CHANCE
    cubes = [
        el("span.thrown", die_face(face), key=sight.depth if dice.faces is None else face)
        if is_thrown and face is not None
        else el("span", die_face(face))
        for face in faces
    ]
    known = [face for face in faces if face is not None]
    name = told_faces(known) if known else WORDS("dice", n=len(faces))
    return _piece(cubes, name, dice.play, sight.moves)


def told_faces(faces: list[int]) -> Text:
    return WORDS("shows", n=len(faces), faces=Listed(faces))


def _card(card: Card, offered: Collection[str]) -> Node:
    text = text_of(card.text)
    if card.suit:
        picture, name = card_face(text, card.suit), WORDS(f"suit.{card.suit}", rank=text)
    elif card.text == "":
        picture, name = card_back(), WORDS("face_down")
    else:
        blank = el("rect", x=1, y=1, width=38, height=52, rx=5, fill="#fff", stroke="#7b7468")
        picture = figure(40, 54, blank, fitted(text, 20, 27, 22, 34), look="playing-card")
        name = WORDS("card", text=text)
    return _piece(picture.set(key=name), name, card.play, offered)
