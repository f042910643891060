"""Each pupil gets different numbers: a neighbour's answer is of no use."""

from collections import Counter
from itertools import pairwise

import pytest

from sheepwidgets.course.contents import NUMBERS
from tests.course.asking import lesson


@pytest.mark.parametrize(
    ("number", "dice", "fewest"),
    [
        pytest.param(*row, id=f"lesson{row[0]:02}")
        for row in [*((n, None, 10) for n in NUMBERS), (2, "2d6", 10), (3, "2d6", 8)]
    ],
)
def test_every_question_that_varies_has_answers_to_go_round_a_class(number, dice, fewest):
    sheets = lesson(number, dice=dice).worksheets(30)._sheets
    varied = [each for each in zip(*sheets.deal(), strict=True) if len({q.as_read() for q in each}) > 1]
    assert len(varied) >= 4
    for place, questions in enumerate(varied, 1):
        tasks = [question.posed.task for question in questions]
        answers = [getattr(task, "answer", None) or task.key(sheets.voice) for task in tasks]
        if tasks[0].kind in ("choice", "move"):
            assert max(Counter(answers).values()) <= 20, place
            answers = [question.as_read() for question in questions]
        pupils = Counter(answers)
        assert len(pupils) >= fewest and max(pupils.values()) <= 5, (place, pupils)
        assert all(one != neighbour for one, neighbour in pairwise(answers)), place
