"""What a cell may hold: a number however it is written, or one of the variable's own values."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.chart import as_question
from sheepwidgets.charts.naming import value_look, value_name
from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.export import unguarded
from sheepwidgets.class_data.problems import LONGEST_NAME, MOST_WORDS, WORDS, bad, some
from sheepwidgets.class_data.spellings import first_spellings, key_of, other_spellings
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.probability import Question, distribution, evaluate
from sheepwidgets.probability.experiments import Roll, Series
from sheepwidgets.probability.tail import Tail
from sheepwidgets.words import LANGUAGES, Text, Voice, clipped
from sheepwidgets.words.refusals import WrongKind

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


def _as_listed(results: Iterable[object]) -> list[Any]:
    values: dict[object, Any] = {}
    for result in results:
        if isinstance(result, bool):
            value: Any = result
        elif isinstance(result, str | int | float | Fraction) and (text := tidy(str(result))):
            value = text if number(text) is None else number(text)
        else:
            raise WrongKind(WORDS("option.results", given=quoted(result)))
        if (key := key_of(value) if isinstance(value, str) else value) in values or len(values) == MOST_WORDS:
            raise bad("listed", text=clipped(str(value)), most=MOST_WORDS)
        values[key] = value
    if len(values) < 2:
        raise WrongKind(WORDS("option.results", given=quoted(results)))
    return list(values.values())


def rank(value: Any) -> Any:
    """Puts numbers in order, with "> 20" after 20."""
    return value.last + Fraction(value.side, 2) if isinstance(value, Tail) else value


class Possible:
    """The values that a result can take: those of a variable, those of a list, or any that are found."""

    def __init__(self, subject: object, asker: str, found: Sequence[Any] = ()) -> None:
        self.is_open = subject is None
        is_listed = isinstance(subject, list | tuple | range)
        self.variable: Question | None = None if self.is_open or is_listed else as_question(subject, asker)
        self.chances = {} if self.variable is None else distribution(self.variable)
        """Empty where nobody knows them."""
        self.experiments = () if self.variable is None else self.variable.node.experiments
        only = self.experiments[0] if len(self.experiments) == 1 else None
        self.series = only if isinstance(only, Series) else None
        self._rolled: dict[tuple[int, ...], Any] = {}
        values = list(self.chances or found)
        if isinstance(subject, list | tuple | range):
            values = _as_listed(subject)
        self.is_numeric = all(type(value) in (int, Fraction, Tail) for value in values)
        self.values = sorted(values) if self.is_numeric and not self.chances else values
        self.is_whole = not (self.is_open and self.is_numeric) and not any(
            isinstance(value, Fraction | float) and value % 1 for value in values
        )
        self._own = {value: value for value in values}
        self._tails = [value for value in values if isinstance(value, Tail)]
        self._spelled = self._spellings()

    def having(self, found: Iterable[Any]) -> "Possible":
        """Where any result may come: what is known once these have."""
        if not self.is_open:
            return self
        values = list(dict.fromkeys(found))
        if any(isinstance(value, str) for value in values):
            values = list(dict.fromkeys(first_spellings(map(str, values)).values()))
            if len(values) > MOST_WORDS or max(map(len, values)) > LONGEST_NAME:
                raise bad("words", most=MOST_WORDS, longest=LONGEST_NAME)
        return Possible(None, "", values)

    @property
    def takes_new_words(self) -> bool:
        return self.is_open and not (self.values and self.is_numeric)

    def _spellings(self) -> dict[str, Any]:
        if self.is_numeric:
            return {text: tail for tail in self._tails for text in (str(tail), tail.replace(" ", ""))}
        own = {key_of(str(value)): value for value in self.values}
        spelled = other_spellings(own)
        spelled |= _TRUTHS if all(isinstance(value, bool) for value in self.values) else {}
        for lang in LANGUAGES:
            spelled |= {key_of(Voice(lang).say(self.name(value))): value for value in self.values}
        return spelled | own | {tidy(str(value)): value for value in self.values}

    def name(self, value: Any) -> Text:
        if self.is_numeric or self.variable is None:
            is_decimal = not self.chances and isinstance(value, Fraction) and 10**6 % value.denominator == 0
            return value_name(float(value) if is_decimal else value)
        return value_look(self.variable.node, value).name

    def bar_of(self, value: Any) -> Any:
        """A long wait keeps its own length, and is drawn in a bar such as "> 20"."""
        if value in self._own or isinstance(value, str):
            return value
        return next((tail for tail in self._tails if tail.side * (value - tail.last) > 0), value)

    def looks_like_result(self, text: str) -> bool:
        return number(text) is not None or self._by_name(text) is not None

    def items(self, text: str) -> list[str]:
        """The results in a cell such as "7, 4, 9", "point up point down" or "HHT"."""
        if self.is_numeric:
            return items_in(text)
        found: list[str] = []
        parts, at = items_in(text), 0
        while at < len(parts):
            joined = ((n, " ".join(parts[at : at + n])) for n in (4, 3, 2, 1))
            size, item = next(((n, each) for n, each in joined if self._by_name(each) is not None), (0, ""))
            part = parts[at]
            is_run = not size and part.isalpha() and all(self._by_name(c) is not None for c in set(part))
            found += part if is_run else [item or part]
            at += size or 1
        return found

    def is_list(self, text: str) -> bool:
        if self.looks_like_result(text) or len(items := self.items(text)) < 2:
            return False
        return all(map(self.looks_like_result, items))

    def holds_results(self, text: str) -> bool:
        return self.looks_like_result(text) or self.is_list(text)

    def _by_name(self, text: str) -> Any:
        if not self._spelled:
            return None
        text = unguarded(text)
        return self._spelled[text] if text in self._spelled else self._spelled.get(key_of(text))

    def find(self, text: str) -> Any:
        """The value that this text stands for, or None."""
        if (named := self._by_name(text)) is not None:
            return named
        found = number(text)
        if self.is_open and self.is_numeric:
            return found
        if self._tails and found is not None and (isinstance(found, int) or not self.is_whole):
            return found if self.bar_of(found) in self._own else None
        return self._own.get(found)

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
        values = self.values
        is_plain = self.is_numeric and self.is_whole and not self._tails
        if is_plain and len(values) == values[-1] - values[0] + 1 > 2:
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
