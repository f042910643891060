"""The column of class data, which pools the results that the pupils entered."""

import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from math import prod
from typing import Any

from sheepwidgets.class_data.keeping import kept_values
from sheepwidgets.class_data.problems import MOST_GROUPS, MOST_RESULTS
from sheepwidgets.class_data.results import ClassResults, pooled
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import Glance, GridColumn, in_order, unchecked
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.scene import Art, Child, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Refusal, Text, Voice, clipped
from sheepwidgets.work.record import Slot, Snapshot

_NO_COINCIDENCE = 1e-9
_MOST_LISTED = 200


@dataclass(frozen=True)
class PupilResults:
    values: tuple[Any, ...]
    is_ordered: bool
    draft: str = ""
    """What was left in the boxes. The results that can be read from it are among `values`."""


class TallyColumn(GridColumn[PupilResults]):
    def __init__(self, slot: Slot, screen: ClassDataScreen) -> None:
        super().__init__(slot)
        self._possible = screen.possible
        self._given, self._screen = screen.given, screen

    def read(self, entry: Snapshot) -> PupilResults | None:
        """The names of a pupil's groups are dropped, as they are often the names of pupils."""
        if not isinstance(entry, KeptResults):
            raise Unfit
        values: list[Any] = []
        for name, places in entry.groups.items():
            # Results that the teacher gave are in every pupil's file.
            group, given = kept_values(places, self._possible), self._given.groups.get(name, [])
            values += group[len(given) :] if group[: len(given)] == given else group
        boxes = [text for form in entry.drafts.values() for name, text in form.items() if name != "group"]
        draft = " ".join(boxes).strip()
        unsent = self._unsent(entry) if draft else pooled({})
        is_ordered = not (entry.unordered or unsent.unordered)
        return PupilResults((*values, *unsent.values), is_ordered, draft) if values or draft else None

    def _unsent(self, entry: KeptResults) -> ClassResults:
        """What the pupil's own buttons would have added."""
        screen = self._screen.detached()
        screen.restore(None)
        screen.start_from(pooled({}))
        for form in sorted(entry.drafts.keys() & {"type", "paste"}, reverse=True):
            with suppress(Refusal):
                screen.act(Message(form, json.dumps(entry.drafts[form])))
        return screen.results

    def has_draft(self, kept: PupilResults) -> bool:
        return bool(kept.draft)

    def glance(self, kept: PupilResults) -> Glance:
        return Glance("results", len(kept.values))

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        values, draft = self.work[pupil].values, self.work[pupil].draft
        listed = [self._possible.name(value) for value in values[:_MOST_LISTED]]
        more = ["…"] if len(values) > _MOST_LISTED else []
        return [
            el("p", el("b", WORDS("results.size", n=len(values)))),
            el("p", Joined([*listed, *more], " · ")),
            bool(draft) and unchecked(el("p.written", names.veiled(clipped(draft, 1000)))),
        ]

    def of_class(self, names: Names) -> Child:
        return None  # the heading opens `pool` instead

    def pool(self, names: Names, preferences: Preferences) -> ClassDataScreen:
        """A screen of its own, with a group for each pupil. Partners' shared results count once."""
        say = Voice(preferences.lang).say
        given = say(WORDS("results.given"))
        groups = {given: self._given.values}
        unordered = {given} if self._given.unordered else set()
        notes, room = list[Text](), MOST_RESULTS - len(groups[given])
        first_with: dict[tuple[Any, ...], Pupil] = {}
        for pupil, results in in_order(self.work, names):
            first, name = first_with.setdefault(results.values, pupil), names.of(pupil)
            if first is not pupil and self._chance_of(results) < _NO_COINCIDENCE:
                notes.append(WORDS("results.shared", name=name, first=names.of(first)))
            elif len(results.values) > room:
                notes.append(WORDS("results.too_many", name=name, most=MOST_RESULTS))
            else:
                group = say(name if len(groups) < MOST_GROUPS - 1 else WORDS("results.rest"))
                groups.setdefault(group, []).extend(results.values)
                unordered |= set() if results.is_ordered else {group}
                room -= len(results.values)
        screen = _Pooled(preferences, None, self._screen.subject)
        try:
            screen.start_from(pooled(groups, notes, unordered))
        except Refusal as refusal:  # Between them, the pupils wrote too many different words.
            screen.start_from(pooled({}, [refusal.reason]))
        return screen

    def _chance_of(self, results: PupilResults) -> float:
        """Where no probability is known, the results' own frequencies stand in."""
        possible, counts = self._possible, Counter(results.values)
        if not possible.chances:
            return prod((count / len(results.values)) ** count for count in counts.values())
        return prod(float(possible.chances[possible.bar_of(value)]) for value in results.values)


class _Pooled(ClassDataScreen):
    """Results are entered by the pupils, so the class's bars come first, with no form above them."""

    def own_art(self) -> Art:
        return super().own_art() + Art(css=".bench .entry { display: none }")
