"""`/solo`."""

from functools import partial

from chatbot.chat.commands.request.permissions import require_private
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import reply
from chatbot.chat.commands.solo import starting
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.options import Options
from chatbot.chat.posts.scene import command_button
from chatbot.language.catalogue import Catalogue
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.refusal import Refusal
from chatbot.usecases.solo.practice import OTHER_MODES, play_mode, practise, usual_pack
from chatbot.wording.titles import deck_facts
from engine.seats import Role
from engine.variant import Mode
from scoring.results import Level


async def practice(request: Request) -> None:
    require_private(request)
    options, say = Options(request.command), request.say
    role, named = options.take(Role), options.take_pack(request.packs.values())
    level, confirmed, mode = options.take(Level), options.take_flag("yes"), options.take(OTHER_MODES)
    options.finish("usage-solo")
    if level and mode:
        raise Refusal("no-levels-here")
    if not (mode or role or level):
        reply(request, say("solo-which"), _choices(say, named))
        return
    pack, chosen = named or usual_pack(request, request.person), request.person.deck_language
    if not named and pack != chosen:
        reply(request, say("solo-other-deck", **deck_facts(request, say, chosen)))
    if mode:
        begin = partial(play_mode, request, request.actor, mode, role, named)
    else:
        begin = partial(practise, request, request.actor, role or Role.OPERATIVE, named, level)
    command = Command.of(Verb.SOLO, mode, role, level, pack)
    await starting.show(request, await starting.start(request, begin, command, confirmed=confirmed))


def _choices(say: Catalogue, language: str | None) -> Keyboard:
    def button(label: str, choice: Role | Level | Mode) -> Button:
        return command_button(label, Command.of(Verb.SOLO, choice, language))

    roles = [(button(say.label("button-solo", role=role), role),) for role in reversed(Role)]
    both = button(say.label("button-solo-duet"), Mode.DUET)
    match = button(say.label("button-solo-match"), Mode.CLASSIC)
    return (
        *roles,
        (both,),
        (match,),
        tuple(button(say.label("button-level", level=level), level) for level in Level),
    )
