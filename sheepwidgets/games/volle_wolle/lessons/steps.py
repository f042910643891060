"""The tutorial: moments of one game between the learner (seat 0) and Clover (seat 1)."""

from collections.abc import Sequence

from sheepwidgets.present.lessons import Chapter, Step
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.volle_wolle.lessons")


def _deal(cards: str) -> list[str]:
    return [f"chance: deal {card}" for card in cards.split()]


def _bids(yours: int, clovers: int) -> list[str]:
    return [f"0: bid {yours}", f"1: bid {clovers}"]


def _takes(seat: int, cards: str) -> list[str]:
    return [f"{seat}: take {card}" for card in cards.split()]


def _wins(seat: int, cards: str) -> list[str]:
    return ["chance: roll d8=7 d10=9 d12=12", *_takes(seat, cards)]


def _three_rolls(seat: int, d8: int, d10: int, d12: int) -> list[str]:
    """Three rolls that end on these faces."""
    return [
        f"chance: roll d8={d8} d10=1 d12=2",
        f"{seat}: keep d8",
        f"chance: roll d10={d10} d12=1",
        f"{seat}: keep d10",
        f"chance: roll d12={d12}",
    ]


def _you_win_all(cards: str) -> list[str]:
    return [*_deal(cards), *_bids(22, 18), *_wins(0, cards)]


def _you_win_one(cards: str) -> list[str]:
    return [*_deal(cards), *_bids(22, 18), *_three_rolls(0, 7, 8, 10)]


_story: list[str] = []
"""The game so far: each step goes on from where the one before it ended."""


def _step(
    name: str, rules: str, lead_in: Sequence[str], move: str, then: Sequence[str] = (), *, odds: bool = False
) -> Step:
    events = (*_story, *lead_in)
    _story.extend([*lead_in, f"0: {move}", *then])
    return Step(
        WORDS(f"{name}.say"),
        title=WORDS(f"{name}.title"),
        done=WORDS(f"{name}.done"),
        wrong="" if move == "concede" else WORDS(f"{name}.wrong"),
        events=events,
        move=move,
        then=then,
        odds=odds,
        rules=rules.split(),
    )


def _chapter(name: str, *steps: Step) -> Chapter:
    return Chapter(WORDS(f"chapter.{name}.title"), WORDS(f"chapter.{name}.prose"), steps)


CHAPTERS = (
    _chapter(
        "round",
        _step(
            "bid",
            "W1 W5 W6 W8",
            _deal("s43 dog s34"),
            "bid 18",
            ["1: bid 15", "chance: roll d8=5 d10=6 d12=9"],
        ),
        _step("take", "W11 W14 W16 W19", [], "take dog", _takes(0, "s43 s34")),
        _step(
            "keep",
            "W9 W11",
            [*_deal("s24 s47 s25"), *_bids(20, 16), "chance: roll d8=2 d10=3 d12=11"],
            "keep d12",
            ["chance: roll d8=4 d10=7"],
        ),
        _step("bonus", "W2 W4 W8", [], "take s47", _takes(0, "s24")),
    ),
    _chapter(
        "risk",
        _step(
            "chips",
            "W3 W10 W16",
            [*_wins(1, "s25"), *_deal("s39 s35 s29"), *_bids(23, 20), "chance: roll d8=5 d10=7 d12=8"],
            "spend 1",
        ),
        _step(
            "odds",
            "W6 W7",
            [*_takes(0, "s39 s35 s29"), *_deal("s42 s45 s33")],
            "bid 21",
            ["1: bid 20"],
            odds=True,
        ),
        _step("plus", "W6 W7", [*_wins(0, "s42 s45 s33"), *_deal("s50 s44 s38")], "bid 26+", ["1: bid 26"]),
        _step("miss", "W13", _three_rolls(0, 7, 8, 3), "concede", _wins(1, "s50 s44 s38")),
        _step("black", "W2 W13", [*_deal("s3 s28 s4"), *_bids(20, 17), *_three_rolls(0, 5, 6, 1)], "spend 1"),
    ),
    _chapter(
        "score",
        _step(
            "jesters",
            "W17",
            [
                *_three_rolls(1, 6, 7, 9),
                *_takes(1, "s28"),
                *_you_win_all("s13 s18 s19"),
                *_you_win_one("s20 s6 s32"),
            ],
            "take s32",
        ),
        _step(
            "spies",
            "W18",
            [*_wins(1, "s6 s20"), *_you_win_all("s36 s37 s14"), *_you_win_one("s51 s15 s30")],
            "take s15",
        ),
        _step("dogs", "W20", [*_wins(1, "s51 s30"), *_you_win_one("dog s7 s40")], "take s40"),
        _step(
            "bone",
            "W12 W21",
            [
                *_wins(1, "dog s7"),
                *_deal("s46 s48 s26"),
                *_bids(18, 22),
                *_wins(1, "s46 s48 s26"),
                *_you_win_one("s41 s31 s9"),
            ],
            "take s31",
        ),
    ),
    _chapter(
        "game",
        Step(
            WORDS("game.say"),
            title=WORDS("game.title"),
            done=WORDS("game.done"),
            options={"rounds": 4},
            rules=("W15", "W22"),
        ),
    ),
)
