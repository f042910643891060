"""What every screen of the probability bench has: a heading, its tools, and its art."""

from collections.abc import Sequence

from sheepwidgets.charts.naming import WORDS, art_for
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.probability.chains import Chain
from sheepwidgets.probability.classroom import Cards, Coins
from sheepwidgets.probability.experiments import Items, Roll
from sheepwidgets.probability.limits import TooLarge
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
    """A bare experiment is read as its one item, its total, its pattern, a count, or its end."""
    if isinstance(subject, Event | Variable):
        return subject
    if isinstance(subject, Chain):
        return _of_chain(subject)
    if isinstance(subject, Items):
        return _of_items(subject)
    if isinstance(subject, Experiment):
        subject.misuse()
    raise TypeError(
        f'{asker} takes an event or a variable, such as sw.dice("2d6").total, not {subject!r:.60}.'
    )


def _of_items(items: Items) -> Variable:
    series, part = items.selection.series, items.selection.part
    if len(items) == 1 and not isinstance(items, Roll):
        return items[0]
    if isinstance(series, Coins):
        return items.count("heads")
    if isinstance(series, Cards):
        return (items.selection.ranks if part.field is None and part.ranks is None else items).pattern
    try:
        return items.total
    except TypeError:
        return items.count({next(iter(series.items))})


def _of_chain(chain: Chain) -> Variable:
    """Where it ends; how long it takes, if it has one end; where it is after a while, if it has none."""
    try:
        ends = sum(not chain.moves(state) for state in chain.states())
    except TooLarge:
        return chain.end
    return chain.end if ends > 1 else chain.steps if ends else chain.after(10)
