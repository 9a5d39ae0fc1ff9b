## What one person can do now

help-no-game = <b>Il n’y a pas de partie ici.</b>
help-no-game-private = <b>Tu n’es dans aucune partie.</b>
help-lobby = { $seated ->
        [yes] <b>Tu as ta place.</b> La partie n’a pas commencé.
       *[no] <b>Une partie va commencer.</b>
    }
help-over = <b>La partie est finie.</b>
help-watching = { $seen ->
        [yes] <b>Tu regardes.</b> Tu as vu la clé, alors c’est aux autres de deviner.
       *[no] <b>Tu regardes.</b>
    }
help-waiting = <b>Rien à faire pour l’instant.</b> Je te préviendrai quand ce sera à toi.
help-stuck = { $empty ->
        [yes] <b>La partie attend que quelqu’un prenne une place vide.</b>
       *[no] <b>Quelqu’un tarde à jouer.</b>
    }
help-other-game = <b>Une partie t’attend.</b>
help-await-clue = <b>À toi : donne un indice.</b> Envoie-moi un mot et un nombre en privé.
help-await-guess = { $buttons ->
        [yes] <b>À toi : devine.</b> Touche un mot de la grille, puis Révéler.
       *[no] <b>À toi : devine.</b>
    }
help-await-cover = <b>À toi : couvre un espion adverse.</b>
help-await-approval = <b>À toi : juge un indice.</b> Il arrive avec ta clé.
help-await-challenge = <b>À toi : ton indice est contesté.</b>
help-await-penalty = <b>À toi : tu peux couvrir un de tes espions.</b> /cover seul pour y renoncer.
help-button-board = Voir la grille
help-button-teams = Voir les équipes
help-button-games = Mes parties
help-button-shuffle = Mélanger
help-button-resign = Abandonner…
help-button-stop = Arrêter…
help-button-campaign = Missions
help-button-hint = Coup de pouce
button-add-to-group = Ajouter à un groupe

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Plus d’aide</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Je n’ai pas d’aide sur « { $word } ». Choisis un sujet.
       *[no] Je n’ai pas d’aide sur « { $word } ».
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Retour
topic-start = Démarrer
topic-play = Jouer un tour
topic-past = Après la partie
topic-talk = Parler, annuler
topic-disputes = Indices douteux
topic-stuck = Partie bloquée
topic-quiet = Heures calmes
topic-solo = Jouer en solo
topic-standings = Classements
topic-settings = Réglages

## A few words on each command

about-new = /new – ouvrir une partie ; en privé, inviter quelqu’un
about-join = /join – prendre une place, ou la choisir : /join red operative
about-invite = /invite NOM – en privé : inviter quelqu’un avec qui tu as joué
about-decline = /decline CODE – refuser une invitation
about-teams = /teams – qui joue où
about-shuffle = /shuffle – tirer les places au sort
about-addbot = /addbot – donner une place à l’IA
about-begin = /begin – distribuer, quand tout le monde est là
about-leave = /leave – quitter ta place
about-rematch = /rematch – rejouer, avec d’autres maîtres-espions
about-rules = /rules – comment jouer
about-key = /key – la clé du maître-espion, en privé
about-clue = /clue océan 2 – donner un indice
about-mean = /mean MOT MOT – en privé, avant ton indice : les mots visés, montrés à la fin
about-meant = /meant – après une partie, dire ce que visaient tes indices
about-replay = /replay – revoir la dernière partie coup par coup
about-past = /past – les parties finies
about-pair = /pair – ton bilan avec un binôme
about-nudge = /nudge – une petite relance, dans une partie sans groupe
about-say = /say TEXTE – un message ou une réaction, dans une partie sans groupe
about-not = /not MOT – dire « pas celui-là » à ton équipe
about-undo = /undo – retirer un indice auquel personne n’a réagi
about-guess = /guess MOT – le révéler ; plusieurs mots sont joués dans l’ordre, jusqu’à la première erreur
about-mark = /mark MOT – le suggérer à ton équipe
about-pass = /pass – finir le tour
about-cover = /cover MOT – couvrir un espion, quand je le demande
about-board = /board – voir la grille
about-app = /app – la grille dans un navigateur, si mon hôte l’a activée
about-history = /history – tous les indices et essais
about-games = /games – tes parties, en privé
about-ask = /ask haute mer 2 – en privé : soumettre un indice à l’autre maître-espion
about-allow = /allow – accepter l’indice de l’autre équipe
about-refuse = /refuse – lui en faire choisir un autre
about-challenge = /challenge – en tant que maître-espion, contester l’indice adverse
about-concede = /concede – admettre que ton indice était invalide ; fin du tour
about-insist = /insist – maintenir ton indice ; le jeu continue
about-timer = /timer – lancer le sablier
about-skip = /skip – sauter le tour de ton équipe, si elle tarde
about-takeover = /takeover – remplacer un maître-espion lent ou parti
about-kick = /kick NOM – retirer sa place à quelqu’un (si tu es admin ou as lancé la partie)
about-resign = /resign – abandonner pour ton équipe
about-stop = /stop – arrêter la partie pour tout le monde
about-timezone = /timezone – dis-moi où tu es, et je te laisse dormir
about-quiet = /quiet 23:00-08:00, /quiet weekends – tes heures calmes
about-away = /away 3d, /away until monday – avoir la paix tout ce temps
about-snooze = /snooze 30m – reporter le prochain rappel
about-daily = /daily – la grille du jour ; aussi spymaster, yesterday
about-campaign = /campaign – des missions avec l’IA
about-solo = /solo – t’entraîner avec l’IA
about-hint = /hint – un coup de pouce, contre un point (entraînement) ou des étoiles (mission)
about-debrief = /debrief – ce que l’IA a pensé de la partie
about-leaderboard = /leaderboard – les classements
about-stats = /stats – ton bilan, avec un graphique
about-public = /public NOM – entrer au classement mondial sous ce nom
about-settings = /settings – rappels et règles maison
about-language = /language – la langue que je parle
about-words = /words – un thème, une autre langue ou tes propres mots
about-privacy = /privacy – ce que je garde sur toi
about-mydata = /mydata – une copie de tout ça, dans un fichier
about-forgetme = /forgetme – effacer tout ça
