"""What the host is told: stray lines in `.env`, and the next step at start-up."""

import pytest

from chatbot.hosting.doctor import examine_env_file
from tests.support.signal_server import ACCOUNT
from tests.support.telegram_server import TOKEN


@pytest.fixture
def examine(tmp_path):
    def examine(text):
        (tmp_path / ".env").write_text(text, "utf-8")
        return examine_env_file(tmp_path / ".env")

    return examine


def test_a_sound_file_has_no_findings(examine):
    sound = '\ufeff# A note\n\nexport CODENAMES_PACING=on\r\ncodenames_data_dir = "a\nb" # c\n'
    assert examine(sound + "CODENAMES_REDIS_URL=\n") == []


def test_no_file_is_no_fault(tmp_path):
    assert examine_env_file(tmp_path / ".env") == []


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("CODENAMES_TELEGRAM_TOKN=hush", "TELEGRAM_TOKEN"),
        ("CODENAME_SIGNAL_URL=hush", "SIGNAL_URL"),
        ("CODENAMES_TOKEN=hush", "TELEGRAM_TOKEN"),
        ("TELEGRAM_BOT_TOKEN=hush", "TELEGRAM_TOKEN"),
        ("REDIS_URL=hush", "REDIS_URL"),
        ("CODENAMES-PACING=hush", "PACING"),
        ("CODENAMES_TELEGRAM_TOKEN: hush", "TELEGRAM_TOKEN"),
        ("CODENAMES_SIGNAL_URL", "SIGNAL_URL"),
        ('CODENAMES_DATA_DIR="hush', "DATA_DIR"),
        (f"KEY={TOKEN}hush", "TELEGRAM_TOKEN"),
        (f"{TOKEN}hush", "TELEGRAM_TOKEN"),
    ],
)
def test_a_stray_line_gets_its_number_and_the_nearest_name(examine, line, meant):
    [finding] = examine(f"# A note\n\n\n{line}\n")
    assert str(finding).startswith("!! .env line 4:")
    assert f"Did you mean CODENAMES_{meant}" in finding.words
    assert "hush" not in finding.words.lower()


@pytest.mark.parametrize("line", ["hush", "hush hush", "CODENAMES_hushxxxxxxxxxxxx=1"])
def test_a_line_like_no_setting_is_a_fault_and_is_not_quoted(examine, line):
    [finding] = examine(line)
    assert finding.is_well is False
    assert "hush" not in str(finding).lower()


def test_another_programs_variable_is_no_fault(examine):
    [finding] = examine("COMPOSE_PROFILES=signal")
    assert finding.is_well is None


def test_the_doctor_names_the_line_that_keeps_the_settings_from_loading(start, daemon, tmp_path):
    (tmp_path / ".env").write_text(f"CODENAMES_SIGNAL_URL={daemon.url}\nCODENAMES_SIGNAL_ACOUNT={ACCOUNT}\n")
    doctor = start("doctor")
    shown = doctor.communicate(timeout=60)[0]
    assert ".env line 2: The bot has no setting of that name. Did you mean CODENAMES_SIGNAL_ACCOUNT?" in shown
    assert ACCOUNT[1:] not in shown
    assert doctor.returncode == 1


def test_start_up_gives_the_link(start, server):
    bot = start(telegram_token=TOKEN, telegram_api_url=server.url)
    assert "open https://t.me/TableBot and press Start" in next(
        line for line in bot.stdout if "Serving" in line
    )


def test_start_up_on_signal_gives_the_next_step_without_the_number(start, daemon):
    bot = start(signal_url=daemon.url, signal_account=ACCOUNT)
    line = next(line for line in bot.stdout if "Serving" in line)
    assert "send /start" in line
    assert ACCOUNT[1:] not in line
