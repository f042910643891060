"""Setting a step's position up, and judging the learner's move."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sheepwidgets.core.bots import bot
from sheepwidgets.core.errors import IllegalMove, quoted
from sheepwidgets.core.events import CHANCE, read_event
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.runs import checked_events
from sheepwidgets.core.seats import Seat
from sheepwidgets.present.lessons import Lessons, Step, Wording
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.words import Text, Voice


@dataclass(frozen=True)
class _InLanguages:
    texts: Mapping[str, str]

    def say(self, voice: Voice) -> str:
        return str(self.texts.get(voice.lang, next(iter(self.texts.values()), "")))


def worded(wording: Wording) -> Text:
    return _InLanguages(wording) if isinstance(wording, Mapping) else wording


def lessons_of(rules: type[AnyGame]) -> Lessons:
    lessons = presenter_of(rules(rules.player_counts[0])).lessons()
    if lessons is None:
        raise ValueError(
            f"{rules.title} has no tutorial or player aid of ours. For a tutorial, pass steps=[sw.Step(...)]."
        )
    return lessons


class StagedStep:
    """A step, checked from end to end, so that a teacher's mistake shows when the cell is run."""

    def __init__(self, rules: type[AnyGame], step: Step, number: int) -> None:
        self.step = step
        try:
            self.match = self.new_match(rules, "manual")
            for name, events in (("events", step.events), ("then", step.then)):
                if isinstance(events, str):
                    raise TypeError(f"{name} must be a list of events, not one text.")
            for event in step.events:
                self.match.apply(event)
            self.start = self.match.position
            if step.move is not None:
                way = self.way_of(step.move)
                if step.goal and not self.accepts(way):
                    raise ValueError(f"Its move {step.move!r} does not reach its goal.")
                self._sequel(way[-1], strictly=True)
        except (ValueError, TypeError) as error:
            raise (TypeError if isinstance(error, TypeError) else ValueError)(
                f"Step {number}: {error}"
            ) from None

    def new_match(self, rules: type[AnyGame], chance: str) -> Match:
        step = self.step
        setup = Match(rules, step.players, seed=step.seed, options=step.options, chance=chance).setup
        learner = whole_number("seat", step.seat, 0, len(setup.seats) - 1)
        seats = [
            Seat() if seat == learner else Seat(bot=bot(rules, seed=seat)) for seat in range(len(setup.seats))
        ]
        setup = replace(setup, seats=tuple(seats))
        return Match.at(setup)

    def way_of(self, move: str) -> list[Position]:
        """The positions that a move leads through, or `IllegalMove`."""
        if not isinstance(move, str):
            raise TypeError(f"A move is text, not {quoted(move)}.")
        way = [self.start]
        for event in checked_events(self.start, self.step.seat, move):
            way.append(way[-1].after(event))
        return way[1:]

    def accepts(self, way: Sequence[Position]) -> bool:
        step, end = self.step, way[-1]
        if step.goal:
            return bool(step.goal(end.game.view(end.state, step.seat)))
        return end is self.way_of(step.move or "")[-1]

    def sequel(self, position: Position) -> list[Position]:
        """The step's `then`, less any event that another accepted move has made impossible."""
        return self._sequel(position, strictly=False)

    def _sequel(self, position: Position, *, strictly: bool) -> list[Position]:
        way = [position]
        for event in self.step.then:
            who, what = read_event(event)
            if who != CHANCE:
                self.match.check_seat(who)
            try:
                way.append(way[-1].after(way[-1].check(who, what)))
            except IllegalMove:
                if strictly:
                    raise
        return way[1:]
