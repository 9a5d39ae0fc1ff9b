## Games without a group

mode-name = { $mode ->
        [classic] Teams
        [three] For three
        [duet] Duet
       *[coop] Co-op
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Tap <b>Invite a friend</b>. Or have them send me this in private:
       *[no] Pass this on, for a friend to send me in private:
    }
    /join { $code }
invitation-for-two = The game begins as soon as they are in. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] For co-op instead, send /new coop.
        }
       *[other] { $guesses ->
            [yes] You guess.
           *[no] You give the clues.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}For Duet, where you both give clues, send /new duet.
        }
    }
invitation-begin = When everyone is in, any of you can /begin.
invitation-share = Play Codenames with me, whenever you have a moment. Open the link and press Start.
invitation-zone = Set your /timezone, and I leave you alone at night.
invitation-asked = Asked, and yet to answer: { $names }
invitation-question = { $name } asks you to play Codenames again: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = That invitation has lapsed. /new makes another.
invitation-withdrawn = That invitation is withdrawn, and its code no longer works. /new makes another.
invitations-too-many = { $service ->
        [page] You have { $most } invitations open. Withdraw one first.
       *[chat] You have { $most } invitations open. Find one with /games, and withdraw it with /stop.
    }
button-share = 📨 Invite a friend
button-with-a-friend = Play with a friend
button-invite = { mode-name } with { $name }
button-another = Another code
button-withdraw-invitation = Withdraw
button-accept = Play
button-decline = Not now
code-missing = To join a friend, send /join with their code after it. To invite one, send /new.
code-wrong = That code is wrong: no invitation has it. Check it for a slip, or ask for a new one.
code-used = { $service ->
        [page] That invitation is used up: its game has begun. Ask for a new one, or start a game yourself.
       *[chat] That invitation is used up: its game has begun. Ask for a new one, or send /new.
    }
rematch-without-you = { $service ->
        [page] You had left that game. You can start a new one.
       *[chat] You had left that game. /new starts another.
    }
addbot-not-for-two = { $service ->
        [page] This invitation is for a friend. To play with me, start a practice game.
       *[chat] This invitation is for a friend. /solo starts a game with me.
    }
code-kicked = You were taken out of that game, so its code no longer works for you.
code-lapsed = { $service ->
        [page] That invitation has lapsed: nobody used it in time. Ask for a new one, or start a game yourself.
       *[chat] That invitation has lapsed: nobody used it in time. Ask for a new one, or send /new.
    }
code-withdrawn = { $service ->
        [page] That invitation has been withdrawn. Ask for a new one, or start a game yourself.
       *[chat] That invitation has been withdrawn. Ask for a new one, or send /new.
    }
code-yours = That is your own code. Pass it on to a friend, for them to send to me.
code-in-private = Send me an invitation’s code in private.
code-slow-down = That was too many wrong codes. Try again in { $time }.
invite-whom = With whom? Send /invite and the name of someone you have played with, or choose:
invite-nobody = { $service ->
        [page] I can ask only people whom you have played with. Send anyone else an invitation yourself.
       *[chat] I can ask only people whom you have played with. /new gives a code for anyone else.
    }
invite-sent = { $asleep ->
        [yes] { $name } is asleep or away, so I will ask later.
       *[no] I have asked { $name }.
    }
invite-again = { $name } has been asked already.
invite-too-often = { $service ->
        [page] You have asked often in the last hour. Try later, or pass the invitation on yourself.
       *[chat] You have asked often in the last hour. Try later, or pass a code on with /new.
    }
invite-declined = { $name } has declined for now. The code still works for someone else.
invite-you-declined = You have declined, and I have passed that on.
nothing-to-decline = No invitation waits for your answer.
decline-which = Which invitation do you decline?
rematch-under-way = The rematch is already under way.
starter-only = { $service ->
        [page] Only the person who started this game can do that. You can give up or leave.
       *[chat] Only the person who started this game can do that. You can /resign or /leave.
    }
friends-reminders = In games that you invite friends to, the first reminder comes after <b>{ $time }</b>.
partner-unreachable = I can no longer write to { $name }.
you-were-taken-out = Your seat in { $title } was taken away.
replaced-by-bot-here = I am standing in for you in { $title }, since the game was waiting. /join { $code } takes your seat back.
way-stand-in = { $now ->
        [yes] • I can stand in, and play on with you.
       *[no] • Once the game waits for them alone, I can stand in: /addbot.
    }
way-wait = • The game can also wait for them, or you can /resign.
board-seat-left = { $service ->
        [page] The seat that must move is empty. You can let me stand in, or give up.
       *[chat] The seat that must move is empty. /addbot has me stand in, and /resign gives up.
    }
board-waiting = { $phase ->
        [clue] Waiting for a clue from { $names }.
        [guess] Waiting for { $names } to guess.
       *[other] Waiting for { $names }.
    }
