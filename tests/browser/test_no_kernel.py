"""What leaves JupyterLab: a stepper's web page, and a saved notebook's export."""

import json

import nbformat
from nbconvert import HTMLExporter
from playwright.sync_api import expect
from traitlets.config import Config

from tests.browser.table import Table
from tests.test_exports import PICTURE, WIDGET

NAME, COMMENT = "</script><b>A", "<!--<script></script><img src=x> é"
START = f"""
import sheepwidgets as sw
match = sw.Match("volle-wolle", [{NAME!r}, "Team B"], seed=7, options={{"rounds": 3}})
while not match.is_over:
    match.play(match.legal_moves()[0])
line = match.position.path()
line[2].comment = {COMMENT!r}
stepper = sw.Stepper(match)
stepper.position = fork = next(each.depth for each in line if each.to_move == 0)
stepper.match.play("bid 22")
stepper
"""
LIVE = """
import json
from sheepwidgets.screens.stepper.cursor import Cursor
cursor = Cursor(match.position, stepper._screen.presenter, 0, None)
cursor.step("round", 1)
print(json.dumps([fork, cursor.index, cursor.last]))
"""


def test_a_game_and_a_notebook_are_taken_home(notebook, lab, tmp_path):
    nb = notebook([START, "sw.Simulation(sw.dice('2d6').total >= 9, seed=1)"], save_widget_state=True)
    with nb.page.expect_download() as download:
        Table(nb.output(0)).act("html").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    fork, second_round, last = json.loads(nb.run(LIVE))

    saved = nbformat.reads(json.dumps(nb.save()), as_version=4)
    cleared = Config({"ClearMetadataPreprocessor": {"enabled": True}})
    with_flag = HTMLExporter(config=cleared).from_notebook_node(saved)[0]
    del saved.metadata["widgets"]  # as JupyterLab saves by default
    for html in with_flag, HTMLExporter().from_notebook_node(saved)[0]:
        assert (len(PICTURE.findall(html)), WIDGET.search(html)) == (2, None)

    with lab.browser.new_context(offline=True, reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(file.as_uri())

        def stands_at(position):
            expect(page.locator(".stepper")).to_have_attribute("data-position", str(position))

        def press(name):
            page.get_by_role("button", name=name, exact=True).click()

        stands_at(0)
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Volle Wolle · {NAME} and Team B")
        page.keyboard.press("ArrowRight")
        press("Next")
        expect(page.locator(".banner .comment")).to_have_text(COMMENT)
        page.keyboard.press("ArrowLeft")
        stands_at(1)
        page.locator(".variation button").click()
        stands_at(fork + 1)
        expect(page.locator(".prompt")).to_have_text(f"{NAME} bids 22.")
        expect(page.get_by_role("button", name="Next")).to_be_disabled()
        page.get_by_role("button", name="Main line:").click()
        expect(page.locator(".prompt")).to_have_text(f"{NAME} bids 14.")
        press("Last")
        stands_at(last)
        press("First")
        press("Round")
        press("Next")
        stands_at(second_round)
        press("Event")
        page.get_by_role("slider").fill(str(last - 1))
        expect(page.locator(".listed[aria-current] .number")).to_have_text(str(last - 1))
        press("Play")
        stands_at(last)
        expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
        assert faults == []
