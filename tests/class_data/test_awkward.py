"""A sheet is read rightly, or the teacher is asked. It is never misread in silence."""

import json
import re
from ast import literal_eval
from pathlib import Path
from random import Random
from statistics import fmean, median_low

import pytest

import sheepwidgets as sw

HERE = Path(__file__).parent
SAMPLES = json.loads((HERE / "samples/expected.json").read_text())
AWKWARD = re.findall(
    r"== (.*?) \| (\S+) \|(.*?)\| (\w+)\n(.*?)(?=^== |\Z)",
    (HERE / "awkward.txt").read_text("utf-8"),
    re.DOTALL | re.MULTILINE,
)


def outcome(source, dice):
    """Whether it was read at once, and the results: after a question, with the arguments it offers."""
    total = sw.dice(dice).total
    try:
        return "reads", sorted(sw.read_class_data(source, total).values)
    except sw.BadFile as error:
        offer = re.search(r"If it is right, pass (.*) to read_class_data", str(error))
    if not offer:
        return "asks", None
    options = {name: literal_eval(value) for name, value in re.findall(r'(\w+)=("[^"]*"|\d+)', offer[1])}
    return "asks", sorted(sw.read_class_data(source, total, **options).values)


@pytest.mark.parametrize("name", sorted(set(SAMPLES) - {"formulas-stored-as-zero.xlsx"}))
def test_each_sample_gives_its_results(name):
    how, results = outcome(HERE / "samples" / name, SAMPLES[name]["dice"])
    assert results == SAMPLES[name]["results"]
    assert how == "reads" or SAMPLES[name]["may_ask"]


def test_formulas_that_were_stored_as_zero_are_not_counts_of_zero():
    with pytest.raises(sw.BadFile, match="B2 has a formula with no saved result"):
        sw.read_class_data(HERE / "samples/formulas-stored-as-zero.xlsx", sw.dice("2d6").total)


@pytest.mark.parametrize(("name", "dice", "results", "wanted", "text"), AWKWARD, ids=[a[0] for a in AWKWARD])
def test_an_awkward_sheet(name, dice, results, wanted, text):
    how, found = outcome(text, dice)
    if wanted == "unsure":
        assert how == "asks"
    else:
        assert (how, found) == (wanted, sorted(map(int, results.split())))


def made_up(luck):
    """A sheet of rolls, and perhaps a column or a row that is not rolls, under a word that no list holds."""
    width, height = luck.choice([1, 1, 2, 4]), luck.randint(4, 25)
    rolls = [[luck.randint(1, 6) + luck.randint(1, 6) for _ in range(width)] for _ in range(height)]
    side = luck.choice(["Roll", "Name", "Timestamp"])
    labels = {"Roll": "{}", "Name": "Pupil {}", "Timestamp": "3/2/26 9:15:{:02}"}[side]
    stem = "Team" if side == "Roll" else "Roll"
    headings = [f"{stem} {n + 1}" for n in range(width)] if width > 1 else [luck.choice(["Total", "Wurf"])]
    rows = [[side, *headings], *([labels.format(n), *row] for n, row in enumerate(rolls, 1))]
    work = luck.choice(
        [sum, max, min, median_low, lambda xs: round(fmean(xs)), lambda _: luck.randint(2, 12)]
    )
    extra = luck.choice(["none", "row", "column"])
    if extra == "row":
        rows += [[]] * luck.randint(0, 1) + [["Zahl", *map(work, zip(*rolls, strict=True))]]
    if extra == "column":
        at = luck.choice([1, width + 1])
        for row, cell in zip(rows, ["Zahl", *map(work, rolls)], strict=True):
            row.insert(at, cell)
    text = "\n".join(",".join(map(str, row)) for row in rows)
    return text, sorted(roll for row in rolls for roll in row), extra


def test_words_that_we_do_not_know_never_cause_a_silent_misreading():
    luck, plain = Random(1), []
    for _ in range(400):
        text, rolls, extra = made_up(luck)
        how, found = outcome(text, "2d6")
        assert how == "asks" or found == rolls, text
        plain += [how] if extra == "none" else []
    assert plain.count("reads") > 0.95 * len(plain)
