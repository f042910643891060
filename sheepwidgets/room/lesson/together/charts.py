"""An odds table, a grid, a tree or a two-way table for each pupil."""

from collections.abc import Mapping
from functools import cached_property

from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.room.lesson.together.apart import Apart, Frame, Lanes
from sheepwidgets.room.lesson.together.shares import WORDS, Curtain
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.messages import Reply
from sheepwidgets.scene.screen import Screen


class Charts:
    teachers = None

    def __init__(self, lanes: Lanes, model: ChartScreen, curtain: Curtain) -> None:
        self.lanes, self.model, self.curtain = lanes, model.detached(), curtain
        self.first_frame = self.model.frame()
        """Drawn once, for everybody."""

    @cached_property
    def projectors(self) -> Screen:
        return OwnChart(self)

    def screen_for(self, pupil: Pupil) -> Screen:
        return OwnChart(self)


class OwnChart(Apart):
    """It would give a prediction's answer away, so it is covered until the reveal."""

    def __init__(self, charts: Charts) -> None:
        super().__init__(charts.lanes, charts.model.detached(), charts.curtain)
        self._charts = charts

    def first_frame(self) -> Frame:
        return self._charts.first_frame

    def scene(self) -> Node:
        if not self.curtain.awaited:
            return super().scene()
        awaited = el("ul", [el("li", words) for words in self.curtain.awaited.values()])
        return el("section.table.bench", el("div.panel.stack.tight", el("b", WORDS("covered")), awaited))

    def frame(self) -> Frame:
        return Screen.frame(self) if self.curtain.awaited else super().frame()

    def receive(self, sent: Mapping[str, object], data: bytes = b"") -> Reply:
        return {} if self.curtain.awaited else super().receive(sent, data)
