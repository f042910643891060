from collections import Counter
from dataclasses import replace

import pytest

import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.board import open_after
from sheepwidgets.games.wooly_bully.bots import Advice, advise
from sheepwidgets.games.wooly_bully.layings import layings
from sheepwidgets.games.wooly_bully.prospects import Prospects
from sheepwidgets.games.wooly_bully.regions import best_field, regions
from tests.games.wooly_bully.stories import board, by_a_forest, positions, random_positions


def seated(levels, seed, **options):
    match = sw.Match("wooly-bully", len(levels), seed=seed, options=options)
    return match, positions(match, *(sw.bot("wooly-bully", level, seed=seed) for level in levels))


def test_steady_beats_random_from_either_seat():
    wins = 0
    for seed in range(10):
        levels = ["steady", "random"][:: 1 if seed % 2 else -1]
        match, game = seated(levels, seed)
        list(game)
        wins += match.winners() == [levels.index("steady")]
    assert wins >= 9


@pytest.mark.parametrize("players", [2, 3, 4])
def test_steady_players_finish_and_a_field_said_to_close_does(players):
    match, game = seated(["steady"] * players, players, tiles="short")
    closed = 0
    for seat in game:
        view = match.view(seat)
        advice = advise(view, match.legal_moves())
        assert advice.move in match.legal_moves()
        if advice.why == "close":
            match.play(advice.move, seat)
            assert best_field(regions(match.view().board), view.players[seat].colour).sheep == advice.sheep
            match.undo()
            closed += 1
    assert match.is_over and closed


def test_random_seldom_stops_and_every_decision_has_its_own_luck():
    views = [match.view(seat) for match, seat in random_positions(3, seed=1)]
    assert len({repr(view) for view in views}) == len(views) > 30
    assert views[-1].bag == 0
    assert max(len(repr(view)) for view in views) < 300


def test_random_mostly_declines_out_of_turn():
    match = by_a_forest()
    answers = [
        sw.bot("wooly-bully", "random", seed=n)(match.view(1), match.legal_moves(1)) for n in range(200)
    ]
    assert 170 < answers.count(None) < 200


def beside_a_blue_pen(seat, *more):
    """Out of turn, with both colours known. Six blue sheep are penned beside a forest that faces 0,1."""
    view = by_a_forest().view(seat)
    players = (replace(view.players[0], colour="black"), replace(view.players[1], colour="blue"))
    tiles, cells = board("0,0 FBYY", "1,0 YBBB", "2,0 YYYB", "1,-1 BYYY", *more), ()
    for laid in tiles:
        cells = open_after(cells, laid.cell, laid.edges)
    return replace(view, to_move=1 - seat, players=players, board=tiles, open_cells=cells)


def test_steady_cries_wolf_on_a_rival():
    move = "place t61a 0,1 r0"
    assert advise(beside_a_blue_pen(0), [move, "stop"]) == Advice(move, "wolf", 6)


def test_steady_hunts_the_wolf_at_its_own_field_and_guards_it():
    hunt, guard = "hunt t65 0,1", "place t65a 0,1 r0"
    assert advise(beside_a_blue_pen(1, "0,1 FFFF wolf"), [hunt, "stop"]) == Advice(hunt, "hunt", 6)
    assert advise(beside_a_blue_pen(1), [guard, "stop"]) == Advice(guard, "guard", 6)


def test_steady_waits_when_nothing_is_at_stake():
    match = by_a_forest()
    assert advise(match.view(1), match.legal_moves(1)) is None


def test_no_laying_gains_more_than_its_ceilings():
    """So the layings that the steady player never weighs could not have been its best."""
    match, game = seated(["steady", "random"], 5)
    weighed = Counter()
    for _ in game:
        for seat in range(match.players):
            prospects = Prospects(view := match.view(seat))
            for laying in layings(view, match.legal_moves(seat)):
                change = prospects.after(laying)
                weighed[laying.use] += 1
                if laying.use in ("tile", "reveal"):
                    assert change.own <= prospects.own_ceiling(laying.cell, laying.edges) + 1e-9
                    assert change.rivals <= prospects.rivals_ceiling(laying.cell) + 1e-9
                else:
                    assert change.total <= prospects.figure_ceiling(laying.cell) + 1e-9
    assert weighed["tile"] > 500 and weighed["wolf"] and weighed["guard"]
