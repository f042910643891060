"""The open questions of a position, for `match.odds`. docs/volle-wolle.md lists their ids."""

from collections import Counter
from math import lcm

from sheepwidgets.games.volle_wolle.cards import SHEEP_KINDS
from sheepwidgets.games.volle_wolle.decisions import Attempt, Keep, cards_law
from sheepwidgets.games.volle_wolle.odds import attempts, bidder, keeps
from sheepwidgets.games.volle_wolle.rolling import loose_dice, shown
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.probability import Question, Variable, alternatives, dice, draw, weighted


def open_questions(view: View) -> dict[str, Question]:
    questions = _about_dice(view)
    # All of these concern the one next roll, so no two of their experiments are independent.
    alternatives(questions, "ways to play the next roll")
    if view.pile and (view.phase == "deal" or view.round < view.rounds):
        questions |= _about_next_card(view)
    return questions


def _about_dice(view: View) -> dict[str, Question]:
    seat = view.acting if view.phase != "bid" else bidder(view)
    if seat is None:
        return {}
    player, open_attempts = view.players[seat], attempts(view)
    questions: dict[str, Question] = {}
    if view.phase in ("bid", "roll"):
        rolled = dice(loose_dice(view.dice, view.kept)).total
        total = questions["roll total"] = _plus(rolled, shown(view.faces) + player.bonus)
        if view.phase == "roll":
            questions["roll success"] = total >= player.bid
        for move, (loose, need) in open_attempts.items():
            questions |= _about_attempt(Attempt(move, loose, need), rolled)
    choice = tuple(
        Keep(die, face, *open_attempts[f"keep d{die}"])
        for die, face in zip(view.dice, view.faces, strict=True)
        if face and f"keep d{die}" in open_attempts
    )
    for move, (loose, aside) in keeps(view).items():
        rolled = dice(loose).total
        questions |= _about_attempt(Attempt(move, *open_attempts[move], choice), rolled)
        questions[f"{move} total"] = _plus(rolled, aside + player.bonus)
    return questions


def _plus(total: Variable, extra: int) -> Variable:
    return total + extra if extra else total


def _about_attempt(attempt: Attempt, next_roll: Variable) -> dict[str, Question]:
    chances = cards_law(attempt.loose, attempt.need)
    cases = lcm(*(chance.denominator for chance in chances.values()))
    weights = {won: int(chance * cases) for won, chance in chances.items()}
    cards = weighted(weights, name=f"cards won after {attempt.move}", source=attempt)
    return {
        f"{attempt.move} success": cards >= 1,
        f"{attempt.move} cards": cards,
        f"{attempt.move} next roll": next_roll >= attempt.need,
    }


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
        **{
            f"next card is {sort}": name.is_in([card.name for card in cards.values() if card.kind == sort])
            for sort in (*SHEEP_KINDS, "dog", "bone")
        },
    }
