## Tables

league-name = { $family ->
        [duet] Duet
        [coop] Co-op
        [classic] Teamspellen
        [solo] Oefenpotjes
        [daily] Dagbord
        [spymaster] Dagbord voor chefs
        [streaks] Reeksen
       *[campaign] Campagne
    }
standings-title = <b>{ league-name }, { $period ->
        [today] vandaag
        [week] deze week
        [last-week] vorige week
        [month] deze maand
       *[all] aller tijden
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duet met 🤖, { $turns } beurten)
           *[other] {" "}({ $turns } beurten)
        }
        [spymaster] { $family ->
            [solo] {" "}(aanwijzingen geven, willekeurig bord)
            [coop] {" "}(de spionnenchef bedekt)
           *[other] {" "}(spionnenchefs)
        }
        [operative] { $family ->
            [solo] {" "}(raden, van voor de niveaus)
           *[other] {" "}(geheim agenten)
        }
        [easy] {" "}(raden, makkelijk)
        [normal] {" "}(raden, normaal)
        [hard] {" "}(raden, moeilijk)
        [random] {" "}(raden, willekeurig bord)
        [spymaster-easy] {" "}(aanwijzingen geven, makkelijk)
        [spymaster-normal] {" "}(aanwijzingen geven, normaal)
        [spymaster-hard] {" "}(aanwijzingen geven, moeilijk)
        [match] {" "}(wedstrijden tegen 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(eigen woorden)
           *[other] {" "}(met 🤖)
        }
       *[no] {""}
    }
standings-provisional = Voorlopig, nog geen { $games } potjes gespeeld:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } en nog { $count }
row-scores = gemiddeld <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, record { $best }, { $wins } van { $games } gewonnen
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}in 1 beurt
       *[other] {" "}in { $turns } beurten
    }{ $games ->
        [one] {""}
       *[other] , { $games } borden
    }
row-streak = langste <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , nu 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> in { $games } { $games ->
        [one] poging
       *[other] pogingen
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, { $wins } van { $games } gewonnen
standings-empty = Er staat { $period ->
        [today] vandaag nog
        [week] deze week nog
        [month] deze maand nog
       *[all] nog
    } niemand op deze ranglijst: { league-name }. { $family ->
        [duet] Kom erop met /new duet, of privé met /solo duet.
        [coop] Met /new coop kom je erop.
        [classic] Met /new classic kom je erop.
        [solo] Stuur me privé /solo om erop te komen.
        [campaign] Stuur me privé /campaign om erop te komen.
        [spymaster] Stuur me privé /daily spymaster om erop te komen.
       *[daily] Stuur me privé /daily om erop te komen.
    }
standings-global = 🌍 Iedereen die zich heeft aangemeld
pair-title = 👥 <b>{ $names } samen, alle spellen</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Langste reeks: { $longest }
       *[other] Reeks: 🔥 { $run }, langste { $longest }
    }
pair-trend = Laatste scores: { $scores } { $way ->
        [up] ↗ stijgend
        [down] ↘ dalend
       *[steady] → stabiel
    }
standings-of-group = In { $title }:
standings-page = Pagina { $page } van { $last }
standings-opt-in = Je staat niet op de wereldranglijsten. Wil je erop? Stuur /public en de naam die daar moet staan.
standings-others = Andere lijsten: /leaderboard met coop, duet, classic, solo, daily, spymaster, streaks of campaign, en week, month of all.
public-on = Je staat als <b>{ $name }</b> op de wereldranglijsten, met je resultaten van oefenpotjes, dagborden en de campagne. Met /public off ga je eraf.
public-no-number = Dat lijkt op een telefoonnummer of een adres. Kies een naam die iedereen mag zien.
usage-leaderboard = “{ $word }” ken ik niet. Ranglijsten: coop, duet, classic, solo, daily, spymaster, streaks en campaign. Periodes: week, month en all, en today bij daily en spymaster. Met global zie je iedereen.
table-of-groups = Daarvoor ({ league-name }) heeft elke groep een eigen ranglijst, dus vraag het daar, zonder “global”. De wereldranglijsten zijn solo, duet, daily, spymaster, streaks en campaign.
table-not-daily = Alleen de dagborden hebben een ranglijst van vandaag. De andere hebben week, month en all.
no-such-page = Die lijst eindigt op pagina { $last }.
button-period = { $period ->
        [today] Vandaag
        [week] Deze week
        [month] Deze maand
       *[all] Aller tijden
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Iedereen
       *[no] Deze chat
    }
button-previous = ◀ Vorige
button-next = Volgende ▶
button-standings = Ranglijst
menu-leaderboard = De ranglijsten

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Een nieuw record: <b>{ $score }</b>. Het vorige was { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] nieuw op plaats { $rank }
       *[other] gestegen van plaats { $was } naar { $rank }
    }{ $everyone ->
        [yes] {" "}op de wereldranglijst
       *[no] {""}
    }

## The digest

digest = 📰 <b>De week in Codenames</b>

## One person’s record

stats-title = <b>De resultaten van { $name }</b>
stats-role = { $role ->
        [none] <b>In Duet</b>
        [spymaster] <b>Als spionnenchef</b>
       *[operative] <b>Als geheim agent</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Met 🤖
        [duet] Met anderen
        [teams] Teamspellen
        [other] Niet gewonnen of verloren
        [coop] Co-op
        [practice] Oefenpotjes
        [earlier] Eerdere dagen
        [match] Wedstrijden tegen 🤖
        [daily] Dagbord
       *[mission] Missies
    }: { $figures }
stats-won = { $wins } van { $games } gewonnen
stats-played = { $games ->
        [one] 1 spel
       *[other] { $games } spellen
    }
stats-stars = Campagne: ★ { $stars }
stats-streak = Dagbordreeks: { $figures }
stats-latest = Dit zijn je laatste { $count } potjes.
stats-none = { $service ->
        [page] Je hebt nog geen spel uitgespeeld. Het dagbord kost vijf minuten.
       *[chat] Je hebt nog geen spel uitgespeeld. Stuur me privé /daily: dat kost vijf minuten.
    }
chart-title = { $count ->
        [one] Je eerste score
       *[other] Je laatste { $count } scores
    }
chart-form = { $count ->
        [one] Gemiddelde tot nu toe
       *[other] Gemiddelde van de laatste { $count } scores
    }
menu-stats = Je resultaten, met een grafiek
