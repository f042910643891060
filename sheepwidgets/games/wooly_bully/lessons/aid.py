"""The player aid: the rules on one page, with the table's own pictures."""

from functools import partial

from sheepwidgets.games.wooly_bully.lessons.steps import WORDS
from sheepwidgets.present.lessons import aid_section
from sheepwidgets.scene import Node, figure, part, picture


def _face(name: str) -> Node:
    return picture(f"face-{name}", 40)


def _side_by_side(left: str, right: str, gap: int = 0) -> Node:
    return figure(
        200 + gap, 100, part(f"face-{left}", 50, 50), part(f"face-{right}", 150 + gap, 50), scale=0.4
    )


def _on(ground: str, standing: str) -> Node:
    quarters = [part(f"q{ground}{side}", 50, 50) for side in range(4)]
    return figure(100, 100, quarters, part(standing, 50, 50), scale=0.4)


_section = partial(aid_section, WORDS)

AID = (
    _section(
        "start",
        aim=picture("sheep-R", 40, 20),
        tiles=_side_by_side("KKBR", "VVYK", 8),
        deal=_on("V", "square"),
    ),
    _section("turn", lay=_side_by_side("VRRB", "KKRR"), draw=picture("bag", 40, 24), stuck=None),
    _section(
        "any_time",
        wolf=_face("wolf"),
        guard=_face("hunter"),
        hunt=_on("F", "hunted"),
        shepherd=_face("shepherd-R"),
        stop=None,
        backs=None,
    ),
    _section(
        "score", end=None, field=_side_by_side("KRYB", "VBBR"), danger=picture("paw", 40, 14), winner=None
    ),
    _section("box", tiles=None, fields=None, figures=None, passing=None, shepherd=None, stopping=None),
)
