"""Two sittings of one pupil, as one piece of work. Nothing from either is dropped."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.snapshot import KeptMoves
from sheepwidgets.screens.tutorial.snapshot import KeptSteps
from sheepwidgets.work.file import MOST_ATTEMPTS
from sheepwidgets.work.record import SET_ASIDE, PupilWork, Snapshot


def joined(earlier: PupilWork, later: PupilWork) -> PupilWork:
    """It has the earlier one's name and token."""
    entries = dict(earlier.entries)
    for key, entry in later.entries.items():
        both = joined_entry(entries[key], entry) if key in entries else entry
        entries[key if both else set_aside_key(key, entries)] = both or entry
    handed_in = next((each.handed_in for each in (later, earlier) if each.entries == entries), "")
    return replace(
        earlier, entries=entries, questions={**earlier.questions, **later.questions}, handed_in=handed_in
    )


def set_aside_key(key: str, entries: Mapping[str, Snapshot]) -> str:
    keys = (f"{key}{SET_ASIDE}{number}" for number in count(1))
    return next(each for each in keys if each not in entries)


def joined_entry(earlier: Snapshot, later: Snapshot) -> Snapshot | None:
    """The first tries and the first guess stay first. None if they cannot be one, as with two games."""
    match earlier, later:
        case KeptAnswers(), KeptAnswers() if (earlier.seed, earlier.before) != (later.seed, later.before):
            return later if later.attempts and not earlier.attempts else None
        case KeptAnswers(), KeptAnswers():
            new = tuple(attempt for attempt in later.attempts if attempt not in earlier.attempts)
            attempts = earlier.attempts + new
            return KeptAnswers(
                attempts[: min(len(attempts), MOST_ATTEMPTS) - 1] + attempts[-1:],
                max(earlier.hints, later.hints),
                later.drafts if new else later.drafts or earlier.drafts,
                earlier.seed,
                earlier.before,
            )
        case KeptGuesses(), KeptGuesses():
            guesses = earlier.guesses + tuple(each for each in later.guesses if each not in earlier.guesses)
            first = earlier if earlier.guesses or earlier.first_hands else later
            last = earlier if earlier.is_revealed and not later.is_revealed else later
            return replace(last, guesses=guesses[:MOST_ATTEMPTS], first_hands=first.first_hands)
        case KeptSteps(), KeptSteps():
            steps = tuple(sorted({*earlier.steps, *later.steps}))
            return replace(later if later.playing else earlier, steps=steps)
        case KeptResults(), KeptResults():
            return _tallies(earlier, later)
        case KeptMoves(), KeptMoves() if replace(earlier, events=()) == replace(later, events=()):
            shorter, longer = sorted((earlier, later), key=lambda game: len(game.events))
            return longer if longer.events[: len(shorter.events)] == shorter.events else None
    return None


def _tallies(earlier: KeptResults, later: KeptResults) -> KeptResults:
    groups, unordered = dict(earlier.groups), set(earlier.unordered)
    for name, results in later.groups.items():
        names = (name if number == 1 else f"{name[:54]} ({number})" for number in count(1))
        free = next(each for each in names if _is_one_series(groups.get(each, ()), results))
        groups[free] = max(groups.get(free, ()), results, key=len)
        unordered |= {free} if name in later.unordered else set()
    return KeptResults(groups, tuple(sorted(unordered)), {**earlier.drafts, **later.drafts})


def _is_one_series(one: tuple[int | str, ...], other: tuple[int | str, ...]) -> bool:
    return one[: len(other)] == other[: len(one)]
