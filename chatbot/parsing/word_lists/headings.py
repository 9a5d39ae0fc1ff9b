"""Finding the rows that describe a list and are no part of it: titles, headers and totals."""

import re
from itertools import dropwhile, zip_longest

from chatbot.parsing.word_lists.cells import MARKER, is_number
from chatbot.parsing.word_lists.limits import LONGEST_WORD
from engine.board import SIZE
from engine.spelling import bare

Row = list[str]

WORD_HEADING = re.compile(  # It says that the words are below it. Matched against `bare` spellings.
    r"(?:words?|woord(en)?|ord|terms?|cards?|code(names?|naam|namen)|kodenavne?|wort|worter|begriffe?|mots?"
    r"|expressions?|phrases?|vocab(ulary)?|(head|key)words?|lemmas?|uitdrukking(en)?|begrip(pen)?|udtryk"
    r"|idioms?|concepts?|vokabeln?|ausdruck|gloser?"
    r"|palabras?|parol[ae]|palavras?|slow[oa]|sanat?|kelime(ler)?|слов[оа]|词语|单词|単語|단어)(?:list|lijst|liste)?"
)
_LONE_HEADING = re.compile(rf"(?!(card|term|sana)$)(?:{WORD_HEADING.pattern}|names?|items|nouns|entries)")
_TABLE_HEADING = re.compile(
    rf"{WORD_HEADING.pattern}|names?|naam|navn|items?|entry|nouns?|(column|kolom|kolonne)\d|text|front"
    r"|question|hints?|notes?|tags|categor(y|ie)|kategori|difficulty|points|scores?|description|example"
    r"|meaning|betekenis|betydning|definiti(on|e)|translation|vertaling|oversaettelse"
    r"|en|nl|da|english|engels|engelsk|dutch|nederlands|danish|dansk|german|deutsch|french|spanish"
)
_TITLE = re.compile(r"(?i)(?=.* ).*\b(words|word ?list|codenames|woorden(lijst)?|ord(liste)?|li(j?st|ste))\b")
_SECTION = re.compile(r"(#+|//) *[^\d #\ufe0f]|.*:$")
_TOTAL = r"(?i)((grand|sub|eind) ?)?(totaa?l[te]?|i alt|gesamt|итого|всего|razem|toplam|yhteensä)( words)?"
_LAST_ROW = rf"{_TOTAL}\W*$|(summ?[ae]?|som|count|aantal|antal|average|mean)\W+[\d=]"  # SUM can be a card.
_EDGE = 5  # Rows at the top that can be titles, and at the bottom that can be a total and a footer.


def filled(row: Row) -> Row:
    return list(filter(None, row))


def split(rows: list[Row], skipped: list[str]) -> tuple[Row, list[Row]]:
    """Return a table's header, if any, and the rows of words. The other filled rows go to `skipped`."""
    rows = [list(map(str.strip, row)) if "".join(row).strip("-=_*~#.: \t\n") else [] for row in rows]
    rows = list(dropwhile(lambda row: not any(row), rows))
    titles, kept, is_footer = _title_rows(rows), list[Row](), False
    rows = rows[:titles] + list(filter(any, rows[titles:]))
    for place, row in enumerate(rows):
        line = " ".join(cells := filled(row))
        is_total = re.match(rf"{_TOTAL}\W+[\d=]", line) or (row is rows[-1] and re.match(_LAST_ROW, line))
        is_footer |= bool(is_total) and place > len(rows) - _EDGE
        if place < titles or is_total or is_footer or (len(cells) == 1 and _SECTION.match(line)):
            skipped += cells[:1]
        else:
            kept.append(row)
    header = kept.pop(0) if kept and (_is_named(kept[0], len(kept)) or _stands_out(kept)) else []
    skipped += filled(header)
    return header if len(filled(header)) > 1 else [], kept


def _is_named(row: Row, height: int) -> bool:
    """Whether a row has a well-known heading. In a few long rows, "word" is just one of the words."""
    names = [bare(cell[:LONGEST_WORD]) for cell in filled(row)[:100]]
    known = _TABLE_HEADING if len(names) > 1 else _LONE_HEADING
    return any(map(known.fullmatch, names)) and (height > SIZE or len(names) <= 3 < height)


def _stands_out(rows: list[Row]) -> bool:
    """Whether the first row heads a column of numbers or of a few kinds, or alone has capitals."""
    columns = zip_longest(*(row[:100] for row in rows[: SIZE + 1]), fillvalue="")
    headed = [(top, filled(below)) for top, *below in columns if top and len(filled(below)) > _EDGE]
    if len(headed) < 2 or any(is_number(top) for top, _ in headed):
        return False
    return any(
        all(map(is_number, below)) or (top not in below and len(set(below)) < len(below) / 4)
        for top, below in headed
    ) or all(top[0].isupper() and not any(cell[0].isupper() for cell in below) for top, below in headed)


def _title_rows(rows: list[Row]) -> int:
    """Return how many rows at the top are a title: above a header or an empty row, or by its looks."""
    top = list(map(filled, rows[: 2 * _EDGE]))
    gaps = [place for place, row in enumerate(top) if not row and any(top[place:])]
    for place, row in enumerate(top[:_EDGE]):
        is_set_off = gaps or all(len(each) < len(row) or " " in each[0] for each in top[:place] if each)
        if _is_named(row, len(rows)) and (is_set_off or _stands_out(rows[place:])):  # Else "word" is a card.
            return place
    above = top[: gaps[0]] if gaps and gaps[-1] < _EDGE - 1 else []  # More gaps: the list is spaced out.
    if above and all(len(row) == 1 and (len(above) == 1 or " " in row[0]) for row in above):
        return len(above)
    first, *rest = [filled(row) for row in rows[: 4 * SIZE] if any(row)] or [[]]
    return int(len(first) == 1 and bool(rest) and _is_title(first[0], rest))


def _is_title(line: str, rest: list[Row]) -> bool:
    """Whether the first line says that it is a title, or is unlike the rows below it."""
    if MARKER.match(line):
        return line.startswith("**") and not any(row[0][0] == "*" for row in rest)
    is_sentence = re.fullmatch(r"[^\W\d][^ :]*( [^ :]+){2,}", line) and not line.split()[-1].istitle()
    return (
        (is_sentence and len(line) <= LONGEST_WORD and all(row[0].count(" ") < 2 for row in rest))
        or all(len(row) > 1 or MARKER.match(row[0]) for row in rest)
        or bool(_TITLE.match(line))
    )
