"""Exercises answered in words: a choice, or a written reason."""

from collections.abc import Mapping
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.probability import E, Event, Variable
from sheepwidgets.teaching.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back
from sheepwidgets.words import Listed, Text

_MOST_OPTIONS = 12


class ChoiceTask(Task):
    """The right options are those marked True, or else the likeliest events, or the largest means."""

    kind = "choice"

    def __init__(self, options: Mapping[Any, Any], given: Event | None) -> None:
        if not all(isinstance(name, str) for name in options):
            raise TypeError('Name each option with a text, as in {"16": True, "26": False}.')
        self.options: list[str] = list(options)
        if not 2 <= len({_plain(name) for name in options} - {""}) == len(options) <= _MOST_OPTIONS:
            raise ValueError(f"A choice needs from 2 to {_MOST_OPTIONS} options, each with its own name.")
        if max(map(len, options)) > self.longest:
            raise ValueError(f"An option has at most {self.longest} characters. Shorten it.")
        kinds = [
            kind for kind in (bool, Event, Variable) if all(isinstance(v, kind) for v in options.values())
        ]
        if not kinds:
            raise TypeError(
                "Give every option True or False, or every option an event, or every option a variable, "
                f"not {quoted(list(options.values()))}."
            )
        if kinds == [bool] and (given is not None or not any(options.values())):
            raise ValueError("Mark at least one option True, and leave out given=.")
        worths = {name: v if isinstance(v, bool) else E(v, given=given) for name, v in options.items()}
        self.right = [name for name, worth in worths.items() if worth == max(worths.values())]

    def mark(self, typed: str) -> Mark:
        chosen = [
            name for name in self.options if len(typed) <= self.longest and _plain(name) == _plain(typed)
        ]
        if not chosen:
            return sent_back(WORDS("form.choice"))
        return RIGHT if chosen[0] in self.right else WRONG

    def solution(self) -> Text:
        return WORDS("solution.choice", n=len(self.right), right=Listed(self.right))


class ReasonTask(Task):
    kind = "reason"
    longest = 2000

    def mark(self, typed: str) -> Mark:
        if len(typed) > self.longest or not typed.strip():
            return sent_back(WORDS("form.reason", most=self.longest))
        return Mark(None, WORDS("mark.noted"), counts=False)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
