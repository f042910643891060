"""Boards from the kit, on a phone."""

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser.audit import faint_text, layout_faults, look, violations
from tests.browser.bare import Bare
from tests.games.drawn import run


@pytest.mark.parametrize(
    ("name", "game", "theme", "move", "said"),
    [
        ("horse-race", "HorseRace", "light", "7", "A plays “Horse 7”."),
        ("snakes-and-ladders", "SnakesAndLadders", "dark", "roll", "A plays “Roll”."),
    ],
)
def test_a_drawn_game_is_clear_and_is_played_by_keys(lab, name, game, theme, move, said):
    with Bare(lab.browser, height=640) as bare:
        root = look(bare, sw.play(run(name)[game], ["A", "B"], chance="manual"), theme, 360)
        assert violations(bare.page) + layout_faults(root) + faint_text(root) == []
        root.locator(f'[data-move="{move}"]').first.press("Enter")
        expect(root.locator(".happened")).to_have_text(said)
