"""What a game is waiting for: a player, an empty seat, or the sand timer."""

from chatbot.language.catalogue import Selector
from chatbot.messages.text import Text
from chatbot.wording.scene import Scene
from engine.phase import Phase
from engine.seats import Role, is_ai
from engine.views import KeyView, PublicView


def waiting_for(scene: Scene) -> Text:
    """Return whose move it is, for someone who can only wait."""
    view = scene.view
    if any(map(is_ai, view.awaited)):
        return scene.say("board-await-bot")
    if not view.awaited:
        return seat_is_empty(scene)
    return scene.say("board-waiting", names=scene.names.with_sleepers(view.awaited), phase=view.phase)


def seat_is_empty(scene: Scene) -> Text:
    team, role = scene.view.awaited_seat
    if not scene.has_group:
        return scene.say("board-seat-left")
    message = "board-seat-empty" if scene.view.rules.picks_role else "duet-side-empty"
    return scene.say(message, team=team, role=role)


def nobody_to_guess(scene: Scene) -> Text:
    """Return a warning if a clue is due and nobody is left to guess it, with what to do about that."""
    view = scene.view
    team = view.rules.guessing_team(view.team)
    has_guessers = any(seat.role is Role.OPERATIVE and seat.plays_for(team) for seat in view.seats)
    if view.phase not in (Phase.CLUE, Phase.PENALTY) or has_guessers:
        return ()
    seat = f"{team} {Role.OPERATIVE}" if view.rules.picks_team(Role.OPERATIVE) else Role.OPERATIVE.value
    return scene.say("nobody-to-guess", seat=Selector(seat), group=scene.has_group)


def sand(scene: Scene, *, brief: bool = False) -> Text:
    if scene.sand_left is None:
        return ()
    return scene.say("board-sand-brief" if brief else "board-sand", left=scene.say.duration(scene.sand_left))


def number_reached(view: PublicView) -> bool:
    """Whether the team has made as many guesses as the clue's number, and can safely end its turn."""
    number = (view.clue.number or 0) if view.clue else 0
    return view.phase is Phase.GUESS and 0 < number <= view.guesses and not view.passing_loses


def clue_in_question(scene: Scene, key: KeyView) -> Text:
    clue = key.proposed or scene.view.clue
    return scene.clue(clue) if clue else ()
