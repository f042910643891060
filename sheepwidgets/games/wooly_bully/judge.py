"""Luck and skill in La Guerre des moutons, by the bots' rules of thumb. A sheep is a point."""

from collections.abc import Sequence
from typing import NamedTuple

from sheepwidgets.core.judge import Judge, Verdict, by_rule_of_thumb
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.wooly_bully import bots, strong
from sheepwidgets.games.wooly_bully.layings import Laying, layings
from sheepwidgets.games.wooly_bully.plans import Planner
from sheepwidgets.games.wooly_bully.prospects import Prospects
from sheepwidgets.games.wooly_bully.state import BONUSES, State, drawing
from sheepwidgets.games.wooly_bully.view import View

FLOOR = 1.0
"""Scores are whole numbers, and a rule of thumb is not trusted to less than a sheep."""
FAITHS = ((1, 1, 1), (0.5, 1, 1), (1, 0, 1), (1, 2, 1), (1, 1, 0), (1, 1, 2))
"""The weights of a merit's three parts: as usual, then with each in doubt."""


class Merit(NamedTuple):
    own: float = 0.0
    rivals: float = 0.0
    in_hand: float = 0.0
    """Tiles drawn, less what is used up."""


class WoolyBullyJudge(Judge):
    unit = "points"
    events_a_step = 2

    def standing(self, state: State) -> tuple[float, ...]:
        return tuple(self._outlook(state, seat) for seat in range(self.game.players))

    def concerns(self, state: State) -> int | None:
        return drawing(state)

    def luck_standing(self, state: State, before: State) -> tuple[float, ...]:
        """The others do not see what is drawn, so their outlook is the same whatever it is."""
        drawer = drawing(before)
        return tuple(self._outlook(state, s) if s == drawer else 0.0 for s in range(self.game.players))

    def verdict(self, view: View, seat: int, moves: Sequence[str], move: str, luck: Luck) -> Verdict:
        """A wolf, a hunter or a shepherd leaves the turn alone, so it competes only with its other uses."""
        advice = strong.advise(view, moves)
        if advice and advice.move == move:
            return Verdict(move, 0.0, FLOOR)
        prospects = Prospects(view)
        if move == "stop":
            return _weigh_stopping(view, prospects, advice)
        laid = {laying.move: laying for laying in layings(view, moves)}
        piece = figure_used(laid.get(move))
        rivals = [each for each in moves if each != "stop" and figure_used(laid.get(each)) == piece]
        merits = {each: merit_of(prospects, laid.get(each)) for each in rivals}
        if advice and advice.why == "plan" and advice.move in merits:
            # One tile ahead, the first step of a plan may look poor. It is as good as any other.
            merits[advice.move] = max(merits.values(), key=sum)
        if piece:
            merits[""] = Merit()  # keeping it for later
        readings = [
            {each: a * own + b * theirs + c * held for each, (own, theirs, held) in merits.items()}
            for a, b, c in FAITHS
        ]
        found = by_rule_of_thumb(readings, move, FLOOR)
        best = found.best or _other_than(view, [each for each in moves if each not in rivals])
        if advice and best != move and readings[0].get(advice.move) == readings[0][found.best or ""]:
            best = advice.move
        return Verdict(best, found.cost, found.error)

    def _outlook(self, state: State, seat: int) -> float:
        """The score once a seat has stopped. Until then, what it can hope from its fields and its hand."""
        if not state.players[seat].colour:
            return _fair_bonus(self.game.view(state, seat))
        if seat in state.stopped:
            return float(self.game.scores(state)[seat])
        view = self.game.view(state, seat)
        prospects = Prospects(view)
        hand = sum(bots.worth_keeping(view, tile, prospects.letter) for tile in view.hand)
        return float(prospects.outlook + (hand if view.bag else 0) + _fair_bonus(view))


def _fair_bonus(view: View) -> float:
    """The mean of the bonuses still to be had."""
    left = BONUSES[sum(bool(player.stopped) for player in view.players) : len(view.players)]
    return sum(left) / len(left)


def figure_used(laying: Laying | None) -> str | None:
    """The piece that a move uses, if it is one that does not use up the turn."""
    if laying is None or laying.use == "tile":
        return None
    return laying.tile.name if laying.tile else "shepherd"


def merit_of(prospects: Prospects, laying: Laying | None) -> Merit:
    """None is a pass."""
    if laying is None:
        return Merit()
    change, held = prospects.after(laying), -bots.worth_keeping(prospects.view, laying.tile, prospects.letter)
    if laying.use == "tile":
        held += bots.A_TILE * prospects.draws(laying.cell)
    return Merit(change.own, 0.0 if laying.use == "reveal" else change.rivals, held)


def in_hand(prospects: Prospects) -> int:
    """The sheep of the best field that the hand could close. 0 if none beats the best closed field."""
    plan = Planner(prospects.view, prospects.letter).best(prospects.banked)
    return plan.sheep if plan else 0


def _weigh_stopping(view: View, prospects: Prospects, advice: bots.Advice | None) -> Verdict:
    """Stopping takes the best bonus left, and gives up the field in reach and a share of the bag."""
    other = advice.move if advice else None
    reach = max(prospects.in_reach, in_hand(prospects))
    hoped = max(reach - prospects.banked, 0) + bots.A_TILE * view.bag / len(view.players)
    bonus = view.next_bonus - _fair_bonus(view)
    readings = [{"stop": bonus, other or "": faith * hoped} for faith in (1, 0.5)]
    found = by_rule_of_thumb(readings, "stop", FLOOR)
    return Verdict(found.best or None, found.cost, found.error)


def _other_than(view: View, moves: Sequence[str]) -> str | None:
    """What the strong player would do among these. None: wait for its turn."""
    advice = strong.advise(view, moves)
    return advice.move if advice else None
