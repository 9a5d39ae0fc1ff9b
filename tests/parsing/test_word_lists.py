import csv
import io
import json
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from chatbot.messages.refusal import Refusal
from chatbot.parsing.clues import read_clue
from chatbot.parsing.word_lists import SeveralLists, read_file, read_words
from engine.packs import BUILT_IN

WORDS = [
    "Den Haag",
    "café",
    "blåbær",
    "'s-Hertogenbosch",
    "R2D2",
    *(f"thing{letter}" for letter in "abcdefghijklmnopqrstuvwxy"),
]
EXPECTED = [word.upper() for word in WORDS]


def each(shape, separator="\n"):
    return separator.join(shape.format(word=word, n=number) for number, word in enumerate(WORDS, 1))


LINES = each("{word}")
FIVES = "\n".join(";".join(WORDS[start : start + 5]) + ";" for start in range(0, 30, 5))
SAVED = {
    "lines": LINES,
    "windows": each("{word}", "\r\n") + "\r\n",
    "old mac": each("{word}", "\r"),
    "commas": each("{word}", ", "),
    "semicolons": each("{word}", ";"),
    "tabs": each("{word}", "\t"),
    "a grid": FIVES,
    "a grid with a title": "Animals;;;;\n" + FIVES,
    "numbered": each("{n}. {word}"),
    "numbered with brackets": each("{n}){word}"),
    "numbered bare": each("{n} {word}"),
    "numbered in one line": each("{n}. {word}", " "),
    "a column of numbers": each("{n}\t{word}"),
    "bullets": each("• {word}"),
    "dashes under a title": "Animals\n" + each("- {word}"),
    "a checklist": each("- [ ] {word}"),
    "quotes": each('"{word}"', ","),
    "curly quotes": each("“{word}”"),
    "json": "[" + each('"{word}"', ", ") + "]",
    "a header": "Word\n" + LINES,
    "a title and an empty row": "Holiday\n\n" + LINES,
    "a title with a colon": "Our holiday:\n" + LINES,
    "a title that says so": "My Codenames words\n" + LINES,
    "an underlined title": "Holiday\n=======\n" + LINES,
    "a markdown title": "# Holiday\n" + each("* {word}"),
    "a title in the line": "Holiday: " + each("{word}", ", "),
    "a spreadsheet": "sep=;\nExport 2026;;\n;;\nnr;woord;categorie\n" + each("{n};{word};misc") + "\n;;\n",
    "a column of remarks": "word,checked\n" + each("{word},yes"),
    "named columns": "Name,Category\n" + each("{word},misc"),
    "a longer title": "Family game night\n" + LINES,
    "a Danish title": "Mine ord\n" + LINES,
    "a bold title": "**Holiday**\n" + LINES,
    "a title and two blocks": "Holiday\n\n" + LINES.replace("thingk\n", "thingk\n\n"),
    "lettered": each("a.\t{word}"),
    "sub-bullets": each("o\t{word}"),
    "ticks": each("✅ {word}"),
    "Danish quotes": each("»{word}«"),
    "quotes and spaces": each('"{word}"', " "),
    "a code block": f"```text\n{LINES}\n```",
    "empty rows": "\n\n" + each("  {word}\u00a0", "\n\n"),
    "repeats": LINES + "\nCAFÉ\nden haag",
    "underscores": LINES.replace(" ", "_"),
    "one long phrase": LINES + "\nA phrase that is far too long for any card",
    "decimal commas": "word;points\n" + each("{word};{n},5"),
    "decimal commas and no header": each("{word};{n},5"),
    "one note with commas": "word,note\n" + each("{word},").replace("café,", "café,hot, black, strong"),
    "one quoted note": "word,note\n" + each("{word},").replace("café,", 'café,"hot, black,\nstrong"'),
    "notes and no header": each("{word}\tthis is note number {n}, for later"),
    "a kind and no header": each("{word},thing"),
    "a header that is unknown": "Ding;Punkte\n" + each("{word};{n}"),
    "a header over kinds": "Ding,Soort\n" + each("{word},los"),
    "the word in the second column": "added,kind,word\n" + each("2026-01-{n:02},thing,{word}"),
    "a total": "word,points\n" + each("{word},{n}") + "\n\nTOTAL,465",
    "a total below a plain list": LINES + "\nTotal: 30",
    "a markdown table": "| Word | Points |\n|---|---:|\n" + each("| {word} | {n} |"),
    "ideographic commas": each("{word}", "、"),
    "escaped json": json.dumps(WORDS, indent=2),
    "json in an object": json.dumps({"name": "Shed", "tags": ["a", "b"], "words": WORDS}),
    "json under any name": json.dumps({"title": "Shed", "deck": {"items": WORDS}}),
    "json records": json.dumps(
        [{"id": n, "word": word, "hint": f"hint {n}"} for n, word in enumerate(WORDS)]
    ),
    "json records under any name": json.dumps(
        [{"n": n, "w": word, "kind": "thing"} for n, word in enumerate(WORDS)]
    ),
    "json records with tags": json.dumps([{"word": word, "tags": [f"a{word}", "b"]} for word in WORDS]),
    "json keys": json.dumps({word: n for n, word in enumerate(WORDS)}),
    "json by number": json.dumps(dict(enumerate(WORDS))),
    "the heading expression": "expression,meaning\n" + each("{word},sense{n}"),
    "a lone heading": "Vocabulary\n" + LINES,
    "a heading that only has capitals": "Vokabel;Bedeutung\n" + each("{word};{n}"),
    "a flash card's sides": "Term\tDefinition\n" + each("{word}\tsense{n}"),
    "equals signs": each("={word}"),
    "formulas of text": each('="{word}"'),
    "tags and entities": each("<b>{word}</b>&nbsp;"),
    "an HTML list": "<ul>\n" + each('<li><span style="color: red; top: 0">{word}</span></li>') + "\n</ul>",
    "line breaks as tags": each("{word}", "<br>"),
    "tags in json": json.dumps([f"<i>{word}</i>&#160;" for word in WORDS]),
    "numbered between semicolons": each("{n}. {word}", "; "),
    "a key above bullets": "words:\n" + each("  - {word}"),
    "a json grid": json.dumps([WORDS[start : start + 5] for start in range(0, 30, 5)]),
    "json rows": json.dumps([["word", "n"], *([word, n] for n, word in enumerate(WORDS))]),
    "json deep down": json.dumps({"data": {"deck": {"cards": [{"word": word} for word in WORDS]}}}),
    "json with one string": json.dumps({"words": ",".join(WORDS)}),
    "a total and a footer": "Word;Score\n" + each("{word};{n}") + "\nTOTAL;45,0\n\nExported 2026-01-02;",
    "a total under the header": "Word;Score\nRazem;465\n" + each("{word};{n}"),
    "frequencies": each("{word}: {n}"),
    "a header that names another column": "Thing,Hint\n" + each("{word},this is hint number {n}"),
    "a Python list": repr(WORDS),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_ordinary_way_of_saving_a_list_gives_the_same_list(way):
    assert read_words(SAVED[way]).words == EXPECTED


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_ordinary_encoding_gives_the_same_list(encoding):
    assert read_file(LINES.encode(encoding)).words == EXPECTED


def test_words_with_only_spaces_between_them_are_told_apart():
    assert read_words(" ".join(WORDS[1:])).words == EXPECTED[1:]


def test_the_word_word_is_a_card_among_others():
    assert read_words("apple\npear\nword\n" + LINES).words == ["APPLE", "PEAR", "WORD", *EXPECTED]


def test_what_was_left_out_is_reported():
    found = read_words("Holiday:\n" + LINES + "\ncafé\n" + "x" * 25)
    assert found.skipped == ["Holiday:"]
    assert found.repeated == ["CAFÉ"]
    assert found.too_long == ["X" * 25]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "too-few"),
        ("\n".join(WORDS[:24]).encode(), "too-few"),
        (" ,".join(f"w{n}" for n in range(20_001)).encode(), "too-many"),
        (
            b"It was the best of the summer, and the rest of the year was not like it.\n" * 40,
            "too-long",
        ),
        (b'{"words": ["a",\n"b" "c"]}', "broken-json"),
        (b'["M\\u00f6we", "x",]', "broken-json"),
        (
            ("word,category\n" + "\n".join(f"{word},kind{n}" for n, word in enumerate(WORDS[:20]))).encode(),
            "too-few",
        ),
        (json.dumps({"name": "Shed", "words": WORDS[:24]}).encode(), "too-few"),
        (("Date;Amount\n" + each("2026-01-{n:02};{n},5")).encode(), "only-figures"),
        (("// Our words\n" + json.dumps({"words": WORDS}, indent=1)).encode(), "broken-json"),
        (b"[" * 100_000, "broken-json"),
        (b'{"name": "Shed"}', "not-in-json"),
        (b"a\n" * 140_000, "too-large"),
        (b"PK\x03\x04" + LINES.encode(), "not-text"),
        (Random(1).randbytes(5000), "not-text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_list_past_a_limit_is_refused_with_its_cause(data, why):
    with pytest.raises(Refusal, match=f"words-{why}"):
        read_file(data)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('<?xml version="1.0"?>\n<words>\n' + each("<word>{word}</word>") + "\n</words>", "XML"),
        ("<words>" + each('<word text="{word}"/>', "") + "</words>", "XML"),
        ("---\nwords:\n" + each("- {word}"), "YAML"),
        ("name: Shed\nwords:\n" + each("  - {word}"), "YAML"),
        ("words: [" + each("{word}", ", ") + "]", "YAML"),
        ("packs:\n  shed:\n" + each("    - {word}"), "YAML"),
        (each("- word: {word}\n  points: {n}"), "YAML"),
        (each("- word: {word}"), "YAML"),
        ("<!DOCTYPE html>\n" + LINES, "HTML"),
        ("%PDF-1.7\n" + LINES, "PDF"),
        ("{\\rtf1\n" + LINES, "RTF"),
    ],
    ids=lambda value: value[:12],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_format_is_refused_by_its_name(text, name, encoding):
    with pytest.raises(Refusal, match="words-other-format") as refused:
        read_file(text.replace("\n", "\r\n").encode(encoding))
    assert refused.value.details == {"format": name}


def test_signs_that_belong_to_a_word_stay():
    cards = ["R&D", "E=MC2", "A<B", "'T KOFSCHIP", "ROCK & ROLL"]
    assert read_words("\n".join([*WORDS, *cards, "Q&amp;A", "=SUM(A1:A9)"])).words[30:] == [*cards, "Q&A"]


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for place, rows in enumerate(sheets):
        sheet = book.create_sheet() if place else book.active
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


TABLES = {
    "one column": [[word] for word in WORDS],
    "a title, a header and a total": [
        ["Our words"],
        [],
        ["Word", "Points"],
        *([w, n / 2] for n, w in enumerate(WORDS)),
        ["Total", 217.5],
    ],
    "two rows of headings": [["Ours", "Other"], ["word", "points"], *([w, n] for n, w in enumerate(WORDS))],
    "away from the corner": [[], [], *([None, None, word] for word in WORDS)],
    "a few notes": [[word, "check this, please" if n % 9 == 3 else None] for n, word in enumerate(WORDS)],
    "one long row": [WORDS * 3],
    "on its side": [WORDS, list(range(30))],
    "a grid": [WORDS[start : start + 5] for start in range(0, 30, 5)],
}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("separator", [None, ",", ";", "\t"])
def test_a_table_gives_the_same_list_as_a_workbook_and_as_text(table, separator):
    rows, text = TABLES[table], io.StringIO()
    width = max(map(len, rows))
    csv.writer(text, delimiter=separator or ",").writerows(row + [None] * (width - len(row)) for row in rows)
    assert read_file(text.getvalue().encode() if separator else workbook(rows, [["Notes"]])).words == EXPECTED


OTHERS = [f"ANDER{letter}{n}" for n, letter in enumerate("ABC" * 10)]


@pytest.mark.parametrize(
    "data",
    [
        "\n".join(map(",".join, zip(WORDS, OTHERS, strict=True))).encode(),
        "\n".join(map(";".join, [("English", "Dutch"), *zip(WORDS, OTHERS, strict=True)])).encode(),
        json.dumps({"en": WORDS, "nl": OTHERS}).encode(),
        workbook([[word] for word in WORDS], [[word] for word in OTHERS]),
    ],
    ids=["columns", "named columns", "arrays", "sheets"],
)
def test_two_lists_in_one_file_are_a_question(data):
    with pytest.raises(SeveralLists) as several:
        read_file(data)
    assert [each.words for each in several.value.lists] == [EXPECTED, OTHERS]
    assert several.value.together.words == EXPECTED + OTHERS


PACKS = {f"Pack {n}": [f"{word}{n}" for word in WORDS] for n in range(25)}


@pytest.mark.parametrize(
    "data",
    [
        PACKS,
        {"version": "1", "packs": PACKS},
        [{"name": name, "words": words} for name, words in PACKS.items()],
        {name: {"words": words} for name, words in PACKS.items()},
        {name: [{"word": word} for word in words] for name, words in PACKS.items()},
    ],
    ids=["an object", "deeper", "records", "objects", "lists of records"],
)
def test_many_named_lists_are_a_question(data):
    with pytest.raises(SeveralLists) as several:
        read_words(json.dumps(data))
    assert {each.name: each.words for each in several.value.lists} == {
        name: list(map(str.upper, words)) for name, words in PACKS.items()
    }
    assert len(several.value.together.words) == 25 * 30


def test_short_lists_are_not_merged_without_a_question():
    with pytest.raises(SeveralLists) as several:
        read_words(json.dumps({"these": WORDS[:15], "those": WORDS[15:]}))
    assert (several.value.lists, several.value.together.words) == ([], EXPECTED)


def test_a_long_first_line_and_the_lines_below_are_one_list():
    words = [f"W{n}X" for n in range(20_000)]
    assert read_words("\n".join([",".join(words[:10_000]), *words[10_000:]])).words == words


def test_a_sheet_of_20000_words_is_read_and_one_with_too_many_cells_is_refused():
    assert len(read_file(workbook([[f"w{n}x"] for n in range(20_000)])).words) == 20_000
    with pytest.raises(Refusal, match="words-heavy-workbook"):
        read_file(workbook([{"XFD": word} for word in WORDS * 2]))


def test_a_workbook_that_unpacks_too_large_is_refused_unread():
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as zipped:
        zipped.writestr("xl/worksheets/sheet1.xml", b" " * 50_000_000)
    with pytest.raises(Refusal, match="words-unpacks-large"):
        read_file(file.getvalue())


@pytest.mark.parametrize("each_line", [5, 10, 29])
def test_words_with_spaces_between_them_can_be_on_several_lines(each_line):
    text = "\n".join(" ".join(WORDS[start : start + each_line]) for start in range(1, 30, each_line))
    assert read_words(text).words == EXPECTED[1:]


@pytest.mark.parametrize(
    ("code", "encoding"),
    [("ru", "cp1251"), ("uk", "cp1251"), ("pl", "cp1250"), ("tr", "cp1254"), ("fr", "cp1252")],
)
def test_a_list_that_windows_saved_in_its_languages_code_page_is_read(code, encoding):
    pack = BUILT_IN[code]
    assert read_file("\r\n".join(pack.deck[::9]).encode(encoding), pack).words == list(pack.deck[::9])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("σπιτι θαλασσα ηλιοσ δεντρο βιβλιο", "cp1253"),
        ("ילד עיר אור יום לילה", "cp1255"),
        ("بيت بحر شمس كتاب ماء", "cp1256"),
        ("りんご さくら テレビ ねこ 学校", "cp932"),
        ("苹果 大海 太阳 学校 电脑", "gb18030"),
        ("🐶 🍕 🚗 ⚽ ⭐", "utf-8-sig"),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_other_scripts_are_read_as_they_were_saved(text, encoding):
    words = [first + second for first in text.split() for second in text.split()]
    assert read_file("\r\n".join(words).encode(encoding)).words == [word.upper() for word in words]


@pytest.mark.parametrize(
    "cards",
    [
        "BÄR BAR",
        "ŁOŚ LOS",
        "かぎ かき",
        "काम कम",
        "ข้าว ขาว",
        "น้ำ นา",
        "МОЙ МОИ",
        "🐶 🐱",
        "👨‍🍳 👨",
        "❤️ ✅",
        "🇳🇱 🇩🇰",
        "می‌رود رود",
        "C++ C",
    ],
)
def test_cards_that_differ_stay_apart_and_whole(cards):
    assert read_words(LINES + "\n" + "\n".join(cards.split())).words[-2:] == cards.split()


def test_a_turkish_list_gets_turkish_capitals_and_one_turkish_name_does_not():
    assert read_words(LINES + "\nsinek", BUILT_IN["tr"]).words[-1] == "SİNEK"
    assert read_words(LINES + "\nkız\ndağ\nsinek").words[-3:] == ["KIZ", "DAĞ", "SİNEK"]
    assert read_words(LINES + "\nİstanbul\npig").words[-2:] == ["İSTANBUL", "PIG"]


def test_an_abbreviation_is_no_bullet_and_a_first_word_is_no_title():
    assert read_words("words\n" + LINES).words == EXPECTED
    assert read_words("lijst\nst. louis\n7-Eleven\n" + LINES).words[:3] == ["LIJST", "ST. LOUIS", "7-ELEVEN"]


@pytest.mark.parametrize("word", ["Łódź", "TÄHTI", "Слово", "fusée", "🍕"])
def test_utf_8_is_never_taken_for_anything_else(word):
    found = read_file("\n".join([*WORDS[4:], word]).encode())
    assert found.words[-1] == word.upper()
    assert not found.is_guessed


def test_a_code_page_is_known_for_a_guess_and_a_latin_list_stays_latin():
    found = read_file("\n".join([*WORDS[4:], "don’t"]).encode("cp1252"))
    assert found.words[-1] == "DON’T"
    assert found.is_guessed


def test_text_that_was_pasted_into_one_column_of_a_workbook_is_split():
    assert (
        read_file(workbook([["word;score"], *([f"{word};{n}"] for n, word in enumerate(WORDS))])).words
        == EXPECTED
    )


@pytest.mark.parametrize("typed", ["abc п'ять", "❤️5", "海 5。", "「海」5", "ג׳ונגל 5", "سلام، ٥"])
def test_a_clue_is_read_with_its_own_scripts_punctuation(typed):
    assert read_clue(typed, [BUILT_IN["uk"]]).number == 5


@pytest.mark.parametrize("seed", range(10))
def test_utf_8_without_a_mark_is_read_as_that_however_many_emoji_it_has(seed):
    emoji = Random(seed).sample([chr(code) for code in range(0x1F400, 0x1F43F)], 30)
    assert read_file("\n".join(emoji).encode()).words == emoji


def test_short_named_lists_are_offered_with_and_without_their_names():
    lists = {f"set{a}": [f"word{a}{b}" for b in "xyz"] for a in "abcdefghijklmnopqrstuvwxy"}
    with pytest.raises(SeveralLists) as several:
        read_words(json.dumps(lists))
    assert [(len(each.words), each.words[0]) for each in several.value.lists] == [
        (25, "SETA"),
        (75, "WORDAX"),
    ]
