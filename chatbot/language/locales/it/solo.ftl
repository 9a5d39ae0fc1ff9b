## Practice

practice-title = Allenamento come { $role ->
        [spymaster] capo
       *[operative] operativo
    }{ $level ->
        [none] {""}
       *[other] , { level-name }
    }
match-title = Match contro l’IA, come { $role ->
        [spymaster] capo
       *[operative] operativo
    }
level-name = { $level ->
        [easy] facile
        [normal] normale
        [hard] difficile
       *[random] tavolo casuale
    }
solo-which = <b>Allenamento.</b> Io e te siamo una squadra. Troviamo i nostri nove agenti prima che l’avversario copra i suoi otto: ognuno che gli resta vale un punto. Che posto scegli?
solo-resumed = { $service ->
        [page] Hai già questa partita in corso. Abbandonarla vale come sconfitta.
       *[chat] Hai già questa partita in corso. Con /resign la abbandoni, e vale come sconfitta.
    }
solo-in-the-way = Hai ancora una partita in corso: { $title }. Prima finiscila, oppure abbandonala, ma vale come sconfitta.
setting-of-groups = Quell’impostazione è per i gruppi. /settings elenca quelle che valgono qui.
key-yours = { $label } (i tuoi)
play-in-private = Si gioca in solitario. Mandami { $command } in privato.
not-in-solo = { $service ->
        [page] In solitario non c’è nessun altro da aspettare. La partita resta lì finché non torni o la abbandoni.
       *[chat] In solitario non c’è nessun altro da aspettare. La partita resta lì finché non torni, e con /resign la abbandoni.
    }
usage-solo = Non conosco «{ $word }». Prova /solo duet, /solo classic, /solo spymaster o /solo operative. I livelli sono easy, normal, hard e random, e un codice come it o en sceglie la lingua delle parole.
par-now = ⛳ turno { $turn }, par { $par }
par = ⛳ Il par era { $par }.
par-result = ⛳ Finita al turno { $turns }: { $over ->
        [0] { $under ->
            [0] il <b>par</b> era { $par }, e l’hai centrato.
           *[other] <b>{ $under } sotto il par</b>, che era { $par }!
        }
       *[other] <b>{ $over } sopra il par</b>, che era { $par }.
    }
no-levels-here = I livelli valgono per /solo operative e /solo spymaster. Con /solo duet e /solo classic il tavolo è casuale.
button-solo = { $role ->
        [spymaster] Do io gli indizi
       *[operative] Indovino io
    }
button-solo-match = Match contro una squadra IA
button-level = { $level ->
        [easy] Facile
        [normal] Normale
        [hard] Difficile
       *[random] Casuale
    }
button-practice = Allenamento
button-learn = Impara giocando
button-in-private = Gioca in privato
button-carry-on = Continua
button-give-up = Abbandona e ricomincia
button-again = Gioca ancora
menu-solo = Allenati con l’IA

## The daily board

daily-title = { $role ->
        [spymaster] Sfida del capo
       *[other] Sfida del giorno
    }, { $day }
daily-unranked = fuori classifica
daily-done = Hai già giocato la sfida di oggi. La prossima arriva tra { $time }. Ecco il tuo risultato, da inoltrare:
daily-done-earlier = Hai già giocato quella sfida. Ecco il tuo risultato, da inoltrare:
daily-once = { $service ->
        [page] Ogni sfida del giorno si gioca una volta sola. Un allenamento in cui indovini tu le somiglia molto.
       *[chat] Ogni sfida del giorno si gioca una volta sola. /solo operative ti dà un tavolo simile.
    }
daily-one-word = Nella sfida del capo, un indizio è una sola parola o un solo nome famoso. Qui ne leggo due.
daily-ahead = Quella data non è ancora arrivata. Puoi giocare la sfida di oggi e quelle degli ultimi { $most } giorni.
daily-long-ago = È passato troppo tempo. Si possono giocare le sfide degli ultimi { $most } giorni.
daily-field = 👥 Finora { $count ->
        [one] un’altra persona
       *[other] altre { $count } persone
    }: { $won } { $won ->
        [one] vittoria
       *[other] vittorie
    }, punteggio medio { NUMBER($mean, minimumFractionDigits: 1) }.{ $beaten ->
        [0] {""}
        [one] {" "}Hai fatto meglio di una persona.
       *[other] {" "}Hai fatto meglio di { $beaten } di loro.
    }
daily-first = { $service ->
        [page] Hai finito la sfida di oggi prima di tutti. Torna più tardi per vedere com’è andata agli altri.
       *[chat] Hai finito la sfida di oggi prima di tutti. Più tardi /daily{ $role ->
            [spymaster] {" "}spymaster
           *[other] {""}
        } ti mostra com’è andata agli altri.
    }
daily-share = 🕵️ { $role ->
        [spymaster] Codenames, sfida del capo
       *[other] Codenames, sfida del giorno
    }, { $day } ({ $language }){ $ranked ->
        [yes] {""}
       *[no] , giocata dopo
    }
daily-share-score = { $score ->
        [0] Persa
        [one] 1 punto
       *[other] { $score } punti
    } in { $turns } { $turns ->
        [one] turno
       *[other] turni
    }{ $par ->
        [none] {""}
       *[other] {" "}(par { $par })
    }{ $streak ->
        [0] {""}
       *[other] {" "}· 🔥 { $streak }
    }
daily-friend = <b>{ $name }</b> · { $score }
daily-friend-clue = { $clue } { $circles } { $words }
daily-no-friends = Nei tuoi gruppi e tra chi gioca con te, nessuno ha ancora finito questa sfida. I loro indizi appariranno qui.
daily-nudge = 🕵️ La sfida di oggi ti aspetta.
daily-nudge-on = Ti avviserò ogni giorno verso quest’ora, se non hai già giocato. Con /daily off smetto.
daily-nudge-off = Niente più avvisi. /daily on li riattiva.
usage-daily = Non conosco «{ $word }». Prova /daily, /daily spymaster, /daily yesterday o una data come { $example }. Aggiungi un codice come it o en per la lingua delle parole. Con /daily on ti avviso ogni giorno.
button-daily = Sfida del giorno
button-spymaster-daily = Sfida del capo
button-friends-clues = Indizi degli amici
button-nudge = Avvisami ogni giorno
button-no-nudge = Basta avvisi
menu-daily = La sfida del giorno, uguale per tutti

## The campaign

campaign-title = <b>{ campaign-name }</b> · ★ { $stars } su { $most }
campaign-how = { $buttons ->
        [yes] Tocca un numero per un’altra missione.
       *[no] Per un’altra missione, manda il suo numero così: /campaign 2.
    } Se la rigiochi il tavolo cambia, e resta il tuo risultato migliore.
mission = <b>Missione { $number }: { $title }</b>
a-mission = <b>Una missione</b>
mission-role = { $role ->
        [spymaster] • Tu dai gli indizi, io indovino.
       *[operative] • Io do gli indizi, tu indovini.
    }
mission-turn = Turno <b>{ $turn } di { $most }</b>
mission-stars = <b>{ $stars }</b>{ $hinted ->
        [yes] {" "}(con un aiutino)
       *[no] {""}
    }
mission-locked = { $service ->
        [page] Quella missione è nel capitolo «{ $title }», che si apre con { $needed } stelle. Tu ne hai { $have }. Guadagnane altre nelle missioni aperte.
       *[chat] Quella missione è nel capitolo «{ $title }», che si apre con { $needed } stelle. Tu ne hai { $have }. /campaign mostra dove guadagnarne altre.
    }
no-such-mission = { $service ->
        [page] Le missioni vanno da 1 a { $last }.
       *[chat] Le missioni vanno da 1 a { $last }. /campaign mostra quali sono aperte e come aprire le altre.
    }
usage-campaign = Non conosco «{ $word }». Prova /campaign per la mappa, o /campaign 3 per una missione. Le successive si aprono con le stelle.
chapter-opened = 🔓 Si apre un nuovo capitolo: <b>{ $title }</b>
map-lock = Si apre con ★ { $stars }
rule-cards = • { $ours } agenti da trovare, contro { $theirs }. { $assassins ->
        [0] Nessun assassino.
        [one] Un assassino.
       *[other] <b>{ $assassins } assassini.</b>
    }
rule-match = • Un vero match: anche una squadra rivale gioca i suoi turni.
rule-puzzle = • I miei indizi saranno arguti: pensa a modi di dire, parole composte e doppi significati.
rule-turns = • Hai <b>{ $count } { $count ->
        [one] turno
       *[other] turni
    }</b>.
rule-score = • Vinci lasciando <b>almeno { $count }</b> { $count ->
        [one] agente avversario
       *[other] agenti avversari
    }.
rule-covers = • L’avversario copre <b>{ $count } { $count ->
        [one] agente
       *[other] agenti
    }</b> a turno.
rule-number = • Ogni indizio è per <b>almeno { $count }</b> agenti, o per tutti quelli rimasti.
rule-no-misses = • <b>Un solo errore</b> e la missione fallisce.
goal-win = { $stars } Vinci
goal = { $stars } { $score }+ agenti avversari rimasti{ $misses ->
        [none] {""}
        [0] , senza errori
        [one] , con al massimo un errore
       *[other] , con al massimo { $misses } errori
    }
goal-best = Il tuo record: { $stars }
illegal-number-too-low = { $service ->
        [page] Numero troppo basso per questa missione. Le sue regole sono sopra il tavolo.
       *[chat] Numero troppo basso per questa missione. /board mostra cosa richiede.
    }
illegal-open-with-zero = Questa missione si apre con un indizio da 0: una parola che non c’entra con nessun tuo agente, e poi 0.
illegal-open-unlimited = Questa missione si apre con un indizio illimitato: una parola adatta ai tuoi agenti, e poi «illimitato».
button-play = ▶ { $title }
button-start-mission = Inizia la missione
button-map = Mappa
menu-campaign = Trenta missioni con l’IA

## Coaching, in the first missions

tip-first-guess = 💡 Il mio indizio è una parola e un numero. Il numero dice quanti nostri agenti c’entrano con la parola. Scegli quello che ti convince di più.
tip-go-on = 💡 È dei nostri! Il mio indizio ne indica altri, quindi continua. Per tre stelle servono tutte le parole che intendo, senza errori.
tip-all-found = 💡 Hai trovato tutte le parole che intendevo: chiudi il turno. Hai sempre un tentativo in più, ma ora andresti alla cieca.
tip-extra-guess = 💡 Con questo indizio siamo a posto, ma manca ancora una parola di uno precedente. Il tentativo extra serve proprio a questo.
tip-covered = 💡 Dopo ogni turno l’avversario copre un suo agente, e quelli che restano alla fine sono i tuoi punti. Il par è il numero di turni che servono se trovi tutto ciò che intendo.
tip-missed = 💡 Un errore chiude il turno. Se manca ancora una parola che intendevo, tieni a mente l’indizio per il tentativo extra.
tip-first-clue = 💡 Cerca due parole tue che abbiano qualcosa in comune. Dillo con una parola che non è sul tavolo, e aggiungi il numero 2.
tip-next-clue = 💡 Prima di mandare un indizio, confrontalo con le altre parole: io scelgo quella che ci sta meglio. Per una parola isolata va benissimo un indizio da 1.
tip-misread = 💡 Ho sbagliato parola, scusa. Il tuo indizio però me lo ricordo, e con il tentativo extra potrei trovare quella giusta.
tip-zero = 💡 Il numero 0 vuol dire «nessuno dei nostri c’entra», e toglie il limite ai tentativi. { $giving ->
        [yes] Di’ cos’hanno in comune le altre parole.
       *[no] Quindi vai per esclusione: puoi trovarli tutti in questo turno.
    }
tip-unlimited = 💡 «Illimitato» non rivela quante sono le parole, e toglie il limite ai tentativi. { $giving ->
        [yes] Di’ cos’hanno in comune le tue, e aggiungi <b>illimitato</b>.
       *[no] Quindi continua finché ne trovi che c’entrano.
    }

## Hints and the debrief

hint = 💡 { $text } { $mission ->
        [yes] Con un aiutino, questa prova vale al massimo una stella.
       *[no] Ogni aiutino costa un punto.
    }
hint-word = Una delle parole che intendevo è <b>{ $word }</b>.
hint-pass = Hai trovato tutte le parole che intendevo: chiudi il turno.
hint-gamble = Hai trovato tutte le parole che intendevo, ma è l’ultimo turno: buttati.
hint-clue = Io direi <b>{ $clue }</b>.
hint-not-here = { $service ->
        [page] Gli aiutini sono per allenamenti e missioni. Dopo ogni partita, l’analisi mostra cosa pensavo.
       *[chat] Gli aiutini sono per allenamenti e missioni. Dopo ogni partita, /debrief mostra cosa pensavo.
    }
hint-too-late = La partita è andata avanti prima che l’aiutino fosse pronto, quindi non ti costa nulla.
debrief-title = <b>L’analisi</b>
debrief-clue = { dot } <b>{ $clue }</b>, di { $name }
debrief-meant = { $zero ->
        [yes] Intendevo: tutto tranne quello.
       *[no] Intendevo { $words }.
    }
debrief-they-meant = 🎯 { $name } intendeva { $words }.
debrief-read = In ordine di preferenza: { $words }.
debrief-unread = Quell’indizio non l’ho capito.
debrief-better = 💡 Io avrei provato <b>{ $clue }</b>, per { $words }.
debrief-too-soon = L’analisi mostra la chiave, quindi arriva solo a fine partita.
button-debrief = Analisi
menu-hint = Un aiutino in allenamento o in missione
menu-debrief = L’ultima partita vista dall’IA
menu-pair = I tuoi risultati in coppia
menu-past = Partite concluse e replay
menu-nudge = Sollecita chi deve giocare
menu-say = Di’ qualcosa agli altri
menu-undo = Ritira il tuo indizio

## Numbered choices, where there are no buttons

choices = { $private ->
        [yes] Manda un numero:
       *[no] Oppure manda:
    }
choice = { $private ->
        [yes] <b>{ $number }.</b>
       *[no] <b>/{ $number }</b>
    } { $label }
no-such-choice = Scegli un numero da 1 a { $last }.
no-such-menu = I numeri valgono solo per il mio ultimo elenco di scelte. /help mostra cosa puoi fare.
