"""Each check can fail. A run ends at the first broken promise, so these are far shorter than they look."""

from itertools import count
from math import inf

import pytest

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.board import board_post
from chatbot.chat.posts.key import key_message
from chatbot.chat.posts.scene import command_button
from chatbot.chat.presenters import keys
from chatbot.chat.presenters.group import GroupAudience
from chatbot.chat.presenters.scenes import scene_of
from chatbot.store import keyspace
from chatbot.store.game_records import GameRecord
from chatbot.store.work import Work
from chatbot.support.logs import DiscreetFormatter
from chatbot.usecases.moves import endings, fairness, path
from chatbot.usecases.people.reach import private_chat
from chatbot.usecases.standings import ledgers
from chatbot.workers import loop
from engine import views
from engine.actions import Guess
from engine.seats import Role
from tests.simulation import faults, network, people
from tests.simulation.checks import (
    KeyLeaked,
    MoveAstray,
    QueueStuck,
    RecordWrong,
    ReminderMissing,
    TablesWrong,
)
from tests.simulation.simulation import simulate
from tests.simulation.workers import Fate


@pytest.fixture
def trips(redis):
    async def run(check, words):
        with pytest.raises(check, match=words):
            await simulate(redis, seed=1, chats=1, days=5)

    return run


async def test_an_update_that_is_stored_twice_is_noticed(trips, monkeypatch):
    marks = count()
    monkeypatch.setattr(keyspace, "accepted", lambda *_: f"{keyspace.PREFIX}accepted:{next(marks)}")
    monkeypatch.setattr(network, "REPEATED", 1)
    await trips(MoveAstray, "is doubled")


async def test_a_guess_that_is_confirmed_and_not_stored_is_noticed(trips, monkeypatch):
    play = path.make

    async def forgetful(context, table, actor, action):
        return await play(
            context, table.model_copy(deep=True) if isinstance(action, Guess) else table, actor, action
        )

    monkeypatch.setattr(path, "make", forgetful)
    await trips(MoveAstray, "was due, and is lost")


async def test_a_key_in_the_groups_picture_is_noticed(trips, monkeypatch):
    cards = views._cards
    monkeypatch.setattr(views, "_cards", lambda game, _: cards(game, game.board.key))
    await trips(KeyLeaked, "in a picture")


async def test_a_key_in_an_operatives_text_is_noticed(trips, monkeypatch):
    async def tell_the_operative(context, table, spymaster, news, is_new):
        for operative in table.game.players(role=Role.OPERATIVE):
            if chat := await private_chat(context, operative):
                secret = key_message(
                    await scene_of(context, table, chat), views.key_view(table.game, spymaster)
                )
                context.work.send(chat.id, secret.but(person=operative, picture=None))

    monkeypatch.setattr(keys, "send", tell_the_operative)
    await trips(KeyLeaked, "in a text")


async def test_buttons_that_give_the_agents_away_are_noticed(trips, monkeypatch):
    async def too_helpful(audience, move, news):
        table = move.table
        agents = table.game.uncovered(table.game.team.agent)
        post = board_post(await scene_of(audience.context, table, audience.group))
        await audience.send(
            audience.group,
            post.but(buttons=tuple((command_button(word, Command(Verb.MARK)),) for word in agents)),
        )

    monkeypatch.setattr(GroupAudience, "show_move", too_helpful)
    await trips(KeyLeaked, "in the buttons")


async def test_a_forgotten_spymaster_who_comes_back_to_guess_is_noticed(trips, monkeypatch):
    async def anyone_may(*_):
        pass

    def come_back(circle, table):
        circle.network.say(circle.players[0], "/forgetme yes")
        circle.network.say(circle.players[0], "/join red operative", circle.group)

    monkeypatch.setattr(fairness, "require_fresh_eyes", anyone_may)
    monkeypatch.setattr(people.Friends, "move", come_back)
    await trips(KeyLeaked, "is its operative")


async def test_a_log_that_quotes_an_error_is_noticed(trips, monkeypatch):
    def glitch_once(job, random):
        if job.kind != "inbox" or job.next_call != "MGET" or job.has_glitched:
            return Fate.GOES
        job.has_glitched = True
        return Fate.GLITCH

    monkeypatch.setattr(faults, "fate_of", glitch_once)
    monkeypatch.setattr(DiscreetFormatter, "format", lambda _, record: str(record.exc_info))
    await trips(KeyLeaked, "in the log")


async def test_an_alarm_that_is_set_too_late_is_noticed(trips, monkeypatch):
    set_alarm = Work.set_alarm
    monkeypatch.setattr(
        Work, "set_alarm", lambda work, alarm, due, *rest: set_alarm(work, alarm, due and due + 86400, *rest)
    )
    await trips(ReminderMissing, "needs an alarm")


async def test_a_message_that_is_tried_for_ever_is_noticed(trips, monkeypatch):
    monkeypatch.setattr(loop, "TRIES", inf)
    monkeypatch.setattr(faults, "LASTING", 1)
    monkeypatch.setattr(loop, "RETRY_GAP", 60)  # Fewer tries fill the time.
    await trips(QueueStuck, "has not drained")


@pytest.fixture
def early_resignation(monkeypatch):
    monkeypatch.setattr(
        people.Friends, "meddle", lambda it, player: it.network.say(player, "/resign yes", it.group)
    )


@pytest.mark.usefixtures("early_resignation")
async def test_a_record_without_its_last_move_is_noticed(trips, monkeypatch):
    keep = endings._keep_record

    async def too_soon(context, table):
        await keep(context, table)
        (await context.work.load(GameRecord, table.id)).moves.pop()

    monkeypatch.setattr(endings, "_keep_record", too_soon)
    await trips(RecordWrong, "does not replay to its end")


@pytest.mark.usefixtures("early_resignation")
async def test_a_record_that_has_only_its_end_is_noticed(trips, monkeypatch):
    monkeypatch.setattr(Work, "list_move", lambda *_: None)
    monkeypatch.setattr(endings, "the_deal", lambda game: game)
    await trips(RecordWrong, "does not begin with its deal")


@pytest.mark.usefixtures("early_resignation")
async def test_a_result_that_counts_twice_is_noticed(trips, monkeypatch):
    entries = ledgers.entries

    def twice(rows, result, period):
        return entries(ledgers.enter(rows, entries(rows, result, period)), result, period)

    monkeypatch.setattr(ledgers, "entries", twice)
    await trips(TablesWrong, "the ledgers")
