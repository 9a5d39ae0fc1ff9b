## Leaderboards

league-name = { $family ->
        [duet] Duet
        [coop] Co-op
        [classic] Team games
        [solo] Practice
        [daily] Daily board
        [spymaster] Spymaster’s daily
        [streaks] Streaks
       *[campaign] Campaign
    }
standings-title = <b>{ league-name }, { $period ->
        [today] today
        [week] this week
        [last-week] last week
        [month] this month
       *[all] all time
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duet with 🤖, { $turns } turns)
           *[other] {" "}({ $turns } turns)
        }
        [spymaster] { $family ->
            [solo] {" "}(giving clues, random board)
            [coop] {" "}(the spymaster covers)
           *[other] {" "}(spymasters)
        }
        [operative] { $family ->
            [solo] {" "}(guessing, before there were levels)
           *[other] {" "}(operatives)
        }
        [easy] {" "}(guessing, easy)
        [normal] {" "}(guessing, normal)
        [hard] {" "}(guessing, hard)
        [random] {" "}(guessing, random board)
        [spymaster-easy] {" "}(giving clues, easy)
        [spymaster-normal] {" "}(giving clues, normal)
        [spymaster-hard] {" "}(giving clues, hard)
        [match] {" "}(matches against 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(own words)
           *[other] {" "}(with 🤖)
        }
       *[no] {""}
    }
standings-provisional = Provisional, until { $games } games:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } and { $count } more
row-scores = mean <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, best { $best }, won { $wins } of { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}in 1 turn
       *[other] {" "}in { $turns } turns
    }{ $games ->
        [one] {""}
       *[other] , { $games } boards
    }
row-streak = longest <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , now 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> in { $games } { $games ->
        [one] attempt
       *[other] attempts
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, won { $wins } of { $games }
standings-empty = Nobody is on this leaderboard { $period ->
        [today] today
        [week] this week
        [month] this month
       *[all] yet
    }: { league-name }. { $family ->
        [duet] Get on it with /new duet, or /solo duet in private.
        [coop] Get on it with /new coop.
        [classic] Get on it with /new classic.
        [solo] Get on it with /solo, in private.
        [campaign] Get on it with /campaign, in private.
        [spymaster] Get on it with /daily spymaster, in private.
       *[daily] Get on it with /daily, in private.
    }
standings-global = 🌍 Everyone who has opted in
pair-title = 👥 <b>{ $names } together, all time</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Longest streak: { $longest }
       *[other] Streak: 🔥 { $run }, longest { $longest }
    }
pair-trend = Latest: { $scores } { $way ->
        [up] ↗ rising
        [down] ↘ falling
       *[steady] → steady
    }
standings-of-group = In { $title }:
standings-page = Page { $page } of { $last }
standings-opt-in = You are not on the global leaderboards. To join them, send /public and the name to show there.
standings-others = Others: /leaderboard with coop, duet, classic, solo, daily, spymaster, streaks or campaign, and week, month or all.
public-on = You are on the global leaderboards as <b>{ $name }</b>, with your practice, daily and campaign results. /public off takes you off.
public-no-number = That looks like a phone number or an address. Choose a name to show everyone.
usage-leaderboard = I don’t know “{ $word }”. The leaderboards are coop, duet, classic, solo, daily, spymaster, streaks and campaign. The periods are week, month and all, and today for daily and spymaster. Add global for everyone.
table-of-groups = Each group has its own leaderboard for that ({ league-name }), so ask there, without “global”. The global leaderboards are solo, duet, daily, spymaster, streaks and campaign.
table-not-daily = Only the daily boards have a leaderboard for today. The others have week, month and all.
no-such-page = That list ends at page { $last }.
button-period = { $period ->
        [today] Today
        [week] This week
        [month] This month
       *[all] All time
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Everyone
       *[no] This chat
    }
button-previous = ◀ Previous
button-next = Next ▶
button-standings = Standings
menu-leaderboard = The standings

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 A new best: <b>{ $score }</b>, up from { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] in at place { $rank }
       *[other] up from place { $was } to { $rank }
    }{ $everyone ->
        [yes] {" "}among everyone
       *[no] {""}
    }

## The digest

digest = 📰 <b>The week in Codenames</b>

## One person’s record

stats-title = <b>The record of { $name }</b>
stats-role = { $role ->
        [none] <b>In Duet</b>
        [spymaster] <b>As spymaster</b>
       *[operative] <b>As operative</b>
    }
stats-row = { $kind ->
        [duet-with-bot] With 🤖
        [duet] With people
        [teams] Team games
        [other] Neither won nor lost
        [coop] Co-op
        [practice] Practice
        [earlier] Earlier days
        [match] Matches against 🤖
        [daily] Daily board
       *[mission] Missions
    }: { $figures }
stats-won = won { $wins } of { $games }
stats-played = { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-stars = Campaign: ★ { $stars }
stats-streak = Daily streak: { $figures }
stats-latest = These are your latest { $count } games.
stats-none = { $service ->
        [page] You have not finished a game yet. The daily board takes five minutes.
       *[chat] You have not finished a game yet. /daily, in private, takes five minutes.
    }
chart-title = { $count ->
        [one] Your first score
       *[other] Your last { $count } scores
    }
chart-form = { $count ->
        [one] Mean so far
       *[other] Mean of the last { $count } scores
    }
menu-stats = Your record, with a chart
