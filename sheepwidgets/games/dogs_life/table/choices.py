"""A move or a walk that is not yet played: its name and its exact odds."""

from sheepwidgets.games.dogs_life.moves import van_ending
from sheepwidgets.games.dogs_life.odds import box_odds, fight_odds
from sheepwidgets.games.dogs_life.table.actions import REWARDED
from sheepwidgets.games.dogs_life.table.targets import place_name, van_threats
from sheepwidgets.games.dogs_life.table.town import WORDS, centre
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import rivals_piddles
from sheepwidgets.present.presenter import Choice
from sheepwidgets.words import Probability, Text, Who

_BOXES = {"can": "trash", "restaurant": "restaurant"}


def choice(view: View, move: str) -> Choice:
    verb, *words = move.split()
    dog = view.dogs[view.turn]
    if verb == "go":
        return _walk(view, words[-1])
    if verb == "van":
        return _van_stop(view, *van_ending(view.van, move))
    if verb == "attack":
        win, _, loss = fight_odds(dog, view.dogs[int(words[0])])
        odds = WORDS("does.attack", win=Probability(win), loss=Probability(loss))
        return Choice(WORDS("act.attack", who=Who(int(words[0]))), [odds])
    if verb in REWARDED:
        rewards = box_odds(dog, REWARDED[verb])
        odds = WORDS("choice.reward", bone=Probability(rewards["bone"]), food=Probability(rewards["food"]))
        return Choice(WORDS(f"act.{verb}"), [odds])
    return Choice(WORDS(f"act.{verb}_{words[0]}", n=words[-1]) if words else WORDS(f"act.{verb}"))


def _walk(view: View, end: str) -> Choice:
    """With the odds of what can be tried there."""
    building = view.town.buildings.get(end)
    kind = building.kind if building else view.town.streets[end]
    facts: list[Text] = [WORDS("walk.sniffs")] if end in rivals_piddles(view) else []
    if kind in _BOXES and end not in view.empty_cans:
        rewards = box_odds(view.dogs[view.turn], _BOXES[kind])
        bone, food = Probability(rewards["bone"]), Probability(rewards["food"])
        facts.append(WORDS("choice.reward_there", bone=bone, food=food))
    return Choice(WORDS("choice.walk", place=place_name(view, end)), facts)


def _van_stop(view: View, before: str, stop: str) -> Choice:
    (x, y), (from_x, from_y) = centre(view.town, stop), centre(view.town, before)
    heading = WORDS(f"van.heading.{(x - from_x) // 100}{(y - from_y) // 100}")
    facts = van_threats(view, stop, odds=True) or [WORDS("does.harmless")]
    return Choice(WORDS("van.stop", square=stop, heading=heading), facts)
