"""What a cell may hold: a number however it is written, or one of the variable's own values."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.chart import as_question
from sheepwidgets.charts.grid.working import value_text
from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.export import unguarded
from sheepwidgets.class_data.headings import folded
from sheepwidgets.class_data.problems import WORDS, bad, some
from sheepwidgets.core.errors import BadFile
from sheepwidgets.probability import Question, distribution, evaluate
from sheepwidgets.probability.experiments import Roll, Series
from sheepwidgets.words import LANGUAGES, Text, Voice, clipped

_NUMBER = re.compile(r"[-+]?(\d{1,15}([.,]\d{0,20})?([eE][-+]?\d{1,2})?|[.,]\d{1,20}|\d{1,15}/[1-9]\d{0,14})")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_SPACED = re.compile(r"-?[1-9]\d{0,2}( \d{3})+")
_TRUTHS = {"true": True, "vrai": True, "1": True, "false": False, "faux": False, "0": False}
_BETWEEN = re.compile(r"\s*(?:[,;+|]| - | and | et |\s)\s*")
UNSAVED = "=…"
"""Stands for a formula whose result was not saved."""


def items_in(text: str) -> list[str]:
    """The results in a cell such as "7, 4, 9"."""
    return list(filter(None, _BETWEEN.split(text))) or [text]


def number(text: str) -> int | Fraction | None:
    if text.isascii() and text.isdigit() and len(text) < 16:
        return int(text)
    text = text.removeprefix("'").replace("−", "-")
    text = text.replace(" ", "") if _SPACED.fullmatch(text) else text
    if not _NUMBER.fullmatch(text):
        return None
    exact = Fraction(text.replace(",", "."))
    return int(exact) if exact.denominator == 1 else exact


def count_in(text: str, place: Text) -> int:
    count = number(text)
    if text == UNSAVED:
        raise bad("formula", place=place)
    if _THOUSANDS.fullmatch(text):
        raise bad("thousands", cell=place, text=text)
    if not isinstance(count, int) or count < 0:
        raise bad("count", place=place, text=clipped(text))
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
        self._rolled: dict[tuple[int, ...], Any] = {}
        self._spelled = {} if self.is_numeric else self._spellings()

    def _spellings(self) -> dict[str, Any]:
        spelled = dict(_TRUTHS) if all(isinstance(value, bool) for value in self.chances) else {}
        for lang in LANGUAGES:
            spelled |= {folded(Voice(lang).say(self.name(value))): value for value in self.chances}
        spelled |= {folded(str(value)): value for value in self.chances}
        return spelled | {tidy(str(value)): value for value in self.chances}

    def name(self, value: Any) -> Text:
        return value_text(value, None if self.is_numeric or self.variable is None else self.variable.node)

    def looks_like_result(self, text: str) -> bool:
        return number(text) is not None or self._by_name(text) is not None

    def is_list(self, text: str) -> bool:
        if self.looks_like_result(text) or len(items := items_in(text)) < 2:
            return False
        return all(map(self.looks_like_result, items))

    def holds_results(self, text: str) -> bool:
        return self.looks_like_result(text) or self.is_list(text)

    def _by_name(self, text: str) -> Any:
        text = unguarded(text)
        return self._spelled.get(text, self._spelled.get(folded(text))) if self._spelled else None

    def find(self, text: str) -> Any:
        """The value that this text stands for, or None."""
        if (named := self._by_name(text)) is not None:
            return named
        return self._own.get(number(text)) if self.chances else number(text)

    def read_at(self, text: str, place: Text) -> Any:
        value = self.find(text)
        if _THOUSANDS.fullmatch(text) and self.find(re.sub("[.,]", "", text)) is not None:
            raise bad("thousands", cell=place, text=text)
        if value is not None:
            return value
        if text == UNSAVED:
            raise bad("formula", place=place)
        if self.is_numeric and number(text) is None:
            raise bad("number", place=place, text=clipped(text))
        raise bad("impossible", place=place, text=clipped(text), values=self._listed())

    def _listed(self) -> Text:
        values = list(self.chances)
        if self.is_numeric and self.is_whole and len(values) == values[-1] - values[0] + 1 > 2:
            return WORDS("place.range", least=int(values[0]), most=int(values[-1]))
        return some([self.name(value) for value in values[:13]], 12)

    def face(self, text: str, die: int, place: Text) -> int:
        face = number(text)
        if text == UNSAVED:
            raise bad("formula", place=place)
        if not isinstance(face, int):
            raise bad("number", place=place, text=clipped(text))
        sides = self.series.sides if isinstance(self.series, Roll) else ()
        if die < len(sides) and not 1 <= face <= sides[die]:
            raise bad(
                "impossible", place=place, text=text, values=WORDS("place.range", least=1, most=sides[die])
            )
        return face

    def of_dice(self, faces: list[int], place: Text) -> Any:
        """The result of one roll, from its faces. Without a variable, their total."""
        if self.variable is None or not isinstance(self.series, Roll):
            return self.read_at(str(sum(faces)), place)
        if len(faces) != self.series.length:
            raise bad("dice", found=len(faces), n=self.series.length)
        if (key := tuple(faces)) not in self._rolled:
            self._rolled[key] = evaluate(self.variable, faces)
        return self._rolled[key]

    def is_made_by(self, text: str, faces: Sequence[str]) -> bool:
        try:
            value = self.of_dice([self.face(face, die, "") for die, face in enumerate(faces)], "")
        except BadFile:
            return False
        return bool(value == self.find(text))
