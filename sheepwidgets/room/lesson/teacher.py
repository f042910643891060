"""The teacher's page: the controls, what the class has pooled in one section, and the grid."""

from collections import Counter
from collections.abc import Mapping
from typing import Protocol

from sheepwidgets.core.errors import cause_of
from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.growing import GrowingGrid
from sheepwidgets.gradebook.pile import Pile
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.files import WORDS, ClassFiles
from sheepwidgets.room.lesson.pace import Pace
from sheepwidgets.room.lesson.together import Together
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon, switch
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, Reply, download_csv
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Listed, Refusal, Text
from sheepwidgets.work.booklet.outline import NotShown, Outline

_MOST_NAMED = 5


class Taught(Protocol):
    outline: Outline
    classroom: Classroom
    pace: Pace
    files: ClassFiles
    together: Together

    def paced(self) -> None: ...


class TeachersPage(Page):
    def __init__(self, lesson: Taught) -> None:
        super().__init__()
        self._lesson = lesson
        self.controls, self.grid = ControlsScreen(lesson), _Grid(lesson)

    def blocks(self) -> Mapping[str, Screen]:
        lesson = self._lesson
        parts = lesson.outline.sections[lesson.pace.section].parts
        pooled = {f"part-{p.name}": screen for p in parts if (screen := lesson.together.teachers(p.name))}
        return {"controls": self.controls, **pooled, "grid": self.grid}


class ControlsScreen(Screen):
    def __init__(self, lesson: Taught) -> None:
        super().__init__(Preferences(lesson.outline.cover.lang))
        self._lesson, self._pace, self._sections = lesson, lesson.pace, lesson.outline.sections
        self._art = super().own_art() + Art.read(WORDS.package, "style.css")

    def title(self) -> Text:
        return WORDS("controls.title")

    def own_art(self) -> Art:
        return self._art

    def do_turn(self, message: Message) -> None:
        self._pace.turn(message.number(0, len(self._sections) - 1))
        self._lesson.paced()

    def do_hold(self, message: Message) -> None:
        self._pace.hold(message.is_on, list(self._lesson.classroom.pupils))
        self._lesson.paced()

    def do_pause(self, message: Message) -> None:
        self._pace.pause(message.is_on)
        self._lesson.paced()

    def scene(self) -> Node:
        pace = self._pace
        state = "paused" if pace.is_paused else "held" if pace.is_held else "free"
        tools = [
            switch("hold", pace.is_held, icon("icon-lock"), WORDS("controls.hold")),
            switch("pause", pace.is_paused, icon("icon-pause"), WORDS("controls.pause")),
        ]
        said = WORDS(f"controls.{state}", title=self._sections[pace.section].title)
        return el(
            "section.table.pacing",
            el("div.row", el("p", said, role="status"), el("div.row.tools", tools)),
            self.notices(),
            len(self._sections) > 1 and self._tabs(),
            self._warnings(),
            aria_label=self.title(),
            data_state=state,
        )

    def _tabs(self) -> Node:
        there = Counter(map(self._pace.place_of, self._lesson.classroom.present))
        tabs = [
            act_button(
                "turn",
                place,
                el("b", section.title),
                el("span.small", WORDS("controls.there", n=there[place])),
                key=place,
                aria_pressed=str(place == self._pace.section).lower(),
            )
            for place, section in enumerate(self._sections)
        ]
        return el("div.sections", tabs, role="group", aria_label=WORDS("controls.sections"), data_group=True)

    def _warnings(self) -> Child:
        lesson = self._lesson
        unsaved = [
            p.name for p in lesson.classroom.pupils.values() if lesson.files.keeper_of(p).store.failure
        ]
        missing = list(
            dict.fromkeys(item.what for item in lesson.outline.items if isinstance(item, NotShown))
        )
        failed = WORDS("controls.unsaved", n=len(unsaved), names=Listed(unsaved[:_MOST_NAMED]))
        return [
            bool(unsaved) and el("p.note.error", icon("icon-warning"), failed, role="alert"),
            bool(missing) and el("p.small.progress", WORDS("controls.not_shown", what=Listed(missing))),
        ]


class _Grid(GrowingGrid):
    def __init__(self, lesson: Taught) -> None:
        outline = lesson.outline
        slots = [slot.unused_copy() for slot in outline.slots]
        super().__init__(Preferences(outline.cover.lang), outline.cover, slots)
        self._files, self._classroom = lesson.files, lesson.classroom

    def tools(self) -> Child:
        return [super().tools(), bool(self.book.pupils) and act_button("files", "", WORDS("files.write"))]

    def do_csv(self, message: Message) -> Reply:
        """As from handed-in files, so with what is still in the pupils' boxes."""
        pile = Pile([], self._files.as_files(self._classroom.pupils.values()))
        return download_csv(f"{self.cover.id}.csv", MarkedClass(self.cover, self.slots, pile).to_csv())

    def do_files(self, message: Message) -> None:
        try:
            written = self._files.hand_in(self._classroom.pupils.values())
        except OSError as error:
            raise Refusal(WORDS("files.failed", cause=cause_of(error))) from None
        folder = str(self._files.handed_in_folder)
        self.notice = Notice("hint", WORDS("files.written", n=len(written), folder=folder))
