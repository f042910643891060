"""`sw.lesson`: a notebook, run from its file."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, write_text
from sheepwidgets.core.options import whole_number
from sheepwidgets.course.cells import WORDS, Cell, read_cells
from sheepwidgets.course.contents import NUMBERS, source_of
from sheepwidgets.course.for_pages import for_pages
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.course.pupils import packed as pack
from sheepwidgets.course.pupils import pupils_cells, unpacked
from sheepwidgets.course.running import Ran, Run, Several
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.widgets.base import is_closed
from sheepwidgets.widgets.cells import Setting, lesson_being_run
from sheepwidgets.widgets.outputs import content_of, printed
from sheepwidgets.widgets.prose import Key, Markdown
from sheepwidgets.widgets.workbook import Pages, Workbook, pages_of, whole_of
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang, refusing_in
from sheepwidgets.work.booklet.outline import Content, NotShown
from sheepwidgets.work.key import answer_to
from sheepwidgets.work.problems import bad


@dataclass(frozen=True)
class Source:
    name: str
    cells: Sequence[Cell]
    folder: Path | None = None
    """Where its cells run, so that they find their files."""
    number: int | None = None
    """For one of ours."""


def _content_of(ran: Ran, folder: Path | None) -> Iterator[Content]:
    if ran.cell.kind == "markdown":
        yield from for_pages(ran.cell.source, folder)
    elif ran.printed.strip():
        yield printed(ran.printed)
    elif ran.shows and not (ran.outputs or ran.printed):
        yield NotShown("display(…)" if "display(" in ran.cell.source else "show()")
    for output in ran.outputs:
        for item in _content_of(output.ran, folder) if isinstance(output, Several) else content_of(output):
            yield from for_pages(item, folder) if isinstance(item, str) else [item]


class Lesson(Workbook):
    """A lesson's notebook, which `sw.lesson` has run. It has the members of a `sw.Workbook` too.

    Examples:
        >>> lesson = sw.lesson(3, teacher=True)
        >>> table = lesson.show("game")
        >>> lesson.save_for_pupils("lesson-3.ipynb")
    """

    def __init__(self, source: Source, setting: Setting) -> None:
        self._source, self._setting = source, setting
        if source.folder:  # A teacher's own notebook is tried whole, so that a fault shows now.
            list(self._dry)
        self._run = Run(source.name, source.cells, setting, source.folder)
        self._take(pages_of(self._book_of(self._run)))

    @cached_property
    def _dry(self) -> Run:
        source = self._source
        return Run(source.name, source.cells, replace(self._setting, is_dry=True), source.folder)

    def _book_of(self, run: Run) -> Workbook:
        book = next((run.setting.books[0] for _ in run if run.setting.books), None)
        if not isinstance(book, Workbook):
            raise Refusal(WORDS("file.no_workbook", name=self._source.name))
        return book

    def show(self, part: str) -> object:
        """One `part` of the lesson: the `id` of a question, or that of a cell."""
        with refusing_in(self._cover.lang):
            for cell in self._source.cells:
                if cell.id == part and cell.kind == "markdown":
                    return Markdown(cell.source)
            for ran in self._run:
                if part == ran.cell.id or part in ran.parts:
                    shown = self._run.again(ran) if any(map(is_closed, ran.outputs)) else ran
                    return (
                        shown.outputs[0] if len(shown.outputs) == 1 and not shown.printed else Several(shown)
                    )
            for slot in self._pages.added.slots:
                if part == f"{slot.id}-answer" and isinstance(slot.screen, ExerciseScreen):
                    return Key(answer_to(slot.screen, self._cover.lang))
            names = ", ".join(ran.name for ran in self._run if ran.shows)
            raise Refusal(WORDS("call.part", name=self._source.name, part=quoted(part), names=names))

    def save_for_pupils(self, path: str | os.PathLike[str]) -> None:
        """Write the pupils' notebook to `path`. It has no teacher's notes, and shows no answer."""
        with refusing_in(self._cover.lang):
            file = as_path(path, "path")
            if os.path.lexists(file):
                raise bad("exists", name=file.name)
            write_text(file, as_notebook(cells_for_pupils(self)))

    def _catch_up(self) -> None:
        list(self._run)

    def _items(self) -> list[Content]:
        """A part that was added and never shown comes last."""
        slots = self._own_pages().added.slots
        slots = [*slots, *(self._pages.added.slots[len(slots) :] if self._has_extras else [])]
        kept = {id(slot.screen): slot for slot in slots}
        shown = (item for ran in self._dry for item in _content_of(ran, self._source.folder))
        items = [kept.get(id(item), item) for item in shown]
        return [*items, *(slot for slot in slots if not any(item is slot for item in items))]

    def _whole(self) -> Pages:
        """A dry run has every part, shown or not. Once a part is added from outside, so has this one."""
        return self._pages if self._has_extras else self._own_pages()

    def _own_pages(self) -> Pages:
        """The notebook's own parts, from its dry run."""
        list(self._dry)
        return whole_of(self._book_of(self._dry))


def cells_for_pupils(lesson: Lesson) -> list[tuple[str, str]]:
    source, cover = lesson._source, lesson._cover  # noqa: SLF001 (so that a lesson shows its users no member of ours)
    arguments = [
        f'packed="{pack(source.cells)}"' if source.number is None else str(source.number),
        *([f'lang="{cover.lang}"'] if cover.lang != "en" else []),
        *([f"dice={json.dumps(cover.settings['dice'])}"] if cover.settings else []),
    ]
    run = lesson._dry  # noqa: SLF001
    return pupils_cells(run, ", ".join(arguments), lesson._book_of(run))  # noqa: SLF001


@refuses_in_its_lang
def lesson(
    number: int | str | os.PathLike[str] | None = None,
    *,
    lang: str = "en",
    dice: str | None = None,
    teacher: bool = False,
    packed: str | None = None,
) -> Lesson:
    """Run a lesson's notebook, and give its workbook.

    Args:
        number: From 1 to 12 for one of ours, or the path of a notebook of your own. Its code is run.
        lang: "en" or "fr", for one of ours.
        dice: Other dice, for a lesson that has some. Lessons 2 and 3 take two or three, of 4 to 12 sides.
        teacher: True opens predictions on a show of hands, and keeps the work apart from a pupil's.
        packed: The code of a lesson, as `save_for_pupils` writes it.

    Examples:
        >>> lesson = sw.lesson(3, dice="3d6", teacher=True)
    """
    if not isinstance(teacher, bool):
        raise WrongKind(WORDS("call.teacher", given=quoted(teacher)))
    if not isinstance(dice, str | None):
        raise WrongKind(WORDS("call.dice", given=quoted(dice)))
    if packed is not None:
        source = Source("lesson", unpacked(packed))
    elif isinstance(number, os.PathLike) or (isinstance(number, str) and not number.strip().isdigit()):
        path = as_path(number, "number").absolute()
        source = Source(path.name, read_cells(path), path.parent)
    else:
        number = whole_number(WORDS("call.number"), number, NUMBERS[0], NUMBERS[-1])
        path = source_of(number, language(lang))
        source = Source(path.name, read_cells(path), number=number)
    if (outer := lesson_being_run()) is None:
        made = Lesson(source, Setting(dice, teacher))
    elif source.name in outer.inside:
        raise Refusal(WORDS("file.itself", name=source.name))
    else:
        inner = replace(outer, dice=outer.dice or dice, inside=(*outer.inside, source.name))
        outer.books.append(made := Lesson(source, inner))
    if dice is not None and not made.dice:
        raise Refusal(WORDS("call.no_dice", name=source.name))
    return made
