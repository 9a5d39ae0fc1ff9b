## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } a choisi { $word }{ story-for-clue }.
        [gift] { $name } a choisi { $word }{ story-for-clue } : le dernier espion adverse.
        [lead] { $name } a mis les { team-name } en tête pour de bon avec { $word }{ story-for-clue }.
        [last_agent] { $name } a trouvé le dernier espion, { $word }{ story-for-clue }.
        [last_miss] Tout a basculé quand { $name } a choisi { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } a conclu en couvrant { $word }.
           *[no] L’adversaire a conclu en couvrant { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}pour { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } a jeté l’éponge.
       *[stopped] ✋ { $name } a arrêté la partie.
    }
story-best = ⭐ Meilleur indice : <b>{ $clue }</b> ({ $name }), qui a fait trouver { $words }.
story-meant = 🎯 Avec <b>{ $clue }</b>, { $name } visait { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Ce que visaient les indices</b>
       *[no] ⛳ <b>Une façon de faire le par</b>
    }
story-set-clue = <b>{ $clue }</b> : { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Après { $games } { $games ->
        [one] partie
       *[other] parties
    } : { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 Cette série : <b>{ $wins } { $wins ->
        [one] victoire
       *[other] victoires
    } sur { $games }</b>, avec { $points } { $points ->
        [one] point
       *[other] points
    }
story-you = { $side ->
        [won] Celle-là est pour toi. Bien joué !
       *[lost] Pas de chance cette fois. Une revanche pourrait arranger ça.
    }
story-they = { $side ->
        [won] 🎉 Bien joué, { $names } !
        [lost] Ce sera pour la prochaine, { $names }.
       *[neither] Merci d’avoir joué, { $names }.
    }
ending-found = Espions trouvés : { $count } sur 15.
picture-meant = visé par l’indice
page-story = Le récit

## Saying afterwards what a clue meant

button-meant = 🎯 Je visais…
meant-which = 🎯 Que visais-tu avec <b>{ $clue }</b> ? { $any ->
        [yes] Pour l’instant : { $words }.
       *[no] { $buttons ->
            [yes] Touche les mots.
           *[no] Envoie /meant { $word } et les mots, ou choisis-les un par un.
        }
    }
button-meant-done = { $any ->
        [yes] Terminé
       *[no] Passer
    }
meant-noted = 🎯 Noté. C’est dans le récit.
meant-nothing = Tu n’as plus d’indice à expliquer dans cette partie. Ce qui a été noté avant un indice ne change plus.
meant-not-an-agent = Ne cite que tes propres espions, encore sur la table quand tu as donné cet indice.
page-tell-them = Terminé

## Past games

past-title = <b>Parties passées</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = Je ne connais pas « { $word } ». Essaie /past, ou /past 2 pour la deuxième page.
button-past = Parties passées
button-replay = Revoir
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = La donne
replay-move = { $name } : { $line }
replay-score = { $won ->
        [no] Perdu
       *[yes] Gagné
    } · Score : { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] L’équipe a trouvé tous ses espions.
           *[no] Les espions adverses ont tous été couverts en premier.
        }
        [assassin] L’équipe a croisé un assassin.
        [out-of-turns] L’équipe a épuisé ses tours.
        [out-of-reach] Le score demandé était hors d’atteinte.
        [missed] Une erreur a tout arrêté.
        [resigned] L’équipe a abandonné.
       *[stopped] La partie a été arrêtée.
    }
replay-how = Revois la partie coup par coup, avec ou sans la clé.
usage-replay = Je ne connais pas « { $word } ». /past a un bouton pour revoir chaque partie.
no-such-replay = Tu n’as aucune partie à revoir avec cet identifiant.
replay-players-share = Il faut avoir joué une partie pour la partager.
button-share-replay = { $shared ->
        [yes] Ne plus partager
       *[no] Partager la partie
    }
replay-shared = { $shared ->
        [yes] Quiconque a ce lien peut désormais revoir la partie, avec les noms des joueurs : { $link }
       *[no] Seuls les joueurs et leur groupe peuvent désormais revoir la partie.
    }
replay-shared-daily = Tant que cette journée n’est pas finie partout, il faut avoir terminé cette grille pour revoir la partie. Ensuite, quiconque a ce lien pourra la revoir, avec ton nom : { $link }
page-past = Parties passées
page-replay = Revoir
page-to-the-end = La partie
page-step = { $to ->
        [first] Début
        [previous] Précédent
        [next] Suivant
       *[last] Fin
    }
page-about-sharing-daily = Tant que cette journée n’est pas finie partout, il faut avoir terminé cette grille pour revoir la partie. Ensuite, quiconque a cette adresse pourra la revoir, avec ton nom.
page-about-sharing = { $shared ->
        [yes] Quiconque a cette adresse peut revoir la partie, avec les noms des joueurs.
       *[no] Seuls les joueurs et leur groupe peuvent la revoir.
    }

## The debrief

debrief-guessed = J’ai tenté { $words }.
debrief-between-links = {"\u00A0; "}
debrief-link = { $word }{ $any ->
        [yes] {" "}(« { $through } »)
       *[no] { $guessed ->
            [yes] , à l’instinct
           *[no] {""}
        }
    }{ $later ->
        [yes] , lors d’un tour suivant
       *[no] {""}
    }
debrief-assassin = ⚠️ On a frôlé l’assassin : { $word } (« { $through } »).
page-debrief-legend = Par { $name }. ◎ marque les mots visés{ $ranked ->
        [yes] , et les numéros, la lecture de l’IA.
       *[no] .
    }

## A pair's record

pair-together = 👥 Ensemble : { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } d’affilée
    }
pair-found = 🎯 { $guesser } trouve <b>{ $share } %</b> des mots visés par { $giver } ({ $found } sur { $meant }).
pair-best = ⭐ Meilleur indice donné par { $giver } : <b>{ $clue }</b>, pour { $words }.
pair-how = Note les mots que tu vises, avant un indice ou après la partie, pour voir combien sont trouvés.
pair-none = Tu n’as pas encore de bilan à deux. Il commence par une partie en coop ou un Duo entre amis.
pair-unknown = Je ne connais pas de binôme de ce nom. Tu as joué avec { $names }.
row-agents = espions par partie : { NUMBER($mean, minimumFractionDigits: 1) }
change-ratings = 📊 Cotes : { $ratings }
change-month = 📊 { $team }, ce mois-ci : { $figures }
page-with = { $name } et toi
page-our-record = Notre bilan
