"""The class's results as a screen: what each message does to them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import Any

from sheepwidgets.charts.chart import Chart
from sheepwidgets.charts.naming import name_of
from sheepwidgets.scene import Child, act_button
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.screen import Message, Reading, Reply, download_csv
from sheepwidgets.teaching.class_data import view
from sheepwidgets.teaching.class_data.problems import WORDS, Ambiguous, Options, bad
from sheepwidgets.teaching.class_data.reading import from_anything, from_file, from_items, from_text
from sheepwidgets.teaching.class_data.results import UNNAMED, ClassResults, group_name, pooled, size_of
from sheepwidgets.teaching.class_data.values import Possible
from sheepwidgets.words import Joined, Text

_UNDOS = 200


@dataclass(frozen=True)
class _Waiting:
    """An import that waits for the answer to a doubt."""

    read: Callable[[Options], ClassResults]
    options: Options
    doubt: Ambiguous


class ClassDataScreen(Chart):
    styles = WORDS.package

    def __init__(self, reading: Reading, data: object, variable: object) -> None:
        self.possible = Possible(variable, "ClassData")
        if self.possible.variable is None:
            raise TypeError('ClassData needs what was observed, such as sw.dice("2d6").total.')
        self.variable = self.possible.variable
        super().__init__(reading, [self.variable])
        self.given = from_anything(data, self.possible)
        self.start_from(self.given)
        self.values = list(self.possible.chances)
        self.run = 3
        self.mark = len(self.values) - 1
        """The place among the values of the highest "low" one, or else of the one whose runs are counted."""
        if self.possible.is_numeric:
            below = accumulate(self.possible.chances.values())
            self.mark = max(0, sum(chance <= Fraction(1, 2) for chance in below) - 1)
        self.accepted = {"type": 0, "paste": 0}
        """A field is drawn anew, and so emptied, only once its text was accepted."""

    def start_from(self, results: ClassResults) -> None:
        self.results = results
        self.earlier: list[ClassResults] = []
        self.group = next(iter(results.groups), UNNAMED)
        self._waiting: _Waiting | None = None

    def title(self) -> Text:
        return WORDS("view.title", name=name_of(self.variable))

    def subtitle(self) -> Text:
        return size_of(self.results)

    def body(self) -> Child:
        return view.body(self)

    def in_run(self, value: Any) -> bool:
        marked = self.values[self.mark]
        return bool(value <= marked if self.possible.is_numeric else value == marked)

    def act(self, message: Message) -> Reply | None:
        waiting = self._waiting
        match message.act:
            case "tally":
                self._add(self.group, [self.values[message.number(0, len(self.values) - 1)]])
            case "type":
                self._type(message.fields())
            case "paste":
                self._paste(message.fields().get("text", ""))
            case "open":
                self._import(lambda o: from_file(message.data, message.value, self.possible, o), Options())
            case "answer" if waiting:
                answer: Any = waiting.doubt.answers[message.number(0, len(waiting.doubt.answers) - 1)]
                self._import(waiting.read, replace(waiting.options, **{waiting.doubt.option: answer}))
            case "group":
                self.group = group_name(message.value, WORDS("view.group"))
            case "remove":
                kept = {name: values for name, values in self.results.groups.items() if name != self.group}
                self._become(pooled(kept, self.results._notes, self.results.unordered))
            case "undo":
                self.results, self.notice = self.earlier.pop() if self.earlier else self.results, None
            case "run":
                self.run = message.number(1, 5)
            case "mark":
                self.mark = message.number(0, len(self.values) - 1)
            case "csv":
                return download_csv("class-data.csv", self.results.to_csv(lang=self.reading.lang))
            case _:
                return super().act(message)
        return None

    def _become(self, results: ClassResults) -> None:
        if results != self.results:
            self.earlier = [*self.earlier[1 - _UNDOS :], self.results]
        self.results, self.notice, self._waiting = results, None, None

    def _add(self, name: str, values: list[Any]) -> None:
        groups = self.results.groups
        longer = {**groups, name: [*groups.get(name, []), *values]}
        self._become(pooled(longer, self.results._notes, self.results.unordered))
        self.group = name

    def _type(self, fields: dict[str, str]) -> None:
        name, text = group_name(fields.get("group", ""), WORDS("view.group")), fields.get("results", "")
        marks = (
            r"[;,\n]"
            if not self.possible.is_numeric
            else r"[\s;,]"
            if self.possible.is_whole
            else r"[\s;]|, "
        )
        items = []
        for part in filter(None, map(str.strip, re.split(marks, text))):
            items += [part] if self.possible.find(part) is not None else part.split()
        self._add(name, from_items(items, name, self.possible))
        self.accepted["type"] += 1

    def _paste(self, text: str) -> None:
        self._import(lambda options: from_text(text, self.possible, options), Options())

    def _import(self, read: Callable[[Options], ClassResults], options: Options) -> None:
        try:
            new = read(options)
        except Ambiguous as doubt:
            self._waiting = _Waiting(read, options, doubt)
            buttons = [
                act_button("answer", n, _answer(doubt.option, answer), key=n)
                for n, answer in enumerate(doubt.answers)
            ]
            self.notice = Notice("hint", Joined([doubt.doubt, WORDS("doubt.choose")]), buttons=buttons)
            return
        if not new.groups:
            raise bad("empty")
        groups, unordered, notes = dict(self.results.groups), set(self.results.unordered), list(new._notes)
        for name, values in new.groups.items():
            # Kept apart, so that a file opened twice shows up as a copy.
            free = next(n for n in [name, *(f"{name[:54]} ({n})" for n in range(2, 200))] if n not in groups)
            if free != name:
                notes.append(WORDS("note.renamed", name=name, free=free))
            groups[free] = values
            unordered |= {free} if name in new.unordered else set()
        self._become(pooled(groups, notes, unordered))
        self.group = list(groups)[-len(new.groups)]
        self.accepted["paste"] += 1


def _answer(option: str, answer: str | bool) -> Text:
    if option == "sheet":
        return str(answer)
    return WORDS(f"answer.{option}_{ {',': 'comma', ';': 'decimal'}.get(str(answer), str(answer).lower()) }")
