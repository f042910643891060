"""What holds for all twelve lessons."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import sheepwidgets as sw
from scripts.lesson_notebooks import FOLDER, contents, lessons
from scripts.tutorial_notebooks import stored_cells
from sheepwidgets.course.class_rolls.game import HighOrLow
from sheepwidgets.course.contents import NUMBERS, WITH_DICE
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.notebook import cells_of
from sheepwidgets.course.plan import Prose, Shown
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.words import LANGUAGES
from sheepwidgets.words.catalogue import PLACEHOLDER
from tests.course.asking import HOUSE

planned = cache(plan_of)
each_lesson = pytest.mark.parametrize("number", NUMBERS)
PHASES = ("play", "predict", "experiment", "count", "explain", "practise")
LEVELS = ("easier", "harder", "leaving")
NO_FIGURE = re.compile(r"\bd\d+\b|^ *\d\. |(?<![\d/.,])[01](?![\d/]|[.,]\d)", re.MULTILINE)
"""A die's name, a list's numbering, and the two ends of the scale."""


def variants(plan):
    return [variant(Random(1)) for variant in plan.variants]


@each_lesson
def test_a_lesson_has_six_phases_in_forty_minutes_and_one_question_to_leave_on(number):
    plan = planned(number, "en")
    ids = [part.id for part in plan.parts]
    assert tuple(plan.minutes) == PHASES
    assert sum(plan.minutes.values()) == 40 and plan.minutes["play"] == 5
    assert len(set(ids)) == len(ids)
    easier, harder, leaving = (ids.index(f"{level}-heading") for level in LEVELS)
    asked = [ids.index(ask.id) for ask in plan.questions.values()]
    assert sum(easier < place < harder for place in asked) >= 2
    assert sum(harder < place < leaving for place in asked) >= 2
    assert sum(leaving < place for place in asked) == 1
    assert all(plan.curriculum[::2])


@each_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_figure_is_typed_into_the_words(number, lang):
    messages = planned(number, lang).words.messages(lang)
    bare = {key: NO_FIGURE.sub("", PLACEHOLDER.sub(r"\2 \3", text)) for key, text in messages.items()}
    assert [key for key, text in bare.items() if re.search(r"\d", text)] == []


@each_lesson
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_part_and_every_variant_has_its_words(number, lang):
    plan = planned(number, lang)
    said = [repr(part.make()) if isinstance(part, Shown) else part.markdown() for part in plan.parts]
    for ask in variants(plan):
        said += [repr(plan.exercise(ask)), plan.answer(ask)]
    assert [text for text in said if "{" in text or not text] == []


@each_lesson
def test_the_two_languages_ask_the_same_questions_in_the_same_order(number):
    english, french = (planned(number, lang) for lang in LANGUAGES)
    assert [part.id for part in english.parts] == [part.id for part in french.parts]
    for ours, theirs in zip(english.questions.values(), french.questions.values(), strict=True):
        if isinstance(ours.question, dict):
            assert list(ours.question) == list(theirs.question)


def test_the_stored_notebooks_are_those_that_the_sources_give():
    stale = [path.name for path, cells in [*lessons(), *contents()] if cells != stored_cells(path)]
    assert not stale, "Run scripts/notebooks."


@each_lesson
def test_a_pupils_notebook_holds_no_note_and_no_worked_answer(number):
    for path, cells in lessons([number]):
        text = "\n".join(source for _, source in cells)
        is_teachers = "teacher=True" in text
        plan = planned(number, "fr" if 'lang="fr"' in text else "en")
        for ask in plan.questions.values():
            is_there = plan.wording(ask, "worked") in text or f"{ask.id}-answer" in text
            assert is_there == is_teachers, (path, ask.id)


def test_the_parts_that_handed_in_work_names_are_still_there():
    """Add to kept_parts.json when a lesson gains a part. Never take one away."""
    promised = json.loads(Path(__file__).with_name("kept_parts.json").read_text())
    now = {
        str(number): sorted(p.id for p in planned(number, "en").parts if isinstance(p, Shown) and p.label)
        for number in NUMBERS
    }
    assert now == promised


def test_every_notebook_is_under_a_megabyte():
    assert [path.name for path in FOLDER.rglob("*.ipynb") if path.stat().st_size >= 1_000_000] == []


@pytest.mark.parametrize("number", WITH_DICE)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_one_notebook_serves_for_any_dice(number, lang):
    house, ordinary = planned(number, lang, HOUSE), planned(number, lang, "2d6")
    stored = cells_of(number, house, HOUSE, for_teacher=True)
    assert stored == cells_of(number, ordinary, HOUSE, for_teacher=True)
    said = [part.markdown() for part in ordinary.parts if isinstance(part, Prose)]
    said += [ordinary.answer(ask) for ask in variants(ordinary)]
    assert [text for text in said if "d12" in text or "960" in text] == []


@pytest.mark.parametrize("number", WITH_DICE)
def test_other_dice_reach_the_prose_the_key_the_worksheets_and_the_pupils_copy(number, tmp_path):
    lesson = sw.lesson(number, dice="3d6", teacher=True)
    lesson.save_for_pupils("mine.ipynb")
    cells = stored_cells(tmp_path / "mine.ipynb")
    assert any(f'sw.lesson({number}, dice="3d6")' in source for _, source in cells)
    shown = [repr(lesson.show(part.id)) for part in lesson._parts.values()]
    everything = [*shown, repr(lesson.key()), *(text for kind, text in cells if kind == "markdown")]
    assert [text for text in everything if re.search(r"\b(960|55/192)\b", text)] == []
    assert "216" in " ".join(shown)
    assert lesson.worksheets(2).key_html != sw.lesson(number).worksheets(2).key_html
    with pytest.raises(sw.BadFile, match="exists already"):
        lesson.save_for_pupils("mine.ipynb")


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sw.lesson(13), "from 1 to 12"),
        (lambda: sw.lesson(1, dice="3d6"), "Only lessons 2 and 3"),
        (lambda: sw.lesson(2, dice=[6, 6]), 'dice="3d6"'),
        (lambda: sw.lesson(1, lang="de"), 'lang="fr"'),
        (lambda: sw.lesson(1).show("nothing"), "It has: "),
    ],
)
def test_a_wrong_call_says_what_would_work(call, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        call()


@each_lesson
def test_work_done_in_one_language_is_marked_alike_in_the_other(number):
    def key(screen):
        task = getattr(screen, "task", None)
        if hasattr(task, "cells"):
            return [(cell.name, cell.answer) for cell in task.cells]
        if hasattr(task, "options"):
            return [option in task.right for option in task.options]
        if hasattr(screen, "quantity"):
            return list(screen.cases.by_value.values())
        if hasattr(screen, "possible"):
            return list(screen.possible.chances.values())
        return getattr(task, "answer", None)

    english, french = (
        {slot.id: key(slot.screen) for slot in sw.lesson(number, lang=lang)._all_slots()}
        for lang in LANGUAGES
    )
    assert english == french


def test_a_lessons_own_game_is_drawn_by_its_own_presenter():
    assert type(presenter_of(HighOrLow(2))).__name__ == "HighOrLowPresenter"
