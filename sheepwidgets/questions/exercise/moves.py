"""The best move in a position, as the teacher gives it or as the review finds it."""

from collections.abc import Iterable
from dataclasses import replace

from sheepwidgets.analysis.records import Record
from sheepwidgets.analysis.review import Reviewer
from sheepwidgets.core.errors import IllegalMove, quoted
from sheepwidgets.core.history import Position
from sheepwidgets.core.runs import one_by_one
from sheepwidgets.present.match import Match
from sheepwidgets.present.presentation import Presentation
from sheepwidgets.present.sight import seen_event
from sheepwidgets.questions.exercise.task import RIGHT, WORDS, Mark, Task, sent_back
from sheepwidgets.words import Joined, Refusal, Text, Voice
from sheepwidgets.words.refusals import WrongKind

_FEW_MOVES = 8


class MoveTask(Task):
    kind = "move"
    longest = 2000

    def __init__(self, match: Match, best: str | Iterable[str] | None) -> None:
        self.setup = replace(match.setup, manual=True)
        self.start = _copy_of(match.position)
        seat = self.start.to_move
        if not isinstance(seat, int) or len(self.start.moves(seat)) < 2:
            raise Refusal(WORDS("error.no_decision"))
        self.seat = seat
        self.presentation = Presentation(self.start.game)
        self.presenter = self.presentation.presenter
        self._records: dict[Position, Record] = {}
        self.is_reviewed = best is None
        self.best = [self.way_of(move) for move in ([self._found()] if best is None else _listed(best))]

    def _found(self) -> str:
        moves = self.start.moves(self.seat)
        if len(moves) <= _FEW_MOVES and not any(self._judged(self.way_of(m)[0]).mistake for m in moves):
            raise Refusal(WORDS("error.moves_alike", move=repr(moves[0])))
        return self._judged(self.way_of(moves[0])[0]).best or moves[0]

    def way_of(self, move: str) -> list[Position]:
        """The positions that a move leads through, or `IllegalMove`. One click may walk several paces."""
        way = [self.start]
        for what in one_by_one(self.start, self.seat, move):
            way.append(way[-1].after(way[-1].check(self.seat, what)))
        return way[1:]

    def _judged(self, after: Position) -> Record:
        if after not in self._records:
            assert after.event is not None
            self._records[after] = Reviewer(Match.at(self.setup, after)).weigh(after.depth, after.event.what)
        return self._records[after]

    def mark(self, typed: str) -> Mark:
        if len(typed) > self.longest:
            return sent_back(WORDS("form.move"))
        try:
            way = self.way_of(typed)
        except IllegalMove:
            return sent_back(WORDS("form.move"))
        if any(best[-1] in way or best[-1].state == way[-1].state for best in self.best):
            return RIGHT
        if self.is_reviewed and not any(self._judged(after).mistake for after in way):
            return Mark(True, WORDS("mark.as_good"))
        return Mark(False, WORDS("mark.better_move"))

    def hint(self) -> Text:
        return WORDS("hint.move")

    def key(self, voice: Voice) -> str:
        """Every move that was given as best, as a pupil may have found any of them."""
        moves = Joined([self._told(way) for way in self.best], " / ")
        return self.setup.voice(voice.lang, voice.notation).say(WORDS("solution.move", move=moves))

    def solution(self) -> Text:
        return WORDS("solution.move", move=self._told(self.best[0]))

    def _told(self, way: list[Position]) -> Text:
        steps = [step for after in way if (step := seen_event(after, self.seat))]
        told = [sentence for step in steps for sentence in self.presenter.tell(step)]
        return Joined(told or [step.event.what for step in steps])


def _listed(best: object) -> list[str]:
    moves = list(best) if isinstance(best, Iterable) and not isinstance(best, str) else [best]
    if not moves or not all(isinstance(move, str) for move in moves):
        raise WrongKind(WORDS("error.best", given=quoted(best)))
    return [str(move) for move in moves]


def _copy_of(position: Position) -> Position:
    """Moves that are tried must not become variations of the teacher's game."""
    first, *later = position.path()
    copy = Position(first.game, first.state)
    for each in later:
        copy = Position(each.game, each.state, copy, each.event)
    return copy
