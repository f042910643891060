"""What each choice of a vote is worth. It may be slow, so it touches no screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheepwidgets.analysis.playouts import PlayoutJudge
from sheepwidgets.core.history import Position
from sheepwidgets.core.judge import Judge, Verdict
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import part_of
from sheepwidgets.core.runs import checked_events
from sheepwidgets.present.presenter import Choice, presenter_of
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.scene import Node

FEW_MOVES = 14
"""With no more legal moves than this, those that got no vote are weighed too."""
MOST_WEIGHED = 40


@dataclass(frozen=True)
class Weighed:
    move: str
    choice: Choice
    sketch: Node | None
    verdict: Verdict | None
    """None if the judge cannot tell."""
    unit: str


def _paces(position: Position, seat: int, move: str) -> list[tuple[Position, SeenEvent[object]]]:
    """Tried outside the match's tree. A move is one pace, and a walk is several."""
    game, paces = position.game, []
    for event in checked_events(position, seat, move):
        after = Position(game, game.apply(position.state, *event))
        views = game.view(position.state, seat), game.view(after.state, seat)
        paces.append((position, SeenEvent(event, *views)))
        position = after
    return paces


def choice_at(position: Position, seat: int, move: str) -> Choice:
    return presenter_of(position.game).choice(_paces(position, seat, move)[-1][1])


def weigh(position: Position, seat: int, voted: Sequence[str]) -> list[Weighed]:
    """Every move, if they are few. Otherwise the first of `voted`, and then the judge's own choice."""
    game, legal = position.game, position.moves(seat)
    judge: Judge = (part_of(game, "judge") or PlayoutJudge)(game)
    presenter = presenter_of(game)

    def weighed(move: str) -> Weighed:
        paces = _paces(position, seat, move)
        last = paces[-1][1]
        verdict = _verdict(judge, seat, paces)
        return Weighed(move, presenter.choice(last), presenter.sketch(last, last), verdict, judge.unit)

    found = [weighed(move) for move in voted[:MOST_WEIGHED]]
    firsts = [_paces(position, seat, each.move)[0][1].event.what for each in found]
    reached = [game.apply(position.state, seat, first) for first in firsts]
    best = [each.verdict.best for each in found if each.verdict and each.verdict.best in legal]
    for move in legal if len(legal) <= FEW_MOVES else best[:1]:
        if move and move not in voted and (state := game.apply(position.state, seat, move)) not in reached:
            reached.append(state)  # two ways to one place are one choice
            found.append(weighed(move))
    if any(move not in legal for move in voted):  # the judge names one pace, and the hint a whole walk
        hint = presenter.hint(game.view(position.state, seat), legal)
        if hint and hint.move and all(each.move != hint.move for each in found):
            found.append(weighed(hint.move))
    if len(legal) <= FEW_MOVES and all(each.move in legal and not each.sketch for each in found):
        found.sort(key=lambda each: legal.index(each.move))  # such as bids, from low to high
    return found


def _verdict(judge: Judge, seat: int, paces: Sequence[tuple[Position, SeenEvent[object]]]) -> Verdict | None:
    """A walk costs what its paces cost together."""
    first, *rest = (
        judge.verdict(step.before, seat, position.moves(seat), step.event.what, Luck("vote"))
        for position, step in paces
    )
    if first == Verdict(None):
        return None
    for pace in rest:
        first = replace(
            first, cost=first.cost + pace.cost, error=first.error + pace.error, exact=False, cards=None
        )
    return first
