"""What `Workbook.collect` returns."""

from collections.abc import Sequence

from sheepwidgets.scene.screen import Screen
from sheepwidgets.teaching.work.record import Cover, Slot
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.chart import reading


class Gradebook(SceneWidget):
    def __init__(self, cover: Cover, slots: Sequence[Slot], folder: object = None) -> None:
        super().__init__(Screen(reading(cover.lang)))
