"""The tutorial: a good day and a bad one for your boxer against Clover's poodle, then a game of your own."""

from collections.abc import Sequence

from sheepwidgets.core.runs import in_a_row
from sheepwidgets.present.lessons import Chapter, Step
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.dogs_life.lessons")
YOU, CLOVER = 0, 1
_SET_UP = ("chance: dog 0 boxer", "chance: dog 1 poodle", "chance: den 0 f1", "chance: den 1 l1")


class _Story:
    """The game so far. Each step starts where the one before it ended."""

    def __init__(self) -> None:
        self.events: list[str] = []

    def tell(self, *events: str) -> None:
        self.events += events

    def ask(self, name: str, *moves: str, rules: str, then: Sequence[str] = (), odds: bool = False) -> Step:
        step = Step(
            WORDS(f"{name}.say"),
            title=WORDS(f"{name}.title"),
            done=WORDS(f"{name}.done"),
            wrong=WORDS(f"{name}.wrong"),
            events=tuple(self.events),
            move=in_a_row(moves),
            then=tuple(then),
            odds=odds,
            rules=tuple(rules.split()),
        )
        self.tell(*(f"{YOU}: {move}" for move in moves), *then)
        return step


def _walk(seat: int, squares: str) -> list[str]:
    return [f"{seat}: go {square}" for square in squares.split()]


def _card(seat: int, number: int) -> str:
    return f"chance: card {seat} {number}"


def _van(seat: int, squares: str) -> list[str]:
    return [f"chance: die {len(squares.split())}", f"{seat}: van {squares}"]


def _first_bone(story: _Story) -> list[Step]:
    story.tell(*_SET_UP)
    walk = story.ask("walk", "go f2", "go e2", rules="D1 D2 D6 D7")
    search = story.ask("search", "search", then=[_card(YOU, 1)], rules="D3 D4 D9")
    story.tell(*_walk(YOU, "f2 f1"))
    return [walk, search, story.ask("bury", "bury", rules="D18")]


def _catcher(story: _Story) -> list[Step]:
    end = story.ask("end", "end", then=_van(YOU, "i6"), rules="D6 D21")
    story.tell(*_walk(CLOVER, "l2 l3 l4 k4"), "1: search", _card(CLOVER, 1), "1: end", *_van(CLOVER, "i5"))
    story.tell(*_walk(YOU, "f2 f3 f4 g4 h4 i4"), "0: end", "chance: die 3")
    return [end, story.ask("van", "van i4 j4 k4", then=[_card(CLOVER, 3)], rules="D20")]


def _living(story: _Story) -> list[Step]:
    hunger = story.ask("hunger", "go i3", rules="D1 D5")
    beg = story.ask("beg", "beg", then=[_card(YOU, 2)], rules="D4 D10")
    story.tell(*_walk(YOU, "i4 i5 i6 i7"))
    fetch = story.ask("fetch", "fetch", then=["chance: paper 3"], rules="D11")
    story.tell(*_van(YOU, "l4 l3 l2"), _card(CLOVER, 4), _card(CLOVER, 5))
    house = story.ask("house", "go i6", "go i5", "go h5", rules="D7")
    return [hunger, beg, fetch, house, story.ask("deliver", "deliver", then=[_card(YOU, 6)], rules="D12")]


def _rivals(story: _Story) -> list[Step]:
    story.tell("0: go i5")
    sniffing = ["0: go i4", *_van(YOU, "k2 j2"), *_walk(CLOVER, "j6 i6 i5")]
    piddle = story.ask("piddle", "piddle", then=sniffing, rules="D14")
    attack = story.ask("attack", "attack 1", then=[_card(YOU, 5), _card(CLOVER, 8)], odds=True, rules="D15")
    story.tell("0: go j4")
    drink = story.ask("drink", "drink", rules="D13")
    story.tell("0: go k4")
    return [piddle, attack, drink, story.ask("pick", "pick bone", rules="D16")]


def _bad_day() -> list[Step]:
    story = _Story()
    story.tell(*_SET_UP, *_walk(YOU, "f2 f3 f4 g4"), "0: search", _card(YOU, 1), *_walk(YOU, "h4 i4"))
    story.tell(*_van(YOU, "i6"), *_walk(CLOVER, "l2 k2 j2 i2"), "1: search", _card(CLOVER, 1))
    story.tell(*_walk(CLOVER, "h2 g2"), *_van(CLOVER, "h6"), *_walk(YOU, "i5 i6 i7"), "0: fetch")
    story.tell("chance: paper 12", *_walk(YOU, "i6 i5 i4"), *_van(YOU, "h7"), *_walk(CLOVER, "f2 f3 f4"))
    story.tell("1: piddle", *_walk(CLOVER, "g4 h4"), "1: end", *_van(CLOVER, "g7"))
    story.tell("0: attack 1", _card(YOU, 5), _card(CLOVER, 8), "0: go h4")
    drop = story.ask("drop", "drop paper 12", then=["0: pick bone"], rules="D17")
    sniff = story.ask("sniff", "go g4", "go f4", rules="D8")

    story.tell(_card(CLOVER, 3), *_walk(YOU, "f3 f2 e2"), "0: search", _card(YOU, 10), *_walk(YOU, "f2 f1"))
    starving = [*_van(YOU, "f7"), _card(CLOVER, 4), _card(CLOVER, 5), *_walk(CLOVER, "j6 j7 k7 l7 m7 m6")]
    starving += ["1: end", *_van(CLOVER, "e7"), _card(YOU, 3)]
    pound = story.ask("pound", "bury", then=starving, rules="D5 D19")
    story.tell("1: end", *_van(CLOVER, "d7"), _card(YOU, 4), _card(YOU, 7))
    free = story.ask("free", "go j6", "go i6", "go i5", "go i4", "go i3", rules="D22")
    return [drop, sniff, pound, free]


def _game() -> list[Step]:
    return [Step(WORDS("game.say"), title=WORDS("game.title"), done=WORDS("game.done"), options={"bones": 2})]


def _chapters() -> list[Chapter]:
    story = _Story()
    parts = {
        "bone": _first_bone(story),
        "catcher": _catcher(story),
        "living": _living(story),
        "rivals": _rivals(story),
        "setbacks": _bad_day(),
        "game": _game(),
    }
    return [
        Chapter(WORDS(f"chapter.{name}.title"), WORDS(f"chapter.{name}.prose"), steps)
        for name, steps in parts.items()
    ]


CHAPTERS = _chapters()
