import json
import threading

from chatbot.hosting.archive import KINDS
from chatbot.messages.forms import Subscription
from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.homes import Person
from chatbot.store.records import DailySeed, OwnWords, SeenWords
from chatbot.store.table_parts import Hint, Meant
from chatbot.usecases.people import export
from chatbot.usecases.refusals import Why
from chatbot.usecases.talk import talking
from tests.usecases.club import refused
from tests.usecases.playing import alone, begun, change, invitation, invited, play_daily, todays


async def data_of(member, part=1):
    return json.loads((await member.do(export.export, part)).text)


async def alter(club, kind, id_, change):
    work = club.store.work()
    change(await work.load(kind, id_))
    await work.write_unchecked()


def test_every_kind_of_record_is_exported_or_left_out_for_a_reason():
    decided = [Person, *(section.kind for section in export.SECTIONS), *export.LEFT_OUT]
    assert sorted(kind.kind for kind in decided) == sorted(kind.kind for kind in KINDS)


def test_a_new_field_of_a_person_is_exported_only_once_someone_has_decided_so():
    """If it holds a secret, or what another person did, exclude it in `export._person`."""
    fields = """id language deck theme theme_mixed settings latest identities groups visited merged_guests
        name initial handle zone zone_changed_on quiet never_quiet quiet_weekends away_until tables
        has_moved talked_at focus flooded_at public_name modes sign_outs signed_out_at wrong_codes
        wrong_code_at asked_at has_met_strangers left language_from has_push"""
    assert set(export._person(Person(id="ada", name="Ada"))) == set(fields.split())


async def test_it_has_their_own_games_and_words_and_none_of_a_partners(club):
    ada = await club.person("Ada", account="ada-account", zone="Europe/Oslo")
    bram = await club.person("Bram", account="bram-account", handle="bram-handle", zone="Asia/Tokyo")
    await change(bram, await bram.record(), timezone="Asia/Tokyo")
    game = await invited(club, bram, ada)
    await game.turn(bram, ada, game.assassin)
    for member, text in ((ada, "my own line"), (bram, "his line")):
        await member.do(talking.say, game.table, text)
        await member.do(talking.keep_draft, game.table, f"{text}, unsent")
    meant = [Meant(clue=0, by="bram", words=["HIS MEANING"]), Meant(clue=0, by="ada", words=["HERS"])]
    await alter(club, GameRecord, game.id, lambda record: record.meant.extend(meant))
    daily = await play_daily(club, ada, wins=True)

    data = await data_of(ada)
    assert (data["person"]["zone"], data["person"]["identities"][0]["account"]) == (
        "Europe/Oslo",
        "ada-account",
    )
    assert [each["id"] for each in data["results"]] == [daily.id, game.id]
    record = data["finished_games"][1]
    assert [event["kind"] for event in record["game"]["log"]][:2] == ["clue", "guess"]
    assert all(card["identity"] for card in record["game"]["cards"])
    [move] = record["my_moves"]
    assert game.assassin in str(move)
    assert [each["words"] for each in record["my_meanings"]] == [["HERS"]]
    assert [line["text"] for line in data["talk"][0]["lines"]] == ["my own line"]
    assert data["drafts"][0]["line"]["text"] == "my own line, unsent"
    assert [each["table"] for each in data["daily_attempts"]] == [daily.id]
    assert next(each for each in data["ledgers"] if each["id"] == "ada:all")["rows"]
    others = ("Bram", "bram-account", "bram-handle", "Tokyo", "his line", "HIS MEANING")
    assert [each for each in others if each in str(data)] == []


async def test_it_has_their_word_lists_and_not_the_order_in_which_words_were_dealt(club):
    ada, work = await club.person("Ada"), club.store.work()
    work.add(OwnWords(id="ada", words=["OWL", "FOX"]))
    work.add(SeenWords(id=SeenWords.id_of("ada", None), words=["OWL", "FOX"]))
    await work.write_unchecked()
    data = await data_of(ada)
    assert (data["word_lists"][0]["words"], data["words_dealt"][0]["words"]) == (
        ["OWL", "FOX"],
        ["FOX", "OWL"],
    )


async def test_a_groups_ledger_has_only_their_own_rows(club):
    match = await begun(club)
    await match.win()
    [rows] = [each["rows"] for each in (await data_of(match.ada))["ledgers"] if each["id"].endswith(":all")]
    assert {who for league in rows.values() for who in league} == {"ada"}


async def test_a_running_game_reads_the_same_whatever_its_secrets_are_even_for_its_spymaster(club):
    match = await begun(club)
    before = await data_of(match.ada)
    assert [card["word"] for card in before["tables"][0]["running_game"]["cards"]] == list(
        match.table.game.board.words
    )

    def change_the_secrets(table):
        board = table.game.board
        table.game = table.game.but(board=board.but(key=board.key[::-1], cover_order=board.cover_order[::-1]))
        table.notes.meant = [Meant(clue=0, by="ada", words=match.red[:1])]
        table.notes.hint = Hint(step=1, word=match.red[0])

    await alter(club, type(match.table), match.id, change_the_secrets)
    assert await data_of(match.ada) == before


async def test_it_holds_no_code_seed_push_key_or_set_clue(club):
    push = Subscription(endpoint="https://push.invalid/mine", p256dh="p" * 87, auth="a" * 22)
    ada = await club.person("Ada", push=push)
    lobby, daily = await invitation(ada), await alone(club, ada, todays, "en")
    [seed] = [
        DailySeed.read(await club.redis.call("GET", name)) async for name in club.redis.scan("*:seed:*")
    ]
    data = await data_of(ada)
    assert {table["id"] for table in data["tables"]} == {lobby.id, daily.id}
    assert daily.table.game.board.set_clues
    assert [table["running_game"]["set_clues"] for table in data["tables"] if table["running_game"]] == [[]]
    secrets = (lobby.venue.code, seed.secret, push.endpoint, push.p256dh, push.auth)
    assert [each for each in secrets if each in str(data)] == []


async def test_many_games_come_in_parts_and_are_replayed_off_the_event_loop(club, monkeypatch):
    ada, bram, threads, replay = await club.person("Ada"), await club.person("Bram"), set(), export.positions
    monkeypatch.setattr(export, "GAMES_A_PART", 2)
    monkeypatch.setattr(
        export, "positions", lambda *given: threads.add(threading.get_ident()) or replay(*given)
    )
    games = []
    for _ in range(3):
        games.insert(0, game := await invited(club, ada, bram))
        await game.turn(ada, bram, game.assassin)
    parts = [[each["id"] for each in (await data_of(ada, part))["finished_games"]] for part in (1, 2)]
    assert parts == [[games[0].id, games[1].id], [games[2].id]]
    assert threading.get_ident() not in threads
    for part in (0, 3):
        with refused(Why.NO_SUCH_PAGE, limit=2):
            await data_of(ada, part)
    await club.redis.call("SET", keyspace.record(GameRecord.kind, games[0].id), "damaged")
    assert [each["id"] for each in (await data_of(ada))["finished_games"]] == [games[1].id]


async def test_one_person_gets_five_at_once_and_then_one_every_ten_minutes(club):
    ada, bram = await club.person("Ada"), await club.person("Bram")
    for _ in range(5):
        await data_of(ada)
    with refused(Why.EXPORTED_TOO_OFTEN, seconds=600):
        await data_of(ada)
    await data_of(bram)
    await club.wait(600)
    await data_of(ada)
