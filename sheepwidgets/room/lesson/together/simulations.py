"""A simulation in a room: each pupil runs their own, with their own luck, and the trials pool."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction
from time import thread_time
from typing import Any

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.simulation.screen import SimulationScreen
from sheepwidgets.room.lesson.together.apart import Apart, Frame, Lanes
from sheepwidgets.room.lesson.together.pool import Counts, Pool, PoolBoard, TeachersPoolBoard
from sheepwidgets.room.lesson.together.shares import Curtain, Shares
from sheepwidgets.room.register import Pupil
from sheepwidgets.words import Joined, Refusal

_SLICE, _LARGEST_SLICE = 0.005, 10_000
_LEAST_WAIT, _WAIT_FOR_EACH = 150, 40
"""In milliseconds. The more simulations run, the less often each is drawn."""


class Simulations:
    def __init__(self, lanes: Lanes, name: str, model: SimulationScreen, curtain: Curtain) -> None:
        self.lanes, self.model, self.curtain = lanes, model.detached(), curtain
        self.running: set[str] = set()
        trials = self.model.trials
        asked = Joined(
            [model.title(), *trials.groups.names, str(trials.chances and hash(tuple(trials.chances)))]
        )
        self.shares = Shares(lanes.classroom, name, asked, lambda kept: list(kept["heights"]))
        pool = Pool(self.model, name_of(trials.question), self.shares, curtain, self._count)
        self.teachers, self.projectors = TeachersPoolBoard(pool), PoolBoard(pool)

    def _count(self, shares: Mapping[str, Sequence[int]]) -> Counts:
        return Counts(self.model.trials.groups.names, self.model.trials.chances, shares)

    def screen_for(self, pupil: Pupil) -> "PupilsSimulation":
        return PupilsSimulation(self, pupil)


class _Brief(SimulationScreen):
    """Short steps, a small record, and no cloud, which needs a canvas."""

    most_trials = 250_000

    def __init__(self, model: SimulationScreen, curtain: Curtain) -> None:
        vars(self).update(vars(model.detached()))
        self._curtain, self.has_cloud = curtain, False
        if curtain.awaited:  # The bar that is followed at first is the likeliest.
            self.followed = 0

    @property
    def chances(self) -> list[Fraction] | None:
        return None if self._curtain.awaited else self.trials.chances

    def run_slice(self, most: int) -> None:
        done, until = self.trials.done, thread_time() + _SLICE
        goal = done + min(most, _LARGEST_SLICE, 1 if done < 3 else done)
        while self.trials.done < goal and (self.trials.done == done or thread_time() < until):
            self.trials.run_briefly(goal - self.trials.done)
        self.trials.counts.clear()  # Only the bars are drawn, and the values may all differ.


class PupilsSimulation(Apart):
    """Trials are on disk before they are shown."""

    def __init__(self, together: Simulations, pupil: Pupil) -> None:
        self.simulation = _Brief(together.model, together.curtain)
        super().__init__(together.lanes, self.simulation, together.curtain)
        self._together, self._pupil = together, pupil
        self._take_up(together.shares.kept(pupil.id))

    def _take_up(self, kept: Any) -> None:
        self._kept = kept or {"done": 0, "heights": [], "bars": b64encode(zlib.compress(b"")).decode()}
        self.simulation.trials.take_up(zlib.decompress(b64decode(self._kept["bars"])), self._kept["done"])

    def work(self, sent: Mapping[str, object]) -> None:
        super().work(sent)
        trials = self.simulation.trials
        if trials.done != self._kept["done"]:
            bars = b64encode(zlib.compress(trials.bars(), 1)).decode()
            kept = {"done": trials.done, "heights": list(trials.heights), "bars": bars}
            try:
                self._together.shares.keep(self._pupil.id, kept)
                self._kept = kept
            except Refusal as refusal:
                self._take_up(self._kept)
                self.simulation.ordered, self.simulation.notice = 0, self.notice_of(refusal)

    def worked(self) -> None:
        together, simulation = self._together, self.simulation
        is_running = simulation.ordered and not simulation.paused
        (together.running.add if is_running else together.running.discard)(self._pupil.id)
        together.shares.give(self._pupil, list(simulation.trials.heights))

    def frame(self) -> Frame:
        frame, together = super().frame(), self._together
        if frame["wait"] is None:
            return frame
        running = len(together.running & together.shares.classroom.present)
        return frame | {"wait": max(frame["wait"], _LEAST_WAIT, _WAIT_FOR_EACH * running)}
