"""The shepherds round the table, and their scores at the end."""

from collections.abc import Sequence

from sheepwidgets.games.wooly_bully.regions import Region, field_points
from sheepwidgets.games.wooly_bully.table.faces import WORDS
from sheepwidgets.games.wooly_bully.tiles import LETTERS
from sheepwidgets.games.wooly_bully.view import PlayerView, View
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Node, el, grid, picture, piece, row
from sheepwidgets.words import Capital, Joined, Text, Who


def players_row(sight: Sight[View], regions: Sequence[Region]) -> Node:
    view = sight.view
    bag = piece(
        WORDS("player.bag", n=view.bag),
        WORDS("player.bag_tip", n=view.bag),
        picture("bag", 34, 24),
        el("b", view.bag),
        look="panel.bag",
        data_spot="bag",
    )
    seats = [_player(sight, seat, regions) for seat in range(len(view.players))]
    return el("div.row.shepherds", seats, bag, data_group=True, data_players=len(seats), key="players")


def _flock(player: PlayerView) -> Node:
    return picture(f"sheep-{LETTERS[player.colour]}" if player.colour else "unknown", 34, 20)


def _player(sight: Sight[View], seat: int, regions: Sequence[Region]) -> Node:
    player, who = sight.view.players[seat], Who(seat)
    points = field_points(regions, player.colour) + player.bonus
    facts: list[Text] = [
        WORDS("player.stopped", n=player.bonus) if player.stopped else WORDS("player.tiles", n=player.tiles)
    ]
    tip: Text = WORDS("player.hidden", who=who)
    is_own = seat == sight.view.seat and player.colour is not None
    colour = is_own and el("span.colour", Capital(WORDS(f"colour.{player.colour}")), " ·")
    if is_own and not player.stopped:
        facts = []  # their tiles are there to see
    if player.colour:
        facts.append(WORDS("player.points", n=points))
        known = "revealed" if player.revealed else "secret"
        tip = WORDS(f"player.{known}", who=who, colour=WORDS(f"colour.{player.colour}"), n=points)
    line = Joined(facts, " · ")
    current = seat == (sight.to_move if isinstance(sight.to_move, int) else sight.view.turn)
    return piece(
        None,
        tip,
        _flock(player),
        el("span.stack.tight", nameplate(sight, seat, current=current), el("span.small", colour, " ", line)),
        look="panel.shepherd" + ".current" * current + ".own" * is_own,
    )


def score_sheet(sight: Sight[View], regions: Sequence[Region]) -> Node:
    headings = [WORDS(f"score.{name}") for name in ("who", "field", "bonus", "total")]
    rows = [_score_row(sight, seat, regions) for seat in range(len(sight.view.players))]
    return el("div.panel.scores", grid(headings, rows), key="scores")


def _score_row(sight: Sight[View], seat: int, regions: Sequence[Region]) -> Node:
    player = sight.view.players[seat]
    letter, worth = LETTERS[player.colour or ""], field_points(regions, player.colour)
    said = [WORDS("score.closed", sheep=WORDS(f"sheep.{letter}", n=worth)) if worth else WORDS("score.none")]
    larger = max(
        (r for r in regions if r.kind == letter and r.sheep > worth), key=lambda r: r.sheep, default=None
    )
    if larger:
        said.append(WORDS("score.eaten" if larger.closed else "score.left_open", n=larger.sheep))
    return row(
        el("div.row", _flock(player), nameplate(sight, seat)),
        Joined(said),
        WORDS(f"score.stopped_{player.stopped}", n=player.bonus),
        el("b.big", worth + player.bonus),
        look=f"seat{seat}.best" if seat in sight.winners else f"seat{seat}",
        style=f"--order:{seat}",
        tabindex=0,
    )
