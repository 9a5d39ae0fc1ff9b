"""The host's settings, from the environment and `.env`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from chatbot.messages.platform import CannotStart
from chatbot.messages.site import Guests, Site

if TYPE_CHECKING:
    from chatbot.partners.model import LanguageModel

PREFIX = "CODENAMES_"
ENV_FILE, ENV_ENCODING = ".env", "utf-8-sig"


class Address(NamedTuple):
    host: str
    port: int

    @property
    def url(self) -> str:
        return f"http://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}"

    def takes(self, host: str | None, port: int | None) -> bool:
        """Whether a server that listens here gets the calls to that host and port."""
        ours, theirs = ("127.0.0.1" if name == "localhost" else name for name in (self.host, host))
        is_covered = (ours, theirs) in (("0.0.0.0", "127.0.0.1"), ("::", "::1"))
        return port == self.port and (ours == theirs or is_covered)


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("it must look like http://host:8080 or https://host")
    return url.rstrip("/")


def _listening_address(given: object) -> object:
    if not isinstance(given, str):
        return given
    host, _, port = given.strip().rpartition(":")
    if not port.isdecimal() or not 0 < int(port) < 65536:
        raise ValueError("it must be a port, such as 9090, or an address and a port, such as 0.0.0.0:9090")
    return Address(host.strip("[]") or "127.0.0.1", int(port))


def _phone_number(number: str) -> str:
    number = re.sub(r"[ ()-]", "", number)
    if not re.fullmatch(r"\+[0-9]{6,15}", number):
        raise ValueError("it must be the bot's phone number, with + and the country code")
    return number


def _webhook_secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[A-Za-z0-9_-]{16,256}", secret.get_secret_value()):
        raise ValueError("it must be 16 to 256 letters, digits, _ and -. `openssl rand -hex 32` makes one")
    return secret


def _model_address(url: str) -> str:
    if re.search(r"[?#\s]|/chat/completions$", url):
        raise ValueError("it must be the base address, such as http://localhost:11434/v1")
    return url


def _page_address(url: str) -> str:
    if re.search(r"[?#\s{}]", url):
        raise ValueError("it must be the page's address alone, such as https://play.example.org")
    return url


def _model_name(name: str) -> str:
    if not (0 < len(name) <= 200 and name.isprintable()):
        raise ValueError("it must be the model's name, on one line of at most 200 characters")
    return name


def _contact(text: str) -> str:
    if not (len(text) <= 200 and text.isprintable()):
        raise ValueError("it must be one line of at most 200 characters, such as an email address")
    return text


def _model_key(key: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", key.get_secret_value()):
        raise ValueError("it must be the key alone, in ASCII and without spaces")
    return key


WebAddress = Annotated[str, AfterValidator(_web_address)]


class ModelSettings(BaseSettings):
    """The language model's settings, which are all that `codenames-bot engine` reads."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding=ENV_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    model_url: Annotated[WebAddress, AfterValidator(_model_address)] | None = Field(default=None, repr=False)
    model: Annotated[str, AfterValidator(_model_name)] | None = None
    model_key: Annotated[SecretStr, AfterValidator(_model_key)] | None = None

    @property
    def secrets(self) -> list[str]:
        """Return the strings that must never reach a log."""
        return [self.model_key.get_secret_value()] if self.model_key else []

    def language_model(self) -> "LanguageModel | None":
        if not (self.model_url and self.model):
            return None
        from chatbot.partners.model import LanguageModel

        key = self.model_key.get_secret_value() if self.model_key else None
        return LanguageModel(self.model_url, self.model, key)


class Settings(ModelSettings):
    telegram_token: SecretStr | None = None
    telegram_api_url: WebAddress = "https://api.telegram.org"
    webhook_url: WebAddress | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_webhook_secret)] | None = None
    webhook_listen: Annotated[Address, NoDecode, BeforeValidator(_listening_address)] = Address(
        "127.0.0.1", 8443
    )
    signal_url: WebAddress | None = None
    signal_account: Annotated[str, AfterValidator(_phone_number)] | None = Field(default=None, repr=False)
    monitor_listen: Annotated[Address | None, NoDecode, BeforeValidator(_listening_address)] = None
    web_listen: Annotated[Address | None, NoDecode, BeforeValidator(_listening_address)] = None
    web_url: Annotated[WebAddress, AfterValidator(_page_address)] | None = None
    guests: Guests | None = None
    contact: Annotated[str, AfterValidator(_contact)] | None = None
    pacing: bool = True
    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("codenames-chatbot"))

    @property
    def site(self) -> Site | None:
        return Site(self.web_url or self.web_listen.url, self.guest_policy) if self.web_listen else None

    @property
    def guest_policy(self) -> Guests:
        return self.guests or (Guests.INVITED if self.has_a_service else Guests.OPEN)

    @property
    def port_clash(self) -> str | None:
        """Return what to tell a host who has told the bot to listen at signal-cli's address."""
        daemon = urlsplit(self.signal_url or "")
        listeners = {
            "WEB_LISTEN": self.web_listen,
            "MONITOR_LISTEN": self.monitor_listen,
            "WEBHOOK_LISTEN": self.webhook_listen if self.webhook_url else None,
        }
        for name, address in listeners.items():
            if address and address.takes(daemon.hostname, daemon.port):
                return (
                    f"{PREFIX}{name} and {PREFIX}SIGNAL_URL both use port {address.port}. "
                    "The bot and signal-cli cannot share it, so give one of them another."
                )
        return None

    @property
    def has_a_service(self) -> bool:
        return bool(self.telegram_token or self.signal_url)

    @property
    def secrets(self) -> list[str]:
        hidden = (
            secret.get_secret_value() for secret in (self.telegram_token, self.webhook_secret) if secret
        )
        number = (self.signal_account or "").lstrip("+")
        return [*super().secrets, *(secret.rpartition(":")[2] for secret in hidden), number]


NEEDS = (
    ("signal_url", "signal_account"),
    ("signal_account", "signal_url"),
    ("webhook_url", "webhook_secret"),
    ("webhook_url", "telegram_token"),
    ("web_url", "web_listen"),
    ("model_url", "model"),
    ("model", "model_url"),
    ("model_key", "model_url"),
)
S = TypeVar("S", bound=ModelSettings)


def load() -> Settings:
    return _load(Settings)


def load_for_engine() -> ModelSettings:
    return _load(ModelSettings)


def _load(kind: type[S]) -> S:
    try:
        settings = kind()
    except ValidationError as error:
        problem = error.errors()[0]
        why = problem["msg"].removeprefix("Value error, ")
        raise CannotStart(f"CODENAMES_{str(problem['loc'][0]).upper()} is wrong: {why}.") from None
    except UnicodeError:
        raise CannotStart("The file .env is not UTF-8 text. Save it as UTF-8.") from None
    for given, needed in NEEDS:
        if getattr(settings, given, None) and not getattr(settings, needed):
            raise CannotStart(f"CODENAMES_{given.upper()} needs CODENAMES_{needed.upper()} too.")
    return settings
