bot-name = 🤖 Bot
board-await-bot = 🤖 Ich überlege…
bot-cannot-read = Das Wort { $word } kenne ich nicht. Nimm einen anderen Hinweis, das kostet nichts.
bot-stops = gepasst ({ $word } war verlockend, aber zu unsicher)
bot-half-knows = { $word } kenne ich nur halb: Es sieht aus wie { $like }, kann aber etwas anderes sein. Nimm einen anderen Hinweis, das kostet nichts.
clue-read-as = { $clue } (gelesen als { $words })
debrief-read-as = Ich habe ihn als { $words } gelesen.
bot-unknown-words = Bevor ich mich setze: { $count ->
        [one] Eins dieser Wörter kenne ich nicht und finde es
       *[other] { $count } dieser Wörter kenne ich nicht und finde sie
    } nur mit Glück: { $sample }
bot-lacks-language = { $pictures ->
        [yes] Mit Bildern kann ich nicht spielen. Menschen schon.
       *[no] Mit Wörtern auf { $language } kann ich noch nicht spielen. Menschen schon.
    }
bot-stuck = 🤖 Mir fällt kein Zug ein. Ich versuche es weiter, und das Spiel bleibt erhalten. { $others ->
        [yes] Inzwischen kann jemand mit { join-command } meinen Platz übernehmen, oder ihr brecht mit /stop ab.
       *[no] Du kannst auf mich warten oder mit /resign aufgeben.
    }
bot-stays = { $service ->
        [page] Ein laufendes Spiel kann ich nicht verlassen, aber jemand kann einsteigen und meinen Platz übernehmen.
       *[chat] Ein laufendes Spiel kann ich nicht verlassen, aber jemand kann mit /join meinen Platz übernehmen.
    }
bot-unseated = Ich habe die Lobby verlassen.
bot-seated = Ich habe Platz genommen.
replaced-by-bot = Ich springe in „{ $title }“ für dich ein, weil das Spiel gewartet hat. Mit /join in der Gruppe holst du dir deinen Platz zurück.
way-addbot = • /addbot: Wer mitspielt, kann mich einspringen lassen, bis die Person mit /join zurückkommt.
addbot-which = { $service ->
        [page] Wähl erst meinen Platz: Geheimdienstchef oder Ermittler.
       *[chat] Auf welchen Platz? Probier /addbot spymaster oder /addbot blue operative.
    }
usage-addbot = „{ $word }“ kenne ich nicht. Probier /addbot spymaster, /addbot blue operative oder /addbot off.
illegal-needs-a-human = { $service ->
        [page] Ein Spiel braucht mindestens einen Menschen. Nimm erst Platz.
       *[chat] Ein Spiel braucht mindestens einen Menschen. Mit /join nimmst du Platz.
    }
illegal-ai-seated = Den Platz habe ich schon.
button-stand-in = Bot einspringen lassen
button-addbot = 🤖 als { $role ->
        [none] Partner
        [spymaster] Chef
       *[operative] Ermittler
    }
menu-addbot = Die KI mitspielen lassen
