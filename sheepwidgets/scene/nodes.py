"""Scenes: trees of HTML and SVG elements, whose text is said only when they are turned into plain data."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeAlias

from sheepwidgets.words import Catalogue, Mean, Probability, Text, Voice

_WORDS = Catalogue("sheepwidgets.scene")
_MOST_SHARED, _MOST_SAID = 512, 4096
_NUMBERS = Probability, Mean
_Arguments = ParamSpec("_Arguments")

Value: TypeAlias = Text | float | None
Child: TypeAlias = "Node | Text | Iterable[Child] | None"
Data: TypeAlias = list[Any]
"""`[tag, {attribute: text}, *children]`, where a child is text or more data. It holds nothing but strings."""


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, Value]
    children: "list[Node | Text]"
    original: "Node | None" = field(default=None, compare=False, repr=False)
    """The `shared` element that this is a copy of."""

    def set(self, **attributes: Value) -> "Node":
        self.attributes.update(_named(attributes))
        return self


def shared(draw: "Callable[_Arguments, Node]") -> "Callable[_Arguments, Node]":
    """For a part that depends on its hashable arguments alone: it is drawn once, and said once for a screen.

    Each caller gets its own copy of the outermost element, and must not change the elements inside it.
    """
    drawn: Callable[..., Node] = lru_cache(_MOST_SHARED, typed=True)(draw)

    @wraps(draw)
    def copy(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Node:
        node = drawn(*arguments, **named)
        return Node(node.tag, node.attributes.copy(), node.children.copy(), node)

    return copy


def el(selector: str, /, *children: Child, **attributes: Value) -> Node:
    """An element, as in `el("div.row", "text", data_tip="...")`. None and False leave things out.

    `key` tells an element from its siblings: with a new key it is drawn, and animated, anew.
    """
    tag, classes = _selected(selector)
    node = Node(tag, _named(attributes) if attributes else attributes, [])
    if classes is not None:
        node.attributes["class"] = classes
    if children:
        _gather(children, node.children)
    return node


@lru_cache(1024)
def _selected(selector: str) -> tuple[str, str | None]:
    tag, _, classes = selector.partition(".")
    return tag, classes.replace(".", " ").strip() if classes else None


@lru_cache(1024)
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
        if type(child) is Node or isinstance(child, str):
            found.append(child)
        elif hasattr(child, "__iter__"):
            _gather(child, found)
        elif child is not None and child is not False:
            found.append(child)


def to_data(node: Node, voice: Voice) -> Data:
    return Speaker(voice).data(node)


class Speaker:
    """Turns scenes into data in one voice. A `shared` part gives the same list each time, so change none."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._said: dict[int, tuple[Node, Data]] = {}
        """By the id of a shared element, which is held so that no other can take its id."""

    def data(self, node: Node) -> Data:
        original = node.original
        if original is None or node.attributes != original.attributes or node.children != original.children:
            return self._say(node)
        if (said := self._said.get(id(original))) is None:
            if len(self._said) >= _MOST_SAID:
                self._said.clear()
            said = self._said[id(original)] = original, self._say(original)
        return said[1]

    def _say(self, node: Node) -> Data:
        voice, attributes = self.voice, node.attributes.copy()
        for name, value in node.attributes.items():
            if not isinstance(value, str):
                attributes[name] = _attribute(value, voice)
        data: Data = [node.tag, attributes]
        for child in node.children:
            if isinstance(child, Node):
                data.append(self.data(child))
            elif isinstance(child, _NUMBERS) and node.tag != "text":
                data.append(_with_why(child, voice))
            else:
                data.append(voice.say(child))
        return data


def _attribute(value: Value, voice: Voice) -> str:
    if type(value) is int:
        return str(value)
    if value is True or value is None:
        return ""
    if isinstance(value, (int, float)):
        return str(round(value, 2)).removesuffix(".0")
    return voice.say(value)


def _with_why(number: Probability | Mean, voice: Voice) -> Data:
    said = voice.say(number)
    if number.why is None:
        return _exact(number, said)
    name = voice.say(_WORDS("why.name", figure=said))
    attributes = {"class": "why", "data-act": "why", "data-value": number.why, "aria-label": name}
    return ["button", attributes, _exact(number, said)]


def _exact(number: Probability | Mean, said: str) -> Data:
    """A fraction is set on two lines; a rounded figure keeps its exact value as its title."""
    above, bar, below = said.partition("/")
    if bar:
        parts = [["span", {}, above], ["span", {"class": "unseen"}, bar], ["span", {}, below]]
        return ["span", {"class": "fraction"}, *parts]
    return ["span", {"title": str(number.value)}, said]
