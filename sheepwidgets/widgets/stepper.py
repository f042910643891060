"""`sw.Stepper`."""

import os
from typing import Any

import traitlets

from sheepwidgets.core.options import whole_number
from sheepwidgets.present.match import Match, as_match
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.stepper.offline import write_page
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.standing import scores_of, turn_of, winners_of
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words import language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Stepper(SceneWidget):
    """Step through a game, try other moves, and comment on it.

    Args:
        match: A match, or the path of a saved game.
        start: Show only what follows this many events.
        stop: Show nothing after this many events.
        seat: Whose eyes to look through. Until the game ends: the only person's, or else a spectator's.
        lang: "en" or "fr".

    Attributes:
        position: How many events have happened on the line shown. Set it, `observe` it or link it.
        turn: The seat to move, "chance", or None once the game is over.
        scores: Each seat's, as a spectator knows them. None while they are secret.
        winners: The winning seats; none while the game is on.

    Examples:
        >>> stepper = sw.Stepper(sw.Match("volle-wolle", seed=7))
        >>> stepper.position = 3
        >>> odds = stepper.match.odds(0)
        >>> stepper.save_html("our-game.html")
    """

    position = traitlets.Int(help="How many events have happened on the line that is shown.")
    _usual_name = "stepper"
    _screen: StepperScreen
    turn = Shown(turn_of)
    scores = Shown(scores_of)
    winners = Shown(winners_of)

    @refuses_in_its_lang
    def __init__(
        self,
        match: Match | str | os.PathLike[str],
        *,
        start: int = 0,
        stop: int | None = None,
        seat: int | None = None,
        lang: str = "en",
    ) -> None:
        source = as_match(match)
        events = source.position.line()[-1].depth
        start = whole_number("start", start, 0, events)
        stop = None if stop is None else whole_number("stop", stop, start, events)
        people = source.setup.people
        if seat is not None:
            seat = source.check_seat(seat)
        elif len(people) == 1 and not source.is_over:
            seat = people[0]
        super().__init__(StepperScreen(source, Preferences(language(lang)), Allowed(), seat, start, stop))
        self._announced = self._screen.shown
        self._take_position()
        self._screen.subscribe(self._take_position)

    @property
    def match(self) -> Match:
        """A match that stands where the stepper does. A move made on it is a variation."""
        return self._screen.match

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Write one web page that steps through the game, with no Python and no network, to `path`.

        The name must end in .html or .htm. A game in progress is shown as a spectator saw it.
        """
        write_page(path, self._screen.web_page())

    def _take_position(self) -> None:
        cursor = self._screen.cursor
        before, self._announced = self._announced, cursor.here
        if self.position != cursor.index:
            self.position = cursor.index
        elif before is not cursor.here:  # the same number on another line, where the odds are others
            same = cursor.index
            self.notify_change(
                traitlets.Bunch(name="position", old=same, new=same, owner=self, type="change")
            )

    @traitlets.validate("position")
    def _within_the_line(self, proposal: dict[str, Any]) -> int:
        """The stepper moves here, so that it is in place before any observer hears of it."""
        stepper = self._screen
        if proposal["value"] != stepper.cursor.index:
            with stepper.changing():
                stepper.close_guest()
                stepper.go(proposal["value"])
        return stepper.cursor.index

    def __repr__(self) -> str:
        cursor = self._screen.cursor
        return f"<Stepper: {self.match.rules.title}, event {cursor.index} of {cursor.last}>"
