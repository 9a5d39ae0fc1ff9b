## The site's screens other than the board

page-name = Codenames
page-pitch = Un mot, un nombre, et quelqu’un qui te comprend à demi-mot. Joue à ton rythme.
page-preview-invitation = Viens jouer à Codenames avec moi.
page-too-old = Ce navigateur est trop ancien pour ce site. Il faut Safari 16, ou un Chrome ou Firefox de 2024 ou plus récent.
page-not-found = Il n’y a rien à cette adresse.
page-home = Accueil{ $count ->
        [0] {""}
        [one] , où une partie t’attend
       *[other] , où { $count } parties t’attendent
    }
page-to-home = Retour à l’accueil
page-your-move = ● À toi · { $title }
page-guest = Invité
page-you = (toi)
page-sending = Ce n’est pas encore passé. Je réessaie.
page-unsent = Ce n’est pas passé, donc ça n’a peut-être pas compté. Vérifie, et réessaie.
page-no-words = Colle des mots, ou choisis un fichier qui n’est pas vide.
page-one-at-a-time = Ton dernier essai était encore en route, donc celui-ci n’est pas parti. Touche à nouveau Révéler.
page-copy = Copier
page-copied = Copié.
page-share = Partager
page-qr = QR code de ce lien

## Getting in

page-members-only = Pour jouer ici, il te faut le lien d’invitation de quelqu’un qui y joue. Si tu joues déjà, ouvre un lien de connexion dans ce navigateur.
page-no-guests = Ce site est réservé aux personnes qui jouent avec le bot par messagerie. Envoie-lui /app en privé pour recevoir un lien de connexion.
page-invited-only = Il faut une invitation pour jouer ici, et celle-ci n’est plus valable.
page-many-guests = Beaucoup de nouveaux joueurs sont venus de ton réseau. Réessaie dans quelques minutes.
page-wrong-codes = Trop d’invitations erronées sont venues de ton réseau. Réessaie dans dix minutes.
page-code-wrong = Cette invitation ne vient pas de chez nous. Vérifie que tu as le lien en entier.
page-start-the-bot = Ouvre une discussion avec le bot et appuie sur Démarrer. Puis rouvre cette page.
page-your-name = Ton nom
name-missing = Tape ton nom, pour que les autres sachent qui tu es.
page-confirm-sign-out = Tu es en mode invité : seuls ce navigateur et les appareils que tu as ajoutés te connaissent. Sans eux, tes parties sont perdues pour de bon. Te déconnecter ?
page-merge = Ce navigateur joue en mode invité sous le nom { $guest }, et le lien est pour { $name }. C’est bien toi dans les deux cas ?
page-merge-yes = Oui, garder toutes les parties
page-merge-no = Non, oublier le profil invité
page-merged = Tes deux profils ne font plus qu’un, avec toutes leurs parties et leurs résultats.
merge-at-one-table = Les deux profils sont à la même table : impossible de les réunir avant la fin de cette partie.
invitation-link = Dans un navigateur : { $link }

## Home

page-asked = On t’invite
page-about-daily = Une grille par jour, la même pour tout le monde.
page-how-daily = { $role ->
        [spymaster] Tu reçois la même clé que tout le monde, et l’IA devine. Feras-tu mieux que le par ? Ensuite, tu verras les indices de tes amis. Tu n’as qu’une tentative.
       *[other] L’IA donne les indices, et tu devines. Trouve tous tes espions en un minimum de tours, et évite l’assassin. Tu n’as qu’une tentative.
    }
page-earlier-days = Jours passés
page-about-earlier = Les jours passés, c’est pour le plaisir : ils sont hors classement et ne rattrapent pas une série.
page-calendar-day = { $day } : { $state ->
        [won] score de { $score }
        [lost] perdu
        [running] en cours
       *[open] pas joué
    }
page-play = Jouer
page-see-result = Mon résultat
page-with-friends = Entre amis
page-about-friends = Envoie un lien. Pas besoin de compte, ni d’être libres au même moment.
page-new-game = Nouvelle partie
page-with-the-ai = Avec l’IA
page-about-practice = Devine ses indices, donne les tiens, ou les deux.
page-practice = Entraînement
page-last-game = Ta dernière partie :
page-leaderboards = Classements
page-record = Mon bilan
page-settings = Réglages
page-rules = Règles
page-privacy = Vie privée

## A new game, its invitation and its lobby

page-mode = Mode de jeu
page-about-mode = { $mode ->
        [classic] À quatre ou plus. Rouges contre Bleus, un maître-espion par équipe.
        [three] Deux maîtres-espions rivaux se partagent un agent.
        [duet] À deux. Chacun donne des indices, et vous cherchez 15 espions ensemble.
       *[coop] À deux. L’un donne les indices et l’autre devine, contre le jeu.
    }
page-deck = Langue des mots
page-create = Créer
page-more-in-the-lobby = Les thèmes, tes propres mots et les places viennent ensuite.
page-invitation = Invitation
page-invites-you = { $name } t’invite à jouer à Codenames
page-who-is-in = { $pictures ->
        [yes] Les cartes sont des images.
       *[no] Langue des mots : { $language }.
    }{ $any ->
        [yes] {" "}Déjà là : { $names }.
       *[no] {""}
    }
page-join = Rejoindre
page-invitation-link = Lien d’invitation
page-invite = Inviter par lien
page-ask-friend = Inviter { $name }
page-lobby-closed = Ce salon a fermé sans partie.
page-seats = Places
page-take-a-seat = Choisis ta place
page-seat-the-ai = Donner une place à l’IA
page-ai-as = IA : { $seat }
page-unseat-the-ai = Retirer l’IA
page-shuffle = Mélanger
page-theme = Thème
page-no-theme = Aucun
page-own-list = Liste perso, { $count } mots
page-mixed = Mélanger aux mots habituels
page-game-settings = Rappels, sablier et plus
page-remind = Premier rappel après
page-timer = Durée du sablier
page-turns = Tours d’un Duo
page-coverer = Qui choisit le mot adverse en coop
page-multiword = Permettre les indices de plusieurs mots
page-autotimer = Lancer le sablier à chaque coup d’une partie en équipes
page-own-words = Jouer avec tes propres mots
page-paste-words = Colle au moins 25 mots
page-words-file = Ou choisis un fichier : texte, CSV, Excel ou JSON
page-use-words = Utiliser ces mots
page-remove-words = Retirer ma liste
page-list-too-large = Cette liste est trop grosse : 256 Ko au plus.
page-close-lobby = Fermer le salon
page-confirm-close = Fermer ce salon ? Son invitation ne marchera plus.

## Alone

page-i-guess = Je devine
page-about-guessing = L’IA donne les indices. Choisis la difficulté de la grille.
page-i-give-clues = Je fais deviner
page-about-giving = Tu vois la clé, et l’IA devine.
page-match = Un match
page-about-match = Toi et l’IA contre une équipe d’IA, avec les règles classiques.
page-about-solo-duet = Vous donnez les indices à tour de rôle, et cherchez 15 espions ensemble.
page-start-duet = Lancer un Duo
page-stars-of = { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    } sur { $most }
page-opens-at = s’ouvre à { $stars } étoiles
page-start-mission = Lancer la mission
page-map = Carte de la campagne

## More on the board

page-briefing = Briefing
page-go-on = Le compte y est. Finis le tour, ou continue pour d’anciens indices.
page-clues-so-far = Indices reçus : { $clues }
page-sudden-death = Plus d’indices, et la moindre erreur est fatale.
page-mark-dropped = Tu peux marquer { $most } mots au plus, donc ta marque sur { $word } est retirée.
page-assassin = L’assassin était { $word }.
page-goal-missed = { $goal ->
        [score] Pour l’étoile suivante, il doit rester plus d’espions adverses. Il en restait { $score }.
        [misses] Pour l’étoile suivante, il faut moins d’erreurs. Tu en as fait { $misses }.
       *[hint] Avec un coup de pouce, une mission rapporte une étoile au plus.
    }
page-your-result = Ton résultat
page-streak = 🔥 { $count } { $count ->
        [one] jour
       *[other] jours
    } d’affilée
page-scores-today = Scores du jour
page-next-daily = Prochaine grille dans environ { $time }.
page-call-me-back = Me prévenir quand c’est à moi

## Leaderboards

page-kinds = Types de partie
page-filters = Période et langue
page-only-mine = Mes scores
page-nobody-yet = { $together ->
        [yes] Finis une partie de ce type entre amis, et votre bilan apparaîtra ici.
       *[no] Personne dans ce classement pour l’instant.
    }
page-opt-in = Choisis un nom public pour figurer dans ces classements.

## Settings

page-notifications = Notifications
page-about-notifications = { $on ->
        [yes] Un de tes navigateurs te prévient quand c’est à toi, sauf pendant tes heures calmes.
       *[no] { $chat ->
            [yes] Je te préviens par messagerie quand c’est à toi. Un navigateur peut s’en charger à la place.
           *[no] Ce navigateur peut te prévenir quand c’est à toi, sauf pendant tes heures calmes.
        }
    }
page-push-on = Me prévenir ici
page-push-off = Désactiver
page-notified = { $on ->
        [yes] Ce navigateur te prévient désormais quand c’est à toi.
       *[no] Plus aucun navigateur ne te prévient.
    }
page-push-cannot = Ce navigateur ne peut pas afficher les notifications de ce site.
page-push-install = Sur iPhone ou iPad, touche d’abord Partager, puis Sur l’écran d’accueil. Ouvre Codenames de là, connecte-toi avec un lien pris dans « Ajouter un appareil », et réessaie.
page-push-blocked = Les notifications sont bloquées pour ce site. Autorise-les dans les réglages du navigateur, et réessaie.
page-unknown-push = Ce navigateur utilise un service de notifications auquel je n’envoie rien.
page-language = Langue
page-zone = Fuseau horaire
page-browsers-zone = Détecter
page-quiet = Ne pas déranger à ces heures
page-from = De
page-until = À
page-away = Absence jusqu’au
page-quiet-weekends = Ne pas déranger le week-end
page-solo-reminders = Me rappeler aussi mes parties solo
page-public-name = Nom public
page-about-public-name = Avec un nom, tes résultats solo figurent dans les classements que tout le monde voit. Laisse vide pour ne pas y être.
page-save = Enregistrer
page-saved = Enregistré.
page-devices = Tes appareils
page-about-devices = { $guest ->
        [yes] Tu es en mode invité, donc tes parties sont liées à ce navigateur. Ajoute un appareil pour y jouer aussi. Si tu joues aussi par messagerie, ouvre ici le lien de connexion du bot pour réunir tes profils.
       *[no] Ajoute un appareil pour y jouer aussi.
    }
page-add-device = Ajouter un appareil
page-sign-in-link = Lien de connexion
page-about-sign-in-link = Il ne sert qu’une fois, dans les dix minutes. Quiconque l’ouvre joue en ton nom.
page-sign-out-everywhere = Tout déconnecter
page-confirm-everywhere = Te déconnecter de tous les navigateurs ?

## Pushes

push-your-move = À toi de jouer.
push-reminder = ⏰ La partie t’attend toujours.
push-timer = ⏳ Le sablier est lancé, et c’est à toi.
push-game-over = La partie est finie. Viens voir le dénouement.
push-invited = On t’invite à jouer.

## Rules and privacy

page-rules-idea = Quelqu’un se cache derrière chacun des 25 mots, et seuls les maîtres-espions savent qui. Un maître-espion donne un mot et un nombre, comme « océan 2 », pour désigner autant de ses espions. Son équipe devine ensuite, un mot à la fois. La première équipe à trouver tous ses espions gagne.
page-rules-own = <b>Un de tes espions.</b> Continue, jusqu’au nombre annoncé plus un, ou finis le tour.
page-rules-theirs = <b>Un espion adverse.</b> Il compte pour l’autre camp, et ton tour est fini.
page-rules-bystander = <b>Un témoin.</b> Ton tour est fini.
page-rules-assassin = <b>L’assassin.</b> C’est perdu sur-le-champ.
page-rules-clues =
    <b>Les indices</b>
    Un indice est un seul mot, qui porte sur le sens, et non sur les lettres, la position ou le son. Ce ne peut être ni un mot visible, ni une de ses formes, ni une de ses parties. Avec TOURNESOL sur la table, « tourne » est interdit. L’arbitre le vérifie pendant que tu tapes.

    Le nombre 0 veut dire « évitez ça », et « illimité » garde le compte secret. Tous deux lèvent la limite d’essais.

    L’autre maître-espion peut contester un indice. Si l’indice est invalide, le tour est fini et l’adversaire peut couvrir un de ses espions.
page-rules-modes =
    <b>Coop</b>
    Vous formez une équipe avec neuf espions. Après chaque tour, l’adversaire couvre un de ses huit espions. Trouvez les vôtres avant qu’il ait fini, et marquez un point par espion adverse restant. Les parties solo marchent pareil.

    <b>Duo</b>
    Chacun voit un côté différent de la clé, et vous donnez des indices à tour de rôle, pour 15 espions en tout. Les essais sont illimités, mais les tours sont comptés. Quand il n’y en a plus, c’est la mort subite : on devine sans indice, et la moindre erreur est fatale.

    <b>À trois</b>
    Deux maîtres-espions rivaux se partagent un agent, qui joue pour les deux.
page-credit = Codenames est un jeu de Vlaada Chvátil, édité par Czech Games Edition. Ce site n’est pas officiel.
page-what-is-kept =
    <b>Ce qui est conservé</b>
    • Ton nom et tes réglages, ainsi que toute liste de mots fournie. Si tu joues par messagerie, aussi l’identifiant de ton compte là-bas et ton éventuel pseudo.
    • Tes parties avec leurs coups, et leurs résultats.
    • Ce que tu dis à une table, jusqu’à 30 jours après la partie.
    • Les inconnus que tu as rencontrés, et les personnes que tu as bloquées. Un signalement conserve les indices et les messages d’une partie pour l’hôte pendant 30 jours, même si tu effaces tes données. Une rencontre avec un inconnu, un blocage ou un bannissement conserve une empreinte du compte.
    • Un seul cookie, qui garde ce navigateur connecté. Le navigateur note aussi quelles cartes il t’a montrées.
    • Si tu actives les notifications, l’adresse de ton navigateur auprès de son service de notifications.
    • Pour un court moment, une empreinte de ton adresse réseau, afin de limiter les abus.

    Il n’y a ni pistage ni publicité. Hors de tes parties, personne ne voit tes résultats, sauf si tu choisis un nom public. La personne qui héberge ce site peut lire ce qui est conservé. Un profil invité qui ne joue aucun coup est effacé au bout d’un jour.

    Si tu effaces tes données, tu deviens « Quelqu’un » dans les parties jouées avec d’autres. Par souci d’équité, une empreinte salée indique que tu as participé à une partie en cours ou vu la grille du jour, jusqu’à la fin de cette partie ou de cette journée.
page-download = { $parts ->
        [1] Télécharger mes données
       *[other] Télécharger mes données ({ $part } sur { $parts })
    }
page-erase = Effacer toutes mes données
page-confirm-erase = Effacer ton nom, tes réglages, tes parties solo et tes résultats, et quitter toutes tes parties ? C’est irréversible.
page-erased = Toutes tes données sont effacées.
