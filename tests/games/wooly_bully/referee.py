"""What the contract tests need to know about the states of La Guerre des moutons."""

from collections import Counter

from sheepwidgets.games.wooly_bully.state import phase_of
from sheepwidgets.games.wooly_bully.tiles import LETTERS, read_tiles
from tests.games.replay import house_file

# The short and the odd sets name their tiles as the house set does, and a view shows no rival's faces.
TILES = {tile.name: tile for tile in read_tiles(house_file("wooly_bully"))}


def pieces(state):
    """Every tile and shepherd, wherever it is."""
    found = Counter(state.bag)
    for player in state.players:
        found.update(tile.name for tile in player.hand)
        found["shepherd"] += not player.revealed
    for laid in state.board:
        found.update(name for name in (laid.tile or laid.figure, laid.hunter) if name)
    return found


def disguise(state, seat, luck):
    """The state with the other hands, the bag and the hidden colours drawn again."""
    others = [number for number in range(len(state.players)) if number != seat]
    hidden = [*state.bag, *(tile.name for number in others for tile in state.players[number].hand)]
    cut = luck.below(len(hidden) + 1)
    names = (hidden[cut:] + hidden[:cut])[::-1]
    secret = [number for number in others if not state.players[number].revealed and phase_of(state) != "over"]
    shown = [player.colour for number, player in enumerate(state.players) if number not in secret]
    colours = luck.shuffled([colour for colour in LETTERS if colour not in shown])
    players = list(state.players)
    for number in others:
        player = players[number]
        colour = colours.pop() if player.colour and number in secret else player.colour
        players[number] = player._replace(colour=colour, hand=tuple(TILES[names.pop()] for _ in player.hand))
    return state._replace(players=tuple(players), bag=tuple(sorted(names, key=lambda name: int(name[1:]))))
