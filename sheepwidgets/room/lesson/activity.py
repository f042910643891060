"""The lesson in a room."""

from pathlib import Path
from time import monotonic

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.files import ClassFiles
from sheepwidgets.room.lesson.pace import Pace
from sheepwidgets.room.lesson.projector import ProjectorsPage
from sheepwidgets.room.lesson.pupil import PupilsPage
from sheepwidgets.room.lesson.teacher import TeachersPage
from sheepwidgets.room.lesson.together import Together
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.page import Page
from sheepwidgets.work.booklet.outline import Outline

_SECONDS_OF_TELLING = 0.015
"""Drawing a new section for the whole class takes long, so pupils' taps are answered in between."""


class LiveLesson:
    def __init__(self, outline: Outline, classroom: Classroom) -> None:
        self.outline, self.classroom = outline, classroom
        self.pace = Pace(classroom.folder / "lesson.json", outline.sections)
        self.files, self.together = ClassFiles(classroom.folder, outline), Together(classroom)
        for part in outline.parts.values():
            self.together.add(part.name, part.model)
        self._pages: dict[str, PupilsPage] = {}
        self._untold: dict[str, None] = {}
        """The pupils whose pages have yet to follow the teacher, in turn."""
        self._teachers, self._projectors = TeachersPage(self), ProjectorsPage(self, self._answered)
        classroom.subscribe(self._follow_the_class)
        self._follow_the_class()

    def title(self) -> str:
        return self.outline.cover.title

    def page_of(self, pupil: Pupil) -> Page:
        if pupil.id not in self._pages:
            self._pages[pupil.id] = page = PupilsPage(self, pupil, self._heard)
            page.keeper.watch(self._heard)
        return self._pages[pupil.id]

    def teachers_page(self) -> Page:
        return self._teachers

    def projectors_page(self) -> Page:
        return self._projectors

    def handed_in(self) -> list[Path]:
        """Write each pupil's file, as "Hand in" would give it."""
        return self.files.hand_in(self.classroom.pupils.values())

    def remove(self, pupil: Pupil) -> None:
        if page := self._pages.pop(pupil.id, None):
            page.screens.close()
        self.together.remove(pupil)
        self.files.forget(pupil)
        self._heard()

    def close(self) -> None:
        for page in self._pages.values():
            page.screens.close()
        self._pages.clear()
        self._projectors.screens.close()
        self.together.close()

    def paced(self) -> None:
        """The teacher has turned the page, or held or paused the class."""
        self._teachers.changed()
        self._projectors.changed()
        self._untold |= dict.fromkeys(self._pages)
        self.classroom.soon(self._tell_some, 0)

    def _tell_some(self) -> None:
        if self._untold:  # first, so that a fault on one page leaves no other behind
            self.classroom.soon(self._tell_some, 0)
        until = monotonic() + _SECONDS_OF_TELLING
        while self._untold and monotonic() < until:
            del self._untold[pupil_id := next(iter(self._untold))]
            if page := self._pages.get(pupil_id):
                page.changed()

    def _heard(self) -> None:
        self.classroom.soon(self._follow_the_class)

    def _follow_the_class(self) -> None:
        pupils = self.classroom.pupils.values()
        self._teachers.grid.follow({pupil.id: self.files.keeper_of(pupil).store.record for pupil in pupils})
        self._teachers.controls.changed()
        self._projectors.count_again()

    def _answered(self, slot_id: str) -> int:
        return next(len(column.work) for column in self._teachers.grid.book.columns if column.id == slot_id)
