"""The way in: large enough to project, or folded to a line."""

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.door.signs import WORDS, short, sign
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.art import Art, icons
from sheepwidgets.scene.controls import act_button
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.nodes import Child
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text

_ALL_IN_SECONDS = 90


class Doorway:
    """Whether the way in is large or a line, on both screens. It folds once newcomers stop coming."""

    def __init__(self, classroom: Classroom, projected: Page) -> None:
        self.classroom, self._projected = classroom, projected
        self.is_folded = classroom.is_locked
        self._is_held = self._was_begun = False
        self._comers: set[str] = set()
        classroom.subscribe(self._count)
        classroom.subscribe(self._fold_if_begun)
        projected.subscribe(self._fold_if_begun)
        self._fold_if_begun()

    def fold(self, is_folded: bool) -> None:
        self.is_folded, self._is_held = is_folded, True
        self.classroom.changed()

    def _fold_if_begun(self) -> None:
        is_begun = bool(self._projected.about().get("begun"))
        if is_begun and not self._was_begun:
            self.fold(True)
        self._was_begun = is_begun

    def _count(self) -> None:
        if not self.classroom.present <= self._comers:
            self._comers |= self.classroom.present
            comers = len(self._comers)
            self.classroom.soon(lambda: self._fold_if_still(comers), _ALL_IN_SECONDS)

    def _fold_if_still(self, comers: int) -> None:
        if comers == len(self._comers) and self.classroom.present and not self._is_held:
            self.fold(True)


class DoorScreen(Screen):
    """For the projector: it has no name, and no power."""

    def __init__(self, doorway: Doorway) -> None:
        super().__init__(Preferences(doorway.classroom.lang))
        self._doorway, self._classroom = doorway, doorway.classroom
        self._classroom.subscribe(self.changed)

    def title(self) -> Text:
        return WORDS("door.title")

    def own_art(self) -> Art:
        return icons() + Art.read("sheepwidgets.room.door", "style.css")

    def scene(self) -> Node:
        room, is_folded = self._classroom, self._doorway.is_folded
        fold = act_button(
            "fold",
            "off" if is_folded else "on",
            WORDS("door.unfold" if is_folded else "door.fold"),
            look="tool.live",
        )
        tools = [self._tools(), fold]
        if is_folded:
            way = el("p.way", el("b", short(room.address)), " ", WORDS("door.code"), " ", el("b", room.code))
            top = el("header.row", way, el("span.progress", self._count()), el("div.tools.row", tools))
        else:
            top = self.header(self._count(), tools)
        return el(
            f"section.table.door.{self._look()}",
            top,
            self.notices(),
            not is_folded and sign(room.address, room.code, WORDS("sign.scan")),
            self._below(),
        )

    def still_scene(self) -> Node:
        """A picture may be passed around, so it has no name and no code."""
        return el("section.table", el("h2", self.title()))

    def do_fold(self, message: Message) -> None:
        self._doorway.fold(message.is_on)

    def _count(self) -> Text:
        room = self._classroom
        here, away = len(room.present), len(room.pupils.keys() - room.present)
        parts = [
            WORDS("door.here", n=here) if here else WORDS("door.nobody"),
            WORDS("door.away", n=away) if away else None,
            WORDS("door.locked") if room.is_locked else None,
        ]
        return " · ".join(self.voice().say(part) for part in parts if part)

    def _look(self) -> str:
        return "projected"

    def _tools(self) -> Child:
        return None

    def _below(self) -> Child:
        return None
