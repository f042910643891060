"""Each row of the table, in each place, on a small and a large input. No wait may be silent for a second."""

from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.everything import places, room
from benchmarks.everything.finger import wander
from benchmarks.everything.stopwatch import names_for
from benchmarks.everything.table import CALLS, ROOMS, WIDGETS
from scripts.reference import ENTRIES
from scripts.sample_class import write_class

PLACES = ("python", "kernel", "site", "room")
SIZES = ("small", "large")
MOST_SILENCE, TAPS, TAPS_IN_A_ROOM = 1.0, 60, 300


@dataclass(frozen=True)
class Finding:
    name: str
    said: str
    is_met: bool

    def __str__(self) -> str:
        return f"{self.name}: {self.said}{'' if self.is_met else '; MISSED'}"


def names_with_no_row() -> set[str]:
    timed = set()
    for call in CALLS:
        for entry, *members in map(str.split, call.names.split(",")):
            timed |= {entry, *(f"{entry}.{member}" for member in members)}
    public = set()
    for each in ENTRIES:
        entry = each.path.rpartition(".")[2]
        public |= {entry, *(f"{entry}.{member}" for member in each.members.split())}
    return public - timed


def _of_a_call(name: str, times: list[float], worked: float) -> Finding:
    silence = max(after - before for before, after in pairwise(times))
    shown = f", with progress; silent for {1000 * silence:.0f} ms" if len(times) > 2 else ""
    said = f"{1000 * (times[-1] - times[0]):.0f} ms (processor {1000 * worked:.0f}){shown}"
    return Finding(name, said, silence < MOST_SILENCE)


def _of_taps(name: str, taps: Iterable[tuple[str, float]]) -> Finding:
    waits = sorted(taps, key=lambda tap: -tap[1])
    slowest = dict(reversed(waits))
    each = ", ".join(f"{verb} {1000 * slowest[verb]:.0f}" for verb in dict(waits))
    usual = 1000 * median(seconds for _, seconds in waits)
    return Finding(name, f"median {usual:.0f} ms; slowest {each}", waits[0][1] < MOST_SILENCE)


@contextmanager
def _work_folder(size: str) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        work = Path(scratch, "work")
        work.mkdir()
        with chdir(scratch):
            lesson, pupils = (9, 35) if size == "large" else (1, 3)
            write_class(lesson, work / "handed in", pupils)
        yield work


def _in_a_place(where: str, size: str, work: Path, word: str) -> Iterator[Finding]:
    with getattr(places, where)(work) as place:
        place.run(
            "from benchmarks.everything.stopwatch import names_for\n"
            f"globals().update(names_for({place.folder!r}, is_large={size == 'large'}))\n"
            + ("show = display" if where == "kernel" else "")
        )
        for call in CALLS:
            name = f"{where}, {size}: {call.names} [{call.before}{'; ' * bool(call.before)}{call.code}]"
            if word in name and not (where == "site" and call.needs_a_computer):
                try:
                    place.run(call.before)
                    before = place.worked()
                    yield _of_a_call(name, place.run(call.code), place.worked() - before)
                except places.Failed as fault:
                    yield Finding(name, str(fault), is_met=False)
        for code in WIDGETS:
            if word in (name := f"{where}, {size}: taps on {code}"):
                try:
                    place.run(f"watch({code})")
                    yield _of_taps(name, wander([place], TAPS))
                except places.Failed as fault:
                    yield Finding(name, str(fault), is_met=False)


def _in_a_room(size: str, work: Path, word: str) -> Iterator[Finding]:
    """No pupil runs code in a room, so it has only the widgets."""
    with chdir(work), room.noting_actions() as untried, room.unrationed():
        names = names_for(".", is_large=size == "large")
        for code in WIDGETS:
            if word in (name := f"room, {size}: taps on {code}"):
                with room.phone_at(eval(code, names)) as phones:
                    yield _of_taps(name, wander(phones, TAPS))
        for code in ROOMS:
            if word in (name := f"room, {size}: taps in a room of {code}"):
                with room.class_in(eval(code, names), names["PUPILS"]) as phones:
                    yield _of_taps(name, wander(phones, TAPS_IN_A_ROOM))
    if not word:
        yield Finding(f"room, {size}: actions that no tap reached", ", ".join(sorted(untried)), is_met=True)


def measure(
    wanted: Iterable[str] = PLACES, sizes: Iterable[str] = SIZES, word: str = ""
) -> Iterator[Finding]:
    missing = sorted(names_with_no_row())
    yield Finding("Public names with no row", ", ".join(missing) or "none", not missing)
    for where in wanted:
        for size in sizes:
            with _work_folder(size) as work:
                yield from (
                    _in_a_room(size, work, word) if where == "room" else _in_a_place(where, size, work, word)
                )
