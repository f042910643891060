"""Each tutorial to its end in real JupyterLab, and each player aid on one page."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from sheepwidgets.words import LANGUAGES
from tests.browser.gallery import GAMES
from tests.browser.hands import Mouse
from tests.browser.table import Table
from tests.browser.test_wooly_bully import lay, parts


def play(mouse, move):
    if move.startswith(("place", "hunt", "reveal")):
        return lay(mouse, *parts(move))
    control = f'.board [data-move="{move}"]'
    if mouse.table.find(f'.confirming:not([open]) [data-move="{move}"]').count():
        mouse.press(".confirming summary")
    return mouse.decide(control)


def wrong_move(stage):
    """A legal move that the step does not accept, if it has one that a single control plays."""
    moves = [move for move in stage.start.moves(stage.step.seat) if not move.startswith(("van", "go"))]
    return next((move for move in moves if not stage.accepts(stage.way_of(move))), None)


@pytest.mark.parametrize(
    ("game", "lang"), [("volle-wolle", "en"), ("wooly-bully", "fr"), ("dogs-life", "en")]
)
def test_a_tutorial_to_its_end_with_a_wrong_try_and_a_show_me(notebook, game, lang):
    model = sw.tutorial(game, lang=lang)._screen
    code = f"import sheepwidgets as sw\ntutorial = sw.tutorial({game!r}, lang={lang!r})\ntutorial"
    nb = notebook([code], reduced_motion=True, height=1300)
    table = Table(nb.output(0))
    mouse, has_erred = Mouse(table), False
    for index, stage in enumerate(model.stages[:-1]):
        wrong = None if has_erred else wrong_move(stage)
        if wrong:
            play(mouse, wrong)
            expect(table.notice).not_to_be_empty()
            assert table.state == "yours"
            has_erred = True
        mouse.decide("[data-act=show]") if index == 1 else play(mouse, stage.step.move)
        assert table.state == "done"
        mouse.decide(".banner .action")
    assert has_erred

    mouse.decide("[data-act=play]")
    mouse.decide("[data-act=leave]")
    mouse.decide("[data-act=play]")
    nb.run("""table = tutorial._screen.guest
match, bot = table.match, sw.bot(table.match.game)
while not table.live.play_at_once(None, None) and not match.is_over:
    table.live.play_at_once(bot(match.view(0), match.legal_moves(0)), None)""")
    expect(table.when("over")).to_be_visible()
    mouse.decide("[data-act=leave]")
    expect(table.find(".pip > svg")).to_have_count(len(model.stages))


def test_each_player_aid_prints_on_one_page(lab, tmp_path):
    with lab.browser.new_page() as page:
        for game, lang in product(GAMES, LANGUAGES):
            sw.player_aid(game, lang=lang).save(tmp_path / "aid.html")
            page.set_content((tmp_path / "aid.html").read_text("utf-8"))
            printed = page.pdf(format="A4", prefer_css_page_size=True)
            assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1, (game, lang)
