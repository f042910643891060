import random
from fractions import Fraction
from itertools import count
from math import comb

import numpy as np
import pytest

import sheepwidgets as sw
from sheepwidgets.probability.limits import TooLarge
from sheepwidgets.probability.sampling import sample
from tests.small_games import LADDERS, SNAKES, Horses, Snakes

RANDOM = ["random", "random"]


def careful(view, moves):
    return "hold" if view.at_stake >= 5 else "roll"


class Pick(sw.Game):
    """Each seat picks 1, 2 or 3, and adds a die whose sixes are rolled again."""

    def start(self):
        return ()

    def to_move(self, state):
        return [0, "chance", 1, "chance", None][len(state)]

    def legal_moves(self, state):
        return ["1", "2", "3"]

    def outcomes(self, state):
        return dict.fromkeys("123456", 1)

    def apply(self, state, who, what):
        return state if what == "6" else (*state, int(what))

    def scores(self, state):
        return [sum(state[:2]), sum(state[2:])]


def test_the_random_bot_is_a_fair_choice_and_chance_may_loop():
    game = sw.playout(Pick, RANDOM)
    ours, theirs = sw.dice("d3+d5").total, sw.dice("d3+d5").total
    tie = sw.P(ours == theirs)
    assert dict(sw.distribution(game.winner)) == {0: (1 - tie) / 2, 1: (1 - tie) / 2, "tie": tie}
    assert sw.distribution(game.scores[1]) == sw.distribution(ours)
    assert sw.E(game.moves) == 2


def test_snakes_and_ladders_agrees_with_a_matrix():
    steps = np.zeros((101, 101))
    for square in range(100):
        for to in range(square + 1, square + 7):
            steps[square, square if to > 100 else (LADDERS | SNAKES).get(to, to)] += 1 / 6
    mean = np.linalg.solve(np.eye(100) - steps[:100, :100], np.ones(100))[0]
    assert float(sw.E(sw.playout(Snakes, ["random"]).moves)) == pytest.approx(mean)


def test_two_horses_are_the_problem_of_points():
    game = sw.playout(Horses, RANDOM, options={"length": 4, "field": 2})
    by_hand = sum(Fraction(comb(7, k) * 6**k * 5 ** (7 - k), 11**7) for k in range(4, 8))
    assert sw.P(game.winner == 0) == by_hand


def test_a_game_of_chance_alone_counts_its_turns():
    game = sw.playout(Horses, ["random"], options={"length": 3, "field": 1})
    assert sw.E(game.moves) == 18
    assert sw.P(sw.playout(Horses, ["random"], options={"length": 1}).winner == "nobody") == Fraction(5, 6)


@pytest.mark.parametrize(
    ("rules", "bot", "options"),
    [("pig", careful, {"goal": 8}), (Snakes, lambda view, moves: "roll", {"last": 20})],
)
def test_matches_and_simulations_agree_with_the_exact_answer(rules, bot, options):
    runs, played = 400, []
    for seed in range(runs):
        match = sw.Match(rules, 2, seed=seed, options=options)
        while not match.is_over:
            match.play(bot(match.view(match.to_move), match.legal_moves()))
        played.append((match.winners()[0], sum(e.who != "chance" for e in match.history), match.scores()[1]))
    game = sw.playout(rules, [bot, bot], options=options)
    for variable, values in zip(
        (game.winner, game.moves, game.scores[1]), zip(*played, strict=True), strict=True
    ):
        answers = sample(variable, runs, np.random.default_rng(1)).answers
        close = pytest.approx(float(sw.E(variable)), abs=3.5 * (float(sw.variance(variable)) / runs) ** 0.5)
        assert sum(values) / runs == close
        assert sum(answers.values[code] for code in answers.codes) / runs == close


def unsteady_bots():
    own, generator, notes, calls = random.Random(1), np.random.default_rng(1), [], count()

    def note(view):
        if view.banked[0] >= 6:
            notes.append(view)

    return [
        lambda view, moves: moves[-(random.random() < 1)],
        lambda view, moves: moves[-(own.random() < 1)],
        lambda view, moves: moves[-int(generator.random() < 1)],
        lambda view, moves: moves[-int(np.random.rand() < 1)],
        lambda view, moves: note(view) or moves[-1],
        lambda view, moves: moves[-(next(calls) % 1000 < 999)],
    ]


@pytest.mark.parametrize("bot", unsteady_bots())
def test_a_bot_with_its_own_luck_or_memory_is_never_counted(bot):
    game = sw.playout("pig", [careful, bot], options={"goal": 8})
    with pytest.raises(TooLarge, match=r"seat 1 draws.*Simulation"):
        sw.P(game.winner == 0)
    assert set(sample(game, 20, np.random.default_rng(1)).answers.values) == {0, 1}


@pytest.mark.parametrize("name", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_board_game_is_refused_and_then_simulated(name):
    game = sw.playout(name, ["steady", "random"])
    with pytest.raises(TooLarge, match=r"too many positions.*Simulation"):
        sw.E(game.moves)
    answers = sample(game.moves, 1, np.random.default_rng(1)).answers
    assert answers.values[answers.codes[0]] > 10


def test_a_game_that_never_ends_and_bots_that_are_none():
    with pytest.raises(ValueError, match="may never end"):
        sw.P(sw.playout(Snakes, RANDOM, options={"last": 13}).winner == 0)
    with pytest.raises(TypeError, match="a bot for each seat"):
        sw.playout("pig", 2)
