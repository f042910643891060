"""Keep a game's questions from passing for independent when they are not."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from .expression import experiments_of

if TYPE_CHECKING:
    from .experiments import Experiment
    from .questions import Question


def pin(questions: Mapping[str, Question], position: object) -> None:
    """Mark the experiments behind these questions as those of one game position, compared by identity."""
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
    """Mark the experiments behind these questions as choices of which only one will take place."""
    listed = questions.values() if isinstance(questions, Mapping) else questions
    for experiment in experiments_of(question.node for question in listed):
        experiment.groups.add(group)


def check_compatible(experiments: Sequence[Experiment]) -> None:
    """Raise unless these different experiments can be taken as independent."""
    if len({id(each.position) for each in experiments if each.position is not None}) > 1:
        raise ValueError(
            "These questions come from two different positions of a game, so they have no joint "
            "probability. Take them all from one call of match.odds(seat)."
        )
    seen: dict[str, Experiment] = {}
    for experiment in experiments:
        for group in sorted(experiment.groups):
            if seen.setdefault(group, experiment) is not experiment:
                raise ValueError(
                    f"{seen[group]!r} and {experiment!r} are alternatives ({group}), not independent "
                    "experiments, so they have no joint probability. Ask about each one separately."
                )
