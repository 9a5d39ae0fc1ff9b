## Languages

language-now = { $pictures ->
        [yes] Ich spreche hier <b>Deutsch</b>, und neue Spiele haben Bilder. Wörter gibt es bei /words deck.
       *[no] Ich spreche hier <b>Deutsch</b>, und neue Spiele haben Wörter auf { $language }. Andere Sprachen gibt es bei /words deck.
    }
language-unknown = Schick /language und eins davon: { $codes }. Karten in weiteren Sprachen gibt es bei /words deck.
lobby-deck = { $pictures ->
        [yes] Auf den Karten sind Bilder.
       *[no] Die Wörter sind auf { $language }.
    }
lobby-own-words = { $mixed ->
        [yes] Die eigenen Wörter dieses Chats sind untergemischt.
       *[no] Gespielt wird mit den eigenen Wörtern dieses Chats.
    }
menu-language = Die Sprache wählen
menu-words = Thema, Sprache oder eigene Wörter
menu-kick = Jemanden aus dem Spiel nehmen
menu-teams = Wer wo spielt

## A chat's own words

words-none = <b>Wähl die Wörter:</b> ein Thema oder den Kartensatz einer anderen Sprache. Oder schick /words mit einer eingefügten Liste oder als Beschriftung einer Text-, CSV-, JSON- oder Excel-Datei: { $fewest } bis { $most } Wörter. Dieser Chat hat noch keine eigenen Wörter.
words-taken = Ich habe <b>{ $count } Wörter</b> übernommen: { $sample }
words-kept = Dieser Chat hat <b>{ $count } eigene Wörter</b>: { $sample }
words-use = { $mixed ->
        [yes] Neue Spiele hier mischen sie mit meinem Kartensatz. Mit /words replace spielst du nur mit ihnen.
       *[no] Neue Spiele hier nutzen sie statt meines Kartensatzes. Mit /words mix spielst du mit beiden.
    }
words-manage = /words show zeigt sie, /words remove entfernt sie.
words-repeated = { $count ->
        [one] Eine Wiederholung
       *[other] { $count } Wiederholungen
    } weggelassen: { $sample }
words-skipped = Weggelassen als { $count ->
        [one] Titel oder Überschrift
       *[other] Titel, Überschriften oder andere Spalten
    }: { $sample }
words-removed = Die eigenen Wörter dieses Chats sind weg. Neue Spiele nutzen meinen Kartensatz.
solo-other-deck = { $pictures ->
        [yes] Mit Bildern kann ich nicht spielen, darum liegen hier meine eigenen Wörter.
       *[no] Mit Wörtern auf { $language } kann ich noch nicht spielen, darum liegen hier meine eigenen.
    }
words-only-figures = Da stehen Datumsangaben oder Beträge, aber keine Wortliste.
words-guessed = ⚠️ Die Kodierung dieser Datei musste ich raten, also prüf diese Buchstaben: { $sample }. Sehen sie falsch aus, speichere die Datei als UTF-8 oder füg die Wörter direkt ein.
lobby-theme = { $mixed ->
        [yes] Das Thema { $title } ist untergemischt.
       *[no] Das Thema ist { $title }.
    }
theme-not-in-deck = { $pictures ->
        [yes] Für Bilder gibt es keine Themen.
       *[no] { $service ->
            [page] Für Wörter auf { $language } gibt es noch keine Themen. Für die Sprachen, die ich spreche, schon.
           *[chat] Für Wörter auf { $language } gibt es noch keine Themen. Für die Sprachen, die ich spreche, schon: siehe /words deck.
        }
    }
theme-removed = { $own ->
        [yes] Das Thema ist abgewählt. Neue Spiele nutzen wieder die eigenen Wörter dieses Chats.
       *[no] Das Thema ist abgewählt. Neue Spiele nutzen meinen Kartensatz.
    }
theme-now = Das Thema <b>{ $title }</b> hat { $count } Wörter: { $sample }
    { $mixed ->
        [yes] Neue Spiele hier mischen sie mit meinem Kartensatz.
       *[no] Neue Spiele hier nutzen nur diese Wörter.
    }
theme-title = { $theme ->
        [food] Essen
        [nature] Natur
        [travel] Reisen
        [sport] Sport
        [science] Wissenschaft
        [children] Kinder
       *[other] { $name }
    }
deck-unknown = Für „{ $word }“ habe ich keinen Kartensatz. /words deck zeigt alle.
deck-now = { $pictures ->
        [yes] Neue Spiele hier haben <b>Bilder</b>.
       *[no] Neue Spiele hier haben Wörter auf <b>{ $language }</b>.
    }
button-no-theme = Kein Thema
button-themes = 🎨 Themen
button-decks = 🌍 Kartensätze
words-offer-gone = Diese Auswahl gehört zu einer früheren Datei. Schick die Datei noch mal.
button-all-lists = Alle zusammen
words-list = • <b>{ $name }</b> ({ $count }): { $sample }
words-which = Da steckt mehr als eine Wortliste drin. Welche möchtest du? Noch hat sich nichts geändert.
words-no-picture = Für manche dieser Buchstaben habe ich keine Schrift, darum kommen Spielfelder damit ohne Bild. Mein Betreiber kann eine hinzufügen.
words-left-long = Weggelassen, weil länger als { $most } Zeichen: { $sample }
words-unpacks-large = Entpackt ist die Datei größer als { $most } MB. Speichere nur die Wörter, als .csv oder .txt.
words-not-in-json = Dieses JSON enthält keine Wortliste.
words-broken-json = Dieses JSON hat einen Fehler in Zeile { $line }.
words-other-format = Dieses Format lese ich nicht: { $format }. Kopier nur die Wörter in eine .txt-Datei, eins pro Zeile, oder speichere sie als .csv, .json oder .xlsx.
words-heavy-workbook = Die Arbeitsmappe hat mir zu viele Zellen oder zu viel Formatierung. Speichere nur die Wörter, als .csv oder .txt.
words-short-lists = Da stecken mehrere Listen drin, und keine hat die { $fewest } Wörter, die ein Spielfeld braucht. Möchtest du alle zusammen? Noch hat sich nichts geändert.
words-more-lists = Das sind die ersten { $most } von { $count } Listen. Möchtest du eine andere, schick sie einzeln.
words-one-at-a-time = Ich lese noch deine andere Liste. Versuch es wieder, wenn ich darauf geantwortet habe.
words-busy = Ich habe gerade zu viele Wortlisten zu lesen. Versuch es in ein paar Sekunden noch mal.
words-unreadable = { $service ->
        [page] Ich kann die gespeicherte Wortliste nicht mehr lesen. Schick sie noch mal oder entferne sie.
       *[chat] Ich kann die eigenen Wörter dieses Chats nicht mehr lesen. Schick die Liste noch mal mit /words oder entferne sie mit /words remove.
    }
words-refused = { $why } { $had ->
        [yes] Die alte Liste bleibt.
       *[no] Geändert hat sich nichts.
    }
words-too-few = Ich habe { $count } { $count ->
        [one] Wort
       *[other] verschiedene Wörter
    } gefunden, und ein Spielfeld braucht { $fewest }.{ $repeats ->
        [0] {""}
       *[other] {" "}Wiederholungen: { $repeats }.
    }{ $long ->
        [0] {""}
       *[other] {" "}Zu lang für eine Karte: { $long }.
    }{ $count ->
        [0] {" "}Schreib jedes in eine eigene Zeile oder trenn sie mit Kommas.
        [1] {" "}Schreib jedes in eine eigene Zeile oder trenn sie mit Kommas.
       *[other] {""}
    }
words-too-many = Das sind mehr als { $most } Wörter. Schick eine kürzere Liste.
words-too-long = Das liest sich wie Fließtext: Das meiste ist länger als die { $most } Zeichen einer Karte, etwa „{ $word }“. Schreib jedes Wort in eine eigene Zeile oder trenn sie mit Kommas.
words-too-large = Das ist größer als { $most } KB. Schick eine kürzere Liste.
words-not-text = Die Datei ist weder reiner Text noch eine Excel-Arbeitsmappe. Speichere sie als .txt, .csv, .json oder .xlsx und schick sie noch mal.
words-not-fetched = Ich konnte die Datei nicht abrufen. Schick sie noch mal.
button-words-mix = Untermischen
button-words-replace = Nur diese Wörter
button-words-show = Anzeigen
file-not-sent = Der Rest steht in einer Datei, die ich hier nicht senden konnte.
button-pictures = 🦊 Bilder
pictures-in-a-sentence = Bilder
