bot-name = 🤖 Bot
board-await-bot = 🤖 Ci sto pensando…
bot-cannot-read = Non conosco la parola { $word }. Scegli un altro indizio: non costa nulla.
bot-stops = passo (mi tentava { $word }, ma avevo troppi dubbi)
bot-half-knows = Conosco { $word } solo a metà: somiglia a { $like }, ma potrebbe essere altro. Scegli un altro indizio: non costa nulla.
clue-read-as = { $clue } (letto come { $words })
debrief-read-as = L’ho letto come { $words }.
bot-unknown-words = Prima di sedermi: non conosco { $count ->
        [one] una di queste parole, e posso trovarla
       *[other] { $count } di queste parole, e posso trovarle
    } solo per caso: { $sample }
bot-lacks-language = { $pictures ->
        [yes] Con le immagini non so giocare. Le persone sì.
       *[no] Non so ancora giocare con le parole di questa lingua ({ $language }). Le persone sì.
    }
bot-stuck = 🤖 Non mi viene nessuna mossa. Continuo a provarci, e la partita resta salvata. { $others ->
        [yes] Intanto qualcuno può prendere il mio posto con { join-command }, o chiunque giochi può terminarla con /stop.
       *[no] Puoi aspettarmi, o arrenderti con /resign.
    }
bot-stays = { $service ->
        [page] Non posso lasciare una partita in corso, ma una persona può entrare e prendere il mio posto.
       *[chat] Non posso lasciare una partita in corso, ma una persona può prendere il mio posto con /join.
    }
bot-unseated = Ho lasciato la stanza.
bot-seated = Ho preso il posto.
replaced-by-bot = { $title }: la partita aspettava, così gioco io al posto tuo. Con /join nel gruppo te lo riprendi.
way-addbot = • /addbot: chiunque giochi può farmi subentrare, finché chi manca non rientra con /join.
addbot-which = { $service ->
        [page] Prima scegli il mio posto: capo o operativo.
       *[chat] In quale posto? Prova /addbot spymaster o /addbot blue operative.
    }
usage-addbot = Non conosco «{ $word }». Prova /addbot spymaster, /addbot blue operative o /addbot off.
illegal-needs-a-human = { $service ->
        [page] In una partita serve almeno una persona. Prima prendi un posto.
       *[chat] In una partita serve almeno una persona. Prendi un posto con /join.
    }
illegal-ai-seated = Quel posto è già mio.
button-stand-in = Fai subentrare il bot
button-addbot = 🤖 come { $role ->
        [none] partner
        [spymaster] capo
       *[operative] operativo
    }
menu-addbot = Dai un posto all’IA
