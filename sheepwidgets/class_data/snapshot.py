"""What a pupil did in class data, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sheepwidgets.core.snapshot import Drafts


@dataclass(frozen=True)
class KeptResults:
    """A result is its value's place among those that can occur. One that has no such place is its text."""

    groups: Mapping[str, tuple[int | str, ...]] = field(default_factory=dict)
    unordered: tuple[str, ...] = ()
    drafts: Drafts = field(default_factory=dict)
