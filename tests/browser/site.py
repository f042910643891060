"""A built site on a plain static host, under a sub-path, and a visitor to it."""

import gzip
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from playwright.sync_api import Browser, ConsoleMessage, Locator, Request

from tests.browser.server import HOST, PATIENCE

SUB_PATH = "/school/maths/"


class Host(ThreadingHTTPServer):
    """With `line`, in bytes a second, all its answers share a line of that speed."""

    request_queue_size = 100

    def __init__(self, folder: Path, line: float | None, compresses: bool) -> None:
        super().__init__((HOST, 0), _Handler)
        self.folder, self.line, self.compresses = folder, line, compresses
        self.url = f"http://{HOST}:{self.server_port}{SUB_PATH}"
        self.sent = 0
        self.asked: list[str] = []
        self.lock = threading.Lock()
        self.line_free_at = 0.0
        self.is_reachable = True
        self.gives_python = threading.Event()
        """Clear it to keep a page as it is before Python has come."""
        self.gives_python.set()

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self.is_reachable

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser may hang up at any time."""

    def carry(self, size: int) -> None:
        with self.lock:
            self.sent += size
            due = self.line_free_at = max(self.line_free_at, time.monotonic()) + size / (self.line or 1e18)
        time.sleep(max(0, due - time.monotonic()))


@cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class _Handler(SimpleHTTPRequestHandler):
    server: Host
    packed: bytes | None = None

    def translate_path(self, path: str) -> str:
        self.server.asked.append(path)
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH)) if path.startswith(SUB_PATH) else ""

    def send_header(self, keyword: str, value: str) -> None:
        file = Path(self.translate_path(self.path)) if keyword == "Content-Length" else None
        if self.server.compresses and file and file.is_file() and file.suffix != ".zip":
            self.packed = _compressed(file.read_bytes())
            super().send_header("Content-Encoding", "gzip")
            value = str(len(self.packed))
        super().send_header(keyword, value)

    def copyfile(self, source: BinaryIO, outputfile: BinaryIO) -> None:  # type: ignore[override]
        if "pyodide.wasm" in self.path:
            self.server.gives_python.wait(PATIENCE)
        data = self.packed or source.read()
        with suppress(ConnectionError):
            for start in range(0, len(data), 65536):
                self.server.carry(len(part := data[start : start + 65536]))
                outputfile.write(part)

    def log_message(self, *arguments: Any) -> None:
        pass


@contextmanager
def hosting(folder: Path, *, line: float | None = None, compresses: bool = False) -> Iterator[Host]:
    with Host(folder, line, compresses) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


class Visitor:
    """One browser window, which has never seen the site."""

    def __init__(self, browser: Browser, host: Host, **options: Any) -> None:
        self.host = host
        self.errors: list[str] = []
        self.context = browser.new_context(**{"reduced_motion": "reduce", "locale": "en-US", **options})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("request", self._on_request)
        self.context.on("console", self._on_console)
        self.context.on(
            "weberror", lambda error: self.errors.append(error.error.stack or error.error.message)
        )
        self.page = self.context.new_page()

    def open(self, link: str, state: str = "ready") -> None:
        self.page.goto(self.host.url + link)
        self.wait(state)

    def wait(self, state: str = "ready") -> None:
        self.page.locator(f"body:is([data-state={state}], [data-state=failed])").wait_for(state="attached")
        assert self.page.get_attribute("body", "data-state") == state, self.errors

    @contextmanager
    def offline(self) -> Iterator[None]:
        """Once the page has kept what it needs. The browser's own cache is emptied, or it might help."""
        self.page.locator("body[data-offline]").wait_for(state="attached")
        assert self.page.get_attribute("body", "data-offline") == "ready"
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.host.is_reachable = False
        yield
        self.host.is_reachable = True

    def screen(self, cell: int) -> Locator:
        """On our own page."""
        return self.page.locator(f"[data-block='{cell}-0']")

    def output(self, cell: int) -> Locator:
        """In JupyterLite."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(cell).locator(".jp-Cell-outputArea")

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request: Request) -> None:
        if request.url.startswith("http") and not request.url.startswith(
            self.host.url.removesuffix(SUB_PATH)
        ):
            self.errors.append(f"The page asked for something outside: {request.url}")
