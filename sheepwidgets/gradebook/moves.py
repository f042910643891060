"""The column of a table. A pupil's events are played again through the rules, from the teacher's position."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.gradebook.column import Cell, Column, Unfit, counted, gathered, in_order
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.present.log import Log, sentences_of
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.scene import Child, el
from sheepwidgets.words import Joined, Phrase, Text, Voice, Who
from sheepwidgets.work.entries import match_of
from sheepwidgets.work.record import Entry, Played, Slot

_CHECKED_AT_ONCE = 20
"""Thirty whole games take seconds, so the rest of one is played when its cell is opened."""


@dataclass(frozen=True)
class Told:
    """A game's sentences, with the seats' own names, and `name` for the pupil's."""

    setup: Setup
    text: Text
    seat: int
    name: Text

    def say(self, voice: Voice) -> str:
        names = list(self.setup.voice(voice.lang).names)
        names[self.seat] = self.name
        return replace(voice, names=tuple(names), you=None).say(self.text)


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
    return _Clause(Told(setup, told, seat, ""))


def _is_about(sentence: Text, seat: int) -> bool:
    return isinstance(sentence, Phrase) and Who(seat) in sentence.values.values()


@dataclass(frozen=True)
class _Clause:
    sentence: Text

    def say(self, voice: Voice) -> str:
        return " ".join(voice.say(self.sentence).split()).removesuffix(".")


@dataclass(frozen=True)
class Game:
    entry: Played
    seat: int
    first: tuple[str, ...]
    """The pupil's first move in the rule sheet's notation. A walk is several events."""
    words: Text


class MoveColumn(Column[Game]):
    def __init__(self, slot: Slot, start: Match, lang: str) -> None:
        super().__init__(slot)
        self._slot, self._setup, self._voice = slot, start.setup, Voice(lang)
        self._depth = start.position.depth

    def _replayed(self, entry: Played, most: int | None = None) -> list[Position]:
        """The position after each of the pupil's events."""
        events = entry.events[:most]
        try:
            match = match_of(self._slot, replace(entry, events=events))
        except BadFile:
            raise Unfit from None
        path = match.position.path()
        began = (self._depth if entry.before is None else len(entry.before)) - entry.undone
        return path[began + 1 : began + 1 + len(events)]

    def read(self, entry: Entry) -> Game | None:
        if not isinstance(entry, Played):
            raise Unfit
        way = self._first_move(self._replayed(entry, _CHECKED_AT_ONCE))
        if not way and len(entry.events) > _CHECKED_AT_ONCE:
            way = self._first_move(self._replayed(entry))
        events = [each.event for each in way if each.event]
        if not events:
            return None
        seat = int(events[0].who)
        return Game(entry, seat, tuple(e.what for e in events), move_in_words(self._setup, way, seat))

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

    def glance(self, kept: Game) -> Cell:
        return Cell("move", kept.words)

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
