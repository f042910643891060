"""What is behind any widget: a screen takes the page's messages, and says what the page should show."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass
from threading import RLock
from typing import Any, Protocol, Self

from sheepwidgets.scene.art import Art, icons
from sheepwidgets.scene.controls import WORDS, act_button
from sheepwidgets.scene.fittings import Notice, header, notations, notices
from sheepwidgets.scene.messages import Message, Reply, download, unknown
from sheepwidgets.scene.nodes import Child, Data, Node, Speaker, to_data
from sheepwidgets.scene.still import Drawn, to_svg
from sheepwidgets.words import LANGUAGES, NOTATIONS, Refusal, Text, Voice

_MOST_DRAFTS, _LONGEST_DRAFT = 20, 2_000_000


@dataclass
class Preferences:
    """How the reader wants things said. A guest shares those of the screen that shows it."""

    lang: str = "en"
    notation: str = "percent"


class Host(Protocol):
    """What a screen is part of, such as a workbook. Its screens share its lock."""

    @property
    def lock(self) -> RLock: ...

    def catch_up(self) -> None:
        """Called before a person's action."""

    def asking(self) -> Child:
        """A question among the screen's notices. Its buttons send the action "host"."""

    def hear(self, value: str) -> None: ...


class Screen:
    """The action "VERB" calls the method `do_VERB`. A screen may show a guest in its place, until "Back"."""

    still_width = 720
    call: str | None = None
    """Code that gives its widget again, where no variable holds it."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.revision = 0
        """Counts the changes that make a message stale."""
        self.notice: Notice | None = None
        self.drafts: dict[str, dict[str, str]] = {}
        """What is typed and not yet submitted: each form's fields, under the action that submits it."""
        self.host: Host | None = None
        self.guest: Screen | None = None
        self.is_guest = False
        self._subscribers: list[Callable[[], None]] = []
        self._is_changing = False
        self._put_off: list[Callable[[], None]] | None = None
        self._wipes = 0
        self._speaker = Speaker(Voice())
        self._lock = RLock()

    def detached(self) -> Self:
        """A copy that no page shows and no host keeps."""
        screen = copy(self)
        vars(screen).update(vars(Screen(copy(self.preferences))))
        return screen

    # What a kind of screen supplies.

    def title(self) -> Text:
        raise NotImplementedError

    def headline(self) -> Text:
        """What it shows now, in a line."""
        return self.title()

    def scene(self) -> Node:
        raise NotImplementedError

    @property
    def lock(self) -> RLock:
        return self.host.lock if self.host else self._lock

    def voice(self) -> Voice:
        return Voice(self.preferences.lang, self.preferences.notation)

    def own_art(self) -> Art:
        return icons()

    def pacing(self) -> dict[str, Any]:
        """`wait` is how many milliseconds the page lets pass before it sends "advance"; None for never."""
        return {"wait": None}

    def rehearsable(self) -> Sequence[str]:
        """The actions whose result a page may ask for beforehand."""
        return ()

    def play_apart(self, message: Message) -> bool:
        """On a shallow copy, replace all that would change, and act. Says if the result may be seen."""
        self._subscribers = []
        self.act(message)
        return True

    def still_scene(self) -> Node:
        return self.scene()

    def picture(self) -> str:
        with self.lock:
            voice = self.voice()
            column = to_data(self.still_scene(), voice), self.still_width
            return to_svg([column], self.own_art(), voice.say(self.title()))

    def stored_picture(self) -> str:
        """The picture that is saved with a notebook, so it holds only what a stranger may see."""
        return self.picture()

    def still(self, name: str) -> Drawn:
        """What to show where no widget runs. `name` is what the notebook calls the widget."""
        return self.picture(), []

    def typed(self, form: Message) -> None:
        """Hear of what is being typed in a form, as the message that would submit it."""
        fields = form.fields()
        self.drafts.pop(form.act, None)
        if any(text.strip() for text in fields.values()) and len(self.drafts) < _MOST_DRAFTS:
            self.drafts[form.act] = fields

    def join(self, host: Host) -> None:
        self.host = host

    def catch_up(self) -> None:
        """Before a person's action, take in what has changed without our hearing of it."""
        if self.host:
            self.host.catch_up()

    def close(self) -> None:
        self.close_guest()

    def notice_of(self, error: BaseException) -> Notice:
        if isinstance(error, Refusal):
            return Notice("error", error.reason)
        logging.getLogger("sheepwidgets").debug("Shown in a widget", exc_info=error)
        text = WORDS("notice.error", error=f"{type(error).__name__}: {error}"[:300])
        if isinstance(error, KeyboardInterrupt):
            text = WORDS("notice.interrupted")
        return Notice("halt", text, buttons=[act_button("dismiss", "", WORDS("notice.go_on"))])

    # Subscribers.

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        """Have it called after each change."""
        self._subscribers = [*self._subscribers, subscriber]

    def unsubscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers = [other for other in self._subscribers if other != subscriber]

    def changed(self) -> None:
        for subscriber in () if self._is_changing else self._subscribers:
            subscriber()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """The subscribers hear once, at the end."""
        with self.lock:
            was_changing = self._is_changing
            try:
                self._is_changing = True
                yield
            finally:
                self._is_changing = was_changing
                self.changed()

    def after_the_answer(self, work: Callable[[], None]) -> None:
        """For slow work that the page need not wait for, such as writing a file."""
        work() if self._put_off is None else self._put_off.append(work)

    # What a feed calls.

    @contextmanager
    def answering(self) -> Iterator[None]:
        put_off: list[Callable[[], None]] = []
        try:
            self._put_off = put_off
            yield
        finally:
            self._put_off = None
            for work in put_off:
                work()

    def art(self) -> Art:
        return self.guest.art() if self.guest else self.own_art()

    def frame(self) -> dict[str, Any]:
        with self.lock:
            if self.guest:
                return self.guest.frame()
            voice, scene = self.voice(), self.scene()
            if voice != self._speaker.voice:
                self._speaker = Speaker(voice)
            return {
                "scene": self._speaker.data(scene.set(key=f"wipe {self._wipes}") if self._wipes else scene),
                "revision": self.revision,
                "drafts": dict(self.drafts),
                **({"wait": None} if self.is_halted else self.pacing()),
                "hinted": self.notice.move if self.notice else None,
                "rehearses": list(self.rehearsable()),
                "lang": voice.lang,
                "silent": voice.say(WORDS("kernel.silent")),
                "gone": voice.say(WORDS("kernel.gone")),
            }

    def rehearse(self, message: Message) -> Data | None:
        """The scene that a message would lead to, or None. Nothing changes, and nobody is told."""
        if self.guest:
            return self.guest.rehearse(message)
        if message.act in self.rehearsable():
            double = copy(self)
            with suppress(Exception):  # if the click comes, it will say what is wrong
                if double.play_apart(message):
                    scene: Data = double.frame()["scene"]
                    return scene
        return None

    def receive(self, sent: Mapping[str, object], data: bytes = b"") -> Reply:
        """Act on what a page sent. Whatever goes wrong is shown on the screen."""
        with self.changing():
            self.catch_up()
            act, value = sent.get("act"), sent.get("value")
            if self.guest and (self.guest.guest or act != "leave"):
                return self.guest.receive(sent, data)
            self.close_guest()
            try:
                if not isinstance(act, str) or not isinstance(value, str):
                    raise unknown()
                reply = self.act(Message(act, value, sent.get("revision") == self.revision, data))
                self.drafts.pop(act, None)
                return reply or {}
            except (Exception, KeyboardInterrupt) as error:
                self.notice = self.notice_of(error)
                return {}

    def act(self, message: Message) -> Reply | None:
        action = getattr(self, f"do_{message.act.partition(' ')[0]}", None)
        if action is None:
            raise unknown()
        reply: Reply | None = action(message)
        return reply

    def halt(self, interrupt: KeyboardInterrupt) -> None:
        """Say that the kernel was interrupted, and wait to be told to go on."""
        self._is_changing = False
        self.catch_up()
        if self.guest:
            self.guest.halt(interrupt)
        else:
            self.notice = self.notice_of(interrupt)

    # The actions of every screen.

    def do_lang(self, message: Message) -> None:
        self.preferences.lang = message.one_of(LANGUAGES)

    def do_notation(self, message: Message) -> None:
        self.preferences.notation = message.one_of(NOTATIONS)

    def do_dismiss(self, message: Message) -> None:
        self.notice = None

    def do_host(self, message: Message) -> None:
        if self.host:
            self.host.hear(message.value)

    def do_svg(self, message: Message) -> Reply:
        return download("picture.svg", self.picture())

    def do_draft(self, message: Message) -> None:
        if len(message.act + message.value) <= _LONGEST_DRAFT:
            self.typed(Message(message.about.value, message.value))

    def do_look(self, message: Message) -> None:
        """A new page has come."""

    def do_advance(self, message: Message) -> None:
        """It may come late, and then means nothing. So may "leave"."""

    do_leave = do_advance

    # What subclasses use.

    @property
    def is_halted(self) -> bool:
        return self.notice is not None and self.notice.halts

    def wipe(self) -> None:
        """Have the page draw everything anew, with nothing typed. To fill its forms, set `drafts` after."""
        self.close_guest()
        self.drafts, self.notice = {}, None
        self.revision += 1
        self._wipes += 1

    def show_guest(self, guest: "Screen") -> None:
        guest.is_guest, guest.revision, self.guest = True, self.revision + 1, guest
        guest.subscribe(self.changed)

    def close_guest(self) -> None:
        if self.guest:
            self.guest.unsubscribe(self.changed)
            self.guest.close()
            self.revision, self.guest = self.guest.revision + 1, None

    def header(self, progress: Text | None, *tools: Child) -> Node:
        return header(self.title(), progress, tools, has_back=self.is_guest)

    def notices(self) -> Node:
        return notices(self.notice, self.host.asking() if self.host else None)

    def notations(self) -> Node:
        return notations(self.preferences.notation)
