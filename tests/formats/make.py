"""Saves the two fixtures of the present format: `python -m tests.formats.make FOLDER`.

The first has a Telegram game in every phase. The second has games on Signal and in the terminal, and
every kind of item waiting in a queue.

Run it once for each new format. The files of released formats are never made again.
"""

import asyncio
import sys
import tempfile
from contextlib import asynccontextmanager, closing
from pathlib import Path

from chatbot.hosting.backup import back_up
from chatbot.messages.forms import PlaySolo, Subscription
from chatbot.messages.incoming import BanOrder, GuestCheck, PageForm, PageMove
from chatbot.messages.pushes import Push
from chatbot.messages.site import Site
from chatbot.site.pusher import make_push_key
from chatbot.store.connection import Connection
from chatbot.store.contacts import Ban
from chatbot.store.embedded import EmbeddedRedis
from chatbot.store.game_records import Draft, Line
from chatbot.store.items import written
from chatbot.store.migrations import current_format
from chatbot.store.records import Lessons, ModelAnswer, WrongCodes
from chatbot.store.store import FROM_ONE_PERSON
from chatbot.usecases.people import guests
from engine.board import Identity
from tests.support.couple import code_in
from tests.support.match import begun
from tests.support.other_stages import SignalStage, TerminalStage
from tests.support.people import upgrade
from tests.support.push_server import PushServer
from tests.support.signal_server import SignalServer
from tests.support.solo import Soloist
from tests.support.stage import DAY, HOUR, Stage
from tests.support.telegram_server import ApiError, TelegramServer

# Who says what in a group's game: 0 is Ada, who leads red with Bram, and 2 is Cleo, who leads blue.
GAMES = [
    ("classic", ["digest on", "timezone Amsterdam"], [(1, "/timer")]),
    ("three nl", [], [(0, "/clue quixotic 2"), (1, "/guess {red}"), (1, "/mark {blue}")]),
    ("coop da", ["cover spymaster"], [(0, "/clue quixotic 1"), (1, "/guess {red}"), (1, "/pass")]),
    ("classic", [], [(0, "deja vu 2")]),
    ("classic", [], [(0, "/clue quixotic 0"), (2, "/challenge")]),
    ("classic", [], [(0, "/clue {red} 1")]),
    ("classic", [], [(0, "/clue quixotic unlimited"), (1, "/guess {assassin}")]),
    ("coop", [], [(1, "/resign yes"), (1, "/rematch"), (1, "/addbot operative")]),
]
ALONE = [
    "/public Fox",
    "/daily on",
    "/quiet 22-7",
    "/daily",
    None,
    "/debrief",
    "/campaign go",
    None,
    "/campaign 4 go",
    "/hint",
]
THROTTLED = ApiError(429, "Too Many Requests", retry_after=600)


def fixtures(folder, version):
    return folder / f"format-{version}.backup", folder / f"format-{version}-buttonless.backup"


async def play_every_phase(stage):
    for mode, settings, moves in GAMES:
        match = await begun(stage, mode, *settings)
        words = {"red": match.red[0], "blue": match.blue[0], "assassin": match.assassin}
        for who, text in moves:
            await match.players[who].say(text.format(**words), match.group if text.startswith("/") else None)
    alone = Soloist(stage, "Freja")
    for text in (*ALONE, "/words " + ",".join((await match.game()).board.words), "/solo spymaster"):
        await (alone.say(text) if text else alone.finish())
    await keep_a_models_answer(stage, await alone.table())
    await stage.wait(HOUR)
    alone.player.type("/stats")  # One waits in the outbox, and one in the inbox.
    await stage.hear()
    await stage.bot.inbox.drain()
    alone.player.type("/rules")
    await stage.hear()


async def keep_a_models_answer(stage, table):
    work, words = stage.store.work(), ["knight", "dream"]
    work.put(ModelAnswer(id=ModelAnswer.id_of("tiny", "en", "quixotic"), words=words))
    lacked, picked = {0: ["zorblax"]}, {0: list(table.game.board.words[:2])}
    work.put(Lessons(id=table.id, told={"quixotic": words}, lacked=lacked, picked=picked, waited=1.5))
    await work.write_unchecked()


async def play_on_signal(stage):
    """A group with a menu on offer, a solo game, and a game in which the AI has yet to guess."""
    match = await begun(stage)
    await match.ada.say("/clue quixotic 2", match.group)
    await match.guess(match.bram, match.red[0])
    await match.ada.say("/language", match.group)

    await stage.player("Freja").say("/daily")
    await play_without_a_group(stage)

    gus, group = stage.player("Gus"), stage.group()
    for text in ("/new coop", "/join spymaster", "/addbot operative", "/begin"):
        await gus.say(text, group)
    gus.type("/clue gloomy 2", group)
    gus.type(None, group, kind="UPDATE")
    await stage.hear()
    stage.server.is_up = False  # So the bot cannot ask who is in the group, and that update waits.
    await stage.bot.inbox.drain()


async def play_without_a_group(stage):
    """Ida must guess in her Duet with Jon, who has said what he means. Kim's invitation is open."""
    ida, jon = stage.player("Ida"), stage.player("Jon")
    await jon.say(f"/join {code_in(await ida.say('/new duet'))}")
    game = (await stage.focus_of(jon)).game
    await ida.say("/clue quixotic 1")
    await jon.say(f"/guess {game.uncovered(Identity.BYSTANDER, game.seats[0].team)[0]}")
    await jon.say(f"/mean {game.uncovered(game.seats[1].team.agent, game.seats[1].team)[0]}")
    await jon.say("/clue gloomy 1")
    await jon.say("/say 👋")
    work, line = stage.store.work(), Line(at=stage.now, by=game.seats[1].player, text="good luck")
    work.put(Draft(id=line.by, table=(await stage.focus_of(jon)).id, line=line))
    await work.write_unchecked()
    await meet_a_stranger(stage)
    kim = stage.player("Kim")
    for text in ("/words food mix", "/words " + "\n".join(f"cat{n},kat{n}" for n in range(25)), "/new de"):
        await kim.say(text)


async def meet_a_stranger(stage):
    """Lea has reported and blocked Max, and waits for another partner. Someone long gone is banned."""
    lea, max_ = stage.player("Lea"), stage.player("Max")
    await max_.say("/find")
    for text in ("/find as Owl", "/talk on", "/report", "/block", "/find duet"):
        await lea.say(text)
    work = stage.store.work()
    work.put(Ban(id="gone", player="gone", marks=[]))
    await work.write_unchecked()


async def play_in_the_terminal(stage):
    """Bram is left at the keyboard, and must guess."""
    ada, bram, group = stage.player("Ada"), stage.player("Bram"), stage.group()
    await ada.say("/new coop", group)
    await ada.say("/join spymaster", group)
    await bram.say("/join operative", group)
    await ada.say("/begin", group)
    await ada.say("/clue quixotic 2", group)
    await bram.say("/board", group)


async def fill_telegram_queues(stage):
    """It starts a day early, so that a daily nudge is due at the moment when a new stage starts."""
    stage.now -= DAY
    alone = Soloist(stage, "Hanne")
    for text in ("/daily on", "/solo operative", None, "/solo operative", None):
        await (alone.say(text) if text else alone.finish())
    await stage.wait(DAY - 2 * HOUR - 1)
    await hold_a_bounced_reminder(stage)
    match = await begun(stage)
    await hold_messages(stage, match, alone)
    await hold_updates(stage, match)


async def hold_a_bounced_reminder(stage):
    """It waits behind an upload that Telegram will not hand over yet."""
    match = await begun(stage, "coop")
    await stage.wait(2 * HOUR - 1)
    stage.server.fail("getFile", THROTTLED)
    await match.ada.say("", caption="/words", document={"file_id": "list", "file_unique_id": "list"})
    match.ada.set_bot_status("kicked", tell=False)
    await stage.wait(1)


async def hold_messages(stage, match, alone):
    """Telegram throttles the bot, so the outboxes keep each kind of item and of picture."""
    await match.ada.say("/clue quixotic 2", match.group)
    stage.server.fail("deleteMessage", THROTTLED)
    await match.bram.say("/board", match.group)
    other = await begun(stage)
    await other.ada.say("/clue quixotic 2", other.group)
    stage.server.fail("editMessageMedia", THROTTLED)
    await other.guess(other.bram, "zzz", other.red[0])
    await other.guess(other.bram, other.bystanders[0])
    stage.server.fail("sendPhoto", THROTTLED, THROTTLED)
    await match.cleo.say("/key")
    await alone.say("/campaign")
    await alone.say("/stats")


async def hold_updates(stage, match):
    """The bot hears these, and stops before it handles any."""
    stage.bot.chats.site = Site("https://play.example.org")
    await match.dorte.say("/app")
    await stage.store.accept([("answered", await page_move(stage, match, "first"))])
    await stage.settle()
    await stage.start(pacing=True)
    await match.bram.say("/snooze 5s", match.group)
    stage.now += 5
    match.bram.push(*match.bram.button(match.red[0], match.group))
    for _ in range(FROM_ONE_PERSON.burst + 1):
        match.eske.type("/rules")
    match.dorte.type("", match.group, left_chat_member=match.dorte.user)
    joined = stage.group()
    match.eske.set_bot_status("kicked", joined, tell=False)
    match.eske.set_bot_status("member", joined)
    stage.server.push(message=upgrade(stage.server, stage.group())[0])
    await stage.hear()
    await stage.store.accept([("page", await page_move(stage, match, "second"))])
    await hold_a_guests_updates(stage)
    stage.now += 1
    await stage.store.sweep()


async def hold_a_guests_updates(stage):
    """Lotte has asked for the daily, and a push waits for her."""
    await make_push_key(stage.redis)
    context = stage.bot.service.looking(None)
    guest = guests.admit(context, "nl", "Europe/Amsterdam")
    guest.name, guest.push = "Lotte", Subscription(**PushServer("http://127.0.0.1:1").subscription())
    context.work.add(WrongCodes(id="somewhere", digests=["0" * 32]))
    await context.work.write_unchecked()
    push = Push(title="Codenames", body="Jij bent aan de beurt.", path="daily")
    await stage.redis.call("RPUSH", f"{stage.store.pushes.name}:items:{guest.id}", written(push))
    daily = PageForm(address=guest.id, id="daily", form=PlaySolo(game="daily"))
    await stage.store.accept(
        [("form", daily), ("check", GuestCheck(address=guest.id)), ("ban", BanOrder(address="gone"))]
    )


async def page_move(stage, match, id_):
    player, step = (await stage.person(match.bram)).id, (await match.game()).step
    move = {"id": id_, "player": player, "table": match.id, "step": step, "act": "pass"}
    return PageMove(address=player, **move)


@asynccontextmanager
async def saved_as(file):
    """Yields an empty store, and backs it up afterwards."""
    with tempfile.TemporaryDirectory() as folder, EmbeddedRedis(Path(folder)) as embedded:
        redis = Connection(embedded.url)
        yield redis
        await back_up(redis, file)
        await redis.close()


async def perform(play, stage):
    stage.random.seed(play.__name__)  # Stages that share a store must not draw the same ids.
    await stage.start()
    await play(stage)
    await stage.platform.close()


async def make(phases, buttonless):
    with closing(TelegramServer()) as server:
        async with saved_as(phases) as redis:
            await perform(play_every_phase, Stage(redis, server))
    with closing(TelegramServer()) as server, closing(SignalServer()) as daemon:
        async with saved_as(buttonless) as redis:
            await perform(play_on_signal, SignalStage(redis, daemon))
            await perform(play_in_the_terminal, TerminalStage(redis))
            await perform(fill_telegram_queues, Stage(redis, server))


def main(folder):
    files = fixtures(folder, current_format())
    for file in files:
        if file.exists():
            sys.exit(f"{file} exists, and a fixture is never made again.")
    asyncio.run(make(*files))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
