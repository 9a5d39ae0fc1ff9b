"""The language that the bot speaks in a chat."""

from chatbot.handlers.context import Request
from chatbot.messages.refusal import Refusal
from chatbot.render.catalogue import Catalogue
from chatbot.render.scene import command_button
from engine.packs import LANGUAGES


async def language(request: Request) -> None:
    chat, words = request.chat, request.command.words
    if words:
        if len(words) > 1 or words[0] not in LANGUAGES:
            raise Refusal("language-unknown")
        await request.require_say_over_settings()
        for table in await request.tables_in(chat):
            if table.lobby and table.language == chat.language:
                table.language = words[0]
        chat.language = words[0]
    others = (code for code in LANGUAGES if code != chat.language)
    buttons = tuple(
        command_button(Catalogue(code).label("language-own-name"), f"/language {code}") for code in others
    )
    request.reply(request.say("language-now"), (buttons,))
