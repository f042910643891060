"""The table as part of a page: views, the kernel's life, and how it looks."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

START = "import sheepwidgets as sw\ntable = sw.play('volle-wolle', seed=1)\ntable"
NAME = "<img src=x onerror=alert(1)>"
RECONNECT = "() => jupyterapp.shell.currentWidget.sessionContext.session.kernel.reconnect()"
# Ordinary markup with the table's class names, outside any table.
STYLE_OUTSIDE = """() => {
    const probe = document.createElement("div");
    probe.innerHTML = '<div class="root table felt row"><button class="action tool piece">x</button></div>';
    document.body.append(probe);
    const styles = [...probe.querySelectorAll("*")].map((one) => getComputedStyle(one))
        .map((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`));
    probe.remove();
    return styles;
}"""
WATCH_MOTION = """root => {
    window.animations = 0;
    new MutationObserver(() => { window.animations += root.getAnimations({ subtree: true }).length; })
        .observe(root, { attributeFilter: ["data-revision"] });
}"""


def test_views_of_tables_stay_in_step(notebook):
    pig = f"pig = sw.play('pig', [{NAME!r}, 'Team B'], seed=1, chance='manual')\npig"
    against_bot = f"sw.play('volle-wolle', [{NAME!r}, sw.bot('volle-wolle')])"
    nb = notebook([START, pig, against_bot], run=False, shared=False)  # where no table has left a style
    outside = nb.page.evaluate(STYLE_OUTSIDE)
    nb.run_all()
    assert nb.page.evaluate(STYLE_OUTSIDE) == outside
    table, other, named = (Table(nb.output(cell)).settle() for cell in range(3))
    for each in (other, named):
        expect(each.find(".name").first).to_have_text(NAME)
        expect(each.find("img")).to_have_count(0)

    for cell in nb.save()["cells"]:
        picture = ElementTree.fromstring("".join(cell["outputs"][0]["data"]["image/svg+xml"]))
        assert picture.tag == "{http://www.w3.org/2000/svg}svg"
    assert NAME in "".join(picture.itertext())

    untouched, revision = table.revision, other.revision
    other.move("roll").click()
    other.wait_past(revision)
    other.move("die 4").dblclick()
    expect(other.move("hold")).to_be_visible()
    assert nb.run("print([event.what for event in pig.match.history])") == "['roll', 'die 4']\n"
    assert table.revision == untouched

    nb.run("pig.match.play('hold')")
    expect(other.find(".prompt")).to_contain_text("Team B")

    nb.reload()
    table.play("bid 20")
    expect(table.alarm).to_be_empty()
    nb.page.evaluate(RECONNECT)
    table.click(table.moves.first)
    expect(table.alarm).to_be_empty()

    second = Table(nb.second_view(0))
    second.click(second.moves.first)
    expect(table.root).to_have_attribute("data-revision", second.revision)
    assert table.log.all_text_contents() == second.log.all_text_contents()


@pytest.mark.parametrize("ending", ["restart_kernel", "shut_down_kernel"])
def test_the_table_says_when_the_kernel_is_gone(notebook, ending):
    nb = notebook([START])
    table = Table(nb.output(0)).settle()
    table.root.evaluate(
        """root => {
            window.alarms = [];
            const alarm = root.querySelector(".alarm");
            new MutationObserver(() => alarms.push(alarm.textContent)).observe(alarm, { childList: true });
        }"""
    )
    nb.page.evaluate(RECONNECT)
    table.play("bid 20")
    assert not [text for text in nb.page.evaluate("alarms") if "restarted" in text]
    getattr(nb, ending)()
    expect(table.alarm).to_contain_text("Python has stopped or restarted")
    table.moves.first.click()
    expect(table.alarm).to_contain_text("Python has stopped or restarted")


def test_a_dark_phone(notebook):
    crowd = "sw.play('volle-wolle', 6, seed=1, lang='fr')"
    over = "sw.play('volle-wolle', [sw.bot('volle-wolle')] * 4, seed=1).play()"
    nb = notebook([START, crowd, over], width=360, theme="dark", touch=True)
    table, *others = (Table(nb.output(cell)).settle() for cell in range(3))

    expect(table.root).to_have_attribute("data-dark", "")
    ink = table.find("h2").evaluate("title => getComputedStyle(title).color")
    assert min(map(int, re.findall(r"\d+", ink)[:3])) > 160

    table.find(".pile").tap()
    expect(table.find(".tip")).to_have_text(table.find(".pile").get_attribute("data-tip"))
    expect(table.find(".tip")).to_be_visible()
    table.find("h2").tap()
    expect(table.find(".tip")).to_be_hidden()

    table.root.evaluate(WATCH_MOTION)
    table.play("bid 24")
    assert nb.page.evaluate("animations") > 0
    assert table.overflow() == []
    table.click(table.act("undo"))
    nb.page.emulate_media(reduced_motion="reduce")
    table.finish_animations()
    nb.page.evaluate("animations = 0")
    table.play("bid 24")
    table.click(table.moves.first)
    assert nb.page.evaluate("animations") == 0

    for each in (table, *others):
        each.act("menu").tap()
        expect(each.find(".menu")).to_be_visible()
        assert each.overflow() == []
    others[0].find("[data-fold=odds]").tap()
    others[0].act("notation", "fraction").tap()
    expect(others[0].act("notation", "fraction")).to_have_attribute("aria-pressed", "true")
    assert others[0].overflow() == []
