"""Each event in sentences, from what a seat saw before and after it."""

from collections.abc import Iterator

from sheepwidgets.core.game import HIDDEN
from sheepwidgets.games.volle_wolle.rolling import LAST_ROLL, SAFE_TOTAL
from sheepwidgets.games.volle_wolle.table.pieces import WORDS, bid_text, card_name
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Listed, Text, Who, signed


def tell(step: SeenEvent[View]) -> Iterator[Text]:
    before, after = step.before, step.after
    verb, _, what = step.event.what.partition(" ")
    if verb == "deal":
        if after.phase == "bid":
            yield WORDS("told.offer", n=after.round, cards=len(after.offer))
    elif verb == "bid":
        yield from _bid(step, what)
    elif before.acting is not None:
        yield from _turn(before, after, before.acting, verb, what)
        if after.acting is None and len(after.discards) > len(before.discards):
            yield WORDS("told.discards", n=len(after.discards) - len(before.discards))
        elif after.acting is None and before.acting != before.order[-1]:
            yield WORDS("told.sold_out")


def _bid(step: SeenEvent[View], bid: str) -> Iterator[Text]:
    after = step.after
    if after.order:
        bids = [
            WORDS("told.whose_bid", who=Who(seat), bid=bid_text(after.players[seat])) for seat in after.order
        ]
        yield WORDS("told.bids", bids=Listed(bids))
    elif isinstance(step.event.who, int):
        yield WORDS("told.secret_bid" if bid == HIDDEN else "told.bid", who=Who(step.event.who), bid=bid)


def _turn(before: View, after: View, seat: int, verb: str, what: str) -> Iterator[Text]:
    who, player = Who(seat), before.players[seat]
    bid = player.bid or 0
    if verb == "roll":
        faces = Listed([roll.partition("=")[2] for roll in what.split()])
        total = after.total or 0
        extras: list[Text] = [WORDS("told.kept", face=face) for face in before.faces if face]
        if player.bonus:
            extras.append(WORDS("told.with_bonus", bonus=signed(player.bonus)))
        key = "told.roll_with" if extras else "told.roll"
        yield WORDS(key, who=who, faces=faces, total=total, extras=Listed(extras))
        yield WORDS("told.made", bid=bid) if total >= bid else WORDS("told.short", n=bid - total, bid=bid)
    elif verb == "keep":
        sides = int(what.removeprefix("d"))
        yield WORDS("told.keep", who=who, sides=sides, face=before.faces[before.dice.index(sides)] or 0)
    elif verb == "take":
        yield from _take(before, after, seat, what)
    else:
        spent = int(what or 0)
        reached = (before.total or 0) + spent
        if spent:
            yield WORDS("told.spend", who=who, n=spent, total=reached)
        if reached < bid and before.rolls == LAST_ROLL:
            chip = after.players[seat].chips > player.chips - spent
            yield WORDS("told.fail" if chip else "told.fail_no_chip", who=who, bid=bid)
            if reached < SAFE_TOTAL and after.taking == "black":
                yield WORDS("told.black")


def _take(before: View, after: View, seat: int, name: str) -> Iterator[Text]:
    card = next(card for card in before.offer if card.name == name)
    was, now = before.players[seat], after.players[seat]
    yield WORDS("told.take", who=Who(seat), card=card_name(card))
    if card.bone_mark and now.bone and not was.bone:
        yield WORDS("told.bone")
    if now.bonus != was.bonus:
        yield WORDS("told.bonus", bonus=signed(now.bonus))
