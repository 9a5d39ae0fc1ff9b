"""Circles with guests, who play on the site: in a group's games, by invitation and alone."""

from datetime import UTC, datetime
from itertools import cycle

from chatbot.messages.forms import NewGame, PlaySolo
from engine.seats import Role
from engine.variant import Mode
from tests.simulation import mingling
from tests.simulation.people import Circle, Friends
from tests.support.stage import DAY

ERASES, MERGES, IDLERS = 0.01, 0.03, 0.04  # At each act.
SUBSCRIBES = 0.7
AT_A_TABLE = [
    "/hint", "/snooze", "/timer", "/skip", "/takeover", "/addbot", "/challenge", "/join", "/leave", "/resign",
]  # fmt: skip
SCREENS = ["", "game/", "daily", "campaign", "leaderboards", "record", "settings"]
SOLO = {
    "/daily": PlaySolo(game="daily"),
    "/solo spymaster": PlaySolo(game="practice", role=Role.SPYMASTER),
    "/solo duet": PlaySolo(game="duet"),
    "/solo operative": PlaySolo(game="practice"),
    "/campaign 1 go": PlaySolo(game="mission", mission=1),
    "/daily spymaster": PlaySolo(game="daily", role=Role.SPYMASTER),
    "/solo classic": PlaySolo(game="classic"),
    "/daily yesterday": PlaySolo(game="daily"),  # Its date is added when it is sent.
}


class WithGuests(Circle):
    """A circle that always has its number of guests. It replaces one who is erased, dropped or merged."""

    def welcome(self, count):
        self.guests = [self._new_guest() for _ in range(count)]

    def act(self):
        self.guests = [each if self._is_guest(each) else self._new_guest() for each in self.guests]
        if self.world.clock.now >= self.world.ends_at:
            for guest in self.guests[:1]:
                if table := self.table_of(guest.person):
                    guest.do(table, "/resign")
        else:
            self._drift(self.random.choice(self.guests))
        super().act()

    @property
    def members(self):
        return [*self.guests, *self.players]

    def table_of(self, player):
        """Their latest live table, if they have one."""
        person = self.mirror.people.get(player)
        tables = [self.mirror.tables[id_] for id_ in person.tables] if person else []
        return next((table for table in reversed(tables) if table.live), None)

    def _new_guest(self):
        guest = self.world.site.newcomer()
        if self.random.random() < SUBSCRIBES:
            guest.subscribe()
        return guest

    def _is_guest(self, browser):
        person = self.mirror.people.get(browser.person)
        return browser.person is None or (person and person.is_guest)

    def _drift(self, guest):
        """All that a guest does besides playing."""
        random, table = self.random, self.table_of(guest.person)
        roll = random.random()
        if roll < 0.08 and table:
            guest.do(table, random.choice(AT_A_TABLE))
        elif roll < 0.16:
            guest.open(random.choice(SCREENS))
        elif roll < 0.17:
            guest.takes_pushes = False
        if random.random() < IDLERS:
            self._idle(table)
        if random.random() < ERASES:
            guest.erase()
        if random.random() < MERGES and (person := self.mirror.person(random.choice(self.players).id)):
            guest.merge_with(person.id)

    def _idle(self, table):
        """A passer-by watches a game, opens a lobby or does nothing, and never makes a move."""
        idler = self.world.site.newcomer()
        if table and table.code:
            idler.open(f"join/{table.code}")
        elif self.random.random() < 0.3:
            idler.submit(NewGame(name=idler.name, mode=Mode.CLASSIC, pack="en"))


class Hosts(WithGuests, Friends):
    """A group that gives half of its seats to guests, by `/invite`."""

    def __init__(self, world, mode):
        super().__init__(world, mode)
        self.welcome(len(self._seats) // 2)

    def play(self):
        table, host = self.table(), self.players[0]
        outside = [each for each in self.guests if table and each.person not in table.players]
        if table and table.live and not table.code:
            self.network.say(host, "/invite", self.group)
        elif table and table.lobby:
            self._fill(table)
        elif table and table.running and outside and self.random.random() < 0.3:
            outside[0].join(table.code)
        else:
            super().play()

    def _begin(self):
        for command in (f"/new {self._mode}", "/invite"):
            self.network.say(self.players[0], command, self.group)

    def _fill(self, table):
        seats = self.random.sample(self._seats, len(self._seats))
        for player in (*self.guests, *self.players)[: len(seats)]:
            if player in self.guests:
                player.join(table.code)
            self.say(player, f"/join {seats.pop()}", self.group, table)
        self.world.agenda.add(5, lambda: self.network.say(self.players[0], "/begin", self.group))


class Strangers(WithGuests):
    """Two guests and someone with a chat account. Any of them invites another."""

    mingles = 0.2

    def __init__(self, world, *modes):
        super().__init__(world)
        self._modes = cycle(modes)
        self.network.say(self.newcomer(), "/start")
        self.welcome(2)

    def play(self):
        everyone = {each: self.id_of(each) for each in self.random.sample(self.members, 3)}
        one, table = next(
            ((each, table) for each, id_ in everyone.items() if (table := self.table_of(id_))),
            (next(iter(everyone)), None),
        )
        if table is None:
            self._invite(one)
        elif table.lobby:
            other = next((each for each, id_ in everyone.items() if id_ not in table.players), one)
            if other in self.guests:
                other.join(table.code)
            else:
                self.network.say(other, f"/join {table.code}")
        elif not table.game.awaited:
            self.say(one, self.random.choice(["/addbot", "/resign yes"]), None, table)
        elif table.game.awaited[0] in self.mirror.people:
            self.move(table)

    def meddle(self, player):
        self.tap_any(player, player.id)

    def _invite(self, starter):
        mode = next(self._modes)
        if starter in self.guests:
            starter.submit(NewGame(name=starter.name, mode=mode, pack="en"))
        else:
            self.network.say(starter, f"/new {mode}")


class Seekers(Strangers):
    """Two guests and two chat accounts, who mostly meet by a search, and often fall out."""

    mingles = 0.8

    def __init__(self, world, *modes):
        super().__init__(world, *modes)
        self.network.say(self.newcomer(), "/start")

    def play(self):
        idle = [each for each in self.members if not self.table_of(self.id_of(each))]
        if idle and self.random.random() < len(idle) / 5:
            mode = next(self._modes)
            for each in self.random.sample(idle, min(len(idle), 3)):
                mingling.find(self, each, mode)
        else:
            super().play()


class LoneGuest(WithGuests):
    """A guest who plays alone, and sometimes under their chat account. A merge can find two of one daily."""

    def __init__(self, world):
        super().__init__(world)
        self._starts = cycle(SOLO)
        self.network.say(self.newcomer(), "/daily")
        self.welcome(1)

    def play(self):
        [guest], [player] = self.guests, self.players
        person = self.mirror.person(player.id) if self.random.random() < 0.3 else None
        table = self.table_of(person.id if person else guest.person)
        if table is None and person:
            self.network.say(player, self.random.choice(list(SOLO)))
        elif table is None:
            start, yesterday = next(self._starts), datetime.fromtimestamp(self.world.clock.now - DAY, UTC)
            guest.submit(SOLO[start].but(day=yesterday.date() if "yesterday" in start else None))
        elif not table.game.awaits_ai:
            self.move(table)

    def meddle(self, player):
        self.network.say(player, self.random.choice(["/public Owl", "/stats", "/games"]))
