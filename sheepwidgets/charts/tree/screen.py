"""A probability tree that folds and opens at a click."""

from collections.abc import Sequence
from functools import cached_property

from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.naming import experiment_name, name_of
from sheepwidgets.charts.tree import folding, planning, working
from sheepwidgets.charts.tree.captions import Captions
from sheepwidgets.charts.tree.drawing import address, tree_figure
from sheepwidgets.charts.tree.figures import CROWD
from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.charts.tree.working import Sought
from sheepwidgets.charts.working import working_of
from sheepwidgets.probability import Event, Experiment, P, Question, Variable, distribution, expression
from sheepwidgets.probability.experiments import Selection
from sheepwidgets.probability.parts import Part
from sheepwidgets.probability.stages import Stage, Staged
from sheepwidgets.scene import Child, act_button, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Capital, Joined, Refusal, Text, Whole

MOST_STAGES = 20
"""How deep a path can be opened."""


def _readable(subject: object) -> object:
    """Sorted values do not come one at a time, so they are a question about the whole roll."""
    return subject.values if isinstance(subject, Selection) and subject.part.ranks is not None else subject


class TreeScreen(ChartScreen):
    """`subject` is an experiment, an event, a variable, or a list of events and variables in turn.

    With `by_trial`, a wait always has a stage for each trial. A tree to fill in has room for only one.
    """

    styles = "sheepwidgets.charts.tree"

    def __init__(
        self, subject: object, preferences: Preferences, given: Event | None = None, *, by_trial: bool = False
    ) -> None:
        subjects = list(subject) if isinstance(subject, list | tuple) else [subject]
        subjects = list(map(_readable, subjects))
        self.given = given
        self.asked: Sought | None = None
        self.staged: tuple[Question, Staged] | None = None
        self.is_turned = self.as_counts = False
        self.as_typed = True
        """Decimals stay decimals, until the reader asks for fractions."""
        questions: list[Question] = []
        if len(subjects) == 1 and isinstance(subjects[0], Experiment | Selection):
            self.plan = self._unfold(subjects[0])
        else:
            questions = [as_question(each, "Tree") for each in subjects]
            self.plan = self._ask(questions, by_trial=by_trial)
        super().__init__(preferences, questions)
        self.opened = folding.at_first(self.root)

    def _unfold(self, subject: Experiment | Selection) -> planning.Plan:
        experiment: Experiment
        if isinstance(subject, Selection):
            experiment, part = subject.series, subject.part
        else:
            experiment, part = subject, Part(range(subject.length))
        if self.given is not None:
            P(self.given, given=self.given)  # It refuses what is no event, or cannot happen.
        self.name = experiment_name(experiment)
        return planning.of_experiment(experiment, part, None if self.given is None else self.given.node)

    def _ask(self, questions: Sequence[Question], *, by_trial: bool) -> planning.Plan:
        if not 1 <= len(questions) <= MOST_STAGES:
            raise ValueError(
                f"Give Tree an experiment, or from 1 to {MOST_STAGES} events or variables, "
                'as in Tree(sw.dice("2d6").total >= 10).'
            )
        given = self.given
        asked = [Sought(each, distribution(each, given=given), given=given) for each in questions]
        still_open = [each for each in asked if len(each.law) > 1 and given is not None]
        self.asked = (still_open or asked)[-1]
        last, law = self.asked.question, self.asked.law
        node, experiment = last.node, last.node.experiments[0]
        goal = Goal(node, None if given is None else given.node)
        self.name = Joined([name_of(question) for question in questions], " → ")
        if len(questions) > 1:
            return planning.of_questions([question.node for question in questions], goal)
        if len(node.experiments) > 1 or not isinstance(experiment.source, Staged) or given is not None:
            return planning.of_question(goal, by_trial=by_trial)
        self.asked = Sought(last, law, lambda value: expression.value_of(node, {experiment: value}))
        self.staged = Variable(expression.readings(node)[0]), experiment.source
        return planning.Plan(experiment.source.first_stage())

    @property
    def root(self) -> Stage:
        return self._turned_root if self.is_turned else self.plan.root

    @cached_property
    def _turned_root(self) -> Stage:
        return self.plan.turn() if self.plan.turn else self.plan.root

    @cached_property
    def _under_the_condition(self) -> list[Text]:
        asked = self.asked
        if asked is None or asked.figure(asked.law) is None:
            return []
        return working_of(asked.question, self.given, "probability" if asked.is_event else "mean")

    def subtitle(self) -> Text | None:
        return None if self.given is None else WORDS("working.given", event=name_of(self.given))

    def title(self) -> Text:
        return Capital(self.name)

    def headline(self) -> Text:
        return working.headline(self.asked) if self.asked else self.name

    def twigs(self) -> list[folding.Twig]:
        twigs = folding.in_sight(self.root, self.opened)
        return twigs if self.as_typed else folding.as_fractions(twigs)

    def tools(self) -> Child:
        return [self.notations(), act_button("refold", "", WORDS("tool.refold"))]

    def _views(self) -> Child:
        turn = act_button("turn", "", WORDS("tool.turn"), aria_pressed=str(self.is_turned).lower())
        crowd = WORDS("tool.counts", crowd=Whole(CROWD))
        counts = act_button("counts", "", crowd, aria_pressed=str(self.as_counts).lower())
        return None if self.staged else el("div.views.live", turn if self.plan.turn else None, counts)

    def _working(self, twigs: Sequence[folding.Twig]) -> list[Text]:
        if self.as_counts:
            return [Joined(working.of_counts(self.asked, self.given, twigs))]
        if self.given is not None:
            return [WORDS("working.remain", event=name_of(self.given)), *self._under_the_condition]
        by_ending = self.staged and self.asked and working.of_endings(self.asked, *self.staged)
        return [by_ending or working.of_paths(self.asked, twigs, self.voice())]

    def body(self) -> Child:
        twigs = self.twigs()
        said = Captions(self.asked, self.voice(), self.given is not None, self.as_counts)
        can_open = any(twig.is_folded for twig in folding.ends(twigs))
        first, *more = self._working(twigs)
        return el(
            "div.stack",
            self._views(),
            el("p.working", first, aria_live="polite"),
            el("div.tree", tree_figure(twigs, said, self.title()), key="tree"),
            said.spoken(twigs),
            bool(more) and el("div.working", [el("div", line) for line in more]),
            self.is_turned and el("p.small", WORDS("tool.turned")),
            self.plan.is_summary and el("p.small", WORDS("tool.summary")),
            self.staged and el("p", self.staged[1].policy()),
            can_open and el("p.small.live", WORDS("tool.hint")),
        )

    def do_notation(self, message: Message) -> None:
        super().do_notation(message)
        self.as_typed = self.preferences.notation != "fraction"

    def do_turn(self, message: Message) -> None:
        self._open_only(folding.at_first(self.root))
        self.opened = folding.at_first(self.plan.root if self.is_turned else self._turned_root)
        self.is_turned, self.notice = not self.is_turned and self.plan.turn is not None, None

    def do_counts(self, message: Message) -> None:
        self.as_counts = not self.as_counts and not self.staged

    def do_refold(self, message: Message) -> None:
        self._open_only(folding.at_first(self.root))
        self.is_turned = self.as_counts = False
        self.opened, self.notice = folding.at_first(self.root), None

    def do_fold(self, message: Message) -> None:
        self.notice = None
        for twig in folding.everyone(self.twigs()):  # a late click finds nothing, and does nothing
            if address(twig.path) == message.value:
                self._toggle(twig)

    def _toggle(self, twig: folding.Twig) -> None:
        if len(twig.path) >= MOST_STAGES and twig.branch.grow:
            raise Refusal(WORDS("tool.too_deep", n=MOST_STAGES))
        self._open_only(folding.toggled(self.root, self.opened, twig))

    def _open_only(self, opened: folding.Opened) -> None:
        for twig in folding.everyone(self.twigs()):
            if twig.path not in opened:
                twig.branch.forget()
        self.opened = opened
