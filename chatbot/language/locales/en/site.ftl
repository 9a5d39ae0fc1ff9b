## The site's screens other than the board

page-name = Codenames
page-pitch = One word, one number, and a friend who knows what you mean. Play at your own pace.
page-preview-invitation = Come and play Codenames with me.
page-too-old = This browser is too old for this site. It needs Safari 16, or a Chrome or Firefox from 2024 or later.
page-not-found = There is nothing at this address.
page-home = Home{ $count ->
        [0] {""}
        [one] , where one game waits for you
       *[other] , where { $count } games wait for you
    }
page-to-home = To the home screen
page-your-move = ● Your move · { $title }
page-guest = Guest
page-you = (you)
page-sending = That has not got through yet. I keep trying.
page-unsent = That did not get through, so it may not have counted. Check, and try again.
page-no-words = Paste some words, or choose a file that is not empty.
page-one-at-a-time = Your last guess was still on its way, so that one was not sent. Press Reveal again.
page-copy = Copy
page-copied = Copied.
page-share = Share
page-qr = A QR code of that link

## Getting in

page-members-only = To play here you need an invitation link from a player. If you already play, open a sign-in link in this browser.
page-no-guests = This site is only for people who play with the bot in a chat. Send it /app in private for a sign-in link.
page-invited-only = You need a player’s invitation to play here, and this one is no longer open.
page-many-guests = Many new players have come from your network. Try again in a few minutes.
page-wrong-codes = Too many wrong invitations have come from your network. Try again in ten minutes.
page-code-wrong = That is no invitation of ours. Check that you have the whole link.
page-start-the-bot = Open a chat with the bot and press Start. Then open this again.
page-your-name = Your name
name-missing = Type your name, so that the others know who you are.
page-confirm-sign-out = You are a guest, so only this browser and the devices that you added know you. Without them, your games are out of reach for good. Sign out?
page-merge = This browser plays as the guest { $guest }, and the link is for { $name }. Are you the same person?
page-merge-yes = Yes, keep the games of both
page-merge-no = No, leave the guest behind
page-merged = You are one player now, with the games and results of both.
merge-at-one-table = The two sit at the same table, so they cannot become one until that game is over.
invitation-link = In a browser: { $link }

## Home

page-asked = You are invited
page-about-daily = One board a day, the same for everyone.
page-how-daily = { $role ->
        [spymaster] You get the same key as everyone, and the AI guesses. Can you beat par? Afterwards you see the clues that your friends gave. You have one attempt.
       *[other] The AI gives the clues, and you guess. Find all your agents in as few turns as you can, and keep clear of the assassin. You have one attempt.
    }
page-earlier-days = Earlier days
page-about-earlier = Earlier days are just for fun: they are unranked, and mend no streak.
page-calendar-day = { $day }: { $state ->
        [won] scored { $score }
        [lost] lost
        [running] under way
       *[open] not played
    }
page-play = Play
page-see-result = See my result
page-with-friends = With friends
page-about-friends = Send a link. They need no account, and nobody has to be free at the same moment.
page-new-game = New game
page-with-the-ai = With the AI
page-about-practice = Guess its clues, give your own, or both.
page-practice = Practice
page-last-game = Your last game:
page-leaderboards = Leaderboards
page-record = My record
page-settings = Settings
page-rules = Rules
page-privacy = Privacy

## A new game, its invitation and its lobby

page-mode = How to play
page-about-mode = { $mode ->
        [classic] Four or more. Red against blue, each with a spymaster.
        [three] Two rival spymasters share one guesser.
        [duet] For two. You both give clues, and find 15 agents together.
       *[coop] For two. One gives the clues and one guesses, against the game.
    }
page-deck = Language of the words
page-create = Create
page-more-in-the-lobby = Themes, your own words and the seats come next.
page-invitation = Invitation
page-invites-you = { $name } invites you to Codenames
page-who-is-in = { $pictures ->
        [yes] The cards are pictures.
       *[no] Words in { $language }.
    }{ $any ->
        [yes] {" "}In so far: { $names }.
       *[no] {""}
    }
page-join = Join
page-invitation-link = Invitation link
page-invite = Invite by link
page-ask-friend = Ask { $name }
page-lobby-closed = That lobby has closed without a game.
page-seats = Seats
page-take-a-seat = Choose your seat
page-seat-the-ai = Let the AI take a seat
page-ai-as = AI as { $seat }
page-unseat-the-ai = Take the AI out
page-shuffle = Shuffle
page-theme = Theme
page-no-theme = None
page-own-list = Own list, { $count } words
page-mixed = Mix it with the ordinary words
page-game-settings = Reminders, timer and more
page-remind = First reminder after
page-timer = The sand timer runs for
page-turns = Turns in a Duet
page-coverer = Who picks the opponent’s word in co-op
page-multiword = Allow clues of several words
page-autotimer = Turn the sand timer for every move of a team game
page-own-words = Play with your own words
page-paste-words = Paste at least 25 words
page-words-file = Or choose a file: text, CSV, Excel or JSON
page-use-words = Use these words
page-remove-words = Remove my list
page-list-too-large = That list is too large. It can be 256 KB at most.
page-close-lobby = Close the lobby
page-confirm-close = Close this lobby? Its invitation stops working.

## Alone

page-i-guess = I guess
page-about-guessing = The AI gives the clues. Choose how hard the board is.
page-i-give-clues = I give the clues
page-about-giving = You see the key, and the AI guesses.
page-match = A match
page-about-match = You and the AI against an AI team, by the classic rules.
page-about-solo-duet = You take turns at giving clues, and find 15 agents together.
page-start-duet = Start a Duet
page-stars-of = { $stars } of { $most } stars
page-opens-at = opens at { $stars } stars
page-start-mission = Start the mission
page-map = The campaign’s map

## More on the board

page-briefing = Briefing
page-go-on = You have reached the number. End the turn, or guess on for earlier clues.
page-clues-so-far = You were given these clues: { $clues }
page-sudden-death = No more clues, and any wrong guess loses.
page-mark-dropped = You can mark { $most } words at most, so your mark is off { $word }.
page-assassin = The assassin was { $word }.
page-goal-missed = { $goal ->
        [score] The next star needs more opposing agents left. You had { $score }.
        [misses] The next star needs fewer wrong guesses. You made { $misses }.
       *[hint] With a hint, a mission earns one star at most.
    }
page-your-result = Your result
page-streak = 🔥 { $count } { $count ->
        [one] day
       *[other] days
    } in a row
page-scores-today = Today’s scores
page-next-daily = The next board comes in about { $time }.
page-call-me-back = Notify me when it is my move

## Leaderboards

page-kinds = Kinds of game
page-filters = Period and language
page-only-mine = Only mine
page-nobody-yet = { $together ->
        [yes] Finish a game of this kind with a friend, and your record shows here.
       *[no] Nobody is on this leaderboard yet.
    }
page-opt-in = Choose a public name to be on these leaderboards.

## Settings

page-notifications = Notifications
page-about-notifications = { $on ->
        [yes] One of your browsers tells you when it is your move, except in your quiet hours.
       *[no] { $chat ->
            [yes] You are told of your moves in the chat. A browser can do that instead.
           *[no] Let this browser tell you when it is your move, except in your quiet hours.
        }
    }
page-push-on = Notify me here
page-push-off = Turn off
page-notified = { $on ->
        [yes] This browser now tells you when it is your move.
       *[no] No browser notifies you any more.
    }
page-push-cannot = This browser cannot show notifications from this site.
page-push-install = On an iPhone or iPad, first tap Share and then Add to Home Screen. Open Codenames from there, sign in with a link from “Add a device”, and try again.
page-push-blocked = Notifications are blocked for this site. Allow them in the browser’s settings, and try again.
page-unknown-push = This browser uses a push service that I do not send to.
page-language = Language
page-zone = Time zone
page-browsers-zone = Use this device’s
page-quiet = Leave me alone in these hours
page-from = From
page-until = Until
page-away = I am away until
page-quiet-weekends = Leave me alone at weekends
page-solo-reminders = Remind me of my solo games too
page-public-name = Public name
page-about-public-name = With one, your solo results are on the leaderboards that everyone sees. Leave it empty to stay off them.
page-save = Save
page-saved = Saved.
page-devices = Your devices
page-about-devices = { $guest ->
        [yes] You are a guest, so your games are tied to this browser. Add a device to play there too. If you also play in a chat, open the bot’s sign-in link here to become one player.
       *[no] Add a device to play there too.
    }
page-add-device = Add a device
page-sign-in-link = Sign-in link
page-about-sign-in-link = It works once, within ten minutes. Whoever opens it plays as you.
page-sign-out-everywhere = Sign out everywhere
page-confirm-everywhere = Sign out in every browser?

## Pushes

push-your-move = It is your move.
push-reminder = ⏰ The game is still waiting for you.
push-timer = ⏳ The sand timer has been turned on your move.
push-game-over = The game is over. See how it ended.
push-invited = You are asked to play.

## Rules and privacy

page-rules-idea = Somebody hides behind each of the 25 words, and only the spymasters see who. A spymaster gives one word and a number, such as “ocean 2”, to point at that many of their own agents. Their teammates then guess, one word at a time. The first team to find all its agents wins.
page-rules-own = <b>Your own agent.</b> Guess on, up to the number plus one, or end the turn.
page-rules-theirs = <b>An opposing agent.</b> It counts for them, and your turn ends.
page-rules-bystander = <b>A bystander.</b> Your turn ends.
page-rules-assassin = <b>The assassin.</b> You lose at once.
page-rules-clues =
    <b>Clues</b>
    A clue is one word about meaning, and not about letters, position or sound. It may not be a word that is showing, a form of it or a part of it. With RAINBOW showing, “rain” is out. The referee checks that as you type.

    The number 0 says “avoid these”, and “unlimited” keeps the count to yourself. Both lift the limit on guesses.

    The other spymaster can challenge a clue. If it is invalid, the turn ends and they may cover one of their own agents.
page-rules-modes =
    <b>Co-op</b>
    You are one team with nine agents. After each turn the opponent covers one of its eight. Find yours first, and score a point for each of theirs that is left. Solo games work the same way.

    <b>Duet</b>
    Each of you sees another side of the key, and you take turns at giving clues for 15 agents in all. There is no limit on guesses, but the turns are few. When they run out, sudden death begins: guess without clues, and any miss loses.

    <b>For three</b>
    Two rival spymasters share one guesser, who plays for both.
page-credit = Codenames is a game by Vlaada Chvátil, published by Czech Games Edition. This site is unofficial.
page-what-is-kept =
    <b>What is kept</b>
    • Your name and settings, and any word list that you gave. If you play in a chat, also your account’s id there and any username.
    • Your games with their moves, and their results.
    • What you say at a table, until 30 days after its game.
    • The strangers you have met, and whom you blocked. A report keeps a game’s clues and talk for the host for 30 days, also if you erase yourself. Meeting a stranger, a block or a ban keeps a hash of the account.
    • One cookie, which keeps this browser signed in. The browser also notes which cards it has shown you.
    • If you turn notifications on, your browser’s address at its push service.
    • For a little while, a hash of your network address, to limit abuse.

    There is no tracking and no advertising. Outside your own games, nobody sees your results unless you choose a public name. Whoever hosts this site can read what is kept. A guest who makes no move is erased after a day.

    When you erase yourself, you become “Someone” in the games that you shared. For fair play, a salted hash shows that you have been in a running game or seen today’s board, until that game or day is over.
page-download = { $parts ->
        [1] Download my data
       *[other] Download my data, part { $part } of { $parts }
    }
page-erase = Erase everything about me
page-confirm-erase = Erase your name, settings, solo games and results, and leave all your games? This cannot be undone.
page-erased = Everything about you is erased.
