## Games without a group

mode-name = { $mode ->
        [classic] Equipes
        [three] A três
        [duet] Dueto
       *[coop] Cooperativo
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Toque em <b>Convidar alguém</b>. Ou peça que me mandem isto no privado:
       *[no] Passe isto a quem vai jogar, para me mandar no privado:
    }
    /join { $code }
invitation-for-two = O jogo começa assim que a pessoa entrar. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Se prefere o cooperativo, mande /new coop.
        }
       *[other] { $guesses ->
            [yes] Você adivinha.
           *[no] Você dá as dicas.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Para o Dueto, em que os dois lados dão dicas, mande /new duet.
        }
    }
invitation-begin = Quando todos entrarem, qualquer um pode mandar /begin.
invitation-share = Venha jogar Codenames comigo, quando tiver um tempinho. Abra o link e toque em Iniciar.
invitation-zone = Defina seu fuso com /timezone, e eu não incomodo à noite.
invitation-asked = Ainda sem resposta ao convite: { $names }
invitation-question = { $name } chama você para mais um Codenames: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Esse convite expirou. /new cria outro.
invitation-withdrawn = Convite cancelado: o código não vale mais. /new cria outro.
invitations-too-many = { $service ->
        [page] Você tem { $most } convites abertos. Cancele um primeiro.
       *[chat] Você tem { $most } convites abertos. Ache um com /games e cancele com /stop.
    }
button-share = 📨 Convidar alguém
button-with-a-friend = Jogar com amigos
button-invite = { mode-name } com { $name }
button-another = Outro código
button-withdraw-invitation = Cancelar
button-accept = Jogar
button-decline = Agora não
code-missing = Para entrar no jogo de alguém, mande /join e o código. Para convidar, mande /new.
code-wrong = Código errado: não é de nenhum convite. Veja se escreveu certo, ou peça outro.
code-used = { $service ->
        [page] Esse convite já foi usado: o jogo começou. Peça outro, ou crie o seu jogo.
       *[chat] Esse convite já foi usado: o jogo começou. Peça outro, ou mande /new.
    }
rematch-without-you = { $service ->
        [page] Você tinha saído desse jogo. Pode criar um novo.
       *[chat] Você tinha saído desse jogo. /new cria outro.
    }
addbot-not-for-two = { $service ->
        [page] Este convite é para outra pessoa. Para jogar comigo, comece um treino.
       *[chat] Este convite é para outra pessoa. /solo começa um jogo comigo.
    }
code-kicked = Tiraram você desse jogo, então o código não vale mais para você.
code-lapsed = { $service ->
        [page] Esse convite expirou: ninguém usou a tempo. Peça outro, ou crie o seu jogo.
       *[chat] Esse convite expirou: ninguém usou a tempo. Peça outro, ou mande /new.
    }
code-withdrawn = { $service ->
        [page] Esse convite foi cancelado. Peça outro, ou crie o seu jogo.
       *[chat] Esse convite foi cancelado. Peça outro, ou mande /new.
    }
code-yours = Esse código é o seu. Quem vai jogar com você é que deve mandá-lo para mim.
code-in-private = Mande o código do convite para mim no privado.
code-slow-down = Você errou o código muitas vezes. Tente de novo em { $time }.
invite-whom = Com quem? Mande /invite e o nome de alguém com quem já jogou, ou escolha:
invite-nobody = { $service ->
        [page] Só posso chamar quem já jogou com você. Para outras pessoas, mande o convite por conta própria.
       *[chat] Só posso chamar quem já jogou com você. /new dá um código para outras pessoas.
    }
invite-sent = { $asleep ->
        [yes] { $name } está dormindo ou ausente, então convido mais tarde.
       *[no] Convidei { $name }.
    }
invite-again = { $name } já recebeu o convite.
invite-too-often = { $service ->
        [page] Você fez muitos convites na última hora. Tente mais tarde, ou mande o convite por conta própria.
       *[chat] Você fez muitos convites na última hora. Tente mais tarde, ou passe um código com /new.
    }
invite-declined = { $name } recusou por enquanto. O código ainda vale para outra pessoa.
invite-you-declined = Você recusou, e eu já dei o recado.
nothing-to-decline = Nenhum convite espera a sua resposta.
decline-which = Qual convite você quer recusar?
rematch-under-way = A revanche já começou.
starter-only = { $service ->
        [page] Só quem criou este jogo pode fazer isso. Você pode desistir ou sair.
       *[chat] Só quem criou este jogo pode fazer isso. Você pode usar /resign ou /leave.
    }
friends-reminders = Nos jogos em que você convida amigos, o primeiro lembrete chega após <b>{ $time }</b>.
partner-unreachable = Não consigo mais escrever para { $name }.
you-were-taken-out = Tiraram o seu lugar em { $title }.
replaced-by-bot-here = Estou no seu lugar em { $title }, porque o jogo estava parado. /join { $code } devolve o lugar a você.
way-stand-in = { $now ->
        [yes] • Posso assumir o lugar e seguir jogando com você.
       *[no] • Quando o jogo só depender dessa pessoa, posso assumir o lugar: /addbot.
    }
way-wait = • O jogo também pode esperar, ou você pode desistir com /resign.
board-seat-left = { $service ->
        [page] O lugar de quem joga agora está vazio. Você pode me deixar assumir, ou desistir.
       *[chat] O lugar de quem joga agora está vazio. Com /addbot eu assumo, e com /resign você desiste.
    }
board-waiting = { $phase ->
        [clue] Esperando a dica de { $names }.
        [guess] Esperando o palpite de { $names }.
       *[other] Esperando por { $names }.
    }
