"""A python-telegram-bot program that only answers, to measure the bot against."""

import os

from telegram.ext import Application, CallbackQueryHandler, MessageHandler


async def answer(update, _):
    await update.callback_query.answer("Done")


async def reply(update, _):
    await update.effective_chat.send_message("Done")


builder = Application.builder().token(os.environ["CODENAMES_TELEGRAM_TOKEN"]).concurrent_updates(True)
application = builder.base_url(os.environ["CODENAMES_TELEGRAM_API_URL"] + "/bot").build()
application.add_handlers([CallbackQueryHandler(answer), MessageHandler(None, reply)])
application.run_polling()
