"""What a pupil did in a prediction, as plain values."""

from dataclasses import dataclass, field
from fractions import Fraction

from sheepwidgets.core.snapshot import Drafts


@dataclass(frozen=True)
class KeptGuesses:
    """For "likeliest", a guess is the value's place."""

    guesses: tuple[Fraction, ...] = ()
    """Each one that was committed. Only the first was made without seeing the answer."""
    hands: tuple[int, ...] = ()
    is_revealed: bool = False
    by_hands: bool = False
    """Whether it stands at the show of hands, and not at the last guess."""
    first_hands: tuple[int, ...] = ()
    """A show of hands that was committed before any guess, so that even the first guess saw the answer."""
    chosen: Fraction | None = None
    """Where the slider or the choice stands, if that is not committed."""
    drafts: Drafts = field(default_factory=dict)
