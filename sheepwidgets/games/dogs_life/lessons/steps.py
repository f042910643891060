"""The tutorial: five rounds of one game between your boxer and Clover's poodle, then a game of your own."""

from collections.abc import Sequence

from sheepwidgets.core.runs import in_a_row
from sheepwidgets.present.lessons import Chapter, Step
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.dogs_life.lessons")
YOU, CLOVER = 0, 1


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
    story.tell("chance: dog 0 boxer", "chance: dog 1 poodle", "chance: den 0 f1", "chance: den 1 l1")
    walk = story.ask("walk", "go f2", "go e2", rules="D1 D2 D6 D7")
    search = story.ask("search", "search", then=[_card(YOU, 1)], rules="D3 D4 D9")
    story.tell(*_walk(YOU, "f2 f1"))
    return [walk, search, story.ask("bury", "bury", rules="D18")]


def _catcher(story: _Story) -> list[Step]:
    end = story.ask("end", "end", then=_van(YOU, "i6"), rules="D6 D21")
    story.tell(*_walk(CLOVER, "l2 l3 l4 k4"), "1: search", _card(CLOVER, 1), "1: end", *_van(CLOVER, "i5"))
    story.tell(*_walk(YOU, "f2 f3 f4 g4 h4 i4"), "0: end", "chance: die 3")
    return [end, story.ask("van", "van i4 j4 k4", then=[_card(CLOVER, 3)], rules="D19 D20 D22")]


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
    piddle = story.ask("piddle", "piddle", then=sniffing, rules="D8 D14")
    attack = story.ask("attack", "attack 1", then=[_card(YOU, 5), _card(CLOVER, 8)], odds=True, rules="D15")
    story.tell("0: go j4")
    drink = story.ask("drink", "drink", rules="D13")
    story.tell("0: go k4")
    return [piddle, attack, drink, story.ask("pick", "pick bone", rules="D16 D17")]


def _game(story: _Story) -> list[Step]:
    return [Step(WORDS("game.say"), title=WORDS("game.title"), done=WORDS("game.done"), options={"bones": 2})]


def _chapters() -> list[Chapter]:
    story = _Story()
    parts = {"bone": _first_bone, "catcher": _catcher, "living": _living, "rivals": _rivals, "game": _game}
    return [
        Chapter(WORDS(f"chapter.{name}.title"), WORDS(f"chapter.{name}.prose"), steps(story))
        for name, steps in parts.items()
    ]


CHAPTERS = _chapters()
