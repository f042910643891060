"""What a pupil did in an exercise, as plain values."""

from dataclasses import dataclass, field

from sheepwidgets.core.snapshot import Drafts


@dataclass(frozen=True)
class KeptAnswers:
    """A choice is the option's place, from "0", so that it reads alike in every language."""

    attempts: tuple[str, ...] = ()
    hints: int = 0
    drafts: Drafts = field(default_factory=dict)
    seed: int | None = None
    """Of the pupil's own numbers, for a question that draws them."""
    before: tuple[str, ...] | None = None
    """The events that led to the position, for a question that follows a game."""
