# A refusal says why, and what to do instead.

failed = { $service ->
        [page] J’ai eu un souci de mon côté, et rien n’a changé. Réessaie.
       *[chat] J’ai eu un souci de mon côté, et rien n’a changé. /board montre où en est la partie.
    }
game-unreadable = { $service ->
        [page] Je n’arrive plus à lire cette partie, alors je l’ai mise de côté. Tu peux en lancer une autre.
       *[chat] Je n’arrive plus à lire la partie qui était ici, alors je l’ai mise de côté. /new en lance une autre.
    }
record-unreadable = Je n’arrive pas à lire une donnée enregistrée pour toi ou cette discussion. Je l’ai gardée, et mon hôte peut la réparer. D’ici là, je ne peux pas faire ça.

## From the rules

illegal-game-over = { $service ->
        [page] Cette partie est finie.
       *[chat] Cette partie est finie. /rematch en lance une autre.
    }
illegal-not-seated = { $service ->
        [page] Tu n’es pas dans cette partie. Prends d’abord une place.
       *[chat] Tu n’es pas dans cette partie. /join te donne une place.
    }
illegal-not-your-turn = C’est au tour des { team-name }. Je te dirai quand ce sera à toi.
illegal-not-a-spymaster = { $service ->
        [page] C’est réservé aux maîtres-espions.
       *[chat] C’est réservé aux maîtres-espions. /help montre ce que tu peux faire.
    }
illegal-seen-the-key = Tu as vu la clé, alors c’est aux autres de deviner. Dans cette partie, tu ne peux être que maître-espion.
illegal-no-clue-yet = Il n’y a pas encore d’indice. Je te préviendrai quand il y en aura un.
illegal-clue-already-given = L’indice de ce tour est déjà donné : il reste à deviner.
illegal-number-out-of-range = Le nombre d’un indice va de 0 à 9, ou « illimité ».
illegal-forbidden-clue = Cet indice est trop proche du mot { $word }, encore sur la table. Choisis-en un autre.
illegal-multiword-clue = { $service ->
        [page] Un indice tient en un mot. Le groupe, ou la personne qui invite, peut en permettre plus dans les réglages.
       *[chat] Un indice tient en un mot. Le groupe, ou la personne qui invite, peut en permettre plus avec /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] Le mot { $word } n’est pas dans la grille.
       *[chat] Le mot { $word } n’est pas dans la grille. /board montre les mots.
    }
illegal-already-covered = Le mot { $word } est déjà couvert. Choisis-en un encore visible.
illegal-guess-first = Tente au moins un mot avant de finir le tour.
illegal-cover-first = { $service ->
        [page] Touche d’abord l’espion que l’adversaire couvre.
       *[chat] Choisis d’abord l’espion que l’adversaire couvre : /cover et un mot.
    }
illegal-free-cover-due = Tu peux encore couvrir un espion gratuitement, et un indice t’en priverait. Couvre d’abord un des tiens, ou renonces-y.
illegal-no-cover-due = { $service ->
        [page] Il n’y a rien à couvrir pour l’instant.
       *[chat] Il n’y a rien à couvrir pour l’instant. /board montre qui doit jouer.
    }
illegal-cannot-cover = Il faut couvrir un espion { $team ->
        [red] rouge
       *[blue] bleu
    }. { $service ->
        [page] Vérifie ta clé.
       *[chat] Vérifie ta clé avec /key, et envoie-moi plutôt le mot en privé.
    }
illegal-no-team-to-resign = { $service ->
        [page] Tu joues pour les deux équipes, donc seul un maître-espion peut abandonner. Tu peux partir.
       *[chat] Tu joues pour les deux équipes, donc seul un maître-espion peut abandonner. Tu peux partir avec /leave.
    }
illegal-just-arrived = { $service ->
        [page] Tu viens d’arriver, alors c’est au reste de l’équipe d’abandonner. Tu peux partir.
       *[chat] Tu viens d’arriver, alors c’est au reste de l’équipe d’abandonner. Tu peux partir avec /leave.
    }
illegal-already-seated = { $service ->
        [page] Tu as déjà ta place.
       *[chat] Tu as déjà ta place. /leave la libère.
    }
illegal-seat-taken = { $service ->
        [page] Cette place de maître-espion est prise. Tu peux venir comme agent.
       *[chat] Cette place de maître-espion est prise. Essaie /join operative.
    }
illegal-sits-out = Quelqu’un d’autre dirige ton équipe, et tu as vu la clé : tu restes sur la touche. Tu pourras jouer la prochaine partie.
illegal-seat-empty = { $service ->
        [page] Il manque un { seat }. Quelqu’un doit prendre la place, ou me la donner.
       *[chat] Il manque un { seat }. Quelqu’un peut prendre la place avec { join-command }, ou me la donner avec /addbot.
    }
illegal-table-full = Cette partie est complète. Tu peux regarder, et rejoindre la prochaine.
illegal-two-spymasters = { $service ->
        [page] En coop, il n’y a qu’un maître-espion : l’autre doit être agent. Ou attendez du renfort.
       *[chat] En coop, il n’y a qu’un maître-espion : l’autre doit faire /join operative. Ou attendez du renfort.
    }
illegal-cannot-change-team = Tu joues pour les { team-name }, et on ne change pas d’équipe en cours de partie.
illegal-last-operative = Ton équipe n’aurait plus personne pour deviner. Quelqu’un doit d’abord la rejoindre.
illegal-nobody-to-ask = Il n’y a pas de maître-espion adverse à qui demander. Donne l’indice s’il te semble valable.
illegal-opponents-only = Seul le maître-espion adverse peut contester un indice.
illegal-nothing-to-challenge = On ne peut contester un indice que pendant que son équipe devine. Après, il est acquis.
illegal-clue-stands = Cet indice est maintenu : il a été accepté ou déjà contesté, ou son auteur est parti.
illegal-nothing-to-answer = { $service ->
        [page] Personne n’attend cette réponse de ta part.
       *[chat] Personne n’attend cette réponse de ta part. /board montre qui doit jouer.
    }
illegal-clue-is-challenged = L’indice est contesté, alors on attend pour deviner. Je te dirai quand ce sera réglé.
illegal-no-clock-in-coop = { $service ->
        [page] En coop et en Duo, on ne perd pas au temps : ni sablier, ni tour sauté.
       *[chat] En coop et en Duo, on ne perd pas au temps : ni sablier, ni tour sauté. /help montre les solutions.
    }
illegal-teammates-only = { $service ->
        [page] Seul un membre de cette équipe peut sauter son tour. Tu peux lancer le sablier.
       *[chat] Seul un membre de cette équipe peut sauter son tour. Tu peux lancer le sablier avec /timer.
    }
illegal-your-own-move = { $service ->
        [page] C’est à toi de jouer.
       *[chat] C’est à toi de jouer. /help montre ce que tu peux faire.
    }
illegal-not-overdue = { $service ->
        [page] Il n’y a pas de retard : aucun rappel n’est encore parti. Patiente un peu ou, en équipes, lance le sablier.
       *[chat] Il n’y a pas de retard : aucun rappel n’est encore parti. Patiente un peu ou, en équipes, lance le sablier avec /timer.
    }
timer-is-running = Le sablier est déjà lancé, il reste { $left }.
nothing-to-snooze = Aucune partie ne t’attend, il n’y a donc rien à reporter.

## Finding the game

no-game-here = Il n’y a pas de partie ici. /new en lance une.
no-game-of-yours = Tu n’es dans aucune partie. /daily, /campaign et /solo en lancent une avec moi. Entre amis : { how-to-start }
group-only = Cette partie se joue dans un groupe, alors fais ça là-bas.
private-only = Ça se fait en privé avec moi.
game-is-running = { $service ->
        [page] Une partie y est déjà en cours. Finis-la ou arrête-la d’abord.
       *[chat] Une partie est en cours ici. /board l’affiche, et /stop l’arrête.
    }
not-begun = { $service ->
        [page] La partie n’a pas commencé.
       *[chat] La partie n’a pas commencé. Prends une place avec /join, puis lance-la avec /begin.
    }
already-begun = La partie a déjà commencé. /board l’affiche.
join-to-begin = { $service ->
        [page] Prends d’abord une place.
       *[chat] Prends d’abord une place avec /join.
    }
nothing-to-rematch = Il n’y a pas de partie finie à rejouer ici. /new en lance une.
stale-button = Ce { $buttons ->
        [yes] bouton
       *[no] choix
    } n’a plus d’effet : il date d’un ancien tour, d’une ancienne question ou d’une autre partie.
stale-move = Le tour s’est terminé juste avant ton coup, qui n’a donc pas compté. /board montre où on en est.
edit-too-late = Le tour s’est terminé depuis ton message, donc ta modification ne compte pas.
which-game = C’est pour quelle partie ? { $buttons ->
        [yes] Touche-la, ou réponds à son message.
       *[no] Choisis-en une.
    }
last-game-over = La dernière partie que je t’ai montrée est finie pour toi. Choisis-en une autre, puis renvoie ton message.
no-such-game = Tu n’as pas de partie avec ce numéro. /games en donne la liste.
not-your-button = Ce bouton est pour l’autre équipe.
anonymous = Je ne sais pas qui tu es quand tu écris anonymement. Utilise les boutons : avec eux, je te reconnais.
starter-or-admin = Seule la personne qui a lancé la partie, ou un admin du groupe, peut faire ça.
kick-nobody = Personne de ce nom n’a de place ici, donc rien n’a changé.
kick-whom = La place de qui ? Envoie /kick et un nom, ou choisis :
kick-bot = Dans un salon, /addbot off me retire. En cours de partie, quelqu’un peut prendre ma place avec /join.

## Reading what was typed

too-long = C’est trop long pour moi : { $most } caractères au plus.
unknown-command = Je ne connais pas cette commande. /help liste les miennes.
takes-no-words = { $command } s’envoie sans rien après, alors je n’ai rien fait.{ $leave ->
        [yes] {" "}Seule, cette commande libère ta place, et /kick retire celle de quelqu’un d’autre.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Donne un mot et un nombre, comme « océan 2 ».
       *[chat] Donne un mot et un nombre, comme /clue océan 2.
    }
clue-needs-number = Un indice finit par son nombre, de 0 à 9 ou illimité, comme « océan 2 ».
clue-or-talk = Si c’était un indice, envoie-le avec un chiffre, comme « océan 1 ».
clue-too-long = Un indice fait { $most } lettres au plus. Choisis-en un plus court.
clue-not-a-word = Un indice est fait de lettres ou de chiffres, puis de son nombre, comme « océan 2 ».
word-missing = Quel mot ? Mets-le après la commande, comme /guess pomme.
word-unsure = Tu voulais dire { $words } ? Rien n’a changé.
usage-new = Je ne connais pas « { $word } ». Essaie /new, /new classic, /new coop, /new duet ou /new three, avec un code comme fr ou nl pour la langue des mots.
usage-join = Je ne connais pas « { $word } ». Essaie /join, /join red ou /join blue spymaster.
usage-confirm = Je ne connais pas « { $word } ». Envoie la commande seule, ou avec « yes » pour confirmer.
duration-unreadable = Je ne reconnais pas cette durée. Essaie 90s, 10m, 1h30m ou 1d.
duration-out-of-range = Choisis une durée entre { $shortest } secondes et { $longest } jours, comme 2h.
hours-unreadable = { $service ->
        [page] Je ne comprends pas ces heures. Essaie 23:00-08:00.
       *[chat] Je ne comprends pas ces heures. Essaie /quiet 23:00-08:00 ou /quiet off.
    }
away-how-long = Pour combien de temps ? Essaie /away 3d, /away 5h ou /away until monday.
day-unreadable = Il me faut un jour de la semaine, ou une date dans les { $most } prochains jours, comme { $example }.
setting-unknown = Il n’y a pas de réglage « { $word } ». /settings en donne la liste.
setting-cover = Choisis /settings cover bot ou /settings cover spymaster.
setting-on-or-off = Choisis on ou off, comme /settings multiword on.
setting-cover-fixed = On ne peut pas changer qui couvre en cours de partie. Attends la fin de celle-ci.
played-before = Tu avais une place dans cette partie avant que je t’oublie, alors tu restes sur la touche. Tu pourras jouer la prochaine.
no-onlooker = Tu as joué dans cette partie avant que je t’oublie, alors c’est aux autres de l’arrêter.
