"""`sw.Room`."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import digest
from sheepwidgets.core.seats import Players
from sheepwidgets.present.match import Match
from sheepwidgets.room.classroom import Activity, Classroom
from sheepwidgets.room.games.activity import GameWanted, LiveGames
from sheepwidgets.room.lesson.activity import LiveLesson
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.widgets.workbook import Workbook, outline_of
from sheepwidgets.words import language
from sheepwidgets.words.refusals import refuses_in_its_lang
from sheepwidgets.work.drawer import FOLDER

if TYPE_CHECKING:
    pass


class Room:
    """A lesson or a game that pupils join from their phones. Display it, for its QR code and its controls.

    Args:
        what: A lesson, a workbook, or a game as `sw.play` takes it.
        players: For a game, the number of seats at a table.
        seed: For a game, as in `sw.play`. So are `options`, `odds`, `hints` and `undo`.
        lang: "en" or "fr", for a game. A lesson has its own.
        host: The address to listen on. By default, all of this computer's.
        port: By default, the one that this room had last time.

    Examples:
        >>> room = sw.Room("wooly-bully", players=4, host="127.0.0.1", port=0)
        >>> room.url.startswith("http://127.0.0.1:")
        True
        >>> room.close()
    """

    @refuses_in_its_lang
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
        lang: str = "en",
        host: str = "0.0.0.0",
        port: int = 0,
    ) -> None:
        from sheepwidgets.room.server import Server  # It imports tornado, which a browser's Python lacks.

        make: Callable[[Classroom], Activity]
        if not isinstance(what, str | type | Match):
            outline = outline_of(what)
            name, lang = digest(outline.cover.id, outline.cover.settings), outline.cover.lang
            make = partial(LiveLesson, outline)
        else:
            assert not isinstance(what, Match)
            new_match = partial(Match, what, 2 if players is None else players, seed=seed, options=options)
            name, make = (
                new_match().game,
                partial(LiveGames, GameWanted(new_match, Allowed(odds, hints, undo))),
            )
        self._server: Server = Server(
            Path(FOLDER, f"room-{name}").absolute(), language(lang), host, port, make
        )

    @property
    def url(self) -> str:
        """The link that the QR code holds."""
        return self._server.url

    def close(self) -> None:
        """Stop listening. The work stays on disk."""
        self._server.close()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": repr(self)}

    def __repr__(self) -> str:
        return f"<Room: {self._server.activity.title()}>"
