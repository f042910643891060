"""What an activity can ask of the room that it is in."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sheepwidgets.room.register import Pupil, Register, new_code
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Screen

Result = TypeVar("Result")
MOVING_SECONDS = 600


class Classroom:
    def __init__(self, folder: Path, lang: str, loop: asyncio.AbstractEventLoop) -> None:
        self.folder, self.lang = folder, lang
        """Where all that must outlive the kernel is kept."""
        self.register = Register.at(folder / "room.json")
        self.present: set[str] = set()
        """The ids of the pupils who are connected now."""
        self.addresses = ["http://127.0.0.1"]
        """Where the room can be reached, the likeliest first."""
        self.has_been_reached = False
        """Whether another device has fetched the page."""
        self.on_removal: Callable[[Pupil], None] = lambda pupil: None
        self._loop, self._workers = loop, ThreadPoolExecutor(2, "sheepwidgets-room")
        self._waiting: dict[Callable[[], None], asyncio.TimerHandle] = {}
        self._aside: set[asyncio.Future[Any]] = set()
        self._subscribers: list[Callable[[], None]] = []
        self._moving: dict[str, tuple[str, asyncio.TimerHandle]] = {}

    # The way in.

    @property
    def address(self) -> str:
        return self.register.address if self.register.address in self.addresses else self.addresses[0]

    @property
    def code(self) -> str:
        return self.register.code

    @property
    def url(self) -> str:
        return f"{self.address}/{self.code}"

    @property
    def teachers_link(self) -> str:
        """A browser sends what follows "#" to no server, so no proxy's log has it."""
        return f"{self.address}/#{self.register.teachers_token}"

    @property
    def projectors_link(self) -> str:
        return f"{self.address}/#{self.register.projectors_token}"

    def use_address(self, address: str) -> None:
        self.register.address = address
        self._save()

    # Who is in.

    @property
    def pupils(self) -> Mapping[str, Pupil]:
        return self.register.pupils

    @property
    def is_locked(self) -> bool:
        return self.register.is_locked

    def lock(self, is_locked: bool) -> None:
        """Those who have joined can still come back."""
        self.register.is_locked = is_locked
        self._save()

    def remove(self, pupil: Pupil) -> None:
        """Their work stays on disk, and `move` can bring them back to it."""
        if self.register.pupils.pop(pupil.id, None):
            self.register.removed[pupil.id] = pupil
            self.present.discard(pupil.id)
            self.stay(pupil)
            self.on_removal(pupil)
            self._save()

    @property
    def moving(self) -> Mapping[str, str]:
        """The codes that `move` gave and that are still good, by pupil's id."""
        return {key: code for key, (code, _) in self._moving.items()}

    def move(self, pupil: Pupil) -> str:
        """A code that gives their place to the first device that types it in place of the room's."""
        self.stay(pupil)
        self._moving[pupil.id] = new_code(), self._loop.call_later(MOVING_SECONDS, self.stay, pupil)
        return self.moving[pupil.id]

    def stay(self, pupil: Pupil) -> None:
        if offer := self._moving.pop(pupil.id, None):
            offer[1].cancel()
        self.changed()

    def _save(self) -> None:
        self.changed()
        self.register.save()

    # Following the class.

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        """Have it called soon after a pupil joins, leaves or is removed, or `changed` is called."""
        self._subscribers.append(subscriber)

    def changed(self) -> None:
        for subscriber in self._subscribers:
            self.soon(subscriber)

    def soon(self, work: Callable[[], None], seconds: float = 0.2) -> None:
        """Once, however often it is asked for meanwhile: for a screen that follows the whole class."""

        def run() -> None:
            del self._waiting[work]
            work()

        if work not in self._waiting:
            self._waiting[work] = self._loop.call_later(seconds, run)

    def aside(self, work: Callable[[], Result], then: Callable[["asyncio.Future[Result]"], None]) -> None:
        """Slow `work`, such as a bot's thinking, on another thread. It must touch no screen; `then` may."""

        def finish(done: "asyncio.Future[Result]") -> None:
            if done in self._aside:
                self._aside.remove(done)
                then(done)

        self._aside.add(future := self._loop.run_in_executor(self._workers, work))
        future.add_done_callback(finish)

    def forget_activity(self) -> None:
        """Nothing that it put off may happen, as the next one has its files."""
        aside, waiting = self._aside, self._waiting
        self._aside, self._waiting, self._subscribers = set(), {}, []
        for future in aside:
            future.cancel()
        for timer in waiting.values():
            timer.cancel()

    def close(self) -> None:
        self.forget_activity()
        self._workers.shutdown(wait=False, cancel_futures=True)


class Activity(Protocol):
    """What a room is for: a lesson, or a game."""

    def title(self) -> str: ...

    def page_of(self, pupil: Pupil) -> Page:
        """The same page each time. It holds nothing that this pupil may not know or do."""

    def teachers_page(self) -> Page: ...

    def projectors_page(self) -> Page:
        """With no pupil's work under their name, no key and no secret."""

    def remove(self, pupil: Pupil) -> None:
        """The teacher has sent them out. Their work stays on disk."""

    def close(self) -> None: ...


class Stack(Page):
    """Some screens, and then another page's."""

    def __init__(self, first: Mapping[str, Screen], rest: Page) -> None:
        super().__init__()
        self._first, self._rest = first, rest
        rest.subscribe(self.changed)

    def replace(self, first: Mapping[str, Screen], rest: Page) -> None:
        self._rest.unsubscribe(self.changed)
        self._first, self._rest = first, rest
        rest.subscribe(self.changed)
        self.changed()

    def blocks(self) -> Mapping[str, Screen]:
        return {**self._first, **self._rest.blocks()}

    def about(self) -> dict[str, object]:
        return self._rest.about()

    def allows(self, block: str, act: object) -> bool:
        return block in self._first or self._rest.allows(block, act)
