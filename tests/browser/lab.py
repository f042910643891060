"""Notebooks in a real JupyterLab and a real Chromium, for tests, benchmarks and screenshots.

with running_lab() as lab:
    nb = lab.open(["import sheepwidgets as sw", "sw.play('volle-wolle')"], theme="dark")
    nb.screenshot(1, "table.png")
"""

import json
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Dialog,
    Error,
    Locator,
    Page,
    Request,
    WebSocket,
    sync_playwright,
)

from tests.browser.server import HOST, PATIENCE, Server, running_server

_REPOSITORY = Path(__file__).parents[2]
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

# Every new window would spend a second on its address bar's menus, which are web pages.
_MENUS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Chromium reads only the last --disable-features, so ours repeats what Playwright's has for it.
_PLAYWRIGHTS = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning"
)

# anywidget says this when a busy machine takes over 2 s to load a widget. js/src/hearing.ts makes up for it.
_LATE = "[anywidget] Failed to initialize model."

# Playwright puts no time limit on `evaluate`.
_CALL = """([name, argument, seconds]) => Promise.race([
    window.labDriver[name](argument),
    new Promise((_, fail) => setTimeout(fail, seconds * 1000, new Error(`${name} took over ${seconds} s`))),
])"""


class CellError(RuntimeError):
    """Code raised in the kernel. The message is its traceback."""


class Watched:
    """A page, and all that went wrong in it."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self._url = page, url
        self.errors: list[str] = []
        self._listeners: list[tuple[Any, Any]] = []
        self._listen("console", self._on_console)
        self._listen("pageerror", self._on_error)
        self._listen("dialog", self._on_dialog)
        self._listen("request", self._on_request)

    def _listen(self, event: Any, listener: Any) -> None:
        self.page.on(event, listener)
        self._listeners.append((event, listener))

    def _stop_listening(self) -> None:
        while self._listeners:
            self.page.remove_listener(*self._listeners.pop())

    def forget_lost_outputs(self) -> None:
        """JupyterLab logs each output whose model came late. js/src/lost.ts has it drawn all the same."""
        self.errors[:] = [error for error in self.errors if "widget model not found" not in error]

    def _on_error(self, error: Error) -> None:
        if error.message != _LATE:
            self.errors.append(error.stack or error.message)

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _on_dialog(self, dialog: Dialog) -> None:
        if dialog.type != "beforeunload":
            self.errors.append(f"The page opened a dialog ({dialog.type}): {dialog.message}")
        dialog.accept()

    def _on_request(self, request: Request) -> None:
        if request.url.startswith("http") and not request.url.startswith(self._url + "/"):
            self.errors.append(f"The page asked for something outside: {request.url}")


class Setup(NamedTuple):
    """What is settled once a window has loaded JupyterLab."""

    scale: float
    touch: bool
    theme: Literal["light", "dark"]
    save_widget_state: bool
    shared: bool


class Notebook(Watched):
    """One notebook, with its own kernel and folder, alone in a browser window."""

    def __init__(self, server: Server, page: Page, path: str, setup: Setup, spare: dict[Setup, Page]) -> None:
        super().__init__(page, server.url)
        self.folder = (server.root / path).parent
        self.frames: list[str] = []
        self._server, self._path = server, path
        self._setup, self._spare = setup, spare
        self._visits = count()
        self._has_window = True
        self._listen("websocket", self._on_socket)

    def output(self, cell: int) -> Locator:
        """All that a cell shows. Cells count from 0, Markdown ones included."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(cell).locator(".jp-Cell-outputArea")

    def run(self, code: str) -> str:
        """Run code in the notebook's kernel but in no cell, and return what it printed."""
        reply = self._call("run", code)
        if reply["error"]:
            raise CellError(reply["error"])
        return str(reply["printed"])

    def run_all(self, *, allow_errors: bool = False) -> None:
        """Run every cell, and wait until its widgets are drawn."""
        tracebacks = self._call("runAll")
        if tracebacks and not allow_errors:
            raise CellError("\n".join(tracebacks))

    def save(self) -> dict[str, Any]:
        """Save as a user would, and return the file's content."""
        self._call("save")
        return dict(json.loads((self._server.root / self._path).read_bytes()))

    def reload(self) -> None:
        """Save, and load the page again. The kernel lives on and no cell is run."""
        self.save()
        self._load()
        self.forget_lost_outputs()

    def second_view(self, cell: int) -> Locator:
        """Do "Create New View for Cell Output", and return that view."""
        return self.page.locator(f'[id="{self._call("secondView", cell)}"]')

    def restart_kernel(self) -> None:
        self._call("restart")

    def shut_down_kernel(self) -> None:
        self._call("shutDown")

    def cell_count(self) -> int:
        return int(self._call("cellCount"))

    def screenshot(self, cell: int, path: str | Path) -> None:
        """Picture a cell's output. The notebook clips what is taller than the window, so that grows."""
        output = self.output(cell).locator(".jp-OutputArea-output").last
        size, box = self.page.viewport_size, output.bounding_box()
        assert size and box, f"Cell {cell} shows nothing."
        height = max(size["height"], int(box["height"]) + 300)
        self.page.set_viewport_size({"width": size["width"], "height": height})
        output.screenshot(path=path)
        self.page.set_viewport_size(size)

    def close(self) -> None:
        """Close the window and shut the kernel down. Closing twice is harmless."""
        if self._has_window:
            self._has_window = False
            self.page.context.close()
        for session in self._server.request("GET", "/api/sessions"):
            if session["path"] == self._path:
                self._server.request("DELETE", f"/api/sessions/{session['id']}")

    def put_away(self) -> None:
        """Close, but leave a shared window for the next notebook, unless something has gone wrong in it."""
        if self._has_window and self._setup.shared and self._setup not in self._spare and not self.errors:
            with suppress(Error):
                self.page.mouse.move(0, 0)
                self._call("putAway")
                self._stop_listening()
                if not self.errors:
                    self._spare[self._setup], self._has_window = self.page, False
        self.close()

    def _load(self) -> None:
        setup = self._setup
        self._server.configure(
            theme=setup.theme, save_widget_state=setup.save_widget_state, trimmed=setup.shared
        )
        # A new workspace each time: JupyterLab saves its layout on a timer, so an old one restores by luck.
        workspace = f"{self.folder.name}-{next(self._visits)}"
        address = f"{self._server.url}/lab/workspaces/{workspace}?token={self._server.token}"
        self.page.goto(address, timeout=PATIENCE * 1000)
        self._call("attach", self._path)

    def _call(self, name: str, argument: object = None) -> Any:
        return self.page.evaluate(_CALL, [name, argument, PATIENCE])

    def _on_socket(self, socket: WebSocket) -> None:
        socket.on("framereceived", self._on_frame)

    def _on_frame(self, frame: str | bytes) -> None:
        self.frames.append(frame if isinstance(frame, str) else frame.decode(errors="replace"))


class Lab:
    """Opens notebooks, all on one server and in one browser."""

    def __init__(self, server: Server, browser: Browser) -> None:
        self.server, self.browser = server, browser
        self._numbers = count()
        self._spare: dict[Setup, Page] = {}

    def open(self, cells: Sequence[str], **options: Any) -> Notebook:
        """Open a notebook of these code cells and run it. The options are those of `_open`."""
        if isinstance(cells, str):
            raise TypeError("Give a list of cells, not one string.")
        blank: dict[str, Any] = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
        content = {
            "cells": [{**blank, "id": f"cell-{i}", "source": source} for i, source in enumerate(cells)],
            "metadata": {"kernelspec": _KERNEL},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        return self._open("test.ipynb", json.dumps(content).encode(), **options)

    def open_file(self, path: str | Path, **options: Any) -> Notebook:
        """Open a copy of a notebook and run it. A relative path starts at the repository."""
        file = _REPOSITORY / path
        return self._open(file.name, file.read_bytes(), **options)

    def _open(
        self,
        name: str,
        content: bytes,
        *,
        width: int = 1280,
        height: int = 900,
        scale: float = 1,
        theme: Literal["light", "dark"] = "light",
        reduced_motion: bool = False,
        touch: bool = False,
        save_widget_state: bool = False,
        shared: bool = False,
        run: bool = True,
        allow_errors: bool = False,
    ) -> Notebook:
        path = f"notebook-{next(self._numbers)}/{name}"
        file = self.server.root / path
        file.parent.mkdir()
        file.write_bytes(content)
        setup = Setup(scale, touch, theme, save_widget_state, shared)
        used = self._spare.pop(setup, None)
        page = used or self._new_window(setup)
        page.set_viewport_size({"width": width, "height": height})
        page.emulate_media(reduced_motion="reduce" if reduced_motion else "no-preference")
        notebook = Notebook(self.server, page, path, setup, self._spare)
        try:
            if used:
                notebook._call("attach", path)
            else:
                notebook._load()
            if run:
                notebook.run_all(allow_errors=allow_errors)
        except BaseException as error:
            error.add_note(f"Errors in the page: {notebook.errors}")
            notebook.close()
            raise
        return notebook

    def _new_window(self, setup: Setup) -> Page:
        context = self.browser.new_context(
            device_scale_factor=setup.scale, color_scheme=setup.theme, has_touch=setup.touch, locale="en-US"
        )
        context.add_init_script(path=Path(__file__).with_name("driver.js"))
        return context.new_page()


def find_chromium() -> str | None:
    """The browser named by $CHROMIUM, else one on the PATH. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _CHROMIUMS)), None)


@contextmanager
def running_browser() -> Iterator[Browser]:
    flags = [
        "--disable-background-networking",
        f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
        f"--disable-features={_MENUS},{_PLAYWRIGHTS}",
    ]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=find_chromium(), args=flags) as browser,
    ):
        yield browser


@contextmanager
def running_lab() -> Iterator[Lab]:
    with running_server() as server, running_browser() as browser:
        yield Lab(server, browser)
