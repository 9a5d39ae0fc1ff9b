## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Ajustes</b> dos jogos que você cria aqui
       *[no] <b>Ajustes</b>
    }
settings-remind = Lembrete: o primeiro chega após <b>{ $value }</b>
settings-timer = Ampulheta: dura <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Autoampulheta: viro a ampulheta <b>a cada turno</b> nos jogos de equipes
       *[no] Autoampulheta: a ampulheta só corre <b>quando alguém a vira</b>
    }
settings-timezone = { $unset ->
        [yes] Fuso: o grupo <b>não tem fuso horário</b>
       *[no] Fuso: silêncio das 23:00 às 08:00 em <b>{ $value }</b>, para quem não definiu o seu
    }
settings-cover = Cobertura: no cooperativo, <b>{ $value ->
        [bot] o bot
       *[spymaster] o espião-mestre
    }</b> escolhe a palavra do adversário
settings-multiword = Expressões: dicas de várias palavras estão <b>{ $value ->
        [yes] permitidas
       *[no] proibidas
    }</b>
settings-digest = Resumo: a classificação semanal, às segundas, está <b>{ $value ->
        [yes] ligada
       *[no] desligada
    }</b>
settings-how = { $buttons ->
        [yes] Toque num ajuste para mudar.
       *[no] Mude assim: /settings remind 30m.
    }
settings-other-time = Para outro tempo, escreva: /settings { $name } 45m
settings-other-zone = Onde está a maioria de vocês? Com um fuso, não acordo ninguém à noite. Para outra cidade, escreva: /settings timezone Recife
settings-changed = Salvo. { $setting }.
setting-from-next-game = Um tempo mais curto só vale a partir do próximo jogo de equipes.
settings-time-there = A hora lá agora é { $time }.
setting-name-remind = Lembrete
setting-name-timer = Ampulheta
setting-name-autotimer = Autoampulheta
setting-name-timezone = Fuso
setting-name-cover = Cobertura
setting-name-multiword = Expressões
setting-name-digest = Resumo
button-all-settings = ‹ Todos os ajustes
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Após
           *[no] Por
        } { $time }
    }
button-on = Ligar
button-off = Desligar
button-no-zone = Sem fuso
button-coverer = { $who ->
        [bot] O bot
       *[spymaster] O espião-mestre
    }

## A person's own

solo-reminders = { $on ->
        [yes] Lembro você de um jogo solo após <b>{ $time }</b>.
       *[no] <b>Não mando lembretes</b> de jogos solo.
    }
zone-unset = Você não tem fuso próprio, então uso o de cada grupo, ou UTC.
zone-set-one = Defina um com /timezone.
zone-how = Escolha onde você está, ou escreva sua cidade: /timezone Recife
zone-unknown = Não conheço esse fuso. Tente uma cidade maior por perto, um fuso como America/Sao_Paulo, ou UTC-3.
quiet-which = Você quis dizer a partir de { $night } ou de { $day }? Nada mudou ainda.
button-hours = { $start }–{ $end } ({ $length })
