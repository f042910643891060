"""From a click on a move to the end of the frame that shows it, in real JupyterLab."""

from collections.abc import Iterator
from random import Random

from benchmarks.timing import Timing
from tests.browser.lab import running_lab
from tests.browser.table import Table

# Any game whose moves are buttons on its board can be added here.
TABLES = {
    "Volle Wolle, 2 players": "sw.play('volle-wolle', 2, seed=1)",
    "Volle Wolle, 6 players": "sw.play('volle-wolle', 6, seed=1)",
}
CLICKS = 60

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
    with running_lab() as lab:
        for name, code in TABLES.items():
            notebook = lab.open([f"import sheepwidgets as sw\ntable = {code}\ntable"])
            table, luck = Table(notebook.output(0)).settle(), Random(1)
            samples: list[float] = []
            while len(samples) < CLICKS:
                if table.state == "over":
                    notebook.run_all()
                    table.settle()
                samples.append(_time_a_move(table, luck))
            notebook.close()
            yield Timing(f"Click to paint, {name}", samples, target=50)


def _time_a_move(table: Table, luck: Random) -> float:
    table.finish_animations()
    table.root.evaluate(_TIME_NEXT_CLICK)
    table.moves.nth(luck.randrange(table.moves.count())).click()
    milliseconds = float(table.page.evaluate("window.painted"))
    table.settle()
    return milliseconds
