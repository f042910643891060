"""The sheet with our guess marked, for the teacher to correct by clicking its rows and columns."""

import re
from collections.abc import Iterable
from itertools import groupby

from sheepwidgets.class_data.asking import PENS, Asking
from sheepwidgets.class_data.options import arguments
from sheepwidgets.class_data.problems import WORDS, some
from sheepwidgets.class_data.sheet import Line, line_named, name_of, place
from sheepwidgets.probability.experiments import Roll
from sheepwidgets.scene import Child, Node, act_button, el
from sheepwidgets.scene.controls import choices
from sheepwidgets.words import Text, clipped


def question(asking: Asking) -> Node:
    found = asking.found
    doubts = [el("p.doubt", doubt.text) for doubt in asking.doubts[:4]]
    add = act_button(
        "accept",
        "",
        WORDS("sheet.add", n=found.size) if not found.problem else WORDS("view.add"),
        look="action",
        aria_disabled=bool(found.problem) and "true",
    )
    python = el("code", arguments(asking.choice, asking.sheet)[:2000])
    outcome = el(
        "div.stack.outcome",
        el("div.stack.tight", _outcome(asking), role="status"),
        el("div.row", add, act_button("cancel", "", WORDS("sheet.cancel"))),
        el("details.small", el("summary", WORDS("sheet.python")), python),
    )
    return el(
        "section.stack.live.asking",
        el("div.stack.tight", el("h3", WORDS("sheet.title")), doubts, tabindex=-1, data_first=True),
        el("div.row", _layouts(asking), _pens(asking)),
        el("div.sides", el("div.cells", _table(asking), data_group=True), outcome, key="sides"),
        aria_label=WORDS("sheet.title"),
        key="asking",
    )


def _layouts(asking: Asking) -> Node:
    choice, roll = asking.choice, asking.possible.series
    plain = choice.layout if choice.layout == "rows" else "columns"
    offered = [plain, "counts"]
    dice = roll.length if isinstance(roll, Roll) else 0
    if dice > 1 or choice.layout == "dice":
        offered.append("dice")
    if 1 < dice == len(choice.among(asking.sheet.rows)) or choice.layout == "dice-rows":
        offered.append("dice-rows")
    names = {layout: WORDS(f"sheet.{layout.replace('-', '_')}") for layout in offered}
    label = WORDS("sheet.layout")
    return el("div.stack.tight", el("span.small", label), choices("layout", names, choice.layout, label))


def _mark_name(asking: Asking, mark: str) -> Text:
    kind = asking.choice.layout.partition("-")[0] if mark == "results" else mark
    return WORDS(f"sheet.{'dice_faces' if kind == 'dice' else kind}")


def _pens(asking: Asking) -> Node:
    pens = PENS if asking.choice.layout == "counts" else PENS[:2]
    names = {pen: _mark_name(asking, pen) for pen in pens}
    label = WORDS("sheet.pen")
    return el("div.stack.tight.pens", el("span.small", label), choices("pen", names, asking.pen, label))


def _runs(lines: Iterable[Line], shown: set[Line]) -> list[tuple[Line, int]]:
    """Each line that is shown, with 0; and the first of each run that is folded, with its length."""
    runs: list[tuple[Line, int]] = []
    for is_shown, group in groupby(lines, shown.__contains__):
        run = list(group)
        runs += [(line, 0) for line in run] if is_shown else [(run[0], len(run))]
    return runs


def _table(asking: Asking) -> Node:
    faulty = [part for cell in list(asking.found.faults)[:9] for part in re.findall(r"\d+|\D+", cell)]
    shown = asking.shown | {line for line in map(line_named, faulty) if line}
    columns = _runs(asking.sheet.columns, shown)
    head = [_more(c, folded) if folded else _handle(asking, c) for c, folded in columns]
    rows = []
    for row, folded in _runs(asking.sheet.rows, shown):
        cells: Child = [el("td", "…") if hidden else _cell(asking, row, c) for c, hidden in columns]
        whole = _more(row, folded).set(colspan=len(columns) + 1) if folded else [_handle(asking, row), cells]
        rows.append(el("tr", whole, key=f"{row} {folded}"))
    return el("table", el("thead", el("tr", el("td"), head)), el("tbody", rows))


def _handle(asking: Asking, line: Line) -> Node:
    mark = asking.mark_of(line)
    button = act_button(
        "line",
        line,
        el("span.tick", {"results": "✓", "groups": "●", "values": "◆", "out": ""}[mark]),
        str(line),
        look=f"tool.handle.is-{mark}" + (".is-doubted" if line in asking.doubted else ""),
        aria_label=WORDS("sheet.handle", line=name_of(line), mark=_mark_name(asking, mark)),
    )
    return el("th", button, scope="row" if isinstance(line, int) else "col", key=line)


def _more(line: Line, size: int) -> Node:
    text = WORDS("sheet.more_rows" if isinstance(line, int) else "sheet.more_columns", n=size)
    return el("td.folded", act_button("more", line, text), key=f"more {line}")


def _cell(asking: Asking, row: Line, column: Line) -> Node:
    marks, cell = {asking.mark_of(row), asking.mark_of(column)}, place(row, column)
    look = next(iter(marks - {"results"}), "results") if "results" in marks else "out"
    look = "out" if cell in asking.choice.skip else "fault" if cell in asking.found.faults else look
    return el(f"td.is-{look}", clipped(asking.sheet.rows[row].get(column, ""), 22))


def _outcome(asking: Asking) -> Child:
    found, skip = asking.found, asking.choice.skip
    undo = bool(skip) and el(
        "p.row",
        WORDS("note.skipped", cells=some(sorted(skip))),
        act_button("unskip", "", WORDS("sheet.unskip")),
    )
    if found.problem:
        leave = not found.refusal and act_button("skip", "", WORDS("sheet.skip", n=len(found.faults)))
        return [el("div.note.error", el("p", found.problem), leave), undo]
    lines = [
        el("p.small", el("b", clipped(name, 24)), " ", some([*map(asking.possible.name, values[:13])], 12))
        for name, values in list(found.groups.items())[:4]
    ]
    size = WORDS("view.size", n=found.size, groups=len(found.groups))
    more = len(found.groups) > 4 and el("p.small", "…")
    return [el("p", WORDS("sheet.gives", size=size)), lines, more, undo]
