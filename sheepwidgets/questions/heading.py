"""A question's words under its number, and what it is worth."""

import re
from fractions import Fraction

from sheepwidgets.questions.exercise.task import WORDS
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.scene.markup import marked_up
from sheepwidgets.words import Text

_NUMBERING = re.compile(
    r"[\s*_(]*(?:(?:q|question|exerci[cs]e)\s*\d+[a-z]?\b|(?:\d{1,2}[a-z]?|[a-z])[.)]\**\s)", re.IGNORECASE
)


def heading(number: str, text: str) -> Child:
    """With no number outside a workbook, or before a text that numbers itself."""
    words = marked_up(text)
    if not number or _NUMBERING.match(text):
        return words
    if isinstance(words, str):
        return f"{number}. {words}"
    first = words.children[0]
    if isinstance(first, Node) and first.tag == "p":
        words.children[0] = el("p", f"{number}. ", first.children)
        return words
    return [f"{number}. ", words]


def worth(marks: Fraction) -> Text:
    return WORDS("marks.whole" if marks.denominator == 1 else "marks.half", n=int(marks))


def score(marks: Fraction) -> Text:
    return int(marks) if marks.denominator == 1 else WORDS("marks.bare_half", n=int(marks))
