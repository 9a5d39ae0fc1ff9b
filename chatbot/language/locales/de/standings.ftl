## Leaderboards

league-name = { $family ->
        [duet] Duett
        [coop] Koop
        [classic] Teamspiele
        [solo] Training
        [daily] Tagesrätsel
        [spymaster] Chef-Tagesrätsel
        [streaks] Serien
       *[campaign] Kampagne
    }
standings-title = <b>{ league-name }, { $period ->
        [today] heute
        [week] diese Woche
        [last-week] letzte Woche
        [month] diesen Monat
       *[all] gesamt
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duett mit 🤖, { $turns } Züge)
           *[other] {" "}({ $turns } Züge)
        }
        [spymaster] { $family ->
            [solo] {" "}(Hinweise geben, Zufallsfeld)
            [coop] {" "}(der Chef deckt ab)
           *[other] {" "}(Geheimdienstchefs)
        }
        [operative] { $family ->
            [solo] {" "}(Raten, noch ohne Stufen)
           *[other] {" "}(Ermittler)
        }
        [easy] {" "}(Raten, leicht)
        [normal] {" "}(Raten, normal)
        [hard] {" "}(Raten, schwer)
        [random] {" "}(Raten, Zufallsfeld)
        [spymaster-easy] {" "}(Hinweise geben, leicht)
        [spymaster-normal] {" "}(Hinweise geben, normal)
        [spymaster-hard] {" "}(Hinweise geben, schwer)
        [match] {" "}(Matches gegen 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(eigene Wörter)
           *[other] {" "}(mit 🤖)
        }
       *[no] {""}
    }
standings-provisional = Vorläufig (weniger als { $games } Spiele):
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } und { $count ->
        [one] eine weitere Person
       *[other] { $count } weitere
    }
row-scores = Schnitt <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, Rekord { $best }, { $wins } von { $games } gewonnen
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}in 1 Zug
       *[other] {" "}in { $turns } Zügen
    }{ $games ->
        [one] {""}
       *[other] , { $games } Rätsel
    }
row-streak = Rekord <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , jetzt 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> in { $games } { $games ->
        [one] Anlauf
       *[other] Anläufen
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, { $wins } von { $games } gewonnen
standings-empty = In dieser Rangliste steht { $period ->
        [today] heute noch
        [week] diese Woche noch
        [month] diesen Monat noch
       *[all] noch
    } niemand: { league-name }. { $family ->
        [duet] Mach den Anfang mit /new duet oder privat mit /solo duet.
        [coop] Mach den Anfang mit /new coop.
        [classic] Mach den Anfang mit /new classic.
        [solo] Mach den Anfang mit /solo im privaten Chat.
        [campaign] Mach den Anfang mit /campaign im privaten Chat.
        [spymaster] Mach den Anfang mit /daily spymaster im privaten Chat.
       *[daily] Mach den Anfang mit /daily im privaten Chat.
    }
standings-global = 🌍 Alle, die öffentlich mitmachen
pair-title = 👥 <b>{ $names } zusammen, gesamt</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Längste Serie: { $longest }
       *[other] Serie: 🔥 { $run }, längste { $longest }
    }
pair-trend = Zuletzt: { $scores } { $way ->
        [up] ↗ steigend
        [down] ↘ fallend
       *[steady] → stabil
    }
standings-of-group = In „{ $title }“:
standings-page = Seite { $page } von { $last }
standings-opt-in = Du stehst nicht in den globalen Ranglisten. Zum Mitmachen schick /public und den Namen, der dort stehen soll.
standings-others = Weitere: /leaderboard mit coop, duet, classic, solo, daily, spymaster, streaks oder campaign, dazu week, month oder all.
public-on = Du stehst als <b>{ $name }</b> in den globalen Ranglisten, mit deinen Ergebnissen aus Training, Tagesrätsel und Kampagne. /public off nimmt dich heraus.
public-no-number = Das sieht aus wie eine Telefonnummer oder Adresse. Wähl einen Namen, den alle sehen dürfen.
usage-leaderboard = „{ $word }“ kenne ich nicht. Die Ranglisten sind coop, duet, classic, solo, daily, spymaster, streaks und campaign. Die Zeiträume sind week, month und all, bei daily und spymaster auch today. Mit global siehst du alle.
table-of-groups = Dafür ({ league-name }) hat jede Gruppe ihre eigene Rangliste, also frag dort, ohne „global“. Die globalen Ranglisten sind solo, duet, daily, spymaster, streaks und campaign.
table-not-daily = Nur die Tagesrätsel haben eine Rangliste für heute. Die anderen haben week, month und all.
no-such-page = Die Liste endet auf Seite { $last }.
button-period = { $period ->
        [today] Heute
        [week] Woche
        [month] Monat
       *[all] Gesamt
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Alle
       *[no] Dieser Chat
    }
button-previous = ◀ Zurück
button-next = Weiter ▶
button-standings = Rangliste
menu-leaderboard = Die Ranglisten

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Neuer Rekord: <b>{ $score }</b>, vorher { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] neu auf Platz { $rank }
       *[other] von Platz { $was } auf { $rank }
    }{ $everyone ->
        [yes] {" "}in der globalen Rangliste
       *[no] {""}
    }

## The digest

digest = 📰 <b>Der Codenames-Wochenrückblick</b>

## One person’s record

stats-title = <b>Die Bilanz von { $name }</b>
stats-role = { $role ->
        [none] <b>Im Duett</b>
        [spymaster] <b>Als Geheimdienstchef</b>
       *[operative] <b>Als Ermittler</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Mit 🤖
        [duet] Mit Menschen
        [teams] Teamspiele
        [other] Weder gewonnen noch verloren
        [coop] Koop
        [practice] Training
        [earlier] Frühere Tage
        [match] Matches gegen 🤖
        [daily] Tagesrätsel
       *[mission] Missionen
    }: { $figures }
stats-won = { $wins } von { $games } gewonnen
stats-played = { $games ->
        [one] 1 Spiel
       *[other] { $games } Spiele
    }
stats-stars = Kampagne: ★ { $stars }
stats-streak = Tagesserie: { $figures }
stats-latest = Das sind deine letzten { $count } Spiele.
stats-none = { $service ->
        [page] Du hast noch kein Spiel beendet. Das Tagesrätsel dauert fünf Minuten.
       *[chat] Du hast noch kein Spiel beendet. /daily im privaten Chat dauert fünf Minuten.
    }
chart-title = { $count ->
        [one] Dein erstes Ergebnis
       *[other] Deine letzten { $count } Ergebnisse
    }
chart-form = { $count ->
        [one] Schnitt bisher
       *[other] Schnitt der letzten { $count } Ergebnisse
    }
menu-stats = Deine Bilanz, mit Diagramm
