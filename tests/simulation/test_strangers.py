"""The promises among strangers hold in short stories, and each of their checks can fail."""

import pytest

from chatbot.chat.presenters.friends import FriendsAudience
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Span
from chatbot.usecases.strangers import bans, relations, searching
from chatbot.usecases.tables import friends
from chatbot.usecases.talk import talking
from tests.simulation import gathering, guests, mingling, network, people
from tests.simulation.checks import Intrusion, MatchAstray
from tests.simulation.coverage import covered
from tests.simulation.simulation import simulate
from tests.support.stage import DAY, MINUTE

GAP = 2 * MINUTE  # Between two scenes.


class Story(guests.WithGuests):
    """Ada and Bram have chat accounts, and Robin is a guest. Each scene is a method and its people."""

    def __init__(self, world, scenes):
        super().__init__(world)
        self._scenes = list(scenes)
        self._cast = {"ada": self.newcomer(), "bram": self.newcomer(), "robin": world.site.newcomer()}
        self._cast["robin"].subscribe()
        self.network.say(self._cast["ada"], "/start")

    def act(self):
        if self._scenes:
            who, scene, *others = self._scenes.pop(0).split()
            getattr(self, scene)(*(self._cast[each] for each in (who, *others)))
            self.world.agenda.add(GAP, self.act)

    def finds(self, player):
        mingling.find(self, player, "duet")

    def waves(self, player):
        mingling.send(self, player, self._latest(player), "/say 👋")

    def resigns(self, player):
        mingling.send(self, player, self._latest(player), "/resign yes")

    def rematches(self, player):
        mingling.send(self, player, self._latest(player), "/rematch")

    def blocks(self, player, other):
        mingling.defend(self, player, "block", [self.id_of(other)])

    def reports(self, player, other):
        mingling.defend(self, player, "report", [self.id_of(other)])

    def is_forgotten(self, player):
        self.network.say(player, "/forgetme yes")

    def becomes(self, guest, player):
        guest.merge_with(self.id_of(player))

    def is_suspected(self, player):
        self.world.host.suspect(self.id_of(player))

    def _latest(self, player):
        tables = self.mirror.tables.values()
        return [each for each in tables if each.game and each.game.seat(self.id_of(player))][-1]


@pytest.fixture
def tell(redis, monkeypatch):
    async def run(*scenes):
        monkeypatch.setattr(network, "LATE", 0)
        monkeypatch.setattr(gathering, "gather", lambda world, _: [Story(world, scenes)])
        return covered(await simulate(redis, seed=1, chats=1, days=(len(scenes) + 1) * GAP / DAY))

    return run


def met(one, other):
    return f"{one} finds", f"{other} finds"


def fallen_out(one, other):
    return *met(one, other), f"{one} resigns", f"{one} blocks {other}"


async def never(*_, **__):
    return False


async def test_every_promise_holds_among_strangers(redis, monkeypatch):
    monkeypatch.setattr(people, "BANS", 0.1)
    monkeypatch.setattr(mingling, "WHIMS", {"talk": 3, "block": 1, "unblock": 1, "report": 1})
    monkeypatch.setattr(gathering, "gather", lambda world, _: [guests.Seekers(world, "duet", "coop")])
    counts = covered(await simulate(redis, seed=1, chats=1, days=0.1, acts=10))
    assert counts["strangers: matches"]


async def test_a_merge_keeps_a_blocked_guest_from_a_game_with_their_blocker(tell):
    counts = await tell(*fallen_out("ada", "robin"), *met("ada", "bram"), "robin becomes bram")
    assert (counts["strangers: /block"], counts["strangers: matches"], counts["guests merged"]) == (1, 2, 1)


async def test_a_ban_calls_off_the_games_of_someone_who_came_back_after_the_report(tell):
    reported = *met("ada", "bram"), "ada reports bram", "bram is_forgotten"
    counts = await tell(*reported, *met("bram", "robin"), "ada is_suspected")
    assert counts["strangers: games called off"] == 1


@pytest.mark.parametrize(("reader", "place"), [("ada", "a chat"), ("robin", "a frame")])
async def test_talk_that_passes_a_block_is_noticed(tell, monkeypatch, reader, place):
    async def everything(context, player, lines):
        return lines

    monkeypatch.setattr(talking, "heard_by", everything)
    with pytest.raises(Intrusion, match=f"talk from .* in {place}"):
        await tell(*fallen_out(reader, "bram"), "bram waves")


@pytest.mark.parametrize(("reader", "place"), [("ada", "a chat"), ("robin", "a push")])
async def test_a_rematch_that_passes_a_block_is_noticed(tell, monkeypatch, reader, place):
    monkeypatch.setattr(friends, "is_apart_from_any", never)
    monkeypatch.setattr("tests.simulation.site.ZONES", [""])  # So that Robin is awake.
    with pytest.raises(Intrusion, match=f"an invitation from .* in {place}"):
        await tell(*fallen_out(reader, "bram"), "bram rematches")


async def test_a_match_that_passes_a_block_is_noticed(tell, monkeypatch):
    monkeypatch.setattr(relations, "are_apart", never)
    with pytest.raises(Intrusion, match="in spite of a block"):
        await tell(*fallen_out("ada", "bram"), *met("bram", "ada"))


async def test_a_block_that_is_told_is_noticed(tell, monkeypatch):
    async def tell_why(audience, table, news):
        for chat in await audience.chats():
            await audience.send(chat, Post(text=(Span(text="They have blocked you."),)))

    monkeypatch.setattr(FriendsAudience, "see_off", tell_why)
    with pytest.raises(Intrusion, match="is told of a /block"):
        await tell(*met("ada", "bram"), "ada blocks bram")


async def test_a_ban_that_calls_off_no_game_is_noticed(tell, monkeypatch):
    async def none(*_):
        return []

    monkeypatch.setattr(bans, "tables_of", none)
    with pytest.raises(Intrusion, match="has not called off"):
        await tell(*met("ada", "bram"), "bram is_suspected")


async def test_a_search_that_is_matched_twice_is_noticed(tell, monkeypatch):
    monkeypatch.setattr(searching, "withdraw", never)
    with pytest.raises(MatchAstray, match="no search left"):
        await tell(*met("ada", "bram"), "robin finds")
