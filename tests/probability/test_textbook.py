import pytest

from tests.probability.textbook import ANSWERS


@pytest.mark.parametrize("problem", ANSWERS, ids=lambda problem: problem.__name__)
def test_a_classic_problem_gets_its_known_answer(problem):
    assert problem() == ANSWERS[problem]
