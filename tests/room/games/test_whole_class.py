"""A whole class at many tables, or voting on one seat."""

from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.pig import Pig
from sheepwidgets.room.games.activity import GameWanted, LiveGames
from sheepwidgets.room.games.whole_class.standings import dealt, results, standings
from sheepwidgets.room.games.whole_class.weighing import FEW_MOVES, choice_at, weigh
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Joined, Probability, Voice
from tests.room.phones import Seated, quiet_room


class Lesson:
    def __init__(self, room, new_match):
        self.room, self.games = room, LiveGames(GameWanted(new_match, Allowed()), room)
        self.teacher, self.projector = (
            Seated(self.games.teachers_page()),
            Seated(self.games.projectors_page()),
        )
        self.phones = {pupil.id: Seated(self.games.page_of(pupil)) for pupil in room.pupils.values()}

    @property
    def way(self):
        return self.games.whole_class.way

    def join(self, count):
        pupils = [self.room.join(f"Pupil {len(self.room.pupils) + 1}") for _ in range(count)]
        self.phones |= {pupil.id: Seated(self.games.page_of(pupil)) for pupil in pupils}
        self.room.settle()
        return [self.phones[pupil.id] for pupil in pupils]

    def open_vote(self, pupils):
        phones = self.join(pupils)
        self.teacher.send("class", "vote")
        self.room.settle(lambda: self.way.poll)
        return phones

    def count(self):
        self.teacher.send("vote", "close_vote")
        self.room.settle(lambda: self.way.weighed is not None)
        assert self.way.fault is None

    def finish(self, table):
        while not table.match.is_over:
            self.room.settle(lambda: table.waiting_for or table.match.is_over)
            for seat in table.waiting_for:
                table.live.submit(seat, list(table.live.moves(seat))[-1])
        self.room.settle()


@contextmanager
def lesson_of(folder, game, players=2, lang="en", seed=1, **options):
    """Nothing is closed first, so the folder is left as a killed kernel leaves it."""
    with quiet_room(folder, lang) as room:
        yield Lesson(room, partial(sw.Match, game, players, seed=seed, options=options))


@pytest.mark.parametrize(("pupils", "seats"), [(1, 4), (5, 4), (30, 4), (31, 2), (200, 4), (7, 1)])
def test_everyone_is_dealt_one_seat_and_the_tables_are_even(pupils, seats):
    names = list(map(str, range(pupils)))
    tables = dealt(names, seats, Luck(1))
    assert Counter(name for table in tables for name in table if name) == Counter(names)
    bots = [table.count(None) for table in tables]
    assert {len(table) for table in tables} == {seats}
    assert max(bots) - min(bots) <= 1
    assert sum(bots) < seats


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_mean_share_is_a_half_at_a_table_of_any_size(seats):
    for scores in product(range(3), repeat=seats):
        winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        assert sum(result.share for result in results(scores, winners)) == Fraction(seats, 2)


def test_a_games_own_winners_come_first():
    assert [each.share for each in results([9, 9, 2], [1])] == [Fraction(1, 2), 1, 0]
    assert [each.share for each in results([1, 5, 9], [0])] == [1, Fraction(1, 2), 0]


def test_standings_average_over_games_and_share_places():
    two, three = results([5, 1], [0]), results([9, 5, 1], [0])
    games = [dict(zip("ab", two, strict=True)), dict(zip("bca", three, strict=True)), {"d": two[0]}]
    ranked = standings(games, "abcde")
    assert [(each.place, each.pupil, each.games) for each in ranked] == [
        (1, "d", 1),
        (2, "a", 2),
        (2, "b", 2),
        (2, "c", 1),
    ]


def test_a_class_is_split_seats_latecomers_and_plays_two_rounds(tmp_path):
    with lesson_of(tmp_path, "pig", 3, goal=6) as lesson:
        lesson.teacher.send("class", "split")
        assert "No pupil is connected" in lesson.teacher.text("class")
        lesson.join(5)
        lesson.teacher.send("class", "split")
        assert len({table.match.seed for table in lesson.way.tables}) == 2
        assert all(phone.block("seats") and phone.block("table") for phone in lesson.phones.values())
        first, second = lesson.join(2)
        assert first.block("table")
        assert "Table 3" in second.text("tables")

        lesson.teacher.send("tables", "watch", "2")
        assert "Table 2" in lesson.projector.text("tables")
        assert lesson.projector.block("table")
        lesson.teacher.send("tables", "watch", "0")
        for phone in first, lesson.projector:
            phone.send("tables", "watch", "1")
            phone.send("class", "stop")
        assert lesson.way.watched is None

        table = lesson.way.tables[0]
        lesson.finish(table)
        winner = table.sitters[table.match.winners()[0]]
        assert lesson.way.standings[0][:4] == (1, winner, 1, 1)
        assert "Place 1 of 3" in lesson.phones[winner].text("tables")
        assert "Rivals beaten" in lesson.projector.text()
        lesson.teacher.send("class", "split")
        seating, ranked = [table.sitters for table in lesson.way.tables], lesson.way.standings
        assert len(ranked) == 3

    with lesson_of(tmp_path, "pig", 3, goal=6) as lesson:
        assert [table.sitters for table in lesson.way.tables] == seating
        assert lesson.way.standings == ranked
        assert "Round 2" in lesson.projector.text()
        lesson.teacher.send("class", "stop")
        assert lesson.projector.blocks == ["lobby"]
        lesson.join(1)
        lesson.teacher.send("class", "split")
        assert lesson.way.standings == ranked
        lesson.teacher.send("class", "afresh")
        assert (lesson.way.round, lesson.way.standings) == (1, [])


def test_a_watched_table_comes_with_its_name_and_takes_no_click_meant_for_another(tmp_path):
    with lesson_of(tmp_path, "pig") as lesson:
        lesson.join(4)
        teacher = lesson.teacher
        teacher.send("class", "split")
        teacher.send("tables", "watch", "1")
        late = teacher.message(teacher.block("seats"), "bot", "0")
        teacher.send("tables", "watch", "0")
        assert teacher.blocks == ["class", "tables"]
        teacher.send("tables", "watch", "2")
        first, second = lesson.way.tables
        for page in teacher, lesson.projector:
            assert "Table 2" in page.text("tables")
            assert all(seat.name in page.text(page.block("seats")) for seat in second.match.setup.seats)
        teacher.feed.receive(late)
        assert (first.match.setup.bots, second.match.setup.bots) == ([], [])
        teacher.send(teacher.block("seats"), "bot", "0")
        assert (first.match.setup.bots, second.match.setup.bots) == ([], [0])


def test_a_move_that_comes_after_its_round_is_not_played_in_the_next(tmp_path):
    with lesson_of(tmp_path, "pig") as lesson:
        phones = lesson.join(2)
        lesson.teacher.send("class", "split")
        late = [phone.message(phone.block("table"), "move", "roll") for phone in phones]
        lesson.teacher.send("class", "split")
        for phone, message in zip(phones, late, strict=True):
            phone.feed.receive(message)
        assert lesson.way.tables[0].match.history == []


def test_a_vote_hides_its_odds_until_the_count_and_outlives_the_kernel(tmp_path):
    with lesson_of(tmp_path, "volle-wolle") as lesson:
        phones = lesson.open_vote(4)
        for phone, move in zip(
            [*phones[:3], phones[0]], ["bid 14", "bid 20", "bid 16", "bid 20"], strict=True
        ):
            phone.send("vote", "move", move)
        for act in "close_vote", "why", "odds", "hint":
            phones[3].send("vote", act, "on")
        phones[3].send("vote", "move", "bid 99")
        lesson.projector.send("vote", "move", "bid 14")
        lesson.room.settle()
        assert "3 of 4 have voted" in lesson.projector.text()
        assert "Your vote: Bid 20." in phones[0].text()
        early = "".join(text for phone in (*phones, lesson.projector) for text in phone.heard)

    with lesson_of(tmp_path, "volle-wolle") as lesson:
        assert lesson.way.poll.tally == {"bid 20": 2, "bid 16": 1}
        chance = Voice(notation="percent").say(
            Probability(sw.P(lesson.way.live.match.odds(0)["bid 20 success"]))
        )
        assert chance not in early
        lesson.count()

    with lesson_of(tmp_path, "volle-wolle") as lesson:
        lesson.room.settle(lambda: lesson.way.weighed)
        late = list(lesson.phones.values())[3]
        late.send("vote", "move", "bid 16")
        late.send("vote", "play", "bid 20")
        for phone in late, lesson.projector:
            assert "The class chooses: Bid 20 (2 of 3 votes)" in phone.text()
            assert chance in phone.text()
            assert "Estimate:" in phone.text()
        lesson.teacher.send("vote", "play", "bid 16")
        lesson.teacher.send("vote", "play", "bid 20")
        assert [event.what for event in lesson.way.live.match.history if event.who == 0] == ["bid 20"]


def test_a_forced_move_needs_no_vote_and_a_tie_is_drawn_by_lot(tmp_path):
    with lesson_of(tmp_path, "pig", lang="fr") as lesson:
        phones = lesson.open_vote(2)
        assert str(lesson.way.live.match.history[0]) == "0: roll"
        lesson.teacher.send("vote", "close_vote")
        assert not lesson.way.poll.is_closed
        for phone, move in zip(phones, ["roll", "hold"], strict=True):
            phone.send("vote", "move", move)
        lesson.count()
        assert "2 coups sont à égalité" in phones[0].text()
        assert phones[0].text().count("16,7") == 6
        offered = [
            each["data-value"]
            for each in lesson.teacher.having("vote", "data-act")
            if each["data-act"] == "play"
        ]
        assert sorted(offered) == ["hold", "roll"]


def test_the_class_votes_among_many_moves_and_out_of_turn(tmp_path):
    with lesson_of(tmp_path, "wooly-bully", seed=21) as lesson:
        phones = lesson.open_vote(3)
        vote, moves = lesson.way, lesson.way.live.match.legal_moves()
        assert len(moves) > FEW_MOVES
        for phone, move in zip(phones, [moves[0], moves[0], moves[5]], strict=True):
            phone.send("vote", "move", move)
        lesson.count()
        assert [each.move for each in vote.weighed][:2] == [moves[0], moves[5]]
        assert len(vote.weighed) <= 3
        lesson.teacher.send("vote", "play", moves[0])
        lesson.teacher.send("vote", "cut_in", "on")
        lesson.room.settle(lambda: vote.poll)
        phones[0].send("vote", "move", "stop")

    with lesson_of(tmp_path, "wooly-bully", seed=21) as lesson:
        lesson.count()
        lesson.teacher.send("vote", "play", "stop")
        assert "0: stop" in map(str, lesson.way.live.match.history)


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life", "pig"])
def test_choices_are_named_and_weighed_all_through_a_game(game):
    match, bot = sw.Match(game, 2, seed=3), sw.bot(game)
    for number in range(60):
        if match.is_over:
            break
        seat, moves = match.to_move, match.legal_moves()
        choices = [choice_at(match.position, seat, move) for move in moves[-3:]]
        if len(moves) > 1 and number % 12 == 1:
            choices += [each.choice for each in weigh(match.position, seat, moves[:1])]
        for choice, lang in product(choices, ("en", "fr")):
            assert match.setup.voice(lang).say(Joined([choice.name, *choice.facts]))
        match.play(bot(match.view(seat), moves))


def test_a_vote_on_walks_is_shown_beside_the_computers_whole_walk(tmp_path):
    with lesson_of(tmp_path, "dogs-life") as lesson:
        (phone,) = lesson.open_vote(1)
        match = lesson.way.live.match
        advised = lesson.way.presentation.presenter.hint(match.view(0), match.legal_moves()).move
        moves = [each["data-move"] for each in phone.having("vote", "data-move")]
        walk = next(move for move in moves if "; " in move and move != advised)
        phone.send("vote", "move", f"{walk}; end")
        assert not lesson.way.poll.votes
        phone.send("vote", "move", walk)
        lesson.count()
        assert {walk, advised} <= {each.move for each in lesson.way.weighed}
        lesson.teacher.send("vote", "play", walk)
        assert "; ".join(event.what for event in match.history if event.who == 0) == walk


def test_the_chance_of_drawing_ones_sheep_is_that_of_the_games_own_draw():
    match = sw.Match("wooly-bully", 2, seed=1)
    view = match.view(0)
    letter = {"black": "K", "blue": "B", "red": "R", "yellow": "Y"}[view.players[0].colour]
    drawn = match.odds(0)["next tile"].is_in([tile.name for tile in view.unseen if letter in tile.a + tile.b])
    move = next(move for move in match.legal_moves() if move.startswith("place"))
    assert choice_at(match.position, 0, move).facts[-1].values["chance"].value == sw.P(drawn)


def test_the_class_goes_on_when_a_games_odds_raise(tmp_path):
    class Broken(Pig):
        def odds(self, view):
            raise KeyError("odds")

    with lesson_of(tmp_path, Broken) as lesson:
        lesson.open_vote(1)[0].send("vote", "move", "hold")
        lesson.teacher.send("vote", "close_vote")
        lesson.room.settle(lambda: lesson.way.fault)
        assert "could not give its odds (KeyError" in lesson.teacher.text("vote")
        lesson.teacher.send("vote", "play", "hold")
        assert "0: hold" in map(str, lesson.way.live.match.history)


@pytest.mark.parametrize(
    "begun", ['1, "vote": 3', "Infinity", "1e999", "[" * 100_000], ids=lambda begun: begun[:8]
)
def test_a_damaged_file_is_set_aside(tmp_path, begun):
    (tmp_path / "class.json").write_text(f'{{"version": 1, "begun": {begun}}}')
    with lesson_of(tmp_path, "pig") as lesson:
        assert "class-unreadable-1.json" in lesson.teacher.text("class")
        assert lesson.way is None
