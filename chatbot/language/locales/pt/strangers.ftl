## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Procurando uma dupla para <b>{ $mode }</b> ({ $language }). O jogo começa assim que alguém quiser o mesmo. Procuro durante um dia.
find-delayed = Você deixou vários jogos com desconhecidos pela metade, então a busca começa em { $time }. Terminar os jogos encurta a espera.
find-as = A outra pessoa vai ver o nome <b>{ $name }</b>, e mais nada sobre você.{ $service ->
        [page] {""}
       *[chat] {" "}Mude com /find as NOME.
    }
find-count = Outras pessoas na fila neste idioma: { $coop } para o cooperativo, { $duet } para o Dueto.
find-met = 🤝 Achei uma dupla para você: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}A conversa é só por reações, até as duas pessoas mandarem /talk on. Se precisar, use /block ou /report.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Parei de procurar.
       *[no] Você não estava esperando ninguém. /find procura uma dupla.
    }
find-lapsed = Passou um dia e ninguém quis esse jogo, então parei de procurar.
find-too-many = Você tem { $most } jogos em curso com desconhecidos. Termine um primeiro.
find-other-name = { $why } Escolha o nome que os desconhecidos vão ver, assim: /find as Ariel
usage-find = Não conheço “{ $word }”. Tente /find, /find coop ou /find duet, com um idioma como pt. /find off cancela a busca.
button-ai-meanwhile = Jogar com a IA até lá
button-stop-waiting = Parar a busca
button-wait-again = Procurar mais um dia
push-found = Achei uma dupla para você.
name-obscene = Desconhecidos veriam esse nome, e ele pode ofender.
name-poses = Esse nome pode ser confundido com a administração ou o bot.
name-taken = Esse nome já está em uso, ou parece com um que está.
not-for-strangers = Não transmito isso entre desconhecidos, porque pode ofender. Escolha outras palavras.
talk-strangers = Entre desconhecidos só há reações, até as duas pessoas ligarem a conversa.{ $service ->
        [page] {""}
       *[chat] {" "}Ligue a sua com /talk on.
    }
talk-no-stranger = Isso é para jogos com desconhecidos. Aqui a conversa já está ligada.
talk-turned = { $on ->
        [yes] Você ligou a conversa. Ela funciona quando as duas pessoas ligarem, e /talk off desliga.
       *[no] Conversa desligada: só passam reações.
    }
talk-turned-on = 💬 <b>{ $name }</b> ligou a conversa.{ $service ->
        [page] {""}
       *[chat] {" "}Funciona se você também ligar: /talk on
    }
usage-talk = Não conheço “{ $word }”. Tente /talk on ou /talk off. /say manda uma frase.
blocked = Você bloqueou { $name }, que não fica sabendo. Nenhum convite, conversa ou busca junta vocês de novo.{ $left ->
        [yes] {" "}Você saiu dos jogos com essa pessoa.
       *[no] {""}
    }
unblocked = Você desbloqueou { $name }.
reported = Denunciei { $name } à administração, com as dicas e a conversa do último jogo de vocês. A pessoa não fica sabendo.{ $blocked ->
        [yes] {""}
       *[no] {" "}Você também pode bloqueá-la.
    }
whom = { $verb ->
        [block] Quem devo bloquear?
        [unblock] Quem devo desbloquear?
       *[report] Quem devo denunciar?
    }
whom-nobody = { $verb ->
        [unblock] Você não bloqueou ninguém.
       *[other] Isso só vale para quem já jogou com você, e ainda não há ninguém.
    }
button-defence = { $verb ->
        [block] Bloquear
        [unblock] Desbloquear
       *[report] Denunciar
    }
not-a-partner = Essa pessoa apagou a conta, ou não jogou com você.
not-blocked = Essa pessoa não está bloqueada.
block-too-many = Você pode bloquear até { $most } pessoas. Desbloqueie uma primeiro.
report-too-often = Você pode fazer { $most } denúncias por dia. Bloquear não tem esse limite.
invite-declined-today = { $name } não aceitou seu último convite. Você pode convidar de novo depois de um dia.
banned = A administração proibiu você de jogar aqui. { $service ->
        [page] Você ainda pode baixar ou apagar seus dados.
       *[chat] /mydata e /forgetme ainda funcionam.
    }
topic-strangers = Desconhecidos
about-find = /find – jogar com alguém desconhecido
about-talk = /talk on – mais que reações, se as duas pessoas quiserem
about-block = /block – nunca mais ter notícias de alguém
about-unblock = /unblock – desfazer isso
about-report = /report – denunciar alguém à administração
menu-find = Jogar com alguém desconhecido
menu-block = Bloquear alguém
menu-report = Denunciar alguém à administração
page-find = Procurar dupla
page-find-link = { $waiting ->
        [yes] 🔎 Procurando uma dupla…
       *[no] Ninguém livre? Ache uma dupla{ $count ->
            [0] {""}
           *[other] {" "}({ $count } na fila)
        }
    }
page-about-find = Jogue com alguém desconhecido que queira o mesmo jogo. A pessoa vê o nome abaixo, e mais nada sobre você.
page-turn-talk = { $on ->
        [yes] Desligar conversa
       *[no] Ligar conversa
    }
page-partners = Bloquear ou denunciar
page-about-partners = Quem jogou com você por último, e todos os que você bloqueou. Ninguém fica sabendo do que você faz aqui.
page-no-partners = Você ainda não jogou com ninguém.
page-confirm-defence = { $verb ->
        [block] Bloquear { $name }? Você sai dos jogos por convite com essa pessoa.
       *[report] Denunciar { $name }? A administração recebe as dicas e a conversa do último jogo de vocês.
    }
