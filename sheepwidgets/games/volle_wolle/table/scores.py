"""The score, explained line by line."""

from sheepwidgets.games.volle_wolle.score import ScoreLine, score_lines
from sheepwidgets.games.volle_wolle.table.pieces import HEADS, WORDS
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Node, el, grid, icon, row
from sheepwidgets.words import Joined, Text, signed

_SYMBOLS = {**HEADS, "chips": "chip", "dogs": HEADS["dog"], "no_dog": "icon-warning"}


def _counted(line: ScoreLine) -> Text:
    return WORDS(f"count.{'dog' if line.kind == 'dogs' else line.kind}", n=line.count)


def running_score(points: int, lines: tuple[ScoreLine, ...]) -> Text:
    counted = [line for line in lines if line.count]
    terms = [WORDS("score.term", what=_counted(line), points=signed(line.points)) for line in counted]
    return WORDS("score.running", n=points, terms=Joined(terms, " "))


def score_sheet(sight: Sight[View]) -> Node:
    view = sight.view
    seats = range(len(view.players))
    rows = [
        row(_heading(lines[0].kind), *map(_cell, lines))
        for lines in zip(*(score_lines(view.players, seat) for seat in seats), strict=True)
        if any(line.count for line in lines)
    ]
    rows.append(
        row(WORDS("score.total"), *(el("b.big", player.score) for player in view.players), look="best")
    )
    table = grid([WORDS("score.final"), *(nameplate(sight, seat) for seat in seats)], rows)
    return el(
        "div.panel.sheet", table, tabindex=0, role="group", aria_label=WORDS("score.final"), key="sheet"
    )


def _heading(kind: str) -> Node:
    words = el("div.stack.tight", WORDS(f"score.{kind}"), el("span.small", WORDS(f"score.how.{kind}")))
    return el("div.row", icon(_SYMBOLS[kind], 24), words)


def _cell(line: ScoreLine) -> Node:
    if not line.count:
        return el("td", "–")
    count = WORDS("count.chips" if line.kind == "chips" else "score.cards", n=line.count)
    return el("td", el("div.stack.tight.centre", el("b", signed(line.points)), el("span.small", count)))
