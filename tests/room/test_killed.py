"""`sheepwidgets room` as a whole: what outlives a SIGKILL, and what never leaves the teacher's computer."""

from contextlib import ExitStack, closing

import pytest

from tests.room import own_lesson as bags
from tests.room.phones import Connected
from tests.room.process import running_room
from tests.room.taps import Tap, buttons, forms, moves, state_of

NAMES = "Élève Quokka", "Pupil Wombat"
ASKING = "svg", "cases", "working", "more", "reveal", "csv"


@pytest.fixture
def kept():
    """Closes, after the test, each phone that it is given."""
    with ExitStack() as stack:
        yield lambda phone: stack.enter_context(closing(phone))


def back(room, phone):
    return Connected(room.address, token=phone.greeting["welcome"])


def catch_up(phone):
    for block in list(phone.blocks):
        phone.send(block, "look")


def turn(phone, section):
    phone.send("top", "turn", str(section))
    phone.until(lambda: set(phone.blocks) <= set(phone.frames))


def submit(phone, block, verb, typed):
    phone.send(*next(tap for tap in forms(phone, verb, typed) if tap.block == block))


def guess(phone, notch):
    phone.send("part-guess", "slide", str(notch))
    phone.send("part-guess", "commit", "{}")


def work_through(phone):
    guess(phone, 70)
    turn(phone, 2)
    for face in 0, 5, 5:
        phone.send("part-rolls", "tally", str(face))
    turn(phone, 1)
    submit(phone, "part-why", "answer", "Because of the numbat")
    submit(phone, "part-red", "answer", bags.ANSWER)


def whole_lesson(phone):
    pages = []
    for section in range(3):
        turn(phone, section)
        pages += [phone.text(block) for block in phone.blocks if block.startswith("part-")]
    return pages


def test_a_killed_lesson_comes_back_at_the_same_links_with_every_answer(tmp_path, kept):
    notebook = bags.write_lesson(tmp_path)
    with running_room(tmp_path, notebook) as first:
        witness, last = (kept(first.pupil(name)) for name in NAMES)
        blank = whole_lesson(witness)
        turn(witness, 0)
        work_through(witness)
        before = whole_lesson(witness)
        turn(last, 1)
        submit(last, "part-red", "answer", bags.ANSWER)
        first.process.kill()

    with running_room(tmp_path, notebook) as again:
        assert again[1:] == first[1:]
        grid = kept(again.teacher()).text("grid")
        assert [grid.count(name) > 0 for name in NAMES] == [True, True]
        assert bags.SOLUTION in kept(back(again, last)).text("part-red")
        after = whole_lesson(kept(back(again, witness)))
        assert after == before
        assert sum(map(str.__ne__, after, blank)) == 4


def shown(phone):
    phone.send("table", "look")
    while phone.frames["table"]["wait"] is not None:
        phone.send("table", "advance")
    return state_of(phone), moves(phone)


@pytest.mark.parametrize(("game", "count"), [("volle-wolle", 1), ("wooly-bully", 3), ("dogs-life", 5)])
def test_a_killed_game_comes_back_with_each_seat_and_the_last_move(tmp_path, kept, game, count):
    """In Volle Wolle, that move is a bid which is still sealed."""
    with running_room(tmp_path, game, "--players", 2, "--seed", 1) as first:
        phones = [kept(first.pupil(name)) for name in NAMES]
        for seat, phone in enumerate(phones):
            phone.send("lobby", "sit", str(seat))
        kept(first.teacher()).send("lobby", "start")
        for _ in range(count):
            earlier = [*map(shown, phones)]
            mover = next(phone for phone in phones if state_of(phone) == "yours")
            mover.send(*moves(mover)[0])
        before = [*map(shown, phones)]
        first.process.kill()
    assert before != earlier

    with running_room(tmp_path, game, "--players", 2, "--seed", 1) as again:
        assert again[1:] == first[1:]
        assert [shown(kept(back(again, phone))) for phone in phones] == before


def leaked(phone, *secrets):
    catch_up(phone)
    heard = "".join(phone.heard)
    return [secret for secret in secrets if secret in heard]


def test_no_byte_sent_through_a_lesson_holds_what_is_not_yet_revealed(tmp_path, kept):
    with running_room(tmp_path, bags.write_lesson(tmp_path)) as room:
        teacher, projector = kept(room.teacher()), kept(room.projector())
        idler, worker = (kept(room.pupil(name)) for name in NAMES)
        work_through(worker)
        worker.send("part-which", "pick", "2")
        guess(idler, 10)
        for section in range(3):
            teacher.send("controls", "turn", str(section))
            turn(idler, section)
            for phone in idler, projector:
                catch_up(phone)
                for tap in [Tap(block, act, "") for block in phone.blocks for act in ASKING]:
                    phone.send(*tap)
                for tap in buttons(phone, "notation"):
                    phone.send(*tap)
        for phone in idler, projector:
            for block in teacher.blocks:
                phone.send(block, "look")

        earned = [bags.SOLUTION, bags.CHOICE_SOLUTION, bags.ANSWER, "numbat"]
        exact = [bags.EXACT, "25.8%", "0.258", "38.1%", "0.381"]
        tokens = [teacher.greeting["welcome"], worker.greeting["welcome"]]
        hidden = [*earned, *exact, *tokens, bags.NOTES, bags.HINT, bags.WRITTEN_SOLUTION, "Wombat"]
        assert leaked(idler, *hidden, projector.greeting["welcome"]) == []
        assert leaked(projector, *hidden, "Quokka") == []

        # The same search finds each of them where it belongs.
        assert leaked(worker, *earned) == earned
        assert leaked(teacher, "Quokka", "Wombat") == ["Quokka", "Wombat"]
        teacher.send("controls", "turn", "0")
        teacher.send(*buttons(teacher, "reveal")[0])
        turn(idler, 0)
        assert leaked(idler, *exact) and leaked(projector, *exact)


def test_each_row_opens_its_own_pupil_after_others_have_joined(tmp_path, kept):
    with running_room(tmp_path, bags.write_lesson(tmp_path)) as room:
        teacher = kept(room.teacher())
        for count, number in enumerate((2, 4, 3, 1), 1):
            kept(room.pupil(f"Pupil {number}"))
            while len(rows := buttons(teacher, "pupil")) < count:
                teacher.hear(teacher.socket.recv())
            assert [row.value for row in rows] == [str(place) for place in range(count)]
