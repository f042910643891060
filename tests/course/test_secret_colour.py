"""Lesson 11, against every colour that can be dealt and every face of the model's die."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

from sheepwidgets.course.props.tiles import rival_to_watch
from tests.course.asking import each_language, figures_in, parts, sheet, words

COLOURS = ("red", "blue", "yellow", "black")
VARIED = ("fill_tree", "bluffer_tile", "bluffer_colour", "barking", "screening")


def rivals_who_lay(*tiles):
    """The secret colour in each case that gives these tiles."""

    def die(own):
        return [own] * 3 + [colour for colour in COLOURS if colour != own]

    return [own for own in COLOURS[:3] for laid in product(die(own), repeat=len(tiles)) if laid == tiles]


def red_after(*tiles):
    kept = rivals_who_lay(*tiles)
    return Fraction(kept.count("red"), len(kept))


def paths_of(cause, hit, false):
    return [cause * hit, cause * (1 - hit), (1 - cause) * false, (1 - cause) * (1 - false)]


def numbers(text):
    text = re.sub(r"(?<=\d)[,\s](?=000)|\s(?=%)", "", text).replace("%", "/100")
    return [Fraction(number) for number in re.findall(r"\d+(?:/\d+)?", text)]


def test_the_rival_has_laid_red_to_the_right_then_blue_below_then_red():
    view = rival_to_watch().view(0)
    theirs = [(laid.cell, Counter(laid.edges).most_common(1)[0][0]) for laid in view.board if laid.seat == 1]
    assert theirs == [((1, 0), "R"), ((0, -1), "B"), ((2, 0), "R")]
    assert [player.colour for player in view.players] == ["black", None]
    assert rival_to_watch().view(1).players[1].colour == "red"


def test_what_the_tiles_say_is_what_the_dies_faces_give():
    screens, story = parts(11), Counter(rivals_who_lay("red", "blue", "red"))
    assert screens["whole_story"].task.answer == red_after("red", "blue", "red")
    assert f"{story['red']} out of {story.total()}" in screens["whole_story"].solution
    assert screens["black_tile"].task.answer == red_after("black")


def test_the_table_of_eighteen_games():
    reds = Counter(own == "red" for own in rivals_who_lay("red"))
    for row in f"| 6 | **{reds[True]}** |", f"| 12 | {reds[False]} |", f"| 18 | **{reds.total()}** |":
        assert row in words(11)


@each_language
def test_each_key_and_solution_follow_from_the_numbers_in_the_question_on_screen_and_on_paper(lang):
    for screens in [parts(11, lang), *(sheet(11, seed, lang) for seed in range(10))]:
        for key in VARIED:
            task, solution = screens[key].task, numbers(screens[key].solution)
            cause, hit, false = numbers(screens[key].text)
            paths = paths_of(cause, hit, false)
            true, seen = paths[0], paths[0] + paths[2]
            if key == "fill_tree":
                assert [cell.answer for cell in task.cells if cell.name.startswith("path")] == paths
                assert solution[:10] == [cause, 1 - cause, hit, 1 - hit, false, 1 - false, *paths]
            elif key == "bluffer_tile":
                assert (task.answer, solution) == (seen, [cause, hit, 1 - cause, false, seen])
            elif key == "bluffer_colour":
                assert (task.answer, solution[:4]) == (true / seen, [seen, true, seen, true / seen])
            else:
                counts = [1000 * share for share in (1, cause, true, 1 - cause, paths[2], true, seen)]
                assert (task.answer, solution[:7]) == (true / seen, counts)


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    reds, story = rivals_who_lay("red"), red_after("red", "blue", "red")
    true, seen = Fraction(reds.count("red"), 18), Fraction(len(reds), 18)
    model = ["1/3", "2/3", "1/2", "1/6", 18, true, seen - true, seen, round(1000 * seen), round(1000 * true)]
    model += [red_after("red"), red_after("red", "red"), story, story.denominator, f"{float(story):.1%}"]
    paths = paths_of(Fraction(1, 3), Fraction(2, 5), Fraction(1, 5))
    bluffer = ["2/5", "3/5", "1/5", "4/5", *paths, paths[0] + paths[2]]
    crowds = []
    for cause, hit, false in (10, 80, 20), (2, 95, 10):
        true, _, wrong, _ = (
            1000 * path for path in paths_of(*(Fraction(n, 100) for n in (cause, hit, false)))
        )
        crowds += [
            f"{cause}%",
            f"{hit}%",
            f"{false}%",
            10 * cause,
            1000 - 10 * cause,
            true,
            wrong,
            true + wrong,
        ]
    crowds.append(f"{float(true / (true + wrong)):.1%}")
    minutes_and_trials = [40, 1000]
    assert figures_in(words(11, lang)) == set(map(str, model + bluffer + crowds + minutes_and_trials))
