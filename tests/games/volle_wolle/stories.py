"""Short ways to tell a story in the rule sheet's notation."""

import sheepwidgets as sw
from sheepwidgets.core.pieces import PieceFile

HIGH = "chance: roll d8=8 d10=10 d12=12"


def tell(match, *events):
    for event in events:
        match.apply(event)
    return match


def new_match(players=2, **options):
    return sw.Match("volle-wolle", players, chance="manual", options=options)


def play_bids(match, offer, *bids):
    tell(match, *(f"chance: deal {card}" for card in offer.split()))
    return tell(match, *(f"{seat}: bid {bid}" for seat, bid in enumerate(bids)))


def after_bids(*bids, offer=None, **options):
    offer = offer or " ".join(f"s{level}" for level in range(33, 34 + len(bids)))
    return play_bids(new_match(len(bids), **options), offer, *bids)


def roll_thrice(match, d8=4, d10=5, d12=6):
    """Three rolls that end on these faces."""
    seat = match.view().acting
    tell(match, f"chance: roll d8={d8} d10=1 d12=1", f"{seat}: keep d8", f"chance: roll d10={d10} d12=1")
    return tell(match, f"{seat}: keep d10", f"chance: roll d12={d12}")


def fail(match):
    return tell(roll_thrice(match), f"{match.to_move}: concede")


def win(match, cards):
    seat = match.view().acting
    return tell(match, HIGH, *(f"{seat}: take {card}" for card in cards.split()))


def names(cards):
    return " ".join(card.name for card in cards)


def small_deck(sheep=4, dogs=0, bone=0, chips=25, marked=()):
    """White sheep, each worth its level."""
    lines = [
        f'{{level={n}, kind="white", points={n}, bonus=0, bone_mark={str(n in marked).lower()}}}'
        for n in range(1, sheep + 1)
    ]
    text = f"dice=[8,10,12]\nchips={chips}\ndogs={dogs}\nbone={bone}\nsheep=[{','.join(lines)}]"
    return PieceFile("small.toml", text)
