"""A JupyterLab server that shares no setting, workspace or file with its user's own."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

HOST = "127.0.0.1"
PATIENCE = 120  # Seconds. Only a fault waits this long, so it can be generous to a busy machine.

Process = subprocess.Popen[bytes]

_FOLDERS = {
    "IPYTHONDIR": "ipython",
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "runtime",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
}

# Those that a user has. JupyterLite's, which comes with the tools for the site, logs an error anywhere else.
_EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "anywidget", "ipycanvas", "jupyterlab_pygments")

# Panels, status lights and editors, none of which draws an output. They slow each load, and many wake
# whenever the kernel turns busy or idle, which it does at every click.
_PACKAGES_TRIMMED = """celltags csvviewer debugger extensionmanager fileeditor help hub inspector launcher lsp
    metadataform pluginmanager running settingeditor statusbar terminal toc workspaces"""
_PLUGINS_TRIMMED = {
    "application": "faviconbusy",
    "apputils": "kernel-status palette palette-restorer running-sessions-status splash",
    "console": "kernel-status",
    "notebook": """active-cell-tool execution-indicator kernel-status language-server metadata-editor toc
        tools update-raw-mimetype""",
    "tooltip": "files",
}
_TRIMMINGS = [f"@jupyterlab/{package}-extension" for package in _PACKAGES_TRIMMED.split()] + [
    f"@jupyterlab/{package}-extension:{plugin}"
    for package, plugins in _PLUGINS_TRIMMED.items()
    for plugin in plugins.split()
]

# The pipe closes however its owner ends, so even a killed test run leaves no server or kernel behind.
_SERVE_UNTIL_INPUT_ENDS = """
import os, signal, threading
from {module} import main

def stop_at_end_of_input():
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)

threading.Thread(target=stop_at_end_of_input, daemon=True).start()
main()
"""


@dataclass(frozen=True)
class Server:
    home: Path
    port: int
    token: str

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    @property
    def root(self) -> Path:
        return self.home / "root"

    def request(self, method: str, path: str) -> Any:
        connection = HTTPConnection(HOST, self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, headers={"Authorization": f"token {self.token}"})
            response = connection.getresponse()
            body = response.read()
        finally:
            connection.close()
        if response.status >= 400:
            raise RuntimeError(f"JupyterLab answered {method} {path} with {response.status}: {body!r}")
        return json.loads(body) if body else None

    def configure(self, *, theme: str, save_widget_state: bool, trimmed: bool = False) -> None:
        """Write the settings that the next page to load will read."""
        settings = {
            "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
            "@jupyterlab/apputils-extension/themes": {"theme": f"JupyterLab {theme.title()}"},
            "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
            "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
            "@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": save_widget_state},
        }
        for plugin, values in settings.items():
            file = self.home / "settings" / f"{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values), encoding="utf-8")
        # With a build check, each page would have the server start Node.js.
        page = {"buildCheck": False, "disabledExtensions": dict.fromkeys(_TRIMMINGS if trimmed else (), True)}
        (self.home / "config/labconfig").mkdir(exist_ok=True)
        (self.home / "config/labconfig/page_config.json").write_text(json.dumps(page), encoding="utf-8")


@contextmanager
def new_home() -> Iterator[Path]:
    """A folder for all that a server reads and writes. Its notebooks go in `root`."""
    with TemporaryDirectory(prefix="sheepwidgets-lab-", ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        for name in ("root", *_FOLDERS.values()):
            (home / name).mkdir()
        yield home


@contextmanager
def serving(home: Path, module: str, arguments: list[str], **variables: str) -> Iterator[Process]:
    """Run a module's `main` in `home`, as its command would."""
    command = [sys.executable, "-c", _SERVE_UNTIL_INPUT_ENDS.format(module=module), *arguments]
    environment = os.environ | variables | {variable: str(home / name) for variable, name in _FOLDERS.items()}
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(
            command, env=environment, cwd=home, stdin=subprocess.PIPE, stdout=log, stderr=log
        )
    try:
        yield process
    finally:
        try:
            process.communicate(timeout=30)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


@contextmanager
def running_server() -> Iterator[Server]:
    """It serves Notebook 7 too, under /notebooks/."""
    token = secrets.token_hex(24)
    with new_home() as home:
        for name in _EXTENSIONS:
            shutil.copytree(Path(sys.prefix, "share/jupyter/labextensions", name), home / "extensions" / name)
        with serving(home, "jupyterlab.labapp", _arguments(home), JUPYTER_TOKEN=token) as process:
            yield _once_it_answers(process, home, token)


def _arguments(home: Path) -> list[str]:
    return [
        "--no-browser",
        "--allow-root",
        "--expose-app-in-browser",
        f"--ip={HOST}",
        f"--port={free_port()}",
        f"--ServerApp.root_dir={home / 'root'}",
        f"--LabApp.labextensions_path={home / 'extensions'}",
        f"--JupyterNotebookApp.labextensions_path={home / 'extensions'}",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


def _once_it_answers(process: Process, home: Path, token: str) -> Server:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        # The server takes another port if ours was taken meanwhile, so read the one that it reports.
        for report in (home / "runtime").glob("jpserver-*.json"):
            with suppress(OSError, json.JSONDecodeError):
                server = Server(home, json.loads(report.read_bytes())["port"], token)
                server.request("GET", "/api/status")
                return server
        time.sleep(0.1)
    raise RuntimeError("JupyterLab did not start:\n" + (home / "log").read_text(errors="replace"))
