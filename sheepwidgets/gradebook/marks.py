"""The grid of a class, whatever its work came from: what each message does to it."""

from collections.abc import Sequence
from typing import Any

from sheepwidgets.gradebook import pages
from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.column import GridColumn
from sheepwidgets.gradebook.names import Names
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


class MarksScreen(Screen):
    """A kind of grid gives it a book by `show`, and has its own `tools`."""

    def __init__(self, preferences: Preferences, cover: Cover, slots: Sequence[Slot]) -> None:
        super().__init__(preferences)
        self.cover, self.slots = cover, list(slots)
        self._art = super().own_art() + Art.read(WORDS.package, "style.css")

    def show(self, book: MarkedClass, *, hidden: bool) -> None:
        self.book = book
        self.question: GridColumn[Any] | None = None
        self.name(hidden=hidden)

    def name(self, *, hidden: bool) -> None:
        """An open pupil is shut, or the class would see whose number it is."""
        self.names = Names(self.book.pupils, hidden=hidden)
        self.opened: tuple[Pupil, GridColumn[Any] | None] | None = None
        self.rows: dict[Pupil, Node] = {}
        """As they were last drawn."""
        self.revision += 1

    def tools(self) -> Child:
        save = act_button("csv", "", icon("icon-save"), WORDS("tool.csv"))
        return [switch("hide", self.names.hidden, WORDS("tool.hide")), bool(self.book.pupils) and save]

    def findings(self) -> Node:
        return pages.findings(self.book, self.names)

    def when_empty(self) -> Text:
        return WORDS("page.empty")

    def title(self) -> Text:
        return self.cover.title

    def size(self) -> Text:
        return WORDS("page.pupils", n=len(self.book.pupils))

    def own_art(self) -> Art:
        return self._art

    def act(self, message: Message) -> Reply | None:
        self.notice = self.notice if message.act == "look" else None
        return super().act(message)

    def do_hide(self, message: Message) -> None:
        self.name(hidden=message.value == "on")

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
            side = pages.pupil_page(book, names, *self.opened) if self.opened else self.findings()
            spread = el("div.spread", sheet(book, names, self.opened, self.rows), side, key="spread")
            body = [pages.problems(book, names), legend(book), spread]
        else:
            body = [pages.problems(book, names), el("p.working", self.when_empty())]
        header = self.header(self.size(), self.tools())
        return el("section.table.bench.gradebook", header, self.notices(), body, aria_label=self.title())

    def still_scene(self) -> Node:
        """The totals alone, because a picture is saved with the notebook, and notebooks get passed on."""
        head = el("tr", el("th"), [el("th", column.label) for column in self.book.columns])
        table = el("table", el("thead", head), el("tbody", totals(self.book)))
        return el("section", el("h2", self.title()), el("p", self.size()), bool(self.book.pupils) and table)
