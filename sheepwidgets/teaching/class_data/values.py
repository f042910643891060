"""What a cell may hold: a number however it is written, or one of the variable's own values."""

import re
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.chart import as_question
from sheepwidgets.charts.naming import item_look, value_name
from sheepwidgets.probability import Question, distribution, evaluate
from sheepwidgets.probability.experiments import Roll, Series
from sheepwidgets.probability.expression import Reading
from sheepwidgets.teaching.class_data.cells import Cell, tidy
from sheepwidgets.teaching.class_data.headings import folded
from sheepwidgets.teaching.class_data.problems import WORDS, bad, some
from sheepwidgets.words import LANGUAGES, Text, Voice, clipped

_NUMBER = re.compile(r"[-+]?(\d{1,15}([.,]\d{0,20})?([eE][-+]?\d{1,2})?|[.,]\d{1,20}|\d{1,15}/[1-9]\d{0,14})")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_SPACED = re.compile(r"-?[1-9]\d{0,2}( \d{3})+")
_TRUTHS = {"true": True, "vrai": True, "1": True, "false": False, "faux": False, "0": False}
FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r")


def guarded(text: str) -> str:
    """With an apostrophe in front of what a spreadsheet would take for a formula."""
    return f"'{text}" if text.lstrip("'").startswith(FORMULA_SIGNS) else text


def unguarded(text: str) -> str:
    return text.removeprefix("'") if text.lstrip("'").startswith(FORMULA_SIGNS) else text


def number(text: str) -> int | Fraction | None:
    if text.isascii() and text.isdigit() and len(text) < 16:
        return int(text)
    text = text.removeprefix("'").replace("−", "-")
    text = text.replace(" ", "") if _SPACED.fullmatch(text) else text
    if not _NUMBER.fullmatch(text):
        return None
    exact = Fraction(text.replace(",", "."))
    return int(exact) if exact.denominator == 1 else exact


def count_in(cell: Cell) -> int:
    count = number(cell.text)
    if _THOUSANDS.fullmatch(cell.text):
        raise bad("thousands", cell=WORDS("place.cell", cell=cell.place), text=cell.text)
    if not isinstance(count, int) or count < 0:
        raise bad("count", cell=cell.place, text=clipped(cell.text))
    return count


class Possible:
    """The values that a result can take. Without a variable, any number."""

    def __init__(self, subject: object, asker: str) -> None:
        self.variable: Question | None = None if subject is None else as_question(subject, asker)
        self.chances = {} if self.variable is None else distribution(self.variable)
        self.experiments = () if self.variable is None else self.variable.node.experiments
        only = self.experiments[0] if len(self.experiments) == 1 else None
        self.series = only if isinstance(only, Series) else None
        self.is_numeric = all(type(value) in (int, Fraction) for value in self.chances)
        self.is_whole = bool(self.chances) and not any(
            isinstance(value, Fraction | float) and value % 1 for value in self.chances
        )
        self._own = {value: value for value in self.chances}
        self._read: dict[str, Any] = {}
        self._spelled = {} if self.is_numeric else self._spellings()

    def _spellings(self) -> dict[str, Any]:
        spelled = dict(_TRUTHS) if all(isinstance(value, bool) for value in self.chances) else {}
        for lang in LANGUAGES:
            spelled |= {folded(Voice(lang).say(self.name(value))): value for value in self.chances}
        spelled |= {folded(str(value)): value for value in self.chances}
        return spelled | {tidy(str(value)): value for value in self.chances}

    def name(self, value: Any) -> Text:
        node = None if self.is_numeric or self.variable is None else self.variable.node
        if isinstance(node, Reading) and node.summary.kind == "position":
            return item_look(node.experiment, value).name
        return value_name(value)

    def looks_like_result(self, text: str) -> bool:
        return number(text) is not None or self._by_name(text) is not None

    def _by_name(self, text: str) -> Any:
        text = unguarded(text)
        return self._spelled.get(text, self._spelled.get(folded(text))) if self._spelled else None

    def find(self, text: str) -> Any:
        """The value that this text stands for, or None."""
        if (named := self._by_name(text)) is not None:
            return named
        return self._own.get(number(text)) if self.chances else number(text)

    def read(self, cell: Cell) -> Any:
        if cell.text not in self._read:
            self._read[cell.text] = self.read_at(cell.text, WORDS("place.cell", cell=cell.place))
        return self._read[cell.text]

    def read_at(self, text: str, place: Text) -> Any:
        value = self.find(text)
        if _THOUSANDS.fullmatch(text) and self.find(re.sub("[.,]", "", text)) is not None:
            raise bad("thousands", cell=place, text=text)
        if value is not None:
            return value
        if self.is_numeric and number(text) is None:
            raise bad("number", place=place, text=clipped(text))
        raise bad("impossible", place=place, text=clipped(text), values=self._listed())

    def _listed(self) -> Text:
        values = list(self.chances)
        if self.is_numeric and self.is_whole and len(values) == values[-1] - values[0] + 1 > 2:
            return WORDS("place.range", least=int(values[0]), most=int(values[-1]))
        return some([self.name(value) for value in values[:13]], 12)

    def of_dice(self, cells: list[Cell]) -> Any:
        """The result of one roll, from its faces. Without a variable, their total."""
        faces = [number(cell.text) for cell in cells]
        for index, (cell, face) in enumerate(zip(cells, faces, strict=True)):
            place = WORDS("place.cell", cell=cell.place)
            if not isinstance(face, int):
                raise bad("number", place=place, text=clipped(cell.text))
            if isinstance(self.series, Roll) and not 1 <= face <= self.series.sides[index]:
                faces_are = WORDS("place.range", least=1, most=self.series.sides[index])
                raise bad("impossible", place=place, text=cell.text, values=faces_are)
        if self.variable is not None and isinstance(self.series, Roll):
            return evaluate(self.variable, faces)
        total = sum(face or 0 for face in faces)
        return self.read_at(str(total), WORDS("place.row", row=cells[0].row))
