"""Why a move or an outcome is not allowed: the rule, and what would work."""

import re
from collections.abc import Sequence
from functools import lru_cache

from sheepwidgets.core.errors import quoted
from sheepwidgets.games.volle_wolle.bidding import HIGHEST_BID, LOWEST_BID
from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.rolling import LAST_ROLL, SAFE_TOTAL, choices_after_miss, loose_dice
from sheepwidgets.games.volle_wolle.state import Options, State
from sheepwidgets.games.volle_wolle.taking import legal_takes
from sheepwidgets.words import Catalogue, Joined, Listed, Text

WORDS = Catalogue("sheepwidgets.games.volle_wolle")
_FACE = re.compile(r"d([0-9]{1,4}) ?= ?(-?[0-9]{1,4})")


@lru_cache(maxsize=2048)
def read_roll(what: str) -> Sequence[tuple[int, int]]:
    """Each die with its face, fewest sides first; nothing for text that is no roll."""
    verb, _, dice = what.partition(" ")
    if verb != "roll" or _FACE.sub("", dice).strip(" ,;"):
        return ()
    return sorted((int(die), int(face)) for die, face in _FACE.findall(dice))


def refusal(options: Options, state: State, what: str) -> Text:
    """For the seat to move, or for chance when it is to move."""
    verb, _, rest = what.partition(" ")
    if state.phase == "deal":
        return _wrong_deal(state, rest if verb == "deal" else "")
    if state.phase == "roll":
        return _wrong_roll(options, state, what)
    if state.phase == "bid":
        return _wrong_bid(state, verb, rest)
    if state.phase == "take":
        return _with_moves(_wrong_take(state, verb, rest), legal_takes(state))
    return _with_moves(_wrong_choice(options, state, verb, rest), choices_after_miss(options, state))


def _with_moves(reason: Text, moves: Sequence[str]) -> Text:
    return Joined([reason, WORDS("play", moves=Listed([f'"{move}"' for move in moves], "or"))])


def _has(cards: Sequence[Card], name: str) -> bool:
    return any(card.name == name for card in cards)


def _wrong_deal(state: State, name: str) -> Text:
    example = state.pile[0].name
    if not name:
        return WORDS("deal.now", example=example)
    key = "deal.on_offer" if _has(state.offer, name) else "deal.not_in_pile"
    return WORDS(key, card=quoted(name), example=example)


def _wrong_roll(options: Options, state: State, what: str) -> Text:
    loose = loose_dice(options.dice, state.turn.kept)
    example = "roll " + " ".join(f"d{die}=1" for die in loose)
    for die, face in read_roll(what):
        if die in state.turn.kept:
            return WORDS("roll.kept", die=die, example=example)
        if die in loose and not 1 <= face <= die:
            return WORDS("roll.face", die=die, face=face)
    dice = Listed([WORDS("roll.die", die=die) for die in loose])
    return WORDS("roll.dice", dice=dice, rule="W9" if state.turn.kept else "W8", example=example)


def _wrong_bid(state: State, verb: str, amount: str) -> Text:
    if verb != "bid":
        reason = WORDS("bid.now")
    elif amount == f"{HIGHEST_BID}+":
        reason = WORDS("bid.no_chip")
    else:
        reason = WORDS("bid.unknown", bid=quoted(amount))
    advice = "bid.any" if state.players[len(state.bids)].chips else "bid.free"
    return Joined([reason, WORDS(advice, low=LOWEST_BID, high=HIGHEST_BID)])


def _wrong_choice(options: Options, state: State, verb: str, rest: str) -> Text:
    turn = state.turn
    goal, chips = state.bids[turn.seat].goal, state.players[turn.seat].chips
    if verb == "keep":
        if turn.rolls == LAST_ROLL:
            return WORDS("keep.last_roll")
        if rest in [f"d{die}" for die in turn.kept]:
            return WORDS("keep.already", die=rest)
        return WORDS("keep.unknown", die=quoted(rest))
    if verb == "spend":
        lack, to_safety = goal - turn.total, SAFE_TOTAL - turn.total
        if 0 < to_safety < lack and turn.rolls == LAST_ROLL:
            return WORDS("spend.two_ways", lack=lack, safe=to_safety, chips=chips)
        return WORDS("spend.too_few" if lack > chips else "spend.exactly", lack=lack, chips=chips)
    if verb == "concede" and turn.rolls < LAST_ROLL:
        return WORDS("missed.too_early")
    return WORDS("missed.last" if turn.rolls == LAST_ROLL else "missed.now", total=turn.total, bid=goal)


def _wrong_take(state: State, verb: str, name: str) -> Text:
    rule = {"won": "W11", "black": "W13", "rest": "W14"}[state.turn.taking or "won"]
    if verb != "take":
        return WORDS("take.now", n=state.turn.to_take, rule=rule)
    if _has(state.offer, name):
        return WORDS("take.not_black", card=name)
    return WORDS("take.not_on_offer", card=quoted(name), rule=rule)
