"""From a jump on the slider, in a game of 2,000 events, to the end of the frame that shows it."""

from collections.abc import Iterator
from functools import partial
from random import Random

from benchmarks.click_to_paint import time_to_paint
from benchmarks.loading import long_game
from benchmarks.timing import Timing
from tests.browser.lab import running_lab
from tests.browser.table import Table

EVENTS, JUMPS = 2000, 60
_JUMP = """(slider, position) => {
    slider.click();
    slider.value = position;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def measure() -> Iterator[Timing]:
    with running_lab() as lab:
        notebook = lab.open(["import sheepwidgets as sw\nsw.Stepper('game.json', seat=0)"], run=False)
        long_game(EVENTS).save(notebook.folder / "game.json")
        notebook.run_all()
        stepper, samples = Table(notebook.output(0)), []
        for position in Random(1).sample(range(1, EVENTS), JUMPS):
            jump = partial(stepper.find("input[type=range]").evaluate, _JUMP, position)
            samples.append(time_to_paint(stepper, jump))
        notebook.close()
        yield Timing(f"Jump to paint, A Dog's Life, {EVENTS:,} events", samples, target=50)
