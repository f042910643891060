"""The frame of a game on one screen: the board in the middle, and the odds and the log at its edge.

js/src/styles/frame.css shares out the room. What it needs to know of the content is written on the frame: to
ask with `:has()` would have Chromium restyle the whole board at every move.
"""

from collections.abc import Iterable
from typing import Any

from sheepwidgets.scene import Child, Node, Value, el, icon, shared
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.screens")
_LOG_NAME = WORDS("log")


def framed(
    look: str,
    *,
    top: Child,
    above: Child,
    board: Node | None,
    under: Child = None,
    edge: Child = None,
    key: str = "board",
    **attributes: Value,
) -> Node:
    """The `edge` holds an `odds` and a `log`, which fold away where room is short. `key` is the board's."""
    head, play, side = el("div", top), el("div.play.stack", above), el("div.edge.stack", edge)
    notes = _with("note", [*play.children, *_inside(_with("notices", play.children))])
    has_odds, has_log = (bool(_with(name, side.children)) for name in ("odds", "log"))
    play.children += el("div", board and el("div.board", board, key=key), under).children
    return el(
        f"section.table.fitted.{look}",
        head.children,
        el("div.columns", play, bool(side.children) and side, key="columns"),
        bool(side.children) and _folds(odds=has_odds, log=has_log),
        data_fills=bool(_with("fills", [board])),
        data_odds=has_odds,
        data_log=has_log,
        data_noted=bool(notes),
        data_grows=bool(_with("menu", head.children) or _with("rule", notes)),
        **attributes,
    )


def log_of(entries: Iterable[Node], more: Child = None) -> Node:
    listed = el("div.entries", el("ol", entries), more, tabindex=0, role="group", aria_label=_LOG_NAME)
    return el("div.log.stack.tight", el("h3", _LOG_NAME), listed, key="log")


def _with(look: str, nodes: Iterable[Any]) -> list[Node]:
    return [
        node for node in nodes if type(node) is Node and look in str(node.attributes.get("class")).split()
    ]


def _inside(nodes: Iterable[Node]) -> list[Any]:
    return [child for node in nodes for child in node.children]


@shared
def _folds(*, odds: bool, log: bool) -> Node:
    """The tabs that bring the odds or the log out, on a screen too narrow to have them beside the board."""

    def tab(name: str, *caption: Child) -> Node:
        return el("button.tool", caption, type="button", data_fold=name, aria_expanded="false", key=name)

    return el(
        "div.folds.live",
        odds and tab("odds", icon("icon-odds"), WORDS("odds.see")),
        log and tab("log", icon("icon-comment"), _LOG_NAME),
        key="folds",
    )
