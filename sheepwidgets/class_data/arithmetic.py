"""Whether some numbers are worked out from others: a numbering, a total, a mean, a column of frequencies."""

import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from sheepwidgets.class_data.values import number


def figures(texts: Sequence[str]) -> list[float]:
    """An empty cell or a word counts as 0, as in a spreadsheet's sum."""
    known = {text: float(number(text) or 0) for text in set(texts)}
    return [known[text] for text in texts]


def shows(text: str, exact: float) -> bool:
    """Whether a cell shows this number, rounded or cut to the decimals that it has."""
    if (shown := number(text)) is None:
        return False
    decimals = re.search(r"[.,](\d+)$", text)
    margin = 0.999 * 10 ** -len(decimals[1]) if decimals else 0 if "/" in text else 0.5
    return abs(shown - exact) <= margin + 1e-9


def is_numbering(texts: Sequence[str]) -> bool:
    """Whether they go up by one. They may start again, repeat for a while, or have a gap or two."""
    if not all(text.isdecimal() and len(text) < 16 for text in texts):
        return False
    steps = list(pairwise(map(int, texts)))
    rising = sum(b == a + 1 for a, b in steps)
    again = sum(b in (1, a) for a, b in steps)
    return rising >= max(again / 8, 1) and rising + again >= 0.75 * len(steps)


def summaries(values: Sequence[float]) -> dict[str, float]:
    if not values:
        return {}
    return {
        "sum": sum(values),
        "mean": statistics.fmean(values),
        "median": statistics.median(values),
        "mode": statistics.mode(values),
        "most": max(values),
        "least": min(values),
        "range": max(values) - min(values),
        "size": len(values),
    }


def from_counts(counts: list[float], values: list[float], chances: list[float]) -> Iterator[list[float]]:
    """The other columns that a textbook's table of these counts may have."""
    size = sum(counts)
    for column in counts, list(accumulate(counts)), list(accumulate(counts[::-1]))[::-1]:
        yield from ([whole * count / (size or 1) for count in column] for whole in (1, 100, 360))
        if column is not counts:
            yield column
    yield [count * value for count, value in zip(counts, values, strict=True)]
    yield from ([whole * chance for chance in chances] for whole in (1, 100, size))
