"""What moves in the town: cans, piddles, dropped things, the van and the dogs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import atan2, degrees
from typing import cast

from sheepwidgets.games.dogs_life.odds import van_faces, van_reach
from sheepwidgets.games.dogs_life.state import Item
from sheepwidgets.games.dogs_life.table.dogs import COLOURS, describe, head, item_name, token
from sheepwidgets.games.dogs_life.table.following import followed
from sheepwidgets.games.dogs_life.table.targets import targets
from sheepwidgets.games.dogs_life.table.town import STREET, WORDS, centre, moved_to, route
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.scene import Child, Node, el, figure, include, label, map_frame, part, shared, square
from sheepwidgets.words import Listed, Probability, Text, Who


def streets(sight: Sight[View]) -> Node:
    view, town = sight.view, sight.view.town
    dogs = [_dog(view, seat) for seat, dog in enumerate(view.dogs) if dog.square]
    wanted = sight.odds and sight.chosen.get("van") == "on"
    reach = van_reach(view) if wanted and view.phase not in ("set-up", "van") else {}
    # A tap on a chance explains it, so no move may share its square.
    free = [target for target in targets(sight) if target.attributes["key"] not in reach]
    frame = map_frame(
        (-46, -46, 100 * town.width + 46, 100 * town.height + 46),
        WORDS("board.name"),
        include("town"),
        el("g.places", _things(view), data_group=True, key="things"),
        el("g.marks", _van_trail(sight), key="trail"),
        el("g.places", _van(view), dogs, data_group=True, key="movers"),
        el("g.targets.live", free, data_group=True, data_preview=True, key="targets"),
        el("g.places.reach", _van_map(view, reach), data_group=True, key="reach"),
        el("g.marks", _deliveries(view), key="deliveries"),
        height=480,
    )
    drawing = cast(Node, frame.children[0])
    drawing.set(data_follow=followed(sight), data_follow_more=followed(sight, near=False))
    return frame


def close_up(step: SeenEvent[View], squares: Sequence[str]) -> Node:
    """The town round some squares, with the way that a dog or the van has just taken."""
    before, town = step.before, step.before.town
    verb, *way = step.event.what.split()
    start = before.van if verb == "van" else before.dogs[before.turn].square
    assert start
    xs, ys = zip(*(centre(town, each) for each in (start, *squares)), strict=True)
    x, y = max(min(xs) - 250, 0), max(min(ys) - 150, 0)
    width, height = min(max(xs) + 250, 100 * town.width) - x, min(max(ys) + 150, 100 * town.height) - y
    # Where the move leaves them, before anybody is taken to the pound.
    view = replace(before, van=step.after.van, van_from=step.after.van_from) if verb == "van" else step.after
    line = el("path", d=route(town, [start, *way]), fill="none", stroke="#0b57d0", stroke_width=18)
    drawing = el(
        "g",
        include("town"),
        _things(view),
        line.set(stroke_linecap="round", stroke_linejoin="round"),
        _van(view),
        [_dog(view, seat) for seat in range(len(view.dogs))],
        transform=f"translate({-x} {-y})",
    )
    return figure(width, height, drawing, scale=min(340 / width, 220 / height, 0.5))


def _things(view: View) -> list[Node]:
    town, heads = view.town, [head(dog.breed.name if dog.breed else None) for dog in view.dogs]
    dens = [(dog.den, seat) for seat, dog in enumerate(view.dogs) if dog.den]
    return [
        *(_den(where, moved_to(town, where), seat, heads[seat]) for where, seat in dens),
        *(_empty_can(where, moved_to(town, where)) for where in sorted(view.empty_cans)),
        *(_piddle(where, moved_to(town, where), seat, heads[seat]) for where, seat in view.piddles),
        *(_dropped(where, moved_to(town, where), items) for where, items in view.ground),
    ]


def _thing(key: str, transform: str, tip: Text, *drawing: Child) -> Node:
    return el("g", drawing, transform=transform, data_tip=tip, key=key)


@shared
def _den(where: str, transform: str, seat: int, owner: str) -> Node:
    drawing = part("den", color=COLOURS[seat]), part(owner, 0, 18, 0.5)
    return _thing(f"den {where}", transform, WORDS("place.own_den", who=Who(seat)), drawing)


@shared
def _empty_can(where: str, transform: str) -> Node:
    drawing = square(46, fill=STREET), part("can-empty")
    return _thing(f"can {where}", transform, WORDS("place.empty_can"), drawing)


@shared
def _piddle(where: str, transform: str, seat: int, owner: str) -> Node:
    drawing = part("piddle", 0, 30, color=COLOURS[seat]), part(owner, 30, -22, 0.45)
    return _thing(f"piddle {where}", transform, WORDS("place.piddle", who=Who(seat)), drawing)


@shared
def _dropped(where: str, transform: str, items: tuple[Item, ...]) -> Node:
    drawing = [part(item.kind, 26 - 16 * n, 26, 0.5) for n, item in enumerate(items[-4:])]
    tip = WORDS("place.items", items=Listed([*map(item_name, items)]))
    return _thing(f"items {where}", transform, tip, drawing)


def _deliveries(view: View) -> list[Node]:
    """A ring round each house that the viewer has a newspaper for."""
    addresses = {item.address for dog in view.dogs for item in dog.mouth} - {None}
    ring = el("circle", r=62, fill="none", stroke="#0b57d0", stroke_width=9)
    return [
        el("g", ring, part("paper", 42, -42, 0.5), transform=moved_to(view.town, building.square))
        for building in view.town.buildings.values()
        if building.number in addresses
    ]


def _van(view: View) -> Node:
    return _van_at(centre(view.town, view.van), centre(view.town, view.van_from) if view.van_from else None)


@shared
def _van_at(point: tuple[int, int], came_from: tuple[int, int] | None) -> Node:
    x, y = point
    from_x, from_y = came_from or (x, y + 1)
    heading = degrees(atan2(y - from_y, x - from_x))
    arrow = came_from and el(
        "path", d="M54-17l20 17-20 17z", fill="#ffd23f", stroke="#33261d", stroke_width=4
    )
    body = el("g", part("van", scale=1.1), arrow, transform=f"rotate({heading:.0f})")
    return el("g.van", body, transform=f"translate({x} {y})", data_tip=WORDS("place.van"), key="van")


def _van_trail(sight: Sight[View]) -> Child:
    last = sight.last
    if last is None or not last.event.what.startswith("van "):
        return None
    way = route(sight.view.town, [last.before.van, *last.event.what.split()[1:]])
    return el("path", d=way, fill="none", stroke="#33261d88", stroke_width=14, stroke_dasharray="22 14")


def _van_map(view: View, reach: Mapping[str, Fraction]) -> Child:
    """It lies above the dogs, and lets them show through."""
    faces, taken = van_faces(view) if reach else {}, {dog.square for dog in view.dogs} | {view.van}
    return [
        el(
            "g",
            square(47, fill="#ff7043", opacity=0.3 if where in taken else 0.45 + float(chance) / 2),
            label(Probability(chance, "fraction"), 0, 30 * (where in taken), 46, "#000").set(
                stroke="#fff", stroke_width=9, paint_order="stroke"
            ),
            transform=moved_to(view.town, where),
            data_act="why",
            data_value=f"van {where}",
            data_tip=WORDS(
                "odds.van_why", square=where, faces=Listed(faces[where], "or"), chance=Probability(chance)
            ),
        )
        for where, chance in reach.items()
    ]


def _dog(view: View, seat: int) -> Node:
    dog = view.dogs[seat]
    assert dog.square
    x, y = centre(view.town, dog.square)
    together = [other for other, each in enumerate(view.dogs) if each.square == dog.square]
    scale = 1.1
    if len(together) > 1:
        place = together.index(seat)
        x, y, scale = x - 32 + 32 * (place % 3), y + 20 - 42 * (place // 3), 0.6
    current = seat == view.turn and view.phase != "over"
    return _token(dog, seat, view.bones, f"translate({x} {y})scale({scale})", current=current)


@shared
def _token(dog: DogView, seat: int, bones: int, transform: str, *, current: bool) -> Node:
    ring = current and el("circle", r=57, fill="#ffd23f", stroke="#33261d", stroke_width=4)
    carried = [part(item.kind, 30 - 60 * n, 34, 0.42) for n, item in enumerate(dog.mouth)]
    return el(
        "g.dog",
        ring,
        token(dog, seat),
        carried,
        transform=transform,
        data_tip=describe(dog, seat, bones),
        key=seat,
    )
