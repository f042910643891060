"""`sw.Simulation`."""

from fractions import Fraction
from typing import TYPE_CHECKING, Any, Self

from sheepwidgets.charts.simulation.screen import SimulationScreen, exactly
from sheepwidgets.probability import Event, Question
from sheepwidgets.probability.expression import in_order
from sheepwidgets.probability.frames import labels, pandas
from sheepwidgets.scene import as_output
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.boxes import is_unseen
from sheepwidgets.widgets.chart import Askable, ChartWidget, counted
from sheepwidgets.widgets.hosts import shows_only_scenes
from sheepwidgets.widgets.packages import VBox, is_usable, wants_stills
from sheepwidgets.widgets.still.output import WORDS, Still
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words.progress import progress
from sheepwidgets.words.refusals import refuses_in_its_lang, refusing_in

if TYPE_CHECKING:
    from sheepwidgets.widgets.cloud import Cloud


class Simulation(Askable, VBox):  # type: ignore[misc]
    """Random trials, beside the exact probabilities.

    Args:
        question: An event or a variable.
        given: An event. Trials in which it does not happen are set aside.
        seed: A whole number, 0 or more. It gives the same trials each time, with one version of NumPy.
        plots: False leaves out the two plots, for younger pupils.
        lang: "en" or "fr".

    Attributes:
        question: What is tried. Set it, or `given`, and the trials start again in the same widget.
        counts: {value: how many trials gave it}, among those that met the condition.
        trials: How many were run.

    Examples:
        >>> simulation = sw.Simulation(sw.dice("2d6").total, seed=1).run(1000)
        >>> frame = simulation.to_pandas()
        >>> sum(simulation.counts.values()), simulation.svg()[:4], simulation.reset()
        (1000, '<svg', None)
    """

    _screen: SimulationScreen
    counts = Shown(
        lambda screen: {value: screen.trials.counts[value] for value in in_order(screen.trials.counts)}
    )
    trials = Shown(lambda screen: screen.trials.done)

    @refuses_in_its_lang
    def __init__(
        self,
        question: Question,
        *,
        given: Event | None = None,
        seed: int | None = None,
        plots: bool = True,
        lang: str = "en",
    ) -> None:
        self._seed, self._has_plots, self._is_live = seed, bool(plots), not (is_unseen() or wants_stills())
        self._cloud: Cloud | None = None
        screen = self._screen = self._first_screen(lang, (question,), given)
        if self._is_live:
            self._scene = ChartWidget(screen)
            super().__init__([self._scene])
            self._parts: list[Any] = [self._scene, self.layout]
            if screen.has_cloud:
                self._add_cloud()
        self._follow(screen)

    def _screen_for(
        self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None
    ) -> SimulationScreen:
        screen = SimulationScreen(preferences, counted(subjects, 1)[0], given, self._seed)
        screen.has_plots = self._has_plots
        if self._is_live:
            screen.has_cloud = not shows_only_scenes() and is_usable("ipycanvas")
        return screen

    def _follow(self, screen: Screen) -> None:
        assert isinstance(screen, SimulationScreen)
        if self._is_live and screen is not self._screen:
            self._scene._follow(screen)  # noqa: SLF001 (a part of this widget)
        if self._cloud:
            self._cloud.follow(screen)
        super()._follow(screen)

    def _add_cloud(self) -> None:
        from sheepwidgets.widgets.cloud import Cloud

        # A canvas cannot be nested in the scene's widget, so a box holds both.
        cloud = self._cloud = Cloud(self._screen)
        self.children = [self._scene, cloud.canvas, cloud.spare, cloud.keeper]
        self._parts.append(cloud)

    @property
    def model_id(self) -> str:
        """A box asks for it even of a still picture, which has none."""
        return str(super().model_id) if self._is_live else "still"

    def run(self, n: int) -> Self:
        """Run `n` more trials at once."""
        lang = self._screen.preferences.lang
        with self._screen.lock, refusing_in(lang), progress("trials", n, lang) as show:
            try:
                self._screen.trials.run(n, show)
            finally:
                self._screen.changed()
        return self

    def reset(self) -> None:
        """Forget every trial. With a seed, the same ones come again."""
        with self._screen.lock:
            self._screen.reset()
            self._screen.changed()

    def to_pandas(self) -> Any:
        """A DataFrame of each value's `count`, its `frequency` and, where known, its exact `probability`."""
        counts, exact = self.counts, self._screen.trials.exact
        values, kept = in_order({**counts, **(exact.by_value if exact else {})}), sum(counts.values())
        frame = pandas().DataFrame(
            {"count": [counts.get(each, 0) for each in values]}, labels(values, "value")
        )
        frame["frequency"] = frame["count"] / kept
        if exact:
            frame["probability"] = [Fraction(exact.by_value.get(each, 0), exact.whole) for each in values]
        return frame

    def svg(self) -> str:
        """The charts as they are now, as an SVG picture for a worksheet."""
        return self._screen.picture()

    def close(self) -> None:
        """Take the widget off the page."""
        for part in getattr(self, "_parts", ()):
            part.close()
        super().close()

    def __repr__(self) -> str:
        trials, say = self._screen.trials, self._screen.voice().say
        parts = [self._screen.headline(), self._screen.subtitle()]
        if trials.chances and isinstance(trials.question, Event):
            parts.append(f"P = {say(exactly(trials.chances[0])).removeprefix('≈ ')}")
        return f"<Simulation: {'; '.join(map(say, parts))}>"

    def _still(self, name: str) -> Drawn:
        return self.svg(), [Line(WORDS("how.simulation"), f"{name}.run(1000)")]

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any] | tuple[dict[str, Any], dict[str, Any]]:
        if not self._is_live or wants_stills():
            return Still(self, self._screen, self._still, "simulation")._repr_mimebundle_()
        if shows_only_scenes():
            data, metadata = self._scene._repr_mimebundle_(**kwargs)
            return {**data, "text/plain": repr(self)}, metadata
        return {**super()._repr_mimebundle_(**kwargs), "text/plain": repr(self), **as_output(self.svg())}
