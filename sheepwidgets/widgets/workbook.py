"""`sw.Workbook`."""

import os
from functools import partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, write_text
from sheepwidgets.scene.screen import Screen
from sheepwidgets.table.model import TableModel
from sheepwidgets.teaching.work.bar import Bar
from sheepwidgets.teaching.work.entries import unused_copy
from sheepwidgets.teaching.work.file import LONGEST_NAME, LONGEST_TITLE
from sheepwidgets.teaching.work.games import first_game
from sheepwidgets.teaching.work.ids import ADDED, digest, id_of
from sheepwidgets.teaching.work.keeper import Held
from sheepwidgets.teaching.work.places import for_one_visit, free_place, keeper_of, kept_at, slug
from sheepwidgets.teaching.work.problems import WORDS
from sheepwidgets.teaching.work.record import Cover, Slot
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.class_data import ClassData
from sheepwidgets.widgets.exercise import Exercise
from sheepwidgets.widgets.hosts import in_marimo, serves_visitors
from sheepwidgets.widgets.packages import wants_stills
from sheepwidgets.widgets.predict import Predict
from sheepwidgets.widgets.still.output import Still
from sheepwidgets.widgets.still.workbooks import bar_still
from sheepwidgets.widgets.table import Table
from sheepwidgets.words import Voice, language

if TYPE_CHECKING:
    from sheepwidgets.widgets.gradebook import Gradebook

Kept = TypeVar("Kept", bound=Exercise | Predict | ClassData | Table)
MOST_PARTS = 100


class Workbook:
    """Keeps what a pupil does in the widgets that you `add`, through a restart, and hands it in as one file.

    Shown, it is a bar with the pupil's name, "Hand in" and "New pupil". It is known by its title. The work is
    kept in `file`, or else under `.sheepwidgets/` beside the notebook.
    """

    def __init__(self, title: str, *, lang: str = "en", file: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(title, str):
            raise TypeError(f'Give a title as text, as in Workbook("Two dice"), not {quoted(title)}.')
        title = " ".join(title.encode(errors="replace").decode().split())
        if not 0 < len(title) <= LONGEST_TITLE:
            raise ValueError(f'A title has from 1 to {LONGEST_TITLE} characters, as in Workbook("Two dice").')
        cover = Cover(f"{slug(title).lower() or 'workbook'}-{digest(title)}", title, language(lang))
        self._open(cover, file=None if file is None else as_path(file, "file"))

    def _open(self, cover: Cover, *, is_teachers: bool = False, file: Path | None = None) -> None:
        self._cover = cover
        self._slots: dict[str, Slot] = {}
        self._labels: set[str] | None = None
        path = file or (for_one_visit() if serves_visitors() else kept_at(cover, is_teachers=is_teachers))
        self._keeper = keeper_of(path, cover, is_chosen=file is not None)
        self._model = Bar(cover, self._keeper, self._counted)
        # marimo closes a widget when the cell that made it runs again, so a cell that only shows it must not.
        self._widget = SceneWidget(self._model) if in_marimo() else None

    def add(self, widget: Kept) -> Kept:
        """Keep the work done in an Exercise, a Predict, a ClassData or a table from `sw.play`. Returns it."""
        if not isinstance(widget, Exercise | Predict | ClassData | Table):
            raise TypeError(
                "A workbook keeps an Exercise, a Predict, a ClassData or a table from sw.play, "
                f"not {quoted(widget)}. Show anything else without add."
            )
        screen = widget._model
        if getattr(screen.catch_up, "__self__", self._keeper) is not self._keeper:
            raise ValueError("This widget is in another workbook already. Make a new one for this workbook.")
        if isinstance(screen, TableModel):
            self._seat(screen)
        slot_id = self._id_of(screen)
        label = self._slots[slot_id].label if slot_id in self._slots else self._next_label()
        self._keep(slot_of(widget, slot_id, label))
        return widget

    def hand_in(self, path: str | os.PathLike[str], *, name: str | None = None) -> Path:
        """Write the file that "Hand in" would download, to a path or into a folder. Returns where it is.

        `name` is the pupil's, as if it were typed in the bar.
        """
        if not isinstance(name, str | None):
            raise TypeError(f'Give your name as text, as in name="Pupil 1", not {quoted(name)}.')
        if name and len(name.strip()) > LONGEST_NAME:
            raise ValueError(f"A name has at most {LONGEST_NAME} characters. Shorten it.")
        bar, place = self._model, as_path(path, "path")
        with bar.lock:
            bar.catch_up()
            if name and name.strip(" .…"):
                bar._name(name)
                bar.wipe()  # or the bar's field would keep the old name
            elif name is not None or not self._keeper.store.record.name:
                raise ValueError(Voice(self._cover.lang).say(WORDS("bar.no_name")))
            record, text = bar.to_hand_in()
            place = free_place(place, record)
            write_text(place, text)
            bar.handed_in(record, WORDS("bar.written", name=place.name))
        return place

    def collect(self, folder: str | os.PathLike[str] | None = None) -> "Gradebook":
        """The files that pupils handed in, as a grid of pupils by questions."""
        from sheepwidgets.widgets.gradebook import Gradebook

        return Gradebook(self._cover, self._all_slots(), folder)

    def _keep(self, slot: Slot) -> None:
        self._slots[slot.id] = slot
        self._keeper.keep(slot)

    def _all_slots(self) -> list[Slot]:
        """Copies, so that marking a class never touches the widgets on the page or the work kept for them."""
        return [unused_copy(slot) for slot in self._slots.values()]

    def _counted(self) -> list[Held]:
        """What is on the page, less what an earlier run added and this one, now under way, has not."""
        held = self._keeper.held
        return [
            held[key] for key in held if not self._slots or key in self._slots or not key.startswith(ADDED)
        ]

    def _id_of(self, screen: Screen) -> str:
        known = (key for key, held in self._keeper.held.items() if held.slot.screen is screen)
        return next(known, None) or id_of(screen)

    def _seat(self, table: TableModel) -> None:
        if table.autosave:
            raise ValueError("The workbook keeps this table's moves. Leave out file= from sw.play.")
        for held in self._keeper.held.values():
            other = held.slot.screen
            # `add(sw.play(match))`, run again: the match has moved on since its start.
            if isinstance(other, TableModel) and first_game(other).match is table.match:
                table.first_game = table.first_game or other.first_game

    def _next_label(self) -> str:
        if len(self._slots) >= MOST_PARTS:
            raise ValueError(f"A workbook holds {MOST_PARTS} widgets. Begin another, with its own title.")
        if self._labels is None:
            self._labels = {slot.label for slot in self._all_slots()}
        taken = self._labels | {slot.label for slot in self._slots.values()}
        return next(label for label in map(str, count(1)) if label not in taken)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if wants_stills():
            return Still(
                self, self._model, partial(bar_still, self._model), "workbook"
            )._repr_mimebundle_(), {}
        self._widget = self._widget or SceneWidget(self._model)
        data, metadata = self._widget._repr_mimebundle_(**kwargs)
        return {**data, "text/plain": repr(self)}, metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._cover.title}>"


def slot_of(widget: object, slot_id: str, label: str) -> Slot:
    assert isinstance(widget, SceneWidget)
    screen = widget._model
    if not slot_id.startswith(ADDED):  # a lesson's part, which comes back with its work each time it is shown
        widget._call = f'lesson.show("{slot_id}")'
    return Slot(slot_id, label, screen, first_game(screen).start if isinstance(screen, TableModel) else None)
