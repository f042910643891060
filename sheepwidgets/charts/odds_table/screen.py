"""The odds table's screen."""

from collections.abc import Sequence
from fractions import Fraction

from sheepwidgets.charts.amounts import LONG, Count, amount, chance, equal_to, over, worked
from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.naming import experiment_name, given_name, name_of, value_name
from sheepwidgets.charts.odds_table.controls import WORDS, form
from sheepwidgets.charts.odds_table.drawing import bins, panels, slider
from sheepwidgets.charts.odds_table.laws import MODES, SIGNS, AxisLaw
from sheepwidgets.charts.odds_table.odds import Odds
from sheepwidgets.probability import Event
from sheepwidgets.probability.experiments import Series
from sheepwidgets.scene import Child, Node, choices, el, grid, row
from sheepwidgets.scene.controls import WORDS as SCENE
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import NOTATIONS, Capital, Joined, Listed, Text

_MOST_ROWS, _MOST_FORMS = 40, 6


class OddsScreen(ChartScreen):
    styles = "sheepwidgets.charts.odds_table"

    def __init__(
        self, preferences: Preferences, subjects: Sequence[object], given: Event | None = None
    ) -> None:
        questions = [as_question(s, "OddsTable") for s in subjects]
        self.odds = Odds(questions, given)
        self.shows_counts = False
        super().__init__(preferences, questions)

    def do_place(self, message: Message) -> None:
        values = self.odds.values
        self.odds.threshold, self.notice = values[message.number(0, len(values) - 1)], None

    def do_mode(self, message: Message) -> None:
        self.odds.mode, self.notice = message.one_of(MODES if self.odds.is_numeric else ()), None

    def do_notation(self, message: Message) -> None:
        self.shows_counts = message.one_of(("counts", *NOTATIONS)) == "counts"
        self.preferences.notation, self.notice = "fraction" if self.shows_counts else message.value, None

    def do_change(self, message: Message) -> None:
        self.odds.change(message.about.number(0, len(self.odds.experiments) - 1), message.fields())
        self.notice = None

    def title(self) -> Text:
        if len(self.odds.laws) > 1:
            return WORDS("title.several", n=len(self.odds.laws))
        return Capital(self._name(self.odds.laws[0]))

    def subtitle(self) -> Text | None:
        return None if self.odds.given is None else WORDS("title.given", given=name_of(self.odds.given))

    def tools(self) -> Child:
        names: dict[str, Text] = {"counts": WORDS("counts")} | {n: SCENE(f"notation.{n}") for n in NOTATIONS}
        chosen = "counts" if self.shows_counts else self.preferences.notation
        return choices("notation", names, chosen, SCENE("notation.name"))

    def headline(self) -> Text:
        """Such as "P(total ≥ 20) = 55/192", for each variable."""
        return Joined([Joined(self._answer(law, "fraction")) for law in self.odds.laws], "; ")

    def body(self) -> Child:
        odds = self.odds
        modes = {mode: WORDS(f"mode.{mode}") for mode in MODES}
        asking = el(
            "div.row.live",
            odds.is_numeric and choices("mode", modes, odds.mode, WORDS("mode.name")),
            el("b.chosen", value_name(odds.threshold)),
        )
        answers = el("div.stack", [self._result(law) for law in odds.laws], aria_live="polite")
        left = el("div.stack", self._bars(), asking, answers)
        forms = [form(n, each, odds.kinds[n]) for n, each in enumerate(odds.experiments[:_MOST_FORMS])]
        return [el("div.odds-table", left, self._table(), key="odds"), forms]

    def _name(self, law: AxisLaw) -> Text:
        return self._sourced(name_of(law.variable), law)

    def _sourced(self, name: Text, law: AxisLaw) -> Text:
        experiments = law.variable.node.experiments
        if len(experiments) > 1 or not isinstance(experiments[0], Series) or given_name(law.variable.node):
            return name
        return WORDS("title.of", name=name, experiment=experiment_name(experiments[0]))

    def _answer(self, law: AxisLaw, notation: str) -> list[Text]:
        event, given = name_of(self.odds.event(law.variable)), self.odds.given
        asked = (
            WORDS("p", event=event) if given is None else WORDS("p_given", event=event, given=name_of(given))
        )
        return [asked, *equal_to(Fraction(law.within(self.odds.lit), law.whole), notation)]

    def _result(self, law: AxisLaw) -> Node:
        odds, notation = self.odds, self.preferences.notation
        ways = law.within(odds.lit)
        *asked, written = self._answer(law, notation)
        if self.shows_counts and law.whole < LONG:
            written = over(ways, law.whole)
        working = WORDS(
            "working.plain" if odds.given is None else "working.given",
            ways=Count(ways),
            n=ways,
            whole=Count(law.whole),
            event=name_of(odds.event(law.variable)),
            given="" if odds.given is None else name_of(odds.given),
            sum=worked(ways, law.whole),
        )
        spread = odds.is_numeric and el(
            "p.row.spread",
            el("span", WORDS("spread.mean"), " ", amount(law.mean, notation)),
            el("span", WORDS("spread.variance"), " ", amount(law.variance, notation)),
            el("span", WORDS("spread.deviation"), " ", amount(law.deviation, "decimal")),
        )
        return el(
            "div.stack.tight",
            len(odds.laws) > 1 and el("h3", self._lettered(law)),
            el("p.answer.big", el("b", Joined(asked), " ", written)),
            el("p.working", working),
            spread,
        )

    def _letter(self, law: AxisLaw) -> str:
        return next(letter for letter, each in zip("XYZUVW", self.odds.laws, strict=False) if each is law)

    def _lettered(self, law: AxisLaw) -> Text:
        return WORDS("title.lettered", letter=self._letter(law), name=self._name(law))

    def _span(self, places: range) -> Text:
        first, last = (value_name(self.odds.values[place]) for place in (places[0], places[-1]))
        return first if len(places) == 1 else WORDS("span", first=first, last=last)

    def _bars(self) -> Node:
        odds = self.odds
        groups = bins(len(odds.values))
        names = [self._lettered(law) if len(odds.laws) > 1 else WORDS("bars.axis") for law in odds.laws]
        marks = [value_name(odds.values[group[(len(group) - 1) // 2]]) for group in groups]
        tips = [
            WORDS("bars.tip", value=self._span(g), chance=Listed([self._share(law, g) for law in odds.laws]))
            for g in groups
        ]
        about = WORDS("bars.about", values=self._span(range(len(odds.values))), answer=self.headline())
        return el(
            "div.sliding",
            panels(odds.laws, names, marks, tips, odds.lit).set(
                aria_label=about, role="group", aria_hidden="false"
            ),
            slider(len(odds.values), odds.place, WORDS("bars.threshold"), value_name(odds.threshold)),
            len(groups[0]) > 1 and el("p.small", WORDS("bars.grouped", n=len(groups[0]))),
        )

    def _share(self, law: AxisLaw, places: range) -> Text:
        if self.shows_counts:
            return over(law.within(places), law.whole)
        return chance(Fraction(law.within(places), law.whole), self.preferences.notation)

    def _table(self) -> Node:
        """One variable has a column for each mode. Several have a column each, in the present mode."""
        odds, size = self.odds, len(self.odds.values)
        alone = len(odds.laws) == 1
        modes = list(MODES) if alone and odds.is_numeric else [odds.mode]
        columns = [(law, mode) for law in odds.laws for mode in modes]
        headings: list[Child] = [
            WORDS("table.value" if alone else "table.k"),
            *[WORDS("table.cases")] * alone,
        ]
        headings += [
            Capital(WORDS(f"mode.{mode}")) if alone else f"P({self._letter(law)}\xa0{SIGNS[mode]}\xa0k)"
            for law, mode in columns
        ]
        lit, rows = odds.lit, []
        for places in _rows(size, odds.place, _MOST_ROWS if len(columns) < 4 else _MOST_ROWS // 2):
            reach = {"exactly": places, "at least": range(places.start, size), "at most": range(places.stop)}
            here = len(places) == 1 and odds.values[places.start] == odds.threshold
            cells: list[Child] = [Count(odds.laws[0].within(places))] * alone
            for law, mode in columns:
                share = self._share(law, reach[mode]) if len(places) == 1 or mode == "exactly" else "…"
                cells.append(el("td.asked", el("b", share)) if here and mode == odds.mode else share)
            look = "best" if places[0] in lit and places[-1] in lit else ""
            rows.append(row(self._span(places), *cells, look=look, aria_current=here and "true"))
        return el(
            "div.listing",
            grid(headings, rows),
            data_scrolls=True,
            tabindex=0,
            role="region",
            aria_label=WORDS("table.name"),
        )


def _rows(size: int, place: int, most: int) -> list[range]:
    """A row for each value near the threshold, and one for all that lie beyond on each side."""
    start = max(0, min(place - most // 2, size - most))
    stop = min(size, start + most)
    rows = [range(start), *(range(n, n + 1) for n in range(start, stop)), range(stop, size)]
    return [places for places in rows if places]
