"""The simulation's screen. A click only orders trials: the page then asks for them, a slice at a time."""

from fractions import Fraction
from time import monotonic
from typing import Any, Self

from sheepwidgets.charts.amounts import equals, rounded
from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.simulation.groups import WORDS
from sheepwidgets.charts.simulation.outcome import last_trial
from sheepwidgets.charts.simulation.plots import (
    Hits,
    estimate,
    hits_by_sample,
    margin,
    running_plot,
    samples_plot,
)
from sheepwidgets.charts.simulation.trials import LARGEST_BLOCK, MOST_TRIALS, NO_NUMPY, Trials, can_simulate
from sheepwidgets.probability import Event
from sheepwidgets.scene import Child, Node, act_button, choices, el
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, when_fresh
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Capital, Joined, Probability, Refusal, Text, Whole

BATCHES = (1, 10, 1_000, 100_000)
BATCHES_OF_GAMES = (1, 10, 100, 1_000)
SAMPLE_SIZES = (10, 25, 100, 1_000)
SLOW_TRIALS = 5
CLOUD = 5_000
"""How many of the latest trials the cloud shows."""
_SLICE = 0.05
"""In seconds."""
_BRIEF = 5
"""Names of so few letters have room for larger type, even with all of them shown."""


def exactly(chance: Fraction) -> Text:
    """The fraction with its percentage, or the percentage alone where the fraction is too long to read."""
    if chance.denominator == 1:
        return chance.numerator
    if chance.denominator >= 10**9:
        return Joined(["≈", rounded(chance)])
    return Joined([Probability(chance, "fraction"), equals(chance, "percent"), rounded(chance)])


class SimulationScreen(ChartScreen):
    styles = WORDS.package
    still_width = 920
    most_trials = MOST_TRIALS

    def __init__(
        self, preferences: Preferences, question: object, given: Event | None = None, seed: int | None = None
    ) -> None:
        self.trials = Trials(as_question(question, "Simulation"), given, seed)
        super().__init__(preferences, [each for each in (self.trials.question, given) if each is not None])
        self.followed = self.trials.likeliest
        self.sample_size = 25
        self.ordered = 0
        self.paused = False
        self._played: int | None = None
        self.has_plots = self.has_cloud = True
        if not can_simulate():
            self.notice = Notice("error", NO_NUMPY)

    def detached(self) -> Self:
        """With no trial yet, and luck of its own."""
        screen = super().detached()
        screen.trials = self.trials.afresh()
        screen.reset()
        return screen

    @property
    def chances(self) -> list[Fraction] | None:
        """Those of the bars, if they are to be shown."""
        return self.trials.chances

    def title(self) -> Text:
        return Capital(self.headline())

    def headline(self) -> Text:
        return self._with_condition(name_of(self.trials.question))

    def _with_condition(self, name: Text) -> Text:
        given = self.trials.given
        return name if given is None else WORDS("title.given", question=name, given=name_of(given))

    def subtitle(self) -> Text:
        return WORDS("title.trials", n=self.trials.done, count=Whole(self.trials.done))

    def tools(self) -> Child:
        return None

    def pacing(self) -> dict[str, Any]:
        if self.paused or not self.ordered:
            return {"wait": None}
        return {"wait": 800 + self._trial()[1] if self.trials.done <= SLOW_TRIALS else 40}

    def _trial(self) -> tuple[Node, int]:
        """A trial is played out unless it is one of many that are rushing by."""
        return last_trial(self.trials, moves=self.trials.done == self._played)

    def reset(self) -> None:
        self.trials.reset()
        self._played = None
        self.ordered, self.paused, self.notice = 0, False, None

    def do_run(self, message: Message) -> None:
        more = message.number(1, max(BATCHES))
        if self.trials.done + self.ordered + more > self.most_trials:
            raise Refusal(WORDS("run.full", most=Whole(self.most_trials)))
        self.ordered, self.paused, self.notice = self.ordered + more, False, None
        self._step()

    @when_fresh
    def do_advance(self, message: Message) -> None:
        if not self.paused:
            self._step()

    def do_pause(self, message: Message) -> None:
        self.paused = message.is_on and self.ordered > 0

    def do_reset(self, message: Message) -> None:
        self.reset()

    def do_follow(self, message: Message) -> None:
        self.followed = message.number(0, len(self.trials.heights) - 1)

    def do_size(self, message: Message) -> None:
        self.sample_size = message.number(min(SAMPLE_SIZES), max(SAMPLE_SIZES))

    def run_slice(self, most: int) -> None:
        """One trial at first, then slices that grow with the record, and end when their time is up."""
        done, until = self.trials.done, monotonic() + _SLICE
        goal = done + min(most, LARGEST_BLOCK, max(1, done // 3))
        while self.trials.done < goal and (self.trials.done == done or monotonic() < until):
            self.trials.run(min(goal - self.trials.done, self.trials.at_once))

    def _step(self) -> None:
        done = self.trials.done
        ordered = min(self.ordered, self.most_trials - done)
        self.ordered = 0  # A trial that fails ends the run.
        self.run_slice(ordered)
        self.ordered = ordered - (self.trials.done - done)
        self._played = done + 1 if done < SLOW_TRIALS or ordered == 1 else None
        self.revision += 1

    def body(self) -> Child:
        trials = self.trials
        chance = self.chances[self.followed] if self.chances else None
        working = self._working(chance)
        return el(
            "div.stack.simulation",
            self._buttons(),
            self._trial()[0],
            self._bars(),
            el("p.working", working),
            el("p.unseen", not self.ordered and trials.done > 0 and working, role="status"),
            self.has_plots and self._plots(chance, working),
            self.has_cloud and el("p.small.live", WORDS("cloud.caption", most=Whole(CLOUD))),
        )

    def _plots(self, chance: Fraction | None, working: Text) -> Node:
        hits = self.trials.hits(self.followed)
        running = el(
            "div.stack.tight",
            el("h3", WORDS("running.title", event=self._followed_name())),
            running_plot(hits, chance, working),
            chance is not None and el("p.small", WORDS("running.key")),
        )
        return el("div.row.plots", running, self._samples(hits, chance))

    def _buttons(self) -> Node:
        runs = [
            act_button(
                "run", n, WORDS("run.more", n=n, count=Whole(n)), look="action", key=n, data_repeat=True
            )
            for n in (BATCHES_OF_GAMES if self.trials.has_games else BATCHES)
        ]
        pause = act_button(
            "pause",
            "off" if self.paused else "on",
            WORDS("run.resume" if self.paused else "run.pause"),
            aria_disabled=None if self.ordered else "true",
        )
        return el("div.row.live", runs, pause, act_button("reset", "", WORDS("run.reset")), key="buttons")

    def _followed_name(self) -> Text:
        name, value = name_of(self.trials.question), self.trials.groups.names[self.followed]
        if not (isinstance(self.trials.question, Event) and self.followed == 0):
            name = WORDS("trial.answer", question=name, value=value)
        return self._with_condition(name)

    def _bars(self) -> Node:
        trials, chances, bars = self.trials, self.chances, []
        for place, (name, height) in enumerate(zip(trials.groups.names, trials.heights, strict=True)):
            share = Fraction(height, trials.kept or 1)
            tip: Text = WORDS("bars.seen", value=name, count=Whole(height), share=rounded(share))
            if chances:
                tip = WORDS("bars.exact", seen=tip, chance=rounded(chances[place]))
            lit = place == self.followed
            attributes: dict[str, Any] = {"data_act": "follow", "data_value": place, "aria_label": tip}
            attributes |= {"role": "button", "tabindex": 0, "aria_pressed": str(lit).lower()}
            chance, observed = (chances[place], float(share)) if chances else (share, None)
            bars.append(Bar(name, chance, observed, lit, attributes))
        key = WORDS("bars.key" if chances else "bars.too_large")
        options = [el("option", bar.name, value=n, selected=bar.lit) for n, bar in enumerate(bars)]
        chooser = el("select", options, data_slider="follow", value=self.followed)
        top = 1.0 if isinstance(trials.question, Event) else 0.01
        are_brief = all(len(self.voice().say(bar.name)) <= _BRIEF for bar in bars)
        return el(
            "div.stack.tight" + ".brief" * are_brief,
            bar_chart(bars, name_of(trials.question), key, width=880, height=240, top=top),
            el("p.small", key),
            el("label.row.live", WORDS("bars.choose"), chooser),
            key="bars",
        )

    def _working(self, chance: Fraction | None) -> Text:
        trials, event = self.trials, self._followed_name()
        hits, said = trials.heights[self.followed], list[Text]()
        if trials.given is not None and trials.done:
            said.append(WORDS("working.kept", kept=Whole(trials.kept), done=Whole(trials.done)))
        if trials.kept:
            share = rounded(Fraction(hits, trials.kept))
            said.append(
                WORDS("working.seen", event=event, hits=Whole(hits), n=Whole(trials.kept), share=share)
            )
        if chance is not None:
            said.append(WORDS("working.exact", event=event, chance=exactly(chance)))
        elif not trials.chances:
            said.append(WORDS("working.too_large"))
            if trials.kept:
                low, high = estimate(hits, trials.kept)
                said.append(WORDS("working.estimate", low=rounded(low), high=rounded(high)))
        return Joined(said)

    def _samples(self, hits: Hits, chance: Fraction | None) -> Node:
        size = self.sample_size
        counted = hits_by_sample(hits, size)
        about: Text = WORDS("samples.none", size=Whole(size))
        if counted:
            low, high = (rounded(Fraction(end, size)) for end in (min(counted), max(counted)))
            about = WORDS("samples.range", n=len(counted), count=Whole(len(counted)), low=low, high=high)
            if chance is not None:
                p, half = float(chance), margin(float(chance), size)
                inside = sum(abs(each / size - p) <= half for each in counted)
                share = rounded(Fraction(inside, len(counted)))
                about = Joined([about, WORDS("samples.inside", share=share)])
        sizes = choices("size", {str(n): Whole(n) for n in SAMPLE_SIZES}, str(size), WORDS("samples.size"))
        return el(
            "div.stack.tight",
            el("div.row", el("h3", WORDS("samples.title")), sizes),
            samples_plot(counted, size, chance, about),
            el("p.small", about),
        )
