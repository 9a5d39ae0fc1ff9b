"""People who play for days, in groups and alone. They look at the stored game to choose a move."""

from itertools import cycle

from chatbot.chat.posts.keyboards import MARKED
from engine.board import Identity
from engine.phase import Phase
from engine.seats import Role
from tests.simulation import mingling
from tests.simulation.browsers import Browser
from tests.support.match import SEATS
from tests.support.people import upgrade
from tests.support.stage import DAY, HOUR, MINUTE

ACTS_A_DAY = 60  # At most, in each chat.
CLUES = ["animal", "weather", "music", "travel", "kitchen", "metal", "sport", "science", "river", "royal"]
FORGETS, UPGRADES, BANS = 0.015, 0.01, 0.005  # At each act.
# Round figures, so that chats often act in the same instant and workers meet.
PAUSES = {0: 10, 10: 45, MINUTE: 20, 10 * MINUTE: 14, HOUR: 4, 3 * HOUR: 2, 9 * HOUR: 0.5}
ANSWERS = {
    Phase.APPROVAL: ["/allow", "/allow", "/refuse"],
    Phase.CHALLENGE: ["/concede", "/insist"],
    Phase.PENALTY: ["/cover", "/cover {own}"],
    Phase.COVER: ["/cover {theirs}"],
}
IN_A_GROUP = [
    "/challenge", "/timer", "/timer", "/skip", "/takeover", "/addbot", "/key",
    "/board", "/history", "/snooze", "/away 5h", "/leaderboard", "/resign yes", "/stop yes",
    "/undo", "/past", "/meant",
]  # fmt: skip
IN_PRIVATE = [
    "/key", "/games", "/board", "/hint", "/stats", "/public Fox", "/public off", "/resign yes",
    "/undo", "/say hello", "/nudge", "/replay", "/quiet weekends",
]  # fmt: skip
SETTINGS = ["timezone Amsterdam", "remind 30m", "timer 20m", "cover spymaster", "digest on", "turns 6"]


class Circle:
    """The people of one chat."""

    mingles = 0.02  # At each act.

    def __init__(self, world):
        self.mirror, self.network, self.random = world.mirror, world.network, world.random
        self.service = world.service
        self.world, self.players, self.group, self._acts = world, [], None, 0

    def act(self):
        world = self.world
        now = world.clock.now
        if now >= world.ends_at:  # So that even a short run has results to check.
            self.network.say(self.players[0], "/resign yes", self.group)
            return
        self.play()
        if self.random.random() < 0.2:
            self.meddle(self.random.choice(self.players))
        if self.random.random() < FORGETS:
            self.forget(self.random.choice(self.players))
        if self.random.random() < self.mingles:
            mingling.mingle(self, self.random.choice(self.members))
        if self.random.random() < BANS:
            world.host.suspect(self.id_of(self.random.choice(self.members)))
        [pause] = self.random.choices(list(PAUSES), list(PAUSES.values()))
        self._acts += 1
        if self._acts % world.acts_a_day == 0:  # Enough for today.
            pause = DAY - now % DAY + 9 * HOUR
        else:
            pause = pause - now % min(pause, 10 * MINUTE) if pause else 0.3
        world.agenda.add(pause, self.act)

    @property
    def members(self):
        return self.players

    def id_of(self, player):
        if isinstance(player, Browser):
            return player.person
        person = self.mirror.person(player.id)
        return person and person.id

    def newcomer(self):
        self.players.append(self.service.player(f"Player{self.world.tally['people']}"))
        self.world.tally["people"] += 1
        self.world.players.append(self.players[-1])
        return self.players[-1]

    def forget(self, player):
        self.network.say(player, "/forgetme yes", self.random.choice([self.group, None]))

    def move(self, table):
        game, random = table.game, self.random
        mover = random.choice(game.awaited)
        player, game = self.acting_for(mover), game.rules.moved_by(game, game.seat(mover))
        if isinstance(player, Browser):
            player.open(f"game/{table.id}", shows_key=random.random() < 0.8)
        own, theirs = game.uncovered(game.team.agent), game.uncovered(game.team.other.agent)
        if game.phase is Phase.GUESS:
            self._guess(player, table, game, own)
        elif game.phase is Phase.CLUE:
            verb, place = random.choice([("clue", self.group), ("clue", None), ("clue", None), ("ask", None)])
            verb = verb if game.rules.has_rivals else "clue"
            self.say(player, f"/{verb} {random.choice(CLUES)} {random.randint(2, 4)}", place, table)
        else:
            answer = random.choice(ANSWERS[game.phase]).format(own=own[0], theirs=theirs[0])
            self.say(player, answer, self.group, table)

    def acting_for(self, person):
        """Their chat account or their browser. After a merge they have both."""
        account = self.mirror.accounts[person]
        browsers = [each for each in self.world.site.browsers if each.person == person]
        accounts = [each for each in self.world.players if str(each.id) == account]
        return self.random.choice([*browsers, *accounts])

    def say(self, player, command, place, table):
        if isinstance(player, Browser):
            player.do(table, command)
        else:
            self.network.say(player, command, place)

    def tap_any(self, player, chat):
        """Most are stale."""
        if keyboards := self.network.keyboards[chat][-8:]:
            shown = self.random.choice(keyboards)
            button = self.random.choice([each for each in shown.buttons if "callback_data" in each])
            self.network.tap(player, shown.message, button)

    def _guess(self, player, table, game, own):
        random = self.random
        if game.guesses and random.random() < 0.1:
            self.say(player, "/pass", self.group, table)
            return
        harmless = [word for word in game.uncovered() if word not in game.uncovered(Identity.ASSASSIN)]
        word = random.choice(random.choices([own, harmless, game.uncovered()], [7, 1, 2])[0])
        if isinstance(player, Browser):
            for act in ["mark", *["guess"] * random.choice([0, 1, 1, 1, 1, 2])]:
                player.do(table, f"/{act} {word}")
            return
        for shown in self.network.keyboards[(self.group or player).id][-1:]:
            buttons = {each["text"].removeprefix(MARKED): each for each in shown.buttons}
            if word in buttons and "Reveal" in buttons and random.random() < 0.5:
                # An impatient thumb taps twice.
                for label in (word, *["Reveal"] * random.choice([0, 1, 1, 1, 2])):
                    self.network.tap(player, shown.message, buttons[label])
                return
        self.network.say(player, f"/guess {word}", self.group)


class Friends(Circle):
    def __init__(self, world, mode, *, ai=None):
        super().__init__(world)
        self._mode, self._ai = mode, ai
        self._seats = [seat for seat in SEATS[mode] if seat != ai]
        for _ in range(len(self._seats) + 1):
            player = self.newcomer()
            if self.random.random() < 0.8:  # The others get their key from a button in the group.
                self.network.say(player, "/start")
        self.group = self.service.group(self.players[0])
        for setting in self.random.sample(SETTINGS, 2):
            self.network.say(self.players[0], f"/settings {setting}", self.group)

    def play(self):
        if self.service.name == "telegram" and self.random.random() < UPGRADES:
            self._upgrade()
        table, say = self.table(), self.network.say
        if table is None or not table.running:
            self._begin()
        elif not table.game.awaited:
            team, role = table.game.awaited_seat
            wish = self.random.choice([f"/join {team} {role}"] * 3 + ["/takeover", "/addbot"])
            say(self.random.choice(self.players), wish, self.group)
        elif table.game.challengeable and self.random.random() < 0.15:
            for rival in table.game.humans(table.game.team.other, Role.SPYMASTER):
                self.say(self.acting_for(rival), "/challenge", self.group, table)
        elif table.game.awaited[0] in self.mirror.people:
            self.move(table)

    def table(self):
        chat = self.mirror.chat(self.service.address(self.group.id))
        return self.mirror.tables.get(chat.latest.get("")) if chat else None

    def meddle(self, player):
        roll = self.random.random()
        if roll < 0.2:
            self.network.say(player, self.random.choice(["/leave", "/leave", "/join"]), self.group)
        elif roll < 0.5:
            self.network.say(player, self.random.choice(IN_A_GROUP), self.group)
        elif roll < 0.6:
            self.network.say(player, self.random.choice(IN_PRIVATE))
        elif roll < 0.93:
            self.tap_any(player, self.random.choice([self.group.id, self.group.id, player.id]))
        elif self.service.name == "telegram":
            place = self.random.choice([self.group, None])
            player.set_bot_status("kicked", place, tell=self.random.random() < 0.5)
            self.world.tally["kicks and blocks"] += 1
            back = self.random.choice([MINUTE, 10 * MINUTE, 3 * HOUR])
            self.world.agenda.add(back, lambda: player.set_bot_status("member", place))

    def forget(self, player):
        """They come straight back as a stranger, and would like to guess."""
        super().forget(player)
        wish = self.random.choice(["/join red operative", "/join blue operative", "/join", "/takeover"])
        self.world.agenda.add(self.random.choice([0, 30]), lambda: self.network.say(player, wish, self.group))

    def _upgrade(self):
        """Either notice can come first, or alone. The next move goes to the new address."""
        server = self.service.server
        if server.chats[self.group.id].info["type"] == "group":
            for notice in self.random.sample(upgrade(server, self.group), self.random.choice([1, 2, 2])):
                server.push(message=notice)
            self.world.tally["upgrades"] += 1

    def _begin(self):
        host, say = self.players[0], self.network.say
        say(host, f"/new {self._mode}", self.group)
        for player, seat in zip(self.players, self._seats, strict=False):
            say(player, f"/join {seat}", self.group)
        if self._ai:
            say(host, f"/addbot {self._ai}", self.group)
        say(host, "/begin", self.group)


class Loner(Circle):
    """Some also play in a group, so their private chat holds several games."""

    def __init__(self, world, *starts, player=None):
        super().__init__(world)
        self._starts = cycle(starts)
        self.players = [player or self.newcomer()]
        for wish in self.random.sample(["/settings remind 1h", "/public Fox", "/timezone Tokyo"], 2):
            self.network.say(self.players[0], wish)

    def play(self):
        person = self.mirror.person(self.players[0].id)
        table = self.mirror.tables.get(person.focus.table) if person and person.focus else None
        if not (table and table.solo and table.running):
            self.network.say(self.players[0], next(self._starts))
        elif not table.game.awaits_ai:
            self.move(table)

    def meddle(self, player):
        if self.random.random() < 0.5:
            self.network.say(player, self.random.choice(IN_PRIVATE))
        else:
            self.tap_any(player, player.id)


class Couple(Circle):
    """Two people who share no group."""

    mingles = 0.2

    def __init__(self, world, *modes):
        super().__init__(world)
        self._modes = cycle(modes)
        for wish in ("/settings turns 6", "/timezone Tokyo"):
            self.network.say(self.newcomer(), wish)

    def play(self):
        (one, other), say = self.random.sample(self.players, 2), self.network.say
        person = self.mirror.person(one.id)
        table = self.mirror.tables.get(person.tables[0]) if person and person.tables else None
        if table is None or not table.live:
            say(one, self.random.choice([f"/new {next(self._modes)}", "/rematch", f"/invite {other.name}"]))
        elif table.lobby:
            say(other, f"/join {table.code}")
        elif not table.game.awaited:
            say(*self.random.choice([(one, "/addbot"), (one, "/resign yes"), (other, "/join")]))
        elif table.game.awaited[0] in self.mirror.people:
            self.move(table)

    def meddle(self, player):
        roll = self.random.random()
        if roll < 0.5:
            self.network.say(
                player, self.random.choice([*IN_PRIVATE, "/leave", "/addbot", "/mean", "/leaderboard"])
            )
        elif roll < 0.9:
            self.tap_any(player, player.id)
        elif self.service.name == "telegram":
            player.set_bot_status("kicked", tell=self.random.random() < 0.5)
            self.world.tally["kicks and blocks"] += 1
