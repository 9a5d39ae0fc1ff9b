## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Cerco con chi farti giocare: <b>{ $mode }</b> ({ $language }). Si comincia appena un’altra persona chiede lo stesso tipo di partita. Cerco per un giorno.
find-delayed = Hai lasciato a metà diverse partite con sconosciuti, quindi la ricerca parte tra { $time }. Se finisci le partite, l’attesa si accorcia.
find-as = Di te vedrà solo il nome <b>{ $name }</b>.{ $service ->
        [page] {""}
       *[chat] {" "}Lo cambi con /find as NOME.
    }
find-count = Altri in attesa in questa lingua: { $coop } per Co-op, { $duet } per Duetto.
find-met = 🤝 Ho trovato con chi farti giocare: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}In chat passano solo le reazioni, finché non mandate entrambi /talk on. Se servono, ci sono /block e /report.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Ho smesso di cercare.
       *[no] Non stavi aspettando nessuno. /find cerca qualcuno con cui giocare.
    }
find-lapsed = In un giorno nessuno ha chiesto quella partita, così ho smesso di cercare.
find-too-many = Hai già { $most } partite in corso con sconosciuti. Prima finiscine una.
find-other-name = { $why } Indica così il nome da mostrare agli sconosciuti: /find as Andrea
usage-find = Non conosco «{ $word }». Prova /find, /find coop o /find duet, con una lingua come it. /find off ferma la ricerca.
button-ai-meanwhile = Intanto gioca con l’IA
button-stop-waiting = Non cercare più
button-wait-again = Cerca ancora un giorno
push-found = Ho trovato con chi farti giocare.
name-obscene = Quel nome lo vedrebbero degli sconosciuti, e potrebbe offendere.
name-poses = Quel nome potrebbe essere scambiato per il gestore o per il bot.
name-taken = Quel nome è già preso, o somiglia a uno già in uso.
not-for-strangers = Tra sconosciuti questo non lo inoltro, perché potrebbe offendere. Scegli altre parole.
talk-strangers = Tra sconosciuti passano solo le reazioni, finché non attivate entrambi la chat.{ $service ->
        [page] {""}
       *[chat] {" "}Tu la attivi con /talk on.
    }
talk-no-stranger = Serve nelle partite con sconosciuti. Qui la chat è già attiva.
talk-turned = { $on ->
        [yes] Hai attivato la chat. Funziona quando l’avete fatto entrambi, e /talk off la disattiva.
       *[no] La chat è disattivata: passano solo le reazioni.
    }
talk-turned-on = 💬 <b>{ $name }</b> ha attivato la chat.{ $service ->
        [page] {""}
       *[chat] {" "}Funziona se la attivi anche tu: /talk on
    }
usage-talk = Non conosco «{ $word }». Prova /talk on o /talk off. /say manda una frase.
blocked = Hai bloccato { $name }, che non lo saprà. Nessun invito, messaggio o ricerca vi farà più incontrare.{ $left ->
        [yes] {" "}Hai lasciato le partite che avevate in comune.
       *[no] {""}
    }
unblocked = Hai sbloccato { $name }.
reported = Ho segnalato { $name } al gestore, con gli indizi e la chat della vostra ultima partita. Non lo saprà.{ $blocked ->
        [yes] {""}
       *[no] {" "}Puoi anche bloccare questa persona.
    }
whom = { $verb ->
        [block] Chi devo bloccare?
        [unblock] Chi devo sbloccare?
       *[report] Chi devo segnalare?
    }
whom-nobody = { $verb ->
        [unblock] Non hai bloccato nessuno.
       *[other] Vale per chi ha giocato con te, e per ora non c’è nessuno.
    }
button-defence = { $verb ->
        [block] Blocca
        [unblock] Sblocca
       *[report] Segnala
    }
not-a-partner = Quella persona ha cancellato l’account, o non ha giocato con te.
not-blocked = Quella persona non è bloccata.
block-too-many = Puoi bloccare { $most } persone. Prima sbloccane una.
report-too-often = Puoi fare { $most } segnalazioni al giorno. Per i blocchi questo limite non c’è.
invite-declined-today = { $name } non ha accettato il tuo ultimo invito. Puoi riprovare dopo un giorno.
banned = Il gestore ti ha vietato di giocare qui. { $service ->
        [page] Puoi ancora scaricare o cancellare i tuoi dati.
       *[chat] /mydata e /forgetme funzionano ancora.
    }
topic-strangers = Sconosciuti
about-find = /find – gioca con chi non conosci
about-talk = /talk on – non solo reazioni, se siete d’accordo
about-block = /block – non sentire mai più un partner
about-unblock = /unblock – annulla il blocco
about-report = /report – segnala un partner al gestore
menu-find = Gioca con chi non conosci
menu-block = Blocca un partner
menu-report = Segnala un partner al gestore
page-find = Trova partner
page-find-link = { $waiting ->
        [yes] 🔎 Cerco un partner…
       *[no] Amici occupati? Trova un partner{ $count ->
            [0] {""}
           *[other] {" "}({ $count } in attesa)
        }
    }
page-about-find = Gioca con una persona che non conosci e che cerca lo stesso tipo di partita. Di te vedrà solo il nome qui sotto.
page-turn-talk = { $on ->
        [yes] Disattiva la chat
       *[no] Attiva la chat
    }
page-partners = Blocca o segnala
page-about-partners = I tuoi ultimi partner e tutte le persone che hai bloccato. Nessuno viene avvisato di ciò che fai qui.
page-no-partners = Non hai ancora giocato con nessuno.
page-confirm-defence = { $verb ->
        [block] Bloccare { $name }? Lascerai le vostre partite su invito.
       *[report] Segnalare { $name }? Il gestore riceverà gli indizi e la chat della vostra ultima partita.
    }
