"""A reader's own copy of a screen. Nothing that they do to it reaches the model, or another copy."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from sheepwidgets.analysis.screens.review import ReviewScreen
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.live import LiveGame
from sheepwidgets.present.match import Match
from sheepwidgets.questions.exercise.posed import LiveSource
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene import Art
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.screens.table.snapshot import copy_of, set_events
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.work.booklet.outline import WORDS

MakeTable = Callable[[Match, Preferences, Allowed], TableScreen]
OwnGame = Callable[[object], LiveGame[Match] | None]
"""Gives the reader's game in place of one of the lesson's, if the lesson has a table for it."""


class _WithoutFiles(Screen):
    """A lesson's games are kept with its work, so their buttons for saving and opening are left out."""

    def art(self) -> Art:
        return super().art() + Art.read(WORDS.package, "games.css")


class BookletTable(_WithoutFiles, TableScreen): ...


class _Tutorial(_WithoutFiles, TutorialScreen): ...


class _Stepper(_WithoutFiles, StepperScreen): ...


class _Review(_WithoutFiles, ReviewScreen): ...


def own_copy(model: Screen, seed: int, own_game: OwnGame, table: MakeTable) -> Screen:
    """`seed` is the reader's luck, at a table that was given none."""
    preferences = copy(model.preferences)
    match model:
        case TableScreen():
            live = own_game(model.live)
            match = live.match if live else _dealt(model.kept_game().start, seed)
            return table(match, preferences, model.allowed)
        case ExerciseScreen():
            return _exercise(model, own_game)
        case TutorialScreen():
            steps = [(number, stage.step) for number, stage in zip(model.numbers, model.stages, strict=True)]
            return _Tutorial(model.rules, steps, model.of, preferences, None)
        case StepperScreen():
            live = own_game(model.source.live)
            match = live.match if live else _with_variations(model.source)
            return _Stepper(match, preferences, model.allowed, model.opener, model.start, model.stop)
        case ReviewScreen():
            return _Review(copy_of(model.match), preferences)
    return _chart(model)


def _dealt(start: Match, seed: int) -> Match:
    """A position that the teacher set stays. A deal that luck alone made is made again."""
    if start.setup.is_seed_given:
        return copy_of(start)
    setup = replace(start.setup, seed=seed)
    return Match.at(setup, copy_of(start).position if any(set_events(start)) else None)


def _with_variations(match: Match) -> Match:
    read = Match.from_text(match.as_text(), "", match.setup.rules, None)
    read.setup = match.setup
    return read


def _exercise(model: ExerciseScreen, own_game: OwnGame) -> ExerciseScreen:
    source = model.source
    if isinstance(source, LiveSource):
        source = copy(source)
        source.game = game = copy(source.game)
        game.live = own_game(game.live) or LiveGame.of(copy_of(game.live.match))
    screen = ExerciseScreen(copy(model.preferences), source)
    screen.id, screen.number = model.id, model.number
    return screen


def _chart(model: Screen) -> Screen:
    screen = model.detached()
    if isinstance(screen, PredictScreen):
        screen.by_hands = screen.opens_on_hands = False
    if isinstance(screen, PredictScreen | ClassDataScreen):
        screen.restore(None)
    return screen
