"""What every screen has above its own scene: a header, and room for a notice."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sheepwidgets.scene.controls import WORDS, act_button, choices
from sheepwidgets.scene.drawing import icon
from sheepwidgets.scene.nodes import Child, Node, el, shared
from sheepwidgets.words import NOTATIONS, Text


@dataclass(frozen=True)
class Notice:
    """A message above the rest: a hint, an error, or a question."""

    kind: str
    text: Text
    move: str | None = None
    buttons: Sequence[Child] = field(default=(), compare=False)

    @property
    def halts(self) -> bool:
        """Whether nothing goes on by itself until this is answered."""
        return self.kind in ("bot", "halt")


def header(title: Child, progress: Text | None, tools: Child, *, has_back: bool) -> Node:
    back = act_button("leave", "", icon("icon-back"), WORDS("tool.leave"), look="tool.live", data_first=True)
    bar = el("div.tools.row.live", tools, _full_screen(), role="toolbar", aria_label=WORDS("tool.all"))
    return el(
        "header.row",
        has_back and back,
        el("h2", title),
        el("span.progress", progress),
        bar.set(data_group=True),
        key="header",
    )


@shared
def _full_screen() -> Node:
    return el(
        "button.tool",
        icon("icon-enlarge"),
        icon("icon-shrink"),
        type="button",
        key="full screen",
        data_fullscreen=True,
        aria_label=WORDS("tool.full_screen"),
        title=WORDS("tool.full_screen"),
    )


@shared
def notations(chosen: str) -> Node:
    names = {notation: WORDS(f"notation.{notation}") for notation in NOTATIONS}
    return choices("notation", names, chosen, WORDS("notation.name"))


def notices(notice: Notice | None, asking: Child = None) -> Node:
    shown: Child = None
    if notice:
        close = act_button("dismiss", "", icon("icon-cross"), aria_label=WORDS("notice.close"))
        shown = el(
            f"div.note.{notice.kind}",
            icon("icon-hint" if notice.kind == "hint" else "icon-warning"),
            el("p", notice.text),
            el("div.row", notice.buttons, not notice.halts and close),
        )
    return el("div.notices.live", asking, shown, role="alert", key="notices")
