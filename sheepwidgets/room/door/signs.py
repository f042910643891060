"""What a pupil reads to get in: a QR code, an address and a code."""

import re

import segno

from sheepwidgets.scene import Node, el
from sheepwidgets.scene.nodes import shared
from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.room.door")
_QUIET_ZONE = 4


@shared
def qr_code(link: str) -> Node:
    """Black on white in any theme, as some cameras read no other."""
    rows = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    side = len(rows) + 2 * _QUIET_ZONE
    runs = [
        f"M{run.start() + _QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, _QUIET_ZONE)
        for run in re.finditer("1+", row)
    ]
    return el(
        "svg.qr",
        el("rect", width=side, height=side, fill="#fff"),
        el("path", d="".join(runs), fill="#000", shape_rendering="crispEdges"),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=WORDS("sign.qr"),
    )


def short(address: str) -> str:
    """As it is typed. A browser supplies "http://"."""
    return address.removeprefix("http://")


def sign(address: str, code: str, heading: Text, look: str = "") -> Node:
    return el(
        f"div.sign.{look}",
        qr_code(f"{address}/{code}"),
        el(
            "div.steps",
            el("p", heading),
            el("p.address", short(address), style=f"--signs:{max(len(short(address)), 16)}"),
            el("p", WORDS("sign.code")),
            el("p.code", code),
        ),
        key="sign",
    )
