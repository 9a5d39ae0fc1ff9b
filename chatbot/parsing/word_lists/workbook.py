"""Reading the rows of an Excel workbook."""

import re
import warnings
from io import BytesIO
from typing import IO, Any
from zipfile import ZipFile

from chatbot.messages.refusal import Refusal

MOST_UNPACKED = 2 * 1024 * 1024
_CELL_TAG = re.compile(rb"<(?:\w+:)?(row|c|v|f|si|is|t)[ />][^<]*")
_COSTS = {b"row": 4, b"c": 4, b"v": 2, b"f": 2, b"t": 3, b"si": 10, b"is": 10}  # Roughly in microseconds.
_LAYOUT_COST, _MOST_COST = 25, 500_000  # A sheet of 20,000 words costs 460,000.


class _Archive(ZipFile):
    """A workbook's zip file, which refuses to hand openpyxl more than it can parse within a second."""

    cost, opened = 0, tuple[object, ...]()

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        part = super().open(name).read(MOST_UNPACKED)
        self.opened += (name,)
        if self.opened.count(name) != 2:  # A sheet is opened once for its size, and once for its rows.
            layout = _CELL_TAG.sub(b"", part)
            self.cost += sum(_COSTS[tag] for tag in _CELL_TAG.findall(part)) + len(part) // 100
            self.cost += _LAYOUT_COST * (sum(map(layout.count, b"< \t\r\n&")) - layout.count(b"</"))
        if self.cost > _MOST_COST or b"<!DOCTYPE" in part.replace(b"\0", b""):  # XML entity bombs.
            raise Refusal("words-heavy-workbook")
        return BytesIO(part)


def sheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    """Return the title and the rows of each sheet that a workbook shows."""
    try:
        return _sheets(data)
    except Exception as error:  # A damaged workbook, or another kind of zip file, can fail in any way.
        raise (error if isinstance(error, Refusal) else Refusal("words-not-text")) from None


def _sheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    from openpyxl.reader.excel import ExcelReader

    warnings.filterwarnings("ignore", module="openpyxl")  # About extensions, which are not read.
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = _Archive(BytesIO(data))
    if sum(member.file_size for member in reader.archive.infolist()) > MOST_UNPACKED:
        raise Refusal("words-unpacks-large", most=MOST_UNPACKED // 1024**2)
    # The steps of `load_workbook`, without the styles and named ranges, whose cost has no bound.
    for step in (reader.read_manifest, reader.read_strings, reader.read_workbook, reader.read_worksheets):
        step()
    found, size = [], 0
    for sheet in reader.wb.worksheets:
        sheet.reset_dimensions()  # Some programs save the wrong dimensions.
        rows = []
        for values in sheet.iter_rows(values_only=True) if sheet.sheet_state == "visible" else ():
            rows.append(["" if value is None else str(value) for value in values])
            size += 20 + 2 * (len(values) + len("".join(rows[-1])))  # Gaps and shared texts cost no XML.
            if size > MOST_UNPACKED // 2:
                raise Refusal("words-heavy-workbook")
        found.append((sheet.title, rows))
    return found
