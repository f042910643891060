"""Worksheets, read as they are printed."""

import html
import json
import os
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from xml.etree import ElementTree

import pytest
from ipywidgets import Widget

import sheepwidgets as sw
from sheepwidgets.questions.exercise.marking import task_for
from sheepwidgets.widgets.base import unseen
from sheepwidgets.widgets.worksheets import Printable
from sheepwidgets.words import Voice
from sheepwidgets.worksheet import Posed, sheets_of

TWO = sw.dice("2d6")


def exercise(*arguments, **options):
    with unseen():
        return sw.Exercise(*arguments, **options)


def body(page):
    return ElementTree.fromstring(page[page.index("<body>") : page.index("</html>")])


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def questions(sheets):
    return [paper.findall(".//div[@class='question']") for paper in body(sheets.html).iter("section")]


def answers(sheets):
    return [[each[1] for each in part.findall("div")] for part in body(sheets.key_html).iter("section")]


def asked_and_answered(sheets):
    found = [(words(q), words(a)) for (q,), (a,) in zip(questions(sheets), answers(sheets), strict=True)]
    assert len(found) == 30
    return found


def labels(page, element):
    """The words in the first picture of a question or of an answer."""
    name = element.find(".//use").get("href")[1:]
    return [text.text for text in body(page).find(f".//g[@id='{name}']").iter("text")]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def total(luck, ask=None):
    a, b, least = luck.choice([4, 6, 8]), luck.choice([6, 10, 12]), luck.randint(4, 9)
    return sw.Exercise(f"d{a} and d{b}: {least} or more?", sw.dice(f"d{a} + d{b}").total >= least, ask=ask)


def tree(luck):
    red, blue = luck.randint(2, 9), luck.randint(2, 9)
    return sw.Exercise(f"{red} red, {blue} blue.", sw.draw({"red": red, "blue": blue}, 2), ask="tree")


def likeliest(luck):
    totals = luck.sample(range(2, 13), 3)
    return sw.Exercise("Likeliest?", {str(n): TWO.total == n for n in totals})


def reasons(name, size):
    return [exercise(f"{name}{n}", None) for n in range(size)]


def test_each_probability_in_the_key_is_that_of_the_printed_question():
    for asked, answer in asked_and_answered(sw.worksheets([total])):
        _, a, b, least = numbers(asked)
        chance = Fraction(sum(x + y >= least for x, y in product(range(1, a + 1), range(1, b + 1))), a * b)
        *fractions, rounded = re.split(" [=≈] ", answer)
        assert {Fraction(each) for each in fractions} == {chance}
        assert abs(Fraction(rounded) - chance) <= Fraction(1, 2000)


def test_a_count_is_out_of_the_total_that_the_sheet_gives():
    for asked, answer in asked_and_answered(sw.worksheets([lambda luck: total(luck, "count")])):
        _, a, b, least, whole = numbers(asked)
        ways = sum(x + y >= least for x, y in product(range(1, a + 1), range(1, b + 1)))
        assert whole == a * b and answer == f"{ways} out of {whole}"


def test_the_key_of_a_choice_has_the_letters_as_they_were_shuffled():
    ways = Counter(x + y for x, y in product(range(1, 7), repeat=2))
    for asked, answer in asked_and_answered(sw.worksheets([likeliest])):
        options = {letter: ways[int(n)] for letter, n in re.findall(r"\b([abc])\) (\d+)", asked)}
        best = [letter for letter, count in options.items() if count == max(options.values())]
        assert len(options) == 3 and re.findall(r"([abc])\)", answer) == best


def test_shuffled_options_do_not_make_sheets_count_as_different():
    sheets = sw.worksheets([exercise("Which?", {"this": True, "that": False, "neither": False})])
    assert {answer for _, answer in asked_and_answered(sheets)} == {"a) this", "b) this", "c) this"}
    assert repr(sheets) == "<Worksheets: Probability · 30 sheets, all with the same questions.>"


def test_a_tree_is_blank_on_the_sheet_and_solved_in_the_key():
    sheets = sw.worksheets([tree], pupils=8)
    for (question,), (answer,) in zip(questions(sheets), answers(sheets), strict=True):
        _, red, blue = numbers(words(question))
        pairs = Counter(permutations("r" * red + "b" * blue, 2))
        paths = [f"{pairs[pair]}/{pairs.total()}" for pair in product("rb", repeat=2)]
        assert labels(sheets.key_html, answer)[-4:] == paths
        assert not any("/" in label for label in labels(sheets.html, question))


@pytest.mark.parametrize(
    ("question", "ask", "key"),
    [
        (
            sw.draw({"red": 3, "blue": 2}, 2),
            "tree",
            (
                "red → red: 3/5 × 2/4 = 6/20 · red → blue: 3/5 × 2/4 = 6/20 · "
                "blue → red: 2/5 × 3/4 = 6/20 · blue → blue: 2/5 × 1/4 = 2/20"
            ),
        ),
        (
            sw.draw({"a": 63, "b": 37}, 2, replace=True),
            "tree",
            (
                "a → a: 63/100 × 63/100 = 0.3969 · a → b: 63/100 × 37/100 = 0.2331 · "
                "b → a: 37/100 × 63/100 = 0.2331 · b → b: 37/100 × 37/100 = 0.1369"
            ),
        ),
        (sw.dice("2d2").total, "distribution", "total: 2 → 1/4 · 3 → 2/4 · 4 → 1/4"),
        (sw.dice("d2 + d3").total, "grid", "d2: 1 → 2, 3, 4 · d2: 2 → 3, 4, 5"),
        (
            (TWO[0] == 6, TWO.total >= 11),
            "venn",
            "A and not B: 4 · A and B: 2 · B and not A: 1 · not A and not B: 29",
        ),
    ],
)
def test_a_diagram_has_a_key_of_one_line(question, ask, key):
    assert task_for(question, None, ask).key(Voice()) == key


def test_sheets_and_preview_are_the_same_whatever_the_answers():
    match = sw.Match("volle-wolle", seed=1)

    def made(n):
        tasks = [
            task_for(TWO.total >= 5 + n, None, None),
            task_for(TWO.total >= 5 + n, None, "count"),
            task_for(TWO.total + n, None, None),
            task_for({"this": n == 0, "that": n == 1}, None, None),
            task_for((TWO.total + n).named("score"), None, "grid"),
            task_for(((TWO[0] > n).named("one"), (TWO[1] > 2).named("other")), None, "table"),
            task_for(match, None, None, f"bid {20 + n}"),
        ]
        makers = [[Posed("Question", task, f"working {n}")] for task in tasks]
        return Printable(sheets_of(makers, pupils=2, seed=1, title=None, lang="en"))

    one, other = made(0), made(1)
    assert (one.html, one._frame, one._screen.art()) == (other.html, other._frame, other._screen.art())
    assert one._screen.picture() == other._screen.picture()
    for first, second in zip(answers(one)[0], answers(other)[0], strict=True):
        assert words(first).endswith("working 0") and words(second).endswith("working 1")
    assert "bids 20" in one.key_html and "bids 21" in other.key_html


@pytest.mark.parametrize(
    ("text", "question", "pictured"),
    [
        ("Two dice.", TWO.total == 7, ["d6", "d6"]),
        ("Keep the d8 or the d12, and roll the other.", sw.dice("d12").total > 8, None),
        ("3 red and 12 blue.", sw.draw({"red": 3, "blue": 12})[0] == "red", ["blue", "×12", "red", "×3"]),
        ("3 of 15 are red.", sw.draw({"red": 3, "blue": 12}, 2)[1] == "red", ["blue", "×12", "red", "×3"]),
        ("3 of 15 are red. Not red?", sw.draw({"red": 3, "blue": 12})[0] == "blue", None),
        ("4 of 16 are red, and a red is lost.", sw.draw({"red": 3, "blue": 12}, 2)[1] == "red", None),
    ],
)
def test_dice_and_bags_are_pictured_only_if_that_gives_nothing_away(text, question, pictured):
    sheets = sw.worksheets([exercise(text, question)], pupils=1)
    ((printed,),) = questions(sheets)
    assert (None if printed.find(".//svg") is None else labels(sheets.html, printed)) == pictured


def test_a_sheet_is_the_same_in_a_class_of_any_size_and_not_with_another_seed():
    items = [total, likeliest, reasons("r", 4)]

    def read(**options):
        return [list(map(words, sheet)) for sheet in questions(sw.worksheets(items, **options))]

    assert read(pupils=12)[:5] == read(pupils=5) != read(pupils=5, seed=2)


def test_the_files_do_not_depend_on_the_hash_seed():
    code = """
from hashlib import sha256
import sheepwidgets as sw
def bag(luck):
    hand = sw.draw({"red": luck.randint(2, 9), "blue": 3, "green": 2}, 2)
    return sw.Exercise("Count.", (hand.count({"red", "blue"}) == 2, hand[0] == "red"), ask="venn")
made = sw.worksheets([bag, sw.Exercise("Which?", {"a": True, "b": False, "c": True})], pupils=4)
print(sha256((made.html + made.key_html).encode()).hexdigest())
"""
    envs = [{**os.environ, "PYTHONHASHSEED": seed} for seed in "12"]
    assert len({subprocess.check_output([sys.executable, "-c", code], env=env) for env in envs}) == 1


@pytest.mark.parametrize("sizes", [(6, 6), (2, 3, 5), (4, 2, 4), (2, 2, 2, 2, 2), (30,)])
def test_lists_are_dealt_evenly_and_no_combination_comes_twice(sizes):
    sheets = sw.worksheets([reasons("r", size) for size in sizes])
    dealt = [tuple(map(words, sheet)) for sheet in questions(sheets)]
    assert len(set(dealt)) == 30 and "30 sheets, all different." in repr(sheets)
    for size, column in zip(sizes, zip(*dealt, strict=True), strict=True):
        assert set(Counter(column).values()) <= {30 // size, -(-30 // size)}


def test_a_repeat_is_drawn_again_but_not_for_ever():
    calls = []

    def one_of(size):
        return lambda luck: calls.append(size) or sw.Exercise(f"Why {luck.randint(1, size)}?", None)

    assert len({asked for asked, _ in asked_and_answered(sw.worksheets([one_of(40)]))}) == 30
    few = sw.worksheets([one_of(4)])
    assert "30 sheets, of which only 4 are different." in repr(few) and calls.count(4) < 300
    assert "For more variety" in json.dumps(few._frame)


def test_functions_open_no_widget(monkeypatch):
    opened = []
    monkeypatch.setattr(Widget, "open", lambda widget: opened.append(type(widget).__name__))
    sw.worksheets([total], pupils=3)
    assert "Printable" in opened and "Exercise" not in opened


def test_the_preview_makes_one_sheet_and_the_buttons_give_them_all():
    made = []

    def why(luck):
        made.append(Posed(f"Why {luck.randint(1, 10**6)}?", task_for(None, None, None)))
        return made[-1]

    sheets = Printable(sheets_of([why], pupils=30, seed=1, title="Dés / 2", lang="fr"))
    stored = sheets._repr_mimebundle_()[0]
    assert len(made) == 1 and made[0].text in stored["image/svg+xml"]
    got = [sheets._screen.receive({"act": act, "value": ""})["download"] for act in ("sheets", "key")]
    assert got == [
        {"name": "dés-2.html", "text": sheets.html},
        {"name": "dés-2-corrige.html", "text": sheets.key_html},
    ]
    assert repr(sheets) == stored["text/plain"] == "<Worksheets: Dés / 2 · 30 fiches.>"


def test_the_language_is_that_of_the_exercises():
    items = [lambda luck: sw.Exercise("Un sept ?", TWO.total == 7, lang="fr")]
    sheets = sw.worksheets(items, pupils=1, seed=2)
    assert '<html lang="fr">' in sheets.html and "Fiche 1, série 2" in sheets.html
    assert words(answers(sheets)[0][0]) == "6/36 = 1/6 ≈ 0,167"
    assert "Name:" in sw.worksheets(items, pupils=1, lang="en").html


def test_boards_of_several_games_share_a_file_and_are_drawn_once():
    matches = [sw.Match(game, seed=2) for game in ("volle-wolle", "wooly-bully", "dogs-life")]
    items = [exercise("Best?", match, best=match.legal_moves()[0]) for match in matches]
    one, thirty = (sw.worksheets(items, pupils=n).html for n in (1, 30))
    ids = re.findall(r' id="([^"]*)"', thirty)
    assert len(ids) == len(set(ids)) and set(re.findall(r'(?:href="|url\()#?([^")]*)', thirty)) <= set(ids)
    assert len(thirty) - len(one) < 30 * 2000
    assert "<script" not in thirty and "http" not in thirty


def test_too_long_a_sheet_says_so():
    assert "more than two pages" in repr(sw.worksheets(reasons("r", 20), pupils=1))
    assert "pages" not in repr(sw.worksheets(reasons("r", 10), pupils=1))


def test_a_teachers_text_stays_text():
    text = '</title><script>alert("x")</script> &amp; {n}'
    items = [
        exercise(text + "\0\ud800", {text: True, "<img src=x>": False}),
        exercise(text, sw.draw({"<i>": 2, "\x01&": 3}, 2), ask="tree"),
        exercise(text, ((TWO[0] == 6).named(text), TWO[1] == 6), ask="venn"),
    ]
    sheets = sw.worksheets(items, pupils=1, title=text)
    for page in (sheets.html, sheets.key_html):
        assert not re.search("<(script|img|i)[ >]", page) and page.encode().count(b"</title>") == 1
        assert text in words(body(page)) and html.escape("<i>") in page
    assert "<script" not in sheets._screen.picture()


def test_saving_writes_two_files_and_replaces_no_other(tmp_path, capsys):
    sheets = sw.worksheets([total], pupils=2)
    file, key = tmp_path / "class 4.2.html", tmp_path / "class 4.2-key.html"
    sheets.save(tmp_path / "class 4.2")
    assert capsys.readouterr().out == (
        f"Wrote the sheets to {file} and the key to {key}.\n2 sheets, all different.\n"
    )
    sheets.save(file)
    assert (file.read_text("utf-8"), key.read_text("utf-8")) == (sheets.html, sheets.key_html)
    file.unlink()
    with pytest.raises(sw.BadFile, match=r"2-key\.html exists already"):
        sw.worksheets([total], pupils=2, seed=2).save(file)
    assert list(tmp_path.iterdir()) == [key] and key.read_text("utf-8") == sheets.key_html


@pytest.mark.parametrize(
    ("name", "reason"),
    [("a.pdf", "open that file in a browser"), ("", "name of a file"), ("no/a.html", "cannot be written")],
)
def test_a_bad_place_to_save_is_refused(tmp_path, name, reason):
    with pytest.raises(sw.BadFile, match=reason):
        sw.worksheets([total], pupils=1).save(tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("items", "options", "error", "reason"),
    [
        (total, {}, TypeError, "Give a list"),
        ([], {}, ValueError, "from 1 to 40 questions"),
        ([total, []], {}, ValueError, "Question 2 is an empty list"),
        ([TWO.total == 7], {}, TypeError, "Question 1 holds"),
        ([[total]], {}, TypeError, "Question 1 holds"),
        ([lambda: None], {}, TypeError, "must take one argument"),
        ([lambda luck: None], {}, TypeError, "must return an sw.Exercise, not None"),
        ([lambda luck: 1 / 0], {"lang": "en"}, ZeroDivisionError, "question 1 of sheet 1"),
        ([total], {"pupils": 0}, ValueError, "pupils must be a whole number from 1 to 500"),
        ([total], {"pupils": "30"}, TypeError, "pupils must be"),
        ([total], {"seed": None}, TypeError, "seed must be"),
        ([total], {"title": 3}, TypeError, "A title is a text"),
        ([total], {"title": "a" * 200}, ValueError, "at most 150"),
        ([total], {"lang": "de"}, ValueError, "no language"),
    ],
)
def test_bad_arguments_say_what_to_do(items, options, error, reason):
    with pytest.raises(error, match=reason):
        sw.worksheets(items, **options)
