"""The messages that have been acted on. A phone that missed an answer sends its message again."""

from collections import defaultdict, deque
from contextlib import suppress
from pathlib import Path

from sheepwidgets.core.files import write_text
from sheepwidgets.core.luck import digest

_HEADING, _KEPT_FOR_EACH, _MOST_LINES = "version 1", 64, 100_000
_HARMLESS_TWICE = ("look", "advance", "draft")


class Receipts:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._done: defaultdict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_KEPT_FOR_EACH))
        with suppress(OSError):
            for line in path.read_text("ascii", errors="ignore").splitlines()[1:]:
                sender, _, mark = line.partition(" ")
                self._done[sender].append(mark)
        self._rewrite()

    def has(self, sender: str, message: dict[str, object]) -> bool:
        return _mark(message) in self._done[sender]

    def add(self, sender: str, message: dict[str, object]) -> None:
        if "id" not in message or str(message.get("act")).partition(" ")[0] in _HARMLESS_TWICE:
            return
        self._done[sender].append(mark := _mark(message))
        self._lines += 1
        with suppress(OSError), self._path.open("a", encoding="ascii") as file:  # The work matters more.
            file.write(f"{sender} {mark}\n")
        if self._lines > _MOST_LINES:
            self._rewrite()

    def _rewrite(self) -> None:
        lines = [f"{sender} {mark}" for sender, marks in self._done.items() for mark in marks]
        self._lines = len(lines)
        write_text(self._path, "\n".join([_HEADING, *lines, ""]))


def _mark(message: dict[str, object]) -> str:
    return digest(*(message.get(part) for part in ("id", "to", "act", "value")))
