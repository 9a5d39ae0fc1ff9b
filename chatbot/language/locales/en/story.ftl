## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } chose { $word }{ story-for-clue }.
        [gift] { $name } chose { $word }{ story-for-clue }, the other side’s last agent.
        [lead] { $name } put { team-name } ahead for good with { $word }{ story-for-clue }.
        [last_agent] { $name } found the last agent, { $word }{ story-for-clue }.
        [last_miss] It slipped away when { $name } chose { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } ended it by covering { $word }.
           *[no] The opponent ended it by covering { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}for { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } called it a day.
       *[stopped] ✋ { $name } stopped the game.
    }
story-best = ⭐ Best clue: <b>{ $clue }</b> by { $name } found { $words }.
story-meant = 🎯 By <b>{ $clue }</b>, { $name } meant { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>What the clues meant</b>
       *[no] ⛳ <b>One way to make par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 After { $games } games: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 This series: won <b>{ $wins } of { $games }</b>, with { $points } { $points ->
        [one] point
       *[other] points
    }
story-you = { $side ->
        [won] That one is yours. Well played!
       *[lost] Not your game this time. A rematch could put that right.
    }
story-they = { $side ->
        [won] 🎉 Well played, { $names }!
        [lost] Next time, { $names }.
       *[neither] Thanks for playing, { $names }.
    }
ending-found = You found { $count } of the 15 agents.
picture-meant = meant by the giver
page-story = The story

## Saying afterwards what a clue meant

button-meant = 🎯 What I meant
meant-which = 🎯 What did you mean by <b>{ $clue }</b>? { $any ->
        [yes] So far: { $words }.
       *[no] { $buttons ->
            [yes] Tap the words.
           *[no] Send /meant { $word } and the words, or choose them one by one.
        }
    }
button-meant-done = { $any ->
        [yes] Done
       *[no] Skip
    }
meant-noted = 🎯 Noted. It is in the story now.
meant-nothing = You have no clue in that game whose words are still open. What was noted before a clue stays.
meant-not-an-agent = Name only your own agents that were still on the table when you gave that clue.
page-tell-them = Done

## Past games

past-title = <b>Past games</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = I don’t know “{ $word }”. Try /past, or /past 2 for the second page.
button-past = Past games
button-replay = Replay
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = The deal
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Lost
       *[yes] Won
    } · Score: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] They found all their agents.
           *[no] The opponent’s agents were all covered first.
        }
        [assassin] They met an assassin.
        [out-of-turns] They ran out of turns.
        [out-of-reach] The score that they needed was out of reach.
        [missed] A wrong guess ended it.
        [resigned] They gave up.
       *[stopped] The game was stopped.
    }
replay-how = Step through the game, with the key or without.
usage-replay = I don’t know “{ $word }”. /past has a button for each game’s replay.
no-such-replay = There is no replay for you with that id.
replay-players-share = Only one of its players can share a game.
button-share-replay = { $shared ->
        [yes] Stop sharing
       *[no] Share this replay
    }
replay-shared = { $shared ->
        [yes] Anyone who has this can now watch the game, and see its players’ names: { $link }
       *[no] The replay is for its players and their group again.
    }
replay-shared-daily = Until that day is over everywhere, only those who have finished that board can watch the game. After that anyone who has this can, and they see your name: { $link }
page-past = Past games
page-replay = Replay
page-to-the-end = The game
page-step = { $to ->
        [first] First
        [previous] Previous
        [next] Next
       *[last] Last
    }
page-about-sharing-daily = Until that day is over everywhere, only those who have finished this board can watch. After that anyone who has this address can, and they see your name.
page-about-sharing = { $shared ->
        [yes] Anyone who has this address can watch the game, and see its players’ names.
       *[no] Only the players and their group can watch this.
    }

## The debrief

debrief-guessed = I guessed { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] , through “{ $through }”
       *[no] { $guessed ->
            [yes] , on a hunch
           *[no] {""}
        }
    }{ $later ->
        [yes] , in a later turn
       *[no] {""}
    }
debrief-assassin = ⚠️ This ran close to the assassin: { $word }, through “{ $through }”.
page-debrief-legend = By { $name }. ◎ is what was meant{ $ranked ->
        [yes] , and the numbers how the AI read it.
       *[no] .
    }

## A pair's record

pair-together = 👥 Together: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } in a row
    }
pair-found = 🎯 { $guesser } finds <b>{ $share }%</b> of what { $giver } means ({ $found } of { $meant }).
pair-best = ⭐ Best clue by { $giver }: <b>{ $clue }</b>, for { $words }.
pair-how = Note the words that you mean, before a clue or after the game, to see how often they are found.
pair-none = You have no record for two yet. It begins with a co-op game or a Duet with a friend.
pair-unknown = I know no partner of that name. You have played with { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } agents a game
change-ratings = 📊 Ratings: { $ratings }
change-month = 📊 { $team }, this month: { $figures }
page-with = You and { $name }
page-our-record = Our record
