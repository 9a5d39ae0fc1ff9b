import pytest

from tests.fuzz.scene import Scene


@pytest.fixture
async def scene(stage, caplog, place):
    return await Scene(stage, caplog).set_up(place)
