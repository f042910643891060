"""The tools at the table's edge, and the other ways to sit at it."""

import json

from playwright.sync_api import expect

from tests.browser.table import Table

START = "import sheepwidgets as sw\ntable = sw.play('volle-wolle', seed=1)\ntable"


def history(nb):
    return nb.run("print(table.match.history)")


def test_hint_undo_notation_language_pause_and_files(notebook, tmp_path):
    nb = notebook([START], reduced_motion=True)
    table = Table(nb.output(0)).settle()
    at_first = history(nb)

    # With the two chips that a player starts with, a bid of 22 needs a roll of 20.
    for notation, chance in {"fraction": "55/192", "decimal": "0.2", "percent": "%"}.items():
        table.act("notation", notation).click()
        expect(table.find(".odds tr:has(th:text-is('22')) td").first).to_contain_text(chance)
    table.act("odds").click()
    expect(table.find(".odds")).to_have_count(0)

    table.act("hint").click()
    hinted = table.find(".board [data-hinted]").get_attribute("data-move")
    table.click(table.notice.locator("[data-move]"))
    assert hinted in history(nb)
    table.click(table.act("undo"))
    assert history(nb) == at_first

    table.act("menu").click()
    table.act("lang", "fr").click()
    expect(table.root).to_have_attribute("lang", "fr")
    expect(table.act("undo")).to_have_text("Annuler")
    table.act("lang", "en").click()
    table.act("pace", "slow").click()
    expect(table.act("pace", "slow")).to_have_attribute("aria-pressed", "true")

    table.move("bid 20").click()
    table.act("paused", "on").click()
    expect(table.act("paused", "off")).to_be_visible()
    assert nb.run("print(table._frame['wait'])") == "None\n"
    table.act("skip").click()
    expect(table.act("skip")).to_have_count(0)
    played = history(nb)

    with nb.page.expect_download() as download:
        table.act("save").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    assert "bid 20" in json.dumps(json.loads(saved.read_bytes()))

    table.act("new").click()
    expect(table.notice).to_contain_text("Leave this game")
    assert history(nb) == played
    table.click(table.act("leave_game"))
    fresh = history(nb)
    assert fresh != played

    table.act("menu").click()
    for name, content in {"notes.json": b"not a game", "photo.json": b"\xff\xd8\xff"}.items():
        (tmp_path / name).write_bytes(content)
        table.find("[data-upload]").set_input_files(tmp_path / name)
        expect(table.notice).to_contain_text(name)
    assert history(nb) == fresh
    table.play("bid 14")
    table.find("[data-upload]").set_input_files(saved)
    expect(table.notice).to_contain_text("open the other one?")
    table.click(table.act("leave_game"))
    assert history(nb) == played

    nb.restart_kernel()
    nb.run_all()
    assert history(nb) != played
    table.click(table.act("go_on"))
    assert history(nb) == played


def test_other_ways_to_sit(notebook):
    nb = notebook(
        [
            "import sheepwidgets as sw\nsw.play('volle-wolle', ['Team A', 'Team B'], seed=1)",
            "table = sw.play('volle-wolle', ['Team A', sw.bot('volle-wolle')], chance='manual')\ntable",
            "sw.play('volle-wolle', seed=1, odds=False, hints=False, undo=False)",
            "sw.play('pig', seed=1, options={'goal': 10})",
        ],
        reduced_motion=True,
    )
    shared, manual, strict, pig = (Table(nb.output(cell)).settle() for cell in range(4))

    for name, bid in [("Team A", "bid 26"), ("Team B", "bid 25")]:
        expect(shared.when("curtain")).to_contain_text(f"Pass the screen to {name}")
        expect(shared.moves).to_have_count(0)
        shared.click(shared.act("lift"))
        shared.play(bid)
    expect(shared.find(".contract")).to_have_text(["26", "25"])

    while manual.find("[data-move^=deal]").count():
        manual.click(manual.moves.first)
    manual.play("bid 26")
    for die, face in {"d8": "3", "d10": "4", "d12": "5"}.items():
        manual.find(f"input[name={die}]").fill(face)
    manual.click(manual.find("form button"))
    assert "roll d8=3 d10=4 d12=5" in history(nb)

    expect(strict.move("bid 20")).to_have_accessible_name("Bid 20")  # and no odds
    expect(strict.find(".odds, [data-act=odds], [data-act=hint], [data-act=undo]")).to_have_count(0)
    assert "%" not in strict.find(".scene").inner_html()

    while pig.state != "over":
        pig.click(pig.moves.last)
    expect(pig.find(".prompt")).to_contain_text("win")


def test_errors_say_what_is_wrong_and_keep_the_match(notebook):
    nb = notebook(
        [
            "import sheepwidgets as sw\ndef broken(*_): raise RuntimeError('tangled wool')",
            "table = sw.play('volle-wolle', ['Team A', broken], seed=1)\ntable",
            "watched = sw.play('volle-wolle', seed=1)\nwatched",
        ]
    )
    table, watched = Table(nb.output(1)), Table(nb.output(2)).settle()
    nb.run("table.match.play('bid 20', 0)")
    expect(table.notice).to_contain_text("tangled wool")
    assert "bid 20" in history(nb)
    revision = table.revision
    table.act("stand_in").click()
    table.wait_past(revision)
    assert history(nb).count("bid ") == 2

    nb.run("watched.match.on_change(broken)")
    watched.move("bid 21").click()
    expect(watched.notice).to_contain_text("tangled wool")
    assert "bid 21" in nb.run("print(watched.match.history)")

    for call, allowed in {
        "sw.play('chess')": "volle-wolle",
        "sw.play('volle-wolle', 9)": "2 to 6",
        "sw.play('pig', options={'target': 5})": "goal",
        "sw.play('pig').play('fly')": "roll",
    }.items():
        assert allowed in nb.run(f"try: {call}\nexcept (ValueError, TypeError) as error: print(error)")
