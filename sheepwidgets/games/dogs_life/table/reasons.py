"""Why one move beats another."""

from sheepwidgets.games.dogs_life.bots import Advice
from sheepwidgets.games.dogs_life.judge import caught, gain_of, points_wasted, throws_win
from sheepwidgets.games.dogs_life.odds import fight_odds
from sheepwidgets.games.dogs_life.table.targets import van_threats
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import rivals_piddles, threatened
from sheepwidgets.present.presenter import Comparison
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Joined, Probability, Text, Who


def remark(step: SeenEvent[View]) -> Text | None:
    """What moves a dog's standing while the log is silent: the drop in its food, and the end of the game."""
    before, after, seat = step.before, step.after, step.before.seat
    if after.phase == "over":
        return WORDS("told.over")
    if seat is not None and after.dogs[seat].hunger < before.dogs[seat].hunger:
        return WORDS("told.hungrier", who=Who(seat), n=after.dogs[seat].hunger)
    return None


def of_stops(view: View, played: str, better: str) -> Comparison:
    stops = [move.split()[-1] for move in (played, better)]
    own = [caught(view.dogs, *threatened(view, stop)).get(view.turn, 0) for stop in stops]
    said = [Joined(van_threats(view, stop, odds=True) or [WORDS("does.harmless")]) for stop in stops]
    return Comparison(WORDS("worse.van_own" if own[0] > own[1] else "worse.van_rivals"), *said)


def of_actions(view: View, played: str, advice: Advice) -> Comparison:
    verb, *words = played.split()
    if throws_win(view, advice, played):
        kind = "win"
    elif gain_of(view, played) < 0:
        kind = verb
    elif gain_of(view, advice.move) > 0 and verb != "end":
        kind = "other_fight"
    elif verb == "go" and words[-1] in rivals_piddles(view):
        kind = "sniff"
    else:
        kind = "end" if verb == "end" else "detour"
    wasted = view.points if kind == "end" else points_wasted(view, advice, played)
    why = WORDS(f"hint.{advice.why}", square=advice.goal or "")
    return Comparison(
        WORDS(f"worse.{kind}", n=wasted), _fight(view, played) or "", _fight(view, advice.move) or why
    )


def _fight(view: View, move: str) -> Text | None:
    if not move.startswith("attack"):
        return None
    win, _, loss = fight_odds(view.dogs[view.turn], view.dogs[int(move.split()[1])])
    return WORDS("does.attack", win=Probability(win), loss=Probability(loss))
