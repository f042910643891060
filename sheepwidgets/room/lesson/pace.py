"""Where the class is in the lesson, and whether it may move. It is on disk, to outlive the kernel."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_json, write_text
from sheepwidgets.core.values import BadValue, having, named, of_type, text, whole
from sheepwidgets.work.booklet.outline import Section

_MOST_BYTES, _MOST_PUPILS = 1_000_000, 10_000
_KEPT = {
    "version": whole(1),
    "section": text(_MOST_BYTES),
    "is_held": of_type(bool),
    "is_paused": of_type(bool),
    "places": named(text(_MOST_BYTES), _MOST_PUPILS),
}


class Pace:
    def __init__(self, path: Path, sections: Sequence[Section]) -> None:
        titles = [section.title for section in sections]
        self._path = path
        self._names = [f"{title} {titles[:place].count(title)}" for place, title in enumerate(titles)]
        """A place is kept by its title, as the teacher may add a section before it."""
        self.section = 0
        """The teacher's and the projector's."""
        self.is_held = self.is_paused = False
        self._places: dict[str, int] = {}
        with suppress(BadFile, BadValue, ValueError):  # it holds no work: at worst, all begin on page 1
            kept = having(_KEPT)(read_json(path, _MOST_BYTES))
            self.section, self.is_held, self.is_paused = (
                self._at(kept["section"]),
                kept["is_held"],
                kept["is_paused"],
            )
            self._places = {pupil: self._at(name) for pupil, name in kept["places"].items()}

    def _at(self, name: str) -> int:
        return self._names.index(name) if name in self._names else 0

    def place_of(self, pupil_id: str) -> int:
        return self.section if self.is_held else self._places.get(pupil_id, 0)

    def turn_pupil(self, pupil_id: str, place: int) -> None:
        self._places[pupil_id] = place
        self._save()

    def turn(self, section: int) -> None:
        self.section = section
        self._save()

    def hold(self, is_held: bool, pupil_ids: Sequence[str]) -> None:
        """A class that is let go stays where it was held."""
        self._places |= {pupil_id: self.place_of(pupil_id) for pupil_id in pupil_ids}
        self.is_held = is_held
        self._save()

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._save()

    def _save(self) -> None:
        kept = {
            "version": 1,
            "section": self._names[self.section],
            "is_held": self.is_held,
            "is_paused": self.is_paused,
            "places": {pupil: self._names[place] for pupil, place in self._places.items()},
        }
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_text(self._path, json.dumps(kept, ensure_ascii=False))
        except (OSError, BadFile):  # the lesson goes on, and the teacher hears of it through the pupils' work
            logging.getLogger("sheepwidgets").debug("The class's place was not saved", exc_info=True)
