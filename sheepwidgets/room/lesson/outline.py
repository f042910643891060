"""A lesson as a value, from which each pupil's screens are made."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.scene.screen import Screen
from sheepwidgets.work.record import Cover, Slot

Content = str | Slot | Screen
"""Markdown, a part whose work is kept, or a screen that is only shown. Pupils get copies of the screens."""


@dataclass(frozen=True)
class Outline:
    cover: Cover
    items: Sequence[Content]
    """In order, with nothing of the teacher's. Markdown that begins with "## " begins a section."""
