"""A game's presenter, log and art, put together once for all that draws or tells the game."""

from typing import Any

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.log import Log, sentences_of
from sheepwidgets.present.named_cells import with_names
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import Sight, sight_of
from sheepwidgets.scene import Art, el, to_data, to_svg
from sheepwidgets.words import Capital, Joined, Listed, Voice, Who

_BOARD_WIDTH, _NAMED_WIDTH, _ODDS_WIDTH = 660, 700, 310


class Presentation:
    def __init__(self, game: AnyGame) -> None:
        self.presenter = presenter_of(game)
        self.log = Log(self.presenter)
        self._art: dict[str, Art] = {}

    def art(self, lang: str) -> Art:
        if lang not in self._art:
            backdrop = self.presenter.backdrop()
            symbols = (to_data(backdrop, Voice(lang)),) if backdrop else ()
            self._art[lang] = (
                Art.read("sheepwidgets.present", "map.css") + self.presenter.art() + Art(symbols)
            )
        return self._art[lang]

    def picture(self, sight: Sight[Any], voice: Voice, comment: str = "", *, named: bool = False) -> str:
        """A `named` picture is for playing with no pointer: what a move has to name is written on it."""
        presenter = self.presenter
        heading = Joined([part for part in (presenter.title(), presenter.progress(sight)) if part], " · ")
        prompt, said = presenter.prompt(sight), el("p", comment) if comment else None
        board = to_data(el("div", el("h2", heading), el("p", prompt), said, presenter.board(sight)), voice)
        columns = [(with_names(board), _NAMED_WIDTH) if named else (board, _BOARD_WIDTH)]
        if sight.odds and sight.to_move is not None:
            columns.append((to_data(el("div", presenter.odds(sight)), voice), _ODDS_WIDTH))
        return to_svg(columns, self.art(voice.lang), voice.say(Joined([heading, prompt], ". ")))

    def picture_at(
        self, setup: Setup, position: Position, voice: Voice, *, odds: bool = False, seat: int | None = None
    ) -> str:
        """By default a spectator's, and so safe to share."""
        return self.picture(sight_of(position, seat, bots=setup.bots, odds=odds), voice, position.comment)

    def transcript(self, position: Position, voice: Voice, seat: int | None) -> str:
        """A line for each turn, with the number of its last event, and under it any comments."""
        players = Listed([Capital(Who(each)) for each in range(position.game.players)])
        lines = [f"{voice.say(self.presenter.title())}: {voice.say(players)}"]
        comments = [(each.depth, each.comment) for each in reversed(position.path()) if each.comment]
        for turn in [*reversed(list(self.log.turns(position, seat))), None]:
            while comments and (turn is None or comments[-1][0] <= turn[0].start.depth):
                lines += [f"      # {line}" for line in comments.pop()[1].splitlines()]
            if turn:
                lines.append(f"{turn[-1].end.depth:4}  {voice.say(Joined(sentences_of(turn)))}")
        sight = sight_of(position, seat)
        if sight.scores is not None:
            scores = (
                f"{voice.say(Capital(Who(n)))} {voice.say(score)}" for n, score in enumerate(sight.scores)
            )
            lines.append(", ".join(scores))
        return "\n".join([*lines, voice.say(self.presenter.prompt(sight))])
