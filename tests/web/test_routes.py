"""What the page's server gives, takes and refuses."""

import asyncio
import json
import logging
import re
from contextlib import AsyncExitStack
from random import Random

import pytest

from chatbot.site import limits
from chatbot.store import keyspace
from chatbot.store.tables import Table
from tests.support.couple import Couple
from tests.support.match import begun, with_bots
from tests.support.site import init_data
from tests.support.solo import Soloist, clue_for_one
from tests.support.stage import DAY, HOUR, Shows


async def events(stream):
    async for line in stream.aiter_lines():
        if line.startswith("data: "):
            yield line.removeprefix("data: ")


async def is_signed_in(site, headers):
    return (await site.frame(headers))[1]["reader"] is not None


def tma(data):
    return {"Authorization": f"tma {data}"}


async def test_every_byte_that_an_operative_receives_is_the_same_whatever_the_hidden_key(stage, site):
    match = await begun(stage)
    headers, dealt = await site.headers(match.bram), await match.table()
    shown = (match.red[0], match.bystanders[0])

    async def received(key, run):
        work = stage.store.work()
        work.put(dealt.model_copy(update={"game": dealt.game.but(board=dealt.game.board.but(key=key))}))
        await work.write_unchecked()
        got = [
            (await site.client.get(path)).content for path in ("/", "/static/site.js", "/static/board.css")
        ]
        async with site.client.stream("GET", "/stream?key", headers=headers) as stream:
            lines = events(stream)
            got += [[pair for pair in stream.headers.raw if pair[0] != b"date"], await anext(lines)]
            await match.ada.say("quixotic 2")
            got.append(await anext(lines))
            for number, command in enumerate(
                [f"/mark {match.assassin}", *(f"/guess {word}" for word in shown)]
            ):
                got += [
                    await site.move(headers, await match.table(), command, f"{run}{number}"),
                    await anext(lines),
                ]
            for number, command in enumerate(["/key", f"/cover {match.assassin}", "/debrief", "/hint"], 5):
                got.append(await site.move(headers, await match.table(), command, f"{run}{number}"))
        verdict = await site.client.post(
            "/verdict", headers=headers, json={"table": match.id, "text": "sea 2"}
        )
        return [*got, verdict.content]

    board = dealt.game.board
    hidden = [who for word, who in zip(board.words, board.key, strict=True) if word not in shown]
    Random(0).shuffle(hidden)
    other = tuple(board.identity(word) if word in shown else hidden.pop() for word in board.words)
    assert other != board.key
    first = await received(board.key, "a")
    assert "QUIXOTIC" in first[5]
    assert await received(other, "b") == first


async def test_a_duet_player_gets_only_their_own_side(stage, site):
    couple = await Couple(stage).begin("duet")
    _, frame = await site.frame(await site.headers(couple.ada))
    assert [frame["html"].count(f"keyed {look}") for look in ("agent", "assassin", "bystander")] == [9, 3, 13]
    for word in await couple.words(couple.ada):
        assert "keyed agent" in frame["html"].partition(f">{word}<")[0].rpartition("<button")[2]


async def test_a_move_sent_twice_counts_once_and_one_on_a_stale_board_is_refused(stage, site):
    match = await begun(stage)
    await match.ada.say("quixotic 3")
    headers, before = await site.headers(match.bram), await match.table()
    answers = [await site.move(headers, before, f"/guess {match.red[0]}", "same") for _ in range(2)]
    assert answers[0] == answers[1]
    assert not answers[0]["is_refusal"]
    assert "The board changed" in (await site.move(headers, before, f"/guess {match.red[1]}"))["text"]
    assert await match.covered() == {match.red[0]}


async def test_a_guess_on_the_page_keeps_each_chat_true_and_leaves_the_private_chats_game(stage, site):
    couple = await Couple(stage).begin()
    await couple.ada.say("quixotic 2")
    table, word = await couple.table(), (await couple.words(couple.ada))[0]
    await couple.bram.say("/daily")
    headers, since = await site.headers(couple.bram), len(stage.server.shown)
    await site.move(headers, table, f"/guess {word}")
    shown = Shows(stage.server.shown[since:])
    assert shown.sent == []
    assert f"{word} ✓" in shown.to(couple.ada).text
    assert f"{word} ✓" in shown.to(couple.bram).text
    assert (await stage.focus_of(couple.bram)).solo


async def test_the_ways_out_are_on_the_page_once_a_move_is_overdue(stage, site):
    match = await begun(stage)
    headers = await site.headers(match.bram)
    assert 'data-act="skip"' not in (await site.frame(headers))[1]["html"]
    await site.move(headers, await match.table(), "/timer")
    await stage.wait(2 * HOUR)
    html = (await site.frame(headers))[1]["html"]
    assert 'data-act="skip"' in html
    assert "⏳ 1 hour" in html
    assert not (await site.move(headers, await match.table(), "/addbot"))["is_refusal"]
    assert (await match.game()).clue


async def test_launch_data_that_is_forged_altered_or_old_gets_a_message_and_no_game(stage, site, caplog):
    caplog.set_level(logging.DEBUG, "chatbot")
    match = await begun(stage)
    good = init_data(match.bram, stage.now)
    assert (await site.frame(tma(good)))[1]["path"] == f"game/{match.id}"
    for data, says in [
        (init_data(match.ada, stage.now, token="1:other"), "has not confirmed"),
        (good.replace(str(match.bram.id), str(match.ada.id)), "has not confirmed"),
        (f"{good}&start_param={match.id}", "has not confirmed"),
        (f"{good}&blank=", "has not confirmed"),
        (good.replace("hash=", "hash=%C3%A9"), "has not confirmed"),
        ("nonsense", "has not confirmed"),
        (init_data(match.bram, stage.now - DAY - 1), "open it again"),
    ]:
        status, frame = await site.frame(tma(data))
        assert (status, frame["reader"]) == (401, None)
        assert says in frame["html"]
    assert "hash=" not in caplog.text


async def test_a_games_address_gives_a_stranger_nothing_and_its_group_a_board_without_a_key(stage, site):
    match = await begun(stage)
    await match.cleo.say("/leave", match.group)
    await match.eske.say("/board", match.group)
    for stranger in (await site.headers(stage.player("Nobody")), await site.guest()):
        html = (await site.frame(stranger, match.id))[1]["html"]
        assert "no seat in that game" in html
        assert match.red[0] not in html
        assert "no seat" in (await site.move(stranger, await match.table(), "/join"))["text"]
    for watcher in (match.eske, match.cleo):
        html = (await site.frame(await site.headers(watcher), match.id))[1]["html"]
        assert match.red[0] in html
        assert "keyed" not in html
    await match.ada.say(None, match.group, left_chat_member=match.eske.user)
    assert "no seat" in (await site.frame(await site.headers(match.eske), match.id))[1]["html"]


@pytest.mark.parametrize("end", ["/app off", "/forgetme yes", "sign out", "a year"])
async def test_a_sign_in_ends_and_is_stored_only_as_a_hash(stage, site, end):
    ada = stage.player("Ada")
    headers, link = await site.headers(ada), await site.link(ada)
    assert await is_signed_in(site, headers)
    for name in await stage.redis.call("KEYS", "*"):
        stored = name + await stage.redis.call("DUMP", name)
        assert not any(secret[-24:].encode() in stored for secret in (headers["Cookie"], link))
    if end == "sign out":
        await site.client.post("/sign-out", headers=headers)
    else:
        await (stage.wait(365 * DAY) if end == "a year" else ada.say(end))
        assert await site.sign_in(link) is None
    assert await is_signed_in(site, await site.headers(ada))
    _, frame = await site.frame(headers | {"Accept-Language": "da-DK, en"}, at="settings")
    assert "ikke logget ind" in frame["html"]


async def test_a_link_works_once_and_for_ten_minutes_and_is_no_cookie(stage, site):
    ada = stage.player("Ada")
    link, late = await site.link(ada), await site.link(ada)
    assert not await is_signed_in(site, {"Cookie": f"codenames={link[-24:]}"})
    stage.now += 599
    assert sum(map(bool, await asyncio.gather(site.sign_in(link), site.sign_in(link)))) == 1
    stage.now += 1
    assert await site.sign_in(late) is None


async def test_app_off_also_ends_a_launch_from_telegram(stage, site):
    match = await begun(stage)
    launch = tma(init_data(match.ada, stage.now))
    stage.now += 1
    await match.ada.say("/app off")
    assert (await site.frame(launch))[0] == 401
    assert (await site.frame(tma(init_data(match.ada, stage.now))))[0] == 200


async def test_another_site_cannot_use_the_cookie(stage, site):
    match = await begun(stage)
    headers = await site.headers(match.ada) | {"Origin": "https://elsewhere.example"}
    assert "another site" in (await site.move(headers, await match.table(), "/resign yes"))["text"]
    assert (await match.table()).running


async def test_only_a_games_own_commands_are_taken(stage, site):
    match = await begun(stage)
    headers = await site.headers(match.ada)
    for command in ("/forgetme yes", "/settings remind 5s", "/kick Bram", "/new", "hello"):
        assert (await site.move(headers, await match.table(), command))["is_refusal"]


async def test_size_rate_and_streams_are_limited(stage, site):
    await site.stop()
    await site.start(pacing=True)
    headers = await site.headers(stage.player("Ada"))

    async def post(content):
        return (await site.client.post("/move", headers=headers, content=content)).status_code

    assert await post(b"x" * (limits.LARGEST_BODY + 1)) == 413
    assert await post(b"[" * 500) == 400
    async with AsyncExitStack() as stack:
        for _ in range(limits.STREAMS_EACH):
            await stack.enter_async_context(site.client.stream("GET", "/stream", headers=headers))
        assert (await site.client.get("/stream", headers=headers)).status_code == 429
    assert 429 in [await post(b"") for _ in range(limits.REQUESTS.burst)]
    stage.now += 60
    assert (await site.frame(headers))[0] == 200


async def test_the_policy_allows_nothing_inline_and_only_telegram_as_a_frame(site):
    response = await site.client.get("/")
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert policy.endswith("frame-ancestors https://web.telegram.org https://webk.telegram.org")
    assert "unsafe" not in policy
    assert "set-cookie" not in response.headers


async def test_a_page_catches_up_with_what_it_missed_while_redis_dropped_its_subscription(stage, site):
    match = await begun(stage)
    async with site.client.stream("GET", "/stream", headers=await site.headers(match.bram)) as stream:
        lines = events(stream)
        await anext(lines)
        work = stage.store.work()
        table = await work.load(Table, match.id)
        table.game = table.game.but(turn=7, step=70)
        await work.write_unchecked()  # Which publishes nothing.
        await stage.redis.call("CLIENT", "KILL", "TYPE", "pubsub")
        async with asyncio.timeout(20):
            assert 'data-step="70"' in json.loads(await anext(lines))["html"]
    assert not await stage.redis.call("KEYS", keyspace.aside("*"))


@pytest.mark.parametrize(
    ("language", "said"), [("en", "tempted by"), ("nl", "dacht aan"), ("da", "fristet af")]
)
async def test_the_page_and_the_chat_show_which_word_tempted_the_bot(stage, site, language, said):
    ada = Soloist(stage, language=language)
    await ada.say("/solo spymaster")
    clue, next_best = clue_for_one(language, await ada.game())
    assert f"({said} {next_best}, " in (await ada.say(f"{clue} 2")).text
    _, frame = await site.frame(await site.headers(ada.player), (await ada.table()).id)
    assert re.search(rf'id="notes".*\({said} <bdi>{next_best}</bdi>', frame["html"])


async def test_the_page_shows_how_the_bot_read_a_clue(stage, site):
    match = await with_bots(stage, "coop", "/join spymaster", "/addbot operative")
    await match.ada.say("dectective 1")
    _, frame = await site.frame(await site.headers(match.ada), match.id)
    assert re.search(r'id="notes".*\(read as <bdi>DETECTIVE</bdi>\)', frame["html"])
