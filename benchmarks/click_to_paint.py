"""From a click on a move, or a jump in the stepper, to the end of the frame that shows it, in JupyterLab."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from benchmarks.loading import long_game
from benchmarks.timing import Timing
from benchmarks.wooly_bully import full_tables
from tests.browser.lab import running_lab
from tests.browser.table import Table

CLICKS = 40
EVENTS = 2000
TIMES_BARE = 1.3
REST_MS = 250
"""Before each click, as a person's hand would rest, so that the last frame is not still being drawn."""

# The least that any widget can take here: one button, one message, one changed attribute.
_BARE = """
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = `<div class=sheepwidgets><div class=root><div class=board>
            <button data-move=x>0</button></div></div></div>`;
        const [root, button] = el.querySelectorAll(".root, button");
        button.onclick = () => model.send({});
        model.on("change:n", () => { button.textContent = root.dataset.revision = model.get("n"); });
    } }'''
    n = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "n", bare.n + 1))
bare
"""
TABLES = {
    "a bare anywidget button": _BARE,
    "Volle Wolle, 2 players": "sw.play('volle-wolle', 2, seed=1)",
    "Volle Wolle, 6 players": "sw.play('volle-wolle', 6, seed=1)",
    "La Guerre des moutons, 60 tiles": "sw.play(sw.load('full.json'), 2)",
    "Une vie de chien, 6 dogs": "sw.play('dogs-life', 6, seed=1)",
    f"a stepper's jump in {EVENTS:,} events": "sw.Stepper('long.json', seat=0)",
}
_JUMP = """(slider, position) => {
    slider.click();
    slider.value = position;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""

# A message posted from an animation frame arrives once that frame has been laid out and painted.
_TIME_NEXT_CLICK = """root => {
    window.painted = new Promise((done) => root.addEventListener("click", (click) => {
        const watch = new MutationObserver(() => {
            watch.disconnect();
            requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => done(performance.now() - click.timeStamp);
                port2.postMessage(null);
            });
        });
        watch.observe(root, { attributeFilter: ["data-revision"] });
    }, { once: true, capture: true }));
}"""


def measure() -> Iterator[Timing]:
    full = next(
        m for m in full_tables(200) if m.players == 2 and m.to_move == 0 and len(m.legal_moves()) > 50
    )
    long, target = long_game(EVENTS), 0.0
    with running_lab() as lab:
        for name, code in TABLES.items():
            notebook = lab.open([f"import sheepwidgets as sw\n{code}"], run=False, height=800)
            full.save(notebook.folder / "full.json")
            long.save(notebook.folder / "long.json")
            notebook.run_all()
            table, luck = Table(notebook.output(0)).settle(), Random(1)
            samples = []
            for _ in range(CLICKS):
                if table.find(".table[data-state=over]").count():
                    notebook.run_all()
                    table.settle()
                samples.append(_time_a_move(table, luck))
            notebook.close()
            target = target or TIMES_BARE * Timing(name, samples, 0).percentile(95)  # the bare one is first
            yield Timing(f"Click to paint, {name}", samples, round(target))


def _time_a_move(table: Table, luck: Random) -> float:
    if (slider := table.find(".stepper input[type=range]")).count():
        return time_to_paint(table, partial(slider.evaluate, _JUMP, luck.randrange(1, EVENTS)))
    faces = table.find("[data-ways]")
    if lays_a_tile := faces.count() > 0:
        faces.nth(luck.randrange(faces.count())).click()
        table.find("[data-fits]").first.click()
        control = table.find("[data-place=lay]")
    else:
        controls = table.find(
            ".board button[data-move]:visible, .targets [data-move] > path:not(.way, .arrow)"
        )
        control = controls.nth(luck.randrange(controls.count()))
    table.finish_animations()
    control.hover(force=True)
    table.page.mouse.down()
    milliseconds = time_to_paint(table, table.page.mouse.up)
    table.settle()
    if lays_a_tile:
        table.click(table.act("undo"))
    return milliseconds


def time_to_paint(table: Table, click: Callable[[], object]) -> float:
    table.finish_animations()
    table.page.wait_for_timeout(REST_MS)
    table.root.evaluate(_TIME_NEXT_CLICK)
    click()
    return float(
        table.page.evaluate("Promise.race([painted, new Promise((_, no) => setTimeout(no, 10_000))])")
    )
