# Model-written. Terms: espião-mestre, agente de campo, agente, inocente, assassino, dica, chave; a hint is an ajudinha.

someone = Alguém
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Feito. O grupo já pode ver.
a-group = um grupo
unlimited = ilimitado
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
        [red] Vermelho
       *[blue] Azul
    }
other-colour = { $other ->
        [red] vermelho
       *[blue] azul
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] espião-mestre vermelho
            [blue] espião-mestre azul
           *[none] espião-mestre
        }
        [operative] { $team ->
            [red] agente de campo vermelho
            [blue] agente de campo azul
           *[none] agente de campo
        }
       *[none] { $team ->
            [red] qualquer lugar no Vermelho
            [blue] qualquer lugar no Azul
           *[none] qualquer lugar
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
        [red] Vermelho
        [blue] Azul
        [bystander] Inocentes
       *[assassin] Assassino
    }

button-join = Entrar
button-leave = Sair
button-begin = Começar
button-new = Novo jogo
button-rematch = Revanche
button-seat = { $team ->
        [red] Vermelho:{" "}
        [blue] Azul:{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Espião-mestre
           *[other] mestre
        }
       *[operative] { $team ->
            [none] Agente de campo
           *[other] agente
        }
    }
button-reveal = Revelar
button-end-turn = Passar
button-lobby-zone = 🕘 Fuso horário
button-shuffle = 🎲 Sortear
button-the-end = Ver como acabou
button-games = Meus jogos
button-to-group = ↩ Voltar ao grupo
button-teams = Equipes
button-clues = Dicas
button-mean = 🎯 Meus alvos
button-show-key = Ver chave
button-key-link = 🔑 Minha chave
button-resign = Sim, desistir
button-stop = Sim, encerrar
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Adiar
    } { $time }
button-timer = Virar a ampulheta
button-skip = Pular a vez
button-takeover = Assumir como mestre
button-challenge = Contestar
button-concede = Ceder
button-insist = Insistir
button-withdraw = Retirar a contestação
button-allow = Permitir
button-refuse = Recusar
button-show-clue = Ver a dica
button-no-cover = Não cobrir
button-clue-without-cover = Dar a dica sem cobrir
button-rules = Regras
