"""The `codenames-bot` command."""

import asyncio
import logging
import socket
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from chatbot.hosting import settings
from chatbot.messages.platform import CannotStart, Outage
from chatbot.support import logs
from chatbot.support.tuning import tune
from engine.errors import PackError

if TYPE_CHECKING:
    from chatbot.hosting.moderation import Moderation
    from chatbot.store.connection import Connection

T = TypeVar("T")

NO_SERVICE = (
    "No chat service is set up, so the game is on this machine only. To play on Telegram, get a token from "
    "@BotFather and put it in the environment or in .env as CODENAMES_TELEGRAM_TOKEN. For Signal, "
    "set CODENAMES_SIGNAL_URL and CODENAMES_SIGNAL_ACCOUNT. "
    "If you have, `codenames-bot doctor` says what is wrong.\n"
)
SITE_HELP = "If nothing is set up, serve the site without opening the terminal chat."
USUAL_PORT = 8090

log = logging.getLogger(__name__)
# Typer's own tracebacks can show local variables, and those can hold a key.
cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@cli.callback(invoke_without_command=True)
def serve(
    context: typer.Context, site: Annotated[bool, typer.Option("--site", help=SITE_HELP)] = False
) -> None:
    """Codenames in a chat or a browser.

    With no command, serves the site and each chat service that is set up.
    """
    if context.invoked_subcommand:
        return
    chosen = _settings(serving=True)
    is_set_up = chosen.has_a_service or chosen.web_listen
    from chatbot import app

    if not is_set_up:
        chosen.web_listen = settings.Address("127.0.0.1", _usual_port_or_any())
        typer.echo(NO_SERVICE)
    app.run(app.serve(chosen) if is_set_up or site else app.play(chosen))


@cli.command()
def play() -> None:
    """Chat with the bot in this terminal."""
    from chatbot import app

    app.run(app.play(_settings()))


@cli.command()
def engine() -> None:
    """Answer questions about clues and decks: one JSON object a line in, one out."""
    from chatbot.hosting import engine_command

    chosen = settings.load_for_engine()
    logs.set_up(chosen.secrets)
    engine_command.serve(sys.stdin.buffer, sys.stdout.buffer, model=chosen.language_model())


@cli.command()
def doctor() -> None:
    """Check .env, the token, Signal, Redis, the language packs and the model, and say how to mend them."""
    from chatbot.hosting.doctor import examine, examine_env_file

    async def is_well() -> bool:
        # These come first, since a misspelt name can be why the settings do not load.
        findings = examine_env_file(Path(settings.ENV_FILE))
        for finding in findings:
            typer.echo(finding)
        async for finding in examine(_settings()):
            typer.echo(finding)
            findings.append(finding)
        return all(finding.is_well is not False for finding in findings)

    raise typer.Exit(0 if asyncio.run(is_well()) else 1)


@cli.command()
def backup(file: Path) -> None:
    """Save everything to a file. The bot can keep running."""
    from chatbot.hosting.backup import back_up

    async def save(redis: "Connection") -> int:
        await redis.check(writable=False)
        return await back_up(redis, file)

    typer.echo(f"Saved {_on_the_store(save)} entries to {file}.")


@cli.command()
def restore(file: Path) -> None:
    """Fill an empty store from a backup."""
    from chatbot.hosting.restore import restore

    typer.echo(f"Restored {_on_the_store(lambda redis: restore(redis, file))} entries from {file}.")


@cli.command()
def rebuild() -> None:
    """Make the leaderboards again from the results. Stop the bot first."""
    from chatbot.hosting.rebuild import rebuild

    typer.echo(f"Rebuilt the tables from {_on_the_store(lambda redis: rebuild(redis, time.time()))} results.")


@cli.command()
def reports(close: Annotated[str | None, typer.Option(help="Close the report with this id.")] = None) -> None:
    """List the open reports about players."""
    _moderate(lambda host: host.close(close) if close else host.reports())


@cli.command()
def ban(player: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Ban a player, end their games, and close the reports about them. The bot can keep running."""
    _moderate(lambda host: host.ban(player))


@cli.command()
def unban(player: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Lift a player's ban."""
    _moderate(lambda host: host.unban(player))


def _moderate(job: Callable[["Moderation"], Awaitable[str]]) -> None:
    from chatbot.hosting.moderation import Moderation

    typer.echo(_on_the_store(lambda redis: job(Moderation(redis, time.time))))


def _usual_port_or_any() -> int:
    try:
        socket.create_server(("127.0.0.1", USUAL_PORT)).close()
    except OSError:
        return 0
    return USUAL_PORT


def _settings(*, serving: bool = False) -> settings.Settings:
    chosen = settings.load()
    logs.set_up(chosen.secrets, serving=serving and bool(chosen.has_a_service or chosen.web_listen))
    return chosen


def _on_the_store(job: Callable[["Connection"], Awaitable[T]]) -> T:

    from chatbot.hosting.redis_server import redis_of

    async def run() -> T:
        async with redis_of(_settings()) as (redis, _):
            return await job(redis)

    try:
        return asyncio.run(run())
    except Outage as outage:
        raise CannotStart(f"{outage}. `codenames-bot doctor` says more.") from None


def main() -> None:
    tune()
    logs.set_up([])
    try:
        cli()
    except Exception as error:
        for cause in logs.causes(error):
            if isinstance(cause, CannotStart | PackError):
                sys.exit(str(cause))
        log.exception("The bot has stopped on an error")
        sys.exit(1)
