"""Each pupil gets different numbers: a neighbour's answer is of no use."""

from collections import Counter
from itertools import pairwise

import pytest

import sheepwidgets as sw


@pytest.mark.parametrize(
    ("number", "dice", "fewest"), [*((n, None, 10) for n in range(1, 13)), (2, "2d6", 10), (3, "2d6", 8)]
)
def test_every_question_has_answers_to_go_round_a_class(number, dice, fewest):
    sheets = sw.lesson(number, dice=dice).worksheets(30)._sheets
    for place, questions in enumerate(zip(*sheets.deal(), strict=True), 1):
        tasks = [question.posed.task for question in questions]
        answers = [getattr(task, "answer", None) or task.key(sheets.voice) for task in tasks]
        if tasks[0].kind in ("choice", "move"):
            assert max(Counter(answers).values()) <= 20, place
            answers = [question.as_read() for question in questions]
        pupils = Counter(answers)
        assert len(pupils) >= fewest and max(pupils.values()) <= 5, (place, pupils)
        assert all(one != neighbour for one, neighbour in pairwise(answers)), place
