## Games without a group

mode-name = { $mode ->
        [classic] A squadre
        [three] In tre
        [duet] Duetto
       *[coop] Co-op
    }
friends-title = { mode-name } ({ $names })
invitation = { $buttons ->
        [yes] Tocca <b>Invita qualcuno</b>. Oppure chi inviti può mandarmi questo in privato:
       *[no] Inoltra questo a chi vuoi invitare, perché me lo mandi in privato:
    }
    /join { $code }
invitation-for-two = Appena entra, si comincia. { $mode ->
        [duet] { $buttons ->
            [yes] {""}
           *[no] Se preferisci la co-op, manda /new coop.
        }
       *[other] { $guesses ->
            [yes] Indovini tu.
           *[no] Gli indizi li dai tu.
        }{ $buttons ->
            [yes] {""}
           *[no] {" "}Per un Duetto, dove date indizi a turno, manda /new duet.
        }
    }
invitation-begin = Quando ci siete tutti, chiunque può iniziare con /begin.
invitation-share = Gioca a Codenames con me, quando hai un momento. Apri il link e premi Avvia.
invitation-zone = Imposta il fuso con /timezone, e di notte ti lascio in pace.
invitation-asked = Inviti senza risposta: { $names }
invitation-question = { $name } ti invita a un’altra partita a Codenames: <b>{ mode-name }</b> ({ $language }).
invitation-lapsed = Quell’invito è scaduto. /new ne crea un altro.
invitation-withdrawn = L’invito è stato ritirato e il suo codice non funziona più. /new ne crea un altro.
invitations-too-many = { $service ->
        [page] Hai già { $most } inviti aperti. Prima ritirane uno.
       *[chat] Hai già { $most } inviti aperti. Cercane uno con /games e ritiralo con /stop.
    }
button-share = 📨 Invita qualcuno
button-with-a-friend = Gioca con amici
button-invite = { mode-name } con { $name }
button-another = Altro codice
button-withdraw-invitation = Ritira
button-accept = Gioca
button-decline = Non ora
code-missing = Per entrare nella partita di qualcuno, manda /join seguito dal suo codice. Per invitare, manda /new.
code-wrong = Codice sbagliato: non corrisponde a nessun invito. Ricontrollalo, o chiedine uno nuovo.
code-used = { $service ->
        [page] Quell’invito è già stato usato: la partita è iniziata. Chiedine un altro, o crea tu una partita.
       *[chat] Quell’invito è già stato usato: la partita è iniziata. Chiedine un altro, o manda /new.
    }
rematch-without-you = { $service ->
        [page] Avevi lasciato quella partita. Puoi crearne una nuova.
       *[chat] Avevi lasciato quella partita. /new ne crea un’altra.
    }
addbot-not-for-two = { $service ->
        [page] Questo invito è per una persona. Per giocare con me, inizia un allenamento.
       *[chat] Questo invito è per una persona. Per giocare con me c’è /solo.
    }
code-kicked = Ti hanno tolto il posto in quella partita, quindi il codice per te non vale più.
code-lapsed = { $service ->
        [page] Quell’invito è scaduto: nessuno l’ha usato in tempo. Chiedine un altro, o crea tu una partita.
       *[chat] Quell’invito è scaduto: nessuno l’ha usato in tempo. Chiedine un altro, o manda /new.
    }
code-withdrawn = { $service ->
        [page] Quell’invito è stato ritirato. Chiedine un altro, o crea tu una partita.
       *[chat] Quell’invito è stato ritirato. Chiedine un altro, o manda /new.
    }
code-yours = Questo è il tuo codice. Passalo a chi vuoi invitare, perché lo mandi a me.
code-in-private = Il codice di un invito mandamelo in privato.
code-slow-down = Troppi codici sbagliati. Riprova tra { $time }.
invite-whom = Con chi? Manda /invite e il nome di qualcuno con cui hai già giocato, oppure scegli:
invite-nobody = { $service ->
        [page] Posso invitare solo chi ha già giocato con te. Agli altri manda tu l’invito.
       *[chat] Posso invitare solo chi ha già giocato con te. Per gli altri, /new ti dà un codice.
    }
invite-sent = { $asleep ->
        [yes] { $name } dorme o è via: chiederò più tardi.
       *[no] Ho mandato l’invito a { $name }.
    }
invite-again = { $name } ha già ricevuto l’invito.
invite-too-often = { $service ->
        [page] Hai mandato molti inviti nell’ultima ora. Riprova più tardi, o inoltra tu l’invito.
       *[chat] Hai mandato molti inviti nell’ultima ora. Riprova più tardi, o inoltra un codice creato con /new.
    }
invite-declined = { $name } per ora ha detto di no. Il codice vale ancora per qualcun altro.
invite-you-declined = Hai detto di no, e l’ho riferito.
nothing-to-decline = Nessun invito aspetta una tua risposta.
decline-which = Quale invito vuoi rifiutare?
rematch-under-way = La rivincita è già in corso.
starter-only = { $service ->
        [page] Può farlo solo chi ha creato la partita. Tu puoi arrenderti o uscire.
       *[chat] Può farlo solo chi ha creato la partita. Tu puoi usare /resign o /leave.
    }
friends-reminders = Nelle partite a cui inviti amici, il primo promemoria arriva dopo <b>{ $time }</b>.
partner-unreachable = Non riesco più a scrivere a { $name }.
you-were-taken-out = { $title }: ti è stato tolto il posto.
replaced-by-bot-here = { $title }: la partita aspettava, così gioco io al posto tuo. Con /join { $code } te lo riprendi.
way-stand-in = { $now ->
        [yes] • Posso subentrare io e continuare con te.
       *[no] • Quando manca solo la sua mossa, posso subentrare io: /addbot.
    }
way-wait = • La partita può anche aspettare, o puoi arrenderti con /resign.
board-seat-left = { $service ->
        [page] Tocca a un posto rimasto vuoto. Puoi far subentrare me, o arrenderti.
       *[chat] Tocca a un posto rimasto vuoto. Con /addbot subentro io, con /resign ti arrendi.
    }
board-waiting = { $phase ->
        [clue] In attesa di un indizio da { $names }.
        [guess] In attesa di un tentativo di { $names }.
       *[other] In attesa di { $names }.
    }
