"""Board games to play in a notebook, on which every chance is an exact fraction."""

from importlib import import_module
from typing import TYPE_CHECKING

from sheepwidgets.core.registry import register_game

if TYPE_CHECKING:
    from sheepwidgets.analysis.review import review
    from sheepwidgets.analysis.tournament import tournament
    from sheepwidgets.class_data import read_class_data
    from sheepwidgets.core.bots import bot
    from sheepwidgets.core.contract import check_game
    from sheepwidgets.core.errors import BadFile, IllegalMove
    from sheepwidgets.core.game import Game
    from sheepwidgets.course.lesson import lesson
    from sheepwidgets.present.lessons import Step
    from sheepwidgets.present.match import Match, load
    from sheepwidgets.probability import E, P, dice, die, distribution, draw, variance
    from sheepwidgets.questions.exercise.marking import check_answer
    from sheepwidgets.screens.tutorial.aid import player_aid
    from sheepwidgets.widgets.class_data import ClassData
    from sheepwidgets.widgets.exercise import Exercise
    from sheepwidgets.widgets.odds_table import OddsTable
    from sheepwidgets.widgets.outcome_grid import OutcomeGrid
    from sheepwidgets.widgets.predict import Predict
    from sheepwidgets.widgets.review import Review
    from sheepwidgets.widgets.simulation import Simulation
    from sheepwidgets.widgets.stepper import Stepper
    from sheepwidgets.widgets.table import play
    from sheepwidgets.widgets.tree import Tree
    from sheepwidgets.widgets.tutorial import tutorial
    from sheepwidgets.widgets.two_way_table import TwoWayTable
    from sheepwidgets.widgets.workbook import Workbook
    from sheepwidgets.widgets.worksheets import worksheets

__version__ = "0.1.0"

__all__ = [
    "BadFile",
    "ClassData",
    "E",
    "Exercise",
    "Game",
    "IllegalMove",
    "Match",
    "OddsTable",
    "OutcomeGrid",
    "P",
    "Predict",
    "Review",
    "Simulation",
    "Step",
    "Stepper",
    "Tree",
    "TwoWayTable",
    "Workbook",
    "bot",
    "check_answer",
    "check_game",
    "dice",
    "die",
    "distribution",
    "draw",
    "lesson",
    "load",
    "play",
    "player_aid",
    "read_class_data",
    "review",
    "tournament",
    "tutorial",
    "variance",
    "worksheets",
]

_HOMES = {
    "analysis.review": ["review"],
    "analysis.tournament": ["tournament"],
    "core.bots": ["bot"],
    "core.contract": ["check_game"],
    "core.errors": ["BadFile", "IllegalMove"],
    "core.game": ["Game"],
    "present.match": ["Match", "load"],
    "probability": ["E", "P", "dice", "die", "distribution", "draw", "variance"],
    "widgets.review": ["Review"],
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

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"sheepwidgets.{home}"), name)
                return value
        raise AttributeError(f"sheepwidgets has no {name!r}. It has: {', '.join(__all__)}.")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
