"""The strong player: it searches the rest of its turn, card by card, for the fewest points left to win.

It has no memory, and needs none: after a step, the rest of the best plan is still the best plan.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum
from typing import NamedTuple

from sheepwidgets.core.luck import Luck
from sheepwidgets.core.tuples import without
from sheepwidgets.games.dogs_life import bots
from sheepwidgets.games.dogs_life.bots import Advice
from sheepwidgets.games.dogs_life.dangers import HUNGER, Race
from sheepwidgets.games.dogs_life.errands import FACE_DOWN, Load, steps_to
from sheepwidgets.games.dogs_life.state import BONE, MARKERS, hunger_after
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import rivals_piddles, shortest_ways, taken_squares, walks

CROWDED = (16, 24)
"""It looks three errands ahead, and one fewer past each of these counts of places in reach."""
WIN = -20.0
"""In points to go, so that a win now beats any plan for later."""
EFFORT = 0.001
"""For each point spent, so that the shorter of two equal plans wins."""
PIDDLE = 1.5
"""The points that a piddle costs rivals."""
STARVING = 0.12
"""The chance of finding no food in a whole turn."""
SPARE = 1.1
"""What a point left after a fetch is worth: a step, and the chance of a can on the way."""
APPETITE = 0.5
"""In turns: the margin by which its food must outlast the race, before it stops caring."""


class Situation(NamedTuple):
    """What the errands of a turn change."""

    load: Load
    hunger: int
    lying: tuple[str, ...]
    """The square of each bone on the ground."""
    done: frozenset[str] = frozenset()
    """The squares of the errands that cannot be run twice, and of the rivals beaten."""


def strong(view: View, moves: Sequence[str], luck: Luck) -> str:
    return advise(view, moves).move


def advise(view: View, moves: Sequence[str]) -> Advice:
    """The strong player's choice among the legal moves, and its reason."""
    breed = view.dogs[view.turn].breed
    delivers = breed and any(card.delivery == "bone" for card in breed.cards)
    has_papers = delivers and view.papers_left and view.town.all_of("newsstand")
    if not (moves and has_papers and view.seat == view.to_move):
        return bots.advise(view, moves)  # Its plans are built on newspapers, and on seeing its own.
    race = Race(view)
    advice = race.steer(moves) if view.phase == "van" else _Turn(race).advice()
    return advice if advice.move in moves else bots.advise(view, moves)


class _Turn:
    def __init__(self, race: Race) -> None:
        self.race, self.view, self.own = race, race.view, race.own
        self.taken = taken_squares(race.view) - {race.own.square}
        self.piddled = rivals_piddles(race.view)
        self.best, self.rest, self.peril = cache(self._best), cache(self._rest), cache(self._peril)
        self.reach, self.rewards = cache(self._reach), cache(self._rewards)
        self.to_go = cache(self._to_go)
        self.marked = [square for square, seat in self.view.piddles if seat == self.view.turn]
        self.may_piddle = self.own.dog.bladder and len(self.marked) < MARKERS

    def advice(self) -> Advice:
        view, here = self.view, self.own.square
        lying = tuple(square for square, items in view.ground for item in items if item == BONE)
        situation = Situation(self.own.load, self.own.dog.hunger, lying)
        places = sum(
            view.town.kinds[square] in ("can", "restaurant", "lamppost") for square, _ in self.reach(here)
        )
        errands = 3 - sum(places > count for count in CROWDED)
        _, action, square = self.best(here, view.points, situation, errands)
        verb = action.split()[0]
        if square == here:
            return Advice(action, verb, None if verb == "end" else here)
        move = walks(view)[square].moves[0]
        if verb != "end":
            return Advice(move, "to_pick" if verb == "drop" else f"to_{verb}", square)
        _, verb, goal = min(self._aims(square, situation.load, lying))
        if steps_to(view.town, goal)[square] < steps_to(view.town, goal)[here]:
            return Advice(move, f"to_{verb}", goal, square)
        safer = self.peril(square, situation.done) < self.peril(here, situation.done)
        return Advice(move, "to_safety" if safer else "to_wait", square)

    def _best(self, here: str, points: int, situation: Situation, errands: int) -> tuple[float, str, str]:
        """The points to win after the best plan for the rest of the turn, its first action, and where."""
        if situation.load.missing <= 0:
            return WIN - points, "end", here
        plans = []
        for square, steps in self.reach(here):
            if steps > points:
                break
            if square in self.taken and square not in situation.done:
                continue
            plans.append((self.rest(square, situation) + EFFORT * steps, "end", square))
            if errands and steps < points and not (steps and square in self.piddled):
                for action, cost in self._errands(square, points - steps - 1, situation, errands - 1):
                    plans.append((cost + EFFORT * (steps + 1), action, square))
        return min(plans)

    def _errands(
        self, square: str, points: int, situation: Situation, errands: int
    ) -> Iterator[tuple[str, float]]:
        """Each action worth a thought on a square, with the points to win after it."""
        view, own = self.view, self.own
        load, hunger, lying, done = situation
        kind, is_new = view.town.kinds[square], square not in done

        def then(load: Load, hunger: int = hunger, lying: tuple[str, ...] = lying, used: str = "") -> float:
            after = Situation(load, hunger, lying, done | {used} if used else done)
            return self.best(square, points, after, errands)[0]

        def draw(box: str, load: Load) -> float:
            return fsum(
                chance * then(load.with_bone() if bone else load, fed, used=square)
                for (bone, fed), chance in self.rewards(box, hunger)
            )

        def new_paper() -> float:
            """The address will show the way, so the points left are taken to be well spent."""
            more = load.with_paper(FACE_DOWN)
            if not hunger:
                return then(more, used=square)
            return self.rest(square, Situation(more, hunger, lying, done)) - SPARE * points

        if kind == "can" and is_new and square not in view.empty_cans:
            yield "search", draw("trash", load)
        elif kind == "restaurant" and is_new and square not in view.begged:
            yield "beg", draw("restaurant", load)
        elif kind == "address" and (address := view.town.buildings[square].number) in load.papers:
            yield "deliver", draw("delivery", load.without_paper(address))
        elif kind == "newsstand" and load.has_room:
            yield "fetch", new_paper()
        elif kind == "den" and load.bones:
            yield "bury", then(load.buried(1))
        elif kind == "lamppost" and is_new and self.may_piddle and square not in self.marked:
            yield "piddle", then(load, used=square) - PIDDLE
        if square in lying and load.has_room:
            yield "pick bone", then(load.with_bone(), lying=without(lying, square))
        elif square in lying:
            yield from ((f"drop paper {it}", then(load.without_paper(it))) for it in load.papers if it)
        elif view.ground and load.has_room and is_new and set(dict(view.ground).get(square, ())) - {BONE}:
            yield "pick paper", new_paper()
        for seat, prize in self.race.prizes.items():
            rival = self.race.rivals[seat]
            if rival.square in view.town.adjacent.get(square, ()) and rival.square not in done:
                win, loss = own.beats(rival), rival.beats(own)
                won = then(load, lying=lying + (rival.square,) * rival.load.bones, used=rival.square) - prize
                lost = own.from_the_pound(load.missing)
                yield f"attack {seat}", win * won + loss * lost + (1 - win - loss) * then(load)

    def _rest(self, square: str, situation: Situation) -> float:
        """The points to win, for a dog that ends its turn there."""
        load, hunger, lying, done = situation
        pound = self.own.from_the_pound(load.missing)
        if not hunger:
            return pound + self.own.speed + self.to_go(square, load, lying) * EFFORT  # D5
        free, peril = self.to_go(square, load, lying), self.peril(square, done & self.taken)
        # Food matters less and less, once the dog may win before it runs out.
        appetite = min(max(free / self.own.speed - hunger + APPETITE, 0.0), 1.0)
        free += appetite * HUNGER[hunger]
        peril += appetite * STARVING * (hunger == 1)
        return free + min(peril, 1.0) * max(pound - free, 0.0)

    def _to_go(self, square: str, load: Load, lying: tuple[str, ...]) -> float:
        usual = self.own.errands.points(square, load)
        return (
            min([usual, *(points for points, _, _ in self._finds(square, load, lying))]) if lying else usual
        )

    def _aims(self, square: str, load: Load, lying: tuple[str, ...]) -> list[tuple[float, str, str]]:
        return [*self.own.errands.choices(square, load), *self._finds(square, load, lying)]

    def _finds(self, square: str, load: Load, lying: tuple[str, ...]) -> Iterator[tuple[float, str, str]]:
        """The points to win by way of each bone on the ground, a newspaper dropped for it if need be."""
        for where in lying if load.bones < 2 else ():
            more = (load if load.has_room else load.without_paper(load.papers[0])).with_bone()
            walk = steps_to(self.view.town, where)[square] + 2 - load.has_room
            yield walk + self.own.errands.points(where, more), "pick", where

    def _peril(self, square: str, beaten: frozenset[str]) -> float:
        race = self.race
        fights = [
            race.fight_peril(square, seat) for seat in race.prizes if race.rivals[seat].square not in beaten
        ]
        return race.van_peril(square) + fsum(fights)

    def _reach(self, start: str) -> list[tuple[str, int]]:
        """The squares that it can walk to, nearest first."""
        return [(square, len(way)) for square, way in shortest_ways(self.view, self.piddled, start).items()]

    def _rewards(self, box: str, hunger: int) -> list[tuple[tuple[bool, int], float]]:
        """D4: whether the next card gives a bone and the hunger after it, with the chance of each.

        A newspaper must be delivered sooner or later, so its odds are those of the whole pack.
        """
        dog = self.own.dog
        cards = dog.breed.cards if dog.breed and box == "delivery" else dog.left
        rewards: list[str] = [getattr(card, box) for card in cards]
        counts = Counter((reward == "bone", hunger_after(hunger, reward)) for reward in rewards)
        return [(outcome, count / len(cards)) for outcome, count in counts.items()]
