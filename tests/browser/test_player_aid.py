import pytest

import sheepwidgets as sw
from tests.browser.class_site import GAMES

NARROWEST_TEXT = """(pictures) => Math.min(...pictures.map((picture) => picture.nextSibling.offsetWidth))"""


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_aid_reads_on_a_phone(lab, tmp_path, game):
    sw.player_aid(game, lang="fr").save(tmp_path / "aid.html")
    with lab.browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True) as page:
        page.set_content((tmp_path / "aid.html").read_text("utf-8"))
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.locator("img").evaluate_all(NARROWEST_TEXT) >= 110


def test_the_print_button_in_a_notebook_prints_the_aid_alone(notebook):
    nb = notebook(['import sheepwidgets as sw\nsw.player_aid("dogs-life", lang="fr")'])
    nb.page.evaluate("""() => {
        const usual = window.open;
        window.open = () => {
            window.open = usual;
            const sheet = usual();
            sheet.print = () => { window.printed = sheet.document.body.innerText; sheet.close(); };
            return sheet;
        };
    }""")
    nb.output(0).get_by_role("button", name="Imprimer").click()
    printed = nb.page.wait_for_function("window.printed").json_value()
    assert printed.split() == nb.output(0).locator(".jp-RenderedHTML").inner_text().split()[1:]
