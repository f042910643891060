"""The game that a workbook keeps at a table: from its match to plain values, and back."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from sheepwidgets.core.events import CHANCE, read_event
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import LiveGame
from sheepwidgets.core.luck import draw, fresh_seed
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.present.match import Match


@dataclass(frozen=True)
class KeptMoves:
    """Every event, as "WHO: WHAT", since the start. With no fixed seed, each pupil has their own deal."""

    events: tuple[str, ...] = ()
    seed: int | None = None
    """It decides the rolls to come. None for that of the table's start."""
    before: tuple[str, ...] | None = None
    """The events that led to this pupil's start. None for those of the table's start."""
    undone: int = 0
    """How many of those were taken back before `events`."""


class FirstGame:
    """It is the one that is kept, whatever is played at the table after it."""

    def __init__(self, match: Match) -> None:
        self.match, self.start = match, copy_of(match)
        self._began = match.position  # with no fixed seed, the next pupil's deal differs from that of `start`

    def snapshot(self) -> KeptMoves | None:
        before, now = events_to(self._began), events_to(self.match.position)
        shared, setup = _shared(before, now), self.match.setup
        deciders = {*setup.people, *([CHANCE] if setup.manual else [])}
        if shared == len(before) and not any(read_event(event).who in deciders for event in now[shared:]):
            return None  # bots that open the game are no work of the pupil's
        return KeptMoves(now[shared:], self.match.seed, before, len(before) - shared)

    def restore(self, kept: object, live: LiveGame[Match]) -> None:
        """The match stays the same object, as a notebook may have a name for it."""
        # A pupil who watched the last one must not know the rolls to come.
        kept = kept or KeptMoves(seed=None if self.start.setup.is_seed_given else fresh_seed())
        if not isinstance(kept, KeptMoves):
            raise Unfit
        rebuilt, self._began = replay(self.start, kept)
        self.match.setup = rebuilt.setup
        self.match.stand_at(rebuilt.position)
        live.open(self.match)
        with suppress(Exception):  # a notebook's own callback, which must not leave the page half cleared
            self.match.go_to(rebuilt.position)


def copy_of(match: Match) -> Match:
    return Match.at(match.setup, _replayed(match, events_to(match.position)))


def set_events(start: Match) -> list[str | None]:
    """The events that lead to a start, with None for each that the seed decided."""
    events: list[str | None] = []
    uses: Counter[str] = Counter()
    for position in start.position.path():
        if position.parent and position.event:
            is_luck = position.event.who == CHANCE and not start.setup.manual
            if is_luck:
                stream = position.game.stream(position.parent.state)
                key = f"{start.seed}|{uses[stream]}|{stream}"
                is_luck = draw(position.parent.outcomes(), key) == position.event.what
                uses[stream] += 1
            events.append(None if is_luck else str(position.event))
    return events


def replay(start: Match, kept: KeptMoves) -> tuple[Match, Position]:
    """The pupil's game, with every event checked by the rules, and the position where it began."""
    ours = events_to(start.position)
    before = ours if kept.before is None else kept.before
    shared = _shared(ours, before)
    differs_by_luck = shared < min(len(ours), len(before)) and set_events(start)[shared] is None
    if (before != ours and not differs_by_luck) or kept.undone > len(before):
        raise Unfit("start")
    began = _replayed(start, before)
    position = position_after(began.path()[len(before) - kept.undone], kept.events)
    setup = start.setup if kept.seed is None else replace(start.setup, seed=kept.seed)
    return Match.at(setup, position), began


def _replayed(start: Match, events: Iterable[str]) -> Position:
    """On a new tree, so that nothing of another pupil's game is left as a variation."""
    path = start.position.path()
    position = position_after(Position(path[0].game, path[0].state), events)
    for old, new in zip(path, position.path(), strict=False):
        new.comment = old.comment if old.event == new.event else ""
    return position


def position_after(position: Position, events: Iterable[str]) -> Position:
    for text in events:
        try:
            who, what = read_event(text)
            if who != CHANCE and who not in range(position.game.players):
                raise ValueError(who)
            position = position.main_after(position.check(who, what))
        except ValueError:
            raise Unfit("event", event=text[:60]) from None
    return position


def events_to(position: Position) -> tuple[str, ...]:
    return tuple(str(step.event) for step in position.path() if step.event)


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
