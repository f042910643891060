"""What a game shows before it is played: the picture on its box, and the lengths that it comes in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.registry import part_of
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene import Child, Node, el, figure, to_data
from sheepwidgets.scene.still import figure_to_svg
from sheepwidgets.words import Text, Voice

WIDTH, HEIGHT = 400, 220


@dataclass(frozen=True)
class Box:
    cover: Child
    """Drawn with the game's art, within WIDTH and HEIGHT."""
    lengths: Sequence[tuple[Text, Mapping[str, object]]]
    """Each with the options that give it. The whole game comes last, with none."""


def box_of(rules: type[AnyGame]) -> Box | None:
    box: Box | None = part_of(rules(rules.player_counts[0]), "box")
    return box


def drawn_with_art(rules: type[AnyGame], drawing: Node) -> str:
    return figure_to_svg(to_data(drawing, Voice()), presenter_of(rules(rules.player_counts[0])).art())


def cover_of(rules: type[AnyGame]) -> str:
    box = box_of(rules)
    return drawn_with_art(rules, figure(WIDTH, HEIGHT, box.cover if box else None))


def ground(colour: str, top: float = 0) -> Node:
    return el("rect", y=top, width=WIDTH, height=HEIGHT - top, fill=colour)
