"""The steady player: it heads for whatever is worth most for each point spent. Worths are in bones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.dogs_life.breeds import REWARD_BOXES, Box
from sheepwidgets.games.dogs_life.odds import catch_chance, fight_odds, van_faces
from sheepwidgets.games.dogs_life.state import BONE, MARKERS, MOUTH, Item, hunger_after
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.games.dogs_life.walks import (
    Way,
    as_moves,
    open_steps,
    rivals_piddles,
    taken_squares,
    threatened,
)

MEAL = (2.5, 0.6, 0.15, 0.04, 0.0)
"""What the next step up the hunger track is worth, by hunger."""
PAPER = 0.45
PIDDLE = 0.04
DETOUR = 4
"""How many more steps it takes rather than lose the rest of a turn to a rival's piddle."""
PATIENCE = 2
"""Added to every cost, so that a small gain close by does not always beat a large one further on."""


@dataclass(frozen=True)
class Advice:
    move: str
    why: str
    """A verb such as "search", a walk such as "to_search", or a reason to steer such as "van_hits"."""
    goal: str | None = None
    """The square aimed at."""
    stop: str | None = None
    """Where the walk ends in this turn, if short of the goal."""


def steady(view: View, moves: Sequence[str], luck: Luck) -> str:
    return advise(view, moves).move


def advise(view: View, moves: Sequence[str]) -> Advice:
    """The steady player's choice among the legal moves, and its reason."""
    if not moves:
        raise ValueError("There is no move to choose from. Ask when the seat is to move.")
    if view.phase == "van":
        return _steer(view, moves)
    dog, taken, ways = view.dogs[view.turn], taken_squares(view), _ways(view)
    best, advice = 0.0, Advice("end" if "end" in moves else moves[0], "end")
    for square, action, worth in _errands(view, ways):
        cost, way = ways[square]
        if (rate := worth / (cost + PATIENCE)) <= best or (way and square in taken):
            continue
        move, verb = as_moves(way, taken)[0] if way else action, action.split()[0]
        if move in moves:
            best, advice = rate, Advice(move, f"to_{verb}" if way else verb, square)
    if view.points == 1 and BONE in dog.mouth and advice.why.startswith(("to_", "end")):
        return _take_shelter(view, moves, advice)
    return advice


def _ways(view: View) -> dict[str, tuple[int, Way]]:
    """The cost of getting to each square, over as many turns as it takes, and the way there."""
    start, taken, piddled = view.dogs[view.turn].square, taken_squares(view), rivals_piddles(view)
    assert start
    ways: dict[str, tuple[int, Way]] = {}
    heap: list[tuple[int, str, Way]] = [(0, start, ())]
    while heap:
        cost, square, way = heappop(heap)
        if square not in ways:
            ways[square] = cost, way
            for step in open_steps(view, square):
                if step not in ways and not (step in piddled and step in taken):
                    heappush(heap, (cost + 1 + DETOUR * (step in piddled), step, (*way, step)))
    return ways


def _errands(view: View, ways: dict[str, tuple[int, Way]]) -> Iterator[tuple[str, str, float]]:
    """Each square with something to do, the action, and its worth."""
    dog, town = view.dogs[view.turn], view.town
    bones, room = dog.mouth.count(BONE), len(dog.mouth) < MOUTH
    wants_paper = room and len(dog.mouth) == bones
    rewards = {box: _reward(dog, box, room or box == "delivery") for box in REWARD_BOXES}
    markers = [square for square, seat in view.piddles if seat == view.turn]

    def drawing(box: Box, cost: int) -> float:
        bone, food = rewards[box]
        too_late = dog.hunger == 0 and cost >= view.points
        return bone if too_late else bone + food

    for square, (cost, _) in ways.items():
        match town.kinds[square]:
            case "can" if square not in view.empty_cans:
                yield square, "search", drawing("trash", cost)
            case "restaurant" if square not in view.begged:
                yield square, "beg", drawing("restaurant", cost)
            case "address" if Item("paper", town.buildings[square].number) in dog.mouth:
                yield square, "deliver", PAPER + drawing("delivery", cost)
            case "newsstand" if wants_paper and view.papers_left:
                yield square, "fetch", PAPER
            case "den" if bones:
                wins = dog.buried + bones >= view.bones
                yield square, "bury", 20.0 if wins and cost < view.points else bones + 2.0 * wins
            case "fountain" if dog.bladder == 0:
                yield square, "drink", PIDDLE
            case "lamppost" if dog.bladder and square not in markers and len(markers) < MARKERS:
                yield square, "piddle", 2 * PIDDLE
    for square, items in view.ground:
        if square in ways and room and BONE in items:
            yield square, "pick bone", 1.2
        elif square in ways and wants_paper:
            yield square, "pick paper", PAPER
    for seat, rival in enumerate(view.dogs):
        if seat != view.turn and rival.square and rival.square in town.adjacent:
            near = [
                step for step in town.adjacent[rival.square] if step in ways and ways[step][0] < view.points
            ]
            if near:
                win, _, loss = fight_odds(dog, rival)
                spoils = _setback(view, rival) / (len(view.dogs) - 1) + (room and BONE in rival.mouth)
                gain = float(win) * spoils - float(loss) * (_setback(view, dog) + 0.3)
                yield from ((square, f"attack {seat}", gain) for square in near)


def _reward(dog: DogView, box: str, room: bool) -> tuple[float, float]:
    """What the next card's box is worth on average, in bones and in food."""
    rewards: list[str] = [getattr(card, box) for card in dog.left]
    food = sum(sum(MEAL[dog.hunger : hunger_after(dog.hunger, reward)]) for reward in rewards)
    return room * rewards.count("bone") / len(rewards), food / len(rewards)


def _setback(view: View, dog: DogView) -> float:
    """What being impounded costs a dog."""
    bones = dog.mouth.count(BONE)
    return 0.3 + bones + PAPER * (len(dog.mouth) - bones) + (dog.buried + bones >= view.bones)


def _take_shelter(view: View, moves: Sequence[str], advice: Advice) -> Advice:
    """D21: with a bone, spend the last point on a building rather than stop where the van may well come."""
    stop = view.dogs[view.turn].square if advice.move == "end" else advice.move.split()[-1]
    if stop and len(van_faces(view).get(stop, ())) >= 2:
        for move in moves:
            if (shelter := move.removeprefix("go ")) in view.town.buildings:
                return Advice(move, "to_safety", shelter)
    return advice


def _steer(view: View, moves: Sequence[str]) -> Advice:
    """Do rivals the most harm, and otherwise stop far from its own dog."""
    column, row = view.town.column_row(view.dogs[view.turn].square or view.van)

    def harm(seat: int) -> float:
        return _setback(view, view.dogs[seat]) * (-len(view.dogs) if seat == view.turn else 1)

    def merit(stop: str) -> tuple[float, int]:
        caught, must_draw = threatened(view, stop)
        x, y = view.town.column_row(stop)
        expected = sum(map(harm, caught)) + sum(
            harm(seat) * catch_chance(view.dogs[seat].left) for seat in must_draw
        )
        return expected, abs(x - column) + abs(y - row)

    routes = {move.split()[-1]: move for move in sorted(moves)}
    return steering(view, routes[max(routes, key=merit)], "van_away")


def steering(view: View, move: str, harmless: str) -> Advice:
    """A route, with what it does to rivals as its reason. `harmless` is the reason if it does nothing."""
    stop = move.split()[-1]
    hits, threatens = (any(seat != view.turn for seat in seats) for seats in threatened(view, stop))
    return Advice(move, "van_hits" if hits else "van_threatens" if threatens else harmless, stop)
