## Leaderboards

league-name = { $family ->
        [duet] Duo
        [coop] Coop
        [classic] En équipes
        [solo] Entraînement
        [daily] Grille du jour
        [spymaster] Clé du jour
        [streaks] Séries
       *[campaign] Campagne
    }
standings-title = <b>{ league-name }, { $period ->
        [today] aujourd’hui
        [week] cette semaine
        [last-week] la semaine dernière
        [month] ce mois-ci
       *[all] depuis le début
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Duo avec 🤖, { $turns } tours)
           *[other] {" "}({ $turns } tours)
        }
        [spymaster] { $family ->
            [solo] {" "}(maître-espion, grille au hasard)
            [coop] {" "}(le maître-espion couvre)
           *[other] {" "}(maîtres-espions)
        }
        [operative] { $family ->
            [solo] {" "}(agent, avant les niveaux)
           *[other] {" "}(agents)
        }
        [easy] {" "}(agent, facile)
        [normal] {" "}(agent, normal)
        [hard] {" "}(agent, difficile)
        [random] {" "}(agent, grille au hasard)
        [spymaster-easy] {" "}(maître-espion, facile)
        [spymaster-normal] {" "}(maître-espion, normal)
        [spymaster-hard] {" "}(maître-espion, difficile)
        [match] {" "}(matchs contre 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(mots perso)
           *[other] {" "}(avec 🤖)
        }
       *[no] {""}
    }
standings-provisional = Provisoire (moins de { $games } parties) :
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team } : { $figures }
standings-and-more = { $names } et { $count } { $count ->
        [one] autre
       *[other] autres
    }
row-scores = moyenne <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, record { $best }, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } sur { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}en 1 tour
       *[other] {" "}en { $turns } tours
    }{ $games ->
        [one] {""}
       *[other] , { $games } grilles
    }
row-streak = record <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , en cours 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> en { $games } { $games ->
        [one] tentative
       *[other] tentatives
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } sur { $games }
standings-empty = Personne dans ce classement { $period ->
        [today] aujourd’hui
        [week] cette semaine
        [month] ce mois-ci
       *[all] pour l’instant
    } : { league-name }. { $family ->
        [duet] Lance-toi avec /new duet, ou /solo duet en privé.
        [coop] Lance-toi avec /new coop.
        [classic] Lance-toi avec /new classic.
        [solo] Lance-toi avec /solo, en privé.
        [campaign] Lance-toi avec /campaign, en privé.
        [spymaster] Lance-toi avec /daily spymaster, en privé.
       *[daily] Lance-toi avec /daily, en privé.
    }
standings-global = 🌍 Toutes les personnes inscrites
pair-title = 👥 <b>{ $names } ensemble, depuis le début</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Plus longue série : { $longest }
       *[other] Série : 🔥 { $run }, record { $longest }
    }
pair-trend = Derniers scores : { $scores } { $way ->
        [up] ↗ en hausse
        [down] ↘ en baisse
       *[steady] → stable
    }
standings-of-group = Dans { $title } :
standings-page = Page { $page } sur { $last }
standings-opt-in = Tu n’es pas dans les classements mondiaux. Pour y entrer, envoie /public et le nom à y afficher.
standings-others = Les autres : /leaderboard avec coop, duet, classic, solo, daily, spymaster, streaks ou campaign, et week, month ou all.
public-on = Tu figures aux classements mondiaux sous le nom <b>{ $name }</b>, avec tes résultats d’entraînement, des grilles du jour et de la campagne. /public off t’en retire.
public-no-number = Ça ressemble à un numéro de téléphone ou à une adresse. Choisis un nom à montrer à tout le monde.
usage-leaderboard = Je ne connais pas « { $word } ». Les classements sont coop, duet, classic, solo, daily, spymaster, streaks et campaign. Les périodes sont week, month et all, plus today pour daily et spymaster. Ajoute global pour voir tout le monde.
table-of-groups = Pour ça ({ league-name }), chaque groupe a son propre classement : demande-le là-bas, sans « global ». Les classements mondiaux sont solo, duet, daily, spymaster, streaks et campaign.
table-not-daily = Seules la grille et la clé du jour ont un classement pour aujourd’hui. Les autres ont week, month et all.
no-such-page = Cette liste s’arrête à la page { $last }.
button-period = { $period ->
        [today] Jour
        [week] Semaine
        [month] Mois
       *[all] Tout
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Mondial
       *[no] Ici
    }
button-previous = ◀ Précédent
button-next = Suivant ▶
button-standings = Classements
menu-leaderboard = Les classements

## What a game changed

change = 📊 { $team } : { $what }
change-best = 🎉 Nouveau record : <b>{ $score }</b>, contre { $was } avant.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] entrée au rang { $rank }
       *[other] du rang { $was } au rang { $rank }
    }{ $everyone ->
        [yes] {" "}du classement mondial
       *[no] {""}
    }

## The digest

digest = 📰 <b>La semaine Codenames</b>

## One person’s record

stats-title = <b>Bilan : { $name }</b>
stats-role = { $role ->
        [none] <b>En Duo</b>
        [spymaster] <b>Comme maître-espion</b>
       *[operative] <b>Comme agent</b>
    }
stats-row = { $kind ->
        [duet-with-bot] Avec 🤖
        [duet] Entre humains
        [teams] En équipes
        [other] Ni gagnées ni perdues
        [coop] Coop
        [practice] Entraînement
        [earlier] Jours passés
        [match] Matchs contre 🤖
        [daily] Grille du jour
       *[mission] Missions
    } : { $figures }
stats-won = { $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } sur { $games }
stats-played = { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-stars = Campagne : ★ { $stars }
stats-streak = Série quotidienne : { $figures }
stats-latest = Ce sont tes { $count } dernières parties.
stats-none = { $service ->
        [page] Tu n’as encore fini aucune partie. La grille du jour prend cinq minutes.
       *[chat] Tu n’as encore fini aucune partie. /daily, en privé, prend cinq minutes.
    }
chart-title = { $count ->
        [one] Ton premier score
       *[other] Tes { $count } derniers scores
    }
chart-form = { $count ->
        [one] Moyenne actuelle
       *[other] Moyenne des { $count } derniers scores
    }
menu-stats = Ton bilan, avec un graphique
