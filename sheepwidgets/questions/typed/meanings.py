"""What a typed answer can mean. Most have one meaning, but "1,750" and "1 250/1296" have two."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from itertools import combinations, pairwise

from sheepwidgets.questions.typed.arithmetic import Typed, Unreadable, worked_out
from sheepwidgets.questions.typed.wording import in_signs, plain, steps_of

LONGEST = 200
DRIFT = Fraction(1, 20)
"""How far a calculation may stray, as a share of its result, because its decimals were rounded."""
_MOST_SPELLINGS = 16


class Doubt(IntEnum):
    NONE = 0
    SOME = 1
    """Meant if the usual meaning is impossible, as 4472 is for the mean of a die."""
    MUCH = 2
    """Worth asking about, and taken only where there is no other meaning."""


@dataclass(frozen=True)
class Meaning:
    sides: tuple[Typed, ...]
    """Of its equals signs."""
    doubt: Doubt
    has_unit: bool

    @property
    def typed(self) -> Typed:
        """The side that says most: the first that is exact, or else the last."""
        return next((side for side in self.sides if side.is_exact), self.sides[-1])

    @property
    def holds(self) -> bool:
        """Whether its sides are equal, but for rounding."""
        return all(_is_rounded(a, b) or _is_rounded(b, a) for a, b in combinations(self.sides, 2))


def meanings_of(text: str, lang: str) -> list[Meaning]:
    """The least doubtful first, and none for what cannot be read."""
    if len(text) > LONGEST:
        return []
    text = plain(text)
    if lang != "fr" and re.search(r"\d ?: ?\d", text):  # a division at a French school, and elsewhere odds
        return []
    found: dict[tuple[Typed, ...], Meaning] = {}
    for spelling, doubt in sorted(_spellings(text, lang), key=lambda each: each[1]):
        with suppress(Unreadable):
            meaning = _meaning(spelling, doubt)
            found.setdefault(meaning.sides, meaning)
    return list(found.values())


def likeliest(meanings: list[Meaning], is_possible: Callable[[Fraction], bool]) -> list[Meaning]:
    """Those that may be taken without asking. There are none if the sides of an equals sign differ."""
    equal = [meaning for meaning in meanings if meaning.holds]
    possible = [each for each in equal if each.doubt < Doubt.MUCH and is_possible(each.typed.value)] or equal
    return [meaning for meaning in possible if meaning.doubt == possible[0].doubt]


def read_number(text: str, lang: str = "en") -> Typed | None:
    """Its usual meaning, or None."""
    meanings = likeliest(meanings_of(text, lang), lambda _: True)
    return meanings[0].typed if meanings else None


def _spellings(text: str, lang: str) -> list[tuple[str, Doubt]]:
    """The text, with each of its ambiguities settled in each way."""
    spellings = {text: Doubt.NONE}
    for pattern, ways in _ambiguities(lang):
        before, spellings = spellings, {}
        for spelling, doubt in list(before.items())[:_MOST_SPELLINGS]:
            for way, more in ways:
                settled, is_there = re.subn(pattern, way, spelling)
                worst = max(doubt, more) if is_there else doubt
                spellings[settled] = min(worst, spellings.get(settled, worst))
    return list(spellings.items())


_Way = tuple[str | Callable[[re.Match[str]], str], Doubt]


def _ambiguities(lang: str) -> Iterator[tuple[str, list[_Way]]]:
    def ungrouped(found: re.Match[str]) -> str:
        return re.sub(r"\D", "", found[0])

    def grouped_by(sign: str) -> str:
        return rf"(?<![\d.,])[1-9]\d{{0,2}}(?:{sign}\d{{3}})+(?!\d)"

    def mixed(found: re.Match[str]) -> str:
        return f"({found[1]}+{found[2]}/{found[3]})" if int(found[2]) < int(found[3]) else found[0]

    same, sure, some, much = r"\g<0>", Doubt.NONE, Doubt.SOME, Doubt.MUCH
    yield (
        r"^.*=.*(?:[,;] | so | then | donc | puis )(?=[^=]+=)",
        [(same, sure), ("", some)],
    )  # earlier working
    yield r"(?<=\S) \([^()]*(?:, |[a-z]{3})[^()]*\)$", [(same, sure), ("", some)]  # a remark
    yield grouped_by(r"\."), [(same, sure), (ungrouped, much)]
    yield (
        grouped_by(","),
        [(same, sure if lang == "fr" else some), (ungrouped, much if lang == "fr" else sure)],
    )
    yield r"(?<![\d.,/])(\d+) (\d+)/(\d+)(?![\d.,]| \d{3})", [(mixed, sure), (same, sure)]
    yield r"(?<=[.,])(?:\d{3} )+\d{1,3}\b(?!/)", [(ungrouped, sure)]
    yield grouped_by("[ ']"), [(ungrouped, sure)]
    yield r"(?<![\d.,/])(\d+) (\d+)/(\d+)(?![\d.,])", [(mixed, sure)]
    yield r",(?=\d)", [(".", sure)]
    yield r"(?<=\d)·(?=\d)", [("*", sure), (".", sure)]
    yield r"(\.\d*)\((\d+)\)", [(r"\1\2\2\2…", sure), (same, sure)]
    yield r"^([^()]+) \(=? ?([^()]+)\)$", [(r"\1=\2", sure), (same, sure)]
    yield r"^50 ?[-/:] ?50$", [(same, sure), ("1/2", much)]
    yield r" ?!+$", [(same, sure), ("", some)]
    yield r"(?<![\d.^])(\d+/\d+)(?=\^)", [(same, sure), (r"(\1)", much)]
    yield r"^([^/()=a-wyz]+)/([^/()=a-wyz]+)(?==|$)", [(same, sure), (r"(\1)/(\2)", much)]


def _meaning(text: str, doubt: Doubt) -> Meaning:
    *earlier, last = steps_of(text) or [[""]]
    sides: list[tuple[Typed, str]] = []
    for step in earlier:
        try:
            read = [*map(_side, step)]
        except Unreadable:
            if not re.search(r"[^\W\d]", "".join(step)):
                raise
            continue  # it names what is asked
        if not any(unit and side.step for side, unit in read):  # as "two sixes is 1/36" does too
            sides += read
    sides += map(_side, last)
    values = [side for side, _ in sides]
    for place, (side, then) in enumerate(pairwise(values)):
        if then.is_percent and not side.is_percent and re.search(r"[*x] ?100 ?=", text) and side.value > 1:
            values[place] = replace(side, value=side.value / 100)  # 3/8 × 100 = 37.5%
    return Meaning(tuple(values), doubt, bool(sides[-1][1]))


def _side(text: str) -> tuple[Typed, str]:
    signs, unit = in_signs(text)
    if re.search(r"\d/\d", signs):  # 1/6 / 1/2 is one fraction over another
        signs = signs.replace(" / ", "÷")
    return worked_out(signs.replace("·", "*").strip()), unit


def _is_rounded(rough: Typed, fine: Typed) -> bool:
    gap = abs(rough.value - fine.value)
    if rough.has_decimals:
        return gap <= DRIFT * abs(fine.value)
    if rough.step is None or rough.step >= 1:
        return not gap
    if rough.figures[-1] < 2:
        return gap <= rough.step / 2
    return gap < rough.step or gap < abs(fine.value) / 10**9
