"""Which colours the rivals have, guessed from the tiles that they laid."""

from collections import Counter

from sheepwidgets.games.wooly_bully.board import around
from sheepwidgets.games.wooly_bully.tiles import COLOURS, LETTERS
from sheepwidgets.games.wooly_bully.view import View


def suspects(view: View) -> dict[str, float]:
    """The colours that rivals may have, each with its share of the rivalry. The shares add up to 1.

    A player is taken to favour their own sheep: two added to a field double the odds of its colour.
    """
    known = [LETTERS[player.colour] for player in view.players if player.colour]
    free = [letter for letter in COLOURS if letter not in known]
    rivals = [seat for seat in range(len(view.players)) if seat != view.seat]
    shares: dict[str, float] = {}
    for seat in rivals:
        if colour := view.players[seat].colour:
            odds = {LETTERS[colour]: 1}
        else:
            added = _sheep_added(view, seat)
            odds = {letter: 2 ** (added[letter] // 2) for letter in free}
        for letter, weight in odds.items():
            shares[letter] = shares.get(letter, 0) + weight / sum(odds.values()) / len(rivals)
    return shares


def _sheep_added(view: View, seat: int) -> Counter[str]:
    """By colour, the sheep on a seat's tiles that met that colour on an earlier tile."""
    added, earlier = Counter[str](), set()
    for laid in view.board:
        if laid.seat == seat:
            met = {edge for edge, cell in zip(laid.edges, around(laid.cell), strict=True) if cell in earlier}
            added.update(edge for edge in laid.edges if edge in met)
        earlier.add(laid.cell)
    return added
