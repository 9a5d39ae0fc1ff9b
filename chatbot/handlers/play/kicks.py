"""Taking a player's seat away."""

from chatbot.commands.grammar import Command, Verb
from chatbot.handlers.play import lobby
from chatbot.handlers.request.find_table import find_table
from chatbot.handlers.request.naming import names_of
from chatbot.handlers.request.permissions import require_its_chat, require_starter_or_admin
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import confirm, tell
from chatbot.handlers.table import schedule
from chatbot.messages.incoming import Said
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from chatbot.render.names import Names
from chatbot.render.news import News
from chatbot.render.rows import in_rows
from chatbot.render.scene import command_button
from chatbot.store.records import Person
from chatbot.store.tables import GameTable, LobbyTable
from engine.actions import Kick
from engine.errors import Illegal, Reason
from engine.spelling import fold


async def kick(request: Request) -> None:
    """Unseat whoever is named, mentioned or replied to. Where that is unclear, offer the players to tap."""
    table = await find_table(request)
    require_its_chat(request, table)
    if not table.live:
        raise Illegal(Reason.GAME_OVER)
    await require_starter_or_admin(request, table)
    people = await request.work.load_all(Person, table.players)
    names = await names_of(request, request.say, table.players)
    meant = _meant(request, people, names)
    if not meant and fold(request.command.argument) == fold(request.say.label("bot-name")):
        raise Refusal("kick-bot")
    if len(meant) != 1:
        buttons = (
            command_button(plain(names.one(each.id)), Command.of(Verb.KICK, f"#{each.id}"), table.id)
            for each in meant or people
        )
        is_unknown = not meant and bool(request.command.argument or _pointed_at(request))
        raise Refusal("kick-nobody" if is_unknown or not people else "kick-whom", in_rows(buttons, 2))
    [person] = meant
    if table.code:
        table.kicked.append(person.id)
    if isinstance(table, GameTable):
        action = Kick(person.id, await schedule.is_overdue(request, table), table.stalled)
        if table.game.awaited == [person.id] and not table.stalled:  # The empty seat gets time to be filled.
            table.moved_at = request.now
        await lobby.vacate(request, table, request.player, action, News("kicked", person.id))
    else:
        await lobby.unseat(request, table, person.id)
    await tell(request, person.id, table, "you-were-kicked" if table.has_group else "you-were-taken-out")
    if isinstance(table, LobbyTable):
        confirm(request, request.say("kicked", name=names.one(person.id)))


def _meant(request: Request, people: list[Person], names: Names) -> list[Person]:
    argument = request.command.argument
    if request.order:
        return [person for person in people if argument == f"#{person.id}"]
    if accounts := _pointed_at(request):
        return [person for person in people if person.account in accounts]
    if argument.startswith("@") and (
        found := [p for p in people if p.handle.casefold() == argument[1:].casefold()]
    ):
        return found

    def is_called(name: str) -> bool:
        return bool(argument) and (fold(name) or name) == (fold(argument) or argument)

    by_name = [person for person in people if is_called(person.name)]
    return by_name or [person for person in people if is_called(plain(names.one(person.id)))]


def _pointed_at(request: Request) -> tuple[str, ...]:
    return request.update.about if isinstance(request.update, Said) else ()
