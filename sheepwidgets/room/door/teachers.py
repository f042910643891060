"""The teacher's door: the way in, who is here, and the power to lock, move and remove."""

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.door.screen import DoorScreen, Doorway
from sheepwidgets.room.door.signs import WORDS, sign
from sheepwidgets.room.door.trouble import what_to_try
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.controls import act_button, aloud
from sheepwidgets.scene.drawing import icon
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.nodes import Child
from sheepwidgets.scene.page import Page
from sheepwidgets.words import Text

_NOBODY_SECONDS = 60


class TeachersDoor(DoorScreen):
    def __init__(self, doorway: Doorway) -> None:
        super().__init__(doorway)
        self._chosen = ""
        self._is_removing = self._lists_pupils = self._helps = False
        self._classroom.soon(self._help_if_empty, _NOBODY_SECONDS)

    def do_lock(self, message: Message) -> None:
        self._classroom.lock(message.is_on)
        self._doorway.fold(message.is_on)

    def do_pupils(self, message: Message) -> None:
        self._lists_pupils = message.is_on

    def do_help(self, message: Message) -> None:
        self._helps = message.is_on

    def do_address(self, message: Message) -> None:
        self._classroom.use_address(message.one_of(self._classroom.addresses))

    def do_choose(self, message: Message) -> None:
        self._chosen, self._is_removing = message.value and self._pupil(message).id, False

    def do_move(self, message: Message) -> None:
        self._classroom.move(self._pupil(message))

    def do_stay(self, message: Message) -> None:
        self._classroom.stay(self._pupil(message))

    def do_ask_remove(self, message: Message) -> None:
        self._is_removing = message.is_on

    def do_remove(self, message: Message) -> None:
        self._classroom.remove(self._pupil(message))
        self._chosen = ""

    def _pupil(self, message: Message) -> Pupil:
        everyone = self._everyone()
        return everyone[message.one_of(everyone)]

    def _everyone(self) -> dict[str, Pupil]:
        return {pupil.id: pupil for pupil in self._classroom.register.everyone()}

    def _state(self, pupil: Pupil) -> str:
        room = self._classroom
        return "here" if pupil.id in room.present else "away" if pupil.id in room.pupils else "removed"

    def _help_if_empty(self) -> None:
        if not (self._classroom.has_been_reached or self._classroom.pupils):
            self._helps = True
            self.changed()

    def _look(self) -> str:
        return "teachers"

    def _tools(self) -> Child:
        room = self._classroom
        return [
            self._doorway.is_folded and _opener("pupils", self._lists_pupils, WORDS("door.pupils")),
            act_button(
                "lock",
                "off" if room.is_locked else "on",
                icon("icon-lock"),
                WORDS("door.unlock" if room.is_locked else "door.lock"),
                title=WORDS("door.lock_tip"),
            ),
            _link(room.projectors_link, WORDS("door.projector")),
        ]

    def _below(self) -> Child:
        room, is_folded = self._classroom, self._doorway.is_folded
        if is_folded and not self._lists_pupils:
            return None
        everyone = self._everyone()
        pupils = sorted(everyone.values(), key=lambda one: (one.id not in room.pupils, one.name.casefold()))
        chosen = everyone.get(self._chosen)
        return [
            el("div.row.names", map(self._name, pupils), role="group", aria_label=WORDS("door.pupils")),
            self._card(chosen) if chosen else None,
            el(
                "div.row.foot",
                el("p.progress", WORDS("pupil.choose" if pupils else "door.same_network")),
                _link(room.teachers_link, WORDS("door.own_tab")),
                not is_folded and _opener("help", self._helps, WORDS("help.title")),
            ),
            self._helps and not is_folded and what_to_try(room),
        ]

    def _name(self, pupil: Pupil) -> Node:
        state, is_chosen = self._state(pupil), pupil.id == self._chosen
        return act_button(
            "choose",
            "" if is_chosen else pupil.id,
            el("bdi", pupil.name),
            aloud(WORDS(f"pupil.{state}")),
            look=f"tool.name.{state}",
            key=pupil.id,
            aria_expanded=str(is_chosen).lower(),
        )

    def _card(self, pupil: Pupil) -> Node:
        room, state = self._classroom, self._state(pupil)
        words: Child = None
        if code := room.moving.get(pupil.id):
            words = [sign(room.address, code, WORDS("pupil.scan"), "lesser"), el("p", WORDS("pupil.moving"))]
            buttons = [act_button("stay", pupil.id, WORDS("pupil.cancel"))]
        elif state == "removed":
            buttons = [act_button("move", pupil.id, WORDS("pupil.bring_back"))]
        elif self._is_removing:
            words = el("p", WORDS("pupil.removing"))
            buttons = [
                act_button("ask_remove", "off", WORDS("pupil.cancel")),
                act_button("remove", pupil.id, WORDS("pupil.do_remove"), look="tool.grave"),
            ]
        else:
            buttons = [
                act_button("move", pupil.id, WORDS("pupil.move")),
                act_button("ask_remove", "on", WORDS("pupil.remove")),
            ]
        heading = el("div.row", el("h3", pupil.name), el("span.progress", WORDS(f"pupil.{state}")))
        return el("div.inset.stack", heading, words, el("div.row", buttons), key=pupil.id)


def _opener(act: str, is_open: bool, name: Text) -> Node:
    return act_button(act, "off" if is_open else "on", name, aria_expanded=str(is_open).lower())


def _link(address: str, name: Text) -> Node:
    return el("a.tool", name, href=address, target="_blank", rel="noopener")


def doors(classroom: Classroom, projected: Page) -> tuple[TeachersDoor, DoorScreen]:
    """The teacher's, and the projector's. Both fold once the `projected` page says that it has "begun"."""
    doorway = Doorway(classroom, projected)
    return TeachersDoor(doorway), DoorScreen(doorway)
