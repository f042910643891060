"""A pupil's pages in a room, where the teacher may hold or pause them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.files import WORDS
from sheepwidgets.room.lesson.tables import ThinkingTable
from sheepwidgets.room.lesson.teacher import Taught
from sheepwidgets.room.lesson.together import Together
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Text, Voice
from sheepwidgets.work.booklet.outline import Outline, Part
from sheepwidgets.work.booklet.page import Booklet, OwnScreens
from sheepwidgets.work.booklet.prose import ProseScreen
from sheepwidgets.work.keeper import Keeper

_NOT_ON_A_PHONE = {"open", "save", "html", "set_up", "go_on"}
"""They open another game, or give a file that holds the seed."""


def may_do(together: Together, screen: Screen, act: object) -> bool:
    verb = str(act).partition(" ")[0]
    return (
        not isinstance(screen, ProseScreen) and verb not in _NOT_ON_A_PHONE and together.allows(screen, act)
    )


class _PupilsScreens(OwnScreens):
    def __init__(
        self,
        outline: Outline,
        keeper: Keeper,
        classroom: Classroom,
        chart_for: Callable[[str, Screen], Screen],
    ) -> None:
        super().__init__(outline, keeper.store.record.token, keeper, partial(ThinkingTable, classroom))
        self._chart_for = chart_for

    def copy(self, part: Part) -> Screen:
        if not isinstance(part.model, ChartScreen):
            return super().copy(part)
        return self._chart_for(part.name, part.model)


class PupilsPage(Booklet):
    def __init__(self, lesson: Taught, pupil: Pupil, on_turning: Callable[[], None]) -> None:
        outline, keeper, pace, together = (
            lesson.outline,
            lesson.files.keeper_of(pupil),
            lesson.pace,
            lesson.together,
        )
        screens = _PupilsScreens(outline, keeper, lesson.classroom, partial(together.screen_for, pupil))
        super().__init__(outline, keeper, screens)
        self._pupil, self._pace, self._together, self._on_turning = pupil, pace, together, on_turning
        self._stopped: set[Screen] = set()
        """Those whose next step came during a pause. A phone asks for each step only once."""

    @property
    def place(self) -> int:
        return self._pace.place_of(self._pupil.id)

    def turn_to(self, place: int) -> None:
        self._pace.turn_pupil(self._pupil.id, place)
        self.changed()
        self._on_turning()

    def why_held(self) -> Text | None:
        return WORDS("pupil.held") if self._pace.is_held else None

    def closing_words(self) -> Text:
        return WORDS("pupil.end")

    def about(self) -> dict[str, Any]:
        paused = Voice(self.outline.cover.lang).say(WORDS("pupil.paused"))
        return super().about() | ({"paused": paused} if self._pace.is_paused else {})

    def allows(self, block: str, act: object) -> bool:
        """It holds at once, even for a phone that has not yet heard of a pause or a turn."""
        screen = self.blocks().get(block)
        if screen and self._pace.is_paused and act == "advance":
            self._stopped.add(screen)
        return screen is not None and not self._pace.is_paused and may_do(self._together, screen, act)

    def changed(self) -> None:
        super().changed()
        while self._stopped and not self._pace.is_paused:
            screen = self._stopped.pop()
            screen.receive({"act": "advance", "value": "", "revision": screen.frame()["revision"]})
