"""What the table, the stepper and the tutorial share: a position, seen through someone's eyes."""

from typing import Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.presentation import Presentation
from sheepwidgets.present.presenter import Presenter
from sheepwidgets.present.sight import Sight, choose
from sheepwidgets.scene import Art, Child, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.why import explain
from sheepwidgets.words import Catalogue, Text, Voice

WORDS = Catalogue("sheepwidgets.screens")


class GameScreen(Screen):
    presentation: Presentation
    chosen: dict[str, str]
    """What the viewer has picked to look at."""

    # What a kind of screen supplies.

    @property
    def setup(self) -> Setup:
        raise NotImplementedError

    @property
    def shown(self) -> Position:
        raise NotImplementedError

    def sight(self) -> Sight[Any]:
        raise NotImplementedError

    # What it gets.

    def present(self, position: Position) -> None:
        """Begin to show the game that a position belongs to."""
        self.presentation, self.chosen = Presentation(position.game), {}

    @property
    def presenter(self) -> Presenter[Any]:
        return self.presentation.presenter

    def title(self) -> Text:
        return self.presenter.title()

    def voice(self) -> Voice:
        return self.setup.voice(self.preferences.lang, self.preferences.notation)

    def own_art(self) -> Art:
        return self.presentation.art(self.preferences.lang)

    def spectators_picture(self) -> str:
        with self.lock:
            return self.presentation.picture_at(self.setup, self.shown, self.voice(), odds=self.sight().odds)

    def odds_panel(self, sight: Sight[Any]) -> Child:
        if not sight.odds or sight.to_move is None:
            return None
        heading = el("div.row.heading", el("h3", WORDS("odds.name")), self.notations())
        why = el("p.small", WORDS("odds.why"))
        return el(
            "div.odds.stack.tight", heading, self.presenter.odds(sight), why, key="odds", data_group=True
        )

    def do_choose(self, message: Message) -> None:
        choose(self.chosen, message)

    def do_why(self, message: Message) -> None:
        sight = self.sight()
        if sight.odds and (chart := explain(self.shown, sight.seat, message.value, self.preferences)):
            self.show_guest(chart)
