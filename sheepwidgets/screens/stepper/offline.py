"""A stepper as one web page. Every position is drawn beforehand; js/offline/ stands in for Python."""

import json
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import as_path, write_text
from sheepwidgets.core.history import Position
from sheepwidgets.present.eyes import viewer_at
from sheepwidgets.present.sight import sight_of
from sheepwidgets.scene import Child, Node, act_button, el
from sheepwidgets.scene.garbage import collecting_later
from sheepwidgets.screens.stepper.cursor import UNITS
from sheepwidgets.screens.stepper.packing import Pack
from sheepwidgets.screens.stepper.scene import (
    PAGE,
    WORDS,
    banner,
    laid_out,
    listed,
    listed_instead,
    secrets,
    transport,
)
from sheepwidgets.words import Capital, Joined, Listed, Who
from sheepwidgets.words.progress import progress

if TYPE_CHECKING:
    from sheepwidgets.screens.stepper.screen import StepperScreen

_POLICY = "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:"
_STYLE = (
    ":root{color-scheme:light dark}body{margin:0;font:14px/1.4 system-ui,sans-serif}"
    "main{max-width:max(1100px,150vh);margin:auto;padding:8px}h1,p{margin:8px 4px}h1{font-size:1.1em}"
)


def write_page(path: object, html: str) -> None:
    """Only under a web page's name, so that a slip cannot replace a saved game."""
    file = as_path(path, "path")
    if file.suffix.lower() not in (".html", ".htm"):
        raise BadFile(WORDS("refused.not_html", name=file.name))
    write_text(file, html)


@collecting_later()
def web_page(stepper: "StepperScreen") -> str:
    voice, package = stepper.voice(), files("sheepwidgets")
    players = Listed([Capital(Who(seat)) for seat in range(stepper.source.players)])
    title = escape(voice.say(Joined([stepper.title(), players], " · ")))
    remarks = [WORDS("offline.keys"), *([] if stepper.source.is_over else [WORDS("offline.in_progress")])]
    game = {**_game(stepper), "widget": (package / "widgets" / "static" / "widget.js").read_text("utf-8")}
    # With no "<" in it, no name or comment can end the script or open another.
    data = json.dumps(game, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    script = (package / "screens" / "stepper" / "static" / "offline.js").read_text("utf-8")
    return (
        f'<!doctype html>\n<html lang="{voice.lang}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">'
        f"<title>{title}</title><style>{_STYLE}</style></head>\n<body><main><h1>{title}</h1>"
        f'<noscript>{escape(voice.say(WORDS("offline.no_script")))}</noscript><div id="stepper"></div>'
        f"<p>{escape(voice.say(Joined(remarks)))}</p></main>\n"
        f'<script id="game" type="application/json">{data}</script>\n'
        f'<script type="module">{script}</script></body></html>\n'
    )


def _game(stepper: "StepperScreen") -> dict[str, Any]:
    """As js/offline/game.ts describes it."""
    art, pack = stepper.art(), Pack(stepper.voice())
    line = _line(stepper)
    positions = [*line, *_variations(line)] if stepper.source.is_over else line
    numbers = {position: number for number, position in enumerate(positions)}

    def packed(parts: dict[str, Child], *, inert: bool = False) -> dict[str, int]:
        return {
            slot: pack.add(slot, part, inert=inert) for slot, part in parts.items() if isinstance(part, Node)
        }

    places = []
    with progress("events", len(positions), stepper.preferences.lang) as show:
        for here in positions:
            drawn, pause = _drawn(stepper, here)
            entries: dict[str, Child] = {}
            if here.parent in numbers:
                entries["entry"] = listed(stepper, here)
                if stepper.source.is_over and here.parent and len(here.parent.children) > 1:
                    entries["instead"] = listed_instead(stepper, here)
            places.append(
                {
                    "parent": numbers.get(here.parent) if here.parent else None,
                    "rank": here.parent.children.index(here) if here.parent and "instead" in entries else 0,
                    "begins": [unit for unit in UNITS if stepper.cursor.begins(unit, here)],
                    "pause": pause,
                    "parts": packed(drawn, inert=True) | packed(entries),
                }
            )
            show(len(places))
    return {
        "lang": stepper.preferences.lang,
        "art": {"symbols": art.symbols, "css": art.css},
        "first": line[0].depth,
        "end": len(line) - 1,
        "unit": stepper.unit,
        "page": PAGE,
        "pause": stepper.pause_after(None),
        "places": places,
        "parts": packed(_fittings(stepper)),
        "items": pack.items,
    }


def _line(stepper: "StepperScreen") -> list[Position]:
    """In a game in progress, moves that were tried or taken back could give away what is hidden."""
    cursor, source = stepper.cursor, stepper.source
    last = cursor.last if source.is_over else min(cursor.last, source.position.depth)
    cursor.first = min(cursor.first, last)
    del cursor.line[last + 1 :]
    return cursor.line[cursor.first :]


def _variations(line: list[Position]) -> Iterator[Position]:
    """Each comes after its parent."""
    on_the_line = set(line)
    waiting = [child for position in line[:-1] for child in position.children if child not in on_the_line]
    while waiting:
        position = waiting.pop()
        yield position
        waiting += position.children


def _drawn(stepper: "StepperScreen", here: Position) -> tuple[dict[str, Child], int]:
    presenter, viewer, bots = stepper.presenter, viewer_at(here, stepper.eyes), stepper.source.setup.bots
    sight = sight_of(here, viewer, bots=bots)
    parts: dict[str, Child] = {
        "progress": el("span", presenter.progress(sight)),
        "banner": banner(stepper, here, sight),
        "board": presenter.board(sight),
        "secrets": secrets(stepper, here, sight),
    }
    if stepper.odds and here.to_move is not None:
        odds = presenter.odds(replace(sight, odds=True))
        parts["odds"] = el(
            "div.odds.stack.tight", el("h3", WORDS("tool.odds")), odds, key="odds", data_group=True
        )
    return parts, stepper.pause_after(sight.last)


def _fittings(stepper: "StepperScreen") -> dict[str, Child]:
    """What is the same in every position. The page puts a part in the place of the `slot` of its name."""

    def slots(*names: str) -> list[Node]:
        return [el("slot", name=name) for name in names]

    entries = el(
        "div.entries",
        slots("earlier"),
        el("ol", slots("moves")),
        slots("later"),
        data_group=True,
        data_scrolls=True,
    )
    header = stepper.header("")
    for part in header.children:
        if isinstance(part, Node) and part.attributes.get("class") == "progress":
            part.children = [*slots("progress")]
    moves = el("div.stack.tight.moves", slots("heading"), entries, key="moves")
    board = stepper.presenter.board(stepper.sight())  # the frame goes by the classes of what it holds
    return {
        "scene": laid_out(
            stepper,
            top=[header, slots("transport")],
            above=slots("banner"),
            board=el("slot", name="board", class_=board.attributes.get("class")),
            log=[moves, slots("secrets")],
            odds=stepper.odds and el("slot.odds", name="odds"),
        ),
        "paused": transport(stepper, None, playing=False),
        "playing": transport(stepper, None, playing=True),
        "main": el("h3", WORDS("list.main")),
        "variation": el("h3", WORDS("list.variation")),
        **{way: act_button("go", 0, WORDS(f"list.{way}"), key=way) for way in ("earlier", "later")},
    }
