"""The open questions of a position, for `match.odds`. docs/volle-wolle.md lists their ids."""

from collections import Counter
from dataclasses import dataclass
from math import lcm

from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.odds import acting_need, bid_needs, bidder, keeps, odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, loose_dice, shown
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.probability import Question, Variable, alternatives, dice, draw, weighted


@dataclass(frozen=True)
class Attempt:
    """The staged experiment behind a bid or a keep. `odds_of_rolling` solves it, and each of its branches."""

    move: str
    loose: Dice
    """The dice still to roll: three, two or one."""
    need: int
    """What their faces must add up to, once the bonus, the chips and the dice set aside are counted."""


def open_questions(view: View) -> dict[str, Question]:
    questions = _about_dice(view)
    # All of these concern the one next roll, so no two of their experiments are independent.
    alternatives(questions, "ways to play the next roll")
    if view.pile and (view.phase == "deal" or view.round < view.rounds):
        questions |= _about_next_card(view)
    return questions


def _about_dice(view: View) -> dict[str, Question]:
    questions: dict[str, Question] = {}
    if (seat := bidder(view)) is not None:
        questions["roll total"] = _total(view.dice, view.players[seat].bonus)
        for move, need in bid_needs(view).items():
            questions |= _about_attempt(Attempt(move, view.dice, need))
    elif view.acting is not None:
        player = view.players[view.acting]
        if view.phase == "roll":
            total = _total(loose_dice(view.dice, view.kept), shown(view.faces) + player.bonus)
            questions |= {"roll total": total, "roll success": total >= player.bid}
        for move, (loose, aside) in keeps(view).items():
            questions |= _about_attempt(Attempt(move, loose, acting_need(view) - aside))
            questions[f"{move} total"] = _total(loose, aside + player.bonus)
    return questions


def _total(loose: Dice, extra: int) -> Variable:
    total = dice(loose).total
    return total + extra if extra else total


def _about_attempt(attempt: Attempt) -> dict[str, Question]:
    odds = odds_of_rolling(attempt.loose, attempt.need)
    chances = {0: 1 - odds.success} | {CARDS_WON[roll]: p for roll, p in enumerate(odds.by_roll, 1)}
    cases = lcm(*(chance.denominator for chance in chances.values()))
    weights = {won: int(chances[won] * cases) for won in sorted(chances)}
    cards = weighted(weights, name=f"cards won after {attempt.move}", source=attempt)
    return {f"{attempt.move} success": cards >= 1, f"{attempt.move} cards": cards}


def _about_next_card(view: View) -> dict[str, Question]:
    cards = {card.name: card for card in view.pile}
    name = draw(Counter(card.name for card in view.pile))[0]

    def kind(card: str) -> str:
        return cards[card].kind

    def points(card: str) -> int:
        return cards[card].points

    def bonus(card: str) -> int:
        return cards[card].bonus

    return {
        "next card": name,
        "next card kind": name.map(kind),
        "next card points": name.map(points),
        "next card bonus": name.map(bonus),
        "next card black": name.is_in([card.name for card in cards.values() if card.is_black]),
    }
