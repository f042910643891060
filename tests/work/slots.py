from sheepwidgets.widgets.base import screen_of
from sheepwidgets.widgets.workbook import whole_of
from sheepwidgets.work.record import Slot


def slot_of(widget, slot_id, label):
    return Slot(slot_id, label, screen_of(widget))


def all_slots(book):
    """Copies, as the grid gets them."""
    return [slot.unused_copy() for slot in whole_of(book).added.slots]
