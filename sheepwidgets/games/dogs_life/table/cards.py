"""A dog's cards."""

from collections.abc import Sequence

from sheepwidgets.games.dogs_life.breeds import Card
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.scene import Node, el, figure, label, part, shared
from sheepwidgets.words import Joined, Text

BOXES = {
    "trash": "can-full",
    "restaurant": "restaurant",
    "delivery": "paper",
    "fight": "paw",
    "catcher": "van",
    "pound": "pound",
}
_SIGNS = {"escapes": "paw", "caught": "net", "leaves": "key", "stays": "zzz"}


def reading(card: Card, box: str) -> Text:
    """What a box says, in words."""
    if box == "fight":
        return WORDS("reads.paws", n=card.fight)
    kind, _, amount = getattr(card, box).partition(" ")
    return WORDS(f"reads.{kind}", n=int(amount or 0))


def sign(card: Card, box: str, x: float, y: float, scale: float) -> list[Node]:
    if box == "fight":
        return [label(card.fight, x, y, 80 * scale, "currentColor")]
    kind, _, amount = getattr(card, box).partition(" ")
    if kind == "nothing":
        return [label("–", x, y, 80 * scale, "currentColor")]
    drawn = [part(_SIGNS.get(kind, kind), x - 18 * scale * bool(amount), y, scale * (0.8 if amount else 1))]
    return [*drawn, label(amount, x + 42 * scale, y, 62 * scale, "currentColor")] if amount else drawn


@shared
def drawn_card(card: Card, counts: str) -> Node:
    """All six boxes, with the one that counts lit."""
    boxes = [
        el(
            "g",
            el("rect", x=-19, y=2, width=38, height=54, rx=6, fill="#ffd76a" if box == counts else "#f1e7d3"),
            part(symbol, 0, 14, 0.2),
            sign(card, box, 0, 40, 0.28),
            transform=f"translate({22 + 41 * place} 1)",
            opacity=None if box == counts else 0.5,
        )
        for place, (box, symbol) in enumerate(BOXES.items())
    ]
    lit = el(
        "rect",
        x=3 + 41 * [*BOXES].index(counts),
        y=3,
        width=38,
        height=54,
        rx=6,
        fill="none",
        stroke="#33261d",
    )
    back = el("rect", width=249, height=60, rx=8, fill="#fffaf0")
    name = WORDS("card.drawn", n=card.number, box=WORDS(f"box.{counts}"), reading=reading(card, counts))
    return figure(
        249, 60, el("g", back, boxes, lit.set(stroke_width=2), color="#33261d"), look="drawn", aria_label=name
    )


def card_face(card: Card) -> Node:
    """A whole card, upright, with a line for each box."""
    lines = [
        (part(symbol, 13, 13 + 17 * line, 0.15), sign(card, box, 35, 13 + 17 * line, 0.18))
        for line, (box, symbol) in enumerate(BOXES.items())
    ]
    back = el("rect", x=1, y=1, width=50, height=109, rx=6, fill="#fffaf0", stroke="#33261d")
    return figure(52, 111, el("g", back, lines, color="#33261d"))


def cards_to_come(cards: Sequence[Card]) -> Node:
    """A column for each card, and a row for each box."""
    heads = [part(symbol, 12, 12 + 23 * line, 0.2) for line, symbol in enumerate(BOXES.values())]
    columns = [
        [
            place % 2 == 0 and el("rect", x=26 + 25 * place, width=25, height=139, fill="#8882"),
            [sign(card, box, 38.5 + 25 * place, 12 + 23 * line, 0.19) for line, box in enumerate(BOXES)],
        ]
        for place, card in enumerate(cards)
    ]
    said = Joined([Joined([reading(card, box) for box in BOXES], ", ") for card in cards], "; ")
    return figure(352, 139, heads, columns, scale=0.9, aria_label=said)
