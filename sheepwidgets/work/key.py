"""A workbook's key, in Markdown. Each answer comes from the task that marks the pupils."""

import re
from collections.abc import Iterable

from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import WORDS as EXERCISE
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.heading import worth
from sheepwidgets.words import Listed, Voice
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import Cover, Slot

_MARKDOWN, _ESCAPED = re.compile(r"[*_<\[$]"), r"\\\g<0>"


def key_of(cover: Cover, slots: Iterable[Slot]) -> str:
    answers = [
        f"**{slot.label}.** {_asked(slot.screen, cover.lang)}\n\n{answer_to(slot.screen, cover.lang)}"
        for slot in slots
        if isinstance(slot.screen, ExerciseScreen)
    ]
    title = Voice(cover.lang).say(WORDS("key.title", title=_MARKDOWN.sub(_ESCAPED, cover.title)))
    return "\n\n".join([f"## {title}", *answers])


def _asked(screen: ExerciseScreen, lang: str) -> str:
    marks = f" *({Voice(lang).say(worth(screen.marks))})*" if screen.marks else ""
    return _as_text(screen.source.sample.text) + marks


def answer_to(screen: ExerciseScreen, lang: str) -> str:
    voice, posed, note = Voice(lang), screen.source.sample, screen.source.note
    key = _MARKDOWN.sub(_ESCAPED, posed.task.key(voice))
    if isinstance(posed.task, ChoiceTask):
        right = Listed([_as_text(option) for option in posed.task.right])
        key = voice.say(EXERCISE("solution.choice", n=len(posed.task.right), right=right))
    lines = [key and f"**{key}**", _as_text(posed.solution), f"*{voice.say(note)}*" if note else ""]
    return "\n".join(f"> {line}" for line in "\n\n".join(filter(None, lines)).splitlines())


def _as_text(markdown: str) -> str:
    """A notebook would follow raw HTML."""
    return re.sub(r"(\$[^$]+\$|`[^`]+`)|<(?=[A-Za-z/!?])", lambda found: found[1] or "&lt;", markdown)
