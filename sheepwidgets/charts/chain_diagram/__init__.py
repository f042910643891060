"""A chain as a picture: its states, and arrows that carry their chances. A large one is summed up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import islice, pairwise
from typing import Any

from sheepwidgets.charts.chain_diagram.layout import HALF_HEIGHT, Arrow, Box, Curve, place_states, route
from sheepwidgets.charts.chart import LIT, PLAIN
from sheepwidgets.charts.naming import value_name
from sheepwidgets.probability.expression import in_order
from sheepwidgets.probability.limits import TooLarge
from sheepwidgets.probability.walks import Walk
from sheepwidgets.scene import Node, el, figure, label
from sheepwidgets.words import Catalogue, Probability, Text, Voice, Whole, clipped

WORDS = Catalogue("sheepwidgets.charts.chain_diagram")
_MOST_STATES, _MOST_ARROWS, _MOST_COUNTED = 13, 30, 500
_LONGEST_NAME, _MOST_BRANCHES, _LAST_WALKED = 16, 6, 4
_PAPER, _INK, _LINE = "#fffaf0", "#33261d", "#77706a"


@dataclass(frozen=True)
class _Plan:
    """A drawing before any of it is lit. States are known by their place."""

    names: Sequence[Text]
    boxes: Sequence[Box]
    chances: Mapping[Arrow, Text]
    routes: Mapping[Arrow, tuple[Curve, Box]]
    starts: Sequence[int]
    ends: Sequence[int]


def diagram_of(walk: Walk, at: Any = None, path: Sequence[Any] = ()) -> Node | None:
    """`path` is lit, and so is the state `at`, by default its last. A whole game has no diagram."""
    if walk.play is not None:
        return None
    path = path or (() if at is None else (at,))
    if (whole := _whole(walk)) is None:
        return _summary(walk, path)
    places, plan = whole
    return _drawn(
        plan, [places[state] for state in path], places.get(path[-1] if at is None and path else at), []
    )


@lru_cache(16)
def _whole(walk: Walk) -> tuple[dict[Any, int], _Plan] | None:
    states, is_all = _explored(walk)
    if not is_all or len(states) > _MOST_STATES or sum(len(walk.moves(s)) for s in states) > _MOST_ARROWS:
        return None
    places = {state: place for place, state in enumerate(states)}
    chances = {(places[s], places[t]): _chance(walk, [t], s) for s in states for t in walk.moves(s)}
    starts = [places[state] for state in walk.starts]
    spots = place_states(len(states), chances, starts, _gap(states, chances))
    low, high = (in_order(states)[end] for end in (0, -1))
    is_number_line = not any(spot.imag for spot in spots) and not isinstance(low, str)
    if is_number_line and spots[places[low]].real > spots[places[high]].real:
        spots = [-spot for spot in spots]
    ends = [places[state] for state in states if not walk.moves(state)]
    return places, _plan(list(map(_name, states)), spots, chances, starts, ends)


@lru_cache(16)
def _explored(walk: Walk) -> tuple[list[Any], bool]:
    """The nearest states, and whether there are no others."""
    states: list[Any] = []
    try:
        states.extend(islice(walk.states(), _MOST_COUNTED + 1))
    except TooLarge:
        return states, False
    return states, len(states) <= _MOST_COUNTED


def _summary(walk: Walk, path: Sequence[Any]) -> Node:
    """How large it is, over the last steps of a run or else the first step of any."""
    states, is_all = _explored(walk)
    known = max(len(states), len(walk.starts), len(walk.moves(states[0])))
    size = WORDS("many", states=Whole(known - 1))
    if is_all:
        size = WORDS(
            "states", states=Whole(len(states)), arrows=Whole(sum(len(walk.moves(s)) for s in states))
        )
    if path:
        shown = list(path[-_LAST_WALKED:])
        chances = {(n, n + 1): _chance(walk, [t], s) for n, (s, t) in enumerate(pairwise(shown))}
        spots = [complex(n * _gap(shown, chances)) for n in range(len(shown))]
        starts, ends = [0][: len(path) == len(shown)], [len(shown) - 1][: not walk.moves(shown[-1])]
        plan = _plan(list(map(_name, shown)), spots, chances, starts, ends)
        return _drawn(
            plan, range(len(shown)), len(shown) - 1, [size, WORDS("walked", steps=Whole(len(path) - 1))]
        )
    start = next(iter(walk.starts))
    targets = list(walk.moves(start))
    alone = targets if len(targets) <= _MOST_BRANCHES else targets[: _MOST_BRANCHES - 1]
    groups = [[target] for target in alone] + [targets[len(alone) :]] * (alone != targets)
    names = [_name(group[0]) if len(group) == 1 else WORDS("others", n=len(group)) for group in groups]
    chances = {(0, n): _chance(walk, group, start) for n, group in enumerate(groups, 1)}
    across = 90 + _gap([start, *alone], chances)
    spots = [0j, *(complex(across, 42 * (n - (len(groups) - 1) / 2)) for n in range(len(groups)))]
    ends = [n for n, target in enumerate(alone, 1) if not walk.moves(target)]
    return _drawn(_plan([_name(start), *names], spots, chances, [0], ends), (), None, [size, WORDS("first")])


def _plan(
    names: list[Text], spots: list[complex], chances: Mapping[Arrow, Text], starts: list[int], ends: list[int]
) -> _Plan:
    boxes = [Box(spot, _half_width(name)) for spot, name in zip(spots, names, strict=True)]
    routes = route(boxes, {arrow: _width(chance, 13) + 4 for arrow, chance in chances.items()})
    return _Plan(names, boxes, chances, routes, starts, ends)


def _drawn(plan: _Plan, path: Sequence[int], at: int | None, above: list[Text]) -> Node:
    walked, last = set(pairwise(path)), tuple(path[-2:])
    drawn = [_arrow(curve, arrow in walked, arrow == last) for arrow, (curve, _) in plan.routes.items()]
    for arrow, (_, box) in plan.routes.items():
        drawn += [_rounded(box, fill=_PAPER), _text(plan.chances[arrow], box.centre, 13, font_weight=400)]
    for place, (name, box) in enumerate(zip(plan.names, plan.boxes, strict=True)):
        fill = (
            "#ffb347"
            if place == at
            else "#ffe6c2"
            if place in path
            else "#dcebfa"
            if place in plan.starts
            else "#fff"
        )
        drawn.append(_rounded(box, fill=fill, stroke=LIT if place == at else _INK, stroke_width=1.5))
        if place in plan.ends:
            drawn.append(
                _rounded(Box(box.centre, box.half_width - 3, HALF_HEIGHT - 3), fill="none", stroke=_INK)
            )
        drawn.append(_text(name, box.centre, 15))
    extent = [*plan.boxes, *(box for _, box in plan.routes.values())]
    extent += [Box(dot, 2, 2) for curve, _ in plan.routes.values() for dot in curve.dots()]
    for place in plan.starts:
        ways = (-plan.boxes[place].half_width - 24, 27j, -27j, 44j)
        tags = [Box(plan.boxes[place].centre + way, 21, 7) for way in ways]
        extent.append(min(tags, key=lambda tag: sum(map(Box(tag.centre, 23, 9).meets, extent))))
        drawn += [
            _rounded(extent[-1], fill=PLAIN, fill_opacity=0.35),
            _text(WORDS("start"), extent[-1].centre, 11),
        ]
    left, right = (
        pick(b.centre.real + side * b.half_width for b in extent) for pick, side in ((min, -1), (max, 1))
    )
    top, bottom = (
        pick(b.centre.imag + side * b.half_height for b in extent) for pick, side in ((min, -1), (max, 1))
    )
    below = [WORDS("key")] if plan.ends and not above else []
    width = round(max(right - left + 20, 330 if above else 210))
    head = 10 + 20 * len(above)
    height = round(head + bottom - top + 10 + 20 * len(below))
    lines = [*((text, 16 + 19 * n) for n, text in enumerate(above)), *((text, height - 14) for text in below)]
    return figure(
        width,
        height,
        el("rect", width=width, height=height, rx=10, fill=_PAPER),
        [_text(text, complex(width / 2, y), 12, font_weight=400) for text, y in lines],
        el("g", drawn, transform=f"translate({(width - left - right) / 2:.0f} {head - top:.0f})"),
        scale=1.2,
        aria_label=WORDS("title"),
    )


def _arrow(curve: Curve, is_walked: bool, is_last: bool) -> Node:
    first, *others = (f"{point.real:.1f} {point.imag:.1f}" for point in curve.points)
    tip = curve.points[-1]
    back = (curve.at(0.93) - tip) / abs(curve.at(0.93) - tip)
    head = "L".join(f"{p.real:.1f} {p.imag:.1f}" for p in (tip + back * (9 + 4j), tip, tip + back * (9 - 4j)))
    colour, thickness = LIT if is_walked else _LINE, 3 if is_last else 2 if is_walked else 1.3
    line = el("path", d=f"M{first}C{' '.join(others)}", fill="none", stroke=colour, stroke_width=thickness)
    return el("g", line, el("path", d=f"M{head}z", fill=colour))


def _rounded(box: Box, **paint: str | float) -> Node:
    corner = box.centre - complex(box.half_width, box.half_height)
    size = {"width": 2 * box.half_width, "height": 2 * box.half_height, "rx": box.half_height}
    return el("rect", x=corner.real, y=corner.imag, **size, **paint)


def _text(text: Text, centre: complex, size: int, font_weight: int = 700) -> Node:
    return label(text, centre.real, centre.imag, size, _INK, text_anchor="middle", font_weight=font_weight)


def _chance(walk: Walk, targets: Sequence[Any], source: Any) -> Text:
    moves = walk.moves(source)
    chance = Fraction(sum(moves[target] for target in targets), sum(moves.values()))
    return Probability(chance, "fraction" if chance.denominator < 1000 else "decimal")


def _name(state: Any) -> Text:
    said = Voice("en").say(name := value_name(state))
    return name if len(said) <= _LONGEST_NAME else clipped(said, _LONGEST_NAME)


def _width(text: Text, size: int) -> float:
    return size * sum(
        0.32 if c in " .,/il()" else 0.85 if c in "mwMW…" else 0.62 for c in Voice("en").say(text)
    )


def _half_width(name: Text) -> float:
    return max(HALF_HEIGHT, _width(name, 15) / 2 + 8)


def _gap(states: Sequence[Any], chances: Mapping[Arrow, Text]) -> float:
    """From the centre of one state to that of the next."""
    widest = max((_width(chance, 13) for chance in chances.values()), default=0)
    return 2 * max(_half_width(_name(state)) for state in states) + widest + 32
