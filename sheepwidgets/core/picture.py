"""A position as a still picture. It is a spectator's, so it can be saved and shared while a game is on."""

from sheepwidgets.core.history import Position
from sheepwidgets.core.presenter import art_of
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.sight import sight_of
from sheepwidgets.scene import el, to_data, to_svg
from sheepwidgets.words import Joined, Voice

_BOARD_WIDTH = 660
_ODDS_WIDTH = 310


def picture(setup: Setup, position: Position, voice: Voice, *, odds: bool = False) -> str:
    presenter = position.game.presenter()
    sight = sight_of(position, None, bots=setup.bots, odds=odds)
    heading = Joined([part for part in (presenter.title(), presenter.progress(sight)) if part], " · ")
    prompt = presenter.prompt(sight)
    columns = [(el("div", el("h2", heading), el("p", prompt), presenter.board(sight)), _BOARD_WIDTH)]
    if odds and position.to_move is not None:
        columns.append((el("div", presenter.odds(sight)), _ODDS_WIDTH))
    title = voice.say(Joined([heading, prompt], ". "))
    return to_svg(
        [(to_data(scene, voice), width) for scene, width in columns], art_of(presenter, voice.lang), title
    )
