## The lobby

lobby-title = { $mode ->
        [duet] <b>Um Dueto:</b> dois lados de uma chave. Ambos dão dicas e procuram juntos 15 agentes.
        [classic] <b>Um jogo de Codenames:</b> duas equipes, cada uma com espião-mestre e agentes de campo.
        [three] <b>Um jogo a três:</b> dois espiões-mestres rivais dividem um agente de campo.
        [coop] <b>Um jogo cooperativo:</b> um espião-mestre e seus agentes de campo, contra mim.
       *[none] <b>Um jogo de Codenames.</b> Duas pessoas jogam o cooperativo (ou /new duet), três dividem um agente de campo, e com mais há duas equipes.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Ninguém entrou ainda.
lobby-how = { $buttons ->
        [yes] Toque em Entrar para ocupar qualquer lugar, ou escolha um. Quando todos entrarem, toque em Começar.
       *[no] Mande /join para ocupar qualquer lugar, ou escolha um, como em /join spymaster. Quando todos entrarem, mande /begin.
    }
lobby-zone = { $buttons ->
        [yes] Defina um fuso horário abaixo, e eu não incomodo ninguém à noite.
       *[no] Qual é o fuso deste grupo? Com /settings timezone Lisboa, ou outra cidade, eu não incomodo ninguém à noite.
    }
lobby-stalled = Este jogo não começou. Quem está nele pode mandar /begin, e qualquer pessoa aqui, /stop. Senão, fecho a sala em { $time }.
lobby-expired = Ninguém começou este jogo, então fechei a sala. /new abre outra.
lobby-closed = A sala está fechada. /new abre outra.
joined = { $name } entra no jogo: { seat }.
left = { $name } saiu do jogo.
teams-below = Você pode entrar: veja a mensagem abaixo.
rematch-call = <b>Revanche</b>, { $names }!
game-begun = O jogo começou.
lobby-open = A sala está aberta.
shuffled = Lugares sorteados.
you-are-in = Você entrou: { seat }.
you-were-kicked = Tiraram o seu lugar em { $title }. Mande /join no grupo para voltar.
kicked = Tiraram { $name } do jogo.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Turno { $turn }</b>
        [coop] <b>Turno { $turn }</b>
       *[other] <b>Vez do { team-name }</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] palpites sem limite
        [0] não restam palpites
        [one] resta 1 palpite
       *[other] restam { $count } palpites
    }
board-await-clue = { $names }, hora da dica. Mande para mim no privado, assim: <b>mar 2</b>.
board-reply-with-clue = { $names }, hora da dica. Responda a esta mensagem, assim: <b>mar 2</b>.
board-await-guess = { $names }, hora do palpite. { $buttons ->
        [yes] Toque numa palavra e em Revelar.
       *[no] Mande /guess e uma palavra.{ $service ->
            [signal] {" "}Ou responda aqui só com a palavra.
           *[other] {""}
        }
    }
board-may-pass = Ou passe a vez com /pass.
board-await-cover = { $names }, escolha o agente { other-colour } que o adversário cobre{ $buttons ->
        [yes] .
       *[no] : /cover e uma palavra.
    }
board-await-approval = { $names }, o outro espião-mestre pergunta se você permite uma dica: /allow ou /refuse.
board-await-challenge = { $names }, sua dica foi contestada, e os palpites esperam. /concede encerra o turno, e /insist mantém a dica.
board-await-penalty = { $names }, você pode cobrir um dos seus agentes de graça{ $buttons ->
        [yes] : toque nele.
       *[no] , com /cover e uma palavra.
    } Depois dê a dica.
board-sand = ⏳ Tempo na ampulheta: { $left }. Ela fica parada enquanto todos os que podem jogar estão dormindo ou ausentes.
board-sand-brief = ⏳ { $left }
board-end-turn = { $names }: <b>passar a vez</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}com /pass
    }, ou arriscar mais um palpite?
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, mais um palpite: ainda falta uma palavra de uma dica anterior.
last-turn = <b>Último turno:</b> passar é perder, então continue.
board-seat-empty = { $service ->
        [page] O jogo espera por um { seat }. Alguém pode ocupar o lugar, ou eu assumo.
       *[chat] O jogo espera por um { seat }. Alguém pode ocupar o lugar com { join-command }, e /help mostra outras saídas.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Não sobrou ninguém para adivinhar a próxima dica. Alguém precisa entrar, ou eu assumo.
       *[chat] ⚠️ Não sobrou ninguém para adivinhar a próxima dica. { $group ->
            [yes] No grupo, alguém pode mandar /join { $seat }, ou me chamar com /addbot { $seat }.
           *[no] Com /addbot { $seat }, eu assumo.
        }
    }
board-in-words = Na mesa: { $words }{ $why ->
        [forbidden] {"\u000A"}(Fotos são proibidas aqui. Um admin pode permitir.)
        [failed] {"\u000A"}(Não consegui enviar a imagem. /board tenta de novo.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Toque em Revelar para dar o palpite.
unmarked = Você desmarcou { $word }.
marks-cleared = Você desmarcou tudo.
reveal-what = Toque numa palavra e, em até um minuto, em Revelar.
revealed = { $outcome } · { $next }
may-end-turn = Passe a vez, ou arrisque mais um palpite.
turn-is-over = O turno acabou.
game-is-over = O jogo acabou.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Nenhuma marca ainda
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: só posso escrever depois que você abrir uma conversa comigo. { $buttons ->
        [yes] Veja sua chave abaixo.
       *[no] Mande /key no privado.
    } Depois diga uma palavra e um número, e nada mais.
agents-left = { $mode ->
        [coop] Agentes restantes: { dot } { $ours } da equipe, { other-dot } { $theirs } do adversário
       *[other] Agentes restantes: 🔴 { $red } do Vermelho, 🔵 { $blue } do Azul
    }
team = { dot } Espião-mestre: { $spymaster }{ $count ->
        [0] {""}
       *[other] , com { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] adivinha
       *[other] adivinham
    } para os dois lados
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Passe a vez</b> com /pass, ou arrisque mais um palpite.
           *[no] Continue ({ $left }), ou mande /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Turno { $turn }
        [coop] Turno { $turn }
       *[other] Vez do { team-name }
    }
clue-sent = Sua dica <b>{ $clue }</b> está na mesa em { $title }.
cover-made = Você cobriu { $word }.
cover-declined = Nada coberto. Agora dê a dica.
mean-noted = { $any ->
        [yes] 🎯 Você está pensando em { $words }.
       *[no] 🎯 Em que palavras você está pensando?
    }
mean-how = { $any ->
        [yes] Agora mande a dica. Ninguém vê estas palavras antes do fim do jogo.
       *[no] { $buttons ->
            [yes] Toque nelas e depois mande a dica. Ninguém as vê antes do fim do jogo.
           *[no] Mande /mean e as palavras, e depois a dica. Ninguém as vê antes do fim do jogo.
        }
    }
mean-kept = 🎯 Anotado para o fim do jogo.
mean-in-private = Diga no privado em que palavras está pensando, senão todos ficam sabendo.

## The key

key-title = { dot } <b>Sua chave</b> em { $title }. Você comanda o { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Sua dica.</b> Mande uma palavra e um número, assim: <b>mar 2</b>.
key-await-cover = <b>Sua vez.</b> Escolha o agente { other-colour } que o adversário cobre{ $buttons ->
        [yes] .
       *[no] : /cover e uma palavra.
    }
key-await-approval = <b>Você decide.</b> O outro espião-mestre quer dar a dica <b>{ $clue }</b>. Permite (/allow) ou recusa (/refuse)?
key-await-challenge = <b>Sua dica { $clue } foi contestada.</b> /concede encerra seu turno, e os outros cobrem um agente de graça. /insist mantém a dica.
key-await-penalty = <b>Sua vez.</b> A dica deles foi inválida, então você pode cobrir um dos seus agentes{ $buttons ->
        [yes] : toque nele.
       *[no] : /cover e uma palavra, ou só /cover para dispensar.
    }
key-etiquette = O espião-mestre dá a dica e mais nada: não ajuda, não reage à conversa da equipe e não dá palpites.
key-page = ({ $page }/{ $pages }, toque de novo)
key-sent = { $name }, sua chave está na nossa conversa privada.
picture-key = Chave do { team-name }

## What has happened

history-title = <b>As dicas</b>
history-empty = Ainda não houve nenhuma dica.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Sem dica
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] agente vermelho
        [blue] agente azul
        [bystander] inocente
       *[assassin] o assassino
    })
word-covered = { $mode ->
        [coop] o adversário cobriu { $word }
       *[other] o { team-name } cobriu { $word } de graça
    }
turn-ended = { $why ->
        [side-found] esse lado está completo
        [passed] passou
        [invalid-clue] inválida
        [not-understood] não entendida
        [taken-back] retirada
        [skipped] vez pulada
        [timed-out] tempo esgotado
       *[other] {""}
    }

## Disputes

clue-asked = Perguntei a { $names } se <b>{ $clue }</b> vale. Enquanto isso, você pode trocar por outra dica.
clue-doubt = Talvez seja parecida demais com { $word }.
clue-in-question = A dica seria: { $clue }
clue-forfeits = { $name } deu uma dica proibida por causa de { $word }, e todos ouviram, então o turno acaba.
challenged = { $name } contesta a dica.
conceded = { $name } cede, então o turno acaba.
insisted = { $name } insiste, então a dica vale.
allowed = { $name } não tem nada contra.
disallowed = { $name } não permite essa dica. Não há penalidade.
clue-dropped = O espião-mestre que ia julgar a dica saiu, então ela não está na mesa. Mande de novo, ou dê outra.
challenge-lapsed = A contestação ficou sem resposta, então a dica vale.

## Stalls

timer-turned = { $name } virou a ampulheta.
timer-ran-out = ⌛ A areia da ampulheta acabou.
skipped = { $name } faz o jogo andar.
stalled = <b>O jogo ainda espera por { $names }.</b> Há algumas saídas:
stalled-empty = { $names }, <b>assim o jogo não pode continuar.</b>
way-timer = • /timer: qualquer jogador pode virar a ampulheta. Quando a areia acaba, o jogo segue.
way-skip = • /skip: alguém da mesma equipe pode fazer o jogo andar já.
way-takeover = • /takeover: alguém da mesma equipe pode assumir como espião-mestre, desde que sobre um agente de campo.
way-join = • { join-command }: quem não jogou por outro lado pode entrar{ $leads ->
        [yes] , e depois usar /takeover.
       *[no] {" "}e dar palpites.
    }
way-end = • /resign desiste pela sua equipe, e { $stalled ->
        [yes] agora qualquer jogador pode
       *[no] quem criou o jogo ou um admin pode
    } encerrar tudo com /stop.
replaced = Alguém da sua equipe assumiu como espião-mestre em { $title }, porque o jogo estava parado. Você viu a chave, então bico calado, por favor.
archive-notice = Faz tempo que ninguém joga aqui. Se ninguém jogar, arquivo este jogo em { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }. /board mostra como ele está.
shut-out = { $service ->
        [page] Não consigo escrever em { $title }, então esse jogo espera. Ele segue quando me adicionarem de novo ou me deixarem falar. Você também pode desistir ou sair.
       *[chat] Não consigo escrever em { $title }, então esse jogo espera. Ele segue quando me adicionarem de novo ou me deixarem falar. Você também pode usar /resign ou /leave aqui.
    }

## Reminders

reminder = ⏰ <b>Sua vez</b> em { $title }.
reminder-lapsed = ⏰ A contestação em { $title } ficou sem resposta, então sua dica vale.
reminder-also = <b>Também é sua vez</b> em { $title }.
reminder-more = E em mais { $count }: veja /games.
snoozed = Volto a lembrar você em { $time }.
reminder-in-group = ⏰ O jogo está parado há { $waited }.
catch-up = { $acted ->
        [yes] Desde a sua última jogada:
       *[no] Até agora:
    }
catch-up-more = { $service ->
        [page] … (o resto está no histórico)
       *[chat] … (o resto está em /history)
    }
catch-up-nothing = Nada aconteceu desde a sua última jogada.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Vitória do Vermelho
        [blue] Vitória do Azul
       *[none] Sem vencedor
    }
ending-score = { $won ->
        [no] Derrota
       *[yes] Vitória
    } · Pontos: { $score }
picture-winner = { $winner ->
        [red] Vermelho venceu
        [blue] Azul venceu
       *[none] Sem vencedor
    }
picture-score = { $won ->
        [no] Derrota
       *[yes] Vitória · { $score ->
            [0] 0 pontos
            [one] 1 ponto
           *[other] { $score } pontos
        }
    }
picture-found = { $found } de { $of }
ended-meanwhile = 🏁 O jogo em { $title } acabou. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] O Vermelho
       *[blue] O Azul
    }
ending-why = { $ending ->
        [all-found] Todos os agentes da equipe foram achados.
        [assassin] { ending-loser } deu de cara com o assassino.
        [resigned] { ending-loser } desistiu.
        [archived] Ninguém jogou por 90 dias, então o jogo foi arquivado.
        [called-off] A administração encerrou este jogo. Ele não conta para ninguém.
       *[stopped] O jogo foi encerrado.
    }
ending-hints = As ajudinhas custaram { $cost ->
        [one] { $cost } ponto
       *[other] { $cost } pontos
    }.
ending-lead = { $count ->
        [0] Não faltava nenhum agente ao rival, o que não dá pontos.
        [one] Faltava um agente ao rival, o que dá um ponto.
       *[other] Faltavam { $count } agentes ao rival, o que dá { $count } pontos.
    }
ending-quitter = Conta como derrota do { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] Os agentes do adversário foram todos cobertos antes.
            [one] Vocês acharam todos os seus agentes, e sobrou um do adversário.
           *[other] Vocês acharam todos os seus agentes, e sobraram { $score } do adversário.
        }
        [assassin] Vocês deram de cara com o assassino.
        [out-of-turns] Os turnos acabaram.
        [out-of-reach] Já não restam agentes adversários suficientes para a pontuação necessária.
        [missed] Esta missão não permitia nenhum erro.
        [resigned] Vocês desistiram.
        [archived] Ninguém jogou por 90 dias, então o jogo foi arquivado.
       *[stopped] O jogo foi encerrado, o que conta como derrota.
    }
ending-unfound-title = <b>Ficaram na mesa</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, quer desistir { $mode ->
        [coop] deste jogo? Conta como 0 pontos.
        [duet] deste jogo? Conta como 0 pontos.
       *[other] pelo { team-name }? A outra equipe vence.
    } Para confirmar: /resign yes
stop-is-rated = { $stalled ->
        [yes] A demora é do { team-name }, então encerrar conta como derrota dessa equipe na classificação.
       *[no] O jogo já começou, então encerrar conta como derrota do { team-name } na classificação.
    }
confirm-stop = Encerrar este jogo para todos? { $mode ->
        [coop] Conta como 0 pontos.{" "}
        [duet] Conta como 0 pontos.{" "}
       *[other] {""}
    }Para confirmar: /stop yes
