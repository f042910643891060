"""The player aid: each line is a key of the words, with the part of the table's art that goes beside it."""

from sheepwidgets.games.dogs_life.lessons.steps import WORDS
from sheepwidgets.games.dogs_life.table.dogs import COLOURS
from sheepwidgets.present.lessons import aid_section
from sheepwidgets.scene import Node, figure, part

_SECTIONS: dict[str, dict[str, str | None]] = {
    "aim": {"win": "bone", "start": "dog-boxer", "cards": None},
    "turn": {"hunger": "food", "points": "paw", "van": "van"},
    "actions": {
        "walk": "dog-husky",
        "search": "can-full",
        "beg": "restaurant",
        "fetch": "newsstand",
        "deliver": "address",
        "drink": "fountain",
        "piddle": "lamppost",
        "attack": "paw",
        "carry": "paper",
        "bury": "den",
    },
    "trouble": {"reward": "bone", "sniff": "piddle", "catcher": "net", "pound": "pound", "out": "key"},
    "box": dict.fromkeys(["pieces", "edition", "walking", "acting", "van", "pound"]),
}


def _picture(symbol: str) -> Node:
    return figure(110, 110, part(symbol, 55, 55, color=COLOURS[0]), scale=0.34)


AID = [
    aid_section(WORDS, name, **{line: _picture(symbol) if symbol else None for line, symbol in lines.items()})
    for name, lines in _SECTIONS.items()
]
