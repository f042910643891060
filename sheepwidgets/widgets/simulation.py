"""`sw.Simulation`."""

from typing import Any, Self

from sheepwidgets.charts.simulation.screen import SimulationScreen, exactly
from sheepwidgets.probability import Event, Question
from sheepwidgets.probability.expression import in_order
from sheepwidgets.scene import as_output
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.hosts import shows_only_scenes
from sheepwidgets.widgets.packages import VBox, is_usable, wants_stills
from sheepwidgets.widgets.still.output import WORDS, Still
from sheepwidgets.words.refusals import refuses_in_its_lang, refusing_in


class Simulation(VBox):  # type: ignore[misc]
    """Random trials, beside the exact probabilities.

    Args:
        question: An event or a variable.
        given: An event. Trials in which it does not happen are set aside.
        seed: A whole number, 0 or more. It gives the same trials each time, with one version of NumPy.
        plots: False leaves out the two plots, for younger pupils.
        lang: "en" or "fr".

    Examples:
        >>> simulation = sw.Simulation(sw.dice("2d6").total, seed=1).run(1000)
        >>> sum(simulation.counts.values()), simulation.svg()[:4], simulation.reset()
        (1000, '<svg', None)
    """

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
        self._screen = SimulationScreen(reading(lang), question, given, seed)
        self._screen.has_plots = bool(plots)
        self._is_live = not wants_stills()
        if not self._is_live:
            return
        self._screen.has_cloud = not shows_only_scenes() and is_usable("ipycanvas")
        self._scene = ChartWidget(self._screen)
        super().__init__([self._scene])
        self._parts = [self._scene, self.layout]
        if self._screen.has_cloud:
            self._add_cloud()

    def _add_cloud(self) -> None:
        from sheepwidgets.widgets.cloud import Cloud

        # A canvas cannot be nested in the scene's widget, so a box holds both.
        cloud = self._cloud = Cloud(self._screen)
        self.children = [self._scene, cloud.canvas, cloud.spare, cloud.keeper]
        self._parts.append(cloud)
        self._screen.subscribe(cloud.update)

    def run(self, n: int) -> Self:
        """Run `n` more trials at once."""
        with self._screen.lock, refusing_in(self._screen.preferences.lang):
            try:
                self._screen.trials.run(n)
            finally:
                self._screen.changed()
        return self

    def reset(self) -> None:
        """Forget every trial. With a seed, the same ones come again."""
        with self._screen.lock:
            self._screen.reset()
            self._screen.changed()

    @property
    def counts(self) -> dict[Any, int]:
        """{value: how many trials gave it}, among those that met the condition."""
        with self._screen.lock:
            counts = self._screen.trials.counts
            return {value: counts[value] for value in in_order(counts)}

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
        parts = [self._screen.title(), self._screen.subtitle()]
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
