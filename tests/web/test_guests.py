"""Guests: who gets in, what they can do, how they become one with a chat account, and how they go."""

import re
from itertools import count

import pytest
from playwright.async_api import expect

from chatbot.hosting.rebuild import rebuild
from chatbot.messages.site import Guests
from chatbot.site import limits
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Person
from chatbot.store.tables import Table
from engine.board import Identity
from tests.support.couple import Couple, code_in
from tests.support.match import Match, begun
from tests.support.people import new_group
from tests.support.solo import Soloist
from tests.support.stage import DAY, HOUR


async def reopen(site, guests=Guests.OPEN, **more):
    await site.stop()
    site.guests = guests
    await site.start(**more)


async def admits(site, headers=None, **brought):
    answer = await site.client.post("/guest", json=brought, headers=headers)
    site.client.cookies.clear()
    return answer.is_success


async def person_of(stage, site, headers):
    return await stage.store.work().load(Person, (await site.frame(headers))[1]["reader"])


async def table_of(stage, answer):
    return await stage.store.work().load(Table, answer["go"].removeprefix("game/"))


async def lose_the_daily(stage, site, headers):
    table = await table_of(stage, await site.form(headers, "solo", game="daily"))
    await site.move(headers, table, f"/guess {table.game.uncovered(Identity.ASSASSIN)[0]}")
    return table.id


@pytest.mark.parametrize(
    ("policy", "expected"), [("open", [1, 1, 1, 1]), ("invited", [0, 1, 1, 0]), ("off", [0, 0, 0, 0])]
)
async def test_who_may_become_a_guest(stage, site, policy, expected):
    await reopen(site, Guests(policy))
    ada, bram = Soloist(stage), stage.player("Bram")
    await ada.say("/daily")
    shared = re.search(r"/daily\?pack=en&from=(\w+)", (await ada.say("/resign yes")).text)[1]
    withdrawn = code_in(await bram.say("/new"))
    await bram.say("/stop")
    invitation = await bram.say("/new")
    assert f"{site.url}/join/{code_in(invitation)}" in invitation.text
    brought = [{}, {"code": code_in(invitation)}, {"shared": shared}, {"code": withdrawn}]
    assert [await admits(site, **each) for each in brought] == expected


async def test_looking_at_an_invitation_joins_nothing_and_its_preview_has_a_title_and_a_picture(stage, site):
    code = code_in(await stage.player("Ada").say("/new"))
    before = await stage.tables()
    preview = await site.client.get(f"/join/{code}")
    picture = re.search(r'og:image" content="(.*?)"', preview.text)[1]
    assert 'og:title" content="Come and play' in preview.text
    assert (await site.client.get(picture)).headers["content-type"] == "image/png"
    assert "invites you" in (await site.frame({}, at=f"join/{code}"))[1]["html"]
    assert "set-cookie" not in preview.headers
    assert await stage.tables() == before


@pytest.mark.parametrize("frontend", ["telegram", "signal"])
async def test_a_guest_in_a_groups_game_is_reminded_rated_and_in_the_rematch(stage, site):
    match = Match(stage)
    for player, text in (
        (match.ada, "/new classic"),
        (match.ada, "/join red spymaster"),
        (match.cleo, "/join blue spymaster"),
        (match.dorte, "/join blue operative"),
    ):
        await player.say(text, match.group)
    code = re.search(r"/join/(\w+)", (await match.ada.say("/invite", match.group)).text)[1]
    gus = await site.guest()
    assert "Type your name" in (await site.form(gus, "join", code=code, name=" "))["text"]
    await site.form(gus, "join", code=code, name="Gus <b>")
    await match.deal()
    await match.ada.say("/clue quixotic 9", match.group)
    assert "Gus <b>" in (await stage.wait(2 * HOUR)).reminders.text
    for word in match.red:
        await site.move(gus, await match.table(), f"/guess {word}")
    assert "Gus <b>" in (await match.ada.say("/leaderboard classic", match.group)).text
    assert "Gus &lt;b&gt;" in (await site.frame(gus, at="leaderboards?kind=classic"))[1]["html"]
    assert "Gus <b>" in (await match.ada.say("/rematch", match.group)).text


async def test_an_invitation_lets_anyone_watch_without_a_key_but_not_move(stage, site):
    match = await begun(stage)
    code = re.search(r"/join/(\w+)", (await match.ada.say("/invite", match.group)).text)[1]
    html = (await site.frame({}, at=f"join/{code}"))[1]["html"]
    assert match.assassin in html
    assert "keyed" not in html
    assert (await site.move(await site.guest(), await match.table(), "/addbot"))["is_refusal"]


async def test_a_watcher_is_not_told_that_they_lost_a_coop_game(stage, site):
    match = await begun(stage, "coop")
    await match.eske.say("/board", match.group)
    await match.ada.say("quixotic 1")
    await match.guess(match.bram, match.assassin)
    for reader, has_seat in ((match.bram, True), (match.eske, False)):
        html = (await site.frame(await site.headers(reader), match.id))[1]["html"]
        assert "Score: 0" in html
        assert ("You lost" in html) is has_seat


async def test_a_guest_who_is_kicked_cannot_come_back_by_the_code(stage, site):
    match, gus = await begun(stage), await site.guest()
    code = re.search(r"/join/(\w+)", (await match.ada.say("/invite", match.group)).text)[1]
    await site.form(gus, "join", code=code, name="Gus")
    await match.ada.say("/kick Gus", match.group)
    assert (await site.form(gus, "join", code=code))["is_refusal"]
    assert (await site.move(gus, await match.table(), "/join"))["is_refusal"]


async def test_a_guest_who_never_moves_is_dropped_after_a_day_unless_they_wait_for_others(stage, site):
    idle, dealt, played, waiting = guests = [await site.guest() for _ in range(4)]
    await site.form(dealt, "solo", game="daily")
    await lose_the_daily(stage, site, played)
    await site.form(waiting, "new", mode="coop", pack="en", name="Wim")
    await stage.wait(DAY)
    assert [bool(await person_of(stage, site, each)) for each in guests] == [False, False, True, True]
    assert len(await stage.tables()) == 2
    await stage.wait(7 * DAY)
    assert [bool(await person_of(stage, site, each)) for each in (idle, played, waiting)] == [
        False,
        True,
        False,
    ]


async def test_a_guest_who_has_moved_and_left_the_game_is_kept(stage, site):
    ada, guest = stage.player("Ada"), await site.guest()
    code = code_in(await ada.say("/new duet"))
    table = await table_of(stage, await site.form(guest, "join", code=code, name="Gus"))
    for command in ("/clue quixotic 1", "/leave"):
        assert not (await site.move(guest, table, command))["is_refusal"]
        table = await stage.store.work().load(Table, table.id)
    await stage.wait(DAY)
    assert await person_of(stage, site, guest)


@pytest.mark.parametrize("is_guest", [True, False])
async def test_anyone_can_erase_everything_on_the_site(stage, site, is_guest):
    headers = await (site.guest() if is_guest else site.headers(stage.player("Ada")))
    await lose_the_daily(stage, site, headers)
    await site.form(headers, "depart", erases=True)
    kinds = {name.decode().split(":")[1] for name in await stage.redis.call("KEYS", "*")}
    assert (
        kinds & {"person", "alias", "table", "record", "result", "results", "ledger", "alarms", "moves"}
        == set()
    )


async def test_a_second_device_is_the_same_guest(stage, site):
    phone = await site.guest()
    html = (await site.client.post("/device", headers=phone)).json()["html"]
    laptop = await site.sign_in(re.search(r'value="(.*?)"', html)[1])
    assert "<svg" in html
    assert (await person_of(stage, site, laptop)).id == (await person_of(stage, site, phone)).id


async def merge(site, guest, player, merges):
    link = {"token": (await site.link(player)).partition("#t=")[2]}
    assert (
        "Are you the same person"
        in (await site.client.post("/sign-in", headers=guest, json=link)).json()["question"]
    )
    answer = await site.client.post("/sign-in", headers=guest, json=link | {"merges": merges})
    site.client.cookies.clear()
    return answer.json()


async def test_a_merge_keeps_the_games_the_results_and_the_streak_of_both(stage, site):
    ada, bram, guest = Soloist(stage), stage.player("Bram"), await site.guest()
    await lose_the_daily(stage, site, guest)
    await stage.wait(DAY)
    await lose_the_daily(stage, site, guest)
    await ada.say("/daily")  # Both have played this date, which counts once.
    await ada.finish()
    duet = await table_of(
        stage, await site.form(guest, "join", code=code_in(await bram.say("/new duet")), name="A")
    )
    await site.move(guest, duet, "/clue quixotic 1")
    old = (await person_of(stage, site, guest)).id

    assert "one player now" in (await merge(site, guest, ada.player, True))["text"]
    stats = (await ada.say("/stats")).text
    assert "won 1 of 2" in stats
    assert "🔥 2" in stats
    assert "Ada" in (await bram.say("/teams")).text
    await ada.say("/games 1")
    await ada.say("/resign yes")
    record = await stage.store.work().load(GameRecord, duet.id)
    assert [move.by for move in record.moves] == [(await stage.person(ada.player)).id] * 2
    for name in await stage.redis.call("KEYS", "*"):
        may_hold_it = name.decode().split(":")[1] in ("reply", "accepted", "signin", "person")
        assert may_hold_it or old.encode() not in name + await stage.redis.call("DUMP", name), name
    assert await stage.store.work().load(Person, old) is None
    stats = (await ada.say("/stats")).text
    await rebuild(stage.redis, stage.now)
    assert (await ada.say("/stats")).text == stats


async def test_two_at_one_table_cannot_merge_and_saying_no_leaves_the_guest_as_they_are(stage, site):
    ada, guest = stage.player("Ada"), await site.guest()
    await site.form(guest, "join", code=code_in(await ada.say("/new")), name="Gus")
    before = await stage.tables()
    assert "same table" in (await merge(site, guest, ada, True))["text"]
    assert (await person_of(stage, site, guest)).name == "Gus"
    assert not (await merge(site, guest, ada, False))["is_refusal"]
    assert await stage.tables() == before


async def test_a_merge_leaves_a_finished_game_alone_in_which_both_had_a_seat(stage, site):
    ada, late, guest = stage.player("Ada"), stage.player("Late"), await site.guest()
    group = new_group(stage.server, ada)
    for command in ("/new coop", "/join spymaster"):
        await ada.say(command, group)
    code = re.search(r"/join/(\S+)", (await ada.say("/invite", group)).text)[1]
    table = await table_of(stage, await site.form(guest, "join", code=code, name="Gus"))
    await ada.say("/begin", group)
    await late.say("/join operative", group)  # Without a move, they have no part in the result.
    await ada.say("/resign yes", group)
    before = await stage.store.work().load(GameRecord, table.id)
    assert "one player now" in (await merge(site, guest, late, True))["text"]
    seats = (await stage.store.work().load(Table, table.id)).game.seats
    assert len({seat.player for seat in seats}) == 3
    assert await stage.store.work().load(GameRecord, table.id) == before


async def test_a_forgotten_player_cannot_come_back_to_their_table_by_a_merge(stage, site):
    ada, guest = stage.player("Ada"), await site.guest()
    await site.form(guest, "join", code=code_in(await ada.say("/new duet")), name="Gus")
    await ada.say("/forgetme yes")
    assert "same table" in (await merge(site, guest, ada, True))["text"]


async def test_a_merge_gives_a_forgotten_account_no_second_attempt_at_a_daily(stage, site):
    ada, guest = Soloist(stage), await site.guest()
    await ada.say("/daily")
    await ada.say("/forgetme yes")
    await site.form(guest, "solo", game="daily")
    assert "one player now" in (await merge(site, guest, ada.player, True))["text"]
    assert await stage.tables() == []


async def test_a_merged_daily_stays_the_accounts_attempt_after_it_is_forgotten(stage, site):
    ada, guest = Soloist(stage), await site.guest()
    await lose_the_daily(stage, site, guest)
    await merge(site, guest, ada.player, True)
    await ada.say("/forgetme yes")
    await ada.say("/daily")
    assert await stage.tables() == []


async def test_a_browser_cannot_ask_for_a_merge_by_itself(stage, site):
    victim = await person_of(stage, site, await site.guest())
    assert (await site.form(await site.guest(), "merge", guest=victim.id))["is_refusal"]
    assert await stage.store.work().load(Person, victim.id)


MADE_UP = (f"203.0.113.{number % 250}" for number in count())


def behind_a_proxy(address):
    """A proxy adds the real address after any that the caller has made up."""
    return {"X-Forwarded-For": f"{next(MADE_UP)}, {address}"}


async def test_new_guests_are_limited_for_each_address(stage, site):
    await reopen(site, pacing=True)
    one_network = [f"2001:db8::{number:x}" for number in range(limits.NEW_GUESTS.burst + 1)]
    assert [await admits(site, behind_a_proxy(each)) for each in one_network] == [
        True
    ] * limits.NEW_GUESTS.burst + [False]
    assert await admits(site, behind_a_proxy("2001:db8:0:1::1"))
    stage.now += limits.NEW_GUESTS.interval
    assert await admits(site, behind_a_proxy(one_network[0]))


async def test_requests_without_a_sign_in_are_limited_for_each_address(stage, site):
    await reopen(site, pacing=True)
    known = await site.guest()
    forged = {"Authorization": "tma nonsense"}
    statuses = [
        (await site.frame(forged | behind_a_proxy("198.51.100.1")))[0]
        for _ in range(limits.UNKNOWN_REQUESTS.burst + 1)
    ]
    assert statuses == [401] * limits.UNKNOWN_REQUESTS.burst + [429]
    assert (await site.frame(behind_a_proxy("198.51.100.2")))[0] == 200
    assert (await site.frame(known | behind_a_proxy("198.51.100.1")))[0] == 200


async def test_wrong_codes_are_limited_for_each_address_whoever_sends_them(stage, site):
    code = code_in(await stage.player("Ada").say("/new"))
    for number in range(limits.WRONG_CODES):
        assert (
            "no invitation of ours"
            in (await site.frame(behind_a_proxy("198.51.100.1"), at=f"join/{number}"))[1]["html"]
        )
    guest = await site.guest() | behind_a_proxy("198.51.100.1")
    assert (await site.frame(guest, at=f"join/{code}"))[0] == 429
    assert "Too many wrong" in (await site.form(guest, "join", code=code, name="Gus"))["text"]
    assert "invites you" in (await site.frame(behind_a_proxy("198.51.100.2"), at=f"join/{code}"))[1]["html"]
    assert not any(b"198.51" in name for name in await stage.redis.call("KEYS", "*"))


async def test_playing_in_a_groups_game_makes_nobody_a_member(stage, site):
    match, gus = await begun(stage), await site.guest()
    code = re.search(r"/join/(\w+)", (await match.ada.say("/invite", match.group)).text)[1]
    await site.form(gus, "join", code=code, name="Gus")
    await match.ada.say("/clue quixotic 9", match.group)
    await match.bram.say(f"/guess {match.assassin}", match.group)
    assert not (await site.move(gus, await match.table(), "/rematch"))["is_refusal"]
    [lobby] = [table for table in await stage.tables() if table.lobby]
    set_up = {"mode": "coop", "pack": "nl", "remind": 60, "timer": 60, "turns": 9, "cover": "bot"}
    assert "Only" in (await site.form(gus, "set-up", table=lobby.id, **set_up))["text"]
    await site.move(gus, lobby, "/stop")
    await match.ada.say("/new", match.group)
    [later] = [table for table in await stage.tables() if table.lobby]
    assert "no seat in that game" in (await site.frame(gus, later.id))[1]["html"]


async def test_a_guest_who_keeps_coming_stays_signed_in_beyond_a_year(stage, site):
    regular, absent = await site.guest(), await site.guest()
    for headers in (regular, absent):
        await lose_the_daily(stage, site, headers)
    stage.now += 300 * DAY
    assert (
        "Max-Age=31536000" in (await site.client.get("/stream?once", headers=regular)).headers["set-cookie"]
    )
    site.client.cookies.clear()
    stage.now += 300 * DAY
    assert [bool(await person_of(stage, site, each)) for each in (absent, regular)] == [False, True]


async def test_a_guest_whose_friend_comes_a_day_late_is_still_there_to_give_the_clue(stage, site):
    anna = await site.guest()
    lobby = await table_of(stage, await site.form(anna, "new", mode="coop", pack="en", name="Anna"))
    await stage.wait(23 * HOUR)
    await site.form(await site.guest(), "join", code=lobby.code, name="Bo")
    await stage.wait(2 * DAY)
    assert "Your clue" in (await site.frame(anna, lobby.id))[1]["html"]


async def test_a_tab_that_keeps_asking_for_one_wrong_code_counts_once(stage, site):
    code = code_in(await stage.player("Ada").say("/new"))
    for _ in range(limits.WRONG_CODES + 1):
        await site.frame({}, at=f"join/{code[:-1]}")
    assert "invites you" in (await site.frame({}, at=f"join/{code}"))[1]["html"]


async def test_a_newcomer_gets_a_seat_in_a_running_invited_game_only_once_one_is_empty(stage, site):
    couple, gus = await Couple(stage).begin(), await site.guest()
    assert "used up" in (await site.form(gus, "join", code=couple.code, name="Gus"))["text"]
    await couple.ada.say("/leave")
    assert 'data-form="join"' in (await site.frame(gus, at=f"join/{couple.code}"))[1]["html"]
    table = await table_of(stage, await site.form(gus, "join", code=couple.code, name="Gus"))
    assert table.game.awaited == [(await person_of(stage, site, gus)).id]


async def test_an_unknown_address_leads_home(site, visit):
    page = await visit(f"{site.url}/daily/x")
    await expect(page.get_by_text("There is nothing at this address.")).to_be_visible()
    await expect(page.get_by_role("link", name="To the home screen")).to_be_visible()


async def test_a_leaderboard_of_a_deck_without_the_ai_gives_way_to_the_readers_language(stage, site):
    reader = await site.headers(stage.player("Bram", "nl"))
    html = (await site.frame(reader, at="leaderboards?pack=sv"))[1]["html"]
    assert "· Nederlands</summary>" in html
