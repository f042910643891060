"""An answer as a pupil types it, in English or in French. It is parsed, never run as code."""

from sheepwidgets.questions.typed.arithmetic import Typed as Typed
from sheepwidgets.questions.typed.meanings import DRIFT as DRIFT
from sheepwidgets.questions.typed.meanings import LONGEST as LONGEST
from sheepwidgets.questions.typed.meanings import Meaning as Meaning
from sheepwidgets.questions.typed.meanings import likeliest as likeliest
from sheepwidgets.questions.typed.meanings import meanings_of as meanings_of
from sheepwidgets.questions.typed.meanings import read_number as read_number
from sheepwidgets.questions.typed.wording import is_ratio as is_ratio

AS_TYPED = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
"""For an answer's box, so that a phone does not mend what it takes for a misspelt word."""
