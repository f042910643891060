"""One trial, as dice and pieces."""

from typing import Any

from sheepwidgets.charts.naming import item_look, name_of
from sheepwidgets.charts.simulation.groups import WORDS, Short, answer_name
from sheepwidgets.charts.simulation.trials import Trials
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.experiments import Series
from sheepwidgets.scene import Node, el
from sheepwidgets.words import Whole

_MOST_SHOWN = 12


def last_trial(trials: Trials) -> Node:
    if (last := trials.last) is None:
        return el("div.row.trial.live", el("p", WORDS("trial.none")), key="trial")
    items = [
        (experiment, item)
        for experiment, outcome in last.outcomes.items()
        for item in (outcome if isinstance(experiment, Series) else [outcome])
    ]
    answer = WORDS("trial.aside")
    if last.kept:
        value = answer_name(trials.question, last.value)
        answer = WORDS("trial.answer", question=name_of(trials.question), value=value)
    return el(
        "div.row.trial.live",
        el("span", WORDS("trial.number", n=Whole(trials.done))),
        el("span.row.tight.landed", [_item(*each) for each in items[:_MOST_SHOWN]], key=trials.done),
        len(items) > _MOST_SHOWN and el("span", WORDS("trial.more", n=len(items) - _MOST_SHOWN)),
        el("b.big", answer),
        key="trial",
    )


def _item(experiment: Experiment, item: Any) -> Node:
    look = item_look(experiment, item)
    if look.figure is None:
        return el("b.face", Short(look.name))
    return el("span", look.figure, el("span.unseen", Short(look.name)))
