import io
import re
import zipfile
from datetime import date, datetime, time
from fractions import Fraction
from pathlib import Path
from unittest.mock import Mock

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

import sheepwidgets as sw
from sheepwidgets.class_data import spreadsheets
from sheepwidgets.class_data.values import UNSAVED, Possible

TOTAL = sw.dice("2d6").total
TWO = {"Team A": [7, 4], "Team B": [9, 12]}
SEVEN = "<row><c><v>7</v></c></row>"
MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


def with_sheet(xml, strings=""):
    """As programs other than openpyxl write a sheet."""
    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings"
    with zipfile.ZipFile(io.BytesIO(saved(openpyxl.Workbook()))) as blank:
        parts = {name: blank.read(name).decode() for name in blank.namelist()}
    links = re.sub("<Relationship [^>]*sharedStrings[^>]*>", "", parts["xl/_rels/workbook.xml.rels"])
    link = f'<Relationship Id="words" Type="{kind}" Target="sharedStrings.xml"/></Relationships>'
    parts["xl/_rels/workbook.xml.rels"] = links.replace("</Relationships>", link)
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{strings}</sst>'
    parts["xl/worksheets/sheet1.xml"] = xml
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def sheet(rows, size="A1"):
    return f'<worksheet xmlns="{MAIN}"><dimension ref="{size}"/><sheetData>{rows}</sheetData></worksheet>'


def cells_of(data, title=None):
    rows = spreadsheets.sheet_of_file(data, "a.xlsx", title, Possible(None, "")).rows
    return {f"{column}{row}": text for row, cells in rows.items() for column, text in cells.items()}


def test_a_workbook_asks_for_its_sheet_and_refuses_a_formula_with_no_result(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "rolls.xlsx"
    for row in [["Our dice"], [], ["Team A", "Team B"], [7, 9.0], ["4", 12]]:
        book.active.append(row)
    book.save(path)
    assert sw.read_class_data(path, TOTAL).groups == TWO
    book.create_sheet("Monday").append([7, "=3+4"])
    book.save(path)
    with pytest.raises(sw.BadFile, match="sheet='Monday'"):
        sw.read_class_data(path, TOTAL)
    with pytest.raises(sw.BadFile, match="B1 has a formula"):
        sw.read_class_data(path, TOTAL, sheet="Monday")
    assert sw.read_class_data(path, TOTAL, sheet="Sheet").groups == TWO
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(sw.BadFile, match="cannot be read"):
        sw.read_class_data(path, TOTAL)


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
def test_each_kind_of_cell_reads_as_it_shows(epoch):
    book = openpyxl.Workbook()
    book.epoch = epoch
    styled = CellRichText("Hé", TextBlock(InlineFont(b=True), "rons"))
    book.active.append([7, -2.5, 1.125, 0.1 + 0.2, True, " R&D <b> ", styled, "#DIV/0!", " "])
    book.active.append([datetime(2025, 3, 4, 10, 1), None, date(2025, 3, 4), time(10, 1)])
    assert cells_of(saved(book)) == {
        "A1": "7",
        "B1": "-2.5",
        "C1": "1.1250",
        "D1": "0.3",
        "E1": "True",
        "F1": "R&D <b>",
        "G1": "Hérons",
        "H1": "#DIV/0!",
        "A2": "2025-03-04 10:01:00",
        "C2": "2025-03-04",
        "D2": "10:01:00",
    }


def test_a_number_that_shows_as_a_date_is_no_result(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "rolls.xlsx"
    for value in "Result", 3.5, 7:
        book.active.append([value])
    book.active["A2"].number_format = "0.00"
    book.save(path)
    assert sw.read_class_data(path).values == [Fraction(7, 2), 7]
    book.active["A3"].number_format = "d-mmm"
    book.save(path)
    with pytest.raises(sw.BadFile, match="A3: “1900-01-07"):
        sw.read_class_data(path)


@pytest.mark.parametrize("prefix", ["", "x:"])
def test_shared_text_saved_formulas_and_cells_with_no_place(prefix):
    xml = sheet(
        '<row r="2"><c r="B2" t="s"><v>1</v></c><c t="s"><v>0</v></c></row>'
        '<row><c/><c><f>3+4</f><v>7.0</v></c><c t="str"><f>A1&amp;A2</f><v/></c></row>'
        '<row r="100"><c r="AA100" t="inlineStr"><is><t>end</t></is></c></row>'
    )
    if prefix:
        xml = re.sub("<(/?)", rf"<\1{prefix}", xml).replace("xmlns", "xmlns:x")
    strings = "<si><t>Red_x000D_Foxes</t></si><si><r><t>Ow</t></r><r><t>ls</t></r><rPh><t>x</t></rPh></si>"
    found = cells_of(with_sheet(xml, strings))
    assert found == {"B2": "Owls", "C2": "Red Foxes", "B3": "7", "AA100": "end"}


def test_a_formula_that_may_give_empty_text_still_needs_a_saved_result():
    book = openpyxl.Workbook()
    book.active.append([3, '=IF(A1="","",A1+4)'])
    assert cells_of(saved(book)) == {"A1": "3", "B1": UNSAVED}


def test_a_large_range_and_formatted_rows_do_not_count_against_the_limit():
    formatted = '<row s="0" customFormat="1"><c s="0"/></row>' * 200_000
    assert cells_of(with_sheet(sheet(SEVEN + formatted, "A1:XFD1048576"))) == {"A1": "7"}
    book = openpyxl.Workbook()
    book.active["A1"] = 7
    book.active["Z1048576"].font = book.create_sheet("Only formatted")["B2"].font = Font(b=True)
    assert cells_of(saved(book)) == {"A1": "7"}


def ods(rows):
    with (
        zipfile.ZipFile(Path(__file__).with_name("samples") / "libreoffice.ods") as old,
        zipfile.ZipFile(data := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, re.sub(b"<table:table-row.*</table:table-row>", rows.encode(), old.read(name)))
    return data.getvalue()


def repeated(rows, columns, value='office:value-type="float" office:value="7"'):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" {value}/>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_repeated_cells_of_an_ods_file_are_read_and_its_empty_end_does_not_count():
    assert cells_of(ods(repeated(2, 2) + repeated(1_000_000, 1024, ""))) == dict.fromkeys(
        ["A1", "B1", "A2", "B2"], "7"
    )


def test_a_far_cell_is_refused_before_room_is_made_for_it(monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", Mock())
    far = with_sheet(sheet(SEVEN + '<row r="1000000"><c s="0" r="Z1000000"><v>1</v></c></row>'))
    for data in far, ods(repeated(1_000_000, 20)), ods(repeated(1_000_000, 1, "") + repeated(1, 20)):
        with pytest.raises(sw.BadFile, match="more than 250.?000 cells"):
            cells_of(data)


def test_only_the_chosen_sheet_counts_against_the_limit(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_CELLS", 10)
    book = openpyxl.Workbook()
    book.active.append([7] * 10)
    book.create_sheet("Monday").append([7] * 9)
    assert len(cells_of(saved(book), "Monday")) == 9
    with pytest.raises(sw.BadFile, match="more than 10 cells"):
        cells_of(saved(book), "Sheet")


def test_hidden_sheets_and_sheets_of_words_are_passed_over():
    book = openpyxl.Workbook()
    book.active.append(["Roll two dice."])
    book.create_sheet("Rolls").append([7])
    book.create_sheet("Settings").append([9])
    book["Settings"].sheet_state = "hidden"
    assert cells_of(saved(book)) == {"A1": "7"}


def test_an_unsaved_formula_does_no_harm_outside_the_results(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Name", "Result"], ["Owl", 7], ["Fox", 4], ["Total", "=SUM(B2:B3)"]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert sw.read_class_data(tmp_path / "a.xlsx", TOTAL).values == [7, 4]


def test_a_file_that_unpacks_to_too_much_is_refused(monkeypatch):
    monkeypatch.setattr(spreadsheets, "MOST_UNPACKED", 1_000_000)
    with pytest.raises(sw.BadFile, match="Once unpacked.* 1 MB"):
        cells_of(with_sheet(sheet(SEVEN + " " * 1_000_000)))


def test_a_sheet_that_is_cut_short_is_refused():
    with pytest.raises(sw.BadFile, match="cannot be read"):
        cells_of(with_sheet(sheet(SEVEN * 3).removesuffix("</sheetData></worksheet>")))
