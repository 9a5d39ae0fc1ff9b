import asyncio
import json
from contextlib import ExitStack
from threading import Event
from types import SimpleNamespace

import pytest

from chatbot.chat.commands.moves import named_words
from chatbot.usecases.refusals import Refused
from chatbot.usecases.word_lists import list_queue
from engine.board import Identity
from engine.events import WordGuessed
from engine.packs import BUILT_IN
from tests.support.match import Match

OWN = [f"{word}{letter}".upper() for word in ("blå ", "x" * 23) for letter in "abcdefghijklm"]


async def upload(player, group, data, size=None):
    player.server.files["list"] = data
    document = {"file_id": "list", "file_unique_id": "u", "file_size": size or len(data)}
    return await player.say(None, group, caption="/words", document=document)


async def test_a_list_replaces_the_deck_mixes_with_it_is_shown_and_removed(stage):
    match = Match(stage)
    ada, group = match.ada, match.group

    async def next_board():
        words = set((await (await match.begin("coop")).game()).board.words)
        await ada.say("/stop yes", group)
        return words

    shown = await upload(ada, group, "\r\n".join(["Words", *OWN, OWN[0]]).encode("utf-16"))
    assert all(text in shown.text for text in ("I took 26 words", "a repeat: BLÅ A", "heading: Words"))
    assert await next_board() <= set(OWN)
    await ada.tap("Mix with the deck", group)
    assert await next_board() & set(BUILT_IN["en"].deck)
    assert ", ".join(OWN) in (await ada.say("/words show", group)).text
    await ada.say("/words remove", group)
    assert await next_board() <= set(BUILT_IN["en"].deck)


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0", None, "not plain text"),
        (b"", 256 * 1024 + 1, "larger than 256 KB"),
        (b'{"words": [1 2]}', None, "mistake in line 1"),
        ("\n".join("🐶🐱🐭").encode(), None, "I found 3 different words, and a board needs 25. The old"),
        (b"<words><word>one</word></words>", None, "That is XML, which I don’t read. Copy just the words"),
        (b"words: [one, two]", None, "That is YAML"),
        (b"one,two", None, "I found 2 different words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_refused_list_names_the_cause_and_the_old_list_stays(stage, data, size, cause):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/words\n" + "\n".join(OWN), group)
    refusal = (await upload(ada, group, data, size)).text
    assert cause in refusal
    assert "The old list stays" in refusal
    assert any(method == "getFile" for method, _ in stage.server.calls) == (size is None)
    assert "has 26 words" in (await ada.say("/words", group)).text


async def test_a_list_of_20000_words_is_taken_and_shown_whole(stage):
    ada, group, words = stage.player("Ada"), stage.group(), [f"W{n}X" for n in range(20_000)]
    await upload(ada, group, "\n".join(words).encode())
    await ada.say("/words show", group)
    assert set(words) <= set(stage.server.files["document"].decode().replace(",", " ").split())


async def test_two_columns_are_a_question_whose_buttons_pick_one(stage):
    ada, group = stage.player("Ada"), stage.group()
    table = "English;Dutch\n" + "\n".join(f"cat{n};kat{n}" for n in range(25))
    assert "Which do you want" in (await upload(ada, group, table.encode())).text
    earlier = ada.button("English", group)
    assert "no words of its own" in (await ada.say("/words", group)).text
    await upload(ada, group, table.encode())
    assert "earlier file" in (await ada.press(*earlier)).text
    assert "I took 25 words: KAT0" in (await ada.tap("Dutch", group)).text
    assert "I took 50 words" in (await ada.tap("All together", group)).text


async def test_of_very_many_lists_the_first_thirty_are_offered(stage):
    ada = stage.player("Ada")
    lists = {
        f"Our own holiday pack {n}": [f"{letter}{n}" for letter in "abcdefghijklmnopqrstuvwxy"]
        for n in range(31)
    }
    asked = (await ada.say("/words " + json.dumps(lists))).text
    assert "the first 30 of 31 lists" in asked
    assert "pack 30" not in asked
    assert "I took 25 words: A29" in (await ada.tap("Our own holiday pack 29")).text


async def test_short_lists_are_offered_together(stage):
    ada, group = stage.player("Ada"), stage.group()
    asked = await upload(ada, group, json.dumps({"these": OWN[:13], "those": OWN[13:]}).encode())
    assert "none has the 25 words" in asked.text
    assert "I took 26 words" in (await ada.tap("All together", group)).text


async def test_a_full_queue_of_lists_is_said_and_holds_up_no_board(stage):
    match, finished = Match(stage), Event()
    senders = [f"sender {n}" for n in range(list_queue.MOST_WAITING)]
    waiting = asyncio.gather(*(list_queue.run(sender, finished.wait) for sender in senders))
    try:
        refusal = (await match.ada.say("/words " + ", ".join(OWN), match.group)).text
        assert "too many word lists to read right now" in refusal
        await match.begin("coop")
        assert any(shown.picture for shown in await match.ada.say("/board", match.group))
        with pytest.raises(Refused, match="words-one-at-a-time"):
            await list_queue.run(senders[0], list)
    finally:
        finished.set()
        await waiting
    assert "I took 26 words" in (await match.ada.say("/words " + ", ".join(OWN), match.group)).text


async def test_the_ai_looks_a_list_up_only_with_a_place_in_the_queue(stage):
    ada, group = stage.player("Ada"), stage.group()
    await ada.say("/words " + ", ".join(OWN), group)
    await ada.say("/new coop", group)
    with ExitStack() as places:
        for number in range(list_queue.MOST_WAITING):
            places.enter_context(list_queue.place(f"sender {number}"))
        assert "too many word lists" in (await ada.say("/addbot spymaster", group)).text
    assert "I don’t know" in (await ada.say("/addbot spymaster", group)).text


async def test_a_question_shows_the_letters_that_were_a_guess(stage):
    table = "\n".join(f"cat{n};café{n}" for n in range(25))
    asked = await upload(stage.player("Ada"), stage.group(), table.encode("cp1252"))
    assert "check these letters: CAFÉ0" in asked.text


async def test_a_typed_guess_ignores_accents_only_where_one_word_fits(stage):
    match = Match(stage)
    await match.ada.say(
        "/words " + ", ".join(["Stück", "Stuck", "Säge", "Süd", "Sûd", *OWN[:20]]), match.group
    )
    await match.begin("coop")
    await match.ada.say("quixotic 9")
    game = await match.game()

    def meant(typed, game=game):
        return named_words._exactly(SimpleNamespace(order=None, picture_names=lambda _: {}), game, typed)

    assert [meant(typed) for typed in ("stuck", "stück", "sage")] == [["STUCK"], ["STÜCK"], ["SÄGE"]]
    assert meant("stuck", game.logged(WordGuessed(by="ada", word="STUCK", identity=Identity.RED))) == [
        "STUCK"
    ]
    assert "Did you mean" in (await match.guess(match.bram, "sud")).text
