"""A class at work in a room, with the teacher and the projector watching. Each pupil acts every 2 s."""

# mypy: allow-untyped-calls

import asyncio
import json
import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import psutil

import sheepwidgets as sw
from benchmarks.crowd import PATIENCE, Handset
from tests.room.phones import elements, words
from tests.room.process import running
from tests.room.taps import Tap, buttons, forms, moves, state_of

EVERY = 2
_BOTS_SEATS = "1", "3"
_ROOM = """import signal, time, sheepwidgets as sw
def thinker(view, moves):
    end = time.thread_time() + 1
    while time.thread_time() < end:
        sum(range(10_000))
    return moves[0]
room = sw.Room({}, host="127.0.0.1")
print(room.url, room.teachers_link, room.projectors_link, flush=True)
signal.pause()"""


def _use(room: psutil.Process) -> tuple[float, float]:
    """Megabytes, and seconds of processor time."""
    family = [room, *room.children(recursive=True)]
    return sum(p.memory_info().rss for p in family) / 1e6, sum(sum(p.cpu_times()[:2]) for p in family)


async def _until(is_so: Callable[[], bool]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not is_so():
            await asyncio.sleep(0.02)


class Trial:
    arguments: str
    """Those of `sw.Room`."""

    def __init__(self, pupils: int) -> None:
        self.phones = [Handset(f"Pupil {n + 1:03}") for n in range(pupils)]
        self.teacher, self.projector = Handset("Teacher"), Handset("Projector")
        self.on_the_grid: list[float] = []

    async def begin(self) -> None:
        raise NotImplementedError

    async def act(self, phone: Handset) -> None:
        raise NotImplementedError

    def missing_from(self, folder: Path) -> int:
        """How much of what was acknowledged the killed room has not left on disk."""
        raise NotImplementedError

    @property
    def waits(self) -> list[float]:
        return [wait for phone in self.phones for _, wait in phone.waits]

    async def run(self, seconds: float) -> None:
        with TemporaryDirectory() as folder:
            with running(folder, "-c", _ROOM.format(self.arguments)) as room:
                self.room, process = room, psutil.Process(room.process.pid)
                await self.teacher.join(room.address, token=room.teachers_link.partition("#")[2])
                await self.projector.join(room.address, token=room.projectors_link.partition("#")[2])
                empty, start = _use(process)[0], perf_counter()
                for phone in Random(1).sample(self.phones, len(self.phones)):
                    await phone.join(room.address, code=room.code, name=phone.name)
                joining, pupils = perf_counter() - start, len(self.phones)
                await self.begin()
                for phone in self.phones:
                    phone.waits.clear()
                worked, start = _use(process)[1], perf_counter()
                await asyncio.gather(*(self._live(phone, start + seconds) for phone in self.phones))
                full, spent = _use(process)
                busy = (spent - worked) / (perf_counter() - start)
                await asyncio.sleep(1)
                for block in self.teacher.blocks:  # An answer comes after all earlier news.
                    await self.teacher.tap(Tap(block, "advance", ""))
                everyone = [self.teacher, self.projector, *self.phones]
                self.megabytes, self.lost = (
                    (full - empty) / pupils,
                    sum(phone.is_dropped for phone in everyone),
                )
                for phone in everyone:
                    phone.leave()
            self.lost += self.missing_from(Path(folder))
        self.conditions = f"all in after {joining:.1f} s, {busy:.0%} of a core, load {os.getloadavg()[0]:.1f}"

    async def _live(self, phone: Handset, end: float) -> None:
        due = perf_counter() + EVERY * phone.luck.random()
        while max(due, perf_counter()) < end:
            await asyncio.sleep(due - perf_counter())
            await self.act(phone)
            due += EVERY * phone.luck.uniform(0.5, 1.5)


class Lesson(Trial):
    """Pupils are spread over lesson 1. They play, guess, enter rolls, simulate, answer and turn pages."""

    arguments = "sw.lesson(1)"

    def __init__(self, pupils: int, simulating: int = 0) -> None:
        super().__init__(pupils)
        self._simulators = [Handset(f"Simulator {n + 1}") for n in range(simulating)]
        self._typed: dict[str, str] = {}
        self._tried: set[tuple[str, str]] = set()
        self._awaited: dict[str, tuple[float, object]] = {}
        self._rows: dict[str, object] = {}
        self._grid: object = None
        self._running: list[asyncio.Task[None]] = []

    async def begin(self) -> None:
        self.teacher.on_news = self._read_the_grid
        for number, phone in enumerate(self.phones):
            pages = self._pages(phone)
            await phone.tap(pages[number % len(pages)])
        for phone in self._simulators:
            await phone.join(self.room.address, code=self.room.code, name=phone.name)
            await phone.tap(self._pages(phone)[2])
            self._running.append(asyncio.create_task(self._simulate(phone)))
        await asyncio.sleep(1)

    async def _simulate(self, phone: Handset) -> None:
        """100,000 trials, again and again."""
        [run] = [tap for tap in buttons(phone, "run") if tap.value == "100000"]
        while True:
            await phone.tap(run)
            await _until(lambda: "100,000, a frequency" in phone.text(run.block))
            await phone.tap(Tap(run.block, "reset", ""))

    def _pages(self, phone: Handset) -> list[Tap]:
        return [tap for tap in buttons(phone, "turn") if tap.block == "top"]

    async def act(self, phone: Handset) -> None:
        luck, typed = phone.luck, f"1/{100_000 + len(self._typed)}"
        answers = [*forms(phone, "answer", typed), *buttons(phone, "pick")]
        runs = [tap for tap in buttons(phone, "run") if tap.value in ("1", "1000")]
        kinds = [answers, answers, moves(phone), buttons(phone, "tally"), runs, forms(phone, "commit", "0.3")]
        if not any(kinds) or luck.random() < 0.15:
            await phone.tap(luck.choice(self._pages(phone)))
            return
        tap = luck.choice(luck.choice([kind for kind in kinds if kind]))
        if tap.act == "commit":
            await phone.tap(Tap(tap.block, "slide", str(luck.randrange(100))))
            tap = tap._replace(value="{}")
        if tap.act == "answer":
            self._typed[typed] = phone.name
            await phone.tap(tap._replace(act="draft answer"))
        if tap in answers and (phone.name, tap.block) not in self._tried:  # A second try may change no mark.
            self._tried.add((phone.name, tap.block))
            self._awaited.setdefault(phone.name, (perf_counter(), self._rows[phone.name]))
        await phone.tap(tap)

    def _read_the_grid(self) -> None:
        if (scene := self.teacher.frames["grid"]["scene"]) is self._grid:
            return
        self._grid = scene
        body: list[Any] = next((each for each in elements(scene) if each[0] == "tbody"), [])
        self._rows = {words(row[2]).strip(): row for row in body[2:]}
        for name, (start, before) in list(self._awaited.items()):
            if self._rows[name] != before:
                self.on_the_grid.append(1000 * (perf_counter() - start))
                del self._awaited[name]

    def missing_from(self, folder: Path) -> int:
        """An answer that never reached the grid counts too."""
        assert all(task.cancel() for task in self._running), "A simulation stopped early."
        kept = "".join(file.read_text("utf-8") for file in folder.rglob("work/*.json"))
        return len(self._awaited) + sum(typed not in kept for typed in self._typed)


class Tables(Trial):
    """Two pupils and two bots at each table. A pupil moves if they can, or else opens or shuts the rule."""

    def __init__(self, game: str, tables: int, bot: str) -> None:
        """`bot` is code that gives one."""
        super().__init__(4 * tables)
        self.arguments = f'"{game}", ["Pupil 1", "Pupil 2", {bot}, "Pupil 3"]'
        self._moves = 0

    async def begin(self) -> None:
        """The class is split into fours. Then two leave each table, and bots get their seats."""
        teacher = self.teacher
        await teacher.tap(buttons(teacher, "split")[0])
        await _until(lambda: "tables" in teacher.frames)
        for number in range(len(self.phones) // 4):
            await teacher.tap(Tap("tables", "watch", str(number + 1)))
            await _until(lambda: teacher.block("seats") in teacher.frames)
            for seat in _BOTS_SEATS:
                await teacher.tap(Tap(teacher.block("seats"), "bot", seat))
        await teacher.tap(Tap("tables", "watch", "0"))
        await _until(lambda: all(each.text(each.block("seats")).count("a bot") == 2 for each in self.phones))
        for phone in list(self.phones):
            chips = phone.having(phone.block("seats"), "class")
            [own] = [chip for chip in chips if "own" in chip["class"].split()]
            if own["key"] in _BOTS_SEATS:
                phone.leave()
                self.phones.remove(phone)

    async def act(self, phone: Handset) -> None:
        if state_of(phone) == "yours" and (offered := moves(phone)):
            await phone.tap(phone.luck.choice(offered))
            self._moves += 1
        else:
            await phone.tap(buttons(phone, "rule")[0])

    def missing_from(self, folder: Path) -> int:
        kept = 0
        for file in folder.rglob("tables/*-table-*.json"):
            table = json.loads(file.read_bytes())
            (game := folder / "game.json").write_text(table["game"], "utf-8")
            kept += len(table["sealed"]) + sum(event.who in (0, 2) for event in sw.load(game).history)
        return max(0, self._moves - kept)
