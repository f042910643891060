"""La Guerre des moutons in real JupyterLab."""

from functools import cache

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.hands import Keys, Mouse
from tests.browser.table import Table

SHORT = {"tiles": "short"}


def start(seed, players):
    table = f"sw.play('wooly-bully', {players}, seed={seed}, options={SHORT})"
    return [f"import sheepwidgets as sw\ntable = {table}\ntable"]


def is_wolf(match, move):
    words = move.split()
    return words[0] == "place" and words[1][-1] == "a" and match.rules.tiles[words[1][:-1]].kind == "wolf"


def eager_game(seed):
    """Two steady players who cry wolf out of turn, hunt and reveal as soon as they can."""
    match, bot, moves, done = (
        sw.Match("wooly-bully", 2, seed=seed, options=SHORT),
        sw.bot("wooly-bully"),
        [],
        set(),
    )
    while not match.is_over:
        mover = match.to_move
        wanted = [("wolf", 1 - mover, move) for move in match.legal_moves(1 - mover) if is_wolf(match, move)]
        wanted += [
            (move.split()[0], mover, move) for move in match.legal_moves() if move[:4] in ("hunt", "reve")
        ]
        usual = (None, mover, bot(match.view(mover), match.legal_moves()))
        kind, seat, move = next((each for each in wanted if each[0] not in done), usual)
        done.add(kind)
        moves.append((seat, move, seat != mover))
        match.play(move, seat)
    return match, moves, done


@cache
def eventful_game():
    games = ((seed, *eager_game(seed)) for seed in range(100))
    return next(game[:3] for game in games if game[3] >= {"wolf", "hunt", "reveal"})


def parts(move):
    """The piece, the cell and the turn."""
    match move.split():
        case ["place", face, cell, turn]:
            return face, cell, int(turn[1])
        case ["hunt", tile, cell]:
            return f"{tile}a", cell, 0
        case ["reveal", cell]:
            return "shepherd", cell, 0


def ghost_turn(table):
    return int(table.find("[data-ghost]").evaluate("g => g.style.getPropertyValue('--turn')")[:-3]) // 90


def lay(player, piece, cell, turn):
    table, by_keys = player.table, isinstance(player, Keys)
    player.press(f'[data-piece="{piece}"]')
    (player.reach if by_keys else player.press)(f'[data-cell="{cell}"]')
    for _ in range(3):
        if ghost_turn(table) != turn:
            table.page.keyboard.press("r") if by_keys else player.press("[data-place=turn]")
    player.decide(f'[data-cell="{cell}"]' if by_keys else "[data-place=lay]")


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_whole_game_with_a_wolf_out_of_turn_a_hunter_on_it_and_a_reveal(notebook, hands):
    seed, match, moves = eventful_game()
    nb = notebook(start(seed, ["Team A", "Team B"]), reduced_motion=True, height=1200)
    table = Table(nb.output(0)).settle()
    player = hands(table)
    table.root.focus()

    for seat, move, out_of_turn in moves:
        if out_of_turn:
            player.decide(f'[data-act=cut_in][data-value="{seat}"]')
        if table.state == "curtain":
            assert table.find("[data-piece]").count() == 0
            player.decide("[data-act=lift]")
        if move == "stop" and table.find(".confirming[open]").count() == 0:
            player.press(".confirming summary")
        if move in ("stop", "pass"):
            player.decide(f'[data-move="{move}"]')
        else:
            lay(player, *parts(move))
    assert nb.run("print(table.match.history)") == f"{match.history}\n"
    assert table.find(".scores b.big").all_inner_texts() == [str(score) for score in match.scores()]
    assert nb.cell_count() <= 2


def test_the_board_explains_itself_zooms_and_leaves_the_scrolling_alone(notebook):
    nb = notebook([*start(4, 2), "print('\\n' * 80)"], reduced_motion=True, touch=True)
    table = Table(nb.output(0)).settle()
    board, tip = table.find("[data-map]"), table.find(".tip")

    table.find(".tile > button:not([data-ways])").first.tap()
    expect(table.find("[data-step=nowhere]")).to_be_visible()
    table.find('[data-cell="0,1"]').tap()
    expect(table.notice).to_contain_text("village")

    table.find("[data-ways]").first.tap()
    table.find("[data-fits]").first.tap()
    expect(table.find("[data-ghost]")).to_be_visible()
    revision = table.revision
    table.find("[data-place=lay]").tap()
    table.settle(revision)

    table.find(".fields > g").nth(1).dispatch_event("click")
    expect(tip).to_contain_text(
        "sheep" if "sheep" in table.find(".fields > g").nth(1).get_attribute("data-tip") else "forest"
    )
    table.act("choose heat").click()
    expect(table.find(".cells text").first).to_contain_text("%")
    table.find("[data-cell]").first.click()
    expect(table.find(".odds")).to_contain_text("fit this cell")

    fitted = board.get_attribute("viewBox")
    table.find("[data-zoom=zoom-in]").click()
    zoomed = board.get_attribute("viewBox")
    box = board.bounding_box()
    x, y = box["x"] + 60, box["y"] + 100
    nb.page.mouse.move(x, y)
    nb.page.mouse.down()
    nb.page.mouse.move(x + 40, y + 10, steps=3)
    nb.page.mouse.up()
    assert len({fitted, zoomed, board.get_attribute("viewBox")}) == 3
    table.find("[data-zoom=fit]").click()
    expect(board).to_have_attribute("viewBox", fitted)

    nb.page.mouse.move(x, y)
    top = board.bounding_box()["y"]
    nb.page.mouse.wheel(0, 120)
    nb.page.wait_for_function(
        "([map, top]) => map.getBoundingClientRect().y < top", arg=[board.element_handle(), top]
    )
    expect(board).to_have_attribute("viewBox", fitted)

    nb.page.set_viewport_size({"width": 360, "height": 800})
    nb.page.wait_for_function("root => root.offsetWidth < 360", arg=table.root.element_handle())
    assert table.overflow() == []


def test_bots_wait_while_a_lone_person_holds_a_wolf(notebook):
    seed, _, moves = eventful_game()
    before = moves[: [out_of_turn for _, _, out_of_turn in moves].index(True)]
    seat, wolf, _ = moves[len(before)]
    players = ["sw.bot('wooly-bully')"] * 2
    players[seat] = "''"
    code = f"""import sheepwidgets as sw
from sheepwidgets.screens.table.settings import PACES
PACES.update(normal=1000, fast=0.001)
match = sw.Match('wooly-bully', [{", ".join(players)}], seed={seed}, options={SHORT})
for seat, move, _ in {before}: match.play(move, seat)
sw.play(match)"""
    nb = notebook([code], reduced_motion=True, height=1200)
    table = Table(nb.output(0))
    piece, cell, _ = parts(wolf)
    table.find(f'[data-piece="{piece}"]').click()
    table.act("menu").click()
    table.act("pace", "fast").click()  # the bot would now move at once, but for the wolf in hand
    expect(table.act("pace", "fast")).to_have_attribute("aria-pressed", "true")
    events = int(nb.run("print(len(match.history))"))
    table.find(f'[data-cell="{cell}"]').click()
    table.click(table.find("[data-place=lay]"))
    assert nb.run(f"print(match.history[{events}])") == f"{seat}: {wolf}\n"


def test_nothing_that_is_sent_or_saved_depends_on_another_hand_or_colour(notebook):
    def seen(colour, tiles):
        draws = [f"draw 0 t{n}" for n in (5, 6, 7, 8)] + [f"draw 1 t{n}" for n in tiles]
        events = ["colour 0 red", f"colour 1 {colour}", *draws]
        nb = notebook(["import sheepwidgets as sw", "sw.play(match)"], run=False, save_widget_state=True)
        nb.run(f"""import sheepwidgets as sw
match = sw.Match('wooly-bully', ['', sw.bot('wooly-bully')], chance='manual')
for event in {events}: match.apply('chance: ' + event)""")
        nb.run_all()
        table = Table(nb.output(1)).settle()
        table.act("choose heat").click()
        expect(table.find(".cells text").first).to_be_visible()
        table.act("hint").click()
        expect(table.find("[data-step=confirm]")).to_be_visible()
        saved = nb.save()
        states = saved["metadata"]["widgets"]["application/vnd.jupyter.widget-state+json"]["state"].values()
        shown = [one["state"]["_stored"] for one in states if "_stored" in one["state"]]
        assert shown
        page = table.find(".scene").inner_html()
        nb.put_away()
        return page, shown, saved["cells"][1]["outputs"][0]["data"]["image/svg+xml"]

    assert seen("blue", (1, 2, 61, 65)) == seen("yellow", (30, 31, 32, 33))


@pytest.mark.parametrize("players", [3, 4])
def test_each_final_score_lies_in_its_field_and_over_every_outline(lab, players):
    in_field = """(score) => {
        const field = score.ownerSVGElement.querySelector(`.${score.parentElement.classList[1]} > path`);
        const [x, y] = [score.cx.baseVal.value, score.cy.baseVal.value];
        const rim = [[30, 0], [-30, 0], [0, 30], [0, -30]];
        return rim.every(([dx, dy]) => field.isPointInFill(new DOMPoint((x + dx) / 50, (y + dy) / 50)));
    }"""
    with Bare(lab.browser) as window:
        window.show(sw.play(gallery.played("wooly-bully", players)))
        scores = window.page.locator(".scoring > circle").all()
        assert [score.evaluate(in_field) for score in scores] == [True] * players
        expect(window.page.locator(".scoring:has(circle) ~ .scoring > path")).to_have_count(0)
