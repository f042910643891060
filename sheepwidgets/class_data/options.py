"""What the caller says about a file, and the arguments that would say the same as a choice."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from sheepwidgets.class_data.problems import WORDS, bad
from sheepwidgets.class_data.sheet import (
    LAYOUTS,
    Line,
    Selection,
    Sheet,
    line_named,
    position,
    spelled,
)
from sheepwidgets.core.errors import quoted
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

Lines = Line | Iterable[Line]
_AXES: dict[str, set[type]] = {"rows": {int}, "columns": {str}}
_EXAMPLES = {"rows": '"2-13"', "columns": '"B-D"', "groups": '"A"', "values": '"A"', "skip": '"B4, C7"'}


@dataclass(frozen=True)
class ReadOptions:
    """None leaves the choice to the evidence in the file."""

    layout: str | None = None
    rows: Lines | None = None
    columns: Lines | None = None
    groups: Lines | None = None
    values: Line | None = None
    skip: str | Iterable[str] | None = None
    header: bool | None = None
    numbered: bool | None = None
    totals: bool | None = None
    separator: str | None = None
    sheet: str | None = None

    def __post_init__(self) -> None:
        flags = dict.fromkeys(("header", "numbered", "totals"), (True, False))
        for name, allowed in {"layout": LAYOUTS, "separator": (",", ";", "\t", "|", " "), **flags}.items():
            if (given := getattr(self, name)) is not None and given not in allowed:
                listed = ", ".join(map(repr, allowed))
                reason = WORDS("option.one_of", name=name, allowed=listed, given=quoted(given))
                raise WrongKind(reason) if name in flags else Refusal(reason)
        if not isinstance(self.sheet, str | None):
            raise WrongKind(WORDS("option.sheet", given=quoted(self.sheet)))

    def chosen(self, name: str, sheet: Sheet) -> list[Line] | None:
        """The filled lines that one of the options names."""
        if (given := getattr(self, name)) is None:
            return None
        axes = {int: list(sheet.rows), str: list(sheet.columns)}
        found: list[Line] = []
        for part in _parts(given):
            ends = [line_named(end) for end in re.split(r"\s*[-:–]\s*", part)]
            kinds = {type(end) for end in ends} | _AXES.get(name, set())
            first, last = ends[0], ends[-1]
            if first is None or last is None or len(kinds) > 1 or len(ends) > 2:
                raise _misspelt(name, given)
            lines = axes[type(first)]
            start = bisect_left(lines, position(first), key=position)
            found += lines[start : bisect_right(lines, position(last), key=position)]
        if not found and _parts(given):
            raise bad("nothing_in", name=name, given=quoted(given))
        return list(dict.fromkeys(found))

    def skipped(self) -> frozenset[str]:
        cells = frozenset(part.upper() for part in _parts(self.skip))
        if not all(re.fullmatch(r"[A-Z]+[1-9]\d*", cell) for cell in cells):
            raise _misspelt("skip", self.skip)
        return cells


def _parts(given: object) -> list[str]:
    if given is None or given is False:
        return []
    items = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [part.strip() for item in items for part in re.split("[,;]", str(item)) if part.strip()]


def _misspelt(name: str, given: object) -> Refusal:
    return Refusal(WORDS("option.lines", name=name, example=_EXAMPLES[name], given=quoted(given)))


def arguments(choice: Selection, sheet: Sheet) -> str:
    """What to pass to `read_class_data` for this choice."""

    def written(lines: Iterable[Line]) -> str:
        text = ", ".join(map(str, lines))
        return text if text.isdigit() else f'"{text}"'

    parts = [f'layout="{choice.layout}"']
    for name, lines in {"rows": sheet.rows, "columns": sheet.columns}.items():
        parts.append(f'{name}="{spelled(set(choice.among(lines)), lines)}"')
    parts += [f"groups={written(choice.groups)}"] if choice.groups else []
    parts += [] if choice.values is None else [f"values={written([choice.values])}"]
    parts += [f"skip={written(sorted(choice.skip))}"] if choice.skip else []
    return ", ".join(parts)
