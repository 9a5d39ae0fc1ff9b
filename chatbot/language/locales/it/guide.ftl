## Greetings and the rules

how-to-start = { $service ->
        [terminal] /new ti dà un codice da inoltrare. Oppure scrivi /in group, poi /new.
       *[other] /new ti dà un invito da inoltrare. Oppure aggiungimi a un gruppo e manda lì /new.
    }
welcome =
    <b>Codenames, con i tuoi tempi.</b> Gioca in due o in gruppo ogni volta che hai dieci secondi: la partita la tengo io, e ti avviso quando tocca a te. Chiavi e promemoria ti arrivano qui, e qui puoi giocare subito con me.

    Con gli amici: { how-to-start }
welcome-group =
    <b>Codenames, con i vostri tempi.</b> Tengo io la partita per tutto il tempo che serve, e menziono solo chi deve giocare. Bastano due persone.

    Si comincia con /new.
rules =
    <b>Come si gioca</b>
    Dietro le 25 parole si nascondono agenti rossi e blu, sette passanti e un assassino. La squadra che inizia ha nove agenti, l’altra otto. Solo i due capi dell’agenzia vedono chi si trova dove.

    <b>Il turno.</b> Il capo dice una parola e il numero di parole a cui si riferisce: <b>oceano 2</b>. I suoi operativi provano a indovinarle una alla volta.
    • Un tuo agente: puoi continuare, fino al numero più uno.
    • Un passante o un agente avversario: il turno finisce.
    • L’assassino: perdi subito.
    Fai almeno un tentativo, poi puoi chiudere il turno. Vince la prima squadra con tutti gli agenti coperti.

    <b>Gli indizi.</b> Un indizio è una sola parola. Finché una parola è visibile sul tavolo non puoi usare né quella, né una sua forma, un composto che la contiene o una sua parte: con ARCOBALENO in vista, niente «arcobaleni», «arco» o «baleno». Vanno bene le parole solo somiglianti, e anche i nomi propri. Il numero 0 vuol dire «evitate queste», e con «illimitato» non riveli quante sono. Entrambi tolgono il limite ai tentativi. Il capo non aggiunge altro e resta impassibile.

    <b>Indizi validi.</b> Un indizio riguarda il significato, non le lettere, la lunghezza, la posizione, il solo suono o la rima, e non può essere in un’altra lingua. Il gruppo può decidere di ammettere le assonanze. Per più parole, trattini e sigle serve il consenso dell’altro capo, che /ask chiede in privato. Tutto questo lo giudicate voi, non io: l’altro capo può contestare un indizio con /challenge durante i tentativi. Un indizio non valido chiude il turno e permette a chi l’ha contestato di coprire un proprio agente.

    <b>Co-op.</b> Siete tutti una squadra. Dopo ogni turno l’avversario copre uno dei suoi otto agenti. Se trovate prima i vostri nove, fate un punto per ogni agente avversario rimasto. Arrendersi o interrompere vale 0.

    <b>In tre.</b> Due capi rivali hanno in comune un operativo, che indovina per entrambi.

    <b>Duetto.</b> Due lati danno indizi a turno: vedi /rules duet.

    Codenames (Nome in Codice) è un gioco di Vlaada Chvátil, pubblicato da Czech Games Edition. Questo bot non è ufficiale.

## A person's games

games-title = <b>Le tue partite</b>
games-row = { $number }. { $title }: { $state ->
        [lobby] non iniziata
        [yours] <b>tocca a te</b>
       *[theirs] tocca agli altri
    }
games-how = { $buttons ->
        [yes] Toccane una per vederla. Le tue mosse valgono per l’ultima partita mostrata.
       *[no] Per vederne una, manda /games e il suo numero. Le tue mosse valgono per l’ultima partita mostrata.
    }
also-waiting = Tocca a te anche qui:

## Rest

zone = Il tuo fuso orario è <b>{ $zone }</b>. Ora locale: { $time }.
quiet = { $certain ->
        [yes] Ti lascio
       *[no] Nei gruppi con un fuso orario ti lascio
    } in pace dalle <b>{ $start }</b> alle <b>{ $end }</b>. Puoi cambiare con /quiet 22:00-07:00 o /quiet off.
quiet-off = Non hai ore di quiete. Impostale così: /quiet 23:00-08:00.
quiet-weekends = { $on ->
        [yes] Ti lascio in pace anche <b>il sabato e la domenica</b>. Per annullare: /quiet weekends off.
       *[no] /quiet weekends ti lascia liberi i fine settimana.
    }
away = Sarai via per <b>{ $time }</b>: ti lascio in pace. La tua squadra può continuare senza di te. Per tornare prima: /away off.
away-off = Che bello rivederti! Ti avviso quando tocca a te.

## The command menu

menu-new = Crea una partita
menu-join = Prendi un posto
menu-begin = Distribuisci le parole
menu-board = Mostra il tavolo
menu-history = Tutti gli indizi e i tentativi
menu-pass = Chiudi il turno
menu-key = Ricevi la chiave, in privato
menu-leave = Lascia il tuo posto
menu-rematch = Rigioca, con nuovi capi
menu-resign = Arrenditi a nome della squadra
menu-stop = Termina la partita
menu-settings = Promemoria e regole della casa
menu-rules = Come si gioca
menu-help = Cosa puoi fare ora
menu-challenge = Contesta l’indizio avversario
menu-timer = Gira la clessidra
menu-skip = Salta il turno se la tua squadra tarda
menu-takeover = Sostituisci un capo assente o in ritardo
menu-timezone = Imposta il fuso orario
menu-quiet = Imposta le ore di quiete
menu-away = Prenditi una pausa
menu-games = Le tue partite

## The terminal

terminal-hello = /as NOME cambia giocatore, /in group e /in private cambiano chat, /quit esce. Le partite restano salvate.
terminal-group = gruppo
terminal-private = privato
terminal-title = Serata giochi
terminal-player = Giocatore
terminal-now = Giochi come { $name }, { $private ->
        [yes] nella tua chat privata con il bot
       *[no] nel gruppo
    }.
terminal-unread = { $name } ha un messaggio privato. /as { $name } lo mostra.
terminal-saved = Salvato in { $path }
terminal-usage-as = Indica un nome, tipo /as Ada.
terminal-usage-in = Scegli /in group o /in private.
welcome-language = 🌐 Che lingua devo parlare qui? Scegline una, o continua in italiano.
welcome-deck = { $language }: non parlo ancora questa lingua, ma ho le sue carte. { $service ->
        [page] Sceglile in una nuova partita con gli amici.
       *[chat] Sceglile con /words deck { $code }.
    }
