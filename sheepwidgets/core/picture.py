"""A match as a still picture or as text. By default both are a spectator's, and so are safe to share."""

from sheepwidgets.core.history import Position
from sheepwidgets.core.log import Log, sentences_of
from sheepwidgets.core.presenter import art_of
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.sight import sight_of
from sheepwidgets.scene import el, to_data, to_svg
from sheepwidgets.words import Capital, Joined, Listed, Voice, Who

_BOARD_WIDTH = 660
_ODDS_WIDTH = 310


def picture(
    setup: Setup, position: Position, voice: Voice, *, odds: bool = False, seat: int | None = None
) -> str:
    presenter = position.game.presenter()
    sight = sight_of(position, seat, bots=setup.bots, odds=odds)
    heading = Joined([part for part in (presenter.title(), presenter.progress(sight)) if part], " · ")
    prompt = presenter.prompt(sight)
    comment = el("p", position.comment) if position.comment else None
    columns = [(el("div", el("h2", heading), el("p", prompt), comment, presenter.board(sight)), _BOARD_WIDTH)]
    if odds and position.to_move is not None:
        columns.append((el("div", presenter.odds(sight)), _ODDS_WIDTH))
    title = voice.say(Joined([heading, prompt], ". "))
    scenes = [(to_data(scene, voice), width) for scene, width in columns]
    return to_svg(scenes, art_of(presenter, voice.lang), title)


def transcript(setup: Setup, position: Position, voice: Voice, seat: int | None) -> str:
    """A line for each turn, with the number of its last event, and under it any comments."""
    presenter = position.game.presenter()
    players = Listed([Capital(Who(each)) for each in range(len(setup.seats))])
    lines = [f"{voice.say(presenter.title())}: {voice.say(players)}"]
    comments = [(each.depth, each.comment) for each in reversed(position.path()) if each.comment]
    for turn in [*reversed(list(Log(presenter).turns(position, seat))), None]:
        while comments and (turn is None or comments[-1][0] <= turn[0].start.depth):
            lines += [f"      # {line}" for line in comments.pop()[1].splitlines()]
        if turn:
            lines.append(f"{turn[-1].end.depth:4}  {voice.say(Joined(sentences_of(turn)))}")
    sight = sight_of(position, seat)
    if sight.scores is not None:
        lines.append(
            ", ".join(f"{voice.say(Capital(Who(n)))} {voice.say(s)}" for n, s in enumerate(sight.scores))
        )
    return "\n".join([*lines, voice.say(presenter.prompt(sight))])
