"""“Why?”: the chart that opens a figure of the odds panel into its cases."""

from sheepwidgets.core.history import Position
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.questions import questions_at
from sheepwidgets.probability import Question, Variable, distribution
from sheepwidgets.probability.expression import Operation
from sheepwidgets.scene.screen import Preferences, Screen


def question_of(position: Position, seat: int | None, why: str) -> Question | None:
    """`why` is an id of `match.odds(seat)`, or "ID = VALUE"."""
    questions = questions_at(position, seat)
    name, _, written = (why, "", "") if why in questions else why.rpartition(" = ")
    question = questions.get(name)
    if not isinstance(question, Variable) or not written:
        return question
    impossible = int(written) if written.isdecimal() and len(written) < 9 else written
    return question == next((value for value in distribution(question) if str(value) == written), impossible)


def explain(position: Position, seat: int | None, why: str, preferences: Preferences) -> Screen | None:
    from sheepwidgets.charts.grid.screen import GridScreen
    from sheepwidgets.charts.tree.screen import TreeScreen

    question = question_of(position, seat, why)
    if question is None:
        return None
    exact = Preferences(preferences.lang, "fraction")
    if own := presenter_of(position.game).explain(position.game.view(position.state, seat), why, exact):
        return own
    return TreeScreen(question, exact) if _has_stages(question) else GridScreen(question, exact)


def _has_stages(question: Question) -> bool:
    from sheepwidgets.charts.working.shapes import first_stage

    node = question.node
    is_solved = any(experiment.source is not None for experiment in node.experiments)
    return is_solved or first_stage(node) is not None or (isinstance(node, Operation) and node.symbol == "|")
