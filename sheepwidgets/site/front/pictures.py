"""The front page's pictures, made of the games' own pieces."""

from collections.abc import Iterator

from sheepwidgets.core.registry import find_game
from sheepwidgets.games.volle_wolle.box import card, die
from sheepwidgets.present.box import cover_of, drawn_with_art
from sheepwidgets.scene import figure, use


def pictures() -> Iterator[tuple[str, str]]:
    """Each file's name, and its SVG."""
    for game in "volle-wolle", "wooly-bully", "dogs-life":
        yield f"{game}.svg", cover_of(find_game(game))
    cards = [card("370", 88, 106, -14), card("007", 292, 106, 14), card("dog", 222, 84, 5)]
    dice = [die(8, 8, 84, 152, 72), die(12, 12, 154, 156, 72), die(10, 6, 226, 152, 72)]
    wool = find_game("volle-wolle")
    yield "flock.svg", drawn_with_art(wool, figure(380, 230, cards, card("white-1", 154, 84, -5), dice))
    yield "icon.svg", drawn_with_art(wool, figure(40, 40, use("sheep-head", 0, 0, 40)))
