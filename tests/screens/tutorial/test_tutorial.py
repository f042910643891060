"""Tutorials, with no browser."""

import pytest

import sheepwidgets as sw
from scripts.tutorial_notebooks import stored_cells, tutorials
from tests.games.test_presenters import check_frame, check_picture
from tests.screens.table.page import offered, send, settle, text

GAMES = ["volle-wolle", "wooly-bully", "dogs-life"]
DEALT = ["chance: deal s47", "chance: deal dog", "chance: deal s22"]


def words(model):
    return text(model.frame()["scene"])


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES)
def test_show_me_plays_every_step_and_the_last_is_a_game_against_a_bot(game, lang):
    model = sw.tutorial(game, lang=lang)._screen
    for index in range(len(model.stages) - 1):
        check_frame(model)
        check_picture(model.picture())
        assert "show" in offered(model, "data-act")
        send(model, "show")
        settle(model)
        check_frame(model)
        assert (model.is_done, model.notice) == (True, None)
        send(model, "go", index + 1)
    send(model, "play")
    table, bot = model.guest, sw.bot(game)
    assert table.match.setup.bots
    while not table.live.play_at_once(None, None) and not table.match.is_over:
        table.live.play_at_once(bot(table.match.view(0), table.match.legal_moves(0)), None)
    send(model, "leave")
    assert model.solved == set(range(len(model.stages)))


def test_a_teachers_step_gives_reasons_and_accepts_any_move_that_reaches_its_goal():
    step = sw.Step(
        {"en": "Bid <b>high</b>.", "fr": "Annoncez haut."},
        events=DEALT,
        move="bid 24",
        goal=lambda view: view.players[0].bid >= 24,
        wrong="Too low.",
        then=["1: bid 14"],
        done="You roll first.",
    )
    model = sw.tutorial("volle-wolle", steps=[step])._screen
    assert "Bid <b>high</b>." in words(model)
    send(model, "move", "bid 14")
    assert "Too low." in words(model)
    send(model, "move", "bid 99")
    assert "W6" in words(model)
    send(model, "move", "bid 26")
    settle(model)
    assert "You roll first." in words(model)
    assert "Annoncez haut." in words(sw.tutorial("volle-wolle", steps=[step], lang="fr")._screen)


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ([sw.Step("x", events=DEALT, move="bid 3")], "Step 1: .*W6"),
        ([1, sw.Step("x", events=["0: bid 20"], move="bid 20")], "Step 2: Chance is to move"),
        ([sw.Step("x", events=DEALT, move="bid 20", goal=lambda view: False)], "does not reach its goal"),
        ([sw.Step("x", events=DEALT, move="bid 20", then=["0: bid 20"])], "Step 1: "),
        ([0], "from 1 to"),
        ([], "at least one step"),
    ],
)
def test_a_mistake_in_a_step_shows_at_once(steps, said):
    with pytest.raises(ValueError, match=said):
        sw.tutorial("volle-wolle", steps=steps)


def test_a_game_without_lessons_says_what_to_do():
    with pytest.raises(ValueError, match=r"steps=\[sw.Step"):
        sw.tutorial("pig")


def test_the_notebooks_follow_the_lessons():
    found = list(tutorials())
    assert len(found) == 2 * len(GAMES)
    for path, cells in found:
        assert stored_cells(path) == cells, "Run scripts/notebooks."
