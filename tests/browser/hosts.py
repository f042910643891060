"""Voilà and marimo, each started as its own command starts it, with nothing asked of the outside."""

import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.browser.server import HOST, PATIENCE, Process, free_port, new_home, serving

# These come with the other hosts. In Voilà they only log an error.
_FOR_OTHER_HOSTS = ("@jupyterlite/pyodide-kernel-extension", "@jupyter-notebook/lab-extension")


@contextmanager
def running_voila(notebooks: dict[str, str]) -> Iterator[str]:
    """Serve {file name: content}. Gives the address; a notebook is at /voila/render/NAME under it."""
    port = free_port()
    arguments = ["root", "--no-browser", f"--Voila.ip={HOST}", f"--port={port}"]
    arguments += [f"--VoilaConfiguration.extension_denylist={name}" for name in _FOR_OTHER_HOSTS]
    with new_home() as home:
        for name, content in notebooks.items():
            (home / "root" / name).write_text(content, "utf-8")
        _leave_out_the_icons(home)
        with serving(home, "voila.app", arguments, JUPYTER_PREFER_ENV_PATH="0") as process:
            yield _once_it_listens(process, home, port)


@contextmanager
def running_marimo(cells: list[str], *, command: str = "edit", theme: str = "light") -> Iterator[str]:
    """Serve a notebook of these cells, which runs when it is opened. Gives its address."""
    port = free_port()
    arguments = [command, "notebook.py", "--headless", "--no-token", f"--host={HOST}", f"--port={port}"]
    with new_home() as home:
        body = "".join("\n@app.cell\ndef _():\n    " + cell.replace("\n", "\n    ") + "\n" for cell in cells)
        (home / "notebook.py").write_text(f"import marimo\napp = marimo.App()\n{body}", "utf-8")
        settings = f'[display]\ntheme = "{theme}"\n[runtime]\nauto_instantiate = true\n'
        (home / ".marimo.toml").write_text(settings, "utf-8")
        folders = {f"XDG_{kind}_HOME": str(home / "config") for kind in ("CONFIG", "STATE", "CACHE")}
        with serving(home, "marimo._cli.cli", arguments, MARIMO_SKIP_UPDATE_CHECK="1", **folders) as process:
            yield _once_it_listens(process, home, port)


def _leave_out_the_icons(home: Path) -> None:
    """Voilà's page asks a CDN for icons that we do not use. Only a user's copy of the page can stop that."""
    page = Path("voila/templates/lab/index.html.j2")
    lines = Path(sys.prefix, "share/jupyter", page).read_text("utf-8").splitlines()
    (home / "data" / page).parent.mkdir(parents=True)
    (home / "data" / page).write_text("\n".join(line for line in lines if "fontawesome" not in line), "utf-8")


def _once_it_listens(process: Process, home: Path, port: int) -> str:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((HOST, port)):
            return f"http://{HOST}:{port}"
        time.sleep(0.1)
    raise RuntimeError("The server did not start:\n" + (home / "log").read_text(errors="replace"))
