"""The stepper, the review and `file=`, in real JupyterLab."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.table import Table

SAVED = Path(__file__).parents[1] / "core" / "saved" / "version-1-volle-wolle.json"
# All at once, so that Python cannot answer in between: one is sent, and only the newest waits.
BURST = """root => {
    const press = () => new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
    for (let n = 0; n < 100; n++) root.dispatchEvent(press());
}"""


def test_stepping_varying_commenting_and_reviewing(notebook):
    nb = notebook(
        [
            (
                f"import ipywidgets, sheepwidgets as sw\nmatch = sw.load({str(SAVED)!r})\n"
                "s = sw.Stepper(match)\ns"
            ),
            "bar = ipywidgets.IntSlider()\nipywidgets.link((s, 'position'), (bar, 'value'))\nbar",
            "sw.Review(match)",
        ]
    )
    stepper, review = Table(nb.output(0)), Table(nb.output(2))

    def stands_at(position):
        expect(stepper.find(".stepper")).to_have_attribute("data-position", str(position))
        expect(nb.output(1).locator(".widget-readout")).to_have_text(str(position))

    expect(review.when("done")).to_be_visible()
    stepper.root.evaluate(BURST)
    stands_at(2)
    assert nb.run("print(s.position)") == "2\n"
    stepper.act("step", "1").click()
    stands_at(3)
    nb.page.keyboard.press("ArrowLeft")
    stands_at(2)
    stepper.find("input[type=range]").fill("9")
    stands_at(9)
    nb.run("bar.value = 5")
    stands_at(5)
    first_bid = int(nb.run("print([event.who for event in match.history].index(0))"))
    stepper.find(f'.moves [data-act=go][data-value="{first_bid}"]').click()
    stands_at(first_bid)
    stepper.move("bid 21").click()
    expect(stepper.act("promote")).to_be_visible()
    stepper.find("[name=comment]").fill("<img src=x> & <b>bold</b>")
    stepper.find("[name=comment]").press("Enter")
    expect(stepper.find(".banner .comment")).to_have_text("<img src=x> & <b>bold</b>")
    review.find("button.moment").first.click()
    expect(review.find(".stepper .note")).to_be_visible()
    review.act("leave").click()
    expect(review.when("done")).to_be_visible()


def test_a_game_survives_a_restart_and_replays_from_its_table(notebook):
    nb = notebook(
        ["import sheepwidgets as sw\ntable = sw.play('volle-wolle', seed=1, file='game.json')\ntable"]
    )
    table = Table(nb.output(0)).settle()
    table.play("bid 20")
    history = nb.run("print(*table.match.history)")
    nb.restart_kernel()
    nb.run_all()
    assert nb.run("print(*table.match.history)") == history and "0: bid 20" in history
    table.act("stepper").click()
    expect(table.find(".stepper")).to_be_visible()
    table.act("leave").click()
    expect(table.when("yours")).to_be_visible()
