"""Luck and skill in Une vie de chien, in bones. Time is priced too: a bone takes about four turns."""

from collections.abc import Sequence

from sheepwidgets.core.judge import Judge, Verdict, by_rule_of_thumb
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.dogs_life import adviser, bots
from sheepwidgets.games.dogs_life.breeds import cards_left
from sheepwidgets.games.dogs_life.moves import van_routes, within_reach
from sheepwidgets.games.dogs_life.odds import catch_chance, fight_odds
from sheepwidgets.games.dogs_life.state import BONE, FULL_HUNGER, MOUTH, Dog, State, without_den
from sheepwidgets.games.dogs_life.town import Town
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.games.dogs_life.walks import open_steps, rivals_piddles, threatened

A_TURN = 0.25
"""Steady players bury 4 bones in about 16 rounds."""
CARRIED = {"bone": 1 - A_TURN, "paper": A_TURN}
"""A bone is a turn short of being buried, and a newspaper saves about the turn that it took to fetch."""


class DogsLifeJudge(Judge):
    unit = "bones"
    events_a_step = 16
    most_outcomes = 100

    def standing(self, state: State) -> tuple[float, ...]:
        if state.phase in ("set-up", "over"):
            return tuple(map(float, self.game.scores(state)))
        perils = _perils(state)
        return tuple(
            _outlook(state.town, dog) - perils.get(seat, 0.0) * _at_stake(dog)
            for seat, dog in enumerate(state.dogs)
        )

    def luck_standing(self, state: State, before: State) -> tuple[float, ...]:
        """A card may end the turn, and so the game. It is no luck that either comes a little sooner."""
        if before.phase != "card":
            return self.standing(state)
        over, fight = state.phase == "over", before.fight
        seats = (fight.attacker, fight.defender) if fight else before.drawers[:1]
        worths = [_outlook(state.town, dog) for dog in state.dogs] if over else self.standing(state)
        return tuple(worth if seat in seats else 0.0 for seat, worth in enumerate(worths))

    def concerns(self, state: State) -> int | None:
        if state.phase == "set-up":
            return len(state.dogs) if len(state.dogs) < state.players else without_den(state)
        return None if state.phase == "die" or state.fight else (*state.drawers, state.turn)[0]

    def verdict(self, view: View, seat: int, moves: Sequence[str], move: str, luck: Luck) -> Verdict:
        advice = adviser.advise(view, moves)
        if view.phase == "van":
            return _beside_steering(view, moves, advice, move)
        return _beside_advice(view, advice, move)


# Standing.


def _outlook(town: Town, dog: Dog) -> float:
    if dog.impounded:
        return dog.buried - 2 * A_TURN
    worth = dog.buried - A_TURN * (1 - dog.hunger / FULL_HUNGER) ** 2
    for item in dog.mouth:
        worth += CARRIED[item.kind]
        if item.address:
            door = next(each.square for each in town.all_of("address") if each.number == item.address)
            (x, y), (u, v) = town.column_row(dog.square), town.column_row(door)
            worth -= min((abs(x - u) + abs(y - v)) / (2 * dog.breed.action_points), 1) * A_TURN / 2
    return worth


def _at_stake(dog: Dog | DogView) -> float:
    """What being impounded costs: what it carries, and about two turns."""
    return 2 * A_TURN + sum(CARRIED[item.kind] for item in dog.mouth)


def _risk(dog: Dog | DogView) -> float:
    assert dog.breed is not None
    return catch_chance(cards_left(dog.breed, dog.drawn))


def _perils(state: State) -> dict[int, float]:
    """The chance that each dog is caught by the van under way, if it is steered to suit its driver."""
    if state.box == "catcher":
        return {seat: _risk(state.dogs[seat]) for seat in state.drawers}
    if state.fight and (paws := state.fight.paws) is not None:
        attacker, defender = state.fight.attacker, state.fight.defender
        dog = state.dogs[defender]
        left = [card.fight for card in cards_left(dog.breed, dog.drawn)]
        return {
            attacker: sum(paws < theirs for theirs in left) / len(left),
            defender: sum(paws > theirs for theirs in left) / len(left),
        }
    if not state.die:
        return {}
    squares = [dog.square for dog in state.dogs]
    stops = sorted(set(van_routes(state.town, state.van, state.van_from, state.die).values()))
    choices = [caught(state.dogs, *within_reach(state.town, squares, state.turn, stop)) for stop in stops]
    return max(choices, key=lambda perils: _to_driver(state.dogs, state.turn, perils, 1), default={})


def caught(dogs: Sequence[Dog | DogView], under: Sequence[int], beside: Sequence[int]) -> dict[int, float]:
    return dict.fromkeys(under, 1.0) | {seat: _risk(dogs[seat]) for seat in beside}


def _to_driver(dogs: Sequence[Dog | DogView], driver: int, perils: dict[int, float], rivalry: float) -> float:
    """Its own loss counts in full, and the rivals' by their mean."""
    share = rivalry / (len(dogs) - 1)
    return sum(p * _at_stake(dogs[seat]) * (-1 if seat == driver else share) for seat, p in perils.items())


# Decisions.


def _beside_steering(view: View, moves: Sequence[str], advice: bots.Advice, move: str) -> Verdict:
    """The strong player's stop is never a mistake, and it is named as the best unless another does more."""
    if move.split()[-1] == advice.goal:
        return Verdict(move, 0.0, A_TURN)
    readings = _van_readings(view, moves)
    if readings[0][advice.move] == max(readings[0].values()):
        readings = [{each: reading[each] for each in (advice.move, move)} for reading in readings]
    return by_rule_of_thumb(readings, move, A_TURN)


def _beside_advice(view: View, advice: bots.Advice, move: str) -> Verdict:
    breed = view.dogs[view.turn].breed
    assert breed is not None
    step = A_TURN / breed.action_points
    # A step towards any other errand wastes two at most: there, and back. So it is never a mistake.
    margin = 2 * step * max(len(move.split()) - 1, 1) + step
    if move == advice.move:
        return Verdict(move, 0.0, margin)
    time = step * points_wasted(view, advice, move)
    # A newspaper is dropped on advice only to make room for a bone, so that is no loss.
    gain = max(gain_of(view, advice.move), 0)
    stake = gain - gain_of(view, move) + throws_win(view, advice, move)
    found = by_rule_of_thumb(
        [{advice.move: time + faith * stake, move: 0.0} for faith in (1, 0.5)], move, margin
    )
    # Walking away from a fight or a bone may serve a plan that this rule of thumb cannot see.
    return Verdict(found.best, found.cost, found.error + (gain / 2 if found.cost else 0.0))


def _van_readings(view: View, moves: Sequence[str]) -> list[dict[str, float]]:
    perils = {move: caught(view.dogs, *threatened(view, move.split()[-1])) for move in moves}
    return [
        {move: _to_driver(view.dogs, view.turn, perils[move], rivalry) for move in moves}
        for rivalry in (1, 0.5, 2)
    ]


def _steps_to(view: View, goal: str) -> dict[str, int]:
    steps, frontier = {goal: 0}, [goal]
    for square in frontier:
        for beyond in open_steps(view, square):
            if beyond not in steps:
                steps[beyond] = steps[square] + 1
                frontier.append(beyond)
    return steps


def points_wasted(view: View, advice: bots.Advice, move: str) -> int:
    """The action points that a move spends without coming nearer to the advised goal."""
    verb, *squares = move.split()
    if (goal := advice.stop or advice.goal) is None:
        return 0
    if verb == "end":
        return view.points
    if verb != "go":
        return 1
    steps = _steps_to(view, goal)
    nearer = steps.get(view.dogs[view.turn].square or "", 0) - steps.get(squares[-1], 0)
    spent = view.points if squares[-1] in rivals_piddles(view) else len(squares)
    return max(spent - min(max(nearer, -len(squares)), len(squares)), 0)


def throws_win(view: View, advice: bots.Advice, move: str) -> float:
    """A whole bone, if the game could be won in this turn and no longer can."""
    dog = view.dogs[view.turn]
    missing = view.bones - dog.buried
    if not advice.why.endswith("bury") or dog.mouth.count(BONE) < missing or not dog.den or not dog.square:
        return 0.0
    spare = view.points - _steps_to(view, dog.den).get(dog.square, view.points) - missing
    return float(0 <= spare < points_wasted(view, advice, move))


def gain_of(view: View, move: str) -> float:
    """What a move wins or loses for good. An errand put off can still be run, so it does not count."""
    verb, *words = move.split()
    dog = view.dogs[view.turn]
    if verb == "drop":
        return -CARRIED[words[0]]
    if verb != "attack":
        return 0.0
    rival = view.dogs[int(words[0])]
    win, _, loss = fight_odds(dog, rival)
    spoils = CARRIED["bone"] * (BONE in rival.mouth and len(dog.mouth) < MOUTH)
    return float(win) * (_at_stake(rival) / (len(view.dogs) - 1) + spoils) - float(loss) * _at_stake(dog)
