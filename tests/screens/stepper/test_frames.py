"""Every step can be shown, and shows no secret while the game is on."""

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from tests.games.shelf import SHELF
from tests.games.test_presenters import check_frame, check_picture
from tests.screens.stepper.stepping import do, played
from tests.screens.table.page import send


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", SHELF)
def test_every_position_is_drawn_as_the_eyes_take_turns(game, lang):
    stepper = sw.Stepper(played(game), lang=lang)._screen
    assert stepper.eyes_on_offer() == ["everyone", "0", "1", "spectator"]
    for index in range(stepper.cursor.last + 1):
        stepper.go(index)
        stepper.choosing_chance = True
        eyes = stepper.eyes_on_offer()[(index + 2 * (lang == "fr")) % 4]
        send(stepper, "eyes", eyes)
        assert stepper.eyes == eyes
        check_frame(stepper)
    check_picture(stepper.picture())


@pytest.mark.parametrize("game", SHELF)
def test_steps_forward_and_back_stop_at_the_same_places(game):
    stepper, stops = sw.Stepper(played(game))._screen, {}
    cursor = stepper.cursor
    for unit in "event", "turn", "round":
        send(stepper, "unit", unit)
        forward = [0]
        while cursor.index < cursor.last:
            send(stepper, "step", 1)
            forward.append(cursor.index)
        for index in reversed(forward[:-1]):
            send(stepper, "step", -1)
            assert cursor.index == index
        stops[unit] = forward
    assert stops["event"] == list(range(cursor.last + 1))
    assert len(stops["event"]) > len(stops["turn"]) > len(stops["round"]) >= 2


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize("game", [game for game, entry in SHELF.items() if entry.disguise])
def test_no_frame_depends_on_a_secret_while_the_game_is_on(game, seat):
    match, luck, disguised = sw.Match(game, 3, seed=2), Luck(1), 0
    bot = sw.bot(game, seed=1)
    while len(match.history) < (200 if game == "dogs-life" else 70) and not match.is_over:
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    match.undo()
    stepper = sw.Stepper(match, seat=seat)._screen
    assert stepper.eyes_on_offer() == ["0", "spectator"][seat is None :]
    for eyes in "1", "everyone":
        send(stepper, "eyes", eyes)
        assert stepper.eyes != eyes
    for real in match.position.path()[1:][-70::2]:
        stepper.go(real.depth)
        stepper.choosing_chance = True
        shown, pair = stepper.frame(), (real.parent, real)
        states = [each.state for each in pair]
        for each in pair:
            each.state, each._moves = SHELF[game].disguise(each.state, seat, luck), None
        disguised += real.state != states[1]
        if real.event.who != "chance" or real.game.seen(real.event, seat) != real.event:
            real.parent.state = states[0]
        assert stepper.frame() == shown, real.depth
        for each, state in zip(pair, states, strict=True):
            each.state, each._moves = state, None
    assert disguised


def test_play_runs_to_the_end_and_stops():
    stepper = sw.Stepper(played("pig"))._screen
    do(stepper, "playing", "on")
    for _ in range(stepper.cursor.last):
        assert stepper.frame()["wait"]
        do(stepper, "advance")
    assert stepper.match.is_over and stepper.frame()["wait"] is None
