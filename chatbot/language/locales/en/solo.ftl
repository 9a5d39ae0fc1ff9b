## Practice

practice-title = Practice as { $role ->
        [spymaster] spymaster
       *[operative] operative
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Match against the AI, as { $role ->
        [spymaster] spymaster
       *[operative] operative
    }
level-name = { $level ->
        [easy] easy
        [normal] normal
        [hard] hard
       *[random] random board
    }
solo-which = <b>Practice.</b> You and I are a team. Find our nine agents before the opponent has covered its eight, and score a point for each that it has left. Which seat will you take?
solo-resumed = { $service ->
        [page] You have this one under way. Giving it up counts as a loss.
       *[chat] You have this one under way. /resign gives it up, which counts as a loss.
    }
solo-in-the-way = You still have a game under way: { $title }. Finish it first, or give it up, which counts as a loss.
setting-of-groups = That setting belongs to a group. /settings lists those that work here.
key-yours = { $label } (yours)
play-in-private = That is a game for one. Send me { $command } in private.
not-in-solo = { $service ->
        [page] A solo game has nobody else to wait for. It keeps until you are back, or until you give it up.
       *[chat] A solo game has nobody else to wait for. It keeps until you are back, and /resign gives it up.
    }
usage-solo = I don’t know “{ $word }”. Try /solo duet, /solo classic, /solo spymaster or /solo operative. The levels are easy, normal, hard and random, and a code such as en or de chooses the words.
par-now = ⛳ turn { $turn }, par { $par }
par = ⛳ Par was { $par }.
par-result = ⛳ Done in turn { $turns }: { $over ->
        [0] { $under ->
            [0] <b>par</b> was { $par }, and you made it.
           *[other] <b>{ $under } under par</b>, which was { $par }!
        }
       *[other] <b>{ $over } over par</b>, which was { $par }.
    }
no-levels-here = Levels are for /solo operative and /solo spymaster. /solo duet and /solo classic deal a random board.
button-solo = { $role ->
        [spymaster] I give the clues
       *[operative] I guess
    }
button-solo-match = A match against an AI team
button-level = { $level ->
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[random] Random
    }
button-practice = Practice
button-learn = Learn by playing
button-in-private = Play in private
button-carry-on = Carry on with it
button-give-up = Give it up, and start anew
button-again = Play again
menu-solo = Practise with the AI

## The daily board

daily-title = { $role ->
        [spymaster] Spymaster’s daily
       *[other] Daily board
    }, { $day }
daily-unranked = unranked
daily-done = You have played today’s board. The next one comes in { $time }. Here is your result, to forward:
daily-done-earlier = You have played that board. Here is your result, to forward:
daily-once = { $service ->
        [page] Each daily board has one attempt. A practice game in which you guess is much like it.
       *[chat] Each daily board has one attempt. /solo operative deals another like it.
    }
daily-one-word = On the spymaster’s daily, a clue is one word or one well-known name. I read that as two.
daily-ahead = That date has not come yet. You can play today’s board, and those of the last { $most } days.
daily-long-ago = That is too long ago. The boards of the last { $most } days can be played.
daily-field = 👥 { $count ->
        [one] One other player
       *[other] { $count } other players
    } so far: { $won } won, with a mean score of { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}You did better than { $beaten } of them.
    }
daily-first = { $service ->
        [page] You are the first to finish today’s board. Come back later to see how others did.
       *[chat] You are the first to finish today’s board. /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } later shows how others did.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames spymaster’s daily
       *[other] Codenames daily
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , played later
    }
daily-share-score = { $score ->
        [0] Lost
       *[other] Scored { $score }
    } in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }{ $par ->
        [none] {""}
       *[other] {" "}(par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Nobody from your groups or games has finished this board yet. Their clues will show here.
daily-nudge = 🕵️ Today’s board is waiting.
daily-nudge-on = I will nudge you each day around this time, unless you have already played. /daily off stops that.
daily-nudge-off = No more nudges. /daily on brings them back.
usage-daily = I don’t know “{ $word }”. Try /daily, /daily spymaster, /daily yesterday or a date such as { $example }. Add a code such as en or de for the words. /daily on gives a nudge each day.
button-daily = Today’s board
button-spymaster-daily = Spymaster’s daily
button-friends-clues = Friends’ clues
button-nudge = Nudge me daily
button-no-nudge = No more nudges
menu-daily = Today’s board, the same for everyone

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } of { $most }
campaign-how = { $buttons ->
        [yes] Tap a number for another mission.
       *[no] For another mission, send its number like this: /campaign 2.
    } A replay deals a new board, and your best result stays.
mission = <b>Mission { $number }: { $title }</b>
a-mission = <b>A mission</b>
mission-role = { $role ->
        [spymaster] • You give the clues, and I guess.
       *[operative] • I give the clues, and you guess.
    }
mission-turn = Turn <b>{ $turn } of { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(with a hint)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] That mission is in “{ $title }”, which opens at { $needed } stars. You have { $have }. Earn more in the missions that are open.
       *[chat] That mission is in “{ $title }”, which opens at { $needed } stars. You have { $have }. /campaign shows where to earn more.
    }
no-such-mission = { $service ->
        [page] The missions run from 1 to { $last }.
       *[chat] The missions run from 1 to { $last }. /campaign shows which are open, and what opens the rest.
    }
usage-campaign = I don’t know “{ $word }”. Try /campaign for the map, or /campaign 3 for a mission. Stars open the later ones.
chapter-opened = 🔓 A new chapter is open: <b>{ $title }</b>
map-lock = Opens at ★ { $stars }
rule-cards = • { $ours } agents to find, against { $theirs }. { $assassins ->
        [0] No assassin.
        [one] One assassin.
       *[other] <b>{ $assassins } assassins.</b>
    }
rule-match = • A full match: a rival team takes its turns too.
rule-puzzle = • My clues will be witty: think of sayings, compounds and second meanings.
rule-turns = • You have <b>{ $count } turns</b>.
rule-score = • Win with <b>{ $count } or more</b> opposing agents left.
rule-covers = • The opponent covers <b>{ $count } agents</b> a turn.
rule-number = • Every clue is for <b>{ $count } or more</b>, or for all that are left.
rule-no-misses = • <b>One wrong guess</b> loses the mission.
goal-win = { $stars } Win
goal = { $stars } { $score }+ opposing agents left{ $misses ->
        [none] {""}
        [0] , and no wrong guess
        [one] , and one wrong guess at most
       *[other] , and { $misses } wrong guesses at most
    }
goal-best = Your best: { $stars }
illegal-number-too-low = { $service ->
        [page] That number is too low for this mission. Its rules are above the board.
       *[chat] That number is too low for this mission. /board shows what it asks.
    }
illegal-open-with-zero = This mission opens with a clue for 0: a word that fits none of your agents, and then 0.
illegal-open-unlimited = This mission opens with an unlimited clue: a word that fits your agents, and then “unlimited”.
button-play = ▶ { $title }
button-start-mission = Start the mission
button-map = Map
menu-campaign = Thirty missions with the AI

## Coaching, in the first missions

tip-first-guess = 💡 My clue is a word and a number. The number says how many of our agents fit the word. Pick the one that you are surest of.
tip-go-on = 💡 One of ours! My clue fits more of them, so go on. Three stars take every word that I mean, and no wrong one.
tip-all-found = 💡 That is every word that I meant, so end the turn. You may always guess once more, but now it would be a shot in the dark.
tip-extra-guess = 💡 That is as many as this clue meant, but a word from an earlier clue is still there. Your one extra guess is for that.
tip-covered = 💡 After each turn the opponent covers one of its agents, and those left at the end are your score. Par is the turns that it takes if you find all that I mean.
tip-missed = 💡 A wrong guess ends the turn. If a word that I meant is still there, keep that clue in mind for your extra guess.
tip-first-clue = 💡 Look for two of your words with something in common. Name it in one word that is not on the board, and add the number 2.
tip-next-clue = 💡 Before you send a clue, check it against the other words: I will pick whatever fits best. A clue for 1 is fine for a word that stands alone.
tip-misread = 💡 I took a wrong word, sorry. I do remember your clue, and may find the right one with my extra guess.
tip-zero = 💡 The number 0 means “none of ours fit this”, and it lifts the limit on guesses. { $giving ->
        [yes] Name what the other words share.
       *[no] So go by what the clue rules out: you can find them all in this turn.
    }
tip-unlimited = 💡 “Unlimited” keeps the count to yourself, and lifts the limit on guesses. { $giving ->
        [yes] Name what your words share, and add <b>unlimited</b>.
       *[no] So guess for as long as words fit.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] With a hint, this attempt earns one star at most.
       *[no] Each hint costs one point.
    }
hint-word = One word that I meant is <b>{ $word }</b>.
hint-pass = You have found every word that I meant, so end the turn.
hint-gamble = You have found every word that I meant, but this is the last turn, so take a chance.
hint-clue = I would say <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] Hints are for practice and missions. After any game, the debrief shows what I was thinking.
       *[chat] Hints are for practice and missions. After any game, /debrief shows what I was thinking.
    }
hint-too-late = The game moved on before my hint was ready, so it costs you nothing.
debrief-title = <b>The debrief</b>
debrief-clue = { dot } <b>{ $clue }</b>, by { $name }
debrief-meant = { $zero ->
        [yes] I meant: anything but that.
       *[no] I meant { $words }.
    }
debrief-they-meant = 🎯 { $name } meant { $words }.
debrief-read = My ranking: { $words }.
debrief-unread = I could not read that clue.
debrief-better = 💡 I would have tried <b>{ $clue }</b>, for { $words }.
debrief-too-soon = The debrief shows the key, so it waits until the game is over.
button-debrief = Debrief
menu-hint = Get help in practice or a mission
menu-debrief = What the AI made of the last game
menu-pair = Your record with a partner
menu-past = Finished games and their replays
menu-nudge = Nudge whoever must move
menu-say = Say something to the other players
menu-undo = Take your clue back

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Send a number:
       *[no] Or send:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Choose a number from 1 to { $last }.
no-such-menu = Only my latest list of choices takes a number. /help shows what you can do.
