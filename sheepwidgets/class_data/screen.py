"""The class's results as a screen: what each message does to them."""

import os
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from fractions import Fraction
from functools import partial
from itertools import accumulate
from typing import Any, Self

from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.charts.naming import name_of
from sheepwidgets.class_data import view
from sheepwidgets.class_data.asking import PENS, Asking
from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.keeping import kept_results, to_keep
from sheepwidgets.class_data.options import ReadOptions
from sheepwidgets.class_data.problems import WORDS, Ambiguous
from sheepwidgets.class_data.reading import (
    Unsure,
    from_anything,
    from_file,
    from_items,
    from_source,
    from_text,
)
from sheepwidgets.class_data.results import UNNAMED, ClassResults, group_name, pooled, size_of
from sheepwidgets.class_data.sheet import LAYOUTS
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.class_data.spellings import spelled_alike
from sheepwidgets.class_data.typed import typed_items
from sheepwidgets.class_data.values import Possible, rank
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.snapshot import Unfit, copy_drafts, drafts_to_keep
from sheepwidgets.scene import Child, act_button
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, Reply, download_csv
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Refusal, Text

_MOST_ESTIMATES = 12
_Read = Callable[[ReadOptions], ClassResults]


class ClassDataScreen(ChartScreen):
    styles = WORDS.package
    most_undos = 200

    def __init__(self, preferences: Preferences, data: object, variable: object) -> None:
        self.subject = variable
        self.possible = self._declared = Possible(variable, "ClassData")
        self.variable = self.possible.variable
        super().__init__(preferences, [] if self.variable is None else [self.variable])
        self.unread: BadFile | None = None
        """Why the data that the screen was given is not among its results, until the teacher answers."""
        self._source = data
        try:
            self.given = from_anything(data, self.possible)
        except (Unsure, Ambiguous) as doubt:
            if isinstance(doubt, Unsure) and not doubt.guessed.doubts:
                raise
            self.given, self.unread = pooled({}), doubt
        self._doubt_at_first = self.unread
        self.imported_by = "open"
        self._submitted: tuple[str, str] | None = None
        self.run = 3
        self.mark = max(0, len(self.possible.chances) - 1)
        """The place among the values of the highest "low" one, or else of the one whose runs are counted."""
        if self.possible.is_numeric:
            below = accumulate(self.possible.chances.values())
            self.mark = max(0, sum(chance <= Fraction(1, 2) for chance in below) - 1)
        self.start_from(self.given)
        self.accepted = {"type": 0, "paste": 0}
        """A field is drawn anew, and so emptied, only once its text was accepted."""

    def detached(self) -> Self:
        """With the same results, and nothing to undo."""
        screen = super().detached()
        screen.accepted, screen.earlier = dict(self.accepted), []
        screen.do_cancel(Message("cancel"))
        return screen

    @property
    def values(self) -> list[Any]:
        return self.possible.values

    @property
    def marks_a_bound(self) -> bool:
        """Whether runs and shares are of the results up to the marked one, and not of that one alone."""
        is_known = bool(self.possible.chances)
        return self.possible.is_numeric and (is_known or len(self.values) > _MOST_ESTIMATES)

    def _show(self, results: ClassResults) -> None:
        if self._declared.is_open:
            self.possible = self._declared.having(results.values)
            results = replace(results, groups=spelled_alike(results.groups))
            self.mark = min(self.mark, max(0, len(self.values) - 1))
        self.results = results

    def start_from(self, results: ClassResults) -> None:
        self._show(results)
        self.earlier: list[ClassResults] = []
        self.group = next(iter(results.groups), UNNAMED)
        self._stop_asking()
        source, self.unread = self._source, None
        if self._doubt_at_first and not results.groups and isinstance(source, str | os.PathLike):
            self._ask(self._doubt_at_first, lambda o: from_source(source, self.possible, o), ReadOptions())
            self.unread = self._doubt_at_first

    def _stop_asking(self) -> None:
        self._answers: list[tuple[_Read, ReadOptions]] = []
        """For each answer to a doubt, the import that it asks for."""
        self.asking: Asking | None = None
        self.file_notice: Notice | None = None

    def stored_picture(self) -> str:
        """Groups are often pupils, so they are numbered in place of their names."""
        with self.lock:
            results = self.given if self.host else self.results  # in a workbook, they are a pupil's work
            names = {name: str(n) for n, name in enumerate(results.groups, 1)}
            nameless = copy(self)
            groups = {names[name]: values for name, values in results.groups.items()}
            nameless.results = pooled(groups, unordered=[names[name] for name in results.unordered])
            nameless.group = names.get(self.group, "1")
            return nameless.picture()

    def typed(self, form: Message) -> None:
        super().typed(form)
        self._submitted = None

    @property
    def named_group(self) -> str:
        """The name in the field, which may not have been submitted."""
        return tidy(self.drafts.get("type", {}).get("group", "")) or self.group

    def snapshot(self) -> KeptResults | None:
        drafts = drafts_to_keep(self.drafts)
        if self.results == self.given and not drafts:
            return None
        return to_keep(self.results, self.possible, drafts)

    def restore(self, kept: object) -> None:
        if not isinstance(kept, KeptResults | None):
            raise Unfit
        self.start_from(kept_results(kept, self.possible) if kept else self.given)
        self.wipe()
        self.drafts = copy_drafts(kept.drafts if kept else {})

    def title(self) -> Text:
        if self.variable is None:
            return WORDS("view.untitled")
        return WORDS("view.title", name=name_of(self.variable))

    def subtitle(self) -> Text:
        return size_of(self.results)

    def body(self) -> Child:
        return view.body(self)

    def in_run(self, value: Any) -> bool:
        marked = self.values[self.mark]
        return bool(rank(value) <= rank(marked) if self.marks_a_bound else value == marked)

    # Entering results.

    def do_tally(self, message: Message) -> None:
        value = self.values[message.number(0, len(self.values) - 1)]
        self._add(group_name(self.named_group, WORDS("view.group")), [value])
        self._choose(self.group)

    def do_type(self, message: Message) -> None:
        if not self._is_second_click(message):
            self._type(message.fields())
            self._count_once(message)

    def do_paste(self, message: Message) -> None:
        if not self._is_second_click(message):
            self.imported_by = "paste"
            if (text := message.fields().get("text", "")).strip():
                self._import(partial(from_text, text, self.possible), ReadOptions())
            self._count_once(message)

    def do_open(self, message: Message) -> None:
        self.imported_by = "open"
        self._import(partial(from_file, message.data, message.value, self.possible), ReadOptions())

    def do_group(self, message: Message) -> None:
        self._choose(group_name(message.value, WORDS("view.group")))

    def do_remove(self, message: Message) -> None:
        kept = {name: values for name, values in self.results.groups.items() if name != self.named_group}
        self.become(pooled(kept, self.results.remarks, self.results.unordered))

    def do_undo(self, message: Message) -> None:
        self._show(self.earlier.pop() if self.earlier else self.results)
        self.notice = None

    # Answering a doubt. A click may come after the question has gone.

    def do_answer(self, message: Message) -> None:
        if self._answers:
            self._import(*self._answers[message.number(0, len(self._answers) - 1)])

    def do_line(self, message: Message) -> None:
        if self.asking:
            self.asking.mark(message.value)

    def do_more(self, message: Message) -> None:
        if self.asking:
            self.asking.unfold(message.value)

    def do_pen(self, message: Message) -> None:
        if self.asking:
            self.asking.pen = message.one_of(PENS)

    def do_layout(self, message: Message) -> None:
        if self.asking:
            self.asking.lay_out(message.one_of(LAYOUTS))

    def do_skip(self, message: Message) -> None:
        if self.asking:
            self.asking.skip({*self.asking.choice.skip, *self.asking.found.faults})

    def do_unskip(self, message: Message) -> None:
        if self.asking:
            self.asking.skip(())

    def do_accept(self, message: Message) -> None:
        if self.asking and not self.asking.found.problem:
            self._take_in(self.asking.results())

    def do_cancel(self, message: Message) -> None:
        self._stop_asking()
        self.unread = None

    # Looking at the results.

    def do_run(self, message: Message) -> None:
        self.run = message.number(1, 5)

    def do_mark(self, message: Message) -> None:
        self.mark = message.number(0, len(self.values) - 1)

    def do_csv(self, message: Message) -> Reply:
        return download_csv("class-data.csv", self.results.to_csv(lang=self.preferences.lang))

    def _is_second_click(self, message: Message) -> bool:
        """Of a pair, and sent before the field was emptied."""
        return not message.is_fresh and (message.act, message.value) == self._submitted

    def _count_once(self, message: Message) -> None:
        self._submitted, self.revision = (message.act, message.value), self.revision + 1

    def _choose(self, name: str) -> None:
        self.group = name
        if "type" in self.drafts:
            self.drafts["type"] = {**self.drafts["type"], "group": name}

    def become(self, results: ClassResults) -> None:
        before = self.results
        self._show(results)
        if self.results != before:
            self.earlier = [*self.earlier[1 - self.most_undos :], before]
        self.notice = None

    def _add(self, name: str, values: list[Any]) -> None:
        groups = self.results.groups
        longer = {**groups, name: [*groups.get(name, []), *values]}
        self.become(pooled(longer, self.results.remarks, self.results.unordered))
        self.group = name

    def _type(self, fields: dict[str, str]) -> None:
        name, text = group_name(fields.get("group", ""), WORDS("view.group")), fields.get("results", "")
        self._add(name, from_items(typed_items(text, self.possible), name, self.possible))
        self.accepted["type"] += 1

    def _import(self, read: _Read, options: ReadOptions) -> None:
        self._stop_asking()
        try:
            self._take_in(read(options))
        except Refusal as refusal:
            self._ask(refusal, read, options)

    def _ask(self, why: Refusal, read: _Read, options: ReadOptions) -> None:
        if isinstance(why, Unsure):
            self.asking = Asking(why)
        elif isinstance(why, Ambiguous):
            answers: Sequence[Any] = why.answers
            self._answers = [(read, replace(options, **{why.option: each})) for each in answers]
            buttons = [act_button("answer", n, _answer(why, each), key=n) for n, each in enumerate(answers)]
            self.file_notice = Notice("hint", Joined([why.doubt, WORDS("doubt.choose")]), buttons=buttons)
        else:
            self.file_notice = Notice("error", why.reason)

    def _take_in(self, new: ClassResults) -> None:
        groups, unordered, notes = dict(self.results.groups), set(self.results.unordered), list(new.remarks)
        for name, values in new.groups.items():
            # Kept apart, so that a file opened twice shows up as a copy.
            free = next(n for n in [name, *(f"{name[:54]} ({n})" for n in range(2, 200))] if n not in groups)
            if free != name:
                notes.append(WORDS("note.renamed", name=name, free=free))
            groups[free] = values
            unordered |= {free} if name in new.unordered else set()
        self.become(pooled(groups, notes, unordered))
        self._choose(list(groups)[-len(new.groups)])
        self._stop_asking()
        self.unread = None
        self.drafts.pop("paste", None)
        self.accepted["paste"] += 1


def _answer(doubt: Ambiguous, answer: str) -> Text:
    return answer if doubt.option == "sheet" else WORDS("answer.two" if answer == "," else "answer.decimal")
