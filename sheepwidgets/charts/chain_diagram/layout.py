"""Where a chain's states and arrows go. A point is a complex number, with y downwards."""

from cmath import rect
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import pi, sin

Arrow = tuple[int, int]
HALF_HEIGHT = 17


@dataclass(frozen=True)
class Box:
    centre: complex
    half_width: float
    half_height: float = HALF_HEIGHT

    def holds(self, point: complex, margin: float = 0) -> bool:
        away = point - self.centre
        return abs(away.real) < self.half_width + margin and abs(away.imag) < self.half_height + margin

    def meets(self, other: "Box") -> bool:
        grown = Box(self.centre, self.half_width + other.half_width, self.half_height + other.half_height)
        return grown.holds(other.centre)

    def rim(self, towards: complex) -> complex:
        """Where a line from the centre leaves a box with round ends."""
        way = (towards - self.centre) / abs(towards - self.centre)
        point = way * self.half_height
        while (
            abs(complex(max(0, abs(point.real) - self.half_width + HALF_HEIGHT), point.imag))
            < HALF_HEIGHT + 2
        ):
            point += way
        return self.centre + point


@dataclass(frozen=True)
class Curve:
    """A cubic Bézier curve."""

    points: tuple[complex, complex, complex, complex]

    def at(self, t: float) -> complex:
        a, b, c, d = self.points
        return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d

    def dots(self) -> list[complex]:
        return [self.at(step / 24) for step in range(25)]


def place_states(count: int, arrows: Collection[Arrow], starts: Collection[int], gap: float) -> list[complex]:
    """A row where the states make a line, a ring where none is an end, and otherwise columns by distance."""
    if line := _as_line(count, arrows):
        return [complex(gap * line.index(state)) for state in range(count)]
    going = {source for source, _ in arrows}
    if len(going) == count:
        radius = gap * (0.8 if count < 5 else 0.6) / sin(pi / count)
        return [rect(radius, pi + pi / count + 2 * pi * state / count) for state in range(count)]
    depths = dict.fromkeys(starts, 0)
    for source, target in arrows:  # They come nearest first.
        depths.setdefault(target, depths[source] + 1)
    last = 1 + max(depths[state] for state in going) if going else 0
    columns: defaultdict[int, list[int]] = defaultdict(list)
    for state in range(count):
        columns[depths[state] if state in going else last].append(state)
    tallest = max(map(len, columns.values()))
    spots = {}
    for depth, states in columns.items():
        step = max(88, 88 * (tallest - 1) / max(1, len(states) - 1)) if depth == last else 88
        for row, state in enumerate(states):
            spots[state] = complex(depth * (gap + 16 * tallest), step * (row - (len(states) - 1) / 2))
    return [spots[state] for state in range(count)]


def _as_line(count: int, arrows: Collection[Arrow]) -> list[int] | None:
    """The states from one end of a line to the other. Arrows back to the first, as in a streak, may skip."""
    for skipped in (None, 0):
        beside: dict[int, set[int]] = {state: set() for state in range(count)}
        for source, target in arrows:
            if source != target and target != skipped:
                beside[source].add(target)
                beside[target].add(source)
        line = [state for state in beside if len(beside[state]) < 2][:1]
        while line and len(following := beside[line[-1]].difference(line)) == 1:
            line += following
        has_end = len({source for source, _ in arrows}) < count
        if (
            len(line) == count
            and all(len(each) < 3 for each in beside.values())
            and (skipped is None or has_end)
        ):
            return line
    return None


def route(boxes: Sequence[Box], widths: Mapping[Arrow, float]) -> dict[Arrow, tuple[Curve, Box]]:
    """Each arrow's curve and the place of its label, which is as wide as given, clear of all the rest."""
    curves: dict[Arrow, Curve] = {}
    is_row = not any(box.centre.imag for box in boxes)
    for source, target in sorted(
        widths, key=lambda arrow: abs(boxes[arrow[0]].centre - boxes[arrow[1]].centre)
    ):
        if source != target:
            others = [box for state, box in enumerate(boxes) if state not in (source, target)]
            bends = (
                (0.2 if is_row else 0.11, 0.35, 0.5, 0.7)
                if (target, source) in widths
                else (0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8)
            )
            curves[source, target] = min(
                (_bent(boxes[source], boxes[target], bend) for bend in bends),
                key=lambda curve: _in_the_way(curve, others),
            )
    dots = {arrow: curve.dots() for arrow, curve in curves.items()}
    taken, labels = list(boxes), {}

    def clutter(label: Box, own: Arrow) -> int:
        crossed = sum(label.holds(dot, 3) for arrow in dots if arrow != own for dot in dots[arrow])
        return 20 * sum(map(label.meets, taken)) + crossed

    for arrow in sorted(widths, key=lambda arrow: arrow[0] != arrow[1]):
        half = widths[arrow] / 2
        if arrow[0] == arrow[1]:
            loops = [
                _loop(boxes[arrow[0]], rect(1, -pi / 2 + turn * pi / 4), half)
                for turn in (0, 4, -1, 1, -3, 3, -2, 2)
            ]
            curves[arrow], labels[arrow] = min(
                loops, key=lambda loop: clutter(loop[1], arrow) + clutter(Box(loop[0].at(0.5), 12, 12), arrow)
            )
            dots[arrow] = curves[arrow].dots()
        else:
            spots = (Box(curves[arrow].at(t), half, 8) for t in (0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78, 0.15))
            labels[arrow] = min(spots, key=lambda spot: clutter(spot, arrow))
        taken.append(labels[arrow])
    return {arrow: (curves[arrow], labels[arrow]) for arrow in widths}


def _in_the_way(curve: Curve, others: Sequence[Box]) -> int:
    """A state keeps room above and below it for its loop, so no arrow squeezes through a column."""
    first, last = sorted(curve.points[end].real for end in (0, -1))
    grown = [
        Box(box.centre, box.half_width * (first < box.centre.real < last), box.half_height + 28)
        for box in others
    ]
    return sum(
        5 * box.holds(dot, 8) + room.holds(dot)
        for dot in curve.dots()
        for box, room in zip(others, grown, strict=True)
    )


def _bent(source: Box, target: Box, bend: float) -> Curve:
    along = target.centre - source.centre
    aside = -1j * along * bend
    first, second = source.centre + along / 3 + aside, target.centre - along / 3 + aside
    return Curve((source.rim(first), first, second, target.rim(second)))


def _loop(box: Box, way: complex, half_label: float) -> tuple[Curve, Box]:
    top = box.rim(box.centre + way)
    out, back = top + way * (26 - 20j), top + way * (26 + 20j)
    curve = Curve((box.rim(top - 8j * way), out, back, box.rim(top + 8j * way)))
    return curve, Box(curve.at(0.5) + complex(way.real * (half_label + 3), way.imag * 10), half_label, 8)
