"""A room's folder, which one process holds and only the teacher can read, and the log of faults in it."""

import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from threading import get_ident

from filelock import FileLock, Timeout

from sheepwidgets.core.errors import BadFile, cause_of
from sheepwidgets.room.serving import WORDS
from sheepwidgets.words import Refusal

_TORNADOS = ("tornado.access", "tornado.application", "tornado.general")


@contextmanager
def holding(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "room.lock", thread_local=False)
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with suppress(OSError):  # A memory stick has no permissions.
            folder.chmod(0o700)
        (folder / ".gitignore").write_text("*\n")
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(WORDS("open.elsewhere")) from None
    except OSError as error:
        raise BadFile(WORDS("open.folder", path=str(folder), cause=cause_of(error))) from None
    try:
        yield
    finally:
        lock.release()


class _QuietFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A full disk would otherwise be reported in the notebook."""


@contextmanager
def fault_log(folder: Path) -> Iterator[logging.Logger]:
    """What tornado says on this thread stays out of the notebook. On other threads it is not ours."""
    log, thread = logging.Logger("sheepwidgets.room"), get_ident()
    file = _QuietFile(folder / "faults.log", "a", 1_000_000, 1, "utf-8", True, "backslashreplace")
    file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.addHandler(file)

    def is_anothers(record: logging.LogRecord) -> bool:
        if record.thread == thread and record.name == "tornado.application":
            log.handle(record)
        return record.thread != thread

    for name in _TORNADOS:
        logging.getLogger(name).addFilter(is_anothers)
    try:
        with closing(file):
            yield log
    finally:
        for name in _TORNADOS:
            logging.getLogger(name).removeFilter(is_anothers)
