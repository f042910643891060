"""A simple greedy player of Une vie de chien, such as a pupil might write: a yardstick for the bots."""

from sheepwidgets.games.dogs_life.errands import doors_of, steps_to
from sheepwidgets.games.dogs_life.state import BONE, MOUTH
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import threatened


def greedy(view: View, moves: list[str]) -> str:
    """It takes what is under its nose, and otherwise walks to food, its den, a house or the newsstand."""
    if view.phase == "van":
        return max(moves, key=lambda move: _harm(view, move.split()[-1]))
    dog = view.dogs[view.turn]
    wanted = ["bury", "pick bone", "deliver", "fetch"]
    if dog.hunger <= 2 or len(dog.mouth) < MOUTH:
        wanted += ["search", "beg"]
    if BONE not in dog.mouth:
        wanted += [f"attack {seat}" for seat, rival in enumerate(view.dogs) if BONE in rival.mouth]
    for move in wanted:
        if move in moves:
            return move
    goals = [steps_to(view.town, goal) for goal in _goals(view)]
    walks = [move for move in moves if move.startswith("go ")]
    if not (goals and walks):
        return "end"
    return min(walks, key=lambda move: min(steps[move.split()[-1]] for steps in goals))


def _goals(view: View) -> list[str]:
    dog, town = view.dogs[view.turn], view.town
    bones = dog.mouth.count(BONE)
    wins = dog.buried + bones >= view.bones
    if dog.den and dog.square and bones and steps_to(town, dog.den)[dog.square] + bones <= view.points:
        return [dog.den]
    if dog.hunger == 0:
        food = [square for square, kind in town.kinds.items() if kind in ("can", "restaurant")]
        return [square for square in food if square not in view.empty_cans + view.begged]
    if dog.den and (wins or bones == MOUTH):
        return [dog.den]
    goals = [doors_of(town)[item.address] for item in dog.mouth if item.address]
    goals = goals or [stand.square for stand in town.all_of("newsstand")]
    return goals + [square for square, items in view.ground if BONE in items and len(dog.mouth) < MOUTH]


def _harm(view: View, stop: str) -> tuple[int, int]:
    """To rivals first. Then the farther from its own dog, the better."""
    under, beside = threatened(view, stop)
    away = steps_to(view.town, stop)[view.dogs[view.turn].square or stop]
    return sum(-2 if seat == view.turn else 1 for seat in under * 2 + beside), away
