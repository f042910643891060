"""The two ends of a page: where the reader is and how far they have got, and the way on."""

from typing import Protocol

from sheepwidgets.scene import Art, Child, Node, act_button, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text
from sheepwidgets.work.booklet.outline import WORDS, Outline, Section


class Paged(Protocol):
    outline: Outline

    @property
    def place(self) -> int: ...

    def why_held(self) -> Text | None: ...

    def closing_words(self) -> Text | None: ...

    def done_in(self, section: Section) -> int: ...

    def turn_to(self, place: int) -> None: ...


class _Pager(Screen):
    def __init__(self, preferences: Preferences, booklet: Paged) -> None:
        super().__init__(preferences)
        self.booklet, self.sections = booklet, booklet.outline.sections

    def title(self) -> Text:
        return self.booklet.outline.cover.title

    def own_art(self) -> Art:
        return Art.read(WORDS.package, "pager.css")

    def do_turn(self, message: Message) -> None:
        if not self.booklet.why_held():
            self.booklet.turn_to(message.number(0, len(self.sections) - 1))


class TopScreen(_Pager):
    def scene(self) -> Node:
        booklet, sections = self.booklet, self.sections
        done = [booklet.done_in(section) for section in sections]
        asked = sum(len(section.questions) for section in sections)
        here = el("b", sections[booklet.place].title if len(sections) > 1 else self.title())
        progress = bool(asked) and el("span.progress", WORDS("done", n=sum(done), of=asked))
        steps = [self._step(place, n) for place, n in enumerate(done)]
        return el(
            "nav.table.pager",
            el("div.row.apart", here, progress),
            len(sections) > 1 and el("div.steps", steps, data_group=True),
            (why := booklet.why_held()) and el("p.small.progress", why, role="status"),
            aria_label=WORDS("pages"),
        )

    def _step(self, place: int, done: int) -> Node:
        section = self.sections[place]
        asked = len(section.questions)
        name = WORDS("step", title=section.title, n=done, of=asked) if asked else section.title
        return act_button(
            "turn",
            place,
            [str(place + 1), el("span.caption", section.title), 0 < asked == done and "✓"],
            look="step",
            key=place,
            aria_label=name,
            aria_current=place == self.booklet.place and "page",
            aria_disabled=bool(self.booklet.why_held()) and "true",
            style=f"--done:{100 * done // (asked or 1)}%",
        )


class FootScreen(_Pager):
    def scene(self) -> Node:
        place, is_last = self.booklet.place, self.booklet.place == len(self.sections) - 1
        if why := self.booklet.why_held():
            return el("div.pager.foot", el("p.progress", why))
        ways: Child = [
            place > 0 and act_button("turn", place - 1, WORDS("back"), key="back"),
            not is_last
            and act_button(
                "turn",
                place + 1,
                WORDS("next", title=self.sections[place + 1].title),
                look="action",
                key="next",
            ),
        ]
        closing = is_last and self.booklet.closing_words()
        return el("div.pager.foot.stack", closing and el("p.working", closing), el("div.row", ways))
