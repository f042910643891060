"""The pictures of a sheet: what is rolled, spun or drawn, a board, and a diagram, blank or solved."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from xml.etree import ElementTree
from zlib import crc32

from sheepwidgets.charts.grid.paint import fitted
from sheepwidgets.charts.naming import item_look, looks_of
from sheepwidgets.charts.objects import picture_of
from sheepwidgets.present.sight import sight_of
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import Cards, Coins, Spinner
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import in_order, show
from sheepwidgets.questions.exercise.boards import Board
from sheepwidgets.questions.exercise.diagram import DiagramTask, width_of
from sheepwidgets.questions.exercise.diagram_form import diagram_figure
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.task import Task
from sheepwidgets.scene import Art, Child, Data, Node, el, figure, label, to_data, to_svg
from sheepwidgets.scene.art import data_of
from sheepwidgets.words import Voice

_MOST_DICE, _MOST_KINDS, _MOST_LETTERS = 6, 10, 16
_ASIDE, _BOARD, _PAGE = 250, 760, 660
"""Widths in pixels."""
_OUTLINES = {
    4: "M22 2L43 39H1z",
    6: "M10 4h24q6 0 6 6v24q0 6-6 6H10q-6 0-6-6V10q0-6 6-6z",
    8: "M22 1L43 22L22 43L1 22z",
    10: "M22 1L42 20V29L22 42L2 29V20z",
    12: "M22 2L43 17L35 41H9L1 17z",
    20: "M22 1L41 12V32L22 43L3 32V12z",
}
_ANY_OUTLINE = "M3 22a19 19 0 1 0 38 0a19 19 0 1 0-38 0z"
_NAMED_DIE = re.compile(r"(?<![a-z])d(\d+)", re.IGNORECASE)
_NAMES: dict[type, str] = {
    Spinner: r"spin|wheel|roue|roulette",
    Coins: r"coin|pi[eè]ce|pile",
    Cards: r"card|carte",
}
"""A spinner may stand for three machines, and a coin for a birth. Each is drawn only if the text names it."""
_BEFORE_AN_ID = re.compile(r' id="|href="#|="url\(#')  # in text, a quotation mark is escaped


@dataclass(frozen=True)
class Picture:
    """Its size is in pixels, on paper."""

    width: float
    height: float
    svg: Data
    symbols: tuple[Data, ...]

    def scene(self) -> Node:
        return _node(self.svg)


def material(task: Task, text: str, voice: Voice) -> Picture | None:
    """What is rolled or drawn from, where it is little enough to be taken in at a glance."""
    groups = [_pieces(experiment, voice) for experiment in task.experiments]
    if not groups or not all(groups) or not _adds_nothing(task, text):
        return None
    if all(isinstance(experiment, Roll) for experiment in task.experiments):
        groups = [[die for dice in groups for die in dice]]
    arts = (looks.art() for experiment in task.experiments if (looks := looks_of(experiment)))
    rows = [el("div.row", pieces) for pieces in groups]
    return _still(el("div", rows), next(arts, Art()), voice, _ASIDE, (_ASIDE, 130))


def board(task: MoveTask, voice: Voice) -> Picture:
    """As the player who is to move sees it, without the odds."""
    moves = task.start.moves(task.seat)
    sight = sight_of(task.start, task.seat, bots=task.setup.bots, moves=moves, odds=False)
    scene = _without_ground(task.presenter.board(sight))
    return _still(scene, task.presentation.art(voice.lang), voice, _BOARD, (_PAGE, 400))


def position(shown: Board, voice: Voice) -> Picture:
    voice = shown.setup.voice(voice.lang, voice.notation)
    return _still(
        _without_ground(shown.scene()), shown.presentation.art(voice.lang), voice, _BOARD, (_PAGE, 330)
    )


def blank(task: DiagramTask, voice: Voice) -> Picture:
    drawing = task.drawing(voice)
    drawn = diagram_figure(task, drawing).set(width=drawing.width, height=drawing.height)
    return _still(drawn, Art(), voice, drawing.width, (_PAGE, 600))


def solved(task: DiagramTask, voice: Voice) -> Picture:
    drawing = task.drawing(voice)
    boxes = [(drawing.boxes[cell.name], cell.written) for cell in task.cells]
    answers = [label(written, box.x, box.y, 15, "#000") for box, written in boxes]
    drawn = diagram_figure(task, drawing).set(width=drawing.width, height=drawing.height)
    drawn.children += answers
    return _still(drawn, Art(), voice, drawing.width, (min(310, 0.62 * drawing.width), 400))


def _adds_nothing(task: Task, text: str) -> bool:
    """Whether the text says it all already. Which die is rolled, or what a bag holds, may be the question."""
    rolled = {str(sides) for each in task.experiments if isinstance(each, Roll) for sides in each.sides}
    stated = Counter(re.findall(r"\d+", text))
    for hand in task.experiments:
        if name := _NAMES.get(type(hand)):
            if not re.search(rf"\b(?:{name})", text, re.IGNORECASE) or _shows_the_answer(task, hand):
                return False
        elif isinstance(hand, Hand):
            untold = Counter(map(str, hand.bag.values())) - stated
            is_the_rest = len(hand.bag) == 2 and hand.length > 1 and str(sum(hand.bag.values())) in stated
            if untold.total() > is_the_rest or task.kind in ("venn", "table"):
                return False
    return set(_NAMED_DIE.findall(text)) <= rolled


def _shows_the_answer(task: Task, experiment: Experiment) -> bool:
    """The size of an unequal sector may be just what is asked."""
    is_one_spin = isinstance(experiment, Spinner) and len(task.experiments) == 1
    return is_one_spin and not experiment.is_fair and task.kind not in ("mean", "variance")


def _pieces(experiment: Experiment, voice: Voice) -> list[Node]:
    if isinstance(experiment, Spinner | Coins | Cards):
        drawn = picture_of(experiment) if experiment.length <= _MOST_DICE else None
        return [drawn] if drawn else []
    if isinstance(experiment, Roll):
        return [_die(sides) for sides in experiment.sides] if experiment.length <= _MOST_DICE else []
    # The weights of a loaded die or of repeated trials are no things in a bag, and may be what is asked.
    if not isinstance(experiment, Hand) or experiment.noun != "hand" or len(experiment.bag) > _MOST_KINDS:
        return []
    items = in_order(sorted(experiment.bag, key=show))
    if any(len(voice.say(item_look(experiment, item).name)) > _MOST_LETTERS for item in items):
        return []
    return [_kind(experiment, item, voice) for item in items]


def _die(sides: int) -> Node:
    """With its name and no face, which would look like a result."""
    outline = el("path", d=_OUTLINES.get(sides, _ANY_OUTLINE), fill="none", stroke="#000", stroke_width=1.5)
    name = label(f"d{sides}", 22, 28 if sides == 4 else 23, 13 if sides < 100 else 10, "#000")
    return figure(44, 44, outline.set(stroke_linejoin="round"), name, scale=0.85)


def _kind(hand: Hand, item: Hashable, voice: Voice) -> Node:
    """One item of a bag, with how many there are."""
    look, copies = item_look(hand, item), hand.bag[item]
    shown: Child
    if look.figure:
        across, down = (float(str(look.figure.attributes[side])) for side in ("width", "height"))
        width, height = 48 * across / down, 48
        shown = fitted(look.figure, 0, 0, width, height)
    else:
        width, height = max(26, width_of(voice.say(look.name), 12) + 14), 26
        token = el("rect", x=1, y=1, width=width - 2, height=24, rx=12, fill="none", stroke="#000")
        shown = [token, label(look.name, width / 2, 13, 12, "#000")]
    times = f"×{copies}"
    count = label(times, width + 2, height / 2, 12, "#000", text_anchor="start")
    return figure(width + width_of(times, 12) + 4, height, shown, count)


def _without_ground(node: Node) -> Node:
    """The green cloth, or the dark ground of a map, would print as a slab that no pencil can mark."""
    looks = " ".join(look for look in str(node.attributes.get("class", "")).split() if look != "felt")
    children = [_without_ground(child) if isinstance(child, Node) else child for child in node.children]
    first = children[0] if children else None
    if "data-map" in node.attributes and isinstance(first, Node) and first.tag == "rect":
        first.set(fill="none", stroke="#000")
    return Node(node.tag, {**node.attributes, "class": looks}, children)


def _still(scene: Node, art: Art, voice: Voice, room: float, most: tuple[float, float]) -> Picture:
    """Laid out in `room`, then shrunk to fit `most`. Two games may give one name to different symbols."""
    text, prefix = to_svg([(to_data(scene, voice), room)], art, ""), crc32(repr(art.symbols).encode())
    whole = ElementTree.fromstring(_BEFORE_AN_ID.sub(rf"\g<0>s{prefix:x}-", text))
    _title, symbols, _ground, drawing = map(data_of, whole)
    margin = float(drawing[1].pop("transform").partition(" ")[2].rstrip(")")) - 1
    width, height = (float(whole.attrib[side]) - 2 * margin for side in ("width", "height"))
    scale = min(1, most[0] / width, most[1] / height)
    size = {"width": f"{width * scale:.0f}", "height": f"{height * scale:.0f}"}
    svg = ["svg", {"viewBox": f"-1 -1 {width:g} {height:g}", **size}, drawing]
    return Picture(width * scale, height * scale, svg, tuple(symbols[2:]))


def _node(data: Data) -> Node:
    tag, attributes, *children = data
    return Node(tag, attributes, [child if isinstance(child, str) else _node(child) for child in children])
