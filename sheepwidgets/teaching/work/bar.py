"""The workbook's own screen: the pupil's name, what is done, "Hand in" and "New pupil"."""

from collections.abc import Callable

from sheepwidgets.scene import Art, Child, Node, act_button, el, icon
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.screen import Message, Reading, Reply, Screen, download
from sheepwidgets.teaching.work.file import LONGEST_NAME
from sheepwidgets.teaching.work.keeper import Held, Keeper
from sheepwidgets.teaching.work.places import file_name, to_hand_in
from sheepwidgets.teaching.work.problems import WORDS
from sheepwidgets.teaching.work.record import Cover, Record
from sheepwidgets.teaching.work.store import checked_text
from sheepwidgets.words import Refusal, Text


class Bar(Screen):
    """A message carries the count of pupils, so that a late one cannot name or clear the next pupil."""

    def __init__(self, cover: Cover, keeper: Keeper, counted: Callable[[], list[Held]]) -> None:
        super().__init__(Reading(cover.lang))
        self.cover, self.keeper, self._counted = cover, keeper, counted
        self._lock, self.catch_up = keeper.lock, keeper.catch_up
        self._is_asking = False
        self._handed: tuple[Record, Text] | None = None
        """What to say for as long as the work is as it was handed in."""
        self._drawn_for = self.keeper.pupils
        self._typed = keeper.store.record.name
        keeper.watch(self._follow)

    def _follow(self) -> None:
        name = self.keeper.store.record.name
        if (self._drawn_for, self._typed) != (self.keeper.pupils, name):
            self._drawn_for, self._typed, self._is_asking = self.keeper.pupils, name, False
            self.wipe()
        self.changed()

    def title(self) -> Text:
        return self.cover.title

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def still_scene(self) -> Node:
        """With nothing of the pupil's, since it is saved in the notebook."""
        return el("section", el("h2", self.title()), el("p", WORDS("bar.still")))

    def act(self, message: Message) -> Reply | None:
        act, _, whose = message.act.partition(" ")
        if act not in ("name", "hand_in", "new_pupil", "stay", "clear", "noted"):
            return super().act(message)
        if whose != str(self.keeper.pupils):
            return None
        self.notice, self._is_asking = None, act == "new_pupil"
        if act == "name":
            self._name(message.value)
        elif act == "hand_in":
            self._name(message.fields().get("name", ""))
            record, text = self.to_hand_in()
            self.handed_in(record, WORDS("bar.downloaded", name=file_name(record)))
            return download(file_name(record), text)
        elif act == "clear":
            self.keeper.clear()
            self.notice = None if self.keeper.store.failure else Notice("hint", WORDS("bar.cleared"))
        elif act == "noted":
            self.keeper.store.news.clear()
        return None

    def _name(self, typed: str) -> None:
        printable = "".join(c for c in typed[:1000] if c.isprintable() or c.isspace() or c in "\u200c\u200d")
        self._typed = " ".join(printable.split())[:LONGEST_NAME].strip()
        if self._typed != self.keeper.store.record.name:
            self.keeper.note(name=self._typed)

    def to_hand_in(self) -> tuple[Record, str]:
        if not self.keeper.store.record.name:
            raise Refusal(WORDS("bar.no_name"))
        record = to_hand_in(self.keeper.store.record, self.cover)
        return record, checked_text(record, file_name(record))

    def handed_in(self, record: Record, said: Text) -> None:
        self.keeper.note(name=record.name, handed_in=record.handed_in)
        self._handed = self.keeper.store.record, said
        self.changed()

    def scene(self) -> Node:
        header = el("header.row", el("h2", self.title()), self._progress(), key="header")
        said = el("div.stack.said", self._question() if self._is_asking else self._handing(), role="status")
        return el(
            "section.table.workbook",
            header,
            self._form(),
            self.notices(),
            self._troubles(),
            said,
            aria_label=self.title(),
        )

    def _button(self, act: str, *children: Child, look: str = "tool") -> Node:
        return act_button(f"{act} {self.keeper.pupils}", "", children, look=look, key=act)

    def _progress(self) -> Child:
        questions = [held for held in self._counted() if held.is_done is not None]
        questions.sort(key=lambda held: (len(held.slot.label), held.slot.label))
        pips = [el("span.pip.done" if held.is_done else "span.pip", held.slot.label) for held in questions]
        done = WORDS("bar.done", n=sum(bool(held.is_done) for held in questions), all=len(questions))
        return bool(questions) and el(
            "div.row", el("span.row.tight", pips, aria_hidden="true"), el("span.progress", done)
        )

    def _form(self) -> Node:
        field = el(
            "input",
            name="name",
            # In capitals it is only the field's default, so our echo cannot pull back what is being typed.
            VALUE=self.keeper.store.record.name,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            spellcheck="false",
            data_slider=f"name {self.keeper.pupils}",
        )
        return el(
            "form.row",
            # Enter presses a form's first button, and must not hand in work that has just begun.
            el("button", type="submit", disabled=True, hidden=True),
            el("label.row", el("span", WORDS("bar.name")), field),
            el("button.action", icon("icon-save"), WORDS("bar.hand_in"), type="submit"),
            self._button("new_pupil", icon("icon-person"), WORDS("bar.new_pupil"), look="tool.new-pupil"),
            data_submit=f"hand_in {self.keeper.pupils}",
            key="form",
        )

    def _troubles(self) -> Node:
        store = self.keeper.store
        noted = self._button("noted", WORDS("bar.noted"))
        return el(
            "div.stack.said",
            store.failure
            and el("div.note.error", icon("icon-warning"), el("p", store.failure), key="failure"),
            bool(store.news) and el("div.note", icon("icon-warning"), el("p", store.news[-1]), noted),
            role="alert",
            key="troubles",
        )

    def _handing(self) -> Child:
        record = self.keeper.store.record
        if self._handed is None or self._handed[0].token != record.token:
            return None
        if not record.handed_in:
            return el("div.note", icon("icon-warning"), el("p", WORDS("bar.changed")), key="changed")
        return el("div.note.handed", icon("icon-check"), el("p", self._handed[1]), key=record.handed_in)

    def _question(self) -> Node:
        record = self.keeper.store.record
        is_at_risk = bool(record.entries) and not record.handed_in
        buttons = [
            self._button("stay", WORDS("bar.stay")).set(data_first=True),
            self._button("clear", WORDS("bar.clear_anyway" if is_at_risk else "bar.clear")),
        ]
        return el(
            "div.note.error" if is_at_risk else "div.note",
            icon("icon-warning"),
            el("p", is_at_risk and [el("b", WORDS("bar.not_handed_in")), " "], WORDS("bar.sure")),
            el("div.row", buttons),
            key="question",
        )
