"""One vote on one move."""

from collections import Counter
from dataclasses import dataclass, field

from sheepwidgets.core.luck import Luck


@dataclass
class Poll:
    depth: int
    """How many events of the game come before the move."""
    votes: dict[str, str] = field(default_factory=dict)
    """Each pupil's move."""
    is_closed: bool = False

    @property
    def tally(self) -> Counter[str]:
        return Counter(sorted(self.votes.values()))

    @property
    def leaders(self) -> list[str]:
        tally = self.tally
        most = max(tally.values(), default=0)
        return [move for move, votes in tally.items() if votes == most]

    def winner(self, seed: int) -> str:
        """A tie is drawn by lot, which falls alike after a restart."""
        return Luck("vote", seed, self.depth).choice(self.leaders)
