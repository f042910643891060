"""From a click on a move, or a jump in the stepper, to the end of the frame that shows it, in JupyterLab."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from benchmarks.click_parts import CATEGORIES, Parts, python_time, split
from benchmarks.loading import long_game
from benchmarks.timing import Timing
from benchmarks.wooly_bully import full_tables
from tests.browser.lab import Lab, Notebook, running_lab
from tests.browser.table import Table

CLICKS = 40
TRACED = 10
EVENTS = 2000
TIMES_BARE = 1.3
REST_MS = 250
"""Before each click, as a person's hand would rest, so that the last frame is not still being drawn."""
PRESS_MS = 60
"""How long the button or the key is held down: a brisk click."""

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

_SIX = "sw.play('volle-wolle', 6, seed=1)"
_STEPPER = "sw.Stepper('long.json', seat=0)"


class Case(NamedTuple):
    code: str
    press_ms: int = PRESS_MS
    how: Literal["pointer", "key", "unforeseen", "slider"] = "pointer"
    """A pointer, or the keyboard's focus, rests on the control first. The last two come with no warning."""


BARE = Case(_BARE)
CASES = {
    "Volle Wolle, 2 players": Case("sw.play('volle-wolle', 2, seed=1)"),
    "Volle Wolle, 6 players": Case(_SIX),
    "La Guerre des moutons, 60 tiles": Case("sw.play(sw.load('full.json'), 2)"),
    "Une vie de chien, 6 dogs": Case("sw.play('dogs-life', 6, seed=1)"),
    f"a stepper's step in {EVENTS:,} events": Case(_STEPPER),
    "Volle Wolle, 6 players, a touchpad's tap": Case(_SIX, press_ms=0),
    "Volle Wolle, 6 players, the Enter key": Case(_SIX, how="key"),
    "Volle Wolle, 6 players, not drawn ahead": Case(_SIX, how="unforeseen"),
    "a jump with the stepper's slider": Case(_STEPPER, how="slider"),
}
_JUMP = """(slider, position) => {
    slider.click();
    slider.value = position;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""

# An urgent task posted from an animation frame runs as soon as that frame has been laid out and painted.
_TIME_NEXT_CLICK = """root => {
    const afterFrame = (then) => scheduler.postTask(then, { priority: "user-blocking" });
    window.painted = new Promise((done) => root.getRootNode().addEventListener("click", (click) => {
        console.timeStamp("clicked");
        const since = () => performance.now() - click.timeStamp;
        const [control, revision] = [click.target, root.dataset.revision];
        const isAnswered = () => root.dataset.revision !== revision;
        let first, acknowledged, rehearsed;
        requestAnimationFrame(() => {
            acknowledged = isAnswered()
                || "rehearsed" in root.dataset
                || !!control.closest("[data-pressed]")
                || !!root.querySelector("[data-stay=sent]");
            afterFrame(() => { first = since(); });
        });
        const finish = (result, isRehearsed) =>
            done([result, acknowledged ? first : result, acknowledged, isRehearsed]);
        // A rehearsed frame counts only if Python's answer then changes none of its words.
        const watch = new MutationObserver(() => {
            const [words, isLast, isFirst] = [root.textContent, isAnswered(), !rehearsed];
            if (isLast) watch.disconnect();
            if (rehearsed?.words === words) return rehearsed.painted.then((result) => finish(result, true));
            if (isFirst) console.timeStamp("changed");
            const painted = new Promise((then) => requestAnimationFrame(() => afterFrame(() => {
                if (isFirst) console.timeStamp("painted");
                then(since());
            })));
            if (isLast) painted.then((result) => finish(result, false));
            else rehearsed = { words, painted };
        });
        watch.observe(root, { attributeFilter: ["data-revision", "data-rehearsed"] });
    }, { once: true, capture: true }));
}"""


class Click(NamedTuple):
    painted: float
    acknowledged: float
    """To the end of the first frame that shows the press, or else the result."""
    is_acknowledged_at_once: bool
    is_rehearsed: bool
    python: float
    """None of it counts if the frame was rehearsed."""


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
class BesideBare(Timing):
    bare: Timing
    rehearsed: int
    parts: Parts

    def __str__(self) -> str:
        bare = self.bare.percentile(95)
        return (
            f"{super().__str__()}\n    {self.percentile(95) / bare:.2f} times the bare button "
            f"(median {self.bare.percentile(50):.1f} ms, p95 {bare:.1f} ms); {self.rehearsed} rehearsed"
            f"\n    mean of {TRACED} more, traced: {self.parts}"
        )


def measure() -> Iterator[Timing | Acknowledgement]:
    full = next(
        m for m in full_tables(200) if m.players == 2 and m.to_move == 0 and len(m.legal_moves()) > 50
    )
    long = long_game(EVENTS)
    with running_lab() as lab:
        # Alone, before and after each case: the machine's speed drifts, and a table beside it would slow it.
        before = _bare(lab)
        for name, case in CASES.items():
            notebook = lab.open([f"import sheepwidgets as sw\n{case.code}"], run=False, height=800)
            full.save(notebook.folder / "full.json")
            long.save(notebook.folder / "long.json")
            notebook.run_all()
            clicking = _clicks(notebook, case)
            clicks = list(islice(clicking, CLICKS))
            # Tracing slows the page, so it has clicks of its own.
            lab.browser.start_tracing(page=notebook.page, categories=CATEGORIES)
            traced = list(islice(clicking, TRACED))
            events = json.loads(lab.browser.stop_tracing())["traceEvents"]
            notebook.close()
            parts = split(events, [click.painted for click in traced], [click.python for click in traced])
            after = _bare(lab)
            least, before = Timing(name, before + after, 0), after
            yield BesideBare(
                f"Click to paint, {name}",
                [click.painted for click in clicks],
                round(TIMES_BARE * least.percentile(95)),
                least,
                sum(click.is_rehearsed for click in clicks),
                parts,
            )
            if case.how != "slider":  # the browser itself moves a slider
                yield Acknowledgement(name, clicks)


def _bare(lab: Lab) -> list[float]:
    with closing(lab.open([BARE.code], height=800)) as notebook:
        return [click.painted for click in islice(_clicks(notebook, BARE), CLICKS // 2)]


def _clicks(notebook: Notebook, case: Case) -> Iterator[Click]:
    table, luck = Table(notebook.output(0)).settle(), Random(1)
    while True:
        if table.find(".table[data-state=over]").count():
            notebook.run_all()
            table.settle()
        yield _time_a_move(notebook, table, case, luck)


def _time_a_move(notebook: Notebook, table: Table, case: Case, luck: Random) -> Click:
    def click() -> None:
        table.page.mouse.down()
        if case.press_ms:
            table.page.wait_for_timeout(case.press_ms)
        table.page.mouse.up()

    table.finish_animations()  # or a card would fly from under the pointer
    faces, slider = table.find("[data-ways]"), table.find(".stepper input[type=range]")
    if lays_a_tile := faces.count() > 0:
        faces.nth(luck.randrange(faces.count())).click()
        table.find("[data-fits]").first.click()
        control = table.find("[data-place=lay]")
    elif slider.count():
        jump = partial(slider.evaluate, _JUMP, luck.randrange(1, EVENTS - 1))
        if case.how == "slider":
            return _time(notebook, table, jump)
        revision = table.revision
        jump()
        table.wait_past(revision)
        control = table.act("step", "1")
    else:
        controls = table.find(
            ".board button[data-move]:visible, .targets [data-move] > path:not(.way, .arrow)"
        )
        control = controls.nth(luck.randrange(controls.count()))
    if case.how == "key":
        table.page.keyboard.press("Shift")  # the focus is then the keyboard's
        control.focus()
        timed = _time(notebook, table, partial(table.page.keyboard.press, "Enter", delay=case.press_ms))
    elif case.how == "unforeseen":
        timed = _time(notebook, table, partial(control.dispatch_event, "click"))
    else:
        control.hover(force=True)
        timed = _time(notebook, table, click)
    table.settle()
    if lays_a_tile:
        table.click(table.act("undo"))
    return timed


def _time(notebook: Notebook, table: Table, click: Callable[[], object]) -> Click:
    table.finish_animations()
    table.page.wait_for_timeout(REST_MS)
    table.root.evaluate(_TIME_NEXT_CLICK)
    notebook.frames.clear()
    click()
    painted, acknowledged, at_once, is_rehearsed = table.page.evaluate(
        "Promise.race([painted, new Promise((_, no) => setTimeout(no, 10_000))])"
    )
    python = 0 if is_rehearsed else python_time(notebook.frames)
    return Click(painted, acknowledged, at_once, is_rehearsed, python)
