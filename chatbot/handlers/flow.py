"""What follows from a move: the board, the hand-off, the key, the reminders and the result."""

from chatbot.handlers import keys, standings, waiting
from chatbot.handlers.context import Context
from chatbot.messages.outgoing import Post
from chatbot.messages.text import Text
from chatbot.render.board import board
from chatbot.render.ending import ending
from chatbot.store.records import Chat, Person, StoredResult, Table
from engine import rules
from engine.actions import Action
from engine.game import Game, Phase
from engine.seats import Role
from scoring.results import result_of


async def play(context: Context, table: Table, actor: str | None, action: Action, lead: Text = ()) -> Game:
    assert table.game is not None
    game = rules.apply(table.game, actor, action).game
    await advance(context, table, game, lead)
    return game


async def advance(context: Context, table: Table, game: Game, lead: Text = ()) -> None:
    """`lead` tells the group what happened, where the board alone would not."""
    before, table.game = table.game, game
    if game == before:
        return
    if before is None or before.step != game.step or _has_changed_hands(before, game):
        table.start_waiting(context.now)
    await list_players(context, table, [seat.player for seat in game.seats])
    await waiting.arm(context, table)
    if game.outcome:
        await _finish(context, table, game)
        return
    handed_off = before is None or _question(before) != _question(game)
    scene = await context.scene(table)
    # The AI needs no hand-off, and its clue comes in a moment.
    if handed_off and (before is None or lead or game.phase is Phase.GUESS or not game.awaits_ai):
        context.post(table, board(scene, mention=game.awaited, lead=lead))
    else:
        context.post(table, board(scene).but(edit=True))
    for spymaster in game.humans(role=Role.SPYMASTER):
        is_new = before is None or spymaster not in before.players(role=Role.SPYMASTER)
        if is_new or (handed_off and spymaster in game.awaited):
            await keys.send(context, table, spymaster, is_new=is_new)


async def list_players(context: Context, table: Table, players: list[str]) -> None:
    """Keeps these people's lists of games true to who sits at the table."""
    for person in await context.work.load_all(Person, players):
        if not (table.live and person.id in table.players):
            person.tables = [id_ for id_ in person.tables if id_ != table.id]
        elif table.id not in person.tables:
            person.tables.append(table.id)


async def picture_of(context: Context, table: Table, seen_in: Chat | None = None) -> Post:
    """The game as it stands: its board, or its end."""
    assert table.game is not None
    scene = await context.scene(table, seen_in)
    if table.running:
        return board(scene)
    result, group = result_of(table.game), await context.chat_of(table)
    rows = () if result.score is None else await standings.after_game(context, group, scene.say, result)
    post = ending(scene, result.score, rows)
    return post.but(buttons=()) if seen_in and seen_in.private else post


def _has_changed_hands(before: Game, game: Game) -> bool:
    """Whoever takes over does not inherit the slow player's clock. Leaving and coming back keeps it."""
    held = {(seat.player, seat.role) for seat in before.seats}
    return bool(game.awaited) and all((player, game.awaited_seat[1]) not in held for player in game.awaited)


def _question(game: Game) -> object:
    """What is asked of the table. A guess within a turn asks nothing new."""
    return game.turn, game.phase, game.proposed


async def _finish(context: Context, table: Table, game: Game) -> None:
    assert table.begun_at is not None
    context.work.add_result(
        StoredResult(
            id=table.id,
            chat=table.chat,
            language=table.language,
            own_words=table.own_words,
            begun_at=table.begun_at,
            ended_at=context.now,
            result=result_of(game),
        )
    )
    context.post(table, await picture_of(context, table))
