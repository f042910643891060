"""Everybody's results in one chart, on the projector and before the teacher."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import log
from statistics import median
from typing import Any

from sheepwidgets.charts.amounts import rounded
from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.charts.simulation.groups import WORDS as SIMULATION
from sheepwidgets.charts.simulation.plots import settling_plot
from sheepwidgets.charts.simulation.screen import SimulationScreen, exactly
from sheepwidgets.room.lesson.together.shares import WORDS, Curtain, Shares, room_art
from sheepwidgets.scene import Art, Child, Node, act_button, el, grid, row
from sheepwidgets.scene.controls import switch
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Joined, Mean, Text, Whole, clipped

GIVEN = ""
"""In place of a pupil's id, for results that came with the lesson."""
_RARE = 1_000


@dataclass(frozen=True)
class Counts:
    names: Sequence[Text]
    chances: Sequence[Fraction] | None
    heights: Mapping[str, Sequence[int]]
    """How many of each pupil's results fell in each bar."""


def is_unlikely(heights: Sequence[int], chances: Sequence[Fraction]) -> bool:
    """By Chernoff's bound on each side of each bar, fair results are so far off less than 1 time in 1,000."""
    size = sum(heights)

    def surprise(seen: int, chance: float) -> float:
        return seen * log(seen / size / max(chance, 1e-300)) if seen else 0

    return any(
        surprise(seen, float(p)) + surprise(size - seen, 1 - float(p)) > log(2 * _RARE * len(chances))
        for seen, p in zip(heights, chances, strict=True)
    )


def _gap(heights: Sequence[int], chances: Sequence[float]) -> float:
    size = sum(heights)
    return max(abs(seen / size - chance) for seen, chance in zip(heights, chances, strict=True))


class Pool:
    """`count` gives the bars of these pupils' shares."""

    def __init__(
        self,
        model: ChartScreen,
        axis: Text,
        shares: Shares[Any],
        curtain: Curtain,
        count: Callable[[Mapping[str, Any]], Counts],
    ) -> None:
        self.model, self.axis, self.shares, self.curtain, self.count = model, axis, shares, curtain, count
        curtain.subscribers.append(shares.changed)

    @property
    def left_out(self) -> list[str]:
        return list(self.shares.decided.get("left_out", ()))

    def counts(self, *, of_all: bool = False) -> Counts:
        """`of_all` is for the teacher's list: nobody is left out, and the chances are not hidden."""
        left_out = () if of_all else self.left_out
        counts = self.count({key: each for key, each in self.shares.given().items() if key not in left_out})
        heights = {key: each for key, each in counts.heights.items() if any(each)}
        return Counts(counts.names, None if self.curtain.awaited and not of_all else counts.chances, heights)


class PoolBoard(Screen):
    def __init__(self, pool: Pool) -> None:
        super().__init__(copy(pool.model.preferences))
        self.pool, self._art = pool, pool.model.own_art() + room_art()
        pool.shares.subscribers.append(self.changed)

    def own_art(self) -> Art:
        return self._art

    def title(self) -> Text:
        model = self.pool.model
        is_simulated = isinstance(model, SimulationScreen)
        return WORDS("pool.simulations", question=model.title()) if is_simulated else model.title()

    def controls(self, counts: Counts, followed: int) -> Child:
        return None

    def scene(self) -> Node:
        counts = self.pool.counts()
        totals = [sum(each[n] for each in counts.heights.values()) for n in range(len(counts.names))]
        weights: Sequence[Fraction | int] = counts.chances or totals or [0]
        likeliest = 0 if len(weights) == 2 else weights.index(max(weights))
        followed = min(self.pool.shares.decided.get("followed", likeliest), len(weights) - 1)
        pupils = len(counts.heights.keys() - {GIVEN})
        progress = WORDS("pool.progress", n=sum(totals), count=Whole(sum(totals)), pupils=pupils)
        body = el(
            "div.stack.pooled",
            not any(totals) and el("p.big", WORDS("pool.empty")),
            bool(totals) and self._charts(counts, totals, followed),
            self.controls(counts, followed),
        )
        return el("section.table.bench", self.header(progress), self.notices(), body, aria_label=self.title())

    def _charts(self, counts: Counts, totals: list[int], followed: int) -> Child:
        size, chances, name = sum(totals), counts.chances, counts.names[followed]
        bars = [
            Bar(each, chances[n], seen / (size or 1), n == followed)
            if chances
            else Bar(each, Fraction(seen, size or 1), lit=n == followed and size > 0)
            for n, (each, seen) in enumerate(zip(counts.names, totals, strict=True))
        ]
        about = Joined(
            [WORDS("pool.bar", value=b.name, count=Whole(n)) for b, n in zip(bars, totals, strict=True)]
        )
        key = (
            SIMULATION("bars.key")
            if chances
            else WORDS("pool.hidden" if self.pool.curtain.awaited else "pool.unknown")
        )
        chart = bar_chart(bars, self.pool.axis, about, width=560, height=290, top=0.05)
        parts = [(sum(each), each[followed]) for each in counts.heights.values()]
        so_far = zip(accumulate(n for n, _ in parts), accumulate(hits for _, hits in parts), strict=True)
        chance, share = chances[followed] if chances else None, rounded(Fraction(totals[followed], size or 1))
        said = [WORDS("pool.seen", value=name, hits=Whole(totals[followed]), n=Whole(size), share=share)]
        said += [] if chance is None else [WORDS("pool.exact", chance=exactly(chance))]
        curve, dots = [(n, hits / n) for n, hits in so_far], [(n, hits / n) for n, hits in parts]
        plot = settling_plot(curve, chance, Joined(said), dots)
        plot_key = Joined([WORDS("pool.dots", value=name), *[WORDS("pool.band")] * bool(chances)])
        return [
            el(
                "div.halves",
                el("div.stack.tight", chart, el("p.small", key)),
                el("div.stack.tight", plot, el("p.small", plot_key)),
                key="charts",
            ),
            size > 0 and el("p.working", el("b", Joined(said)), " ", _closeness(counts, totals)),
        ]


def _closeness(counts: Counts, totals: list[int]) -> Text | None:
    if not counts.chances or len(counts.heights) < 2:
        return None
    chances = list(map(float, counts.chances))
    gaps = median(_gap(each, chances) for each in counts.heights.values()), _gap(totals, chances)
    alone, together = (Mean(Fraction(round(10_000 * gap), 100), "decimal", 2) for gap in gaps)
    return WORDS("pool.gaps", alone=alone, together=together)


class TeachersPoolBoard(PoolBoard):
    lists_everyone = False

    def do_follow(self, message: Message) -> None:
        self.pool.shares.decide(followed=message.number(0, len(self.pool.counts().names) - 1))

    def do_list(self, message: Message) -> None:
        self.lists_everyone = message.is_on

    def do_omit(self, message: Message) -> None:
        pupil = message.about.one_of(self.pool.shares.given())
        others = [each for each in self.pool.left_out if each != pupil]
        self.pool.shares.decide(left_out=[*others, pupil] if message.is_on else others)

    def controls(self, counts: Counts, followed: int) -> Child:
        options = [el("option", name, value=n, selected=n == followed) for n, name in enumerate(counts.names)]
        chooser = el("select", options, data_slider="follow", value=followed)
        tools = el(
            "div.row",
            bool(options) and el("label.row", SIMULATION("bars.choose"), chooser),
            switch("list", self.lists_everyone, WORDS("pool.list")),
        )
        rows = self._rows(self.pool.counts(of_all=True))
        headings = [WORDS(f"pool.{column}") for column in ("pupil", "results", "commonest", "counted")]
        return el(
            "div.stack.live", tools, bool(rows) and el("div.wide", grid(headings, rows)), key="controls"
        )

    def _rows(self, counts: Counts) -> list[Node]:
        """Those who are left out, or whose results are hard to believe, are always listed."""
        rows, left_out, pupils = [], self.pool.left_out, self.pool.shares.classroom.pupils
        for key in sorted(
            counts.heights.keys() - {GIVEN}, key=lambda key: (pupils[key].name.casefold(), key)
        ):
            heights, is_out = counts.heights[key], key in left_out
            is_odd = counts.chances is not None and is_unlikely(heights, counts.chances)
            if self.lists_everyone or is_out or is_odd:
                name, share = counts.names[heights.index(max(heights))], Fraction(max(heights), sum(heights))
                commonest = WORDS("pool.share", value=name, share=rounded(share))
                words = WORDS("pool.put_back" if is_out else "pool.leave_out")
                rows.append(
                    row(
                        clipped(pupils[key].name, 30),
                        Whole(sum(heights)),
                        [commonest, " ", is_odd and el("b", WORDS("pool.unlikely"))],
                        act_button(f"omit {key}", "off" if is_out else "on", words),
                        look="left-out" * is_out,
                        key=key,
                    )
                )
        return rows
