"""The review behind the widget: totals, the chart, and the moments that mattered, worked out in slices."""

from threading import RLock
from typing import Any

from sheepwidgets.analysis.records import Reviewed
from sheepwidgets.analysis.review import Reviewer
from sheepwidgets.analysis.screens.account import Account
from sheepwidgets.analysis.screens.amounts import WORDS, amount, verdict
from sheepwidgets.analysis.screens.chart import standing_chart
from sheepwidgets.analysis.screens.moment import MomentScreen
from sheepwidgets.present.match import Match
from sheepwidgets.scene import Art, Child, Node, act_button, choices, el, grid, icon, row
from sheepwidgets.scene.messages import Message, when_fresh
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Capital, Joined, Mean, Refusal, Text, Voice, Who


class ReviewScreen(Screen):
    def __init__(self, match: Match, preferences: Preferences) -> None:
        if match.rules.has_secrets and not match.is_over:
            raise Refusal(WORDS("refused.still_on"))
        super().__init__(preferences)
        self.match = match.beside(match.position)
        self.reviewer = Reviewer(match)
        self.reviewer.step()
        self.stopped = False
        self.seat = next(iter(match.setup.people), 0)
        self._path = match.position.path()
        self._account = Account(self._path)

    @property
    def lock(self) -> RLock:
        return self.match.lock

    def title(self) -> Text:
        return WORDS("title")

    def voice(self) -> Voice:
        return self.match.setup.voice(self.preferences.lang, self.preferences.notation)

    def pacing(self) -> dict[str, Any]:
        return {"wait": None if self.stopped or self.reviewer.done else 0}

    @when_fresh
    def do_advance(self, message: Message) -> None:
        if not self.stopped:
            self.revision += 1
            self.reviewer.step()

    def do_stopped(self, message: Message) -> None:
        self.stopped = message.is_on

    def do_seat(self, message: Message) -> None:
        self.seat = message.number(0, self.match.players - 1)

    def do_jump(self, message: Message) -> None:
        self.do_moment(Message("moment", message.fields().get("choice", "")))

    def do_moment(self, message: Message) -> None:
        records = self.reviewer.result().records
        record = records[message.number(1, len(records)) - 1]
        self.show_guest(MomentScreen(self.match, self.preferences, self.reviewer, self._account, record))

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def scene(self) -> Node:
        result = self.reviewer.result()
        names = {str(seat): Capital(Who(seat)) for seat in range(self.match.players)}
        return el(
            "section.table.review",
            self.header(self.match.rules.title, act_button("svg", "", icon("icon-picture"), WORDS("svg"))),
            self.notices(),
            self._progress(result),
            el(
                "div.row.heading",
                el("h3", WORDS("chart.name", unit=WORDS(f"unit.{result.unit}"))),
                choices("seat", names, str(self.seat), WORDS("chart.whose")),
                key="whose",
            ),
            standing_chart(result, len(self._path) - 1, self.seat, self._account),
            el(
                "div.halves",
                el("div.stack.tight", el("h3", WORDS("totals.name")), _totals(result)),
                el("div.stack.tight", el("h3", WORDS("moments.name")), self._moments(result)),
                key="halves",
            ),
            aria_label=self.title(),
            data_state="done" if self.reviewer.done else "working",
        )

    def _progress(self, result: Reviewed) -> Child:
        if self.reviewer.done:
            return None
        said = WORDS("progress.so_far", n=len(result), events=len(self._path) - 1)
        return el(
            "div.row",
            el("progress.live", value=len(result), max=len(self._path) - 1, aria_label=said),
            el("span", said),
            act_button(
                "stopped",
                "off" if self.stopped else "on",
                WORDS("progress.go_on" if self.stopped else "progress.stop"),
                look="tool.live",
            ),
            key="progress",
        )

    def _moments(self, result: Reviewed) -> Child:
        if not result.moments:
            return el("p", WORDS("moments.none"))
        buttons = [
            act_button(
                "moment",
                record.event,
                el("b.badge", number),
                el("span.stack.tight", el("b", verdict(record)), el("span", self._account.story(record))),
                look="moment",
                key=record.event,
            )
            for number, record in enumerate(result.moments, 1)
        ]
        return el("div.stack.tight", buttons, data_group=True)


def _totals(result: Reviewed) -> list[Child]:
    headings = ["who", "luck", "cost", "mistakes"]
    rows = [
        row(
            Capital(Who(seat)),
            amount(result.luck[seat], result.unit, sign=True),
            Joined(
                [amount(result.cost[seat], result.unit), "±", amount(result.cost_error[seat], result.unit)]
            ),
            sum(record.mistake and record.seat == seat for record in result),
        )
        for seat in range(len(result.luck))
    ]
    about = el("p.small", WORDS("totals.means", unit=WORDS(f"unit.{result.unit}")))
    parts: list[Child] = [grid([WORDS(f"totals.{name}") for name in headings], rows), about]
    if result.card_worth:
        exact = [
            row(Capital(Who(seat)), amount(float(luck), "cards", sign=True), Mean(cost, "decimal"))
            for seat, (luck, cost) in enumerate(zip(result.cards_luck, result.cards_cost, strict=True))
        ]
        parts += [
            grid([WORDS(f"totals.{name}") for name in ("exact", "rolls", "keeps")], exact),
            el("p.small", WORDS("totals.cards", worth=amount(result.card_worth, "points"))),
        ]
    return parts
