"""The places where Python runs. Each runs code, and carries a page's messages to the widget last watched."""

# mypy: allow-untyped-calls

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any, cast

import psutil
from jupyter_client.manager import start_new_kernel

from sheepwidgets.site import downloads
from sheepwidgets.site.archives import from_folder, from_npm, from_zip, to_zip
from sheepwidgets.site.python import own_package
from tests.room.phones import Phone

REPOSITORY = Path(__file__).parents[2]
_ON_THE_SITE = "traitlets numpy openpyxl et_xmlfile markdown_it_py mdit_py_plugins mdurl latex2mathml"
_PATIENCE = 300


class Failed(Exception):
    """A row raised."""


class Place(Phone):
    def __init__(self, folder: str, pid: int) -> None:
        super().__init__()
        self.folder, self.blocks, self._pid = folder, ["widget"], pid

    def worked(self) -> float:
        """Seconds of processor time so far, which a busy machine hardly changes."""
        return float(sum(psutil.Process(self._pid).cpu_times()[:2]))

    def run(self, code: str) -> list[float]:
        """When it began, each time that it showed something, and when it ended."""
        raise NotImplementedError

    def _take(self, news: dict[str, Any]) -> None:
        self.hear(json.dumps({"to": "widget", **news}))
        self.heard.clear()


class Piped(Place):
    def __init__(self, folder: str, process: "subprocess.Popen[str]") -> None:
        super().__init__(folder, process.pid)
        self._process = process

    def run(self, code: str) -> list[float]:
        return self._ask({"code": code})

    def send(self, block: str, act: str, value: str) -> None:
        self._ask({"message": self.message(block, act, value)})

    def _ask(self, asked: object) -> list[float]:
        assert self._process.stdout
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        if answer["fault"]:
            raise Failed(answer["fault"])
        for news in answer["news"]:
            self._take(news)
        return list(answer["times"])


class Kernel(Place):
    """Widgets are displayed, and their messages go by their comms."""

    def __init__(self, folder: str, client: Any, pid: int) -> None:
        super().__init__(folder, pid)
        self._client, self._comm = client, None

    def run(self, code: str) -> list[float]:
        return self._until_idle(perf_counter(), self._client.execute(code + "\npass"))

    def send(self, block: str, act: str, value: str) -> None:
        data = {"method": "custom", "content": self.message(block, act, value)}
        message = self._client.session.msg("comm_msg", {"comm_id": self._comm, "data": data})
        self._client.shell_channel.send(message)
        self._until_idle(perf_counter(), message["header"]["msg_id"])

    def _until_idle(self, start: float, request: str) -> list[float]:
        times, fault = [start], None
        while True:
            message = self._client.get_iopub_msg(timeout=_PATIENCE)
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request:
                continue
            if kind == "error":
                fault = f"{content['ename']}: {content['evalue']}"
            elif kind == "update_display_data":
                times.append(perf_counter())
            elif kind == "comm_msg" and isinstance(news := content["data"].get("content"), dict):
                self._comm = content["comm_id"] if "art" in news else self._comm
                if "frame" in news and content["comm_id"] == self._comm:
                    self._take(news)
            elif content.get("execution_state") == "idle":
                if fault:
                    raise Failed(fault)
                return [*times, perf_counter()]


@contextmanager
def _piped(folder: str, command: list[str], cwd: Path) -> Iterator[Place]:
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=cwd, stdin=pipe, stdout=pipe, encoding="utf-8") as process:
        try:
            yield Piped(folder, process)
        finally:
            process.kill()


@contextmanager
def python(work: Path) -> Iterator[Place]:
    with _piped(str(work), [sys.executable, "-m", "benchmarks.everything.stopwatch"], REPOSITORY) as place:
        place.run(f"import sys; sys.path.insert(0, {str(REPOSITORY)!r})")
        yield place


@contextmanager
def kernel(work: Path) -> Iterator[Place]:
    manager, client = start_new_kernel(cwd=str(REPOSITORY))
    try:
        place = Kernel(str(work), client, cast("Any", manager.provisioner).pid)
        place.run(f"import sys; sys.path.insert(0, {str(REPOSITORY)!r}); watch = display")
        yield place
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@contextmanager
def site(work: Path) -> Iterator[Place]:
    """The site's Pyodide and packages, under Node.js. Nothing is compiled ahead, so imports are slower."""
    packages, wheels = own_package(), downloads.wheels()
    for name in _ON_THE_SITE.split():
        packages |= from_zip(wheels[name])
    for folder in "benchmarks", "notebooks":
        packages |= {f"{folder}/{name}": data for name, data in from_folder(REPOSITORY / folder).items()}
    for name, data in (from_npm(downloads.pyodide()) | {"packages.zip": to_zip(packages)}).items():
        (work.parent / name).write_bytes(data)
    shutil.copy(Path(__file__).with_name("stopwatch.mjs"), work.parent)
    with _piped("/work", ["node", "stopwatch.mjs"], work.parent) as place:
        yield place
