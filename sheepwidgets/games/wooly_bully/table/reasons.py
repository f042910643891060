"""Why one move beats another: the part of the judge's merit that differs most, and the facts behind it."""

from sheepwidgets.core.events import CHANCE
from sheepwidgets.games.wooly_bully.bots import A_TILE, NOTICEABLE
from sheepwidgets.games.wooly_bully.fields import Field
from sheepwidgets.games.wooly_bully.judge import figure_used, in_hand, merit_of
from sheepwidgets.games.wooly_bully.layings import Laying, layings
from sheepwidgets.games.wooly_bully.prospects import Prospects
from sheepwidgets.games.wooly_bully.table.faces import WORDS
from sheepwidgets.games.wooly_bully.table.story import tile_name
from sheepwidgets.games.wooly_bully.tiles import COLOURS
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.presenter import Comparison
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Joined, Text


def laying_of(step: SeenEvent[View]) -> Laying | None:
    """None for a pass or a stop."""
    return next(layings(step.before, [step.event.what]), None)


def remark(step: SeenEvent[View]) -> Text | None:
    """What an event did for the fields of the seat that sees it."""
    before, after = step.before, step.after
    if before.phase == "set-up" or before.seat is None or step.event.what in ("pass", "stop"):
        return None
    was = Prospects(before)
    if step.event.who != CHANCE:
        return changed_field(was, Prospects(after), was, was.letter)
    if before.drawing != before.seat:
        return WORDS("luck.bag", n=after.bag) if after.bag else None
    now, tile = Prospects(after), after.hand[-1]
    changes = [
        now.after(Laying("", "tile", tile, cell, way.edges))
        for cell, needs in after.open_cells
        for way in tile.fits.get(needs, ())
    ]
    best = max(changes, key=lambda change: change.own, default=None)
    if best is None or best.own <= NOTICEABLE or best.own_sheep < 2 or tile.kind != "ordinary":
        return None
    sheep = WORDS(f"sheep.{now.letter}", n=best.own_sheep)
    return WORDS("luck.closes" if best.closes else "luck.makes", sheep=sheep)


def compare(played: SeenEvent[View], better: SeenEvent[View]) -> Comparison:
    now = Prospects(played.before)
    if played.event.what == "stop":
        return _too_early(now, better)
    one, other = laying_of(played), laying_of(better)
    if figure_used(one) not in (None, figure_used(other)):
        assert one
        piece = WORDS(f"piece.{one.tile.kind if one.tile else 'shepherd'}")
        return Comparison(WORDS("worse.too_soon", piece=piece), better=WORDS("does.keeps", piece=piece))
    worse, best = merit_of(now, one), merit_of(now, other)
    draws = [now.draws(laying.cell) if laying else 0 for laying in (one, other)]
    gaps = {
        "own": best.own - worse.own,
        "rivals": best.rivals - worse.rivals,
        "draws": A_TILE * (draws[1] - draws[0]),
    }
    gaps["hand"] = best.in_hand - worse.in_hand - gaps["draws"]
    main = max(gaps, key=gaps.__getitem__)
    if gaps[main] <= 0 or sum(gaps.values()) <= 0:  # one tile ahead it is no better, so it is a plan's first
        return Comparison(WORDS("worse.plan"), better=_goes_on(now, better))
    if main == "draws":
        return Comparison(WORDS("worse.draws"), *(WORDS("told.draws", n=n) for n in draws))
    if main == "hand":
        return Comparison(WORDS("worse.hand"), _uses(played), _uses(better))
    after = Prospects(played.after), Prospects(better.after)
    letter = now.letter
    if main == "rivals":
        rivals = [each for each in COLOURS if each != now.letter]
        letter = max(rivals, key=lambda each: after[0].standing(each) - after[1].standing(each))
    reason = WORDS(f"worse.{main}", sheep=WORDS(f"flock.{letter}"))
    nothing = WORDS("does.nothing", sheep=WORDS(f"flock.{letter}"))
    return Comparison(reason, *(changed_field(now, a, b, letter) or nothing for a, b in (after, after[::-1])))


def _too_early(now: Prospects, better: SeenEvent[View]) -> Comparison:
    view = now.view
    reason = WORDS("worse.stop_bag", n=view.bag) if view.bag else WORDS("worse.stop_open")
    if sheep := in_hand(now):
        reason = WORDS("worse.stop_hand", n=sheep)
    stopping = WORDS("does.stop" if now.banked else "does.stop_empty", n=now.banked)
    return Comparison(reason, stopping, _goes_on(now, better))


def _goes_on(now: Prospects, step: SeenEvent[View]) -> Text:
    after = Prospects(step.after)
    if sheep := in_hand(after):
        return WORDS("does.plan", n=sheep)
    return changed_field(now, after, now, now.letter) or WORDS("does.plays_on")


def _uses(step: SeenEvent[View]) -> Text:
    laying = laying_of(step)
    return WORDS("does.uses", tile=tile_name(laying.tile, step.before)) if laying and laying.tile else ""


def changed_field(now: Prospects, after: Prospects, otherwise: Prospects, letter: str) -> Text | None:
    """The most promising field of a colour that is not as it would otherwise be."""
    same = [_facts(now.view, otherwise, field) for field in otherwise.fields(letter)]
    hopes = after.fields(letter)
    for field in sorted(hopes, key=hopes.__getitem__, reverse=True):
        if (facts := _facts(now.view, after, field)) not in same:
            return facts
        same.remove(facts)
    return None


def _facts(before: View, after: Prospects, field: Field) -> Text:
    sheep = WORDS(f"sheep.{field.kind}", n=field.sheep)
    said = [WORDS("does.open" if field.gaps else "does.closed", sheep=sheep, n=len(field.gaps))]
    if field.gaps:
        tiles = (*before.unseen, *before.hand)
        fits = min(sum(after.needs[gap] in tile.fits for tile in tiles) for gap in field.gaps)
        hardest = WORDS("does.hardest" if len(field.gaps) > 1 else "does.only")
        said.append(WORDS("does.fits" if fits else "does.no_fit", n=fits, tiles=len(tiles), cell=hardest))
    if field.threatened or field.exposed:
        said.append(WORDS("region.threatened" if field.threatened else "does.exposed"))
    return Joined(said)
