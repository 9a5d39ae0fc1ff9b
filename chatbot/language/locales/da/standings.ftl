## Tables

league-name = { $family ->
        [duet] Duet
        [coop] Co-op
        [classic] Holdspil
        [solo] Træning
        [daily] Dagens spil
        [spymaster] Dagens spionmester
        [streaks] Stimer
       *[campaign] Kampagne
    }
standings-title = <b>{ league-name }, { $period ->
        [today] i dag
        [week] denne uge
        [last-week] sidste uge
        [month] denne måned
       *[all] alle spil
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duet med 🤖, { $turns } ture)
           *[other] {" "}({ $turns } ture)
        }
        [spymaster] { $family ->
            [solo] {" "}(ledetråde, tilfældigt bord)
            [coop] {" "}(spionmesteren dækker)
           *[other] {" "}(spionmestre)
        }
        [operative] { $family ->
            [solo] {" "}(gæt, fra før niveauerne)
           *[other] {" "}(spioner)
        }
        [easy] {" "}(gæt, let)
        [normal] {" "}(gæt, normal)
        [hard] {" "}(gæt, svær)
        [random] {" "}(gæt, tilfældigt bord)
        [spymaster-easy] {" "}(ledetråde, let)
        [spymaster-normal] {" "}(ledetråde, normal)
        [spymaster-hard] {" "}(ledetråde, svær)
        [match] {" "}(kampe mod 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(egne ord)
           *[other] {" "}(med 🤖)
        }
       *[no] {""}
    }
standings-provisional = Foreløbigt, indtil { $games } spil er spillet:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } og { $count } mere
row-scores = snit <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, rekord { $best }, vundet { $wins } af { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}på 1 tur
       *[other] {" "}på { $turns } ture
    }{ $games ->
        [one] {""}
       *[other] , { $games } spil
    }
row-streak = længste <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , nu 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> på { $games } { $games ->
        [one] forsøg
       *[other] forsøg
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, vundet { $wins } af { $games }
standings-empty = Ingen er på denne rangliste { $period ->
        [today] i dag
        [week] i denne uge
        [month] i denne måned
       *[all] endnu
    }: { league-name }. { $family ->
        [duet] Kom på med /new duet eller privat med /solo duet.
        [coop] Kom på den med /new coop.
        [classic] Kom på den med /new classic.
        [solo] Kom på den ved at sende mig /solo privat.
        [campaign] Kom på den ved at sende mig /campaign privat.
        [spymaster] Kom på den ved at sende mig /daily spymaster privat.
       *[daily] Kom på den ved at sende mig /daily privat.
    }
standings-global = 🌍 Alle, der har meldt sig til
pair-title = 👥 <b>{ $names } sammen, alle spil</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Længste stime: { $longest }
       *[other] Stime: 🔥 { $run }, længste { $longest }
    }
pair-trend = Seneste: { $scores } { $way ->
        [up] ↗ stigende
        [down] ↘ faldende
       *[steady] → stabilt
    }
standings-of-group = I { $title }:
standings-page = Side { $page } af { $last }
standings-opt-in = Du er ikke på de globale ranglister. Vil du med, så send /public og det navn, der skal stå der.
standings-others = Andre lister: /leaderboard med coop, duet, classic, solo, daily, spymaster, streaks eller campaign, og week, month eller all.
public-on = Du står på de globale ranglister som <b>{ $name }</b> med dine resultater fra træning, dagens spil og kampagnen. /public off fjerner dig igen.
public-no-number = Det ligner et telefonnummer eller en adresse. Vælg et navn, som alle må se.
usage-leaderboard = Jeg kender ikke “{ $word }”. Ranglister: coop, duet, classic, solo, daily, spymaster, streaks og campaign. Perioder: week, month og all, samt today til daily og spymaster. Tilføj global for at se alle.
table-of-groups = Hver gruppe har sin egen rangliste for det ({ league-name }), så spørg der, uden “global”. De globale ranglister er solo, duet, daily, spymaster, streaks og campaign.
table-not-daily = Kun dagens to spil har en rangliste for i dag. De andre har week, month og all.
no-such-page = Listen slutter på side { $last }.
button-period = { $period ->
        [today] I dag
        [week] Denne uge
        [month] Denne måned
       *[all] Alle spil
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Alle
       *[no] Denne chat
    }
button-previous = ◀ Forrige
button-next = Næste ▶
button-standings = Stillingen
menu-leaderboard = Stillingen

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Ny rekord: <b>{ $score }</b>, mod før { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] ind som nr. { $rank }
       *[other] op fra nr. { $was } til nr. { $rank }
    }{ $everyone ->
        [yes] {" "}på den globale rangliste
       *[no] {""}
    }

## The digest

digest = 📰 <b>Ugen i Codenames</b>

## One person’s record

stats-title = <b>Resultater for { $name }</b>
stats-role = { $role ->
        [none] <b>I Duet</b>
        [spymaster] <b>Som spionmester</b>
       *[operative] <b>Som spion</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Med 🤖
        [duet] Med andre
        [teams] Holdspil
        [other] Hverken vundet eller tabt
        [coop] Co-op
        [practice] Træning
        [earlier] Tidligere dage
        [match] Kampe mod 🤖
        [daily] Dagens spil
       *[mission] Missioner
    }: { $figures }
stats-won = vundet { $wins } af { $games }
stats-played = { $games } spil
stats-stars = Kampagne: ★ { $stars }
stats-streak = Stime i dagens spil: { $figures }
stats-latest = Det er dine seneste { $count } spil.
stats-none = { $service ->
        [page] Du har ikke spillet et spil færdigt endnu. Dagens spil tager fem minutter.
       *[chat] Du har ikke spillet et spil færdigt endnu. Send mig /daily privat. Det tager fem minutter.
    }
chart-title = { $count ->
        [one] Dit første resultat
       *[other] Dine seneste { $count } resultater
    }
chart-form = { $count ->
        [one] Snit indtil nu
       *[other] Snit af de seneste { $count } resultater
    }
menu-stats = Dine resultater med en graf
