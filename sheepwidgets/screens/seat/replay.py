"""The stepper on a seat's own device."""

from sheepwidgets.scene.messages import Message, Reply, unknown
from sheepwidgets.screens.stepper.screen import StepperScreen

_ACTIONS = {"look", "advance", "leave", "dismiss", "notation", "choose", "why", "svg", "save"}
_STEPPING = {"go", "step", "playing", "unit", "eyes", "odds"}


class SeatReplay(StepperScreen):
    """It only looks. A move tried would show the rolls to come, and the history belongs to every seat."""

    is_read_only = True

    @property
    def guards_secrets(self) -> bool:
        return True

    @property
    def may_vary(self) -> bool:
        return False

    def act(self, message: Message) -> Reply | None:
        if message.act.partition(" ")[0] not in _ACTIONS | _STEPPING:
            raise unknown()
        return super().act(message)
