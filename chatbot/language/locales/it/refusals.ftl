# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Qualcosa è andato storto da parte mia, e non è cambiato nulla. Riprova.
       *[chat] Qualcosa è andato storto da parte mia, e non è cambiato nulla. /board mostra a che punto è la partita.
    }
game-unreadable = { $service ->
        [page] Non riesco più a leggere quella partita e l’ho messa da parte. Puoi crearne un’altra.
       *[chat] Non riesco più a leggere la partita che c’era qui e l’ho messa da parte. /new ne crea un’altra.
    }
record-unreadable = Non riesco a leggere qualcosa che avevo salvato per te o per questa chat. L’ho conservato, e il mio gestore può ripararlo. Fino ad allora non posso fare ciò che chiedi.

## From the rules

illegal-game-over = { $service ->
        [page] Quella partita è finita.
       *[chat] Quella partita è finita. /rematch ne crea un’altra.
    }
illegal-not-seated = { $service ->
        [page] Non sei in questa partita. Prima prendi un posto.
       *[chat] Non sei in questa partita. Prendi un posto con /join.
    }
illegal-not-your-turn = È il turno dei { team-name }. Ti avviso quando tocca a te.
illegal-not-a-spymaster = { $service ->
        [page] Può farlo solo un capo.
       *[chat] Può farlo solo un capo. /help mostra cosa puoi fare tu.
    }
illegal-seen-the-key = Hai visto la chiave, quindi indovinano gli altri. In questa partita puoi fare solo il capo.
illegal-no-clue-yet = Non c’è ancora un indizio. Ti avviso quando arriva.
illegal-clue-already-given = Questo turno ha già il suo indizio, e si sta indovinando.
illegal-number-out-of-range = Il numero di un indizio va da 0 a 9, oppure è «illimitato».
illegal-forbidden-clue = Quell’indizio è in conflitto con { $word }, che è ancora sul tavolo. Scegline un altro.
illegal-multiword-clue = { $service ->
        [page] Un indizio è una sola parola. Il gruppo, o chi ti ha mandato l’invito, può ammetterne di più nelle impostazioni.
       *[chat] Un indizio è una sola parola. Il gruppo, o chi ti ha mandato l’invito, può ammetterne di più con /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } non è sul tavolo.
       *[chat] { $word } non è sul tavolo. /board mostra le parole.
    }
illegal-already-covered = La parola { $word } è già coperta. Scegline una ancora visibile.
illegal-guess-first = Fai almeno un tentativo prima di chiudere il turno.
illegal-cover-first = { $service ->
        [page] Prima tocca l’agente da far coprire all’avversario.
       *[chat] Prima scegli l’agente da far coprire all’avversario: /cover e una parola.
    }
illegal-free-cover-due = Hai ancora una copertura gratis, e con l’indizio la perderesti. Prima copri un tuo agente, oppure rinuncia.
illegal-no-cover-due = { $service ->
        [page] Ora non c’è niente da coprire.
       *[chat] Ora non c’è niente da coprire. /board mostra a chi tocca.
    }
illegal-cannot-cover = Va coperto un agente { $team ->
        [red] rosso
       *[blue] blu
    }. { $service ->
        [page] Controlla la chiave.
       *[chat] Controlla la chiave con /key e mandami la parola, meglio se in privato.
    }
illegal-no-team-to-resign = { $service ->
        [page] Giochi per entrambe le squadre, quindi può arrendersi solo un capo. Tu puoi uscire.
       *[chat] Giochi per entrambe le squadre, quindi può arrendersi solo un capo. Tu puoi uscire con /leave.
    }
illegal-just-arrived = { $service ->
        [page] Sei in partita da poco, quindi la resa spetta al resto della squadra. Tu puoi uscire.
       *[chat] Sei in partita da poco, quindi la resa spetta al resto della squadra. Tu puoi uscire con /leave.
    }
illegal-already-seated = { $service ->
        [page] Sei già dentro.
       *[chat] Sei già dentro. Con /leave lasci il posto.
    }
illegal-seat-taken = { $service ->
        [page] Quel posto da capo è occupato. Puoi entrare come operativo.
       *[chat] Quel posto da capo è occupato. Prova /join operative.
    }
illegal-sits-out = Ora la tua squadra ha un altro capo e tu hai visto la chiave, quindi stavolta resti a guardare. Puoi giocare la prossima.
illegal-seat-empty = { $service ->
        [page] Il posto di { seat } è vuoto. Qualcuno deve prenderlo, o darlo a me.
       *[chat] Il posto di { seat } è vuoto. Qualcuno può prenderlo con { join-command }, o darlo a me con /addbot.
    }
illegal-table-full = La partita è al completo. Puoi guardare, ed entrare nella prossima.
illegal-two-spymasters = { $service ->
        [page] In co-op c’è un solo capo, quindi uno di voi deve fare l’operativo. Oppure aspettate altre persone.
       *[chat] In co-op c’è un solo capo, quindi uno di voi deve mandare /join operative. Oppure aspettate altre persone.
    }
illegal-cannot-change-team = Giochi con i { team-name }, e in partita non si cambia squadra.
illegal-last-operative = Nella tua squadra non resterebbe nessuno a indovinare. Prima deve entrare qualcun altro.
illegal-nobody-to-ask = Non c’è un capo avversario a cui chiedere. Se ti sembra valido, dai pure l’indizio.
illegal-opponents-only = Solo il capo avversario può contestare un indizio.
illegal-nothing-to-challenge = Un indizio si può contestare solo mentre la sua squadra indovina. Se ce ne si accorge dopo, resta valido.
illegal-clue-stands = Questo indizio resta: è stato approvato o già contestato, oppure chi l’ha dato ha lasciato la partita.
illegal-nothing-to-answer = { $service ->
        [page] Nessuno aspetta quella risposta da te.
       *[chat] Nessuno aspetta quella risposta da te. /board mostra a chi tocca.
    }
illegal-clue-is-challenged = L’indizio è contestato e i tentativi sono sospesi. Ti avviso quando si risolve.
illegal-no-clock-in-coop = { $service ->
        [page] In co-op e a Duetto non si perde per il tempo: niente clessidra e niente turni saltati.
       *[chat] In co-op e a Duetto non si perde per il tempo: niente clessidra e niente turni saltati. /help mostra come andare avanti.
    }
illegal-teammates-only = { $service ->
        [page] Solo chi è in quella squadra può saltarne il turno. Tu puoi girare la clessidra.
       *[chat] Solo chi è in quella squadra può saltarne il turno. Tu puoi girare la clessidra con /timer.
    }
illegal-your-own-move = { $service ->
        [page] Tocca proprio a te.
       *[chat] Tocca proprio a te. /help mostra cosa puoi fare.
    }
illegal-not-overdue = { $service ->
        [page] È presto: chi deve giocare non ha ancora ricevuto un promemoria. Aspetta un po’ o, se giocate a squadre, gira la clessidra.
       *[chat] È presto: chi deve giocare non ha ancora ricevuto un promemoria. Aspetta un po’ o, se giocate a squadre, gira la clessidra con /timer.
    }
timer-is-running = La clessidra è già girata: ancora { $left }.
nothing-to-snooze = Nessuna partita ti aspetta, quindi non c’è niente da rimandare.

## Finding the game

no-game-here = Qui non c’è nessuna partita. /new ne crea una.
no-game-of-yours = Non sei in nessuna partita. Con /daily, /campaign e /solo giochi con me. Con gli amici: { how-to-start }
group-only = Quella partita è in un gruppo: fallo lì.
private-only = Questo funziona nella nostra chat privata.
game-is-running = { $service ->
        [page] Lì c’è già una partita in corso. Prima finiscila o interrompila.
       *[chat] Qui c’è una partita in corso. /board la mostra, /stop la termina.
    }
not-begun = { $service ->
        [page] La partita non è iniziata.
       *[chat] La partita non è iniziata. Con /join prendi un posto, con /begin si comincia.
    }
already-begun = La partita è già iniziata. /board la mostra.
join-to-begin = { $service ->
        [page] Prima prendi un posto.
       *[chat] Prima prendi un posto con /join.
    }
nothing-to-rematch = Qui non c’è una partita finita da rigiocare. /new ne crea una.
stale-button = { $buttons ->
        [yes] Quel pulsante
       *[no] Quella scelta
    } riguarda un turno, una domanda o una partita precedente, e ora non fa nulla.
stale-move = Il turno è finito un attimo prima della tua mossa, che quindi non conta. /board mostra la situazione.
edit-too-late = Il turno di quel messaggio è ormai finito, quindi la modifica non conta.
which-game = Per quale partita? { $buttons ->
        [yes] Toccala, o rispondi al suo messaggio.
       *[no] Scegline una.
    }
last-game-over = Non sei più in gioco nell’ultima partita che ti ho mostrato. Scegline un’altra, poi rimanda il messaggio.
no-such-game = Non hai partite con quel numero. /games le elenca.
not-your-button = Quel pulsante è per l’altra squadra.
anonymous = Se scrivi in forma anonima non so chi sei. Usa i pulsanti: dal tocco ti riconosco.
starter-or-admin = Può farlo solo chi ha creato la partita o un admin del gruppo.
kick-nobody = Qui non gioca nessuno con quel nome, quindi non è cambiato nulla.
kick-whom = A chi tolgo il posto? Manda /kick e un nome, oppure scegli:
kick-bot = Prima di iniziare, /addbot off mi fa uscire. In partita, una persona può prendere il mio posto con /join.

## Reading what was typed

too-long = È troppo lungo per me: al massimo { $most } caratteri.
unknown-command = Non conosco quel comando. /help elenca i miei.
takes-no-words = Dopo { $command } non va scritto niente, quindi non ho fatto nulla.{ $leave ->
        [yes] {" "}Da solo libera il tuo posto, mentre /kick lo toglie a qualcun altro.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Dai una parola e un numero, tipo «oceano 2».
       *[chat] Dai una parola e un numero, tipo /clue oceano 2.
    }
clue-needs-number = Un indizio finisce con il suo numero, da 0 a 9 o illimitato, tipo «oceano 2».
clue-or-talk = Se era un indizio, mandalo con una cifra, tipo «oceano 1».
clue-too-long = Un indizio ha al massimo { $most } lettere. Scegline uno più corto.
clue-not-a-word = Un indizio è fatto di lettere o cifre, seguite dal numero, tipo «oceano 2».
word-missing = Quale parola? Scrivila dopo il comando, tipo /guess mela.
word-unsure = Intendevi { $words }? Non è cambiato nulla.
usage-new = Non conosco «{ $word }». Prova /new, /new classic, /new coop, /new duet o /new three, con un codice come it o en per la lingua delle parole.
usage-join = Non conosco «{ $word }». Prova /join, /join red o /join blue spymaster.
usage-confirm = Non conosco «{ $word }». Manda il comando da solo, o con «yes» per confermare.
duration-unreadable = Non mi sembra una durata. Prova 90s, 10m, 1h30m o 1d.
duration-out-of-range = Scegli una durata tra { $shortest } secondi e { $longest } giorni, tipo 2h.
hours-unreadable = { $service ->
        [page] Non capisco quegli orari. Prova 23:00-08:00 o 23-8.
       *[chat] Non capisco quegli orari. Prova /quiet 23:00-08:00, /quiet 23-8 o /quiet off.
    }
away-how-long = Per quanto? Prova /away 3d, /away 5h o /away until monday.
day-unreadable = Mi serve un giorno della settimana, o una data entro i prossimi { $most } giorni, come { $example }.
setting-unknown = L’impostazione «{ $word }» non esiste. /settings le elenca.
setting-cover = Scegli /settings cover bot o /settings cover spymaster.
setting-on-or-off = Scegli on oppure off, tipo /settings multiword on.
setting-cover-fixed = Chi copre non si può cambiare durante una partita. Cambialo quando questa è finita.
played-before = Avevi un posto in questa partita prima che cancellassi i tuoi dati, quindi resti a guardare. Puoi giocare la prossima.
no-onlooker = Hai giocato in questa partita prima che cancellassi i tuoi dati, quindi spetta agli altri terminarla.
