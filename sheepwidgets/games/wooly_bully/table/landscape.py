"""The tiles on the table as one picture, with its fields to point at and its cells to lay on."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from math import dist
from statistics import fmean

from sheepwidgets.games.wooly_bully.board import Cell, written
from sheepwidgets.games.wooly_bully.odds import at_least_one, fitting
from sheepwidgets.games.wooly_bully.regions import Region, best_field, regions_of
from sheepwidgets.games.wooly_bully.table.chances import chosen_draws, needs_text
from sheepwidgets.games.wooly_bully.table.faces import GROUNDS, INKS, WORDS, fence, fenced_corners, own_letter
from sheepwidgets.games.wooly_bully.table.outlines import Point, bases, centre, middle_of_base, outline
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import (
    Child,
    Node,
    el,
    figure,
    label,
    map_frame,
    part,
    shared,
    square,
)
from sheepwidgets.words import Capital, Joined, Probability, Text, Who

_LEAST_SPAN = 3
_EARTH = "#ebe2cd"


def landscape(sight: Sight[View], regions: Sequence[Region]) -> Node:
    view, over = sight.view, sight.to_move is None
    figures = [_figure(laid.figure, laid.cell) for laid in view.board if laid.figure]
    x, y, width, height = box = _box([laid.cell for laid in view.board], 0.65 if over else 1.55)
    return map_frame(
        box,
        WORDS("board.name"),
        el("rect", x=x, y=y, width=width, height=height, rx=20, fill=_EARTH),
        el("g", _ground(view, regions), transform="scale(50)", aria_hidden="true"),
        not over and _own_fields(view, regions),
        el("g", figures, [_paw(region) for region in regions if region.threatened], aria_hidden="true"),
        not over and _newest(view),
        _mistake(sight),
        el("g.fields.live", map(_field, regions), transform="scale(50)", data_group=True, key="fields"),
        _winning_fields(view, regions) if over else _cells(sight),
        el("g.live", el("use"), square(50, "ghost"), _cross(), data_ghost=True, key="ghost"),
        height=400,
    )


def close_up(view: View, cell: Cell, cells: Sequence[Cell], name: Text) -> Node:
    """The landscape round `cells`, with a frame on the one where a tile has just been laid."""
    near = [laid.cell for laid in view.board if any(dist(laid.cell, each) < 2.5 for each in cells)]
    x, y, width, height = _box([*cells, *near], 0.7)
    found = regions_of(view.board)
    drawing = el(
        "g",
        el("rect", x=x, y=y, width=width, height=height, fill=_EARTH),
        el("g", _ground(view, found), transform="scale(50)"),
        [_figure(laid.figure, laid.cell) for laid in view.board if laid.figure],
        [_paw(region) for region in found if region.threatened],
        el("g", _frame("#fff"), transform=_moved_to(cell)),
        transform=f"translate({-x:g} {-y:g})",
    )
    return figure(width, height, drawing, scale=min(340 / width, 240 / height), aria_label=name)


@shared
def _figure(name: str, cell: Cell) -> Node:
    return part(name, *_at(cell))


def _frame(colour: str) -> list[Node]:
    return [square(52, fill="none", stroke=ink, stroke_width=n) for ink, n in (("#111", 17), (colour, 9))]


@shared
def _cross() -> Node:
    ink = {"d": "M22-46l24 24m0-24l-24 24", "stroke_linecap": "round"}
    strokes = [
        el("path", stroke=colour, stroke_width=n, **ink) for colour, n in (("#111", 15), ("#ff6b5e", 8))
    ]
    return el("g.cross", strokes)


def _mistake(sight: Sight[View]) -> Child:
    """In a review, the cell of the move that was really played."""
    if not (words := sight.chosen.get("mistake", "").split()):
        return None
    cells = [*dict(sight.view.open_cells), *(laid.cell for laid in sight.view.board)]
    cell = next((cell for cell in cells if written(cell) in words), None)
    if cell is None:
        return None
    return el(
        "g", _frame("#ff6b5e"), _cross(), transform=_moved_to(cell), pointer_events="none", key="mistake"
    )


def _at(cell: Cell) -> tuple[int, int]:
    return 100 * cell[0], -100 * cell[1]


def _moved_to(cell: Cell) -> str:
    return "translate({} {})".format(*_at(cell))


def _box(cells: Sequence[Cell], margin: float) -> tuple[float, float, float, float]:
    xs, ys = [x for x, _ in cells], [-y for _, y in cells]
    width, height = (max(max(axis) - min(axis) + 2 * margin, _LEAST_SPAN) for axis in (xs, ys))
    return 50 * (min(xs) + max(xs) - width), 50 * (min(ys) + max(ys) - height), 100 * width, 100 * height


def _area(regions: Sequence[Region], letter: str | None) -> str:
    return "".join([outline(region.triangles) for region in regions if region.kind == letter])


def _ground(view: View, regions: Sequence[Region]) -> list[Child]:
    areas = {letter: _area(regions, letter) for letter in GROUNDS}
    fences = "".join([_fences(laid.cell, laid.edges) for laid in view.board])
    grounds = [el("path", d=area, fill=f"url(#ground-{letter})") for letter, area in areas.items()]
    rim = "".join([bases(region.open_edges) for region in regions])
    return [
        el("path", d=rim, stroke="#5b4632", stroke_width=0.12, stroke_linecap="square"),
        grounds,
        fence(fences, 50),
    ]


@lru_cache(1024)
def _fences(cell: Cell, edges: str) -> str:
    paths = ["M{} {}l{} {}".format(*centre(cell), *corner) for corner in fenced_corners(edges)]
    return "".join(paths).replace(" -", "-")


def _own_fields(view: View, regions: Sequence[Region]) -> Child:
    letter = own_letter(view)
    area = _area(regions, letter)
    if not (letter and area):
        return None
    ink = INKS[letter]
    return el(
        "g.own-fields",
        el("path", d=area, fill="none", stroke="#33261d" if letter == "Y" else "#fff", stroke_width=0.26),
        el("path", d=area, fill=ink, fill_opacity=0.16, stroke=ink, stroke_width=0.15),
        transform="scale(50)",
        stroke_linejoin="round",
        aria_hidden="true",
        key="own fields",
    )


@shared
def _paw(field: Region) -> Node:
    cell, side = field.triangles[0]
    (x, y), (dx, dy) = _at(cell), ((22, -38), (38, 22), (-22, 38), (-38, -22))[side]
    return part("paw", x + dx, y + dy)


def _newest(view: View) -> Node:
    frame = square(48, "newest").set(
        fill="none", stroke="#fff", stroke_width=5, stroke_dasharray="20 56 20 0"
    )
    return el("g", frame, transform=_moved_to(view.board[-1].cell), key=len(view.board))


@shared
def _field(region: Region) -> Node:
    """Unseen until it is pointed at."""
    open_edges = bases(region.open_edges)
    shapes = [el("path", d=outline(region.triangles)), open_edges and el("path", d=open_edges)]
    return el("g", [shape for shape in shapes if shape], data_tip=describe(region))


def describe(region: Region) -> Text:
    if region.kind == "V":
        return WORDS("region.village")
    if region.kind == "F":
        mood = "dangerous" if region.dangerous else "guarded" if region.guards else "forest"
        return WORDS(f"region.{mood}", wolves=region.wolves, guards=region.guards)
    sheep = WORDS(f"sheep.{region.kind}", n=region.sheep)
    said = WORDS("region.closed" if region.closed else "region.open", sheep=sheep, n=len(region.open_edges))
    return Joined([said, WORDS("region.threatened")]) if region.threatened else said


def _cells(sight: Sight[View]) -> Node:
    view = sight.view
    cells = [_open_cell(sight, cell, needs) for cell, needs in view.open_cells]
    wolves = [_wolf(laid.cell) for laid in view.board if laid.figure == "wolf"]
    return el("g.cells.live", cells, wolves, data_group=True, key="cells")


@shared
def _wolf(cell: Cell) -> Node:
    wolf = el("g.wolf", square(44), data_cell=written(cell), data_tip=WORDS("cell.wolf"))
    return wolf.set(transform=_moved_to(cell), key=written(cell))


def _open_cell(sight: Sight[View], cell: Cell, needs: str) -> Node:
    chance = None
    if sight.odds and sight.chosen.get("heat") == "on":
        chance = at_least_one(sight.view, len(fitting(sight.view, cell)), chosen_draws(sight))
    chosen = sight.odds and sight.chosen.get("cell") == written(cell)
    return _cell(cell, needs, chance, odds=sight.odds, chosen=chosen)


@shared
def _cell(cell: Cell, needs: str, chance: Fraction | None, *, odds: bool, chosen: bool) -> Node:
    name, frame = written(cell), square(45)
    heat: Child = None
    tip = needs_text(needs)
    if chance is not None:
        frame.set(style=f"--heat:{float(chance):.2f}")
        heat = label(Probability(chance, "percent"), 0, 0, 24, "#000")
        tip = Joined([Probability(chance, "percent"), tip], " · ")
    return el(
        "g.chosen" if chosen else "g",
        frame,
        heat,
        transform=_moved_to(cell),
        data_cell=name,
        data_act="choose cell" if odds else None,
        data_value=name if odds else None,
        data_tip=tip,
        key=name,
    )


def _clear_spot(field: Region, taken: Sequence[Point]) -> Point:
    """The place in a closed field, nearest its middle, where its label does not cover another's."""
    spots = sorted(map(middle_of_base, field.triangles))
    middle = fmean(x for x, _ in spots), fmean(y for _, y in spots)
    return max(spots, key=lambda spot: (min([4, *(dist(spot, each) for each in taken)]), -dist(spot, middle)))


def _winning_fields(view: View, regions: Sequence[Region]) -> Node:
    """Each player's scoring field, lit in its turn. No field's outline crosses a score."""
    shapes, scores = [], []
    taken: list[Point] = []
    for seat, player in enumerate(view.players):
        field = best_field(regions, player.colour) if player.colour else None
        if field is None:
            continue
        shape = el("path", d=outline(field.triangles), transform="scale(50)", stroke_linejoin="round")
        taken.append(_clear_spot(field, taken))
        x, y = (50 * half_tiles for half_tiles in taken[-1])
        name = label(Capital(Who(seat)), x, y + 56, 34, "#fff", stroke="#000", stroke_width=7)
        score = [
            el("circle", cx=x, cy=y, r=34, fill="#ffd76a", stroke="#33261d", stroke_width=3),
            label(field.worth, x, y, 40),
            name.set(paint_order="stroke"),
        ]
        lit = partial(el, f"g.scoring.seat{seat}", style=f"--order:{seat}")
        shapes.append(lit(shape.set(fill="#fff3", stroke="#ffd76a", stroke_width=0.2)))
        scores.append(lit(score))
    return el("g", shapes, scores, pointer_events="none", aria_hidden="true", key="scoring")
