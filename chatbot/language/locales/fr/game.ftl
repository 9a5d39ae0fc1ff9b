## The lobby

lobby-title = { $mode ->
        [duet] <b>Un Duo :</b> une clé, deux côtés. Chacun donne des indices, et vous cherchez 15 espions ensemble.
        [classic] <b>Une partie de Codenames :</b> deux équipes, chacune avec son maître-espion et ses agents.
        [three] <b>Une partie à trois :</b> deux maîtres-espions rivaux se partagent un agent.
        [coop] <b>Une partie en coop :</b> un maître-espion et ses agents, contre moi.
       *[none] <b>Une partie de Codenames.</b> À deux, on joue en coop (ou /new duet). À trois, on se partage un agent. Au-delà, on forme deux équipes.
    }
lobby-wish = { dot } { $name } : { $seat }
lobby-empty = Personne pour l’instant.
lobby-how = { $buttons ->
        [yes] Touche Rejoindre pour prendre n’importe quelle place, ou choisis la tienne. Touche Commencer quand tout le monde est là.
       *[no] Tape /join pour prendre n’importe quelle place, ou choisis la tienne, comme /join spymaster. Tape /begin quand tout le monde est là.
    }
lobby-zone = { $buttons ->
        [yes] Choisis un fuseau horaire ci-dessous, et je ne dérangerai personne la nuit.
       *[no] Quel est le fuseau horaire du groupe ? Après /settings timezone Paris, ou toute autre ville, je ne dérangerai personne la nuit.
    }
lobby-stalled = Cette partie n’a pas commencé. Toute personne inscrite peut la lancer avec /begin, et n’importe qui ici peut l’annuler avec /stop. Sinon, je la ferme dans { $time }.
lobby-expired = Personne n’a commencé cette partie, alors j’ai fermé le salon. /new en ouvre un autre.
lobby-closed = Le salon est fermé. /new en ouvre un autre.
joined = { $name } rejoint la partie : { seat }.
left = { $name } a quitté la partie.
teams-below = Tu peux rejoindre la partie avec le message ci-dessous.
rematch-call = <b>Revanche</b>, { $names } !
game-begun = La partie a commencé.
lobby-open = Le salon est ouvert.
shuffled = Les places sont mélangées.
you-are-in = Tu es de la partie : { seat }.
you-were-kicked = On t’a retiré ta place dans { $title }. Fais /join dans le groupe pour en reprendre une.
kicked = { $name } n’est plus dans la partie.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Tour { $turn }</b>
        [coop] <b>Tour { $turn }</b>
       *[other] <b>Au tour des { team-name }</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] essais illimités
        [one] { $count } essai restant
       *[other] { $count } essais restants
    }
board-await-clue = { $names }, à toi de donner un indice. Envoie-le-moi en privé, par exemple <b>océan 2</b>.
board-reply-with-clue = { $names }, à toi de donner un indice. Envoie-le en réponse à ce message, par exemple <b>océan 2</b>.
board-await-guess = À { $names } de deviner. { $buttons ->
        [yes] Touche un mot, puis Révéler.
       *[no] Tape /guess et un mot.{ $service ->
            [signal] {" "}Ou réponds à ce message avec le mot seul.
           *[other] {""}
        }
    }
board-may-pass = Ou finis le tour avec /pass.
board-await-cover = { $names }, choisis l’espion { other-colour } que l’adversaire couvre{ $buttons ->
        [yes] .
       *[no] {" "}: /cover et un mot.
    }
board-await-approval = { $names }, l’autre maître-espion demande si tu acceptes un indice : /allow ou /refuse.
board-await-challenge = { $names }, ton indice est contesté, et le jeu attend. /concede finit le tour, et /insist maintient l’indice.
board-await-penalty = { $names }, tu peux couvrir gratuitement un de tes espions{ $buttons ->
        [yes] {" "}: touche-le.
       *[no] , avec /cover et un mot.
    } Ensuite, donne ton indice.
board-sand = ⏳ Il reste { $left }. Le sablier est en pause tant que tous ceux qui pourraient jouer dorment ou sont absents.
board-sand-brief = ⏳ { $left }
board-end-turn = { $names } : <b>finir le tour</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}avec /pass
    }, ou risquer un essai de plus ?
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, encore un essai : il reste un mot d’un ancien indice.
last-turn = <b>Dernier tour :</b> le finir, c’est perdre. Il faut continuer.
board-seat-empty = { $service ->
        [page] La partie attend un { seat }. Quelqu’un peut prendre la place, ou je peux dépanner.
       *[chat] La partie attend un { seat }. Quelqu’un peut prendre la place avec { join-command }, et /help propose d’autres solutions.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Il n’y a plus personne pour deviner le prochain indice. Quelqu’un doit venir, ou je peux dépanner.
       *[chat] ⚠️ Il n’y a plus personne pour deviner le prochain indice. { $group ->
            [yes] Dans le groupe, quelqu’un peut faire /join { $seat }, ou me donner la place avec /addbot { $seat }.
           *[no] /addbot { $seat } me donne la place.
        }
    }
board-in-words = Sur la table : { $words }{ $why ->
        [forbidden] {"\u000A"}(Les photos sont interdites ici. Un admin peut les autoriser.)
        [failed] {"\u000A"}(Je n’ai pas pu envoyer l’image. Réessaie avec /board.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Touche Révéler pour valider.
unmarked = Ta marque sur { $word } est retirée.
marks-cleared = Tes marques sont retirées.
reveal-what = Touche d’abord un mot, puis Révéler dans la minute.
revealed = { $outcome } · { $next }
may-end-turn = Finis le tour, ou risque un essai de plus.
turn-is-over = Le tour est fini.
game-is-over = La partie est finie.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Pas encore de marque
    }
board-vote = { $word } ({ $who })
board-keyless = { $names } : je ne peux pas t’écrire tant que tu n’as pas ouvert une discussion avec moi. { $buttons ->
        [yes] Récupère ta clé ci-dessous.
       *[no] Envoie-moi /key en privé.
    } Ensuite, donne un mot et un nombre, et rien d’autre.
agents-left = { $mode ->
        [coop] Espions restants : { dot } { $ours } à trouver, { other-dot } { $theirs } en face
       *[other] Espions restants : 🔴 Rouges { $red }, 🔵 Bleus { $blue }
    }
team = { dot } Maître-espion : { $spymaster }{ $count ->
        [0] {""}
       *[other] , avec { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] devine
       *[other] devinent
    } pour les deux
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Finis le tour</b> avec /pass, ou risque un essai de plus.
           *[no] Continue ({ $left }), ou fais /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Tour { $turn }
        [coop] Tour { $turn }
       *[other] Aux { team-name }
    }
clue-sent = Ton indice <b>{ $clue }</b> est sur la table dans { $title }.
cover-made = Tu as couvert { $word }.
cover-declined = Rien de couvert. Donne ton indice.
mean-noted = { $any ->
        [yes] 🎯 Tu vises { $words }.
       *[no] 🎯 Quels mots vises-tu ?
    }
mean-how = { $any ->
        [yes] Envoie maintenant ton indice. Personne ne verra ces mots avant la fin de la partie.
       *[no] { $buttons ->
            [yes] Touche-les, puis envoie ton indice. Personne ne les verra avant la fin de la partie.
           *[no] Envoie /mean et les mots, puis ton indice. Personne ne les verra avant la fin de la partie.
        }
    }
mean-kept = 🎯 Noté pour la fin de la partie.
mean-in-private = Dis-moi en privé quels mots tu vises, sinon tout le monde le saura.

## The key

key-title = { dot } <b>Ta clé</b> pour { $title }. Tu diriges les { team-name }.
key-line = { $symbol } { $label } : { $words }
key-await-clue = <b>À toi de donner un indice.</b> Envoie un mot et un nombre, par exemple <b>océan 2</b>.
key-await-cover = <b>À toi.</b> Choisis l’espion { other-colour } que l’adversaire couvre{ $buttons ->
        [yes] .
       *[no] {" "}: /cover et un mot.
    }
key-await-approval = <b>À toi de juger.</b> L’autre maître-espion veut donner l’indice <b>{ $clue }</b>. Alors, /allow ou /refuse ?
key-await-challenge = <b>Ton indice { $clue } est contesté.</b> /concede finit ton tour et laisse les autres couvrir un espion gratuitement. /insist le maintient.
key-await-penalty = <b>À toi.</b> Leur indice était invalide, tu peux donc couvrir un de tes espions{ $buttons ->
        [yes] {" "}: touche-le.
       *[no] {" "}: /cover et un mot, ou /cover seul pour y renoncer.
    }
key-etiquette = Un maître-espion donne l’indice et rien d’autre : il ne souffle pas, ne réagit pas aux débats de l’équipe et ne devine pas.
key-page = ({ $page }/{ $pages }, touche encore)
key-sent = { $name }, ta clé t’attend en privé.
picture-key = Clé des { team-name }

## What has happened

history-title = <b>Les indices</b>
history-empty = Aucun indice pour l’instant.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Pas d’indice
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] espion rouge
        [blue] espion bleu
        [bystander] témoin
       *[assassin] l’assassin
    })
word-covered = { $mode ->
        [coop] l’adversaire a couvert { $word }
       *[other] les { team-name } ont couvert { $word } gratuitement
    }
turn-ended = { $why ->
        [side-found] tout est trouvé de ce côté
        [passed] fin du tour
        [invalid-clue] invalide
        [not-understood] pas compris
        [taken-back] retiré
        [skipped] tour sauté
        [timed-out] temps écoulé
       *[other] {""}
    }

## Disputes

clue-asked = J’ai demandé à { $names } si <b>{ $clue }</b> est valable. En attendant, tu peux envoyer un autre indice à la place.
clue-doubt = Il ressemble peut-être trop à { $word }.
clue-in-question = L’indice serait : { $clue }
clue-forfeits = { $name } a donné un indice trop proche du mot { $word }, et tout le monde l’a entendu : le tour est fini.
challenged = { $name } conteste l’indice.
conceded = { $name } cède : le tour est fini.
insisted = { $name } maintient son indice : le jeu continue.
allowed = { $name } n’a pas d’objection.
disallowed = { $name } refuse cet indice. Il n’y a pas de pénalité.
clue-dropped = Le maître-espion qui devait juger l’indice est parti, donc l’indice n’est pas sur la table. Redonne-le, ou donnes-en un autre.
challenge-lapsed = La contestation est restée sans réponse : l’indice est maintenu.

## Stalls

timer-turned = { $name } a lancé le sablier.
timer-ran-out = ⌛ Le sablier est écoulé.
skipped = { $name } fait avancer la partie.
stalled = <b>La partie attend toujours { $names }.</b> Il y a des solutions :
stalled-empty = { $names }, <b>la partie ne peut pas continuer comme ça.</b>
way-timer = • /timer : toute personne en jeu peut lancer le sablier. Quand il est écoulé, on passe à la suite.
way-skip = • /skip : un membre de l’équipe peut faire avancer le jeu tout de suite.
way-takeover = • /takeover : un membre de l’équipe peut devenir maître-espion, tant qu’il reste un agent.
way-join = • { join-command } : toute personne qui n’a pas joué dans un autre camp peut venir{ $leads ->
        [yes] , puis faire /takeover.
       *[no] {" "}deviner.
    }
way-end = • /resign : tu abandonnes au nom de ton équipe. Sinon, { $stalled ->
        [yes] toute personne en jeu peut désormais
       *[no] un admin ou la personne qui l’a lancée peut
    } arrêter la partie avec /stop.
replaced = Un membre de ton équipe est devenu maître-espion dans { $title }, car la partie attendait. Tu as vu la clé, alors ne souffle rien.
archive-notice = Personne n’a joué ici depuis longtemps. Dans { $days } { $days ->
        [one] jour
       *[other] jours
    }, j’archiverai cette partie, sauf si quelqu’un joue. /board l’affiche.
shut-out = { $service ->
        [page] Je ne peux pas écrire dans { $title }, alors cette partie attend. Elle reprendra quand on me rajoutera ou me rendra la parole. Tu peux aussi abandonner ou partir.
       *[chat] Je ne peux pas écrire dans { $title }, alors cette partie attend. Elle reprendra quand on me rajoutera ou me rendra la parole. Tu peux aussi faire /resign ou /leave ici.
    }

## Reminders

reminder = ⏰ <b>À toi de jouer</b> dans { $title }.
reminder-lapsed = ⏰ La contestation dans { $title } est restée sans réponse : ton indice est maintenu.
reminder-also = <b>C’est aussi à toi</b> dans { $title }.
reminder-more = Et dans { $count } { $count ->
        [one] autre
       *[other] autres
    } : voir /games.
snoozed = Je te le rappelle dans { $time }.
reminder-in-group = ⏰ La partie attend depuis { $waited }.
catch-up = { $acted ->
        [yes] Depuis ton dernier coup :
       *[no] Jusqu’ici :
    }
catch-up-more = { $service ->
        [page] … (le reste est dans l’historique)
       *[chat] … (le reste est dans /history)
    }
catch-up-nothing = Rien de neuf depuis ton dernier coup.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Les Rouges gagnent
        [blue] Les Bleus gagnent
       *[none] Pas de vainqueur
    }
ending-score = { $won ->
        [no] Perdu
       *[yes] Gagné
    } · Score : { $score }
picture-winner = { $winner ->
        [red] Victoire rouge
        [blue] Victoire bleue
       *[none] Sans vainqueur
    }
picture-score = { $won ->
        [no] Perdu
       *[yes] Gagné · { $score ->
            [one] { $score } point
           *[other] { $score } points
        }
    }
picture-found = { $found } sur { $of }
ended-meanwhile = 🏁 La partie dans { $title } est finie. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Les Rouges
       *[blue] Les Bleus
    }
ending-why = { $ending ->
        [all-found] Tous leurs espions sont trouvés.
        [assassin] { ending-loser } ont croisé l’assassin.
        [resigned] { ending-loser } ont abandonné.
        [archived] Personne n’a joué depuis 90 jours : la partie est archivée.
        [called-off] L’hôte a mis fin à cette partie. Elle ne compte pour personne.
       *[stopped] La partie a été arrêtée.
    }
ending-hints = Les coups de pouce t’ont coûté { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }.
ending-lead = { $count ->
        [one] Il restait { $count } espion à l’équipe rivale, soit { $count } point.
       *[other] Il restait { $count } espions à l’équipe rivale, soit { $count } points.
    }
ending-quitter = Cela compte comme une défaite pour les { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] Les espions adverses ont tous été couverts en premier.
            [one] Tous les espions alliés sont trouvés. Il en restait un en face.
           *[other] Tous les espions alliés sont trouvés. Il en restait { $score } en face.
        }
        [assassin] L’assassin a frappé.
        [out-of-turns] Il ne reste plus de tours.
        [out-of-reach] Il reste trop peu d’espions adverses pour atteindre le score demandé.
        [missed] Cette mission ne permettait aucune erreur.
        [resigned] La partie a été abandonnée.
        [archived] Personne n’a joué depuis 90 jours : la partie est archivée.
       *[stopped] La partie a été arrêtée, ce qui compte comme une défaite.
    }
ending-unfound-title = <b>Restés sur la table</b>
ending-unfound = { $label } : { $words }
confirm-resign = { $name }, abandonner { $mode ->
        [coop] cette partie ? Le score sera de 0.
        [duet] cette partie ? Le score sera de 0.
       *[other] au nom des { team-name } ? L’autre équipe gagne.
    } Pour confirmer : /resign yes
stop-is-rated = { $stalled ->
        [yes] Ce sont les { team-name } qu’on attend : arrêter compte comme une défaite pour eux au classement.
       *[no] La partie est en cours : arrêter compte comme une défaite des { team-name } au classement.
    }
confirm-stop = Arrêter cette partie pour tout le monde ? { $mode ->
        [coop] Le score sera de 0.{" "}
        [duet] Le score sera de 0.{" "}
       *[other] {""}
    }Pour confirmer : /stop yes
