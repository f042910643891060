import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.regions import best_field, regions, regions_of
from tests.games.wooly_bully.stories import board, random_positions

PEN = ("0,0 RKRR", "1,0 FRRK")
"""Two black sheep, beside a forest that faces 1,1."""


def sizes(tiles, kind):
    return sorted(region.sheep for region in regions(board(*tiles)) if region.kind == kind)


def black(*tiles):
    return next(region for region in regions(board(*tiles)) if region.kind == "K")


def test_m2_a_shared_point_does_not_join_triangles():
    assert sizes(["0,0 KBKR"], "K") == [1, 1]
    assert sizes(["0,0 KKBR"], "K") == [2]
    assert sizes(["0,0 KBKR", "0,1 KKKK"], "K") == [1, 5]


def test_m17_only_a_closed_field_scores():
    field = black("0,0 RKRR", "1,0 KRRK")
    assert (field.sheep, field.closed, field.open_edges, field.worth) == (3, False, (((1, 0), 0),), 0)
    assert (black(*PEN).closed, black(*PEN).worth) == (True, 2)


def test_m18_uncovered_wolves_must_outnumber_the_guards():
    wolf = (*PEN, "1,1 FFFF wolf")
    assert (black(*wolf).threatened, black(*wolf).worth) == (True, 0)
    assert black(*PEN, "1,1 FFFF hunted").worth == 2
    assert black(*wolf, "1,2 FFFF hunter").worth == 2
    assert black(*wolf, "1,2 FFFF hunted").worth == 0
    assert black(*wolf, "1,2 FFFF hunter", "1,3 FFFF wolf").worth == 0


def test_m18_a_forest_across_the_tile_is_no_neighbour():
    assert black("0,0 RKRR", "1,0 RFRK", "2,0 FFFF wolf").worth == 2


def test_m19_only_the_one_best_field_counts():
    found = regions(board(*PEN, "5,5 YKYY", "6,5 KYYK", "6,6 YYKY"))
    assert best_field(found, "black").sheep == 4
    assert best_field(found, "red") is None


def test_regions_share_out_the_triangles_and_closed_fields_are_even():
    *_, (match, _) = random_positions(3, seed=2)
    tiles = match.view().board
    found = regions(tiles)
    triangles = sorted(triangle for region in found for triangle in region.triangles)
    assert triangles == sorted((laid.cell, side) for laid in tiles for side in range(4))
    assert {region.sheep % 2 for region in found if region.closed and region.sheep} == {0}


def test_regions_traced_on_from_the_last_tile_are_those_traced_afresh():
    match, player = sw.Match("wooly-bully", 3, seed=1), sw.bot("wooly-bully", "random", seed=1)
    threats = 0
    while not match.is_over:
        match.play(player(match.view(match.to_move), match.legal_moves()) or "stop")
        board = match.view().board
        afresh = regions(board)
        assert regions(board, regions(board[:-1])) == regions_of(board) == afresh
        threats += any(region.threatened for region in afresh)
    assert threats
