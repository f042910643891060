"""Running tasks on any executor: in order, a few at a time, with a clear error if one cannot be sent."""

import marshal
import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import suppress
from functools import partial
from importlib import import_module
from io import BytesIO
from types import CodeType
from typing import Generic, TypeVar

from sheepwidgets.core.errors import quoted

T = TypeVar("T")

TASKS_IN_FLIGHT = 64


class CannotSend(TypeError):
    """A task could not be pickled here, or unpickled there."""


def check_executor(executor: object) -> None:
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        raise TypeError(f"executor must be a concurrent.futures.Executor or None, not {quoted(executor)}.")


def run_in_order(executor: Executor, tasks: Iterable[Callable[[], list[T]]]) -> Generator[T, None, None]:
    """What the tasks give, in their order, whichever ends first. Closing this cancels those that wait."""
    waiting: deque[Future[list[T]]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(_Parcel(task)))
            if len(waiting) == TASKS_IN_FLIGHT:
                yield from waiting[0].result()
                waiting.popleft()
        while waiting:
            yield from waiting[0].result()
            waiting.popleft()
    except Exception as error:
        if isinstance(error.__cause__, CannotSend):  # Dask wraps it in an error of its own
            raise error.__cause__ from None
        raise
    finally:
        for future in waiting:
            future.cancel()


class _Parcel(Generic[T]):
    """A task that travels as bytes, if it travels at all, and is unpacked only when it runs.

    A process pool that fails to unpickle a task by itself loses all its workers, and does not say why.
    """

    def __init__(self, task: Callable[[], T]) -> None:
        self._task = task

    def __call__(self) -> T:
        return self._task()

    def __reduce__(self) -> tuple[object, ...]:
        return partial, (_unpack_and_run, _pack(self._task))


def _pack(task: object) -> bytes:
    with suppress(Exception):
        return _pack_with_code(task)
    try:
        return pickle.dumps(task)
    except Exception as error:
        raise _cannot_send(error) from None


def _pack_with_code(task: object) -> bytes:
    """pickle sends only a function's name. cloudpickle, where it is installed, sends a notebook's code too.

    By itself it drops the name of the cell that code comes from, which a fault needs to quote its line.
    """
    usual = import_module("cloudpickle").Pickler
    reducers = {**usual.dispatch_table, CodeType: lambda code: (marshal.loads, (marshal.dumps(code),))}
    packed = BytesIO()
    type("Pickler", (usual,), {"dispatch_table": reducers})(packed).dump(task)
    return packed.getvalue()


def _unpack_and_run(packed: bytes) -> object:
    try:
        task = pickle.loads(packed)
    except Exception as error:
        raise _cannot_send(error) from None
    return task()


def _cannot_send(error: Exception) -> CannotSend:
    return CannotSend(
        f"A bot or the game cannot be sent to another process ({str(error)[:200]}). Define it with def or "
        "class at the top of a .py file, with no open file or widget inside, and import it. For one defined "
        "in a notebook, install cloudpickle. Or leave out the executor."
    )
