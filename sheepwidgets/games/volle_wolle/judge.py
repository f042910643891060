"""Luck and skill in Volle Wolle: rolls and keeps exactly, in cards; the rest by rule of thumb."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from statistics import fmean
from typing import TYPE_CHECKING

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.judge import Fortune, Judge, Verdict, by_rule_of_thumb
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.volle_wolle import bots, expected_cards, strong
from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.odds import choice_odds, need_of
from sheepwidgets.games.volle_wolle.state import State
from sheepwidgets.games.volle_wolle.view import View

if TYPE_CHECKING:
    from sheepwidgets.games.volle_wolle.game import VolleWolle

FLOOR = 1.0
"""Scores are whole numbers, and a rule of thumb is not trusted to less than a point."""
CHIP_DOUBT = 0.5
"""A chip is worth its 1 point at least. It is priced at 1.5, so allow half a point either way."""


class VolleWolleJudge(Judge):
    unit = "points"
    events_a_step = 8
    game: "VolleWolle"

    def __init__(self, game: "VolleWolle") -> None:
        super().__init__(game)
        whites = [card.points for card in game.deck.cards if card.kind == "white"]
        self.card_worth = max(fmean(whites or [1]), 1.0)

    def standing(self, state: State) -> tuple[float, ...]:
        """The score, and the cards that each seat can still expect in this round, once it has bid."""
        scores = list(self.game.scores(state))
        if state.phase == "bid":  # the chip of a 26+ is as good as paid
            for seat, bid in enumerate(state.bids):
                scores[seat] -= bid.plus
        return tuple(
            points + self.card_worth * float(self._to_come(state, seat)) for seat, points in enumerate(scores)
        )

    def concerns(self, state: State) -> int | None:
        return state.turn.seat if state.phase == "roll" else None

    def fortune(self, state: State, event: GameEvent, luck: Luck) -> Fortune:
        """A deal is nobody's luck: the offer is open to all."""
        nothing = (0.0,) * self.game.players
        if state.phase != "roll":
            return Fortune(nothing, nothing)
        seat, after = state.turn.seat, self.game.apply(state, event.who, event.what)
        cards = self._to_come(after, seat) - self._to_come(state, seat)
        points = self.card_worth * float(cards)
        return Fortune((*nothing[:seat], points, *nothing[seat + 1 :]), nothing, cards)

    def verdict(self, view: View, seat: int, moves: Sequence[str], move: str, luck: Luck) -> Verdict:
        if view.phase == "bid":
            return _with_strong(_bid_readings(view, seat), strong.edges(view, moves), move)
        if view.phase == "take":
            return _with_strong(_take_readings(view, seat, moves), strong.edges(view, moves), move)
        keeping = expected_cards.after_keeping(view)
        if len(keeping) < len(moves):
            on_chips = _with_strong(_chip_readings(view, seat, moves), strong.edges(view, moves), move)
            if move not in keeping or (on_chips.best not in keeping and on_chips.cost > on_chips.error):
                return on_chips
        best = max(keeping, key=lambda each: (keeping[each], each == move))
        cards = keeping[best] - keeping[move]
        return Verdict(best, float(cards), exact=True, cards=cards)

    def _to_come(self, state: State, seat: int) -> Fraction:
        turn, options = state.turn, self.game.options
        player = state.players[seat]
        if state.phase == "bid" and seat < len(state.bids):
            need = need_of(state.bids[seat], player.bonus, player.chips)
            return expected_cards.before_rolling(options.dice, need, len(state.offer))
        if not state.order or state.order.index(seat) < state.order.index(turn.seat):
            return Fraction(0)
        if seat == turn.seat and state.phase == "take":
            return Fraction(turn.to_take if turn.taking == "won" else 0)
        if seat == turn.seat:
            return expected_cards.of_roller(self.game.view(state, seat))
        if options.last_player == "takes_rest" and seat == state.order[-1]:
            return Fraction(0)
        need = state.bids[seat].goal - player.bonus - player.chips
        return expected_cards.before_rolling(options.dice, need, len(state.offer) - turn.to_take)


def _with_strong(readings: list[dict[str, float]], edges: dict[str, float], move: str) -> Verdict:
    """Compare the move with the best of each player, and keep the case against it that is the surer.

    The strong player's figures are a reading in both, so its own move is never a mistake.
    """
    verdicts = [by_rule_of_thumb(each, move, FLOOR) for each in ([edges, *readings], [*readings, edges])]
    return max(verdicts, key=lambda verdict: round(verdict.cost - verdict.error, 9))


def _bid_readings(view: View, seat: int) -> list[dict[str, float]]:
    """The steady player's figures; then the same with a rival fewer and a rival more."""
    return [bots.bid_worths(view, seat, len(view.players) + more) for more in (0, -1, 1)]


def _chip_readings(view: View, seat: int, moves: Sequence[str]) -> list[dict[str, float]]:
    """Chips are traded for cards, so both are priced in points, by the cards that are on offer."""
    odds, gains = choice_odds(view), bots.offer_gains(view, seat)
    spent = {each: int(each.split()[1]) if each.startswith("spend") else 0 for each in moves}
    return [
        {
            each: bots.worth_after_miss(view, seat, each, odds[each], worths) - extra * spent[each]
            for each in moves
        }
        for worths in (bots.card_worths(view, seat, gains), [float(gain) for gain in gains])
        for extra in (0, -CHIP_DOUBT, CHIP_DOUBT)
    ]


def _take_readings(view: View, seat: int, moves: Sequence[str]) -> list[dict[str, float]]:
    """Each card as the first of the best haul that starts with it, with more or less faith in the future."""
    seen, gains = view.players[seat], bots.offer_gains(view, seat)
    promise = {
        c: w - g for c, w, g in zip(view.offer, bots.card_worths(view, seat, gains), gains, strict=True)
    }
    bonus_worth = bots.BONUS_WORTH if view.round < view.rounds else 0

    def worth(first: Card, rest: Sequence[Card]) -> tuple[int, float, float]:
        haul = (first, *rest)
        on_top = first.bonus if first.level else seen.bonus
        bonus = max([card.bonus for card in rest if card.level], default=on_top)
        return bots.score_after(view, seen, haul), sum(promise[card] for card in haul), bonus_worth * bonus

    allowed = [card for card in view.offer if f"take {card.name}" in moves]
    hauls = {
        f"take {first.name}": [
            worth(first, rest)
            for rest in combinations(
                allowed[:place] + allowed[place + 1 :], min(view.to_take, len(allowed)) - 1
            )
        ]
        for place, first in enumerate(allowed)
    }
    return [
        {move: max(now + a * later + b * bonus for now, later, bonus in each) for move, each in hauls.items()}
        for a, b in ((1, 1), (0, 1), (2, 1), (1, 0), (1, 2))
    ]
