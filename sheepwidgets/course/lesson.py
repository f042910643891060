"""`sw.lesson`: one of our lessons, as a workbook that makes its own parts."""

import os
from functools import partial
from random import Random

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, write_text
from sheepwidgets.core.options import whole_number
from sheepwidgets.course import notes
from sheepwidgets.course.contents import HOUSE_DICE, NUMBERS, WITH_DICE, source_of, workbook_id
from sheepwidgets.course.notebook import as_notebook, cells_of
from sheepwidgets.course.plan import WORDS, Plan, Prose, Shown, Variant
from sheepwidgets.widgets.base import unseen
from sheepwidgets.widgets.workbook import Workbook, slot_of
from sheepwidgets.widgets.worksheets import Printable
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang, refusing_in
from sheepwidgets.work.problems import bad
from sheepwidgets.work.record import Cover, Slot
from sheepwidgets.worksheet import Posed, sheets_of


class Markdown:
    def __init__(self, text: str) -> None:
        self._text = text

    def _repr_markdown_(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return self._text


class Lesson(Workbook):
    """One of the twelve lessons. `sw.lesson` makes one. It has the members of a `sw.Workbook` too.

    Examples:
        >>> lesson = sw.lesson(3, teacher=True)
        >>> table, answers, sheets = lesson.show("game"), lesson.key(), lesson.worksheets(25)
        >>> lesson.save_for_pupils("lesson-3.ipynb")
    """

    def __init__(self, number: int, lang: str, dice: str | None, teacher: bool) -> None:
        self._number, self._dice = number, dice
        self._plan = plan = plan_of(number, lang, dice, teacher)
        parts = [notes.opening(plan, number), notes.notes(plan), *plan.parts]
        self._parts = {part.id: part for part in parts}
        settings = {"dice": plan.text("dice")} if dice else {}
        labels = [part.label for part in plan.parts if isinstance(part, Shown) and part.label]
        cover = Cover(workbook_id(number), plan.text("title"), lang, settings)
        self._open(cover, is_teachers=teacher, labels=labels)

    def show(self, part: str) -> object:
        """One `part` of the lesson, by the name that its notebook uses."""
        found = self._parts.get(part) if isinstance(part, str) else None
        if found is None:
            names = ", ".join(name for name, each in self._parts.items() if isinstance(each, Shown))
            with refusing_in(self._plan.lang):
                raise Refusal(WORDS("call.part", number=self._number, part=quoted(part), names=names))
        if isinstance(found, Prose):
            return Markdown(found.markdown())
        made = found.make()
        if found.label is not None:
            self._keep(slot_of(made, found.id, found.label))
        return made

    def key(self) -> object:
        """Every question with its answer and its working."""
        return Markdown(notes.key(self._plan))

    def worksheets(self, pupils: int = 30, *, seed: int = 1) -> Printable:
        """A different sheet for each of the `pupils`, and the key. Another `seed` gives another set."""
        plan = self._plan

        def posed(variant: Variant, luck: Random) -> Posed:
            ask = variant(luck)
            return Posed(plan.wording(ask, "text"), plan.task(ask), plan.wording(ask, "worked"))

        makers = [partial(posed, variant) for variant in plan.variants]
        with refusing_in(plan.lang):
            sheets = sheets_of(makers, pupils=pupils, seed=seed, title=plan.text("title"), lang=plan.lang)
        return Printable(sheets)

    def save_for_pupils(self, path: str | os.PathLike[str]) -> None:
        """Write the pupils' notebook to `path`, with this lesson's language and dice."""
        with refusing_in(self._plan.lang):
            file = as_path(path, "path")
            if os.path.lexists(file):
                raise bad("exists", name=file.name)
            write_text(file, as_notebook(cells_of(self._number, self._plan, self._dice, for_teacher=False)))

    def _all_slots(self) -> list[Slot]:
        """Our parts, shown or not, and then whatever the teacher added."""
        with unseen():
            ours = [
                slot_of(part.make(), part.id, part.label)
                for part in self._parts.values()
                if isinstance(part, Shown) and part.label is not None
            ]
        return [*ours, *super()._all_slots()]


def plan_of(number: int, lang: str, dice: str | None = None, teacher: bool = False) -> Plan:
    source = source_of(number)
    plan = Plan(source.__name__, lang, is_teachers=teacher, has_settings=number in WITH_DICE)
    source.write(plan, *([HOUSE_DICE if dice is None else dice] if number in WITH_DICE else []))
    return plan


@refuses_in_its_lang
def lesson(number: int, *, lang: str = "en", dice: str | None = None, teacher: bool = False) -> Lesson:
    """One of our twelve lessons, as a workbook.

    Args:
        number: From 1 to 12.
        lang: "en" or "fr".
        dice: For lessons 2 and 3: two or three dice of 4 to 12 sides, such as "3d6". Every figure follows.
        teacher: True opens predictions on a show of hands, and keeps the work apart from a pupil's.

    Examples:
        >>> lesson = sw.lesson(3, dice="3d6", teacher=True)
    """
    number = whole_number("A lesson's number", number, NUMBERS[0], NUMBERS[-1])
    if not isinstance(teacher, bool):
        raise WrongKind(WORDS("call.teacher", given=quoted(teacher)))
    if dice is not None and number not in WITH_DICE:
        raise Refusal(WORDS("call.no_dice", number=number))
    if not isinstance(dice, str | None):
        raise WrongKind(WORDS("call.dice", given=quoted(dice)))
    if dice is None and number in WITH_DICE:
        dice = HOUSE_DICE
    return Lesson(number, language(lang), dice, teacher)
