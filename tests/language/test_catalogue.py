"""No message is missing, unused or malformed."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentResource
from fluent.syntax import ast as ftl
from fluent.syntax import serializer

import chatbot
from chatbot.chat.commands.chats.settings import READERS
from chatbot.chat.grammar import GROUP_MENU, PRIVATE_MENU
from chatbot.chat.posts.help_pages import TOPICS
from chatbot.language import catalogue
from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.language.fluent_files import FluentFiles
from chatbot.parsing import typed_words
from engine import packs
from engine.errors import Reason
from engine.phase import Phase
from engine.seats import Role
from scoring.results import Level
from tests.support.catalogues import entries
from tests.support.templates import ids_in

SOURCE = Path(chatbot.__file__).parent
AWAITED = set(Phase) - {Phase.OVER}
# The ids that the code builds with f-strings.
FAMILIES = {
    "illegal-": Reason,
    "menu-": (*GROUP_MENU, *PRIVATE_MENU),
    "settings-": READERS,
    "setting-name-": READERS,
    "topic-": TOPICS,
    "about-": [verb for verbs in TOPICS.values() for verb in verbs],
    "chapter-": [chapter.id for chapter in packs.campaign().chapters],
    "mission-title-": [mission.id for mission in packs.campaign().missions],
    "mission-briefing-": [mission.id for mission in packs.campaign().missions],
    "board-await-": AWAITED,
    "help-await-": AWAITED,
    "key-await-": AWAITED - {Phase.GUESS},
}
SAYERS = ("self", "say", "_say", "label", "Refusal", "News")


@cache
def messages(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    found = [entry for entry in entries(language) if isinstance(entry, ftl.Message)]
    assert len({message.id.name for message in found}) == len(found)
    return {message.id.name: serializer.serialize_pattern(message.value) for message in found}


def strings(node):
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def read_the_source():
    """The ids that the code and the templates ask for, the stems of those it builds, and all its strings."""
    asked, stems, mentioned = set(), set(), set()
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            mentioned |= strings(node)
            if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).split(".")[-1] in SAYERS:
                asked |= strings(first := node.args[0])
                stems |= {first.values[0].value} if isinstance(first, ast.JoinedStr) else set()
    return asked.union(*map(ids_in, SOURCE.rglob("*.html"))), stems, mentioned


def test_no_message_is_missing_or_unused():
    asked, stems, mentioned = read_the_source()
    assert stems == set(FAMILIES)
    asked |= {stem + member for stem, members in FAMILIES.items() for member in members}
    for language in LANGUAGES:
        known = messages(language)
        quoted = {id_ for text in known.values() for id_ in re.findall(r"\{ ([a-z][a-z-]*) \}", text)}
        assert (asked | quoted) - set(known) == set(), language
        assert set(known) - asked - quoted - mentioned == set(), language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_uses_only_what_the_code_supplies_and_closes_its_tags(language):
    def variables(known, id_):
        others = re.findall(r"\{ ([a-z][a-z-]*) \}", known[id_])
        return set(re.findall(r"\$(\w+)", known[id_])).union(*(variables(known, other) for other in others))

    english, known = messages("en"), messages(language)
    assert set(known) <= set(english)
    for id_, text in known.items():
        assert variables(known, id_) - {"buttons", "service"} <= variables(english, id_), id_
        assert text.count("<b>") == text.count("</b>"), id_


def test_every_message_of_a_refusal_fits_the_answer_to_a_press():
    for language in LANGUAGES:
        for reason in Reason:
            label = Catalogue(language).label(f"illegal-{reason}", word="X" * 30, team=None, role=None)
            assert len(label) <= 200


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_no_gaps(language):
    """A gap shows in English, so this is what lists them."""
    assert sorted(set(messages("en")) - set(messages(language))) == []


def test_a_message_that_a_catalogue_lacks_is_english(tmp_path, monkeypatch):
    (tmp_path / "sv").mkdir()
    (tmp_path / "sv" / "some.ftl").write_text("button-again = Spela igen\nlevel-name = svår")
    (tmp_path / "en").symlink_to(SOURCE / "language" / "locales" / "en")
    monkeypatch.setattr(catalogue, "_LOCALES", tmp_path)
    say = Catalogue("sv")
    assert (say.label("button-again"), say.label("button-map")) == ("Spela igen", "Map")
    assert say.label("practice-title", role=Role.SPYMASTER, level=Level.HARD) == "Practice as spymaster, svår"


@pytest.mark.parametrize(
    "table",
    [
        typed_words.ZONES,
        {day: typed_words.PHRASES[day] for day in ("yesterday", "today", "tomorrow")},
    ],
)
def test_a_typed_word_means_the_same_in_every_language(table):
    counts = Counter(word for words in table.values() for word in words)
    assert [word for word in counts if counts[word] > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_typed_word_means_one_unit_in_its_language(language):
    counts = Counter(word for words in packs.BUILT_IN[language].typed.units.values() for word in words)
    assert [word for word in counts if counts[word] > 1] == []


def test_every_catalogue_has_a_pack():
    assert {folder.name for folder in catalogue._LOCALES.iterdir()} == set(LANGUAGES)


def test_no_typed_option_is_another_option_or_a_language():
    counts = Counter(word for option, words in typed_words.OPTIONS.items() for word in {option, *words})
    counts.update(word for word in packs.BUILT_IN)
    assert [word for word in counts if counts[word] > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_parsed_one_by_one_are_those_of_the_whole_files(language):
    folder = catalogue._LOCALES / language
    whole = FluentResource("\n".join(file.read_text("utf-8") for file in folder.iterdir()))
    sources = FluentFiles(language, [folder])._sources.values()
    apart = FluentResource("\n".join(source for [source] in sources))
    values = [[entry.value for entry in each.body if hasattr(entry, "value")] for each in (whole, apart)]
    assert all(one.equals(other) for one, other in zip(*values, strict=True))
