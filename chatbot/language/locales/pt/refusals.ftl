# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Algo falhou do meu lado, e nada mudou. Tente de novo.
       *[chat] Algo falhou do meu lado, e nada mudou. /board mostra como está o jogo.
    }
game-unreadable = { $service ->
        [page] Não consigo mais ler esse jogo e o deixei de lado. Você pode criar outro.
       *[chat] Não consigo mais ler o jogo que havia aqui e o deixei de lado. /new cria outro.
    }
record-unreadable = Não consigo ler algo que guardei para você ou para esta conversa. Continua guardado, e quem me hospeda pode consertar. Até lá, não posso fazer isso.

## From the rules

illegal-game-over = { $service ->
        [page] Esse jogo acabou.
       *[chat] Esse jogo acabou. /rematch começa outro.
    }
illegal-not-seated = { $service ->
        [page] Você não está neste jogo. Ocupe um lugar primeiro.
       *[chat] Você não está neste jogo. Entre com /join.
    }
illegal-not-your-turn = É a vez do { team-name }. Eu aviso quando for a sua.
illegal-not-a-spymaster = { $service ->
        [page] Isso é só para espiões-mestres.
       *[chat] Isso é só para espiões-mestres. /help mostra o que você pode fazer.
    }
illegal-seen-the-key = Você viu a chave, então os palpites ficam para os outros. Neste jogo, só pode ser espião-mestre.
illegal-no-clue-yet = Ainda não há dica para adivinhar. Eu aviso quando houver.
illegal-clue-already-given = Este turno já tem dica, e é hora dos palpites.
illegal-number-out-of-range = O número da dica vai de 0 a 9, ou é ilimitado.
illegal-forbidden-clue = Essa dica não vale por causa de { $word }, que ainda está na mesa. Escolha outra.
illegal-multiword-clue = { $service ->
        [page] A dica é uma palavra só. O grupo, ou quem convidou você, pode permitir mais nos ajustes.
       *[chat] A dica é uma palavra só. O grupo, ou quem convidou você, pode permitir mais com /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } não está no tabuleiro.
       *[chat] { $word } não está no tabuleiro. /board mostra as palavras.
    }
illegal-already-covered = A palavra { $word } já está coberta. Escolha uma que esteja à vista.
illegal-guess-first = Dê pelo menos um palpite antes de passar a vez.
illegal-cover-first = { $service ->
        [page] Primeiro toque no agente que o adversário cobre.
       *[chat] Primeiro escolha o agente que o adversário cobre: /cover e uma palavra.
    }
illegal-free-cover-due = Você ainda pode cobrir um agente de graça, e perde isso se der a dica. Cubra um dos seus primeiro, ou dispense.
illegal-no-cover-due = { $service ->
        [page] Não há nada para cobrir agora.
       *[chat] Não há nada para cobrir agora. /board mostra de quem é a vez.
    }
illegal-cannot-cover = É preciso cobrir um agente { $team ->
        [red] vermelho
       *[blue] azul
    }. { $service ->
        [page] Veja a sua chave.
       *[chat] Veja a sua chave com /key, e de preferência responda no privado.
    }
illegal-no-team-to-resign = { $service ->
        [page] Você joga pelas duas equipes, então só um espião-mestre pode desistir. Você pode sair.
       *[chat] Você joga pelas duas equipes, então só um espião-mestre pode desistir. Você pode sair com /leave.
    }
illegal-just-arrived = { $service ->
        [page] Você acabou de entrar, então desistir cabe ao resto da equipe. Você pode sair.
       *[chat] Você acabou de entrar, então desistir cabe ao resto da equipe. Você pode sair com /leave.
    }
illegal-already-seated = { $service ->
        [page] Você já está no jogo.
       *[chat] Você já está no jogo. Para sair: /leave.
    }
illegal-seat-taken = { $service ->
        [page] Esse lugar de espião-mestre está ocupado. Você pode entrar como agente de campo.
       *[chat] Esse lugar de espião-mestre está ocupado. Tente /join operative.
    }
illegal-sits-out = Agora outra pessoa comanda sua equipe, e você viu a chave, então fica de fora deste jogo. Pode jogar o próximo.
illegal-seat-empty = { $service ->
        [page] O lugar de { seat } está vazio. Alguém precisa ocupá-lo, ou passá-lo para mim.
       *[chat] O lugar de { seat } está vazio. Alguém pode ocupá-lo com { join-command }, ou me chamar com /addbot.
    }
illegal-table-full = Este jogo está cheio. Você pode assistir e entrar no próximo.
illegal-two-spymasters = { $service ->
        [page] O cooperativo só tem um espião-mestre, então alguém precisa ser agente de campo. Ou esperem mais gente.
       *[chat] O cooperativo só tem um espião-mestre, então alguém precisa mandar /join operative. Ou esperem mais gente.
    }
illegal-cannot-change-team = Você joga pelo { team-name }, e ninguém troca de equipe no meio do jogo.
illegal-last-operative = Sua equipe ficaria sem ninguém para adivinhar. Outra pessoa precisa entrar antes.
illegal-nobody-to-ask = Não há espião-mestre adversário para consultar. Dê a dica, se achar que ela vale.
illegal-opponents-only = Só o espião-mestre adversário pode contestar uma dica.
illegal-nothing-to-challenge = Só se contesta uma dica durante os palpites dela. Se só repararem depois, ela vale.
illegal-clue-stands = Esta dica vale: foi aprovada ou já foi contestada, ou quem a deu saiu.
illegal-nothing-to-answer = { $service ->
        [page] Ninguém espera essa resposta de você.
       *[chat] Ninguém espera essa resposta de você. /board mostra de quem é a vez.
    }
illegal-clue-is-challenged = A dica foi contestada, então os palpites esperam. Eu aviso quando estiver resolvido.
illegal-no-clock-in-coop = { $service ->
        [page] No cooperativo e no Dueto ninguém perde para o relógio: não há ampulheta nem se pula a vez.
       *[chat] No cooperativo e no Dueto ninguém perde para o relógio: não há ampulheta nem se pula a vez. /help mostra as saídas.
    }
illegal-teammates-only = { $service ->
        [page] Só quem é da equipe pode pular a vez dela. Você pode virar a ampulheta.
       *[chat] Só quem é da equipe pode pular a vez dela. Você pode virar a ampulheta com /timer.
    }
illegal-your-own-move = { $service ->
        [page] A vez é sua.
       *[chat] A vez é sua. /help mostra o que você pode fazer.
    }
illegal-not-overdue = { $service ->
        [page] Não há atraso: essa pessoa ainda nem recebeu lembrete. Espere um pouco ou, num jogo de equipes, vire a ampulheta.
       *[chat] Não há atraso: essa pessoa ainda nem recebeu lembrete. Espere um pouco ou, num jogo de equipes, use /timer.
    }
timer-is-running = A ampulheta já foi virada. Tempo restante: { $left }.
nothing-to-snooze = Nenhum jogo espera por você, então não há o que adiar.

## Finding the game

no-game-here = Não há jogo aqui. /new cria um.
no-game-of-yours = Você não está em nenhum jogo. /daily, /campaign e /solo começam um comigo. Para jogar com amigos: { how-to-start }
group-only = Esse jogo é de um grupo, então faça isso lá.
private-only = Isso funciona na nossa conversa privada.
game-is-running = { $service ->
        [page] Já há um jogo em curso lá. Primeiro termine ou encerre esse jogo.
       *[chat] Já há um jogo em curso aqui. /board mostra, e /stop encerra.
    }
not-begun = { $service ->
        [page] O jogo ainda não começou.
       *[chat] O jogo ainda não começou. Entre com /join e comece com /begin.
    }
already-begun = O jogo já começou. Veja com /board.
join-to-begin = { $service ->
        [page] Ocupe um lugar primeiro.
       *[chat] Ocupe um lugar com /join primeiro.
    }
nothing-to-rematch = Não há jogo terminado aqui para repetir. /new cria um.
stale-button = { $buttons ->
        [yes] Esse botão
       *[no] Essa opção
    } é de um turno, pergunta ou jogo anterior, e já não faz nada.
stale-move = O turno acabou um instante antes da sua jogada, então ela não valeu. /board mostra como está o jogo.
edit-too-late = O turno acabou depois que você mandou essa mensagem, então a edição não vale.
which-game = Isso é para qual jogo? { $buttons ->
        [yes] Toque nele, ou responda à mensagem dele.
       *[no] Escolha um.
    }
last-game-over = O último jogo que mostrei já acabou para você. Escolha outro e mande isso de novo.
no-such-game = Você não tem jogo com esse número. /games mostra a lista.
not-your-button = Esse botão é da outra equipe.
anonymous = Não sei quem você é enquanto escreve anonimamente. Use os botões: pelo toque eu descubro.
starter-or-admin = Só quem criou este jogo, ou um admin do grupo, pode fazer isso.
kick-nobody = Não há ninguém assim neste jogo, então nada mudou.
kick-whom = Quem você quer tirar? Mande /kick e um nome, ou escolha:
kick-bot = Antes de começar, /addbot off me tira da sala. Durante o jogo, alguém pode ocupar meu lugar com /join.

## Reading what was typed

too-long = Longo demais para mim: no máximo { $most } caracteres.
unknown-command = Não conheço esse comando. /help mostra os meus.
takes-no-words = { $command } não leva nada depois, então não fiz nada.{ $leave ->
        [yes] {" "}Sozinho, ele tira você do jogo; /kick tira outra pessoa.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Diga uma palavra e um número, como “mar 2”.
       *[chat] Diga uma palavra e um número, como /clue mar 2.
    }
clue-needs-number = A dica termina com o número, de 0 a 9 ou ilimitado, como “mar 2”.
clue-or-talk = Se isso era uma dica, mande com um algarismo, como “mar 1”.
clue-too-long = A dica tem no máximo { $most } letras. Escolha uma mais curta.
clue-not-a-word = A dica é feita de letras ou algarismos, e depois vem o número, como “mar 2”.
word-missing = Que palavra? Escreva depois do comando, como /guess maçã.
word-unsure = Você quis dizer { $words }? Nada mudou.
usage-new = Não conheço “{ $word }”. Tente /new, /new classic, /new coop, /new duet ou /new three, com um código como pt ou en para as palavras.
usage-join = Não conheço “{ $word }”. Tente /join, /join red ou /join blue spymaster.
usage-confirm = Não conheço “{ $word }”. Mande o comando sozinho, ou com “yes” para confirmar.
duration-unreadable = Não entendi essa duração. Tente 90s, 10m, 1h30m ou 1d.
duration-out-of-range = Escolha um tempo entre { $shortest } segundos e { $longest } dias, como 2h.
hours-unreadable = { $service ->
        [page] Não entendi esse horário. Tente 23:00-08:00.
       *[chat] Não entendi esse horário. Tente /quiet 23:00-08:00 ou /quiet off.
    }
away-how-long = Por quanto tempo? Tente /away 3d, /away 5h ou /away until monday.
day-unreadable = Preciso de um dia da semana, ou de uma data nos próximos { $most } dias, como { $example }.
setting-unknown = Não existe o ajuste “{ $word }”. /settings mostra a lista.
setting-cover = Escolha /settings cover bot ou /settings cover spymaster.
setting-on-or-off = Escolha on ou off, como em /settings multiword on.
setting-cover-fixed = Quem cobre não muda no meio do jogo. Mude quando este acabar.
played-before = Você tinha um lugar neste jogo antes de eu apagar seus dados, então fica de fora. Pode jogar o próximo.
no-onlooker = Você esteve neste jogo antes de eu apagar seus dados, então cabe aos outros encerrá-lo.
