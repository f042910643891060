"""A turn fits the screen, with no scrolling: through whole games and tutorials, at five sizes."""

from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.table import Table

UNSEEN = Path(__file__).with_name("fit.js").read_text("utf-8")
ROOT = "document.querySelector('.sheepwidgets').shadowRoot.querySelector('.root')"
SIZES = {
    "phone": (360, 640),
    "JupyterLab on a phone": (290, 519),
    "small laptop": (950, 529),
    "laptop": (864, 679),
    "tablet": (768, 950),
}
"""A laptop's is the room for an output in JupyterLab, beside the file browser, at 1366x650 and 1280x800."""
ROOMY = {"phone": "tablet", "small laptop": "laptop"}
"""Each state is measured on a small screen, and one in ROOMY_EVERY on a roomy one as well."""
ROOMY_EVERY = 11
HINT_EVERY = 12
STRIDES = {"dogs-life": 3, "volle-wolle": 2}
"""A game of many short decisions has one in so many measured."""
TABLES = [
    ("volle-wolle", 6, "phone"),
    ("volle-wolle", 5, "small laptop"),
    ("wooly-bully", 4, "phone"),
    ("wooly-bully", 3, "small laptop"),
    ("dogs-life", 6, "phone"),
    ("dogs-life", 4, "small laptop"),
    ("pig", 2, "phone"),
]


@pytest.fixture(scope="module")
def windows(lab):
    opened = {
        name: Bare(lab.browser, width=width, height=height, has_touch="laptop" not in name)
        for name, (width, height) in SIZES.items()
    }
    yield opened
    for window in opened.values():
        window.__exit__(None)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def unseen(window):
    return window.page.evaluate(f"() => ({UNSEEN.rstrip().removesuffix(';')})({ROOT})")


def faults_through(windows, size, screen, moments):
    """`moments` changes the screen, and yields a name for each state."""
    windows[size].show(screen, paced=False)
    roomy, idle = windows[ROOMY[size]], sw.play("pig")
    faults, moment, number = {}, None, 0
    while moment != "end":
        with screen.changing():  # one frame for all that happens between two states
            moment = next(moments)
        windows[size].refresh()
        faults[moment, size] = unseen(windows[size])
        if number % ROOMY_EVERY == 0 or moment == "end":
            roomy.show(screen, paced=False)
            faults[moment, ROOMY[size]] = unseen(roomy)
            roomy.show(idle)  # or it would be sent every frame
        number += 1
    return {where: found[:3] for where, found in faults.items() if found}


def send(screen, act, value=""):
    screen.receive({"act": act, "value": str(value), "revision": screen.revision})


def turns_of(table):
    """Each of the first player's decisions, now and then with a hint, and the final score."""
    match, bot = table.match, sw.bot(table.match.game, seed=1)
    table.live.play_at_once(None, None)
    for decision in count():
        if match.is_over:
            break
        if decision % STRIDES.get(match.game, 1) == 0:
            yield f"event {len(match.history)}"
        if decision % HINT_EVERY == 0 and table.presenter.gives_hints:
            send(table, "hint")
            yield f"hint at event {len(match.history)}"
            send(table, "dismiss")
        table.live.play_at_once(bot(match.view(0), match.legal_moves(0)), None)
    yield "end"


def steps_of(tutorial):
    """Each step after a wrong try (or as it is asked, if there is no wrong move), and when it is done."""
    for index, stage in enumerate(tutorial.stages[:-1]):
        send(tutorial, "go", index)
        moves = stage.start.moves(stage.step.seat)
        if wrong := next((move for move in moves if not stage.accepts(stage.way_of(move))), None):
            send(tutorial, "move", wrong)
        yield f"step {index + 1}"
        send(tutorial, "show")
        send(tutorial, "skip")
        assert tutorial.is_done
        yield f"step {index + 1}, done"
    send(tutorial, "go", len(tutorial.stages) - 1)
    yield "end"


@pytest.mark.parametrize(("game", "players", "size"), TABLES)
def test_every_turn_of_a_game_fits(windows, game, players, size):
    table = sw.play(game, players, seed=3, lang="fr")._screen  # French takes more room than English
    assert faults_through(windows, size, table, turns_of(table)) == {}


@pytest.mark.parametrize("size", ROOMY)
@pytest.mark.parametrize("game", gallery.GAMES)
def test_every_step_of_a_tutorial_fits(windows, game, size):
    tutorial = sw.tutorial(game, lang="fr")._screen
    assert faults_through(windows, size, tutorial, steps_of(tutorial)) == {}


def faults_at_every_size(windows, screens):
    """Drawn once in each window, which then lets go of the screen."""
    faults, idle = {}, sw.play("pig")
    for size, window in windows.items():
        for number, screen in enumerate(screens):
            window.show(screen, paced=False)
            faults[size, number] = unseen(window)[:3]
        window.show(idle)
    return {where: found for where, found in faults.items() if found}


@pytest.mark.parametrize("game", gallery.GAMES)
def test_a_turn_fits_in_jupyterlab_on_a_phone(windows, game):
    window = windows["JupyterLab on a phone"]
    for after in 0, 25, 60:
        window.show(gallery.table_at(game, "fr", after=after, players=4), paced=False)
        assert unseen(window) == [], after


def test_every_real_card_and_tile_is_in_view(windows):
    def entering(game, outcome):
        match = sw.Match(game, 4, chance="manual")
        while not (first := next(iter(match.outcomes()))).startswith(outcome):
            match.apply(f"chance: {first}")
        return sw.play(match, lang="fr")

    tables = [entering("volle-wolle", "deal"), entering("wooly-bully", "draw"), entering("dogs-life", "dog")]
    assert faults_at_every_size(windows, tables) == {}


@pytest.mark.parametrize("game", gallery.GAMES)
def test_a_stepper_has_its_board_its_buttons_and_its_line_in_view(windows, game):
    match = gallery.played(game, 3)
    steppers = [sw.Stepper(match, lang="fr") for _ in range(2)]
    steppers[0].position, steppers[1].position = 40, len(match.history)
    assert faults_at_every_size(windows, steppers) == {}


@pytest.mark.parametrize("game", gallery.GAMES)
def test_a_mistake_in_a_review_and_its_better_move_fit(windows, game):
    match = sw.Match(game, seed=3, options={"rounds": 8} if game == "dogs-life" else None)
    bots = [sw.bot(game, level, seed=1) for level in ("random", "steady")]
    while not match.is_over:
        match.play(bots[match.to_move](match.view(match.to_move), match.legal_moves()))
    review = gallery.settled(sw.Review(match, lang="fr")._screen)
    mistake = next(each for each in review.reviewer.result() if each.mistake and each.best)
    send(review, "moment", mistake.event)
    moment = review.guest
    for window in windows["phone"], windows["small laptop"]:
        window.show(moment, paced=False)
        assert unseen(window) == []
    send(moment, "show")
    for window in windows["phone"], windows["small laptop"]:
        window.show(moment, paced=False)
        expect(window.page.locator(".both-moves")).to_be_in_viewport(ratio=0.99)
        window.page.get_by_role("button", name="Comparer").click()
        expect(window.page.locator(".both-moves")).to_be_hidden()
        assert unseen(window) == []
        send(moment, "compare", "on")


@pytest.mark.parametrize("game", gallery.GAMES)
def test_the_title_and_the_round_are_whole_on_a_tablet(lab, game):
    is_cut = "(parts) => parts.some((one) => one.scrollWidth > one.clientWidth)"
    with Bare(lab.browser) as window:
        window.show(gallery.table_at(game, "fr"), paced=False)
        for width in 600, 764, 840:
            window.set_width(width)
            window.settle()
            assert not window.page.locator("header > :is(h2, .progress)").evaluate_all(is_cut), width


@pytest.mark.parametrize("players", [3, 4])
def test_the_names_of_a_few_dogs_are_whole_on_a_laptop(lab, players):
    cut = "(names) => names.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)"
    with Bare(lab.browser, height=529) as window:
        window.show(gallery.table_at("dogs-life", "en", after=25, players=players), paced=False)
        names = window.page.locator(".kennel .name")
        expect(names).to_have_count(players - 1)
        for width in range(950, 1300, 50):
            window.set_width(width)
            window.settle()
            assert names.evaluate_all(cut) == [], width


def test_a_folded_list_of_moves_opens_on_the_current_one(windows):
    window, stepper = windows["phone"], sw.Stepper(gallery.played("volle-wolle"))
    stepper.position = 55
    window.show(stepper)
    window.page.get_by_role("button", name="What happened").click()
    expect(window.page.locator("[aria-current]")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("game", "players"), [("volle-wolle", 6), ("wooly-bully", 4)])
def test_a_full_table_of_people_fits_with_the_curtain_down_and_up(windows, game, players):
    people = ["Pupil 1", "Pupil 2", "A long first name", "Pupil 4", "Pupil 5", "Pupil 6"][:players]
    down, up = (gallery.settled(sw.play(game, people, seed=3, lang="fr")._screen) for _ in range(2))
    assert faults_at_every_size(windows, [down, gallery.press(up, "lift")]) == {}


def test_the_curtain_leaves_the_board_in_its_place(windows):
    window = windows["phone"]
    window.show(gallery.settled(sw.play("volle-wolle", ["Pupil 1", "Pupil 2", "Pupil 3"], seed=3)._screen))
    expect(window.page.locator(".curtain")).to_be_visible()
    assert unseen(window) == []
    board = window.page.locator(".board").bounding_box()
    window.page.get_by_role("button", name="I am").click()
    window.settle()
    assert window.page.locator(".board").bounding_box() == pytest.approx(board, abs=20)


def test_on_a_phone_the_odds_and_the_log_are_one_tap_away(windows):
    window = windows["phone"]
    window.show(gallery.table_at("volle-wolle", "en", offering="keep"), paced=False)
    page = window.page
    odds, log = page.locator(".odds"), page.locator(".log")
    expect(odds).to_be_hidden()
    expect(log).to_be_hidden()
    page.get_by_role("button", name="See the odds").click()
    expect(odds).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="What happened").click()
    expect(odds).to_be_hidden()
    expect(log).to_be_in_viewport(ratio=0.99)
    assert any(fault.endswith("covered") for fault in unseen(window))
    page.keyboard.press("Escape")
    assert unseen(window) == []


def test_a_board_that_is_pushed_down_is_found(windows):
    window = windows["phone"]
    window.show(gallery.table_at("volle-wolle", "en", offering="bid"), paced=False)
    window.page.locator(".stage").evaluate("(one) => { one.style.marginTop = '600px' }")
    assert any(fault.startswith("bid 20") and "out of view" in fault for fault in unseen(window))


def test_a_table_under_a_few_lines_of_code_comes_into_view_and_one_far_down_does_not(lab):
    for above, is_seen in (90, True), (400, False):
        with Bare(lab.browser, width=950, height=529) as window:
            window.page.add_style_tag(content=f"main {{ margin-top: {above}px }}")
            window.show(gallery.table_at("volle-wolle", "en", offering="bid"), paced=False)
            assert (unseen(window) == []) is is_seen


def test_a_stepper_far_down_comes_into_view_when_its_slider_is_let_go(lab):
    with Bare(lab.browser, width=950, height=529) as window:
        window.page.add_style_tag(content="main { margin-top: 300px }")
        window.show(sw.Stepper(gallery.played("volle-wolle")))
        assert unseen(window) != []
        window.page.locator("[type=range]").click()
        window.settle()
        assert unseen(window) == []


def test_a_press_shows_before_it_is_let_go(windows):
    window = windows["small laptop"]
    window.show(gallery.table_at("volle-wolle", "en", offering="bid"), paced=False)
    bid = window.page.locator('[data-move="bid 20"]')
    colour = "(one) => getComputedStyle(one).backgroundColor"
    bid.hover()
    before = bid.evaluate(colour)
    window.page.mouse.down()
    assert bid.evaluate(colour) != before
    window.page.mouse.up()


def test_a_table_takes_the_room_that_jupyterlab_leaves(notebook):
    code = "import sheepwidgets as sw\nsw.play('volle-wolle', 4, seed=1)"
    nb = notebook([code], width=1366, height=650, reduced_motion=True)
    table = Table(nb.output(0)).settle()
    table.play("bid 20")
    assert unseen(nb) == []
    short = table.find(".board").bounding_box()["height"]
    nb.page.set_viewport_size({"width": 1280, "height": 800})
    nb.page.wait_for_function(f"{ROOT}.querySelector('.board').offsetHeight > {short + 100}")
    assert unseen(nb) == []


def test_a_table_takes_the_margins_of_jupyterlab_on_a_phone(notebook):
    code = "import sheepwidgets as sw\nsw.play('volle-wolle', 4, seed=1)"
    nb = notebook([code], width=360, height=640, reduced_motion=True)
    table = Table(nb.output(0)).settle()
    table.play("bid 20")
    assert table.find(".fitted").bounding_box()["width"] >= SIZES["JupyterLab on a phone"][0] - 16
    assert unseen(nb) == []
