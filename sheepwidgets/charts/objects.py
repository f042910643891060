"""An experiment drawn as itself: a spinner, some coins or a hand of cards."""

from collections.abc import Hashable
from itertools import cycle
from typing import Any

from sheepwidgets.charts.artwork import Sector, card_back, wheel
from sheepwidgets.charts.naming import item_look, value_name
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import Cards, Coins, Spinner
from sheepwidgets.probability.outcomes import Weighted
from sheepwidgets.scene import Node, el
from sheepwidgets.words import Text, Voice, clipped

MOST_SECTORS, MOST_PIECES = 100, 13
_COLOURS = {
    name: colour
    for colour, names in {
        "#d32f2f": "red rouge",
        "#1f66c9": "blue bleu bleue",
        "#2a8139": "green vert verte",
        "#ffdd33": "yellow jaune",
        "#f79021": "orange",
        "#7b3fb5": "purple violet violette mauve",
        "#f6a0c3": "pink rose",
        "#7d4e2a": "brown marron brun brune",
        "#222222": "black noir noire",
        "#ffffff": "white blanc blanche",
        "#a5a9ae": "grey gray gris grise",
        "#e0b430": "gold or doré dorée",
        "#d0d4da": "silver argent",
    }.items()
    for name in names.split()
}
_TINTS = ("#ffd9a0", "#b5d3f2", "#c6e5b8", "#e3cdf2", "#f7c4c4", "#bfe8e4", "#f1edb0")
"""Pale, so that none is taken for a sector that is named after its colour."""


def picture_of(experiment: Experiment, outcome: Any = None) -> Node | None:
    """With no `outcome` it is at rest. None for other experiments, and for those too large to draw."""
    if isinstance(experiment, Spinner):
        return wheel_of(experiment, outcome)
    if not isinstance(experiment, Coins | Cards) or not 0 < experiment.length <= MOST_PIECES:
        return None
    if outcome is None and isinstance(experiment, Cards):
        return el("span.row.tight", [card_back() for _ in range(experiment.length)])
    items = outcome or [side for side, _ in zip(cycle(experiment.bag), range(experiment.length))]
    return el("span.row.tight", [item_look(experiment, item).figure for item in items])


def wheel_of(experiment: Weighted, outcome: Any = None) -> Node | None:
    """Any weighted experiment as a spinner. One that was given as a list keeps its equal sectors."""
    weights, whole = experiment.weights, experiment.cases
    if len(weights) > MOST_SECTORS:
        return None
    parts = list(weights.items())
    if experiment.is_fair and whole <= MOST_SECTORS:
        parts = [(value, 1) for turn in range(whole) for value, ways in parts if turn < ways]
    tints = dict(zip(weights, cycle(_TINTS)))
    if len(weights) % len(_TINTS) == 1:  # The last sector touches the first.
        tints[list(weights)[-1]] = _TINTS[3]
    sectors = [Sector(*_name(value), ways / whole, _colour(value) or tints[value]) for value, ways in parts]
    return wheel(sectors, next((place for place, (value, _) in enumerate(parts) if value == outcome), None))


def _name(value: Hashable) -> tuple[Text, int]:
    name = clipped(value, 10) if isinstance(value, str) else value_name(value)
    return name, max(1, len(Voice("fr").say(name)))


def _colour(value: Hashable) -> str | None:
    return _COLOURS.get(value.strip().casefold()) if isinstance(value, str) else None
