"""The moves made at a table: from its match to an entry, and back."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from sheepwidgets.core.events import CHANCE, read_event
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import draw, fresh_seed
from sheepwidgets.present.match import Match
from sheepwidgets.screens.table.screen import FirstGame, TableScreen
from sheepwidgets.work.problems import bad
from sheepwidgets.work.record import Played, Slot


def first_game(table: TableScreen) -> FirstGame:
    """The first call fixes the start."""
    if table.first_game is None:
        match = table.match
        table.first_game = FirstGame(match, copy_of(match), match.position)
    return table.first_game


def copy_of(match: Match) -> Match:
    return Match.at(match.setup, _replayed(match, _events(match.position)))


def played_at(table: TableScreen) -> Played | None:
    first = first_game(table)
    before, now = _events(first.began), _events(first.match.position)
    shared, setup = _shared(before, now), first.match.setup
    deciders = {*setup.people, *([CHANCE] if setup.manual else [])}
    if shared == len(before) and not any(read_event(event).who in deciders for event in now[shared:]):
        return None  # bots that open the game are no work of the pupil's
    return Played(now[shared:], first.match.seed, before, len(before) - shared)


def match_of(slot: Slot, entry: Played) -> Match:
    """The pupil's game as a match of its own, with every event checked by the rules, or `BadFile`."""
    assert isinstance(slot.start, Match)
    return _rebuilt(slot.start, entry)[0]


def restore_table(table: TableScreen, entry: Played | None) -> None:
    """The match stays the same object, as a notebook may have a name for it."""
    first = first_game(table)
    # A pupil who watched the last one must not know the rolls to come.
    entry = entry or Played(seed=None if first.start.setup.is_seed_given else fresh_seed())
    rebuilt, first.began = _rebuilt(first.start, entry)
    first.match.setup = rebuilt.setup
    first.match.stand_at(rebuilt.position)
    table.live.open(first.match)
    with suppress(Exception):  # a notebook's own callback, which must not leave the page half cleared
        first.match.go_to(rebuilt.position)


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


def _rebuilt(start: Match, entry: Played) -> tuple[Match, Position]:
    ours = _events(start.position)
    before = ours if entry.before is None else entry.before
    shared = _shared(ours, before)
    differs_by_luck = shared < min(len(ours), len(before)) and set_events(start)[shared] is None
    if (before != ours and not differs_by_luck) or entry.undone > len(before):
        raise bad("start")
    began = _replayed(start, before)
    position = _after(began.path()[len(before) - entry.undone], entry.events)
    setup = start.setup if entry.seed is None else replace(start.setup, seed=entry.seed)
    return Match.at(setup, position), began


def _replayed(start: Match, events: Iterable[str]) -> Position:
    """On a new tree, so that nothing of another pupil's game is left as a variation."""
    path = start.position.path()
    position = _after(Position(path[0].game, path[0].state), events)
    for old, new in zip(path, position.path(), strict=False):
        new.comment = old.comment if old.event == new.event else ""
    return position


def _after(position: Position, events: Iterable[str]) -> Position:
    for text in events:
        try:
            who, what = read_event(text)
            if who != CHANCE and who not in range(position.game.players):
                raise ValueError(who)
            position = position.main_after(position.check(who, what))
        except ValueError:
            raise bad("event", event=text[:60]) from None
    return position


def _events(position: Position) -> tuple[str, ...]:
    return tuple(str(step.event) for step in position.path() if step.event)


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))
