"""The probability tree, as a widget."""

from typing import Any

from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.charts.tree.working import are_decimal
from sheepwidgets.probability import Event, Experiment, Question
from sheepwidgets.probability.experiments import Selection
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.chart import Askable, ChartWidget
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words.refusals import refuses_in_its_lang


class Tree(Askable, ChartWidget):
    """A probability tree. Branches carry their probabilities, and paths their products.

    Args:
        *subjects: An experiment, an event or a variable; or up to 20 events or variables, a stage for each.
        given: An event known to have happened. The paths that remain are marked, and Bayes's rule is shown.
        lang: "en" or "fr".

    Attributes:
        question: What it shows. Set it, or `given`, and the same widget shows the new one.
        turned: Whether the reader has turned the tree round.

    Examples:
        >>> picture = sw.Tree(sw.draw({"wolf": 2, "sheep": 4}, 2)).svg()
        >>> ill = sw.chance(0.02, "ill")
        >>> positive = ill.then({True: sw.chance(0.99), False: sw.chance(0.03)}).named("positive")
        >>> sw.Tree(ill, given=positive)
        <Tree: P(ill | positive) = 33/82 ≈ 0.402>
    """

    turned = Shown(lambda tree: tree.is_turned)

    @refuses_in_its_lang
    def __init__(
        self, *subjects: Experiment | Selection | Question, given: Event | None = None, lang: str = "en"
    ) -> None:
        super().__init__(self._first_screen(lang, subjects, given))

    def _screen_for(
        self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None
    ) -> TreeScreen:
        screen = TreeScreen(
            subjects[0] if len(subjects) == 1 else subjects, preferences, given, by_trial=True
        )
        if are_decimal(screen.twigs()):
            screen.preferences.notation = "decimal"
        return screen
