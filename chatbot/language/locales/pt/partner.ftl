bot-name = 🤖 Bot
board-await-bot = 🤖 Estou pensando…
bot-cannot-read = Não conheço a palavra { $word }. Escolha outra dica: não custa nada.
bot-stops = passei (quase arrisquei { $word }, mas faltou certeza)
bot-half-knows = Só conheço { $word } de vista: parece { $like }, mas pode ser outra coisa. Escolha outra dica: não custa nada.
clue-read-as = { $clue } (lida como { $words })
debrief-read-as = Li como { $words }.
bot-unknown-words = Antes de me sentar: não conheço { $count ->
        [one] uma destas palavras, então só a acho
       *[other] { $count } destas palavras, então só as acho
    } por sorte: { $sample }
bot-lacks-language = { $pictures ->
        [yes] Não sei jogar com imagens. As pessoas sabem.
       *[no] Ainda não sei jogar com as palavras em { $language }. Mas vocês podem jogar sem mim.
    }
bot-stuck = 🤖 Não me ocorre nenhuma jogada. Vou continuar tentando, e o jogo fica guardado. { $others ->
        [yes] Enquanto isso, alguém pode ocupar meu lugar com { join-command }, ou qualquer jogador pode encerrar com /stop.
       *[no] Você pode me esperar, ou desistir com /resign.
    }
bot-stays = { $service ->
        [page] Não posso sair no meio do jogo, mas alguém pode entrar no meu lugar.
       *[chat] Não posso sair no meio do jogo, mas alguém pode entrar no meu lugar com /join.
    }
bot-unseated = Saí da sala.
bot-seated = Assumi o lugar.
replaced-by-bot = Estou no seu lugar em { $title }, porque o jogo estava parado. /join no grupo devolve o lugar a você.
way-addbot = • /addbot: qualquer jogador pode me pôr no lugar dessa pessoa, até ela voltar com /join.
addbot-which = { $service ->
        [page] Escolha primeiro o meu lugar: espião-mestre ou agente de campo.
       *[chat] Em que lugar? Tente /addbot spymaster ou /addbot blue operative.
    }
usage-addbot = Não conheço “{ $word }”. Tente /addbot spymaster, /addbot blue operative ou /addbot off.
illegal-needs-a-human = { $service ->
        [page] O jogo precisa de pelo menos uma pessoa. Ocupe um lugar primeiro.
       *[chat] O jogo precisa de pelo menos uma pessoa. Ocupe um lugar com /join.
    }
illegal-ai-seated = Esse lugar já é meu.
button-stand-in = Deixar o bot assumir
button-addbot = 🤖 { $role ->
        [none] como dupla
        [spymaster] como mestre
       *[operative] como agente
    }
menu-addbot = Dar um lugar à IA
