# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operazione Gazza Ladra
campaign-won = La Gazza è la signora Pina, quella del tè: dirige in segreto il Servizio da quarant’anni e voleva capire a chi lasciarlo. A te consegna il Cifrario e la teiera. A me tocca un biscotto.

## Chapter 1

chapter-induction = Periodo di prova

mission-title-first-day = Primo giorno
mission-briefing-first-day =
    Eccoti nel Servizio. La signora Pina porta il tè, io ti faccio da spalla.
    I nostri agenti hanno nomi in codice: io butto lì un indizio, tu li scovi.

mission-title-the-umbrella = L’ombrello
mission-briefing-the-umbrella =
    Vedi quel tizio con l’ombrello, con questo sole? È l’assassino.
    Una buona spia sa quando tentare. Una vecchia spia sa quando fermarsi.

mission-title-other-chair = L’altra poltrona
mission-briefing-other-chair =
    Oggi ti spettano la chiave e la poltrona girevole.
    Trova una parola che leghi i nostri agenti: a indovinare ci penso io.

mission-title-night-at-the-zoo = Una notte allo zoo
mission-briefing-night-at-the-zoo =
    Ci hanno rubato il Cifrario! Una piuma di gazza porta allo zoo.
    I nostri non si vestirebbero mai da animali, quindi ti dirò cosa evitare.

mission-title-pantry = La dispensa
mission-briefing-pantry =
    La Gazza è fuggita dalla dispensa della signora Pina. E ha lavato i piatti.
    I nostri agenti sono nascosti tra le provviste. Chiamali tutti in una volta.

mission-title-the-exam = L’esame
mission-briefing-the-exam =
    Per dare la caccia alla Gazza serve il patentino: ecco il tuo esame.
    Niente trucchi, niente bigliettini. La signora Pina dice che prometti bene.

## Chapter 2

chapter-harbour = Il porto

mission-title-ferry = L’ultimo traghetto
mission-briefing-ferry =
    Una scia di briciole di biscotto porta dritta al molo.
    Raduna in fretta i nostri: per una volta il traghetto è in orario.

mission-title-customs = Niente da dichiarare
mission-briefing-customs =
    In dogana la Gazza l’ha passata liscia. A me stanno srotolando i calzini.
    La chiave ce l’hai tu. Indicami i nostri, e fai la faccia innocente.

mission-title-two-umbrellas = Tempo da ombrelli
mission-briefing-two-umbrellas =
    Il tizio con l’ombrello è sul molo, e si è portato i parenti.
    Si è pure messo a piovere, il che non aiuta. Vacci piano.

mission-title-lost-luggage = Bagagli smarriti
mission-briefing-lost-luggage =
    È saltata fuori la valigia della Gazza: dentro, solo un copriteiera.
    Qui parlano tutti di viaggi, quindi servono indizi precisi.

mission-title-espresso = Espresso doppio
mission-briefing-espresso =
    Ho sorvegliato il porto tutta la notte e ho scoperto la moka da dodici.
    È tutto collegato! Cerca di star dietro ai miei indizi.

mission-title-the-accountant = Il ragioniere
mission-briefing-the-accountant =
    La Gazza è salita sul treno notturno, e a noi servono i biglietti.
    Il ragioniere non rimborsa vittorie risicate. Portagliene una coi fiocchi.

## Chapter 3

chapter-express = L’espresso della notte

mission-title-twins = I gemelli
mission-briefing-twins =
    La Gazza ha assoldato due gemelli: uno perquisisce dalla testa, uno dalla coda.
    Vanno al doppio della velocità, e noi abbiamo i posti a metà treno.

mission-title-telegram = Il telegramma
mission-briefing-telegram =
    Dobbiamo telegrafare alla base, e il capotreno si fa pagare a parola.
    Quindi niente indizietti: ognuno deve portarsi dietro una comitiva.

mission-title-dining-car = Il vagone ristorante
mission-briefing-dining-car =
    La Gazza ha cenato qui e ha rimandato indietro il tè, con le istruzioni.
    I nomi in codice vengono tutti dal menù: occhio a quale piatto intendo.

mission-title-sleeping-car = Il vagone letto
mission-briefing-sleeping-car =
    In questa carrozza dormono i nostri agenti. E la fanfara dei bersaglieri.
    Bussa alla porta sbagliata e lo saprà tutto il treno.

mission-title-three-tunnels = Le gallerie
mission-briefing-three-tunnels =
    A ogni galleria va via la luce, e quando torna ci sono più ombrelli.
    Non vedo un tubo. Fammi girare alla larga.

mission-title-border = La frontiera
mission-briefing-border =
    Alla frontiera, un servizio rivale si mette a caccia del nostro Cifrario.
    Hanno i loro indizi, e impermeabili più eleganti. Arriviamo prima noi.

## Chapter 4

chapter-embassy = Ballo in ambasciata

mission-title-invitation = L’invito
mission-briefing-invitation =
    La Gazza ci invita a un ballo, e sa quanto zucchero metti nel tè.
    Stanno per chiudere le porte. Imbuca i nostri, e alla svelta.

mission-title-menagerie = Il serraglio
mission-briefing-menagerie =
    È un ballo in maschera, e sono venuti tutti vestiti da animali.
    Alcuni mordono. Trova i nostri finché la notte è giovane.

mission-title-champagne = Bollicine
mission-briefing-champagne =
    Ho bevuto solo gassosa, ma le bollicine mi hanno dato alla testa, e agli indizi.
    E dal guardaroba sono spariti gli ombrelli. Sbrigati, e ragiona anche per me.

mission-title-waltz = Il valzer
mission-briefing-waltz =
    Sono tornati i gemelli, e spazzano via gli invitati dalla pista a coppie.
    Tu conduci, io ti seguo. Passi lunghi, per cortesia.

mission-title-the-toast = Il brindisi
mission-briefing-the-toast =
    Un cameriere ha visto uscire la Gazza con un carrello. Devo avvisare i nostri.
    Lo farò con un brindisi, quindi aspettati discorsi sui massimi sistemi.

mission-title-ambassador = L’ambasciatore
mission-briefing-ambassador =
    L’ambasciatore sa dov’è il nido della Gazza: non porta pena, ma scommette.
    Batti la squadra dell’ambasciata e l’indirizzo è nostro.

## Chapter 5

chapter-summit = Il nido della Gazza

mission-title-cable-car = La funivia
mission-briefing-cable-car =
    Il nido è in cima a un monte, e l’ultima cabina sta per partire.
    Fai salire i nostri, presto. Quelli non sono tutti bastoncini da sci.

mission-title-thin-ice = Ghiaccio sottile
mission-briefing-thin-ice =
    Un lago ghiacciato, attraversato da tracce di carrello.
    Regge solo se vado a grandi falcate. Un passo falso e divento una granita.

mission-title-avalanche = Valanga
mission-briefing-avalanche =
    Chiedo scusa. Era uno starnuto piccolissimo.
    La neve sta coprendo tutto in fretta, ed è piena di ombrelli.

mission-title-last-supper = La cena è servita
mission-briefing-last-supper =
    La Gazza ci ha preparato la cena, con tutti i tuoi piatti preferiti. Strano.
    Pesca i nostri agenti dal buffet, ché si fredda.

mission-title-the-vault = Il caveau
mission-briefing-the-vault =
    Il Cifrario è dietro questa porta, e una parola sbagliata fa scattare l’allarme.
    Calma e gesso. Ma questo fischio… non sarà un bollitore?

mission-title-the-magpie = La Gazza
mission-briefing-the-magpie =
    La poltrona si gira. «Batti la mia squadra migliore, gioia, e giù la maschera.»
    Il pronostico è contro di noi, collega. Dammi gli indizi migliori della tua vita.
