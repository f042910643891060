"""The room's transport: one page, one script and one web socket, on a thread of its own."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import Future
from importlib.resources import files
from pathlib import Path
from secrets import compare_digest
from threading import Thread
from typing import Any, TypeVar

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler
from tornado.websocket import WebSocketHandler

from sheepwidgets.room.classroom import WORDS, Activity, Classroom, Stack
from sheepwidgets.room.door import DoorScreen
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.page import Page, PageFeed
from sheepwidgets.words import Voice

Result = TypeVar("Result")
_STATIC = files("sheepwidgets.room") / "static"


class Server:
    def __init__(
        self, folder: Path, lang: str, host: str, port: int, make: Callable[[Classroom], Activity]
    ) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="sheepwidgets-room", daemon=True)
        self._thread.start()
        self.sockets: set[Socket] = set()
        self.call(lambda: self._open(folder, lang, host, port, make))

    def _open(
        self, folder: Path, lang: str, host: str, port: int, make: Callable[[Classroom], Activity]
    ) -> None:
        self.classroom = classroom = Classroom(folder, lang, self._loop)
        self.activity, register = make(classroom), classroom.register
        listening = bind_sockets(port or register.port, host)
        register.port = listening[0].getsockname()[1]
        register.save()
        self.address = f"http://{host}:{register.port}"
        self.url = f"{self.address}/{register.code}"
        doors = [DoorScreen(classroom, self.url, is_teachers=side) for side in (True, False)]
        self.teachers_page = Stack({"door": doors[0]}, self.activity.teachers_page())
        self.projectors_page = Stack({"door": doors[1]}, self.activity.projectors_page())
        routes: Any = [
            ("/socket", Socket, {"server": self}),
            (r"/room\.js", Script),
            ("/[A-Za-z0-9]*", Front),
        ]
        self._http = HTTPServer(Application(routes))
        self._http.add_sockets(listening)

    def call(self, work: Callable[[], Result]) -> Result:
        """From another thread: do it on the room's, and wait."""

        async def run() -> Result:
            return work()

        done: Future[Result] = asyncio.run_coroutine_threadsafe(run(), self._loop)
        return done.result()

    def close(self) -> None:
        def stop() -> None:
            self._http.stop()
            for socket in list(self.sockets):
                socket.close()
            self.activity.close()
            self.classroom.close()

        self.call(stop)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class Front(RequestHandler):
    def get(self) -> None:
        self.write((_STATIC / "room.html").read_bytes())


class Script(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript")
        self.write((_STATIC / "room.js").read_bytes())


class Socket(WebSocketHandler):
    """The first message is {"token"} or {"code", "name"}, and its answer {"welcome"} or {"refused"}."""

    def initialize(self, server: Server) -> None:
        self.server = server
        self.feed: PageFeed | None = None
        self.pupil: Pupil | None = None

    def on_message(self, message: str | bytes) -> None:
        sent = json.loads(message)
        if self.feed:
            self.feed.receive(sent)
            return
        page, token = self._page_for(sent)
        if page is None:
            self._send({"refused": Voice(self.server.classroom.lang).say(WORDS("join.code"))})
            return
        self._send({"welcome": token})
        self.server.sockets.add(self)
        self.feed = PageFeed(page, self._send)

    def _page_for(self, hello: dict[str, str]) -> tuple[Page | None, str]:
        server, token = self.server, hello.get("token", "")
        register = server.classroom.register
        if compare_digest(token, register.teachers_token):
            return server.teachers_page, token
        if compare_digest(token, register.projectors_token):
            return server.projectors_page, token
        self.pupil = register.holder_of(token)
        if self.pupil is None and compare_digest(hello.get("code", ""), register.code):
            self.pupil, token = register.admit(hello["name"])
        if self.pupil is None:
            return None, ""
        server.classroom.present.add(self.pupil.id)
        server.classroom.changed()
        return server.activity.page_of(self.pupil), token

    def _send(self, news: dict[str, Any]) -> None:
        self.write_message(json.dumps(news, separators=(",", ":"), ensure_ascii=False))

    def on_close(self) -> None:
        self.server.sockets.discard(self)
        if self.feed:
            self.feed.close()
        if self.pupil:
            self.server.classroom.present.discard(self.pupil.id)
            self.server.classroom.changed()
