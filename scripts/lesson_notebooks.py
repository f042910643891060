"""Write the pupils' copy of each lesson, and the lists of lessons. `scripts/notebooks` does this first."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import sheepwidgets as sw
from scripts.tutorial_notebooks import write_changed
from sheepwidgets.course.cells import WORDS
from sheepwidgets.course.contents import NUMBERS, notebook_name, title_and_idea
from sheepwidgets.course.lesson import cells_for_pupils
from sheepwidgets.course.notebook import Cell
from sheepwidgets.words import LANGUAGES, Voice

FOLDER = Path(__file__).parents[1] / "notebooks"


def pupils_copies(numbers: Iterable[int] = NUMBERS) -> Iterator[tuple[Path, list[Cell]]]:
    for number in numbers:
        for lang in LANGUAGES:
            yield FOLDER / notebook_name(number, lang), cells_for_pupils(sw.lesson(number, lang=lang))


def contents() -> Iterator[tuple[Path, list[Cell]]]:
    for lang in LANGUAGES:
        home, rows, say = Path(notebook_name(1, lang)).parent, [], Voice(lang).say
        for number in NUMBERS:
            title, idea = title_and_idea(number, lang)
            pupils, teachers = (
                Path(notebook_name(number, lang, for_teacher=copy)).relative_to(home).as_posix()
                for copy in (False, True)
            )
            links = f"[{title}]({pupils})", f"[{say(WORDS('contents.notes'))}]({teachers})"
            rows.append(f"| {number} | {links[0]} | {idea} | {links[1]} |")
        yield FOLDER / home / "index.ipynb", [("markdown", "\n".join([say(WORDS("contents.head")), *rows]))]


if __name__ == "__main__":
    chosen = [int(number) for number in sys.argv[1:]]
    write_changed([*pupils_copies(chosen or NUMBERS), *([] if chosen else contents())])
