"""The host's settings, from the environment and `.env`."""

from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from chatbot.messages.platform import CannotStart


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="CODENAMES_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    pacing: bool = True
    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("codenames-chatbot"))

    @field_validator("telegram_api_url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("it must look like https://api.telegram.org")
        return url.rstrip("/")

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        return [self.telegram_token.get_secret_value().rpartition(":")[2]] if self.telegram_token else []


def load() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problem = error.errors()[0]
        raise CannotStart(f"CODENAMES_{str(problem['loc'][0]).upper()} is wrong: {problem['msg']}.") from None
    except UnicodeError:
        raise CannotStart("The file .env is not UTF-8 text. Save it as UTF-8.") from None
