"""A reader's own copy of a screen. Nothing that they do to it reaches the model, or another copy."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import TypeVar

from sheepwidgets.analysis.screens.review import ReviewScreen
from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.charts.simulation.screen import SimulationScreen
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.live import LiveGame
from sheepwidgets.present.match import Match
from sheepwidgets.questions.exercise.posed import LiveSource
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.snapshot import copy_of, set_events
from sheepwidgets.screens.tutorial.screen import TutorialScreen

Held = TypeVar("Held")
OwnGame = Callable[[object], LiveGame[Match] | None]
"""Gives the reader's game in place of one of the lesson's, if the lesson has a table for it."""


def own_copy(model: Screen, seed: int, own_game: OwnGame) -> Screen:
    """`seed` is the reader's luck, at a table that was given none."""
    preferences = copy(model.preferences)
    match model:
        case TableScreen():
            live = own_game(model.live)
            match = live.match if live else _dealt(model.kept_game().start, seed)
            return TableScreen(match, preferences, model.allowed)
        case ExerciseScreen():
            return _exercise(model, own_game)
        case TutorialScreen():
            steps = [(number, stage.step) for number, stage in zip(model.numbers, model.stages, strict=True)]
            return TutorialScreen(model.rules, steps, model.of, preferences, None)
        case StepperScreen():
            live = own_game(model.source.live)
            match = live.match if live else _with_variations(model.source)
            return StepperScreen(match, preferences, model.allowed, model.opener, model.start, model.stop)
        case ReviewScreen():
            return ReviewScreen(copy_of(model.match), preferences)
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
    """What was counted is shared, as it never changes."""
    screen = _with_own_containers(model.detached())
    if isinstance(screen, OddsScreen):
        screen.odds = _with_own_containers(copy(screen.odds))
    elif isinstance(screen, SimulationScreen):
        screen.trials, screen.has_cloud = copy(screen.trials), False
        screen.reset()
    elif isinstance(screen, PredictScreen):
        screen.by_hands = screen.opens_on_hands = False
    if isinstance(screen, PredictScreen | ClassDataScreen):
        screen.restore(None)
    return screen


def _with_own_containers(holder: Held) -> Held:
    held = vars(holder)
    held.update({name: copy(value) for name, value in held.items() if isinstance(value, list | dict | set)})
    return holder
