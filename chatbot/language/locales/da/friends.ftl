## Games without a group

mode-name = { $mode ->
        [classic] Hold
        [three] For tre
        [duet] Duet
       *[coop] Co-op
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Tryk på <b>Invitér en ven</b>. Eller lad din ven sende mig dette privat:
       *[no] Giv dette videre, så din ven kan sende det til mig privat:
    }
    /join { $code }
invitation-for-two = Spillet begynder, så snart din ven er med. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Vil I hellere spille co-op, så send /new coop.
        }
       *[other] { $guesses ->
            [yes] Du gætter.
           *[no] Du giver ledetrådene.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Vil I spille Duet, hvor I begge giver ledetråde, så send /new duet.
        }
    }
invitation-begin = Når alle er med, kan enhver af jer starte med /begin.
invitation-share = Spil Codenames med mig, når du har tid. Åbn linket, og tryk på Start.
invitation-zone = Vælg din /timezone, så lader jeg dig være i fred om natten.
invitation-asked = Spurgt, men har ikke svaret: { $names }
invitation-question = { $name } spørger, om du vil spille Codenames igen: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Invitationen er udløbet. /new laver en ny.
invitation-withdrawn = Invitationen er trukket tilbage, og koden virker ikke længere. /new laver en ny.
invitations-too-many = { $service ->
        [page] Du har { $most } åbne invitationer. Træk først en tilbage.
       *[chat] Du har { $most } åbne invitationer. Find en med /games, og træk den tilbage med /stop.
    }
button-share = 📨 Invitér en ven
button-with-a-friend = Spil med en ven
button-invite = { mode-name } med { $name }
button-another = En kode mere
button-withdraw-invitation = Træk tilbage
button-accept = Vær med
button-decline = Ikke nu
code-missing = Vil du være med hos en ven, så send /join efterfulgt af koden. Vil du selv invitere, så send /new.
code-wrong = Koden er forkert: ingen invitation har den. Se efter en tastefejl, eller bed om en ny.
code-used = { $service ->
        [page] Invitationen er allerede brugt: spillet er begyndt. Bed om en ny, eller start selv et spil.
       *[chat] Invitationen er allerede brugt: spillet er begyndt. Bed om en ny, eller send /new.
    }
rematch-without-you = { $service ->
        [page] Du havde forladt det spil. Du kan starte et nyt.
       *[chat] Du havde forladt det spil. /new starter et nyt.
    }
addbot-not-for-two = { $service ->
        [page] Denne invitation er til en ven. Start et træningsspil, hvis du vil spille med mig.
       *[chat] Denne invitation er til en ven. /solo starter et spil med mig.
    }
code-kicked = Du er taget ud af det spil, så koden virker ikke længere for dig.
code-lapsed = { $service ->
        [page] Invitationen er udløbet: ingen brugte den i tide. Bed om en ny, eller start selv et spil.
       *[chat] Invitationen er udløbet: ingen brugte den i tide. Bed om en ny, eller send /new.
    }
code-withdrawn = { $service ->
        [page] Invitationen er trukket tilbage. Bed om en ny, eller start selv et spil.
       *[chat] Invitationen er trukket tilbage. Bed om en ny, eller send /new.
    }
code-yours = Det er din egen kode. Giv den videre til en ven, som så sender den til mig.
code-in-private = Send en invitations kode til mig privat.
code-slow-down = Det var for mange forkerte koder. Prøv igen om { $time }.
invite-whom = Med hvem? Send /invite og navnet på en, du har spillet med, eller vælg:
invite-nobody = { $service ->
        [page] Jeg kan kun spørge dem, du har spillet med. Send selv en invitation til alle andre.
       *[chat] Jeg kan kun spørge dem, du har spillet med. /new giver en kode til alle andre.
    }
invite-sent = { $asleep ->
        [yes] { $name } sover eller er væk, så jeg spørger senere.
       *[no] Jeg har spurgt { $name }.
    }
invite-again = { $name } er allerede blevet spurgt.
invite-too-often = { $service ->
        [page] Du har spurgt tit den seneste time. Prøv senere, eller giv selv invitationen videre.
       *[chat] Du har spurgt tit den seneste time. Prøv senere, eller giv en kode videre med /new.
    }
invite-declined = { $name } siger nej tak for nu. Koden virker stadig for en anden.
invite-you-declined = Du har sagt nej tak, og det har jeg givet videre.
nothing-to-decline = Ingen invitation venter på dit svar.
decline-which = Hvilken invitation siger du nej til?
rematch-under-way = Det nye spil er allerede i gang.
starter-only = { $service ->
        [page] Det kan kun den, der startede spillet. Du kan give op eller forlade spillet.
       *[chat] Det kan kun den, der startede spillet. Du kan bruge /resign eller /leave.
    }
friends-reminders = I spil, som du inviterer til, kommer den første påmindelse efter <b>{ $time }</b>.
partner-unreachable = Jeg kan ikke længere skrive til { $name }.
you-were-taken-out = Du har mistet din plads i { $title }.
replaced-by-bot-here = Jeg vikarierer for dig i { $title }, fordi spillet ventede. /join { $code } giver dig pladsen tilbage.
way-stand-in = { $now ->
        [yes] • Jeg kan vikariere og spille videre med dig.
       *[no] • Når spillet kun venter på dem, kan jeg vikariere: /addbot.
    }
way-wait = • Spillet kan også vente på dem, eller du kan give op med /resign.
board-seat-left = { $service ->
        [page] Den plads, der skal trække, er tom. Du kan lade mig vikariere eller give op.
       *[chat] Den plads, der skal trække, er tom. Med /addbot vikarierer jeg, og med /resign giver du op.
    }
board-waiting = { $phase ->
        [clue] Venter på en ledetråd fra { $names }.
        [guess] Venter på gæt fra { $names }.
       *[other] Venter på { $names }.
    }
