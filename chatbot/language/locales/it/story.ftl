## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } ha scelto { $word }{ story-for-clue }.
        [gift] { $name } ha scelto { $word }{ story-for-clue }: era l’ultimo agente avversario.
        [lead] { $name } ha dato ai { team-name } il vantaggio decisivo con { $word }{ story-for-clue }.
        [last_agent] { $name } ha trovato l’ultimo agente, { $word }{ story-for-clue }.
        [last_miss] La vittoria è sfumata quando { $name } ha scelto { $word }{ story-for-clue }.
       *[cover] { $anyone ->
            [yes] { $name } ha chiuso la partita coprendo { $word }.
           *[no] L’avversario ha chiuso la partita coprendo { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}sull’indizio { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } ha gettato la spugna.
       *[stopped] ✋ { $name } ha interrotto la partita.
    }
story-best = ⭐ Miglior indizio: con <b>{ $clue }</b>, { $name } ha fatto trovare { $words }.
story-meant = 🎯 Con <b>{ $clue }</b>, { $name } intendeva { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Il senso degli indizi</b>
       *[no] ⛳ <b>Un modo per centrare il par</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 Dopo { $games } { $games ->
        [one] partita
       *[other] partite
    }: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 In questa serie: vittorie <b>{ $wins } su { $games }</b>, con { $points } { $points ->
        [one] punto
       *[other] punti
    }
story-you = { $side ->
        [won] La vittoria è tua. Bella partita!
       *[lost] Stavolta è andata male. Con una rivincita si rimedia.
    }
story-they = { $side ->
        [won] 🎉 Complimenti, { $names }!
        [lost] Sarà per la prossima, { $names }.
       *[neither] Grazie della partita, { $names }.
    }
ending-found = Agenti trovati: { $count } su 15.
picture-meant = parola da trovare
page-story = Il racconto

## Saying afterwards what a clue meant

button-meant = 🎯 Cosa intendevo
meant-which = 🎯 Cosa intendevi con <b>{ $clue }</b>? { $any ->
        [yes] Finora: { $words }.
       *[no] { $buttons ->
            [yes] Tocca le parole.
           *[no] Manda /meant { $word } e le parole, o sceglile una alla volta.
        }
    }
button-meant-done = { $any ->
        [yes] Fatto
       *[no] Salta
    }
meant-noted = 🎯 Annotato. Ora è nel racconto.
meant-nothing = In quella partita non hai indizi ancora da spiegare. Ciò che hai annotato prima di un indizio non si cambia.
meant-not-an-agent = Indica solo agenti tuoi che erano ancora sul tavolo quando hai dato quell’indizio.
page-tell-them = Fatto

## Past games

past-title = <b>Partite passate</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = Non conosco «{ $word }». Prova /past, o /past 2 per la seconda pagina.
button-past = Partite passate
button-replay = Replay
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = Il tavolo iniziale
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Sconfitta
       *[yes] Vittoria
    } · Punti: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] Hanno trovato tutti i loro agenti.
           *[no] L’avversario ha coperto per primo tutti i suoi agenti.
        }
        [assassin] Hanno incontrato un assassino.
        [out-of-turns] Hanno finito i turni.
        [out-of-reach] Il punteggio richiesto era ormai irraggiungibile.
        [missed] Un errore è stato fatale.
        [resigned] Hanno gettato la spugna.
       *[stopped] La partita è stata interrotta.
    }
replay-how = Rivedi la partita mossa per mossa, con o senza chiave.
usage-replay = Non conosco «{ $word }». In /past c’è un pulsante per il replay di ogni partita.
no-such-replay = Non c’è un replay per te con quell’id.
replay-players-share = Solo chi ha giocato una partita può condividerla.
button-share-replay = { $shared ->
        [yes] Non condividere più
       *[no] Condividi il replay
    }
replay-shared = { $shared ->
        [yes] Ora chiunque abbia questo link può guardare la partita e vedere i nomi dei giocatori: { $link }
       *[no] Il replay è di nuovo riservato ai giocatori e al loro gruppo.
    }
replay-shared-daily = Finché quel giorno non è finito ovunque, può guardare la partita solo chi ha concluso quella sfida. Poi potrà farlo chiunque abbia questo link, e vedrà il tuo nome: { $link }
page-past = Partite passate
page-replay = Replay
page-to-the-end = La partita
page-step = { $to ->
        [first] Inizio
        [previous] Indietro
        [next] Avanti
       *[last] Fine
    }
page-about-sharing-daily = Finché quel giorno non è finito ovunque, può guardare solo chi ha concluso questa sfida. Poi potrà farlo chiunque abbia questo indirizzo, e vedrà il tuo nome.
page-about-sharing = { $shared ->
        [yes] Chiunque abbia questo indirizzo può guardare la partita e vedere i nomi dei giocatori.
       *[no] Possono guardare la partita solo i giocatori e il loro gruppo.
    }

## The debrief

debrief-guessed = Ho scelto { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] {" "}(nesso: «{ $through }»)
       *[no] { $guessed ->
            [yes] , a naso
           *[no] {""}
        }
    }{ $later ->
        [yes] , in un turno successivo
       *[no] {""}
    }
debrief-assassin = ⚠️ Qui si è sfiorato l’assassino: { $word } (nesso: «{ $through }»).
page-debrief-legend = Di { $name }. ◎ indica cosa intendeva{ $ranked ->
        [yes] , e i numeri come l’ha letto l’IA.
       *[no] .
    }

## A pair's record

pair-together = 👥 Insieme: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } di fila
    }
pair-found = 🎯 { $guesser } trova ciò che intende { $giver }: <b>{ $share }%</b> ({ $found } su { $meant }).
pair-best = ⭐ Miglior indizio di { $giver }: <b>{ $clue }</b>, per { $words }.
pair-how = Annota le parole che intendi, prima di un indizio o a fine partita, per vedere quanto spesso vengono trovate.
pair-none = Non hai ancora risultati in coppia. Si parte con una co-op o un Duetto con un’altra persona.
pair-unknown = Non conosco partner con quel nome. Hai giocato con { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } agenti a partita
change-ratings = 📊 Rating: { $ratings }
change-month = 📊 { $team }, questo mese: { $figures }
page-with = Tu e { $name }
page-our-record = I nostri risultati
