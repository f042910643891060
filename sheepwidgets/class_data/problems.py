"""The limits, and what the reader says when it cannot go on."""

from collections.abc import Sequence

from sheepwidgets.core.errors import BadFile
from sheepwidgets.words import Catalogue, Joined, Listed, Text

WORDS = Catalogue("sheepwidgets.class_data")
MOST_BYTES = 5_000_000
MOST_UNPACKED = 100_000_000
MOST_CELLS = 250_000
MOST_AREA = 3_000_000
MOST_RESULTS = 50_000
MOST_GROUPS = 60
MOST_WORDS = 200
LONGEST_NAME = 60


class Ambiguous(BadFile):
    """Even the cells are in doubt. Python names the option to pass; the widget offers buttons."""

    def __init__(self, doubt: Text, option: str, answers: Sequence[str]) -> None:
        self.doubt, self.option, self.answers = doubt, option, answers
        ways = [f"{option}={answer!r}" for answer in answers]
        super().__init__(Joined([doubt, WORDS("doubt.pass", ways=Listed(ways, "or"))]))


def bad(key: str, /, **values: Text) -> BadFile:
    return BadFile(WORDS(f"bad.{key}", **values))


def some(items: Sequence[Text], most: int = 8) -> Text:
    return Joined([*items[:most], "…"] if len(items) > most else items, ", ")
