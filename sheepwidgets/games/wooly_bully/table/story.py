"""Each event in sentences, from what a seat saw before and after it."""

from collections.abc import Iterator

from sheepwidgets.games.wooly_bully.board import tiles_beside
from sheepwidgets.games.wooly_bully.regions import regions_of
from sheepwidgets.games.wooly_bully.table.faces import WORDS
from sheepwidgets.games.wooly_bully.tiles import LETTERS, Tile
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Text, Who


def tell(step: SeenEvent[View]) -> Iterator[Text]:
    before, after, seat = step.before, step.after, step.event.who
    verb = step.event.what.partition(" ")[0]
    if not isinstance(seat, int):
        if before.phase == "set-up" and after.phase != "set-up":
            yield WORDS("told.start")
        elif before.bag and not after.bag:
            yield WORDS("told.empty_bag")
        return
    player = after.players[seat]
    if verb in ("pass", "stop"):
        yield WORDS(f"told.{verb}", who=Who(seat), n=player.bonus)
        if after.phase == "draw":
            yield WORDS("told.all_draw")
        return
    laid = (set(after.board) - set(before.board)).pop()
    colour: Text = WORDS(f"colour.{player.colour}") if verb == "reveal" else ""
    yield WORDS(f"told.{laid.figure or 'tile'}", who=Who(seat), colour=colour)
    if draws := min(tiles_beside(before.board, laid.cell), before.bag):
        yield WORDS("told.draws", n=draws)
    yield from _changes(before, after)


def _changes(before: View, after: View) -> Iterator[Text]:
    old, new = regions_of(before.board), regions_of(after.board)
    same = set(map(id, old)) & set(map(id, new))
    was, now = ([region for region in each if id(region) not in same] for each in (old, new))
    closed = {frozenset(region.triangles) for region in was if region.closed}
    for region in now:
        if region.sheep and region.closed and frozenset(region.triangles) not in closed:
            yield WORDS("told.closed", sheep=WORDS(f"sheep.{region.kind}", n=region.sheep))
    in_danger = {triangle for region in was if region.threatened for triangle in region.triangles}
    in_safety = {triangle for region in was if region.sheep for triangle in region.triangles} - in_danger
    if n := sum(region.threatened and not in_safety.isdisjoint(region.triangles) for region in now):
        yield WORDS("told.threatened", n=n)
    if n := sum(not region.threatened and not in_danger.isdisjoint(region.triangles) for region in now):
        yield WORDS("told.safe", n=n)


def tile_name(tile: Tile, view: View) -> Text:
    """What a tile is to the seat that draws it: a figure, or so many sheep of its colour."""
    if tile.kind != "ordinary":
        return WORDS(f"face.{tile.kind}")
    assert view.seat is not None
    letter = LETTERS[view.players[view.seat].colour or ""]
    most = max(tile.a.count(letter), tile.b.count(letter))
    if not most:
        return WORDS("told.tile_without", sheep=WORDS(f"no_sheep.{letter}"))
    return WORDS("told.tile_with", sheep=WORDS(f"sheep.{letter}", n=most))
