"""What a question is known by. It follows from what is asked, and never from the answer or from the order."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from itertools import islice
from weakref import WeakKeyDictionary

from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.luck import digest
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, Experiment, Variable, distribution
from sheepwidgets.probability.expression import Constant, Node, Reading, show
from sheepwidgets.probability.walks import Moves, Walk
from sheepwidgets.questions.exercise.blank_counts import TableTask, VennTask
from sheepwidgets.questions.exercise.blank_distribution import DistributionTask
from sheepwidgets.questions.exercise.blank_grid import GridTask
from sheepwidgets.questions.exercise.blank_tree import TreeTask
from sheepwidgets.questions.exercise.cases import is_of_dice_and_bags
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import Task
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.snapshot import set_events
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.words import Voice
from sheepwidgets.work.file import LONGEST_TEXT
from sheepwidgets.work.record import ADDED, AskedQuestion
from sheepwidgets.work.spellings import Values, spellings

_KEYS = "abcdefghijklmnopqrstuvwxyzàâçéèêîôù0123456789 .,;:?!'’-"
_VALUES_TRIED, _STATES_TRIED = 200, 2000
_FORMER_IDS: WeakKeyDictionary[Screen, set[str]] = WeakKeyDictionary()


def asked_of(screen: Screen) -> AskedQuestion:
    screen = screen.as_set() if isinstance(screen, ExerciseScreen) else screen
    kind, text, parts = _parts(screen)
    task = screen.task if isinstance(screen, ExerciseScreen) else None
    options = task.options if isinstance(task, ChoiceTask) else []
    return AskedQuestion(
        f"{ADDED}{kind}-{digest(*parts)}",
        _short(text),
        "" if options or parts[-1] is None else digest(*(part for part in parts if part is not text)),
        tuple(map(_short, options)),
    )


def misspellings(screen: Screen) -> dict[str, str]:
    """Each text that is one keystroke from a question's own, by the id that it would have had."""
    if not isinstance(screen, ExerciseScreen | PredictScreen) or len(screen.text) > LONGEST_TEXT:
        return {}
    kind, text, (_, *rest) = _parts(screen)
    keys = ["", *{*_KEYS, *text, *text.swapcase()}]
    cuts = [(text[:place], text[place:]) for place in range(len(text) + 1)]
    texts = {start + key + end[gone:] for start, end in cuts for key in keys for gone in (0, 1)}
    texts |= {start + end[1] + end[0] + end[2:] for start, end in cuts[:-2]}
    return {f"{ADDED}{kind}-{digest(each, *rest)}": each for each in texts}


def former_ids(screen: Screen) -> set[str]:
    """Those that version 0.1.0 may have given the same question."""
    if screen not in _FORMER_IDS:
        kind, _, parts = _parts(screen)
        _FORMER_IDS[screen] = {f"{ADDED}{kind}-{digest(*each)}" for each in spellings(parts)}
    return _FORMER_IDS[screen]


def _short(text: str) -> str:
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def _parts(screen: Screen) -> tuple[str, str, list[object]]:
    """Its kind, its words, and what its id is a digest of. Kept work depends on that staying as it is."""
    match screen:
        case ExerciseScreen():
            posed = screen.source.sample
            return posed.task.kind, posed.text, [posed.text, _asked(posed.task)]
        case PredictScreen():
            shape = _shape(
                *(each.node for each in (screen.trials.question, screen.trials.given) if each is not None)
            )
            return "guess", screen.text, [screen.text, screen.quantity.kind, shape]
        case TutorialScreen():
            return "tutorial", Voice().say(screen.rules.title), [screen.step_names]
        case ClassDataScreen():
            given = [[name, _listed(values)] for name, values in screen.given.groups.items()]
            if screen.variable is None:  # Only a list's results are kept by their places.
                listed = None if screen.possible.is_open else _listed(screen.values)
                return "results", ", ".join(map(str, screen.values)), ["no distribution", listed, given]
            if screen.variable is None:  # Only a list's results are kept by their places.
                listed = [] if screen.possible.is_open else _listed(screen.values)
                return "results", ", ".join(map(str, screen.values)), ["no distribution", listed, given]
            text = repr(screen.variable)
            return "results", text, [_shape(screen.variable.node), text, given]
    assert isinstance(screen, TableScreen)
    return "game", "", [_game(screen.kept_game().start)]


def _asked(task: Task) -> object:
    match task:
        case NumberTask():
            shape = _shape(*task.nodes)
            is_hands = task.kind == "count" and task.orders > 1
            return (
                [shape, "hands" if is_hands else task.kind] if is_hands or task.kind == "variance" else shape
            )
        case DistributionTask():
            return [_shape(*task.nodes), task.kind]
        case ChoiceTask():
            return task.options
        case MoveTask():
            return [task.start.game.id, [str(position.event) for position in task.start.path()[1:]]]
        case VennTask() | TableTask():
            return _shape(task.crossing.rows.question.node, task.crossing.columns.question.node)
        case GridTask():
            return [Voice().say(task.name), [[*map(Voice().say, heads)] for heads in task.heads]]
        case TreeTask() if not isinstance(task.subject, Experiment | Event) or not is_of_dice_and_bags(
            [*task.nodes, *task.experiments]
        ):
            return [_shape(*task.nodes), [[each.name, _contents(each)] for each in task.experiments]]
        case TreeTask():
            bag = [[Voice().say(branch.name), branch.ways] for branch in task.root.branches]
            return [bag, task.keeps_out, [cell.name for cell in task.cells]]
    return None


def _game(start: Match) -> object:
    """With no fixed seed, the rolls and the bots' replies differ at each run, and so are left out."""
    setup = start.setup
    options = [
        [name, value.text if isinstance(value, PieceFile) else show(value)]
        for name, value in sorted(setup.options.items())
    ]
    if setup.is_seed_given:
        events = [str(start.seed), *map(str, start.history)]
    else:
        chosen = zip(start.history, set_events(start), strict=True)
        events = [text for event, text in chosen if text and event.who in (CHANCE, *setup.people)]
    return [start.game, options, start.players, setup.people, setup.manual, events]


def _shape(*nodes: Node) -> object:
    experiments: dict[Experiment, int] = {}

    def shape(node: Node) -> object:
        if isinstance(node, Constant):
            return _written(node.value)
        if isinstance(node, Reading):
            place, summary = experiments.setdefault(node.experiment, len(experiments)), node.summary
            part = [] if summary.part is None else [repr(astuple(summary.part)), summary.ask]
            return [place, summary.kind, summary.index, _written(summary.items), *part]
        return [
            node.symbol,
            [*map(shape, node.operands)],
            _tried(*node.operands) if node.symbol == "map" else [],
        ]

    shapes = [*map(shape, nodes)]
    return [shapes, [[each.name, _contents(each)] for each in experiments]]


def _contents(experiment: Experiment) -> object:
    if isinstance(experiment, Walk):
        arrows = [_arrows(experiment.starts)]
        with suppress(Exception):  # a step that fails, or too many states, further on than the question looks
            for state in islice(experiment.states(), _STATES_TRIED):
                arrows.append(f"{show(state)}: {_arrows(experiment.moves(state))}")
        return sorted(arrows)
    contents = getattr(experiment, "bag", None) or getattr(experiment, "weights", {})
    return Values(lambda spell: sorted(f"{spell(item)} {ways:x}" for item, ways in contents.items()))


def _arrows(moves: Moves) -> str:
    return ", ".join(sorted(f"{show(to)} {ways:x}" for to, ways in moves.items()))


def _written(value: object) -> object:
    return Values(lambda spell: sorted(map(spell, value)) if isinstance(value, frozenset) else spell(value))


def _listed(values: Sequence[object]) -> Values:
    return Values(lambda spell: [*map(spell, values)])


def _tried(argument: Node, function: Node) -> object:
    """Every lambda has the same name, so a function is known by what it does."""
    with suppress(Exception):  # too many cases to list, or one that a condition rules out
        assert isinstance(function, Constant)
        values = islice(distribution(Variable(argument)), _VALUES_TRIED)
        return _listed([function.value(value) for value in values])
    return []
