# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operation Husskade
campaign-won = Husskaden er fru Pim med tevognen, som i al hemmelighed har ledet Tjenesten i fyrre år og ledte efter en afløser. Du får Kodebogen og tepotten, og jeg får en småkage.

## Chapter 1

chapter-induction = Introugen

mission-title-first-day = Første arbejdsdag
mission-briefing-first-day =
    Velkommen i Tjenesten. Fru Pim sørger for teen, og jeg er din makker.
    Vores agenter har kodenavne: Jeg giver en ledetråd, og du finder dem.

mission-title-the-umbrella = Paraplyen
mission-briefing-the-umbrella =
    Ser du ham med paraplyen, midt i solskinnet? Det er lejemorderen.
    En god spion tør gætte. En gammel spion tør stoppe.

mission-title-other-chair = Den anden stol
mission-briefing-other-chair =
    I dag får du nøglekortet og stolen, der kan dreje rundt.
    Find et ord, der binder vores agenter sammen, så gætter jeg.

mission-title-night-at-the-zoo = En nat i zoo
mission-briefing-night-at-the-zoo =
    Vores Kodebog er stjålet! En fjer fra en husskade peger mod zoo.
    Vores folk klæder sig aldrig ud som dyr, så jeg siger, hvad du skal undgå.

mission-title-pantry = Spisekammeret
mission-briefing-pantry =
    Husskaden slap ud gennem fru Pims spisekammer og tog endda opvasken.
    Vores agenter gemmer sig mellem madvarerne. Kald dem frem på én gang.

mission-title-the-exam = Eksamen
mission-briefing-the-exam =
    Ingen jagter Husskaden uden papir på det, så du skal til eksamen.
    Ingen fælder og ingen tips. Fru Pim har en god mavefornemmelse.

## Chapter 2

chapter-harbour = Havnen

mission-title-ferry = Sidste færge
mission-briefing-ferry =
    Et spor af småkagekrummer fører ned til havnen.
    Få samlet vores agenter i en fart, for færgen venter ikke på nogen.

mission-title-customs = Intet at fortolde
mission-briefing-customs =
    Tolderne vinkede Husskaden igennem, men mine sokker skal endevendes.
    Du har nøglekortet. Udpeg vores folk, og se uskyldig ud.

mission-title-two-umbrellas = Paraplyvejr
mission-briefing-two-umbrellas =
    Manden med paraplyen står på kajen, og han har taget familie med.
    Nu begynder det også at regne. Pas på, hvem du prikker på skulderen.

mission-title-lost-luggage = Hittegods
mission-briefing-lost-luggage =
    Husskadens kuffert er dukket op. Der lå kun en tehætte i den.
    Alle her taler om rejser, så dine ledetråde skal være præcise.

mission-title-espresso = Dobbelt espresso
mission-briefing-espresso =
    Jeg har holdt vagt hele natten, og jeg har opdaget espresso.
    Alting hænger sammen! Prøv, om du kan følge med.

mission-title-the-accountant = Bogholderen
mission-briefing-the-accountant =
    Husskaden er steget på nattoget, og vi mangler billetter.
    Bogholderen betaler ikke for en kneben sejr, så vind stort.

## Chapter 3

chapter-express = Nattoget

mission-title-twins = Tvillingerne
mission-briefing-twins =
    Husskaden har hyret tvillinger, og de leder fra hver sin ende af toget.
    Det går dobbelt så stærkt, og vi sidder lige i midten.

mission-title-telegram = Telegrammet
mission-briefing-telegram =
    Vi skal telegrafere hjem, og konduktøren tager betaling pr. ord.
    Så ingen småting: Hver ledetråd skal hente en hel flok.

mission-title-dining-car = Spisevognen
mission-briefing-dining-car =
    Husskaden har spist her og lært kokken at lave ordentlig te.
    Alle kodenavne står på menuen, så tænk over, hvilken ret jeg mener.

mission-title-sleeping-car = Sovevognen
mission-briefing-sleeping-car =
    I denne vogn sover vores agenter. Det gør et hornorkester også.
    Bank på en forkert dør, og hele toget får det at høre.

mission-title-three-tunnels = Tunnelerne
mission-briefing-three-tunnels =
    Lyset går ud i hver tunnel, og hver gang er der flere paraplyer.
    Jeg kan ikke se en hånd for mig. Før mig i en stor bue uden om dem.

mission-title-border = Grænsen
mission-briefing-border =
    Ved grænsen går en fremmed tjeneste også på jagt efter Kodebogen.
    De har deres egne ledetråde og pænere frakker. Lad os komme først.

## Chapter 4

chapter-embassy = Ambassadeballet

mission-title-invitation = Invitationen
mission-briefing-invitation =
    Husskaden inviterer os til bal og ved, hvordan du drikker din te.
    Dørene lukker snart. Skynd dig at få vores folk indenfor.

mission-title-menagerie = Menageriet
mission-briefing-menagerie =
    Det er maskebal, og alle gæsterne er kommet som dyr.
    Nogle af dem bider. Find vores, mens aftenen er ung.

mission-title-champagne = Bobler
mission-briefing-champagne =
    Jeg fik kun sodavand, men boblerne er steget mig til hovedet.
    Og jeg ser paraplyer overalt. Skynd dig, og hold hovedet koldt for os begge.

mission-title-waltz = Valsen
mission-briefing-waltz =
    Tvillingerne er tilbage og fejer gæsterne af gulvet, par for par.
    Du fører, og jeg følger med. Lange skridt, tak.

mission-title-the-toast = Skåltalen
mission-briefing-the-toast =
    En tjener så Husskaden gå med et rullebord. Det må vores folk vide.
    Jeg gemmer det i en skåltale, så forvent store armbevægelser.

mission-title-ambassador = Ambassadøren
mission-briefing-ambassador =
    Ambassadøren ved, hvor Husskaden har rede, og elsker at vædde.
    Slå ambassadens eget hold, så er adressen vores.

## Chapter 5

chapter-summit = Husskadens rede

mission-title-cable-car = Svævebanen
mission-briefing-cable-car =
    Reden ligger på en bjergtop, og den sidste gondol går om lidt.
    Få vores agenter om bord i en fart. Det er ikke kun skistave, de der.

mission-title-thin-ice = På tynd is
mission-briefing-thin-ice =
    En frossen sø med spor af et rullebord tværs over.
    Isen holder kun, hvis jeg tager lange spring. Ét fejltrin, og jeg er vinterbader.

mission-title-avalanche = Lavinen
mission-briefing-avalanche =
    Undskyld. Det var ellers et meget lille nys.
    Sneen dækker alt i en fart, og der stikker paraplyer op af den.

mission-title-last-supper = Der er serveret
mission-briefing-last-supper =
    Husskaden har dækket op til os med alle dine livretter. Mystisk.
    Fisk vores agenter ud af buffeten, før maden bliver kold.

mission-title-the-vault = Boksen
mission-briefing-the-vault =
    Kodebogen ligger bag denne dør, og et forkert ord udløser alarmen.
    Helt roligt nu. Er det en kedel, jeg kan høre?

mission-title-the-magpie = Husskaden
mission-briefing-the-magpie =
    Stolen drejer rundt. “Slå mit bedste hold, lille ven, så tager jeg masken af.”
    Oddsene er imod os, makker. Giv mig dit livs ledetråde.
