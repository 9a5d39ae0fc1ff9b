## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new donne un code à transmettre. Ou tape /in group, puis /new.
       *[other] /new donne une invitation à transmettre. Ou ajoute-moi à un groupe, puis tape /new dans ce groupe.
    }
welcome =
    <b>Codenames, à ton rythme.</b> Joue à deux ou en groupe dès que tu as dix secondes : je garde la partie, et je te préviens quand c’est à toi. Tes clés et tes rappels arrivent ici, où tu peux aussi jouer avec moi tout de suite.

    Entre amis : { how-to-start }
welcome-group =
    <b>Codenames, à votre rythme.</b> Je garde la partie le temps qu’il faut, et je ne mentionne que la personne qui doit jouer. Il suffit d’être deux.

    Commencez par /new.
rules =
    <b>Comment jouer</b>
    Derrière les 25 mots se cachent des espions rouges et bleus, sept témoins et un assassin. L’équipe qui commence a neuf espions, l’autre huit. Seuls les maîtres-espions savent qui est où.

    <b>Un tour.</b> Le maître-espion donne un mot, et le nombre de mots qu’il vise : <b>océan 2</b>. Ses agents devinent, un mot à la fois.
    • Un de tes espions : tu peux continuer, jusqu’au nombre annoncé plus un.
    • Un témoin ou un espion adverse : fin du tour.
    • L’assassin : c’est perdu sur-le-champ.
    Devine au moins une fois, puis tu peux finir le tour. La première équipe dont tous les espions sont couverts gagne.

    <b>Les indices.</b> Un indice tient en un mot. Tant qu’un mot est visible, tu ne peux utiliser ni ce mot, ni ses formes, ni un composé qui le contient, ni une de ses parties : avec TOURNESOL sur la table, pas de « tournesols », de « tourne » ni de « tournevis ». Les mots qui ne font que se ressembler sont permis, les noms propres aussi. Le nombre 0 veut dire « évitez ça », et « illimité » garde le compte secret. Tous deux lèvent la limite d’essais. Le maître-espion n’ajoute rien, et reste de marbre.

    <b>Indices valables.</b> Un indice porte sur le sens : il ne peut pas jouer uniquement sur les lettres, la longueur, la position, le son ou la rime, ni être dans une autre langue. Un groupe peut convenir d’autoriser les homophones. Pour plusieurs mots, un trait d’union ou un sigle, il faut l’accord de l’autre maître-espion : demande-le en privé avec /ask. C’est vous qui jugez tout ça, pas moi : l’autre maître-espion peut contester un indice avec /challenge pendant qu’on le devine. Un indice invalide met fin au tour, et permet à l’adversaire de couvrir un de ses espions.

    <b>Coop.</b> Tout le monde fait équipe. Après chaque tour, l’adversaire couvre un de ses huit espions. Trouvez vos neuf espions avant qu’il ait fini, et marquez un point par espion adverse restant. Abandonner ou arrêter vaut 0.

    <b>À trois.</b> Deux maîtres-espions rivaux se partagent un agent, qui devine pour les deux.

    <b>Duo.</b> Les deux côtés donnent des indices : voir /rules duet.

    Codenames est un jeu de Vlaada Chvátil, édité par Czech Games Edition. Ce bot n’est pas officiel.

## A person's games

games-title = <b>Tes parties</b>
games-row = { $number }. { $title } : { $state ->
        [lobby] pas commencée
        [yours] <b>à toi de jouer</b>
       *[theirs] on attend les autres
    }
games-how = { $buttons ->
        [yes] Touches-en une pour l’afficher. Tes coups s’appliquent à la dernière partie affichée.
       *[no] Affiches-en une avec /games et son numéro. Tes coups s’appliquent à la dernière partie affichée.
    }
also-waiting = On t’attend aussi ici :

## Rest

zone = Ton fuseau horaire est <b>{ $zone }</b>, où il est { $time }.
quiet = { $certain ->
        [yes] Je te laisse
       *[no] Si le groupe a un fuseau horaire, je te laisse
    } tranquille de <b>{ $start }</b> à <b>{ $end }</b>. Pour changer : /quiet 22:00-07:00 ou /quiet off.
quiet-off = Tu n’as pas d’heures calmes. Règle-les ainsi : /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Je te laisse aussi tranquille <b>le samedi et le dimanche</b>. /quiet weekends off y met fin.
       *[no] /quiet weekends préserve tes week-ends.
    }
away = Tu t’absentes pour <b>{ $time }</b>, je te laisse tranquille. Ton équipe peut continuer sans toi. /away off pour revenir plus tôt.
away-off = Te revoilà ! Je te préviendrai quand ce sera à toi.

## The command menu

menu-new = Lancer une partie
menu-join = Prendre une place
menu-begin = Distribuer les mots
menu-board = Voir la grille
menu-history = Tous les indices et essais
menu-pass = Finir le tour
menu-key = Recevoir ta clé, en privé
menu-leave = Quitter ta place
menu-rematch = Rejouer, avec d’autres maîtres-espions
menu-resign = Abandonner pour ton équipe
menu-stop = Arrêter la partie
menu-settings = Rappels et règles maison
menu-rules = Comment jouer
menu-help = Ce que tu peux faire
menu-challenge = Contester l’indice adverse
menu-timer = Lancer le sablier
menu-skip = Sauter le tour si ton équipe tarde
menu-takeover = Remplacer un maître-espion lent ou parti
menu-timezone = Régler ton fuseau horaire
menu-quiet = Régler tes heures calmes
menu-away = Avoir la paix un moment
menu-games = Tes parties

## The terminal

terminal-hello = /as NOM change de joueur, /in group et /in private changent de discussion, et /quit quitte. Les parties sont conservées.
terminal-group = groupe
terminal-private = privé
terminal-title = Soirée jeux
terminal-player = Joueur
terminal-now = Tu joues sous le nom { $name }, { $private ->
        [yes] en privé avec le bot
       *[no] dans le groupe
    }.
terminal-unread = { $name } a un message privé. /as { $name } l’affiche.
terminal-saved = Enregistré sous { $path }
terminal-usage-as = Donne un nom, par exemple /as Ada.
terminal-usage-in = Choisis /in group ou /in private.
welcome-language = 🌐 Quelle langue dois-je parler ici ? Choisis-en une, ou continue en français.
welcome-deck = Je ne parle pas encore cette langue ({ $language }), mais j’en ai les cartes. { $service ->
        [page] Choisis-les dans une nouvelle partie entre amis.
       *[chat] /words deck { $code } les choisit.
    }
