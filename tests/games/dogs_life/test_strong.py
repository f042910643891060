"""The strong player, and the hints and verdicts that follow it."""

from itertools import islice
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import part_of
from sheepwidgets.core.runs import in_a_row
from sheepwidgets.games import dogs_life
from sheepwidgets.games.dogs_life.adviser import advise
from sheepwidgets.games.dogs_life.dangers import Race
from sheepwidgets.games.dogs_life.errands import steps_to
from sheepwidgets.games.dogs_life.forecasts import near, usual
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.games.dogs_life.piddles import delays
from sheepwidgets.games.dogs_life.state import BONE
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.present.presenter import presenter_of
from tests.games.dogs_life.stories import paper, scene

STRONG, STEADY = sw.bot("dogs-life", "strong"), sw.bot("dogs-life", "steady")


def choice(player, match):
    return player(match.view(match.to_move), match.legal_moves())


def strong_game(players, seed, **options):
    """The match, before each decision."""
    match = sw.Match("dogs-life", players, seed=seed, options=options)
    while not match.is_over:
        yield match
        match.play(choice(STRONG, match))


def walk(player, match):
    """Its moves until a card or the die is due."""
    moves = []
    while match.to_move == 0:
        moves.append(choice(player, match))
        match.play(moves[-1])
    return moves


@pytest.mark.parametrize("players", range(2, 7))
def test_it_plays_to_a_win_at_every_player_count(players):
    *_, match = islice(strong_game(players, players, bones=1), 1000)
    assert max(match.scores()) == 1


def test_its_moves_do_not_depend_on_what_it_has_worked_out_before():
    seen = [
        (match.view(match.to_move), match.legal_moves(), choice(STRONG, match))
        for match in islice(strong_game(2, 3, bones=2), 25)
    ]
    usual.cache_clear()
    near.cache_clear()
    assert all(STRONG(view, moves) == move for view, moves, move in reversed(seen))


def test_a_rivals_address_changes_nothing():
    one, other = (scene("i5", {"square": "j4", "mouth": (paper(address),)}) for address in (4, 11))
    assert walk(STRONG, one) == walk(STRONG, other)


def test_it_takes_a_second_newspaper_before_it_sets_out():
    poodle = scene().view().dogs[1].breed  # Poor with cans, so it keeps no room for a bone from one.
    match = scene({"square": "i7", "mouth": (paper(1),), "breed": poodle})
    assert choice(STRONG, match) == "fetch"
    assert choice(STEADY, match) != "fetch"


def test_it_starves_in_its_den_rather_than_with_two_bones_in_the_street():
    match = scene({"square": "f6", "mouth": (BONE, BONE), "hunger": 0})
    assert walk(STRONG, match) == ["go f5", "go f4", "go f3", "go f2", "go f1", "bury", "bury"]


def test_it_does_not_wait_for_a_piddle_to_go_away():
    match = scene({"square": "f6", "mouth": (BONE, BONE), "buried": 2}, piddles=(("f4", 1),))
    assert walk(STRONG, match)[-1] == "go f4"


def test_a_piddle_costs_most_on_a_rivals_way_home():
    costs = delays(Race(scene().view(0)))
    assert min(costs["l4"], costs["c7"]) > 2 * costs["f10"] > 2 * costs["p11"] > 0


def test_it_spares_a_rival_that_is_about_to_starve():
    assert choice(STRONG, scene("l4", {"square": "l3", "hunger": 0})) != "attack 1"


def test_a_freed_dog_may_stay_in_a_crowded_pound():
    match = scene("k6", {"square": "k6", "impounded": True}, points=1)
    assert advise(match.view(0), match.legal_moves()).move == "end"


def test_it_plays_to_a_win_in_a_town_with_many_addresses(tmp_path):
    house = (Path(dogs_life.__file__).parent / "house.toml").read_text(encoding="utf-8")
    more = "".join(
        f'{{ kind = "address", square = "{column}1", doorsteps = ["{column}2"], number = {20 + n} }},'
        for n, column in enumerate("ghijkmnop")
    )
    house = house.replace("# # R # # D # # # # # D # # # # #", "# # R # # D A A A A A D A A A A #")
    file = tmp_path / "town.toml"
    file.write_text(house.replace("buildings = [", f"buildings = [{more}"), encoding="utf-8")
    *_, match = islice(strong_game(2, 1, bones=2, town=str(file)), 1000)
    assert max(match.scores()) == 2


def test_it_drops_a_newspaper_for_the_winning_bone():
    match = scene({"square": "f3", "mouth": (paper(8), BONE), "buried": 2}, ground=(("f3", (BONE,)),))
    assert choice(STEADY, match) != "drop paper 8"
    assert walk(STRONG, match)[:6] == ["drop paper 8", "pick bone", "go f2", "go f1", "bury", "bury"]


def test_it_attacks_a_weak_rival_that_carries_the_winning_bones():
    match = scene("l4", {"square": "l3", "mouth": (BONE, BONE), "buried": 2})
    assert choice(STRONG, match) == "attack 1"


def test_the_van_goes_for_the_leader():
    for leader in (1, 2):
        rivals = [{"square": square, "mouth": (BONE,)} for square in ("i5", "k7")]
        rivals[leader - 1]["buried"] = 2
        match = scene("f1", *rivals, phase="van", die=2, points=0)
        assert choice(STRONG, match).split()[-1] == rivals[leader - 1]["square"]


def test_a_fight_is_priced_with_the_odds_of_the_table():
    match = scene({"square": "l4", "drawn": (1, 5)}, {"square": "l3", "drawn": (4,)})
    race = Race(match.view(0))
    assert race.own.beats(race.rivals[1]) == float(sw.P(match.odds()["fight 0 1 win"]))


def test_it_plays_on_where_deliveries_bring_no_bone(tmp_path):
    house = (Path(dogs_life.__file__).parent / "house.toml").read_text(encoding="utf-8")
    file = tmp_path / "dogs.toml"
    file.write_text(house.replace('delivery = "bone"', 'delivery = "nothing"'), encoding="utf-8")
    *_, match = islice(strong_game(2, 1, bones=1, dogs=str(file)), 1000)
    assert max(match.scores()) == 1


def test_hints_and_verdicts_follow_it():
    reasons = set()
    for match in strong_game(2, 4, bones=1):
        view, moves, game = match.view(match.to_move), match.legal_moves(), DogsLife(2, bones=1)
        advice, hint = advise(view, moves), presenter_of(game).hint(view, moves)
        planned = walks(view)[advice.stop or advice.goal].moves if "go " in advice.move else [advice.move]
        assert (planned[0], hint.move) == (advice.move, in_a_row(planned))
        verdict = part_of(game, "judge")(game).verdict(view, view.turn, moves, advice.move, Luck(0))
        assert (verdict.best, verdict.cost) == (advice.move, 0)
        if advice.stop:
            steps = steps_to(view.town, advice.goal)
            assert steps[advice.stop] < steps[view.dogs[view.turn].square]
        reasons.add(advice.why)
    assert reasons >= {"to_beg", "to_bury", "van_safe"}
