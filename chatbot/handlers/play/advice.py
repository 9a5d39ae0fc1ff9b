"""What the AI tells people who ask: a hint in practice or a mission, and a debrief after any game."""

from chatbot.handlers.request.context import Context
from chatbot.handlers.request.find_table import find_game, find_past_game
from chatbot.handlers.request.loading import page_chat
from chatbot.handlers.request.permissions import require_partner
from chatbot.handlers.request.request import Request
from chatbot.handlers.request.sending import reply
from chatbot.handlers.table.scenes import scene_of
from chatbot.messages.outgoing import Post
from chatbot.messages.questions import Debriefed, Hinted, Question, Thought
from chatbot.messages.refusal import Refusal
from chatbot.messages.text import Text, plain
from chatbot.render import debrief as render
from chatbot.render.scene import Scene
from chatbot.store.records import Chat, PageAnswer, Person
from chatbot.store.tables import GameTable
from engine.advice import Review
from engine.clue import Clue
from engine.errors import Illegal, Reason
from engine.events import ClueGiven


async def debrief(request: Request) -> None:
    table = await find_past_game(request)
    if table.running:
        raise Refusal("debrief-too-soon")
    if table.meant and table.language not in request.packs.with_partner:
        reviews = [Review(event) for event in table.game.log if isinstance(event, ClueGiven)]
        scene = await scene_of(request, table, request.chat)
        reply(request, render.debrief(scene, reviews, _meant(table), is_read=False))
        return
    require_partner(request, table.language)
    request.work.ask(
        Question(wants="debrief", table=table.id, chat=request.chat.id, topic=request.update.topic)
    )


async def hint(request: Request) -> None:
    table = await find_game(request)
    if not table.solo or table.solo.day:
        raise Refusal("hint-not-here")
    if request.player not in table.game.awaited:
        raise Illegal(Reason.NOT_YOUR_TURN if table.running else Reason.GAME_OVER, team=table.game.team)
    request.work.ask(Question(wants="hint", step=table.game.step, table=table.id, chat=request.chat.id))


async def give(context: Context, table: GameTable, thought: Thought) -> None:
    """Pass the partner's answer on to the chat that asked."""
    question = thought.question
    is_from_the_page = question.chat.startswith(PageAnswer.PREFIX)
    asker = await context.work.load(Person, question.chat.split(":")[1]) if is_from_the_page else None
    chat = await (page_chat(context, asker, table) if asker else context.work.load(Chat, question.chat))
    if chat is None:
        return
    scene = await scene_of(context, table, chat)
    if table.game.step != thought.step:
        post = Post(text=scene.say("hint-too-late"))
    elif isinstance(thought, Debriefed):
        post = Post(text=render.debrief(scene, thought.reviews, _meant(table)))
    elif isinstance(thought, Hinted) and table.solo:
        table.solo = table.solo.but(hints=tuple(sorted({*table.solo.hints, thought.step})))
        post = Post(
            text=scene.say("hint", text=_hint(scene, thought.hint), mission=bool(table.solo.mission)),
            table=table.id,
        )
    else:
        post = Post(text=scene.say("failed"))
    if asker:
        context.work.put(PageAnswer(id=question.chat, text=plain(post.text)))
    else:
        context.work.send(chat.id, post.but(topic=question.topic))


def _meant(table: GameTable) -> dict[tuple[int, str], list[str]]:
    return {(each.clue, each.by): each.words for each in table.meant}


def _hint(scene: Scene, hint: Clue | str | None) -> Text:
    if isinstance(hint, Clue):
        return scene.say("hint-clue", clue=scene.clue(hint))
    return (
        scene.say("hint-word", word=hint)
        if hint
        else scene.say("hint-gamble" if scene.view.passing_loses else "hint-pass")
    )
