"""A room's life: it opens, takes up its lesson or game, and closes, on a thread of its own."""

import asyncio
import gc
import secrets
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from threading import RLock, Thread, current_thread
from typing import Any, TypeVar

from tornado.web import Application

from sheepwidgets.room.classroom import Classroom, Stack
from sheepwidgets.room.door.teachers import doors
from sheepwidgets.room.register import Pupil
from sheepwidgets.room.serving import WORDS, limits
from sheepwidgets.room.serving.entrance import Visitor
from sheepwidgets.room.serving.folder import fault_log, holding
from sheepwidgets.room.serving.network import Place
from sheepwidgets.room.serving.phones import Phones, Socket
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.room.serving.receipts import Receipts
from sheepwidgets.room.serving.web import Front, Listener, Missing, Script
from sheepwidgets.scene.page import FixedPage, Page
from sheepwidgets.words import Refusal
from sheepwidgets.work.cell_run import CellRun

Result = TypeVar("Result")
_OPEN: dict[Path, "Server"] = {}
_OPENING = RLock()
_USUAL_PATIENCE, _USUAL_SWITCH = gc.get_threshold()[2], sys.getswitchinterval()


def open_room(folder: Path, place: Place, plan: Plan, cell: CellRun | None = None) -> "Server":
    """A room that is open already takes up the new plan, and keeps its link and its pupils.

    Any other that an earlier run of the same `cell` opened is closed, as nothing could now close it.
    """
    with _OPENING:
        for other in list(_OPEN.values()):
            if cell and other.cell and other.folder != folder and _is_later_run(cell, other.cell):
                other.close()
        server = _OPEN.get(folder)
        if server and server.listens_at(place) and server.classroom.register.path.exists():
            server.call(partial(server.take_up, plan))
        else:
            if server:
                server.close()
            _OPEN[folder] = server = Server(folder, place, plan)
        server.cell = cell
        return server


def _tune_python(*opening: "Server") -> None:
    """While a room is open, two things must not keep its thread waiting.

    A full garbage collection stops a class of 200 for half a second. And after each read or write, the
    thread waits a whole switch interval for a bot that is thinking, or for a cell that is running.
    """
    is_open = bool(opening or _OPEN)
    gc.set_threshold(*gc.get_threshold()[:2], 1000 if is_open else _USUAL_PATIENCE)
    sys.setswitchinterval(0.0005 if is_open else _USUAL_SWITCH)


def _is_later_run(now: CellRun, then: CellRun) -> bool:
    return now.cell == then.cell and now.which != then.which


class Server:
    def __init__(self, folder: Path, place: Place, plan: Plan) -> None:
        self.folder, self.is_closed, self._place = folder, False, place
        self.teachers_page, self.projectors_page = Stack({}, FixedPage({})), Stack({}, FixedPage({}))
        self.cell: CellRun | None = None
        self._plan: Plan | None = None
        self._undoing = ExitStack()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="sheepwidgets-room", daemon=True)
        self._thread.start()
        try:
            self.call(lambda: self._open(plan))
        except BaseException:
            self.close()
            raise

    # From any thread.

    def call(self, work: Callable[[], Result]) -> Result:
        """Do it on the room's thread, and wait."""
        if current_thread() is self._thread:
            return work()

        async def run() -> Result:
            return work()

        with _OPENING:  # Or the room might close in between, and never answer.
            if self.is_closed:
                raise Refusal(WORDS("call.closed"))
            done: Future[Result] = asyncio.run_coroutine_threadsafe(run(), self._loop)
        return done.result()

    def post(self, work: Callable[[], object]) -> None:
        """Do it on the room's thread, without waiting. Once the room is closed, it is not done."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(lambda: self.is_closed or work())

    def listens_at(self, place: Place) -> bool:
        is_same = (place.host, place.address) == (self._place.host, self._place.address)
        return is_same and place.port in (0, self.classroom.register.port)

    def close(self) -> None:
        with _OPENING:
            if self.is_closed:
                return
            self.is_closed = True
            _OPEN.pop(self.folder, None)
            try:
                asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
            finally:
                self._loop.call_soon_threadsafe(self._loop.stop)
                self._thread.join()
                self._loop.close()

    # On the room's thread.

    def _open(self, plan: Plan) -> None:
        undoing = self._undoing
        undoing.enter_context(holding(self.folder))
        undoing.callback(_tune_python)
        _tune_python(self)
        self.log = undoing.enter_context(fault_log(self.folder))
        self._loop.set_exception_handler(
            lambda _, fault: self.log.error(fault["message"], exc_info=fault.get("exception"))
        )
        self.classroom = classroom = Classroom(self.folder, plan.lang, self._loop)
        undoing.callback(classroom.close)
        classroom.on_removal, register = self._remove, classroom.register
        listening = self._place.listen(
            register.port, must_be_the_same=bool(register.pupils and register.port)
        )
        undoing.enter_context(listening)
        register.port = listening.getsockname()[1]
        classroom.addresses = self._place.addresses(register.port)
        self._phones = Phones(self, Receipts(self.folder / "receipts.txt"))
        undoing.callback(self._end_activity)
        self.take_up(plan)
        register.save()
        self.listener = Listener(self._application())
        self.listener.add_sockets([listening])
        undoing.callback(self._stop_listening)
        self._make_round()

    def _application(self) -> Application:
        routes: Any = [
            ("/socket", Socket, {"phones": self._phones}),
            (r"/room\.js", Script),
            ("/[A-Za-z0-9%-]{0,30}", Front),
        ]
        return Application(
            routes,
            default_handler_class=Missing,
            websocket_max_message_size=limits.LONGEST_MESSAGE,
            place=self._place,
            classroom=self.classroom,
        )

    def take_up(self, plan: Plan) -> None:
        """Phones come back by themselves, to their work. If the plan fails, the last one goes on."""
        last = self._plan
        for socket in self._phones.sockets():
            socket.drop()
        self._end_activity()
        try:
            self._begin_activity(plan)
        except Exception:
            self._end_activity()
            if last:
                self._begin_activity(last)
            raise

    def _begin_activity(self, plan: Plan) -> None:
        classroom = self.classroom
        classroom.lang, classroom.folder = plan.lang, self.folder / plan.set_up
        classroom.folder.mkdir(exist_ok=True)
        self.activity = activity = plan.make(classroom)
        self._plan, self._run = plan, secrets.token_hex(6)
        projected = activity.projectors_page()
        teachers_door, projectors_door = doors(classroom, projected)
        self.teachers_page.replace({"door": teachers_door}, activity.teachers_page())
        self.projectors_page.replace({"door": projectors_door}, projected)

    def _end_activity(self) -> None:
        if self._plan:
            self._plan = None
            self.activity.close()
        self.classroom.forget_activity()

    def page_for(self, visitor: Visitor) -> Page:
        if visitor.pupil:
            return self.activity.page_of(visitor.pupil)
        return self.teachers_page if visitor.role == "teacher" else self.projectors_page

    def about(self) -> dict[str, str]:
        classroom = self.classroom
        return {
            "title": self.activity.title(),
            "lang": classroom.lang,
            "code": classroom.code,
            "run": self._run,
        }

    def _remove(self, pupil: Pupil) -> None:
        self._phones.send_away(pupil.id, "removed")
        self.activity.remove(pupil)

    def _make_round(self) -> None:
        """Drop what has gone silent, and notice a new network, such as a hotspot."""
        self._round = self._loop.call_later(limits.ROUND_SECONDS, self._make_round)
        self.listener.drop_lingerers()
        for socket in self._phones.sockets():
            socket.check_pulse()
        classroom = self.classroom
        if (addresses := self._place.addresses(classroom.register.port)) != classroom.addresses:
            classroom.addresses = addresses
            classroom.changed()

    def _stop_listening(self) -> None:
        self._round.cancel()
        self.listener.stop()
        for socket in self._phones.sockets():
            socket.turn_away("closed")
        self.listener.drop_all()

    async def _close(self) -> None:
        self._undoing.close()
        await asyncio.sleep(0)
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
