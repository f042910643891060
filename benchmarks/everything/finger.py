"""A finger that tries each kind of action that a page offers, the least tried first."""

# mypy: allow-untyped-calls

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from time import perf_counter
from typing import Any

from tests.room.phones import elements
from tests.room.taps import Tap, buttons, moves

_GOING_ON = 0.4
"""The share of taps for moves and for the steps that a frame asks for, so that a game gets somewhere."""


def _offered(phone: Any, luck: Random) -> list[Tap]:
    taps: list[Tap] = [*buttons(phone), *moves(phone)]
    for block in set(phone.blocks) & set(phone.frames):
        if phone.frames[block]["wait"] is not None:
            taps.append(Tap(block, "advance", ""))
        for element in elements(phone.frames[block]["scene"]):
            has = element[1]
            if "data-move" in has:
                taps.append(Tap(block, "move", has["data-move"]))
            if "data-submit" in has:
                boxes = [box[1] for box in elements(element) if "name" in box[1]]
                typed = json.dumps({box["name"]: box.get("value") or luck.choice("478") for box in boxes})
                taps += [
                    Tap(block, has["data-submit"], typed),
                    Tap(block, f"draft {has['data-submit']}", typed),
                ]
            if "data-slider" in has:
                values = [each[1].get("value", "") for each in elements(element) if each[0] == "option"]
                taps += [
                    Tap(block, has["data-slider"], str(v)) for v in values or [has.get("max", "Pupil 1")]
                ]
    return sorted(taps)


def wander(phones: Sequence[Any], taps: int) -> Iterator[tuple[str, float]]:
    """Each tap's verb, and the seconds until its answer. The phones take turns."""
    luck, tried = Random(21), Counter[tuple[int, str]]()
    for turn in range(taps):
        phone, kinds = phones[who := turn % len(phones)], dict[str, list[Tap]]()
        if len(phones) > 1 and phone.blocks:
            phone.send("", "")  # Its answer comes after the news of what the others did.
        if not phone.blocks:
            continue
        for tap in _offered(phone, luck):
            kinds.setdefault(tap.act.partition(" ")[0], []).append(tap)
        kinds.setdefault("look", [Tap(phone.blocks[0], "look", "")])
        onward = [verb for verb in ("advance", "move") if verb in kinds and luck.random() < _GOING_ON]
        verb = onward[0] if onward else min((tried[who, each], luck.random(), each) for each in kinds)[-1]
        tried[who, verb] += 1
        start = perf_counter()
        phone.send(*luck.choice(kinds[verb]))
        yield verb, perf_counter() - start
