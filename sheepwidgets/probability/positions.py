"""Keep a game's questions from passing for independent when they are not."""

from collections.abc import Iterable, Mapping

from .experiments import Question
from .expression import experiments_of


def pin(questions: Mapping[str, Question], position: object) -> None:
    """Tie `questions`, by id, to one game `position` (any object), so that no other's combine with them.

    Examples:
        >>> from sheepwidgets.probability import pin
        >>> pin({"roll": sw.dice("d6").total}, position=object())
    """
    if position is None:
        raise TypeError("pin needs an object that stands for the position, not None.")
    experiments = experiments_of(question.node for question in questions.values())
    for experiment in experiments:
        if experiment.position is not None and experiment.position is not position:
            raise ValueError(
                f"{experiment!r} already belongs to another position. Make new experiments for each position."
            )
    for experiment in experiments:
        experiment.position = position


def alternatives(questions: Mapping[str, Question] | Iterable[Question], group: str) -> None:
    """Mark `questions` as choices of which only one will take place, under the name `group`.

    Examples:
        >>> from sheepwidgets.probability import alternatives
        >>> alternatives({"safe": sw.dice("d6").total, "bold": sw.dice("d12").total}, "moves")
    """
    listed = questions.values() if isinstance(questions, Mapping) else questions
    for experiment in experiments_of(question.node for question in listed):
        experiment.groups.add(group)
