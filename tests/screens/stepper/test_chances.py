"""The chance in the stepper's banner, against a count of the outcomes that would be told alike."""

import re
from collections import Counter
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.games.pig import Pig
from sheepwidgets.present.eyes import teller_of
from sheepwidgets.present.log import Log
from sheepwidgets.present.presenter import Presenter
from sheepwidgets.scene import to_data
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.stepper.scene import banner
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Joined
from tests.screens.table.page import elements, send, text

OPTIONS = {"volle-wolle": {"rounds": 3}, "wooly-bully": {"tiles": "short"}, "dogs-life": {"rounds": 12}}
KINDS = {
    "volle-wolle": {"deal", "roll"},
    "wooly-bully": {"colour", "draw"},
    "dogs-life": {"dog", "den", "card", "paper", "die"},
}


def stepper_of(match, lang="en"):
    return StepperScreen(match, Preferences(lang, "fraction"), Allowed(), None)


def said(stepper, position):
    """The banner's sentence, and the first chance under it."""
    stepper.go(position.depth)
    parts = elements(to_data(banner(stepper, position, stepper.sight()), stepper.voice()))
    told, below = (text(part) for part in parts if part[0] == "p")
    chance = re.search(r"(?:chance of|probabilité (?:était )?de) (\d+(?:/\d+)?)", below)
    return told, chance and Fraction(chance[1])


def worlds(game, state, event, seat):
    """Each outcome that the seat thinks possible, with its weight and a state in which it can happen."""
    verb = event.what.split()[0]
    if verb == "colour":
        return [(f"colour {seat} {colour}", 1, state) for colour in ("black", "blue", "red", "yellow")]
    if verb == "draw":
        held = [tile.name for other, p in enumerate(state.players) if other != seat for tile in p.hand]
        swapped = [(name, state._replace(bag=(name, *state.bag[1:]))) for name in held]
        return [(f"draw {seat} {name}", 1, s) for name, s in [*((n, state) for n in state.bag), *swapped]]
    return [(what, weight, state) for what, weight in game.outcomes(state).items()]


def claim(sentence):
    """Of a roll, the chance that is given is that of its total."""
    total = re.search(r"total (?:of|de) (−?\d+)", sentence)
    return total[1] if total else sentence


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", OPTIONS)
def test_the_chance_is_that_of_the_sentence(name, lang):
    match, bot = sw.Match(name, 3, seed=3, options=OPTIONS[name]), sw.bot(name, "steady")
    while not match.is_over:
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    stepper, kinds = stepper_of(match, lang), Counter()
    for position in list(stepper.cursor.line[1:]):
        game, event, seat = position.game, position.event, teller_of(position, stepper.eyes)
        kind = event.what.split()[0]
        if event.who != "chance" or (kind == "roll" and kinds[kind] > 4):
            continue
        kinds[kind] += 1
        counts = Counter()
        for what, weight, state in worlds(game, position.parent.state, event, seat):
            other = GameEvent("chance", what)
            after = Position(game, game.apply(state, *other), Position(game, state), other)
            counts[claim(stepper.voice().say(Joined(Log(stepper.presenter).alone(after, seat))))] += weight
        told, chance = said(stepper, position)
        assert chance == Fraction(counts[claim(told)], counts.total()), told
    assert set(kinds) == KINDS[name]


def test_a_white_sheep_worth_4_is_any_of_five_cards():
    match = sw.Match("volle-wolle", chance="manual")
    card = next(card for card in match.view().pile if (card.kind, card.points) == ("white", 4))
    match.apply(f"chance: deal {card.name}")
    stepper = stepper_of(match)
    assert said(stepper, stepper.cursor.line[1]) == ("A white sheep worth 4 is turned up.", Fraction(5, 60))


def test_a_draw_that_is_hidden_from_these_eyes_has_no_chance():
    stepper = stepper_of(sw.Match("wooly-bully", seed=1))
    send(stepper, "eyes", "spectator")
    assert {said(stepper, position)[1] for position in list(stepper.cursor.line[1:])} == {None}


class VaguePresenter(Presenter):
    def tell(self, step):
        return ["Bust!" if step.event.what.endswith("1") else "Safe."]


class VaguePig(Pig):
    def presenter(self):
        return VaguePresenter(self)


@pytest.mark.parametrize(("game", "chance"), [(Pig, Fraction(1, 6)), (VaguePig, Fraction(5, 6))])
def test_a_game_that_gives_no_chance_has_its_outcomes_counted_by_their_sentences(game, chance):
    match = sw.Match(game, chance="manual")
    match.play("roll")
    match.apply(f"chance: {max(match.outcomes())}")
    stepper = stepper_of(match)
    assert said(stepper, stepper.cursor.line[2])[1] == chance
