"""A notebook as the site's own page runs it, with no kernel. js/site/worker.ts is the other end."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from sheepwidgets.core.luck import digest
from sheepwidgets.course.cells import Cell
from sheepwidgets.course.running import Ran, Run, Several
from sheepwidgets.scene.page import Page, PageFeed
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.widgets.cells import Setting
from sheepwidgets.widgets.prose import Markdown
from sheepwidgets.widgets.traits import Observable, screen_of


def outputs(name: str, cells: Sequence[str]) -> Iterator[dict[str, object]]:
    """Runs one more cell at each step, and gives what it shows. Block "7-0" is the first of cell 7."""
    numbered = [Cell(f"cell-{number}", "code", source) for number, source in enumerate(cells)]
    for number, ran in enumerate(Run(name, numbered, Setting(None, is_teachers=False), None)):
        yield {f"{number}-{place}": shown for place, shown in enumerate(_shown_by(ran))}


def _shown_by(ran: Ran) -> Iterator[object]:
    if ran.printed.strip():
        yield Markdown(f"~~~~~~\n{ran.printed.rstrip()}\n~~~~~~")
    for output in ran.outputs:
        if isinstance(output, Several):
            yield from _shown_by(output.ran)
        else:
            yield screen_of(output) if isinstance(output, Observable) else output


def look_of(screen: Screen) -> str:
    """A digest of what it shows, apart from what its workbook asks about earlier work."""
    host, screen.host = screen.host, None
    try:
        return digest(json.dumps(screen.frame()["scene"], sort_keys=True))
    finally:
        screen.host = host


class _Early:
    """The taps that were made on a frame in the HTML. They count only if that frame was true."""

    def __init__(self, screen: Screen, look: str) -> None:
        self._screen, self._guest = screen, screen.guest
        self._is_true = not look or look == look_of(screen)
        self._last = ("", "")
        self.revision = screen.frame()["revision"]

    def admits(self, act: str, value: str) -> bool:
        """Somebody who sees no answer taps again, which is no second try, and no tap on the next screen."""
        last, self._last = self._last, (act, value)
        return self._is_true and last != self._last and self._screen.guest is self._guest


class Reading(Page):
    """`plan` has the notebook's name, language and cells, and the blocks that its HTML leaves to Python."""

    def __init__(self, plan: str, send: Callable[[str], object]) -> None:
        super().__init__()
        self._plan: dict[str, Any] = json.loads(plan)
        self._cells = outputs(self._plan["name"], self._plan["cells"])
        self._made: dict[str, Screen] = {}
        self._shown: dict[str, Screen] = {}
        self._early: dict[str, _Early] = {}
        self._send: Callable[[dict[str, Any]], object] = lambda news: send(json.dumps(news))
        self._feed = PageFeed(self, self._send, rehearses=True)

    def blocks(self) -> Mapping[str, Screen]:
        return self._shown

    def show(self, block: str) -> None:
        """The cells after it are left for later, and so is whatever they import."""
        while block not in self._made and self.run_a_cell():
            pass
        if block not in self._shown:
            self._shown[block] = self._made[block]
            self.changed()

    def run_a_cell(self) -> bool:
        """Whether there was one left."""
        shown = next(self._cells, None)
        for block, output in (shown or {}).items():
            if block in self._plan["blocks"]:
                self._made[block] = screen = output if isinstance(output, Screen) else self._still(output)
                if isinstance(screen, TableScreen):
                    with screen.changing():
                        screen.go_on()
        return shown is not None

    def _still(self, output: object) -> Screen:
        """Prose or a picture that luck has a part in."""
        from sheepwidgets.widgets.outputs import content_of
        from sheepwidgets.work.booklet.prose import ProseScreen

        pieces: list[Any] = list(content_of(output))
        return ProseScreen(Preferences(self._plan["lang"]), pieces, lambda _: True)

    def receive(self, sent: str, data: Any = None) -> None:
        """A message with a `look` was made on the page's own frame.

        `data` is the browser's ArrayBuffer of a chosen file.
        """
        message = json.loads(sent)
        self.show(block := message["to"])
        while message["act"].startswith("hand_in") and self.run_a_cell():
            pass
        if "look" in message:
            screen = self._shown[block]
            self._early[block] = early = self._early.get(block) or _Early(screen, message["look"])
            message["revision"] = early.revision
            if not early.admits(message["act"], message["value"]):
                self._send({"to": block, "answers": message["id"]})
                return
        self._feed.receive(message, b"" if data is None else data.to_bytes())
