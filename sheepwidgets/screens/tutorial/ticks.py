"""The steps of a tutorial that are done. Each is an empty file, so that two kernels cannot clash."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sheepwidgets.core.luck import digest
from sheepwidgets.present.lessons import Step


class Ticks:
    """A step is known by its position and its move, so its tick outlives a change of wording or language."""

    def __init__(self, folder: Path | None, game: str, steps: Sequence[Step]) -> None:
        self._folder = folder and folder.absolute() / "ticks"
        self.names = [_name(game, step) for step in steps]
        self.kept: set[int] = set()
        if self._folder:
            with suppress(OSError):
                there = set(os.listdir(self._folder))  # noqa: PTH208
                self.kept = {index for index, name in enumerate(self.names) if name in there}

    def keep(self, solved: set[int]) -> None:
        """Raises `OSError` if the folder cannot be written."""
        changed, self.kept = solved ^ self.kept, set(solved)
        if self._folder and changed:
            self._folder.mkdir(parents=True, exist_ok=True)
            for index in changed:
                file = self._folder / self.names[index]
                file.write_bytes(b"") if index in solved else file.unlink(missing_ok=True)


def _name(game: str, step: Step) -> str:
    return digest(game, list(step.events), step.move, step.seat, step.players, sorted(step.options or ()))
