## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new gives a code to pass on. Or type /in group, then /new.
       *[other] /new gives an invitation to pass on. Or add me to a group, and send /new there.
    }
welcome =
    <b>Codenames, at your own pace.</b> Play with a friend or a group whenever you have ten seconds: I keep the game, and tell you when it is your move. Keys and reminders come to you here, and here you can play with me right now.

    With friends: { how-to-start }
welcome-group =
    <b>Codenames, at your own pace.</b> I keep the game for as long as it takes, and only mention whoever must move. Two people are enough.

    Start with /new.
rules =
    <b>How to play</b>
    Behind the 25 words hide red and blue agents, seven bystanders and one assassin. The team that starts has nine agents, the other eight. Only the spymasters see who is where.

    <b>A turn.</b> The spymaster gives one word, and the number of words it points to: <b>ocean 2</b>. Their operatives guess one word at a time.
    • Your own agent: you may go on, up to the number plus one.
    • A bystander or an opposing agent: the turn ends.
    • The assassin: you lose at once.
    Guess at least once; then you may end the turn. The first team with all its agents covered wins.

    <b>Clues.</b> A clue is one word. While a word shows on the table, you may not use it, a form of it, a compound that holds it, or a part of it: with RAINBOW showing, not “rainbows”, “rain” or “raincoat”. Words that only look alike are fine, and so are names. The number 0 says “avoid these”, and “unlimited” keeps the count to yourself. Both lift the limit on guesses. The spymaster adds nothing, and keeps a straight face.

    <b>Fair clues.</b> A clue is about meaning: not letters, length, position, sound or rhyme alone, and not another language. A group may agree to allow sound-alikes. Several words, hyphens and acronyms need the other spymaster’s consent, and /ask gets it in private. People judge all this, not me: the other spymaster can /challenge a clue while it is being guessed. An invalid clue ends the turn, and lets them cover one of their own agents.

    <b>Co-op.</b> Everyone is one team. After each turn the opponent covers one of its eight agents. Find your nine first, and you score a point for each opposing agent left. Giving up or stopping scores 0.

    <b>Three players.</b> Two rival spymasters share one operative, who guesses for both.

    <b>Duet.</b> Two sides both give clues: see /rules duet.

    Codenames is a game by Vlaada Chvátil, published by Czech Games Edition. This bot is unofficial.

## A person's games

games-title = <b>Your games</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] not begun
        [yours] <b>your move</b>
       *[theirs] waiting for others
    }
games-how = { $buttons ->
        [yes] Tap one to show it. Your moves go to the game last shown.
       *[no] Show one with /games and its number. Your moves go to the game last shown.
    }
also-waiting = Also waiting for you:

## Rest

zone = Your time zone is <b>{ $zone }</b>, where it is { $time } now.
quiet = { $certain ->
        [yes] I leave
       *[no] Where a group has a time zone, I leave
    } you alone from <b>{ $start }</b> to <b>{ $end }</b>. /quiet 22:00-07:00 or /quiet off changes that.
quiet-off = You have no quiet hours. Set them like this: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] I also leave you alone on <b>Saturdays and Sundays</b>. /quiet weekends off ends that.
       *[no] /quiet weekends keeps your weekends free.
    }
away = You are away for <b>{ $time }</b>, and I will leave you alone. Your team may carry on without you. /away off ends it sooner.
away-off = Welcome back. I will tell you when it is your move.

## The command menu

menu-new = Start a game
menu-join = Take a seat
menu-begin = Deal the words
menu-board = Show the board
menu-history = Every clue and guess so far
menu-pass = End the turn
menu-key = Get your key, in private
menu-leave = Give up your seat
menu-rematch = Play again, with new spymasters
menu-resign = Give up for your team
menu-stop = End the game
menu-settings = Reminders and house rules
menu-rules = How to play
menu-help = What you can do now
menu-challenge = Dispute the other team’s clue
menu-timer = Turn the sand timer
menu-skip = Skip your team’s overdue turn
menu-takeover = Take an overdue or empty spymaster’s seat
menu-timezone = Set your time zone
menu-quiet = Set your quiet hours
menu-away = Be left alone for a while
menu-games = Your games

## The terminal

terminal-hello = /as NAME switches player, /in group and /in private switch chat, and /quit leaves. Games are kept.
terminal-group = group
terminal-private = private
terminal-title = Game night
terminal-player = Player
terminal-now = Playing as { $name }, in { $private ->
        [yes] your private chat with the bot
       *[no] the group
    }.
terminal-unread = { $name } has a private message. /as { $name } shows it.
terminal-saved = Saved as { $path }
terminal-usage-as = Give a name, like /as Ada.
terminal-usage-in = Choose /in group or /in private.
welcome-language = 🌐 Which language shall I speak here? Pick one, or carry on in English.
welcome-deck = I don’t speak { $language } yet, but I have cards in it. { $service ->
        [page] Choose them in a new game with friends.
       *[chat] /words deck { $code } chooses them.
    }
