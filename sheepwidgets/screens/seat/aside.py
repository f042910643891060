"""How a seat's screen has slow work done without holding up the other seats."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias


class Worked(Protocol):
    """A future that is done."""

    @property
    def result(self) -> Callable[[], Any]: ...


Aside: TypeAlias = Callable[[Callable[[], Any], Callable[[Worked], None]], None]
"""Does the work on another thread, and then calls the second function on this one."""


@dataclass
class _OnDemand:
    result: Callable[[], Any]


def at_once(work: Callable[[], Any], then: Callable[[Worked], None]) -> None:
    then(_OnDemand(work))
