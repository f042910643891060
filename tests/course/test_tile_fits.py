"""Lesson 4, against counts made straight from the file of tiles."""

import re
import tomllib
from fractions import Fraction
from importlib.resources import files

import sheepwidgets as sw
from sheepwidgets.course.props.tiles import field_to_close, late_bag
from tests.course.asking import each_language, figures_in, parts, right, sheet, words

FILE = tomllib.loads((files("sheepwidgets.games.wooly_bully") / "house.toml").read_text("utf-8"))
FACES = {name: (tile["a"], tile["b"]) for section in FILE.values() for name, tile in section.items()}
ALL, WOLVES, HUNTERS = set(FACES), set(FILE["wolves"]), set(FILE["hunters"])
VILLAGE, FOREST, BLACK, BLUE, RED, YELLOW = (
    {name for name, faces in FACES.items() if letter in "".join(faces)} for letter in "VFKBRY"
)


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def stated_and_worked(key, stated):
    """From the numbers in a question's words: its answer, and all the numbers of its solution, in order."""
    size, a, *others = stated
    if key == "no_yellow":
        return Fraction(size - a, size), [size, a, size - a, size - a, size]
    if key == "village_or_wolf":
        (b,) = others
        return Fraction(a + b, size), [a, size, b, size, a + b, size]
    b, both = others
    if key == "find_overlap":
        neither, either = both, size - both
        both = a + b - either
        return both, [size, neither, either, a, b, a + b, a + b, either, both]
    either = a + b - both
    if key == "fill_venn":
        worked = [both, a, both, a - both, b, both, b - both, size, a - both, both, b - both, size - either]
        return [a - both, both, b - both, size - either], worked
    if key == "red_or_blue":
        return Fraction(either, size), [a, b, both, either, either, size]
    neither = size - either
    return Fraction(neither, size), [a, b, both, either, size, either, neither, neither, size]


def check(key, screen):
    answer, worked = stated_and_worked(key, numbers(screen.text))
    task = screen.task
    assert ([cell.answer for cell in task.cells] if key == "fill_venn" else task.answer) == answer
    assert numbers(screen.solution) == worked


@each_language
def test_each_question_counts_the_real_tiles_and_its_key_follows(lang):
    stated = {
        "fill_venn": map(len, (ALL, FOREST, RED, FOREST & RED)),
        "no_yellow": map(len, (ALL, YELLOW)),
        "village_or_wolf": map(len, (ALL, VILLAGE, WOLVES)),
        "red_or_blue": map(len, (ALL, RED, BLUE, RED & BLUE)),
        "find_overlap": (25, 12, 16, 2),
    }
    screens = parts(4, lang)
    for key, counts in stated.items():
        assert numbers(screens[key].text) == list(counts)
        check(key, screens[key])


@each_language
def test_each_sheets_key_and_solution_follow_from_the_numbers_in_its_question(lang):
    for seed in range(10):
        screens = sheet(4, seed, lang)
        assert len(screens) == 6
        for key, screen in screens.items():
            check(key, screen)


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    village, black, either = len(VILLAGE), len(BLACK), len(VILLAGE | BLACK)
    counts = [ALL, VILLAGE, BLACK, ALL - VILLAGE, VILLAGE & BLACK, BLACK - VILLAGE, VILLAGE | BLACK]
    counts += [FOREST, RED, FOREST & RED, RED - FOREST, RED & BLUE, RED | BLUE]
    over_68 = [village, black, village + black, either, 68 - len(YELLOW), len(WOLVES)]
    over_68 += [len(VILLAGE | WOLVES), len(RED | BLUE)]
    figures = [*map(len, counts), village + black, *(f"{n}/68" for n in over_68), f"{either / 68:.1%}"]
    late = [25, 16, 25 - 2, 12 + 16, 20, f"{6 + 10 - 4}/20", f"{(6 + 10 - 4) / 20:.0%}", f"{6 + 10}/20"]
    minutes_and_trials = [40, 1000]
    assert figures_in(words(4, lang)) == set(map(str, figures + late + minutes_and_trials))


def test_the_small_counts_in_the_notes():
    regions = f"{len(VILLAGE - BLACK)} (village only), 26 (both), 31 (black only)"
    assert f"{regions} and {len(ALL - VILLAGE - BLACK)} (neither)" in words(4)


def test_only_the_third_tile_closes_the_black_field():
    match = field_to_close()
    hand = [tile.name for tile in match.view(0).hand]
    moves = [move for move in match.legal_moves() if move.startswith("place")]
    assert (match.to_move, match.view(0).players[0].colour, match.scores()[0]) == (0, "black", 0)
    assert {move.split()[1][:-1] for move in moves if " 0,1 " in move} == {hand[1], hand[2]}
    assert [name in VILLAGE & BLACK for name in hand] == [True, True, True, False]
    assert not any("V" in face and "K" in face for face in FACES[hand[0]])
    assert hand[3] not in BLACK
    game, state = match.rules, match.position.state
    assert [move for move in moves if game.scores(game.apply(state, 0, move))[0]] == [
        f"place {hand[2]}b 0,1 r2"
    ]


def test_only_wolves_and_hunters_never_share_a_tile():
    overlaps = [VILLAGE & RED, FOREST & WOLVES, WOLVES & HUNTERS, BLUE & YELLOW]
    assert right(parts(4)["when_to_add"]) == [place for place, tiles in enumerate(overlaps) if not tiles]


def test_fewer_tiles_fit_the_corner_than_have_both_things():
    screen = parts(4)["corner_cell"]
    fitting = [name for name, faces in FACES.items() if any("KV" in face + face[0] for face in faces)]
    assert numbers(screen.solution) == [len(fitting), len(VILLAGE & BLACK)]
    assert [screen.task.options[place] for place in right(screen)] == ["Fewer than 26"]


def test_the_wrong_sum_of_the_leaving_question_looks_possible_and_is_named():
    screen = parts(4)["last_tiles"]
    size, village, red, both = numbers(screen.text)
    assert village + red < size
    assert screen.task.answer == Fraction(village + red - both, size)
    bag = late_bag("village", "red", only_first=2, both=4, only_second=6, neither=8)
    names = set(bag.names)
    assert [size, village, red, both] == [len(names & each) for each in (ALL, VILLAGE, RED, VILLAGE & RED)]
    verdict = sw.check_answer(f"{village + red}/{size}", bag.has("village") | bag.has("red"))
    assert verdict.slip == "overlap_counted_twice"


def test_the_bag_is_shown_with_the_pictures_of_its_tiles():
    picture = sw.lesson(4).show("all_tiles").svg()
    assert all(re.search(rf'href="#[\w-]*face-{back}\b', picture) for _, back in FACES.values())
