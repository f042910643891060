"""A pupil's pages in a room, where the teacher may hold or pause them."""

from collections.abc import Callable, Mapping
from functools import partial

from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.room.lesson.files import WORDS
from sheepwidgets.room.lesson.pace import Pace
from sheepwidgets.room.lesson.together import Together
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Art, Node, el, icon
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text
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
    def __init__(self, outline: Outline, keeper: Keeper, chart_for: Callable[[str, Screen], Screen]) -> None:
        super().__init__(outline, keeper.store.record.token, keeper)
        self._chart_for = chart_for

    def copy(self, part: Part) -> Screen:
        if not isinstance(part.model, ChartScreen):
            return super().copy(part)
        return self._chart_for(part.name, part.model)


class PupilsPage(Booklet):
    def __init__(
        self,
        outline: Outline,
        keeper: Keeper,
        pupil: Pupil,
        pace: Pace,
        together: Together,
        on_turning: Callable[[], None],
    ) -> None:
        super().__init__(
            outline, keeper, _PupilsScreens(outline, keeper, partial(together.screen_for, pupil))
        )
        self._pupil, self._pace, self._together, self._on_turning = pupil, pace, together, on_turning
        self._paused = PausedScreen(Preferences(outline.cover.lang))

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

    def blocks(self) -> Mapping[str, Screen]:
        return {"paused": self._paused} if self._pace.is_paused else super().blocks()

    def allows(self, block: str, act: object) -> bool:
        """It holds at once, even for a phone that has not yet heard of a pause or a turn."""
        screen = None if self._pace.is_paused else self.blocks().get(block)
        return screen is not None and may_do(self._together, screen, act)


class PausedScreen(Screen):
    def title(self) -> Text:
        return WORDS("pupil.paused")

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def scene(self) -> Node:
        words = el("h2", self.title()), el("p", WORDS("pupil.listen"))
        return el("section.table.centre.paused", icon("icon-pause"), words, role="status")
