import pytest

from tests.usecases.club import Club


@pytest.fixture
def club(redis, caplog):
    yield Club(redis)
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
