## Games without a group

mode-name = { $mode ->
        [classic] Teams
        [three] Met drie
        [duet] Duet
       *[coop] Co-op
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Tik op <b>Nodig iemand uit</b>. Of laat de ander dit privé naar mij sturen:
       *[no] Geef dit door, zodat de ander het privé naar mij stuurt:
    }
    /join { $code }
invitation-for-two = Het spel begint zodra de ander er is. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Liever co-op? Stuur /new coop.
        }
       *[other] { $guesses ->
            [yes] Jij raadt.
           *[no] Jij geeft de aanwijzingen.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Voor Duet, waarin jullie allebei aanwijzingen geven, stuur je /new duet.
        }
    }
invitation-begin = Is iedereen er, dan kan ieder van jullie beginnen met /begin.
invitation-share = Speel Codenames met mij, wanneer het jou uitkomt. Open de link en druk op Start.
invitation-zone = Stel je /timezone in, dan laat ik je ’s nachts met rust.
invitation-asked = Gevraagd, nog geen antwoord: { $names }
invitation-question = { $name } vraagt of je weer Codenames wilt spelen: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Die uitnodiging is verlopen. Met /new maak je een nieuwe.
invitation-withdrawn = Die uitnodiging is ingetrokken, en de code werkt niet meer. Met /new maak je een nieuwe.
invitations-too-many = { $service ->
        [page] Je hebt { $most } uitnodigingen openstaan. Trek er eerst een in.
       *[chat] Je hebt { $most } uitnodigingen openstaan. Zoek er een met /games en trek die in met /stop.
    }
button-share = 📨 Nodig iemand uit
button-with-a-friend = Speel met een vriend
button-invite = { mode-name } met { $name }
button-another = Nog een code
button-withdraw-invitation = Intrekken
button-accept = Meedoen
button-decline = Nu niet
code-missing = Wil je meedoen met een vriend, stuur dan /join met de code erachter. Zelf uitnodigen doe je met /new.
code-wrong = Die code is onjuist: geen enkele uitnodiging heeft hem. Kijk hem na, of vraag een nieuwe.
code-used = { $service ->
        [page] Die uitnodiging is al gebruikt: het spel is begonnen. Vraag een nieuwe, of begin zelf een spel.
       *[chat] Die uitnodiging is al gebruikt: het spel is begonnen. Vraag een nieuwe, of stuur /new.
    }
rematch-without-you = { $service ->
        [page] Je had dat spel verlaten. Je kunt een nieuw spel beginnen.
       *[chat] Je had dat spel verlaten. Met /new begin je een nieuw.
    }
addbot-not-for-two = { $service ->
        [page] Deze uitnodiging is voor een vriend. Wil je met mij spelen, begin dan een oefenspel.
       *[chat] Deze uitnodiging is voor een vriend. Met /solo begin je een spel met mij.
    }
code-kicked = Je bent uit dat spel gehaald, dus de code werkt voor jou niet meer.
code-lapsed = { $service ->
        [page] Die uitnodiging is verlopen: niemand heeft hem op tijd gebruikt. Vraag een nieuwe, of begin zelf een spel.
       *[chat] Die uitnodiging is verlopen: niemand heeft hem op tijd gebruikt. Vraag een nieuwe, of stuur /new.
    }
code-withdrawn = { $service ->
        [page] Die uitnodiging is ingetrokken. Vraag een nieuwe, of begin zelf een spel.
       *[chat] Die uitnodiging is ingetrokken. Vraag een nieuwe, of stuur /new.
    }
code-yours = Dat is je eigen code. Geef hem door aan een vriend, die hem naar mij stuurt.
code-in-private = Stuur de code van een uitnodiging privé naar mij.
code-slow-down = Dat waren te veel onjuiste codes. Probeer het over { $time } opnieuw.
invite-whom = Met wie? Stuur /invite en de naam van iemand met wie je hebt gespeeld, of kies:
invite-nobody = { $service ->
        [page] Ik kan alleen mensen vragen met wie je al hebt gespeeld. Stuur anderen zelf een uitnodiging.
       *[chat] Ik kan alleen mensen vragen met wie je al hebt gespeeld. Voor anderen geeft /new een code.
    }
invite-sent = { $asleep ->
        [yes] { $name } slaapt of is weg, dus ik vraag het later.
       *[no] Ik heb het aan { $name } gevraagd.
    }
invite-again = { $name } is al gevraagd.
invite-too-often = { $service ->
        [page] Je hebt het afgelopen uur al vaak gevraagd. Probeer het later, of geef de uitnodiging zelf door.
       *[chat] Je hebt het afgelopen uur al vaak gevraagd. Probeer het later, of geef een code door met /new.
    }
invite-declined = { $name } wil nu niet. De code werkt nog voor iemand anders.
invite-you-declined = Je hebt afgezegd, en dat heb ik doorgegeven.
nothing-to-decline = Er wacht geen uitnodiging op je antwoord.
decline-which = Welke uitnodiging sla je af?
rematch-under-way = De revanche is al bezig.
starter-only = { $service ->
        [page] Dat kan alleen degene die dit spel is begonnen. Jij kunt opgeven of vertrekken.
       *[chat] Dat kan alleen degene die dit spel is begonnen. Jij kunt opgeven met /resign of vertrekken met /leave.
    }
friends-reminders = In spellen waarvoor jij uitnodigt, komt de eerste herinnering na <b>{ $time }</b>.
partner-unreachable = Ik kan { $name } niet meer schrijven.
you-were-taken-out = Je plaats in { $title } is je afgenomen.
replaced-by-bot-here = Ik val voor je in bij { $title }, omdat het spel wachtte. Met /join { $code } neem je je plaats weer in.
way-stand-in = { $now ->
        [yes] • Ik kan invallen en met je verder spelen.
       *[no] • Zodra het spel alleen op die speler wacht, kan ik invallen: /addbot.
    }
way-wait = • Het spel kan ook op die speler wachten, of je geeft op met /resign.
board-seat-left = { $service ->
        [page] De plaats die aan zet is, is leeg. Je kunt mij laten invallen, of opgeven.
       *[chat] De plaats die aan zet is, is leeg. Met /addbot val ik in, en met /resign geef je op.
    }
board-waiting = { $phase ->
        [clue] Wachten op een aanwijzing van { $names }.
        [guess] Wachten op het raden van { $names }.
       *[other] Wachten op { $names }.
    }
