## Duet

duet-status = ★ { $agents ->
        [one] manca 1 agente
       *[other] mancano { $agents } agenti
    } · { $turns ->
        [0] turni finiti
        [one] <b>ultimo turno</b>
       *[other] ancora { $turns } turni
    }
duet-side = { dot } { $names }
duet-joined = { $name } entra dal lato dei { team-name }.
duet-side-empty = { $service ->
        [page] Dal lato dei { team-name } non c’è nessuno. Può entrare qualcuno, oppure subentro io.
       *[chat] Dal lato dei { team-name } non c’è nessuno. Può entrare qualcuno con /join, oppure subentro io con /addbot.
    }
duet-first-clue = { $names }: comincia chi trova prima un indizio. Mandatemelo in privato, tipo <b>oceano 2</b>.
duet-either-side = Il primo indizio può darlo uno qualsiasi dei due lati.
duet-missed = { dot } Passanti per { $names }: { $words }
duet-sudden-death = ⚡ <b>Morte improvvisa:</b> niente più indizi, e al primo errore si perde.
duet-own-side = Il tuo lato: ★ { $agents } · ✖ { $assassins }
turn-line-sudden-death = ⚡ Morte improvvisa → { $moves }
duet-key-title = { dot } <b>Il tuo lato della chiave</b> · { $title }
duet-label = { $identity ->
        [bystander] Passanti
        [assassin] Assassini
       *[agent] Agenti
    }
duet-left = { dot } { duet-label } dal lato di { $names }
duet-with-bot = Duetto con 🤖
duet-tip-clue = 💡 Fai trovare le tue parole verdi. Di là i colori sono diversi: stai alla larga da tutti e tre i tuoi assassini.
duet-tip-guess = 💡 Ora conta solo l’altro lato. Una parola che da te è un passante, o perfino un assassino, di là può essere un agente.
duet-tip-go-on = 💡 Fai tutti i tentativi che vuoi, anche per gli indizi precedenti. Comunque vada, consumi un solo turno.
duet-tip-missed = 💡 Un passante viene segnato per il lato che l’ha scelto. Se da te quella parola è verde, chi gioca con te deve ancora trovarla.
picture-turns = { $count ->
        [one] 1 turno
       *[other] { $count } turni
    }
picture-your-side = Il tuo lato
picture-sudden-death = Morte improvvisa
ending-why-duet = { $ending ->
        [all-found] { $score ->
            [1] Tutti e 15 gli agenti trovati, alla morte improvvisa.
           *[other] { $spare ->
                [0] Tutti e 15 gli agenti trovati, all’ultimo turno.
                [one] Tutti e 15 gli agenti trovati, con un turno d’anticipo.
               *[other] Tutti e 15 gli agenti trovati, con { $spare } turni d’anticipo.
            }
        }
        [assassin] È uscito un assassino.
        [missed] Alla morte improvvisa un errore è fatale.
        [resigned] Partita abbandonata.
        [archived] Nessuna mossa per 90 giorni: la partita è archiviata.
       *[stopped] La partita è stata interrotta, e vale come sconfitta.
    }
rules-duet =
    <b>Come si gioca a Duetto</b>
    Si cercano insieme 15 agenti, da due lati, in nove turni (/settings turns). Ognuno vede il proprio lato della chiave: nove agenti, tre assassini e 13 passanti. Tre agenti sono su entrambi i lati. Dei tuoi tre assassini, uno è un agente per l’altro lato e uno è un assassino anche di là.

    <b>Il turno.</b> Il primo indizio lo dà un lato qualsiasi, poi ci si alterna. Un indizio è una parola e un numero: <b>oceano 2</b>. L’altro lato fa almeno un tentativo, e conta solo il lato della chiave di chi ha dato l’indizio.
    • Un agente: vale per entrambi. Continua finché vuoi.
    • Un passante: il turno finisce. L’altro lato può ancora scegliere quella parola.
    • Un assassino: perdete subito.
    Quando i tuoi agenti sono stati trovati tutti, gli indizi li dà sempre l’altro lato.

    <b>Gli indizi.</b> Non vale una parola sul tavolo, né una sua forma, un suo composto o una sua parte. Manda gli indizi in privato: uno vietato, se gli altri l’hanno sentito, costa un turno.

    <b>Morte improvvisa.</b> Finiti i turni, continuate entrambi senza indizi, e al primo errore perdete.

    <b>Punteggio.</b> La vittoria vale 2 punti, più uno per ogni turno rimasto. Alla morte improvvisa vale 1. Perdere, arrendersi o interrompere vale 0.
button-rules-of = { $mode ->
        [duet] Regole di Duetto
       *[other] Le altre modalità
    }
usage-rules = Non conosco «{ $word }». Prova /rules o /rules duet.
button-side = { $team ->
        [red] Lato rosso
       *[blue] Lato blu
    }
button-solo-duet = Duetto: indizi a turno
illegal-other-sides-move = Tocca all’altro lato. Ti avviso io quando tocca a te.
illegal-yours-to-guess = { $service ->
        [page] Ora devi indovinare, non dare un indizio. Tocca una parola, poi Scopri.
       *[chat] Ora devi indovinare, non dare un indizio. Manda una parola del tavolo, o più di una con /guess. /pass chiude il turno.
    }
illegal-yours-to-give = Ora devi dare un indizio, non indovinare. Manda una parola e un numero, tipo «oceano 2».
illegal-already-missed = Il tuo lato ha già provato { $word }, ed era un passante. Scegli un’altra parola.
illegal-sudden-death = { $service ->
        [page] Alla morte improvvisa non ci sono turni da chiudere. Continua, o arrenditi.
       *[chat] Alla morte improvvisa non ci sono turni da chiudere. Continua, o arrenditi con /resign.
    }
illegal-side-empty = { $service ->
        [page] A Duetto serve qualcuno su ogni lato. Aspetta un’altra persona, o dai il posto a me.
       *[chat] A Duetto serve qualcuno su ogni lato. Può entrare un’altra persona con /join, o io con /addbot.
    }
settings-turns = Turni: un nuovo Duetto dura <b>{ $value } turni</b>
setting-name-turns = Turni
button-turns = { $buttons ->
        [yes] { $turns }
       *[no] Duetto in { $turns }
    }
setting-turns = Un Duetto dura da { $fewest } a { $most } turni, per esempio /settings turns 10.
