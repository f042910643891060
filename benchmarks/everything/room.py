"""Widgets and whole rooms, through a room's server and its sockets on loopback."""

# mypy: allow-untyped-calls

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from unittest.mock import patch

import sheepwidgets as sw
from sheepwidgets.room.server import open_room
from sheepwidgets.room.serving import limits
from sheepwidgets.room.serving.network import Place
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.scene.messages import Message, Reply
from sheepwidgets.scene.page import FixedPage, Page
from sheepwidgets.scene.screen import Screen
from sheepwidgets.widgets.traits import screen_of
from tests.room.phones import Connected

_HOST = "127.0.0.1"


def _kinds_of(screen: type[Screen]) -> list[type[Screen]]:
    return [screen, *(kind for child in screen.__subclasses__() for kind in _kinds_of(child))]


@contextmanager
def noting_actions() -> Iterator[set[str]]:
    """Gives a set that, at the end, holds each `do_` method that no message has called."""
    called, untried, act = set[tuple[type, str]](), set[str](), Screen.act

    def noted(screen: Screen, message: Message) -> Reply | None:
        name = f"do_{message.act.partition(' ')[0]}"
        called.update((kind, name) for kind in type(screen).__mro__)
        return act(screen, message)

    with patch.object(Screen, "act", noted):
        yield untried
    for kind in _kinds_of(Screen):
        untried |= {f"{kind.__name__}.{n}" for n in vars(kind) if n[:3] == "do_" and (kind, n) not in called}


def unrationed() -> AbstractContextManager[object]:
    """A room slows a phone that taps without a pause, as this finger does and no pupil's can."""
    return patch.object(limits, "SECONDS_OF_WORK", (3600, 1))


class _Member(Connected):
    """One of a class, whom the teacher may send out."""

    def send(self, block: str, act: str, value: str = "") -> None:
        self.socket.send(json.dumps(message := self.message(block, act, value)))
        self.until(lambda: message["id"] in self.answers)

    def until(self, is_done: Callable[[], bool]) -> None:
        while not is_done():
            if "refused" in self.hear(self.socket.recv()):
                self.blocks = []
                return
            self.heard.clear()


class _OneWidget:
    """A room's activity."""

    def __init__(self, widget: Any) -> None:
        self._page = FixedPage({"widget": screen_of(widget)})

    def title(self) -> str:
        return "A widget"

    def page_of(self, pupil: object) -> Page:
        return self._page

    def teachers_page(self) -> Page:
        return FixedPage({})

    projectors_page = teachers_page

    def remove(self, pupil: object) -> None: ...

    def close(self) -> None: ...


@contextmanager
def phone_at(widget: Any) -> Iterator[list[Any]]:
    plan = Plan(lambda _: _OneWidget(widget), "en")
    with closing(open_room(Path(mkdtemp(dir=".")).absolute(), Place(_HOST), plan)) as server:
        address = f"http://{_HOST}:{server.classroom.register.port}"
        with closing(Connected(address, code=server.classroom.code, name="Pupil 1")) as phone:
            yield [phone]


@contextmanager
def class_in(what: Any, pupils: int) -> Iterator[list[Any]]:
    """The teacher, and two of the pupils. The others only watch."""
    with sw.Room(what, host=_HOST, name=Path(mkdtemp(dir=".")).name) as room, ExitStack() as stack:
        address = room.url.rpartition("/")[0]
        hellos = [{"code": room.code, "name": f"Pupil {n + 1}"} for n in range(pupils)]
        hellos.append({"token": room.teachers_link.partition("#")[2]})
        yield [stack.enter_context(closing(_Member(address, **hello))) for hello in hellos][-3:]
