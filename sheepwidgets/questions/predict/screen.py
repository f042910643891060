"""The prediction's screen. Until a guess is committed, it draws from the `Quantity` and the guess alone."""

from collections.abc import Callable
from copy import copy
from fractions import Fraction
from typing import Self

from sheepwidgets.charts.chart import ChartScreen, as_question
from sheepwidgets.charts.simulation.trials import MOST_TRIALS, Trials, can_simulate
from sheepwidgets.charts.working import working_panel
from sheepwidgets.core.snapshot import Unfit, copy_drafts, drafts_to_keep
from sheepwidgets.probability import Event
from sheepwidgets.questions.heading import heading
from sheepwidgets.questions.predict.quantity import WORDS, quantity_for
from sheepwidgets.questions.predict.reveal import reveal, working
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.questions.typed import AS_TYPED, LONGEST
from sheepwidgets.scene import Child, Node, act_button, aloud, choices, el
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Refusal, Text
from sheepwidgets.words.refusals import WrongKind

TRIALS = 1_000
MOST_HANDS = 999
MOST_GUESSES = 30
_Action = Callable[["PredictScreen", Message], None]


def _before_commit(action: _Action) -> _Action:
    """For an action on the guess, which cannot change once the answer is shown."""

    def guarded(screen: "PredictScreen", message: Message) -> None:
        if screen.committed is None:
            screen.notice = None
            action(screen, message)

    return guarded


class PredictScreen(ChartScreen):
    styles = WORDS.package

    def __init__(
        self,
        preferences: Preferences,
        text: str,
        question: object,
        *,
        given: Event | None = None,
        ask: str | None = None,
        hands: bool = False,
        seed: int | None = None,
    ) -> None:
        if not isinstance(text, str):
            raise WrongKind(WORDS("error.words_first"))
        self.text, self.number = text, ""
        self.trials = Trials(as_question(question, "Predict"), given, seed)
        if self.trials.exact is None:
            raise Refusal(WORDS("error.too_large"))
        super().__init__(preferences, [each for each in (self.trials.question, given) if each is not None])
        self.cases = self.trials.exact
        self.quantity = quantity_for(self.trials.question, list(self.cases.by_value), ask)
        self.by_hands = self.opens_on_hands = hands
        self.guesses: tuple[Fraction, ...] = ()
        """Those that were committed. They outlast "guess again", as does `first_hands`."""
        self.first_hands: tuple[int, ...] = ()
        self.start()

    def start(self) -> None:
        self.guess: Fraction | None = None
        self.hands = [0] * len(self.quantity.options)
        self.committed: Fraction | list[int] | None = None
        self.shows_working = False
        self.trials.reset()

    @property
    def is_done(self) -> bool:
        return bool(self.guesses or self.first_hands)

    def detached(self) -> Self:
        """With the answer hidden, and luck of its own."""
        screen = super().detached()
        screen.trials, screen.hands = self.trials.afresh(), list(self.hands)
        screen.committed, screen.shows_working = None, False
        return screen

    def snapshot(self) -> KeptGuesses | None:
        hands, is_revealed = tuple(self.hands) if any(self.hands) else (), self.committed is not None
        unsent = (None, {}) if is_revealed else (self.guess, drafts_to_keep(self.drafts))
        by_hands = self.by_hands and bool(hands)
        kept = KeptGuesses(self.guesses, hands, is_revealed, by_hands, self.first_hands, *unsent)
        return None if kept == KeptGuesses() else kept

    def restore(self, kept: object) -> None:
        if not isinstance(kept := kept or KeptGuesses(), KeptGuesses):
            raise Unfit
        by_hands = any(kept.hands) and (kept.by_hands or (kept.is_revealed and not kept.guesses))
        if (
            not all(guess is None or self.quantity.allows(guess) for guess in (*kept.guesses, kept.chosen))
            or not {len(kept.hands), len(kept.first_hands)} <= {0, len(self.quantity.options)}
            or (kept.is_revealed and not (by_hands or kept.guesses))
        ):
            raise Unfit("guess")
        self.start()
        self.guesses, self.first_hands, self.guess = kept.guesses, kept.first_hands, kept.chosen
        self.hands = list(kept.hands) or self.hands
        is_begun = kept.hands or kept.is_revealed or kept.drafts or kept.chosen is not None
        self.by_hands = by_hands if is_begun else self.opens_on_hands
        if kept.is_revealed:
            self.guess = None if by_hands else kept.guesses[-1]
            self.commit()
        self.wipe()
        self.drafts = copy_drafts(kept.drafts)

    def title(self) -> Text:
        return as_plain(self.text)

    def header(self, progress: Text | None, *tools: Child) -> Node:
        words = heading(self.number, self.text)
        return header(words, progress, tools, has_back=self.is_guest)

    def stored_picture(self) -> str:
        """The question as it was set."""
        with self.lock:
            untouched = copy(self)
            untouched.guess, untouched.committed, untouched.notice = None, None, None
            untouched.hands, untouched.by_hands = [0] * len(self.hands), self.opens_on_hands
            return untouched.picture()

    def tools(self) -> Child:
        modes = {mode: WORDS(f"mode.{mode}") for mode in ("alone", "hands")}
        chosen = "hands" if self.by_hands else "alone"
        return choices("mode", modes, chosen, WORDS("mode.name")) if self.committed is None else None

    @_before_commit
    def do_mode(self, message: Message) -> None:
        self.by_hands = message.one_of(("alone", "hands")) == "hands"

    @_before_commit
    def do_slide(self, message: Message) -> None:
        if edges := self.quantity.edges:
            self.guess = edges[0] + (edges[-1] - edges[0]) * message.number(0, self._notches) / self._notches

    @_before_commit
    def do_pick(self, message: Message) -> None:
        if not self.quantity.edges:
            self.guess = Fraction(message.number(0, len(self.hands) - 1))

    @_before_commit
    def do_raise(self, message: Message) -> None:
        place = message.number(0, len(self.hands) - 1)
        self.hands[place] = min(MOST_HANDS, self.hands[place] + 1)

    @_before_commit
    def do_lower(self, message: Message) -> None:
        place = message.number(0, len(self.hands) - 1)
        self.hands[place] = max(0, self.hands[place] - 1)

    @_before_commit
    def do_commit(self, message: Message) -> None:
        typed = message.fields().get("typed", "").strip()
        if typed and self.quantity.edges and not self.by_hands:
            self.guess = self.quantity.read(typed, self.preferences.lang)
        if not (any(self.hands) if self.by_hands else self.guess is not None):
            raise Refusal(WORDS("commit.no_hands" if self.by_hands else "commit.no_guess"))
        if self.by_hands and not (self.guesses or self.first_hands):
            self.first_hands = tuple(self.hands)
        elif not self.by_hands and self.guess is not None:
            self.guesses = (*self.guesses[: MOST_GUESSES - 1], self.guess)
        self.commit()

    def do_more(self, message: Message) -> None:
        if self.committed is not None:
            self.trials.run(min(TRIALS, MOST_TRIALS - self.trials.done))

    def do_working(self, message: Message) -> None:
        self.shows_working = self.committed is not None and not self.shows_working

    def do_again(self, message: Message) -> None:
        self.start()

    def commit(self) -> None:
        if can_simulate():
            self.trials.run(TRIALS)
        self.committed = self.hands if self.by_hands else self.guess

    @property
    def _notches(self) -> int:
        return 10 * (len(self.quantity.edges) - 1)

    def body(self) -> Child:
        if self.committed is not None:
            more = can_simulate() and act_button("more", "", WORDS("after.more"), data_first=True)
            is_open = self.shows_working
            fold = act_button("working", "", WORDS("after.working"), aria_expanded=str(is_open).lower())
            buttons = el("div.row.live", more, act_button("again", "", WORDS("after.again")), fold)
            shown = reveal(self.quantity, self.trials, self.cases, self.committed)
            lines = is_open and working_panel(working(self.quantity, self.trials, self.cases))
            return el("div.stack.predict", shown, buttons, lines, key="after")
        return self.asking(WORDS("commit.button"))

    def asking(self, button: Text) -> Node:
        guessing = (
            self._tally() if self.by_hands else self._slider() if self.quantity.edges else self._values()
        )
        return el(
            "form.stack.predict",
            el("p.big", WORDS(f"ask.{self.quantity.kind}")),
            guessing,
            el("div.row.live", el("button.action.big", button, type="submit")),
            data_submit="commit",
            key="before",
        )

    def _slider(self) -> Node:
        """It starts at the low end, because the middle is often the answer."""
        quantity, guess = self.quantity, self.guess
        low, high = quantity.edges[0], quantity.edges[-1]
        shown = "?" if guess is None else quantity.name(guess)
        slider = el(
            "input.live",
            type="range",
            min=0,
            max=self._notches,
            value=0 if guess is None else round((guess - low) / (high - low) * self._notches),
            data_slider="slide",
            aria_label=WORDS("result.guess"),
            aria_valuetext=shown,
        )
        typed = el("input", name="typed", size=18, maxlength=LONGEST, enterkeyhint="go").set(**AS_TYPED)
        return el(
            "div.stack",
            el("p.guess", WORDS("guess.is", guess=shown)),
            el("div.row.live", el("span", quantity.mark(low)), slider, el("span", quantity.mark(high))),
            el("label.row.live", WORDS(f"typed.{quantity.kind}"), typed),
            key="slider",
        )

    def _values(self) -> Node:
        buttons = [
            act_button(
                "pick", n, name, look="tool.big.option", key=n, aria_pressed=str(n == self.guess).lower()
            )
            for n, name in enumerate(self.quantity.options)
        ]
        return el("div.row", buttons, role="group", aria_label=WORDS("result.guess"), data_group=True)

    def _tally(self) -> Node:
        columns = []
        for place, (name, hands) in enumerate(zip(self.quantity.options, self.hands, strict=True)):
            up, down = aloud(WORDS("hands.raise")), WORDS("hands.lower", option=name, n=hands)
            count = el(
                "span.stack.tight", up, el("span", name), aloud(WORDS("hands.has")), el("b.guess", hands)
            )
            columns.append(
                el(
                    "div.stack.tight",
                    act_button("raise", place, count, data_repeat=True),
                    act_button("lower", place, "−", look="tool.live", aria_label=down, data_repeat=True),
                )
            )
        return el(
            "div.stack",
            el("div.row.tally", columns, role="group", aria_label=WORDS("mode.hands"), data_group=True),
            el("p.live", WORDS("hands.total", n=sum(self.hands)), role="status"),
            key="tally",
        )
