"""What the pupils are called on the screen, and their order. Every view gets its names from here."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.words import Joined, Text


class Names:
    def __init__(self, pupils: Sequence[Pupil], *, hidden: bool) -> None:
        self.hidden = hidden
        self.pupils = _shuffled(pupils) if hidden else list(pupils)
        self.place = {pupil: place for place, pupil in enumerate(self.pupils)}
        self._pattern = _pattern(pupils) if hidden else None

    def of(self, pupil: Pupil) -> Text:
        return WORDS("number", n=self.place[pupil] + 1) if self.hidden else pupil.name

    def all(self, pupils: Iterable[Pupil]) -> Text:
        return Joined([self.of(pupil) for pupil in sorted(pupils, key=self.place.__getitem__)], ", ")

    def veiled(self, typed: str) -> str:
        """What a pupil typed, in which they may have named themselves or a friend."""
        text = "\n".join(map(tidy, typed.strip().splitlines()))
        return self._pattern.sub("…", text) if self._pattern else text


def _shuffled(pupils: Sequence[Pupil]) -> list[Pupil]:
    """By their random tokens, so that nobody can work the order out, and yet it stays the same."""
    mixed = sorted(
        pupils, key=lambda pupil: sha256(ascii((pupil.record.token, pupil.name)).encode()).digest()
    )
    return [*mixed[1:], *mixed[:1]] if mixed == list(pupils) else mixed


def _pattern(pupils: Sequence[Pupil]) -> re.Pattern[str] | None:
    """Whole names and their longer words. A name such as "12" would blot out answers."""
    names = {tidy(pupil.record.name) for pupil in pupils}
    words = {word for name in names for word in re.findall(r"[^\W\d_]{3,}", name)}
    words |= {name for name in names if re.search(r"[^\W\d_]{2}", name)}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE) if words else None
