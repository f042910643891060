"""`sw.Workbook`."""

import inspect
import json
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar, overload

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, read_text, write_text
from sheepwidgets.core.luck import digest
from sheepwidgets.probability import dice as roll
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.still import Drawn
from sheepwidgets.screens.table.autosave import Autosave
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.widgets.base import SceneWidget, screen_of
from sheepwidgets.widgets.cells import lesson_being_run, running_cell
from sheepwidgets.widgets.class_data import ClassData
from sheepwidgets.widgets.exercise import Exercise
from sheepwidgets.widgets.hosts import in_marimo, serves_visitors
from sheepwidgets.widgets.posing import fits_on_paper
from sheepwidgets.widgets.predict import Predict
from sheepwidgets.widgets.prose import Key, Markdown
from sheepwidgets.widgets.still.workbooks import bar_still
from sheepwidgets.widgets.table import Table
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.widgets.tutorial import Tutorial
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang, refusing_in
from sheepwidgets.work.bar import WorkbookScreen
from sheepwidgets.work.booklet.outline import Content, Outline
from sheepwidgets.work.file import LONGEST_TITLE, MOST_BYTES
from sheepwidgets.work.key import key_of
from sheepwidgets.work.page import AddedParts
from sheepwidgets.work.places import desk_at, for_one_visit, free_place, kept_at, slug
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import ADDED, Cover, KeptScreen, Slot
from sheepwidgets.work.store import work_in
from sheepwidgets.work.who import WhoIsThere

if TYPE_CHECKING:
    from sheepwidgets.widgets.gradebook import Gradebook
    from sheepwidgets.widgets.worksheets import Printable

Item = Exercise | Sequence[Exercise] | Callable[[Random], Exercise]
Added = TypeVar("Added", bound=Exercise | Predict | ClassData | Table | Tutorial)
Paper = bool | Item
_ID = re.compile(r"\w[\w .-]{0,59}")


@dataclass
class Pages:
    """What a workbook holds, apart from anybody's work on it."""

    cover: Cover
    path: Path
    is_chosen: bool
    is_teachers: bool
    added: AddedParts
    papers: dict[str, Item] = field(default_factory=dict)
    """What the worksheets ask, by slot."""


class Workbook(SceneWidget):
    """Numbers what you `add`, keeps each pupil's work on it, and hands it in. Show it, for its buttons.

    Args:
        title: Its heading. Without an `id`, work belongs to the title, so keep it the same.
        lang: "en" or "fr".
        file: A path for one person's own work. It opens without asking, until a second pupil works on it.
        id: A name that the work belongs to, whatever the title.
        dice: The dice that its questions use, if `sw.lesson` may change them. Other dice make other work.
        teacher: True opens predictions on a show of hands, and keeps the work apart from a pupil's.

    Attributes:
        pupil: The name on the work that is open, or an empty text.
        done: The numbers of the questions that are finished, rightly or not.

    Examples:
        >>> book = sw.Workbook("Dice", dice="2d6").go_on("Pupil 1")
        >>> seven = book.add(sw.Exercise("A seven?", sw.dice(book.dice).total == 7)).answer("1/6")
        >>> prose, answers, sheets = book.say(f"Roll **{book.dice}**."), book.key(), book.worksheets(25)
        >>> book.collect(book.hand_in(".")).pupils
        ['Pupil 1']
        >>> book.new_pupil()
        <Workbook: Dice>
    """

    _screen: WorkbookScreen
    _usual_name = "workbook"
    pupil = Shown(lambda bar: bar.keeper.store.record.name)
    done = Shown(lambda bar: [int(held.slot.label) for held in bar.keeper.questions() if held.is_done])

    @refuses_in_its_lang
    def __init__(
        self,
        title: str,
        *,
        lang: str = "en",
        file: str | os.PathLike[str] | None = None,
        id: str | None = None,  # noqa: A002
        dice: str | None = None,
        teacher: bool = False,
    ) -> None:
        if not isinstance(title, str):
            raise WrongKind(WORDS("call.title", given=quoted(title)))
        title = " ".join(title.encode(errors="replace").decode().split())
        if not 0 < len(title) <= LONGEST_TITLE:
            raise Refusal(WORDS("call.long_title", most=LONGEST_TITLE))
        if run := lesson_being_run():
            dice, teacher = dice and (run.dice if run.dice is not None else dice), run.is_teachers
            run.books.append(self)
        settings = {} if dice is None else {"dice": " + ".join(f"d{n}" for n in sorted(roll(dice).sides))}
        name = _checked(id) or f"{slug(title).lower() or 'workbook'}-{digest(title)}"
        cover = Cover(name, title, language(lang), settings)
        path = kept_at(cover, is_teachers=bool(teacher)) if file is None else as_path(file, "file")
        if file is None and (serves_visitors() or (run and run.is_dry)):
            path = for_one_visit()
        self._take(Pages(cover, path.absolute(), file is not None, bool(teacher), AddedParts(cover.lang)))

    def _take(self, pages: Pages) -> None:
        self._pages, self._cover, self._has_extras = pages, pages.cover, False
        self._desk = desk_at(pages.path, pages.cover, is_chosen=pages.is_chosen)
        self._keeper = self._desk.keeper
        # marimo closes a widget when the cell that made it runs again, so a cell that only shows it must not.
        super().__init__(WorkbookScreen(pages.cover, self._desk), waits=not in_marimo())

    @property
    def dice(self) -> str:
        """The dice that it was given, as in "d6 + d6"; or else an empty text."""
        return self._cover.settings.get("dice", "")

    @overload
    def add(self, widget: Added, *, id: str | None = None, paper: Paper = True) -> Added: ...
    @overload
    def add(
        self, widget: Callable[[Random], Exercise], *, id: str | None = None, paper: Paper = True
    ) -> Exercise: ...
    def add(self, widget: Any, *, id: str | None = None, paper: Paper = True) -> Any:  # noqa: A002
        """Number a question, keep the work done in it, and return it.

        Args:
            widget: An Exercise, a Predict, a ClassData, a table or a tutorial. A function that makes
                an Exercise from a `random.Random` gives each pupil and each sheet their own numbers.
            id: A name that its work belongs to, whatever else changes.
            paper: What the worksheets ask in its place: a function of a `random.Random` that returns an
                Exercise, or a list of them. False leaves it off the worksheets.
        """
        self._catch_up()
        with refusing_in(self._cover.lang), self._keeper.lock:
            if callable(widget):
                widget = Exercise(widget, lang=self._cover.lang)
            if not isinstance(widget, Exercise | Predict | ClassData | Table | Tutorial):
                raise WrongKind(WORDS("call.widget", given=quoted(widget)))
            screen, run = screen_of(widget), lesson_being_run()
            assert isinstance(screen, KeptScreen)
            if isinstance(screen.host, WhoIsThere) and screen.host.desk is not self._desk:
                raise Refusal(WORDS("call.taken"))
            if any(slot.screen is screen and not slot.asked for slot in self._pages.added.slots):
                return widget
            if isinstance(screen, TableScreen):
                self._seat(screen)
            if isinstance(screen, PredictScreen) and self._pages.is_teachers:
                screen.by_hands = screen.opens_on_hands = True
            key = _checked(id if id is not None or not isinstance(screen, ExerciseScreen) else screen.id)
            slot = self._pages.added.place(screen, running_cell(), key)
            self._pages.papers.pop(slot.id, None)
            if paper is not False and (paper is not True or fits_on_paper(screen)):
                self._pages.papers[slot.id] = widget if paper is True else paper
            if run and key:
                run.ids.append(key)
                screen.call = f"lesson.show({json.dumps(key, ensure_ascii=False)})"
            self._has_extras = True
            self._keep(slot)
        return widget

    def say(self, markdown: str) -> object:
        """Prose whose figures are computed. Write any other `markdown` in a Markdown cell."""
        return Markdown(inspect.cleandoc(markdown))

    def key(self) -> object:
        """Every question with its answer and its solution."""
        return Key(key_of(self._cover, self._whole().added.slots))

    def worksheets(self, pupils: int = 30, *, seed: int = 1) -> "Printable":
        """A sheet for each of the `pupils`, and the key. Another `seed` gives another set."""
        from sheepwidgets.widgets.worksheets import printable

        pages = self._whole()
        items = [pages.papers[slot.id] for slot in pages.added.slots if slot.id in pages.papers]
        with refusing_in(self._cover.lang):
            if not items:
                raise Refusal(WORDS("call.no_exercise"))
            return printable(items, pupils, seed, self._cover.title, self._cover.lang)

    def go_on(self, name_or_file: str | os.PathLike[str] | None = None) -> Self:
        """Open a pupil's work. `name_or_file` is their name, or the path of the file that they handed in.

        With neither, it opens the last work that was left with no name.
        """
        desk, given = self._desk, name_or_file
        with refusing_in(self._cover.lang), self._keeper.changing():
            desk.keeper.store.pull()
            if given is None:
                desk.look()
                if not (nameless := [kept for kept in desk.offers() if not kept.record.name]):
                    raise Refusal(WORDS("call.no_nameless"))
                desk.go_on(nameless[0])
            elif isinstance(given, os.PathLike) or str(given).lower().endswith(".json"):
                path = as_path(given, "name_or_file")
                desk.go_on_from(work_in(read_text(path, MOST_BYTES).encode(), path.name, self._cover))
            else:
                desk.say_name(given, may_correct=False)
        return self

    def new_pupil(self) -> Self:
        """Put the work aside, as the "New pupil" button does."""
        with refusing_in(self._cover.lang):
            self._desk.new_pupil()
        return self

    def hand_in(self, path: str | os.PathLike[str], *, name: str | None = None) -> Path:
        """Write the file that "Hand in" would download to `path`, or into that folder. Returns where it is.

        `name` is the pupil's, if they have not yet given it. Work kept under that name is handed in too.
        """
        bar = self._screen
        with refusing_in(self._cover.lang), bar.lock:
            place = as_path(path, "path")
            bar.catch_up()
            if name is not None:
                self._desk.say_name(name, may_correct=True)
            elif not self._desk.record.name:
                raise Refusal(WORDS("call.no_name"))
            record, text = bar.to_hand_in()
            place = free_place(place, record)
            write_text(place, text)
            bar.handed_in(record, WORDS("bar.written", name=place.name))
        return place

    def collect(self, folder: str | os.PathLike[str] | None = None) -> "Gradebook":
        """A grid of the files that pupils handed in. `folder` may also be a zip, a file, a list or None."""
        from sheepwidgets.widgets.gradebook import Gradebook

        with refusing_in(self._cover.lang):
            # Copies, so that marking a class never touches the widgets on the page or the work kept for them.
            slots = [slot.unused_copy() for slot in self._whole().added.slots]
            return Gradebook(self._cover, slots, folder, self._desk)

    def _catch_up(self) -> None:
        """A lesson runs the cells that it has not yet shown."""

    def _whole(self) -> Pages:
        return self._pages

    def _items(self) -> list[Content]:
        return list(self._pages.added.slots)

    def _keep(self, slot: Slot) -> None:
        slots = self._pages.added.slots
        for each in slots:
            if isinstance(each.screen, ExerciseScreen | PredictScreen) and each.screen.number != each.label:
                each.screen.number = each.label
                each.screen.changed()
        slot.screen.join(self._screen.who)
        self._keeper.keep(slot, slots)
        slot.screen.changed()

    def _seat(self, table: TableScreen) -> None:
        if isinstance(table.keeping, Autosave):
            raise Refusal(WORDS("call.file"))
        for held in self._keeper.held.values():
            other = held.slot.screen
            # `add(sw.play(match))`, run again: the match has moved on since its start.
            if isinstance(other, TableScreen) and other.kept_game().match is table.match:
                table.first_game = table.first_game or other.first_game

    def _still(self, name: str) -> Drawn:
        return bar_still(self._screen, name)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._cover.title}>"


def pages_of(book: Workbook) -> Pages:
    return book._pages  # noqa: SLF001 (so that a workbook shows its users no member of ours)


def outline_of(book: Workbook) -> Outline:
    return Outline(pages_of(book).cover, book._items())  # noqa: SLF001


def whole_of(book: Workbook) -> Pages:
    return book._whole()  # noqa: SLF001


def _checked(name: object) -> str | None:
    if name is None or (isinstance(name, str) and _ID.fullmatch(name) and not name.startswith(ADDED)):
        return name
    raise Refusal(WORDS("call.id", given=quoted(name)))
