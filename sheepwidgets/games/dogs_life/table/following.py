"""The part of the town to keep in view, on a screen too small for all of it."""

from sheepwidgets.games.dogs_life.table.town import centre
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.present.sight import Sight

_ACROSS, _DOWN = 400, 300
"""How far from a dog its walks are kept in view. Any more, and a phone's squares would be too small."""


def followed(sight: Sight[View]) -> str | None:
    """A box round whoever is moving or has just drawn a card, and the squares on offer."""
    view = sight.view
    just_done = sight.last if not sight.moves else None
    if view.phase in ("set-up", "over"):
        return None
    if view.phase == "van" or view.box == "catcher" or (just_done and just_done.before.phase == "van"):
        points = [centre(view.town, at) for at in (view.van, *(move.split()[-1] for move in sight.moves))]
    else:
        drawer = just_done.before.drawer if just_done else None
        x, y = centre(view.town, view.dogs[view.turn if drawer is None else drawer].square or view.van)
        reach = [centre(view.town, at) for at in walks(view)] if sight.moves else []
        points = [(x, y), *(at for at in reach if abs(at[0] - x) <= _ACROSS and abs(at[1] - y) <= _DOWN)]
    xs, ys = zip(*points, strict=True)
    return f"{min(xs) - 50} {min(ys) - 50} {max(xs) - min(xs) + 100} {max(ys) - min(ys) + 100}"
