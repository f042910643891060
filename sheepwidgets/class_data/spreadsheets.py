"""A sheet from an xlsx or ods file. python-calamine reads it, once we know that it is not too large."""

from __future__ import annotations

import io
import re
from functools import lru_cache
from typing import TYPE_CHECKING
from zipfile import ZipFile

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.problems import (
    MOST_AREA,
    MOST_CELLS,
    MOST_UNPACKED,
    WORDS,
    Ambiguous,
    bad,
)
from sheepwidgets.class_data.sheet import Sheet, position, sheet_of
from sheepwidgets.class_data.values import UNSAVED, Possible
from sheepwidgets.core.errors import BadFile

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_FILLED = rb' r="%b"[^>]*+(?<!/)>'
_REPEATS = re.compile(rb'number-(?:rows|columns)-repeated="(\d+)"')
_FORMULA = rb'<c r="(\w+)"(?![^>]*"str")[^>]*+(?<!/)><f(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v ?/>|<v>%b</v>)?</c>'


def sheet_of_file(data: bytes, name: str, title: str | None, possible: Possible) -> Sheet:
    try:
        from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
    except ImportError:
        raise bad("library") from None
    except OSError:  # the site downloads it at its first use
        raise bad("download") from None
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(_checked(data))) as book:
            titles = [
                each.name
                for each in book.sheets_metadata
                if each.typ == SheetTypeEnum.WorkSheet and each.visible == SheetVisibleEnum.Visible
            ]
            titles = [title] if title in book.sheet_names else titles
            sheets = {each: book.get_sheet_by_name(each, load_merged_cells=False) for each in titles}
            if title is None and len(sheets) > 1:
                sheets = {each: sheet for each, sheet in sheets.items() if _has_results(sheet, possible)} or (
                    sheets if possible.takes_new_words else {}
                )
            if len(sheets) > 1 or (title is not None and title not in sheets):
                raise Ambiguous(WORDS("doubt.sheet"), "sheet", list(sheets)[:12])
            return sheet_of(line for sheet in sheets.values() for line in _lines(sheet))
    except (BadFile, KeyboardInterrupt):
        raise
    except BaseException:  # the zip reader raises errors of many kinds, and a panic in Rust is no Exception
        raise bad("kind", name=name) from None


def _has_results(sheet: CalamineSheet, possible: Possible) -> bool:
    rows = sheet.to_python(nrows=50)
    return any(possible.holds_results(_text(cell)) for row in rows for cell in row)


def _lines(sheet: CalamineSheet) -> list[list[str]]:
    if sheet.height * (sheet.width + 1) > MOST_CELLS:
        raise bad("cells", most=MOST_CELLS)
    return [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)]


@lru_cache(maxsize=1024, typed=True)
def _spelled(cell: str | float) -> str:
    if isinstance(cell, str):
        return tidy(cell)
    # A fourth decimal keeps 1.125 from looking like a number with a thousands mark.
    return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{cell:.15g}")


def _text(cell: object) -> str:
    return _spelled(cell) if isinstance(cell, str | float) else str(getattr(cell, "value", cell))


def _checked(data: bytes) -> bytes:
    """calamine makes room for every cell up to the last filled one, and skips an unsaved formula."""
    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            raise bad("unpacked", most=MOST_UNPACKED // 10**6)
        parts = {name: archive.read(name) for name in archive.namelist() if name.endswith((".xml", ".rels"))}
    if "content.xml" in parts:
        area = sum(map(_area_in_ods, parts["content.xml"].split(b"</table:table>")))
    else:
        sheets = [xml for xml in parts.values() if b"sheetData" in xml]
        if len(sheets) == 1 and sheets[0].count(b"</c>") > MOST_CELLS:
            raise bad("cells", most=MOST_CELLS)
        area = sum(map(_area_in_xlsx, sheets))
    if area > MOST_AREA:
        raise bad("cells", most=MOST_CELLS)
    # Some programs store 0 for every formula, and ask the spreadsheet to work them all out.
    is_stale = re.search(rb'fullCalcOnLoad="(1|true)"', parts.get("xl/workbook.xml", b""))
    unsaved = re.compile(_FORMULA % (b"0?" if is_stale else b""))
    mark = rb'<c r="\1" t="str"><v>%b</v></c>' % UNSAVED.encode()
    marked = {name: unsaved.sub(mark, xml) if b"<f" in xml else xml for name, xml in parts.items()}
    if marked == parts:
        return data
    with ZipFile(copy := io.BytesIO(), "w") as archive:
        for name, xml in marked.items():
            archive.writestr(name, xml)
    return copy.getvalue()


def _area_in_xlsx(xml: bytes) -> int:
    rows = re.findall(_FILLED % rb"[A-Z]+(\d+)", xml)
    columns = set(re.findall(_FILLED % rb"([A-Z]+)\d+", xml))
    return max(map(int, set(rows)), default=0) * max((position(c.decode()) for c in columns), default=0)


def _area_in_ods(xml: bytes) -> int:
    """Rows and cells that are alike are stored once, with how often they repeat."""

    def size(text: bytes, tag: bytes) -> int:
        return text.count(tag) + sum(int(times) - 1 for times in _REPEATS.findall(text))

    height = width = 0
    end = xml.find(b">", max(xml.rfind(b"office:value-type"), 0)) + 1
    for row in xml[:end].split(b"<table:table-row")[1:]:
        tag, _, cells = row.partition(b">")
        height += 1 + size(tag, b"<")
        if (last := cells.rfind(b"office:value-type")) >= 0:
            width = max(width, size(cells[: cells.find(b">", last)], b"table-cell "))
    return height * width
