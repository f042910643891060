"""`sw.Workbook`."""

import os
from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, read_text, write_text
from sheepwidgets.core.luck import digest
from sheepwidgets.screens.table.autosave import Autosave
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.widgets.base import SceneWidget, screen_of
from sheepwidgets.widgets.cells import running_cell
from sheepwidgets.widgets.class_data import ClassData
from sheepwidgets.widgets.exercise import Exercise
from sheepwidgets.widgets.hosts import in_marimo, serves_visitors
from sheepwidgets.widgets.packages import wants_stills
from sheepwidgets.widgets.predict import Predict
from sheepwidgets.widgets.still.output import Still
from sheepwidgets.widgets.still.workbooks import bar_still
from sheepwidgets.widgets.table import Table
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang, refusing_in
from sheepwidgets.work.bar import WorkbookScreen
from sheepwidgets.work.file import LONGEST_TITLE, MOST_BYTES
from sheepwidgets.work.page import AddedParts
from sheepwidgets.work.places import desk_at, for_one_visit, free_place, kept_at, slug
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import Cover, KeptScreen, Slot
from sheepwidgets.work.store import work_in
from sheepwidgets.work.who import WhoIsThere

if TYPE_CHECKING:
    from sheepwidgets.widgets.gradebook import Gradebook

Added = TypeVar("Added", bound=Exercise | Predict | ClassData | Table)


class Workbook:
    """Keeps what each pupil does in the widgets that you `add`, and hands it in. Show it, for its buttons.

    Args:
        title: Work belongs to the title, so keep it the same in your copy and the pupils'.
        lang: "en" or "fr".
        file: A path for one person's own work. It opens without asking, until a second pupil works on it.

    Examples:
        >>> book = sw.Workbook("Dice").go_on("Pupil 1")
        >>> seven = book.add(sw.Exercise("A seven?", sw.dice("2d6").total == 7)).answer("1/6")
        >>> book.collect(book.hand_in(".")).pupils
        ['Pupil 1']
        >>> book.new_pupil()
        <Workbook: Dice>
    """

    @refuses_in_its_lang
    def __init__(self, title: str, *, lang: str = "en", file: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(title, str):
            raise WrongKind(WORDS("call.title", given=quoted(title)))
        title = " ".join(title.encode(errors="replace").decode().split())
        if not 0 < len(title) <= LONGEST_TITLE:
            raise Refusal(WORDS("call.long_title", most=LONGEST_TITLE))
        cover = Cover(f"{slug(title).lower() or 'workbook'}-{digest(title)}", title, language(lang))
        self._open(cover, file=None if file is None else as_path(file, "file"))

    def _open(
        self,
        cover: Cover,
        *,
        is_teachers: bool = False,
        file: Path | None = None,
        labels: Collection[str] = (),
    ) -> None:
        """`labels` are those of a lesson's own parts."""
        self._cover, self._page = cover, AddedParts(cover.lang, labels)
        path = file or (for_one_visit() if serves_visitors() else kept_at(cover, is_teachers=is_teachers))
        self._desk = desk_at(path, cover, is_chosen=file is not None)
        self._keeper, self._screen = self._desk.keeper, WorkbookScreen(cover, self._desk)
        # marimo closes a widget when the cell that made it runs again, so a cell that only shows it must not.
        self._widget = SceneWidget(self._screen) if in_marimo() else None

    def add(self, widget: Added) -> Added:
        """Keep the work done in `widget`, and return it: an Exercise, a Predict, a ClassData or a table."""
        with refusing_in(self._cover.lang), self._keeper.lock:
            if not isinstance(widget, Exercise | Predict | ClassData | Table):
                raise WrongKind(WORDS("call.widget", given=quoted(widget)))
            screen = screen_of(widget)
            assert isinstance(screen, KeptScreen)
            if isinstance(screen.host, WhoIsThere) and screen.host.desk is not self._desk:
                raise Refusal(WORDS("call.taken"))
            if any(held.slot.screen is screen and not held.slot.asked for held in self._keeper.held.values()):
                return widget  # a lesson's own part
            if isinstance(screen, TableScreen):
                self._seat(screen)
            slot = self._page.place(screen, running_cell())
            self._keep(slot, self._page.slots)
        return widget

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
            return Gradebook(self._cover, self._all_slots(), folder, self._desk)

    def _keep(self, slot: Slot, page: Sequence[Slot] | None = None) -> None:
        slot.screen.join(self._screen.who)
        self._keeper.keep(slot, page)
        slot.screen.changed()

    def _all_slots(self) -> list[Slot]:
        """Copies, so that marking a class never touches the widgets on the page or the work kept for them."""
        return [slot.unused_copy() for slot in self._page.slots]

    def _seat(self, table: TableScreen) -> None:
        if isinstance(table.keeping, Autosave):
            raise Refusal(WORDS("call.file"))
        for held in self._keeper.held.values():
            other = held.slot.screen
            # `add(sw.play(match))`, run again: the match has moved on since its start.
            if isinstance(other, TableScreen) and other.kept_game().match is table.match:
                table.first_game = table.first_game or other.first_game

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if wants_stills():
            still = Still(self, self._screen, partial(bar_still, self._screen), "workbook")
            return still._repr_mimebundle_(), {}
        self._widget = self._widget or SceneWidget(self._screen)
        data, metadata = self._widget._repr_mimebundle_(**kwargs)
        return {**data, "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._cover.title}>"


def slot_of(widget: object, slot_id: str, label: str) -> Slot:
    """For a lesson's part, which comes back with its work each time it is shown."""
    assert isinstance(widget, SceneWidget)
    screen = screen_of(widget)
    assert isinstance(screen, KeptScreen)
    screen_of(widget).call = f'lesson.show("{slot_id}")'
    return Slot(slot_id, label, screen)
