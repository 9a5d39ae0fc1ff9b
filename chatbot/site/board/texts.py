"""What is said above the board: the teams, the clue, whose move it is, and how the game ended."""

from chatbot.messages.text import Text, join, lines
from chatbot.site.board.model import Side, Status
from chatbot.site.board.tiles import SYMBOLS
from chatbot.store.table_parts import Hint
from chatbot.wording import duet
from chatbot.wording.advice import hint_text
from chatbot.wording.daily import against_par
from chatbot.wording.endings import verdict_for, why_for
from chatbot.wording.history import turn_lines
from chatbot.wording.missions import mission_notes
from chatbot.wording.news import told
from chatbot.wording.scene import Scene
from chatbot.wording.story import moment, parting
from chatbot.wording.waiting import clue_in_question, nobody_to_guess, number_reached, sand, waiting_for
from engine.board import Identity, Team
from engine.events import ClueGiven, WordGuessed
from engine.phase import Phase
from engine.seats import Role, is_ai
from engine.views import View
from scoring.results import Result


def status(scene: Scene, view: View, hint: Hint | None, *, shows_key: bool) -> Status:
    public, say, is_yours = view.public, scene.say, scene.reader in view.public.awaited
    turn = say("picture-turn", team=public.team, turn=public.turn, mode=public.variant.mode)
    detail: Text
    if public.is_sudden_death:
        headline, detail = say("picture-sudden-death"), ()
    elif public.clue:
        headline, detail = scene.clue(public.clue), say("guesses-left", count=public.guesses_left)
    else:
        headline, detail = turn, ()
    par = say("par-now", par=public.variant.par, turn=public.turn) if public.variant.par else ()
    turns = (
        say("picture-turns", count=public.turns_unspent)
        if public.rules.is_two_sided and not public.is_sudden_death
        else ()
    )
    advice = (
        hint_text(scene, hint.clue or hint.word)
        if hint and hint.step == public.step and (shows_key or not hint.clue)
        else ()
    )
    return Status(
        look="agent" if public.rules.is_two_sided else public.team,
        mood="sudden-death" if public.is_sudden_death else "",
        headline=headline,
        detail=join(" · ", (detail, par, turns, sand(scene, brief=True))),
        sides=_sides(scene),
        prompt=_prompt(scene, view, shows_key=shows_key) if is_yours else _waiting(scene),
        notes=lines(
            advice,
            told(scene.settlement, say, scene.names),
            nobody_to_guess(scene),
            *_latest(scene),
            mission_notes(scene),
            duet.tip(scene),
        ),
        spoken=lines(turn, *turn_lines(scene)[-1:]) if public.clue else (),
        is_yours=is_yours,
    )


def ending(scene: Scene, view: View, result: Result) -> Status:
    """Return the lines above a finished board. Winners, losers and watchers each get a look of their own."""
    public, say, team = view.public, scene.say, view.seat.team if view.seat else None
    has_won = (
        bool(result.score or result.stars)
        if result.score is not None
        else team is not None and result.outcome.loser is team.other
    )
    has_lost = not has_won and (
        result.score is not None or (team is not None and result.outcome.loser is team)
    )
    fatal = next(
        (
            event.word
            for event in public.log
            if isinstance(event, WordGuessed) and event.identity is Identity.ASSASSIN
        ),
        None,
    )
    sides = [duet.players_of(scene, side) for side in Team] if public.rules.is_two_sided else None
    return Status(
        look="agent" if result.score is not None else result.winner or "bystander",
        mood="won" if has_won else "assassin" if fatal else "lost" if has_lost else "ended",
        headline=verdict_for(scene, result),
        detail=say("page-assassin", word=fatal) if fatal else (),
        sides=_sides(scene),
        prompt=join(
            " ",
            (why_for(scene, result), against_par(say, result), parting(scene, result) if team else ()),
        ),
        notes=lines(
            moment(scene, scene.story), say("page-two-sides", red=sides[0], blue=sides[1]) if sides else ()
        ),
        spoken=(),
        is_yours=False,
    )


def _sides(scene: Scene) -> list[Side]:
    view, label, on_turn = scene.view, scene.say.label, () if scene.view.outcome else scene.view.awaited

    def side(team: Team) -> Side:
        seats = sorted(
            (seat for seat in view.seats if seat.plays_for(team)),
            key=lambda seat: (seat.player != scene.reader, seat.role is Role.OPERATIVE),
        )
        players = [
            (
                scene.names.with_sleepers([seat.player]),
                seat.player == scene.reader,
                seat.role is Role.SPYMASTER,
            )
            for seat in seats
        ]
        if view.rules.is_two_sided:
            return Side(
                team,
                SYMBOLS[team],
                label("team-name", team=team),
                players,
                any(seat.player in on_turn for seat in seats),
            )
        left = view.agents_left[team]
        return Side(
            team,
            f"{SYMBOLS[team]} {left}",
            label("page-agents", team=team, count=left),
            players,
            bool(on_turn) and view.awaited_seat[0] is team,
        )

    sides, agents = [side(team) for team in Team], max(view.agents_left.values())
    together = Side(
        "agent", f"★ {agents}", label("page-agents", team=None, count=agents), (), is_on_turn=False
    )
    return [sides[0], together, sides[1]] if view.rules.is_two_sided else sides


def _prompt(scene: Scene, view: View, *, shows_key: bool) -> Text:
    public, say = view.public, scene.say
    if public.is_sudden_death:
        return say("page-sudden-death")
    if public.phase is Phase.GUESS and public.passing_loses:
        return say("last-turn")
    if number_reached(public):
        return say(
            "page-word-owed"
            if public.is_a_word_owed
            else "page-go-on"
            if public.guesses_left is None
            else "may-end-turn"
        )
    if public.phase in (Phase.COVER, Phase.PENALTY) and not shows_key:
        return say("page-key-first")
    clue = clue_in_question(scene, view.key) if view.key else ()
    return say("page-prompt", phase=public.phase, clue=clue, alone=bool(scene.solo))


def _latest(scene: Scene) -> list[Text]:
    """Return what the reader needs of earlier turns: the last, or in sudden death every clue."""
    view = scene.view
    if view.is_sudden_death:
        given = (event for event in view.log if isinstance(event, ClueGiven) and event.by != scene.reader)
        return [scene.say("page-clues-so-far", clues=join(", ", (scene.clue(event.clue) for event in given)))]
    turns = turn_lines(scene)
    return (turns[:-1] if view.clue else turns)[-1:]


def _waiting(scene: Scene) -> Text:
    if not scene.view.awaited:
        return scene.say("page-seat-empty")
    if scene.view.phase in (Phase.APPROVAL, Phase.CHALLENGE, Phase.PENALTY):
        return join(" ", (scene.say("page-dispute", phase=scene.view.phase), waiting_for(scene)))
    return (
        scene.say("page-bot-stuck")
        if scene.stalled and any(map(is_ai, scene.view.awaited))
        else waiting_for(scene)
    )
