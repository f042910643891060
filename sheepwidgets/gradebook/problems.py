"""What the teacher is told about the files."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.gradebook")


@dataclass(frozen=True)
class Problem:
    kind: str
    """All that is said of it while names are hidden, since its text may quote anything in the file."""
    text: Text


def problem(kind: str, key: str, /, **values: Text) -> Problem:
    return Problem(kind, WORDS(f"problem.{key}", **values))


def without_names(problems: Sequence[Problem]) -> list[Text]:
    kinds = Counter(each.kind for each in problems)
    return [WORDS(f"counted.{kind}", n=n) for kind, n in sorted(kinds.items())]
