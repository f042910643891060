"""What a workbook keeps of a tutorial."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KeptSteps:
    steps: tuple[str, ...] = ()
    """The names of those that are done, as their ticks have them."""
