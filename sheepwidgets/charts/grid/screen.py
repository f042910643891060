"""The outcome grid's screen: the working, the choice of a value, and the layout that fits the cases."""

from collections import Counter
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.grid.areas import areas
from sheepwidgets.charts.grid.cases import list_cases, number_of_cases, places_read
from sheepwidgets.charts.grid.cells import Grids, layers, one_grid
from sheepwidgets.charts.grid.faces import grouped, row_of_faces
from sheepwidgets.charts.grid.groups import Grouping, group_cases, in_reading_order
from sheepwidgets.charts.grid.paint import legend
from sheepwidgets.charts.grid.working import WORDS, Ratio, Share, value_text, working
from sheepwidgets.charts.naming import experiment_name, name_of
from sheepwidgets.charts.working import event_of, is_counted, working_of, working_panel
from sheepwidgets.charts.working.shapes import in_decimals
from sheepwidgets.probability import Event, Experiment
from sheepwidgets.probability.classroom import Cards, Chance, Coins
from sheepwidgets.probability.experiments import Hand, Roll, Series
from sheepwidgets.probability.measures import count_cases
from sheepwidgets.probability.tail import Tail
from sheepwidgets.scene import Art, Child, choices, el
from sheepwidgets.scene.messages import Message, unknown
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Capital, Joined, Listed, Text, clipped

_MOST_BUTTONS = 40


class GridScreen(ChartScreen):
    styles = WORDS.package
    still_width = 980

    def __init__(self, question: object, preferences: Preferences, given: Event | None = None) -> None:
        self.question, self.given = as_question(question, "OutcomeGrid"), given
        self.values = list(count_cases(self.question, given=given).by_value)
        asked = [self.question] if given is None else [self.question, given]
        super().__init__(preferences, asked)
        self._art += Art.read(WORDS.package, "art.svg")
        self.places = places_read([each.node for each in asked])
        nodes = self.question.node, None if given is None else given.node
        self.cases = list_cases(*nodes) or group_cases(*nodes)
        self.are_cases = not isinstance(self.cases, Grouping) or self.cases.are_cases
        self.as_decimals = in_decimals(*(each.node for each in asked))
        self.counts: Counter[Any] = Counter()
        """The cases that the condition leaves, by the value of the question."""
        if isinstance(self.cases, Grouping):
            for group in self.cases.groups:
                self.counts[group.value] += group.kept
        else:
            self.counts.update(case.value for case in self.cases.cases.values() if case.kept)
        if any(isinstance(value, Tail) for value in self.values):  # The groups may cut it elsewhere.
            self.values = [value for (value,) in in_reading_order((each,) for each in +self.counts)]
        likeliest = max(self.values, key=lambda value: 0 if isinstance(value, Tail) else self.counts[value])
        self.lit = True if isinstance(self.question, Event) else likeliest
        self.opened: int | None = None

    def title(self) -> Text:
        if self.given is None:
            return Capital(name_of(self.question))
        return WORDS("title.given", question=name_of(self.question), given=name_of(self.given))

    def subtitle(self) -> Text:
        if any(isinstance(each, Chance) for each in self.places):  # The title names them better.
            return ""
        return Listed([_as_read(*place) for place in self.places.items()]) if len(self.places) <= 3 else ""

    def event(self) -> Text:
        """What is lit."""
        if isinstance(self.question, Event):
            return name_of(self.question)
        sign = [] if isinstance(self.lit, Tail) else ["="]
        return Joined([name_of(self.question), *sign, value_text(self.lit, self.question.node)])

    def _working(self) -> Child:
        """The count of the cases that are drawn, and then any quicker way to the same result."""
        lines: list[Text] = []
        if self.are_cases:
            given = None if self.given is None else name_of(self.given)
            lit, kept, whole = self.counts[self.lit], self.counts.total(), number_of_cases(self.places)
            lines.append(working(self.event(), given, lit, kept, whole))
        event = event_of(self.question, self.lit)
        if not self.are_cases or not is_counted(event, self.given):
            lines += working_of(event, self.given)
        return working_panel(lines).set(aria_live="polite")

    def headline(self) -> Text:
        event = self.event() if self.given is None else Joined([self.event(), "|", name_of(self.given)])
        lit, kept = self.counts[self.lit], self.counts.total()
        ratio = Ratio(lit, kept) if self.are_cases else Share(Fraction(lit, kept), self.as_decimals)
        return WORDS("title.headline", event=event, ratio=ratio)

    def do_value(self, message: Message) -> None:
        if isinstance(self.question, Event):
            raise unknown()
        self.lit = self.values[message.number(0, len(self.values) - 1)]

    def do_layer(self, message: Message) -> None:
        if isinstance(self.cases, Grouping) or len(self.cases.axes) != 3:
            raise unknown()
        layer = message.number(-1, len(self.cases.axes[0].faces) - 1)
        self.opened = None if layer < 0 else layer

    def body(self) -> Child:
        unread = any(
            isinstance(each, Series) and each.position is None and len(read) < len(each)
            for each, read in self.places.items()
        )
        return [
            self._working(),
            self._picker(),
            el("div.stack", self._drawing(), key=f"cases-{self.opened}"),
            legend(has_condition=self.given is not None),
            unread and el("p.small", WORDS("note.unread")),
            self._has_gaps() and el("p.small", WORDS("note.gaps")),
        ]

    def _drawing(self) -> Child:
        if isinstance(self.cases, Grouping) and not self.are_cases:
            return areas(self.cases, self.lit, self.voice(), as_decimals=self.as_decimals)
        if isinstance(self.cases, Grouping):
            return grouped(self.cases, self.lit, self.voice())
        if len(self.cases.axes) == 1:
            return row_of_faces(self.cases, self.lit, self.voice())
        sheet = Grids(self.cases, self.lit, self.voice())
        return one_grid(sheet) if len(self.cases.axes) == 2 else layers(sheet, self.opened)

    def _has_gaps(self) -> bool:
        return not isinstance(self.cases, Grouping) and any(
            isinstance(each, Hand) and not each.replace and len(read) > 1
            for each, read in self.places.items()
        )

    def _picker(self) -> Child:
        if isinstance(self.question, Event):
            return None
        name, chosen, node = WORDS("picker.name"), self.values.index(self.lit), self.question.node
        if len(self.values) <= _MOST_BUTTONS:
            said = [clipped(self.voice().say(value_text(value, node)), 30) for value in self.values]
            control = choices("value", {str(n): text for n, text in enumerate(said)}, str(chosen), name)
        else:
            control = el("input", type="range", min=0, max=len(self.values) - 1, value=chosen)
            control.set(data_slider="value", aria_label=name, aria_valuetext=value_text(self.lit, node))
        return el("div.row.live.picker", el("span", name), control, key="picker")


def _as_read(experiment: Experiment, read: list[int]) -> Text:
    if len(read) == experiment.length or isinstance(experiment, Cards | Coins) or experiment.source:
        return experiment_name(experiment)
    if isinstance(experiment, Hand):
        experiment = Hand(experiment.bag, len(read), replace=experiment.replace)
    elif isinstance(experiment, Roll):
        experiment = Roll([experiment.sides[index] for index in read])
    return experiment_name(experiment)
