## Leaderboards

league-name = { $family ->
        [duet] Duetto
        [coop] Co-op
        [classic] A squadre
        [solo] Allenamento
        [daily] Sfida del giorno
        [spymaster] Sfida del capo
        [streaks] Serie
       *[campaign] Campagna
    }
standings-title = <b>{ league-name }, { $period ->
        [today] oggi
        [week] questa settimana
        [last-week] settimana scorsa
        [month] questo mese
       *[all] da sempre
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duetto con 🤖, { $turns } turni)
           *[other] {" "}({ $turns } turni)
        }
        [spymaster] { $family ->
            [solo] {" "}(come capo, tavolo casuale)
            [coop] {" "}(è il capo a coprire)
           *[other] {" "}(capi)
        }
        [operative] { $family ->
            [solo] {" "}(come operativo, prima dei livelli)
           *[other] {" "}(operativi)
        }
        [easy] {" "}(come operativo, facile)
        [normal] {" "}(come operativo, normale)
        [hard] {" "}(come operativo, difficile)
        [random] {" "}(come operativo, tavolo casuale)
        [spymaster-easy] {" "}(come capo, facile)
        [spymaster-normal] {" "}(come capo, normale)
        [spymaster-hard] {" "}(come capo, difficile)
        [match] {" "}(match contro 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(parole proprie)
           *[other] {" "}(con 🤖)
        }
       *[no] {""}
    }
standings-provisional = In via provvisoria, con meno di { $games } partite:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } e { $count ->
        [one] un’altra persona
       *[other] altri { $count }
    }
row-scores = media <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, record { $best }, vittorie { $wins } su { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}in 1 turno
       *[other] {" "}in { $turns } turni
    }{ $games ->
        [one] {""}
       *[other] , { $games } sfide
    }
row-streak = record <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , ora 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> in { $games } { $games ->
        [one] prova
       *[other] prove
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, vittorie { $wins } su { $games }
standings-empty = { league-name }: in classifica non c’è nessuno { $period ->
        [today] oggi
        [week] questa settimana
        [month] questo mese
       *[all] per ora
    }. { $family ->
        [duet] Entraci con /new duet, o con /solo duet in privato.
        [coop] Entraci con /new coop.
        [classic] Entraci con /new classic.
        [solo] Entraci con /solo, in privato.
        [campaign] Entraci con /campaign, in privato.
        [spymaster] Entraci con /daily spymaster, in privato.
       *[daily] Entraci con /daily, in privato.
    }
standings-global = 🌍 Tutti quelli con un nome pubblico
pair-title = 👥 <b>{ $names } insieme, da sempre</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Serie più lunga: { $longest }
       *[other] Serie: 🔥 { $run }, record { $longest }
    }
pair-trend = Ultime: { $scores } { $way ->
        [up] ↗ in salita
        [down] ↘ in calo
       *[steady] → stabile
    }
standings-of-group = In { $title }:
standings-page = Pagina { $page } di { $last }
standings-opt-in = Non sei nelle classifiche globali. Per entrarci, manda /public e il nome da mostrare.
standings-others = Le altre: /leaderboard con coop, duet, classic, solo, daily, spymaster, streaks o campaign, e week, month o all.
public-on = Sei nelle classifiche globali come <b>{ $name }</b>, con i risultati di allenamenti, sfide del giorno e campagna. Con /public off ne esci.
public-no-number = Sembra un numero di telefono o un indirizzo. Scegli un nome da mostrare a tutti.
usage-leaderboard = Non conosco «{ $word }». Le classifiche sono coop, duet, classic, solo, daily, spymaster, streaks e campaign. I periodi sono week, month e all, più today per daily e spymaster. Aggiungi global per vedere tutti.
table-of-groups = Ogni gruppo ha la sua classifica di questo tipo ({ league-name }): chiedila lì, senza «global». Le classifiche globali sono: solo, duet, daily, spymaster, streaks e campaign.
table-not-daily = Solo le sfide del giorno hanno una classifica di oggi. Le altre hanno week, month e all.
no-such-page = L’elenco finisce a pagina { $last }.
button-period = { $period ->
        [today] Oggi
        [week] Settimana
        [month] Mese
       *[all] Sempre
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Tutti
       *[no] Questa chat
    }
button-previous = ◀ Indietro
button-next = Avanti ▶
button-standings = Classifiche
menu-leaderboard = Le classifiche

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Nuovo record: <b>{ $score }</b>, prima era { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] debutto in posizione { $rank }
       *[other] dalla posizione { $was } alla { $rank }
    }{ $everyone ->
        [yes] {" "}nella classifica globale
       *[no] {""}
    }

## The digest

digest = 📰 <b>La settimana di Codenames</b>

## One person’s record

stats-title = <b>Le statistiche di { $name }</b>
stats-role = { $role ->
        [none] <b>In Duetto</b>
        [spymaster] <b>Come capo</b>
       *[operative] <b>Come operativo</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Con 🤖
        [duet] Con persone
        [teams] A squadre
        [other] Né vinte né perse
        [coop] Co-op
        [practice] Allenamento
        [earlier] Giorni passati
        [match] Match contro 🤖
        [daily] Sfida del giorno
       *[mission] Missioni
    }: { $figures }
stats-won = vittorie { $wins } su { $games }
stats-played = { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }
stats-stars = Campagna: ★ { $stars }
stats-streak = Giorni di fila: { $figures }
stats-latest = Queste sono le tue ultime { $count } partite.
stats-none = { $service ->
        [page] Non hai ancora finito una partita. Per la sfida del giorno bastano cinque minuti.
       *[chat] Non hai ancora finito una partita. Per /daily, in privato, bastano cinque minuti.
    }
chart-title = { $count ->
        [one] Il tuo primo punteggio
       *[other] I tuoi ultimi { $count } punteggi
    }
chart-form = { $count ->
        [one] Media finora
       *[other] Media degli ultimi { $count } punteggi
    }
menu-stats = I tuoi risultati, con un grafico
