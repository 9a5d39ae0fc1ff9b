## What one person can do now

help-no-game = <b>Qui non c’è nessuna partita.</b>
help-no-game-private = <b>Non sei in nessuna partita.</b>
help-lobby = { $seated ->
        [yes] <b>Sei dentro.</b> La partita non è ancora iniziata.
       *[no] <b>Sta per iniziare una partita.</b>
    }
help-over = <b>La partita è finita.</b>
help-watching = { $seen ->
        [yes] <b>Stai guardando.</b> Hai visto la chiave, quindi indovinano gli altri.
       *[no] <b>Stai guardando.</b>
    }
help-waiting = <b>Per ora non devi fare niente.</b> Ti avviso quando tocca a te.
help-stuck = { $empty ->
        [yes] <b>La partita aspetta che qualcuno prenda un posto vuoto.</b>
       *[no] <b>Qualcuno è in ritardo con la sua mossa.</b>
    }
help-other-game = <b>Una partita ti aspetta.</b>
help-await-clue = <b>Tocca a te: dai un indizio.</b> Mandami in privato una parola e un numero.
help-await-guess = { $buttons ->
        [yes] <b>Tocca a te: indovina.</b> Scegli una parola sul tavolo, poi Scopri.
       *[no] <b>Tocca a te: indovina.</b>
    }
help-await-cover = <b>Tocca a te: copri un agente avversario.</b>
help-await-approval = <b>Tocca a te: giudica un indizio.</b> Lo trovi con la tua chiave.
help-await-challenge = <b>Tocca a te: il tuo indizio è contestato.</b>
help-await-penalty = <b>Tocca a te: puoi coprire un tuo agente.</b> Per rinunciare, manda solo /cover.
help-button-board = Mostra il tavolo
help-button-teams = Mostra le squadre
help-button-games = Le mie partite
help-button-shuffle = Mescola
help-button-resign = Arrenditi…
help-button-stop = Termina partita…
help-button-campaign = Missioni
help-button-hint = Aiutino
button-add-to-group = Aggiungi a un gruppo

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Altri argomenti</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Non ho una guida su «{ $word }». Scegli un argomento.
       *[no] Non ho una guida su «{ $word }».
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Indietro
topic-start = Per iniziare
topic-play = Il turno
topic-past = Dopo la partita
topic-talk = Chat e sviste
topic-disputes = Indizi dubbi
topic-stuck = Partite ferme
topic-quiet = Ore di quiete
topic-solo = In solitario
topic-standings = Classifiche
topic-settings = Impostazioni

## A few words on each command

about-new = /new – crea una partita; in privato, invita qualcuno
about-join = /join – prendi un posto, o sceglilo: /join red operative
about-invite = /invite NOME – in privato: invita chi ha già giocato con te
about-decline = /decline CODICE – rifiuta un invito
about-teams = /teams – chi gioca dove
about-shuffle = /shuffle – assegna i posti a caso
about-addbot = /addbot – dai un posto all’IA
about-begin = /begin – inizia, quando ci siete tutti
about-leave = /leave – lascia il tuo posto
about-rematch = /rematch – un’altra, con nuovi capi
about-rules = /rules – come si gioca
about-key = /key – la chiave del capo, in privato
about-clue = /clue oceano 2 – dai un indizio
about-mean = /mean PAROLA PAROLA – prima dell’indizio, in privato: cosa intendi, da mostrare alla fine
about-meant = /meant – a fine partita, di’ cosa intendevi
about-replay = /replay – rivedi l’ultima partita
about-past = /past – le partite concluse
about-pair = /pair – i tuoi risultati in coppia
about-nudge = /nudge – un sollecito gentile, nelle partite senza gruppo
about-say = /say TESTO – una frase o una reazione, nelle partite senza gruppo
about-not = /not PAROLA – di’ alla squadra «questa no»
about-undo = /undo – ritira un indizio che nessuno ha ancora usato
about-guess = /guess PAROLA – scoprila; più parole vanno in ordine, fino al primo errore
about-mark = /mark PAROLA – proponila alla squadra
about-pass = /pass – chiudi il turno
about-cover = /cover PAROLA – copri un agente, quando te lo chiedo
about-board = /board – mostra il tavolo
about-app = /app – il tavolo nel browser, se il gestore l’ha attivato
about-history = /history – tutti gli indizi e i tentativi finora
about-games = /games – le tue partite, in privato
about-ask = /ask alto mare 2 – in privato: consulta l’altro capo prima di dare un indizio
about-allow = /allow – accetta l’indizio avversario
about-refuse = /refuse – chiedine un altro
about-challenge = /challenge – da capo, contesta l’indizio avversario
about-concede = /concede – ammetti che l’indizio non valeva; il turno finisce
about-insist = /insist – mantieni l’indizio; si continua
about-timer = /timer – gira la clessidra
about-skip = /skip – salta il turno se la tua squadra tarda
about-takeover = /takeover – sostituisci un capo assente o in ritardo
about-kick = /kick NOME – togli il posto a qualcuno, se hai creato la partita o sei admin
about-resign = /resign – arrenditi a nome della squadra
about-stop = /stop – termina la partita per tutti
about-timezone = /timezone – dimmi dove sei e ti lascio dormire
about-quiet = /quiet 23:00-08:00, /quiet weekends – le tue ore di quiete
about-away = /away 3d, /away until monday – ti lascio in pace fino ad allora
about-snooze = /snooze 30m – rimanda il prossimo promemoria
about-daily = /daily – la sfida del giorno; anche spymaster, yesterday
about-campaign = /campaign – missioni con l’IA
about-solo = /solo – allenati con l’IA
about-hint = /hint – un aiutino: costa un punto in allenamento, stelle in missione
about-debrief = /debrief – la partita vista dall’IA
about-leaderboard = /leaderboard – le classifiche
about-stats = /stats – i tuoi risultati, con un grafico
about-public = /public NOME – entra con quel nome nelle classifiche globali
about-settings = /settings – promemoria e regole della casa
about-language = /language – la lingua che parlo
about-words = /words – un tema, un mazzo in un’altra lingua o parole tue
about-privacy = /privacy – cosa conservo di te
about-mydata = /mydata – una copia, in un file
about-forgetme = /forgetme – cancella tutto quanto
