"""The score, line by line (W16 to W21)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from sheepwidgets.games.volle_wolle.cards import Card


class Holdings(Protocol):
    @property
    def chips(self) -> int: ...
    @property
    def flock(self) -> tuple[Card, ...]: ...
    @property
    def dogs(self) -> int: ...
    @property
    def bone(self) -> bool: ...


@dataclass(frozen=True)
class ScoreLine:
    kind: str
    """One of "chips", "white", "black", "3-7-0", "0-0-7", "no_dog", "dogs" and "bone"."""
    count: int
    """How many chips or cards. For "no_dog", the white sheep lost; for "bone", 0 or 1."""
    points: int


def score_3_7_0(sheep: int) -> int:
    """W17: in each group of three, one scores 3, two score 14 and three score 0."""
    return (0, 3, 14)[sheep % 3]


def score_0_0_7(sheep: int) -> int:
    """W18: 21 for each full group of three."""
    return 21 * (sheep // 3)


def lost_without_dog(white_points: list[int], dogs: int) -> list[int]:
    """W19: with no dog, the two white sheep with the fewest points do not count."""
    return [] if dogs else sorted(white_points)[:2]


def score_dogs(dogs: int, most_dogs: int) -> int:
    """W20: a lone dog is worth 9, and the largest pack costs 5."""
    if dogs == 1:
        return 9
    return -5 if dogs == most_dogs and dogs >= 2 else 0


def score_bone(bone: bool, dogs: int) -> int:
    """W21: 4 for each dog of its holder."""
    return 4 * dogs if bone else 0


def _counts_and_points(player: Holdings, most_dogs: int) -> dict[str, tuple[int, int]]:
    """W16: one point a chip, plus the points of the white and black sheep. Then W17 to W21."""
    sheep: dict[str, list[int]] = {"white": [], "black": [], "3-7-0": [], "0-0-7": []}
    for card in player.flock:
        sheep[card.kind].append(card.points)
    lost = lost_without_dog(sheep["white"], player.dogs)
    return {
        "chips": (player.chips, player.chips),
        "white": (len(sheep["white"]), sum(sheep["white"])),
        "black": (len(sheep["black"]), sum(sheep["black"])),
        "3-7-0": (len(sheep["3-7-0"]), score_3_7_0(len(sheep["3-7-0"]))),
        "0-0-7": (len(sheep["0-0-7"]), score_0_0_7(len(sheep["0-0-7"]))),
        "no_dog": (len(lost), -sum(lost)),
        "dogs": (player.dogs, score_dogs(player.dogs, most_dogs)),
        "bone": (int(player.bone), score_bone(player.bone, player.dogs)),
    }


def largest_pack(players: Sequence[Holdings]) -> int:
    return max([player.dogs for player in players])


def score(player: Holdings, most_dogs: int) -> int:
    """W16 to W21: the sum of the lines."""
    return sum([points for _, points in _counts_and_points(player, most_dogs).values()])


def score_lines(players: Sequence[Holdings], seat: int) -> tuple[ScoreLine, ...]:
    """A seat's score as things stand: always one line of each kind."""
    lines = _counts_and_points(players[seat], largest_pack(players))
    return tuple(ScoreLine(kind, count, points) for kind, (count, points) in lines.items())
