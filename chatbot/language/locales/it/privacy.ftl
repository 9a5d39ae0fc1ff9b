slow-down = Non riesco a starti dietro, quindi salto alcuni tuoi messaggi. Aspetta un minuto e controlla /board.
privacy =
    <b>Cosa conservo</b>
    • L’id del tuo account su questo servizio, il tuo nome, l’iniziale del cognome e l’eventuale nome utente.
    • Lingua, fuso orario, ore di quiete e altre impostazioni, e le liste di parole che hai mandato.
    • Il risultato di ogni partita conclusa, per le classifiche, e il suo registro: il tavolo e ogni mossa, con autore e ora. Il registro resta finché resta il risultato.
    • Chi hai incontrato con /find e chi hai bloccato. Una segnalazione conserva per il gestore indizi e chat di una partita per 30 giorni, anche dopo /forgetme. Un incontro con uno sconosciuto, un blocco o un ban conservano un hash dell’account.
    • Id, titolo e impostazioni di un gruppo.
    Non conservo numeri di telefono né conversazioni: solo comandi, indizi e tentativi, per 30 giorni dopo una partita ciò che hai detto al suo tavolo, e per un’ora una frase che ti propongo di inoltrare. A parte i tuoi gruppi e chi gioca con te, nessuno vede i tuoi risultati, a meno che tu non scelga /public. Chi è nei tuoi gruppi o gioca con te vede i tuoi indizi della sfida del capo dopo averla finita a sua volta. Chi gestisce questo bot può leggere ciò che conservo.
    /mydata ti manda una copia dei tuoi dati.
    /forgetme cancella te e le tue partite in solitario. Una partita su invito viene eliminata quando tutti i suoi giocatori si sono cancellati. Nelle partite di un gruppo diventi «Qualcuno». Per la correttezza del gioco, un hash con salt del tuo id indica che hai partecipato a una partita in corso o visto la sfida del giorno, fino alla fine di quella partita o di quel giorno.
privacy-model = Qui l’IA usa il modello linguistico { $model }. Quando l’IA indovina, mando al modello il tuo indizio, il suo numero e le parole non coperte del tavolo. Mando anche singole carte che l’IA non conosce, e conservo le risposte. Il modello non riceve mai una chiave o un suo lato, il tuo nome o un id, e nulla delle sfide del giorno.
contact = Per contattare il gestore: { $contact }
mydata = Ecco cosa conservo su di te, in JSON. Le partite in corso ci sono, ma senza la chiave.
mydata-more = Questa è la parte { $part } di { $parts }. Per le partite più vecchie: /mydata { $next }
mydata-too-often = Hai appena scaricato i tuoi dati più volte. Riprova tra { $time }.
usage-mydata = Non conosco «{ $word }». Prova /mydata, o /mydata 2 per le partite più vecchie.
confirm-forget = Così cancelli per sempre nome, impostazioni, partite in solitario, stelle e serie, e lasci le partite in corso. Nei risultati dei tuoi gruppi diventi «Qualcuno». Per confermare: /forgetme yes
forgotten = Fatto: non ricordo più nulla di te. Se mi riscrivi, riparti da zero.
button-forget = Sì, cancellami
menu-privacy = Cosa conservo e come cancellarlo
