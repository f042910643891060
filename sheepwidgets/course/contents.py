"""Where our lessons are. Each is the teacher's notebook; the pupils' copy is made from it."""

from pathlib import Path

from sheepwidgets.course.cells import read_cells

NUMBERS = range(1, 13)
_PACKAGE = Path(__file__).parents[1]
HOME = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
"""The folder that holds `notebooks` and `seeds`."""


def notebook_name(number: int, lang: str, *, for_teacher: bool = False) -> str:
    """Its path among the notebooks."""
    folder = {"en": ("lessons", "teacher"), "fr": ("lecons", "professeur")}[lang]
    stem = {"en": "lesson", "fr": "lecon"}[lang]
    return f"{'/'.join(folder[: 1 + for_teacher])}/{stem}-{number:02}.ipynb"


def source_of(number: int, lang: str) -> Path:
    return HOME / "notebooks" / notebook_name(number, lang, for_teacher=True)


def title_and_idea(number: int, lang: str) -> tuple[str, str]:
    """Each of ours begins "# The title", and then "**Lesson 3** · The idea"."""
    title, opening, *_ = read_cells(source_of(number, lang))[0].source.split("\n\n")
    return title.removeprefix("# "), opening.partition(" · ")[2]
