"""The strong player: it searches the rest of its turn, card by card, for the best chance of winning.

It has no memory, and needs none: after a step, the rest of the best plan is still the best plan.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from math import fsum, inf
from typing import Any, NamedTuple

from sheepwidgets.core.tuples import replaced, without
from sheepwidgets.games.dogs_life import bots
from sheepwidgets.games.dogs_life.bots import Advice
from sheepwidgets.games.dogs_life.dangers import Race
from sheepwidgets.games.dogs_life.errands import FACE_DOWN, Load, reach, rewards, steps_to
from sheepwidgets.games.dogs_life.forecasts import DECIMALS, near
from sheepwidgets.games.dogs_life.piddles import delays
from sheepwidgets.games.dogs_life.state import BONE, FREED_HUNGER, FULL_BLADDER, MOUTH
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import rivals_piddles, taken_squares, walks

CROWDED = (16, 24)
"""It looks three errands ahead, and one fewer past each of these counts of places in reach."""
EFFORT = 1e-7
"""For each point spent, so that the shorter of two equal plans wins."""
KEPT = 0.15
"""What a piddle in the bladder is worth, as a share of the best that it could do."""
FETCHED = 0.3
"""In turns: what the usual forecast overstates, as it does not know which cans are full."""
SPARE = 0.8
"""The share of the points left that are well spent, after it picks up an unknown newspaper."""
LOOSE_BONE = 1.0
"""In turns: what a bone on the ground is worth to the rivals."""
ERRANDS = {"can": "search", "restaurant": "beg", "address": "deliver", "newsstand": "fetch", "den": "bury"}


class Situation(NamedTuple):
    """What the errands of a turn change."""

    load: Load
    hunger: int
    bladder: int
    lying: tuple[str, ...]
    """The square of each bone on the ground."""
    done: frozenset[str] = frozenset()
    """The squares of the errands that cannot be run twice."""
    beaten: tuple[int, ...] = ()
    """The seats that it has sent to the pound."""
    lead: float = 0.0
    """The turns gained on the rivals by drinking, piddling and leaving them no bone."""


def best_advice(view: View, moves: Sequence[str]) -> Advice:
    """The strong player's choice among the legal moves, and its reason."""
    breed = view.dogs[view.turn].breed
    delivers = breed and any(card.delivery == "bone" for card in breed.cards)
    has_papers = delivers and view.papers_left and view.town.all_of("newsstand")
    if not (moves and has_papers and view.seat == view.to_move):
        return bots.advise(view, moves)  # Its plans are built on newspapers, and on seeing its own.
    advice = Race(view).steer(moves) if view.phase == "van" else _turn_of(_at_home(view)).advice(view)
    return advice if advice.move in moves else bots.advise(view, moves)


def _at_home(view: View) -> View:
    """The view, but for what a step changes. So all the steps of a walk share what the first worked out."""
    dog = view.dogs[view.turn]
    return replace(
        view, dogs=replaced(view.dogs, view.turn, replace(dog, square=dog.den)), points=0, events=0
    )


class _Turn:
    def __init__(self, view: View) -> None:
        self.view, self.race = view, (race := Race(view))
        self.own = own = race.own
        self.taken = taken_squares(view) - {own.square}
        self.piddled = frozenset(rivals_piddles(view))
        papers, _, missing = own.load
        self.near = near(own.usual, papers, missing, own.dog.left, view.empty_cans, self.piddled)
        self.starved = {seat: rival for seat, rival in race.free.items() if seat not in race.roaming}
        self.delays = delays(race)
        self.busy = {square for square, kind in view.town.kinds.items() if kind != "plain"}
        """The only squares where there may be more to do than walk."""
        self.busy.update(dict(view.ground), *(view.town.steps[rival.square] for rival in race.free.values()))
        self.busy.update(rival.square for rival in race.free.values())
        self.kept = KEPT * max(self.delays.values(), default=0.0)
        self.best, self.reach = cache(self._best), cache(self._reach)
        self.rewards = cache(partial(rewards, own.dog.left))
        self.rests = cache(lambda situation: cache(partial(self._rest, situation)))
        self.chance, self.caught = cache(race.chance), cache(self._caught)
        self.van_peril, self.fights = cache(race.van_peril), cache(race.fights)
        self.find, self.turns = cache(self._find), cache(self.near.turns)

    def advice(self, view: View) -> Advice:
        dog = view.dogs[view.turn]
        here = dog.square or ""
        lying = tuple(square for square, items in view.ground for item in items if item == BONE)
        situation = Situation(self.own.load, dog.hunger, dog.bladder, lying)
        places = sum(
            view.town.kinds[square] in ("can", "restaurant", "lamppost")
            for square, steps in self.reach(here)
            if steps <= view.points
        )
        errands = 3 - sum(places > count for count in CROWDED)
        _, action, square = self.best(here, view.points, situation, errands)
        verb = action.split()[0]
        if square == here:
            return Advice(action, verb, None if verb == "end" else here)
        move = walks(view)[square].moves[0]
        if verb != "end":
            return Advice(move, "to_pick" if verb == "drop" else f"to_{verb}", square)
        if aim := self._aim(square, situation):
            verb, goal = aim
            if steps_to(view.town, goal)[square] < steps_to(view.town, goal)[here]:
                return Advice(move, f"to_{verb}", goal, square)
        safer = self.van_peril(square) < self.van_peril(here)
        return Advice(move, "to_safety" if safer else "to_wait", square)

    def _aim(self, square: str, situation: Situation) -> tuple[str, str] | None:
        """What it means to do first after a turn that ends there, and where."""
        load, hunger = situation.load, situation.hunger
        turns, where = self.find(square, load, hunger, situation.lying, ())
        if turns < self.turns(square, hunger, load):
            return ("pick", where) if where in situation.lying else None
        goal = self.near.next_errand(square, hunger, load)
        verb = ERRANDS.get(self.view.town.kinds[goal]) if goal else None
        return (verb, goal) if verb and goal else None

    def _best(self, here: str, points: int, situation: Situation, errands: int) -> tuple[float, str, str]:
        """The chance of winning after the best plan for the rest of the turn, its first action, and where."""
        if situation.load.missing <= 0:
            return 1 + points * EFFORT, "end", here
        taken = self.taken.difference(self.race.rivals[seat].square for seat in situation.beaten)
        plans, rest = [], self.rests(situation._replace(bladder=0, done=frozenset()))
        for square, steps in self.reach(here):
            if steps > points:
                break
            if steps and square in taken:
                continue
            plans.append((rest(square) - EFFORT * steps, "end", square))
            if errands and steps < points and square in self.busy and not (steps and square in self.piddled):
                for action, chance in self._errands(square, points - steps - 1, situation, errands - 1):
                    plans.append((chance - EFFORT * (steps + 1), action, square))
        return max(plans)

    def _errands(
        self, square: str, points: int, situation: Situation, errands: int
    ) -> Iterator[tuple[str, float]]:
        """Each action worth a thought on a square, with the chance of winning after it."""
        view, own = self.view, self.own
        load, hunger, bladder, lying, done, beaten, lead = situation
        kind, is_new = view.town.kinds[square], square not in done

        def then(**changes: Any) -> float:
            return self.best(square, points, situation._replace(**changes), errands)[0]

        def draw(box: str, load: Load) -> float:
            return fsum(
                chance * then(load=load.with_bone() if bone else load, hunger=fed, done=done | {square})
                for (bone, fed), chance in self.rewards(box)[hunger].items()
            )

        def new_paper() -> float:
            """The address will show the way, so the points left are taken to be well spent."""
            more = load.with_paper(FACE_DOWN)
            if kind == "newsstand":
                turns = round(own.usual.inside(square, more).item(points, hunger), DECIMALS) - FETCHED
            elif hunger:
                turns = own.usual.turns(square, hunger, more) - SPARE * points / own.speed
            else:
                return then(load=more, done=done | {square})
            return self.chance(turns - lead, beaten)

        if kind == "can" and is_new and square not in view.empty_cans:
            yield "search", draw("trash", load)
        elif kind == "restaurant" and is_new and square not in view.begged:
            yield "beg", draw("restaurant", load)
        elif kind == "address" and (address := view.town.buildings[square].number) in load.papers:
            yield "deliver", draw("delivery", load.without_paper(address))
        elif kind == "newsstand" and load.has_room:
            yield "fetch", new_paper()
        elif kind == "den" and load.bones:
            yield "bury", then(load=load.buried(1))
        elif kind == "fountain" and bladder < FULL_BLADDER and self.kept:
            yield "drink", then(bladder=bladder + 1, lead=lead + self.kept / (1 + bladder))
        elif bladder and is_new and (gain := self.delays.get(square, 0.0) - self.kept / bladder) > 0:
            yield "piddle", then(bladder=bladder - 1, lead=lead + gain, done=done | {square})
        if square in lying and load.has_room:
            yield (
                "pick bone",
                then(load=load.with_bone(), lying=without(lying, square), lead=lead + LOOSE_BONE),
            )
        elif square in lying:
            yield from ((f"drop paper {it}", then(load=load.without_paper(it))) for it in load.papers if it)
        elif view.ground and load.has_room and is_new and set(dict(view.ground).get(square, ())) - {BONE}:
            yield "pick paper", new_paper()
        for seat, rival in self.race.free.items():
            if rival.square in view.town.adjacent.get(square, ()) and seat not in beaten:
                win, loss = own.beats(rival), rival.beats(own)
                bones = (rival.square,) * rival.load.bones
                won = then(lying=lying + bones, beaten=(*beaten, seat), lead=lead - LOOSE_BONE * len(bones))
                lost = self.caught(load, beaten, lead)
                yield f"attack {seat}", win * won + loss * lost + (1 - win - loss) * then()

    def _rest(self, situation: Situation, square: str) -> float:
        """The chance of winning, for a dog that ends its turn there."""
        load, hunger, _, lying, _, beaten, lead = situation
        turns = self.turns(square, hunger, load)
        if lying or self.starved:
            turns = min(turns, self.find(square, load, hunger, lying, beaten)[0])
        free, caught = self.chance(turns - lead, beaten), self.caught(load, beaten, lead)
        if not hunger:
            return min(free, caught)  # D5
        peril, gain = self.van_peril(square), 0.0
        for seat, wins, loses in self.fights(square):
            if seat not in beaten:
                peril += wins
                gain += loses * (self.chance(turns - lead, (*beaten, seat)) - free)
        return free + gain - min(peril, 1.0) * max(free - caught, 0.0)

    def _caught(self, load: Load, beaten: tuple[int, ...], lead: float) -> float:
        """D19, D22: the chance of winning, for a dog that has just lost that load."""
        turns = self.near.turns(self.view.town.pound.square, FREED_HUNGER + 1, Load((), 0, load.missing))
        return self.chance(self.own.wait + turns + LOOSE_BONE * load.bones - lead, beaten)

    def _find(
        self, square: str, load: Load, hunger: int, lying: tuple[str, ...], beaten: tuple[int, ...]
    ) -> tuple[float, str]:
        """The turns to win by way of the best bones on the ground, and their square.

        It counts those that a starving rival is about to drop, and none that a rival will reach first.
        """
        for seat, rival in self.starved.items():
            lying += (rival.square,) * rival.load.bones * (seat not in beaten)
        seekers = [
            rival for seat, rival in self.race.roaming.items() if seat not in beaten and rival.load.has_room
        ]
        finds = [(inf, "")]
        for where in set(lying) if load.bones < MOUTH else ():
            steps = steps_to(self.view.town, where)
            walk = steps[square]
            turns = 1 + (walk >= self.own.speed)
            if all(steps[rival.square] >= turns * rival.speed for rival in seekers):
                more = (load if load.has_room else load.without_paper(load.papers[0])).with_bone()
                more = more.with_bone() if lying.count(where) > 1 else more
                points = walk + (not load.has_room) + more.bones - load.bones
                finds.append((self.near.after_walk(points, where, hunger, more), where))
        return min(finds)

    def _reach(self, start: str) -> list[tuple[str, int]]:
        own = self.own
        return reach(self.view.town, own.den, own.load.papers, self.piddled, start, own.speed)


_turn_of = lru_cache(maxsize=1)(_Turn)
