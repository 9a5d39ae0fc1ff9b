"""`/meant`: saying after a game what one's clues meant, by typing the words or by tapping them."""

from chatbot.chat.commands.moves.confirmations import is_outside
from chatbot.chat.commands.request.find_table import find_past_game
from chatbot.chat.commands.request.request import Request
from chatbot.chat.commands.request.sending import addressed, reply_with
from chatbot.chat.grammar import Command, Verb
from chatbot.chat.posts.keyboards import MARKED
from chatbot.chat.posts.rows import in_rows
from chatbot.chat.posts.scene import command_button
from chatbot.chat.presenters.scenes import scene_of
from chatbot.messages.buttons import Button
from chatbot.messages.outgoing import Post
from chatbot.parsing import board_words
from chatbot.store.tables import GameTable
from chatbot.usecases.past import meanings
from chatbot.wording.pictures import captioned
from chatbot.wording.story import listed
from engine.spelling import fold, tidy
from engine.story import Episode, could_have_meant

DONE = "done"


async def meant(request: Request) -> None:
    table = await find_past_game(request)
    if request.order and request.command.argument.startswith("#"):
        await _tapped(request, table, *request.command.words)
        return
    number, text = _clue_named(request, table)
    episode = meanings.open_clue(request.actor, table, number)
    if not text:
        await _ask(request, table, episode)
        return
    words, names = table.game.board.words, request.picture_names(table.game)
    pieces = board_words.split_list(text, words, names)
    named = [next(iter(board_words.exactly(each, words, names)), each) for each in pieces]
    await meanings.name_words(request, request.actor, table, episode.number, named, toggles=False)
    await _go_on(request, table, episode.number)


async def _tapped(request: Request, table: GameTable, clue: str, choice: str = DONE, *_: str) -> None:
    """Take a button, which names its clue by number. It has a word's place on the board, or says done."""
    number = int(clue[1:]) if clue[1:].isdecimal() else -1
    if word := board_words.by_position(choice, table.game.board.words):
        episode = await meanings.name_words(request, request.actor, table, number, [word], toggles=True)
        await _ask(request, table, episode, edits=True)
    else:
        await _go_on(request, table, number)


def _clue_named(request: Request, table: GameTable) -> tuple[int | None, str]:
    """Return the sender's clue that the argument begins with, if it does, and the rest of the argument."""
    pieces = tidy(request.command.argument).split()
    for episode in sorted(meanings.open_clues(table, request.person.id), key=lambda each: bool(each.meant)):
        size = len(episode.given.clue.word.split())
        if pieces and fold(" ".join(pieces[:size])) == fold(episode.given.clue.word):
            return episode.number, " ".join(pieces[size:])
    return None, " ".join(pieces)


async def _go_on(request: Request, table: GameTable, number: int) -> None:
    """Tell the table about one clue, and ask about the sender's next."""
    meanings.tell(request, request.actor, table, number)
    await request.present()
    later = (each for each in meanings.open_clues(table, request.person.id) if each.number > number)
    if following := next((each for each in later if not each.meant), None):
        await _ask(request, table, following, edits=True)
    elif request.order or await is_outside(request, table):
        text = await addressed(request, request.say("meant-noted"))
        reply_with(request, Post(text=text, slot=_slot(request, table), edit=request.pressed))


async def _ask(request: Request, table: GameTable, episode: Episode, *, edits: bool = False) -> None:
    scene, say = await scene_of(request, table, request.chat), request.say

    def button(label: str, choice: str) -> Button:
        return command_button(label, Command.of(Verb.MEANT, f"#{episode.number}", choice), table.id)

    words = (
        button(
            MARKED * (word in episode.meant) + captioned(word, say.language),
            f"#{table.game.board.words.index(word)}",
        )
        for word in could_have_meant(scene.view, episode)
    )
    done = button(say.label("button-meant-done", any=bool(episode.meant)), DONE)
    details = {"words": listed(episode.meant), "any": bool(episode.meant), "word": episode.given.clue.word}
    text = await addressed(request, say("meant-which", clue=scene.clue(episode.given.clue), **details))
    post = Post(text=text, buttons=(*in_rows(words, 3), (done,)), table=table.id, personal=True)
    reply_with(request, post.but(slot=_slot(request, table), edit=edits and request.pressed))


def _slot(request: Request, table: GameTable) -> str:
    return f"{table.id}:meant:{request.player}"
