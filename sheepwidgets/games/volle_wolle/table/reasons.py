"""Why a roll was lucky, why a card is worth taking, and why one move beats another."""

from fractions import Fraction

from sheepwidgets.games.volle_wolle import expected_cards
from sheepwidgets.games.volle_wolle.bidding import BIDS
from sheepwidgets.games.volle_wolle.bots import offer_gains
from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.odds import bid_needs, bid_table, choice_odds
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON
from sheepwidgets.games.volle_wolle.strong import why_bid
from sheepwidgets.games.volle_wolle.table.pieces import WORDS, card_name
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.presenter import Comparison
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Joined, Mean, Probability, Text, Who, signed


def of_roll(step: SeenEvent[View]) -> Text | None:
    """A roll that falls short can be lucky: chips may make it up, or it may leave a good die to keep."""
    before, after = step.before, step.after
    assert before.acting is not None
    if before.seat != before.acting:
        return WORDS("luck.fewer_cards") if after.to_take else None
    player = before.players[before.acting]
    lack = (player.bid or 0) - (after.total or 0)
    now = expected_cards.of_roller(after) if lack > 0 else Fraction(after.to_take)
    said = [WORDS("luck.cards", before=_mean(expected_cards.of_roller(before)), after=_mean(now))]
    if 0 < lack <= player.chips:
        said.insert(0, WORDS("luck.chips", who=Who(before.acting), n=player.chips))
    elif lack > 0 and now > expected_cards.of_roller(before):
        said.insert(0, WORDS("luck.good_die"))
    return Joined(said)


def on_offer(view: View, name: str) -> Card:
    return next(card for card in view.offer if card.name == name)


def why_take(view: View, name: str) -> Text:
    card = on_offer(view, name)
    said = [WORDS("hint.take", card=card_name(card), gain=signed(_gain(view, card))), *_promise(view, card)]
    if card.level and view.round < view.rounds:
        said.append(WORDS("hint.on_top" if view.to_take == 1 else "hint.order", bonus=signed(card.bonus)))
    return Joined(said)


def compare(view: View, played: str, better: str) -> Comparison:
    reason = {"bid": _of_bids, "take": _of_takes, "decide": _of_choices}[view.phase](view, played, better)
    return Comparison(WORDS(f"worse.{reason}"), does(view, played), does(view, better))


def _of_bids(view: View, played: str, better: str) -> str:
    assert view.seat is not None
    if BIDS[better] < BIDS[played]:
        return "bid_plus" if BIDS[better].goal == BIDS[played].goal else "bid_high"
    return "bid_miss" if why_bid(view, view.seat, better) == "miss" else "bid_low"


def _of_takes(view: View, played: str, better: str) -> str:
    taken, left = (on_offer(view, move.removeprefix("take ")) for move in (played, better))
    if view.to_take > 1 and view.to_take >= len(view.offer):
        return "take_order"
    if _gain(view, left) > _gain(view, taken):
        return "take_points"
    if view.to_take > 1:
        return "take_haul"
    kept = view.players[view.acting or 0].bonus
    bonuses = [card.bonus if card.level else kept for card in (taken, left)]
    return "take_bonus" if bonuses[1] > bonuses[0] and view.round < view.rounds else "take_later"


def _of_choices(view: View, played: str, better: str) -> str:
    odds = choice_odds(view)
    if played.startswith("keep") and better.startswith("keep"):
        return "keep"
    if better.startswith("spend") and odds[better].success:
        return "saved_chips"
    if played.startswith("spend"):
        return "spent_chips" if odds[played].success else "spent_for_14"
    return "took_black"


def does(view: View, move: str) -> Text:
    verb, _, what = move.partition(" ")
    offer = len(view.offer)
    if verb == "take":
        card = on_offer(view, what)
        said = [WORDS("does.take", gain=signed(_gain(view, card))), *_promise(view, card)]
        if card.level and view.round < view.rounds:
            said.append(WORDS("does.bonus", bonus=signed(card.bonus)))
        return Joined(said)
    if verb == "bid":
        cards = expected_cards.before_rolling(view.dice, bid_needs(view)[move], offer)
        return WORDS("does.bid", chance=Probability(bid_table(view)[move].success), cards=_mean(cards))
    if verb == "keep":
        return WORDS("does.keep", cards=_mean(expected_cards.after_keeping(view)[move]))
    if verb == "spend" and choice_odds(view)[move].success:
        return WORDS("does.spend", n=min(CARDS_WON[view.rolls], offer))
    return WORDS("does.spend_to_14" if verb == "spend" else "does.concede")


def _gain(view: View, card: Card, seat: int | None = None) -> int:
    assert view.acting is not None
    return offer_gains(view, view.acting if seat is None else seat)[view.offer.index(card)]


def _promise(view: View, card: Card) -> list[Text]:
    """What a card is worth beyond the points that it brings at once."""
    points = _gain(view, card)
    later = view.order[view.order.index(view.acting) + 1 :] if view.to_take < len(view.offer) else ()
    denied = max([_gain(view, card, rival) for rival in later], default=0)
    said: list[Text] = []
    if denied > max(points, 0):
        said.append(WORDS("hint.deny", gain=signed(denied)))
    if card.kind == "0-0-7" and points <= 0:
        said.append(WORDS("hint.collect"))
    if card.kind == "white" and points < card.points:
        said.append(WORDS("hint.needs_dog"))
    return said


def _mean(cards: Fraction) -> Text:
    return Mean(cards, "decimal")
