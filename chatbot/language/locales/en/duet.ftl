## Duet

duet-status = ★ { $agents ->
        [one] 1 agent left
       *[other] { $agents } agents left
    } · { $turns ->
        [0] no turns left
        [one] <b>last turn</b>
       *[other] { $turns } turns left
    }
duet-side = { dot } { $names }
duet-joined = { $name } joins { team-name }’s side.
duet-side-empty = { $service ->
        [page] Nobody is on { team-name }’s side. Someone can join it, or I can stand in.
       *[chat] Nobody is on { team-name }’s side. Someone can take it with /join, or seat me with /addbot.
    }
duet-first-clue = { $names }: whoever has a clue first begins. Send it to me in private, like <b>ocean 2</b>.
duet-either-side = Either side may give the first clue.
duet-missed = { dot } Bystanders for { $names }: { $words }
duet-sudden-death = ⚡ <b>Sudden death:</b> no more clues, and any wrong guess loses.
duet-own-side = Your side: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Sudden death → { $moves }
duet-key-title = { dot } <b>Your side of the key</b> for { $title }.
duet-label = { $identity ->
        [bystander] Bystanders
        [assassin] Assassins
       *[agent] Agents
    }
duet-left = { dot } { duet-label } on the side of { $names }
duet-with-bot = Duet with 🤖
duet-tip-clue = 💡 Your partner must find your green words. They see other colours than you do, so steer clear of all three of your assassins.
duet-tip-guess = 💡 Only your partner’s side counts now. A word that is a bystander or even an assassin on yours may be their agent.
duet-tip-go-on = 💡 Guess as often as you like, also for earlier clues. A turn costs one, however it ends.
duet-tip-missed = 💡 A bystander is marked for the side that guessed it. If such a word is green for you, your partner must still find it.
picture-turns = { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }
picture-your-side = Your side
picture-sudden-death = Sudden death
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] You found all 15 agents, in sudden death.
           *[other] { $spare ->
                [0] You found all 15 agents, in the last turn.
                [one] You found all 15 agents, with a turn to spare.
               *[other] You found all 15 agents, with { $spare } turns to spare.
            }
        }
        [assassin] You met an assassin.
        [missed] A wrong guess in sudden death ends it.
        [resigned] You gave up.
        [archived] Nobody moved for 90 days, so the game is archived.
       *[stopped] The game was stopped, which counts as a loss.
    }
rules-duet =
    <b>How to play Duet</b>
    Two sides find 15 agents together, in nine turns (/settings turns). Each sees its own side of the key: nine agents, three assassins and 13 bystanders. Three agents are on both sides. Of your three assassins, one is the other side’s agent, and one is their assassin too.

    <b>A turn.</b> Either side gives the first clue, and then you alternate. A clue is one word and a number: <b>ocean 2</b>. The other side guesses at least once, and only the giver’s side of the key counts.
    • An agent: found for both. Go on as long as you like.
    • A bystander: the turn ends. The other side can still guess that word.
    • An assassin: you lose at once.
    Once all your agents are found, the other side gives every clue.

    <b>Clues.</b> Not a word on the table, nor a form, a compound or a part of one. Send clues in private: a forbidden one that the others have heard costs a turn.

    <b>Sudden death.</b> When the turns are spent, you both guess on without clues, and any wrong guess loses.

    <b>Score.</b> A win scores 2, and one more for each turn left. In sudden death it scores 1. Losing, giving up or stopping scores 0.
button-rules-of = { $mode ->
        [duet] The rules of Duet
       *[other] The other modes
    }
usage-rules = I don’t know “{ $word }”. Try /rules, or /rules duet.
button-side = { $team ->
        [red] Red side
       *[blue] Blue side
    }
button-solo-duet = Duet: we both do both
illegal-other-sides-move = It is the other side’s move. I will tell you when it is yours.
illegal-yours-to-guess = { $service ->
        [page] It is your turn to guess, not to give a clue. Tap a word, then Reveal.
       *[chat] It is your turn to guess, not to give a clue. Send one word of the board, or /guess and several. /pass ends the turn.
    }
illegal-yours-to-give = It is your turn to give a clue, not to guess. Send a word and a number, like “ocean 2”.
illegal-already-missed = Your side has tried { $word }, and it was a bystander. Pick another word.
illegal-sudden-death = { $service ->
        [page] Sudden death has no turns to end. Guess on, or give up.
       *[chat] Sudden death has no turns to end. Guess on, or /resign.
    }
illegal-side-empty = { $service ->
        [page] Duet needs someone on each side. Wait for another player, or give me the seat.
       *[chat] Duet needs someone on each side. Another player can /join, or seat me with /addbot.
    }
settings-turns = Turns: a new Duet has <b>{ $value } turns</b>
setting-name-turns = Turns
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duet in { $turns }
    }
setting-turns = A Duet has { $fewest } to { $most } turns, like /settings turns 10.
