"""`codenames-bot doctor`: what is wrong with this set-up, and how to mend it."""

import io
import re
import shutil
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream

from chatbot.chat.pictures import lettering
from chatbot.hosting.redis_server import redis_of
from chatbot.hosting.settings import ENV_ENCODING, ENV_FILE, PREFIX, Address, Settings
from chatbot.messages.platform import CannotStart, Outage
from chatbot.messages.site import Site
from chatbot.partners import asking, guessing
from engine.board import SIZE
from engine.clue import Clue
from engine.packs import BUILT_IN, Pack, PackError, Packs, campaign

DURABLE = {
    "appendonly": ("yes", "a crash of Redis loses every move since its last snapshot"),
    "appendfsync": ("always", "a power cut can lose moves that the bot has confirmed"),
    "maxmemory-policy": ("noeviction", "a full Redis drops games"),
}
NAMES = [name.upper() for name in Settings.model_fields]  # Without their prefix.
PRIVACY_MODE = (
    "Privacy mode is on, so a group's commands are lost after another bot has posted there. "
    "Send /setprivacy to @BotFather, choose Disable, and add the bot to its groups again."
)
# A word in each script, and the Debian package that has a font for it.
SCRIPTS = {
    "Hebrew": ("שלום", "fonts-noto-core"),
    "Arabic": ("سلام", "fonts-noto-core"),
    "Persian": ("پنجگانه", "fonts-noto-core"),
    "Hindi": ("नमस्ते", "fonts-noto-core"),
    "Thai": ("สวัสดี", "fonts-noto-core"),
    "Chinese": ("你好", "fonts-noto-cjk"),
    "Japanese": ("かぎ", "fonts-noto-cjk"),
    "Korean": ("안녕", "fonts-noto-cjk"),
    "emoji": ("🙂", "fonts-noto-color-emoji"),
}
TRIAL_CLUE, TRIAL_MEANT = Clue(word="OCEAN", number=2), ("DOLPHIN", "WAVE")
TRIAL_BOARD = ("CANDLE", "PILLOW", "TRACTOR", "VIOLIN", *TRIAL_MEANT)
MODEL_MENDS = {
    "status 401": "Check CODENAMES_MODEL_KEY.",
    "status 403": "Check CODENAMES_MODEL_KEY.",
    "status 404": "Check CODENAMES_MODEL, and CODENAMES_MODEL_URL, which usually ends in /v1.",
    asking.TOO_SLOW: "A guess waits 15 seconds. Choose a faster model.",
    asking.NO_WORDS: "Choose one that follows instructions, and answers without reasoning first.",
}
_TELEGRAM_TOKEN = re.compile(r"[0-9]{4,}:[\w-]{16,}")


class Finding(NamedTuple):
    subject: str
    is_well: bool | None  # None for what is off, or cannot be checked.
    words: str

    def __str__(self) -> str:
        mark = "--" if self.is_well is None else "ok" if self.is_well else "!!"
        return f"{mark} {self.subject}: {self.words}"


async def examine(settings: Settings, packs: Packs = BUILT_IN) -> AsyncIterator[Finding]:
    telegram, has_main_app = await _telegram(settings)
    yield telegram
    yield Finding("Signal", False, settings.port_clash) if settings.port_clash else await _signal(settings)
    for finding in await _redis(settings):
        yield finding
    for pack in packs.values():
        yield _pack(pack)
    yield _fonts()
    for finding in await _page(settings, has_main_app=has_main_app):
        yield finding
    async for finding in _model(settings):
        yield finding


def examine_env_file(file: Path) -> list[Finding]:
    """Return a finding for each line of a `.env` file that sets nothing.

    No part of a line is quoted, since even what stands in the place of a name can be a token.
    """
    try:
        text = file.read_text(ENV_ENCODING)
    except (OSError, UnicodeError):
        return []  # There is none, or loading the settings says what is wrong with it.
    return [finding for line in parse_stream(io.StringIO(text)) if (finding := _stray(line))]


def _stray(line: Binding) -> Finding | None:
    key, text = (line.key or "").upper(), line.original.string
    is_assignment = line.value is not None and key.isidentifier()
    if not (key or line.error) or (is_assignment and key in (PREFIX + name for name in NAMES)):
        return None
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")  # The parser counts them as its start.
    subject, meant = f"{ENV_FILE} line {line.original.line + blank_lines}", _nearest_name(text)
    if not is_assignment:
        mend = f"Did you mean {meant}=…?" if meant else "Remove it, or start it with #."
        return Finding(subject, False, f"It is not NAME=value, so it is ignored. {mend}")
    if meant or key.startswith(PREFIX):
        mend = f"Did you mean {meant}?" if meant else "docs/hosting.md lists them."
        return Finding(subject, False, f"The bot has no setting of that name. {mend}")
    return Finding(subject, None, "It is no setting of the bot's. That is fine if another program reads it.")


def _nearest_name(line: str) -> str | None:
    """Return the setting that a line was probably meant for."""
    words = [word.upper() for word in re.findall(r"[\w-]+", line.partition("=")[0])]
    name = "_".join(word for word in words[:4] if word not in ("EXPORT", "SET"))
    first, _, rest = name.replace("-", "_").partition("_")
    is_ours = bool(get_close_matches(first, [PREFIX]))
    close = get_close_matches(rest if is_ours else name, NAMES, 1, 0.5 if is_ours else 0.8)
    if _TELEGRAM_TOKEN.search(line):
        close = ["TELEGRAM_TOKEN"]
    return PREFIX + close[0] if close else None


async def _telegram(settings: Settings) -> tuple[Finding, bool | None]:
    """Check the token. Also return whether the bot has a Main Mini App, or None if that is unknown."""
    if settings.telegram_token is None:
        how = "Off. A token from @BotFather in CODENAMES_TELEGRAM_TOKEN turns it on."
        return Finding("Telegram", None, how), None
    from chatbot.chat.telegram.platform import Telegram

    try:
        telegram = Telegram(settings.telegram_token.get_secret_value(), settings.telegram_api_url)
        try:
            await telegram.check()
        finally:
            await telegram.close()
    except CannotStart as problem:
        return Finding("Telegram", False, str(problem)), None
    except Outage as outage:
        mend = "Check the network, and CODENAMES_TELEGRAM_API_URL."
        return Finding("Telegram", False, f"{outage}. {mend}"), None
    mode = "Privacy mode is off." if telegram.hears_every_command else PRIVACY_MODE
    finding = Finding("Telegram", True, f"The token is that of @{telegram.username}. {mode}")
    return finding, telegram.has_main_app


async def _page(settings: Settings, *, has_main_app: bool | None) -> list[Finding]:
    if settings.site is None or settings.web_listen is None:
        return [Finding("Page", None, "Off. CODENAMES_WEB_LISTEN turns it on.")]
    page = await _page_address(settings.site, settings.web_listen)
    return [page] if has_main_app is None else [page, _mini_app(settings.site, has_main_app=has_main_app)]


def _mini_app(site: Site, *, has_main_app: bool) -> Finding:
    if not site.is_secure:
        mend = "Put it behind a proxy, and set CODENAMES_WEB_URL. Until then, /app gives a link for a browser"
        return Finding("Mini App", None, f"Telegram opens only an https address. {mend}.")
    url = f"{site.url}/"
    if has_main_app:
        return Finding("Mini App", True, f"The Main Mini App is set. Its address must be {url}")
    problem = "A group's button leads to the private chat first."
    mend = f"In @BotFather, choose /mybots, Bot Settings, Configure Mini App, and give {url} as its address."
    return Finding("Mini App", None, f"{problem} {mend} Then restart the bot.")


async def _page_address(site: Site, address: Address) -> Finding:
    import httpx

    async def serves(url: str) -> bool:
        with suppress(httpx.HTTPError):
            async with httpx.AsyncClient(timeout=5, trust_env=False) as client:
                response = await client.get(f"{url}/")
                return "web.telegram.org" in response.headers.get("Content-Security-Policy", "")
        return False

    if urlsplit(site.url).hostname in ("0.0.0.0", "::"):
        mend = "Put its public address in CODENAMES_WEB_URL."
        return Finding("Page", False, f"Nobody can open {site.url}. {mend}")
    if not await serves(address.url):
        mend = "Start the bot, and run this again."
        return Finding("Page", None, f"No bot serves it at {address.url} now. {mend}")
    if await serves(site.url):
        return Finding("Page", True, f"It answers at {site.url}.")
    mend = "Check CODENAMES_WEB_URL and the proxy."
    return Finding("Page", False, f"It runs, but {site.url} does not lead to it. {mend}")


async def _signal(settings: Settings) -> Finding:
    if not (settings.signal_url and settings.signal_account):
        return Finding("Signal", None, "Off. CODENAMES_SIGNAL_URL and CODENAMES_SIGNAL_ACCOUNT turn it on.")
    from chatbot.chat.signal.platform import Signal

    signal = Signal(settings.signal_url, settings.signal_account, time.time)
    try:
        await signal.check()
    except Outage as outage:
        mend = "Register the number, and run `signal-cli daemon --http` at CODENAMES_SIGNAL_URL."
        return Finding("Signal", False, f"{outage}. {mend}")
    finally:
        await signal.close()
    return Finding("Signal", True, "The daemon answers for the bot's account.")


async def _model(settings: Settings) -> AsyncIterator[Finding]:
    subject, model = "Language model", settings.language_model()
    if model is None:
        yield Finding(subject, None, "Off. CODENAMES_MODEL_URL and CODENAMES_MODEL turn it on.")
        return
    words, waited, failure = await guessing.guess(model, "English", TRIAL_CLUE, TRIAL_BOARD)
    if model.loading:
        yield Finding(subject, None, "No answer yet. Waiting up to five minutes, in case it is being loaded.")
        await model.loading
        words, waited, failure = await guessing.guess(model, "English", TRIAL_CLUE, TRIAL_BOARD)
    if words:
        said = f"{model.name} guesses {', '.join(words)} for {TRIAL_CLUE.word} 2, in {waited:.1f} s."
        if set(words[:2]) == set(TRIAL_MEANT):
            yield Finding(subject, True, said)
        else:
            yield Finding(subject, None, f"{said} That is a poor guess, and the AI would follow it.")
        return
    cause = failure or asking.NO_WORDS
    mend = MODEL_MENDS.get(cause, "Check CODENAMES_MODEL_URL and CODENAMES_MODEL, and that its server runs.")
    yield Finding(subject, False, f"It has failed ({cause}). {mend}")


async def _redis(settings: Settings) -> list[Finding]:
    try:
        async with redis_of(settings) as (redis, _):
            await redis.check()
            await redis.require_permissions(with_upkeep=True)
            found = await redis.settings(*DURABLE)
    except CannotStart as problem:
        return [Finding("Redis", False, str(problem))]
    except Outage as outage:
        mend = "Check CODENAMES_REDIS_URL, and the server's disk and memory."
        return [Finding("Redis", False, f"{outage}. {mend}")]
    if found is None:
        wanted = ", ".join(f"{name} {value}" for name, (value, _) in DURABLE.items())
        return [Finding("Redis", None, f"It works, but hides its settings. Make sure of {wanted}.")]
    return [
        Finding("Redis", False, f"With {name} {found.get(name)}, {risk}. Put `{name} {value}` in redis.conf.")
        for name, (value, risk) in DURABLE.items()
        if found.get(name) != value
    ] or [Finding("Redis", True, "It allows all that the bot does, syncs every write, and evicts nothing.")]


def _pack(pack: Pack) -> Finding:
    subject = f"Pack {pack.code}"
    try:
        from engine.packs.loader import lexicon, repertoire
        from engine.partner.sides import Sides
        from engine.partner.spymaster import think

        deck = pack.deck
        if len(deck) < SIZE:
            return Finding(subject, False, f"Its deck has {len(deck)} words, and a board needs {SIZE}.")
        campaign(), pack.themes, lexicon(pack)
        if pack.has_partner:
            think(repertoire(pack), Sides(deck[:9], deck[9:SIZE]), Random(0))
    except PackError as error:
        return Finding(subject, False, str(error))
    except Exception as error:
        return Finding(subject, False, f"It does not load ({type(error).__name__}). Install the bot again.")
    partner = "the AI finds a clue" if pack.has_partner else "the AI does not play it"
    return Finding(subject, True, f"{len(deck)} words, and {partner}.")


def _fonts() -> Finding:
    missing = {script: package for script, (word, package) in SCRIPTS.items() if not lettering.can_draw(word)}
    if not missing:
        return Finding("Fonts", True, f"Boards can be drawn in {', '.join(SCRIPTS)}.")
    tools = {"libfribidi0": lettering.can_shape(), "fontconfig": shutil.which("fc-match")}
    wanted = [*(name for name, is_there in tools.items() if not is_there), *dict.fromkeys(missing.values())]
    mend = f"On Debian, install {' '.join(wanted)}, and restart the bot."
    return Finding("Fonts", None, f"Boards in {', '.join(missing)} go without a picture. {mend}")
