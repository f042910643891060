"""The odds panel: the unseen tiles by kind, and those that fit a chosen cell."""

from collections.abc import Sequence
from fractions import Fraction

from sheepwidgets.games.wooly_bully.board import written
from sheepwidgets.games.wooly_bully.odds import at_least_one, fitting, unseen_by_kind
from sheepwidgets.games.wooly_bully.table.faces import WORDS, face_symbol
from sheepwidgets.games.wooly_bully.tiles import LETTERS, Tile
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import (
    Child,
    Node,
    act_button,
    choices,
    el,
    figure,
    grid,
    icon,
    part,
    picture,
    row,
    shared,
    switch,
)
from sheepwidgets.words import Listed, Probability, Text

_DRAWS = ("1", "2", "3", "4")
_PICTURES = {colour: (f"sheep-{letter}", 20) for colour, letter in LETTERS.items()} | {
    "village": ("house", 20),
    "forest": ("trees", 20),
    "wolf": ("wolf", 34),
    "hunter": ("hunter", 34),
}


def needs_text(needs: str) -> Text:
    sides = [
        WORDS(f"side.{side}", edge=WORDS(f"edge.{need}")) for side, need in enumerate(needs) if need != "."
    ]
    return WORDS("cell.needs", sides=Listed(sides))


def chosen_draws(sight: Sight[View]) -> int:
    draws = sight.chosen.get("draws")
    return int(draws) if draws in _DRAWS else 1


def odds_panel(sight: Sight[View]) -> list[Child]:
    view, draws = sight.view, chosen_draws(sight)
    rows = [
        _kind(kind, len(tiles), at_least_one(view, len(tiles), draws), _why(view, kind, draws))
        for kind, tiles in unseen_by_kind(view).items()
    ]
    headings = [WORDS("odds.kind"), WORDS("odds.unseen"), WORDS("odds.at_least_one", n=draws)]
    heat = sight.chosen.get("heat") == "on"
    return [
        el("p.small", WORDS("odds.about" if view.bag else "odds.empty", n=len(view.unseen), bag=view.bag)),
        el(
            "div.row.live",
            WORDS("odds.draws"),
            _draws(draws),
            switch("choose heat", heat, WORDS("odds.heat")),
        ),
        heat and el("p.small", WORDS("odds.heat_means", n=draws)),
        grid(headings, rows),
        _chosen_cell(sight),
    ]


@shared
def _draws(chosen: int) -> Node:
    return choices("choose draws", {n: n for n in _DRAWS}, str(chosen), WORDS("odds.draws"))


def _why(view: View, subject: str, draws: int) -> str | None:
    return f"{subject} within {draws}" if view.bag else None


@shared
def _kind(kind: str, unseen: int, chance: Fraction, why: str | None) -> Node:
    symbol, reach = _PICTURES[kind]
    return row((picture(symbol, 20, reach), " ", WORDS(f"kind.{kind}")), unseen, Probability(chance, why=why))


def _chosen_cell(sight: Sight[View]) -> Child:
    view = sight.view
    chosen = [(cell, needs) for cell, needs in view.open_cells if written(cell) == sight.chosen.get("cell")]
    if not chosen:
        return el("p.small.live", WORDS("odds.choose_cell"))
    cell, needs = chosen[0]
    tiles = fitting(view, cell)
    close = act_button("choose cell", "", icon("icon-cross"), aria_label=WORDS("odds.close"))
    chances = [
        Probability(at_least_one(view, len(tiles), int(n)), why=_why(view, f"fit {written(cell)}", int(n)))
        for n in _DRAWS
    ]
    table = grid([WORDS("odds.draws"), *_DRAWS], [(WORDS("odds.chance"), *chances)])
    return [
        el("div.row.heading", el("h3", WORDS("odds.fit", n=len(tiles), unseen=len(view.unseen))), close),
        el("p.small", needs_text(needs), " ", WORDS("odds.fit_means")),
        table,
        bool(tiles) and both_faces(tiles, 6),
    ]


def both_faces(tiles: Sequence[Tile], in_a_row: int, scale: float = 0.225) -> Node:
    faces = [
        part(
            face_symbol(tile, face),
            50 + 235 * (n % in_a_row) + shift,
            50 + 120 * (n // in_a_row),
        )
        for n, tile in enumerate(tiles)
        for face, shift in (("a", 0), ("b", 104))
    ]
    rows = -(-len(tiles) // in_a_row)
    names = Listed([tile.name for tile in tiles])
    return figure(235 * min(in_a_row, len(tiles)) - 31, 120 * rows - 20, faces, scale=scale, aria_label=names)
