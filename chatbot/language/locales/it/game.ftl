## The lobby

lobby-title = { $mode ->
        [duet] <b>Un Duetto:</b> due lati della stessa chiave. Date indizi a turno e cercate insieme 15 agenti.
        [classic] <b>Una partita a Codenames:</b> due squadre, ognuna con un capo e i suoi operativi.
        [three] <b>Una partita in tre:</b> due capi rivali con un operativo in comune.
        [coop] <b>Una partita co-op:</b> un capo e i suoi operativi, contro di me.
       *[none] <b>Una partita a Codenames.</b> In due si gioca in co-op (o /new duet), in tre con un operativo in comune, da quattro in su a squadre.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Non c’è ancora nessuno.
lobby-how = { $buttons ->
        [yes] Tocca Entra per un posto qualsiasi, o scegline uno. Quando ci siete tutti, tocca Inizia.
       *[no] Scrivi /join per un posto qualsiasi, o scegline uno, tipo /join spymaster. Quando ci siete tutti, scrivi /begin.
    }
lobby-zone = { $buttons ->
        [yes] Imposta qui sotto un fuso orario, e di notte lascio tutti in pace.
       *[no] Qual è il fuso orario del gruppo? Con /settings timezone Roma, o un’altra città, di notte lascio tutti in pace.
    }
lobby-stalled = La partita non è iniziata. Chi partecipa può avviarla con /begin, e chiunque qui può annullarla con /stop. Altrimenti la chiudo tra { $time }.
lobby-expired = Nessuno ha iniziato la partita, così ho chiuso la stanza. /new ne apre un’altra.
lobby-closed = La stanza è chiusa. /new ne apre un’altra.
joined = { $name } entra come { seat }.
left = { $name } ha lasciato la partita.
teams-below = Puoi entrare: guarda il messaggio qui sotto.
rematch-call = <b>Rivincita</b>, { $names }!
game-begun = La partita è iniziata.
lobby-open = La stanza è aperta.
shuffled = Ho mescolato i posti.
you-are-in = Sei dentro: { seat }.
you-were-kicked = { $title }: ti è stato tolto il posto. Con /join nel gruppo ne ottieni un altro.
kicked = { $name } è fuori dalla partita.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Turno { $turn }</b>
        [coop] <b>Turno { $turn }</b>
       *[other] <b>Tocca ai { team-name }</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] tentativi illimitati
        [one] ancora 1 tentativo
       *[other] ancora { $count } tentativi
    }
board-await-clue = { $names }, serve un indizio. Mandamelo in privato, tipo <b>oceano 2</b>.
board-reply-with-clue = { $names }, serve un indizio. Scrivilo in risposta a questo messaggio, tipo <b>oceano 2</b>.
board-await-guess = { $names }, è ora di indovinare. { $buttons ->
        [yes] Tocca una parola, poi Scopri.
       *[no] Scrivi /guess e una parola.{ $service ->
            [signal] {" "}O rispondi qui con la sola parola.
           *[other] {""}
        }
    }
board-may-pass = Oppure chiudi il turno con /pass.
board-await-cover = { $names }, scegli quale agente { other-colour } far coprire all’avversario{ $buttons ->
        [yes] .
       *[no] : /cover e una parola.
    }
board-await-approval = { $names }, l’altro capo chiede se accetti un indizio: /allow o /refuse.
board-await-challenge = { $names }, il tuo indizio è contestato e i tentativi sono sospesi. /concede chiude il turno, /insist mantiene l’indizio.
board-await-penalty = { $names }, puoi coprire gratis un tuo agente{ $buttons ->
        [yes] : toccalo.
       *[no] , con /cover e una parola.
    } Poi dai l’indizio.
board-sand = ⏳ Clessidra: ancora { $left }. Resta ferma quando tutti quelli che potrebbero giocare dormono o sono via.
board-sand-brief = ⏳ { $left }
board-end-turn = { $names }: <b>Fine turno</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}con /pass
    }, o si rischia un altro tentativo.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, ancora un tentativo: manca una parola di un indizio precedente.
last-turn = <b>Ultimo turno:</b> chiuderlo significa perdere, quindi avanti.
board-seat-empty = { $service ->
        [page] La partita aspetta un { seat }. Qualcuno può prendere il posto, oppure subentro io.
       *[chat] La partita aspetta un { seat }. Qualcuno può prendere il posto con { join-command }, e in /help trovi altre soluzioni.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Non resta nessuno a indovinare dopo il prossimo indizio. Deve entrare qualcuno, oppure subentro io.
       *[chat] ⚠️ Non resta nessuno a indovinare dopo il prossimo indizio. { $group ->
            [yes] Nel gruppo può entrare qualcuno con /join { $seat }, o io con /addbot { $seat }.
           *[no] Con /addbot { $seat } subentro io.
        }
    }
board-in-words = Sul tavolo: { $words }{ $why ->
        [forbidden] {"\u000A"}(Qui le foto sono vietate. Un admin può consentirle.)
        [failed] {"\u000A"}(Non ho potuto inviare l’immagine. Con /board ci riprovo.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Tocca Scopri per confermare.
unmarked = Hai tolto il segno da { $word }.
marks-cleared = Hai tolto i tuoi segni.
reveal-what = Prima tocca una parola, poi Scopri entro un minuto.
revealed = { $outcome } · { $next }
may-end-turn = Chiudi il turno, o rischia un altro tentativo.
turn-is-over = Il turno è finito.
game-is-over = La partita è finita.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Ancora nessun segno
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: non posso scriverti finché non apri una chat con me. { $buttons ->
        [yes] Prendi la chiave qui sotto.
       *[no] Mandami /key in privato.
    } Poi dai una parola e un numero, senza altri aiuti.
agents-left = { $mode ->
        [coop] Agenti rimasti: { dot } vostri { $ours }, { other-dot } avversari { $theirs }
       *[other] Agenti rimasti: 🔴 rossi { $red }, 🔵 blu { $blue }
    }
team = { dot } Capo: { $spymaster }{ $count ->
        [0] {""}
       *[other] , con { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] indovina
       *[other] indovinano
    } per entrambe le squadre
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Chiudi il turno</b> con /pass, o rischia un altro tentativo.
           *[no] Continua ({ $left }), oppure /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Turno { $turn }
        [coop] Turno { $turn }
       *[other] Tocca ai { team-name }
    }
clue-sent = { $title }: il tuo indizio <b>{ $clue }</b> è sul tavolo.
cover-made = Hai coperto { $word }.
cover-declined = Niente copertura. Ora dai l’indizio.
mean-noted = { $any ->
        [yes] 🎯 Intendi { $words }.
       *[no] 🎯 Quali parole intendi?
    }
mean-how = { $any ->
        [yes] Ora manda l’indizio. Nessuno vede queste parole prima della fine.
       *[no] { $buttons ->
            [yes] Toccale, poi manda l’indizio. Nessuno le vede prima della fine.
           *[no] Manda /mean e le parole, poi l’indizio. Nessuno le vede prima della fine.
        }
    }
mean-kept = 🎯 Annotato per la fine della partita.
mean-in-private = Dimmi in privato quali parole intendi, o le sapranno tutti.

## The key

key-title = { dot } <b>La tua chiave</b> · { $title }. Guidi i { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>A te l’indizio.</b> Manda una parola e un numero, tipo <b>oceano 2</b>.
key-await-cover = <b>Tocca a te.</b> Scegli quale agente { other-colour } far coprire all’avversario{ $buttons ->
        [yes] .
       *[no] : /cover e una parola.
    }
key-await-approval = <b>Decidi tu.</b> L’altro capo vuole dare l’indizio <b>{ $clue }</b>. Lo accetti (/allow) o lo rifiuti (/refuse)?
key-await-challenge = <b>Il tuo indizio { $clue } è contestato.</b> /concede chiude il tuo turno e regala agli altri una copertura. /insist lo mantiene.
key-await-penalty = <b>Tocca a te.</b> Il loro indizio non era valido, quindi puoi coprire un tuo agente{ $buttons ->
        [yes] : toccalo.
       *[no] : /cover e una parola, o solo /cover per rinunciare.
    }
key-etiquette = Il capo dà l’indizio e basta: non aiuta, non reagisce a quel che dice la squadra e non indovina.
key-page = ({ $page }/{ $pages }, tocca ancora)
key-sent = { $name }, la tua chiave è nella nostra chat privata.
picture-key = Chiave dei { team-name }

## What has happened

history-title = <b>Gli indizi</b>
history-empty = Ancora nessun indizio.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Nessun indizio
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] agente rosso
        [blue] agente blu
        [bystander] passante
       *[assassin] l’assassino
    })
word-covered = { $mode ->
        [coop] l’avversario ha coperto { $word }
       *[other] i { team-name } hanno coperto gratis { $word }
    }
turn-ended = { $why ->
        [side-found] lato completato
        [passed] passo
        [invalid-clue] non valido
        [not-understood] non capito
        [taken-back] ritirato
        [skipped] saltato
        [timed-out] tempo scaduto
       *[other] {""}
    }

## Disputes

clue-asked = Ho chiesto a { $names } se <b>{ $clue }</b> vale. Intanto puoi mandare un altro indizio al suo posto.
clue-doubt = Forse è troppo vicino a { $word }.
clue-in-question = L’indizio sarebbe: { $clue }
clue-forfeits = { $name } ha dato un indizio in conflitto con { $word } e l’hanno sentito tutti: il turno finisce.
challenged = { $name } contesta l’indizio.
conceded = { $name } cede: il turno finisce.
insisted = { $name } insiste: l’indizio resta.
allowed = { $name } non ha obiezioni.
disallowed = { $name } non accetta quell’indizio. Nessuna penalità.
clue-dropped = Il capo che doveva giudicare l’indizio è uscito, quindi l’indizio non è sul tavolo. Ridallo, o danne un altro.
challenge-lapsed = La contestazione è rimasta senza risposta: l’indizio resta.

## Stalls

timer-turned = { $name } ha girato la clessidra.
timer-ran-out = ⌛ Il tempo della clessidra è scaduto.
skipped = { $name } manda avanti la partita.
stalled = <b>La partita aspetta ancora { $names }.</b> Ecco come sbloccarla:
stalled-empty = { $names }, <b>così la partita non può andare avanti.</b>
way-timer = • /timer: chiunque giochi può girare la clessidra. Finita la sabbia, si va avanti.
way-skip = • /skip: chi è nella stessa squadra può sbloccarla subito.
way-takeover = • /takeover: chi è nella stessa squadra può diventare capo, purché resti un operativo.
way-join = • { join-command }: chi non ha giocato per un’altra squadra può entrare{ $leads ->
        [yes] , e poi usare /takeover.
       *[no] {" "}e indovinare.
    }
way-end = • Con /resign la tua squadra abbandona la partita, e { $stalled ->
        [yes] ora chiunque giochi può
       *[no] chi l’ha creata o un admin può
    } terminarla con /stop.
replaced = { $title }: la partita aspettava, così qualcuno della tua squadra è subentrato come capo. Hai visto la chiave: niente aiuti, per favore.
archive-notice = Qui nessuno gioca da un pezzo. Senza nuove mosse, archivio la partita tra { $days ->
        [one] un giorno
       *[other] { $days } giorni
    }. /board la mostra.
shut-out = { $service ->
        [page] { $title }: lì non posso scrivere, quindi la partita aspetta. Riprende quando mi riaggiungono o mi ridanno la parola. Puoi anche arrenderti o uscire.
       *[chat] { $title }: lì non posso scrivere, quindi la partita aspetta. Riprende quando mi riaggiungono o mi ridanno la parola. Puoi anche usare /resign o /leave qui.
    }

## Reminders

reminder = ⏰ <b>Tocca a te:</b> { $title }.
reminder-lapsed = ⏰ { $title }: la contestazione è rimasta senza risposta, quindi il tuo indizio resta.
reminder-also = <b>Tocca a te anche qui:</b> { $title }.
reminder-more = E in { $count ->
        [one] un’altra partita
       *[other] altre { $count } partite
    }: vedi /games.
snoozed = Te lo ricordo di nuovo tra { $time }.
reminder-in-group = ⏰ La partita aspetta da { $waited }.
catch-up = { $acted ->
        [yes] Dalla tua ultima mossa:
       *[no] Finora:
    }
catch-up-more = { $service ->
        [page] … (il resto è in «Mosse»)
       *[chat] … (il resto è in /history)
    }
catch-up-nothing = Dalla tua ultima mossa non è successo niente.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Vincono i Rossi
        [blue] Vincono i Blu
       *[none] Nessun vincitore
    }
ending-score = { $won ->
        [no] Sconfitta
       *[yes] Vittoria
    } · Punti: { $score }
picture-winner = { $winner ->
        [red] Vincono i Rossi
        [blue] Vincono i Blu
       *[none] Nessun vincitore
    }
picture-score = { $won ->
        [no] Sconfitta
       *[yes] Vittoria · { $score ->
            [one] 1 punto
           *[other] { $score } punti
        }
    }
picture-found = { $found } su { $of }
ended-meanwhile = 🏁 { $title }: la partita è finita. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Rossi
       *[blue] Blu
    }
ending-why = { $ending ->
        [all-found] Hanno trovato tutti i loro agenti.
        [assassin] I { ending-loser } hanno incontrato l’assassino.
        [resigned] I { ending-loser } si sono arresi.
        [archived] Nessuna mossa per 90 giorni: la partita è archiviata.
        [called-off] Il gestore ha chiuso questa partita. Non conta per nessuno.
       *[stopped] La partita è stata interrotta.
    }
ending-hints = Gli aiutini ti sono costati { $cost ->
        [one] un punto
       *[other] { $cost } punti
    }.
ending-lead = { $count ->
        [one] Ai rivali mancava un agente, che vale un punto.
       *[other] Ai rivali mancavano { $count } agenti, che valgono { $count } punti.
    }
ending-quitter = Vale come sconfitta per i { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] L’avversario ha coperto per primo tutti i suoi agenti.
            [one] Agenti tutti trovati: all’avversario ne mancava uno.
           *[other] Agenti tutti trovati: all’avversario ne mancavano { $score }.
        }
        [assassin] È uscito l’assassino.
        [out-of-turns] I turni sono finiti.
        [out-of-reach] Restano troppo pochi agenti avversari per il punteggio richiesto.
        [missed] Questa missione non ammetteva errori.
        [resigned] Partita abbandonata.
        [archived] Nessuna mossa per 90 giorni: la partita è archiviata.
       *[stopped] La partita è stata interrotta, e vale come sconfitta.
    }
ending-unfound-title = <b>Rimaste sul tavolo</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, vuoi arrenderti{ $mode ->
        [coop] ? La partita vale 0 punti.
        [duet] ? La partita vale 0 punti.
       *[other] {" "}a nome dei { team-name }? Vince l’altra squadra.
    } Per confermare: /resign yes
stop-is-rated = { $stalled ->
        [yes] L’attesa dipende dai { team-name }, quindi interrompere vale come una loro sconfitta nel rating.
       *[no] La partita è in corso, quindi interrompere vale come sconfitta dei { team-name } nel rating.
    }
confirm-stop = Terminare la partita per tutti? { $mode ->
        [coop] Vale 0 punti.{" "}
        [duet] Vale 0 punti.{" "}
       *[other] {""}
    }Per confermare: /stop yes
