"""From a click on a move, or a jump in the stepper, to the end of the frame that shows it, in JupyterLab."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from benchmarks.click_parts import CATEGORIES, Parts, python_time, split
from benchmarks.loading import long_game
from benchmarks.timing import Timing
from benchmarks.wooly_bully import full_tables
from tests.browser.lab import Notebook, running_lab
from tests.browser.table import Table

CLICKS = 40
TRACED = 10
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
    const afterFrame = (then) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = then;
        port2.postMessage(null);
    };
    window.painted = new Promise((done) => root.addEventListener("click", (click) => {
        console.timeStamp("clicked");
        const since = () => performance.now() - click.timeStamp;
        const [control, revision] = [click.target, root.dataset.revision];
        let first, acknowledged;
        requestAnimationFrame(() => {
            acknowledged = root.dataset.revision !== revision
                || !!control.closest("[data-pressed]")
                || !!root.querySelector("[data-stay=sent]");
            afterFrame(() => { first = since(); });
        });
        const watch = new MutationObserver(() => {
            watch.disconnect();
            console.timeStamp("changed");
            requestAnimationFrame(() => afterFrame(() => {
                console.timeStamp("painted");
                const result = since();
                done([result, acknowledged ? first : result, acknowledged]);
            }));
        });
        watch.observe(root, { attributeFilter: ["data-revision"] });
    }, { once: true, capture: true }));
}"""


class Click(NamedTuple):
    painted: float
    acknowledged: float
    """To the end of the first frame that shows the press, or else the result."""
    is_acknowledged_at_once: bool
    python: float


@dataclass(frozen=True)
class Acknowledgement:
    name: str
    clicks: Sequence[Click]

    @property
    def is_met(self) -> bool:
        return all(click.is_acknowledged_at_once for click in self.clicks)

    def __str__(self) -> str:
        at_once = sum(click.is_acknowledged_at_once for click in self.clicks)
        timing = Timing(self.name, [click.acknowledged for click in self.clicks], 0)
        return (
            f"Press acknowledged, {self.name}: {at_once} of {len(self.clicks)} in the next frame, "
            f"p95 {timing.percentile(95):.1f} ms; target all {'met' if self.is_met else 'MISSED'}"
        )


@dataclass(frozen=True)
class SplitTiming(Timing):
    parts: Parts

    def __str__(self) -> str:
        return f"{super().__str__()}\n    mean of {TRACED} more, traced: {self.parts}"


def measure() -> Iterator[Timing | Acknowledgement]:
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
            clicking = _clicks(notebook)
            clicks = list(islice(clicking, CLICKS))
            # Tracing slows the page, so it has clicks of its own.
            lab.browser.start_tracing(page=notebook.page, categories=CATEGORIES)
            traced = list(islice(clicking, TRACED))
            events = json.loads(lab.browser.stop_tracing())["traceEvents"]
            notebook.close()
            parts = split(events, [click.painted for click in traced], [click.python for click in traced])
            samples = [click.painted for click in clicks]
            target = target or TIMES_BARE * Timing(name, samples, 0).percentile(95)  # the bare one is first
            yield SplitTiming(f"Click to paint, {name}", samples, round(target), parts)
            if code.startswith("sw.play"):  # the browser itself moves the stepper's slider
                yield Acknowledgement(name, clicks)


def _clicks(notebook: Notebook) -> Iterator[Click]:
    table, luck = Table(notebook.output(0)).settle(), Random(1)
    while True:
        if table.find(".table[data-state=over]").count():
            notebook.run_all()
            table.settle()
        yield _time_a_move(notebook, table, luck)


def _time_a_move(notebook: Notebook, table: Table, luck: Random) -> Click:
    if (slider := table.find(".stepper input[type=range]")).count():
        return _time(notebook, table, partial(slider.evaluate, _JUMP, luck.randrange(1, EVENTS)))
    faces = table.find("[data-ways]")
    if lays_a_tile := faces.count() > 0:
        table.finish_animations()  # a tile that is taken back flies over the others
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
    click = _time(notebook, table, table.page.mouse.up)
    table.settle()
    if lays_a_tile:
        table.click(table.act("undo"))
    return click


def _time(notebook: Notebook, table: Table, click: Callable[[], object]) -> Click:
    table.finish_animations()
    table.page.wait_for_timeout(REST_MS)
    table.root.evaluate(_TIME_NEXT_CLICK)
    notebook.frames.clear()
    click()
    painted, acknowledged, at_once = table.page.evaluate(
        "Promise.race([painted, new Promise((_, no) => setTimeout(no, 10_000))])"
    )
    return Click(painted, acknowledged, at_once, python_time(notebook.frames))
