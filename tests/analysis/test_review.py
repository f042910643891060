"""The method, tried on every game."""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, stdev

import pandas
import pytest

import sheepwidgets as sw
from sheepwidgets.analysis.review import Reviewer, review
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.pig import Pig
from tests.analysis.short_games import SHORT, played
from tests.games.dogs_life import referee as dogs_referee
from tests.games.volle_wolle import referee as volle_referee
from tests.games.wooly_bully import referee as wooly_referee

REFEREES = {"volle-wolle": volle_referee, "wooly-bully": wooly_referee, "dogs-life": dogs_referee}
every_game = pytest.mark.parametrize("game", SHORT)


@cache
def reviews(game):
    return [review(played(game, seed)) for seed in range(SHORT[game][1])]


def standard_error(values):
    return stdev(values) / sqrt(len(values))


@every_game
def test_luck_averages_zero(game):
    by_event = [each.luck for result in reviews(game) for each in result if each.kind == "chance"]
    by_game = [result.luck[0] for result in reviews(game)]
    for lucks in (by_event, by_game):
        assert abs(fmean(lucks)) < 3 * standard_error(lucks)


@every_game
def test_a_random_players_decisions_cost_more_than_a_steady_ones(game):
    gaps = [result.cost[seed % 2] - result.cost[1 - seed % 2] for seed, result in enumerate(reviews(game))]
    assert fmean(gaps) > 2 * standard_error(gaps)


@every_game
def test_the_jumps_add_up(game):
    for result in reviews(game):
        before = result.start
        for number, record in enumerate(result, 1):
            assert record.event == number
            assert before[record.seat] + record.jump == pytest.approx(record.standing[record.seat])
            beyond, last_digit = record.cost - record.error, 0.1 if record.unit == "points" else 0.01
            assert beyond > 0 if record.mistake else beyond < last_digit
            assert record.cost >= 0 and (record.cost if record.kind == "chance" else record.luck) == 0
            before = record.standing
        assert before == result.final


@pytest.mark.parametrize("game", REFEREES)
def test_a_finished_game_stands_at_its_scores(game):
    assert list(reviews(game)[0].final) == played(game, 0).scores()


@every_game
def test_cutting_the_future_changes_no_record(game):
    early = review(played(game, 0, moves=4)).records
    assert early == reviews(game)[0].records[: len(early)] != []


@pytest.mark.parametrize("game", REFEREES)
def test_disguising_the_secrets_changes_no_verdict(game):
    disguised = 0
    for seed in range(4):
        match = played(game, seed)
        for position in match.position.path()[1:]:
            who, state = position.event.who, position.parent.state
            if (
                who == "chance"
                or (other := REFEREES[game].disguise(state, who, Luck(position.depth))) == state
            ):
                continue
            disguised += 1
            twin = sw.Match.at(match.setup, Position(match.rules, other))
            twin.stand_at(twin.position.after(position.event))
            (got,), real = review(twin), reviews(game)[seed].records[position.depth - 1]
            assert (got.best, got.cost, got.error) == (real.best, real.cost, real.error)
    assert disguised


def test_a_process_pool_gives_the_same_result():
    with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
        for game in SHORT:
            assert review(played(game, 1), pool) == reviews(game)[1]


def test_the_hash_seed_changes_nothing():
    code = "from tests.analysis.short_games import *; print([sw.review(played(g, 1)).records for g in SHORT])"
    env = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert printed.strip() == str([reviews(game)[1].records for game in SHORT])


def test_pandas_takes_the_records():
    result = reviews("volle-wolle")[0]
    frame = pandas.DataFrame(result.records)
    assert list(frame.event) == list(range(1, len(result) + 1))
    own = frame[(frame.seat == 0) & (frame.unit == "cards")]
    assert own.luck.sum() == pytest.approx(float(result.cards_luck[0]))
    assert own.luck.sum() * result.card_worth == pytest.approx(result.luck[0])


@every_game
def test_slices_give_results_at_once_and_weigh_moves_in_the_same_way(game):
    reviewer, whole = Reviewer(played(game, 0)), reviews(game)[0]
    assert len(reviewer.result()) == 0 and reviewer.result().final == whole.start
    reviewer.step()
    assert not reviewer.done and reviewer.result().records[0] == whole.records[0]
    worst = max(whole, key=lambda record: record.cost)
    assert reviewer.weigh(worst.event, worst.what) == worst
    assert reviewer.weigh(worst.event, worst.best).cost < worst.cost
    with pytest.raises(sw.IllegalMove):
        reviewer.weigh(worst.event, "fly")
    with pytest.raises(ValueError, match="chance"):
        reviewer.weigh(next(each.event for each in whole if each.kind == "chance"), worst.what)


def test_moments_put_mistakes_before_luck():
    result = next(each for each in reviews("volle-wolle") if any(record.mistake for record in each))
    kinds = [each.mistake for each in result.moments]
    assert kinds == sorted(kinds, reverse=True) and kinds[0] and result.moments[-1].luck


def test_a_step_towards_any_square_is_no_mistake():
    match = played("dogs-life", 1, moves=1)
    while not (steps := [move for move in match.legal_moves() if move.startswith("go")])[1:]:
        match.play(match.legal_moves()[0])
    number = len(match.history) + 1
    match.play(steps[0])
    reviewer = Reviewer(match)
    assert not any(reviewer.weigh(number, step).mistake for step in steps)
    assert reviewer.weigh(number, "end").mistake


class SecretPig(Pig):
    def view(self, state, seat):
        return state.banked


def test_a_game_with_secrets_and_no_judge_has_only_its_luck_judged():
    match = sw.Match(SecretPig, seed=1)
    while len(match.history) < 12:
        match.play("roll")
    match.play(match.legal_moves()[-1])
    result = review(match)
    assert result.cost == (0, 0) and any(result.luck)
    assert any(each.kind == "decision" and each.best is None for each in result)


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="takes a match"):
        review("volle-wolle")
    with pytest.raises(TypeError, match="Executor"):
        review(sw.Match(Pig), 2)
    assert (
        repr(review(sw.Match(Pig)))
        == "<Review of 0 events, in win chance: luck +0.00, +0.00; cost 0.00, 0.00>"
    )
