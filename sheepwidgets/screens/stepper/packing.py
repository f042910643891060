"""Thousands of scenes in little room: each distinct element or text is stored once, under a number."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import chain, repeat

from sheepwidgets.scene import Data, Node
from sheepwidgets.scene.nodes import Speaker
from sheepwidgets.words import Voice

_ASKS_PYTHON = frozenset(("data-act", "data-move", "data-form", "data-submit", "data-slider", "data-piece"))
_OF_A_CONTROL = _ASKS_PYTHON | {"data-value", "aria-pressed", "type", "tabindex", "role"}
_MOST_RECENT = 10_000


@dataclass(slots=True)
class _Packed:
    data: Data | str | None
    number: int
    children: "list[_Packed]"


_NOTHING = _Packed(None, -1, [])


class Pack:
    def __init__(self, voice: Voice) -> None:
        self._speaker = Speaker(voice)
        self.items: list[Data | str] = []
        """Each is a text, or `[tag, attributes, *numbers of its children]`."""
        self._numbers: dict[Hashable, int] = {}
        self._latest: dict[str, tuple[Node, _Packed]] = {}
        self._pictures: dict[int, _Packed] = {}
        """Recent inert elements by the id of their data, which is the same whenever a shared part is back."""

    def add(self, slot: str, scene: Node, *, inert: bool = False) -> int:
        """With `inert`, the scene loses the controls that only Python could answer."""
        if len(self._pictures) > _MOST_RECENT:
            self._pictures.clear()
        before, packed = self._latest.get(slot, (None, _NOTHING))
        if scene != before:
            packed = self._pack(self._speaker.data(scene), packed, inert)
            self._latest[slot] = scene, packed
        return packed.number

    def _pack(self, data: Data | str, before: _Packed, inert: bool) -> _Packed:
        if isinstance(data, str):
            return _Packed(data, self._number(data, data), [])
        if inert and (known := self._pictures.get(id(data))):
            return known
        tag, attributes, *inside = _inert(data) if inert else data
        children, numbers = [], []
        for child, earlier in zip(inside, chain(before.children, repeat(_NOTHING)), strict=False):
            # Most of a scene is as it was one event ago.
            packed = (
                earlier
                if child is earlier.data or child == earlier.data
                else self._pack(child, earlier, inert)
            )
            children.append(packed)
            numbers.append(packed.number)
        key = (tag, *attributes, *attributes.values(), *numbers)
        packed = _Packed(data, self._number(key, [tag, attributes, *numbers]), children)
        if inert:
            self._pictures[id(data)] = packed
        return packed

    def _number(self, key: Hashable, item: Data | str) -> int:
        number = self._numbers.setdefault(key, len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number


def _inert(data: Data) -> Data:
    """A control that shows something, such as a figure or a card, stays as a picture. The others go."""
    tag, attributes, *children = data
    children = [child for child in children if isinstance(child, str) or not _is_only_a_control(child)]
    if not _ASKS_PYTHON.isdisjoint(attributes):
        attributes = {name: value for name, value in attributes.items() if name not in _OF_A_CONTROL}
        if attributes.get("class") == "why":
            attributes = {}
        elif "aria-label" in attributes:
            attributes["role"] = "img"
        tag = "span" if tag == "button" else tag
    return [tag, attributes, *children]


def _is_only_a_control(data: Data) -> bool:
    tag, attributes = data[0], data[1]
    looks = attributes["class"].split() if "class" in attributes else ()
    if "live" in looks and tag != "g":  # but a map is moved by the page alone
        return not any("data-zoom" in child[1] for child in data[2:] if isinstance(child, list))
    return tag == "form" or (
        ("tool" in looks or "action" in looks) and not _ASKS_PYTHON.isdisjoint(attributes)
    )
