"""Triangles as SVG paths, in half tiles: a cell's centre is (2x, −2y), and its corners lie 1 from that."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from sheepwidgets.games.wooly_bully.board import Cell
from sheepwidgets.games.wooly_bully.regions import Triangle
from sheepwidgets.games.wooly_bully.table.faces import CORNERS

Point = tuple[int, int]


def centre(cell: Cell) -> Point:
    return 2 * cell[0], -2 * cell[1]


def _base(triangle: Triangle) -> tuple[Point, Point]:
    (x, y), side = centre(triangle[0]), triangle[1]
    (ax, ay), (bx, by) = CORNERS[side], CORNERS[(side + 1) % 4]
    return (x + ax, y + ay), (x + bx, y + by)


def middle_of_base(triangle: Triangle) -> Point:
    """Where a field goes on into the next tile, this is the middle of a square that lies wholly in it."""
    (ax, ay), (bx, by) = _base(triangle)
    return (ax + bx) // 2, (ay + by) // 2


def _path(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points).replace(" -", "-")


@lru_cache(maxsize=1024)
def bases(triangles: tuple[Triangle, ...]) -> str:
    """The tile edges that these triangles stand on."""
    return "".join(_path(_base(triangle)) for triangle in triangles)


@lru_cache(maxsize=1024)
def outline(triangles: tuple[Triangle, ...]) -> str:
    """All are traced clockwise, so a side that two share is traced both ways, and cancels out."""
    sides: dict[tuple[Point, Point], None] = {}
    for triangle in triangles:
        middle, (a, b) = centre(triangle[0]), _base(triangle)
        for start, end in ((middle, a), (a, b), (b, middle)):
            if (end, start) in sides:
                del sides[end, start]
            else:
                sides[start, end] = None
    onward: defaultdict[Point, list[Point]] = defaultdict(list)
    for start, end in sides:
        onward[start].append(end)
    loops = []
    for start in list(onward):
        while onward[start]:
            loop = [start]
            while (point := onward[loop[-1]].pop()) != start:
                loop.append(point)
            loops.append(_path(loop) + "z")
    return "".join(loops)
