"""The last message of a game."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.wording import duet
from chatbot.wording.endings import verdict, why_it_ended
from chatbot.wording.history import history, latest_turn
from engine.board import Identity, Team
from scoring.results import Result


def ending(scene: ChatScene, result: Result, news: Text, standings: Text, onward: Keyboard) -> Post:
    say, outcome, score, why = scene.say, result.outcome, result.score, why_it_ended(scene, result)
    headline = (
        say.label("picture-winner", winner=outcome.winner)
        if score is None
        else say.label("picture-score", score=result.points, won=bool(score))
    )
    title = say(
        "ending-title", headline=verdict(say, result), won=bool(outcome.winner if score is None else score)
    )
    # A notification shows the first line, and a phone that opens the chat the last.
    clues = history(scene) if scene.view.log else ()
    text = paragraphs(lines(title, why), _unfound(scene), clues, standings, lines(title, news))
    debrief = command_button(say.label("button-debrief"), Command(Verb.DEBRIEF), scene.table)
    return Post(
        text=text,
        picture=scene.picture(headline).but(found={team: _found(scene, team) for team in Team}),
        buttons=(*onward, (debrief,)),
        slot=scene.table,
        table=scene.table,
        past=latest_turn(scene),
    )


def rematch_button(scene: ChatScene) -> Button:
    return command_button(scene.say.label("button-rematch"), Command(Verb.REMATCH), scene.table, "green")


def _found(scene: ChatScene, team: Team) -> str:
    if scene.view.rules.is_two_sided:
        found = len(duet.found(scene))
        return scene.say.label("picture-found", found=found, of=found + max(scene.view.agents_left.values()))
    agents = [card for card in scene.view.cards if card.identity is team.agent]
    return scene.say.label("picture-found", found=sum(card.covered for card in agents), of=len(agents))


def _unfound(scene: ChatScene) -> Text:
    """Return the rest of the key as text, for those who cannot see the picture."""
    say, rows = scene.say, []
    if scene.view.rules.is_two_sided:
        return lines(say("ending-unfound-title"), duet.unfound(scene))
    for identity in Identity:
        if words := [
            card.word for card in scene.view.cards if card.identity is identity and not card.covered
        ]:
            label = say("identity-label", identity=identity)
            rows.append(say("ending-unfound", label=label, words=", ".join(words)))
    return lines(say("ending-unfound-title"), *rows)
