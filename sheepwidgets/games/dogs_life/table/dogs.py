"""The dogs: their tokens, and the card that shows how each is doing."""

from sheepwidgets.games.dogs_life.state import FULL_BLADDER, FULL_HUNGER, Item
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, el, figure, label, part, piece
from sheepwidgets.words import Capital, Joined, Listed, Text, Who

COLOURS = ("#d7263d", "#1b62d1", "#d96b00", "#7b3fb5", "#0b8f7a", "#3b3b3b")
BREEDS = ("boxer", "poodle", "shepherd", "husky", "terrier", "labrador")


def breed_name(name: str) -> Text:
    return WORDS(f"breed.{name}") if name in BREEDS else name


def head(name: str | None) -> str:
    return f"dog-{name if name in BREEDS else 'stray'}"


def token(dog: DogView, seat: int) -> list[Node]:
    disc = el("circle", r=46, fill=COLOURS[seat], stroke="#fff", stroke_width=6)
    return [disc, part(head(dog.breed.name if dog.breed else None))]


def portrait(dog: DogView, seat: int, pixels: float) -> Node:
    return figure(100, 100, el("g", token(dog, seat), transform="translate(50 50)"), scale=pixels / 100)


def item_name(item: Item) -> Text:
    if item.kind == "bone":
        return WORDS("item.bone")
    return WORDS("item.paper") if item.address is None else WORDS("item.paper_for", n=item.address)


def describe(view: View, seat: int) -> Text:
    dog = view.dogs[seat]
    if dog.breed is None:
        return Capital(Who(seat))
    said = [
        WORDS("dog.who", who=Who(seat), breed=breed_name(dog.breed.name), n=dog.breed.action_points),
        WORDS("dog.needs", hunger=dog.hunger, bladder=dog.bladder),
        WORDS("dog.buried", n=dog.buried, bones=view.bones),
    ]
    if dog.mouth:
        said.append(WORDS("dog.carries", items=Listed([item_name(item) for item in dog.mouth])))
    if dog.impounded:
        said.append(WORDS("dog.impounded"))
    return Joined(said)


def dog_card(sight: Sight[View], seat: int) -> Node:
    view = sight.view
    dog, current = view.dogs[seat], seat == view.turn and view.phase not in ("set-up", "over")
    most = dog.breed.action_points if dog.breed else 0
    said = describe(view, seat)
    gauges = figure(
        170,
        65,
        el("g", token(dog, seat), transform="translate(25 25)scale(.5)"),
        part("net", 40, 40, 0.28) if dog.impounded else None,
        _points(view.points if current else most, most),
        _track("food", dog.hunger, FULL_HUNGER, 64, 11),
        _track("drop", dog.bladder, FULL_BLADDER, 145, 11, 16),
        _bones(dog.buried, view.bones),
        _mouth(dog),
        scale=0.86,
        aria_label=said,
    )
    look = "panel.stack.tight.dogcard" + ".current" * current + ".starving" * (dog.hunger == 0)
    return piece(None, said, nameplate(sight, seat, current=current), gauges, look=look)


def _points(left: int, most: int) -> Node:
    return label(f"{left}/{most}" if left != most else most, 25, 57, 13, "currentColor")


def _track(symbol: str, full: int, size: int, x: int, y: int, step: int = 20) -> list[Node]:
    return [part(symbol, x + step * n, y, 0.21, opacity=None if n < full else 0.2) for n in range(size)]


def _bones(buried: int, needed: int) -> list[Node]:
    mound = el("path", d="M54 56q3-24 29-24t29 24z", fill="#8a5a33")
    return [mound, part("bone", 68, 46, 0.2), label(f"{buried}/{needed}", 92, 47, 14, "#fff")]


def _mouth(dog: DogView) -> list[Child]:
    places: list[Child] = []
    for place, x in enumerate((129, 156)):
        places.append(el("circle", cx=x, cy=43, r=12.5, fill="#8882", stroke="#8888"))
        for item in dog.mouth[place : place + 1]:
            places.append(part(item.kind, x, 43, 0.27))
            if item.address is not None:
                places.append(
                    label(item.address, x, 44, 17, stroke="#fff", stroke_width=4, paint_order="stroke")
                )
    return places
