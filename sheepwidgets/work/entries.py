"""From what a screen holds to an entry, and back."""

from copy import copy
from dataclasses import replace

from sheepwidgets.class_data.results import group_name, pooled
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.errors import BadFile
from sheepwidgets.present.match import Match
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import Work
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.work.file import DRAFTS, LONGEST_DRAFT
from sheepwidgets.work.games import copy_of, first_game, match_of, played_at, restore_table
from sheepwidgets.work.problems import bad
from sheepwidgets.work.record import Answered, Drafts, Entry, Guessed, Played, Slot, Tallied
from sheepwidgets.work.values import Wrong

__all__ = ["entry_of", "is_done", "match_of", "restore", "unused_copy"]


def entry_of(slot: Slot) -> Entry | None:
    """None if the pupil has done nothing there."""
    match slot.screen:
        case ExerciseScreen() as exercise:
            return _answered(exercise)
        case PredictScreen() as prediction:
            return _guessed(prediction)
        case ClassDataScreen() as data:
            return _tallied(data)
        case TableScreen() as table:
            return played_at(table)
    return None


def restore(slot: Slot, entry: Entry | None) -> None:
    """Make the screen hold this entry and nothing else. It is for the caller to call `changed`.

    An entry that does not fit raises `BadFile`, and leaves the screen as it was.
    """
    match slot.screen, entry:
        case ExerciseScreen() as exercise, (Answered() | None) as answered:
            _restore_answers(exercise, answered or Answered())
        case PredictScreen() as prediction, (Guessed() | None) as guessed:
            _restore_guesses(prediction, guessed or Guessed())
        case ClassDataScreen() as data, (Tallied() | None) as tallied:
            _restore_tallies(data, tallied)
        case TableScreen() as table, (Played() | None) as played:
            restore_table(table, played)
        case _:
            raise bad("kind")
    slot.screen.wipe()
    if entry is not None and not isinstance(entry, Played):
        slot.screen.drafts = {form: dict(fields) for form, fields in entry.drafts.items()}


def is_done(slot: Slot) -> bool | None:
    """Whether a question is finished, rightly or not. None for a table or class data, which ask none."""
    match slot.screen:
        case ExerciseScreen(progress=progress):
            return progress.is_over or (progress.last is not None and progress.last.correct is None)
        case PredictScreen() as prediction:
            return bool(prediction.guesses or prediction.first_hands)
    return None


def unused_copy(slot: Slot) -> Slot:
    """The same question on a screen that no page shows, and whose work nobody keeps."""
    screen, reading = slot.screen, copy(slot.screen.preferences)
    if isinstance(screen, TableScreen):
        assert isinstance(slot.start, Match)
        table = TableScreen(copy_of(slot.start), reading, screen.allowed)
        return replace(slot, screen=table, start=first_game(table).start)
    screen = screen.detached()
    if isinstance(screen, PredictScreen):
        screen.trials = copy(screen.trials)
    slot = replace(slot, screen=screen)
    restore(slot, None)
    return slot


def _drafts(screen: Screen) -> Drafts:
    """Less a huge paste, which would stop all the rest from being kept."""
    drafts = {
        form: fields
        for form, fields in screen.drafts.items()
        if sum(map(len, fields.values())) <= LONGEST_DRAFT
    }
    try:
        kept: Drafts = DRAFTS(drafts)
    except Wrong:  # no form of ours
        return {}
    return kept


def _answered(screen: ExerciseScreen) -> Answered | None:
    attempts = screen.work.attempts
    if isinstance(screen.task, ChoiceTask):
        options = screen.task.options
        attempts = tuple(str(options.index(typed)) for typed in attempts if typed in options)
    entry = Answered(attempts, screen.work.hints, _drafts(screen))
    return None if entry == Answered() else entry


def _restore_answers(screen: ExerciseScreen, entry: Answered) -> None:
    task, attempts = screen.task, entry.attempts
    if isinstance(task, ChoiceTask):
        options = {str(place): name for place, name in enumerate(task.options)}
        if not options.keys() >= set(attempts):
            raise bad("option")
        attempts = tuple(options[place] for place in attempts)
    screen.work = Work(attempts, entry.hints if screen.hint else 0)
    screen.chosen = {}


def _guessed(screen: PredictScreen) -> Guessed | None:
    hands = tuple(screen.hands) if any(screen.hands) else ()
    is_revealed = screen.committed is not None
    entry = Guessed(screen.guesses, hands, is_revealed, screen.by_hands and bool(hands), screen.first_hands)
    if not is_revealed:
        entry = replace(entry, chosen=screen.guess, drafts=_drafts(screen))
    return None if entry == Guessed() else entry


def _restore_guesses(screen: PredictScreen, entry: Guessed) -> None:
    options = len(screen.quantity.options)
    by_hands = any(entry.hands) and (entry.by_hands or (entry.is_revealed and not entry.guesses))
    if (
        not all(map(screen.quantity.allows, entry.guesses))
        or not (entry.chosen is None or screen.quantity.allows(entry.chosen))
        or not {len(entry.hands), len(entry.first_hands)} <= {0, options}
        or (entry.is_revealed and not (by_hands or entry.guesses))
    ):
        raise bad("guess")
    screen.start()
    screen.guesses, screen.first_hands, screen.guess = entry.guesses, entry.first_hands, entry.chosen
    screen.hands = list(entry.hands) or screen.hands
    is_begun = entry.hands or entry.is_revealed or entry.drafts or entry.chosen is not None
    screen.by_hands = by_hands if is_begun else screen.opens_on_hands
    if entry.is_revealed:
        screen.guess = None if by_hands else entry.guesses[-1]
        screen.commit()


def _tallied(screen: ClassDataScreen) -> Tallied | None:
    if screen.results == screen.given and not _drafts(screen):
        return None
    places = {value: place for place, value in enumerate(screen.values)}
    groups = {name: tuple(places[v] for v in values) for name, values in screen.results.groups.items()}
    return Tallied(groups, tuple(sorted(screen.results.unordered)), _drafts(screen))


def _restore_tallies(screen: ClassDataScreen, entry: Tallied | None) -> None:
    results = screen.given
    if entry is not None:
        try:
            groups = {
                group_name(name, ""): [screen.values[place] for place in places]
                for name, places in entry.groups.items()
            }
            results = pooled(groups, (), entry.unordered)
        except (IndexError, BadFile):
            raise bad("result") from None
    screen.start_from(results)
