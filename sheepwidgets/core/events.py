"""An event: one line of a game in its rule sheet's notation."""

from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from sheepwidgets.core.errors import WORDS, IllegalMove, quoted
from sheepwidgets.words.refusals import WrongKind

CHANCE: Final = "chance"
Mover: TypeAlias = int | Literal["chance"]


class GameEvent(NamedTuple):
    who: Mover
    what: str

    def __str__(self) -> str:
        return f"{self.who}: {self.what}"


shared_event = lru_cache(maxsize=4096, typed=True)(GameEvent)
"""An `Event`. The same few come again and again, and finding one is quicker than making it."""


def read_event(event: object) -> GameEvent:
    if isinstance(event, GameEvent):
        return event
    if not isinstance(event, str):
        raise WrongKind(WORDS("event.not_text", value=quoted(event), form=WORDS("event.form")))
    who, colon, what = (part.strip() for part in event.partition(":"))
    if colon and who.lower() == CHANCE:
        return GameEvent(CHANCE, what)
    if colon and who.isascii() and who.isdigit() and len(who) < 4:
        return GameEvent(int(who), what)
    raise IllegalMove(WORDS("event.unreadable", value=quoted(event), form=WORDS("event.form")))
