"""Board games to play in a notebook, on which every chance is an exact fraction."""

from importlib import import_module
from typing import TYPE_CHECKING

from sheepwidgets.core.registry import register_game

if TYPE_CHECKING:
    from sheepwidgets import kit as kit
    from sheepwidgets.analysis.playout import playout as playout
    from sheepwidgets.analysis.review import review as review
    from sheepwidgets.analysis.tournament import tournament as tournament
    from sheepwidgets.charts.chains import chain as chain
    from sheepwidgets.class_data import read_class_data as read_class_data
    from sheepwidgets.core.bots import bot as bot
    from sheepwidgets.core.contract import check_game as check_game
    from sheepwidgets.core.errors import BadFile as BadFile
    from sheepwidgets.core.errors import IllegalMove as IllegalMove
    from sheepwidgets.core.game import Game as Game
    from sheepwidgets.course.lesson import lesson as lesson
    from sheepwidgets.present.lessons import Step as Step
    from sheepwidgets.present.match import Match as Match
    from sheepwidgets.present.match import load as load
    from sheepwidgets.probability import E as E
    from sheepwidgets.probability import P as P
    from sheepwidgets.probability import cards as cards
    from sheepwidgets.probability import cases as cases
    from sheepwidgets.probability import chance as chance
    from sheepwidgets.probability import coin as coin
    from sheepwidgets.probability import dice as dice
    from sheepwidgets.probability import die as die
    from sheepwidgets.probability import distribution as distribution
    from sheepwidgets.probability import draw as draw
    from sheepwidgets.probability import joint as joint
    from sheepwidgets.probability import pick as pick
    from sheepwidgets.probability import quantile as quantile
    from sheepwidgets.probability import spinner as spinner
    from sheepwidgets.probability import variance as variance
    from sheepwidgets.questions.exercise.marking import check_answer as check_answer
    from sheepwidgets.screens.tutorial.aid import player_aid as player_aid
    from sheepwidgets.widgets.class_data import ClassData as ClassData
    from sheepwidgets.widgets.exercise import Exercise as Exercise
    from sheepwidgets.widgets.odds_table import OddsTable as OddsTable
    from sheepwidgets.widgets.outcome_grid import OutcomeGrid as OutcomeGrid
    from sheepwidgets.widgets.predict import Predict as Predict
    from sheepwidgets.widgets.review import Review as Review
    from sheepwidgets.widgets.room import Room as Room
    from sheepwidgets.widgets.simulation import Simulation as Simulation
    from sheepwidgets.widgets.stepper import Stepper as Stepper
    from sheepwidgets.widgets.table import play as play
    from sheepwidgets.widgets.tree import Tree as Tree
    from sheepwidgets.widgets.tutorial import tutorial as tutorial
    from sheepwidgets.widgets.two_way_table import TwoWayTable as TwoWayTable
    from sheepwidgets.widgets.workbook import Workbook as Workbook
    from sheepwidgets.widgets.worksheets import worksheets as worksheets

__version__ = "0.1.0"

_HOMES = {
    "analysis.playout": ["playout"],
    "analysis.review": ["review"],
    "analysis.tournament": ["tournament"],
    "charts.chains": ["chain"],
    "core.bots": ["bot"],
    "core.contract": ["check_game"],
    "core.errors": ["BadFile", "IllegalMove"],
    "core.game": ["Game"],
    "present.match": ["Match", "load"],
    "probability": [
        *("dice", "die", "draw", "chance", "spinner", "coin", "cards", "pick", "joint"),
        *("P", "E", "variance", "distribution", "quantile", "cases"),
    ],
    "widgets.review": ["Review"],
    "widgets.room": ["Room"],
    "widgets.stepper": ["Stepper"],
    "widgets.odds_table": ["OddsTable"],
    "widgets.outcome_grid": ["OutcomeGrid"],
    "widgets.two_way_table": ["TwoWayTable"],
    "widgets.tree": ["Tree"],
    "widgets.simulation": ["Simulation"],
    "widgets.predict": ["Predict"],
    "widgets.exercise": ["Exercise"],
    "questions.exercise.marking": ["check_answer"],
    "widgets.class_data": ["ClassData"],
    "class_data": ["read_class_data"],
    "widgets.tutorial": ["tutorial"],
    "present.lessons": ["Step"],
    "screens.tutorial.aid": ["player_aid"],
    "widgets.table": ["play"],
    "widgets.worksheets": ["worksheets"],
    "widgets.workbook": ["Workbook"],
    "course.lesson": ["lesson"],
}

for _id, _folder, _name, _titles in (
    ("volle-wolle", "volle_wolle", "VolleWolle", ["Volle Wolle", "Wool Rules"]),
    ("wooly-bully", "wooly_bully", "WoolyBully", ["La Guerre des moutons", "Wooly Bully"]),
    ("dogs-life", "dogs_life", "DogsLife", ["Une vie de chien", "A Dog's Life"]),
):
    register_game(
        _id,
        *_titles,
        rules=f"sheepwidgets.games.{_folder}.game:{_name}",
        presenter=f"sheepwidgets.games.{_folder}.table.presenter:{_name}Presenter",
        judge=f"sheepwidgets.games.{_folder}.judge:{_name}Judge",
        box=f"sheepwidgets.games.{_folder}.box:BOX",
    )
register_game("pig", "Pig", "Cochon", rules="sheepwidgets.games.pig:Pig")

if not TYPE_CHECKING:
    __all__ = [name for names in _HOMES.values() for name in names]
    __all__ += ["kit"]

    def __getattr__(name: str) -> object:
        if name == "kit":
            return import_module("sheepwidgets.kit")
        for home, names in _HOMES.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"sheepwidgets.{home}"), name)
                return value
        raise AttributeError(f"sheepwidgets has no {name!r}. It has: {', '.join(sorted(__all__))}.")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
