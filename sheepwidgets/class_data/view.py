"""The class's results drawn against the exact distribution, with the controls that enter them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, Any

from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.naming import name_of
from sheepwidgets.class_data.estimates import settling
from sheepwidgets.class_data.problems import MOST_BYTES, WORDS
from sheepwidgets.class_data.results import after_runs, longest_run, warnings_about
from sheepwidgets.class_data.sheet_view import question
from sheepwidgets.class_data.values import Possible
from sheepwidgets.probability import E
from sheepwidgets.scene import Child, Node, act_button, el, icon
from sheepwidgets.scene.controls import choices, grid, row
from sheepwidgets.words import Joined, Mean, Probability, Text, clipped

if TYPE_CHECKING:
    from sheepwidgets.class_data.screen import ClassDataScreen

_MOST_BARS = 40
_LATEST = 30


def body(screen: ClassDataScreen) -> Child:
    results, remarks = screen.results, screen.results.remarks
    notes = el("details.live", el("summary", WORDS("view.notes")), [el("p.small", n) for n in remarks])
    return [
        question(screen.asking) if screen.asking else None,
        _entry(screen),
        el("div.stack.tight", [el("p.note", text) for text in warnings_about(results)[:6]], key="warnings"),
        bool(remarks) and notes.set(open=True, key="notes"),
        _charts(screen) if screen.values else el("p", WORDS("estimate.none")),
        bool(results.groups) and not screen.possible.chances and settling(screen, _kind(screen)),
        bool(results.groups) and el("div.halves", _groups(screen), runs(screen), key="findings"),
    ]


def _file_notice(screen: ClassDataScreen, act: str) -> Child:
    """It takes the place of the button that was pressed."""
    if not (notice := screen.file_notice) or screen.imported_by != act:
        return None
    close = act_button("cancel", "", icon("icon-cross"), aria_label=WORDS("sheet.cancel"))
    buttons = el("div.row", notice.buttons, close)
    return el(f"div.note.{notice.kind}", el("p", notice.text), buttons, role="alert", key="notice")


def tally_buttons(screen: ClassDataScreen, own: Sequence[Any]) -> list[Node]:
    """None at all where there are too many values."""
    counts = Counter(own)
    return [
        act_button(
            "tally",
            n,
            el("b", screen.possible.name(value)),
            el("span.small", f" ×{counts[value]}"),
            look="tool.stack.tally",
            key=n,
            data_repeat=True,
            aria_label=WORDS("view.tally", value=screen.possible.name(value), n=counts[value]),
        )
        for n, value in enumerate(screen.values if len(screen.values) <= _MOST_BARS else ())
    ]


def _entry(screen: ClassDataScreen) -> Node:
    own = screen.results.groups.get(screen.named_group, [])
    tallies, whose = tally_buttons(screen, own), WORDS("view.tallies", name=clipped(screen.named_group, 60))
    # A changed `value` empties the field and, unlike a new key, leaves the focus in it.
    blank = " " * (screen.accepted["type"] % 2)
    typing = el(
        "form.row",
        el("label.row", WORDS("view.group"), el("input", name="group", value=screen.group, size=12)),
        el(
            "label.row.grows",
            WORDS("view.results"),
            el("input", name="results", value=blank, autocomplete="off"),
        ),
        el("button.action", WORDS("view.add"), type="submit"),
        data_submit="type",
    )
    pasting = el(
        "form.stack",
        el("textarea", name="text", rows=5, aria_label=WORDS("view.paste"), key=screen.accepted["paste"]),
        _file_notice(screen, "paste"),
        el("div", el("button.action", WORDS("view.read"), type="submit")),
        data_submit="paste",
    )
    chooser = el(
        "input.unseen",
        type="file",
        accept=".csv,.tsv,.txt,.xlsx,.ods",
        data_upload="open",
        data_most=MOST_BYTES,
    )
    tools = el(
        "div.row",
        act_button(
            "undo", "", WORDS("view.undo"), data_repeat=True, aria_disabled=not screen.earlier and "true"
        ),
        act_button("remove", "", WORDS("view.remove"), aria_disabled=not own and "true"),
        el("label.tool", WORDS("view.open"), chooser),
        act_button("csv", "", WORDS("view.csv"), aria_disabled=not screen.results.groups and "true"),
    )
    return el(
        "div.stack.live.entry",
        typing,
        bool(tallies) and el("p", whose),
        el("div.row.tight", tallies, role="group", aria_label=whose, data_group=True),
        _file_notice(screen, "open"),
        tools,
        el("details", el("summary", WORDS("view.paste")), pasting),
        key="entry",
        hidden=bool(screen.asking),  # not removed, so that Cancel finds the pasted text still there
    )


def binned(possible: Possible) -> list[tuple[Text, list[Any], Fraction]]:
    """Each bar's name, its values, and its chance, which is 0 if nobody knows it."""
    name, size, bars = possible.name, ceil(len(possible.values) / _MOST_BARS), []
    for start in range(0, len(possible.values), size or 1):
        part = possible.values[start : start + size]
        named = name(part[0]) if len(part) == 1 else Joined([name(part[0]), name(part[-1])], "–")
        bars.append((named, part, sum((possible.chances.get(v, Fraction()) for v in part), Fraction())))
    return bars


def _bars(screen: ClassDataScreen, observed: Sequence[Any]) -> list[Bar]:
    counts, bars = Counter(map(screen.possible.bar_of, observed)), []
    for named, part, chance in binned(screen.possible):
        share = Fraction(sum(counts[value] for value in part), len(observed) or 1)
        bars.append(Bar(named, chance, float(share)) if screen.possible.chances else Bar(named, share))
    return bars


def _charts(screen: ClassDataScreen) -> Node:
    shown: list[tuple[Text, list[Any]]] = [(WORDS("view.class"), screen.results.values)]
    if len(screen.results.groups) > 1:
        shown.append((screen.group, screen.results.groups.get(screen.group, [])))
    bars = [_bars(screen, observed) for _, observed in shown]
    is_known = screen.variable is not None
    axis = WORDS("export.value") if screen.variable is None else name_of(screen.variable)
    top = max(float(bar.chance) if bar.observed is None else bar.observed for some in bars for bar in some)
    charts = []
    for (name, observed), some in zip(shown, bars, strict=True):
        figures = [
            WORDS(
                "view.bar",
                value=bar.name,
                n=round((bar.observed or 0) * len(observed)),
                expected=Mean(bar.chance * len(observed), "decimal", 1),
            )
            if is_known
            else WORDS("estimate.bar", value=bar.name, n=int(bar.chance * len(observed)))
            for bar in some
        ]
        heading = WORDS("view.heading", name=name, n=len(observed))
        about = Joined([heading, Joined(figures, "; ")], ". ")
        chart = bar_chart(some, axis, about, width=560 if shown[1:] else 900, top=top)
        charts.append(el("div.stack.tight", el("h3", heading), chart))
    return el(
        "div.stack.tight",
        el("div.halves", charts),
        el("p.small", WORDS("view.key" if is_known else "estimate.key")),
        key="charts",
    )


def _groups(screen: ClassDataScreen) -> Node:
    results, is_numeric = screen.results, screen.possible.is_numeric

    notation = None if screen.possible.chances else "percent"  # 7/11 would pass for an exact chance

    def average(values: list[Any]) -> Text:
        if is_numeric and any(isinstance(value, str) for value in values):
            return "–"  # Some are known only as "> 20".
        if is_numeric:
            return Mean(Fraction(sum(values), len(values)), "decimal")
        return Probability(Fraction(sum(map(screen.in_run, values)), len(values)), notation)

    rows = [
        row(
            act_button("group", name, clipped(name, 24), aria_pressed=str(name == screen.group).lower()),
            len(values),
            average(values),
            "–" if name in results.unordered else longest_run(values, screen.in_run),
            key=name,
        )
        for name, values in results.groups.items()
    ]
    rows.append(row(WORDS("view.class"), len(results.values), average(results.values), "", look="best"))
    if screen.variable is not None:
        exact = Mean(Fraction(E(screen.variable)), "decimal") if is_numeric else _chance_of_run(screen)
        rows.append(row(WORDS("view.exact"), "", exact, ""))
    middle = WORDS("view.mean") if is_numeric else WORDS("view.share", kind=_kind(screen))
    headings = [WORDS("view.group"), WORDS("view.results"), middle, WORDS("view.longest", kind=_kind(screen))]
    return el("div.wide", grid(headings, rows), data_group=True)


def _kind(screen: ClassDataScreen) -> Text:
    marked = screen.possible.name(screen.values[screen.mark])
    if not screen.possible.is_numeric:
        return WORDS("view.word", value=marked)
    return Joined(["≤" if screen.marks_a_bound else "=", marked], "\xa0")


def _chance_of_run(screen: ClassDataScreen) -> Probability:
    chance = sum((p for value, p in screen.possible.chances.items() if screen.in_run(value)), Fraction())
    return Probability(chance, "percent" if chance.denominator > 10**6 else None)


def runs(screen: ClassDataScreen) -> Node:
    results, kind = screen.results, _kind(screen)
    ordered = {name: values for name, values in results.groups.items() if name not in results.unordered}
    after = [value for values in ordered.values() for value in after_runs(values, screen.in_run, screen.run)]
    again = sum(map(screen.in_run, after))
    found: Text = WORDS("runs.none", run=screen.run, kind=kind)
    if after:
        share = Probability(Fraction(again, len(after)))
        found = WORDS("runs.found", run=screen.run, kind=kind, n=len(after), again=again, share=share)
    exact = WORDS("estimate.runs")
    if screen.possible.chances:
        exact = WORDS("runs.exact", kind=kind, chance=_chance_of_run(screen))
    slider = el(
        "input", type="range", min=0, max=len(screen.values) - 1, value=screen.mark, data_slider="mark"
    )
    latest = [
        el("b.low" if screen.in_run(value) else "span", screen.possible.name(value))
        for value in ordered.get(screen.group, [])[-_LATEST:]
    ]
    return el(
        "div.stack",
        el("h3", WORDS("runs.title")),
        el(
            "div.row.live",
            WORDS("runs.length"),
            choices("run", {str(n): n for n in range(1, 6)}, str(screen.run), WORDS("runs.length")),
            el("label.row", WORDS("runs.kind", kind=kind), slider.set(aria_valuetext=kind)),
        ),
        el("p.working", Joined([found, exact])),
        bool(results.unordered) and el("p.small", WORDS("runs.unordered", n=len(results.unordered))),
        bool(latest) and el("p.small", WORDS("runs.latest", name=screen.group, kind=kind)),
        el("div.row.tight.latest", latest),
    )
