"""Which questions each pupil gets. A sheet depends on the seed and on the sheets before it, and no more."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from math import gcd, lcm
from random import Random

from sheepwidgets.questions.exercise.posed import Posed
from sheepwidgets.words import Voice
from sheepwidgets.words.progress import progress
from sheepwidgets.worksheet.question import PaperQuestion, question_of, to_copy

Maker = Callable[[Random], Posed] | Sequence[Posed]
"""A function that makes a variant, or variants to deal out."""
Sheet = tuple[PaperQuestion, ...]

_DRAWS = 40
_REPEATS_TO_GIVE_UP = 3
"""Once so many sheets repeat in spite of every draw, few new ones are left to search for."""
_TRIES = 6
"""Variants of one question that are made, at most, in search of an answer that few pupils have."""


class _Answers:
    """The answers that one question has had so far."""

    def __init__(self) -> None:
        self._pupils: Counter[Hashable] = Counter()
        self._last: Hashable = None
        self._allowed = 1
        """How many pupils may share an answer. It rises when the answers seem to have run out."""

    def is_fresh(self, answer: Hashable) -> bool:
        return answer != self._last and self._pupils[answer] < self._allowed

    def staleness(self, answer: Hashable) -> tuple[bool, int]:
        return answer == self._last, self._pupils[answer]

    def add(self, answer: Hashable) -> None:
        self._pupils[answer] += 1
        self._last, self._allowed = answer, max(self._allowed, self._pupils[answer])


class SheetDealer:
    def __init__(self, makers: Sequence[Maker], seed: int, voice: Voice) -> None:
        self._makers, self._seed, self._voice = makers, seed, voice
        self._decks = {
            place: [
                question_of(posed, voice) for posed in self._luck("deck", place).sample(maker, len(maker))
            ]
            for place, maker in enumerate(makers)
            if not callable(maker)
        }
        self._answers = {place: _Answers() for place, maker in enumerate(makers) if callable(maker)}
        self._sheets: list[Sheet] = []
        self._seen: set[tuple[str, ...]] = set()

    def sheets(self, number: int) -> list[Sheet]:
        with progress("sheets", number, self._voice.lang) as show:
            while len(self._sheets) < number:
                self._sheets.append(self._next(len(self._sheets)))
                show(len(self._sheets))
        return self._sheets[:number]

    @property
    def dealt(self) -> int:
        return len(self._sheets)

    @property
    def different(self) -> int:
        return len(self._seen)

    def _next(self, index: int) -> Sheet:
        can_vary = len(self._decks) < len(self._makers) and index - self.different < _REPEATS_TO_GIVE_UP
        turns = _turns(index, [len(deck) for deck in self._decks.values()])
        dealt = {place: deck[turn] for (place, deck), turn in zip(self._decks.items(), turns, strict=True)}
        for draw in count(1):
            sheet = [dealt.get(place) or self._made(index, place, draw) for place in range(len(self._makers))]
            as_read = tuple(question.as_read() for question in sheet)
            if as_read not in self._seen or not can_vary or draw == _DRAWS:
                break
        self._seen.add(as_read)
        for place, answers in self._answers.items():
            answers.add(to_copy(sheet[place].posed, self._voice))
        return tuple(
            replace(each, options=self._luck("options", index, place).sample(each.options, len(each.options)))
            for place, each in enumerate(sheet)
        )

    def _made(self, index: int, place: int, draw: int) -> PaperQuestion:
        make, answers = self._makers[place], self._answers[place]
        assert callable(make)
        try:
            luck, tried = self._luck("variant", index, place, draw), {}
            for _ in range(_TRIES if draw == 1 else 1):
                posed = make(luck)
                tried[answer := to_copy(posed, self._voice)] = posed
                if answers.is_fresh(answer):
                    break
            return question_of(tried[min(tried, key=answers.staleness)], self._voice)
        except Exception as error:
            error.add_note(f"This happened in question {place + 1} of sheet {index + 1}.")
            raise

    def _luck(self, *purpose: str | int) -> Random:
        """A text as a seed gives the same numbers on every machine, whatever the hash seed."""
        return Random("/".join(map(str, (self._seed, *purpose))))


def _turns(index: int, sizes: Sequence[int]) -> Iterator[int]:
    """A card from each deck. Each deck goes round, and skips a card when a combination would come back.

    So every combination comes once before any comes twice, and no card is dealt twice more than another.
    """
    combinations = 1
    for size in sizes:
        skipped = index // lcm(combinations, size) % gcd(combinations, size)
        yield (index + skipped) % size
        combinations *= size
