"""The rows of a CSV or xlsx file, as spreadsheet programs save them."""

import csv
import io
import re
import warnings
import zipfile
from typing import NamedTuple

from rules_engine.clack.decoding import decoded
from rules_engine.locale import Words

LARGEST_FILE = 8 * 1024 * 1024
_LARGEST_TEXT = 256 * 1024
_LARGEST_UNPACKED = 2 * 1024 * 1024
_MOST_PARTS = 500
# Empty ones count too. One formatted cell on Excel's last row stays within this.
_MOST_CELLS = 2_000_000
_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    line: int
    cells: list[str]


class _TooLarge(Exception):
    pass


def sheets_in(content: bytes, say: Words) -> dict[str, list[Row]]:
    """The rows that are not empty, for each visible sheet. A CSV file is one sheet."""
    if content.startswith(_OLD_EXCEL):
        raise ValueError(say("it is an old .xls file, or has a password. Save it as xlsx or CSV, with none"))
    largest = LARGEST_FILE if content.startswith(_ZIP) else _LARGEST_TEXT
    if len(content) > largest:
        raise ValueError(say("the file is too large: over {size} kB", size=largest // 1024))
    if content.startswith(_ZIP):
        return _workbook(content, say)
    if "\0" in (text := decoded(content)) or text.startswith(("%PDF", "{\\rtf")):
        raise _foreign(say)
    try:
        return {"": _csv_rows(text)}
    except csv.Error:
        raise ValueError(say("a cell is far too long. Look for a quotation mark left open")) from None


def _foreign(say: Words) -> ValueError:
    return ValueError(say("it is damaged, or is neither CSV nor xlsx. Save it again as one of those"))


def _csv_rows(text: str) -> list[Row]:
    """Without Excel's `sep=` line, the separator is the one that most often gives a row three cells."""
    if declared := re.match(r'"?sep=([^\w"\r\n])"?[,;\t ]*(?=[\r\n]|$)', text, re.IGNORECASE):
        return _split(text[declared.end() :], declared[1])

    def share_of_full_rows(rows: list[Row]) -> float:
        return sum(sum(map(bool, row.cells)) >= 3 for row in rows) / max(1, len(rows))

    present = [separator for separator in _SEPARATORS if separator in text] or [","]
    return max((_split(text, separator) for separator in present), key=share_of_full_rows)


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        if any(stripped := [cell.strip() for cell in cells]):
            rows.append(Row(line, stripped))
        line = reader.line_num + 1
    return rows


def _workbook(content: bytes, say: Words) -> dict[str, list[Row]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles and extensions that we do not read.
            return _visible_sheets(_unpacked(content))
    except ImportError:
        raise ValueError(say("reading xlsx needs the openpyxl package. Save the file as CSV")) from None
    except _TooLarge:
        raise ValueError(say("the workbook is too large. Copy the discs into a new one")) from None
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise _foreign(say) from None


class _Rationed(io.BytesIO):
    """A workbook can name one part many times over, so what is read from it is counted."""

    ration = 3 * _LARGEST_UNPACKED

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.ration -= len(data)
        if self.ration < 0:
            raise _TooLarge
        return data


def _unpacked(content: bytes) -> _Rationed:
    """The XML parts alone, uncompressed. They are measured as they come, since a zip's sizes can lie."""
    plain, room = _Rationed(), _LARGEST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(content)) as archive, zipfile.ZipFile(plain, "w") as copy:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if len(parts) > _MOST_PARTS:
            raise _TooLarge
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Python cannot unpack this a little at a time")
            with archive.open(part) as opened:
                xml = opened.read(room + 1)
            if (room := room - len(xml)) < 0:
                raise _TooLarge
            if b"<!DOCTYPE" in xml.replace(b"\0", b""):
                raise zipfile.BadZipFile("entities can expand without end, and no spreadsheet writes them")
            copy.writestr(part.filename, xml)
    return plain


def _visible_sheets(plain: _Rationed) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # Not in a browser's Python, and slow to import.

    sheets: dict[str, list[Row]] = {}
    cells = characters = 0
    for sheet in load_workbook(plain, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # Some programs write wrong ones.
        rows = sheets[sheet.title] = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += 1 + len(values)
            # Counted before any is copied, since every cell can point at one huge string.
            characters += sum(len(value) for value in values if isinstance(value, str)) if values else 0
            if cells > _MOST_CELLS or characters > _LARGEST_TEXT:
                raise _TooLarge
            if values and any(texts := ["" if value is None else str(value).strip() for value in values]):
                rows.append(Row(line, texts))
    return sheets
