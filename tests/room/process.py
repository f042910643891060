"""`sheepwidgets room` in a process of its own, on loopback."""

import re
import subprocess
import sys
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple

from tests.room.phones import Connected


class Running(NamedTuple):
    process: subprocess.Popen
    url: str
    teachers_link: str
    projectors_link: str

    @property
    def address(self):
        return self.url.rpartition("/")[0]

    @property
    def code(self):
        return self.url.rpartition("/")[2]

    def pupil(self, name):
        return Connected(self.address, code=self.code, name=name)

    def teacher(self):
        return Connected(self.address, token=self.teachers_link.partition("#")[2])

    def projector(self):
        return Connected(self.address, token=self.projectors_link.partition("#")[2])


def running_room(folder: object, *arguments: object) -> AbstractContextManager[Any]:
    return running(folder, "-m", "sheepwidgets", "room", *map(str, arguments), "--host", "127.0.0.1")


@contextmanager
def running(folder, *arguments):
    """A Python that prints a room's three links. It ends by SIGKILL, with no chance to put anything away."""
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            links = []
            while len(links) < 3:
                line = process.stdout.readline()
                assert line, "The room did not start."
                links += re.findall(r"http://127\.0\.0\.1:\d+/\S+", line)
            yield Running(process, *links)
        finally:
            process.kill()
