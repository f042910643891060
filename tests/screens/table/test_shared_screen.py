"""At a shared screen, no button shows more than the table does."""

import re

import pytest

import sheepwidgets as sw
from tests.screens.table.page import elements, text

PEOPLE = ["Team A", "Team B"]
WHOLE_GAME = {"save"}
"""A saved game must hold every secret. It goes to a file, and not to the screen."""


def scripted(game, events):
    match = sw.Match(game, PEOPLE, chance="manual", seed=1)
    for event in events:
        match.apply(event)
    match.setup = type(match.setup)(**{**vars(match.setup), "manual": False})
    return match


def after_a_bid(bid):
    return scripted("volle-wolle", [*(f"chance: deal s{card}" for card in (12, 22, 47)), f"0: bid {bid}"])


def after_the_deal(colour, tiles):
    hands = [f"chance: draw 0 t{tile}" for tile in (5, 6, 7, 8)] + [
        f"chance: draw 1 t{tile}" for tile in tiles
    ]
    return scripted("wooly-bully", ["chance: colour 0 red", f"chance: colour 1 {colour}", *hands])


def after_a_paper_is_dropped(which):
    """Team A has fetched a newspaper and dropped it, so it plays on in the open."""
    model, bot = sw.Match("dogs-life", PEOPLE, seed=3), sw.bot("dogs-life", seed=1)
    while "fetch" not in model.legal_moves() or model.view().points < 4:
        model.play(bot(model.view(model.to_move), model.legal_moves()))
    match = sw.Match("dogs-life", PEOPLE, chance="manual", seed=1)
    for event in [*model.history, f"{model.to_move}: fetch"]:
        match.apply(event)
    match.apply(f"chance: {list(match.outcomes())[which]}")
    match.play(next(move for move in match.legal_moves() if move.startswith("go ")))
    match.play(next(move for move in match.legal_moves() if move.startswith("drop paper")))
    return match


TWINS = {
    "volle-wolle": lambda: (after_a_bid(17), after_a_bid(23)),
    "wooly-bully": lambda: (
        after_the_deal("blue", (1, 2, 61, 65)),
        after_the_deal("yellow", (30, 31, 32, 33)),
    ),
    "dogs-life": lambda: (after_a_paper_is_dropped(0), after_a_paper_is_dropped(-1)),
}


def buttons(screen):
    found = {}
    for _, attributes, *children in elements(screen.frame()["scene"]):
        if "data-move" in attributes:
            found.setdefault("move", ("move", attributes["data-move"]))
        elif act := attributes.get("data-act"):
            found[act, act in ("why", "go") or attributes["data-value"]] = (
                act,
                attributes["data-value"],
            )
        elif attributes.get("data-slider") == "eyes":
            found |= {option[1]["value"]: ("eyes", option[1]["value"]) for option in children}
    return [button for button in found.values() if button[0] not in WHOLE_GAME]


def press(screen, act, value):
    """All that the page is sent, once it has come to rest."""
    sent = []
    while act and len(sent) < 12:
        reply = screen.receive({"act": act, "value": value, "revision": screen.frame()["revision"]})
        sent.append((reply, frame := screen.frame()))
        act, value = frame["wait"] is not None and "advance", ""
    return re.sub(r"'key': '\d{9,}'", "", str(sent))


@pytest.mark.parametrize("game", TWINS)
def test_no_tool_tells_apart_two_games_that_differ_only_in_the_other_seats_secret(game):
    matches, pressed = TWINS[game](), set()

    def same_after(*way):
        tables = [sw.play(match.beside(match.position))._screen for match in matches]
        for button in [("lift", ""), *way]:
            assert press(tables[0], *button) == press(tables[1], *button), way
        pressed.add(way and way[-1][0])
        return buttons(tables[0])

    # To play on, or to lift the curtain as the other person, is done in front of them.
    for tool in same_after():
        if tool[0] not in ("move", "undo", "cut_in"):
            same_after(tool)
    replay = ("stepper", "")
    for place in "0", str(len(matches[0].history) - 1), "1000":
        offered = same_after(replay, ("go", place))
        forced = [("play_on", ""), ("move", matches[0].legal_moves()[0]), ("eyes", "everyone")]
        for button in [*(offered if place == "1000" else []), *forced]:
            same_after(replay, ("go", place), button)
    assert pressed >= {"stepper", "hint", "menu", "html", "svg", "eyes", "step", "why", "playing"}


def test_replay_says_why_it_tries_no_move_and_tries_them_once_the_bids_are_shown():
    match = after_a_bid(17)
    stepper = sw.Stepper(match, seat=1)._screen
    stepper.go(1000)
    assert "give a secret away" in text(stepper.frame()["scene"]) and not stepper.sight().moves
    match.play("bid 20")
    stepper.go(1000)
    assert stepper.sight().moves


def test_a_variation_does_not_show_the_rolls_to_come():
    def rolls(match):
        return [event.what for event in match.history if event.who == "chance"]

    match = sw.Match("volle-wolle", seed=1)
    match.play("bid 24")
    match.play("bid 14")
    stepper, before = sw.Stepper(match), rolls(match)
    stepper.position, move = 1000, next(move for move in match.legal_moves() if move.startswith("keep"))
    stepper._screen.try_move(move)
    stepper.position = 1000
    match.play(move)
    assert rolls(stepper.match)[: len(before)] == before
    assert rolls(stepper.match)[len(before)] != rolls(match)[len(before)]
