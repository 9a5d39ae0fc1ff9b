"""The command menu that Telegram shows beside the text box, in each person's own language."""

from telegram import Bot, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from chatbot.chat.grammar import GROUP_MENU, PRIVATE_MENU
from chatbot.language.catalogue import LANGUAGES, Catalogue


async def register(bot: Bot) -> None:
    menus = ((BotCommandScopeAllGroupChats(), GROUP_MENU), (BotCommandScopeAllPrivateChats(), PRIVATE_MENU))
    for language in LANGUAGES:
        say = Catalogue(language)
        for scope, verbs in menus:
            commands = [(verb.value, say.label(f"menu-{verb}")) for verb in verbs]
            await bot.set_my_commands(commands, scope, None if language == "en" else language)
