"""The player aid: a round, the cards, the score, and where we differ from the box."""

from functools import partial

from sheepwidgets.games.volle_wolle.cards import BONE, DOG, Card
from sheepwidgets.games.volle_wolle.lessons.steps import WORDS
from sheepwidgets.games.volle_wolle.table.pieces import card_figure
from sheepwidgets.present.lessons import aid_section
from sheepwidgets.scene import Node, figure, label, use

_WIDTH = 40
_CARD_SCALE = _WIDTH / 100


def _symbol(name: str) -> Node:
    return figure(_WIDTH, 30, use(name, 5, 0, 30))


def _contract(bid: str) -> Node:
    return figure(60, 60, use("contract", 0, 0, 60), label(bid, 30, 33, 22), scale=_WIDTH / 60)


def _dice(*sides: int) -> Node:
    corners = ((9, 0), (0, 18), (18, 18))
    dice = [use(f"die-{die}", x, y, 22) for die, (x, y) in zip(sides, corners, strict=False)]
    return figure(_WIDTH, _WIDTH if len(sides) > 1 else 22, dice)


def _card(card: Card) -> Node:
    return card_figure(card, _CARD_SCALE)


_section = partial(aid_section, WORDS)

CREDIT = WORDS("aid.credit")
AID = (
    _section("start", aim=_symbol("sheep-head"), pieces=_symbol("chip")),
    _section(
        "round",
        offer=figure(100, 140, use("card-back", 0, 0, 100, 140), scale=_CARD_SCALE),
        bid=_contract("20"),
        plus=_contract("26+"),
        order=_symbol("contract-hidden"),
    ),
    _section(
        "turn",
        first=_dice(8, 10, 12),
        second=_dice(8, 10),
        third=_dice(8),
        chips=_symbol("chip"),
        fail=_symbol("black-sheep-head"),
    ),
    _section(
        "flock",
        sheep=_card(Card("s24", "white", level=24, points=1, bonus=2)),
        bone_mark=_symbol("bone-mark"),
    ),
    _section(
        "score",
        chips=_symbol("chip"),
        sheep=_card(Card("s3", "black", level=3, points=-3, bonus=3)),
        jesters=_card(Card("s18", "3-7-0", level=18)),
        spies=_card(Card("s13", "0-0-7", level=13)),
        dogs=_card(DOG),
        bone=_card(BONE),
    ),
    _section("box", deck=None, last=None, bids=None, chips=None, cards=None, score=None),
)
