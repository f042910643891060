"""A person's tiles, the ways to lay each, and their other moves."""

import json
from bisect import insort
from collections.abc import Sequence
from math import ceil

from sheepwidgets.games.wooly_bully.table.faces import WORDS, face_name, face_symbol
from sheepwidgets.games.wooly_bully.tiles import LETTERS, Tile
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, confirming, el, icon, move_button, picture, shared
from sheepwidgets.scene.nodes import Value
from sheepwidgets.words import Capital, Joined, Text

_FACE_PIXELS = 54
_COLUMNS = range(2, 9)


def ways_by_piece(moves: Sequence[str]) -> dict[str, str]:
    """Each piece's `data-ways`: the listed moves as JSON, with the turns for each template and cell."""
    ways: dict[str, dict[str, dict[str, list[int]]]] = {}

    def add(piece: str, template: str, cell: str, turn: int = 0) -> None:
        insort(ways.setdefault(piece, {}).setdefault(template, {}).setdefault(cell, []), turn)

    for move in moves:
        match move.split():
            case ["place", face, cell, turn]:
                add(face, f"place {face} CELL rTURN", cell, int(turn[1]))
            case ["hunt", tile, cell]:
                add(f"{tile}a", f"hunt {tile} CELL", cell)
            case ["reveal", cell]:
                add("shepherd", "reveal CELL", cell)
    return {piece: json.dumps(templates, separators=(",", ":")) for piece, templates in ways.items()}


def hand(sight: Sight[View]) -> Child:
    view = sight.view
    if view.seat is None or view.players[view.seat].stopped:
        return None
    player, ways = view.players[view.seat], ways_by_piece(sight.moves)
    tries = bool(sight.moves)
    faces = [*(tile.name + face for tile in view.hand for face in "ab"), "shepherd"]
    first = next((face for face in faces if face in ways), "") if sight.to_move == view.seat else ""
    pieces = [
        _tile(
            tile,
            (ways.get(f"{tile.name}a"), ways.get(f"{tile.name}b")),
            first if first[:-1] == tile.name else "",
            tries=tries,
        )
        for tile in view.hand
    ]
    if player.colour and not player.revealed:
        symbol = f"face-shepherd-{LETTERS[player.colour]}"
        shepherd = _face("shepherd", symbol, WORDS("hand.shepherd"), ways.get("shepherd"))
        shepherd.set(data_tip=WORDS("hand.shepherd_tip"), data_try="reveal CELL" if tries else None)
        pieces.append(el("div.tile", shepherd.set(data_first=first == "shepherd"), key="shepherd"))
    return [
        _controls(
            view.next_bonus,
            mine=sight.to_move == sight.seat,
            is_stuck=tries and not ways,
            may_pass="pass" in sight.moves,
            may_stop="stop" in sight.moves,
        ),
        _tray(pieces, "hand", role="group", aria_label=WORDS("hand.name"), data_own=True),
    ]


def _tray(tiles: Sequence[Node], key: str, **attributes: Value) -> Node:
    """Told the rows that each number of columns needs, the style takes what gives the largest faces."""
    rows = ";".join(f"--in{columns}:{max(1, ceil(len(tiles) / columns))}" for columns in _COLUMNS)
    return el("div.tray", el("div.row.hand", tiles, data_group=True, style=rows, **attributes), key=key)


@shared
def _tile(tile: Tile, ways: tuple[str | None, str | None], first: str, *, tries: bool) -> Node:
    """`first` names the face that takes the focus."""
    faces = [
        _face(tile.name + face, face_symbol(tile, face), face_name(tile, face), its_ways).set(
            data_twin=tile.name + other,
            data_try=f"place {tile.name}{face} CELL rTURN" if tries else None,
            data_tip=WORDS(f"hand.{tile.kind}_tip") if face == "a" and tile.kind != "ordinary" else None,
            data_first=first == tile.name + face,
        )
        for face, other, its_ways in zip("ab", "ba", ways, strict=True)
    ]
    return el("span.tile", faces, key=tile.name, data_from="bag")


def _face(piece: str, symbol: str, name: Text, ways: str | None) -> Node:
    face = el("button", _picture(symbol), aria_label=Capital(name), data_piece=piece)
    return face.set(data_ways=ways, aria_pressed="false")


@shared
def _picture(symbol: str) -> Node:
    return picture(symbol, _FACE_PIXELS)


@shared
def _controls(bonus: int, *, mine: bool, is_stuck: bool, may_pass: bool, may_stop: bool) -> Node:
    """The page shows the line of help that suits its step, and enables the buttons that do."""
    steps = {"pick": "wait", "nowhere": "not_now", "where": "where", "confirm": "confirm"}
    if mine:
        steps |= {step: "none" if is_stuck else step for step in ("pick", "nowhere")}
    keys = el("span.keys", " ", WORDS("step.keys"))
    helps = [
        el(
            "p.small",
            WORDS(f"step.{key}"),
            step == "confirm" and keys,
            data_step=step,
            hidden=step != "pick" or None,
        )
        for step, key in steps.items()
    ]
    buttons = [
        el(
            f"button.{look}",
            icon(f"icon-{symbol}"),
            WORDS(f"step.{name}"),
            data_place=name,
            aria_keyshortcuts=key,
            aria_disabled="true",
        )
        for name, look, symbol, key in (
            ("next", "tool", "next", None),
            ("turn", "tool", "rotate", "R"),
            ("flip", "tool", "flip", "F"),
            ("lay", "action", "check", None),
        )
    ]
    passing = may_pass and move_button("pass", WORDS("hand.pass"), data_first=True)
    stop = move_button("stop", WORDS("hand.really_stop", n=bonus))
    if mine and is_stuck and not may_pass:  # the only move needs no warning
        buttons, stopping = [stop.set(data_first=True)], None
    else:
        stopping = confirming(WORDS("hand.stop"), WORDS("hand.stop_means", n=bonus), may_stop and stop)
    return el(
        "div.row.placing.live" + ".passing" * may_pass,
        el("div.help", helps, aria_live="polite"),
        el("div.row.handling", buttons, passing, data_group=True),
        stopping,
        key="placing",
    )


def entry(sight: Sight[View], tiles: dict[str, Tile]) -> Node:
    """With real tiles: which colour or tile was drawn."""
    buttons = []
    for outcome in sight.outcomes:
        drawn = outcome.rpartition(" ")[2]
        if drawn in LETTERS:
            sheep = picture(f"sheep-{LETTERS[drawn]}", 30, 20)
            buttons.append(
                move_button(outcome, sheep, Capital(WORDS(f"colour.{drawn}")), look="action.quiet")
            )
        else:
            faces = [picture(face_symbol(tiles[drawn], face), 34) for face in "ab"]
            name = Joined([face_name(tiles[drawn], face) for face in "ab"], " / ")
            buttons.append(move_button(outcome, faces, look="piece.tile", aria_label=name))
    return _tray(buttons, "entry")
