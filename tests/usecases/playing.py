"""Shortcuts through the use cases: begun games in each venue, and the commonest moves."""

from datetime import timedelta

from chatbot.store.records import Ledger, StoredResult
from chatbot.store.tables import Table
from chatbot.usecases.moves import clues, guesses
from chatbot.usecases.people import days, forgetting
from chatbot.usecases.solo import daily
from chatbot.usecases.tables import groups, invitations, lobbies, seats, settings
from engine.actions import Join
from engine.board import Identity, Team
from engine.clue import Clue
from engine.lobby import Lobby, Wish
from engine.seats import Role
from engine.variant import Mode
from scoring.results import Daily
from tests.support.match import SEATS

NAMES = ("Ada", "Bram", "Cleo", "Dorte", "Eske")


def seat(words):
    """The wish for a seat such as "red spymaster"."""
    team, role = (next((each for each in kind if each in words.split()), None) for kind in (Team, Role))
    return Join(team, role)


class Seated:
    """One table. Red starts, and the words are listed as they were dealt."""

    def __init__(self, club, table):
        self.club, self.table, self.id = club, table, table.id
        self.red, self.blue, self.bystanders, assassins = map(table.game.uncovered, Identity)
        self.assassin = next(iter(assassins), None)

    async def stored(self):
        return await self.club.load(Table, self.id)

    async def game(self):
        return (await self.stored()).game

    async def result(self):
        return (await self.club.load(StoredResult, self.id)).result

    async def clue(self, giver, number=1):
        await giver.do(clues.give, self.table, Clue(word="quixotic", number=number))

    async def guess(self, guesser, *words):
        return await guesser.do(guesses.guess, self.table, words)

    async def turn(self, giver, guesser, *words):
        await self.clue(giver, 9)
        await self.guess(guesser, *words)


class Match(Seated):
    """Ada leads red with Bram, and Cleo leads blue with Dorte. Eske watches. All act in the group."""

    def __init__(self, club, table, group, players):
        super().__init__(club, table)
        self.group, self.players = group, players
        self.ada, self.bram, self.cleo, self.dorte, self.eske = players

    async def win(self):
        await self.turn(self.ada, self.bram, *self.red)

    async def again(self, mode="classic", group=None):
        return await _deal(self.club, group or self.group, self.players, mode, ())

    async def ratings(self):
        """Each rated player's leaderboard and wins."""
        ledger = await self.club.load(Ledger, f"{self.group.id}:all")
        rows = ledger.rows if ledger else {}
        return {who: (league, row.wins) for league in rows for who, row in rows[league].items()}


async def begun(club, mode="classic", *, admin="Eske", ai=(), reachable=("Ada", "Cleo"), **chosen):
    """A game that Ada has started in a group, with the AI in the seats `ai`, and these settings."""
    people = [await club.person(name, reachable=name in reachable, account=name) for name in NAMES]
    group = await club.group(people[NAMES.index(admin)])
    if chosen:
        await change(people[0], group, **chosen)
    return await _deal(club, group, people, mode, ai)


async def _deal(club, group, people, mode, ai):
    players = [person.in_(group) for person in people]
    lobby = await players[0].do(groups.new_game, group, "", Mode(mode), None)
    for player, place in zip(players, SEATS[mode], strict=False):
        if place in ai:
            await players[0].do(seats.seat_the_ai, lobby, seat(place))
        else:
            await player.do(seats.join, lobby, seat(place))
    await players[0].do(lobbies.begin, lobby)
    return Match(club, await club.load(Table, lobby.id), group, players)


async def change(member, home, **chosen):
    """Change some of a home's settings, and return those that must wait."""

    async def some(context, actor, home):
        return await settings.change_settings(context, actor, home, home.settings.model_copy(update=chosen))

    return await member.do(some, home)


async def invitation(starter, mode="coop"):
    return await starter.do(
        invitations.open_lobby, Lobby(mode=Mode(mode)).join(Wish(player=starter.id)), "en"
    )


async def come_in(member, lobby, place=""):
    table = await member.do(invitations.table_for, lobby.venue.code)
    await member.do(invitations.come_in, table, seat(place))


async def invited(club, starter, guest, mode="coop"):
    """A game for two, by a code."""
    lobby = await invitation(starter, mode)
    await come_in(guest, lobby)
    return Seated(club, await club.load(Table, lobby.id))


async def alone(club, member, use_case, *arguments):
    """The solo game that a use case begins or resumes, after the AI's first move."""
    return Seated(club, await club.load(Table, (await member.do(use_case, *arguments)).table.id))


async def todays(context, actor, pack, role=Role.OPERATIVE, ago=0):
    """Today's daily board, or that of some days `ago`."""
    return await daily.play(
        context, actor, Daily(pack, days.today(context, actor.person) - timedelta(ago), role)
    )


async def play_daily(club, member, *, wins=False, pack="en"):
    board = await alone(club, member, todays, pack)
    await (find_every_agent(board, member) if wins else board.guess(member, board.assassin))
    return board


async def find_every_agent(board, operative):
    while not (game := await board.game()).outcome:
        await board.guess(operative, game.uncovered(game.team.agent)[0])


async def forget(club, member):
    await club.do(forgetting.leave_everything, member.id)
    await club.do(forgetting.forget, member.id)
