"""What we show as the answer, typed back whole or in part, is marked right."""

import json
import re
from copy import copy

import pytest

from sheepwidgets.course.contents import NUMBERS
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.own_numbers import exact_and_rounded
from sheepwidgets.words import Probability, Voice, Whole
from tests.course.asking import parts, sheet


def shown_for(task, voice):
    if task.kind == "count":
        ways, whole = (voice.say(Whole(n)) for n in (task.cases.favourable, task.cases.whole))
        return [ways, f"{ways} {'sur' if voice.lang == 'fr' else 'out of'} {whole}"]
    key = voice.say(exact_and_rounded(task.answer))
    assert key in task.key(voice)
    shown = [key, *filter(str.strip, re.split("[=≈]", key))]
    if task.kind == "probability":
        shown += [voice.say(Probability(task.answer, notation)) for notation in ("decimal", "percent")]
    return [text for text in shown if text[0] not in "<>"]


@pytest.mark.parametrize("number", NUMBERS, ids="lesson{:02}".format)
def test_every_key_of_a_lesson_and_its_worksheets(number):
    tried = 0
    for screen in [
        *parts(number).values(),
        *(each for seed in range(3) for each in sheet(number, seed).values()),
    ]:
        if not isinstance(task := copy(getattr(screen, "task", None)), NumberTask | DiagramTask):
            continue
        for voice in Voice("en"), Voice("fr"):
            task.lang = voice.lang
            if isinstance(task, DiagramTask):
                shown = [json.dumps({cell.name: voice.say(cell.written) for cell in task.cells})]
            else:
                shown = shown_for(task, voice)
            assert [text for text in shown if not task.mark(text).correct] == [], screen.text
            tried += len(shown)
    assert tried > 20
