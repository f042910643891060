"""`sw.Room`."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.files import on_disk
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import digest
from sheepwidgets.core.seats import Players
from sheepwidgets.present.match import Match
from sheepwidgets.room.games.activity import GameWanted, LiveGames
from sheepwidgets.room.lesson.activity import LiveLesson
from sheepwidgets.room.serving import WORDS
from sheepwidgets.room.serving.network import EVERYWHERE, Place
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.widgets.cells import lesson_being_run, running_cell
from sheepwidgets.widgets.hosts import is_site
from sheepwidgets.widgets.workbook import Workbook, outline_of, pages_of
from sheepwidgets.words import Refusal, Voice, language
from sheepwidgets.words.refusals import WrongKind, refusing_in
from sheepwidgets.work.drawer import FOLDER
from sheepwidgets.work.names import plain, tidy_name
from sheepwidgets.work.places import slug

if TYPE_CHECKING:
    from sheepwidgets.room.server import Server
    from sheepwidgets.widgets.gradebook import Gradebook


class SecretLink(str):
    """As a cell's last line it shows no token, since outputs are saved with the notebook."""

    lang = "en"

    def __repr__(self) -> str:
        return f"<{Voice(self.lang).say(WORDS('call.secret'))}>"


class Room:
    """A lesson or a game that pupils join from their phones. Display it, for its QR code and its controls.

    The same call, from the same folder, gives the same room, with its link, its pupils and their work.

    Args:
        what: A lesson, a workbook, or a game as `sw.play` takes it: an id, a title, a class or a match.
        players: For a game, the number of seats at a table (2 by default), or a list of names and bots.
        seed: For a game, as in `sw.play`. So are `options`, `odds`, `hints` and `undo`.
        lang: "en" or "fr". By default the lesson's, and English for a game.
        name: Such as "4B", so that each class has its own room for the same lesson.
        host: The address to listen on. By default, all of this computer's.
        port: By default, the one that this room had last time, or else a free one.
        address: What pupils type, if a proxy or a name stands before the room: "https://room.example".

    Examples:
        >>> room = sw.Room("wooly-bully", players=4, host="127.0.0.1")
        >>> room.url.startswith("http://127.0.0.1:") and room.url.endswith(room.code)
        True
        >>> links = room.teachers_link, room.projectors_link
        >>> room.close()
        >>> with sw.Room(sw.lesson(1), name="4B", host="127.0.0.1") as room:
        ...     grid = room.collect()
    """

    def __init__(
        self,
        what: Workbook | str | type[AnyGame] | Match,
        players: Players | None = None,
        *,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        odds: bool = True,
        hints: bool = True,
        undo: bool = True,
        lang: str | None = None,
        name: str | None = None,
        host: str = EVERYWHERE,
        port: int = 0,
        address: str | None = None,
    ) -> None:
        self._book = cast("Workbook", what) if isinstance(what, Workbook) else None
        usual = pages_of(self._book).cover.lang if self._book is not None else "en"
        self._lang = language(usual if lang is None else lang)
        self._opened: Server | None = None
        if lesson_being_run():  # This is the lesson's own notebook, and only its questions are wanted.
            return
        with refusing_in(self._lang):
            place, allowed = Place.checked(host, port, address), _allowed(odds=odds, hints=hints, undo=undo)
            if self._book is not None:
                given = {"players": players, "seed": seed, "options": options}
                given |= {key: False for key, is_on in vars(allowed).items() if not is_on}
                if misplaced := [key for key, value in given.items() if value is not None]:
                    raise Refusal(WORDS("call.for_games", name=misplaced[0]))
                subject, plan = _lesson(self._book, self._lang)
            else:
                subject, plan = _game(what, players, seed, options, allowed, self._lang)
            if is_site():
                raise Refusal(WORDS("open.browser"))
            from sheepwidgets.room.server import open_room  # It imports tornado.

            self._opened = open_room(_folder(subject, name), place, plan, running_cell())
        register = self._server.classroom.register
        if register.was_mended:
            register.was_mended = False
            print(Voice(self._lang).say(WORDS("open.mended", path=str(register.path))))

    @property
    def _server(self) -> "Server":
        if self._opened is None:
            raise Refusal(WORDS("call.closed"))
        return self._opened

    @property
    def url(self) -> str:
        """The pupils' link, which the QR code holds."""
        return self._opened.classroom.url if self._opened else ""

    @property
    def code(self) -> str:
        """What a pupil types to join."""
        return self._opened.classroom.code if self._opened else ""

    @property
    def teachers_link(self) -> str:
        """The teacher's page, for any browser. Whoever has it runs the room, so only `print` shows it."""
        return self._secret(self._opened.classroom.teachers_link if self._opened else "")

    @property
    def projectors_link(self) -> str:
        """The page to project, with no names on work and no key. Only `print` shows it."""
        return self._secret(self._opened.classroom.projectors_link if self._opened else "")

    def _secret(self, link: str) -> str:
        secret = SecretLink(link)
        secret.lang = self._lang
        return secret

    def collect(self) -> "Gradebook":
        """For a lesson, the grid of the class's work as it stands, as from files that were handed in."""
        with refusing_in(self._lang):
            server = self._server
            if self._book is None or not isinstance(lesson := server.activity, LiveLesson):
                raise Refusal(WORDS("call.no_lesson"))
            files: Any = lesson.handed_in() if server.is_closed else server.call(lesson.handed_in)
            return self._book.collect(files)

    def close(self) -> None:
        """Stop listening. The work stays on disk, and the same call opens the room again."""
        if self._opened:
            from sheepwidgets.widgets.room_view import close_views

            self._opened.close()
            close_views()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        if self._opened is None:
            return {"text/plain": repr(self)}
        from sheepwidgets.widgets.room_view import output_of

        return {**output_of(self._opened), "text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Room: {self._opened.activity.title()}>" if self._opened else "<Room>"


def server_of(room: Room) -> "Server":
    return room._server  # noqa: SLF001 (so that a room shows its users no member of ours)


def _allowed(**switches: bool) -> Allowed:
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise WrongKind(WORDS("call.switch", name=name, given=quoted(value)))
    return Allowed(**switches)


def _lesson(book: Workbook, lang: str) -> tuple[str, Plan]:
    outline = outline_of(book)
    if not outline.items:
        raise Refusal(WORDS("call.empty"))
    settings = outline.cover.settings
    return outline.cover.id, Plan(partial(LiveLesson, outline), lang, digest(settings) if settings else "")


def _game(
    game: str | type[AnyGame] | Match,
    players: Players | None,
    seed: int | None,
    options: Mapping[str, object] | None,
    allowed: Allowed,
    lang: str,
) -> tuple[str, Plan]:
    if isinstance(game, Match):
        if seed is not None or options is not None:
            raise Refusal(WORDS("call.match"))
        setup = game.setup if players is None else game.setup.reseated(players)
        # Copies, so that no table shares a history with another, or with the notebook's match.
        text = Match.at(setup, game.position).as_text()
        new_match = partial(Match.from_text, text, game.game, setup.rules, setup.seats)
    elif isinstance(game, str | type):
        new_match = partial(Match, game, 2 if players is None else players, seed=seed, options=options)
        setup = new_match().setup
        text = Match.at(setup).as_text()
    else:
        raise WrongKind(WORDS("call.what", given=quoted(game)))
    moves = [event for event in json.loads(text)["events"] if not event.startswith(CHANCE)]
    if not setup.is_seed_given:  # It differs each time that the cell is run, and that makes no other game.
        text = Match.at(replace(setup, seed=0)).as_text()
    saved = json.loads(text)
    set_up = digest(moves, *(saved[part] for part in ("options", "pieces", "seed", "chance", "seats")))
    return setup.rules.id, Plan(partial(LiveGames, GameWanted(new_match, allowed)), lang, set_up)


def _folder(subject: str, name: object) -> Path:
    if name is not None and not (isinstance(name, str) and tidy_name(name) and len(name) <= 60):
        raise Refusal(WORDS("call.name", given=quoted(name)))
    group = plain(tidy_name(name)) if isinstance(name, str) else ""
    parts = ["room", slug(subject)[:30], slug(group)[:20], digest(subject, group)]
    return Path(FOLDER, on_disk("-".join(filter(None, parts)))).resolve()
