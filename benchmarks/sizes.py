"""Piece files and class data of any size."""

from random import Random
from string import ascii_lowercase


def deck(sheep: int) -> str:
    cards = [
        f'{{ level = {n}, kind = "white", points = {n % 9}, bonus = {n % 3} }}' for n in range(1, sheep + 1)
    ]
    return f"dice = [8, 10, 12]\nchips = 25\ndogs = 8\nbone = 1\nsheep = [{', '.join(cards)}]"


def tiles(count: int) -> str:
    luck = Random(1)
    faces = [["".join(luck.choices(edges, k=4)) for edges in ("KBRYV", "KBRYF")] for _ in range(count)]
    return "[ordinary]\n" + "".join(
        f't{n} = {{ a = "{a}", b = "{b}" }}\n' for n, (a, b) in enumerate(faces, 1)
    )


def town(side: int) -> str:
    """Open streets with trash cans, under a row of buildings."""
    kinds = {"P": "pound", "D": "den", "N": "newsstand", "R": "restaurant", "A": "address"}
    signs = "PDDNRA"
    rows = [signs.ljust(side, "#"), *[(".c.l.f" * side)[row % 6 :][:side] for row in range(side - 1)]]
    buildings = [
        f'{{ kind = "{kinds[sign]}", square = "{column}1", doorsteps = ["{column}2"]'
        + (", number = 1 }" if sign == "A" else " }")
        for sign, column in zip(signs, ascii_lowercase, strict=False)
    ]
    return f"[town]\nmap = {rows}\nbuildings = [{', '.join(buildings)}]"


def class_file(groups: int, rolls: int) -> str:
    luck = Random(1)
    rows = [",".join(map(str, luck.choices(range(2, 13), k=groups))) for _ in range(rolls)]
    return "\n".join([",".join(f"Team {n + 1}" for n in range(groups)), *rows])
