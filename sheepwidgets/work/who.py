"""Asks whether the pupil has worked here before: in the bar and, as that may be far away, at each part."""

import time
from threading import RLock

from sheepwidgets.core.luck import digest
from sheepwidgets.scene import Child, act_button, el, icon
from sheepwidgets.words import Text
from sheepwidgets.work.desk import Desk
from sheepwidgets.work.drawer import EarlierWork
from sheepwidgets.work.names import plain
from sheepwidgets.work.problems import WORDS
from sheepwidgets.work.record import SET_ASIDE

_FEW = 3


class WhoIsThere:
    """A button carries the count of pupils, so that a late tap cannot unseat the next one."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._asked = self.asking()
        desk.keeper.watch(self._follow)

    @property
    def lock(self) -> RLock:
        return self.desk.keeper.lock

    def catch_up(self) -> None:
        self.desk.keeper.catch_up()

    def _follow(self) -> None:
        if (asked := self.asking()) != self._asked:
            self._asked = asked
            for held in self.desk.keeper.held.values():
                if held.slot.screen.host is self:
                    held.slot.screen.changed()

    def asking(self, most: int = _FEW) -> Child:
        desk, name = self.desk, self.desk.record.name
        if desk.is_known:
            return None
        same = desk.under(name)
        offers = [same] if same else [kept for kept in desk.offers() if _may_be(kept.record.name, name)]
        if not offers:
            return None
        question = WORDS("who.same", name=same.record.name) if same else WORDS("who.ask")
        return el(
            "div.note.hint.who",
            icon("icon-person"),
            el("p", question, len(offers) > most and [" ", WORDS("who.more")]),
            el("div.row", self.buttons(offers[:most]), self._button("new", WORDS("who.new"), look="tool")),
            key="who",
        )

    def buttons(self, offers: list[EarlierWork]) -> Child:
        return [
            self._button(digest(kept.path.name), self._words(kept, offers), look="action") for kept in offers
        ]

    def hear(self, value: str) -> None:
        desk = self.desk
        whose, _, choice = value.partition(" ")
        if whose != str(desk.keeper.pupils):
            return
        if choice == "new":
            desk.stop_asking()
        for kept in [*desk.offers(), desk.under(desk.record.name)]:
            if kept and digest(kept.path.name) == choice:
                desk.go_on(kept)
                return

    def _button(self, choice: str, words: Text, look: str) -> Child:
        return act_button("host", f"{self.desk.keeper.pupils} {choice}", words, look=look, key=choice)

    @staticmethod
    def _words(kept: EarlierWork, offers: list[EarlierWork]) -> Text:
        name = kept.record.name
        if name and sum(plain(each.record.name) == plain(name) for each in offers) == 1:
            return WORDS("who.go_on", name=name)
        parts = sum(SET_ASIDE not in key for key in kept.record.entries)
        which = WORDS("who.which", n=parts, ago=_ago(time.time() - kept.when))
        if name:
            return WORDS("who.go_on", name=WORDS("who.namesake", name=name, which=which))
        return WORDS("who.nameless", which=which)


def _may_be(name: str, typed: str) -> bool:
    return not name or plain(name).startswith(plain(typed))


def _ago(seconds: float) -> Text:
    for unit, length in ("days", 86_400), ("hours", 3600), ("minutes", 60):
        if seconds >= length:
            return WORDS(f"ago.{unit}", n=int(seconds // length))
    return WORDS("ago.now")
