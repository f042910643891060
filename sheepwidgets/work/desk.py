"""Who is at a workbook. Nobody's work is opened until they say that it is theirs, and none is erased."""

import time
from contextlib import suppress
from dataclasses import replace

from sheepwidgets.core.errors import quoted
from sheepwidgets.words import Joined, Refusal
from sheepwidgets.words.refusals import WrongKind
from sheepwidgets.work.drawer import Drawer, EarlierWork
from sheepwidgets.work.file import LONGEST_NAME
from sheepwidgets.work.joining import joined
from sheepwidgets.work.keeper import Keeper
from sheepwidgets.work.names import is_same_name, plain, tidy_name
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.questions import moved
from sheepwidgets.work.record import PupilWork
from sheepwidgets.work.store import Store, new_token

_SECONDS_TO_TYPE_A_NAME = 60
_SECONDS_AWAY = 20 * 60


class Desk:
    def __init__(self, drawer: Drawer) -> None:
        self.drawer, self._kept = drawer, drawer.kept()
        # A file that the notebook names is one person's, until a second has worked there.
        self.is_known = bool(drawer.chosen) and all(kept.path == drawer.chosen for kept in self._kept)
        """Whether the pupil has said which of the kept work is theirs, if any."""
        store = Store(drawer.first, drawer.cover) if self.is_known else drawer.new_store()
        store.pull()
        if not self.is_known:
            store.news += [Joined([reason, WORDS("kept.unopened")]) for reason in drawer.unreadable]
        self.keeper = Keeper(store)
        self._named: tuple[float, PupilWork] | None = None
        """When the name was last typed, and the work as it then was."""

    @property
    def record(self) -> PupilWork:
        return self.keeper.store.record

    @property
    def is_settled(self) -> bool:
        """Whether the work is so much that of its name that another name may mean another pupil."""
        record = self.record
        if not (record.name and (record.entries or record.handed_in)):
            return False
        when, typed = self._named or (0, None)
        return typed != record or time.time() - when > _SECONDS_TO_TYPE_A_NAME

    def look(self) -> None:
        """Other kernels add to the drawer."""
        self._kept = self.drawer.kept()

    def offers(self) -> list[EarlierWork]:
        """The work that was put aside here, the latest first."""
        latest: dict[str, EarlierWork | None] = {self.record.token: None}
        for kept in self._others():
            if not kept.is_copied:
                latest.setdefault(kept.record.token, kept)
        return [kept for kept in latest.values() if kept]

    def under(self, name: str, *, copied: bool = True) -> EarlierWork | None:
        found = [kept for kept in self._others() if name and is_same_name(kept.record.name, name)]
        found = sorted(found, key=lambda kept: kept.is_copied)
        return found[0] if found and (copied or not found[0].is_copied) else None

    def _others(self) -> list[EarlierWork]:
        return [kept for kept in self._kept if kept.path != self.keeper.store.path and kept.record.entries]

    def type_name(self, name: str) -> None:
        """It opens nobody's work: "Pupil 1" may be on its way to "Pupil 12"."""
        if name != self.record.name:
            self.keeper.write(replace(self.record, name=name, handed_in=""))
            self._named = time.time(), self.record

    def correct_name(self, name: str) -> None:
        """The work stays kept under the former name too, in case that was another pupil's."""
        store = self.drawer.new_store()
        store.record = replace(self.record, name=name, handed_in="")
        self.keeper.open(store, is_same_work=True)
        self.keeper.write(store.record)
        self.stop_asking()

    def stop_asking(self) -> None:
        with self.keeper.changing():
            self.is_known, self._named = True, None
            self.look()

    def new_pupil(self) -> None:
        self._must_be_safe()
        with self.keeper.changing():
            self.is_known = False
            self.keeper.open(self.drawer.new_store())
            self.look()

    def ask_again(self) -> None:
        """On opening the notebook with its kernel still running, after signs that the last pupil has left."""
        has_left = self.record.handed_in or time.time() - self.keeper.last_used > _SECONDS_AWAY
        store = self.keeper.store
        if has_left and self.record.entries and not store.failure and store.path != self.drawer.chosen:
            self.new_pupil()

    def _must_be_safe(self) -> None:
        if self.keeper.store.failure:
            self.keeper.write(self.record)
        if self.keeper.store.failure and self.record.entries and not self.record.handed_in:
            raise Refusal(WORDS("who.unsafe"))

    def say_name(self, name: object, *, may_correct: bool) -> None:
        """From Python, where a name is all that there is to go by."""
        if not isinstance(name, str):
            raise WrongKind(WORDS("call.name", given=quoted(name)))
        if len(name.strip()) > LONGEST_NAME:
            raise Refusal(WORDS("call.long_name", most=LONGEST_NAME))
        if not tidy_name(name).strip(" .…"):
            raise Refusal(WORDS("call.no_name"))
        self.look()
        name, former = tidy_name(name), self.record.name
        is_same = is_same_name(name, former)
        kept = None if is_same and self.is_known else self.under(name, copied=not may_correct)
        if kept and not (may_correct and kept.record.token == self.record.token):
            self.go_on(kept)
        elif former and not is_same and may_correct:
            self.correct_name(name)
        elif former and not is_same:
            self.new_pupil()
        self.type_name(name)
        self.stop_asking()

    def go_on(self, kept: EarlierWork) -> None:
        store = Store(kept.path, self.drawer.cover)
        store.pull()
        is_here = store.saved and not kept.is_copied
        if kept.record.name and is_here and self.drawer.is_in_place(kept):
            self._sit_at(store, may_be_namesake=self.is_known)
        elif kept.record.name:  # a copy gets a token of its own, which no other copy of the folder has
            own = self.drawer.new_store()
            own.record = store.record if is_here else replace(kept.record, token=new_token(), handed_in="")
            self._sit_at(own, may_be_namesake=self.is_known)
            if is_here:
                self._let_go(store)
        else:  # it moves, so that two pupils who both claim it never write to one file
            both = self._joined(store.record if store.saved else kept.record, self.record)
            self.keeper.write(replace(both, token=self.record.token, name=self.record.name))
            self._let_go(store)
        self.stop_asking()

    def go_on_from(self, handed_in: PupilWork) -> None:
        """With whatever more of the same work is kept here."""
        self.look()
        same = [
            kept.path
            for kept in self._kept
            if kept.record.token == handed_in.token and is_same_name(kept.record.name, handed_in.name)
            if not kept.is_copied
        ]
        store = Store(same[0], self.drawer.cover) if same else self.drawer.new_store()
        store.pull()
        here = store.record
        if not same:
            store.record = handed_in
        elif "" < here.handed_in <= handed_in.handed_in:
            store.record = self._joined(here, handed_in)
        else:
            store.record = self._joined(handed_in, here)
        self._sit_at(store)
        self.stop_asking()

    def _sit_at(self, store: Store, *, may_be_namesake: bool = False) -> None:
        """What was done before the pupil said who they are goes with them. Another pupil's is put aside."""
        left, ours, theirs = self.keeper.store, self.record, store.record
        is_begun = not self.is_settled and plain(theirs.name).startswith(plain(ours.name))
        is_theirs = is_begun or (is_same_name(ours.name, theirs.name) and not may_be_namesake)
        if is_theirs:
            store.record = self._joined(theirs, ours)
        else:
            self._must_be_safe()
        self.keeper.open(store)
        if store.record != store.saved:
            self.keeper.write(store.record)
        if is_theirs and left.path != store.path:
            self._let_go(left)

    def _joined(self, earlier: PupilWork, later: PupilWork) -> PupilWork:
        if not (earlier.entries and later.entries):
            return earlier if not later.entries else replace(later, token=earlier.token, name=earlier.name)
        return joined(moved(earlier, self.keeper.page), moved(later, self.keeper.page))

    def _let_go(self, store: Store) -> None:
        """Of a file whose work is now in the pupil's own."""
        if not self.keeper.store.failure and store.path != self.drawer.chosen:
            with suppress(OSError):
                store.path.unlink()
