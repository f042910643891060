"""The room, in a process of its own on loopback. `python -m benchmarks.room SECONDS PART` runs one part."""

import asyncio
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.room_class import Lesson, Tables, Trial
from benchmarks.timing import Timing
from tests.browser.lab import running_browser
from tests.room.process import running_room
from tests.room.wifi import wifi_to

SECONDS, VISITS = 30, 3

_ANSWERED = """async (control) => {
    const root = control.closest(".root");
    const before = root.textContent;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    while (root.textContent === before) await new Promise(requestAnimationFrame);
}"""


@dataclass(frozen=True)
class Amount:
    name: str
    amount: float
    most: float
    unit: str = ""

    @property
    def is_met(self) -> bool:
        return self.amount <= self.most

    def __str__(self) -> str:
        verdict = "met" if self.is_met else "MISSED"
        return f"{self.name}: {self.amount:.3g}{self.unit}; at most {self.most:g}{self.unit} {verdict}"


Figures = Iterator[Timing | Amount]


def first_tap(seconds: float) -> Figures:
    """In a browser that never saw the room. Typing the name takes no time."""
    rooms: dict[str, tuple[list[object], str]] = {
        "lesson 1": (["1"], ".board [data-move]"),
        "a game": (["wooly-bully", "--players", 4], "[data-act=sit]"),
    }
    with running_browser() as browser:
        for name, (arguments, control) in rooms.items():
            times, sizes = [], []
            with TemporaryDirectory() as folder, running_room(folder, *arguments) as room:
                for visit in range(VISITS):
                    page = browser.new_page(viewport={"width": 360, "height": 640})
                    with wifi_to(room.url, 10e6) as wifi:
                        start = perf_counter()
                        page.goto(wifi.url)
                        page.fill("[name=name]", f"Pupil {visit + 1}")
                        page.keyboard.press("Enter")
                        page.locator(control).first.evaluate(_ANSWERED)
                        times.append(1000 * (perf_counter() - start))
                        sizes.append(wifi.carried / 1000)
                    page.close()
            yield Timing(f"From the link to a first answered tap in {name}, at 10 Mbit/s", times, 1000)
            yield Amount("  Sent both ways by then", max(sizes), 150, " kB")


def _figures(name: str, trial: Trial, seconds: float, target: float) -> Figures:
    asyncio.run(trial.run(seconds))
    yield Timing(f"{name}: the answer to a tap ({trial.conditions})", trial.waits, target)
    if trial.on_the_grid:
        yield Timing("  From a tap to the teacher's grid", trial.on_the_grid, 500 if target < 500 else inf)
    yield Amount("  Lost", trial.lost, 0)
    if target >= 500:
        yield Amount("  Memory for each pupil", trial.megabytes, 3, " MB")


def a_class(seconds: float) -> Figures:
    yield from _figures("35 pupils", Lesson(35), seconds, 100)


def simulating(seconds: float) -> Figures:
    yield from _figures("35 pupils, while one more simulates", Lesson(35, simulating=1), seconds, 100)


def a_hall(seconds: float) -> Figures:
    yield from _figures("200 pupils", Lesson(200), seconds, 500)


def tables(seconds: float) -> Figures:
    for game in "volle-wolle", "wooly-bully", "dogs-life":
        trial = Tables(game, 50, f'sw.bot("{game}", "steady")')
        yield from _figures(f"50 tables of {game}, with steady bots", trial, seconds, 500)


def slow_bots(seconds: float) -> Figures:
    bots = {"strong bots": 'sw.bot("wooly-bully", "strong")', "bots that think for 1 s": "thinker"}
    for name, bot in bots.items():
        yield from _figures(
            f"9 tables of wooly-bully, with {name}", Tables("wooly-bully", 9, bot), seconds, 100
        )


PARTS = {part.__name__: part for part in (first_tap, a_class, simulating, a_hall, tables, slow_bots)}


def measure() -> Figures:
    for part in PARTS.values():
        yield from part(SECONDS)


if __name__ == "__main__":
    for asked in sys.argv[2:]:
        for figure in PARTS[asked](float(sys.argv[1])):
            print(figure, flush=True)
