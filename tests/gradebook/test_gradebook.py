import csv
import io
import json
import re
import zipfile
from dataclasses import replace
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.course.positions import position
from sheepwidgets.gradebook import pile
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.snapshot import KeptMoves
from sheepwidgets.widgets.gradebook import Gradebook
from sheepwidgets.work.file import MOST_BYTES, to_text
from sheepwidgets.work.record import Cover, PupilWork
from tests.screens.table.page import elements, send, text
from tests.work.slots import slot_of

ROLL = sw.dice("d8 + d10 + d12")
COVER = Cover("lesson-3", "Sums", "en", {"dice": "d8 + d10 + d12"})
RIGHT, COMPLEMENT, MORE_THAN = "55/192", "137/192", "216/960"


def table_after(*events):
    dealt = [f"chance: deal {card}" for card in ("s30", "s35", "s39", "s43")]
    return sw.play(position("volle-wolle", 3, [*dealt, *events], seed=1, pupil=2))


@pytest.fixture(scope="module")
def slots():
    widgets = {
        "number": sw.Exercise("Twenty or more?", ROLL.total >= 20),
        "choice": sw.Exercise("Which?", {"low": False, "high": True}),
        "reason": sw.Exercise("Why?", None),
        "guess": sw.Predict("Twenty or more?", ROLL.total >= 20),
        "rolls": sw.ClassData({"Ours": [7]}, sw.dice("2d6").total),
        "game": table_after("0: bid 17", "1: bid 19"),
        "venn": sw.Exercise("Fill in.", (ROLL[0] <= 4, ROLL[1] <= 5), ask="venn"),
    }
    return [slot_of(widget, name, name) for name, widget in widgets.items()]


def work(name, token=None, when="10:00", cover=COVER, **entries):
    token = token or name.encode().hex()[:60]
    return to_text(PupilWork(cover, token, name, f"2030-01-01T{when}:00+00:00", entries))


@pytest.fixture
def collect(slots, tmp_path):
    def collect(files, cover=COVER):
        named = files if isinstance(files, dict) else {f"{n}.json": each for n, each in enumerate(files)}
        for name, contents in named.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return Gradebook(cover, slots, tmp_path)

    return collect


def exported(book, separator=","):
    return list(csv.DictReader(io.StringIO(book.to_csv()), delimiter=separator))


def after(book, act, value=""):
    send(book._screen, act, value)
    assert book._screen.notice is None
    return " ".join(text(book._screen.frame()["scene"]).split())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.mark.parametrize(
    ("entry", "result", "hint"),
    [
        (KeptAnswers(("28,6 %",)), "right first time", "0"),
        (KeptAnswers(("no idea", RIGHT)), "right first time", "0"),
        (KeptAnswers((RIGHT,), hints=1), "right after a miss or a hint", "1"),
        (KeptAnswers((COMPLEMENT, RIGHT)), "right after a miss or a hint", "0"),
        (KeptAnswers((COMPLEMENT, "1/2", RIGHT), hints=0), "right after a miss or a hint", "1"),
        (KeptAnswers(("1/2", "1/3", "1/4", RIGHT)), "stuck, or answer shown", "1"),
        (KeptAnswers(("1/2",)), "stuck, or answer shown", "0"),
        (KeptAnswers(), "not tried", ""),
        (KeptResults({"A": (1,)}), "does not fit the question", ""),
    ],
)
def test_attempts_are_marked_again(collect, entry, result, hint):
    [row] = exported(collect([work("Pupil 1", number=entry)]))
    assert (row["number"], row["number hint"]) == (result, hint)


@pytest.mark.parametrize(
    "entries",
    [
        {"choice": KeptAnswers(("2",))},
        {"choice": KeptAnswers(("-1",))},
        {"guess": KeptGuesses((Fraction(3, 2),))},
        {"venn": KeptAnswers(('{"branch-0": "1/2"}',))},
        {"guess": KeptGuesses(hands=(1, 2))},
        {"rolls": KeptResults({"A": (11,)})},
        {"game": KeptMoves(("2: bid 99",))},
        {"game": KeptMoves(("7: bid 20",))},
    ],
)
def test_what_a_question_cannot_give_is_flagged_and_the_rest_counts(collect, entries):
    book = collect([work("Pupil 1", number=KeptAnswers((RIGHT,)), **entries)])
    [row], [label], [problem] = exported(book), entries, book.problems
    assert (row["Right"], row[label]) == ("1", "does not fit the question")
    assert problem.startswith(f"Under {label}, work marked ? does not fit the question, in 0.json.")


def test_the_grid_says_who_is_stuck_and_counts_slips_by_pupil(collect, slots):
    before = [slot.screen.frame() for slot in slots]
    french = replace(COVER, title="Sommes", lang="fr")
    book = collect(
        [
            work("Pupil 10", number=KeptAnswers((COMPLEMENT, "0.714")), choice=KeptAnswers(("0",))),
            work(
                "Pupil 2", number=KeptAnswers((MORE_THAN, COMPLEMENT, RIGHT)), game=KeptMoves(("2: bid 20",))
            ),
            work("Élève A", cover=french, number=KeptAnswers(("275/960",)), choice=KeptAnswers(("1",))),
        ]
    )
    assert (book.pupils, book.problems) == (["Élève A", "Pupil 2", "Pupil 10"], [])
    page = after(book, "shut")
    assert "2 pupils answered for the opposite event number 1 pupil left out the limit" in page
    assert "Who is stuck, and on what Pupil 10 number choice A heading" in page
    assert "✓ First time 1 1 0 (✓) Later 1 0 0 ✗ Stuck 1 1 0 · Not tried 0 1 3 3 3 2 3" in page
    assert "✗ 137/192 answered for the opposite event ✓ 55/192 Had the hint." in after(book, "cell", 7)
    assert "✓ 275/960 = 55/192 2 Élève A, Pupil 2" in after(book, "question", 0)
    assert [slot.screen.frame() for slot in slots] == before


def test_each_wrong_box_of_a_diagram_is_counted(collect, slots):
    cells = slots[-1].screen.task.cells
    wrong = json.dumps({cell.name: "240" for cell in cells} | {cells[0].name: "1"})
    book = collect([work(f"Pupil {n}", venn=KeptAnswers((wrong,))) for n in (1, 2)])
    assert "→ 1 2 Pupil 1, Pupil 2" in after(book, "question", 6)


def test_only_first_guesses_made_before_the_answer_are_spread_out(collect):
    guesses = [KeptGuesses((Fraction(n, 10), Fraction(55, 192))) for n in (1, 5, 6)]
    guesses.append(KeptGuesses((Fraction(55, 192),), first_hands=(1,) * 10))
    book = collect([work(f"Pupil {n}", guess=guess) for n, guess in enumerate(guesses)])
    assert [row["guess"] for row in exported(book)] == ["10%", "50%", "60%", "hands"]
    said = "exact value is 28.6%, and the median guess is 50.0%. 1 guess is too low, and 2 too high."
    assert said in after(book, "question", 3)


@pytest.mark.parametrize(("lang", "verb"), [("en", "bids"), ("fr", "annonce")])
def test_first_moves_are_counted_in_the_games_words(collect, lang, verb):
    files = [work(f"Pupil {n}", game=KeptMoves((f"2: bid {bid}",))) for n, bid in enumerate([14, 20, 20])]
    book = collect(files, replace(COVER, lang=lang))
    assert re.search("20 (for|pour) Pupil 1", after(book, "cell", 12))
    assert f"{verb} 20 2 Pupil 1, Pupil 2 {verb} 14 1 Pupil 0" in after(book, "question", 5)


def test_results_are_pooled_and_shared_ones_count_once(collect):
    rolls = [tuple(range(11)), tuple(range(11)), (0, 1), (0, 1)]
    book = collect([work(f"Pupil {n}", rolls=KeptResults({"Ours": (5, *r)})) for n, r in enumerate(rolls)])
    assert "Pupil 1 entered the same results as Pupil 0" in after(book, "question", 4)
    assert book._screen.guest.results.values == [7, *range(2, 13), 2, 3, 2, 3]


def test_hidden_names_are_nowhere_in_any_frame(collect):
    names = [f"Zq{letter}x Élève" for letter in "abcdef"]
    entries = {
        "number": KeptAnswers((f"ask {names[1]}", "1/2")),
        "reason": KeptAnswers(("planted reason, by zqax",)),
        "guess": KeptGuesses((Fraction(1, 2),)),
        "rolls": KeptResults({names[2]: (1, 2, 3, 4, 5)}),
        "game": KeptMoves(("2: bid 20",)),
        names[3]: KeptAnswers(("1",)),
    }
    files = {f"{name}.json": work(name, **entries) for name in names}
    book = collect(files | {"Zq-bad.json": "{", "Zq-copy.json": work(names[0], **entries)})
    screen = book._screen
    after(book, "pupil", 0)
    assert not [each for each in ("Zq", "planted") if each in screen.picture() + repr(book)]
    assert "1 file could not be read." in after(book, "hide", "on")
    assert sorted(order := [pupil.name for pupil in screen.names.pupils]) == names != order
    assert "planted reason, by …" in after(book, "pupil", 0)
    for act, value in [("pupil", 1), ("again", ""), *(("question", n) for n in range(7))]:
        after(book, act, value)
        assert "zq" not in json.dumps(screen.frame()).lower()
        after(book, "leave")


@pytest.mark.parametrize(("lang", "separator", "heading"), [("en", ",", "Pupil"), ("fr", ";", "Élève")])
@pytest.mark.parametrize("hostile", ["=1+1", "+1", "-1", "@A1", "\t=1", " =1;=2,=3", "<b>x</b>\r=1"])
def test_names_and_reasons_stay_text(collect, lang, separator, heading, hostile):
    book = collect([work(hostile, reason=KeptAnswers((hostile,)))], replace(COVER, lang=lang))
    [row], plain = exported(book, separator), " ".join(hostile.split())
    assert row[heading] == row["reason"] == (plain if plain[0] == "<" else f"'{plain}")
    assert send(book._screen, "csv")["download"] == {"name": "lesson-3.csv", "text": "\ufeff" + book.to_csv()}
    assert book.to_csv().count("\n") == 2
    assert plain in after(book, "question", 2)


def test_a_fraction_and_a_class_s_name_are_no_date_and_no_number_in_a_spreadsheet(collect):
    [row] = exported(collect([work("3e2", reason=KeptAnswers(("3/8",)))]))
    assert (row["Pupil"], row["reason"]) == ("'3e2", "'3/8")


def test_doubled_files(collect):
    book = collect(
        {
            "a.json": work("Pupil 1", when="11:00", number=KeptAnswers((RIGHT,))),
            "a (1).json": work("Pupil 1", when="11:00", number=KeptAnswers((RIGHT,))),
            "z.json": work("Pupil 1", when="09:00"),
            "b.json": work("Pupil 2", "one"),
            "c.json": work("Pupil 2", "two"),
            "d.json": work("Pupil 3", "same"),
            "e.json": work("Pupil 4", "same"),
            "f.json": work("", "nobody"),
        }
    )
    assert book.pupils == ["No name (f.json)", "Pupil 1", "Pupil 2 (1)", "Pupil 2 (2)", "Pupil 3", "Pupil 4"]
    assert exported(book)[1]["Right"] == "1"
    assert [problem[:38] for problem in book.problems] == [
        "a (1).json is a copy of a.json, and co",
        "z.json is left out: the same pupil han",
        "d.json and e.json come from one piece ",
        "b.json and c.json have the same name, ",
    ]


def test_bad_files_are_named_and_the_rest_open(collect):
    good = work("Pupil 1", gone=KeptAnswers(("1",)))
    book = collect(
        {
            "Pupil 1/work.json": good.replace("\n", "\r\n").encode("utf-16"),
            "class.zip": zipped({"2/w.json": work("Pupil 2"), "3.zip": zipped({"w.json": work("Pupil 3")})}),
            "litter.zip": zipped({"__MACOSX/w.json": "x", "a/._w.json": "x", "Thumbs.db": "x"}),
            ".DS_Store": b"\0",
            ".ipynb_checkpoints/work.json": good,
            "bomb.zip": zipped({"big.json": " " * (MOST_BYTES + 9)}),
            "broken.zip": b"PK",
            "bzip.zip": zipped({"w.json": good}, zipfile.ZIP_BZIP2),
            "cut.json": good[:90],
            "photo.jpg": b"\xff\xd8\xff\xe0\0\x10JFIF\0",
            "dice.json": work("Pupil 4", cover=replace(COVER, settings={"dice": "3d6"})),
            "five.json": work("Pupil 5", cover=Cover("lesson-5", "Wolves", "en")),
            "own.json": work("Pupil 6", cover=Cover("quiz", "Quiz", "en")),
        }
    )
    assert book.pupils == ["Pupil 1", "Pupil 2", "Pupil 3"]
    causes = [
        "bomb.zip/big.json is too large",
        "broken.zip cannot be unzipped",
        "bzip.zip/w.json cannot be unzipped",
        "cut.json is cut short",
        "photo.jpg is not handed-in work",
        'dice.json was done with other dice. To open it, write sw.lesson(3, dice="3d6").collect(…)',
        "five.json belongs to another lesson, “Wolves”. To open it, write sw.lesson(5).collect(…)",
        "own.json belongs to another workbook",
        "(gone) is not marked. It is in Pupil 1/work.json.",
    ]
    assert [cause for cause, said in zip(causes, book.problems, strict=True) if cause not in said] == []


def test_reading_stops_at_the_limit_and_says_so(collect, monkeypatch):
    monkeypatch.setattr(pile, "MOST_FILES", 3)
    book = collect({"all.zip": zipped({f"{n}.json": work(f"Pupil {n}") for n in range(5)})})
    assert (book.pupils, book.problems[0][:15]) == (["Pupil 0", "Pupil 1"], "Reading stopped")


def test_a_folder_that_comes_later_is_found_on_looking_again(slots, tmp_path):
    book = Gradebook(COVER, slots, [f"{tmp_path}/later/"])
    assert book.problems[0].startswith("There is no folder or file")
    (tmp_path / "later").mkdir()
    (tmp_path / "later" / "w.json").write_text(work("Pupil 1"))
    after(book, "again")
    assert (book.pupils, book.problems) == (["Pupil 1"], [])
    with pytest.raises(TypeError, match="Give a folder"):
        Gradebook(COVER, slots, 30)


def test_chosen_files_add_up_and_a_click_on_the_old_rows_opens_nobody(slots):
    book = Gradebook(COVER, slots)
    screen, one, two = book._screen, work("Pupil 1").encode(), work("Pupil 2").encode()
    send(screen, "open", json.dumps([["2.json", len(two)]]), two)
    stale = {"act": "pupil", "value": "0", "revision": screen.revision}
    send(screen, "open", json.dumps([["1.json", len(one)], ["2.json", len(two)], ["film", None]]), one + two)
    screen.receive(stale)
    assert "aria-live" not in {name for part in elements(screen.frame()["scene"]) for name in part[1]}
    assert [problem[:19] for problem in book.problems] == ["film did not arrive"]
    send(screen, "open", "[1]")
    assert (screen.notice.kind, book.pupils) == ("error", ["Pupil 1", "Pupil 2"])
