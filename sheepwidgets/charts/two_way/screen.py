"""The two-way table's screen."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.decimals import is_short_decimal
from sheepwidgets.charts.two_way.crossing import cross
from sheepwidgets.charts.two_way.sides import WORDS, Side
from sheepwidgets.charts.two_way.venn import REGIONS, SHADINGS, Venn
from sheepwidgets.charts.two_way.working import Counted, Teller, independence
from sheepwidgets.probability import Event
from sheepwidgets.scene import Child, Node, act_button, choices, el, grid, row
from sheepwidgets.scene.messages import Message, unknown
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Text

VIEWS = ("table", "venn")
_ASKS = ("joint", "row", "column", "given row", "given column")
_MOST_WITH_CHANCES = 40


class TwoWayScreen(ChartScreen):
    styles = "sheepwidgets.charts.two_way"

    def __init__(
        self, preferences: Preferences, a: object, b: object, view: str = "table", given: Event | None = None
    ) -> None:
        if view not in VIEWS:
            raise ValueError(f'view is "table" or "venn", not {view!r}.')
        questions = [as_question(s, "TwoWayTable") for s in (a, b)]
        self.crossing = crossing = cross(questions[0], questions[1], given, unordered=True)
        shares = (Fraction(ways, crossing.whole) for cells in crossing.cells for ways in cells)
        if crossing.unit == "weights" and all(map(is_short_decimal, shares)):
            preferences.notation = "decimal"
        self._origins: dict[tuple[str, int, int], list[Text]] = {}
        """They depend on the table alone, so its copies share them."""
        self.view, self.ask, self.row, self.column = view, "joint", 0, 0
        if not crossing.cells[0][0] and crossing.rows.totals[0]:  # An empty cell has little to explain.
            self.column = 0 if crossing.columns.is_event else crossing.cells[0].index(max(crossing.cells[0]))
        self.shaded = SHADINGS["and"]
        super().__init__(preferences, questions)

    @property
    def teller(self) -> Teller:
        crossing = self.crossing
        return Teller(crossing.unit, crossing.whole, crossing.given, self.preferences.notation)

    def do_view(self, message: Message) -> None:
        self.view, self.notice = message.one_of(VIEWS), None

    def do_ask(self, message: Message) -> None:
        self.ask, self.notice = message.one_of(_ASKS), None

    def do_cell(self, message: Message) -> None:
        height, width = len(self.crossing.rows.values), len(self.crossing.columns.values)
        self.row, self.column = divmod(message.number(0, height * width - 1), width)
        self.ask, self.notice = self.ask if self.ask.startswith("given") else "joint", None

    def do_row(self, message: Message) -> None:
        self.row = self._ask_about(message, self.crossing.rows, self.row)

    def do_column(self, message: Message) -> None:
        self.column = self._ask_about(message, self.crossing.columns, self.column)

    def do_given(self, message: Message) -> None:
        is_row = message.about.one_of(("row", "column")) == "row"
        self.do_row(message) if is_row else self.do_column(message)

    def _ask_about(self, message: Message, side: Side, chosen: int) -> int:
        """The place that was clicked. A second click goes back to the cell."""
        if message.act not in _ASKS:
            raise unknown()
        place = message.number(0, len(side.values) - 1)
        self.ask, self.notice = "joint" if (message.act, place) == (self.ask, chosen) else message.act, None
        return place

    def do_shade(self, message: Message) -> None:
        self.shaded, self.notice = SHADINGS[message.one_of(SHADINGS)], None

    def do_region(self, message: Message) -> None:
        self.shaded, self.notice = self.shaded ^ {message.one_of(REGIONS)}, None

    def title(self) -> Text:
        return WORDS(f"title.{self.view}")

    def subtitle(self) -> Text | None:
        return self.teller.condition()

    def tools(self) -> Child:
        views = {view: WORDS(f"view.{view}") for view in VIEWS}
        return [choices("view", views, self.view, WORDS("view.name")), self.notations()]

    def headline(self) -> Text:
        return headline_of([self.crossing.rows, self.crossing.columns], self.teller, self.answer())

    def answer(self) -> Counted:
        return self._venn().answer(self.shaded) if self.view == "venn" else self._answer(self.ask)

    def body(self) -> Child:
        crossing, answer = self.crossing, self.answer()
        if self.view == "venn":
            venn = self._venn()
            names = {key: venn.name(regions) for key, regions in SHADINGS.items()}
            chosen = next((key for key, regions in SHADINGS.items() if regions == self.shaded), "")
            shown, asking = venn.drawing(self.shaded), choices("shade", names, chosen, WORDS("ask"))
        else:
            asks = {ask: self._answer(ask).asked for ask in _ASKS}
            shown, asking = self._table(), choices("ask", asks, self.ask, WORDS("ask"))
        *asked, figure = self.teller.equation(answer)
        verdict, check = independence(crossing, self.teller, *self._circles())
        legend = [el("p.big", side.legend()) for side in (crossing.rows, crossing.columns)]
        told = el("p.answer.big", el("b", Joined(asked), " ", figure)), el("p.working", answer.working)
        origin = self._origin(self.ask, self.row, self.column) if self.view == "table" else []
        return el(
            "div.two-way"
            + (".halves" if self.view == "venn" or len(crossing.columns.values) < 5 else ".stack"),
            el("div.stack", legend, shown, el("p.small.live", WORDS(f"help.{self.view}"))),
            el(
                "div.stack",
                asking,
                el("div.stack", told, aria_live="polite"),
                bool(origin)
                and el(
                    "div.stack.tight",
                    el("h3", WORDS("origin")),
                    el("div.working.stack.tight", [el("p", line) for line in origin]),
                ),
                el("div.check.stack.tight", el("h3", verdict), el("p", check)),
            ),
            key="two-way",
        )

    def _origin(self, ask: str, row: int, column: int) -> list[Text]:
        if (ask, row, column) not in self._origins:
            self._origins[ask, row, column] = self._origin_of(ask, row, column)
        return self._origins[ask, row, column]

    def _origin_of(self, ask: str, row: int, column: int) -> list[Text]:
        """For a conditional probability, this explains the total that it divides by."""
        a, b = self.crossing.rows.event(row), self.crossing.columns.event(column)
        return self.teller.origin(a if ask.endswith("row") else b if ask.endswith("column") else a & b)

    def _circles(self) -> tuple[int, int]:
        """An event stands for itself, and a variable for its chosen value."""
        rows, columns = self.crossing.rows, self.crossing.columns
        return 0 if rows.is_event else self.row, 0 if columns.is_event else self.column

    def _venn(self) -> Venn:
        return Venn(self.crossing, self.teller, *self._circles())

    def _answer(self, ask: str) -> Counted:
        rows, columns, teller = self.crossing.rows, self.crossing.columns, self.teller
        a, in_a = rows.symbol(self.row), rows.totals[self.row]
        b, in_b = columns.symbol(self.column), columns.totals[self.column]
        both = self.crossing.cells[self.row][self.column]
        match ask:
            case "row":
                return teller.plain(a, in_a)
            case "column":
                return teller.plain(b, in_b)
            case "given row":
                return teller.conditional(b, a, both, in_b, in_a)
            case "given column":
                return teller.conditional(a, b, both, in_a, in_b)
        return teller.plain(self.crossing.join("and", a=a, b=b), both)

    def _table(self) -> Node:
        rows, columns = self.crossing.rows, self.crossing.columns
        across = range(len(columns.values))
        headings = [self._heading("given column", c, self.column, columns.symbol(c)) for c in across]
        lines = [
            row(
                self._heading("given row", r, self.row, rows.symbol(r)),
                *(self._cell(r, c, ways) for c, ways in enumerate(cells)),
                self._cell(r, None, rows.totals[r]),
            )
            for r, cells in enumerate(self.crossing.cells)
        ]
        totals = [self._cell(None, c, columns.totals[c]) for c in across]
        lines.append(row(WORDS("total"), *totals, self._cell(None, None, self.crossing.whole)))
        table = grid(
            [el("span.unseen", WORDS(f"unit.{self.crossing.unit}")), *headings, WORDS("total")], lines
        )
        return el("div.wide" + ".few" * (len(across) < 5), table, data_group=True)

    def _heading(self, act: str, place: int, chosen: int, name: Text) -> Node:
        return act_button(act, place, name, aria_pressed=str((act, place) == (self.ask, chosen)).lower())

    def _cell(self, r: int | None, c: int | None, ways: int) -> Node:
        """None stands for the totals. Under a condition, chances are out of its row or column."""
        crossing, width = self.crossing, len(self.crossing.columns.values)
        ruled_out = (self.ask == "given row" and r != self.row) or (
            self.ask == "given column" and c != self.column
        )
        chosen = (r, c) == (
            None if self.ask == "column" else self.row,
            None if self.ask == "row" else self.column,
        )
        whole = (
            self._answer(self.ask).whole if self.ask.startswith("given") and not ruled_out else crossing.whole
        )
        has_room = whole > 0 and not ruled_out and width * len(crossing.cells) <= _MOST_WITH_CHANCES
        teller = self.teller
        if (
            crossing.unit == "weights"
        ):  # The figure is a probability already, so only a conditional one is news.
            has_room = has_room and self.ask.startswith("given")
        share = has_room and el("span.share", teller.chance(Fraction(ways, whole)))
        count = el("b.big", teller.figure(ways))
        look = "stack.tight.centre" + ".panel.current" * chosen
        if r is not None and c is not None:
            inside = act_button("cell", r * width + c, count, share, look=look)
        elif r is not None or c is not None:
            inside = act_button(
                "row" if c is None else "column", c if r is None else r, count, share, look=look
            )
        else:
            inside = el(f"span.{look}", count, share)
        inside.set(aria_current=chosen and "true")
        return el("td" + ".out" * ruled_out + ".margin" * (r is None or c is None), inside)


def headline_of(sides: Sequence[Side], teller: Teller, answer: Counted) -> Text:
    condition = teller.condition()
    legends = [*(side.legend() for side in sides), *([] if condition is None else [condition])]
    return Joined([*legends, Joined(replace(teller, notation="fraction").equation(answer))], "; ")
