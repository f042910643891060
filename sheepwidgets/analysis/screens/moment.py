"""A stepper at one moment of a review. After a mistake, the player may first look for a better move."""

from sheepwidgets.analysis.records import Record
from sheepwidgets.analysis.review import Reviewer
from sheepwidgets.analysis.screens.amounts import WORDS, size, verdict
from sheepwidgets.core.history import Position
from sheepwidgets.core.match import Match
from sheepwidgets.core.runs import one_by_one
from sheepwidgets.scene import Child, act_button, el, icon
from sheepwidgets.scene.screen import Message, Reading, Reply
from sheepwidgets.stepper.model import StepperModel
from sheepwidgets.table.settings import Allowed
from sheepwidgets.words import Joined, Text, Who


class MomentModel(StepperModel):
    def __init__(self, match: Match, reading: Reading, reviewer: Reviewer, record: Record) -> None:
        super().__init__(match, reading, Allowed(), record.seat)
        self._reviewer, self._record = reviewer, record
        self._before = self.cursor.line[record.event - 1]
        self._feedback: Text | None = None
        self._searching = record.mistake and record.best is not None  # waiting is no move to find
        self.odds = not self._searching  # they would give the answer away
        self.go(record.event - self._searching)

    def mover(self) -> int | None:
        return self._record.seat if self._is_asking else super().mover()

    @property
    def _is_asking(self) -> bool:
        """A player's moves can be drawn only on the board as that player sees it."""
        here = self.cursor.here
        return self._searching and here is self._before and self.viewer_at(here) == self._record.seat

    def aside(self) -> Child:
        record = self._record
        if not self._searching:
            return el(
                "div.note", icon("icon-review"), el("p", self._feedback or verdict(record)), key="aside"
            )
        ask = WORDS(
            "find.ask", who=Who(record.seat), told=self._told(record.what), size=size(record, record.cost)
        )
        return el(
            "div.note.hint",
            icon("icon-hint"),
            el("p", self._feedback or ask, role="status"),
            act_button("show", "", WORDS("find.show")),
            key="aside",
        )

    def act(self, message: Message) -> Reply | None:
        if message.act != "show":
            return super().act(message)
        if self._searching and self._record.best:
            self._reveal(self._record.best, WORDS("find.shown"))
        return None

    def try_move(self, move: str) -> None:
        if not self._is_asking:
            return super().try_move(move)
        record = self._record
        tried = self._reviewer.weigh(record.event, one_by_one(self._before, record.seat, move)[0])
        if tried.mistake:
            kind = "better" if tried.cost < record.cost else "no_better"
            self._feedback = WORDS(f"find.{kind}", size=size(tried, tried.cost))
            self.revision += 1
        else:
            self._reveal(tried.what, WORDS("find.found"))
        return None

    def _told(self, move: str) -> Text:
        """A move in words, without adding it to the tree."""
        before, event = self._before, self._before.check(self._record.seat, move)
        after = Position(before.game, before.game.apply(before.state, *event), before, event)
        return self.log.alone(after, self._record.seat)[0]

    def _reveal(self, move: str, opening: Text) -> None:
        record, before = self._record, self._before
        said = [opening, self._told(move), WORDS("find.gain", size=size(record, record.cost))]
        hint = self.presenter.hint(before.game.view(before.state, record.seat), before.moves(record.seat))
        if hint and hint.move and one_by_one(before, record.seat, hint.move)[0] == move:
            said.append(hint.reason)
        self._eyes = str(record.seat)
        self.cursor.enter(before)
        super().try_move(move)
        self._searching, self.odds, self._feedback = False, True, Joined(said)
