"""Write each lesson's four notebooks from its source. `scripts/notebooks` does this first."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from scripts.tutorial_notebooks import write_changed
from sheepwidgets.course.contents import HOUSE_DICE, NUMBERS, WITH_DICE, notebook_name
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.notebook import Cell, cells_of
from sheepwidgets.words import LANGUAGES

FOLDER = Path(__file__).parents[1] / "notebooks"


def lessons(numbers: Iterable[int] = NUMBERS) -> Iterator[tuple[Path, list[Cell]]]:
    for number in numbers:
        dice = HOUSE_DICE if number in WITH_DICE else None
        for lang in LANGUAGES:
            plan = plan_of(number, lang)
            for for_teacher in (False, True):
                name = notebook_name(number, lang, for_teacher=for_teacher)
                yield FOLDER / name, cells_of(number, plan, dice, for_teacher=for_teacher)


def contents() -> Iterator[tuple[Path, list[Cell]]]:
    for lang in LANGUAGES:
        home, rows = Path(notebook_name(1, lang)).parent, []
        for number in NUMBERS:
            plan = plan_of(number, lang)
            pupils, teachers = (
                Path(notebook_name(number, lang, for_teacher=copy)).relative_to(home).as_posix()
                for copy in (False, True)
            )
            links = f"[{plan.text('title')}]({pupils})", f"[{plan.stock('contents.notes')}]({teachers})"
            rows.append(f"| {number} | {links[0]} | {plan.text('idea')} | {links[1]} |")
        yield FOLDER / home / "index.ipynb", [("markdown", "\n".join([plan.stock("contents.head"), *rows]))]


if __name__ == "__main__":
    write_changed([*lessons(), *contents()])
