"""Holds the widgets on a page and one pupil's file of work in step."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from threading import RLock
from weakref import WeakMethod, WeakValueDictionary
from zlib import crc32

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.screens.table.snapshot import KeptMoves
from sheepwidgets.words import Joined
from sheepwidgets.work.joining import set_aside_key
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.questions import sources
from sheepwidgets.work.record import AskedQuestion, PupilWork, Slot, Snapshot
from sheepwidgets.work.store import Store

_MOST_QUESTIONS = 500


@dataclass
class KeptPart:
    slot: Slot
    shown: Snapshot | None = None
    """What the screen held when we last looked."""
    kept: Snapshot | None = None
    """What the record held for it then."""
    fits: bool = True
    is_done: bool | None = None
    """None for what is not a question."""
    earned: tuple[Fraction, Fraction] = Fraction(), Fraction()

    def look(self) -> None:
        screen = self.slot.screen
        self.shown = screen.snapshot()
        if isinstance(screen, ExerciseScreen):
            self.earned = screen.earned
        self.is_done = screen.is_done if isinstance(screen, ExerciseScreen | PredictScreen) else None


class Keeper:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.lock = RLock()
        """Its screens all share it, as a message to one may change the others."""
        self.held: dict[str, KeptPart] = {}
        self.page: Sequence[Slot] = ()
        """What the latest run of the notebook has added. `held` may have more, from earlier runs."""
        self.pupils = 0
        """How many times another pupil's work has been opened."""
        self.last_used = time.time()
        # Weak, as a keeper lasts as long as the kernel and must not hold on to widgets that were closed.
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self._subscribed: WeakValueDictionary[int, KeptPart] = WeakValueDictionary()
        """By the id of each screen, for as long as it lives, even if a newer one has replaced it."""
        self._is_busy = False

    def watch(self, method: Callable[[], None]) -> None:
        """Call a method after each change, for as long as its object lives."""
        self._watchers.append(WeakMethod(method, self._watchers.remove))

    def questions(self) -> list[KeptPart]:
        """Those on the page, by their numbers."""
        added = {slot.id for slot in self.page}
        shown = [held for key, held in self.held.items() if key in added]
        questions = [held for held in shown if held.is_done is not None]
        return sorted(questions, key=lambda held: (len(held.slot.label), held.slot.label))

    def keep(self, slot: Slot, page: Sequence[Slot] | None = None) -> None:
        """Put the kept work into a slot, and keep what is done there from now on."""
        with self.changing():
            self.store.pull()
            screen, older = slot.screen, self.held.get(slot.id)
            if (held := self._subscribed.get(id(screen))) is None:
                held = self._subscribed[id(screen)] = KeptPart(slot)
                screen.subscribe(partial(self._worked, held))
            held.slot, held.kept, held.fits = slot, None, True
            self.held = {key: other for key, other in self.held.items() if other is not held} | {
                slot.id: held
            }
            if older and older is not held:
                self._say_replaced(older)
            self.page = self.page if page is None else page
            for each in self.page:
                if other := self.held.get(each.id):  # a booklet makes its screens only as they are needed
                    other.slot = replace(other.slot, label=each.label)
            held.look()
            self._follow()
            if held.shown and not held.kept:
                self._write(held)

    def catch_up(self) -> None:
        """Follow the file."""
        if self._is_busy:
            return
        with self.lock:
            self.last_used = time.time()
            record, news = self.store.record, len(self.store.news)
            self.store.pull()
            if self.store.record is not record or len(self.store.news) != news:
                with self.changing():
                    self._follow()

    def write(self, record: PupilWork) -> None:
        with self.changing():
            self.store.record, self.last_used = record, time.time()
            self.store.push()
            self._follow()

    def open(self, store: Store, *, is_same_work: bool = False) -> None:
        """Show the work of this store, and nothing of the last one's."""
        with self.changing():
            self.store, self.last_used = store, time.time()
            if not is_same_work:
                self.pupils += 1
                for held in list(self._subscribed.values()):
                    held.slot.screen.restore(None)
                    held.kept, held.fits = None, True
                    held.look()
                    held.slot.screen.changed()
            self._follow()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The watchers hear of it all at the end."""
        with self.lock:
            was_busy, self._is_busy = self._is_busy, True
            try:
                yield
            finally:
                self._is_busy = was_busy
            for watcher in [] if was_busy else list(self._watchers):
                if method := watcher():
                    method()

    def _worked(self, held: KeptPart) -> None:
        if self._is_busy or held.slot.screen.snapshot() == held.shown:
            return
        with self.changing():
            held.look()
            if self.held.get(held.slot.id) is not held:
                self._say_replaced(held)
            else:
                self._write(held)

    def _write(self, held: KeptPart) -> None:
        entries, key, entry = dict(self.store.record.entries), held.slot.id, held.shown
        if not held.fits and held.kept:
            entries[set_aside_key(key, entries)] = held.kept
        elif entry is None and isinstance(held.kept, KeptMoves):
            entry = replace(held.kept, events=(), undone=0)  # Undo and a restart must not buy a fresh roll.
        if entry is None:
            entries.pop(key, None)
        else:
            entries[key] = entry
        held.kept, held.fits, had_failed = entry, True, self.store.failure is not None
        self.write(
            replace(self.store.record, entries=entries, questions=self._noted(held.slot), handed_in="")
        )
        if self.store.failure and not had_failed:  # the bar may be far up the page
            held.slot.screen.notice = Notice("error", self.store.failure)
            held.slot.screen.changed()

    def _noted(self, written: Slot) -> dict[str, AskedQuestion]:
        """The record's questions, with those on the page that it lacks.

        Work that was found under an older key stays there too: its own question may be further down.
        """
        record, found = self.store.record, self._sources()
        questions = dict(record.questions)
        if len(questions) > _MOST_QUESTIONS:
            questions = {k: q for k, q in questions.items() if k in record.entries or k in found.values()}
        questions |= {slot.id: slot.asked for slot in self.page if slot.asked and slot.id not in found}
        if old := found.get(written.id):
            questions[old] = replace(questions[old], is_replaced=True)
        return questions | ({written.id: written.asked} if written.asked else {})

    def _sources(self) -> dict[str, str]:
        kept, added = self.store.record.questions, {slot.id for slot in self.page}
        older = [held.slot for key, held in self.held.items() if key not in added]
        return sources(kept, older) | sources(kept, self.page)

    def _follow(self) -> None:
        found = self._sources()
        for key, held in self.held.items():
            if isinstance(held.slot.screen, ExerciseScreen):
                held.slot.screen.deal(crc32(f"{self.store.record.token} {key}".encode()))
            if (entry := self.store.record.entries.get(found.get(key, key))) != held.kept:
                self._show(held, entry)

    def _show(self, held: KeptPart, entry: Snapshot | None) -> None:
        held.kept, held.fits = entry, True
        if entry != held.shown:
            try:
                held.slot.screen.restore(entry)
            except Unfit as unfit:
                held.fits, why = False, WORDS(f"bad.{unfit.part}", **unfit.values)
                held.slot.screen.notice = Notice("file", Joined([WORDS("kept.unfit"), why]))
            held.look()
            held.slot.screen.changed()

    @staticmethod
    def _say_replaced(held: KeptPart) -> None:
        held.slot.screen.notice = Notice("file", WORDS("kept.replaced"))
        held.slot.screen.changed()
