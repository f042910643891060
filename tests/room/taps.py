"""What a finger can do on a phone's page, read from the scenes as the front end reads them."""

import json
from typing import NamedTuple

from tests.room.phones import elements


class Tap(NamedTuple):
    block: str
    act: str
    value: str


def _enabled(scene):
    return [
        each
        for each in elements(scene)
        if each[1].get("aria-disabled") != "true" and "disabled" not in each[1]
    ]


def _scenes(phone):
    return [(block, phone.frames[block]["scene"]) for block in phone.blocks if block in phone.frames]


def buttons(phone, *verbs):
    """Those with one of these verbs, or else all."""
    return [
        Tap(block, attributes["data-act"], attributes.get("data-value", ""))
        for block, scene in _scenes(phone)
        for _, attributes, *_ in _enabled(scene)
        if "data-act" in attributes and (not verbs or attributes["data-act"].partition(" ")[0] in verbs)
    ]


def forms(phone, verb, typed):
    """Each form of that verb that can be sent, with the same thing typed in all its boxes."""
    return [
        Tap(block, verb, json.dumps({box[1]["name"]: typed for box in elements(form) if "name" in box[1]}))
        for block, scene in _scenes(phone)
        for form in _enabled(scene)
        if form[1].get("data-submit") == verb
        and any(each[0] == "button" and each[1].get("type") != "button" for each in _enabled(form))
    ]


def moves(phone):
    """The ways to lay each piece or, if there are none, the moves on the board."""
    layings, plain = [], []
    for block, scene in _scenes(phone):
        boards = [each for each in elements(scene) if "board" in each[1].get("class", "").split()]
        for _, attributes, *_ in (each for board in boards for each in _enabled(board)):
            if "data-move" in attributes:
                plain.append(Tap(block, "move", attributes["data-move"]))
            for template, cells in json.loads(attributes.get("data-ways", "{}")).items():
                names = [template.replace("CELL", at).replace("TURN", str(cells[at][0])) for at in cells]
                layings += [Tap(block, "move", name) for name in names]
    return layings or plain


def state_of(phone):
    """That of its table: "yours", "waiting" or "over"."""
    return phone.having(phone.block("table"), "data-state")[0]["data-state"]
