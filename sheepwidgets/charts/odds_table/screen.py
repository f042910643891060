"""The odds table's screen."""

from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from typing import Self

from sheepwidgets.charts.amounts import LONG, Count, amount, brief_chance, equal_to, over
from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.naming import experiment_name, given_name, name_of
from sheepwidgets.charts.odds_table.controls import WORDS, form, share_field, typed_number
from sheepwidgets.charts.odds_table.drawing import bins, panels, slider
from sheepwidgets.charts.odds_table.laws import MODES, SIGNS, AxisLaw
from sheepwidgets.charts.odds_table.odds import EVENTS, Odds
from sheepwidgets.charts.odds_table.telling import approximation, asked, finding, value_text
from sheepwidgets.charts.working import working_of
from sheepwidgets.probability import Event
from sheepwidgets.probability.experiments import Series
from sheepwidgets.probability.tail import Tail
from sheepwidgets.scene import Child, Node, choices, el, grid, row
from sheepwidgets.scene.controls import WORDS as SCENE
from sheepwidgets.scene.controls import switch
from sheepwidgets.scene.messages import Message, unknown
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import NOTATIONS, Capital, Joined, Listed, Refusal, Text

_MOST_ROWS, _MOST_FORMS = 40, 6


class OddsScreen(ChartScreen):
    styles = "sheepwidgets.charts.odds_table"

    def __init__(
        self, preferences: Preferences, subjects: Sequence[object], given: Event | None = None
    ) -> None:
        questions = [as_question(s, "OddsTable") for s in subjects]
        self.odds = Odds(questions, given)
        self._wants_counts = False
        super().__init__(preferences, questions)

    def detached(self) -> Self:
        screen = super().detached()
        screen.odds = copy(self.odds)  # It replaces its laws, and never changes them.
        return screen

    def _value(self, message: Message) -> object:
        self.notice = None
        return self.odds.values[message.number(0, len(self.odds.values) - 1)]

    def do_lower(self, message: Message) -> None:
        self.odds.set_threshold(self._value(message))

    def do_upper(self, message: Message) -> None:
        if not self.odds.is_numeric:
            raise unknown()
        self.odds.set_upper(self._value(message))

    def do_place(self, message: Message) -> None:
        """Between two values, a click moves the nearer end."""
        odds, value = self.odds, self._value(message)
        is_upper = odds.kind == "between" and 2 * odds.place_of(value) > odds.place + odds.place_of(
            odds.upper
        )
        odds.set_upper(value) if is_upper else odds.set_threshold(value)

    def do_mode(self, message: Message) -> None:
        self.odds.set_mode(message.one_of(EVENTS if self.odds.is_numeric else ()))
        self.notice = None

    def do_ends(self, message: Message) -> None:
        odds, fields = self.odds, message.fields()
        if odds.mode != "between":
            raise unknown()
        ends = sorted(typed_number(fields.get(end, "")) for end in ("low", "high"))
        low, high = (int(end) if end.denominator == 1 else end for end in ends)
        odds.cut("between", low, high)
        self.notice = None

    def do_level(self, message: Message) -> None:
        """The box asks for a percentage, with its sign or without."""
        text = message.fields().get("level", "")
        level = typed_number(text) / (1 if "%" in text or "/" in text else 100)
        if not 0 < level < 1:
            raise Refusal(WORDS("refused.percentage", text=text[:20]))
        self.odds.set_level(level)
        self.notice = None

    def do_normal(self, message: Message) -> None:
        self.odds.normal, self.notice = self.odds.checked_normal(message.is_on), None

    @property
    def shows_counts(self) -> bool:
        return self._wants_counts and self.odds.has_counts

    def do_notation(self, message: Message) -> None:
        self._wants_counts = message.one_of(("counts", *NOTATIONS)) == "counts"
        self.preferences.notation, self.notice = "fraction" if self._wants_counts else message.value, None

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
        names: dict[str, Text] = {"counts": self._unit()} if self.odds.has_counts else {}
        names |= {n: SCENE(f"notation.{n}") for n in NOTATIONS}
        chosen = "counts" if self.shows_counts else self.preferences.notation
        return choices("notation", names, chosen, SCENE("notation.name"))

    def _unit(self) -> Text:
        units = {law.unit for law in self.odds.laws}
        return WORDS(f"unit.{units.pop() if len(units) == 1 else 'cases'}")

    def headline(self) -> Text:
        """Such as "P(total ≥ 20) = 55/192", for each variable."""
        return Joined([Joined(self._answer(law, "fraction")) for law in self.odds.laws], "; ")

    def body(self) -> Child:
        odds = self.odds
        modes = {mode: WORDS(f"mode.{mode}") for mode in EVENTS}
        asking = el(
            "div.row.live",
            odds.is_numeric and choices("mode", modes, odds.mode, WORDS("mode.name")),
            self._setting(),
            odds.has_curve and switch("normal", odds.normal, WORDS("normal.name")),
        )
        answers = el("div.stack", [self._result(law) for law in odds.laws], aria_live="polite")
        left = el("div.stack", self._bars(), asking, answers)
        forms = [form(n, each, odds.kinds[n]) for n, each in enumerate(odds.experiments[:_MOST_FORMS])]
        return [el("div.odds-table", left, self._table(), key="odds"), forms]

    def _setting(self) -> Node:
        """The threshold, or the boxes in which the ends or the level are typed."""
        odds, button = self.odds, el("button.tool", WORDS("change.show"), type="submit")
        if odds.mode in ("quantile", "interval"):
            box = share_field(WORDS("change.level"), "level", odds.level * 100)
            return el("form.row.changing", box, button, data_submit="level", key=f"level {odds.level}")
        ends = {"low": odds.threshold, "high": odds.upper}
        if odds.mode == "between" and not any(isinstance(end, Tail) for end in ends.values()):
            boxes = [share_field(WORDS(f"change.{name}"), name, Fraction(end)) for name, end in ends.items()]
            return el(
                "form.row.changing", boxes, button, data_submit="ends", key=f"{odds.threshold} {odds.upper}"
            )
        return el(
            "b.chosen",
            self._span(range(odds.place, odds.place_of(odds.upper) + 1))
            if odds.mode == "between"
            else value_text(odds, odds.threshold),
        )

    def _name(self, law: AxisLaw) -> Text:
        return self._sourced(name_of(law.variable), law)

    def _sourced(self, name: Text, law: AxisLaw) -> Text:
        experiments = law.variable.node.experiments
        if len(experiments) > 1 or not isinstance(experiments[0], Series) or given_name(law.variable.node):
            return name
        return WORDS("title.of", name=name, experiment=experiment_name(experiments[0]))

    def _answer(self, law: AxisLaw, notation: str) -> list[Text]:
        share = Fraction(law.within(self.odds.lit), law.whole)
        return [asked(self.odds, law), *equal_to(share, notation)]

    def _result(self, law: AxisLaw) -> Node:
        odds, notation = self.odds, self.preferences.notation
        ways = law.within(odds.lit)
        *question, written = self._answer(law, notation)
        if self.shows_counts and law.whole < LONG:
            written = over(ways, law.whole)
        found = finding(odds, law)
        working = found[1:] or working_of(odds.event(law.variable), odds.given)
        spread = odds.is_numeric and el(
            "p.row.spread",
            el("span", WORDS("spread.mean"), " ", amount(law.mean, notation)),
            el("span", WORDS("spread.variance"), " ", amount(law.variance, notation)),
            el("span", WORDS("spread.deviation"), " ", amount(law.deviation, "decimal")),
        )
        return el(
            "div.stack.tight",
            len(odds.laws) > 1 and el("h3", self._lettered(law)),
            [el("p.answer.big", el("b", line)) for line in found[:1]],
            el("p.answer.big", el("b", Joined(question), " ", written)),
            el("div.working.stack.tight", [el("p", line) for line in working]),
            odds.normal and el("p.working", approximation(odds, law)),
            spread,
        )

    def _letter(self, law: AxisLaw) -> str:
        return next(letter for letter, each in zip("XYZUVW", self.odds.laws, strict=False) if each is law)

    def _lettered(self, law: AxisLaw) -> Text:
        return WORDS("title.lettered", letter=self._letter(law), name=self._name(law))

    def _span(self, places: range) -> Text:
        first, last = (value_text(self.odds, self.odds.values[place]) for place in (places[0], places[-1]))
        return first if len(places) == 1 else WORDS("span", first=first, last=last)

    def _bars(self) -> Node:
        odds = self.odds
        groups = bins(odds.drawn)
        names = [self._lettered(law) if len(odds.laws) > 1 else WORDS("bars.axis") for law in odds.laws]
        marks = [value_text(odds, odds.values[group[(len(group) - 1) // 2]]) for group in groups]
        tips = [
            WORDS("bars.tip", value=self._span(g), chance=Listed([self._share(law, g) for law in odds.laws]))
            for g in groups
        ]
        ends = (
            {"lower": odds.threshold, "upper": odds.upper}
            if odds.kind == "between"
            else {"place": odds.threshold}
        )
        about = WORDS("bars.about", values=self._span(range(len(odds.values))), answer=self.headline())
        return el(
            "div.sliding",
            panels(odds, names, marks, tips).set(aria_label=about, role="group", aria_hidden="false"),
            [
                slider(act, odds.drawn, odds.place_of(end), WORDS(f"bars.{act}"), value_text(odds, end))
                for act, end in ends.items()
            ],
            len(odds.drawn) < len(odds.values)
            and el("p.small", WORDS("bars.hidden", values=self._span(odds.drawn))),
            len(groups[0]) > 1 and el("p.small", WORDS("bars.grouped", n=len(groups[0]))),
        )

    def _share(self, law: AxisLaw, places: range) -> Text:
        if self.shows_counts:
            return over(law.within(places), law.whole)
        return brief_chance(Fraction(law.within(places), law.whole), self.preferences.notation)

    def _table(self) -> Node:
        """One variable has a column for each mode. Several have a column each, in the present mode."""
        odds, size = self.odds, len(self.odds.values)
        alone = len(odds.laws) == 1
        asked_mode = "exactly" if odds.kind == "between" else odds.kind
        modes = list(MODES) if alone and odds.is_numeric else [asked_mode]
        counted = alone and odds.has_counts and odds.laws[0].whole < LONG
        columns = [(law, mode) for law in odds.laws for mode in modes]
        headings: list[Child] = [
            WORDS("table.value" if alone else "table.k"),
            *[self._unit()] * counted,
        ]
        headings += [
            Capital(WORDS(f"mode.{mode}")) if alone else f"P({self._letter(law)}\xa0{SIGNS[mode]}\xa0k)"
            for law, mode in columns
        ]
        lit, rows = odds.lit, []
        for places in _rows(
            size,
            (odds.place + odds.place_of(odds.upper)) // 2,
            _MOST_ROWS if len(columns) < 4 else _MOST_ROWS // 2,
        ):
            reach = {"exactly": places, "at least": range(places.start, size), "at most": range(places.stop)}
            here = len(places) == 1 and odds.values[places.start] == odds.threshold
            cells: list[Child] = [Count(odds.laws[0].within(places))] * counted
            for law, mode in columns:
                share = self._share(law, reach[mode]) if len(places) == 1 or mode == "exactly" else "…"
                cells.append(el("td.asked", el("b", share)) if here and mode == odds.kind else share)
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
