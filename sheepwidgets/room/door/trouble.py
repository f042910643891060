"""What a teacher can try when phones do not reach the computer."""

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.door.signs import WORDS, short
from sheepwidgets.scene import Node, el
from sheepwidgets.scene.controls import act_button
from sheepwidgets.scene.nodes import Child


def what_to_try(room: Classroom) -> Node:
    addresses = [
        act_button("address", each, short(each), key=each, aria_pressed=str(each == room.address).lower())
        for each in room.addresses
    ]
    finding = "help.reached" if room.has_been_reached else "help.unreached"
    if all(short(each).startswith(("127.", "localhost", "[::1]")) for each in room.addresses):
        finding = "help.alone"
    steps = [
        _step("network"),
        len(addresses) > 1 and _step("address", el("div.row", addresses)),
        _step("firewall"),
        _step("hotspot"),
        _step("server", el("code", WORDS("help.server_command"))),
        _step("site", el("code", WORDS("help.site_command"))),
    ]
    return el("div.inset.stack", el("p", WORDS(finding)), el("ol.remedies", steps), key="help")


def _step(name: str, more: Child = None) -> Node:
    return el("li", el("b", WORDS(f"help.{name}")), " ", WORDS(f"help.{name}_how"), " ", more, key=name)
