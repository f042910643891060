import sheepwidgets as sw
from tests.core.playing import play_on
from tests.games.shelf import SHELF
from tests.screens.table.page import send


def played(game, moves=10_000):
    match = sw.Match(game, ["Team A", "Équipe B"], seed=2, options=SHELF[game].options[0])
    return play_on(match, moves)


def do(screen, act, value=""):
    """Send a message to whichever screen is on top, and expect no complaint."""
    screen.receive({"act": act, "value": str(value), "revision": screen.frame()["revision"]})
    while screen.guest:
        screen = screen.guest
    assert screen.notice is None


def vary(stepper, after=0):
    """Play another move at the first decision that has one. Returns the position before it."""
    for position in stepper.cursor.line[after:-1]:
        played_here = position.children[0].event
        if played_here.who == position.to_move != "chance" and len(position.moves(played_here.who)) > 1:
            send(stepper, "go", position.depth)
            do(stepper, "move", next(m for m in position.moves(played_here.who) if m != played_here.what))
            return position
    raise AssertionError("there is no choice to make")
