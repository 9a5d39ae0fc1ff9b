## Table talk

talk-line = 💬 <b>{ $name } :</b> { $text }
reaction = { $reaction ->
        [hello] Salut !
        [clap] Bien joué !
        [phew] Ouf !
        [love] J’adore
       *[later] Je reviens
    }
talk-how = Envoie /say et un message, ou une réaction. Ça ne réveille personne.
talk-sent = Transmis à { $names }.
talk-the-table = la table
talk-offer = Je transmets ça à { $names } ?
    « { $text } »
button-pass-on = Transmettre
button-help = Aide
button-say = 💬 Parler
talk-not-here = Ça sert dans les parties sur invitation. Dans une partie de groupe, tu peux parler dans le groupe.
talk-not-yet = Cette partie n’a pas commencé. Messages et relances marchent dès la distribution.
talk-is-over = Cette partie est finie depuis plus de 30 jours, et ses messages sont effacés.
talk-key-holder = Tu as vu la clé d’une partie en cours : jusqu’à la fin, tu donnes des indices et des réactions, et rien d’autre.
talk-too-fast = Ça fait beaucoup de messages d’un coup. Réessaie dans { $time }.
talk-empty = Il n’y a rien à transmettre dans ce message.
page-talk = Messages
page-say = Dis quelque chose
page-no-talk = Personne n’a encore rien dit. Les messages ne réveillent personne.

## Nudges

button-nudge-them = 👋 Relancer
nudged = ⏰ Rien ne presse, mais { $name } a hâte de te voir jouer.
nudge-sent = J’ai gentiment relancé { $names }.
nudge-nobody = Tu n’attends personne pour le moment.
nudge-again = Il y a déjà eu une relance pour ce coup. Je m’occupe des prochains rappels.
nudge-asleep = { $name } a demandé un peu de tranquillité. Je lui ferai un rappel après.
nudge-unreachable = Je n’ai aucun moyen de prévenir { $name }, qui verra la partie à sa prochaine visite.
push-nudge = ⏰ Rien ne presse, mais quelqu’un a hâte de te voir jouer.

## Marks against a word

marked-against = 🚫 Pas { $word }, d’après toi.
not-what = Touche d’abord un mot, puis 🚫 pour dire « pas celui-là » à ton équipe.
page-not-this = Pas celui-là
page-doubted-by = « pas celui-là » selon { $names }

## Taking a clue back

button-undo = ↩ Retirer l’indice
clue-taken-back = ↩ { $name } a retiré son indice.
clue-changed = ✏️ { $name } a changé l’indice.
illegal-no-clue-of-yours = Tu n’as pas d’indice à retirer sur la table. Un essai est définitif, un indice invalide aussi.
illegal-clue-in-use = Quelqu’un a déjà marqué un mot, deviné ou contesté, donc cet indice reste tel quel.
illegal-clue-was-read = L’IA a lu cet indice, donc il reste tel quel.
illegal-taken-back-already = Tu peux retirer un indice une fois par tour, et c’est déjà fait.
