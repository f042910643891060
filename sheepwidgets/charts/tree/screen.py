"""A probability tree that folds and opens at a click."""

from collections.abc import Sequence

from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.naming import experiment_name, name_of
from sheepwidgets.charts.tree import folding, growing, working
from sheepwidgets.charts.tree.drawing import address, spoken, tree_figure
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.charts.tree.working import Sought
from sheepwidgets.probability import Experiment, Question, Variable, distribution, expression
from sheepwidgets.probability.stages import Staged
from sheepwidgets.scene import Child, act_button, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Capital, Joined, Refusal, Text

MOST_STAGES = 20
"""How deep a path can be opened."""


class TreeScreen(ChartScreen):
    """`subject` is an experiment, an event, a variable, or a list of events and variables in turn."""

    styles = "sheepwidgets.charts.tree"

    def __init__(self, subject: object, preferences: Preferences) -> None:
        subjects = list(subject) if isinstance(subject, list | tuple) else [subject]
        self.asked: Sought | None = None
        self.staged: tuple[Question, Staged] | None = None
        questions: list[Question] = []
        if len(subjects) == 1 and isinstance(experiment := subjects[0], Experiment):
            if not experiment.length:
                raise Refusal(CHARTS("refused.empty_hand"))
            self.root, self.name = growing.of_experiment(experiment, {}), experiment_name(experiment)
        else:
            questions = [as_question(each, "Tree") for each in subjects]
            self._ask(questions)
        super().__init__(preferences, questions)
        self.first = self.opened = folding.at_first(self.root)

    def _ask(self, questions: Sequence[Question]) -> None:
        if not 1 <= len(questions) <= MOST_STAGES:
            raise ValueError(
                f"Give Tree an experiment, or from 1 to {MOST_STAGES} events or variables, "
                'as in Tree(sw.dice("2d6").total >= 10).'
            )
        *_, law = map(distribution, questions)
        last = questions[-1]
        node, experiment = last.node, last.node.experiments[0]
        self.asked = Sought(last, law)
        self.name = Joined([name_of(question) for question in questions], " → ")
        if len(questions) > 1:
            self.root = growing.of_sequence(questions)
        elif len(node.experiments) == 1 and isinstance(experiment.source, Staged):
            outcome = expression.readings(node)[0]
            self.asked = Sought(last, law, lambda value: expression.value_of(node, {experiment: value}))
            self.staged = Variable(outcome), experiment.source
            self.root = experiment.source.first_stage()
        else:
            self.root = growing.of_question(node)

    def title(self) -> Text:
        return Capital(self.name)

    def headline(self) -> Text:
        return working.headline(self.asked) if self.asked else self.name

    def twigs(self) -> list[folding.Twig]:
        return folding.in_sight(self.root, self.opened)

    def tools(self) -> Child:
        return [self.notations(), act_button("refold", "", WORDS("tool.refold"))]

    def body(self) -> Child:
        twigs, voice = self.twigs(), self.voice()
        by_ending = self.staged and self.asked and working.of_endings(self.asked, *self.staged)
        sum_ = by_ending or working.of_paths(self.asked, twigs, voice)
        can_open = any(twig.is_folded for twig in folding.ends(twigs))
        return el(
            "div.stack",
            el("p.working", sum_, aria_live="polite"),
            el("div.tree", tree_figure(twigs, self.asked, voice, self.title()), key="tree"),
            spoken(twigs, self.asked, voice),
            self.staged and el("p", self.staged[1].policy()),
            can_open and el("p.small.live", WORDS("tool.hint")),
        )

    def do_refold(self, message: Message) -> None:
        self.opened, self.notice = self.first, None

    def do_fold(self, message: Message) -> None:
        self.notice = None
        for twig in folding.everyone(self.twigs()):  # a late click finds nothing, and does nothing
            if address(twig.path) == message.value:
                self._toggle(twig)

    def _toggle(self, twig: folding.Twig) -> None:
        if len(twig.path) >= MOST_STAGES and twig.branch.grow:
            raise Refusal(WORDS("tool.too_deep", n=MOST_STAGES))
        self.opened = folding.toggled(self.root, self.opened, twig)
