"""The town as it never changes: lawn, streets, buildings and street furniture. A square is 100 wide."""

from collections.abc import Sequence
from string import ascii_lowercase

from sheepwidgets.games.dogs_life.town import Building, Town
from sheepwidgets.scene import Node, el, label, part
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.dogs_life.table")
STREET = "#e9e0cf"
_SCENERY = ("tree", None, "bush", None, None, "flowers", None)


def centre(town: Town, square: str) -> tuple[int, int]:
    column, row = town.column_row(square)
    return 100 * column + 50, 100 * row + 50


def moved_to(town: Town, square: str) -> str:
    return "translate({} {})".format(*centre(town, square))


def route(town: Town, squares: Sequence[str], origin: tuple[int, int] = (0, 0)) -> str:
    points = (centre(town, square) for square in squares)
    return "M" + " ".join(f"{x - origin[0]} {y - origin[1]}" for x, y in points)


def backdrop(town: Town) -> Node:
    taken = {town.column_row(square) for square in (*town.streets, *town.buildings)}
    scenery = [
        part(symbol, 100 * column + 50, 100 * row + 50)
        for column in range(town.width)
        for row in range(town.height)
        if (column, row) not in taken and (symbol := _SCENERY[(3 * column + 5 * row + column * row) % 7])
    ]
    paving = "".join("M{} {}m-50-50h100v100h-100z".format(*centre(town, square)) for square in town.streets)
    doors = [(each.square, step) for each in town.buildings.values() for step in each.doorsteps]
    letters = [label(ascii_lowercase[n], 100 * n + 50, -22, 32, "#fff") for n in range(town.width)]
    numbers = [label(n + 1, -24, 100 * n + 50, 32, "#fff") for n in range(town.height)]
    furniture = [
        el("g", part("can-full" if kind == "can" else kind), transform=moved_to(town, square)).set(
            data_tip=WORDS(f"place.{kind}")
        )
        for square, kind in town.streets.items()
        if kind != "plain"
    ]
    return el(
        "g",
        el("rect", width=100 * town.width, height=100 * town.height, rx=30, fill="#8fc270"),
        el("g", scenery, letters, numbers, aria_hidden="true"),
        el("path", d=paving, fill=STREET, stroke="#d3c7b0", stroke_width=3),
        el("path", d="".join(_doormat(town, *door) for door in doors), stroke="#b5651d", stroke_width=54),
        el(
            "g.places",
            [_building(town, each) for each in town.buildings.values()],
            furniture,
            data_group=True,
        ),
        id="town",
    )


def _doormat(town: Town, building: str, doorstep: str) -> str:
    """It lies across the edge between the two, and shows the way in."""
    (x, y), (to_x, to_y) = centre(town, building), centre(town, doorstep)
    dx, dy = (to_x - x) // 100, (to_y - y) // 100
    return f"M{x + 44 * dx} {y + 44 * dy}l{19 * dx} {19 * dy}"


def _building(town: Town, building: Building) -> Node:
    return el(
        "g",
        part(building.kind, color="#9a8f80"),
        label(building.number, 0, 16, 42) if building.number else None,
        transform=moved_to(town, building.square),
        data_tip=WORDS(f"place.{building.kind}", n=building.number or 0),
    )
