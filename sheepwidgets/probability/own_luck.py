"""Tell when a user's function does not follow from its arguments alone, which no count could allow for."""

import os
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from types import FrameType, FunctionType, MethodType, ModuleType
from typing import Any

_FIRST_LOOKS, _SHORT = 30, 2_000
"""A memory that reads longer than `_SHORT` letters, such as a table of moves, is compared only at first."""


class Unsteady(Exception):
    """The function drew a random number, or kept a note."""


class Watched:
    """Calls a function, and raises `Unsteady` if it draws random numbers or changes what it holds."""

    def __init__(self, function: Callable[..., Any], *, may_remember: bool = False) -> None:
        self._function = function
        self._looks_left = _FIRST_LOOKS
        self._memory = None if may_remember else _memory(function)
        self._has_drawn = False

    def __call__(self, *arguments: Any) -> Any:
        profiler = sys.getprofile()
        if profiler is not None and not callable(profiler):  # cProfile, which could not be put back
            return self._function(*arguments)
        sys.setprofile(self._notice)
        try:
            answer = self._function(*arguments)
        finally:
            sys.setprofile(profiler)
        if self._has_drawn or (self._memory is not None and self._memory != _memory(self._function)):
            raise Unsteady
        self._looks_left -= 1
        if self._memory and self._looks_left == 0 and sum(map(len, self._memory)) > _SHORT:
            self._memory = None
        return answer

    def _notice(self, frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call":
            self._has_drawn |= called is os.urandom or isinstance(getattr(called, "__self__", None), Random)
        elif event == "call" and "numpy.random" in sys.modules and not _is_ours(frame.f_globals):
            # NumPy's draws are not announced, so a function that has its generators at hand is suspected.
            names = frame.f_code.co_names
            at_hand = [*frame.f_locals.values(), *map(frame.f_globals.get, names)]
            held = [getattr(each, "__dict__", {}).get(name) for each in at_hand for name in names]
            self._has_drawn |= any(map(_is_numpy_luck, at_hand + held))


def _is_ours(module: dict[str, Any]) -> bool:
    package = module.get("__name__", "").partition(".")[0]
    return package == "sheepwidgets" or package in sys.stdlib_module_names


def _is_numpy_luck(value: object) -> bool:
    owner = getattr(value, "__self__", value)
    home = owner.__name__ if isinstance(owner, ModuleType) else type(owner).__module__
    return home.startswith("numpy.random") or str(getattr(value, "__module__", "")).startswith("numpy.random")


def _memory(function: object) -> list[str]:
    """What a function and its helpers hold between calls, as it reads now."""
    held, seen = [function], set()
    for each in held:  # It grows.
        if id(each) in seen:
            continue
        seen.add(id(each))
        if isinstance(each, partial):
            held += [each.func, *each.args, *each.keywords.values()]
        elif isinstance(each, MethodType):
            held += [each.__func__, each.__self__]
        elif isinstance(each, FunctionType) and not _is_ours(each.__globals__):
            held += [*(each.__defaults__ or ()), *map(each.__globals__.get, each.__code__.co_names)]
            held += [cell.cell_contents for cell in each.__closure__ or ()]
    return list(map(_as_it_reads, held))


def _as_it_reads(value: object) -> str:
    return "" if isinstance(value, ModuleType | type) else repr((value, getattr(value, "__dict__", None)))
