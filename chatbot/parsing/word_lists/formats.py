"""Decoding a file, parsing JSON, and refusing the formats that the bot does not read."""

import json
import re

from chatbot.messages.refusal import Refusal
from engine.packs import Pack

# Without ASCII here, the library does not prefer clean UTF-8 to a code page.
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CODE_PAGES = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030"]
_OTHER_FORMATS = {
    "PDF": r"\A%PDF",
    "RTF": r"\A\{\\rtf",
    "HTML": r"(?i)\A\s*<(?:!doctype html|html|head|body|table)\b",
    "XML": r"(?i)\A\s*<(?:[?!]|(?!(?:[biuap]|em|strong|span|font|div|[uo]l|li|h\d)\b)\w[\s\S]*(?:</|/>))",
    # A title above bullets is YAML too, and is read. Refused are brackets, nested keys and rows of keys.
    "YAML": r"\A(?:%YAML|---\s+\w+:)|^\w+: [\[{|>]|^ *(?:\w+:|- \w+: .*)\n +(?:- )?[a-z]\w*:\s"
    r"|^(?:(?:- )?[a-z]\w*: [^\d,\n][^,\n]*\n){5}|^[a-z]\w*: .*\n[a-z]\w*:\n *- ",
}


def decode(data: bytes, pack: Pack | None) -> tuple[str, bool]:
    """Return a file's text, and whether its letters are a guess because it was not read as Unicode."""
    from charset_normalizer import from_bytes

    latin = pack.description.code_page if pack else "cp1252"  # Only one Latin page: detection needs prose.
    # The threshold is high because a list is messier than prose. Otherwise a BOM can be overruled.
    readings = from_bytes(data, cp_isolation=[*_UNICODE, latin, *_CODE_PAGES], threshold=10)
    # The library's own best counts emoji as noise. Bytes are almost never valid UTF-8 by chance.
    reading = min(readings, key=lambda each: each.encoding != "utf_8", default=None)
    if reading is None:
        raise Refusal("words-not-text")
    return str(reading), reading.encoding not in _UNICODE


def refuse_others(text: str) -> None:
    """Refuse a text whose start shows another format, and name that format."""
    for name, signs in _OTHER_FORMATS.items():
        if re.search(signs, text[:500].replace("\r\n", "\n"), re.MULTILINE):
            raise Refusal("words-other-format", format=name)


def parse_json(text: str) -> object:
    """Return the value of a JSON text, or None. A flat array with a mistake can be read as a plain list."""
    try:
        return json.loads(text.strip("\ufeff`").removeprefix("json"), parse_int=str, parse_float=str)
    except (json.JSONDecodeError, RecursionError) as error:
        if re.match(r'(?:(?://|#|/\*).*\n)*\s*(?:\{|\[\s*[\[{]|\[\s*"[^\\]*\\)', text):
            raise Refusal("words-broken-json", line=getattr(error, "lineno", 1)) from None
        return None
