import json
from dataclasses import asdict

import pytest

import sheepwidgets as sw
from sheepwidgets.questions.exercise.task import MOST_KEPT, Work, progress_of
from sheepwidgets.widgets.exercise import Exercise
from tests.screens.table.page import elements, offered, send, text

ROLL = sw.dice("d8 + d10 + d12")


def answer(screen, typed):
    send(screen, "answer", json.dumps({"typed": typed}))
    assert screen.notice is None
    return text(screen.frame()["scene"])


def everything(exercise):
    return exercise._screen.frame(), exercise._screen.art(), exercise.svg(), repr(exercise)


def which_die():
    match = sw.Match("volle-wolle", seed=1, chance="manual")
    while not any(move.startswith("keep") for move in match.legal_moves()):
        if "bid 20" in match.legal_moves():
            match.play("bid 20")
        elif match.legal_moves():
            match.play(match.legal_moves()[0])
        else:
            outcomes = list(match.outcomes())
            match.apply("chance: " + next((o for o in outcomes if "d8=7 d10=3 d12=8" in o), outcomes[0]))
    return match


def test_feedback_then_a_hint_then_the_cases():
    screen = Exercise("Twenty?", ROLL.total >= 20)._screen
    assert "opposite event" in answer(screen, "137/192")
    for free in ("0.3", "28.6", "what"):
        assert "2 tries left" in answer(screen, free)
    assert "List equally likely" in answer(screen, "1/2")
    assert "1 try left" in answer(screen, "1/2")
    assert "275/960" in answer(screen, "1/3")
    answer(screen, "55/192")
    assert asdict(screen.work) == {"attempts": ("137/192", "0.3", "28.6", "what", "1/2", "1/3"), "hints": 1}
    assert not progress_of(screen.task, Work((*screen.work.attempts, "55/192"))).is_solved
    send(screen, "cases")
    assert "55/192" in text(screen.guest.frame()["scene"])


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_nothing_depends_on_the_answer_until_it_is_earned(lang):
    match = sw.Match("volle-wolle", seed=1)
    pairs = [
        ([(ROLL.total >= n, {}) for n in (20, 22)], ["0.9", "0.8"]),
        ([(ROLL.total >= n, {"ask": "count"}) for n in (20, 22)], ["1", "2"]),
        ([(ROLL.total, {}), (ROLL.highest, {})], ["100", "200"]),
        ([({name: name == right for name in "abcd"}, {}) for right in "ab"], ["c", "d"]),
        ([(match, {"best": best}) for best in ("bid 20", "bid 21")], ["bid 14", "bid 15"]),
    ]
    for questions, misses in pairs:
        one, other = (Exercise("?", question, lang=lang, **more) for question, more in questions)
        for typed in ["", *misses]:
            for exercise in (one, other):
                answer(exercise._screen, typed)
                send(exercise._screen, "cases")
                send(exercise._screen, "hint")
            assert everything(one) == everything(other)
        assert one._screen.progress.misses == 2
        for exercise in (one, other):
            answer(exercise._screen, {"0.9": "0.95", "c": "c", "bid 14": "bid 16"}.get(misses[0], "3"))
        assert one.svg() != other.svg()


def test_draws_open_as_a_tree():
    screen = Exercise("A wolf?", sw.draw({"wolf": 2, "sheep": 4}, 2).count("wolf") >= 1)._screen
    assert "right" in answer(screen, "0,6")
    send(screen, "cases")
    assert type(screen.guest).__name__ == "TreeScreen"


def test_the_review_finds_the_die_to_keep_in_a_saved_game(tmp_path):
    match = which_die()
    match.save(tmp_path / "keep.json")
    for question in (match, tmp_path / "keep.json"):
        screen = Exercise("Which die?", question)._screen
        assert {"keep d8", "keep d12"} <= offered(screen, "data-move")
        send(screen, "move", "keep d12")
        assert screen.progress.misses == 1
        send(screen, "move", "keep d8")
        assert screen.progress.is_solved and not offered(screen, "data-move")
    assert not match.position.children


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life", "pig"])
def test_the_best_move_of_every_game_is_marked_right(game):
    match = sw.Match(game, seed=2)
    while len(match.legal_moves()) < 2:
        match.play(match.legal_moves()[0])
    best = match.legal_moves()[-1]
    exercise = Exercise("Best?", match, best=best)
    assert "<svg" in exercise.svg()
    send(exercise._screen, "move", best)
    assert "The best move" in text(exercise._screen.frame()["scene"])


def test_a_reason_can_be_rewritten_without_end():
    screen = Exercise("Why?", None)._screen
    for n in range(MOST_KEPT + 5):
        assert f"<b>{n}</b>" in answer(screen, f"<b>{n}</b>")
    assert len(screen.work.attempts) == MOST_KEPT


def test_the_stored_picture_is_the_question_as_it_was_set():
    match = sw.Match("volle-wolle", seed=1)
    for question, more, answers in [
        (ROLL.total >= 20, {}, ["0.9", "0.8", "0.7"]),
        (ROLL.total, {}, ["16.5"]),
        ({"a": False, "b": True}, {}, ["a", "b"]),
        (None, {"hint": "Think."}, ["My own words"]),
        (match, {"best": "bid 20"}, ["bid 14", "bid 20"]),
        (sw.dice("2d4").total, {"ask": "grid"}, [[2, 9]]),
    ]:
        exercise = Exercise("Well?", question, **more)
        screen, untouched = exercise._screen, exercise.svg()
        for typed in answers:
            exercise.answer(typed)
            for act in ("hint", "nonsense", "cases"):
                send(screen, act)
                assert screen.stored_picture() == untouched
        assert screen.work.attempts


def test_a_kept_reason_is_back_in_its_box():
    screen = Exercise("Why?", None)._screen
    screen.work = Work(("idk", "There are more ways."))
    [box] = [part for part in elements(screen.frame()["scene"]) if part[0] == "textarea"]
    assert box[1]["value"] == "There are more ways."


def test_kept_attempts_that_were_once_sent_back_do_not_cost_the_right_answer():
    task = Exercise("Twenty?", ROLL.total >= 20)._screen.task
    late = progress_of(task, Work(("1 in 2", "1 in 3", "1 in 4", "55/192")))
    assert (late.is_solved, late.used) == (True, 4)
    early = progress_of(task, Work(("55 out of 192", "1/2", "55/192")))
    assert (early.is_solved, early.misses, early.typed) == (True, 0, "55 out of 192")
    assert progress_of(task, Work(("1 in 2", "1 in 3", "1 in 4"))).is_over


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Exercise("?", {3}, lang="fr"), "La question est"),
        (lambda: Exercise("?", ROLL.total, ask="grid", lang="fr"), "deux dés"),
        (lambda: Exercise("?", {"a": False, "b": False}, lang="fr"), "au moins une"),
        (lambda: Exercise("?", ROLL.total, lang="fr").answer(None), "un texte ou un nombre"),
        (lambda: sw.check_answer(1, ROLL.total, lang="fr"), "sous forme de texte"),
        (lambda: sw.Predict("?", ROLL.total, ask="most", lang="fr"), "et non 'most'"),
        (lambda: sw.Predict("?", ROLL.total > 9, lang="fr").guess([1]), "nombres de mains"),
    ],
)
def test_a_french_question_refuses_in_french(make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make()
