"""`/kick`: working out whose seat to take away."""

from chatbot.chat.commands.request.find_table import find_table
from chatbot.chat.commands.request.permissions import asking_for_a_tap, require_its_chat
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import confirm
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.messages.incoming import Said
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import plain
from chatbot.store.homes import Person
from chatbot.store.tables import LobbyTable
from chatbot.usecases.tables import seats
from chatbot.wording.names import Names, names_of
from engine.spelling import fold


async def kick(request: Request) -> None:
    """Unseat whoever is named, mentioned or replied to. Where that is unclear, offer the players to tap."""
    table = await find_table(request)
    require_its_chat(request, table)
    with asking_for_a_tap(request, table, str(Command(Verb.KICK))):
        await seats.require_may_kick(request, request.actor, table)
    people = await request.work.load_all(Person, table.players)
    names = await names_of(request, request.say, table.players)
    meant = _meant(request, people, names)
    if len(meant) == 1:
        await seats.kick(request, request.actor, table, meant[0].id)
        await request.present()
        if isinstance(table, LobbyTable):
            confirm(request, request.say("kicked", name=names.one(meant[0].id)))
        return
    if not meant and fold(request.command.argument) == fold(request.say.label("bot-name")):
        raise Refusal("kick-bot")
    buttons = (
        command_button(plain(names.one(each.id)), Command.of(Verb.KICK, f"#{each.id}"), table.id)
        for each in meant or people
    )
    is_unknown = not meant and bool(request.command.argument or _pointed_at(request))
    raise Refusal("kick-nobody" if is_unknown or not people else "kick-whom", in_rows(buttons, 2))


def _meant(request: Request, people: list[Person], names: Names) -> list[Person]:
    argument = request.command.argument
    if request.order:
        return [person for person in people if argument == f"#{person.id}"]
    if accounts := _pointed_at(request):
        return [person for person in people if person.account_on(request.chat.service) in accounts]
    by_handle = [person for person in people if f"@{person.handle}".casefold() == argument.casefold()]
    if by_handle:
        return by_handle

    def is_called(name: str) -> bool:
        return bool(argument) and (fold(name) or name) == (fold(argument) or argument)

    by_name = [person for person in people if is_called(person.name)]
    return by_name or [person for person in people if is_called(plain(names.one(person.id)))]


def _pointed_at(request: Request) -> tuple[str, ...]:
    return request.update.about if isinstance(request.update, Said) else ()
