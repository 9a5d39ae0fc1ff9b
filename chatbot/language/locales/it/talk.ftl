## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Ciao!
        [clap] Bella mossa!
        [phew] Fiuu!
        [love] Che spasso
       *[later] Torno presto
    }
talk-how = Manda /say e una frase, o una reazione. Non sveglia nessuno.
talk-sent = Inoltrato a { $names }.
talk-the-table = tutto il tavolo
talk-offer = Lo inoltro a { $names }?
    «{ $text }»
button-pass-on = Inoltra
button-help = Aiuto
button-say = 💬 Chat
talk-not-here = Serve nelle partite su invito. In quelle di gruppo puoi parlare nel gruppo.
talk-not-yet = La partita non è iniziata. Chat e solleciti funzionano da quando le parole sono sul tavolo.
talk-is-over = Quella partita è finita da più di 30 giorni, e la sua chat è stata cancellata.
talk-key-holder = Hai visto la chiave di una partita in corso: finché non finisce puoi dare indizi e mandare reazioni, nient’altro.
talk-too-fast = Quante chiacchiere tutte insieme! Riprova tra { $time }.
talk-empty = In quella frase non c’è niente da inoltrare.
page-talk = Chat
page-say = Di’ qualcosa
page-no-talk = Ancora nessun messaggio. La chat non sveglia nessuno.

## Nudges

button-nudge-them = 👋 Sollecita
nudged = ⏰ Senza fretta, ma { $name } non vede l’ora che tu giochi.
nudge-sent = Ho mandato un sollecito gentile a { $names }.
nudge-nobody = Al momento non stai aspettando nessuno.
nudge-again = Per questa mossa il sollecito è già partito. Ora ai promemoria penso io.
nudge-asleep = { $name } ha chiesto un po’ di pace. Manderò un promemoria più tardi.
nudge-unreachable = Non ho modo di avvisare { $name }. Vedrà la partita la prossima volta che passa.
push-nudge = ⏰ Senza fretta, ma qualcuno non vede l’ora che tu giochi.

## Marks against a word

marked-against = 🚫 Secondo te, { $word } no.
not-what = Prima tocca una parola, poi 🚫 per dire alla squadra «questa no».
page-not-this = Questa no
page-doubted-by = «questa no» secondo { $names }

## Taking a clue back

button-undo = ↩ Ritiralo
clue-taken-back = ↩ { $name } ha ritirato l’indizio.
clue-changed = ✏️ { $name } ha cambiato l’indizio.
illegal-no-clue-of-yours = Sul tavolo non c’è un tuo indizio da ritirare. Un tentativo è definitivo, e anche un indizio non valido.
illegal-clue-in-use = Su quell’indizio c’è già stato un segno, un tentativo o una contestazione, quindi resta com’è.
illegal-clue-was-read = L’IA ha già letto quell’indizio, quindi resta com’è.
illegal-taken-back-already = Puoi ritirare un indizio una volta per turno, e l’hai già fatto.
