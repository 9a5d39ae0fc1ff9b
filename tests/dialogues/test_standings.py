from tests.support.match import begun
from tests.support.solo import Soloist
from tests.support.stage import DAY


async def win(match):
    await match.ada.say("quixotic 9")
    return await match.guess(match.bram, *match.red)


async def play_daily(stage, name, public=None, *, wins=True):
    player = Soloist(stage, name)
    if public:
        await player.say(f"/public {public}")
    await player.say("/daily")
    player.ending = await (player.finish() if wins else player.lose())
    return player


async def test_a_team_game_rates_each_role_and_shows_the_change(stage):
    match = await begun(stage)
    assert "Ratings: Ada 1079 (+79), Bram 1079 (+79), Cleo 921 (−79)" in (await win(match)).text
    for _ in range(2):
        await match.begin()
        ending = (await win(match)).text
    assert ending.count("📊") == 1
    table = (await match.eske.say("/leaderboard", match.group)).text
    assert "Team games, this month (spymasters)\n1. Ada: " in table
    assert "(operatives)\n1. Bram: " in table


async def test_a_player_who_stops_a_moving_game_is_warned_and_rated_as_its_loser(stage):
    match = await begun(stage)
    await match.ada.say("quixotic 1")
    assert "counts as a loss for Red" in (await match.ada.say("/stop", match.group)).text
    assert "counts as a loss for Red" in (await match.eske.say("/stop", match.group)).text
    ending = (await match.ada.say("/stop yes", match.group)).text
    assert "Blue wins" in ending
    assert "Cleo 1079" in ending
    assert "Ada 921" in ending


async def test_a_new_best_and_a_first_rank_are_announced(stage):
    match = await begun(stage, "coop")
    for _ in range(2):
        await match.ada.say("/resign yes", match.group)
        await match.begin("coop")
    ending = (await win(match)).text
    assert "A new best: 8, up from 0" in ending
    assert "📊 Ada and Bram: in at place 1" in ending


async def test_a_group_sees_the_solo_results_of_those_who_play_there_only(stage):
    match = await begun(stage, "coop")
    await play_daily(stage, "Stranger")
    await match.bram.say("/daily")
    await match.bram.say("/resign yes")
    assert (
        await match.ada.say("/leaderboard daily", match.group)
    ).text == "Daily board, today (English)\n1. Bram: 0"


async def test_global_tables_list_only_those_who_opted_in_under_their_chosen_name(stage):
    ada = await play_daily(stage, "Ada")
    await play_daily(stage, "Bram", "<b>Owl</b> *x*", wins=False)
    shown = (await ada.say("/leaderboard daily global")).text
    assert "1. <b>Owl</b> *x*: 0" in shown
    assert "Ada" not in shown
    assert "Bram" not in shown
    assert "/public" in shown
    await ada.say("/public Fox")
    assert "1. Fox: " in (await ada.tap("🌍 Everyone")).text
    await ada.say("/public off")
    assert "Fox" not in (await ada.say("/leaderboard daily all global")).text
    assert "ask there" in (await ada.say("/leaderboard coop global")).text


async def test_pages_share_ranks_and_always_show_the_asker(stage):
    for number in range(11):
        last = await play_daily(stage, f"P{number}", f"Loser{number}", wins=False)
    best = await play_daily(stage, "Ada", "Fox")
    assert "in at place 1 among everyone" in best.ending.text
    first = (await best.say("/leaderboard daily global")).text
    assert first.count("\n2. Loser") == 9
    assert "Page 1 of 2" in first
    second = (await best.tap("Next ▶"))[-1]
    assert second.kind == "edit"
    assert second.text.count("\n2. Loser") == 2
    assert "\n1. Fox" in second.text
    for page in (1, 2):
        assert "2. Loser10" in (await last.say(f"/leaderboard daily global {page}")).text
    assert "ends at page 2" in (await last.say("/leaderboard daily global 3")).text


async def test_practice_on_own_words_counts_in_that_chat_only(stage):
    match, ada = await begun(stage, "coop"), Soloist(stage)
    ada.player, ada.say = match.ada, match.ada.say
    for command in ("/public Fox", "/words " + ",".join((await match.game()).board.words), "/solo operative"):
        await ada.say(command)
    await ada.lose()
    assert "(own words)" in (await ada.say("/leaderboard solo")).text
    assert "Nobody is on" in (await ada.say("/leaderboard solo global")).text
    assert "Nobody is on" in (await ada.say("/leaderboard solo", match.group)).text


async def test_bad_input_lists_what_is_valid_and_an_empty_table_says_how_to_get_on_it(stage):
    ada, group = stage.player("Ada"), stage.group()
    assert "coop, duet, classic, solo, daily" in (await ada.say("/leaderboard chess", group)).text
    assert "week, month and all" in (await ada.say("/leaderboard coop year", group)).text
    assert "/new classic" in (await ada.say("/LEADERBOARD  Classic week", group)).text
    assert "/campaign" in (await ada.tap("Campaign", group)).text


async def test_stats_show_each_role_and_a_chart(stage):
    match = await begun(stage, "coop")
    assert "not finished a game" in (await match.ada.say("/stats")).text
    await win(match)
    await match.ada.say("/daily")
    await match.ada.say("/resign yes")
    [shown] = await match.ada.say("/stats")
    assert (
        "As spymaster\nCo-op: mean 8.0, best 8, won 1 of 1\n\nAs operative\nDaily board: mean 0.0"
        in shown.text
    )
    assert shown.picture.startswith(b"\x89PNG")


async def test_the_weekly_digest_comes_silently_on_monday_after_a_week_with_games(stage):
    match = await begun(stage, "coop", "digest on")
    await win(match)
    assert not await stage.wait(5 * DAY)
    [digest] = await stage.wait(DAY)
    assert digest.silent
    assert "Co-op, last week" in digest.text
    assert not await stage.wait(14 * DAY)
