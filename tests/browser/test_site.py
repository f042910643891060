"""The site as a pupil meets it. Python takes seconds to start there, so one story holds it all."""

import json
import lzma
import re
import shutil

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from sheepwidgets import command
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.site.archives import from_zip
from tests.browser.class_site import CELLS, WHOLE_GAMES
from tests.browser.site import Visitor, hosting
from tests.browser.table import Table
from tests.browser.test_simulation import HAS_DOTS

SAVE_AN_EDIT = """async () => {
    const { content, context } = jupyterapp.shell.currentWidget;
    content.widgets[0].model.sharedModel.setSource("# Spoilt");
    await context.save();
}"""
SAVE_A_FILE = """(path) =>
    jupyterapp.serviceManager.contents.save(path, { type: "file", format: "text", content: "Spoilt" })"""
REFUSE_WRITES = """() => {
    self.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
DELETED_ELSEWHERE = """async () => {
    const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
    const run = async (code) => (await kernel.requestExecute({ code }).done).content.ename;
    await run("Path('b.txt').write_text('b')");
    await jupyterapp.serviceManager.contents.delete("class/b.txt");
    return Promise.race([run("Path('b.txt').stat()"), new Promise((done) => setTimeout(done, 30000))]);
}"""


@pytest.fixture
def visitor(lab, class_site, tmp_path):
    shutil.copytree(class_site, tmp_path, dirs_exist_ok=True)  # the story builds it again
    with hosting(tmp_path / "site") as host:
        visitor = Visitor(lab.browser, host)
        visitor.context.add_init_script("delete AbortSignal.any")  # as on an iPad that stays at version 16
        yield visitor
        visitor.context.close()
    assert visitor.errors == []


def go_on_with_a_game(visitor):
    """From an address of the release."""
    page, table = visitor.page, Table(visitor.screen(1))
    page.goto(visitor.host.url + "lite/notebooks/?path=play/volle-wolle-en.ipynb", wait_until="commit")
    expect(page).to_have_url(visitor.host.url + "play/volle-wolle-en/")
    table.root.get_by_role("button", name="Play", exact=True).click()
    table.moves.first.wait_for()
    while "Round 3" not in table.root.inner_text():
        table.click(table.moves.first)
    log, moves = table.log.all_text_contents(), table.moves.all_text_contents()
    with visitor.offline():
        page.reload()
        visitor.wait()
    table.settle()
    expect(table.root).to_contain_text("Round 3")
    assert (table.log.all_text_contents(), table.moves.all_text_contents()) == (log, moves)


def fill_the_storage(visitor):
    """The pupil is told, and the work is kept as soon as there is room."""
    (python,), news = visitor.page.workers, visitor.page.locator("#sw-news")
    python.evaluate(REFUSE_WRITES)
    assert "Élève A" in handed_in(visitor.screen(1))
    expect(news).to_contain_text("ne peut pas")
    python.evaluate("void (IDBObjectStore.prototype.put = self.put)")
    visitor.screen(6).get_by_role("button", name="1,000 trials").click()
    expect(news).to_be_empty()


def work_in_two_tabs(bar, jupyters_bar):
    """Our page takes in what JupyterLite has written since, and does not write over it."""
    jupyters_bar.get_by_role("button", name="Go on as Élève A").click()
    expect(jupyters_bar).to_contain_text("1 of 1")
    jupyters_bar.get_by_role("textbox").fill("ÉLÈVE A")
    assert "ÉLÈVE A" in handed_in(jupyters_bar)
    bar.get_by_role("button", name="New pupil").click()
    expect(bar).to_contain_text("Go on as ÉLÈVE A")


def handed_in(bar):
    with bar.page.expect_download() as download:
        bar.get_by_role("button", name="Hand in").click()
    return json.loads(download.value.path().read_bytes()).values()


def test_a_pupil_follows_a_link_plays_answers_and_finds_the_work_in_a_rebuilt_site(visitor, tmp_path):
    page, screen, output = visitor.page, visitor.screen, visitor.output
    page.goto(visitor.host.url)
    visitor.host.gives_python.clear()
    page.get_by_role("link", name="Les dés & le loup").first.click()
    expect(page).to_have_title("Les dés & le loup")
    expect(page.locator("#sw-status")).to_have_text("Préparation en cours…")
    screen(1).get_by_role("textbox").press_sequentially("Élève A")
    screen(2).get_by_role("textbox").fill("1/6")
    screen(2).locator("button[type=submit]").click()
    expect(screen(1)).to_contain_text("0 of 1")
    expect(screen(8)).to_be_empty()  # its cards are yet to be dealt
    visitor.host.gives_python.set()
    visitor.wait()
    expect(screen(1)).to_contain_text("1 of 1")
    expect(screen(1).get_by_role("textbox")).to_have_value("Élève A")
    expect(screen(8)).to_contain_text("Round 1")
    assert not [path for path in visitor.host.asked if "lite/build/" in path]

    (ours,) = (tmp_path / "site/lite/python").glob("game-*.bin")
    assert "sheepwidgets/core/match.pyc" in from_zip(lzma.decompress(ours.read_bytes()))

    here = {"sw": sw}
    exec(WHOLE_GAMES, here)
    expect(screen(7)).to_contain_text(f"{here['games']} False Élève A;7 [7, 9, 4]")

    for cell in 3, 4, 5:
        table = Table(screen(cell)).settle()
        before = table.log.count()
        if table.find("[data-piece]").count():
            table.find("[data-piece][data-first]").click()
            table.find("[data-fits]").first.click()
        table.click(table.find("[data-place=lay], .board [data-move]").filter(visible=True).first)
        assert table.log.count() > before

    with visitor.offline():
        screen(6).get_by_role("button", name="1,000 trials").click()
        expect(screen(6).locator(".progress")).to_have_text("1,000 trials")
        (numpy,) = (tmp_path / "site/lite/python").glob("numpy-*")
        assert page.evaluate("async (name) => (await fetch(name)).ok", f"../../lite/python/{numpy.name}")
    fill_the_storage(visitor)
    expect(page.get_by_role("link", name="la suite")).to_have_js_property(
        "href", visitor.host.url + "lecons/index/"
    )

    with visitor.context.expect_page() as opened:
        page.get_by_role("link", name="Afficher le code").click(modifiers=["ControlOrMeta"])
    first, bar = page, screen(1)
    page = visitor.page = opened.value
    expect(page.locator("#sw-veil")).to_be_attached()
    visitor.wait()
    work_in_two_tabs(bar, output(1))
    first.close()
    expect(page.get_by_text("import sheepwidgets")).to_be_visible()
    assert "FileNotFoundError" in page.evaluate(DELETED_ELSEWHERE)
    output(6).get_by_role("button", name="1,000 trials").click()
    page.wait_for_function(HAS_DOTS)
    page.evaluate(SAVE_AN_EDIT)
    page.evaluate(SAVE_A_FILE, "class/dés.csv")

    changed = [
        *CELLS[:3],
        ("markdown", "Une question de plus."),
        ("code", "print(open('dés.csv').read())\nsw.dice('2 loups')"),
    ]
    (tmp_path / "mine/les dés.ipynb").write_text(as_notebook(changed), "utf-8")
    assert command.main(["site", str(tmp_path / "site"), "--notebooks", str(tmp_path / "mine")]) == 0
    assert visitor.errors == []
    page.get_by_role("button", name="Masquer le code").click()  # It now fails, so JupyterLite shows it.
    expect(page).to_have_url(re.compile(r"ipynb$"))
    visitor.wait()
    expect(page.get_by_text("Une question de plus.").last).to_be_visible()
    expect(page.locator("#sw-news")).to_contain_text("les dés (copy).ipynb")
    expect(page.locator("#sw-news")).to_contain_text("sur une erreur")
    expect(page.locator("#sw-news")).to_contain_text("dés (copy).csv")
    expect(output(4)).to_contain_text("ValueError")
    expect(output(4)).to_contain_text("Élève A;7")
    expect(output(1)).to_contain_text("0 of 1")
    output(2).get_by_role("button", name="Go on as Élève A").click()
    expect(output(1)).to_contain_text("1 of 1")
    assert "ÉLÈVE A" in handed_in(output(1))

    page.get_by_role("link", name="la suite").click()
    expect(page).to_have_url(visitor.host.url + "lecons/index/")
    expect(page.get_by_role("link", name="Accueil")).to_have_js_property("href", visitor.host.url)

    go_on_with_a_game(visitor)
    # Jupyter may draw the saved copy, whose widgets are gone, before the published one takes its place.
    visitor.errors[:] = [error for error in visitor.errors if "widget model not found" not in error]


def test_a_browser_that_is_too_old_gets_a_picture_and_advice_and_no_python(lab, class_site):
    with hosting(class_site / "site") as host:
        visitor = Visitor(lab.browser, host)
        visitor.context.add_init_script("delete window.DecompressionStream")
        visitor.page.goto(host.url + "lessons/lesson-01/")
        expect(visitor.page.get_by_text("This browser is too old")).to_be_visible()
        visitor.page.wait_for_function("document.querySelector('#sw-outdated img').naturalWidth")
        visitor.context.close()
    assert visitor.errors == []
    assert not [path for path in host.asked if "/lite/python/" in path]
