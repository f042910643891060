import pytest

import sheepwidgets as sw
from tests.core.playing import events
from tests.games.test_presenters import check_frame
from tests.stepper.stepping import do, played
from tests.table.page import settle, text


def test_a_review_works_in_slices_and_can_be_stopped():
    match = played("wooly-bully")
    review = sw.Review(match)._review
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
    main, review = events(match), sw.Review(match)._review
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
