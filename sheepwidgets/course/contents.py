"""The lessons in order."""

from importlib import import_module
from types import ModuleType

FOLDERS = (
    "safe_bid",
    "class_rolls",
    "sums_of_dice",
    "tile_fits",
    "wolf_in_hand",
    "given_a_twelve",
    "cards_remember",
    "best_bid",
    "die_to_keep",
    "skill_or_luck",
    "secret_colour",
    "first_bone",
)
NUMBERS = range(1, len(FOLDERS) + 1)
HOUSE_DICE = "d8 + d10 + d12"
WITH_DICE = (2, 3)
"""The lessons whose dice can be changed."""


def source_of(number: int) -> ModuleType:
    return import_module(f"sheepwidgets.course.{FOLDERS[number - 1]}")


def workbook_id(number: int) -> str:
    """Handed-in work names its lesson by this, and each answer by its part's id. Neither may change."""
    return f"lesson-{number}"


def notebook_name(number: int, lang: str, *, for_teacher: bool = False) -> str:
    """Its path among the notebooks."""
    folder = {"en": ("lessons", "teacher"), "fr": ("lecons", "professeur")}[lang]
    stem = {"en": "lesson", "fr": "lecon"}[lang]
    return f"{'/'.join(folder[: 1 + for_teacher])}/{stem}-{number:02}.ipynb"
