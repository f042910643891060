"""The lesson in a room."""

from collections.abc import Mapping

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.outline import Outline
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.page import FixedPage, Page
from sheepwidgets.scene.screen import Screen
from sheepwidgets.work.record import Slot


class LiveLesson:
    def __init__(self, outline: Outline, classroom: Classroom) -> None:
        self.outline, self.classroom = outline, classroom
        self._pages: dict[str, Page] = {}

    def title(self) -> str:
        return self.outline.cover.title

    def page_of(self, pupil: Pupil) -> Page:
        if pupil.id not in self._pages:
            slots = [item for item in self.outline.items if isinstance(item, Slot)]
            screens: Mapping[str, Screen] = {slot.id: slot.unused_copy().screen for slot in slots}
            self._pages[pupil.id] = FixedPage(screens)
        return self._pages[pupil.id]

    def teachers_page(self) -> Page:
        return FixedPage({})

    def projectors_page(self) -> Page:
        return FixedPage({})

    def remove(self, pupil: Pupil) -> None:
        self._pages.pop(pupil.id, None)

    def close(self) -> None:
        self._pages.clear()
