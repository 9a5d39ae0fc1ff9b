## Games without a group

mode-name = { $mode ->
        [classic] Équipes
        [three] À trois
        [duet] Duo
       *[coop] Coop
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Touche <b>Inviter quelqu’un</b>. Ou transmets ceci, à m’envoyer en privé :
       *[no] Transmets ceci à quelqu’un, qui devra me l’envoyer en privé :
    }
    /join { $code }
invitation-for-two = La partie commence dès que l’autre arrive. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Pour jouer plutôt en coop, envoie /new coop.
        }
       *[other] { $guesses ->
            [yes] C’est toi qui devines.
           *[no] C’est toi qui donnes les indices.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Pour un Duo, où chacun donne des indices, envoie /new duet.
        }
    }
invitation-begin = Quand tout le monde est là, n’importe qui peut faire /begin.
invitation-share = Viens jouer à Codenames avec moi, quand tu as un moment. Ouvre le lien et appuie sur Démarrer.
invitation-zone = Règle ton fuseau avec /timezone, et je te laisse tranquille la nuit.
invitation-asked = Réponse attendue : { $names }
invitation-question = { $name } te propose de rejouer à Codenames : <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Cette invitation a expiré. /new en crée une autre.
invitation-withdrawn = Cette invitation est retirée, et son code ne marche plus. /new en crée une autre.
invitations-too-many = { $service ->
        [page] Tu as { $most } invitations en cours. Retires-en une d’abord.
       *[chat] Tu as { $most } invitations en cours. Choisis-en une avec /games, et retire-la avec /stop.
    }
button-share = 📨 Inviter quelqu’un
button-with-a-friend = Jouer entre amis
button-invite = { mode-name } avec { $name }
button-another = Autre code
button-withdraw-invitation = Retirer
button-accept = Jouer
button-decline = Pas maintenant
code-missing = Pour rejoindre quelqu’un, envoie /join suivi de son code. Pour inviter, envoie /new.
code-wrong = Ce code ne correspond à aucune invitation. Vérifie-le, ou demandes-en un nouveau.
code-used = { $service ->
        [page] Cette invitation a déjà servi : la partie a commencé. Demandes-en une autre, ou lance ta propre partie.
       *[chat] Cette invitation a déjà servi : la partie a commencé. Demandes-en une autre, ou envoie /new.
    }
rematch-without-you = { $service ->
        [page] Tu avais quitté cette partie. Tu peux en lancer une nouvelle.
       *[chat] Tu avais quitté cette partie. /new en lance une autre.
    }
addbot-not-for-two = { $service ->
        [page] Cette invitation est pour tes amis. Pour jouer avec moi, lance un entraînement.
       *[chat] Cette invitation est pour tes amis. /solo lance une partie avec moi.
    }
code-kicked = On t’a retiré ta place dans cette partie, donc son code ne marche plus pour toi.
code-lapsed = { $service ->
        [page] Cette invitation a expiré : personne ne l’a utilisée à temps. Demandes-en une autre, ou lance ta propre partie.
       *[chat] Cette invitation a expiré : personne ne l’a utilisée à temps. Demandes-en une autre, ou envoie /new.
    }
code-withdrawn = { $service ->
        [page] Cette invitation a été retirée. Demandes-en une autre, ou lance ta propre partie.
       *[chat] Cette invitation a été retirée. Demandes-en une autre, ou envoie /new.
    }
code-yours = C’est ton propre code. Transmets-le à quelqu’un, qui devra me l’envoyer.
code-in-private = Envoie-moi le code d’invitation en privé.
code-slow-down = Ça fait trop de codes erronés. Réessaie dans { $time }.
invite-whom = Avec qui ? Envoie /invite et le nom de quelqu’un avec qui tu as joué, ou choisis :
invite-nobody = { $service ->
        [page] Je ne peux inviter que les gens avec qui tu as joué. Aux autres, envoie toi-même une invitation.
       *[chat] Je ne peux inviter que les gens avec qui tu as joué. Pour les autres, /new donne un code.
    }
invite-sent = { $asleep ->
        [yes] { $name } dort ou n’est pas là, je lui demanderai plus tard.
       *[no] J’ai demandé à { $name }.
    }
invite-again = J’ai déjà demandé à { $name }.
invite-too-often = { $service ->
        [page] Tu as lancé beaucoup d’invitations depuis une heure. Réessaie plus tard, ou transmets l’invitation toi-même.
       *[chat] Tu as lancé beaucoup d’invitations depuis une heure. Réessaie plus tard, ou transmets un code avec /new.
    }
invite-declined = { $name } a dit non pour le moment. Le code reste valable pour quelqu’un d’autre.
invite-you-declined = Tu as dit non, et j’ai passé le message.
nothing-to-decline = Aucune invitation n’attend ta réponse.
decline-which = Quelle invitation refuses-tu ?
rematch-under-way = La revanche est déjà en cours.
starter-only = { $service ->
        [page] Seule la personne qui a lancé la partie peut faire ça. Tu peux abandonner ou partir.
       *[chat] Seule la personne qui a lancé la partie peut faire ça. Tu peux faire /resign ou /leave.
    }
friends-reminders = Dans les parties où tu invites des amis, le premier rappel arrive après <b>{ $time }</b>.
partner-unreachable = Je ne peux plus écrire à { $name }.
you-were-taken-out = On t’a retiré ta place dans { $title }.
replaced-by-bot-here = Je te remplace dans { $title }, car la partie attendait. /join { $code } te rend ta place.
way-stand-in = { $now ->
        [yes] • Je peux prendre le relais et continuer avec toi.
       *[no] • Quand la partie n’attendra plus que cette personne, je pourrai la remplacer : /addbot.
    }
way-wait = • La partie peut aussi l’attendre, ou tu peux abandonner avec /resign.
board-seat-left = { $service ->
        [page] Il manque quelqu’un pour jouer ce coup. Tu peux me laisser la place, ou abandonner.
       *[chat] Il manque quelqu’un pour jouer ce coup. Confie-moi la place avec /addbot, ou abandonne avec /resign.
    }
board-waiting = { $phase ->
        [clue] À { $names } de donner un indice.
        [guess] À { $names } de deviner.
       *[other] On attend { $names }.
    }
