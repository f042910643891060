import csv
import io
import subprocess
import sys
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.class_data.export import as_csv
from sheepwidgets.class_data.results import pooled

TOTAL = sw.dice("2d6").total
TWO = {"Hérons": [7, 4], "Foxes": [9, 12]}
TEAMS = {"Équipe A": [7, 4], "Équipe B": [9, 12]}
READINGS = [
    ("7 9 4", {"A": [7, 9, 4]}),
    ("7,9,4", {"A": [7, 9, 4]}),
    ("Total\n7,0\n9,0\n", {"A": [7, 9]}),
    ("Équipe A\tÉquipe B\n7\t9\n\n4\t12\n", TEAMS),
    ("Équipe A\tÉquipe B\n7\t9\n\t12\n4\t\n", TEAMS),
    ("Dice, class 4B;\n\nÉquipe A;Équipe B\n7,0;9\n;\n4;12,00\nTotal;\n", TEAMS),
    ("Équipe A,Équipe B\n7,9\n4,12\n11,21\n", TEAMS),
    ("Lancer n°;Hérons;Foxes\n1;7;9\n2;4;12\nMoyenne;5,5;10,5\n", TWO),
    ("Roll,1,2\n1,7,9\n2,4,12\n", {"1": [7, 4], "2": [9, 12]}),
    ("Roll,Total\n1,7\n2,9\n3,4\n", {"A": [7, 9, 4]}),
    ("Total,Roll\n7,1\n9,2\n4,3\n", {"A": [7, 9, 4]}),
    ("```csv\nOwls\n7\n9\n```\n", {"Owls": [7, 9]}),
    ("Valeur;2;3;7;Total\nEffectif;1;0;2;3\n", {"A": [2, 7, 7]}),
    ("Total,6,7\nTeam A,1,2\nTeam B,0,1\n", {"Team A": [6, 7, 7], "Team B": [7]}),
    ("Timestamp,Which group are you in?,What came up?\n1/2/25,3,4\n1/2/25,2,5\n", {"3": [4], "2": [5]}),
    ("When,Group,Total\n2025-03-04T10:01:00Z,3,4\n2025-03-04T10:02:00Z,2,5\n", {"3": [4], "2": [5]}),
    ("Group,Total\nHérons,7\n,4\nFoxes,9\n,12\n", TWO),
    ("Effectif;1;2\nValeur;2;3\n", {"A": [2, 3, 3]}),
    ("Team,Roll 1,Roll 2\nHérons,7,4\nFoxes,9,12\n", TWO),
    ("Horodateur,Groupe,Somme\n04/03/2025 10:01,3,7\n04/03/2025 10:02,1,9\n", {"3": [7], "1": [9]}),
    ("Valeur;Effectif;%\n2;1;25\n3;0;0\n7;3;75\nTotal;4;100\n", {"A": [2, 7, 7, 7]}),
    ("Value,Count\n2,1\n7,2\n,3\n", {"A": [2, 7, 7]}),
    ("Total,Team A,Team B\n2,1,0\n7,2,1\n", {"Team A": [2, 7, 7], "Team B": [7]}),
    ("Die 1,Die 2,Total\n1,4,5\n2,6,8\n3,1,4\n", {"A": [5, 8, 4]}),
]


@pytest.mark.parametrize(("text", "groups"), READINGS)
def test_each_layout_gives_each_groups_results_in_order(text, groups):
    assert list(sw.read_class_data(text, TOTAL).groups.items()) == list(groups.items())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_windows_files_read_alike(tmp_path, encoding):
    (tmp_path / "rolls.csv").write_bytes("Équipe A;Équipe B\r\n7;9\r\n4;12\r\n".encode(encoding))
    assert sw.read_class_data(str(tmp_path / "rolls.csv"), TOTAL).groups == TEAMS


def test_a_spreadsheets_formatted_rows_do_not_count_against_the_limit():
    assert (
        sw.read_class_data("Équipe A;Équipe B\r\n7;9\r\n4;12\r\n" + ";\r\n" * 1_000_000, TOTAL).groups
        == TEAMS
    )


@pytest.mark.parametrize("slip", ["OWLS", "Owls.", "Ow ls", "Ｏｗｌｓ"])
def test_a_groups_name_typed_in_two_ways_is_pointed_out(slip):
    notes = sw.read_class_data(f"Group,Result\n{slip},7\nOwls,9\n", TOTAL).notes
    assert f"{slip} and Owls" in notes[-1]


@pytest.mark.parametrize(
    ("headings", "cells"), [("Result", "7"), ("Value,Count", "7,1"), ("Die 1,Die 2", "3,4")]
)
def test_sixty_groups_are_read_and_one_more_is_refused(headings, cells):
    text = f"Group,{headings}\n" + "".join(f"G{n},{cells}\n" for n in range(60))
    assert len(sw.read_class_data(text + "G0," + cells.replace("7", "8"), TOTAL).groups) == 60
    with pytest.raises(sw.BadFile, match="more than 60 groups"):
        sw.read_class_data(f"{text}G60,{cells}", TOTAL)


def test_the_notes_name_all_that_was_set_aside():
    notes = sw.read_class_data("Our dice\nDate,Roll,Total\n1/2/25,1,7\n1/2/25,2,9\nSum,,16", TOTAL).notes
    for part in ["Row 1 was set", "Row 5 was set", "Column A was set", "Column B was set"]:
        assert any(part in note for note in notes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hérons,Foxes\n7,9\n\n4,31\n", r"Cell B4: 31 cannot occur \(possible: 2 to 12\)"),
        ("Total\nsix\n7\n", "Cell A2: “six”"),
        ("Total\n7,5\n8,5\n", "Cell A2: 7,5"),
        ("Hérons,Foxes\n7,9,5\n", "Column C: we cannot tell"),
        ("Group,Total\nFoxes,7\nOwls,3\n,9\n", "some results have no name"),
        ("Die 1,Die 2\n3,7\n", "Cell B2: 7 cannot"),
        ("Die 1,Die 2,Total\n3,4,8\n", "Cell C2 says 8"),
        ("Value;Count\n7;1,000\n", "Cell B2: the mark in 1,000"),
        ("Value,Count\n7,999999999\n", "limit"),
        ("Value,Count\n7,9\n7,4\n", "Cell A3: “7” is there twice"),
        ('Total\n"7\n8\n', "Row 2"),
        ("Value,Count\n2,\n7,\n", "not filled in"),
        ("Timestamp,Who?,What?\n1/2/25,3,4\n1/2/25,3,9\n", "the same kind of number"),
        ("x,n\n2,3\n3,4\n4,6\n", 'layout="counts"'),
        ("nowhere.csv", "no readable file"),
        ("", "No results"),
    ],
)
def test_what_is_impossible_names_its_cell(text, message):
    with pytest.raises(sw.BadFile, match=message):
        sw.read_class_data(text, TOTAL)


@pytest.mark.parametrize(
    ("text", "variable", "option", "readings"),
    [
        ("2,3\n4,2\n", TOTAL, "layout", {"columns": [2, 4, 3, 2], "counts": [2, 2, 2, 4, 4], "dice": [5, 6]}),
        ("Owls,Foxes\n1,6\n2,6\n3,1\n", sw.dice("d6"), "numbered", {True: [6, 6, 1]}),
        ("1\n2\n3\n6\n", sw.dice("d6"), "totals", {True: [1, 2, 3], False: [1, 2, 3, 6]}),
        ("1,2\n5,4\n5,3\n", sw.dice("d6"), "header", {True: [5, 5, 4, 3]}),
        ("1,5\n2,5\n", None, "separator", {";": [Fraction(3, 2), Fraction(5, 2)]}),
    ],
)
def test_what_reads_two_ways_names_the_option(text, variable, option, readings):
    with pytest.raises(sw.BadFile, match=f"{option}="):
        sw.read_class_data(text, variable)
    for answer, values in readings.items():
        assert sw.read_class_data(text, variable, **{option: answer}).values == values


def test_dice_go_by_their_headings_and_the_variable_is_worked_out():
    roll = sw.dice("d8 + d12")
    assert sw.read_class_data("d12,d8\n11,2\n3,8\n", roll[1] - roll[0]).values == [9, -5]


NAMES = [
    "=1+1",
    "+a",
    "-3",
    "@x",
    "'=y",
    "Total",
    "12",
    "a;=b",
    'a, "b"',
    "1/2/25",
    "Group",
    "é|è",
    "3e2",
    "3/8",
    "?",
]


@settings(max_examples=100, deadline=None)
@given(
    st.dictionaries(st.sampled_from(NAMES), st.lists(st.integers(2, 12), min_size=1, max_size=5), min_size=1),
    st.sets(st.sampled_from(NAMES)),
    st.sampled_from(["en", "fr"]),
)
def test_an_export_reads_back_the_same_and_holds_no_formula(groups, unordered, lang):
    results = pooled(groups, unordered=unordered)
    text = results.to_csv(lang=lang)
    assert sw.read_class_data(text, TOTAL) == results
    rows = csv.reader(io.StringIO(text), delimiter=";" if lang == "fr" else ",")
    assert not [cell for row in rows for cell in row if cell[0] in "=+-@"]


@settings(max_examples=300, deadline=None)
@given(
    st.sampled_from([text for text, _ in READINGS]),
    st.integers(0, 70),
    st.integers(0, 70),
    st.text('019,;.\t\n\r "-/%e²\0', max_size=5),
    st.sampled_from([TOTAL, None, TOTAL > 7]),
    st.fixed_dictionaries(
        {},
        optional={
            "layout": st.sampled_from(["columns", "rows", "counts", "dice", "dice-rows"]),
            "rows": st.sampled_from(["2-3", 1, "1-9"]),
            "columns": st.sampled_from(["B", "A-C"]),
            "groups": st.sampled_from(["A", 1, False]),
            "values": st.sampled_from(["A", 1]),
            **dict.fromkeys(["header", "numbered", "totals"], st.booleans()),
        },
    ),
)
def test_changed_or_cut_input_gives_possible_results_or_our_error(text, at, cut, put, variable, options):
    with suppress(sw.BadFile):
        values = sw.read_class_data(text[:at] + put + text[at + cut :], variable, **options).values
        assert variable is None or set(values) <= set(sw.distribution(variable))


def test_reading_loads_no_widget_and_no_spreadsheet_reader():
    code = "import sys, sheepwidgets as sw; sw.read_class_data('7 8'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anywidget", "python_calamine", "numpy"} & set(loaded)


SHEET = "Name,Age,Owls,Foxes\nPupil 1,11,7,9\nPupil 2,12,4,31\nPeak,12,7,9\n"


@pytest.mark.parametrize(
    ("options", "groups"),
    [
        ({"columns": "C", "rows": "2-3"}, {"Pupil 1": [7], "Pupil 2": [4]}),
        ({"columns": "c", "rows": range(2, 4), "groups": False}, {"A": [7, 4]}),
        ({"columns": ["C", "D"], "rows": "2:3", "groups": 1, "skip": "d3"}, {"Owls": [7, 4], "Foxes": [9]}),
        ({"columns": "C", "rows": 2, "values": "B", "groups": False}, {"A": [11] * 7}),
    ],
)
def test_python_chooses_rows_and_columns(options, groups):
    assert sw.read_class_data(SHEET, TOTAL, **options).groups == groups


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": "B"}, 'such as rows="2-13"'),
        ({"columns": 2}, 'such as columns="B-D"'),
        ({"columns": "Z"}, "nothing in columns='Z'"),
        ({"skip": "4B"}, 'such as skip="B4, C7"'),
        ({"layout": "grid"}, "'columns', 'rows'"),
        ({"columns": "C"}, "Row 4 .“Peak”"),
        ({"columns": "C-D", "rows": "2-3"}, 'D3: 31 cannot occur.* skip="D3"'),
    ],
)
def test_a_choice_that_does_not_do_says_what_to_write(options, message):
    with pytest.raises(ValueError, match=message):
        sw.read_class_data(SHEET, TOTAL, **options)


@pytest.mark.parametrize(
    ("text", "layout"), [("Hérons,Foxes\n7,9\n4,12", "columns"), ("Hérons,7,4\nFoxes,9,12", "rows")]
)
def test_headings_that_could_be_anything_need_only_the_layout(text, layout):
    with pytest.raises(sw.BadFile, match=f'layout="{layout}"'):
        sw.read_class_data(text, TOTAL)
    assert sw.read_class_data(text, TOTAL, layout=layout).groups == TWO


def test_more_pupils_than_groups_are_pooled_as_one():
    text = "Name,Total\n" + "".join(f"Pupil {n},7\n" for n in range(90))
    assert sw.read_class_data(text, TOTAL).groups == {"A": [7] * 90}


def test_what_a_spreadsheet_would_change_is_written_as_text():
    changed = ["3/8", "3e2", "3E2", "1-2", "007", "10:30", "1 1/2", "3 mars", "Mar 3", "4 A", "(3)", "=A1"]
    assert as_csv([changed], "en").strip().split(",") == [f"'{text}" for text in changed]
    assert (
        as_csv([["4B", "12", "0.5", "25%", "Marie", -3, Fraction(3, 8)]], "en")
        == "4B,12,0.5,25%,Marie,-3,'3/8\n"
    )
