## What one person can do now

help-no-game = <b>There is no game here.</b>
help-no-game-private = <b>You are not in a game.</b>
help-lobby = { $seated ->
        [yes] <b>You are in.</b> The game has not begun.
       *[no] <b>A game is about to start.</b>
    }
help-over = <b>The game is over.</b>
help-watching = { $seen ->
        [yes] <b>You are watching.</b> You have seen the key, so the guessing is for others.
       *[no] <b>You are watching.</b>
    }
help-waiting = <b>Nothing for you to do now.</b> I will tell you when it is your move.
help-stuck = { $empty ->
        [yes] <b>The game waits for someone to take an empty seat.</b>
       *[no] <b>Someone else’s move is overdue.</b>
    }
help-other-game = <b>A game is waiting for you.</b>
help-await-clue = <b>Your move: give a clue.</b> Send me one word and a number in private.
help-await-guess = { $buttons ->
        [yes] <b>Your move: guess.</b> Tap a word on the board, then Reveal.
       *[no] <b>Your move: guess.</b>
    }
help-await-cover = <b>Your move: cover an opposing agent.</b>
help-await-approval = <b>Your move: judge a clue.</b> It comes with your key.
help-await-challenge = <b>Your move: your clue is challenged.</b>
help-await-penalty = <b>Your move: you may cover one of your agents.</b> /cover alone declines.
help-button-board = Show the board
help-button-teams = Show the teams
help-button-games = My games
help-button-shuffle = Shuffle
help-button-resign = Give up…
help-button-stop = End the game…
help-button-campaign = Missions
help-button-hint = Hint
button-add-to-group = Add to a group

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>More help</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] I have no help on “{ $word }”. Choose a topic.
       *[no] I have no help on “{ $word }”.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Back
topic-start = Starting a game
topic-play = Taking a turn
topic-past = After a game
topic-talk = Talk and slips
topic-disputes = Doubtful clues
topic-stuck = Stuck games
topic-quiet = Quiet hours
topic-solo = Playing alone
topic-standings = Standings
topic-settings = Settings

## A few words on each command

about-new = /new – open a game; in private, invite a friend
about-join = /join – take a seat, or pick one: /join red operative
about-invite = /invite NAME – in private: ask someone you have played with
about-decline = /decline CODE – say no to such a question
about-teams = /teams – who plays where
about-shuffle = /shuffle – deal the seats by chance
about-addbot = /addbot – let the AI take a seat
about-begin = /begin – deal, once everyone is in
about-leave = /leave – give up your seat
about-rematch = /rematch – again, with new spymasters
about-rules = /rules – how to play
about-key = /key – a spymaster’s key, in private
about-clue = /clue ocean 2 – give a clue
about-mean = /mean WORD WORD – before your clue, in private: the words it is for, to show at the end
about-meant = /meant – after a game, say what your clues meant
about-replay = /replay – step through the last game
about-past = /past – finished games
about-pair = /pair – your record with a partner
about-nudge = /nudge – one gentle reminder, in a game without a group
about-say = /say TEXT – a line or a reaction for the others, in a game without a group
about-not = /not WORD – tell your team “not this one”
about-undo = /undo – take back a clue that nobody has acted on
about-guess = /guess WORD – reveal it; several words go in order, until one misses
about-mark = /mark WORD – suggest it to your team
about-pass = /pass – end the turn
about-cover = /cover WORD – cover an agent, when I ask for one
about-board = /board – show the board
about-app = /app – the board in a browser, if my host has turned that on
about-history = /history – all clues and guesses so far
about-games = /games – your games, in private
about-ask = /ask deep sea 2 – in private: ask the other spymaster before you give a clue
about-allow = /allow – let the other team’s clue stand
about-refuse = /refuse – have them choose another
about-challenge = /challenge – as spymaster, dispute the other team’s clue
about-concede = /concede – admit that your clue was invalid; the turn ends
about-insist = /insist – keep your clue; play goes on
about-timer = /timer – turn the sand timer
about-skip = /skip – skip your team’s overdue turn
about-takeover = /takeover – take an overdue or empty spymaster’s seat
about-kick = /kick NAME – as starter or admin, take a player’s seat away
about-resign = /resign – give up for your team
about-stop = /stop – end the game for everyone
about-timezone = /timezone – say where you are, and I let you sleep
about-quiet = /quiet 23:00-08:00, /quiet weekends – your own quiet hours
about-away = /away 3d, /away until monday – be left alone for that long
about-snooze = /snooze 30m – put off the next reminder
about-daily = /daily – today’s board; also spymaster, yesterday
about-campaign = /campaign – missions with the AI
about-solo = /solo – practise with the AI
about-hint = /hint – help in practice, for a point, or in a mission, for its stars
about-debrief = /debrief – what the AI made of the game
about-leaderboard = /leaderboard – the standings
about-stats = /stats – your record, with a chart
about-public = /public NAME – join the global standings under that name
about-settings = /settings – reminders and house rules
about-language = /language – the language that I speak
about-words = /words – a theme, another language’s deck, or your own words
about-privacy = /privacy – what I keep of you
about-mydata = /mydata – a copy of that, as a file
about-forgetme = /forgetme – erase all that
