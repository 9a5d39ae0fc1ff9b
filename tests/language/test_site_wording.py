"""The site has no commands, so no message that it can show names one."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl

import chatbot
from chatbot.language.catalogue import LANGUAGES, Catalogue
from chatbot.messages.site import PAGE
from chatbot.usecases.refusals import Why
from engine.errors import Reason
from tests.support.catalogues import entries
from tests.support.templates import ids_in

SOURCE = Path(chatbot.__file__).parent
COMMAND = re.compile(r"(?<![\w<])/[a-z]+")
# Someone with a chat account gets their sign-in link there.
SENT_TO_THE_CHAT = {"page-no-link", "page-no-guests"}

each_language = pytest.mark.parametrize("language", LANGUAGES)


def patterns(language):
    return {entry.id.name: entry.value for entry in entries(language) if isinstance(entry, ftl.Message)}


def texts(node, known, service):
    """Yield every piece of text that a message can have on a service, whatever its other details are."""
    match node:
        case ftl.TextElement() | ftl.StringLiteral():
            yield node.value
        case ftl.Pattern():
            for element in node.elements:
                yield from texts(element, known, service)
        case ftl.Placeable():
            yield from texts(node.expression, known, service)
        case ftl.MessageReference():
            yield from texts(known[node.id.name], known, service)
        case ftl.SelectExpression(selector=ftl.VariableReference(id=ftl.Identifier(name="service"))):
            named = [variant for variant in node.variants if variant.key.name == service]
            [variant] = named or [variant for variant in node.variants if variant.default]
            yield from texts(variant.value, known, service)
        case ftl.SelectExpression():
            for variant in node.variants:
                yield from texts(variant.value, known, service)


def commands_in(ids, language, service=PAGE):
    """Return the commands that each of these messages can name. A missing message is a `KeyError`."""
    known = patterns(language)
    found = {id_: COMMAND.findall(" ".join(texts(known[id_], known, service))) for id_ in ids}
    return {id_: commands for id_, commands in found.items() if commands}


@cache
def nodes_in(*folders):
    files = [file for folder in folders for file in (SOURCE / folder).rglob("*.py")]
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


@each_language
def test_no_refusal_by_a_use_case_names_a_command(language):
    assert commands_in(Why, language) == {}


@each_language
def test_no_refusal_by_the_rules_names_a_command(language):
    assert commands_in([f"illegal-{reason}" for reason in Reason], language) == {}


@each_language
def test_no_refusal_by_a_parser_names_a_command(language):
    calls = [node for node in nodes_in("parsing") if isinstance(node, ast.Call)]
    ids = {call.args[0].value for call in calls if ast.unparse(call.func) == "Refusal"}
    assert {"clue-missing", "words-too-few", "hours-unreadable"} <= ids
    assert commands_in(ids, language) == {}


@each_language
def test_nothing_else_that_the_site_or_the_shared_wording_says_names_a_command(language):
    nodes = nodes_in("site", "wording")
    keys = {key for node in nodes if isinstance(node, ast.Dict) for key in node.keys}  # Addresses and names.
    constants = [node.value for node in nodes if isinstance(node, ast.Constant) and node not in keys]
    strings = {value for value in constants if isinstance(value, str)}
    for template in (SOURCE / "site").rglob("*.html"):
        strings |= ids_in(template)
    stems = tuple(text for text in strings if re.fullmatch(r"[a-z-]+-", text))  # Of ids built by f-strings.
    ids = {id_ for id_ in patterns(language) if id_ in strings or id_.startswith(stems)}
    assert {"nobody-to-guess", "tip-first-clue", "illegal-game-over"} <= ids
    assert commands_in(ids - SENT_TO_THE_CHAT, language) == {}


@each_language
def test_a_chat_is_still_told_the_command(language):
    assert commands_in([Why.NOT_BEGUN], language, "telegram") == {Why.NOT_BEGUN: ["/join", "/begin"]}
    assert "/join" in Catalogue(language, "signal").label(Why.NOT_BEGUN)
    assert "/" not in Catalogue(language, PAGE).label(Why.NOT_BEGUN)
