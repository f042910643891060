"""An answer as a pupil types it, in English or in French. It is parsed, never run as code."""

from sheepwidgets.questions.typed.arithmetic import Typed
from sheepwidgets.questions.typed.meanings import DRIFT, LONGEST, Meaning, likeliest, meanings_of, read_number
from sheepwidgets.questions.typed.wording import is_ratio

__all__ = [
    "AS_TYPED",
    "DRIFT",
    "LONGEST",
    "Meaning",
    "Typed",
    "is_ratio",
    "likeliest",
    "meanings_of",
    "read_number",
]

AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
"""For an answer's box, so that a phone does not mend what it takes for a misspelt word."""
