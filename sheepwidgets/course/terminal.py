"""`sheepwidgets room`: a room with no Jupyter."""

import argparse
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_place
from sheepwidgets.core.registry import built_in_games, find_game
from sheepwidgets.course.lesson import Lesson, lesson
from sheepwidgets.present.match import Match, load
from sheepwidgets.room.serving import WORDS
from sheepwidgets.widgets.room import Room, server_of
from sheepwidgets.words import Refusal, Voice


def run_room(given: argparse.Namespace) -> int:
    try:
        room = Room(
            _subject(given.what, given.lang or "en", given.dice),
            given.players,
            options=dict(given.option) or None,
            **{name: getattr(given, name) for name in _PASSED_ON},
        )
    except Refusal as refusal:
        sys.exit(Voice(given.lang or "en").say(refusal.reason))
    server = server_of(room)
    classroom, voice = server.classroom, Voice(server.classroom.lang)
    news = [
        WORDS(
            "command.open",
            title=server.activity.title(),
            url=room.url,
            address=classroom.address,
            code=room.code,
            teacher=classroom.teachers_link,
            projector=classroom.projectors_link,
            folder=str(server.folder),
        )
    ]
    if others := [address for address in classroom.addresses if address != classroom.address]:
        news.append(WORDS("command.others", addresses=", ".join(others)))
    if classroom.address.startswith(("http://127.", "http://localhost:")):
        news.append(WORDS("command.alone"))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # A service manager's way to say Ctrl+C.
    with room, suppress(KeyboardInterrupt):
        print(*map(voice.say, news), sep="\n", flush=True)
        while True:
            time.sleep(3600)
    print(voice.say(WORDS("command.closed")))
    return 0


_PASSED_ON = ("seed", "odds", "hints", "undo", "lang", "name", "host", "port", "address")


def _subject(what: str, lang: str, dice: str | None) -> Lesson | Match | str:
    ending = Path(what).suffix.lower()
    if what.isdecimal() or ending == ".ipynb":
        return lesson(int(what) if what.isdecimal() else what, lang=lang, dice=dice)
    if dice is not None:
        raise Refusal(WORDS("command.dice"))
    if ending == ".json":
        return load(as_place(what, "what"))
    try:
        return find_game(what).id
    except Refusal:
        raise Refusal(
            WORDS("command.unknown", given=quoted(what), games=", ".join(built_in_games()))
        ) from None
