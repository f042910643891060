"""The room's web socket. docs/room.md gives its messages."""

import asyncio
import json
import logging
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic, thread_time
from typing import Any, Protocol

from tornado.iostream import IOStream, StreamBufferFullError
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.register import digest_of
from sheepwidgets.room.serving import WORDS, limits
from sheepwidgets.room.serving.entrance import Entrance, Refused, Visitor
from sheepwidgets.room.serving.receipts import Receipts
from sheepwidgets.room.serving.web import Guarded, Listener
from sheepwidgets.scene.page import Page, PageFeed
from sheepwidgets.words import Voice

_PARTS = ("token", "code", "name", "device", "to", "id", "act", "value", "revision", "ping")


class Host(Protocol):
    classroom: Classroom
    listener: Listener
    log: logging.Logger

    def page_for(self, visitor: Visitor) -> Page: ...

    def about(self) -> dict[str, str]: ...


@dataclass
class Device:
    """Its allowances outlast its sockets, so that it gains nothing by coming back."""

    tabs: list["Socket"] = field(default_factory=list)
    messages: limits.Allowance = field(default_factory=lambda: limits.Allowance(*limits.MESSAGES))
    work: limits.Allowance = field(default_factory=lambda: limits.Allowance(*limits.SECONDS_OF_WORK))


class Phones:
    """All that have been let in, the teacher's and the projector's too."""

    def __init__(self, host: Host, receipts: Receipts) -> None:
        self.host, self.receipts, self.entrance = host, receipts, Entrance(host.classroom)
        self.devices: defaultdict[str, Device] = defaultdict(Device)

    def sockets(self) -> list["Socket"]:
        return [tab for device in self.devices.values() for tab in device.tabs]

    def send_away(self, key: str, why: str) -> None:
        for tab in list(self.devices[key].tabs):
            tab.turn_away(why)


class Socket(Guarded, WebSocketHandler):
    def initialize(self, phones: Phones) -> None:
        self._phones, self._host = phones, phones.host
        self._visitor: Visitor | None = None
        self._device = Device()
        self._feed: PageFeed | None = None
        self._held: list[bytes] | None = None
        self._is_gone, self._heard = False, monotonic()
        self._stream: IOStream = self.request.connection.stream  # type: ignore[union-attr]

    def check_origin(self, origin: str) -> bool:
        return self.place.is_own_page(origin, self.request.host)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3}

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)  # Tornado undoes it after the handshake, and some answers then wait 40 ms.

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this phone until it returns, so a wait here holds up nobody else."""
        sent = _read(message)
        if sent is None or not self._may_go_on():
            self.drop()
            return
        try:
            if self._visitor is None:
                await self._greet({part: text for part, text in sent.items() if isinstance(text, str)})
            await asyncio.sleep(self._device.work.spend(0))
            if not self._is_gone:
                self._answer(sent)
        except asyncio.CancelledError:  # The room closed while it waited. Tornado would print that.
            self.drop()
        except Refused as refused:
            self.turn_away(refused.why)
        except Exception:
            self._host.log.exception("A message could not be answered")
            self.turn_away("fault")

    def on_ping(self, data: bytes) -> None:
        if not self._may_go_on():
            self.drop()

    on_pong = on_ping

    def _may_go_on(self) -> bool:
        self._heard = monotonic()
        return not self._is_gone and not self._device.messages.spend(1)

    async def _greet(self, hello: dict[str, str]) -> None:
        phones = self._phones
        if delay := phones.entrance.delay_for(hello):
            if phones.entrance.knows(hello["code"]):
                self._host.listener.set_apart(self._stream)
            await asyncio.sleep(delay)
        if self._stream.closed():
            self.drop()
            return
        visitor = phones.entrance.let_in(hello, self.request.remote_ip or "")
        self._visitor, self._device = visitor, phones.devices[visitor.key]
        for tab in list(self._device.tabs):
            if visitor.pupil and tab.token_digest != visitor.pupil.device:
                tab.turn_away("moved")
        self._device.tabs.append(self)
        self._host.listener.trust(self._stream)
        if len(self._device.tabs) > (limits.MOST_TABS if visitor.pupil else limits.MOST_TEACHERS_TABS):
            self._device.tabs[0].turn_away("replaced")

    @property
    def token_digest(self) -> str:
        return digest_of(self._visitor.token) if self._visitor else ""

    def _answer(self, sent: dict[str, object]) -> None:
        """Nothing goes back until all that the message does is done, and so is on disk."""
        assert self._visitor
        held: list[bytes] = []
        self._held, began = held, thread_time()
        try:
            self._act(self._visitor, sent)
        finally:
            self._held = None
            self._device.work.spend(thread_time() - began)
        for news in held:
            self._write(news)

    def _act(self, visitor: Visitor, sent: dict[str, object]) -> None:
        receipts = self._phones.receipts
        if self._feed is None:
            if visitor.pupil:
                self.classroom.present.add(visitor.key)
                self.classroom.changed()
            name = visitor.pupil.name if visitor.pupil else ""
            self._send({"welcome": visitor.token, "role": visitor.role, "name": name, **self._host.about()})
            self._feed = PageFeed(self._host.page_for(visitor), self._send)
        elif "ping" in sent:
            self._send({"pong": 1})
        elif receipts.has(visitor.key, sent):
            self._send({"to": str(sent.get("to"))[:100], "answers": str(sent.get("id"))[:100]})
        else:
            self._feed.receive(sent)
            receipts.add(visitor.key, sent)

    def _send(self, news: dict[str, Any]) -> None:
        """It never raises, as it is often called in the midst of another pupil's move."""
        text = json.dumps(news, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
        self._write(text) if self._held is None else self._held.append(text)

    def _write(self, text: bytes) -> None:
        try:
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        except (WebSocketClosedError, StreamBufferFullError):
            self._stream.close()

    def check_pulse(self) -> None:
        if monotonic() - self._heard > limits.SILENT_SECONDS:
            self.drop()
        else:
            with suppress(WebSocketClosedError, StreamBufferFullError, OSError):
                self.ping()

    def turn_away(self, why: str) -> None:
        words = Voice(self.classroom.lang).say(WORDS(f"refused.{why}"))
        self._write(json.dumps({"refused": words, "why": why}).encode())
        self.on_close()
        try:
            self.close()
        except StreamBufferFullError:
            self._stream.close()

    def drop(self) -> None:
        self.on_close()
        self._stream.close()

    def on_close(self) -> None:
        self._is_gone = True
        if self._feed:
            self._feed.close()
        if self._visitor and self in self._device.tabs:
            self._device.tabs.remove(self)
            if not self._device.tabs:
                self.classroom.present.discard(self._visitor.key)
                self.classroom.changed()


def _read(message: str | bytes) -> dict[str, object] | None:
    """Only the parts that we know, as whole numbers or text that can be written. None for no message."""
    try:
        sent = json.loads(message) if isinstance(message, str) else None
    except (ValueError, RecursionError):
        return None
    if not isinstance(sent, dict):
        return None
    return {
        part: value.encode(errors="replace").decode() if isinstance(value, str) else value
        for part in _PARTS
        if isinstance(value := sent.get(part), str | int)
    }
