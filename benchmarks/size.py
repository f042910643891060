"""What we weigh: the bundle, the notebooks, the wait for a lesson, and the memory that widgets leave."""

import compileall
import gc
import sys
import tracemalloc
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.timing import Timing

REPOSITORY = Path(__file__).parents[1]
SETUP = """import sheepwidgets as sw
roll, lesson, book = sw.dice("2d6"), sw.lesson(1), sw.Workbook("Two dice")
match = sw.play("pig", [sw.bot("pig")] * 2, seed=1, options={"goal": 10}).play().match"""
KINDS = (
    'sw.play("volle-wolle", seed=1)',
    'sw.play("wooly-bully", seed=1)',
    'sw.play("dogs-life", seed=1)',
    "sw.Stepper(match)",
    "sw.Review(match)",
    'sw.tutorial("volle-wolle")',
    "sw.OddsTable(roll)",
    "sw.OutcomeGrid(roll.total >= 8)",
    'sw.Tree(sw.draw({"wolf": 2, "sheep": 4}, 2))',
    "sw.TwoWayTable(roll.total >= 8, roll.total % 2 == 0)",
    "sw.Simulation(roll.total, seed=1).run(100)",
    'sw.Predict("A seven?", roll.total == 7)',
    'sw.Exercise("A seven?", roll.total == 7)',
    "sw.ClassData([7, 8, 9], roll.total)",
    'sw.worksheets([lambda luck: sw.Exercise("A seven?", roll.total == 7)], pupils=1)',
    'sw.Workbook("Nine").add(sw.Exercise("A nine?", roll.total == 9))',
    'sw.Workbook("Two dice")',
    'lesson.show("game")',
    'lesson.show("small_die")',
    "lesson.collect()",
)
"""A cell for each kind of widget, to run after SETUP."""

_RUN_ALL = """async (widgets) => {
    const start = performance.now();
    const drawn = () => [...document.querySelectorAll(".sheepwidgets")]
        .filter((host) => host.shadowRoot.querySelector(".root[data-revision]")).length;
    await jupyterapp.commands.execute("notebook:run-all-cells");
    while (drawn() < widgets && performance.now() - start < 60000) await new Promise(requestAnimationFrame);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
}"""


@dataclass(frozen=True)
class Size:
    name: str
    size: int
    target: int
    """What the size must stay under, in bytes."""

    @property
    def is_met(self) -> bool:
        return self.size < self.target

    def __str__(self) -> str:
        verdict = "met" if self.is_met else "MISSED"
        return f"{self.name}: {self.size / 1000:.1f} kB; target {self.target / 1000:g} kB {verdict}"


def bundle() -> Size:
    return Size("The bundle", (REPOSITORY / "sheepwidgets/widgets/static/widget.js").stat().st_size, 50_000)


def largest_notebook() -> Size:
    size, file = max((file.stat().st_size, file) for file in (REPOSITORY / "notebooks").rglob("*.ipynb"))
    return Size(f"The largest notebook, {file.relative_to(REPOSITORY)}", size, 1_000_000)


def make_and_close(widgets: int, names: dict[str, Any]) -> None:
    for cell in islice(cycle(KINDS), widgets):
        made = eval(cell, names)
        made._repr_mimebundle_()
        made.close()
    while gc.collect():  # anywidget makes a class for each widget, which takes more than one pass
        pass


def memory_left() -> Size:
    """The first rounds fill the caches, and leave each workbook with its latest widgets."""
    names: dict[str, Any] = {}
    with TemporaryDirectory() as folder, chdir(folder):
        exec(SETUP, names)
        make_and_close(len(KINDS), names)
        tracemalloc.start()
        make_and_close(2 * len(KINDS), names)
        before = tracemalloc.get_traced_memory()[0]
        make_and_close(200, names)
        after = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
    return Size("Memory left by 200 widgets, made, shown and closed", after - before, 100_000)


def lesson_ready(runs: int = 5) -> Timing:
    """Lesson 3, the heaviest, with four more questions. Each run has a new kernel and a new window."""
    from scripts.tutorial_notebooks import stored_cells
    from sheepwidgets.course.notebook import as_notebook
    from tests.browser.lab import running_lab

    more = [f'lesson.add(sw.Exercise("A {n}?", sw.dice("2d6").total == {n}))' for n in range(2, 6)]
    cells = [*stored_cells(REPOSITORY / "notebooks/lessons/lesson-03.ipynb"), *(("code", c) for c in more)]
    compileall.compile_dir(REPOSITORY / "sheepwidgets", quiet=1)  # as pip does when it installs
    times = []
    with TemporaryDirectory() as folder, running_lab() as lab:
        file = Path(folder, "lesson.ipynb")
        file.write_text(as_notebook(cells), "utf-8")
        for _ in range(runs):
            notebook = lab.open_file(file, run=False)
            times.append(notebook.page.evaluate(_RUN_ALL, 20))
            if (drawn := notebook.page.locator(".sheepwidgets").count()) != 20:
                sys.exit(f"The lesson shows {drawn} widgets, not 20.")
            notebook.close()
    return Timing("A lesson with 20 widgets, from Run All to all drawn", times, target=2000)


def measure() -> Iterator[Size | Timing]:
    yield bundle()
    yield largest_notebook()
    yield memory_left()
    yield lesson_ready()
