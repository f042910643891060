"""Draws and tells a game from the boards that its `draw_board` gives for a seat's views."""

from collections.abc import Sequence
from typing import Any

from sheepwidgets.core.board import Board, checked
from sheepwidgets.core.board.parts import Button, Ladder, Snake, Token
from sheepwidgets.core.board.wording import text_of
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.game import HIDDEN, Game
from sheepwidgets.present.kit.field import Field, token_name
from sheepwidgets.present.kit.shapes import WORDS
from sheepwidgets.present.kit.tray import players, told_faces, tray
from sheepwidgets.present.kit.trips import Trip, faces_in, trips_between
from sheepwidgets.present.presenter import Presenter
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.scene import Art, Node, el
from sheepwidgets.words import Joined, Text, Who

_MOST_TRIPS_TOLD = 2


class KitPresenter(Presenter[Any]):
    def _board(self, view: object) -> Board:
        return checked(self.game.draw_board(view), self.game.players)

    def _changes(self, step: SeenEvent[Any] | None) -> tuple[list[int], dict[str, Trip]]:
        if step is None:
            return [], {}
        after = self._board(step.after)
        faces = faces_in(step.event.what, after) if step.event.who == CHANCE else []
        return faces, trips_between(self._board(step.before), after, faces)

    def title(self) -> Text:
        return self._board(self.game.view(self.game.start(), None)).title or super().title()

    def art(self) -> Art:
        return super().art() + Art.read(WORDS.package, "style.css")

    def board(self, sight: Sight[Any]) -> Node:
        board, (faces, trips) = self._board(sight.view), self._changes(sight.last)
        return el(
            "div.felt.stack.centre.kit" + (".fills" if board.ground else ""),
            players(board, sight, self.game.players),
            board.ground is not None and Field(board.ground).drawn(board, sight.moves, trips),
            tray(board, sight, faces),
            data_rolled=bool(faces),
        )

    def prompt(self, sight: Sight[Any]) -> Text:
        own = self._board(sight.view).prompt
        if own and sight.moves and isinstance(sight.to_move, int):
            return Joined([WORDS("turn", who=Who(sight.to_move)), own])
        return super().prompt(sight)

    def rule(self, sight: Sight[Any]) -> Text | None:
        return self._board(sight.view).rule or super().rule(sight)

    def name_move(self, view: object, move: str) -> Text:
        board = self._board(view)
        buttons = (text_of(button.text) for button in board.every(Button) if button.play == move)
        tokens = (token_name(token) for token in board.every(Token) if token.play == move and token.text)
        return next(buttons, None) or next(tokens, move)

    def name_outcome(self, view: object, outcome: str) -> Text:
        if type(self.game).odds is not Game.odds:  # Its questions need not be about faces.
            return outcome
        faces = faces_in(outcome, self._board(view))
        return Joined(faces, ", ") if faces else outcome

    def tell(self, step: SeenEvent[Any]) -> Sequence[Text]:
        faces, trips = self._changes(step)
        said = [told_faces(faces)] if faces else list(super().tell(step))
        if step.event.what != HIDDEN and len(trips) <= _MOST_TRIPS_TOLD:
            said += map(_told_trip, trips.values())
        return said

    def pause(self, step: SeenEvent[Any]) -> float:
        """Long enough for the animations of style.css."""
        trips = self._changes(step)[1].values()
        return 2.0 if any(trip.arrow for trip in trips) else 1.1 if trips else super().pause(step)


def _told_trip(trip: Trip) -> Text:
    token, arrow = trip.token, trip.arrow
    who = Who(token.seat) if token.text == "" and token.seat is not None else token_name(token)
    if not isinstance(token.at, int):
        return WORDS("trip.moves", who=who)
    if arrow is None:
        return WORDS("trip.goes", who=who, end=token.at)
    way = "ladder" if isinstance(arrow, Ladder) else "snake" if isinstance(arrow, Snake) else "arrow"
    return WORDS(f"trip.{way}", who=who, start=str(arrow.start), end=token.at)
