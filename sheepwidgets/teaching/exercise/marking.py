"""From a teacher's question to its task, and `check_answer`."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.match import Match, load
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.teaching.exercise.moves import MoveTask
from sheepwidgets.teaching.exercise.numbers import NumberTask
from sheepwidgets.teaching.exercise.task import Task
from sheepwidgets.teaching.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.words import Voice, language

Asked = Question | Mapping[str, bool | Question] | Match | str | os.PathLike[str] | None


@dataclass(frozen=True)
class Checked:
    correct: bool | None
    """None for a written reason, which only a teacher can judge."""
    reason: str
    slip: str | None

    def __bool__(self) -> bool:
        return self.correct is True


def check_answer(
    text: str, question: Asked, *, given: Event | None = None, ask: str | None = None, lang: str = "en"
) -> Checked:
    """Mark what a pupil typed. The result has `.correct`, a `.reason` in words, and the id of any `.slip`."""
    if not isinstance(text, str):
        raise TypeError(f'Give the answer first and as text, as in "0.50", not {quoted(text)}.')
    voice = Voice(language(lang))
    mark = task_for(question, given, ask).mark(text)
    return Checked(mark.correct, voice.say(mark.reason), mark.slip)


def task_for(
    question: Asked, given: Event | None, ask: str | None, best: str | Iterable[str] | None = None
) -> Task:
    kinds = _kinds_for(question)
    if ask is not None and ask not in kinds:
        raise ValueError(f"For this question, ask is {' or '.join(map(repr, kinds))}, not {quoted(ask)}.")
    kind = ask or kinds[0]
    if best is not None and kind != "move":
        raise ValueError("best= names a move. Leave it out, or give a match or a saved game as the question.")
    if isinstance(question, Event | Variable):
        return NumberTask(kind, question, given)
    if isinstance(question, Mapping):
        return ChoiceTask(question, given)
    if given is not None:
        raise ValueError(f"A {kind} has no condition. Leave out given=.")
    if question is None:
        return ReasonTask()
    return MoveTask(question if isinstance(question, Match) else load(question), best)


def _kinds_for(question: object) -> tuple[str, ...]:
    """What can be asked of it. The first is the default."""
    if isinstance(question, Event):
        return "probability", "count"
    if isinstance(question, Variable):
        return ("mean",)
    if isinstance(question, Mapping):
        return ("choice",)
    if isinstance(question, Match | str | os.PathLike):
        return ("move",)
    if question is None:
        return ("reason",)
    if isinstance(question, Experiment):
        question.misuse()
    raise TypeError(
        "The question is an event, a variable, a dict of options, a match or its file, "
        f"or None for a written reason, not {quoted(question)}."
    )
