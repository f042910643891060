"""Many phones in a room at once, with no browser: each keeps its page, and taps what the page offers."""

# mypy: allow-untyped-calls

import asyncio
import json
from random import Random
from time import perf_counter

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tests.room.phones import Phone
from tests.room.taps import Tap

PATIENCE = 30


class Handset(Phone):
    """Like the front end, it sends "advance" when a frame asks for it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self.luck = name, Random(name)
        self.waits: list[tuple[str, float]] = []
        """Each tap's verb, and the milliseconds until its answer."""
        self.unanswered: dict[str, asyncio.Future[None]] = {}
        self.is_dropped = False
        self.on_news = lambda: None
        self._plans: dict[str, tuple[object, asyncio.TimerHandle | None]] = {}

    async def join(self, address: str, **hello: str) -> None:
        request = HTTPRequest(
            address.replace("http", "ws", 1) + "/socket",
            headers={"Origin": address},
            request_timeout=PATIENCE,
        )
        self._socket = await websocket_connect(request, compression_options={})
        self._socket.write_message(json.dumps(hello))
        self.token = self.hear(await self._socket.read_message())["welcome"]
        while not (self.blocks and set(self.blocks) <= set(self.frames)):
            self.hear(await self._socket.read_message())
        self._listening = asyncio.create_task(self._listen())

    async def tap(self, tap: Tap) -> None:
        start = perf_counter()
        await asyncio.wait_for(self._post(*tap), PATIENCE)
        self.waits.append((tap.act.partition(" ")[0], 1000 * (perf_counter() - start)))

    def leave(self) -> None:
        self._listening.cancel()
        for _, timer in self._plans.values():
            if timer:
                timer.cancel()
        self._socket.close()

    def _post(self, block: str, act: str, value: str = "") -> asyncio.Future[None]:
        message = self.message(block, act, value)
        self._socket.write_message(json.dumps(message))
        return self.unanswered.setdefault(message["id"], asyncio.Future())

    async def _listen(self) -> None:
        while (text := await self._socket.read_message()) is not None:
            news = self.hear(text)
            self.heard.clear()
            self.answers.clear()
            if "frame" in news:
                self._pace(news["to"])
            if (waiting := self.unanswered.pop(news.get("answers"), None)) and not waiting.done():
                waiting.set_result(None)
            self.on_news()
        self.is_dropped = True

    def _pace(self, block: str) -> None:
        frame = self.frames[block]
        plan, (planned, timer) = (frame["revision"], frame["wait"]), self._plans.get(block, (None, None))
        if plan == planned:
            return
        if timer:
            timer.cancel()
        later = asyncio.get_running_loop().call_later
        timer = None if frame["wait"] is None else later(frame["wait"] / 1000, self._post, block, "advance")
        self._plans[block] = plan, timer
