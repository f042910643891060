"""Whole games, each beside a twin in which all that is hidden from one seat differs, and the seed too.

That seat's phone sends the same messages to both, and must be sent the same bytes.
"""

import random
import re
from dataclasses import replace

import pytest

import sheepwidgets as sw
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.screens.stepper.screen import StepperScreen
from tests.games.shelf import SHELF
from tests.screens.seat.party import Party
from tests.screens.table.test_shared_screen import TWINS

SEED = 730918264562
SHORT = {
    "volle-wolle": {"rounds": 2},
    "wooly-bully": {"tiles": "short"},
    "dogs-life": {"bones": 1, "rounds": 8},
}
ACTIONS = sorted(
    {name[3:] for kind in (SeatScreen, StepperScreen) for name in dir(kind) if name[:3] == "do_"}
)
OWN = {"move", "undo", "moment", "agree"}


class Twin(Party):
    """It follows a game with every secret drawn again, and every hidden event left blank."""

    def __init__(self, real, seat):
        self.real, self.seat, self.positions, self.disguised = real, seat, {None: None}, 0
        setup = replace(real.match.setup, seed=1)
        super().__init__(sw.Match.at(setup, self.twin_of(real.match.position)), [seat])
        real.live.subscribe(self.follow)

    def twin_of(self, end):
        for real in end.path():
            if real not in self.positions:
                state = real.state
                if real.to_move is not None:
                    state = SHELF[real.game.id].disguise(state, self.seat, Luck(real.depth))
                self.disguised += state != real.state
                event = real.event and real.game.seen(real.event, self.seat)
                twin = self.positions[real] = Position(real.game, state, self.positions[real.parent], event)
                if twin.parent:
                    twin.parent.children.append(twin)
        return self.positions[end]

    def follow(self, change):
        with self.live._changing(change):
            self.match.stand_at(self.twin_of(self.real.match.position))
            sealed = self.real.live.sealed.items()
            self.live.sealed = {seat: bid if seat == self.seat else "bid 14" for seat, bid in sealed}


def pry(phone, luck, others_moves):
    """What a phone can ask for without playing."""
    for move in [*others_moves, "nonsense"]:
        phone.tap("move", move)
    for act, value in [("hint", ""), ("whole_log", "on"), ("menu", "on"), ("rule", "on"), ("save", "")]:
        phone.tap(act, value)
    for button in phone.buttons("choose")[:2]:
        phone.tap(button["data-act"], button["data-value"])
    if whys := phone.buttons("why"):
        phone.tap("why", luck.choice(whys)["data-value"])
        phone.tap("svg")
        phone.tap("leave")
    phone.tap("stepper")
    for eyes in ("everyone", "0", "1", "2"):
        phone.tap("eyes", eyes)
    for act, value in [("go", 10**6), ("svg", ""), ("html", ""), ("save", ""), ("go", luck.randrange(30))]:
        phone.tap(act, value)
    phone.tap("leave")
    phone.tap("look")


def bytes_sent(phone):
    return [re.sub(r'"key": "\d{13,}"', "", text) for text in phone.heard]  # less the addresses of objects


def compare(game, seat):
    bot, luck = sw.bot(game, seed=1), random.Random(1)
    real = Party(sw.Match(game, ["Pupil 1", "Pupil 2", bot], seed=SEED, options=SHORT[game]), [seat])
    twin, live, moves = Twin(real, seat), real.live, 0
    while not real.match.is_over:
        mover, moves = luck.choice(live.awaited), moves + 1
        if moves % (4 if game == "volle-wolle" else 15) == 2:
            others = [move for move in live.moves(mover) if seat is None or move not in live.moves(seat)]
            for party in (real, twin):
                pry(party[seat], random.Random(moves), others[:3])
        view, offered = real.match.view(mover), list(live.moves(mover))
        dropping = [move for move in offered if move.startswith("drop paper") and luck.random() < 0.2]
        live.submit(mover, "fetch" if "fetch" in offered else next(iter(dropping), bot(view, offered)))
        real.settle()
        twin[seat].watch()
    assert twin.disguised, "No secret was ever held."
    return bytes_sent(real[seat]), bytes_sent(twin[seat]), real


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("game", SHORT)
def test_a_phone_is_sent_the_same_bytes_in_twin_games(game, seat):
    sent, twins, real = compare(game, seat)
    for one, other in zip(sent, twins, strict=True):
        assert one == other
    assert any('"download"' in text for text in sent)
    pry(real[seat], random.Random(1), [])
    assert str(SEED) not in "".join(real[seat].heard)


def test_the_comparison_finds_a_leak(monkeypatch):
    scene = SeatScreen.scene
    monkeypatch.setattr(SeatScreen, "scene", lambda table: scene(table).set(title=str(table.live.sealed)))
    sent, twins, _ = compare("volle-wolle", None)
    assert sent != twins


@pytest.mark.parametrize("game", SHORT)
def test_no_message_acts_for_another_seat_or_for_the_host(game):
    party = Party(TWINS[game]()[0])
    match, mover = party.match, party.match.to_move
    move = (
        next(move for move in match.legal_moves() if move not in party.live.moves(1 - mover))
        if game != "volle-wolle"
        else "bid 20"
    )
    before = match.as_text()
    values = ["", "on", str(mover), str(party.live.decisions), move, f"{mover}: {move}", '{"comment": "x"}']
    for phone in party[1 - mover], party[None]:
        phone.tap("odds", "off")
        for in_replay in (False, True):
            for act in ACTIONS:
                for value in values if act in OWN | {"cut_in", "new", "comment"} else values[:2]:
                    if in_replay != isinstance(phone.screen.guest, StepperScreen):
                        phone.tap("stepper" if in_replay else "leave")
                    answer = phone.tap(f"{act} 0" if act == "comment" else act, value)
                    assert "download" not in answer or (in_replay and act == "svg")
    assert party.live.match is match and match.as_text() == before and not party.live.sealed


def test_a_run_of_moves_cannot_ask_about_a_secret_for_free():
    party = Party(TWINS["dogs-life"]()[0])
    mover, start = party.match.to_move, party.match.position
    take = next(move for move in party.live.moves(mover) if "paper" in move)
    party[mover].tap("move", f"{take}; drop paper 99")
    assert party.match.position.parent is start


def test_a_fault_in_a_game_does_not_quote_its_state():
    class Faulty(sw.Game):
        def start(self):
            return "the secret"

        def to_move(self, state):
            return 0

        def legal_moves(self, state):
            return ["go"]

        def outcomes(self, state):
            return {}

        def apply(self, state, who, what):
            raise KeyError(state)

        def scores(self, state):
            return [0, 0]

        def view(self, state, seat):
            return "nothing"

    phone = Party(sw.Match(Faulty, 2))[0]
    phone.tap("move", "go")
    assert "a fault in the game" in phone.text() and "the secret" not in "".join(phone.heard)


@pytest.mark.parametrize("seed", [None, SEED])
def test_a_game_is_saved_only_after_its_end_and_never_with_a_given_seed(seed):
    party = Party(
        sw.Match("volle-wolle", ["Pupil 1", sw.bot("volle-wolle")], seed=seed, options={"rounds": 1})
    )
    while not party.settle().match.is_over:
        assert "download" not in party[0].tap("save")
        party[0].tap("move", party[0].moves()[0])
    assert ("download" in party[0].tap("save")) == (seed is None)
