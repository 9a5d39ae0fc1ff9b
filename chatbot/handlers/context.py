"""What a handler has to work with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from chatbot.commands.grammar import Command
from chatbot.handlers.sleep import Sleep
from chatbot.messages.buttons import Button, Keyboard, Order
from chatbot.messages.incoming import FromPerson, Pressed
from chatbot.messages.outgoing import Answer, Post, Secret
from chatbot.messages.platform import Platform
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, plain
from chatbot.render.catalogue import Catalogue, typed
from chatbot.render.missions import mission_title
from chatbot.render.names import Name, Names, isolated
from chatbot.render.scene import Scene
from chatbot.store.records import Chat, Focus, Person, Table
from chatbot.store.work import Work
from engine import packs
from engine.seats import Role
from engine.views import public_view

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"


@dataclass
class Context:
    work: Work
    platform: Platform
    now: float
    random: Random

    def new_id(self) -> str:
        return "".join(self.random.choices(_ID_LETTERS, k=10))

    def catalogue(self, chat: Chat) -> Catalogue:
        return Catalogue(chat.language, self.platform.name, buttons=self.platform.has_buttons)

    async def chat_of(self, table: Table) -> Chat:
        chat = await self.work.load(Chat, table.chat)
        return chat or Chat(id=table.chat, address="", reachable=False)

    async def private_chat(self, player: str) -> Chat | None:
        """If the bot can write there."""
        person = await self.work.load(Person, player)
        chat = await self.work.load(Chat, person.private_chat) if person else None
        return chat if chat and chat.reachable else None

    async def tables_of(self, person: Person) -> list[Table]:
        return [table for table in await self.work.load_all(Table, person.tables) if table.live]

    async def tables_in(self, chat: Chat) -> list[Table]:
        return [table for table in await self.work.load_all(Table, list(chat.tables.values())) if table.live]

    async def sleeps(self, players: Sequence[str], group: Chat) -> dict[str, Sleep]:
        return {person.id: Sleep.of(person, group) for person in await self.work.load_all(Person, players)}

    async def awake(self, players: Sequence[str], group: Chat) -> list[str]:
        sleeps = await self.sleeps(players, group)
        return [player for player, sleep in sleeps.items() if sleep.wakes(self.now) == self.now]

    async def names(self, say: Catalogue, players: Iterable[str], may_mention: Sequence[str] = ()) -> Names:
        people = await self.work.load_all(Person, list(dict.fromkeys(players)))
        return Names(
            say, {p.id: Name(p.name, p.initial, p.account if p.id in may_mention else None) for p in people}
        )

    async def title(self, table: Table, say: Catalogue) -> Text:
        if solo := table.solo:
            if solo.mission:
                return mission_title(say, packs.campaign(), solo.mission)
            role = table.game.seats[0].role if table.game else None
            return say("daily-title", day=str(solo.day)) if solo.day else say("practice-title", role=role)
        title = (await self.chat_of(table)).title
        return typed(isolated(title)) if title else say("a-group")

    async def scene(self, table: Table, seen_in: Chat | None = None) -> Scene:
        """The game as it shows in a chat: its own group, unless another is named."""
        assert table.game is not None
        group = await self.chat_of(table)
        chat = seen_in or group
        say, spymasters = self.catalogue(chat), table.game.humans(role=Role.SPYMASTER)
        awake = await self.awake(table.game.awaited or table.players, group)
        names = await self.names(say, (seat.player for seat in table.game.seats), awake)
        keyless = tuple([p for p in spymasters if not chat.private and not await self.private_chat(p)])
        title, view, sand = await self.title(table, say), public_view(table.game), table.sand
        return Scene(
            say,
            names,
            table.id,
            title,
            view,
            keyless,
            sand.left if sand else None,
            not chat.private,
            table.solo,
        )

    def post(self, table: Table, post: Post) -> None:
        """In the table's group."""
        self.work.send(table.chat, post.but(topic=table.topic))

    async def tell(self, player: str, table: Table, message: str) -> None:
        """A silent word about a game, if the bot can write to them."""
        if chat := await self.private_chat(player):
            say = self.catalogue(chat)
            self.work.send(chat.id, Post(text=say(message, title=await self.title(table, say))))

    async def show_privately(self, chat: Chat, message: Post | Secret) -> None:
        """A message about a game makes it the one that this person's next move is for."""
        person = await self.work.load(Person, chat.owner)
        if person and message.table and (person.focus is None or person.focus.table != message.table):
            person.focus = Focus(table=message.table, switched_at=self.now if person.focus else None)
        self.work.send(chat.id, message)


@dataclass
class Match:
    """The game and turn that a move was first matched to. It outlives a conflict, so nothing lands late."""

    table: str | None = None
    turn: int | None = None


@dataclass
class Request(Context):
    """Someone typed a command, or pressed a button."""

    update: FromPerson
    chat: Chat
    sender: Person | None
    command: Command
    order: Order | None  # Set for a press, and for a numbered choice.
    match: Match
    answer: Answer = field(default_factory=Answer)

    @property
    def say(self) -> Catalogue:
        return self.catalogue(self.chat)

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Refusal("anonymous")
        return self.sender

    @property
    def player(self) -> str | None:
        return self.sender.id if self.sender else None

    @property
    def pressed(self) -> bool:
        return isinstance(self.update, Pressed)

    def reply(self, text: Text, buttons: Keyboard = ()) -> None:
        self.show(Post(text=text, buttons=buttons))

    def show(self, post: Post) -> None:
        self.work.send(self.chat.id, post.but(topic=self.update.topic))

    def confirm(self, text: Text) -> None:
        """In the answer to a press, else in a message."""
        if self.pressed:
            self.answer = Answer(text=plain(text))
        else:
            self.reply(text)

    def acknowledge(self) -> None:
        """A move that is made in private shows in the group, which is not where they are looking."""
        if self.chat.private:
            self.confirm(self.say("done"))

    async def addressed(self, text: Text) -> Text:
        """In a group, with the name of the person whom it concerns."""
        if self.chat.private or self.player is None:
            return text
        return self.say(
            "addressed", name=(await self.names(self.say, [self.player])).one(self.player), text=text
        )

    async def news(self, table: Table, message: str, **details: object) -> Text:
        """A line for the table's group about what this person does."""
        scene = await self.scene(table)
        return scene.say(message, name=scene.names.one(self.player), **details)

    def require_group(self) -> None:
        if self.chat.private:
            raise Refusal("group-only")

    def require_private(self) -> None:
        """In a group it offers a link that carries the command to the private chat."""
        if not self.chat.private:
            words = (word for word in self.command.words if word in (*Role, *packs.LANGUAGES))
            start = "-".join([str(self.command.verb), *dict.fromkeys(words)])
            link = Button(label=self.say.label("button-in-private"), start=start)
            raise Refusal("play-in-private", ((link,),), command=f"/{self.command.verb}")

    async def require_say_over_settings(self) -> None:
        """Anyone has it, until a game is running."""
        if running := [table for table in await self.tables_in(self.chat) if table.running]:
            await self.require_starter_or_admin(*running)

    async def require_starter_or_admin(self, *tables: Table) -> None:
        if self.update.as_admin or all(table.is_run_by(self.player) for table in tables):
            return
        chat = await self.chat_of(tables[0])
        if not (self.sender and await self.platform.is_admin(chat.address, self.sender.account)):
            raise Refusal("starter-or-admin")
