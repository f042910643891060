"""A sheet that waits for the teacher, and what each click does to our guess."""

from collections.abc import Iterable
from dataclasses import replace

from sheepwidgets.class_data.pooling import pool
from sheepwidgets.class_data.reading import Unsure
from sheepwidgets.class_data.results import ClassResults
from sheepwidgets.class_data.sheet import Line, Selection, line_named
from sheepwidgets.scene.messages import unknown

PENS = ("results", "groups", "values")
_FIRST, _LAST, _MORE = 14, 6, 30


class Asking:
    def __init__(self, unsure: Unsure) -> None:
        self.unsure, self.possible = unsure, unsure.possible
        self.sheet, self.doubts = unsure.sheet, unsure.guessed.doubts
        self.pen = "results"
        """What a click makes of a row or a column."""
        self._choose(unsure.guessed.choice)
        self.doubted = {line for doubt in self.doubts for line in doubt.lines[:_LAST]}
        self.shown = self.doubted | {*self.choice.groups}
        for lines in list(self.sheet.rows), list(self.sheet.columns):
            self.shown.update(lines[:_FIRST], lines[-_LAST:], lines if len(lines) <= _MORE else ())

    def _choose(self, choice: Selection) -> None:
        self.choice, self.found = choice, pool(self.sheet, choice, self.possible)

    def mark(self, name: str) -> None:
        self._choose(self._marked(self._line(name)))

    def unfold(self, name: str) -> None:
        line = self._line(name)
        lines = list(self.sheet.rows if line in self.sheet.rows else self.sheet.columns)
        self.shown.update(lines[lines.index(line) :][:_MORE])

    def skip(self, cells: Iterable[str]) -> None:
        self._choose(replace(self.choice, skip=frozenset(cells)))

    def _line(self, name: str) -> Line:
        if (line := line_named(name)) is None or not self.sheet.cells(line):
            raise unknown()
        return line

    def _marked(self, line: Line) -> Selection:
        """A second click takes the mark off."""
        choice = self.choice
        bare = replace(
            choice,
            lines=choice.lines - {line},
            groups=tuple(group for group in choice.groups if group != line),
            values=None if choice.values == line else choice.values,
        )
        if self.mark_of(line) == self.pen:
            return bare
        if self.pen == "results":
            return replace(bare, lines=bare.lines | {line})
        if self.pen == "groups":
            return replace(bare, groups=(line,))
        return replace(bare, layout="counts", values=line)

    def lay_out(self, layout: str) -> None:
        choice, guessed = self.choice, self.unsure.guessed.choice
        lines = choice.lines | {choice.values} if isinstance(choice.values, str) else choice.lines
        choice = replace(choice, layout=layout, lines=lines, values=None)
        columns = choice.among(self.sheet.columns)
        if layout == "counts":
            choice = replace(choice, values=guessed.values or next(iter(columns), None))
        elif layout == "dice" and len(columns) == getattr(self.possible.series, "length", len(columns)):
            choice = replace(choice, groups=tuple(line for line in choice.groups if isinstance(line, str)))
        self._choose(choice)
        self.pen = "results"

    def mark_of(self, line: Line) -> str:
        if line == self.choice.values:
            return "values"
        return "groups" if line in self.choice.groups else "results" if line in self.choice.lines else "out"

    def results(self) -> ClassResults:
        guessed = self.unsure.guessed
        return self.found.results(self.choice, guessed.notes if self.choice == guessed.choice else [])
