"""Reading a lesson's questions, its sheets and its figures."""

import re
from functools import cache
from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.course.cells import read_cells
from sheepwidgets.course.contents import source_of
from sheepwidgets.widgets.base import screen_of, unseen
from sheepwidgets.widgets.prose import Markdown
from sheepwidgets.widgets.workbook import whole_of

HOUSE = "d8 + d10 + d12"
SIDES = {HOUSE: (8, 10, 12), "3d6": (6, 6, 6), "2d6": (6, 6), "d11+d4+d6": (4, 6, 11), "2d4": (4, 4)}
each_set = pytest.mark.parametrize("dice", SIDES)
each_language = pytest.mark.parametrize("lang", ["en", "fr"])


@cache
def lesson(number, lang="en", dice=None):
    """Shared between tests, which only read it."""
    return sw.lesson(number, lang=lang, dice=dice)


def parts(number, lang="en", dice=None):
    """The screen of each kept part, by id. An exercise's has .text, .hint, .solution and .task."""
    return {slot.id: slot.screen for slot in whole_of(lesson(number, lang, dice)).added.slots}


def part_names(made):
    """What the pupils' notebook shows of a lesson."""
    return [ran.name for ran in made._dry if ran.shows]


def right(screen):
    """The places of a choice's right options."""
    return [place for place, option in enumerate(screen.task.options) if option in screen.task.right]


def sheet(number, seed, lang="en", dice=None):
    """The screens of the questions that have their own numbers on paper, by id."""
    luck, papers = Random(seed), whole_of(lesson(number, lang, dice)).papers
    with unseen():
        return {key: screen_of(paper(luck)) for key, paper in papers.items() if callable(paper)}


def words(number, lang="en", dice=None):
    """All that a lesson says, the teacher's notes included, less the curriculum's references."""
    said = [cell.source for cell in read_cells(source_of(number, lang)) if cell.kind == "markdown"]
    for ran in lesson(number, lang, dice)._dry:
        said += [output.text for output in ran.outputs if isinstance(output, Markdown)]
    for screen in parts(number, lang, dice).values():
        said += [getattr(screen, name, None) for name in ("text", "hint", "solution")]
        said += getattr(getattr(screen, "task", None), "options", [])
    text = "\n".join(each for each in said if isinstance(each, str))
    return re.sub(r"(?m)^.*(Common Core|GCSE|France \().*$", "", text)


def figures_in(text):
    """Each fraction, decimal, percentage and number above 12, as in "55/192", "28.6%", "1000"."""
    text = re.sub(
        r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r"\1/\2", text.replace("{,}", ",").replace("\\,", " ")
    )
    text = re.sub(
        r"(?<![\d.,])[1-9]\d{0,2}(?:[,\u00a0\u202f]\d{3})+(?!\d)", _joined, text.replace("\\%", "%")
    )
    text = re.sub(r"\s%", "%", re.sub(r"(?<=\d),(?=\d)", ".", text))
    found = re.findall(r"(?<![\w.])\d+(?:\.\d+)?(?:/\d+)?%?", text)
    return {figure for figure in found if not figure.isdigit() or int(figure) > 12}


def _joined(found):
    return re.sub(r"\D", "", found[0])
