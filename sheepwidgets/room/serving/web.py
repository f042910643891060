"""The room over HTTP: one page and one script, to a bounded number of connections."""

import gzip
from collections import Counter
from functools import lru_cache
from importlib.resources import files
from time import monotonic
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application, RequestHandler

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.serving import WORDS, limits
from sheepwidgets.room.serving.network import Place
from sheepwidgets.words import Voice

_STATIC = files("sheepwidgets.room") / "static"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}
_compressed = lru_cache(8)(gzip.compress)


class Listener(HTTPServer):
    """When there are too many connections, the address with the most strangers loses its oldest."""

    def initialize(self, application: Application) -> None:  # type: ignore[override]
        super().initialize(
            application,
            max_header_size=limits.LONGEST_REQUEST,
            max_body_size=1,
            max_buffer_size=4 * limits.LONGEST_MESSAGE,
        )
        self._streams: set[IOStream] = set()
        self._strangers: dict[IOStream, tuple[str, float]] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        stream.max_write_buffer_size = limits.MOST_UNSENT_BYTES
        stream.set_nodelay(True)
        self._streams.add(stream)
        self._strangers[stream] = address[0], monotonic()
        super().handle_stream(stream, address)
        self._forget_closed()
        if len(self._strangers) > limits.MOST_STRANGERS or len(self._streams) > limits.MOST_CONNECTIONS:
            [(busiest, _)] = Counter(peer for peer, _ in self._strangers.values()).most_common(1)
            next(each for each, (peer, _) in self._strangers.items() if peer == busiest).close()

    def set_apart(self, stream: IOStream) -> None:
        """From the other strangers of its address, so that their flood does not push it out."""
        if stream in self._strangers:
            peer, since = self._strangers[stream]
            self._strangers[stream] = f"{peer} apart", since

    def trust(self, stream: IOStream) -> None:
        self._strangers.pop(stream, None)

    def drop_lingerers(self) -> None:
        for stream, (_, since) in list(self._strangers.items()):
            if monotonic() - since > limits.STRANGERS_SECONDS:
                stream.close()
        self._forget_closed()

    def drop_all(self) -> None:
        for stream in list(self._streams):
            stream.close()

    def _forget_closed(self) -> None:
        for stream in [stream for stream in self._streams if stream.closed()]:
            self._streams.remove(stream)
            self._strangers.pop(stream, None)


class Guarded(RequestHandler):
    @property
    def place(self) -> Place:
        place: Place = self.settings["place"]
        return place

    @property
    def classroom(self) -> Classroom:
        classroom: Classroom = self.settings["classroom"]
        return classroom

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        if not self.place.answers_to(self.request.host):
            self.set_status(403)
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(Voice(self.classroom.lang).say(WORDS("refused.host")))

    def send_file(self, kind: str, content: bytes) -> None:
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = _compressed(content)
        self.write(content)


class Front(Guarded):
    """The same whatever code is in the path, so that it tells nobody which is right."""

    def get(self) -> None:
        host, classroom = self.request.host, self.classroom
        # Older Safari does not count a web socket as 'self'.
        self.set_header("Content-Security-Policy", f"{_POLICY} ws://{host} wss://{host}")
        is_this_computer = self.request.remote_ip in ("127.0.0.1", "::1", self.request.host_name)
        if not classroom.has_been_reached and (self.place.address or not is_this_computer):
            classroom.has_been_reached = True
            classroom.changed()
        self.send_file(
            "text/html", (_STATIC / "room.html").read_bytes().replace(b"{{lang}}", classroom.lang.encode())
        )


class Script(Guarded):
    def get(self) -> None:
        self.send_file("text/javascript", (_STATIC / "room.js").read_bytes())


class Missing(Guarded):
    def get(self) -> None:
        self.send_error(404)
