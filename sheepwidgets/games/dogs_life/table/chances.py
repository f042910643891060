"""The odds panel: one dog's cards still to come, a fight with another, and the van."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from sheepwidgets.games.dogs_life.breeds import REWARD_BOXES
from sheepwidgets.games.dogs_life.odds import VALUES, box_odds, fight_odds, pound_odds
from sheepwidgets.games.dogs_life.table.cards import BOXES, cards_to_come
from sheepwidgets.games.dogs_life.table.dogs import portrait
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, act_button, el, figure, grid, label, picture, shared, switch
from sheepwidgets.words import Capital, Probability, Who

_REWARDS = VALUES["trash"]
_RESULTS = {1: ("win", "#7cc48f"), 0: ("tie", "#e8e2d4"), -1: ("loss", "#e58a7c")}
_SIGNS = {1: "m2 4.5h5m-2.5-2.5v5", 0: "", -1: "m2 4.5h5"}
"""A plus in each cell that wins and a minus in each that loses, as green and red can look alike."""
_CELL = 9


def odds_panel(sight: Sight[View]) -> Child:
    view = sight.view
    if view.phase == "set-up":
        return None
    seats = list(range(len(view.dogs)))
    seat = _chosen(sight, "dog", seats, view.turn if sight.seat is None else sight.seat)
    rivals = [other for other in seats if other != seat]
    rival = _chosen(sight, "rival", rivals, rivals[0])
    dog = _cards_alone(view.dogs[seat])
    van, cards = (sight.chosen.get(name) == "on" for name in ("van", "cards"))
    return [
        el(
            "div.row.heading.live",
            _chooser(view, "dog", seats, seat),
            switch("choose van", van, WORDS("odds.van")),
        ),
        van and el("p.small", WORDS("odds.van_rolled" if view.die else "odds.van_means")),
        el("h3", WORDS("odds.next_card", who=Who(seat), n=len(dog.left))),
        _rewards(dog, seat),
        _escapes(dog, seat),
        el("div.live", switch("choose cards", cards, WORDS("odds.cards"))),
        cards and cards_to_come(dog.left),
        el(
            "div.row.heading",
            el("h3", WORDS("odds.fight", who=Who(rival))),
            len(rivals) > 1 and _chooser(view, "rival", rivals, rival),
        ),
        _fight(view, seat, rival),
    ]


@lru_cache(256)
def _cards_alone(dog: DogView) -> DogView:
    """Less what changes from move to move and no chance depends on, so that its tables are drawn once."""
    return replace(dog, square=None, hunger=0, bladder=0, mouth=(), buried=0)


def _chosen(sight: Sight[View], name: str, seats: list[int], otherwise: int) -> int:
    return next((seat for seat in seats if str(seat) == sight.chosen.get(name)), otherwise)


def _chooser(view: View, name: str, seats: list[int], chosen: int) -> Node:
    buttons = [_choice(name, view.dogs[seat], seat, chosen=seat == chosen) for seat in seats]
    return el(
        "div.choices.faces.live", buttons, role="group", aria_label=WORDS(f"odds.{name}"), data_group=True
    )


@shared
def _choice(name: str, dog: DogView, seat: int, *, chosen: bool) -> Node:
    button = act_button(f"choose {name}", seat, portrait(dog, seat, 24), key=seat)
    return button.set(aria_label=Capital(Who(seat)), aria_pressed=str(chosen).lower())


def _chance(dog: DogView, seat: int, box: str, value: str | int) -> Probability:
    return Probability(box_odds(dog, box)[value], why=f"dog {seat} {box} {value}")


@shared
def _rewards(dog: DogView, seat: int) -> Node:
    rows: list[tuple[Child, ...]] = [
        (
            (picture(BOXES[box], 18), " ", WORDS(f"box.{box}")),
            *(_chance(dog, seat, box, each) for each in _REWARDS),
        )
        for box in REWARD_BOXES
    ]
    return grid([WORDS("odds.where"), *(WORDS(f"odds.{reward}") for reward in _REWARDS)], rows)


@shared
def _escapes(dog: DogView, seat: int) -> Node:
    *by_cards, _ = pound_odds(dog)  # the last turn needs no card, so it has no cases to open
    leaving: list[tuple[Child, Child]] = [
        (WORDS("odds.pound", n=turn), Probability(chance, why=f"dog {seat} out within {turn}"))
        for turn, chance in enumerate(by_cards, 1)
    ]
    leaving.append((WORDS("odds.pound", n=len(by_cards) + 1), WORDS("odds.always")))
    return grid((), [(WORDS("odds.catcher"), _chance(dog, seat, "catcher", "escapes")), *leaving])


def _fight(view: View, seat: int, other: int) -> Node:
    if view.fight and view.fight.paws and {seat, other} == {view.fight.attacker, view.fight.defender}:
        return _half_fought(view, view.fight.attacker, view.fight.defender, view.fight.paws)
    return _fight_to_come(_cards_alone(view.dogs[seat]), seat, _cards_alone(view.dogs[other]), other)


@shared
def _fight_to_come(dog: DogView, seat: int, rival: DogView, other: int) -> Node:
    rows = [
        (
            (_swatch(result), " ", WORDS(f"odds.{name}")),
            Probability(chance, why=f"fight {seat} {other} {name}"),
        )
        for (result, (name, _)), chance in zip(_RESULTS.items(), fight_odds(dog, rival), strict=True)
    ]
    return el("div.row.fight", _pairs(dog, rival), grid((), rows))


def _half_fought(view: View, attacker: int, defender: int, paws: int) -> Node:
    """The attacker's card is on the table, so only the defender's is left to chance."""
    odds = zip(_RESULTS.values(), fight_odds(view.dogs[attacker], view.dogs[defender], paws), strict=True)
    rows = [
        (WORDS(f"odds.{name}"), Probability(chance, why=f"fight {attacker} {defender} {name}"))
        for (name, _), chance in odds
    ]
    return grid([WORDS("told.paws", who=Who(attacker), n=paws), WORDS("odds.chance")], rows)


@shared
def _swatch(result: int) -> Node:
    ground = el("rect", width=11, height=11, fill=_RESULTS[result][1], stroke="#555")
    return figure(11, 11, ground, el("path", d=f"M1 1{_SIGNS[result]}", stroke="#222"))


def _blocks(dog: DogView) -> list[tuple[int, int, int]]:
    """For each number of paws: where its cards start along a side of the grid, and how far they reach."""
    blocks, start = [], 14
    for paws, cards in sorted(Counter(card.fight for card in dog.left).items()):
        blocks.append((paws, start, cards * _CELL))
        start += cards * _CELL
    return blocks


def _pairs(dog: DogView, rival: DogView) -> Node:
    """A row for each of the dog's cards and a column for each of the rival's, sorted by paws."""
    rows, columns = _blocks(dog), _blocks(rival)
    width, height = _CELL * len(rival.left), _CELL * len(dog.left)
    blocks = [
        el(
            "rect",
            x=x,
            y=y,
            width=across,
            height=down,
            fill=_RESULTS[(own > other) - (own < other)][1],
            stroke="#333",
        )
        for own, y, down in rows
        for other, x, across in columns
    ]
    lines = "".join(f"M{14 + x} 14v{height}" for x in range(_CELL, width, _CELL))
    lines += "".join(f"M14 {14 + y}h{width}" for y in range(_CELL, height, _CELL))
    signs = "".join(
        f"M{left} {top}{_SIGNS[(own > other) - (own < other)]}"
        for own, y, down in rows
        for other, x, across in columns
        for top in range(y, y + down, _CELL)
        for left in range(x, x + across, _CELL)
    )
    marks = el("path", d=lines, stroke="#0003"), el("path", d=signs, stroke="#222")
    paws = [label(own, 6, y + down / 2, 11, "currentColor") for own, y, down in rows]
    paws += [label(other, x + across / 2, 6, 11, "currentColor") for other, x, across in columns]
    name = WORDS("odds.pairs", rows=len(dog.left), columns=len(rival.left))
    return figure(width + 15, height + 15, blocks, marks, paws, aria_label=name).set(data_tip=name)
