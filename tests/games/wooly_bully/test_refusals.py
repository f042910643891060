import pytest

import sheepwidgets as sw
from sheepwidgets.words import Voice
from tests.games.wooly_bully.stories import by_a_forest, dealt, tell

WOLF, GUARD = "0: place t61a 3,0 r0", "1: place t65a 3,0 r0"
SHEPHERD = ("0: place t1b 3,0 r3", "1: reveal 4,0")


@pytest.mark.parametrize(
    ("events", "message"),
    [
        (["0: place t1b 3,0 r0"], "^The left edge shows a red sheep, but it must show forest. Turn the tile"),
        (["0: place t1a 3,0 r0"], "^The left edge shows a black sheep, .* however you turn it"),
        (["0: place t1a 1,0 r0"], "already a tile there"),
        (["0: place t1a 9,9 r0"], "touches no tile"),
        (["0: place t2a 3,0 r0"], "do not hold"),
        (["0: place t999a 3,0 r0"], "do not hold"),
        (["0: place t1a 3,0 r4"], "not a move"),
        (["0: pass"], "may not pass"),
        (["1: pass"], "not your turn"),
        (["1: place t2b 3,0 r3"], "not your turn"),
        (["1: stop", "1: stop"], "have stopped"),
        ([GUARD, "0: place t61a 2,1 r0"], "wolf will not enter"),
        ([WOLF, "1: place t65a 2,1 r0"], "stands guard only"),
        ([WOLF, "0: hunt t62 3,0"], "Only a hunter"),
        (["1: hunt t65 2,0"], "no wolf there"),
        ([WOLF, "1: hunt t65 3,0", "1: hunt t66 3,0"], "already has a hunter"),
        (["0: reveal 3,0"], "must show forest. Your shepherd"),
        (["0: reveal 0,0"], "already a tile there"),
        ([*SHEPHERD, "0: stop"], "Wait for Player 2"),
        ([*SHEPHERD, "1: stop"], "First lay your second tile"),
        ([*SHEPHERD, "1: reveal 5,0"], "already revealed"),
    ],
)
def test_a_wrong_move_is_explained_in_both_languages(events, message):
    match = tell(by_a_forest(), *events[:-1])
    with pytest.raises(sw.IllegalMove, match=message) as refusal:
        match.apply(events[-1])
    assert Voice("fr").say(refusal.value.reason) not in ("", str(refusal.value))


def test_a_wrong_outcome_is_explained():
    match = sw.Match("wooly-bully", chance="manual")
    match.apply("chance: colour 0 red")
    with pytest.raises(sw.IllegalMove, match='"colour 1 blue" or "colour 1 yellow"'):
        match.apply("chance: colour 1 red")
    match = dealt("t1", "")
    with pytest.raises(sw.IllegalMove, match='does not hold the tile .t1.*"draw 0 t2"'):
        match.apply("chance: draw 0 t1")
    with pytest.raises(sw.IllegalMove, match="drawn for Player 1"):
        match.apply("chance: draw 1 t2")
