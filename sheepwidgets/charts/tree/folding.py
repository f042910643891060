"""Which branches of a tree are in sight. Whatever is opened, they stay few enough to draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.probability.stages import Branch, Stage, mixed

Path = tuple[int, ...]
"""The number of the branch taken at each stage."""
Opened = dict[Path, range]
"""For each open stage, the branches that are drawn. The others share one line."""

FIRST_LINES, MOST_LINES, PAGE, FIRST_DEPTH = 20, 40, 18, 6
OTHERS = -1
"""In a path, the line that stands for the branches that are not drawn."""


@dataclass(frozen=True)
class Twig:
    """A branch in sight."""

    path: Path
    stage: Stage
    branch: Branch
    factors: tuple[Branch, ...]
    """The branches of chance from the root to here."""
    twigs: tuple["Twig", ...]

    @property
    def chance(self) -> Fraction:
        return prod((factor.chance for factor in self.factors), start=Fraction(1))

    @property
    def is_folded(self) -> bool:
        return not self.twigs and (self.branch.grow is not None or self.path[-1] == OTHERS)


def in_sight(stage: Stage, opened: Opened, path: Path = (), before: tuple[Branch, ...] = ()) -> list[Twig]:
    shown = {number: stage.branches[number] for number in opened[path]}
    if others := [branch for number, branch in enumerate(stage.branches) if number not in shown]:
        shown[OTHERS] = _together(others)
    twigs = []
    for number, branch in shown.items():
        here, factors = (*path, number), before if stage.is_choice else (*before, branch)
        after = in_sight(branch.then, opened, here, factors) if here in opened and branch.then else []
        twigs.append(Twig(here, stage, branch, factors, tuple(after)))
    return twigs


def _together(branches: Sequence[Branch]) -> Branch:
    name = WORDS("branch.more", n=len(branches))
    chance = sum(branch.chance for branch in branches)
    wholes = {branch.out_of for branch in branches}
    out_of = wholes.pop() if len(wholes) == 1 else Fraction(chance).denominator
    scale = prod({branch.out_of for branch in branches})
    law = mixed((int(branch.chance * scale), branch.law) for branch in branches)
    return Branch(name, int(chance * out_of), out_of, law, is_decimal=branches[0].is_decimal)


def as_fractions(twigs: Sequence[Twig]) -> list[Twig]:
    """The same twigs, as if no chance had been typed as a decimal."""
    return [
        replace(
            twig,
            branch=replace(twig.branch, is_decimal=False),
            factors=tuple(replace(factor, is_decimal=False) for factor in twig.factors),
            twigs=tuple(as_fractions(twig.twigs)),
        )
        for twig in twigs
    ]


def everyone(twigs: Sequence[Twig]) -> Iterator[Twig]:
    for twig in twigs:
        yield twig
        yield from everyone(twig.twigs)


def ends(twigs: Sequence[Twig]) -> list[Twig]:
    return [twig for twig in everyone(twigs) if not twig.twigs]


def at_first(root: Stage) -> Opened:
    """As many whole stages as fit."""
    opened: Opened = {(): _page(root, 0)}
    for _ in range(FIRST_DEPTH - 1):
        last = ends(in_sight(root, opened))
        lines, wider = len(last), dict(opened)
        for twig in last:
            if stage := twig.branch.then:
                wider[twig.path] = _page(stage, 0)
                lines += min(len(stage.branches), PAGE + 1) - 1
            if lines > FIRST_LINES:
                return opened
        opened = wider
    return opened


def toggled(root: Stage, opened: Opened, twig: Twig) -> Opened:
    """Fold an open branch, open a folded one, or turn to the next of the branches that are not drawn."""
    if twig.twigs:
        return _without(opened, twig.path)
    path = twig.path
    if path[-1] == OTHERS:
        path, shown = path[:-1], opened[path[:-1]]
        start = shown.stop if len(shown) > 1 and shown.stop < len(twig.stage.branches) else 0
        opened = _without(opened, path) | {path: _page(twig.stage, start)}
    elif twig.branch.then:
        opened = opened | {path: _page(twig.branch.then, 0)}
    if len(ends(in_sight(root, opened))) > MOST_LINES:
        opened = {other: shown for other, shown in opened.items() if path[: len(other)] == other}
    stage = root
    for depth, number in enumerate(path):
        if not stage.is_choice and len(stage.branches) > 2 and len(ends(in_sight(root, opened))) > MOST_LINES:
            opened[path[:depth]] = range(number, number + 1)
        stage = stage.branches[number].then or stage
    return opened


def _without(opened: Opened, path: Path) -> Opened:
    return {other: shown for other, shown in opened.items() if other[: len(path)] != path}


def _page(stage: Stage, start: int) -> range:
    count = len(stage.branches)
    return range(start, count if count - start <= PAGE + 1 else start + PAGE)
