"""What every screen of the probability bench has: a heading, its tools, and its art."""

from collections.abc import Sequence

from sheepwidgets.charts.naming import WORDS, art_for
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text

LIT, PLAIN, SECOND = "#e07b00", "#7fa8d6", "#7b3fb5"
"""For the event, for the rest, and for a second event or series. All three show on light and dark."""


class ChartScreen(Screen):
    """A kind of chart gives its `title` and `body`. Its folder may have a `style.css`, named in `styles`."""

    styles: str | None = None
    """The package that holds that file."""

    def __init__(self, preferences: Preferences, questions: Sequence[Question]) -> None:
        super().__init__(preferences)
        self._art = art_for(*questions) + (Art.read(self.styles, "style.css") if self.styles else Art())

    def own_art(self) -> Art:
        return self._art

    def subtitle(self) -> Text | None:
        return None

    def tools(self) -> Child:
        return self.notations()

    def body(self) -> Child:
        raise NotImplementedError

    def scene(self) -> Node:
        save = act_button("svg", "", icon("icon-picture"), el("span.caption", WORDS("chart.svg")))
        header = self.header(self.subtitle(), self.tools(), save)
        return el("section.table.bench", header, self.notices(), self.body(), aria_label=self.title())


def as_question(subject: object, asker: str) -> Question:
    """A bare experiment is read as the one item drawn, its total, or the count of the bag's first item."""
    if isinstance(subject, Event | Variable):
        return subject
    if isinstance(subject, Hand) and len(subject) == 1:
        return subject[0]
    if isinstance(subject, Roll | Hand):
        try:
            return subject.total
        except TypeError:
            return subject.count({next(iter(subject.items))})
    if isinstance(subject, Experiment):
        subject.misuse()
    raise TypeError(
        f'{asker} takes an event or a variable, such as sw.dice("2d6").total, not {subject!r:.60}.'
    )
