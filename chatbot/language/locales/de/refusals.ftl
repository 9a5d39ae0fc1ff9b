# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Bei mir ist etwas schiefgegangen, geändert hat sich nichts. Versuch es noch mal.
       *[chat] Bei mir ist etwas schiefgegangen, geändert hat sich nichts. /board zeigt den Spielstand.
    }
game-unreadable = { $service ->
        [page] Ich kann das Spiel nicht mehr lesen und habe es beiseitegelegt. Du kannst ein neues starten.
       *[chat] Ich kann das Spiel in diesem Chat nicht mehr lesen und habe es beiseitegelegt. /new startet ein neues.
    }
record-unreadable = Ich kann etwas nicht lesen, das ich für dich oder diesen Chat gespeichert habe. Es ist noch da, und mein Betreiber kann es reparieren. Bis dahin geht das leider nicht.

## From the rules

illegal-game-over = { $service ->
        [page] Das Spiel ist vorbei.
       *[chat] Das Spiel ist vorbei. /rematch startet ein neues.
    }
illegal-not-seated = { $service ->
        [page] Du spielst hier nicht mit. Nimm erst Platz.
       *[chat] Du spielst hier nicht mit. Mit /join bekommst du einen Platz.
    }
illegal-not-your-turn = { team-name } ist dran. Ich sage dir Bescheid, wenn du dran bist.
illegal-not-a-spymaster = { $service ->
        [page] Das dürfen nur Geheimdienstchefs.
       *[chat] Das dürfen nur Geheimdienstchefs. /help zeigt, was du tun kannst.
    }
illegal-seen-the-key = Du kennst den Schlüssel, also raten die anderen. In diesem Spiel kannst du nur Geheimdienstchef sein.
illegal-no-clue-yet = Es gibt noch keinen Hinweis zum Raten. Ich sage dir Bescheid, wenn er da ist.
illegal-clue-already-given = Dieser Zug hat schon seinen Hinweis, und es wird geraten.
illegal-number-out-of-range = Die Zahl eines Hinweises ist 0 bis 9 oder „unbegrenzt“.
illegal-forbidden-clue = Der Hinweis ist zu nah an { $word }, und das liegt noch auf dem Tisch. Nimm einen anderen.
illegal-multiword-clue = { $service ->
        [page] Ein Hinweis ist ein Wort. Die Gruppe oder wer dich eingeladen hat, kann in den Einstellungen mehr erlauben.
       *[chat] Ein Hinweis ist ein Wort. Die Gruppe oder wer dich eingeladen hat, kann mit /settings multiword on mehr erlauben.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } liegt nicht auf dem Spielfeld.
       *[chat] { $word } liegt nicht auf dem Spielfeld. /board zeigt die Wörter.
    }
illegal-already-covered = { $word } ist schon abgedeckt. Nimm ein Wort, das noch offen liegt.
illegal-guess-first = Rate mindestens einmal, bevor du den Zug beendest.
illegal-cover-first = { $service ->
        [page] Tippe erst auf den Agenten, den der Gegner abdeckt.
       *[chat] Wähl erst den Agenten, den der Gegner abdeckt: /cover und ein Wort.
    }
illegal-free-cover-due = Du darfst noch gratis abdecken, und mit einem Hinweis verfällt das. Deck erst einen deiner Agenten ab oder verzichte.
illegal-no-cover-due = { $service ->
        [page] Gerade gibt es nichts abzudecken.
       *[chat] Gerade gibt es nichts abzudecken. /board zeigt, wer dran ist.
    }
illegal-cannot-cover = Du musst einen { $team ->
        [red] roten
       *[blue] blauen
    } Agenten abdecken. { $service ->
        [page] Schau auf deinen Schlüssel.
       *[chat] Schau mit /key nach und schick mir das Wort am besten privat.
    }
illegal-no-team-to-resign = { $service ->
        [page] Du spielst für beide Teams, darum kann nur ein Geheimdienstchef aufgeben. Du kannst das Spiel verlassen.
       *[chat] Du spielst für beide Teams, darum kann nur ein Geheimdienstchef aufgeben. Du kannst mit /leave gehen.
    }
illegal-just-arrived = { $service ->
        [page] Du bist gerade erst eingestiegen, darum ist Aufgeben Sache deines Teams. Du kannst das Spiel verlassen.
       *[chat] Du bist gerade erst eingestiegen, darum ist Aufgeben Sache deines Teams. Du kannst mit /leave gehen.
    }
illegal-already-seated = { $service ->
        [page] Du bist schon dabei.
       *[chat] Du bist schon dabei. Mit /leave räumst du deinen Platz.
    }
illegal-seat-taken = { $service ->
        [page] Dieser Chefsessel ist besetzt. Du kannst als Ermittler mitspielen.
       *[chat] Dieser Chefsessel ist besetzt. Probier /join operative.
    }
illegal-sits-out = Jemand anderes führt jetzt dein Team, und du kennst den Schlüssel, darum setzt du aus. Im nächsten Spiel bist du wieder dabei.
illegal-seat-empty = { $service ->
        [page] Es fehlt ein { seat }. Jemand muss den Platz übernehmen oder ihn mir geben.
       *[chat] Es fehlt ein { seat }. Jemand kann den Platz mit { join-command } übernehmen oder ihn mir mit /addbot geben.
    }
illegal-table-full = Dieses Spiel ist voll. Du kannst zuschauen und beim nächsten mitmachen.
illegal-two-spymasters = { $service ->
        [page] Koop hat nur einen Geheimdienstchef, also muss jemand von euch Ermittler werden. Oder wartet auf Verstärkung.
       *[chat] Koop hat nur einen Geheimdienstchef, also muss jemand von euch /join operative schicken. Oder wartet auf Verstärkung.
    }
illegal-cannot-change-team = Du spielst für { team-name }, und mitten im Spiel wechselt niemand das Team.
illegal-last-operative = Dann hätte dein Team niemanden mehr zum Raten. Erst muss noch jemand einsteigen.
illegal-nobody-to-ask = Es gibt keinen gegnerischen Geheimdienstchef, den ich fragen könnte. Gib den Hinweis, wenn du ihn fair findest.
illegal-opponents-only = Nur der gegnerische Geheimdienstchef kann einen Hinweis anfechten.
illegal-nothing-to-challenge = Ein Hinweis lässt sich nur anfechten, solange sein Team rät. Fällt es später auf, gilt er.
illegal-clue-stands = Dieser Hinweis gilt: Er wurde erlaubt oder schon angefochten, oder wer ihn gab, ist gegangen.
illegal-nothing-to-answer = { $service ->
        [page] Auf diese Antwort von dir wartet niemand.
       *[chat] Auf diese Antwort von dir wartet niemand. /board zeigt, wer dran ist.
    }
illegal-clue-is-challenged = Der Hinweis wird angefochten, das Raten pausiert. Ich sage dir Bescheid, wenn es geklärt ist.
illegal-no-clock-in-coop = { $service ->
        [page] Koop und Duett verliert niemand gegen die Uhr, darum gibt es weder Sanduhr noch Überspringen.
       *[chat] Koop und Duett verliert niemand gegen die Uhr, darum gibt es weder Sanduhr noch Überspringen. /help zeigt Auswege.
    }
illegal-teammates-only = { $service ->
        [page] Den Zug kann nur das eigene Team überspringen. Du kannst die Sanduhr umdrehen.
       *[chat] Den Zug kann nur das eigene Team überspringen. Du kannst mit /timer die Sanduhr umdrehen.
    }
illegal-your-own-move = { $service ->
        [page] Du bist selbst dran.
       *[chat] Du bist selbst dran. /help zeigt, was du tun kannst.
    }
illegal-not-overdue = { $service ->
        [page] Der Zug ist nicht überfällig: Es gab noch keine Erinnerung. Hab etwas Geduld oder dreh im Teamspiel die Sanduhr um.
       *[chat] Der Zug ist nicht überfällig: Es gab noch keine Erinnerung. Hab etwas Geduld oder dreh im Teamspiel mit /timer die Sanduhr um.
    }
timer-is-running = Die Sanduhr ist schon umgedreht und läuft noch { $left }.
nothing-to-snooze = Kein Spiel wartet auf dich, also gibt es nichts aufzuschieben.

## Finding the game

no-game-here = Hier läuft kein Spiel. /new startet eins.
no-game-of-yours = Du bist in keinem Spiel. /daily, /campaign und /solo starten eins mit mir. Mit Freunden: { how-to-start }
group-only = Das Spiel läuft in einer Gruppe, also mach das dort.
private-only = Das geht in unserem privaten Chat.
game-is-running = { $service ->
        [page] Dort läuft schon ein Spiel. Spiel es erst zu Ende oder brich es ab.
       *[chat] Hier läuft schon ein Spiel. /board zeigt es, /stop beendet es.
    }
not-begun = { $service ->
        [page] Das Spiel hat noch nicht begonnen.
       *[chat] Das Spiel hat noch nicht begonnen. Mit /join nimmst du Platz, mit /begin geht es los.
    }
already-begun = Das Spiel hat schon begonnen. /board zeigt es.
join-to-begin = { $service ->
        [page] Nimm erst Platz.
       *[chat] Nimm erst mit /join Platz.
    }
nothing-to-rematch = Hier gibt es kein beendetes Spiel für eine Revanche. /new startet eins.
stale-button = { $buttons ->
        [yes] Dieser Button
       *[no] Diese Auswahl
    } gehört zu einem früheren Zug oder Spiel oder einer alten Frage und bewirkt nichts mehr.
stale-move = Der Zug endete kurz vor deiner Eingabe, darum zählte sie nicht. /board zeigt den Stand.
edit-too-late = Seit dieser Nachricht ist der Zug zu Ende gegangen, darum zählt deine Änderung nicht.
which-game = Für welches Spiel ist das? { $buttons ->
        [yes] Tippe es an oder antworte auf seine Nachricht.
       *[no] Wähl eins.
    }
last-game-over = Das Spiel, das ich dir zuletzt gezeigt habe, ist für dich vorbei. Wähl ein anderes und schick das dann noch mal.
no-such-game = Du hast kein Spiel mit dieser Nummer. /games zeigt alle.
not-your-button = Dieser Button ist für das andere Team.
anonymous = Solange du anonym schreibst, weiß ich nicht, wer du bist. Nimm die Buttons: Daran erkenne ich dich.
starter-or-admin = Das kann nur, wer dieses Spiel eröffnet hat oder Admin der Gruppe ist.
kick-nobody = So jemand sitzt hier nicht, also bleibt alles, wie es ist.
kick-whom = Wer soll raus? Schick /kick und einen Namen, oder wähle:
kick-bot = In der Lobby nimmt mich /addbot off heraus. Im Spiel kann jemand mit /join meinen Platz übernehmen.

## Reading what was typed

too-long = Das ist mir zu lang: höchstens { $most } Zeichen.
unknown-command = Den Befehl kenne ich nicht. /help zeigt meine.
takes-no-words = Hinter { $command } gehört nichts, darum habe ich nichts getan.{ $leave ->
        [yes] {" "}Ohne Zusatz räumt es deinen eigenen Platz, und /kick den von jemand anderem.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Nenn ein Wort und eine Zahl, etwa „Ozean 2“.
       *[chat] Nenn ein Wort und eine Zahl, etwa /clue Ozean 2.
    }
clue-needs-number = Ein Hinweis endet mit seiner Zahl, 0 bis 9 oder „unbegrenzt“, etwa „Ozean 2“.
clue-or-talk = Falls das ein Hinweis war, schick ihn mit einer Ziffer, etwa „Ozean 1“.
clue-too-long = Ein Hinweis hat höchstens { $most } Buchstaben. Nimm einen kürzeren.
clue-not-a-word = Ein Hinweis besteht aus Buchstaben oder Ziffern, dann folgt seine Zahl, etwa „Ozean 2“.
word-missing = Welches Wort? Schreib es hinter den Befehl, etwa /guess Apfel.
word-unsure = Meintest du { $words }? Geändert hat sich nichts.
usage-new = „{ $word }“ kenne ich nicht. Probier /new, /new classic, /new coop, /new duet oder /new three, mit einem Kürzel wie en oder de für die Wörter.
usage-join = „{ $word }“ kenne ich nicht. Probier /join, /join red oder /join blue spymaster.
usage-confirm = „{ $word }“ kenne ich nicht. Schick den Befehl allein oder zum Bestätigen mit „yes“.
duration-unreadable = Das kann ich nicht als Dauer lesen. Probier 90s, 10m, 1h30m oder 1d.
duration-out-of-range = Wähl eine Dauer zwischen { $shortest } Sekunden und { $longest ->
        [one] einem Tag
       *[other] { $longest } Tagen
    }, etwa 2h.
hours-unreadable = { $service ->
        [page] Diese Uhrzeiten kann ich nicht lesen. Probier 23:00-08:00 oder 23-8.
       *[chat] Diese Uhrzeiten kann ich nicht lesen. Probier /quiet 23:00-08:00, /quiet 23-8 oder /quiet off.
    }
away-how-long = Wie lange? Probier /away 3d, /away 5h oder /away until monday.
day-unreadable = Ich brauche einen Wochentag oder ein Datum in den nächsten { $most } Tagen, etwa { $example }.
setting-unknown = Die Einstellung „{ $word }“ gibt es nicht. /settings zeigt alle.
setting-cover = Wähl /settings cover bot oder /settings cover spymaster.
setting-on-or-off = Wähl on oder off, etwa /settings multiword on.
setting-cover-fixed = Wer abdeckt, lässt sich im laufenden Spiel nicht ändern. Stell es danach um.
played-before = Du hattest in diesem Spiel einen Platz, bevor ich dich vergessen habe, darum setzt du aus. Im nächsten bist du wieder dabei.
no-onlooker = Du hast hier mitgespielt, bevor ich dich vergessen habe, darum können nur die anderen das Spiel beenden.
