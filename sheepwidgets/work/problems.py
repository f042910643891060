"""The words of a workbook, and what it says of work that it cannot use."""

from sheepwidgets.core.errors import BadFile
from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.work")


def bad(key: str, /, **values: Text) -> BadFile:
    return BadFile(WORDS(f"bad.{key}", **values))
