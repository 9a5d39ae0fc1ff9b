## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Je te cherche un binôme : <b>{ $mode }</b> ({ $language }). La partie commence dès que quelqu’un veut la même chose. Je cherche pendant 24 heures.
find-delayed = Tu as laissé en plan plusieurs parties avec des inconnus, donc la recherche commence dans { $time }. Finir tes parties réduit ce délai.
find-as = L’autre verra le nom <b>{ $name }</b>, et rien d’autre de toi.{ $service ->
        [page] {""}
       *[chat] {" "}Pour le changer : /find as NOM.
    }
find-count = Autres personnes en attente dans cette langue : { $coop } en coop, { $duet } en Duo.
find-met = 🤝 Je t’ai trouvé un binôme : <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}Seules les réactions passent, tant que vous n’avez pas envoyé /talk on des deux côtés. /block et /report sont là en cas de besoin.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] J’ai arrêté de chercher.
       *[no] Tu n’attendais personne. /find cherche un binôme.
    }
find-lapsed = En 24 heures, personne n’a voulu de cette partie, alors j’ai arrêté de chercher.
find-too-many = Tu as { $most } parties en cours avec des inconnus. Finis-en une d’abord.
find-other-name = { $why } Choisis le nom que verront les inconnus, par exemple : /find as Camille
usage-find = Je ne connais pas « { $word } ». Essaie /find, /find coop ou /find duet, avec une langue comme fr. /find off arrête la recherche.
button-ai-meanwhile = Patienter avec l’IA
button-stop-waiting = Ne plus chercher
button-wait-again = Chercher un jour de plus
push-found = Je t’ai trouvé un binôme.
name-obscene = Des inconnus verraient ce nom, et il pourrait choquer.
name-poses = On pourrait prendre ce nom pour celui de l’hôte ou du bot.
name-taken = Ce nom est pris, ou ressemble à un nom déjà pris.
not-for-strangers = Je ne transmets pas ça entre inconnus, car ça pourrait choquer. Choisis d’autres mots.
talk-strangers = Entre inconnus, seules les réactions passent, tant que les messages ne sont pas activés des deux côtés.{ $service ->
        [page] {""}
       *[chat] {" "}/talk on les active de ton côté.
    }
talk-no-stranger = Ça sert dans les parties entre inconnus. Ici, les messages sont déjà activés.
talk-turned = { $on ->
        [yes] Tu as activé les messages. Ils passent dès que c’est fait des deux côtés, et /talk off les coupe.
       *[no] Les messages sont coupés, seules les réactions passent.
    }
talk-turned-on = 💬 <b>{ $name }</b> a activé les messages.{ $service ->
        [page] {""}
       *[chat] {" "}Ils passent si tu le fais aussi : /talk on
    }
usage-talk = Je ne connais pas « { $word } ». Essaie /talk on ou /talk off. /say envoie un message.
blocked = Tu as bloqué { $name }, qui n’en saura rien. Aucune invitation, aucun message, aucune recherche ne vous réunira plus.{ $left ->
        [yes] {" "}Tu as quitté vos parties communes.
       *[no] {""}
    }
unblocked = Tu as débloqué { $name }.
reported = J’ai signalé { $name } à l’hôte, avec les indices et les messages de votre dernière partie. Cette personne n’en est pas informée.{ $blocked ->
        [yes] {""}
       *[no] {" "}Tu peux aussi la bloquer.
    }
whom = { $verb ->
        [block] Qui dois-je bloquer ?
        [unblock] Qui dois-je débloquer ?
       *[report] Qui dois-je signaler ?
    }
whom-nobody = { $verb ->
        [unblock] Tu n’as bloqué personne.
       *[other] Ça vaut pour les gens avec qui tu as joué, et il n’y a encore personne.
    }
button-defence = { $verb ->
        [block] Bloquer
        [unblock] Débloquer
       *[report] Signaler
    }
not-a-partner = Cette personne a effacé son compte, ou n’a pas joué avec toi.
not-blocked = Cette personne n’est pas bloquée.
block-too-many = Tu peux bloquer { $most } personnes. Débloques-en une d’abord.
report-too-often = Tu peux faire { $most } signalements par jour. Le blocage n’a pas cette limite.
invite-declined-today = { $name } n’a pas accepté ta dernière invitation. Tu pourras en renvoyer une au bout de 24 heures.
banned = L’hôte t’a interdit de jouer ici. { $service ->
        [page] Tu peux toujours télécharger ou effacer tes données.
       *[chat] /mydata et /forgetme marchent toujours.
    }
topic-strangers = Inconnus
about-find = /find – jouer avec des inconnus
about-talk = /talk on – plus que des réactions, d’un commun accord
about-block = /block – ne plus jamais croiser quelqu’un
about-unblock = /unblock – annuler ce blocage
about-report = /report – signaler quelqu’un à l’hôte
menu-find = Jouer avec des inconnus
menu-block = Bloquer quelqu’un
menu-report = Signaler quelqu’un à l’hôte
page-find = Trouver un binôme
page-find-link = { $waiting ->
        [yes] 🔎 Recherche d’un binôme…
       *[no] Personne de libre ? Trouve un binôme{ $count ->
            [0] {""}
           *[other] {" "}({ $count } en attente)
        }
    }
page-about-find = Joue avec une personne inconnue qui veut la même partie. Elle verra le nom ci-dessous, et rien d’autre de toi.
page-turn-talk = { $on ->
        [yes] Couper les messages
       *[no] Activer les messages
    }
page-partners = Bloquer ou signaler
page-about-partners = Tes derniers partenaires, et toutes les personnes bloquées. Personne n’est prévenu de ce que tu fais ici.
page-no-partners = Tu n’as encore joué avec personne.
page-confirm-defence = { $verb ->
        [block] Bloquer { $name } ? Tu quittes vos parties sur invitation.
       *[report] Signaler { $name } ? L’hôte reçoit les indices et les messages de votre dernière partie.
    }
