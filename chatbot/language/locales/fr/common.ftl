# Model-written. Terms: maître-espion (spymaster), agent (operative), espion (agent), témoin (bystander),
# assassin, indice (clue), clé (key), as in the French edition; Duet is Duo.

someone = Quelqu’un
asleep = { $name } 💤
addressed = { $name } : { $text }
done = C’est fait. Le groupe peut le voir.
a-group = un groupe
unlimited = illimité
clue = { $word } { $number }

dot = { $team ->
        [red] 🔴
        [blue] 🔵
       *[none] ⚪
    }
other-dot = { $other ->
        [red] 🔴
       *[blue] 🔵
    }
team-name = { $team ->
        [red] Rouges
       *[blue] Bleus
    }
other-colour = { $other ->
        [red] rouge
       *[blue] bleu
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] maître-espion rouge
            [blue] maître-espion bleu
           *[none] maître-espion
        }
        [operative] { $team ->
            [red] agent rouge
            [blue] agent bleu
           *[none] agent
        }
       *[none] { $team ->
            [red] une place chez les Rouges
            [blue] une place chez les Bleus
           *[none] n’importe quelle place
        }
    }
join-command = /join { $team ->
        [red] red{" "}
        [blue] blue{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] spymaster
       *[operative] operative
    }
identity-label = { $identity ->
        [red] Rouges
        [blue] Bleus
        [bystander] Témoins
       *[assassin] Assassin
    }

button-join = Rejoindre
button-leave = Quitter
button-begin = Commencer
button-new = Nouvelle partie
button-rematch = Revanche
button-seat = { $role ->
        [spymaster] Maître-espion
       *[operative] Agent
    }{ $team ->
        [red] {" "}rouge
        [blue] {" "}bleu
       *[none] {""}
    }
button-reveal = Révéler
button-end-turn = Finir le tour
button-lobby-zone = 🕘 Fuseau
button-shuffle = 🎲 Mélanger
button-the-end = Voir la fin
button-games = Mes parties
button-to-group = ↩ Retour au groupe
button-teams = Équipes
button-clues = Indices
button-mean = 🎯 Mots visés
button-show-key = Voir la clé
button-key-link = 🔑 Ma clé
button-resign = Oui, abandonner
button-stop = Oui, arrêter
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Reporter de
    } { $time }
button-timer = Lancer le sablier
button-skip = Sauter le tour
button-takeover = Devenir maître-espion
button-challenge = Contester
button-concede = Céder
button-insist = Maintenir
button-withdraw = Ne plus contester
button-allow = Accepter
button-refuse = Refuser
button-show-clue = Voir l’indice
button-no-cover = Ne rien couvrir
button-clue-without-cover = Indice sans couvrir
button-rules = Règles
