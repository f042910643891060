"""One reader's pages. A screen is made when it is first needed, and takes up the work kept for it."""

from collections.abc import Mapping
from dataclasses import replace
from threading import RLock
from typing import Any

from sheepwidgets.core.live import LiveGame
from sheepwidgets.core.luck import digest
from sheepwidgets.present.match import Match
from sheepwidgets.scene import Child
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.words import Text
from sheepwidgets.work.booklet.copies import BookletTable, MakeTable, own_copy
from sheepwidgets.work.booklet.outline import Outline, Part, Section
from sheepwidgets.work.booklet.pager import FootScreen, TopScreen
from sheepwidgets.work.booklet.prose import ProseScreen
from sheepwidgets.work.keeper import Keeper
from sheepwidgets.work.questions import sources
from sheepwidgets.work.record import KeptScreen


class OwnScreens:
    """A reader's copies of the parts of a lesson, and their host. With no `keeper`, no work is kept."""

    def __init__(
        self, outline: Outline, luck: str, keeper: Keeper | None = None, table: MakeTable = BookletTable
    ) -> None:
        self._outline, self._luck, self._keeper, self._table = outline, luck, keeper, table
        self.lock = keeper.lock if keeper else RLock()
        self.made: dict[str, Screen] = {}

    def of(self, part: Part) -> Screen:
        if part.name not in self.made:
            self.made[part.name] = screen = self.copy(part)
            screen.join(self)
            if self._keeper and part.slot:
                assert isinstance(screen, KeptScreen)
                self._keeper.keep(replace(part.slot, screen=screen), self._outline.slots)
        return self.made[part.name]

    def copy(self, part: Part) -> Screen:
        def own_game(live: object) -> LiveGame[Match] | None:
            """The table whose work is kept holds the game, and any other screen sits at that one."""
            parts = sorted(self._outline.parts.values(), key=lambda each: each.slot is None)
            tables = (
                each for each in parts if isinstance(each.model, TableScreen) and each.model.live is live
            )
            table = None if (holder := next(tables, part)) is part else self.of(holder)
            return table.live if isinstance(table, TableScreen) else None

        return own_copy(part.model, int(digest(self._luck, part.name), 16), own_game, self._table)

    def close(self) -> None:
        for screen in self.made.values():
            screen.close()

    def catch_up(self) -> None:
        """Nothing changes unheard."""

    def asking(self) -> Child:
        return None

    def hear(self, value: str) -> None:
        """It asks nothing."""


class Booklet(Page):
    """The blocks are "top", those of one section, and "foot"."""

    def __init__(self, outline: Outline, keeper: Keeper, screens: OwnScreens | None = None) -> None:
        super().__init__()
        self.outline, self.keeper, self._place = outline, keeper, 0
        self.screens = screens or OwnScreens(outline, keeper.store.record.token, keeper)
        self._preferences = Preferences(outline.cover.lang)
        self._top, self._foot = TopScreen(self._preferences, self), FootScreen(self._preferences, self)
        self._prose: dict[str, Screen] = {}
        for slot_id, key in self._kept_keys().items():  # so that the progress counts them
            if key in keeper.store.record.entries and outline.parts[slot_id].is_question:
                self.screens.of(outline.parts[slot_id])
        self._done = self._questions_done()
        keeper.watch(self._worked)

    def _kept_keys(self) -> dict[str, str]:
        slots = self.outline.slots
        return {slot.id: slot.id for slot in slots} | sources(self.keeper.store.record.questions, slots)

    @property
    def place(self) -> int:
        return self._place

    def turn_to(self, place: int) -> None:
        self._place = place
        self.changed()

    def why_held(self) -> Text | None:
        """Why the reader may not turn the page, if so."""
        return None

    def closing_words(self) -> Text | None:
        """For the foot of the last page."""
        return None

    def done_in(self, section: Section) -> int:
        return sum(part.name in self._done for part in section.questions)

    def blocks(self) -> Mapping[str, Screen]:
        blocks: dict[str, Screen] = {"top": self._top}
        for name, block in self.outline.sections[self.place].blocks.items():
            if isinstance(block, Part):
                blocks[name] = self.screens.of(block)
            else:
                self._prose[name] = blocks[name] = self._prose.get(name) or ProseScreen(
                    self._preferences, block, lambda question: question in self._done
                )
        return blocks | {"foot": self._foot}

    def about(self) -> dict[str, Any]:
        return {"place": str(self.place)}

    def changed(self) -> None:
        super().changed()
        self._top.changed()
        self._foot.changed()

    def _questions_done(self) -> set[str]:
        return {key for key, held in self.keeper.held.items() if held.is_done}

    def _worked(self) -> None:
        if (done := self._questions_done()) != self._done:
            self._done = done
            for screen in (self._top, *self._prose.values()):
                screen.changed()
