"""The way in, as the teacher sees it: the link, the code, and who is here."""

from sheepwidgets.room.classroom import WORDS, Classroom
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text


class DoorScreen(Screen):
    def __init__(self, classroom: Classroom, url: str, *, is_teachers: bool) -> None:
        super().__init__(Preferences(classroom.lang))
        self._classroom, self._url, self._is_teachers = classroom, url, is_teachers
        classroom.subscribe(self.changed)

    def title(self) -> Text:
        return WORDS("door.title")

    def scene(self) -> Node:
        names = [el("li", pupil.name) for pupil in self._classroom.pupils.values()]
        return el(
            "section.table", self.header(None), el("p.big", self._url), self._is_teachers and el("ul", names)
        )
