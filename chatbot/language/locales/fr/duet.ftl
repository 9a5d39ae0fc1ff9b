## Duet

duet-status = ★ { $agents ->
        [one] { $agents } espion restant
       *[other] { $agents } espions restants
    } · { $turns ->
        [0] plus aucun tour
        [one] <b>dernier tour</b>
       *[other] encore { $turns } tours
    }
duet-side = { dot } { $names }
duet-joined = { $name } rejoint le côté des { team-name }.
duet-side-empty = { $service ->
        [page] Il n’y a personne du côté des { team-name }. Quelqu’un peut s’y mettre, ou je peux dépanner.
       *[chat] Il n’y a personne du côté des { team-name }. Quelqu’un peut s’y mettre avec /join, ou m’y placer avec /addbot.
    }
duet-first-clue = { $names } : la première personne qui a un indice commence. Envoyez-le-moi en privé, par exemple <b>océan 2</b>.
duet-either-side = L’un ou l’autre côté peut donner le premier indice.
duet-missed = { dot } Témoins pour { $names } : { $words }
duet-sudden-death = ⚡ <b>Mort subite :</b> plus d’indices, et la moindre erreur est fatale.
duet-own-side = Ton côté : ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Mort subite → { $moves }
duet-key-title = { dot } <b>Ton côté de la clé</b> pour { $title }.
duet-label = { $identity ->
        [bystander] Témoins
        [assassin] Assassins
       *[agent] Espions
    }
duet-left = { dot } { duet-label }, côté { $names }
duet-with-bot = Duo avec 🤖
duet-tip-clue = 💡 Ton binôme doit trouver tes mots verts. Sa clé est différente : évite bien tes trois assassins.
duet-tip-guess = 💡 Seul le côté de ton binôme compte à présent. Un témoin ou même un assassin chez toi peut être un de ses espions.
duet-tip-go-on = 💡 Devine autant que tu veux, même pour d’anciens indices. Ça ne compte que pour un tour, quelle qu’en soit l’issue.
duet-tip-missed = 💡 Un témoin est marqué pour le côté qui l’a choisi. Si ce mot est vert chez toi, ton binôme doit encore le trouver.
picture-turns = { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
picture-your-side = Ton côté
picture-sudden-death = Mort subite
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Vous avez trouvé les 15 espions, en mort subite.
           *[other] { $spare ->
                [0] Vous avez trouvé les 15 espions, au dernier tour.
                [one] Vous avez trouvé les 15 espions, avec un tour d’avance.
               *[other] Vous avez trouvé les 15 espions, avec { $spare } tours d’avance.
            }
        }
        [assassin] Vous avez croisé un assassin.
        [missed] En mort subite, une erreur ne pardonne pas.
        [resigned] Vous avez abandonné.
        [archived] Personne n’a joué depuis 90 jours : la partie est archivée.
       *[stopped] La partie a été arrêtée, ce qui compte comme une défaite.
    }
rules-duet =
    <b>Comment jouer en Duo</b>
    Deux côtés cherchent ensemble 15 espions, en neuf tours (/settings turns). Chacun voit son côté de la clé : neuf espions, trois assassins et 13 témoins. Trois espions sont communs aux deux côtés. Parmi tes trois assassins, l’un est un espion en face, et un autre y est aussi assassin.

    <b>Un tour.</b> L’un ou l’autre côté donne le premier indice, puis on alterne. Un indice, c’est un mot et un nombre : <b>océan 2</b>. L’autre côté devine au moins une fois, et seule compte la clé de qui a donné l’indice.
    • Un espion : trouvé pour les deux. Continue tant que tu veux.
    • Un témoin : fin du tour. L’autre côté peut encore choisir ce mot.
    • Un assassin : c’est perdu sur-le-champ.
    Quand tous tes espions sont trouvés, l’autre côté donne tous les indices.

    <b>Les indices.</b> Ni un mot visible sur la table, ni une de ses formes, un de ses composés ou une de ses parties. Envoie tes indices en privé : un indice interdit que les autres ont entendu coûte un tour.

    <b>Mort subite.</b> Une fois les tours épuisés, vous devinez des deux côtés sans indice, et la moindre erreur est fatale.

    <b>Score.</b> Une victoire vaut 2 points, plus un par tour restant. En mort subite, elle vaut 1. Perdre, abandonner ou arrêter vaut 0.
button-rules-of = { $mode ->
        [duet] Les règles du Duo
       *[other] Les autres modes
    }
usage-rules = Je ne connais pas « { $word } ». Essaie /rules ou /rules duet.
button-side = { $team ->
        [red] Côté rouge
       *[blue] Côté bleu
    }
button-solo-duet = Duo : à tour de rôle
illegal-other-sides-move = C’est à l’autre côté de jouer. Je te dirai quand ce sera à toi.
illegal-yours-to-guess = { $service ->
        [page] C’est à toi de deviner, pas de donner un indice. Touche un mot, puis Révéler.
       *[chat] C’est à toi de deviner, pas de donner un indice. Envoie un mot de la grille, ou /guess suivi de plusieurs mots. /pass finit le tour.
    }
illegal-yours-to-give = C’est à toi de donner un indice, pas de deviner. Envoie un mot et un nombre, comme « océan 2 ».
illegal-already-missed = Ton côté a déjà tenté { $word }, et c’était un témoin. Choisis un autre mot.
illegal-sudden-death = { $service ->
        [page] En mort subite, il n’y a plus de tour à finir. Continue à deviner, ou abandonne.
       *[chat] En mort subite, il n’y a plus de tour à finir. Continue à deviner, ou fais /resign.
    }
illegal-side-empty = { $service ->
        [page] En Duo, il faut quelqu’un de chaque côté. Attends une autre personne, ou donne-moi la place.
       *[chat] En Duo, il faut quelqu’un de chaque côté. Attends que quelqu’un fasse /join, ou donne-moi la place avec /addbot.
    }
settings-turns = Tours : un nouveau Duo dure <b>{ $value } tours</b>
setting-name-turns = Tours
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duo en { $turns }
    }
setting-turns = Un Duo dure de { $fewest } à { $most } tours, par exemple /settings turns 10.
