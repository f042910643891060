"""Une vie de chien in real JupyterLab."""

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser.hands import Keys, Mouse
from tests.browser.table import Table

SHOW = "(table := sw.play(match))"
ACTIONS = {"go", "search", "beg", "fetch", "deliver", "drink", "piddle", "attack", "pick", "drop", "bury"}


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_whole_short_game_by_following_the_hints(notebook, hands):
    code = "import sheepwidgets as sw\ntable = sw.play('dogs-life', 2, seed=2, options={'bones': 1})\ntable"
    nb = notebook([code], reduced_motion=True, height=1200)
    table = Table(nb.output(0)).settle()
    player = hands(table)
    table.root.focus()
    decisions = 0
    while table.state != "over":
        player.press("[data-act=hint]")
        table.find(".board [data-hinted]").wait_for(state="attached")
        if table.find(".confirming:not([open]) [data-hinted]").count():
            player.press(".confirming summary")
        player.decide(".board [data-hinted]")
        decisions += 1
        if decisions == 1:  # a page that loaded late has had the whole frame again by now
            at_first, nb.frames = nb.frames, []
    assert decisions > 3
    expect(table.find(".podium")).to_contain_text("1 bone buried")
    assert nb.run("print(max(table.match.scores()))") == "1\n"
    has_art = [any('"symbols"' in frame for frame in frames) for frames in (at_first, nb.frames)]
    assert has_art == [True, False], "The art goes only at the start."


def curious_game(seed):
    """Steady players who try each action as soon as they can. Gives the moves, and where each is first."""
    match, bot, moves, firsts = sw.Match("dogs-life", 4, seed=seed), sw.bot("dogs-life"), [], {}
    while not match.is_over and not set(firsts) >= ACTIONS:
        new = [move for move in match.legal_moves() if move.split()[0] in ACTIONS - set(firsts)]
        move = new[0] if new else bot(match.view(match.to_move), match.legal_moves())
        if new:
            firsts[move.split()[0]] = len(moves)
        moves.append(move)
        match.play(move)
    return moves, firsts


def test_every_action_is_played_through_the_page(notebook):
    games = ((seed, *curious_game(seed)) for seed in range(20))
    seed, moves, firsts = next(game for game in games if set(game[2]) == ACTIONS)
    nb = notebook([f"import sheepwidgets as sw\nmatch = sw.Match('dogs-life', 4, seed={seed})\n" + SHOW])
    table, played = Table(nb.output(0)), 0
    for index in firsts.values():
        if index > played:
            revision = nb.run(f"""for move in {moves[played:index]}: match.play(move)
print(table._screen.revision, end="")""")
            expect(table.root).to_have_attribute("data-revision", revision)
        if table.state == "curtain":
            table.click(table.act("lift"))
        events = int(nb.run("print(len(match.history))"))
        table.play(moves[index])
        assert nb.run(f"print(match.history[{events}].what)") == f"{moves[index]}\n"
        played = index + 1


def test_one_click_walks_the_whole_way_and_undo_takes_it_all_back(notebook):
    nb = notebook(["import sheepwidgets as sw\ntable = sw.play('dogs-life', 6, seed=1, lang='fr')\ntable"])
    table = Table(nb.output(0)).settle()
    walk = table.find('.targets [data-tip$="4 points."]').first
    events = int(nb.run("print(len(table.match.history))"))
    table.click(walk)
    assert int(nb.run("print(len(table.match.history))")) > events + 1
    expect(table.find(".happened")).to_contain_text("Vous allez")
    table.click(table.act("undo"))
    assert int(nb.run("print(len(table.match.history))")) == events

    table.find(".places > g").first.click()
    expect(table.find(".tip")).to_contain_text("kiosque")
    table.act("choose van").click()
    expect(table.find(".reach text").first).to_contain_text("/")
    table.click(table.find(".reach > g").first)
    expect(table.find(".working")).to_contain_text("fourgon peut s’arrêter")
    assert int(nb.run("print(len(table.match.history))")) == events
    table.click(table.act("leave"))
    nb.page.set_viewport_size({"width": 360, "height": 800})
    nb.page.wait_for_function("root => root.offsetWidth < 360", arg=table.root.element_handle())
    assert table.overflow() == []
