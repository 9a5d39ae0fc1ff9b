"""One person playing in their private chat, with a look at the key."""

import numpy as np

from engine.board import Identity
from engine.clue import Clue, Ruling
from engine.packs import BUILT_IN
from engine.packs.loader import repertoire
from engine.partner import operative
from engine.phase import Phase
from engine.referee import judge


def sure_clue(language, game):
    if game.variant.opening and game.turn == 1:
        return f"{game.variant.opening.word} unlimited"
    listener, own = repertoire(BUILT_IN[language]).listener, game.uncovered(game.team.agent)
    clues = next(repertoire(BUILT_IN[language]).candidates(own))
    scores = listener.scores(listener.lexicon.vectors.of(clues), game.uncovered())
    is_own = np.isin(game.uncovered(), own)
    counts = (scores[:, is_own] > scores[:, ~is_own].max(axis=1, keepdims=True) + 1).sum(axis=1)
    for place in np.argsort(-counts, kind="stable"):
        if judge(clues[place], game.uncovered(), listener.lexicon).ruling is Ruling.ALLOWED:
            return f"{clues[place]} {max(counts[place], game.variant.lowest_number(len(own)), 1)}"
    raise AssertionError("every clue is forbidden")


def clue_for_one(language, game):
    """A clue that fits one agent and nothing else, and the word that comes next for it."""
    listener, own = repertoire(BUILT_IN[language]).listener, game.uncovered(game.team.agent)
    for clue in (clue for word in own for clue in listener.entry(word)[0]):
        ranking, guesses, _ = operative.read(listener, game.uncovered(), Clue(word=clue, number=2))
        is_allowed = judge(clue, game.uncovered(), listener.lexicon).ruling is Ruling.ALLOWED
        if is_allowed and len(guesses) == 1 and guesses[0] in own:
            return clue, ranking[1]
    raise AssertionError("every clue fits two words")


class Soloist:
    def __init__(self, stage, name="Ada", language="en", player=None):
        self.stage, self.player = stage, player or stage.player(name, language)
        self.say, self.tap, self.id = self.player.say, self.player.tap, self.player.id

    async def table(self):
        """The one that they were last shown."""
        return await self.stage.focus_of(self.player)

    async def game(self):
        return (await self.table()).game

    async def move(self):
        """As operative they never miss. As spymaster they know how the AI will read each clue."""
        table = await self.table()
        game = table.game
        if game.phase is Phase.GUESS:
            game = game.rules.moved_by(game, game.seats[0])
            return await self.say(f"/guess {game.uncovered(game.team.agent)[0]}")
        return await self.say(sure_clue(table.deck.language, game))

    async def finish(self):
        while not (await self.game()).outcome:
            shown = await self.move()
        return shown

    async def lose(self):
        return await self.say(f"/guess {(await self.game()).uncovered(Identity.ASSASSIN)[0]}")
