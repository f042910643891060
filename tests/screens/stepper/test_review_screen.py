from dataclasses import replace

import pytest

import sheepwidgets as sw
from sheepwidgets.analysis.screens.amounts import verdict
from sheepwidgets.words import Voice
from tests.core.playing import events
from tests.games.test_presenters import check_frame
from tests.games.wooly_bully.stories import dealt, tell
from tests.screens.stepper.stepping import do, played
from tests.screens.table.page import offered, settle, text


def test_a_review_works_in_slices_and_can_be_stopped():
    match = played("wooly-bully")
    review = sw.Review(match)._screen
    first = len(review.reviewer.result())
    assert 0 < first < len(match.history) and review.frame()["wait"] == 0
    do(review, "stopped", "on")
    do(review, "advance")
    assert len(review.reviewer.result()) == first and review.frame()["wait"] is None
    do(review, "stopped", "off")
    do(review, "advance")
    assert len(review.reviewer.result()) > first


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_find_a_better_move(game):
    match = played(game)
    main, review = events(match), sw.Review(match)._screen
    settle(review)
    check_frame(review)
    record = next(each for each in review.reviewer.result() if each.mistake)
    do(review, "moment", record.event)
    do(review, "move", record.what)
    assert "No better" in text(review.frame()["scene"])
    do(review, "move", record.best)
    assert "Well found" in text(review.frame()["scene"])
    do(review, "leave")
    do(review, "moment", record.event)
    for eyes in review.guest.eyes_on_offer():
        do(review, "eyes", eyes)
        check_frame(review)
    do(review, "show")
    assert review.guest.match.history[record.event - 1].what == record.best and events(match) == main


@pytest.mark.parametrize(("lang", "said"), [("en", "Waiting"), ("fr", "attendre")])
def test_where_waiting_was_best_the_mistake_is_named_and_there_is_no_move_to_find(lang, said):
    match = dealt("t13 t61 t62 t1", "t21 t65 t66 t2")
    tell(match, "1: stop", "0: stop")
    review = sw.Review(match, lang=lang, wait=True)._screen
    record = next(each for each in review.reviewer.result() if each.who == 1)
    assert record.mistake and record.best is None
    assert said in text(review.frame()["scene"])
    do(review, "moment", record.event)
    assert said in text(review.frame()["scene"]) and "show" not in offered(review, "data-act")


def test_a_move_that_is_nearly_as_good_as_waiting_is_sound_and_not_unjudged():
    record = next(each for each in sw.review(played("pig", 1)) if each.kind == "decision")
    close, unjudged = (
        replace(record, best=None, cost=n, error=2 * n, mistake=False, exact=False) for n in (1, 0)
    )
    assert Voice().say(verdict(close)).startswith("A sound move")
    assert Voice().say(verdict(unjudged)) == "This move is not judged."
