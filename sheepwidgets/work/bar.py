"""The workbook's own screen: who is there, what is done, "Hand in" and "New pupil"."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.heading import score
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon
from sheepwidgets.scene.fittings import Notice, notices
from sheepwidgets.scene.messages import Message, Reply, download
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Joined, Refusal, Text
from sheepwidgets.work.desk import Desk
from sheepwidgets.work.file import LONGEST_NAME, MOST_BYTES
from sheepwidgets.work.names import is_same_name, tidy_name
from sheepwidgets.work.places import file_name, to_hand_in
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import Cover, PupilWork
from sheepwidgets.work.store import checked_text, work_in
from sheepwidgets.work.who import WhoIsThere

_MOST_OFFERS = 6
Action = Callable[["WorkbookScreen", Message], Reply | None]


def _for_this_pupil(action: Action) -> Action:
    """A message carries the count of pupils, so that a late one cannot name or unseat the next pupil."""

    def guarded(bar: "WorkbookScreen", message: Message) -> Reply | None:
        if message.about.value != str(bar.keeper.pupils):
            return None
        bar.notice = None
        return action(bar, message)

    return guarded


class WorkbookScreen(Screen):
    def __init__(self, cover: Cover, desk: Desk) -> None:
        super().__init__(Preferences(cover.lang))
        self.cover, self.desk, self.keeper, self.who = cover, desk, desk.keeper, WhoIsThere(desk)
        self._handed: Text | None = None
        """What to say for as long as the work is as it was handed in."""
        self._drawn_for = self.keeper.pupils
        self._name = self._typed = desk.record.name
        """The work's name when we last looked, and what the field holds."""
        self.join(self.who)
        self.keeper.watch(self._follow)

    def _follow(self) -> None:
        name = self.desk.record.name
        if self._drawn_for != self.keeper.pupils or name not in (self._name, self._typed):
            self._drawn_for, self._typed, self._handed = self.keeper.pupils, name, None
            self.wipe()
        self._name = name
        self.changed()

    def do_look(self, message: Message) -> None:
        """A new page, on a running kernel."""
        self.desk.ask_again()

    def title(self) -> Text:
        return self.cover.title

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def still_scene(self) -> Node:
        """With nothing of the pupil's, since it is saved in the notebook."""
        return el("section", el("h2", self.title()), el("p", WORDS("bar.still")))

    @_for_this_pupil
    def do_name(self, message: Message) -> None:
        self._type(message.value)

    @_for_this_pupil
    def do_new_pupil(self, message: Message) -> None:
        name, has_work = self._typed if self._is_other_name else "", bool(self.desk.record.entries)
        self.desk.new_pupil()
        self.desk.type_name(name)
        self.notice = Notice("hint", WORDS("bar.put_aside")) if has_work else None

    do_somebody_else = do_new_pupil

    @_for_this_pupil
    def do_correct(self, message: Message) -> None:
        if self._typed and self._is_other_name:
            self.desk.correct_name(self._typed)

    @_for_this_pupil
    def do_open(self, message: Message) -> None:
        self.desk.go_on_from(work_in(message.data, tidy_name(message.value), self.cover))
        self.notice = Notice("hint", WORDS("bar.opened"))

    @_for_this_pupil
    def do_noted(self, message: Message) -> None:
        self.keeper.store.news.clear()

    @property
    def _is_other_name(self) -> bool:
        return not is_same_name(self._typed, self.desk.record.name)

    def _type(self, typed: str) -> None:
        self._typed = tidy_name(typed)
        if not (self._is_other_name and self.desk.is_settled):
            self.desk.type_name(self._typed)

    @_for_this_pupil
    def do_hand_in(self, message: Message) -> Reply:
        self._type(message.fields().get("name", ""))
        self.desk.look()
        if not self._typed:
            raise Refusal(WORDS("bar.no_name"))
        if self._is_other_name or (not self.desk.is_known and self.desk.under(self._typed)):
            raise Refusal(WORDS("bar.answer_first"))
        record, text = self.to_hand_in()
        self.handed_in(record, WORDS("bar.downloaded", name=file_name(record)))
        return download(file_name(record), text)

    def to_hand_in(self) -> tuple[PupilWork, str]:
        record = to_hand_in(self.desk.record, self.cover, self.keeper.page)
        return record, checked_text(record, file_name(record))

    def handed_in(self, record: PupilWork, said: Text) -> None:
        self.keeper.write(replace(self.desk.record, handed_in=record.handed_in))
        remarks = [] if record.entries else [WORDS("bar.empty")]
        if any(getattr(entry, "drafts", None) for entry in record.entries.values()):
            remarks.append(WORDS("bar.with_drafts"))
        self._handed = Joined([said, *remarks])
        self.desk.stop_asking()

    def scene(self) -> Node:
        header = el("header.row", el("h2", self.title()), self._progress(), key="header")
        asking = self._other_name() or self.who.asking(_MOST_OFFERS)
        return el(
            "section.table.workbook",
            header,
            self._form(),
            notices(self.notice, None),
            self._troubles(),
            el("div.stack.said", asking or self._handing(), role="status"),
            self._elsewhere(),
            aria_label=self.title(),
        )

    def _button(self, act: str, *children: Child, look: str = "tool") -> Node:
        return act_button(f"{act} {self.keeper.pupils}", "", children, look=look, key=act)

    def _progress(self) -> Child:
        questions = self.keeper.questions()
        pips = [el("span.pip.done" if held.is_done else "span.pip", held.slot.label) for held in questions]
        done: Text = WORDS("bar.done", n=sum(bool(held.is_done) for held in questions), all=len(questions))
        screens = [held.slot.screen for held in questions]
        if any(isinstance(screen, ExerciseScreen) and screen.marks for screen in screens):
            earned, most = (sum((held.earned[n] for held in questions), Fraction()) for n in (0, 1))
            done = (
                Joined([done, WORDS("bar.marks", earned=score(earned), most=score(most))], " · ")
                if most
                else done
            )
        return bool(questions) and el(
            "div.row", el("span.row.tight", pips, aria_hidden="true"), el("span.progress", done)
        )

    def _form(self) -> Node:
        field = el(
            "input",
            name="name",
            # In capitals it is only the field's default, so our echo cannot pull back what is being typed.
            VALUE=self._typed,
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

    def _elsewhere(self) -> Node:
        upload = f"open {self.keeper.pupils}"
        chooser = el("input.unseen", type="file", accept=".json", data_upload=upload, data_most=MOST_BYTES)
        return el(
            "details.elsewhere",
            el("summary", WORDS("bar.earlier")),
            el(
                "div.row",
                el("label.tool", icon("icon-open"), WORDS("bar.open"), chooser, key="open"),
                self.who.buttons(self.desk.offers()),
            ),
            key="elsewhere",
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
        if self._handed is None:
            return None
        if not (when := self.desk.record.handed_in):
            return el("div.note", icon("icon-warning"), el("p", WORDS("bar.changed")), key="changed")
        return el("div.note.handed", icon("icon-check"), el("p", self._handed), key=when)

    def _other_name(self) -> Child:
        if not (self._typed and self._is_other_name):
            return None
        buttons = [
            self._button("somebody_else", WORDS("bar.somebody_else"), look="action"),
            self._button("correct", WORDS("bar.correct")),
        ]
        whose = el("p", WORDS("bar.whose", name=self.desk.record.name))
        return el("div.note.hint", icon("icon-person"), whose, el("div.row", buttons), key="whose")
