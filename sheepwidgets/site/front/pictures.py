"""The front page's pictures, made of the games' own pieces."""

from collections.abc import Iterator

from sheepwidgets.core.registry import find_game
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene import Child, Node, el, figure, label, part, to_data, use
from sheepwidgets.scene.still import figure_to_svg
from sheepwidgets.words import Voice

WIDTH, HEIGHT = 400, 220


def pictures() -> Iterator[tuple[str, str]]:
    """Each file's name, and its SVG."""
    drawings = {
        "volle-wolle": ("volle-wolle", figure(WIDTH, HEIGHT, _cards_and_dice())),
        "wooly-bully": ("wooly-bully", figure(WIDTH, HEIGHT, _pasture())),
        "dogs-life": ("dogs-life", figure(WIDTH, HEIGHT, _street())),
        "flock": ("volle-wolle", figure(380, 230, _flock())),
        "icon": ("volle-wolle", figure(40, 40, use("sheep-head", 0, 0, 40))),
    }
    for name, (game, drawing) in drawings.items():
        art = presenter_of(find_game(game)(2)).art()
        yield f"{name}.svg", figure_to_svg(to_data(drawing, Voice()), art)


def _ground(colour: str, top: float = 0, height: float = HEIGHT) -> Node:
    return el("rect", y=top, width=WIDTH, height=height, fill=colour)


def _card(face: str, x: float, y: float, tilt: float) -> Node:
    return use(f"card-{face}", -50, -70, 100, 140, transform=f"translate({x} {y})rotate({tilt})")


def _die(sides: int, face: int, x: float, y: float, size: float) -> Child:
    return use(f"die-{sides}", x, y, size), label(face, x + size / 2, y + size * 0.54, size * 0.3)


def _cards_and_dice() -> Child:
    cards = [_card("white-2", 76, 116, -10), _card("black", 146, 104, -1), _card("white-3", 216, 114, 9)]
    dice = [_die(8, 4, 290, 16, 68), _die(10, 7, 316, 78, 68), _die(12, 11, 282, 138, 68)]
    return _ground("#3a7549"), cards, dice


def _flock() -> Child:
    cards = [_card("370", 88, 106, -14), _card("007", 292, 106, 14), _card("dog", 222, 84, 5)]
    dice = [_die(8, 8, 84, 152, 72), _die(12, 12, 154, 156, 72), _die(10, 6, 226, 152, 72)]
    return cards, _card("white-1", 154, 84, -5), dice


def _pasture() -> Child:
    """Edges that touch are alike, as in the game."""
    rows = [("FRRK", "FBBR", "FYYB", "FFRY"), ("RRKK", "BBRR", "YYBB", "RRYY")]
    return [
        part(f"face-{face}", 35 + 110 * column, 55 + 110 * row, 1.1)
        for row, faces in enumerate(rows)
        for column, face in enumerate(faces)
    ]


def _street() -> Child:
    road = el("path", d=f"M0 168H{WIDTH}", stroke="#fffaf0", stroke_width=4, stroke_dasharray="22 16")
    town = [
        part(name, 52 + 99 * n, 56, 0.82) for n, name in enumerate(("den", "restaurant", "tree", "newsstand"))
    ]
    walkers = [("dog-boxer", 52), ("bone", 128), ("dog-poodle", 204), ("dog-husky", 282), ("can-full", 358)]
    return (
        _ground("#8fc274"),
        _ground("#e6d9bf", 112, HEIGHT - 112),
        road,
        town,
        [part(name, x, 164, 0.62 if name == "bone" else 0.9) for name, x in walkers],
    )
