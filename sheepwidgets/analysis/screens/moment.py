"""A stepper at one moment of a review. After a mistake, the player may first look for a better move."""

from dataclasses import replace
from typing import Any

from sheepwidgets.analysis.records import Record
from sheepwidgets.analysis.review import Reviewer
from sheepwidgets.analysis.screens.account import Account
from sheepwidgets.analysis.screens.amounts import WORDS, size, verdict
from sheepwidgets.core.runs import one_by_one
from sheepwidgets.present.eyes import viewer_at
from sheepwidgets.present.match import Match
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon, switch
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Joined, Text


class MomentScreen(StepperScreen):
    def __init__(
        self, match: Match, preferences: Preferences, reviewer: Reviewer, account: Account, record: Record
    ) -> None:
        super().__init__(match, preferences, Allowed(), record.seat)
        self._reviewer, self._account, self._record = reviewer, account, record
        self._before, self._played = self.cursor.line[record.event - 1 : record.event + 1]
        self._comparison = account.comparison(record)
        self._feedback: Text | None = None
        self._is_comparing = True
        """Whether the two moves lie side by side over the foot of the board, once the better one is known."""
        self._searching = record.mistake and record.best is not None  # waiting is no move to find
        self.odds = not self._searching  # they would give the answer away
        self._eyes = str(record.seat) if self._searching else self._eyes
        self.go(record.event - self._searching)
        self._moment = self.cursor.here
        """The position that the note is about."""

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def mover(self) -> int | None:
        return self._record.seat if self._is_asking else super().mover()

    @property
    def _is_asking(self) -> bool:
        """A player's moves can be drawn only on the board as that player sees it."""
        here = self.cursor.here
        return self._searching and here is self._before and viewer_at(here, self.eyes) == self._record.seat

    def sight(self) -> Sight[Any]:
        sight = super().sight()
        if self._record.mistake and self.cursor.here is self._moment is not self._played:
            return replace(sight, chosen={**sight.chosen, "mistake": self._record.what})
        return sight

    def aside(self) -> Child:
        record = self._record
        if self.cursor.here is not self._moment:
            return el("div.row", act_button("return", "", WORDS("find.return")), key="aside")
        if self._searching:
            ask = Joined([verdict(record), self._account.story(record), WORDS("find.ask")])
            return el(
                "div.note.hint",
                icon("icon-hint"),
                el("p", self._feedback or ask, role="status"),
                el("div.row", act_button("show", "", WORDS("find.show"))),
                key="aside",
            )
        said = [self._feedback] if self._feedback else [self._account.remark(record), verdict(record)]
        note = el(
            "div.note",
            icon("icon-review"),
            el("p", Joined([text for text in said if text]), role="status"),
            bool(self._feedback)
            and el("div.row", switch("compare", self._is_comparing, WORDS("find.compare"))),
            key="aside",
        )
        return note, bool(self._feedback) and self._is_comparing and self._both_moves()

    def _both_moves(self) -> Node:
        record, account, comparison = self._record, self._account, self._comparison
        assert record.best
        played, better = account.step(record, record.what), account.step(record, record.best)
        sides = [
            ("played", played, better, record.what, comparison and comparison.played),
            ("better", better, played, record.best, comparison and comparison.better),
        ]
        panels = [
            el(
                f"div.stack.tight.{name}",
                el("b", WORDS(f"find.{name}_move")),
                self.presenter.sketch(step, other),
                el("p", Joined([text for text in (account.move(record, move), does) if text])),
            )
            for name, step, other, move, does in sides
        ]
        return el("div.both-moves", panels)

    def do_compare(self, message: Message) -> None:
        self._is_comparing = message.is_on

    def do_return(self, message: Message) -> None:
        self._enter(self._moment)

    def do_show(self, message: Message) -> None:
        if self._searching and self._record.best:
            self._reveal(self._record.best, [])

    def try_move(self, move: str) -> None:
        if not self._is_asking:
            return super().try_move(move)
        record, worth = self._record, self._reviewer.worth
        tried = self._reviewer.weigh(record.event, one_by_one(self._before, record.seat, move)[0])
        if tried.mistake:
            kind = "better" if tried.cost * worth(tried) < record.cost * worth(record) else "no_better"
            self._feedback = WORDS(f"find.{kind}", size=size(tried, tried.cost))
            self.revision += 1
        else:
            self._reveal(tried.what, [WORDS("find.found" if tried.what == record.best else "find.sound")])
        return None

    def _reveal(self, move: str, opening: list[Text]) -> None:
        record = self._record
        why = [WORDS("find.why"), self._comparison.reason] if self._comparison else []
        said = [*opening, *why, WORDS("find.gain", size=size(record, record.cost))]
        self._eyes = str(record.seat)
        self.cursor.enter(self._before)
        super().try_move(move)
        self._searching, self.odds, self._feedback = False, True, Joined(said)
        self._moment = self.cursor.here
