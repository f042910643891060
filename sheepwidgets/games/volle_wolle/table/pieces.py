"""Cards, dice and contracts: their pictures, their names and what they do."""

from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.view import PlayerView
from sheepwidgets.scene import Child, Node, Value, el, figure, label, shared, use
from sheepwidgets.words import Capital, Catalogue, Joined, Text, signed

WORDS = Catalogue("sheepwidgets.games.volle_wolle.table")

HEADS = {
    "white": "sheep-head",
    "black": "black-sheep-head",
    "3-7-0": "jester-head",
    "0-0-7": "spy-head",
    "dog": "dog-head",
    "bone": "bone-mark",
}
_FACES = {"black": "black", "3-7-0": "370", "0-0-7": "007", "dog": "dog", "bone": "bone"}
_SHAPED_DICE = (4, 6, 8, 10, 12, 20)
_INK, _CREAM = "#33261d", "#fffaf0"


def card_name(card: Card) -> Text:
    return WORDS(f"card.{card.kind}", n=card.points)


def card_label(card: Card) -> Text:
    if not card.level:
        return Capital(card_name(card))
    return WORDS("card.label", card=card_name(card), bonus=signed(card.bonus), level=card.level)


def card_tip(card: Card) -> Text:
    sentences = [WORDS(f"tip.{card.kind}", n=card.points)]
    if card.level:
        sentences += [WORDS("tip.bonus", bonus=signed(card.bonus)), WORDS("tip.level", level=card.level)]
    if card.bone_mark:
        sentences.append(WORDS("tip.bone_mark"))
    return Joined(sentences)


@shared
def card_figure(card: Card, scale: float) -> Node:
    face = _FACES.get(card.kind) or f"white-{1 + (card.points > 2) + (card.points > 5)}"
    marks = _marks(card) if card.level else [label(WORDS(f"kind.{card.kind}"), 50, 126, 14)]
    return figure(100, 140, use(f"card-{face}", 0, 0, 100, 140), marks, scale=scale, look="card")


def _marks(card: Card) -> list[Child]:
    """Points in a disc, the bonus beside a small die, and the level at the foot."""
    edge: dict[str, Value] = {"stroke": _INK, "stroke_width": 1.5}
    if card.kind in ("white", "black"):
        fill, ink = (_CREAM, _INK) if card.points >= 0 else (_INK, _CREAM)
        worth = [el("circle", cx=21, cy=21, r=15, fill=fill, **edge), label(card.points, 21, 21, 21, ink)]
    else:
        worth = [
            el("rect", x=5, y=9, width=45, height=22, rx=7, fill=_CREAM, **edge),
            label(card.kind, 27.5, 20, 16),
        ]
    tint = "#d9f5dc" if card.bonus > 0 else "#ffdcd6" if card.bonus < 0 else _CREAM
    return [
        worth,
        el("rect", x=53, y=9, width=42, height=22, rx=11, fill=tint, **edge),
        el("rect", x=58, y=14, width=12, height=12, rx=3, fill="#fff", **edge),
        el("path", d="M61 17h0M64 20h0M67 23h0", stroke=_INK, stroke_width=2.4, stroke_linecap="round"),
        label(signed(card.bonus), 82, 20, 16),
        label(WORDS("card.level", level=card.level), 10, 126, 13, "#5a4a3c", text_anchor="start"),
        card.bone_mark and use("bone-mark", 68, 110, 26),
    ]


@shared
def empty_place(scale: float) -> Node:
    outline = el(
        "rect",
        x=3,
        y=3,
        width=94,
        height=134,
        rx=9,
        fill="none",
        stroke="#999",
        stroke_width=3,
        stroke_dasharray=8,
    )
    return figure(100, 140, outline, scale=scale, look="card")


def die_figure(sides: int, face: int | None, look: str = "", **attributes: Text | None) -> Node:
    shape = use(f"die-{sides if sides in _SHAPED_DICE else 'any'}", 0, 0, 100)
    number = label("?" if face is None else face, 50, 54, 30)
    return figure(100, 100, shape, number, scale=0.74, look=f"die.{look}").set(**attributes)


def bid_text(player: PlayerView) -> str:
    return f"{player.bid}+" if player.plus else str(player.bid)


def contract(player: PlayerView) -> Node:
    if player.bid is None:
        return figure(60, 60, use("contract-hidden", 0, 0, 60), scale=0.66, look="contract", key="hidden")
    bid = label(bid_text(player), 30, 33, 22)
    return figure(60, 60, use("contract", 0, 0, 60), bid, scale=0.66, look="contract", key="shown")
