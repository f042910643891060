"""The cells of an xlsx file, as text.

openpyxl's own reader takes seconds to reach our limits, and fills in every row up to the last formatted one.
"""

import io
import posixpath
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache
from itertools import islice
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from sheepwidgets.core.errors import BadFile
from sheepwidgets.teaching.class_data.cells import Cell, Row, tidy
from sheepwidgets.teaching.class_data.problems import MOST_UNPACKED, MOST_XLSX_CELLS, WORDS, Ambiguous, bad

_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
_ROW, _VALUE, _INLINE, _FORMULA, _TEXT = (_MAIN + tag for tag in ("row", "v", "is", "f", "t"))
_LINK = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_SHEET_DATA = re.compile(rb"<(\w+:|)sheetData\b[^>]*?(/?)>")
_CELL_OR_ROW = re.compile(rb"<(?:\w+:)?(?:c|row)[\s/>]")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

Links = dict[str, dict[str, str]]
"""The parts of the archive that one part refers to: their paths, by kind and then by id."""


def rows_of_xlsx(data: bytes, name: str, sheet: str | None) -> list[Row]:
    try:
        import openpyxl  # noqa: F401 (asked for at once, so that its lack is not taken for a damaged file)
    except ImportError:
        raise bad("openpyxl") from None
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            return _read(archive, sheet)
    except BadFile:
        raise
    except Exception:  # the zip and XML readers raise errors of many kinds
        raise bad("kind", name=name) from None


def _read(archive: ZipFile, title: str | None) -> list[Row]:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
        raise bad("unpacked", most=MOST_UNPACKED // 10**6)
    [path] = _links(archive, "")["officeDocument"].values()
    book, links = fromstring(archive.read(path)), _links(archive, path)
    paths = {
        sheet.attrib["name"]: links["worksheet"][sheet.attrib[_LINK]]
        for sheet in book.iter(_MAIN + "sheet")
        if sheet.attrib[_LINK] in links["worksheet"]
    }
    if not paths:
        raise ValueError("no sheet")
    if title in paths:
        paths = {title: paths[title]}
    parts = {part: _without_empty_end(archive.read(part)) for part in set(paths.values())}
    filled = {each: parts[part] for each, part in paths.items() if parts[part]}
    if not filled:
        return []
    if title not in filled and (title is not None or len(filled) > 1):
        raise Ambiguous(WORDS("doubt.sheet"), "sheet", list(filled)[:12])
    [xml] = filled.values()
    if any(islice(_CELL_OR_ROW.finditer(xml), MOST_XLSX_CELLS, None)):
        raise bad("xlsx_cells", most=MOST_XLSX_CELLS)
    return list(_rows(xml, _speller(archive, book, links)))


def _links(archive: ZipFile, path: str) -> Links:
    folder, name = posixpath.split(path)
    links: Links = {}
    for link in fromstring(archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))):
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        links.setdefault(posixpath.basename(link.attrib["Type"]), {})[link.attrib["Id"]] = target
    return links


def _without_empty_end(xml: bytes) -> bytes:
    """A sheet as far as its last filled row, or nothing. Formatted rows may go on for a million more."""
    start = _SHEET_DATA.search(xml)
    if not start:
        raise ValueError("no cells")
    if start[2]:
        return b""
    prefix, last = start[1], start.end()
    end = xml.rindex(b"</%bsheetData>" % prefix)
    for tag in b"v", b"is", b"f":
        last = max(last, xml.rfind(b"</%b%b>" % (prefix, tag), last, end))
    if last == start.end():
        return b""
    row_end = b"</%brow>" % prefix
    return xml[: xml.index(row_end, last)] + row_end + b"</%bsheetData></%bworksheet>" % (prefix, prefix)


def _each(tag: str, xml: bytes) -> Iterator[Element]:
    for _, element in iterparse(io.BytesIO(xml)):
        if element.tag == tag:
            yield element
            element.clear()


def _rows(xml: bytes, spell: Callable[[str, str | None, str], str]) -> Iterator[Row]:
    """A row or a cell that does not name its place follows the one before."""
    from openpyxl.utils import column_index_from_string

    number = 0
    for line in _each(_ROW, xml):
        number, column, row = int(line.get("r", number + 1)), -1, {}
        for cell in line:
            place, kind = cell.get("r"), cell.get("t", "n")
            column = column_index_from_string(place.rstrip("0123456789")) - 1 if place else column + 1
            inline = cell.find(_INLINE) if kind == "inlineStr" else None
            value = cell.findtext(_VALUE) if inline is None else _text_in(inline)
            if not value:
                # A formula that came out as empty text is marked "str".
                if kind != "str" and cell.find(_FORMULA) is not None:
                    raise bad("formula", cell=Cell(number, column, "").place)
            elif text := spell(kind, cell.get("s"), value):
                row[column] = Cell(number, column, text)
        if row:
            yield row


def _text_in(string: Element) -> str:
    """Plain, or in runs of several styles. A guide to pronunciation is left out."""
    return string.findtext(_TEXT) or "".join(run.text or "" for run in string.iterfind(f"{_MAIN}r/{_TEXT}"))


def _speller(archive: ZipFile, book: Element, links: Links) -> Callable[[str, str | None, str], str]:
    """Gives a cell's text from its kind, its style and what is stored in it."""
    from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

    parts = {kind: map(archive.read, links.get(kind, {}).values()) for kind in ("sharedStrings", "styles")}
    strings = [_text_in(string) for xml in parts["sharedStrings"] for string in _each(_MAIN + "si", xml)]
    dated = {style for xml in parts["styles"] for style in _date_styles(fromstring(xml))}
    from_1904 = any(each.get("date1904") in ("1", "true") for each in book.iter(_MAIN + "workbookPr"))

    @cache
    def spell(kind: str, style: str | None, value: str) -> str:
        if kind == "n" and (style or "0") in dated:
            return _moment(float(value), MAC_EPOCH if from_1904 else WINDOWS_EPOCH)
        if kind == "n":
            # A fourth decimal keeps 1.125 from looking like a number with a thousands mark.
            return value if value.isdigit() else re.sub(r"(\.\d{3})$", r"\g<1>0", f"{float(value):.15g}")
        if kind == "b":
            return str(bool(int(value)))
        text = strings[int(value)] if kind == "s" else value
        return tidy(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text))

    return spell


def _date_styles(styles: Element) -> Iterator[str]:
    """A date is stored as a number, which only its style tells from a result."""
    from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format

    formats = BUILTIN_FORMATS | {
        int(each.attrib["numFmtId"]): each.get("formatCode")
        for each in styles.iterfind(f"{_MAIN}numFmts/{_MAIN}numFmt")
    }
    for number, style in enumerate(styles.iterfind(f"{_MAIN}cellXfs/{_MAIN}xf")):
        if is_date_format(formats.get(int(style.get("numFmtId", 0)))):
            yield str(number)


def _moment(days: float, epoch: datetime) -> str:
    from openpyxl.utils.datetime import from_excel

    try:
        return str(from_excel(days, epoch))
    except (OverflowError, ValueError):
        return "#VALUE!"
