"""From a teacher's question to its task, and `check_answer`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.match import Match, load
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.teaching.exercise.blank_counts import TableTask, VennTask
from sheepwidgets.teaching.exercise.blank_grid import GridTask
from sheepwidgets.teaching.exercise.blank_tree import TreeTask
from sheepwidgets.teaching.exercise.moves import MoveTask
from sheepwidgets.teaching.exercise.numbers import NumberTask
from sheepwidgets.teaching.exercise.task import Task
from sheepwidgets.teaching.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.words import Voice, language

Asked = (
    Question
    | Experiment
    | Sequence[Event]
    | Mapping[str, bool | Question]
    | Match
    | str
    | os.PathLike[str]
    | None
)
_DIAGRAMS = {
    "tree": 'an experiment or an event, such as sw.draw({"red": 3, "blue": 2}, 2)',
    "grid": 'a variable of two dice, such as sw.dice("2d6").total',
    "venn": "a pair of events, such as (roll[0] == 6, roll.total >= 10)",
    "table": "a pair of events, such as (roll[0] == 6, roll.total >= 10)",
}
"""What each diagram to fill in is made from."""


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
    if isinstance(ask, str) and ask in _DIAGRAMS:
        raise ValueError(f"A diagram is filled in, not typed. Use sw.Exercise(text, question, ask={ask!r}).")
    voice = Voice(language(lang))
    mark = task_for(question, given, ask).mark(text)
    return Checked(mark.correct, voice.say(mark.reason), mark.slip)


def task_for(
    question: Asked, given: Event | None, ask: str | None, best: str | Iterable[str] | None = None
) -> Task:
    if isinstance(ask, str) and ask in _DIAGRAMS:
        if given is not None or best is not None:
            raise ValueError("A diagram has no condition and no best move. Leave out given= and best=.")
        return _diagram_for(question, ask)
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
    assert isinstance(question, Match | str | os.PathLike)
    return MoveTask(question if isinstance(question, Match) else load(question), best)


def _diagram_for(question: Asked, ask: str) -> Task:
    match ask, question:
        case "tree", Experiment() | Event() as subject:
            return TreeTask(subject)
        case "grid", Variable() as variable:
            return GridTask(variable)
        case "venn" | "table", [Event() as a, Event() as b]:
            return VennTask(a, b) if ask == "venn" else TableTask(a, b)
    raise TypeError(f"With ask={ask!r}, the question is {_DIAGRAMS[ask]}, not {quoted(question)}.")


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
        'a pair of events with ask="venn" or "table", '
        f"or None for a written reason, not {quoted(question)}."
    )
