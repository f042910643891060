"""A lesson's predictions, class data, simulations and charts, as a room gives them out."""

from typing import Protocol

from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.charts.simulation.screen import SimulationScreen
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.together.apart import Apart, Lanes
from sheepwidgets.room.lesson.together.charts import Charts
from sheepwidgets.room.lesson.together.guesses import Guesses, PupilsPrediction
from sheepwidgets.room.lesson.together.rolls import PupilsRolls, Rolls
from sheepwidgets.room.lesson.together.shares import Curtain
from sheepwidgets.room.lesson.together.simulations import Simulations
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene.screen import Screen


class Part(Protocol):
    @property
    def teachers(self) -> Screen | None: ...

    @property
    def projectors(self) -> Screen: ...

    def screen_for(self, pupil: Pupil) -> Screen: ...


class Together:
    """Each part has a `name` that outlasts a restart, and a `model` that is only ever copied."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom, self._lanes = classroom, Lanes(classroom)
        self._parts: dict[str, Part] = {}
        self._screens: dict[tuple[str, str], Screen] = {}
        self._curtain = Curtain(classroom)
        self._follows_a_prediction = False

    def add(self, name: str, model: Screen) -> None:
        """In the lesson's order: what follows some predictions shows nothing exact until their reveal."""
        if name in self._parts or not isinstance(model, ChartScreen):
            return
        if isinstance(model, PredictScreen):
            self._curtain = self._curtain if self._follows_a_prediction else Curtain(self._classroom)
            self._parts[name] = Guesses(self._lanes, name, model, self._curtain)
        elif isinstance(model, ClassDataScreen):
            self._parts[name] = Rolls(self._classroom, name, model, self._curtain)
        elif isinstance(model, SimulationScreen):
            self._parts[name] = Simulations(self._lanes, name, model, self._curtain)
        else:
            self._parts[name] = Charts(self._lanes, model, self._curtain)
        self._follows_a_prediction = isinstance(model, PredictScreen)

    def screen_for(self, pupil: Pupil, name: str, model: Screen) -> Screen:
        """The same one each time."""
        self.add(name, model)
        if (pupil.id, name) not in self._screens:
            part = self._parts.get(name)
            self._screens[pupil.id, name] = part.screen_for(pupil) if part else model.detached()
        return self._screens[pupil.id, name]

    def teachers(self, name: str) -> Screen | None:
        return self._parts[name].teachers if name in self._parts else None

    def projectors(self, name: str) -> Screen | None:
        """In place of the model."""
        return self._parts[name].projectors if name in self._parts else None

    def allows(self, screen: Screen, act: object) -> bool:
        """The screens refuse by themselves as well."""
        return not isinstance(screen, Apart | PupilsPrediction | PupilsRolls) or screen.offers(act)

    def remove(self, pupil: Pupil) -> None:
        """What they gave stays on disk, and is in the charts whenever they are in the room."""
        self._classroom.changed()
        for name in self._parts:
            if screen := self._screens.pop((pupil.id, name), None):
                screen.close()

    def close(self) -> None:
        self._lanes.close()
        self._screens.clear()
