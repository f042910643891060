"""A workbook's key, in Markdown. Each answer comes from the task that marks the pupils."""

import re
from collections.abc import Iterable

from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.words import Voice
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import Cover, Slot

_MARKDOWN, _ESCAPED = re.compile(r"[*_<\[$]"), r"\\\g<0>"


def key_of(cover: Cover, slots: Iterable[Slot]) -> str:
    answers = [
        f"**{slot.label}.** {_as_text(slot.screen.text)}\n\n{answer_to(slot.screen, cover.lang)}"
        for slot in slots
        if isinstance(slot.screen, ExerciseScreen)
    ]
    title = Voice(cover.lang).say(WORDS("key.title", title=_MARKDOWN.sub(_ESCAPED, cover.title)))
    return "\n\n".join([f"## {title}", *answers])


def answer_to(screen: ExerciseScreen, lang: str) -> str:
    key = screen.task.key(Voice(lang))
    lines = [key and f"**{_MARKDOWN.sub(_ESCAPED, key)}**", _as_text(screen.solution or "")]
    return "\n".join(f"> {line}" for line in "\n\n".join(filter(None, lines)).splitlines())


def _as_text(markdown: str) -> str:
    """A notebook would follow raw HTML."""
    return re.sub(r"(\$[^$]+\$|`[^`]+`)|<(?=[A-Za-z/!?])", lambda found: found[1] or "&lt;", markdown)
