## The site's screens other than the board

page-name = Codenames
page-pitch = Una parola, un numero e qualcuno che ti capisce al volo. Gioca con i tuoi tempi.
page-preview-invitation = Vieni a giocare a Codenames con me.
page-too-old = Questo browser è troppo vecchio per il sito. Serve Safari 16, oppure Chrome o Firefox dal 2024 in poi.
page-not-found = A questo indirizzo non c’è niente.
page-home = Home{ $count ->
        [0] {""}
        [one] , dove ti aspetta una partita
       *[other] , dove ti aspettano { $count } partite
    }
page-to-home = Torna alla home
page-your-move = ● Tocca a te · { $title }
page-guest = Ospite
page-you = (tu)
page-sending = L’invio non è ancora riuscito. Continuo a provare.
page-unsent = L’invio non è riuscito, quindi forse non conta. Controlla e riprova.
page-no-words = Incolla delle parole, o scegli un file che non sia vuoto.
page-one-at-a-time = Il tentativo precedente era ancora in viaggio, quindi questo non è partito. Premi di nuovo Scopri.
page-copy = Copia
page-copied = Copiato.
page-share = Condividi
page-qr = Il codice QR del link

## Getting in

page-members-only = Per giocare qui serve il link d’invito di un giocatore. Se giochi già, apri un link di accesso in questo browser.
page-no-guests = Questo sito è solo per chi gioca con il bot in chat. Mandagli /app in privato per avere un link di accesso.
page-invited-only = Per giocare qui serve l’invito di un giocatore, e questo non è più valido.
page-many-guests = Dalla tua rete sono arrivati molti nuovi giocatori. Riprova tra qualche minuto.
page-wrong-codes = Dalla tua rete sono arrivati troppi inviti sbagliati. Riprova tra dieci minuti.
page-code-wrong = Questo invito non risulta. Controlla di avere il link intero.
page-start-the-bot = Apri una chat con il bot e premi Avvia. Poi riapri questa pagina.
page-your-name = Il tuo nome
name-missing = Scrivi il tuo nome, così gli altri sanno chi sei.
page-confirm-sign-out = Sei ospite, quindi ti conoscono solo questo browser e i dispositivi che hai aggiunto. Senza di loro perdi per sempre l’accesso alle tue partite. Vuoi disconnetterti?
page-merge = Questo browser gioca come ospite con il nome { $guest }, e il link è per { $name }. Sei sempre tu?
page-merge-yes = Sì, unisci le partite
page-merge-no = No, lascia il profilo ospite
page-merged = Ora hai un solo profilo, con le partite e i risultati di entrambi.
merge-at-one-table = I due profili siedono allo stesso tavolo: non si possono unire finché quella partita non è finita.
invitation-link = Nel browser: { $link }

## Home

page-asked = Hai un invito
page-about-daily = Un tavolo al giorno, uguale per tutti.
page-how-daily = { $role ->
        [spymaster] Hai la stessa chiave di tutti, e indovina l’IA. Riesci a battere il par? Dopo vedi gli indizi dati dai tuoi amici. Si gioca una volta sola.
       *[other] L’IA dà gli indizi e tu indovini. Trova tutti i tuoi agenti in meno turni che puoi, ed evita l’assassino. Si gioca una volta sola.
    }
page-earlier-days = Giorni passati
page-about-earlier = I giorni passati si giocano per divertimento: non vanno in classifica e non recuperano una serie.
page-calendar-day = { $day }: { $state ->
        [won] punteggio { $score }
        [lost] persa
        [running] in corso
       *[open] non giocata
    }
page-play = Gioca
page-see-result = Vedi il risultato
page-with-friends = Con gli amici
page-about-friends = Manda un link. Non serve un account, e ognuno gioca quando può.
page-new-game = Nuova partita
page-with-the-ai = Con l’IA
page-about-practice = Indovina i suoi indizi, dai i tuoi, o tutte e due le cose.
page-practice = Allenamento
page-last-game = La tua ultima partita:
page-leaderboards = Classifiche
page-record = Statistiche
page-settings = Impostazioni
page-rules = Regole
page-privacy = Privacy

## A new game, its invitation and its lobby

page-mode = Modalità
page-about-mode = { $mode ->
        [classic] In quattro o più. Rossi contro Blu, con un capo per squadra.
        [three] Due capi rivali con un operativo in comune.
        [duet] In due. Date indizi a turno e cercate insieme 15 agenti.
       *[coop] In due. Una persona dà gli indizi e l’altra indovina, contro il gioco.
    }
page-deck = Lingua delle parole
page-create = Crea
page-more-in-the-lobby = Temi, parole tue e posti si scelgono dopo.
page-invitation = Invito
page-invites-you = { $name } ti invita a giocare a Codenames
page-who-is-in = { $pictures ->
        [yes] Le carte sono immagini.
       *[no] Lingua delle parole: { $language }.
    }{ $any ->
        [yes] {" "}Già al tavolo: { $names }.
       *[no] {""}
    }
page-join = Entra
page-invitation-link = Link d’invito
page-invite = Invita con un link
page-ask-friend = Invita { $name }
page-lobby-closed = Quella stanza si è chiusa senza una partita.
page-seats = Posti
page-take-a-seat = Scegli il tuo posto
page-seat-the-ai = Dai un posto all’IA
page-ai-as = IA come { $seat }
page-unseat-the-ai = Togli l’IA
page-shuffle = Mescola
page-theme = Tema
page-no-theme = Nessuno
page-own-list = La tua lista, { $count } parole
page-mixed = Mescola con le parole normali
page-game-settings = Promemoria, clessidra e altro
page-remind = Primo promemoria dopo
page-timer = La clessidra dura
page-turns = Turni in un Duetto
page-coverer = Chi sceglie la parola dell’avversario in co-op
page-multiword = Ammetti indizi di più parole
page-autotimer = Gira la clessidra a ogni mossa nelle partite a squadre
page-own-words = Gioca con parole tue
page-paste-words = Incolla almeno 25 parole
page-words-file = Oppure scegli un file: testo, CSV, Excel o JSON
page-use-words = Usa queste parole
page-remove-words = Rimuovi la lista
page-list-too-large = La lista è troppo grande: al massimo 256 KB.
page-close-lobby = Chiudi la stanza
page-confirm-close = Chiudere la stanza? Il suo invito non funzionerà più.

## Alone

page-i-guess = Indovino io
page-about-guessing = L’IA dà gli indizi. Scegli la difficoltà del tavolo.
page-i-give-clues = Do io gli indizi
page-about-giving = Tu vedi la chiave, l’IA indovina.
page-match = Un match
page-about-match = Tu e l’IA contro una squadra di IA, con le regole classiche.
page-about-solo-duet = Date indizi a turno e cercate insieme 15 agenti.
page-start-duet = Inizia un Duetto
page-stars-of = { $stars } { $stars ->
        [one] stella
       *[other] stelle
    } su { $most }
page-opens-at = si apre con { $stars } stelle
page-start-mission = Inizia la missione
page-map = Mappa della campagna

## More on the board

page-briefing = Briefing
page-go-on = Hai raggiunto il numero. Chiudi il turno, o continua per gli indizi precedenti.
page-clues-so-far = Hai ricevuto questi indizi: { $clues }
page-sudden-death = Niente più indizi, e al primo errore si perde.
page-mark-dropped = Puoi segnare al massimo { $most } parole, quindi ho tolto il segno da { $word }.
page-assassin = L’assassino era { $word }.
page-goal-missed = { $goal ->
        [score] Per la prossima stella devono restare più agenti avversari. Stavolta: { $score }.
        [misses] Per la prossima stella servono meno errori. Stavolta: { $misses }.
       *[hint] Con un aiutino, una missione vale al massimo una stella.
    }
page-your-result = Il tuo risultato
page-streak = 🔥 { $count } { $count ->
        [one] giorno
       *[other] giorni
    } di fila
page-scores-today = Punteggi di oggi
page-next-daily = La prossima sfida arriva tra circa { $time }.
page-call-me-back = Avvisami quando tocca a me

## Leaderboards

page-kinds = Tipi di partita
page-filters = Periodo e lingua
page-only-mine = Solo i miei
page-nobody-yet = { $together ->
        [yes] Finisci una partita di questo tipo con qualcuno, e qui vedrai i vostri risultati.
       *[no] In questa classifica non c’è ancora nessuno.
    }
page-opt-in = Scegli un nome pubblico per entrare in queste classifiche.

## Settings

page-notifications = Notifiche
page-about-notifications = { $on ->
        [yes] Uno dei tuoi browser ti avvisa quando tocca a te, tranne nelle ore di quiete.
       *[no] { $chat ->
            [yes] Quando tocca a te, ti avviso in chat. In alternativa può farlo un browser.
           *[no] Fatti avvisare da questo browser quando tocca a te, tranne nelle ore di quiete.
        }
    }
page-push-on = Avvisami qui
page-push-off = Disattiva
page-notified = { $on ->
        [yes] Ora questo browser ti avvisa quando tocca a te.
       *[no] Nessun browser ti avvisa più.
    }
page-push-cannot = Questo browser non può mostrare le notifiche del sito.
page-push-install = Su iPhone o iPad, tocca Condividi e poi Aggiungi alla schermata Home. Apri Codenames da lì, accedi con un link preso da «Aggiungi dispositivo» e riprova.
page-push-blocked = Le notifiche di questo sito sono bloccate. Consentile nelle impostazioni del browser e riprova.
page-unknown-push = Questo browser usa un servizio push a cui non invio notifiche.
page-language = Lingua
page-zone = Fuso orario
page-browsers-zone = Rileva
page-quiet = Lasciami in pace in queste ore
page-from = Dalle
page-until = Alle
page-away = Sono via fino al
page-quiet-weekends = Lasciami in pace nel weekend
page-solo-reminders = Ricordami anche le partite in solitario
page-public-name = Nome pubblico
page-about-public-name = Se ne scegli uno, i tuoi risultati in solitario entrano nelle classifiche visibili a tutti. Lascialo vuoto per restarne fuori.
page-save = Salva
page-saved = Salvato.
page-devices = I tuoi dispositivi
page-about-devices = { $guest ->
        [yes] Sei ospite, quindi le tue partite sono legate a questo browser. Aggiungi un dispositivo per giocare anche lì. Se giochi anche in chat, apri qui il link di accesso del bot per unire i due profili.
       *[no] Aggiungi un dispositivo per giocare anche lì.
    }
page-add-device = Aggiungi dispositivo
page-sign-in-link = Link di accesso
page-about-sign-in-link = Vale una volta sola, entro dieci minuti. Chi lo apre gioca a tuo nome.
page-sign-out-everywhere = Disconnetti ovunque
page-confirm-everywhere = Vuoi disconnetterti da tutti i browser?

## Pushes

push-your-move = Tocca a te.
push-reminder = ⏰ La partita ti aspetta ancora.
push-timer = ⏳ Tocca a te, e la clessidra è stata girata.
push-game-over = La partita è finita. Guarda com’è andata.
push-invited = Hai un invito a giocare.

## Rules and privacy

page-rules-idea = Dietro ognuna delle 25 parole si nasconde qualcuno, e solo i due capi dell’agenzia vedono chi. Un capo dice una parola e un numero, come «oceano 2», per indicare altrettanti suoi agenti. La sua squadra prova a indovinarli, una parola alla volta. Vince la prima squadra che trova tutti i suoi agenti.
page-rules-own = <b>Un tuo agente.</b> Continua, fino al numero più uno, o chiudi il turno.
page-rules-theirs = <b>Un agente avversario.</b> Conta per loro, e il tuo turno finisce.
page-rules-bystander = <b>Un passante.</b> Il tuo turno finisce.
page-rules-assassin = <b>L’assassino.</b> Perdi subito.
page-rules-clues =
    <b>Gli indizi</b>
    Un indizio è una sola parola e riguarda il significato, non le lettere, la posizione o il suono. Non può essere una parola visibile, una sua forma o una sua parte. Con ARCOBALENO in vista, «arco» non vale. L’arbitro lo controlla mentre scrivi.

    Il numero 0 vuol dire «evitate queste», e con «illimitato» non riveli quante sono. Entrambi tolgono il limite ai tentativi.

    L’altro capo può contestare un indizio. Se non è valido, il turno finisce e chi ha contestato può coprire un proprio agente.
page-rules-modes =
    <b>Co-op</b>
    Siete una sola squadra con nove agenti. Dopo ogni turno l’avversario copre uno dei suoi otto. Se trovate prima i vostri, fate un punto per ogni agente che gli resta. Le partite in solitario funzionano allo stesso modo.

    <b>Duetto</b>
    Ognuno vede un lato diverso della chiave, e date indizi a turno per 15 agenti in tutto. I tentativi sono illimitati, ma i turni sono pochi. Quando finiscono inizia la morte improvvisa: si indovina senza indizi, e al primo errore si perde.

    <b>In tre</b>
    Due capi rivali hanno in comune un operativo, che gioca per entrambi.
page-credit = Codenames (Nome in Codice) è un gioco di Vlaada Chvátil, pubblicato da Czech Games Edition. Questo sito non è ufficiale.
page-what-is-kept =
    <b>Cosa viene conservato</b>
    • Il tuo nome, le impostazioni e le liste di parole che hai fornito. Se giochi in chat, anche l’id di quell’account e l’eventuale nome utente.
    • Le tue partite con le mosse e i risultati.
    • Ciò che dici a un tavolo, fino a 30 giorni dopo la partita.
    • Gli sconosciuti che hai incontrato e chi hai bloccato. Una segnalazione conserva per il gestore indizi e chat di una partita per 30 giorni, anche se ti cancelli. Un incontro con uno sconosciuto, un blocco o un ban conservano un hash dell’account.
    • Un cookie, che mantiene l’accesso in questo browser. Il browser annota anche quali carte ti ha mostrato.
    • Se attivi le notifiche, l’indirizzo del tuo browser presso il suo servizio push.
    • Per poco tempo, un hash del tuo indirizzo di rete, per limitare gli abusi.

    Niente tracciamento e niente pubblicità. Fuori dalle tue partite nessuno vede i tuoi risultati, a meno che tu non scelga un nome pubblico. Chi gestisce il sito può leggere ciò che viene conservato. Un ospite che non fa mosse viene cancellato dopo un giorno.

    Se ti cancelli, nelle partite giocate con altri diventi «Qualcuno». Per la correttezza del gioco, un hash con salt indica che hai partecipato a una partita in corso o visto la sfida del giorno, fino alla fine di quella partita o di quel giorno.
page-download = { $parts ->
        [1] Scarica i miei dati
       *[other] Scarica i miei dati, parte { $part } di { $parts }
    }
page-erase = Cancella tutti i miei dati
page-confirm-erase = Cancellare nome, impostazioni, partite in solitario e risultati, e lasciare tutte le tue partite? Non si può annullare.
page-erased = Tutti i tuoi dati sono stati cancellati.
