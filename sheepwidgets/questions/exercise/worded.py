"""Exercises answered in words: a choice, or a written reason."""

from collections.abc import Mapping
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.probability import E, Event, Variable
from sheepwidgets.questions.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back, with_feedback
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.words import Listed, Refusal, Text
from sheepwidgets.words.refusals import WrongKind

_MOST_OPTIONS = 12


class ChoiceTask(Task):
    """The right options are those marked True, or else the likeliest events, or the largest means."""

    kind = "choice"

    def __init__(self, options: Mapping[Any, Any], given: Event | None) -> None:
        if not all(isinstance(name, str) for name in options):
            raise WrongKind(WORDS("error.option_names"))
        self.options: list[str] = list(options)
        if not 2 <= len({_plain(name) for name in options} - {""}) == len(options) <= _MOST_OPTIONS:
            raise Refusal(WORDS("error.options", most=_MOST_OPTIONS))
        if max(map(len, options)) > self.longest:
            raise Refusal(WORDS("error.long_option", most=self.longest))
        kinds = [
            kind for kind in (bool, Event, Variable) if all(isinstance(v, kind) for v in options.values())
        ]
        if not kinds:
            raise WrongKind(WORDS("error.option_kinds", given=quoted(list(options.values()))))
        if kinds == [bool] and (given is not None or not any(options.values())):
            raise Refusal(WORDS("error.none_true"))
        worths = {name: v if isinstance(v, bool) else E(v, given=given) for name, v in options.items()}
        self.right = [name for name, worth in worths.items() if worth == max(worths.values())]
        self._feedback: Mapping[object, str] = {}

    def take_feedback(self, feedback: Mapping[object, str]) -> None:
        for name in feedback:
            if name not in self.options:
                options = Listed([*map(repr, self.options)], "or")
                raise Refusal(WORDS("error.feedback_option", given=quoted(name), options=options))
        self._feedback = dict(feedback)

    def mark(self, typed: str) -> Mark:
        chosen = [
            name for name in self.options if len(typed) <= self.longest and _plain(name) == _plain(typed)
        ]
        if not chosen:
            return sent_back(WORDS("form.choice"))
        return with_feedback(RIGHT if chosen[0] in self.right else WRONG, self._feedback.get(chosen[0]))

    def solution(self) -> Text:
        return WORDS("solution.choice", n=len(self.right), right=Listed([*map(as_plain, self.right)]))


class ReasonTask(Task):
    kind = "reason"
    longest = 2000

    def mark(self, typed: str) -> Mark:
        if len(typed) > self.longest or not typed.strip():
            return sent_back(WORDS("form.reason", most=self.longest))
        return Mark(None, WORDS("mark.noted"), counts=False)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
