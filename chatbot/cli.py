"""The `codenames-bot` command."""

import logging
import os
import sys

import typer

from chatbot import app, logs, settings
from chatbot.messages.platform import CannotStart

NO_SERVICE = (
    "No chat service is set up, so this is the terminal chat. To play on Telegram, get a token from "
    "@BotFather and put it in the environment or in .env as CODENAMES_TELEGRAM_TOKEN.\n"
)
log = logging.getLogger(__name__)
# Typer's own tracebacks can show local variables, and those can hold a key.
cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@cli.callback(invoke_without_command=True)
def serve(context: typer.Context) -> None:
    """Codenames in a chat. With no command, serves each chat service that is set up."""
    if context.invoked_subcommand:
        return
    chosen = settings.load()
    if chosen.telegram_token is None:
        typer.echo(NO_SERVICE)
        play()
        return
    logs.set_up(chosen.secrets, logging.INFO)
    app.run(app.serve(chosen))


@cli.command()
def play() -> None:
    """Chat with the bot in this terminal."""
    chosen = settings.load()
    logs.set_up(chosen.secrets, logging.WARNING)
    app.run(app.play(chosen))


@cli.command()
def engine() -> None:
    """Answer questions about clues and decks: one JSON object a line in, one out."""
    from chatbot.frontends import json_lines

    json_lines.serve(sys.stdin.buffer, sys.stdout.buffer)


def main() -> None:
    # Our matrices are small. NumPy's threads would only cost memory, and fight the bot for its cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    logs.set_up([], logging.WARNING)
    try:
        cli()
    except CannotStart as problem:
        sys.exit(str(problem))
    except Exception:
        log.exception("The bot has stopped on an error")
        sys.exit(1)
