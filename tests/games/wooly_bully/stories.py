"""Short ways to tell a story in the rule sheet's notation."""

import sheepwidgets as sw
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.games.wooly_bully.board import Laid

COLOURS = ("black", "blue", "red", "yellow")


def dealt(*hands, tiles=None):
    """A match after set-up. The seats are black, blue, red and yellow."""
    match = sw.Match("wooly-bully", len(hands), chance="manual", options={"tiles": tiles})
    for seat in range(len(hands)):
        match.apply(f"chance: colour {seat} {COLOURS[seat]}")
    for seat, hand in enumerate(hands):
        for tile in hand.split():
            match.apply(f"chance: draw {seat} {tile}")
    return match


def tell(match, *events):
    """After each event, the lowest tiles of the bag are drawn as they are due."""
    for event in events:
        match.apply(event)
        while match.to_move == "chance":
            match.apply(f"chance: {next(iter(match.outcomes()))}")
    return match


def by_a_forest():
    """Seat 0 is to move, and a forest faces 2,1 and 3,0. Seat 0 has two wolves, and seat 1 two hunters."""
    match = dealt("t13 t61 t62 t1", "t21 t65 t66 t2")
    return tell(match, "0: place t13b 1,0 r3", "1: place t21b 2,0 r0")


def tile_file(*faces):
    lines = [f't{n} = {{ a = "{pair[:4]}", b = "{pair[-4:]}" }}' for n, pair in enumerate(faces, 1)]
    return PieceFile("mine.toml", "\n".join(["[ordinary]", *lines]))


def board(*tiles):
    """Each tile is "x,y EDGES" or "x,y EDGES figure"."""
    rows = [tile.split() for tile in tiles]
    return tuple(Laid(tuple(map(int, cell.split(","))), *rest) for cell, *rest in rows)


def held(match):
    return [player.tiles for player in match.view().players]


def positions(match, *bots):
    """Let bots play a match to its end, out of turn too. Yields the mover's seat before each move."""
    while not match.is_over:
        mover = match.to_move
        yield mover
        for step in range(1, match.players + 1):
            seat = (mover + step) % match.players
            if move := bots[seat](match.view(seat), match.legal_moves(seat)):
                match.play(move, seat)
                break
        else:
            raise AssertionError("the seat to move declined")


def random_positions(players, seed, **options):
    match = sw.Match("wooly-bully", players, seed=seed, options=options)
    for seat in positions(match, *[sw.bot("wooly-bully", "random", seed=seed)] * players):
        yield match, seat
