"""D1: the town, and how it is read from a piece file."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from string import ascii_lowercase
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.pieces import TOP, PieceFile, within
from sheepwidgets.words import Catalogue, Listed, Text

WORDS = Catalogue("sheepwidgets.games.dogs_life")

STREETS = {".": "plain", "c": "can", "l": "lamppost", "f": "fountain"}
BUILDINGS = {"N": "newsstand", "P": "pound", "D": "den", "R": "restaurant", "A": "address"}
NOTHING = "#"
MOST_SQUARES = len(ascii_lowercase)
"""Along one side, since a column is one letter."""
MOST_ADDRESS = 99


@dataclass(frozen=True)
class Building:
    kind: str
    """One of "newsstand", "pound", "den", "restaurant" and "address"."""
    square: str
    doorsteps: tuple[str, ...]
    number: int | None = None
    """Only an address has one."""


@dataclass(frozen=True)
class Town:
    """Squares go by their names, such as "c4"."""

    width: int
    height: int
    streets: Mapping[str, str] = field(hash=False, repr=False)
    """What each street square has: "plain", "can", "lamppost" or "fountain"."""
    buildings: Mapping[str, Building] = field(hash=False, repr=False)
    adjacent: Mapping[str, tuple[str, ...]] = field(compare=False, repr=False)
    """The street squares that share a side with each street square."""
    steps: Mapping[str, tuple[str, ...]] = field(compare=False, repr=False)
    """The squares one step from each square, buildings included."""
    kinds: Mapping[str, str] = field(compare=False, repr=False)
    """The kind of every square, street or building."""

    @staticmethod
    def column_row(square: str) -> tuple[int, int]:
        """Counted from 0, at the top left."""
        return ascii_lowercase.index(square[0]), int(square[1:]) - 1

    def all_of(self, kind: str) -> list[Building]:
        return [building for building in self.buildings.values() if building.kind == kind]

    @cached_property
    def pound(self) -> Building:
        return self.all_of("pound")[0]


def _beside(square: str) -> list[str]:
    column, row = square[0], int(square[1:])
    west, east = chr(ord(column) - 1), chr(ord(column) + 1)
    return [f"{column}{row - 1}", f"{west}{row}", f"{east}{row}", f"{column}{row + 1}"]


@lru_cache(maxsize=16)
def read_town(file: PieceFile) -> Town:
    whole = file.table(TOP, file.parse(), ["town"], ["dogs"])
    table = file.table("[town]", whole["town"], ["map", "buildings"])
    signs = _read_map(file, table["map"])
    streets = {square: STREETS[sign] for square, sign in signs.items() if sign in STREETS}
    buildings = _read_buildings(file, table["buildings"], signs)
    adjacent = {square: tuple(near for near in _beside(square) if near in streets) for square in streets}
    steps = dict(adjacent)
    for square, building in buildings.items():
        steps[square] = building.doorsteps
        for doorstep in building.doorsteps:
            steps[doorstep] += (square,)
    kinds = streets | {square: building.kind for square, building in buildings.items()}
    height = len(table["map"])
    town = Town(len(signs) // height, height, streets, buildings, adjacent, steps, kinds)
    _check_streets(file, town)
    return town


def _read_map(file: PieceFile, rows: object) -> dict[str, str]:
    signs: dict[str, str] = {}
    width = 0
    for number, row in enumerate(file.items("map", rows, 2, MOST_SQUARES), 1):
        place = WORDS("file.row", n=number)
        if not isinstance(row, str):
            file.refuse(place, WORDS("file.signs", value=quoted(row)))
        found = "".join(row.split())
        width = width or len(found)
        if not 2 <= len(found) <= MOST_SQUARES:
            file.refuse(place, WORDS("file.squares", most=MOST_SQUARES, n=len(found)))
        if len(found) != width:
            file.refuse(place, WORDS("file.width", n=len(found), width=width))
        for column, sign in zip(ascii_lowercase, found, strict=False):
            square = f"{column}{number}"
            signs[square] = file.choice(
                WORDS("file.square", square=square), sign, [*STREETS, *BUILDINGS, NOTHING]
            )
    return signs


def _read_buildings(file: PieceFile, entries: object, signs: Mapping[str, str]) -> dict[str, Building]:
    buildings: dict[str, Building] = {}
    for count, entry in enumerate(file.items("buildings", entries, 1, MOST_SQUARES**2), 1):
        building = _read_building(file, WORDS("file.building", n=count), entry, signs)
        place = _building_on(building.kind, building.square)
        for other in buildings.values():
            if other.square == building.square:
                file.refuse(place, WORDS("file.twice"))
            if building.number and other.number == building.number:
                file.refuse(place, WORDS("file.like_numbers", square=other.square, n=building.number))
        buildings[building.square] = building
    for square, sign in signs.items():
        if sign in BUILDINGS and square not in buildings:
            file.refuse(_building_on(BUILDINGS[sign], square), WORDS("file.unlisted"))
    pounds = [square for square, building in buildings.items() if building.kind == "pound"]
    if len(pounds) != 1:
        file.refuse(
            "buildings", WORDS("file.pounds", found=Listed(pounds)) if pounds else WORDS("file.no_pound")
        )
    return buildings


def _building_on(kind: str, square: str) -> Text:
    return WORDS("file.on", building=WORDS(f"file.kind.{kind}"), square=square)


def _read_building(file: PieceFile, place: Text, value: object, signs: Mapping[str, str]) -> Building:
    entry: dict[str, Any] = file.table(place, value, ["kind", "square", "doorsteps"], ["number"])
    kind = file.choice(within(place, "kind"), entry["kind"], list(BUILDINGS.values()))
    square = entry["square"]
    if not isinstance(square, str) or square not in signs:
        file.refuse(place, WORDS("file.off_map", value=quoted(square)))
    place = _building_on(kind, square)
    if BUILDINGS.get(signs[square]) != kind:
        file.refuse(place, WORDS("file.other_sign", sign=repr(signs[square])))
    # The van starts on the pound's doorstep (D2), so there can be only one.
    doorsteps = file.items(within(place, "doorsteps"), entry["doorsteps"], 1, 1 if kind == "pound" else 4)
    for doorstep in doorsteps:
        if doorstep not in _beside(square) or signs.get(doorstep) not in STREETS:
            file.refuse(place, WORDS("file.doorstep", value=quoted(doorstep)))
        if doorsteps.count(doorstep) > 1:
            file.refuse(place, WORDS("file.doorstep_twice", square=doorstep))
    if ("number" in entry) != (kind == "address"):
        file.refuse(place, WORDS("file.no_number" if kind == "address" else "file.numbered"))
    number = (
        file.number(within(place, "number"), entry["number"], 1, MOST_ADDRESS) if "number" in entry else None
    )
    return Building(kind, square, tuple(doorsteps), number)


def _check_streets(file: PieceFile, town: Town) -> None:
    """Every dog can reach its den from the pound, and the van can always go on (D20)."""
    reached = [town.pound.doorsteps[0]]
    for square in reached:
        reached += [near for near in town.adjacent[square] if near not in reached]
    cut_off = WORDS("file.cut_off", square=town.pound.square)
    for building in town.buildings.values():
        if not any(doorstep in reached for doorstep in building.doorsteps):
            file.refuse(_building_on(building.kind, building.square), cut_off)
    for square, near in town.adjacent.items():
        if square not in reached:
            file.refuse(WORDS("file.square", square=square), cut_off)
        if len(near) < 2:
            file.refuse(WORDS("file.square", square=square), WORDS("file.dead_end"))
