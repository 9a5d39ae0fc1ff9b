"""Past games: who may open one, what they cost to keep, and what a pair learns from them."""

from chatbot.store import keyspace
from chatbot.store.game_records import Debrief, GameRecord
from chatbot.store.tables import Table
from chatbot.usecases.moves import clues, guesses
from chatbot.usecases.moves.ai_partner import ask_for_debrief
from chatbot.usecases.moves.endings import series_after
from chatbot.usecases.past import games, meanings
from chatbot.usecases.refusals import Why
from chatbot.usecases.solo import practice
from chatbot.usecases.standings import pairs
from chatbot.usecases.tables import groups, lobbies, quitting
from engine.board import Identity
from engine.seats import Role
from scoring.results import Level
from scoring.standings import ranked
from scoring.tallies import Scores
from tests.support.stage import DAY
from tests.usecases.club import refused
from tests.usecases.playing import Match, alone, begun, forget, invited, play_daily, todays


async def opens(club, member, id_):
    return await club.do(games.for_person, member and await member.record(), id_)


async def is_closed(club, member, id_):
    with refused(Why.NO_SUCH_REPLAY):
        await opens(club, member, id_)
    return True


async def test_a_replay_is_for_the_players_and_their_group_until_a_player_shares_it(club):
    match, stranger = await begun(club), await club.person("Gus")
    member = await club.person("Hanne", groups=[match.group.id])
    for reader in (match.ada, member, stranger, None):
        assert await is_closed(club, reader, match.id)  # It is still running.
    await match.win()
    assert (await opens(club, match.dorte, match.id)).game == await match.game()
    assert await opens(club, member, match.id)
    assert await is_closed(club, stranger, match.id)
    assert await is_closed(club, stranger, "nonsense" * 99)
    with refused(Why.PLAYERS_SHARE):
        await member.do(games.share, match.id, is_shared=True)
    await match.dorte.do(games.share, match.id, is_shared=True)
    assert await opens(club, None, match.id)
    await match.ada.do(games.share, match.id, is_shared=False)
    assert await is_closed(club, None, match.id)


async def test_a_shared_daily_stays_closed_to_whoever_could_still_play_it(club):
    ada, bram, cleo, dorte = [await club.person(name) for name in ("Ada", "Bram", "Cleo", "Dorte")]
    board = await play_daily(club, ada)
    await ada.do(games.share, board.id, is_shared=True)
    await play_daily(club, bram)
    await cleo.do(todays, "en")
    assert await opens(club, bram, board.id)
    for reader in (cleo, dorte, None):
        assert await is_closed(club, reader, board.id)
    with refused(Why.NO_SUCH_REPLAY):
        await club.do(games.for_group, (await club.group()).id, board.id)
    await club.wait(61 * DAY)  # In the far west, it is still only sixty days ago.
    assert await is_closed(club, dorte, board.id)
    await club.wait(DAY)
    assert await opens(club, dorte, board.id)
    assert await is_closed(club, cleo, board.id)  # She can still finish hers.


async def test_past_games_come_by_page_the_latest_first_and_outlast_their_tables(club):
    ada, played = await club.person("Ada"), []
    with refused(Why.NO_GAMES_YET):
        await club.do(games.listing, ada.id, 1)
    for _ in range(games.GAMES_A_PAGE + 2):
        played.append((await ada.do(practice.practise, Role.SPYMASTER, None, None)).table)
        await ada.do(quitting.resign, played[-1])
        await club.redis.call("DEL", keyspace.record(Table.kind, played[-1].id))
    pages = [await club.do(games.listing, ada.id, page) for page in (1, 2)]
    assert [stored.id for page in pages for stored in page.games] == [table.id for table in reversed(played)]
    assert (await opens(club, ada, played[0].id)).game.board == played[0].game.board
    with refused(Why.NO_SUCH_PAGE, limit=2):
        await club.do(games.listing, ada.id, 3)


async def test_a_giver_can_name_their_own_agents_afterwards_but_not_change_what_they_noted(club):
    ada, bram = await club.person("Ada"), await club.person("Bram")
    couple = await invited(club, ada, bram)
    red = couple.red
    await ada.do(clues.mean, couple.table, red[:3])
    await couple.turn(ada, bram, *red[:2], couple.bystanders[0])
    with refused(Why.DEBRIEF_TOO_SOON):
        await ada.do(meanings.name_words, couple.table, 0, red[:1], toggles=False)
    await couple.turn(ada, bram, red[2], couple.assassin)
    for giver, number, words, why in (
        (ada, 0, red[:1], Why.NOTHING_TO_EXPLAIN),
        (bram, 1, red[3:4], Why.NOTHING_TO_EXPLAIN),
        (ada, 1, red[:1], Why.NOT_THEIR_AGENT),
        (ada, 1, [couple.assassin], Why.NOT_THEIR_AGENT),
    ):
        with refused(why):
            await giver.do(meanings.name_words, couple.table, number, words, toggles=False)
    for words in (red[3:6], red[5:6]):
        await ada.do(meanings.name_words, couple.table, 1, words, toggles=True)
    assert [each.words for each in (await club.load(GameRecord, couple.id)).meant] == [red[:3], red[3:5]]
    hers, his = (await bram.do(pairs.with_partner, ada.id)).giving
    assert (hers.found, hers.meant, hers.best_found, his.meant) == (3, 5, tuple(red[:2]), 0)


async def test_the_words_meant_by_a_clue_that_is_taken_back_do_not_go_with_the_next(club):
    match = await begun(club)
    await match.ada.do(clues.mean, match.table, match.red[:2])
    await match.clue(match.ada)
    await match.ada.do(clues.take_back, match.table)
    await match.turn(match.ada, match.bram, match.red[4], match.assassin)
    [clue] = meanings.open_clues(await match.stored(), "ada")
    assert (clue.number, clue.meant) == (1, ())


async def test_the_ai_notes_what_it_means_and_its_debrief_goes_with_the_game(club):
    ada = await club.person("Ada")
    board = await alone(club, ada, practice.practise, Role.OPERATIVE, None, Level.RANDOM)
    [meant] = board.table.notes.meant
    assert len(meant.words) == board.table.game.clue.number
    await board.guess(ada, board.assassin)
    await club.do(ask_for_debrief, board.table, {})
    [review] = (await club.load(Debrief, board.id)).reviews
    assert {link.word for link in review.links} == set(meant.words) <= set(board.red)
    await forget(club, ada)
    assert await club.load(Debrief, board.id) is None


async def test_a_series_counts_each_players_wins_through_its_rematches(club):
    match = await begun(club)
    for loser in (match.cleo, match.ada, match.cleo):
        await loser.do(quitting.resign, match.table)
        series = series_after(await match.stored())
        lobby = await match.ada.do(groups.rematch, match.table)
        await match.ada.do(lobbies.begin, lobby)
        match = Match(club, await club.load(Table, lobby.id), match.group, match.players)
    assert (series.games, series.wins) == (3, {"ada": 2, "bram": 2, "cleo": 1, "dorte": 1})
    await match.ada.do(quitting.resign, match.table)
    assert (await (await match.again()).stored()).series is None


async def test_a_lost_duet_counts_its_agents_and_they_break_a_tie(club):
    ada, bram = await club.person("Ada"), await club.person("Bram")
    duet = await invited(club, ada, bram, "duet")
    game = await duet.game()
    side = game.seat("ada").team
    await duet.turn(ada, bram, *game.uncovered(side.agent, side)[:4])
    await bram.do(guesses.guess, duet.table, game.uncovered(Identity.ASSASSIN, side)[:1])
    assert (await duet.result()).agents_found == 4

    def row(*games_played):
        tally = Scores()
        for score, found in games_played:
            tally = tally.plus(score, found=found)
        return tally

    rows = {"near": row(*[(0, 14)] * 3), "far": row(*[(0, 2)] * 3), "won": row((1, 15), (0, 0), (0, 0))}
    assert [(each.who, each.rank) for each in ranked(rows)] == [("won", 1), ("near", 2), ("far", 3)]
