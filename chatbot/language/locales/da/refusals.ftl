# A refusal says why, and what to do instead.

failed = { $service ->
        [page] Noget gik galt hos mig, og intet er ændret. Prøv igen.
       *[chat] Noget gik galt hos mig, og intet er ændret. /board viser, hvordan spillet står.
    }
game-unreadable = { $service ->
        [page] Jeg kan ikke længere læse det spil, så jeg har lagt det til side. Du kan starte et nyt.
       *[chat] Jeg kan ikke længere læse det spil, der var her, så jeg har lagt det til side. /new starter et nyt.
    }
record-unreadable = Jeg kan ikke læse noget, jeg har gemt for dig eller denne chat. Det er bevaret, og min vært kan reparere det. Indtil da kan jeg ikke gøre det.

## From the rules

illegal-game-over = { $service ->
        [page] Det spil er slut.
       *[chat] Det spil er slut. /rematch starter et nyt.
    }
illegal-not-seated = { $service ->
        [page] Du er ikke med i dette spil. Tag først en plads.
       *[chat] Du er ikke med i dette spil. Få en plads med /join.
    }
illegal-not-your-turn = { team-name } har tur. Jeg siger til, når det er din tur.
illegal-not-a-spymaster = { $service ->
        [page] Det er kun for spionmestre.
       *[chat] Det er kun for spionmestre. /help viser, hvad du kan gøre.
    }
illegal-seen-the-key = Du har set nøglekortet, så de andre må gætte. I dette spil kan du kun være spionmester.
illegal-no-clue-yet = Der er ingen ledetråd at gætte ud fra endnu. Jeg siger til, når den kommer.
illegal-clue-already-given = Turen har allerede sin ledetråd, og der gættes på den nu.
illegal-number-out-of-range = Tallet i en ledetråd er 0 til 9 eller uendeligt.
illegal-forbidden-clue = Den ledetråd ligger for tæt på { $word }, som stadig er på bordet. Vælg en anden.
illegal-multiword-clue = { $service ->
        [page] En ledetråd er ét ord. Gruppen, eller den der inviterede dig, kan tillade flere i indstillingerne.
       *[chat] En ledetråd er ét ord. Gruppen, eller den der inviterede dig, kan tillade flere med /settings multiword on.
    }
illegal-not-on-the-board = { $service ->
        [page] { $word } ligger ikke på bordet.
       *[chat] { $word } ligger ikke på bordet. /board viser ordene.
    }
illegal-already-covered = { $word } er allerede dækket. Vælg et ord, der stadig kan ses.
illegal-guess-first = Gæt mindst én gang, før du afslutter turen.
illegal-cover-first = { $service ->
        [page] Tryk først på den agent, som modstanderen dækker.
       *[chat] Vælg først den agent, som modstanderen dækker: /cover og et ord.
    }
illegal-free-cover-due = Du må stadig dække en agent gratis, og det opgiver du med en ledetråd. Dæk først en af dine agenter, eller lad være.
illegal-no-cover-due = { $service ->
        [page] Der er ikke noget at dække nu.
       *[chat] Der er ikke noget at dække nu. /board viser, hvis tur det er.
    }
illegal-cannot-cover = Du skal dække en { $team ->
        [red] rød
       *[blue] blå
    } agent. { $service ->
        [page] Tjek nøglekortet.
       *[chat] Tjek nøglekortet med /key, og send helst dit valg til mig privat.
    }
illegal-no-team-to-resign = { $service ->
        [page] Du spiller for begge hold, så kun en spionmester kan give op. Du kan forlade spillet.
       *[chat] Du spiller for begge hold, så kun en spionmester kan give op. Du kan gå med /leave.
    }
illegal-just-arrived = { $service ->
        [page] Du er lige kommet med, så det er op til dine holdkammerater at give op. Du kan forlade spillet.
       *[chat] Du er lige kommet med, så det er op til dine holdkammerater at give op. Du kan bruge /leave.
    }
illegal-already-seated = { $service ->
        [page] Du er allerede med.
       *[chat] Du er allerede med. /leave frigiver din plads.
    }
illegal-seat-taken = { $service ->
        [page] Den plads som spionmester er optaget. Du kan være med til at gætte.
       *[chat] Den plads som spionmester er optaget. Prøv /join operative.
    }
illegal-sits-out = En anden leder dit hold nu, og du har set nøglekortet, så du sidder over i dette spil. Du kan være med i det næste.
illegal-seat-empty = { $service ->
        [page] Pladsen som { seat } er tom. Nogen må tage den, eller giv den til mig.
       *[chat] Pladsen som { seat } er tom. Den kan tages med { join-command }, eller af mig med /addbot.
    }
illegal-table-full = Alle pladser er optaget. Du kan kigge med og være med næste gang.
illegal-two-spymasters = { $service ->
        [page] I co-op er der kun én spionmester, så en af jer må gætte. Eller vent på flere spillere.
       *[chat] I co-op er der kun én spionmester, så en af jer må skrive /join operative. Eller vent på flere spillere.
    }
illegal-cannot-change-team = Du spiller for { team-name }, og ingen skifter hold midt i et spil.
illegal-last-operative = Så ville dit hold ikke have nogen til at gætte. Der skal en mere med først.
illegal-nobody-to-ask = Der er ingen anden spionmester at spørge. Giv ledetråden, hvis du synes, den er fair.
illegal-opponents-only = Kun det andet holds spionmester kan protestere mod en ledetråd.
illegal-nothing-to-challenge = Du kan kun protestere mod en ledetråd, mens holdet gætter. Opdages fejlen senere, gælder ledetråden.
illegal-clue-stands = Ledetråden gælder: Den er godkendt, der har allerede været en protest, eller den, der gav den, er gået.
illegal-nothing-to-answer = { $service ->
        [page] Ingen venter på det svar fra dig.
       *[chat] Ingen venter på det svar fra dig. /board viser, hvis tur det er.
    }
illegal-clue-is-challenged = Der er protest mod ledetråden, så gætteriet må vente. Jeg siger til, når det er afgjort.
illegal-no-clock-in-coop = { $service ->
        [page] Ingen taber co-op eller Duet på tid, så der er intet timeglas, og ture kan ikke springes over.
       *[chat] Ingen taber co-op eller Duet på tid, så der er intet timeglas, og ture kan ikke springes over. /help viser, hvad I kan gøre.
    }
illegal-teammates-only = { $service ->
        [page] Kun en holdkammerat kan springe turen over. Du kan vende timeglasset.
       *[chat] Kun en holdkammerat kan springe turen over. Du kan vende timeglasset med /timer.
    }
illegal-your-own-move = { $service ->
        [page] Det er din egen tur.
       *[chat] Det er din egen tur. /help viser, hvad du kan gøre.
    }
illegal-not-overdue = { $service ->
        [page] Det er for tidligt: Din holdkammerat har ikke fået en påmindelse endnu. Giv det lidt tid, eller vend timeglasset, hvis I spiller hold mod hold.
       *[chat] Det er for tidligt: Din holdkammerat har ikke fået en påmindelse endnu. Giv det lidt tid, eller brug /timer, hvis I spiller hold mod hold.
    }
timer-is-running = Timeglasset er allerede vendt, og der er { $left } tilbage.
nothing-to-snooze = Ingen spil venter på dig, så der er ikke noget at udsætte.

## Finding the game

no-game-here = Der er ikke noget spil her. /new starter et.
no-game-of-yours = Du er ikke med i noget spil. /daily, /campaign og /solo starter et med mig. Vil du spille med venner? { how-to-start }
group-only = Det spil foregår i en gruppe, så gør det der.
private-only = Det virker kun i vores private chat.
game-is-running = { $service ->
        [page] Der er allerede et spil i gang. Spil det færdigt, eller stop det først.
       *[chat] Der er allerede et spil i gang her. /board viser det, og /stop afslutter det.
    }
not-begun = { $service ->
        [page] Spillet er ikke begyndt.
       *[chat] Spillet er ikke begyndt. Tag en plads med /join, og læg ordene ud med /begin.
    }
already-begun = Spillet er allerede i gang. /board viser det.
join-to-begin = { $service ->
        [page] Tag først en plads.
       *[chat] Tag først en plads med /join.
    }
nothing-to-rematch = Der er ikke noget afsluttet spil at spille igen her. /new starter et nyt.
stale-button = Den { $buttons ->
        [yes] knap
       *[no] mulighed
    } er fra en tidligere tur, et tidligere spørgsmål eller et andet spil og virker ikke længere.
stale-move = Turen sluttede lige før dit træk, så det talte ikke. /board viser, hvordan spillet står.
edit-too-late = Turen er slut, siden du sendte den besked, så din rettelse tæller ikke.
which-game = Hvilket spil gælder det? { $buttons ->
        [yes] Tryk på det, eller svar på spillets besked.
       *[no] Vælg et.
    }
last-game-over = Det spil, jeg sidst viste dig, er slut for dig. Vælg et andet, og send så beskeden igen.
no-such-game = Du har ikke noget spil med det nummer. /games viser dine spil.
not-your-button = Den knap er til det andet hold.
anonymous = Jeg kan ikke se, hvem du er, når du skriver anonymt. Brug knapperne, så ved jeg det.
starter-or-admin = Det kan kun den, der oprettede spillet, eller en af gruppens administratorer.
kick-nobody = Den person har ingen plads her, så intet er ændret.
kick-whom = Hvis plads? Send /kick og et navn, eller vælg:
kick-bot = I en lobby tager /addbot off mig ud. I et spil kan nogen tage min plads med /join.

## Reading what was typed

too-long = Det er for langt til mig: højst { $most } tegn.
unknown-command = Den kommando kender jeg ikke. /help viser dem, jeg kan.
takes-no-words = Der skal ikke stå noget efter { $command }, så jeg har intet gjort.{ $leave ->
        [yes] {" "}Alene opgiver den din egen plads, og /kick tager en andens.
       *[no] {""}
    }
clue-missing = { $service ->
        [page] Skriv et ord og et tal, fx “hav 2”.
       *[chat] Skriv et ord og et tal, fx /clue hav 2.
    }
clue-needs-number = En ledetråd slutter med et tal, 0 til 9 eller uendeligt, fx “hav 2”.
clue-or-talk = Hvis det var en ledetråd, så send den med et ciffer, fx “hav 1”.
clue-too-long = En ledetråd må højst have { $most } bogstaver. Vælg en kortere.
clue-not-a-word = En ledetråd består af bogstaver eller cifre og derefter tallet, fx “hav 2”.
word-missing = Hvilket ord? Skriv det efter kommandoen, fx /guess æble.
word-unsure = Mente du { $words }? Intet er ændret.
usage-new = Jeg kender ikke “{ $word }”. Prøv /new, /new classic, /new coop, /new duet eller /new three, med en kode som en eller de for ordenes sprog.
usage-join = Jeg kender ikke “{ $word }”. Prøv /join, /join red eller /join blue spymaster.
usage-confirm = Jeg kender ikke “{ $word }”. Send kommandoen alene eller med “yes” for at bekræfte.
duration-unreadable = Det kan jeg ikke læse som et tidsrum. Prøv 90s, 10m, 1h30m eller 1d.
duration-out-of-range = Vælg et tidsrum mellem { $shortest } sekunder og { $longest } dage, fx 2h.
hours-unreadable = { $service ->
        [page] De klokkeslæt kan jeg ikke læse. Prøv 23:00-08:00.
       *[chat] De klokkeslæt kan jeg ikke læse. Prøv /quiet 23:00-08:00 eller /quiet off.
    }
away-how-long = Hvor længe? Prøv /away 3d, /away 5h eller /away indtil mandag.
day-unreadable = Jeg skal bruge en ugedag eller en dato inden for { $most } dage, for eksempel { $example }.
setting-unknown = Der er ingen indstilling, der hedder “{ $word }”. /settings viser dem alle.
setting-cover = Vælg /settings cover bot eller /settings cover spymaster.
setting-on-or-off = Vælg on eller off, fx /settings multiword on.
setting-cover-fixed = I kan ikke ændre, hvem der dækker, midt i et spil. Vent, til det er slut.
played-before = Du var med i dette spil, før jeg glemte dig, så du sidder over. Du kan være med i det næste.
no-onlooker = Du var med i dette spil, før jeg glemte dig, så det er op til de andre at afslutte det.
