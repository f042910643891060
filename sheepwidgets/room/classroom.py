"""What an activity can ask of the room that it is in."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Protocol, TypeVar

from sheepwidgets.room.register import Pupil, Register
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.room")
Result = TypeVar("Result")


class Classroom:
    def __init__(self, folder: Path, lang: str, loop: asyncio.AbstractEventLoop) -> None:
        self.folder, self.lang = folder, lang
        """Where all that must outlive the kernel is kept."""
        self.register = Register.at(folder / "room.json")
        self.present: set[str] = set()
        """The ids of the pupils who are connected now."""
        self._loop, self._workers = loop, ThreadPoolExecutor(2, "sheepwidgets-room")
        self._waiting: set[Callable[[], None]] = set()
        self._subscribers: list[Callable[[], None]] = []

    @property
    def pupils(self) -> Mapping[str, Pupil]:
        return self.register.pupils

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        """Have it called soon after a pupil joins, leaves or is removed, or `changed` is called."""
        self._subscribers.append(subscriber)

    def changed(self) -> None:
        for subscriber in self._subscribers:
            self.soon(subscriber)

    def soon(self, work: Callable[[], None], seconds: float = 0.2) -> None:
        """Once, however often it is asked for meanwhile: for a screen that follows the whole class."""

        def run() -> None:
            self._waiting.discard(work)
            work()

        if work not in self._waiting:
            self._waiting.add(work)
            self._loop.call_later(seconds, run)

    def aside(self, work: Callable[[], Result], then: Callable[["asyncio.Future[Result]"], None]) -> None:
        """Slow `work`, such as a bot's thinking, on another thread. It must touch no screen; `then` may."""
        self._loop.run_in_executor(self._workers, work).add_done_callback(then)

    def close(self) -> None:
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

    def blocks(self) -> Mapping[str, Screen]:
        return {**self._first, **self._rest.blocks()}

    def about(self) -> dict[str, object]:
        return self._rest.about()

    def allows(self, block: str, act: object) -> bool:
        return block in self._first or self._rest.allows(block, act)
