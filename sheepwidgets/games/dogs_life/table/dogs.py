"""The dogs: their tokens, and the card that shows how each is doing."""

from sheepwidgets.games.dogs_life.state import FULL_BLADDER, FULL_HUNGER, Item
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.present.presenter import Plate
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, el, figure, label, part, piece, shared
from sheepwidgets.words import Capital, Joined, Listed, Text, Who

COLOURS = ("#d7263d", "#1b62d1", "#d96b00", "#7b3fb5", "#0b8f7a", "#3b3b3b")
BREEDS = ("boxer", "poodle", "shepherd", "husky", "terrier", "labrador")
_GAUGE = 0.72


def breed_name(name: str) -> Text:
    return WORDS(f"breed.{name}") if name in BREEDS else name


def head(name: str | None) -> str:
    return f"dog-{name if name in BREEDS else 'stray'}"


def token(dog: DogView, seat: int) -> list[Node]:
    return [_disc(seat), _head(dog.breed.name if dog.breed else None)]


@shared
def _disc(seat: int) -> Node:
    return el("circle", r=46, fill=COLOURS[seat], stroke="#fff", stroke_width=6)


@shared
def _head(breed: str | None) -> Node:
    return part(head(breed))


@shared
def portrait(dog: DogView, seat: int, pixels: float) -> Node:
    return figure(100, 100, el("g", token(dog, seat), transform="translate(50 50)"), scale=pixels / 100)


def item_name(item: Item) -> Text:
    if item.kind == "bone":
        return WORDS("item.bone")
    return WORDS("item.paper") if item.address is None else WORDS("item.paper_for", n=item.address)


def describe(dog: DogView, seat: int, bones: int) -> Text:
    if dog.breed is None:
        return Capital(Who(seat))
    said = [
        WORDS("dog.who", who=Who(seat), breed=breed_name(dog.breed.name), n=dog.breed.action_points),
        WORDS("dog.needs", hunger=dog.hunger, bladder=dog.bladder),
        WORDS("dog.buried", n=dog.buried, bones=bones),
    ]
    if dog.mouth:
        said.append(WORDS("dog.carries", items=Listed([item_name(item) for item in dog.mouth])))
    if dog.impounded:
        said.append(WORDS("dog.impounded"))
    return Joined(said)


def dog_card(sight: Sight[View], seat: int, *, own: bool) -> Node:
    view = sight.view
    current = seat == view.turn and view.phase not in ("set-up", "over")
    plate = Plate.of(sight, seat, current=current)
    return _card(view.dogs[seat], plate, view.bones, view.points if current and own else None, own=own)


@shared
def _card(dog: DogView, plate: Plate, bones: int, points: int | None, *, own: bool) -> Node:
    """Each gauge is a figure of its own, so that a narrow card can keep those that matter most."""
    seat, current = plate.seat, plate.current
    most = dog.breed.action_points if dog.breed else 0
    face = el("g", token(dog, seat), dog.impounded and part("net", 20, 20, 0.6), transform="translate(50 50)")
    return piece(
        None,
        said := describe(dog, seat, bones),
        el(
            "span.row.who",
            figure(100, 100, face, scale=0.26, look="face", aria_label=said),
            plate.drawn(),
            _bones(dog.buried, bones),
        ),
        el(
            "span.row.needs",
            own and _points(most if points is None else points, most),
            _track("food", dog.hunger, FULL_HUNGER, 20),
            _track("drop", dog.bladder, FULL_BLADDER, 15),
            _mouth(dog.mouth),
        ),
        look="panel.stack.tight.dogcard" + ".current" * current + ".starving" * (dog.hunger == 0),
        data_own=own,
        key=seat,
    )


@shared
def _points(left: int, most: int) -> Node:
    return figure(32, 24, label(f"{left}/{most}", 16, 12, 19, "currentColor"), scale=_GAUGE)


@shared
def _track(symbol: str, full: int, size: int, step: int) -> Node:
    marks = [part(symbol, step * (n + 0.5), 12, 0.21, opacity=None if n < full else 0.2) for n in range(size)]
    return figure(step * size, 24, marks, scale=_GAUGE, look=symbol)


@shared
def _bones(buried: int, needed: int) -> Node:
    mound = el("path", d="M0 26q1-25 28-25t28 25z", fill="#8a5a33")
    score = label(f"{buried}/{needed}", 38, 17, 17, "#fff")
    return figure(56, 26, mound, part("bone", 14, 16, 0.19), score, scale=_GAUGE, look="mound")


@shared
def _mouth(mouth: tuple[Item, ...]) -> Node:
    places: list[Child] = []
    for place, x in enumerate((13, 40)):
        places.append(el("circle", cx=x, cy=13, r=12.5, fill="#8882", stroke="#8888"))
        for item in mouth[place : place + 1]:
            places.append(part(item.kind, x, 13, 0.27))
            if item.address is not None:
                places.append(
                    label(item.address, x, 14, 17, stroke="#fff", stroke_width=4, paint_order="stroke")
                )
    return figure(53, 26, places, scale=_GAUGE)
