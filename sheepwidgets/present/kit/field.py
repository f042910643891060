"""A board's squares, with the arrows and the tokens on them, as one drawing."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from math import ceil, sqrt

from sheepwidgets.core.board import Board
from sheepwidgets.core.board.parts import Arrow, Square, Token
from sheepwidgets.core.board.places import Grid, Place, Track, cells_of
from sheepwidgets.core.board.wording import text_of
from sheepwidgets.present.kit.shapes import PAINTS, WORDS, Point, arrow_shape, fitted, token_shape
from sheepwidgets.present.kit.trips import Trip, keyed_tokens
from sheepwidgets.scene import Node, el, label, shared, use
from sheepwidgets.words import Capital, Joined, Text, Who

_SIDE, _WIDEST, _STILL_HEIGHT = 100, 240, 380
_CHEQUER = ("#fffaf0", "#f3e6c8")


class Field:
    def __init__(self, ground: Track | Grid) -> None:
        self.ground, self.cells = ground, cells_of(ground)
        self.columns, self.rows = (1 + max(axis) for axis in zip(*self.cells.values(), strict=True))
        is_tall = self.rows > self.columns
        self.wide = min(_WIDEST, round(_SIDE * self.rows / self.columns)) if is_tall else _SIDE
        """The squares of a tall board widen into lanes."""

    def centre(self, place: Place) -> Point:
        column, row = self.cells[place]
        return (column + 0.5) * self.wide, (row + 0.5) * _SIDE

    def drawn(self, board: Board, offered: Collection[str], trips: Mapping[str, Trip]) -> Node:
        width, height = self.columns * self.wide, self.rows * _SIDE
        marks = board.every(Square)
        arrows = [
            arrow_shape(type(arrow), self.centre(arrow.start), self.centre(arrow.end), number)
            for number, arrow in enumerate(board.every(Arrow))
        ]
        targets = [
            self._target(mark.play, _place_name(mark.at), self.wide - 8).set(transform=self._move_to(mark.at))
            for mark in marks
            if mark.play in offered
        ]
        tall = min(_STILL_HEIGHT, 0.8 * height)
        return el(
            "svg.field",
            _squares(self.ground),
            el("g", [self._square(mark.at, PAINTS[mark.colour][1]) for mark in marks if mark.colour]),
            el("g", arrows),
            _numbers(self.ground),
            el("g", [self._writing(mark) for mark in marks if mark.text != ""]),
            el("g", targets),
            el("g", self._tokens(board, offered, trips)),
            viewBox=f"0 0 {width} {height}",
            width=tall * width / height,
            height=tall,
            role="group",
            aria_label=WORDS("board"),
            data_group=True,
            data_ringed=bool(targets),
            key="field",
        )

    def squares(self) -> Iterator[Node]:
        ends = (
            {0: PAINTS["green"][1], self.ground.length: "#ffd76a"} if isinstance(self.ground, Track) else {}
        )
        for place, (column, row) in self.cells.items():
            tint = ends.get(place) if isinstance(place, int) else None
            yield self._square(place, tint or _CHEQUER[(column + row) % 2])

    def numbers(self) -> Iterator[Node]:
        """They lie over the arrows, on a pale edge, so that no snake hides one."""
        if not isinstance(self.ground, Track):
            return
        size = 22 if self.columns < 9 else 32
        x, y = self.centre(0)
        has_room_above = self.rows > 1
        yield (
            fitted(WORDS("start"), x, y - 66, 25, 92, "#fff")
            if has_room_above
            else fitted(WORDS("start"), x, y - 34, 20, 84)
        )
        x, y = self.centre(self.ground.length)
        yield use("icon-trophy", x - 22, y - 14, 52, color="#8a6200")
        for square in range(1, self.ground.length + 1):
            x, y = self.centre(square)
            number = label(square, x - self.wide / 2 + 8, y - 44 + size / 2, size, "#5a4a3c")
            yield number.set(text_anchor="start", stroke=_CHEQUER[0], stroke_width=4, paint_order="stroke")

    def _square(self, place: Place, tint: str) -> Node:
        x, y = self.centre(place)
        return el("rect", x=x - self.wide / 2 + 2, y=y - 48, width=self.wide - 4, height=96, rx=10, fill=tint)

    def _writing(self, mark: Square) -> Node:
        return fitted(text_of(mark.text), *self.centre(mark.at), 48, self.wide - 16)

    def _move_to(self, place: Place) -> str:
        return "translate({:g},{:g})".format(*self.centre(place))

    def _target(self, move: str | None, name: Text, wide: float) -> Node:
        ring = el(
            "rect.ring", x=-wide / 2, y=-46, width=wide, height=92, rx=10, fill="none", stroke="#c98a00"
        )
        return el("g", ring.set(stroke_width=6), data_move=move, data_tip=name, key=move)

    def _tokens(self, board: Board, offered: Collection[str], trips: Mapping[str, Trip]) -> Iterator[Node]:
        """Those that share a square shrink, and stand in rows."""
        tokens = keyed_tokens(board)
        crowds, placed = Counter(token.at for token in tokens.values()), Counter[Place]()
        for key, token in tokens.items():
            across = ceil(sqrt(crowds[token.at]))
            row, column = divmod(placed[token.at], across)
            placed[token.at] += 1
            x, y = self.centre(token.at)
            x += (column - (across - 1) / 2) * 0.9 * self.wide / across
            y += (row - (ceil(crowds[token.at] / across) - 1) / 2) * 90 / across + 3
            scale = min(1, self.wide / 130 if token.shape == "horse" else 0.92, 1.4 / across)
            style, look = f"transform:translate({x:.0f}px,{y:.0f}px)scale({scale:.2f})", "token"
            if (trip := trips.get(key)) and trip.arrow:
                stops = (*self.centre(trip.start), *self.centre(trip.arrow.start))
                style += ";--from:translate({:g}px,{:g}px);--by:translate({:g}px,{:g}px)".format(*stops)
                look += ".following"
            name = Joined([token_name(token), _place_name(token.at)], " · ")
            plays = token.play in offered
            yield el(
                f"g.{look}",
                plays and self._target(None, name, self.wide - 8).children,
                token_shape(token),
                transform=f"translate({x:.0f} {y:.0f})scale({scale:.2f})",
                style=style,
                data_move=token.play if plays else None,
                data_tip=name,
                key=key,
            )


@shared
def _squares(ground: Track | Grid) -> Node:
    return el("g", Field(ground).squares())


@shared
def _numbers(ground: Track | Grid) -> Node:
    return el("g", Field(ground).numbers(), aria_hidden="true")


def token_name(token: Token) -> Text:
    if token.text == "" and token.seat is not None:
        return Capital(Who(token.seat))
    return Joined([WORDS(f"shape.{token.shape}"), *([] if token.text == "" else [text_of(token.text)])])


def _place_name(place: Place) -> Text:
    if isinstance(place, tuple):
        return WORDS("cell", column=place[0] + 1, row=place[1] + 1)
    return WORDS("square", n=place) if place else WORDS("start")
