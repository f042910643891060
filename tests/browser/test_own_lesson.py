"""A teacher's edit of lesson 3, from the class's link to the grid."""

import lzma

from playwright.sync_api import expect

import sheepwidgets as sw
from sheepwidgets.site.archives import from_folder, from_zip
from tests.browser.class_site import OWN, REWORDED, SENTENCE, SOLUTION
from tests.browser.site import Visitor, hosting

REPLACED = "of a total of 5 or less?"
SCROLLED = "scrollY"


def do_the_lesson(visitor, folder):
    page = visitor.page
    visitor.open("class/totals/")
    sentence, hand_in = (
        page.locator("main > section > .prose", has_text=SENTENCE),
        page.locator("h2", has_text="Hand in"),
    )
    own, reworded = (page.locator("[data-block]", has_text=text) for text in (OWN, REWORDED))
    expect(sentence).to_be_visible()
    expect(own).to_be_hidden()
    expect(page.locator("#sw-count")).to_have_text("1 / 7")
    page.get_by_role("textbox").first.fill("Pupil 1")

    page.get_by_role("button", name="Next: Predict").press("Enter")
    expect(page.get_by_role("heading", name="Predict")).to_be_focused()
    expect(sentence).to_be_hidden()
    page.get_by_role("button", name="6. Practise").click()
    expect(own.locator("math")).to_be_visible()
    for question, answer in (own, "210"), (own, "35"), (reworded, "1/12"):
        question.get_by_role("textbox").fill(answer)
        question.locator("button[type=submit]").click()
        if question is own:
            expect(own).to_contain_text(SOLUTION if answer == "35" else "You counted the orders.")
    expect(reworded.locator("button[type=submit]")).to_be_hidden()
    assert page.evaluate(SCROLLED) > 640

    page.reload()
    visitor.wait()
    expect(page.locator("#sw-count")).to_have_text("6 / 7")
    page.wait_for_function(f"{SCROLLED} > 640")
    reworded.get_by_role("button", name="Go on as Pupil 1").click()
    expect(own).to_contain_text(SOLUTION)

    page.emulate_media(media="print")
    expect(sentence).to_be_visible()
    page.emulate_media(media="screen")

    page.get_by_role("button", name="Next: Hand in").click()
    expect(hand_in).to_be_in_viewport()
    expect(page.locator("[data-block]").last).to_contain_text("2 of")
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in", exact=True).click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def go_on_elsewhere(visitor, file):
    page = visitor.page
    visitor.open("class/totals/")
    page.get_by_text("Go on with earlier work").first.click()
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.locator("[data-block]").first).to_contain_text("2 of")


def test_an_edited_lesson_reaches_the_pupil_the_key_the_worksheets_and_the_grid(
    lab, class_site, tmp_path, monkeypatch
):
    with hosting(class_site / "site") as host:
        visitor = Visitor(lab.browser, host, viewport={"width": 360, "height": 640})
        file = do_the_lesson(visitor, tmp_path / "handed-in")
        visitor.context.close()
        go_on_elsewhere(other := Visitor(lab.browser, host), file)
        other.context.close()
    assert visitor.errors + other.errors == []
    html = (class_site / "site/class/totals/index.html").read_text("utf-8")
    assert SENTENCE in html and OWN in html
    assert not [
        secret for secret in (SOLUTION, "You counted the orders", "For the teacher") if secret in html
    ]

    monkeypatch.chdir(tmp_path)
    lesson = sw.lesson(class_site / "mine/totals.ipynb", teacher=True)
    key, sheets, grid = repr(lesson.key()), lesson.worksheets(2), lesson.collect("handed-in")
    assert REPLACED in repr(sw.lesson(3).key())
    for text in key, sheets.html:
        assert OWN in text and REWORDED in text and REPLACED not in text
    assert SOLUTION in key and SOLUTION in sheets.key_html and SOLUTION not in sheets.html
    assert (grid.pupils, grid.problems) == (["Pupil 1"], [])
    assert all(answer in grid.to_csv() for answer in ("35", "1/12"))

    (package,) = (class_site / "site/lite/python").glob("game-*.bin")
    published = from_zip(lzma.decompress(package.read_bytes())) | from_folder(class_site / "site/lite/files")
    assert any(name.startswith("sheepwidgets/shipped/") for name in published)
    assert [name for name, data in published.items() if b"For the teacher (" in data] == []
