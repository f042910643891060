"""A prediction in a room: each pupil commits to one guess, and the teacher reveals the answer to all."""

from asyncio import Future
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import Any

from sheepwidgets.charts.simulation.trials import Trials, can_simulate
from sheepwidgets.charts.working import working_panel
from sheepwidgets.core.snapshot import Unfit, copy_drafts
from sheepwidgets.questions.predict.quantity import WORDS as PREDICT
from sheepwidgets.questions.predict.reveal import cards, exact_answer, simulated, working
from sheepwidgets.questions.predict.screen import TRIALS, PredictScreen
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.room.lesson.together.apart import Lanes
from sheepwidgets.room.lesson.together.guess_board import GuessBoard, TeachersGuessBoard, guess_chart
from sheepwidgets.room.lesson.together.shares import WORDS, Curtain, Shares, in_turn, room_art, verb_of
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Child, act_button, el
from sheepwidgets.scene.messages import Message, Reply, unknown
from sheepwidgets.words import Joined, Text

_GUESSING = ("slide", "pick", "commit", "draft")
_ALWAYS = ("look", "dismiss", "more", "working")
_MOST_TRIALS, _LONGEST_DRAFT = 20_000, 1_000


class Guesses:
    def __init__(self, lanes: Lanes, name: str, model: PredictScreen, curtain: Curtain) -> None:
        self.lanes, self.model, self._name, self._curtain = lanes, model.detached(), name, curtain
        asked = Joined([model.quantity.kind, *model.quantity.options])
        self.shares = Shares(lanes.classroom, name, asked, self._read)
        self._screens: dict[str, PupilsPrediction] = {}
        self._chart: tuple[list[Fraction], Child] | None = None
        self.teachers, self.projectors = TeachersGuessBoard(self), GuessBoard(self)
        curtain.follow(name, model.title(), is_revealed=self.is_revealed)

    def _read(self, kept: Any) -> Fraction:
        if not self.model.quantity.allows(guess := Fraction(kept)):
            raise Unfit("guess")
        return guess

    @property
    def is_revealed(self) -> bool:
        return bool(self.shares.decided.get("is_revealed"))

    @cached_property
    def answer(self) -> tuple[Text, Text]:
        return PREDICT("result.exact"), exact_answer(self.model.quantity, self.model.cases)

    @cached_property
    def working(self) -> list[Text]:
        return working(self.model.quantity, self.model.trials, self.model.cases)

    def revealed_chart(self) -> Child:
        """Drawn once for all the phones."""
        guesses = sorted(self.shares.given().values())
        if self._chart is None or self._chart[0] != guesses:
            self._chart = guesses, guess_chart(self.model, guesses, is_revealed=True)
        return self._chart[1]

    def commit(self, pupil: Pupil, guess: Fraction) -> None:
        self.shares.keep(pupil.id, str(guess))
        self.shares.give(pupil, guess)

    def reveal(self, *, is_revealed: bool) -> None:
        self.shares.decide(is_revealed=is_revealed)
        self.projectors.changed()
        for screen in self._screens.values():
            screen.notice = None
        in_turn(self.lanes.classroom, [screen.changed for screen in self._screens.values()])
        self._curtain.follow(self._name, self.model.title(), is_revealed=is_revealed)

    def screen_for(self, pupil: Pupil) -> "PupilsPrediction":
        self._screens[pupil.id] = PupilsPrediction(self, pupil)
        return self._screens[pupil.id]


class PupilsPrediction(PredictScreen):
    """Until the reveal it draws from the `Quantity` and the pupil's own guess alone."""

    def __init__(self, together: Guesses, pupil: Pupil) -> None:
        vars(self).update(vars(together.model.detached()))
        self._together, self._pupil, self._is_simulating = together, pupil, False
        self._art += room_art()
        self.by_hands = self.opens_on_hands = False
        self.restore(None)

    def offers(self, act: object) -> bool:
        return verb_of(act) in (*_GUESSING, *_ALWAYS)

    def act(self, message: Message) -> Reply | None:
        if not self.offers(message.act):
            raise unknown()
        if verb_of(message.act) in _GUESSING and (self.guesses or self._together.is_revealed):
            return None
        return super().act(message)

    def typed(self, form: Message) -> None:
        if form.act == "commit" and len(form.value) <= _LONGEST_DRAFT:
            super().typed(form)

    def restore(self, kept: object) -> None:
        """The class's record is written first, so it is never behind the pupil's own file."""
        if not isinstance(kept := kept or KeptGuesses(), KeptGuesses):
            raise Unfit
        if not all(guess is None or self.quantity.allows(guess) for guess in (*kept.guesses, kept.chosen)):
            raise Unfit("guess")
        if kept.guesses and self._pupil.id not in self._together.shares.of:
            self._together.commit(self._pupil, kept.guesses[0])
        self.start()
        self.wipe()
        self.first_hands, self.committed = (), self._together.shares.of.get(self._pupil.id)
        self.guesses = () if self.committed is None else (self.committed,)
        self.guess, self.drafts = kept.chosen, copy_drafts(kept.drafts)

    def commit(self) -> None:
        guess, self.guesses = self.guesses[0], ()
        self._together.commit(self._pupil, guess)
        self.guesses, self.committed = (guess,), guess

    def do_working(self, message: Message) -> None:
        self.shows_working = self._together.is_revealed and not self.shows_working

    def do_more(self, message: Message) -> None:
        if self._is_simulating or not self._together.is_revealed or self.trials.done >= _MOST_TRIALS:
            return
        self._is_simulating, before = True, self.trials

        def work() -> Trials:
            trials = before.afresh()
            trials.take_up(bytes(before.bars()), before.done)
            trials.counts = copy(before.counts)
            while left := before.done + TRIALS - trials.done:
                trials.run_briefly(left)
            return trials

        self._together.lanes.run(work, self._simulated, is_slow=True)

    def _simulated(self, done: "Future[Trials]") -> None:
        with self.changing():
            self._is_simulating = False
            if error := done.exception():
                self.notice = self.notice_of(error)
            else:
                self.trials = done.result()

    def tools(self) -> Child:
        return None

    def body(self) -> Child:
        own = PREDICT("result.guess"), self.quantity.name(self.guesses[0]) if self.guesses else WORDS("none")
        if self._together.is_revealed:
            return self._revealed(own)
        if self.guesses:
            return el("div.stack.predict", cards([own]), el("p", WORDS("guess.wait")), key="waiting")
        return self.asking(WORDS("guess.send"))

    def _revealed(self, own: tuple[Text, Text]) -> Child:
        together, trials = self._together, self.trials
        luck = [simulated(self.quantity, trials)] if trials.kept else []
        more = PREDICT("after.more") if trials.done else WORDS("guess.simulate")
        is_off = self._is_simulating or trials.done >= _MOST_TRIALS
        buttons = el(
            "div.row.live",
            can_simulate() and act_button("more", "", more, aria_disabled=is_off and "true"),
            act_button(
                "working", "", PREDICT("after.working"), aria_expanded=str(self.shows_working).lower()
            ),
        )
        return el(
            "div.stack.predict",
            cards([own, together.answer, *luck]),
            together.revealed_chart(),
            buttons,
            self.shows_working and working_panel(together.working),
            key="after",
        )
