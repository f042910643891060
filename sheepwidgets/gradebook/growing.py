"""The grid of a class that is still at work. Only the answer that changed is marked, and its row drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.gradebook import pages
from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.earlier import on_these_questions
from sheepwidgets.gradebook.marks import MarksScreen
from sheepwidgets.gradebook.pile import Pile
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil, alphabetical
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.scene import Node
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Text
from sheepwidgets.work.record import Cover, PupilWork, Slot, Snapshot


class GrowingGrid(MarksScreen):
    def __init__(self, preferences: Preferences, cover: Cover, slots: Sequence[Slot]) -> None:
        super().__init__(preferences, cover, slots)
        self._pupils: dict[str, Pupil] = {}
        self._seen: dict[str, PupilWork] = {}
        self.show(MarkedClass(cover, slots, Pile([], [])), hidden=False)

    def findings(self) -> Node:
        return pages.findings(self.book, self.names, by_question=True)

    def when_empty(self) -> Text:
        return WORDS("page.waiting")

    def follow(self, records: Mapping[str, PupilWork]) -> None:
        """Show this work, which is the whole class's, by any keys that stay the same."""
        listed = {key: pupil.name for key, pupil in self._pupils.items()}
        for key in self._pupils.keys() - records.keys():
            for column in self.book.columns:
                column.forget(self._pupils[key])
            del self._pupils[key], self._seen[key]
        news = [
            self._take(key, record) for key, record in records.items() if self._seen.get(key) is not record
        ]
        if listed != {key: pupil.name for key, pupil in self._pupils.items()}:
            self._list_anew()
        elif not any(news):
            return
        self.changed()

    def _take(self, key: str, record: PupilWork) -> bool:
        """Says whether any cell has changed."""
        self._seen[key] = record
        sent = {name: entry for name, kept in record.entries.items() if (entry := _as_sent(kept))}
        [now] = on_these_questions([Pupil(record.name, "", replace(record, entries=sent))], self.slots)
        pupil = self._pupils.setdefault(key, replace(now, record=replace(record, entries={})))
        before, after = pupil.record.entries, now.record.entries
        if pupil.name != now.name:
            self.rows.pop(pupil, None)
        pupil.name, pupil.record, pupil.wordings = now.name, now.record, now.wordings
        changed = [column for column in self.book.columns if before.get(column.id) != after.get(column.id)]
        for column in changed:
            column.forget(pupil)
            column.take(pupil)
            self.rows.pop(pupil, None)
        return bool(changed)

    def _list_anew(self) -> None:
        """A row holds its pupil's place, so it is drawn again only if they have moved."""
        self.book.pupils = sorted(self._pupils.values(), key=lambda pupil: alphabetical(pupil.name))
        opened, rows, places = self.opened, self.rows, self.names.place
        self.name(hidden=self.names.hidden)
        if not self.names.hidden:  # or else a newcomer's name may have to be veiled in anyone's answer
            self.rows = {
                each: row for each, row in rows.items() if self.names.place.get(each) == places[each]
            }
        self.opened = opened if opened and opened[0] in self.names.place else None


def _as_sent(entry: Snapshot) -> Snapshot | None:
    """A pupil who is halfway through typing is not stuck."""
    if isinstance(entry, KeptAnswers):
        return replace(entry, drafts={}) if entry.attempts else None
    if isinstance(entry, KeptGuesses):
        return replace(entry, drafts={}, chosen=None)
    return replace(entry, drafts={}) if isinstance(entry, KeptResults) else entry
