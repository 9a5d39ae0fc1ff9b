## Games without a group

mode-name = { $mode ->
        [classic] Teams
        [three] Zu dritt
        [duet] Duett
       *[coop] Koop
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Tippe auf <b>Jemanden einladen</b>. Oder wer mitspielen will, schickt mir privat das hier:
       *[no] Gib das weiter. Wer mitspielen will, schickt es mir privat:
    }
    /join { $code }
invitation-for-two = Sobald ihr zu zweit seid, geht es los. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Lieber Koop? Schick /new coop.
        }
       *[other] { $guesses ->
            [yes] Du rätst.
           *[no] Du gibst die Hinweise.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Für ein Duett, bei dem ihr euch gegenseitig Hinweise gebt, schick /new duet.
        }
    }
invitation-begin = Sind alle da, startet jemand von euch mit /begin.
invitation-share = Spiel Codenames mit mir, wann immer du kurz Zeit hast. Öffne den Link und drück auf Starten.
invitation-zone = Stell mit /timezone deine Zeitzone ein, dann lasse ich dich nachts in Ruhe.
invitation-asked = Gefragt, noch ohne Antwort: { $names }
invitation-question = { $name } möchte wieder Codenames mit dir spielen: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Die Einladung ist abgelaufen. Mit /new gibt es eine neue.
invitation-withdrawn = Die Einladung ist zurückgezogen, ihr Code gilt nicht mehr. Mit /new gibt es eine neue.
invitations-too-many = { $service ->
        [page] Du hast { $most } offene Einladungen. Zieh erst eine zurück.
       *[chat] Du hast { $most } offene Einladungen. Such eine mit /games heraus und zieh sie mit /stop zurück.
    }
button-share = 📨 Jemanden einladen
button-with-a-friend = Mit Freunden spielen
button-invite = { mode-name } mit { $name }
button-another = Neuer Code
button-withdraw-invitation = Zurückziehen
button-accept = Spielen
button-decline = Jetzt nicht
code-missing = Zum Mitspielen schick /join und dahinter den Code, den du bekommen hast. Zum Einladen schick /new.
code-wrong = Der Code stimmt nicht: Er gehört zu keiner Einladung. Prüf ihn auf Tippfehler oder bitte um einen neuen.
code-used = { $service ->
        [page] Die Einladung ist schon eingelöst: Das Spiel hat begonnen. Bitte um eine neue oder starte selbst ein Spiel.
       *[chat] Die Einladung ist schon eingelöst: Das Spiel hat begonnen. Bitte um eine neue oder schick /new.
    }
rematch-without-you = { $service ->
        [page] Du hattest das Spiel verlassen. Du kannst ein neues starten.
       *[chat] Du hattest das Spiel verlassen. /new startet ein neues.
    }
addbot-not-for-two = { $service ->
        [page] Diese Einladung ist für Freunde. Starte ein Training, um mit mir zu spielen.
       *[chat] Diese Einladung ist für Freunde. /solo startet ein Spiel mit mir.
    }
code-kicked = Du wurdest aus dem Spiel genommen, darum gilt der Code für dich nicht mehr.
code-lapsed = { $service ->
        [page] Die Einladung ist abgelaufen: Niemand hat sie rechtzeitig genutzt. Bitte um eine neue oder starte selbst ein Spiel.
       *[chat] Die Einladung ist abgelaufen: Niemand hat sie rechtzeitig genutzt. Bitte um eine neue oder schick /new.
    }
code-withdrawn = { $service ->
        [page] Die Einladung wurde zurückgezogen. Bitte um eine neue oder starte selbst ein Spiel.
       *[chat] Die Einladung wurde zurückgezogen. Bitte um eine neue oder schick /new.
    }
code-yours = Das ist dein eigener Code. Gib ihn weiter: Wer mitspielen will, schickt ihn mir.
code-in-private = Schick mir den Code einer Einladung privat.
code-slow-down = Das waren zu viele falsche Codes. Warte { $time } und versuch es dann noch mal.
invite-whom = Mit wem? Schick /invite und den Namen von jemandem, mit dem du schon gespielt hast, oder wähle:
invite-nobody = { $service ->
        [page] Ich kann nur Leute fragen, mit denen du schon gespielt hast. Allen anderen schickst du selbst eine Einladung.
       *[chat] Ich kann nur Leute fragen, mit denen du schon gespielt hast. Für alle anderen gibt dir /new einen Code.
    }
invite-sent = { $asleep ->
        [yes] { $name } schläft oder ist weg, darum frage ich später.
       *[no] Ich habe { $name } gefragt.
    }
invite-again = { $name } wurde schon gefragt.
invite-too-often = { $service ->
        [page] Du hast in der letzten Stunde oft gefragt. Versuch es später oder gib die Einladung selbst weiter.
       *[chat] Du hast in der letzten Stunde oft gefragt. Versuch es später oder gib einen Code von /new weiter.
    }
invite-declined = { $name } hat erst mal abgesagt. Für andere gilt der Code weiter.
invite-you-declined = Du hast abgesagt, und ich habe es ausgerichtet.
nothing-to-decline = Keine Einladung wartet auf deine Antwort.
decline-which = Welche Einladung lehnst du ab?
rematch-under-way = Die Revanche läuft schon.
starter-only = { $service ->
        [page] Das kann nur, wer dieses Spiel eröffnet hat. Du kannst aufgeben oder gehen.
       *[chat] Das kann nur, wer dieses Spiel eröffnet hat. Du kannst mit /resign aufgeben oder mit /leave gehen.
    }
friends-reminders = In Spielen, zu denen du einlädst, warte ich <b>{ $time }</b> bis zur ersten Erinnerung.
partner-unreachable = Ich kann { $name } nicht mehr schreiben.
you-were-taken-out = Du hast deinen Platz in „{ $title }“ verloren.
replaced-by-bot-here = Ich springe in „{ $title }“ für dich ein, weil das Spiel gewartet hat. Mit /join { $code } holst du dir deinen Platz zurück.
way-stand-in = { $now ->
        [yes] • Ich kann einspringen und mit dir weiterspielen.
       *[no] • Sobald das Spiel nur noch auf diese Person wartet, kann ich einspringen: /addbot.
    }
way-wait = • Das Spiel kann auch warten, oder du gibst mit /resign auf.
board-seat-left = { $service ->
        [page] Der Platz, der dran wäre, ist leer. Du kannst mich einspringen lassen oder aufgeben.
       *[chat] Der Platz, der dran wäre, ist leer. Mit /addbot springe ich ein, mit /resign gibst du auf.
    }
board-waiting = { $phase ->
        [clue] Warten auf einen Hinweis von { $names }.
        [guess] Mit Raten dran: { $names }.
       *[other] Warten auf { $names }.
    }
