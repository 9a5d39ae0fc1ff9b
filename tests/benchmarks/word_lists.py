"""How long a word list takes to read, in the costliest shapes: `python -m tests.benchmarks.word_lists`.

Each shape is made as large as the limits allow, and also a quarter and half as large, since the largest
may be refused early. A shape's time is that of its slowest size. The run fails if any takes a second.
"""

import json
import sys
import time
from io import BytesIO
from itertools import count, islice, product
from string import ascii_lowercase
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from chatbot.messages.refusal import Refusal
from chatbot.parsing.word_lists import SeveralLists, read_file
from chatbot.parsing.word_lists.limits import MOST_BYTES

SHARES = (0.25, 0.5, 1)
SHEET = "xl/worksheets/sheet1.xml"


def words(number, alphabet=ascii_lowercase):
    endless = ("".join(each) for length in count(3) for each in product(alphabet, repeat=length))
    return list(islice(endless, int(number)))


def chunks(items, size):
    return [items[start : start + size] for start in range(0, len(items), size)]


def table(rows):
    return "\n".join(map(",".join, rows))


def columns(number, width):
    return table(chunks(words(number), int(width)))


def workbook(*sheets):
    book, file = Workbook(write_only=True), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def padded(part, before, padding):
    """Return a workbook of 25 words, with more XML in one of its parts."""
    source, file = ZipFile(BytesIO(workbook(chunks(words(25), 1)))), BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            xml = source.read(name).decode()
            target.writestr(name, xml.replace(before, padding + before, 1) if name == part else xml)
    return file.getvalue()


def repeated(piece, start="", end=""):
    room = MOST_BYTES - len((start + end).encode())
    return lambda share: start + piece * int(share * room / len(piece.encode())) + end


# Each takes the share of the limit that it should fill.
SHAPES = {
    "one long line above many short": lambda s: table([words(10_000 * s), *chunks(words(10_000 * s), 1)]),
    "a wide header": lambda s: "word," + table([words(20_000 * s), *chunks(words(20_000 * s), 1)]),
    "a word a line": lambda s: "\n".join(words(55_000 * s)),
    "one line": lambda s: ",".join(words(55_000 * s)),
    "spaces": lambda s: " ".join(words(55_000 * s)),
    "two long rows": lambda s: table([words(27_000 * s)] * 2),
    "two columns": lambda s: columns(55_000 * s, 2),
    "a square": lambda s: columns(55_000 * s, 230),
    "named columns": lambda s: "word," * int(2000 * s) + "\n" + columns(50_000 * s, 2000 * s),
    "bullets": lambda s: "\n".join(f"- {word}" for word in words(39_000 * s)),
    "accents and marks": lambda s: "\n".join(f"é-{word}" for word in words(33_000 * s)),
    "two columns to normalise": lambda s: table(chunks([f"ª-{word}" for word in words(33_000 * s)], 2)),
    "emoji": lambda s: "\n".join(words(26_000 * s, [chr(0x2600 + n) for n in range(40)])),
    "ligatures": lambda s: "\n".join(f"\ufdfa{word}" for word in words(33_000 * s)),
    "a Windows code page": lambda s: "\n".join(words(50_000 * s, "абвгдежзиклмнопрстуф")).encode("cp1251"),
    "JSON lists": lambda s: json.dumps(dict(enumerate(chunks(words(30_000 * s), 25)))),
    "JSON records": lambda s: json.dumps([{word: word} for word in words(16_000 * s)]),
    "JSON tables": lambda s: json.dumps([chunks(each, 1) for each in chunks(words(26_000 * s), 25)]),
    "tiny JSON tables": repeated('[["a"]],', "[", "[]]"),
    "comments": repeated("//\n\n"),
    "a sheet of words": lambda s: workbook(chunks(words(20_000 * s), 1)),
    "a wide sheet": lambda s: workbook([words(10_000 * s), *chunks(words(10_000 * s), 1)]),
    "sheets of pasted text": lambda s: workbook(*[[["a,b," * 250]] * 50] * int(10 * s)),
    "a sheet of brackets": lambda s: workbook([["<" * 1000]] * int(450 * s)),
    "invisible letters": lambda s: workbook([[word + "\xad" * 90] for word in words(4900 * s)]),
    "many sheets": lambda s: workbook(*[chunks(words(25), 1)] * int(240 * s)),
    "empty cells": lambda s: padded(SHEET, "</sheetData>", f"<row>{'<c/>' * 100}</row>" * int(4000 * s)),
    "far cells": lambda s: padded(SHEET, "</sheetData>", '<row><c r="XFD1"/></row>' * int(40_000 * s)),
    "a far row": lambda s: padded(SHEET, "</sheetData>", f'<row r="{int(1_000_000 * s)}"/>'),
    "styles": lambda s: padded("xl/styles.xml", "</cellXfs>", "<xf/>" * int(400_000 * s)),
    "views": lambda s: padded("xl/workbook.xml", "</bookViews>", "<workbookView/>" * int(38_000 * s)),
}
PIECES = [
    *' \n\t,"1-<&#:=[',
    "a ",
    "a\n",
    "a,",
    "a:\n",
    "1 ",
    "1. ",
    "<b ",
    "&amp;",
    "total ",
    "\u0315\u0316",
]
for piece in PIECES:
    SHAPES[f"only {piece!a}"] = repeated(piece)
    SHAPES[f"a cell of {piece!a}"] = repeated(piece, "word,n\nkettle,1\n1", "x!\npebble,2")
    SHAPES[f"a last line of {piece!a}"] = repeated(piece, "kettle\npebble\ntotal", "x!")


def measure(content):
    """Return the seconds that a file takes, and what came of it."""
    data, began = content if isinstance(content, bytes) else content.encode(), time.perf_counter()
    try:
        outcome = f"{len(read_file(data).words)} words"
    except SeveralLists as several:
        outcome = f"a choice of {len(several.lists)}"
    except Refusal as refusal:
        outcome = refusal.message
    return time.perf_counter() - began, outcome


def main():
    measure("\n".join(words(25)))  # The first file also imports the decoder.
    slowest = {}
    for name, shape in SHAPES.items():
        runs = [measure(shape(share)) for share in SHARES]
        slowest[name] = max(seconds for seconds, _ in runs)
        print(f"{name:34}", *(f"{seconds:5.2f} s {outcome:21}" for seconds, outcome in runs), flush=True)
    worst = max(slowest, key=slowest.get)
    print(f"Slowest of {len(SHAPES)} shapes: {worst}, {slowest[worst]:.2f} s")
    sys.exit(slowest[worst] >= 1)


if __name__ == "__main__":
    main()
