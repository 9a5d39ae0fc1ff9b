"""Messages for a game that is held up by a player, an empty seat or the AI. They offer what can be done."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines
from chatbot.wording.waiting import seat_is_empty
from engine.seats import Role, Seat, is_ai


def ai_is_stuck(scene: ChatScene) -> Text:
    team, role = scene.view.awaited_seat
    team_to_join = team if scene.view.rules.picks_team(role) else None
    return scene.say("bot-stuck", others=scene.has_others, team=team_to_join, role=role)


def ways_out(scene: ChatScene, *, stalled: bool, away: bool = False) -> Post:
    """Return a post that lists what the others can do about a player who does not move.

    If the game has `stalled`, any player may stop it, and an empty seat's teammates are mentioned.
    """
    view, say = scene.view, scene.say
    team, role = view.awaited_seat
    people = [seat for seat in view.seats if not is_ai(seat.player)]
    teammates = [seat for seat in people if seat.plays_for(team) and seat.player not in view.awaited]
    ways = []
    if view.rules.has_clock:
        # A timer would stand still while the player is away.
        ways += [] if away else [(Command(Verb.TIMER), "way-timer", "button-timer")]
        ways += [(Command(Verb.SKIP), "way-skip", "button-skip")] if teammates else []
    has_an_heir = len(teammates) > 1 or (scene.has_group and not view.awaited)
    awaits_spymaster = role is Role.SPYMASTER and role in view.rules.roles
    if awaits_spymaster and has_an_heir:
        ways.append((Command(Verb.TAKEOVER), "way-takeover", "button-takeover"))
    if any(seat.player not in view.awaited for seat in people):
        ways.append((Command(Verb.ADDBOT), "way-addbot", "button-stand-in"))
    names = scene.names.with_sleepers(view.awaited)
    left = [seat.player for seat in teammates or people] if stalled and not view.awaited else []
    team_to_join = team if view.rules.picks_team(None) else None
    way_in = say("way-join", team=team_to_join, role=Role.OPERATIVE, leads=awaits_spymaster)
    text = lines(
        scene.heading,
        say("stalled-empty", names=scene.names.all(left, left if scene.has_group else ())) if left else (),
        say("stalled", names=names) if view.awaited else seat_is_empty(scene),
        *(say(message) for _, message, _ in ways),
        way_in if scene.has_group else (),
        say("way-end", stalled=stalled),
    )
    buttons = tuple((scene.step_button(say.label(label), command),) for command, _, label in ways)
    return Post(text=text, buttons=buttons, notify=any(span.mention for span in text))


def without(scene: ChatScene, seat: Seat, news: Text, *, has_partner: bool) -> Post:
    """Tell the others in an invited game that a player is missing, and what they can do about it."""
    say, stand_in = scene.say, Command.of(Verb.ADDBOT, *scene.view.rules.choice_of(seat.team, seat.role))
    is_gone = all(each.player != seat.player for each in scene.view.seats)
    is_holding_up = seat.player in scene.view.awaited and not scene.awaits_reader
    can_stand_in = has_partner and (is_gone or is_holding_up)
    text = lines(
        say("addressed", name=scene.title, text=news),
        say("way-stand-in", now=can_stand_in) if has_partner else (),
        say("way-wait"),
    )
    buttons = [command_button(say.label("button-stand-in"), stand_in, scene.table)] if can_stand_in else []
    buttons.append(command_button(say.label("help-button-resign"), Command(Verb.RESIGN), scene.table))
    return Post(text=text, buttons=tuple((button,) for button in buttons), table=scene.table)
