"""The drawing of three overlapping circles. A region says of each circle whether it lies inside."""

from cmath import phase, rect
from collections.abc import Mapping
from itertools import combinations, pairwise, product
from math import pi, sqrt, tau

from sheepwidgets.charts.chart import SECOND
from sheepwidgets.charts.two_way.sides import WORDS
from sheepwidgets.charts.two_way.venn import fitting, region_of
from sheepwidgets.scene import Node, el, figure, label
from sheepwidgets.words import Joined, Text

Region = tuple[bool, ...]
REGIONS: dict[str, Region] = {
    "".join("01"[inside] for inside in region): region for region in product((True, False), repeat=3)
}
_RADIUS, _MIDDLE = 135, 280 + 200j
_TOWARDS = [rect(1, turn * tau / 12) for turn in (7, 11, 3)]
_CENTRES = [_MIDDLE + 80 * way for way in _TOWARDS]


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _corners(centre: complex) -> list[complex]:
    """Where the other circles cross this one, clockwise."""
    corners = []
    for a, b in combinations(_CENTRES, 2):
        across = (b - a) * 1j * sqrt(_RADIUS**2 / abs(b - a) ** 2 - 1 / 4)
        corners += [(a + b) / 2 + across, (a + b) / 2 - across] if centre in (a, b) else []
    return sorted(corners, key=lambda corner: phase(corner - centre))


def _outline(region: Region) -> str:
    """Its arcs, end to end: clockwise round a circle that it is in, and the other way round the others."""
    arcs = {}
    for centre, inside in zip(_CENTRES, region, strict=True):
        corners = _corners(centre)
        for start, end in pairwise([*corners, corners[0]]):
            turn = phase((end - centre) / (start - centre)) % tau
            beside = centre + (start - centre) * rect(0.99 if inside else 1.01, turn / 2)
            if tuple(abs(beside - each) < _RADIUS for each in _CENTRES) == region:
                first, last = (start, end) if inside else (end, start)
                arcs[first] = last, f"A{_RADIUS} {_RADIUS} 0 {int(turn > pi)} {int(inside)} {_xy(last)}"
    at = next(iter(arcs))
    path = f"M{_xy(at)}"
    while arcs:
        at, arc = arcs.pop(at)
        path += arc
    return path + ("z" if any(region) else "zM2 2H558V428H2z")


def _centre(region: Region) -> tuple[int, int]:
    way = sum(each for each, inside in zip(_TOWARDS, region, strict=True) if inside)
    point = _MIDDLE + way * (140 if sum(region) == 1 else 92) if any(region) else 480 + 400j
    return round(point.real), round(point.imag)


def three_circles(
    figures: Mapping[Region, Text], names: Mapping[Region, Text], shaded: frozenset[Region]
) -> Node:
    size = fitting(figures.values(), 80, 26)
    tips = {region: WORDS("legend", letter=names[region], name=figures[region]) for region in figures}
    regions = [
        region_of(
            key, _outline(r), label(figures[r], *_centre(r), size, "currentColor"), tips[r], on=r in shaded
        )
        for key, r in REGIONS.items()
    ]
    circles = [
        el("circle", cx=round(centre.real, 1), cy=round(centre.imag, 1), r=_RADIUS, stroke=colour)
        for centre, colour in zip(_CENTRES, ("currentColor", SECOND, "#2a8f6b"), strict=True)
    ]
    frame = el("rect", x=2, y=2, width=556, height=426, stroke="currentColor", stroke_width=1.5)
    letters = (("A", 92, 56), ("B", 468, 56), ("C", 158, 380), ("Ω", 24, 404))
    return figure(
        560,
        430,
        el("g", regions, data_group=True),
        el("g.lines", frame, circles, fill="none", stroke_width=3),
        [label(letter, x, y, 24, "currentColor") for letter, x, y in letters],
        look="venn",
        aria_label=WORDS("venn.about", regions=Joined(list(tips.values()), "; ")),
        role="group",
    )
