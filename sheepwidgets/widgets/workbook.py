"""`sw.Workbook`."""

from sheepwidgets.table.model import TableModel
from sheepwidgets.teaching.work.games import first_game
from sheepwidgets.teaching.work.record import Cover, Slot


class Workbook:
    def _open(self, cover: Cover, *, is_teachers: bool = False) -> None:
        self._cover = cover
        self._slots: dict[str, Slot] = {}

    def _keep(self, slot: Slot) -> None:
        self._slots[slot.id] = slot

    def _all_slots(self) -> list[Slot]:
        return list(self._slots.values())

    def collect(self, folder: object = None) -> object:
        return None


def slot_of(widget: object, slot_id: str, label: str) -> Slot:
    screen = widget._model  # type: ignore[attr-defined]
    return Slot(slot_id, label, screen, first_game(screen).start if isinstance(screen, TableModel) else None)
