"""The widgets that were added to a workbook, in the order of its notebook."""

from dataclasses import replace
from itertools import count

from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.luck import digest
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.words import Refusal, Voice
from sheepwidgets.work.cell_run import CellRun
from sheepwidgets.work.ids import asked_of
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import KeptScreen, Slot

MOST_PARTS = 100
_WORDED: dict[type, str] = {TableScreen: "game", ClassDataScreen: "results", TutorialScreen: "tutorial"}


class AddedParts:
    """A cell that is run again replaces its questions. Any other is a new one, even in the same words."""

    def __init__(self, lang: str) -> None:
        self._voice = Voice(lang)
        self.slots: list[Slot] = []
        self._runs: dict[str, CellRun | None] = {}

    def place(self, screen: KeptScreen, run: CellRun | None, key: str | None = None) -> Slot:
        """With a `key`, its work is known by that alone."""
        here = [slot for slot in self.slots if not self._is_replaced(slot, screen, run)]
        if len(here) >= MOST_PARTS:
            raise Refusal(WORDS("call.full", most=MOST_PARTS))
        if twin := next((slot for slot in here if slot.id == key), None):
            raise Refusal(WORDS("call.same_id", id=repr(key), label=twin.label, text=twin.screen.title()))
        place, asked = self._place(here, run), None
        if key is None:
            before = next((slot.asked for slot in reversed(here[:place]) if slot.asked), None)
            asked = replace(asked_of(screen), after=before.maths or before.id if before else "")
            keys = (f"{asked.id}-{digest(asked.after, number)[:6]}" for number in count())
            key = next(key for key in keys if all(slot.id != key for slot in here))
        here.insert(place, Slot(key, "", screen, asked))
        self._runs[key], self.slots = run, self._labelled(here)
        return self.slots[place]

    def _is_replaced(self, slot: Slot, screen: KeptScreen, run: CellRun | None) -> bool:
        earlier = self._runs[slot.id]
        is_run_again = bool(run and earlier and run.cell == earlier.cell and run != earlier)
        return is_run_again or _holder(slot.screen) is _holder(screen)

    def _place(self, here: list[Slot], run: CellRun | None) -> int:
        """Where what it replaces stood, or after the others of its cell, or last."""
        for place, slot in enumerate(self.slots):
            if place >= len(here) or here[place] is not slot:
                return place
        fellows = [place for place, slot in enumerate(here) if run and self._runs[slot.id] == run]
        return fellows[-1] + 1 if fellows else len(here)

    def _labelled(self, slots: list[Slot]) -> list[Slot]:
        """Only questions are numbered."""
        taken, labelled = set(), []
        for slot in slots:
            kind = _WORDED.get(type(slot.screen))
            word = self._voice.say(WORDS(f"label.{kind}")) if kind else ""
            labels = (word if word and n == 1 else f"{word} {n}".strip() for n in count(1))
            taken.add(label := next(label for label in labels if label not in taken))
            labelled.append(replace(slot, label=label))
        return labelled


def _holder(screen: KeptScreen) -> object:
    """Two tables on one match hold one piece of work."""
    return screen.kept_game().match if isinstance(screen, TableScreen) else screen
