"""A picture as plain data, which the browser shows live and `to_svg` lays out as a still."""

from sheepwidgets.scene.art import Art
from sheepwidgets.scene.controls import (
    act_button,
    aloud,
    choices,
    confirming,
    grid,
    map_frame,
    move_button,
    piece,
    row,
    short_list,
    switch,
)
from sheepwidgets.scene.drawing import figure, icon, include, label, part, picture, square, use
from sheepwidgets.scene.nodes import Child, Data, Node, Value, el, to_data
from sheepwidgets.scene.still import as_output, to_svg

__all__ = [
    "Art",
    "Child",
    "Data",
    "Node",
    "Value",
    "act_button",
    "aloud",
    "as_output",
    "choices",
    "confirming",
    "el",
    "figure",
    "grid",
    "icon",
    "include",
    "label",
    "map_frame",
    "move_button",
    "part",
    "picture",
    "piece",
    "row",
    "short_list",
    "square",
    "switch",
    "to_data",
    "to_svg",
    "use",
]
