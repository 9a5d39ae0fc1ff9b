"""What past games cost: a page of them, and a record."""

from statistics import median

from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.records import StoredResult
from tests.benchmarks.speed.scale import timed
from tests.support.couple import Couple
from tests.support.match import Match
from tests.support.solo import Soloist

SIZES = (10, 10_000)


async def past_page(stage):
    """The first page of `/past`, and for the larger list also the middle one."""
    ada, found, made = Soloist(stage), [], 1
    await ada.say("/daily")
    await ada.finish()
    work, table = stage.store.work(), await ada.table()
    models = [await work.load(kind, table.id) for kind in (StoredResult, GameRecord)]
    for size, page in ((SIZES[0], 1), (SIZES[1], 1), (SIZES[1], SIZES[1] // 16)):
        work, times = stage.store.work(), []
        for number in range(made, size):
            stored, record = (model.model_copy(update={"id": f"game{number}"}) for model in models)
            work.put(stored)
            work.put(record)
            work.list_result(table.home, stored)
        if size > made:
            await work.write_unchecked()
        made = size
        for _ in range(100):
            ada.player.type(f"/past {page}")
            await stage.hear()
            times.append((await timed(stage, stage.bot.inbox.drain))[0])
            assert (await stage.settle()).text.count("Score") == 8
        found.append(f"{1000 * median(times):.1f} ms for page {page} of {size} games")
    return "; ".join(found)


async def record_size(stage):
    """Redis's own count of the memory that each record takes. Every clue has its meant words."""
    clues, match = iter(f"clue{first}{second}ish" for first in "abcdefgh" for second in "mnop"), Match(stage)
    await match.begin()
    for name in ("Eske", "Freja"):
        await stage.player(name).say("/join operative", match.group)
    sides = (match.ada, match.bram, match.red), (match.cleo, match.dorte, match.blue)
    for turn in range(10):
        giver, guesser, words = sides[turn % 2]
        found = words[turn // 2 * 2 - (turn > 7) :][: 1 if turn in (6, 7) else 2]
        await giver.say(f"/mean {', '.join(words[turn // 2 * 2 - (turn > 7) :][:3])}")
        await giver.say(f"{next(clues)} 3")
        for word in (*found, *match.bystanders[turn : turn + 1]):
            stage.now += 397 + 61 * turn
            await match.guess(guesser, word)
        await guesser.say("/pass", match.group)
    couple, ada = await Couple(stage).begin("duet"), Soloist(stage)
    await couple.win_duet()
    await ada.say("/daily")
    await ada.finish()
    sizes = []
    for name, id_ in (
        ("six players", match.id),
        ("Duet", (await stage.focus_of(couple.ada)).id),
        ("daily", (await ada.table()).id),
    ):
        moves = len((await stage.store.work().load(GameRecord, id_)).moves)
        size = await stage.redis.call("MEMORY", "USAGE", keyspace.record(GameRecord.kind, id_))
        sizes.append(f"{name}, {moves} moves: {size} bytes")
    return "; ".join(sizes)
