"""The part of the town to keep in view, on a screen too small for all of it."""

from sheepwidgets.games.dogs_life.table.town import centre
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.present.sight import Sight

_ACROSS, _DOWN = 400, 300
"""How far from a dog its walks are kept in view. Any more, and a phone's squares would be too small."""


def followed(sight: Sight[View], *, near: bool = True) -> str | None:
    """A box round the squares on offer or, if there are none, round whoever acted last."""
    view = sight.view
    if view.phase in ("set-up", "over"):
        return None
    acting = sight.last.before if sight.last and not sight.moves else view
    if "van" in (view.phase, acting.phase):
        points = [centre(view.town, at) for at in (view.van, *(move.split()[-1] for move in sight.moves))]
    else:
        dog = view.dogs[acting.turn if acting.drawer is None else acting.drawer]
        x, y = centre(view.town, dog.square or view.van)
        reach = [centre(view.town, at) for at in walks(view)] if sight.moves else []
        close = [at for at in reach if abs(at[0] - x) <= _ACROSS and abs(at[1] - y) <= _DOWN]
        points = [(x, y), *(close if near else reach)]
    xs, ys = zip(*points, strict=True)
    return f"{min(xs) - 50} {min(ys) - 50} {max(xs) - min(xs) + 100} {max(ys) - min(ys) + 100}"
