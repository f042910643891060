"""Which way the whole class is playing, if any, and the teacher's buttons that change it."""

import json
from collections.abc import Callable
from typing import Any

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_json, write_text
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.seating import set_aside
from sheepwidgets.room.games.table import HOST
from sheepwidgets.room.games.wanted import GameWanted
from sheepwidgets.room.games.whole_class.common import WORDS, ClassScreen
from sheepwidgets.room.games.whole_class.split import Split
from sheepwidgets.room.games.whole_class.vote import Vote
from sheepwidgets.scene import Child, Node, act_button, choices, confirming, el
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, when_fresh
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Refusal, Text

_VERSION, _MOST_BYTES = 1, 20_000_000


class WholeClass:
    def __init__(
        self, wanted: GameWanted, classroom: Classroom, refresh: Callable[[str | None], None]
    ) -> None:
        self.wanted, self.classroom, self._refresh = wanted, classroom, refresh
        self.asked = wanted.new_match().setup
        self.way: Split | Vote | None = None
        self.begun = 0
        """Counts the rounds and voted games, whose files it names."""
        self._past: dict[str, Any] = {"round": 0, "results": {}}
        """The standings outlast a vote, or a game at one table."""
        self._path = classroom.folder / "class.json"
        self.controls = Controls(self)
        if self._path.exists():
            try:
                self._take_up()
            except Refusal as error:
                self.controls.notice = Notice("error", set_aside(self._path, error).reason)
        classroom.subscribe(self._follow_class)

    @property
    def has_standings(self) -> bool:
        return bool(self._standings()["results"])

    def split(self, seats: int, *, afresh: bool = False) -> None:
        if not self.classroom.present:
            raise Refusal(WORDS("controls.nobody"))
        past: dict[str, Any] = {"round": 0, "results": {}} if afresh else self._standings()
        asked = {"name": f"round-{self.begun + 1}", "seats": seats, **past, "round": past["round"] + 1}
        self._change_to(Split(self.classroom, self.wanted, asked, self._keep, self._refresh))

    def vote(self, seats: int) -> None:
        asked = {"name": f"vote-{self.begun + 1}", "seats": seats}
        self._change_to(Vote(self.classroom, self.wanted, asked, self._keep))

    def stop(self) -> None:
        self._change_to(None)

    def remove(self, pupil: str) -> None:
        if self.way:
            self.way.remove(pupil)

    def close(self) -> None:
        if self.way:
            self.way.close()
        self.way = None

    def _standings(self) -> dict[str, Any]:
        way = self.way
        return {"round": way.round, "results": way.results} if isinstance(way, Split) else self._past

    def _change_to(self, way: Split | Vote | None) -> None:
        """The old tables go last, so that a kernel killed meanwhile finds the old ones or the new."""
        self._past = self._standings()
        old, self.way, self.begun = self.way, way, self.begun + 1
        self.controls.revision += 1
        self.classroom.changed()
        try:
            self._keep()
        except BadFile:
            self.way = old
            if way:
                way.close()
            raise
        for viewer in HOST, None, *self.classroom.present:
            self._refresh(viewer)
        if old:
            old.discard()

    def _follow_class(self) -> None:
        if self.way:
            self.way.follow_class()
        self.controls.changed()

    def _keep(self) -> None:
        name = "split" if isinstance(self.way, Split) else "vote"
        way = {name: self.way.snapshot()} if self.way else {}
        past = {} if name == "split" else {"past": self._past}
        write_text(self._path, json.dumps({"version": _VERSION, "begun": self.begun, **past, **way}))

    def _take_up(self) -> None:
        try:
            kept = read_json(self._path, _MOST_BYTES)
            if kept["version"] != _VERSION:
                raise ValueError(kept["version"])
            self.begun, self._past = int(kept["begun"]), kept.get("past", self._past)
            if "split" in kept:
                self.way = Split(self.classroom, self.wanted, kept["split"], self._keep, self._refresh)
            elif "vote" in kept:
                self.way = Vote(self.classroom, self.wanted, kept["vote"], self._keep)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise BadFile(WORDS("controls.damaged", name=self._path.name)) from error
        self.controls.seats = kept.get("split", kept.get("vote", {})).get("seats", self.controls.seats)


class Controls(ClassScreen):
    """Only ever on the teacher's page."""

    def __init__(self, whole: WholeClass) -> None:
        super().__init__(Preferences(whole.classroom.lang))
        self.whole, self.seats = whole, len(whole.asked.seats)

    def title(self) -> Text:
        return WORDS("controls.name")

    def scene(self) -> Node:
        way = self.whole.way
        split = "another_round" if isinstance(way, Split) or self.whole.has_standings else "split"
        return el(
            "section.table.whole-class",
            el(
                "div.row",
                el("h3", self.title()),
                el("span.row", WORDS("controls.seats"), self._sizes()),
                self._button("split", split),
                self._button("vote", "another_vote" if isinstance(way, Vote) else "vote"),
                way is not None and self._button("stop", "stop"),
                self.whole.has_standings and self._button("afresh", "afresh", WORDS("controls.forgets")),
                key=self.revision,
            ),
            self.notices(),
        )

    def _sizes(self) -> Node:
        return choices("seats", self._counts(), str(self.seats), WORDS("controls.seats"))

    def _counts(self) -> dict[str, Text]:
        counts = {*self.whole.asked.rules.player_counts[:8], len(self.whole.asked.seats)}
        return {str(count): count for count in sorted(counts)}

    def _button(self, act: str, name: str, warning: Text | None = None) -> Child:
        way, caption = self.whole.way, WORDS(f"controls.{name}")
        if isinstance(way, Split) and way.unfinished:
            warning = warning or WORDS("controls.unfinished", n=way.unfinished)
        elif isinstance(way, Vote) and not way.live.match.is_over:
            warning = warning or WORDS("controls.unfinished_vote")
        if warning:
            return confirming(caption, warning, act_button(act, "", caption, look="action"))
        return act_button(act, "", caption, look="action" if act in ("split", "vote") else "tool")

    def do_seats(self, message: Message) -> None:
        self.seats = int(message.one_of(self._counts()))

    @when_fresh
    def do_split(self, message: Message) -> None:
        self.notice = None
        self.whole.split(self.seats, afresh=message.act == "afresh")

    do_afresh = do_split

    @when_fresh
    def do_vote(self, message: Message) -> None:
        self.notice = None
        self.whole.vote(self.seats)

    @when_fresh
    def do_stop(self, message: Message) -> None:
        self.whole.stop()
