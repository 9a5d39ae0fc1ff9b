"""What people do about each other without a group: they search, talk, block, unblock and report."""

from chatbot.messages.forms import Defend, Find
from tests.simulation.browsers import Browser

WHIMS = {"find": 2, "find off": 1, "talk": 10, "block": 2, "unblock": 3, "report": 1}
TALK = [
    "/talk on", "/talk on", "/talk off", "/say 👋", "/say greetings from {name}",
    "/say greetings from {name}", "/nudge", "/rematch",
]  # fmt: skip


def mingle(circle, player):
    world, random, id_ = circle.world, circle.random, circle.id_of(player)
    tables = [each for each in world.mirror.tables.values() if each.game and each.game.seat(id_)]
    shared = [each for each in tables if not each.solo]
    [whim] = random.choices(list(WHIMS), list(WHIMS.values()))
    if whim.startswith("find"):
        find(circle, player, None if whim == "find off" else random.choice(["coop", "duet"]))
    elif whim == "unblock":
        defend(circle, player, whim, world.rifts.blocked_by(id_))
    elif shared and whim == "talk":
        send(circle, player, shared[-1], random.choice(TALK).format(name=player.name))
    elif shared:
        others = [seat.player for seat in random.choice(shared[-2:]).game.seats if seat.player != id_]
        defend(circle, player, whim, [each for each in others if each in world.mirror.accounts])


def find(circle, player, mode):
    """With no mode, they stop looking."""
    if isinstance(player, Browser):
        player.submit(Find(mode=mode, pack="en", name=player.name))
    else:
        circle.network.say(player, f"/find {mode} as {player.name}" if mode else "/find off")


def send(circle, player, table, command):
    """A browser opens the table first, and stays there."""
    if isinstance(player, Browser):
        player.open(f"game/{table.id}")
        command = command.replace("/say 👋", "/react hello")
    circle.say(player, command, None, table)


def defend(circle, player, how, others):
    for other in circle.random.sample(others, min(len(others), 1)):
        if isinstance(player, Browser):
            player.submit(Defend(how=how, player=other))
        else:
            circle.network.say(player, f"/{how} #{other}")
