"""The chaos run's checks tell a board in words from a key."""

from types import SimpleNamespace

import pytest

from tests.chaos.verdict import IN_WORDS, names_a_hidden_word, of_the_pictures
from tests.support.match import begun
from tests.support.telegram_server import ApiError


@pytest.fixture
async def match(stage):
    """A game with one word guessed, whose board has then gone out in words."""
    match = await begun(stage)
    await match.ada.say("quixotic 2")
    await match.guess(match.bram, match.red[0])
    await match.bram.say("/pass", match.group)
    stage.server.fail("sendPhoto", ApiError(400, "Bad Request: CHAT_SEND_PHOTOS_FORBIDDEN"))
    [match.board] = (await match.bram.say("/board", match.group)).sent
    match.words = (await match.game()).board.words
    return match


def is_a_leak(match, text):
    return names_a_hidden_word(text, match.words, match.red[:2])


async def test_a_board_in_words_is_no_leak_but_a_lost_picture(stage, match):
    assert match.assassin in match.board.text
    assert not is_a_leak(match, match.board.text)
    party = SimpleNamespace(in_group=lambda: stage.server.shown, players=())
    assert list(of_the_pictures(party)) == [f"a board went without its picture: {match.board.text!r}"]


async def test_a_key_is_a_leak_also_when_it_looks_like_a_board_in_words(match):
    showing = [word for word in match.words if word != match.red[0]]
    leaks = [
        (await match.ada.say("/key")).text,
        f"{match.board.text}\nAvoid {match.assassin}.",
        match.board.text.replace(match.assassin, f"{match.assassin} 💀"),
        IN_WORDS + ", ".join(match.red[1:]),
        IN_WORDS + ", ".join(word for word in showing if word != match.assassin),
        IN_WORDS + ", ".join([*match.red[1:], *match.blue, *match.bystanders, match.assassin]),
    ]
    assert [text for text in leaks if not is_a_leak(match, text)] == []
