"""From a teacher's question to its task, and `check_answer`."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.present.match import Match, load
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.questions.exercise.blank_counts import TableTask, VennTask
from sheepwidgets.questions.exercise.blank_distribution import DistributionTask
from sheepwidgets.questions.exercise.blank_grid import GridTask
from sheepwidgets.questions.exercise.blank_tree import TreeTask
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.own_numbers import NumericTask, OwnNumberTask, exact
from sheepwidgets.questions.exercise.task import WORDS, Task
from sheepwidgets.questions.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.words import Listed, Refusal, Voice, language
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang

Asked = (
    Question
    | Experiment
    | Sequence[Question]
    | Mapping[str, bool | Question]
    | float
    | Fraction
    | Decimal
    | Match
    | str
    | os.PathLike[str]
    | None
)
_DIAGRAMS = ("tree", "grid", "venn", "table", "distribution")
_MOST_DIGITS = 15


@dataclass(frozen=True)
class Checked:
    """The mark for one answer.

    Attributes:
        correct: True or False. None for a written reason, which only a teacher can judge.
        reason: The feedback, in words.
        slip: The name of the slip that gives this answer, or None.

    Examples:
        >>> sw.check_answer("5/6", sw.dice("2d6").total == 7).slip
        'complement'
    """

    correct: bool | None
    reason: str
    slip: str | None

    def __bool__(self) -> bool:
        return self.correct is True


@refuses_in_its_lang
def check_answer(
    text: str,
    question: Asked,
    *,
    given: Event | None = None,
    ask: str | None = None,
    digits: int | None = None,
    feedback: Mapping[Any, str] | None = None,
    lang: str = "en",
) -> Checked:
    """Mark the `text` that a pupil typed. `question`, `given`, `ask`, `digits`, `feedback` and `lang`
    are as for `sw.Exercise`.

    Examples:
        >>> sw.check_answer("1 in 6", sw.dice("2d6").total == 7).correct
        True
    """
    if not isinstance(text, str):
        raise WrongKind(WORDS("error.as_text", given=quoted(text)))
    if ask in _DIAGRAMS:
        raise Refusal(WORDS("error.not_typed", ask=repr(ask)))
    voice = Voice(language(lang))
    mark = task_for(question, given, ask, digits=digits, feedback=feedback, lang=lang).mark(text)
    return Checked(mark.correct, voice.say(mark.reason), mark.slip)


def task_for(
    question: Asked,
    given: Event | None,
    ask: str | None,
    best: str | Iterable[str] | None = None,
    *,
    digits: int | None = None,
    feedback: Mapping[Any, str] | None = None,
    lang: str = "en",
) -> Task:
    number = (
        None if isinstance(question, str) and question.endswith(".json") else exact(question, language(lang))
    )
    task = _task_for(question if number is None else number, given, ask, best)
    task.lang = language(lang)
    if digits is not None:
        if not isinstance(task, NumericTask) or task.kind == "count":
            raise Refusal(WORDS("error.digits_alone"))
        task.digits = whole_number("digits", digits, 0, _MOST_DIGITS)
    if feedback is not None:
        if not isinstance(feedback, Mapping) or not all(isinstance(each, str) for each in feedback.values()):
            raise WrongKind(WORDS("error.feedback", given=quoted(feedback)))
        task.take_feedback(feedback)
    return task


def _task_for(
    question: Asked, given: Event | None, ask: str | None, best: str | Iterable[str] | None
) -> Task:
    if ask in _DIAGRAMS:
        if (given is not None and ask != "distribution") or best is not None:
            raise Refusal(WORDS("error.diagram_alone"))
        return _diagram_for(question, ask, given)
    kinds = _kinds_for(question)
    if ask is not None and ask not in kinds:
        raise Refusal(WORDS("error.ask", kinds=Listed([*map(repr, kinds)], "or"), given=quoted(ask)))
    kind = ask or kinds[0]
    if best is not None and kind != "move":
        raise Refusal(WORDS("error.best_alone"))
    if isinstance(question, Event | Variable):
        return NumberTask(kind, question, given)
    if isinstance(question, Mapping):
        return ChoiceTask(question, given)
    if given is not None:
        raise Refusal(WORDS("error.no_condition"))
    if question is None:
        return ReasonTask()
    if isinstance(question, Fraction):
        return OwnNumberTask(kind, question)
    assert isinstance(question, Match | str | os.PathLike)
    return MoveTask(question if isinstance(question, Match) else load(question), best)


def _diagram_for(question: Asked, ask: str, given: Event | None) -> Task:
    match ask, question:
        case "tree", Experiment() | Event() | Variable() as subject:
            return TreeTask(subject)
        case "tree", [_, *_] as stages if all(isinstance(stage, Event | Variable) for stage in stages):
            return TreeTask(stages)
        case "distribution", Variable() as variable:
            return DistributionTask(variable, given)
        case "grid", Variable() as variable:
            return GridTask(variable)
        case "venn" | "table", [Event() as a, Event() as b]:
            return VennTask(a, b) if ask == "venn" else TableTask(a, b)
    raise WrongKind(
        WORDS("error.diagram", ask=repr(ask), subject=WORDS(f"subject.{ask}"), given=quoted(question))
    )


def _kinds_for(question: object) -> tuple[str, ...]:
    """What can be asked of it. The first is the default."""
    if isinstance(question, Event):
        return "probability", "count", "hands"
    if isinstance(question, Variable):
        return "mean", "variance"
    if isinstance(question, Fraction):
        return "number", "probability"
    if isinstance(question, Mapping):
        return ("choice",)
    if isinstance(question, Match | str | os.PathLike):
        return ("move",)
    if question is None:
        return ("reason",)
    if isinstance(question, Experiment):
        question.misuse()
    raise WrongKind(WORDS("error.question", given=quoted(question)))
