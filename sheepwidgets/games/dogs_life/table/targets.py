"""The squares to choose: where the dog can walk, and where the van can stop."""

from collections import Counter
from collections.abc import Sequence

from sheepwidgets.core.runs import in_a_row
from sheepwidgets.games.dogs_life.moves import van_ending
from sheepwidgets.games.dogs_life.odds import box_odds
from sheepwidgets.games.dogs_life.table.town import WORDS, centre, moved_to, route
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import Walk, behind_piddle, threatened, walks
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Node, el, label, shared, square
from sheepwidgets.words import Joined, Probability, Text, Who


def targets(sight: Sight[View]) -> list[Node]:
    view = sight.view
    if not sight.moves:
        return []
    if view.phase == "van":
        return _van_stops(sight)
    nearest_first = sorted(walks(view).items(), key=lambda entry: entry[1].cost)
    blocked = [
        el(
            "g.blocked",
            square(47),
            transform=moved_to(view.town, where),
            data_tip=WORDS("walk.blocked"),
            key=where,
        )
        for where in behind_piddle(view)
    ]
    return [_walk(view, where, walk) for where, walk in nearest_first] + blocked


def place_name(view: View, where: str) -> Text:
    building = view.town.buildings.get(where)
    kind = building.kind if building else view.town.streets[where]
    if where in view.empty_cans:
        kind = "empty_can"
    return WORDS(f"to.{kind}", square=where, n=(building and building.number) or 0)


def _walk(view: View, where: str, walk: Walk) -> Node:
    dog = view.dogs[view.turn]
    assert dog.square
    said = [WORDS("walk.to", place=place_name(view, where), n=walk.cost)]
    if walk.sniffs:
        said.append(WORDS("walk.sniffs"))
    starves = dog.hunger == 0 and (walk.sniffs or walk.cost == view.points)
    if starves:
        said.append(WORDS("walk.starves"))
    risky = walk.sniffs or starves
    return el(
        "g.risky" if risky else "g",
        _ground(),
        el("path.way", d=route(view.town, [dog.square, *walk.squares], centre(view.town, where))),
        _disc(),
        _cost(f"{walk.cost}!" if risky else walk.cost),
        transform=moved_to(view.town, where),
        data_move=in_a_row(walk.moves),
        data_first=not risky,
        data_tip=Joined(said),
        key=where,
    )


@shared
def _ground() -> Node:
    return square(47)


@shared
def _disc() -> Node:
    return el("circle", cx=-25, cy=-25, r=25)


@shared
def _cost(cost: str | int) -> Node:
    return label(cost, -25, -25, 40)


def van_ways(view: View, moves: Sequence[str]) -> dict[tuple[str, str], str]:
    """One move for each ending."""
    return {van_ending(view.van, move): move for move in moves}


def van_threats(view: View, stop: str, *, odds: bool) -> list[Text]:
    caught, scared = threatened(view, stop)
    said: list[Text] = [WORDS("van.catches", who=Who(seat)) for seat in caught]
    for seat in scared:
        escapes = Probability(box_odds(view.dogs[seat], "catcher")["escapes"])
        said.append(WORDS("van.scares_odds" if odds else "van.scares", who=Who(seat), chance=escapes))
    return said


def _van_stops(sight: Sight[View]) -> list[Node]:
    ways = van_ways(sight.view, sight.moves)
    stops = Counter(stop for _, stop in ways)
    return [
        _van_stop(sight, stop, before, move, shared=stops[stop] > 1) for (before, stop), move in ways.items()
    ]


def _van_stop(sight: Sight[View], stop: str, before: str, move: str, *, shared: bool) -> Node:
    view, town = sight.view, sight.view.town
    (x, y), (from_x, from_y) = centre(town, stop), centre(town, before)
    dx, dy = (x - from_x) // 100, (y - from_y) // 100
    if shared:
        x, y = x - 36 * dx, y - 36 * dy
    caught, scared = threatened(view, stop)
    said: list[Text] = [WORDS("van.stop", square=stop, heading=WORDS(f"van.heading.{dx}{dy}"))]
    said += van_threats(view, stop, odds=sight.odds)
    rings = [
        el("circle.threat", cx=cx - x, cy=cy - y, r=62)
        for cx, cy in (centre(town, view.dogs[seat].square or stop) for seat in (*caught, *scared))
    ]
    arrow = el("path.arrow", d="M-14-18L18 0-14 18z", transform=f"matrix({dx} {dy} {-dy} {dx} 0 0)")
    if caught:  # The arrow moves to the edge, so that the dog under it can be seen.
        arrow = arrow.set(transform=f"matrix({dx} {dy} {-dy} {dx} {-52 * dx} {-52 * dy})")
    return el(
        "g.stop" + ".risky" * bool(rings) + ".catches" * bool(caught),
        rings,
        el("path.way", d=route(town, [view.van, *move.split()[1:]], (x, y))),
        square(33 if shared else 47),
        arrow,
        transform=f"translate({x} {y})",
        data_move=move,
        data_tip=Joined(said),
        key=move,
    )
