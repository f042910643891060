"""What a pupil finds who draws an event's tree, rounds its branches well, and then makes no mistake."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice, product
from math import prod

from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.probability import Event
from sheepwidgets.probability.stages import Branch, Stage
from sheepwidgets.questions.exercise.rounding import to_figures, to_step
from sheepwidgets.scene.screen import Preferences

_MOST_STAGES, _MOST_BRANCHES, _MOST_PATHS = 4, 3, 16
_ROUNDINGS = ("exact", 0), ("figures", 2), ("figures", 3), ("figures", 4), ("places", 3), ("places", 4)


_Paths = list[tuple[Branch, ...]]


def _wins_and_losses(event: Event) -> tuple[_Paths, _Paths]:
    """No paths for a tree that nobody would draw."""
    try:
        tree = TreeScreen(event, Preferences())
        paths = list(islice(_paths(tree.root, ()), _MOST_PATHS + 1))
    except ValueError:
        return [], []
    if len(paths) > _MOST_PATHS or tree.asked is None or max(map(len, paths)) < 2:
        return [], []
    wins = [path for path in paths if all(map(tree.asked.value, path[-1].law))]
    return wins, [path for path in paths if path not in wins]


def winning_paths(event: Event) -> list[Fraction]:
    """The probability of each path on which it happens."""
    return [prod((b.chance for b in path), start=Fraction(1)) for path in _wins_and_losses(event)[0]]


def from_rounded_branches(event: Event) -> set[Fraction]:
    wins, losses = _wins_and_losses(event)
    if not wins and not losses:
        return set()
    found = set()
    for branch, whole in product(_ROUNDINGS, repeat=2):
        won, lost = (_added(some, branch, whole) for some in (wins, losses))
        found |= {won, 1 - lost} if len(losses) <= len(wins) else {won}
    return found


def _added(paths: list[tuple[Branch, ...]], branch: tuple[str, int], whole: tuple[str, int]) -> Fraction:
    products = (prod(_rounded(b.chance, *branch) for b in path) for path in paths)
    return sum((_rounded(each, *whole) for each in products), Fraction())


def _paths(stage: Stage, before: tuple[Branch, ...]) -> Iterator[tuple[Branch, ...]]:
    if stage.is_choice or len(stage.branches) > _MOST_BRANCHES or len(before) >= _MOST_STAGES:
        raise ValueError
    for branch in stage.branches:
        yield from _paths(branch.then, (*before, branch)) if branch.then else [(*before, branch)]


def _rounded(value: Fraction | int, to: str, digits: int) -> Fraction:
    """Never to fewer than two figures, which would not have been accepted."""
    exact = Fraction(value)
    if to == "places" and exact * 10**digits >= 10:
        return to_step(exact, Fraction(1, 10**digits))
    return to_figures(exact, digits) if to == "figures" else exact
