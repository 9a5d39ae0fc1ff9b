"""The command menu that Telegram shows beside the text box."""

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from chatbot.commands.grammar import GROUP_MENU, PRIVATE_MENU
from chatbot.render.catalogue import Catalogue


async def register(bot: Bot) -> None:
    say = Catalogue("en")
    for scope, verbs in (
        (BotCommandScopeAllGroupChats(), GROUP_MENU),
        (BotCommandScopeAllPrivateChats(), PRIVATE_MENU),
    ):
        await bot.set_my_commands([(verb.value, say.label(f"menu-{verb}")) for verb in verbs], scope)
