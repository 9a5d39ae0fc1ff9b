"""Which circles a run has."""

from tests.simulation.guests import Hosts, LoneGuest, Seekers, Strangers
from tests.simulation.people import Couple, Friends, Loner
from tests.support.match import SEATS


def gather(world, chats):
    """Any fifteen in a row play every kind of game."""
    circles = []
    kinds = [
        lambda: Friends(world, "classic"),
        lambda: Friends(world, "coop"),
        lambda: Loner(world, "/daily", "/solo operative", "/campaign 1 go", "/daily yesterday"),
        lambda: Friends(world, "duet"),
        lambda: Couple(world, "duet", "coop"),
        lambda: Loner(world, "/solo duet", "/solo classic"),
        lambda: Friends(world, "three"),
        lambda: Friends(world, "classic", ai=world.random.choice(SEATS["classic"][2:])),
        lambda: Loner(world, "/solo spymaster", "/daily spymaster", "/daily", player=circles[-2].players[0]),
        lambda: Friends(world, "coop", ai=world.random.choice(SEATS["coop"])),
        lambda: Hosts(world, "classic"),
        lambda: Strangers(world, "duet", "coop"),
        lambda: LoneGuest(world),
        lambda: Hosts(world, world.random.choice(["coop", "duet", "three"])),
        lambda: Seekers(world, "duet", "coop"),
    ]
    for number in range(chats):
        circles.append(kinds[number % len(kinds)]())
    return circles
