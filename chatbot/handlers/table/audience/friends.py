"""The audience of a game without a group: each player in their own private chat, on any chat service."""

from collections.abc import Callable, Sequence

from chatbot.handlers.request.loading import private_chat
from chatbot.handlers.request.naming import deck_name, names_of, title_of
from chatbot.handlers.request.quiet_hours import awake_among
from chatbot.handlers.request.sending import show_privately
from chatbot.handlers.standings import pairs
from chatbot.handlers.table import boards, keys
from chatbot.handlers.table.audience.base import Audience
from chatbot.handlers.table.endings import Finish
from chatbot.handlers.table.scenes import lobby_in, scene_of
from chatbot.messages.outgoing import Post, Secret
from chatbot.messages.text import Text, lines
from chatbot.render import stalls
from chatbot.render.ending import ending, rematch_button
from chatbot.render.invitation import question_post
from chatbot.render.news import News, told
from chatbot.render.scene import Scene
from chatbot.render.teams import teams
from chatbot.store.records import Chat, Person
from chatbot.store.tables import GameTable, LobbyTable, Table
from engine.events import Event, HandedOff, MarksChanged, SeatTaken
from scoring.results import Result


class Friends(Audience):
    has_others = True

    def includes(self, chat: Chat) -> bool:
        return chat.owner in self.table.players

    async def cannot_reach(self, players: Sequence[str]) -> bool:
        return bool(players) and not any([await private_chat(self.context, player) for player in players])

    async def show(self, table: GameTable, compose: Callable[[Scene], Post]) -> None:
        for person, chat in await self._readers():
            post = compose(await scene_of(self.context, table, chat))
            is_called = any(span.mention for span in post.text)
            await self._send(person, chat, post.but(notify=is_called))

    async def announce(self, table: Table, news: News, slot: str | None = None) -> None:
        for person, chat in await self._readers(() if table.game else table.invited):
            say = self.context.catalogue(chat)
            names = await names_of(self.context, say, [news.by] if news.by else [])
            text = told(news, say, names)
            if table.game:  # The chat may have several games.
                text = say("addressed", name=await title_of(self.context, table, say), text=text)
            await self._send(person, chat, Post(text=text, slot=slot))

    async def show_lobby(
        self, table: LobbyTable, news: News | None = None, *, edit: bool = False, calls: Sequence[str] = ()
    ) -> None:
        for person, chat in await self._readers():
            post = await lobby_in(self.context, table, chat, news, calls)
            await self._send(person, chat, post.but(edit=edit, notify=person.id in calls))
        await self._ask(table)

    async def show_move(self, table: GameTable, events: Sequence[Event], news: News | None) -> None:
        """Send a hand-off to those who must act. The others' boards change where they stand."""
        context, game = self.context, table.game
        seated = [event.player for event in events if isinstance(event, SeatTaken)]
        is_handed_off = HandedOff() in events
        for person, chat in await self._readers():
            is_awaited, has_moved = person.id in game.awaited, person.id == context.work.cause
            if person.id in seated or (is_handed_off and (is_awaited or has_moved or news)):
                scene = await scene_of(context, table, chat)
                lead = told(news, scene.say, scene.names)
                if person.id in seated:
                    about = (
                        scene.say("lobby-title", mode=game.variant.mode) if person.id in table.novices else ()
                    )
                    zone = scene.say("invitation-zone") if about and person.has_no_night else ()
                    lead = lines(lead, about, teams(scene), zone)
                message = keys.key_or_board(scene, game, lead=lead, is_new=person.id in seated)
                await self._send(person, chat, message.but(notify=is_awaited or person.id in seated))
            elif self.context.catalogue(chat).buttons or (is_awaited and not has_moved):
                boards.refresh(context, table, chat, marks_only=tuple(events) == (MarksChanged(),))

    async def show_end(self, table: GameTable, finish: Finish) -> None:
        for person, chat in await self._readers(table.replaced):
            scene = await scene_of(self.context, table, chat)
            record = await pairs.after(self.context, scene.say, finish.result, "")
            post = await self._ending(scene, finish.result, record)
            await self._send(person, chat, post.but(notify=True))

    async def show_again(self, table: GameTable, mention: Sequence[str]) -> None:
        """Do nothing: no chat of theirs can move or reopen for all of them."""

    async def offer_ways_out(self, table: GameTable, *, away: bool) -> None:
        """Tell those who are kept waiting. Those who are late have their reminders."""
        team, role = table.game.awaited_seat
        if not table.game.awaited:  # A sleeper may not have heard who went.
            gone = (
                seat
                for seat in table.game.seats
                if seat.plays_for(team) and table.game.rules.plays(seat, role)
            )
            await self.see_off(table, News("left", next(gone).player))
            return
        for person, chat in await self._readers():
            if person.id not in table.game.awaited:
                scene = await scene_of(self.context, table, chat)
                await self._send(
                    person, chat, stalls.ways_out(scene, stalled=True, away=away).but(notify=True)
                )

    async def see_off(self, table: GameTable, news: News) -> None:
        """Say who has gone, and what the others can do. Nobody else can walk up to an empty seat here."""
        seat = table.game.seat(news.by)
        assert seat is not None
        for person, chat in await self._readers():
            scene = await scene_of(self.context, table, chat)
            has_partner = table.language in self.context.packs.with_partner
            post = stalls.without(scene, seat, told(news, scene.say, scene.names), has_partner=has_partner)
            await self._send(person, chat, post.but(notify=True))

    async def player_is_reachable(self, table: GameTable, player: str, *, reachable: bool) -> None:
        if not reachable:
            await self.see_off(table, News("partner-unreachable", player))
        elif player in table.waits:
            table.waits[player].owed, table.stalled = True, False

    async def _ask(self, table: LobbyTable) -> None:
        """Put the question to each earlier partner who is awake, or bring it up to date where it stands."""
        woken = await awake_among(self.context, table.untold, self.home)
        for player in table.invited:
            chat = await private_chat(self.context, player)
            if chat and table.code and (player in woken or player not in table.untold):
                say = self.context.catalogue(chat)
                asker = (await names_of(self.context, say, table.players)).one(table.starter)
                deck = deck_name(self.context, say, table.language)
                post = question_post(say, asker, table.id, table.lobby.mode_to_play, deck, table.code)
                self.context.work.send(chat.id, post.but(notify=player in woken, edit=player not in woken))
        table.untold = [player for player in table.untold if player not in woken]

    async def _ending(self, scene: Scene, result: Result, gains: Text) -> Post:
        return ending(scene, result, gains, (), ((rematch_button(scene),),))

    async def _readers(self, others: Sequence[str] = ()) -> list[tuple[Person, Chat]]:
        people = await self.context.work.load_all(Person, list(dict.fromkeys([*self.table.players, *others])))
        return [(person, chat) for person in people if (chat := await private_chat(self.context, person.id))]

    async def _send(self, person: Person, chat: Chat, message: Post | Secret) -> None:
        """Send a message, but wake nobody. Where none is silent, a sleeper is reminded in the morning."""
        has_moved = person.id == self.context.work.cause
        is_awake = bool(await awake_among(self.context, [person.id], self.home))
        if has_moved or is_awake or self.context.catalogue(chat).buttons:
            text = tuple(span.but(mention=None) if span.mention else span for span in message.text)
            notify = message.notify and is_awake and not has_moved
            await show_privately(self.context, chat, message.but(text=text, notify=notify))
