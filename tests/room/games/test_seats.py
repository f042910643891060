"""One table in a room: its lobby, its bots, its host, and what outlives the kernel."""

from contextlib import contextmanager
from functools import partial
from threading import Event

import pytest

import sheepwidgets as sw
from sheepwidgets.games.pig import Pig
from sheepwidgets.room.games.activity import GameWanted, LiveGames
from sheepwidgets.screens.table.settings import Allowed
from tests.room.phones import Seated, quiet_room


class Party:
    def __init__(self, room, new_match):
        self.room, self.games = room, LiveGames(GameWanted(new_match, Allowed()), room)
        self.table, self.host = self.games.table, Seated(self.games.teachers_page())
        self.phones = [Seated(self.games.page_of(pupil)) for pupil in room.pupils.values()]

    def join(self, seat=None):
        pupil = self.room.join(f"Pupil {len(self.phones) + 1}")
        self.phones.append(phone := Seated(self.games.page_of(pupil)))
        if seat is not None:
            phone.send("lobby", "sit", str(seat))
        return phone

    def start(self, *seats):
        phones = [self.join(seat) for seat in seats]
        self.host.send("lobby", "start")
        return phones

    def leave(self, seat):
        self.room.present.discard(self.table.sitters[seat])
        self.room.changed()
        self.room.settle()

    def play(self, phone, move):
        while phone.frames["table"]["wait"] is not None:
            phone.send("table", "advance")
        phone.send("table", "move", move)


@contextmanager
def party_at(folder, game="pig", players=2, lang="en", new_match=None, **options):
    with quiet_room(folder, lang) as room:
        party = Party(room, new_match or partial(sw.Match, game, players, seed=7, options=options))
        try:
            yield party
        finally:
            party.games.close()


def test_people_take_seats_bots_fill_the_rest_and_latecomers_watch(tmp_path):
    with party_at(tmp_path, players=3) as party:
        party.host.send("lobby", "start")
        assert not party.table.is_begun
        first, second = party.join(2), party.join(2)
        assert "just taken" in second.text()
        second.send("lobby", "sit", "0")
        first.send("lobby", "start")
        assert "Start with 1 bot" in party.host.text()
        party.host.send("lobby", "start")
        assert [seat.name for seat in party.table.match.setup.seats] == ["Pupil 2", None, "Pupil 1"]
        assert party.table.match.setup.bots == [1]
        late = party.join()
        assert "You are watching" in late.text()
        for other in (late, first, party.host):
            party.play(other, "roll")
        assert party.table.match.history == []
        party.play(second, "roll")
        assert str(party.table.match.history[0]) == "0: roll"


def test_fewer_seats_unseat_nobody(tmp_path):
    with party_at(tmp_path, players=4) as party:
        party.join(1), party.join(3)
        party.host.send("lobby", "count", "2")
        party.host.send("lobby", "start")
        assert [seat.name for seat in party.table.match.setup.seats] == ["Pupil 1", "Pupil 2"]


def test_the_same_people_are_at_the_same_position_after_a_kill_with_a_bid_still_sealed(tmp_path):
    with party_at(tmp_path, "volle-wolle") as party:
        _, second = party.start(0, 1)
        party.play(second, "bid 20")
        with party_at(tmp_path, "volle-wolle") as again:
            assert again.table.sitters == party.table.sitters
            assert again.table.waiting_for == [0]
            again.play(again.phones[0], "bid 14")
            assert {"0: bid 14", "1: bid 20"} <= set(map(str, again.table.match.history))


def test_a_move_is_on_disk_before_any_phone_hears_of_it(tmp_path):
    with party_at(tmp_path) as party:
        first, _ = party.start(0, 1)
        on_disk, hear = [], first.hear
        first.hear = lambda text: (on_disk.append("0: roll" in party.table.path.read_text()), hear(text))
        first.send("table", "move", "roll")
        assert set(on_disk) == {True}


def test_a_full_disk_is_told_to_all_and_made_good(tmp_path):
    with party_at(tmp_path) as party:
        first, second = party.start(0, 1)
        (tmp_path / "tables").rename(tmp_path / "gone")
        party.play(first, "roll")
        assert "could not be saved" in first.text()
        assert "table.json" in party.host.text()
        assert "table.json" not in second.text()
        (tmp_path / "gone").rename(tmp_path / "tables")
        party.host.send("seats", "bot", "1")
        assert "0: roll" in party.table.path.read_text()
        assert "could not be saved" not in first.text()


def test_a_bot_stands_in_for_someone_away_who_then_takes_the_seat_back(tmp_path):
    with party_at(tmp_path, lang="fr") as party:
        first, second = party.start(0, 1)
        party.leave(0)
        assert "On attend Pupil 1, qui est hors ligne." in second.text()
        second.send("seats", "bot", "0")
        assert party.table.match.setup.bots == []
        party.host.send("seats", "bot", "0")
        party.room.settle(lambda: party.table.waiting_for == [1])
        first.send("seats", "return")
        assert party.table.match.setup.bots == []


def test_only_the_host_gives_back_a_seat_taken_from_someone_present(tmp_path):
    with party_at(tmp_path) as party:
        _, second = party.start(0, 1)
        party.host.send("seats", "bot", "1")
        second.send("seats", "return")
        assert party.table.match.setup.bots == [1]
        party.host.send("seats", "back", "1")
        assert party.table.match.setup.bots == []


def test_a_latecomer_gets_a_bots_seat_but_nobody_gets_two_hands(tmp_path):
    with party_at(tmp_path, "wooly-bully", 3) as party:
        party.start(0, 1)
        party.join()
        _, second, late = party.room.pupils
        party.host.send("seats", "give 1", f'{{"pupil": "{late}"}}')
        assert party.table.match.setup.seats[1].name == "Pupil 3"
        party.host.send("seats", "give 2", f'{{"pupil": "{second}"}}')
        assert "two hands" in party.host.text()
        assert party.table.match.setup.bots == [2]


def test_a_removed_pupils_seat_goes_to_a_bot(tmp_path):
    with party_at(tmp_path) as party:
        _, second = party.start(0, 1)
        party.games.remove(next(iter(party.room.pupils.values())))
        assert party.table.match.setup.bots == [0]
        assert "Pupil 1" not in second.text("seats")


def test_a_game_ends_with_no_page_driving_it_and_the_next_has_new_luck(tmp_path):
    with party_at(tmp_path, goal=10) as party:
        party.start(0)
        party.host.send("seats", "bot", "0")
        party.room.settle(lambda: party.table.match.is_over)
        scores = party.table.match.scores()
        party.host.send("seats", "again")
        assert party.table.match.setup.people == [0]
        assert party.table.match.seed != 7
        assert sw.load(tmp_path / "tables" / "table-game-1.json").scores() == scores
        party.host.send("seats", "end")
        assert "You have a seat" in party.phones[0].text()


def test_the_room_answers_while_a_bot_thinks_and_drops_a_thought_that_is_late(tmp_path):
    asked, done = Event(), Event()

    def slow(view, moves):
        asked.set()
        done.wait(20)
        return "roll"

    with party_at(tmp_path, players=[slow, "Team A"]) as party:
        party.start(1)
        party.room.settle(asked.is_set)
        party.table.give_to(0, party.room.join("Pupil 2").id)
        done.set()
        for _ in range(20):
            party.room.settle()
        assert party.table.match.history == []
        assert party.table.match.setup.seats[1].name == "Team A"


def test_a_broken_bot_holds_nobody_up_and_only_the_host_reads_its_error(tmp_path):
    def broken(view, moves):
        raise ValueError("my hand")

    with party_at(tmp_path, players=[broken, "Team A"]) as party:
        (phone,) = party.start(1)
        party.room.settle(lambda: party.table.waiting_for == [1])
        assert "my hand" in party.host.text()
        assert "my hand" not in "".join(phone.heard)
    with party_at(tmp_path, players=[broken, "Team A"]) as again:
        assert again.table.match.setup.seats[0].bot is broken


def test_a_given_match_goes_on_where_it_stood(tmp_path):
    match = sw.Match("pig", seed=7)
    match.play("roll")
    with party_at(tmp_path, new_match=partial(sw.Match.from_text, match.as_text(), "", None, None)) as party:
        party.start(0, 1)
        assert party.table.match.history == match.history


@pytest.mark.parametrize("damage", [("{", "["), ('"version": 1,', '"version": 2,'), ("0: roll", "0: fly")])
def test_a_file_that_cannot_be_read_is_kept_aside(tmp_path, damage):
    with party_at(tmp_path) as party:
        party.play(party.start(0, 1)[0], "roll")
    party.table.path.write_text(text := party.table.path.read_text().replace(*damage))
    with party_at(tmp_path) as again:
        assert "table-unreadable-1.json" in again.host.text()
        assert (tmp_path / "tables" / "table-unreadable-1.json").read_text() == text


def test_a_phone_is_told_of_its_turn_and_of_a_plea_that_awaits_it(tmp_path):
    with party_at(tmp_path) as party:
        first, second = party.start(0, 1)
        assert (first.about["turn"], second.about["turn"], party.host.about["begun"]) == (True, False, True)
        party.play(first, "roll")
        first.send("table", "undo", str(party.table.live.decisions))
        party.leave(1)
        assert (first.about["turn"], second.about["turn"]) == (False, True)
        assert "Waiting for Pupil 2, who is away." in first.text()


def ask_to_undo(phone):
    [undo] = [each for each in phone.having("table", "data-act") if each["data-act"] == "undo"]
    phone.send("table", "undo", undo["data-value"])


def agreement(phone):
    acts = [each["data-act"] for each in phone.having("table", "data-act")]
    return next((phone.message("table", act, "on") for act in acts if act.startswith("agree")), None)


def test_a_restart_drops_a_plea_which_can_be_made_again(tmp_path):
    with party_at(tmp_path) as party:
        first, second = party.start(0, 1)
        party.play(first, "roll")
        ask_to_undo(first)
        assert agreement(second)
        awaited = party.table.live.awaited
    with party_at(tmp_path) as party:
        first, second = party.phones
        assert (agreement(first), agreement(second), party.table.waiting_for) == (None, None, awaited)
        ask_to_undo(first)
        second.feed.receive(agreement(second))
        assert party.table.match.history == []


def test_a_yes_from_before_a_restart_does_not_answer_a_later_plea(tmp_path):
    with party_at(tmp_path) as party:
        first, second = party.start(0, 1)
        party.play(first, "roll")
        ask_to_undo(first)
        late = agreement(second)
    with party_at(tmp_path) as party:
        first, second = party.phones
        party.play(first, "hold")
        ask_to_undo(first)
        second.feed.receive(late)
        assert str(party.table.match.history[-1]) == "0: hold"
        assert party.table.waiting_for == [1]


def test_the_room_ends_a_moment_that_a_sleeping_phone_asked_for(tmp_path):
    with party_at(tmp_path, "wooly-bully") as party:
        party.start(0, 1)
        live = party.table.live
        while not (able := [seat for seat in (0, 1) if live.may_ask_for_a_moment(seat)]):
            live.submit(live.match.to_move, next(iter(live.moves(live.match.to_move))))
        live.ask_for_a_moment(able[0])
        assert live.is_held
        live.clock = lambda: float("inf")
        party.room.settle(lambda: not live.is_held)


def test_the_host_is_told_why_a_game_of_their_own_has_stopped(tmp_path):
    class Faulty(Pig):
        def apply(self, state, who, what):
            raise KeyError("a slip")

    with party_at(tmp_path, Faulty) as party:
        (phone,) = party.start(1)
        party.room.settle(lambda: "a slip" in party.host.text())
        assert "a slip" not in "".join(phone.heard)
