"""Opening a file as text, JSON or a workbook."""

import json
import re
import warnings
from io import BytesIO
from zipfile import ZipFile

from chatbot.commands.word_lists.limits import MOST_UNPACKED, MOST_WORDS, require_small
from chatbot.messages.refusal import Refusal
from engine.packs import Pack

WIDEST_TABLE = 64
# Only one Latin code page can be among them: a list of words gives too little to tell two apart.
_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp932",
    "gb18030",
]
_NOT_TEXT = re.compile(
    r"[\x00-\x08\x0e-\x19\x1b-\x1f]|\A(?:%PDF|\{\\rtf|\s*<(?:!DOCTYPE|\?xml|html))", re.IGNORECASE
)
# A Latin letter that touches one of another script, or a sign that stands where Polish has a letter.
_MISREAD = re.compile("[a-zA-Z][³¹£¥¯\u0370-\u1fff\u2e80-\uffef]|[a-z]¿|[³£¥¯][a-zA-Z]")
# What can be nothing but JSON. A flat array without escapes reads as well as a plain list.
_JSON = re.compile(r'\s*(?:\{|\[\s*[\[{]|\[\s*"[^\\]*\\)')


def decode(data: bytes, pack: Pack | None = None) -> str:
    return decoded(data, pack)[0]


def decoded(data: bytes, pack: Pack | None) -> tuple[str, bool]:
    """Return a file's text, and whether its letters are a guess because it is not Unicode."""
    from charset_normalizer import from_bytes

    require_small(len(data))
    latin = pack.description.code_page if pack else "cp1252"
    readings = from_bytes(data, cp_isolation=[*_ENCODINGS, latin], threshold=1, preemptive_behaviour=False)
    # A list of words is too unlike prose to be ranked well, and bytes are never UTF-8 by chance.
    for reading in sorted(readings, key=lambda each: "utf_8" not in each.could_be_from_charset):
        is_guess = not any(name.startswith("utf") for name in reading.could_be_from_charset)
        if not (_NOT_TEXT.search(text := str(reading)) or (is_guess and _MISREAD.search(text))):
            return text, is_guess
    raise Refusal("words-not-text" if _NOT_TEXT.search(data.decode("latin-1")) else "words-encoding")


def parse_json(text: str) -> list[object] | dict[str, object] | None:
    """Return the array or object that a text is, or None if it is not meant as JSON."""
    try:
        data = json.loads(text.strip("\ufeff`").removeprefix("json"), parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        if _JSON.match(text):
            raise Refusal("words-broken-json", line=getattr(error, "lineno", 1)) from None
        return None
    return data if isinstance(data, list | dict) else None


def is_zipped(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def sheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    """Return the title and the rows of each sheet that a workbook shows."""
    try:
        return _sheets(data)
    except Refusal:
        raise
    except Exception:  # A damaged workbook, or another kind of zip file, can fail in any way.
        raise Refusal("words-not-text") from None


def _sheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    from openpyxl import load_workbook

    if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > MOST_UNPACKED:
        raise Refusal("words-unpacks-large", most=MOST_UNPACKED // 1024**2)
    warnings.filterwarnings("ignore", module="openpyxl")  # About styles and extensions, which are not read.
    found, room = [], 3 * (MOST_WORDS + 100)
    for sheet in load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        sheet.reset_dimensions()  # Programs write wrong ones.
        rows = []
        for row in sheet.iter_rows(values_only=True) if sheet.sheet_state == "visible" else ():
            room -= (3 if row else 1) + len(row) // 16
            if room < 0:
                raise Refusal("words-too-many", most=MOST_WORDS)
            rows.append(["" if value is None else str(value) for value in row])
        width = min(max(map(len, rows), default=0), WIDEST_TABLE)
        found.append((sheet.title, [row + [""] * (width - len(row)) if any(row) else [] for row in rows]))
    return found
