"""The column of a table. A pupil's events are played again through the rules, from the teacher's position."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import Glance, GridColumn, counted, gathered, in_order
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.present.log import Log, sentences_of
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.scene import Child, el
from sheepwidgets.screens.table.snapshot import KeptMoves, replay
from sheepwidgets.words import Joined, Phrase, Text, Voice, Who
from sheepwidgets.work.record import Slot, Snapshot

_CHECKED_AT_ONCE = 20
"""Thirty whole games take seconds, so the rest of one is played when its cell is opened."""


@dataclass(frozen=True)
class Told:
    """Sentences with the seats' own names, and `name` for the pupil's. With no name, it is a clause."""

    setup: Setup
    text: Text
    seat: int
    name: Text | None

    def say(self, voice: Voice) -> str:
        names = list(self.setup.voice(voice.lang).names)
        names[self.seat] = "" if self.name is None else self.name
        said = replace(voice, names=tuple(names), you=None).say(self.text)
        return " ".join(said.split()).removesuffix(".") if self.name is None else said


def move_in_words(setup: Setup, way: Sequence[Position], seat: int) -> Text:
    """Such as "keeps the 7 on the d8". `way` is the positions that the move leads through."""
    end = way[-1]
    assert end.event
    assert end.parent
    presenter = presenter_of(end.game)
    log = Log(presenter)
    sentences = [*log.entry(end, seat).sentences, *log.alone(end, seat)]
    if not any(_is_about(sentence, seat) for sentence in sentences):
        # The last bid is told as everybody's bids, so tell it as if nothing had followed from it.
        before = end.game.view(end.parent.state, seat)
        with suppress(Exception):  # no game has promised to tell such a step
            sentences += list(presenter.tell(SeenEvent(end.event, before, before)))
    told = next((sentence for sentence in sentences if _is_about(sentence, seat)), sentences[0])
    return Told(setup, told, seat, None)


def _is_about(sentence: Text, seat: int) -> bool:
    return isinstance(sentence, Phrase) and Who(seat) in sentence.values.values()


@dataclass(frozen=True)
class FirstMove:
    entry: KeptMoves
    seat: int
    first: tuple[str, ...]
    """The pupil's first move in the rule sheet's notation. A walk is several events."""
    words: Text


class MoveColumn(GridColumn[FirstMove]):
    def __init__(self, slot: Slot, start: Match, lang: str) -> None:
        super().__init__(slot)
        self._start, self._setup, self._voice = start, start.setup, Voice(lang)

    def _replayed(self, entry: KeptMoves, most: int | None = None) -> list[Position]:
        """The position after each of the pupil's events."""
        match, began = replay(self._start, replace(entry, events=entry.events[:most]))
        return match.position.path()[began.depth - entry.undone + 1 :][: len(entry.events[:most])]

    def read(self, entry: Snapshot) -> FirstMove | None:
        if not isinstance(entry, KeptMoves):
            raise Unfit
        way = self._first_move(self._replayed(entry, _CHECKED_AT_ONCE))
        if not way and len(entry.events) > _CHECKED_AT_ONCE:
            way = self._first_move(self._replayed(entry))
        events = [each.event for each in way if each.event]
        if not events:
            return None
        seat = int(events[0].who)
        return FirstMove(entry, seat, tuple(e.what for e in events), move_in_words(self._setup, way, seat))

    def _first_move(self, positions: list[Position]) -> list[Position]:
        way: list[Position] = []
        for position in positions:
            event, last = position.event, way[-1].event if way else None
            assert event
            if last and not presenter_of(position.game).told_as_one(last, event):
                break
            if event.who in self._setup.people:
                way.append(position)
        return way

    def glance(self, kept: FirstMove) -> Glance:
        return Glance("move", kept.words)

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        game = self.work[pupil]
        try:
            first, *_ = positions = self._replayed(game.entry)
        except Unfit:
            return [el("p", el("b", game.words)), el("p.note.error", WORDS("move.broken"))]
        entries = Log(presenter_of(first.game)).newest_first(positions[-1], game.seat)
        theirs = list(takewhile(lambda entry: entry.end.depth >= first.depth, entries))[::-1]
        turns = [Joined(sentences_of(list(turn))) for _, turn in groupby(theirs, lambda entry: entry.turn)]
        story = [el("p", Told(self._setup, turn, game.seat, names.of(pupil))) for turn in turns]
        undone = bool(game.entry.undone) and el("p.remark", WORDS("move.undone"))
        return [undone, el("div.stack.tight.story", story, tabindex=0)]

    def of_class(self, names: Names) -> Child:
        who = gathered((game.first, pupil) for pupil, game in in_order(self.work, names))
        said = [self._voice.say(self.work[pupils[0]].words) for pupils in who.values()]
        # "lays a tile" does not say which, or where.
        rows = [
            ([el("b", words), said.count(words) > 1 and el("span.remark", f" {'; '.join(move)}")], pupils)
            for words, (move, pupils) in zip(said, who.items(), strict=True)
        ]
        return counted(WORDS("state.move"), rows, names)

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        return super().exported(pupil) | {
            "move": " · ".join(self.work[pupil].first) if pupil in self.work else ""
        }
