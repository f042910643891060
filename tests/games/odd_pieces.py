"""Piece files that the rules accept and no designer would write: tiny, lopsided, or with a kind left out."""

from string import ascii_lowercase

from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.games.dogs_life.breeds import CARDS, REWARDS
from sheepwidgets.games.dogs_life.town import BUILDINGS, STREETS
from sheepwidgets.games.volle_wolle.cards import SHEEP_KINDS


def some_of(luck, items):
    return luck.shuffled(list(items))[: 1 + luck.below(len(items))]


def deck(luck, players):
    kinds, most, sheep = some_of(luck, SHEEP_KINDS), luck.choice([1, 3, 99]), []
    for level in range(1, luck.choice([0, 1, 5, 20, 40]) + 1):
        kind = luck.choice(kinds)
        points, bonus = (luck.below(2 * most + 1) - most for _ in range(2))
        sheep.append(
            f'{{ level = {level}, kind = "{kind}", points = {points if kind in ("white", "black") else 0}, '
            f"bonus = {bonus}, bone_mark = {luck.choice(['true', 'false', 'false'])} }}"
        )
    lines = [
        f"dice = {luck.shuffled(range(2, 13))[:3]}",
        f"chips = {2 * players + luck.choice([0, 1, 30])}",
        f"dogs = {luck.choice([0, 1, 12]) if sheep else 3}",
        f"bone = {luck.below(2)}",
        f"sheep = [{', '.join(sheep)}]",
    ]
    return PieceFile("deck.toml", "\n".join(lines))


def tiles(luck, players):
    colours = some_of(luck, "KBRY")

    def face():
        edges = [*colours, luck.choice("VF")]
        return "".join(luck.choice(edges) for _ in range(4))

    lines, names = ["[ordinary]", f't1 = {{ a = "V{colours[0] * 3}", b = "{face()}" }}'], iter(range(2, 99))
    lines += [
        f't{next(names)} = {{ a = "{face()}", b = "{face()}" }}' for _ in range(luck.choice([0, 5, 25]))
    ]
    for section in "wolves", "hunters":
        lines.append(f"[{section}]")
        backs = [luck.choice(colours) * 4 for _ in range(luck.choice([0, 1, 8]))]
        lines += [f't{next(names)} = {{ a = "FFFF", b = "{back}" }}' for back in backs]
    return PieceFile("tiles.toml", "\n".join(lines))


def town(luck, players):
    """A block of streets, or a ring of them, between two rows of buildings."""
    width, depth, furniture = 5 + luck.below(4), 2 + luck.below(3), some_of(luck, STREETS)
    streets = [[luck.choice(furniture) for _ in range(width)] for _ in range(depth)]
    for row in streets[1:-1] if luck.below(2) else ():
        row[1:-1] = "#" * (width - 2)
    others = some_of(luck, "NRA#")
    signs = luck.shuffled(
        ["P", *"D" * players, *(luck.choice(others) for _ in range(2 * width - 1 - players))]
    )
    buildings = []
    for place, sign in enumerate(signs):
        column = ascii_lowercase[place % width]
        row, doorstep = (1, 2) if place < width else (depth + 2, depth + 1)
        if sign != "#":
            number = f", number = {place + 1}" if sign == "A" else ""
            buildings.append(
                f'{{ kind = "{BUILDINGS[sign]}", square = "{column}{row}", '
                f'doorsteps = ["{column}{doorstep}"]{number} }}'
            )
    rows = ["".join(row) for row in (signs[:width], *streets, signs[width:])]
    return PieceFile("town.toml", f"[town]\nmap = {rows}\nbuildings = [{', '.join(buildings)}]")


def dogs(luck, players):
    boxes = dict.fromkeys(["trash", "restaurant", "delivery"], REWARDS)
    boxes |= {"fight": (1, 2, 3), "catcher": ("escapes", "caught"), "pound": ("leaves", "stays")}
    lines = []
    for number in range(players):
        values = {box: some_of(luck, all_of_them) for box, all_of_them in boxes.items()}
        cards = [", ".join(f"{box} = {luck.choice(values[box])!r}" for box in boxes) for _ in range(CARDS)]
        lines += [f"[dogs.stray{number}]", f"action_points = {luck.choice([1, 2, 7, 20])}"]
        lines.append(f"cards = [{', '.join(f'{{ {card} }}' for card in cards)}]")
    return PieceFile("dogs.toml", "\n".join(lines))


ODD_PIECES = {
    "volle-wolle": {"deck": deck},
    "wooly-bully": {"tiles": tiles},
    "dogs-life": {"town": town, "dogs": dogs},
}
