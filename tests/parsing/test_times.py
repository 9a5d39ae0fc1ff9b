"""Cities, and quiet hours that may be on a twelve-hour clock."""

from importlib.resources import files

import pytest

from chatbot.messages.refusal import Refusal
from chatbot.parsing import cities, times
from chatbot.parsing.times import half_a_day_later, read_zone


@pytest.mark.parametrize(
    ("names", "zone"),
    [
        ("Leeds, Birmingham, Cambridge", "Europe/London"),
        ("Zwolle, Den Bosch, ’s-Hertogenbosch, Groningen", "Europe/Amsterdam"),
        ("Esbjerg, Helsingør, Helsingoer, Århus", "Europe/Copenhagen"),
        ("Tucson", "America/Phoenix"),
        ("Malmö, Malmø, Malmo, Göteborg", "Europe/Stockholm"),
        ("München, Muenchen, Keulen", "Europe/Berlin"),
        ("Portland", "America/Los_Angeles"),
    ],
)
def test_a_city_is_known_in_its_spellings_and_the_largest_has_a_shared_name(names, zone):
    assert {read_zone(name) for name in names.split(", ")} == {zone}


@pytest.mark.parametrize("text", ["Florida", "of", "none", "…", "eeds"])
def test_what_is_no_city(text):
    with pytest.raises(Refusal, match="zone-unknown"):
        read_zone(text)


def test_no_city_takes_a_name_from_the_time_zone_database():
    named = {name: zone for name, zone in times._zones().items() if name.isalpha()}
    assert {name: read_zone(name) for name in named} == named


def test_every_listed_zone_exists():
    listed = {line.split()[0] for line in files(cities).joinpath(cities.LIST).read_text("utf-8").splitlines()}
    assert listed <= set(files("tzdata").joinpath("zones").read_text("utf-8").split())


@pytest.mark.parametrize(
    ("text", "night"),
    [("11-7", (1380, 420)), ("12-8", (0, 480)), ("10:30-6", (1350, 360)), ("9 tot 7.30", (1260, 450))],
)
def test_hours_that_may_be_on_a_twelve_hour_clock(text, night):
    assert half_a_day_later(text) == night


@pytest.mark.parametrize(
    "text", ["11:00-07:00", "1100-0700", "09-7", "11am-7", "11-7am", "23-7", "1-8", "9-17", "11-24", "off"]
)
def test_hours_that_leave_no_doubt(text):
    assert half_a_day_later(text) is None
