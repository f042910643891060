"""A simple greedy player of Une vie de chien, such as a pupil might write: a yardstick for the bots."""

from sheepwidgets.games.dogs_life.errands import doors_of, steps_to
from sheepwidgets.games.dogs_life.state import BONE, MOUTH
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import taken_squares, threatened


def greedy(view: View, moves: list[str]) -> str:
    """It takes what is under its nose, and otherwise walks to the nearest thing that it needs."""
    if view.phase == "van":
        return max(moves, key=lambda move: _harm(view, move.split()[-1]))
    dog = view.dogs[view.turn]
    robberies = [f"attack {seat}" for seat, rival in enumerate(view.dogs) if BONE in rival.mouth]
    wanted = ["bury", "pick bone", "deliver", "fetch", "search", "beg"]
    for move in wanted + ([] if BONE in dog.mouth else robberies):
        if move in moves:
            return move
    goals = [steps_to(view.town, goal) for goal in _goals(view) if goal not in taken_squares(view)]
    walks = [move for move in moves if move.startswith("go ")]
    if not (goals and walks):
        return "end"
    return min(walks, key=lambda move: min(steps[move.split()[-1]] for steps in goals))


def _goals(view: View) -> list[str]:
    dog, town = view.dogs[view.turn], view.town
    if dog.hunger <= 1 and dog.buried + dog.mouth.count(BONE) < view.bones:
        food = [square for square, kind in town.kinds.items() if kind in ("can", "restaurant")]
        return [square for square in food if square not in view.empty_cans + view.begged]
    goals = [doors_of(town)[item.address] for item in dog.mouth if item.address]
    if len(dog.mouth) < MOUTH:
        goals += [square for square, items in view.ground if BONE in items]
    if dog.den and BONE in dog.mouth:
        goals.append(dog.den)
    return goals if dog.mouth else goals + [stand.square for stand in town.all_of("newsstand")]


def _harm(view: View, stop: str) -> int:
    under, beside = threatened(view, stop)
    return sum(-2 if seat == view.turn else 1 for seat in under * 2 + beside)
