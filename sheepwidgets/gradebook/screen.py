"""The teacher's screen: what each message does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheepwidgets.gradebook import pages
from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.column import GridColumn
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.pile import MOST_CHOSEN, Chosen, Pile, unbundled
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.gradebook.sheet import legend, sheet, totals
from sheepwidgets.gradebook.tallies import TallyColumn
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon, switch
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, Reply, download_csv, when_fresh
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Refusal, Text
from sheepwidgets.work.record import Cover, Slot


@dataclass
class ChosenFiles:
    """What the teacher has chosen on the page. It outlasts a grid, so that Run All brings it back."""

    files: list[Chosen] = field(default_factory=list)
    hidden: bool = False


class GradebookScreen(Screen):
    def __init__(
        self,
        preferences: Preferences,
        cover: Cover,
        slots: Sequence[Slot],
        places: list[Path],
        tray: ChosenFiles,
    ) -> None:
        super().__init__(preferences)
        self.cover, self.slots, self._places, self._tray = cover, list(slots), places, tray
        self._art = super().own_art() + Art.read(WORDS.package, "style.css")
        self.names = Names([], hidden=tray.hidden)
        self._look(tray.files)

    def _look(self, chosen: list[Chosen]) -> None:
        self.book = MarkedClass(self.cover, self.slots, Pile(self._places, chosen))
        # What the page could not send is told once.
        self._tray.files = [each for each in chosen if each[1] is not None]
        self.question: GridColumn[Any] | None = None
        self._name(hidden=self.names.hidden)

    def _name(self, *, hidden: bool) -> None:
        """An open pupil is shut, or the class would see whose number it is."""
        self.names, self._tray.hidden = Names(self.book.pupils, hidden=hidden), hidden
        self.opened: tuple[Pupil, GridColumn[Any] | None] | None = None
        self.revision += 1

    def title(self) -> Text:
        return self.cover.title

    def size(self) -> Text:
        return WORDS("page.pupils", n=len(self.book.pupils))

    def own_art(self) -> Art:
        return self._art

    def act(self, message: Message) -> Reply | None:
        self.notice = self.notice if message.act == "look" else None
        return super().act(message)

    def do_open(self, message: Message) -> None:
        self._look(list(dict.fromkeys([*self._tray.files, *unbundled(message.value, message.data)])))

    def do_again(self, message: Message) -> None:
        self._look(self._tray.files)

    def do_forget(self, message: Message) -> None:
        self._look([])

    def do_hide(self, message: Message) -> None:
        self._name(hidden=message.value == "on")

    @when_fresh
    def do_cell(self, message: Message) -> None:
        pupils, columns = self.names.pupils, self.book.columns
        place, n = divmod(message.number(0, len(pupils) * len(columns) - 1), len(columns))
        self.opened = pupils[place], columns[n]

    @when_fresh
    def do_pupil(self, message: Message) -> None:
        self.opened = self.names.pupils[message.number(0, len(self.names.pupils) - 1)], None

    def do_shut(self, message: Message) -> None:
        self.opened = self.question = None

    def do_csv(self, message: Message) -> Reply:
        return download_csv(f"{self.cover.id}.csv", self.book.to_csv())

    def do_question(self, message: Message) -> None:
        column = self.book.columns[message.number(0, len(self.book.columns) - 1)]
        if isinstance(column, TallyColumn):
            self.show_guest(column.pool(self.names, self.preferences))
        else:
            self.question = column

    def notice_of(self, error: BaseException) -> Notice:
        """An error that we did not foresee may quote a file."""
        if self.names.hidden and not isinstance(error, Refusal):
            return Notice("error", WORDS("page.fault"))
        return super().notice_of(error)

    def scene(self) -> Node:
        book, names = self.book, self.names
        body: Child
        if self.question:
            body = pages.question_page(book, names, self.question)
        elif book.pupils:
            side = pages.pupil_page(book, names, *self.opened) if self.opened else pages.findings(book, names)
            spread = el("div.spread", sheet(book, names, self.opened), side, key="spread")
            body = [pages.problems(book, names), legend(book), spread]
        else:
            body = [pages.problems(book, names), el("p.working", WORDS("page.empty"))]
        header = self.header(self.size(), self._tools())
        return el("section.table.bench.gradebook", header, self.notices(), body, aria_label=self.title())

    def _tools(self) -> Child:
        chooser = el("input.unseen", type="file", multiple=True, data_upload="open", data_most=MOST_CHOSEN)
        has_work = bool(self.book.pupils)
        return [
            el("label.tool", icon("icon-open"), WORDS("tool.open"), chooser, key="open"),
            bool(self._tray.files) and act_button("forget", "", WORDS("tool.forget")),
            bool(self._places) and act_button("again", "", WORDS("tool.again")),
            switch("hide", self.names.hidden, WORDS("tool.hide")),
            has_work and act_button("csv", "", icon("icon-save"), WORDS("tool.csv")),
        ]

    def still_scene(self) -> Node:
        """The totals alone, because a picture is saved with the notebook, and notebooks get passed on."""
        head = el("tr", el("th"), [el("th", column.label) for column in self.book.columns])
        table = el("table", el("thead", head), el("tbody", totals(self.book)))
        return el("section", el("h2", self.title()), el("p", self.size()), bool(self.book.pupils) and table)
