"""Luck and skill along a match's line: each event is judged by itself, so the work can be cut anywhere."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from fractions import Fraction
from functools import partial
from itertools import pairwise
from math import fsum
from typing import Any, NamedTuple

from sheepwidgets.analysis.executors import check_executor, run_in_order
from sheepwidgets.analysis.playouts import PlayoutJudge
from sheepwidgets.analysis.records import Record, Reviewed, stands_out
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.judge import Fortune, Judge, Verdict
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.registry import part_of
from sheepwidgets.present.match import Match
from sheepwidgets.words.progress import progress

MOMENTS = 5
STEPS_A_TASK = 8


class _Case(NamedTuple):
    """An event to judge, with its number and the state before it."""

    number: int
    state: Any
    event: GameEvent
    last_mover: int


class _Finding(NamedTuple):
    standing: tuple[float, ...]
    seat: int
    judged: Verdict | Fortune


def review(match: Match, executor: Executor | None = None) -> Reviewed:
    """The figures of a review: luck and skill in `match`, up to where it stands, secrets included.

    An `executor` from `concurrent.futures` shares the work, and gives the same result.

    Examples:
        >>> result = sw.review(sw.Match("volle-wolle"))
    """
    check_executor(executor)
    reviewer = Reviewer(match)
    reviewer.finish(executor)
    return reviewer.result()


class Reviewer:
    """A review done in slices. It keeps the line that the match had when it was made."""

    def __init__(self, match: Match) -> None:
        if not isinstance(match, Match):
            raise TypeError(f"A review takes a match, such as table.match, not {quoted(match)}.")
        self._path = match.position.path()
        self._seed = match.seed
        self._judge = _judge_of(match.rules)
        self._cases: list[_Case] = []
        last_mover = 0
        for before, after in pairwise(self._path):
            assert after.event is not None
            self._cases.append(_Case(after.depth, before.state, after.event, last_mover))
            last_mover = after.event.who if isinstance(after.event.who, int) else last_mover
        self._start = self._judge.standing(self._path[0].state)
        self._findings: list[_Finding] = []
        self._records: list[Record] = []

    @property
    def done(self) -> bool:
        return len(self._records) == len(self._cases)

    def step(self) -> None:
        """Judge the next few events, if any are left."""
        done = len(self._records)
        for case in self._cases[done : done + self._judge.events_a_step]:
            self._keep(_examine(self._judge, self._seed, case))

    def result(self) -> Reviewed:
        """The review of the events judged so far."""
        judge, records, seats = self._judge, self._records, range(len(self._start))
        worth = self.worth
        fortunes = [each.judged for each in self._findings if isinstance(each.judged, Fortune)]
        decisions = [[each for each in records if each.who == seat] for seat in seats]
        chances = [[each for each in records if each.kind == "chance" and each.seat == s] for s in seats]

        def cards(some: list[Record]) -> Fraction:
            return sum((each.cards for each in some if each.cards), Fraction(0))

        mistakes = sorted((each for each in records if each.mistake), key=lambda r: -r.cost * worth(r))
        lucky = [each for each in records if stands_out(each.luck, each.error, each.unit)]
        lucky.sort(key=lambda r: -abs(r.luck) * worth(r))
        mistakes = mistakes[: MOMENTS - min(len(lucky), 2)]  # luck keeps two places
        return Reviewed(
            unit=judge.unit,
            start=self._start,
            final=records[-1].standing if records else self._start,
            records=list(records),
            luck=tuple(fsum(fortune.luck[seat] for fortune in fortunes) for seat in seats),
            cost=tuple(fsum(each.cost * worth(each) for each in own) for own in decisions),
            # The errors of a rule of thumb may all lean one way, so they add up in full.
            cost_error=tuple(fsum(min(each.error, each.cost) for each in own) for own in decisions),
            moments=[*mistakes, *lucky][:MOMENTS],
            cards_luck=tuple(map(cards, chances)),
            cards_cost=tuple(map(cards, decisions)),
            card_worth=judge.card_worth,
        )

    def worth(self, record: Record) -> float:
        """What 1 of a record's unit counts for in the review's."""
        return 1.0 if record.cards is None else self._judge.card_worth

    def weigh(self, event: int, move: str) -> Record:
        """The record that another move would have had at this decision, or `IllegalMove`."""
        case = self._cases[whole_number("event", event, 1, len(self._cases)) - 1]
        if not isinstance(case.event.who, int):
            raise ValueError(f"Event {event} was chance's. Give the number of a decision.")
        case = case._replace(event=self._path[case.number - 1].check(case.event.who, move))
        finding = _examine(self._judge, self._seed, case)
        return _record(self._judge.unit, case, self._judge.standing(case.state), finding)

    def _keep(self, finding: _Finding) -> None:
        before = self._records[-1].standing if self._records else self._start
        self._records.append(_record(self._judge.unit, self._cases[len(self._records)], before, finding))
        self._findings.append(finding)

    def finish(self, executor: Executor | None = None, lang: str = "en") -> None:
        with progress("events", len(self._cases), lang) as show:
            if executor is not None:
                self._finish_on(executor, show)
            while not self.done:
                self.step()
                show(len(self._records))

    def _finish_on(self, executor: Executor, show: Callable[[int], None]) -> None:
        size = STEPS_A_TASK * self._judge.events_a_step
        tasks = (
            partial(_examine_all, self._judge.game, self._seed, self._cases[first : first + size])
            for first in range(len(self._records), len(self._cases), size)
        )
        with closing(run_in_order(executor, tasks)) as findings:
            for finding in findings:
                self._keep(finding)
                show(len(self._records))


def _judge_of(game: AnyGame) -> Judge:
    judge: Judge = (part_of(game, "judge") or PlayoutJudge)(game)
    return judge


def _examine_all(game: AnyGame, seed: int, cases: Sequence[_Case]) -> list[_Finding]:
    judge = _judge_of(game)
    return [_examine(judge, seed, case) for case in cases]


def _examine(judge: Judge, seed: int, case: _Case) -> _Finding:
    game, (number, state, event, _) = judge.game, case
    who, what = event
    luck = Luck("review", seed, number)
    standing = judge.standing(game.apply(state, who, what))
    if not isinstance(who, int):
        fortune = judge.fortune(state, event, luck)
        seat = judge.concerns(state)
        if seat is None:
            seat = _most_affected(case, fortune)
        return _Finding(standing, seat, fortune)
    in_turn = who == game.to_move(state)
    moves = game.legal_moves(state) if in_turn else game.moves_out_of_turn(state, who)
    if in_turn and len(moves) == 1:
        return _Finding(standing, who, Verdict(what, exact=True))
    return _Finding(standing, who, judge.verdict(game.view(state, who), who, moves, what, luck))


def _most_affected(case: _Case, fortune: Fortune) -> int:
    """Between two players one's gain is the other's loss, so a tie goes to whoever moved last."""
    sizes = [round(abs(each), 9) for each in fortune.luck]
    return max(range(len(sizes)), key=lambda seat: (sizes[seat], seat == case.last_mover))


def _record(unit: str, case: _Case, before: tuple[float, ...], finding: _Finding) -> Record:
    standing, seat, judged = finding
    cards = judged.cards
    unit = unit if cards is None else "cards"
    if isinstance(judged, Verdict):
        luck, verdict = 0.0, judged
    else:
        luck = judged.luck[seat] if cards is None else float(cards)
        verdict = Verdict(None, 0.0, judged.errors[seat], exact=cards is not None)
    return Record(
        event=case.number,
        who=case.event.who,
        what=case.event.what,
        kind="decision" if isinstance(judged, Verdict) else "chance",
        seat=seat,
        standing=standing,
        jump=standing[seat] - before[seat],
        luck=luck,
        best=verdict.best,
        cost=verdict.cost,
        error=verdict.error,
        exact=verdict.exact,
        unit=unit,
        mistake=stands_out(verdict.cost, verdict.error, unit),
        cards=cards,
    )
