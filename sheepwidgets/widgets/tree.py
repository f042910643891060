"""The probability tree, as a widget."""

from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.words.refusals import refuses_in_its_lang


class Tree(ChartWidget):
    """A probability tree. Branches carry their probabilities, and paths their products.

    Args:
        *subjects: An experiment, an event or a variable; or up to 20 events or variables, a stage for each.
        lang: "en" or "fr".

    Examples:
        >>> picture = sw.Tree(sw.draw({"wolf": 2, "sheep": 4}, 2)).svg()
    """

    @refuses_in_its_lang
    def __init__(self, *subjects: Experiment | Question, lang: str = "en") -> None:
        super().__init__(TreeScreen(subjects[0] if len(subjects) == 1 else subjects, reading(lang)))
