## The board in a browser

button-open-board = Ouvrir la grille
app-link = Ce lien connecte un navigateur à ton nom. Il ne sert qu’une fois, dans les dix minutes, alors garde-le pour toi. /app off te déconnecte partout.
app-off = Toutes tes sessions sont fermées. /app te reconnecte.
app-not-on = Mon hôte n’a pas activé la grille dans le navigateur. Tout le jeu fonctionne ici, dans la discussion.
app-sent = ton lien vers la grille t’attend en privé.
app-in-group = Chacun ouvre la grille à son nom. /app en privé donne un lien pour n’importe quel navigateur.
usage-app = Je ne connais pas « { $word } ». Essaie /app ou /app off.
page-loading = Ouverture de Codenames…
page-needs-script = Cette page a besoin de JavaScript. Tout le jeu fonctionne aussi dans la discussion.
page-offline = Connexion perdue. Reconnexion…
page-no-link = Tu n’as pas de session ouverte. Ouvre ici un lien de connexion : tu en trouveras un dans les réglages d’un autre de tes appareils. Si tu joues avec le bot par messagerie, /app en privé en donne un aussi.
page-link-ended = Ce lien ne marche plus : il dure dix minutes et ne sert qu’une fois. Reprends-en un au même endroit.
page-bad-launch = Telegram n’a pas confirmé qui tu es. Ferme cette page, et rouvre la grille depuis la discussion.
page-old-launch = Cette page est ouverte depuis trop longtemps. Ferme-la, et rouvre-la depuis la discussion.
page-no-seat = Tu n’as pas de place dans cette partie, ou tu l’as quittée. Demande le lien d’invitation à ceux qui y jouent.
page-lobby = { $two ->
        [yes] Envoie ce lien à quelqu’un. La partie commence dès son arrivée.
       *[no] Invite les autres, choisissez vos places, et c’est parti.
    }
page-too-many = Tu as ouvert le jeu dans trop d’onglets. Fermes-en un, et recharge cette page.
page-slow-down = Ça va trop vite pour moi. Attends quelques secondes, et réessaie.
page-too-large = C’est trop long pour moi.
page-unreadable = Je n’arrive pas à lire cette requête. Recharge la page.
page-foreign = Cette requête venait d’un autre site, alors je n’ai rien fait.
page-no-answer = Ton coup est enregistré, mais pas encore traité.
page-stale = La grille a changé juste avant, donc ça n’a pas compté.
page-board = La grille
page-history = Historique
page-table = Équipes…
page-close = Fermer
page-reader = Compte : { $name }
page-sign-out = Déconnexion
page-yes = Oui
page-no = Non
page-hide-key = Cacher la clé
page-show-key = Voir la clé
page-clue = Indice
page-clue-example = océan 2
page-send = Envoyer
page-ask = Demander
page-allowed = L’arbitre l’accepte.
page-reveal = Révéler { $word }
page-rejoin = Reprendre ma place
page-to-rematch = Vers la revanche
page-next-mission = Mission suivante
page-covered = couvert
page-marked-by = marqué par { $names }
page-for-side = { $what } pour { $names }
page-confirm-cover = Couvrir { $word } ?
page-kick = Exclure { $name }…
page-snooze = Rappel dans une heure
page-confirm-kick = Retirer sa place à { $name } ?
page-word-owed = Encore un essai : il reste un mot d’un ancien indice.
page-seat-empty = Il manque quelqu’un pour jouer ce coup. Les solutions sont dans « Équipes… ».
page-bot-stuck = 🤖 Je ne trouve pas quoi jouer. Je continue à chercher.
page-dispute = { $phase ->
        [approval] Un indice attend un accord.
        [challenge] L’indice est contesté.
       *[penalty] L’indice était invalide.
    }
page-two-sides = ★ espion et ✖ assassin, côté { $red } (◆) et côté { $blue } (●).
page-state = { $state ->
        [yours] à toi
        [lobby] pas commencée
       *[theirs] en attente
    }
page-identity = { $look ->
        [red] espion rouge
        [blue] espion bleu
        [agent] espion
        [assassin] assassin
       *[bystander] témoin
    }
page-agents = { $team ->
        [red] Espions rouges restants
        [blue] Espions bleus restants
       *[none] Espions restants
    } : { $count }
page-doubtful = { $clashes ->
        [yes] Il ressemble peut-être trop à { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] Je demanderai d’abord à l’autre maître-espion.
       *[no] Il comptera si tu l’envoies.
    }
page-prompt = { $phase ->
        [guess] <b>À toi de deviner.</b> Touche un mot, puis Révéler.
        [cover] <b>À toi.</b> Touche l’espion que l’adversaire couvre.
        [approval] <b>À toi de juger.</b> L’autre maître-espion peut-il dire <b>{ $clue }</b> ?
        [challenge] <b>Ton indice est contesté.</b> Si tu cèdes, ton tour est fini.
        [penalty] <b>Leur indice était invalide.</b> Touche un de tes espions pour le couvrir, puis donne ton indice.
       *[clue] <b>Ton indice :</b> un mot et un nombre.{ $alone ->
            [yes] {""}
           *[no] {" "}Touche les mots visés (montrés à la fin).
        }
    }
page-key-first = <b>À toi :</b> un mot à couvrir. Affiche d’abord la clé.
page-confirm = { $verb ->
        [hint] Un coup de pouce ? À l’entraînement, il coûte un point. En mission, il te limite à une étoile.
        [skip] Sauter le tour de ton équipe ?
        [takeover] Devenir maître-espion ? Tu verras la clé, et tu ne devineras plus dans cette partie.
        [resign] Abandonner ? Ça compte comme une défaite.
        [leave] Quitter ta place dans cette partie ?
       *[stop] Arrêter cette partie pour tout le monde ?{ $rated ->
            [yes] {" "}Ça peut compter comme une défaite au classement.
           *[no] {""}
        }
    }
