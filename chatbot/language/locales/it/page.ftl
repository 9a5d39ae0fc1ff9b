## The board in a browser

button-open-board = Apri il tavolo
app-link = Con questo link accedi a tuo nome da un browser. Vale una volta sola, entro dieci minuti: non inoltrarlo. /app off ti disconnette ovunque.
app-off = Ho chiuso il tuo accesso ovunque. Con /app accedi di nuovo.
app-not-on = Il mio gestore non ha attivato il tavolo nel browser. Qui in chat il gioco funziona per intero.
app-sent = il tuo link al tavolo è nella nostra chat privata.
app-in-group = Ognuno apre il tavolo a proprio nome. /app in privato dà un link per qualsiasi browser.
usage-app = Non conosco «{ $word }». Prova /app o /app off.
page-loading = Apro Codenames…
page-needs-script = Questa pagina richiede JavaScript. Il gioco funziona per intero anche in chat.
page-offline = Connessione persa. Mi ricollego…
page-no-link = Non hai fatto l’accesso. Apri qui un link di accesso: lo trovi nelle impostazioni su un altro tuo dispositivo. Se giochi con il bot in chat, puoi anche chiederglielo in privato con /app.
page-link-ended = Questo link non funziona più: dura dieci minuti e vale una volta sola. Prendine uno nuovo dove hai preso questo.
page-bad-launch = Telegram non ha confermato chi sei. Chiudi e riapri il tavolo dalla chat.
page-old-launch = Questa pagina è aperta da troppo tempo. Chiudila e riaprila dalla chat.
page-no-seat = Non hai un posto in quella partita, o l’hai lasciata. Chiedi il link d’invito a chi ci gioca.
page-lobby = { $two ->
        [yes] Manda questo link a chi vuoi invitare. Appena entra, si comincia.
       *[no] Invita gli altri, scegliete i posti e iniziate.
    }
page-too-many = Hai troppe di queste pagine aperte. Chiudine una e ricarica questa.
page-slow-down = Troppo veloce per me. Aspetta qualche secondo e riprova.
page-too-large = È troppo lungo per me.
page-unreadable = Non riesco a leggere la richiesta. Ricarica la pagina.
page-foreign = La richiesta veniva da un altro sito, quindi non ho fatto nulla.
page-no-answer = La tua mossa è salvata, ma non ancora elaborata.
page-stale = Il tavolo è cambiato un attimo prima, quindi la mossa non conta.
page-board = Il tavolo
page-history = Mosse
page-table = Squadre…
page-close = Chiudi
page-reader = Accesso come { $name }
page-sign-out = Disconnetti
page-yes = Sì
page-no = No
page-hide-key = Nascondi chiave
page-show-key = Mostra chiave
page-clue = Indizio
page-clue-example = oceano 2
page-send = Invia
page-ask = Chiedi prima
page-allowed = Per l’arbitro va bene.
page-reveal = Scopri { $word }
page-rejoin = Riprendi il posto
page-to-rematch = Vai alla rivincita
page-next-mission = Prossima missione
page-covered = coperta
page-marked-by = segnata da { $names }
page-for-side = { $what } per { $names }
page-confirm-cover = Coprire { $word }?
page-kick = Rimuovi { $name }…
page-snooze = Ricordamelo tra un’ora
page-confirm-kick = Togliere il posto a { $name }?
page-word-owed = Ancora un tentativo: manca una parola di un indizio precedente.
page-seat-empty = Tocca a un posto rimasto vuoto. Le soluzioni sono in «Squadre…».
page-bot-stuck = 🤖 Non mi viene nessuna mossa. Continuo a provarci.
page-dispute = { $phase ->
        [approval] Un indizio va approvato.
        [challenge] L’indizio è contestato.
       *[penalty] L’indizio non era valido.
    }
page-two-sides = ★ agente e ✖ assassino, dal lato di { $red } (◆) e di { $blue } (●).
page-state = { $state ->
        [yours] tocca a te
        [lobby] non iniziata
       *[theirs] in attesa
    }
page-identity = { $look ->
        [red] agente rosso
        [blue] agente blu
        [agent] agente
        [assassin] assassino
       *[bystander] passante
    }
page-agents = { $team ->
        [red] Agenti rossi rimasti
        [blue] Agenti blu rimasti
       *[none] Agenti rimasti
    }: { $count }
page-doubtful = { $clashes ->
        [yes] Forse è troppo vicino a { $word }.{" "}
       *[no] {""}
    }{ $judged ->
        [yes] Prima chiederò all’altro capo.
       *[no] Se lo invii, vale.
    }
page-prompt = { $phase ->
        [guess] <b>Indovina.</b> Tocca una parola, poi Scopri.
        [cover] <b>A te.</b> Tocca l’agente da far coprire all’avversario.
        [approval] <b>Decidi tu.</b> L’altro capo può dire <b>{ $clue }</b>?
        [challenge] <b>Il tuo indizio è contestato.</b> Se cedi, il turno finisce.
        [penalty] <b>Il loro indizio non era valido.</b> Tocca un tuo agente per coprirlo, poi dai l’indizio.
       *[clue] <b>A te l’indizio:</b> una parola e un numero.{ $alone ->
            [yes] {""}
           *[no] {" "}Tocca le parole che intendi, da mostrare alla fine.
        }
    }
page-key-first = <b>Tocca a te:</b> c’è una parola da coprire. Prima mostra la chiave.
page-confirm = { $verb ->
        [hint] Vuoi un aiutino? In allenamento costa un punto, e una missione varrà al massimo una stella.
        [skip] Saltare il turno della tua squadra?
        [takeover] Vuoi diventare capo? Vedrai la chiave e in questa partita non indovinerai più.
        [resign] Vuoi arrenderti? Vale come sconfitta.
        [leave] Lasciare il tuo posto in questa partita?
       *[stop] Terminare la partita per tutti?{ $rated ->
            [yes] {" "}Può valere come sconfitta nel rating.
           *[no] {""}
        }
    }
