"""The last message of a game."""

from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.scene import ChatScene, command_button
from chatbot.messages.buttons import Button, Keyboard
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text, lines, paragraphs
from chatbot.wording.endings import agents_found, rest_of_key, verdict, why_it_ended
from chatbot.wording.history import history, latest_turn
from engine.board import Team
from scoring.results import Result


def ending(scene: ChatScene, result: Result, news: Text, standings: Text, onward: Keyboard) -> Post:
    say, outcome, score, why = scene.say, result.outcome, result.score, why_it_ended(scene, result)
    if score is None:
        headline, has_won = say.label("picture-winner", winner=outcome.winner), bool(outcome.winner)
    else:
        headline, has_won = say.label("picture-score", score=result.points, won=bool(score)), bool(score)
    title = say("ending-title", headline=verdict(say, result), won=has_won)
    # A notification shows the first line, and a phone that opens the chat the last.
    clues = history(scene) if scene.view.log else ()
    text = paragraphs(lines(title, why), rest_of_key(scene), clues, standings, lines(title, news))
    debrief = command_button(say.label("button-debrief"), Command(Verb.DEBRIEF), scene.table)
    return Post(
        text=text,
        picture=scene.picture(headline).but(found={team: agents_found(scene, team) for team in Team}),
        buttons=(*onward, (debrief,)),
        slot=scene.table,
        table=scene.table,
        past=latest_turn(scene),
    )


def rematch_button(scene: ChatScene) -> Button:
    return command_button(scene.say.label("button-rematch"), Command(Verb.REMATCH), scene.table, "green")
