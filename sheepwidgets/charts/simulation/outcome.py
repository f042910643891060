"""One trial, drawn as what happened in it: dice, pieces, coins, cards, spinners and walks, stage by stage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sheepwidgets.charts.chain_diagram import diagram_of
from sheepwidgets.charts.naming import experiment_name, given_name, item_look, name_of, value_name
from sheepwidgets.charts.objects import MOST_PIECES, picture_of, wheel_of
from sheepwidgets.charts.simulation.groups import WORDS, Short, answer_name
from sheepwidgets.charts.simulation.trials import Trials
from sheepwidgets.probability import Experiment, expression
from sheepwidgets.probability.classroom import Cards, Chance, Coins, Spinner
from sheepwidgets.probability.experiments import Series
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.walks import Walk
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.words import Joined, Text, Whole

_MOST_STAGES, _MOST_STEPS = 6, 8
_SPIN, _TOSS, _STEP = 900, 700, 400
"""In milliseconds, as in style.css."""


@dataclass(frozen=True)
class _Stage:
    drawing: Child
    caption: Text | None = None
    lasts: int = 0
    """How long it moves, in milliseconds."""


def last_trial(trials: Trials, *, moves: bool) -> tuple[Node, int]:
    """The drawing, and how many milliseconds it takes to play if it `moves`."""
    nodes = [each.node for each in (trials.question, trials.given) if each is not None]
    if (last := trials.last) is None:
        firsts = list(dict.fromkeys(each for node in nodes for each in _always_run(node)))[:_MOST_STAGES]
        at_rest = [picture for each in firsts if (picture := _at_rest(each))]
        look = "div.row.trial" + ".live" * (not at_rest)
        return el(look, at_rest, not trials.done and el("p.live", WORDS("trial.none")), key="trial"), 0
    names, stages, clock, room = dict(pair for node in nodes for pair in _names(node)), [], 0, MOST_PIECES
    for experiment, outcome in list(last.outcomes.items())[:_MOST_STAGES]:
        if room <= 0:
            break
        stage = _stage(experiment, outcome, names.get(experiment), room, moves=moves)
        caption = stage.caption is not None and el("span.small.result", stage.caption)
        timing = f"--at:{clock}ms;--lasts:{stage.lasts}ms"
        stages.append(el("div.stack.tight.centre.stage", stage.drawing, caption, style=timing))
        clock, room = clock + stage.lasts, room - experiment.length
    hidden = max(0, -room) + sum(each.length for each in list(last.outcomes)[len(stages) :])
    answer = WORDS("trial.aside")
    if last.kept:
        value = answer_name(trials.question, last.value)
        answer = WORDS("trial.answer", question=name_of(trials.question), value=value)
    shown = el(
        "div.row.landed" + ".moves" * moves,
        stages,
        hidden > 0 and el("span", WORDS("trial.more", n=hidden)),
        el("b.big.result", answer, style=f"--at:{clock}ms;--lasts:0s"),
        key=trials.done,
    )
    number = el("span", WORDS("trial.number", n=Whole(trials.done)))
    return el("div.row.trial" + ".live" * (not clock), number, shown, key="trial"), clock * moves


def _always_run(node: expression.Node) -> Iterator[Experiment]:
    """The experiments that lie on no branch."""
    if not isinstance(node, expression.Operation):
        yield from node.experiments
        return
    for operand in node.operands[:1] if node.symbol == "then" else node.operands:
        yield from _always_run(operand)


def _names(node: expression.Node, stage: Text | None = None) -> Iterator[tuple[Experiment, Text]]:
    """What the user called each experiment. A branch goes by the name of its stage."""
    name = given_name(node) or stage
    if isinstance(node, expression.Reading) and name is not None:
        yield node.experiment, name
    if isinstance(node, expression.Operation):
        for place, operand in enumerate(node.operands):
            yield from _names(operand, name if node.symbol == "then" and place else None)


def _at_rest(experiment: Experiment) -> Node | None:
    if isinstance(experiment, Walk):
        return diagram_of(experiment)
    return wheel_of(experiment) if isinstance(experiment, Chance) else picture_of(experiment)


def _stage(experiment: Experiment, outcome: Any, name: Text | None, room: int, *, moves: bool) -> _Stage:
    if isinstance(experiment, Walk):
        return _walked(experiment, outcome, moves=moves)
    if isinstance(experiment, Series):
        items = [_item(experiment, item, place) for place, item in enumerate(outcome[:room])]
        return _Stage(el("div.row.tight", items), lasts=_TOSS * isinstance(experiment, Coins | Cards))
    if isinstance(experiment, Spinner | Chance) and (wheel := wheel_of(experiment, outcome)):
        said = Short(value_name(outcome))
        caption = said if name is None else WORDS("trial.answer", question=Short(name), value=said)
        return _Stage(wheel, caption, _SPIN)
    is_wait = isinstance(experiment, Wait)
    return _Stage(_item(experiment, outcome), Short(name or experiment_name(experiment)) if is_wait else None)


def _item(experiment: Experiment, item: Any, place: int = 0) -> Node:
    look = item_look(experiment, item)
    if look.figure is None:
        return el("b.face", Short(look.name))
    return el("span", look.figure, el("span.unseen", Short(look.name)), style=f"--place:{place}")


def _walked(walk: Walk, path: Sequence[Any], *, moves: bool) -> _Stage:
    """The diagram at the end, under one that is shown in turn for each of the last steps."""
    if (diagram := diagram_of(walk, path=path)) is None:
        steps = len(path) - 1
        scores = Joined([value_name(score) for score in path[-1].scores], " – ")
        return _Stage(el("b.face", scores), WORDS("trial.moves", n=steps, count=Whole(steps)))
    first = max(0, len(path) - 1 - _MOST_STEPS)
    ends = range(first + 1, len(path))
    frames = [
        el("div.frame.live", diagram_of(walk, path=path[:end]), style=f"--place:{place}", aria_hidden="true")
        for place, end in enumerate(ends if moves else ())
    ]
    drawing = el("div.walk", el("div.result", diagram), frames)
    states: list[Text] = [*["…"][:first], *(Short(value_name(state)) for state in path[first:])]
    return _Stage(drawing, Joined(states, " → "), _STEP * len(ends))
