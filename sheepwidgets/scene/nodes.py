"""Scenes: trees of HTML and SVG elements, whose text is said only when they are turned into plain data."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from sheepwidgets.words import Catalogue, Mean, Probability, Text, Voice

_WORDS = Catalogue("sheepwidgets.scene")

Value: TypeAlias = Text | float | None
Child: TypeAlias = "Node | Text | Iterable[Child] | None"
Data: TypeAlias = list[Any]
"""`[tag, {attribute: text}, *children]`, where a child is text or more data. It holds nothing but strings."""


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, Value]
    children: "list[Node | Text]"

    def set(self, **attributes: Value) -> "Node":
        self.attributes.update(_named(attributes))
        return self


def el(selector: str, /, *children: Child, **attributes: Value) -> Node:
    """An element, as in `el("div.row", "text", data_tip="...")`. None and False leave things out.

    `key` tells an element from its siblings: with a new key it is drawn, and animated, anew.
    """
    tag, _, classes = selector.partition(".")
    node = Node(tag, _named(attributes) if attributes else {}, [])
    if classes:
        node.attributes["class"] = classes.replace(".", " ").strip()
    _gather(children, node.children)
    return node


@cache
def _spelled(name: str) -> str:
    return name.rstrip("_").replace("_", "-")


def _named(attributes: dict[str, Value]) -> dict[str, Value]:
    return {
        _spelled(name): value
        for name, value in attributes.items()
        if value is not None and value is not False
    }


def _gather(children: Iterable[Any], found: "list[Node | Text]") -> None:
    for child in children:
        if child is None or child is False:
            continue
        if isinstance(child, str) or not hasattr(child, "__iter__"):
            found.append(child)
        else:
            _gather(child, found)


def to_data(node: Node, voice: Voice) -> Data:
    data: Data = [node.tag, {name: _attribute(value, voice) for name, value in node.attributes.items()}]
    for child in node.children:
        if isinstance(child, Node):
            data.append(to_data(child, voice))
        elif isinstance(child, Probability | Mean) and node.tag != "text":
            data.append(_with_why(child, voice))
        else:
            data.append(voice.say(child))
    return data


def _attribute(value: Value, voice: Voice) -> str:
    if isinstance(value, str):
        return value
    if type(value) is int:
        return str(value)
    if value is True or value is None:
        return ""
    if isinstance(value, int | float):
        return str(round(value, 2)).removesuffix(".0")
    return voice.say(value)


def _with_why(number: Probability | Mean, voice: Voice) -> Data:
    if number.why is None:
        return _exact(number, voice)
    name = voice.say(_WORDS("why.name", figure=number))
    attributes = {"class": "why", "data-act": "why", "data-value": number.why, "aria-label": name}
    return ["button", attributes, _exact(number, voice)]


def _exact(number: Probability | Mean, voice: Voice) -> Data:
    """A fraction is set on two lines; a rounded figure keeps its exact value as its title."""
    said = voice.say(number)
    above, bar, below = said.partition("/")
    if bar:
        parts = [["span", {}, above], ["span", {"class": "unseen"}, bar], ["span", {}, below]]
        return ["span", {"class": "fraction"}, *parts]
    return ["span", {"title": str(number.value)}, said]
