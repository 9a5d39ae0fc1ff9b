## Practice

practice-title = Entraînement : { $role ->
        [spymaster] maître-espion
       *[operative] agent
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Match contre l’IA : { $role ->
        [spymaster] maître-espion
       *[operative] agent
    }
level-name = { $level ->
        [easy] facile
        [normal] normal
        [hard] difficile
       *[random] grille au hasard
    }
solo-which = <b>Entraînement.</b> Toi et moi, on fait équipe. Trouvons nos neuf espions avant que l’adversaire ait couvert ses huit espions : chacun de ceux qui lui restent vaut un point. Quelle place prends-tu ?
solo-resumed = { $service ->
        [page] Tu as cette partie en cours. L’abandonner compte comme une défaite.
       *[chat] Tu as cette partie en cours. L’abandonner avec /resign compte comme une défaite.
    }
solo-in-the-way = Tu as encore une partie en cours : { $title }. Finis-la d’abord, ou abandonne-la, ce qui compte comme une défaite.
setting-of-groups = Ce réglage est propre aux groupes. /settings liste ceux qui marchent ici.
key-yours = { $label } (à toi)
play-in-private = Ça se joue en solo. Envoie-moi { $command } en privé.
not-in-solo = { $service ->
        [page] En solo, il n’y a personne d’autre à attendre. La partie reste là jusqu’à ton retour, ou ton abandon.
       *[chat] En solo, il n’y a personne d’autre à attendre. La partie reste là jusqu’à ton retour, ou ton abandon avec /resign.
    }
usage-solo = Je ne connais pas « { $word } ». Essaie /solo duet, /solo classic, /solo spymaster ou /solo operative. Les niveaux sont easy, normal, hard et random, et un code comme fr ou nl choisit la langue des mots.
par-now = ⛳ tour { $turn } (par : { $par })
par = ⛳ Le par était de { $par }.
par-result = ⛳ Fini au tour { $turns } : { $over ->
        [0] { $under ->
            [0] pile <b>dans le par</b>, qui était de { $par }.
           *[other] <b>{ $under } sous le par</b>, qui était de { $par } !
        }
       *[other] <b>{ $over } au-dessus du par</b>, qui était de { $par }.
    }
no-levels-here = Les niveaux valent pour /solo operative et /solo spymaster. /solo duet et /solo classic tirent une grille au hasard.
button-solo = { $role ->
        [spymaster] Je fais deviner
       *[operative] Je devine
    }
button-solo-match = Match contre une équipe d’IA
button-level = { $level ->
        [easy] Facile
        [normal] Normal
        [hard] Difficile
       *[random] Au hasard
    }
button-practice = Entraînement
button-learn = Apprendre en jouant
button-in-private = Jouer en privé
button-carry-on = Continuer
button-give-up = Abandonner et relancer
button-again = Rejouer
menu-solo = T’entraîner avec l’IA

## The daily board

daily-title = { $role ->
        [spymaster] Clé du jour
       *[other] Grille du jour
    }, { $day }
daily-unranked = hors classement
daily-done = Tu as joué la grille du jour. La prochaine arrive dans { $time }. Voici ton résultat, à partager :
daily-done-earlier = Tu as déjà joué cette grille. Voici ton résultat, à partager :
daily-once = { $service ->
        [page] Une seule tentative par grille du jour. Un entraînement où tu devines y ressemble beaucoup.
       *[chat] Une seule tentative par grille du jour. /solo operative en distribue une du même genre.
    }
daily-one-word = Pour la clé du jour, un indice est un seul mot ou un seul nom connu. Là, j’en lis deux.
daily-ahead = Ce jour n’est pas encore arrivé. Tu peux jouer la grille du jour, et celles des { $most } derniers jours.
daily-long-ago = Ça remonte à trop loin. Tu peux jouer les grilles des { $most } derniers jours.
daily-field = 👥 { $count ->
        [one] { $count } autre personne
       *[other] { $count } autres personnes
    } jusqu’ici : { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, et un score moyen de { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
       *[other] {" "}Tu en devances { $beaten }.
    }
daily-first = { $service ->
        [page] Personne n’a fini la grille du jour avant toi. Reviens plus tard voir les résultats des autres.
       *[chat] Personne n’a fini la grille du jour avant toi. Plus tard, /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } montrera les résultats des autres.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames, clé du jour
       *[other] Codenames, grille du jour
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , jouée après coup
    }
daily-share-score = { $score ->
        [0] Perdu
        [one] { $score } point
       *[other] { $score } points
    } en { $turns } { $turns ->
        [one] tour
       *[other] tours
    }{ $par ->
        [none] {""}
       *[other] {" "}(par : { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Dans tes groupes et tes parties, personne n’a encore fini cette grille. Les indices des autres apparaîtront ici.
daily-nudge = 🕵️ La grille du jour t’attend.
daily-nudge-on = Je te ferai signe chaque jour vers cette heure-ci, sauf si tu as déjà joué. /daily off pour arrêter.
daily-nudge-off = Fini les rappels. /daily on les rétablit.
usage-daily = Je ne connais pas « { $word } ». Essaie /daily, /daily spymaster, /daily yesterday ou une date comme { $example }. Ajoute un code comme fr ou nl pour la langue des mots. /daily on active un rappel quotidien.
button-daily = Grille du jour
button-spymaster-daily = Clé du jour
button-friends-clues = Indices des amis
button-nudge = Rappel quotidien
button-no-nudge = Couper le rappel
menu-daily = La grille du jour, la même pour tous

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } sur { $most }
campaign-how = { $buttons ->
        [yes] Touche un numéro pour une autre mission.
       *[no] Pour une autre mission, envoie son numéro ainsi : /campaign 2.
    } Si tu en rejoues une, la grille change, et ton meilleur résultat reste acquis.
mission = <b>Mission { $number } : { $title }</b>
a-mission = <b>Une mission</b>
mission-role = { $role ->
        [spymaster] • Tu donnes les indices, et je devine.
       *[operative] • Je donne les indices, et tu devines.
    }
mission-turn = Tour <b>{ $turn } sur { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(avec un coup de pouce)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Cette mission est dans le chapitre « { $title } », qui s’ouvre à { $needed } étoiles. Tu en as { $have }. Gagnes-en dans les missions ouvertes.
       *[chat] Cette mission est dans le chapitre « { $title } », qui s’ouvre à { $needed } étoiles. Tu en as { $have }. /campaign montre où en gagner.
    }
no-such-mission = { $service ->
        [page] Les missions vont de 1 à { $last }.
       *[chat] Les missions vont de 1 à { $last }. /campaign montre lesquelles sont ouvertes, et comment ouvrir les autres.
    }
usage-campaign = Je ne connais pas « { $word } ». Essaie /campaign pour la carte, ou /campaign 3 pour une mission. Les étoiles ouvrent les suivantes.
chapter-opened = 🔓 Un nouveau chapitre s’ouvre : <b>{ $title }</b>
map-lock = S’ouvre à ★ { $stars }
rule-cards = • { $ours } espions à trouver, contre { $theirs }. { $assassins ->
        [0] Pas d’assassin.
        [one] Un assassin.
       *[other] <b>{ $assassins } assassins.</b>
    }
rule-match = • Un vrai match : une équipe rivale joue aussi ses tours.
rule-puzzle = • Mes indices seront malicieux : pense expressions, mots composés et doubles sens.
rule-turns = • Tu as <b>{ $count } { $count ->
        [one] tour
       *[other] tours
    }</b>.
rule-score = • Gagne en laissant <b>au moins { $count }</b> { $count ->
        [one] espion
       *[other] espions
    } à l’adversaire.
rule-covers = • L’adversaire couvre <b>{ $count } { $count ->
        [one] espion
       *[other] espions
    }</b> par tour.
rule-number = • Chaque indice vise <b>{ $count } mots ou plus</b>, ou tous ceux qui restent.
rule-no-misses = • <b>Une seule erreur</b>, et la mission échoue.
goal-win = { $stars } Gagner
goal = { $stars } Au moins { $score } { $score ->
        [one] espion adverse restant
       *[other] espions adverses restants
    }{ $misses ->
        [none] {""}
        [0] , et aucune erreur
        [one] , et une erreur au plus
       *[other] , et { $misses } erreurs au plus
    }
goal-best = Ton record : { $stars }
illegal-number-too-low = { $service ->
        [page] Ce nombre est trop petit pour cette mission. Ses règles sont au-dessus de la grille.
       *[chat] Ce nombre est trop petit pour cette mission. /board montre ce qu’elle demande.
    }
illegal-open-with-zero = Cette mission commence par un indice en 0 : un mot qui ne colle à aucun de tes espions, puis 0.
illegal-open-unlimited = Cette mission commence par un indice illimité : un mot qui colle à tes espions, puis « illimité ».
button-play = ▶ { $title }
button-start-mission = Lancer la mission
button-map = Carte
menu-campaign = Trente missions avec l’IA

## Coaching, in the first missions

tip-first-guess = 💡 Mon indice, c’est un mot et un nombre. Le nombre dit combien de nos espions collent au mot. Choisis celui qui te paraît le plus sûr.
tip-go-on = 💡 Un des nôtres ! Mon indice en vise d’autres, alors continue. Pour trois étoiles, il faut tous les mots que je vise, sans erreur.
tip-all-found = 💡 Tu as tous les mots que je visais, alors finis le tour. Tu as toujours droit à un essai de plus, mais là, ce serait à l’aveugle.
tip-extra-guess = 💡 Le compte y est pour cet indice, mais il reste un mot d’un ancien indice. Ton essai bonus est fait pour ça.
tip-covered = 💡 Après chaque tour, l’adversaire couvre un de ses espions, et ceux qui restent à la fin font ton score. Le par, c’est le nombre de tours qu’il faut si tu trouves tout ce que je vise.
tip-missed = 💡 Une erreur finit le tour. S’il reste un mot que je visais, garde cet indice en tête pour ton essai bonus.
tip-first-clue = 💡 Cherche deux de tes mots qui ont un point commun. Nomme-le en un mot absent de la grille, et ajoute le nombre 2.
tip-next-clue = 💡 Avant d’envoyer un indice, compare-le aux autres mots : je prendrai ce qui colle le mieux. Un indice en 1 va très bien pour un mot isolé.
tip-misread = 💡 J’ai pris un mauvais mot, pardon. Je retiens ton indice, et je trouverai peut-être le bon avec mon essai bonus.
tip-zero = 💡 Le nombre 0 veut dire « aucun des nôtres ne colle », et il lève la limite d’essais. { $giving ->
        [yes] Nomme ce que les autres mots ont en commun.
       *[no] Procède par élimination : tu peux tous les trouver en un tour.
    }
tip-unlimited = 💡 « Illimité » garde le compte secret, et lève la limite d’essais. { $giving ->
        [yes] Nomme ce que tes mots ont en commun, et ajoute <b>illimité</b>.
       *[no] Alors devine tant que des mots collent.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Avec un coup de pouce, cette tentative rapporte une étoile au plus.
       *[no] Chaque coup de pouce coûte un point.
    }
hint-word = Un des mots que je visais est <b>{ $word }</b>.
hint-pass = Tu as trouvé tous les mots que je visais, alors finis le tour.
hint-gamble = Tu as trouvé tous les mots que je visais, mais c’est le dernier tour : tente ta chance.
hint-clue = Moi, je dirais <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] Les coups de pouce sont pour l’entraînement et les missions. Après toute partie, le débrief montre ce que j’avais en tête.
       *[chat] Les coups de pouce sont pour l’entraînement et les missions. Après toute partie, /debrief montre ce que j’avais en tête.
    }
hint-too-late = La partie a avancé avant que mon coup de pouce soit prêt, donc il ne te coûte rien.
debrief-title = <b>Le débrief</b>
debrief-clue = { dot } <b>{ $clue }</b>, par { $name }
debrief-meant = { $zero ->
        [yes] Je voulais dire : tout sauf ça.
       *[no] Je visais { $words }.
    }
debrief-they-meant = 🎯 { $name } visait { $words }.
debrief-read = Mon ordre de préférence : { $words }.
debrief-unread = Je n’ai pas compris cet indice.
debrief-better = 💡 J’aurais tenté <b>{ $clue }</b>, pour { $words }.
debrief-too-soon = Le débrief montre la clé, alors il attend la fin de la partie.
button-debrief = Débrief
menu-hint = Un coup de pouce (entraînement, mission)
menu-debrief = L’avis de l’IA sur la dernière partie
menu-pair = Ton bilan avec un binôme
menu-past = Les parties finies, à revoir
menu-nudge = Relancer la personne qui doit jouer
menu-say = Dire un mot aux autres
menu-undo = Retirer ton indice

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Envoie un numéro :
       *[no] Ou envoie :
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Choisis un numéro de 1 à { $last }.
no-such-menu = Seule ma dernière liste de choix accepte un numéro. /help montre ce que tu peux faire.
