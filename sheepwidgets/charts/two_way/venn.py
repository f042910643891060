"""Two overlapping circles, whose four regions can be shaded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sheepwidgets.charts.chart import LIT, SECOND
from sheepwidgets.charts.two_way.crossing import Crossing
from sheepwidgets.charts.two_way.sides import WORDS
from sheepwidgets.charts.two_way.working import Counted, Teller
from sheepwidgets.scene import Node, el, figure, label
from sheepwidgets.words import Joined, Text, Voice

REGIONS = ("first", "both", "second", "neither")
SHADINGS = {
    "a": frozenset({"first", "both"}),
    "b": frozenset({"both", "second"}),
    "and": frozenset({"both"}),
    "or": frozenset({"first", "both", "second"}),
    "not a": frozenset({"second", "neither"}),
    "not b": frozenset({"first", "neither"}),
}
# Circles of radius 125 round (205, 170) and (355, 170) meet at (280, 70) and (280, 270).
_OUTLINES = {
    "first": "M280 70A125 125 0 1 0 280 270A125 125 0 0 1 280 70z",
    "both": "M280 70A125 125 0 0 0 280 270A125 125 0 0 0 280 70z",
    "second": "M280 70A125 125 0 1 1 280 270A125 125 0 0 0 280 70z",
    "neither": "M2 2H558V328H2zM280 70A125 125 0 1 0 280 270A125 125 0 1 0 280 70z",
}
_CENTRES = {"first": (155, 170), "both": (280, 170), "second": (405, 170), "neither": (480, 304)}


@dataclass(frozen=True)
class Venn:
    """The circles are one row and one column of the table."""

    crossing: Crossing
    teller: Teller
    row: int
    column: int

    def counts(self) -> Mapping[str, int]:
        both = self.crossing.cells[self.row][self.column]
        first = self.crossing.rows.totals[self.row] - both
        second = self.crossing.columns.totals[self.column] - both
        return dict(
            zip(REGIONS, (first, both, second, self.crossing.whole - first - both - second), strict=True)
        )

    def name(self, shaded: frozenset[str]) -> Text:
        """The shortest name of any of the sixteen shadings."""
        rows, columns = self.crossing.rows, self.crossing.columns
        a, not_a = rows.symbol(self.row), rows.symbol(self.row, negated=True)
        b, not_b = columns.symbol(self.column), columns.symbol(self.column, negated=True)
        inside = {"first": (a, not_b), "both": (a, b), "second": (not_a, b), "neither": (not_a, not_b)}
        outside = {"first": (not_a, b), "both": (not_a, not_b), "second": (a, not_b), "neither": (a, b)}
        for key, simple in {"a": a, "b": b, "not a": not_a, "not b": not_b}.items():
            if shaded == SHADINGS[key]:
                return simple
        if len(shaded) in (0, 4):
            return "Ω" if shaded else "∅"
        if len(shaded) == 3:
            left, right = outside[next(region for region in REGIONS if region not in shaded)]
            return self.crossing.join("or", a=left, b=right)
        meets = [self.crossing.join("and", a=inside[r][0], b=inside[r][1]) for r in REGIONS if r in shaded]
        if len(meets) == 1:
            return meets[0]
        return self.crossing.join(
            "or", a=Joined(["(", meets[0], ")"], ""), b=Joined(["(", meets[1], ")"], "")
        )

    def answer(self, shaded: frozenset[str]) -> Counted:
        counts, whole, written = self.counts(), self.crossing.whole, self.teller.figure
        ways = sum(counts[region] for region in shaded)
        more: list[Text] = []
        if shaded == SHADINGS["or"]:
            a, b = (written(counts[region] + counts["both"]) for region in ("first", "second"))
            key = "working.or" if counts["both"] else "working.apart"
            more = [WORDS(key, a=a, b=b, both=written(counts["both"]), ways=written(ways))]
        elif shaded in (SHADINGS["not a"], SHADINGS["not b"]):
            event, others = self.name(frozenset(REGIONS) - shaded), written(whole - ways)
            more = [
                WORDS("working.not", event=event, whole=written(whole), others=others, ways=written(ways))
            ]
        return self.teller.plain(self.name(shaded), ways, *more)

    def drawing(self, shaded: frozenset[str]) -> Node:
        figures = {key: self.teller.figure(ways) for key, ways in self.counts().items()}
        tips = {r: WORDS("legend", letter=self.name(frozenset({r})), name=figures[r]) for r in REGIONS}
        size = fitting(figures.values(), 88, 28)
        regions = [
            region_of(
                r,
                _OUTLINES[r],
                label(figures[r], *_CENTRES[r], size, "currentColor"),
                tips[r],
                on=r in shaded,
            )
            for r in REGIONS
        ]
        lines = el(
            "g.lines",
            el("rect", x=2, y=2, width=556, height=326, stroke="currentColor", stroke_width=1.5),
            el("circle", cx=205, cy=170, r=125, stroke="currentColor"),
            el("circle", cx=355, cy=170, r=125, stroke=SECOND),
            fill="none",
            stroke_width=3,
        )
        names = [
            label(self.name(SHADINGS["a"]), 175, 26, 22, "currentColor", text_anchor="end"),
            label(self.name(SHADINGS["b"]), 385, 26, 22, "currentColor", text_anchor="start"),
            label("Ω", 24, 304, 20, "currentColor"),
        ]
        about = WORDS("venn.about", regions=Joined(list(tips.values()), "; "))
        drawn = el("g", regions, data_group=True)
        return figure(560, 330, drawn, lines, names, look="venn", aria_label=about, role="group")


def fitting(figures: Iterable[Text], width: int, largest: int) -> int:
    """The size of type at which the longest of these figures fits in a region."""
    return min(largest, round(width / 0.6 / max(len(Voice().say(each)) for each in figures)))


def region_of(key: str, outline: str, number: Node, tip: Text, *, on: bool) -> Node:
    ground = el("path", d=outline, fill=LIT, fill_opacity=0.45 * on, fill_rule="evenodd")
    shown = el("g.region", ground, number.set(text_decoration=on and "underline"), data_tip=tip)
    return shown.set(data_act="region", data_value=key, aria_pressed=str(on).lower(), data_repeat=True)
