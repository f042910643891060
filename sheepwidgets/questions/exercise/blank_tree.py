"""A tree whose branches and products are to be filled in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from sheepwidgets.charts.tree.names import Opposite
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import experiments_of
from sheepwidgets.probability.stages import Branch, Stage
from sheepwidgets.questions.exercise.cases import is_of_dice_and_bags
from sheepwidgets.questions.exercise.diagram import (
    Blank,
    BoxPlace,
    DiagramTask,
    Drawing,
    as_decimal,
    width_of,
)
from sheepwidgets.questions.exercise.task import WORDS, Mark
from sheepwidgets.scene import Child, el, label
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Mean, Precise, Refusal, Text, Voice

MOST_STAGES, MOST_PATHS = 4, 12
_TOO_LONG_FOR_A_BOX = 10_000
_TOP, _STEP, _FORK, _BRANCH_BOX, _PATH_BOX, _SIZE = 30, 46, 20, 56, 68, 14


@dataclass(frozen=True)
class _Route:
    """From the root to the end of one branch."""

    address: str
    stages: tuple[Stage, ...]
    branches: tuple[Branch, ...]

    @property
    def is_whole(self) -> bool:
        return self.branches[-1].grow is None

    def name(self, depth: int) -> Text:
        return WORDS("cell.step", stage=self.stages[depth].name, name=self.branches[depth].name)


class TreeTask(DiagramTask):
    kind = "tree"

    def __init__(self, subject: Experiment | Question | Sequence[Question]) -> None:
        self.subject = subject
        asked = (
            [] if isinstance(subject, Experiment) else subject if isinstance(subject, Sequence) else [subject]
        )
        self.nodes = [question.node for question in asked]
        self.experiments = (subject,) if isinstance(subject, Experiment) else experiments_of(self.nodes)
        self.root = TreeScreen(subject, Preferences()).root
        self.routes: list[_Route] = []
        for route in _routes(self.root, _Route("", (), ()), by_name=bool(asked)):
            self.routes.append(route)
            if route.stages[-1].is_choice:
                raise Refusal(WORDS("error.tree_choice"))
            if len(route.branches) > MOST_STAGES or sum(each.is_whole for each in self.routes) > MOST_PATHS:
                raise Refusal(WORDS("error.tree_size", stages=MOST_STAGES, paths=MOST_PATHS))
        self.in_decimals = not is_of_dice_and_bags(self.experiments) and not all(
            each.is_fair for each in self.experiments
        )
        self.in_decimals &= all(1000 % route.branches[-1].chance.denominator == 0 for route in self.routes)
        first, *others = self.experiments
        self.keeps_out = isinstance(first, Hand) and not first.replace and not others
        self.depth = max(len(route.branches) for route in self.routes)
        paths = [self._path(route) for route in self.routes if route.is_whole and self.depth > 1]
        self.cells = [*map(self._branch, self.routes), *paths]

    def _if_put_back(self, branches: Sequence[Branch]) -> list[tuple[str, Fraction]]:
        at_first = {_plain(branch): branch.chance for branch in self.root.branches}
        if not self.keeps_out or not all(_plain(branch) in at_first for branch in branches):
            return []
        return [("with_replacement", prod((at_first[_plain(b)] for b in branches), start=Fraction(1)))]

    def _written(self, ways: int, whole: int) -> Text:
        return as_decimal(Fraction(ways, whole)) if self.in_decimals else _as_counted(ways, whole)

    def _branch(self, route: _Route) -> Blank:
        last = route.branches[-1]
        *before, step = map(route.name, range(len(route.branches)))
        name = WORDS("cell.after", step=step, before=Joined(before, ", ")) if before else step
        slips = [
            *self._if_put_back([last]),
            ("product_on_branch", prod((branch.chance for branch in route.branches), start=Fraction(1))),
            ("complement", 1 - last.chance),
        ]
        written, advice = self._written(last.ways, last.out_of), WORDS("advice.branch")
        return Blank(f"branch{route.address}", name, "probability", last.chance, written, advice, slips)

    def _path(self, route: _Route) -> Blank:
        branches = route.branches
        ways, whole = prod(branch.ways for branch in branches), prod(branch.out_of for branch in branches)
        name = WORDS("cell.path", names=Joined([branch.name for branch in branches], " → "))
        added = sum((branch.chance for branch in branches), Fraction(0))
        slips = [*self._if_put_back(branches), ("added_along_path", added)]
        answer, advice = Fraction(ways, whole), WORDS("advice.path")
        return Blank(
            f"path{route.address}", name, "probability", answer, self._written(ways, whole), advice, slips
        )

    def mark_boxes(self, filled: Mapping[str, str]) -> dict[str, Mark]:
        """A box is also right if it is rightly worked out from boxes that are right, but rounded."""
        marks = super().mark_boxes(filled)
        for cell in self.cells:  # the branches come before the paths
            if cell.name in marks and not marks[cell.name].correct:
                follows = self._worked_out(cell.name, filled, marks)
                marks[cell.name] = cell.mark(filled[cell.name], self.lang, follows)
        return marks

    def _worked_out(self, box: str, filled: Mapping[str, str], marks: Mapping[str, Mark]) -> list[Fraction]:
        """What is left of 1 by the rest of its fork or by the other paths, and the product along a path."""
        is_path, steps = box.startswith("path"), box.split("-")[1:]
        names = [cell.name for cell in self.cells]
        paths = [name for name in names if name.startswith("path")]
        fork = [name for name in names if name.split("-")[:-1] == ["branch", *steps[:-1]]]
        others = self.chances_in([n for n in (paths if is_path else fork) if n != box], filled, marks)
        route = ["-".join(["branch", *steps[:n]]) for n in range(1, len(steps) + 1) if is_path]
        along = self.chances_in(route, filled, marks)
        return [1 - sum(others, Fraction())] * bool(others) + [prod(along, start=Fraction(1))] * bool(along)

    def guide(self) -> list[Text]:
        return [WORDS("guide.tree" if self.depth > 1 else "guide.branches"), WORDS("guide.probability")]

    def key(self, voice: Voice) -> str:
        """Path by path, each as the product of its branches."""
        paths = []
        for route in self.routes:
            if route.is_whole:
                names = Joined([branch.name for branch in route.branches], " → ")
                working: Text = Joined([self._written(b.ways, b.out_of) for b in route.branches], " × ")
                if len(route.branches) > 1:
                    product = self._path(route).written
                    is_rounded = isinstance(product, Precise) and not product.is_exact
                    working = Joined([working, "≈" if is_rounded else "=", product])
                paths.append(WORDS("cell.step", stage=names, name=working))
        return voice.say(Joined(paths, " · "))

    def drawing(self, voice: Voice) -> Drawing:
        ends = [route for route in self.routes if route.is_whole]
        heights = {route.address: _TOP + _STEP * (line + 0.5) for line, route in enumerate(ends)}

        def height(address: str) -> float:
            below = [y for end, y in heights.items() if f"{end}-".startswith(f"{address}-")]
            return (below[0] + below[-1]) / 2

        lines: list[Child] = []
        boxes, x, reached = {}, 2.0, {"": 2.0}
        for depth in range(self.depth):
            routes = [route for route in self.routes if len(route.branches) == depth + 1]
            heading = " / ".join(dict.fromkeys(voice.say(route.stages[-1].name) for route in routes))
            lines.append(label(heading, x + _FORK, 12, 13, "currentColor", text_anchor="start"))
            names = x + _FORK + _BRANCH_BOX + 6
            for route in routes:
                parent, y = route.address.rpartition("-")[0], height(route.address)
                name = voice.say(route.branches[-1].name)
                fork = f"M{reached[parent]:.0f} {height(parent):.0f}H{x:.0f}L{x + _FORK:.0f} {y:.0f}"
                lines.append(el("path", d=fork, fill="none", stroke="currentColor", stroke_width=1.5))
                lines.append(label(name, names, y, _SIZE, "currentColor", text_anchor="start"))
                boxes[f"branch{route.address}"] = BoxPlace(x + _FORK + _BRANCH_BOX / 2, y, _BRANCH_BOX)
                reached[route.address] = names + width_of(name, _SIZE) + 4
            x = max(x + _FORK + width_of(heading, 13), *(reached[route.address] for route in routes))
        if self.depth > 1:
            middle = x + 6 + _PATH_BOX / 2
            lines.append(label(WORDS("cell.products"), middle, 12, 13, "currentColor"))
            for route in ends:
                y = heights[route.address]
                leader = f"M{reached[route.address]:.0f} {y:.0f}H{x + 4:.0f}"
                lines.append(el("path", d=leader, stroke="#8d8d8d", stroke_dasharray="2 4"))
                boxes[f"path{route.address}"] = BoxPlace(middle, y, _PATH_BOX)
            x += 6 + _PATH_BOX
        return Drawing(round(x + 8), _TOP + _STEP * len(ends), lines, boxes)


def _routes(stage: Stage, before: _Route, *, by_name: bool) -> Iterator[_Route]:
    """An event's tree puts the more promising of two branches first, which would be a clue.

    So "A" comes before "not A", and others go as in the bag: the same order in every language.
    """
    branches = list(stage.branches)
    if by_name and len(branches) == 2:
        branches.sort(key=lambda branch: (isinstance(branch.name, Opposite), branch.place))
    for number, branch in enumerate(branches):
        route = _Route(f"{before.address}-{number}", (*before.stages, stage), (*before.branches, branch))
        yield route
        if branch.then:
            yield from _routes(branch.then, route, by_name=by_name)


def _as_counted(ways: int, whole: int) -> Text:
    """As counted where that is short, or else a product of decimals, reduced, or rounded."""
    chance = Fraction(ways, whole)
    if whole < _TOO_LONG_FOR_A_BOX:
        return f"{ways}/{whole}"
    if whole == _TOO_LONG_FOR_A_BOX:
        return Mean(chance, "decimal", 4)
    if chance.denominator < _TOO_LONG_FOR_A_BOX:
        return str(chance)
    return Precise(chance)


def _plain(branch: Branch) -> str:
    return Voice("en").say(branch.name)
