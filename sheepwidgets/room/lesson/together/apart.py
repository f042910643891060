"""A screen that is worked and drawn away from the room's thread, so that it holds nobody up."""

from asyncio import Future
from collections import deque
from collections.abc import Callable, Mapping
from time import thread_time
from typing import Any

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.together.shares import LONGEST_TYPED, WORDS, Curtain, room_art, verb_of
from sheepwidgets.scene import Art, Node, el
from sheepwidgets.scene.messages import Reply
from sheepwidgets.scene.nodes import Data, to_data
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Text

Frame = dict[str, Any]
_Then = Callable[["Future[Any]"], None]
_LOOK = {"act": "look", "value": ""}
_TYPED = ("change", "ends", "level")
"""A typed number can make any amount of work."""
_SLIDERS = ("place", "lower", "upper", "follow")
_MOST_WAITING, _SLOW = 20, 0.06


def _slid(scene: Data, sliders: Mapping[Any, object]) -> Data:
    """With each slider where the pupil has it now, or an older frame would pull it back."""
    tag, attributes, *children = scene
    if (act := attributes.get("data-slider")) in sliders:
        return [tag, {**attributes, "value": sliders[act]}, *children]
    return [tag, attributes, *(each if isinstance(each, str) else _slid(each, sliders) for each in children)]


class Lanes:
    """Slow work goes one piece at a time, which leaves a worker free for what is quick."""

    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom
        self._slow: deque[tuple[Callable[[], Any], _Then]] = deque()
        self._is_closed = False

    def run(self, work: Callable[[], Any], then: _Then, *, is_slow: bool) -> None:
        if self._is_closed:
            return
        if not is_slow:
            self.classroom.aside(work, lambda done: None if self._is_closed else then(done))
            return
        self._slow.append((work, then))
        if len(self._slow) == 1:
            self.run(work, self._next, is_slow=False)

    def _next(self, done: "Future[Any]") -> None:
        _, then = self._slow.popleft()
        if self._slow:
            self.run(self._slow[0][0], self._next, is_slow=False)
        then(done)

    def close(self) -> None:
        self._is_closed = True


class Apart(Screen):
    """It shows the last frame of `inner`, which only one worker at a time touches, and no page."""

    def __init__(self, lanes: Lanes, inner: Screen, curtain: Curtain) -> None:
        super().__init__(inner.preferences)
        self.inner, self.curtain, self._lanes = inner, curtain, lanes
        self._title, self._art = inner.title(), inner.art() + room_art()
        self._frame: Frame | None = None
        self._waiting: deque[Mapping[str, object]] = deque()
        self._in_hand: Mapping[str, object] = _LOOK
        self.is_busy = self._is_slow = self._is_stale = False
        curtain.subscribers.append(self._curtain_moved)

    def title(self) -> Text:
        return self._title

    def own_art(self) -> Art:
        return self._art

    def scene(self) -> Node:
        return self.inner.scene()

    def close(self) -> None:
        self._waiting.clear()
        self.curtain.subscribers = [each for each in self.curtain.subscribers if each != self._curtain_moved]

    def offers(self, act: object) -> bool:
        return verb_of(act) != "svg"

    def first_frame(self) -> Frame:
        return self.inner.frame()

    def work(self, sent: Mapping[str, object]) -> None:
        """On a worker's thread."""
        self.inner.receive(sent)

    def worked(self) -> None:
        """Back on the room's thread."""

    def frame(self) -> Frame:
        frame = self._frame = self._frame or self.first_frame()
        if self._is_stale:
            self._is_stale = False
            self._queue(_LOOK)
        if not self.is_busy:
            return frame
        if sliders := {m["act"]: m["value"] for m in (self._in_hand, *self._waiting) if m["act"] in _SLIDERS}:
            frame = frame | {"scene": _slid(frame["scene"], sliders)}
        if self._is_slow:
            note = to_data(el("p.note.busy", WORDS("busy"), role="status", key="busy"), self.voice())
            frame = frame | {"scene": [*frame["scene"], note]}
        return frame | {"wait": None}

    def receive(self, sent: Mapping[str, object], data: bytes = b"") -> Reply:
        act, value, revision = sent.get("act"), sent.get("value"), sent.get("revision")
        if isinstance(act, str) and isinstance(value, str) and act != "look" and self.offers(act):
            self._frame = self._frame or self.first_frame()
            revision = revision if isinstance(revision, int) else None
            self._queue({"act": act[:100], "value": value[:LONGEST_TYPED], "revision": revision})
        return {}

    def _curtain_moved(self) -> None:
        self._is_stale = self._frame is not None
        self.changed()

    def _queue(self, sent: Mapping[str, object]) -> None:
        is_passing = verb_of(sent["act"]) in (*_SLIDERS, "advance", "look", "draft")
        if is_passing and self._waiting and self._waiting[-1]["act"] == sent["act"]:
            self._waiting.pop()
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append(sent)
        self._go_on()

    def _go_on(self) -> None:
        if self.is_busy or not self._waiting:
            return
        sent = self._in_hand = self._waiting.popleft()

        def work() -> tuple[Frame, float]:
            start = thread_time()
            self.work(sent)
            return self.inner.frame(), thread_time() - start

        self.is_busy, self._is_slow = True, self._is_slow or verb_of(sent["act"]) in _TYPED
        self._lanes.run(work, self._done, is_slow=self._is_slow)

    def _done(self, done: "Future[tuple[Frame, float]]") -> None:
        self.is_busy = False
        if done.cancelled():
            return
        if error := done.exception():
            self._frame = {**(self._frame or {}), "wait": None, "fault": f"{type(error).__name__}: {error}"}
        else:
            self._frame, seconds = done.result()
            self._is_slow = seconds > _SLOW
        self.worked()
        self._go_on()
        self.changed()
