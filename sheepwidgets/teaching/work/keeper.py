"""Holds the widgets on a page and the file of work in step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from threading import RLock
from weakref import WeakMethod, WeakValueDictionary

from sheepwidgets.core.errors import BadFile
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.table.model import TableModel
from sheepwidgets.teaching.work.entries import entry_of, is_done, restore
from sheepwidgets.teaching.work.games import first_game
from sheepwidgets.teaching.work.problems import WORDS
from sheepwidgets.teaching.work.record import Entry, Played, Slot
from sheepwidgets.teaching.work.store import Store, blank
from sheepwidgets.words import Joined

SET_ASIDE = "~set-aside-"
"""In the key of an entry that no longer fits its question."""


@dataclass
class Held:
    slot: Slot
    shown: Entry | None = None
    """What the screen held when we last looked."""
    kept: Entry | None = None
    """What the record held for it then."""
    fits: bool = True
    is_done: bool | None = None
    """None for what is not a question."""

    def look(self) -> None:
        self.shown, self.is_done = entry_of(self.slot), is_done(self.slot)


class Keeper:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.lock = RLock()
        """Its screens all share it, as a message to one may change the others."""
        self.held: dict[str, Held] = {}
        self.pupils = 0
        """How many times the work has been cleared."""
        # Weak, as a keeper lasts as long as the kernel and must not hold on to widgets that were closed.
        self._watchers: list[WeakMethod[Callable[[], None]]] = []
        self._replaced: WeakValueDictionary[int, Held] = WeakValueDictionary()
        self._is_busy = False

    def watch(self, method: Callable[[], None]) -> None:
        """Call a method after each change, for as long as its object lives."""
        with self.lock:
            self._watchers = [*(each for each in self._watchers if each()), WeakMethod(method)]

    def keep(self, slot: Slot) -> None:
        """Put the kept work into a slot, and keep what is done there from now on."""
        with self._changing():
            self._pull()
            screen, older = slot.screen, self.held.get(slot.id)
            if older and older.slot.screen is screen:
                older.slot = slot
                return
            self._replaced.pop(id(screen), None)
            held = self.held[slot.id] = Held(slot)
            screen._lock = self.lock
            if isinstance(screen, TableModel):
                screen.match._lock = first_game(screen).match._lock = self.lock
            screen.catch_up, screen.worked = self.catch_up, partial(self._worked, held)
            if older:
                self._replaced[id(older.slot.screen)] = older
                self._say_replaced(older)
            held.look()
            if entry := self.store.record.entries.get(slot.id):
                self._show(held, entry)
            elif held.shown:
                self._write(held)

    def catch_up(self) -> bool:
        """Follow the file. False if another kernel has cleared the work."""
        if self._is_busy:
            return True
        with self.lock:
            record, news = self.store.record, len(self.store.news)
            is_cleared = self.store.pull()
            if self.store.record is not record or len(self.store.news) != news:
                with self._changing():
                    self._follow(is_cleared=is_cleared)
            return not is_cleared

    def note(self, *, name: str, handed_in: str = "") -> None:
        with self._changing():
            self.store.record = replace(self.store.record, name=name, handed_in=handed_in)
            self._push()

    def clear(self) -> None:
        """The file stays, with a new token and nothing else: that is how another kernel learns of it."""
        with self._changing():
            self.store.pull()
            self.store.record = blank(self.store.record.cover)
            self.store.news.clear()
            self._wipe()
            self._push()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.lock:
            was_busy, self._is_busy = self._is_busy, True
            try:
                yield
            finally:
                self._is_busy = was_busy
            for watcher in self._watchers:
                if method := watcher():
                    method()

    def _worked(self, held: Held) -> None:
        if self._is_busy or entry_of(held.slot) == held.shown:
            return
        with self._changing():
            held.look()
            if self.held[held.slot.id] is not held:
                self._say_replaced(held)
            else:
                self._write(held)

    def _write(self, held: Held) -> None:
        entries, key, entry = dict(self.store.record.entries), held.slot.id, held.shown
        if not held.fits and held.kept:
            names = (f"{key}{SET_ASIDE}{number}" for number in count(1))
            entries[next(name for name in names if name not in entries)] = held.kept
        elif entry is None and isinstance(held.kept, Played):
            entry = replace(held.kept, events=(), undone=0)  # Undo and a restart must not buy a fresh roll.
        if entry is None:
            entries.pop(key, None)
        else:
            entries[key] = entry
        held.kept, held.fits, had_failed = entry, True, self.store.failure is not None
        self.store.record = replace(self.store.record, entries=entries, handed_in="")
        self._push()
        if self.store.failure and not had_failed:  # the bar may be far up the page
            held.slot.screen.notice = Notice("error", self.store.failure)

    def _pull(self) -> None:
        self._follow(is_cleared=self.store.pull())

    def _push(self) -> None:
        self._follow(is_cleared=self.store.push())

    def _follow(self, *, is_cleared: bool) -> None:
        if is_cleared:
            self._wipe(Notice("file", WORDS("kept.cleared_elsewhere")))
        for key, held in self.held.items():
            if (entry := self.store.record.entries.get(key)) != held.kept:
                self._show(held, entry)

    def _wipe(self, notice: Notice | None = None) -> None:
        self.pupils += 1
        for held in [*self._replaced.values(), *self.held.values()]:
            restore(held.slot, None)
            held.kept, held.fits, held.slot.screen.notice = None, True, notice
            held.look()
            held.slot.screen.changed()

    def _show(self, held: Held, entry: Entry | None) -> None:
        held.kept, held.fits = entry, True
        if entry != held.shown:
            try:
                restore(held.slot, entry)
            except BadFile as error:
                held.fits = False
                held.slot.screen.notice = Notice("file", Joined([WORDS("kept.unfit"), error.reason]))
            held.look()
            held.slot.screen.changed()

    @staticmethod
    def _say_replaced(held: Held) -> None:
        held.slot.screen.notice = Notice("file", WORDS("kept.replaced"))
        held.slot.screen.changed()
