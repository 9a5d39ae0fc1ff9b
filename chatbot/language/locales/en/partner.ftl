bot-name = 🤖 Bot
board-await-bot = 🤖 I am thinking…
bot-cannot-read = I don’t know the word { $word }. Choose another clue: it costs nothing.
bot-stops = passed (tempted by { $word }, but too unsure)
bot-half-knows = I only half know { $word }: it looks like { $like }, but may be something else. Choose another clue: it costs nothing.
clue-read-as = { $clue } (read as { $words })
debrief-read-as = I read it as { $words }.
bot-unknown-words = Before I sit down: I don’t know { $count ->
        [one] one of these words
       *[other] { $count } of these words
    }, so I can only find them by luck: { $sample }
bot-lacks-language = { $pictures ->
        [yes] I can’t play with pictures. People can.
       *[no] I can’t play with the words in { $language } yet. People can.
    }
bot-stuck = 🤖 I can’t come up with a move. I will keep trying, and the game is kept. { $others ->
        [yes] Meanwhile someone can take my seat with { join-command }, or any player can /stop the game.
       *[no] You can wait for me, or /resign.
    }
bot-stays = { $service ->
        [page] I can’t leave a running game, but a person can join and take my seat.
       *[chat] I can’t leave a running game, but a person can take my seat with /join.
    }
bot-unseated = I have left the lobby.
bot-seated = I have taken the seat.
replaced-by-bot = I am standing in for you in { $title }, since the game was waiting. /join in the group takes your seat back.
way-addbot = • /addbot: any player can have me stand in, until they /join again.
addbot-which = { $service ->
        [page] Choose my seat first: spymaster or operative.
       *[chat] In which seat? Try /addbot spymaster or /addbot blue operative.
    }
usage-addbot = I don’t know “{ $word }”. Try /addbot spymaster, /addbot blue operative or /addbot off.
illegal-needs-a-human = { $service ->
        [page] A game needs at least one person. Take a seat first.
       *[chat] A game needs at least one person. /join takes a seat.
    }
illegal-ai-seated = I already have that seat.
button-stand-in = Let the bot stand in
button-addbot = 🤖 as { $role ->
        [none] partner
        [spymaster] spymaster
       *[operative] operative
    }
menu-addbot = Seat the AI partner
