"""The grid of the files that pupils handed in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.marks import MarksScreen
from sheepwidgets.gradebook.pile import MOST_CHOSEN, Chosen, Pile, unbundled
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.scene import Child, act_button, el, icon
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.work.record import Cover, Slot


@dataclass
class ChosenFiles:
    """What the teacher has chosen on the page. It outlasts a grid, so that Run All brings it back."""

    files: list[Chosen] = field(default_factory=list)
    hidden: bool = False


class GradebookScreen(MarksScreen):
    def __init__(
        self,
        preferences: Preferences,
        cover: Cover,
        slots: Sequence[Slot],
        places: list[Path],
        tray: ChosenFiles,
    ) -> None:
        super().__init__(preferences, cover, slots)
        self._places, self._tray = places, tray
        self._look(tray.files)

    def _look(self, chosen: list[Chosen]) -> None:
        self.show(MarkedClass(self.cover, self.slots, Pile(self._places, chosen)), hidden=self._tray.hidden)
        # What the page could not send is told once.
        self._tray.files = [each for each in chosen if each[1] is not None]

    def name(self, *, hidden: bool) -> None:
        super().name(hidden=hidden)
        self._tray.hidden = hidden

    def do_open(self, message: Message) -> None:
        self._look(list(dict.fromkeys([*self._tray.files, *unbundled(message.value, message.data)])))

    def do_again(self, message: Message) -> None:
        self._look(self._tray.files)

    def do_forget(self, message: Message) -> None:
        self._look([])

    def tools(self) -> Child:
        chooser = el("input.unseen", type="file", multiple=True, data_upload="open", data_most=MOST_CHOSEN)
        return [
            el("label.tool", icon("icon-open"), WORDS("tool.open"), chooser, key="open"),
            bool(self._tray.files) and act_button("forget", "", WORDS("tool.forget")),
            bool(self._places) and act_button("again", "", WORDS("tool.again")),
            super().tools(),
        ]
