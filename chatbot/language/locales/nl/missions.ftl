# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operatie Ekster
campaign-won = De Ekster is juffrouw Pim van de thee, die al veertig jaar stiekem de Dienst leidt en een opvolger zocht. Jij krijgt het Codeboek en de theepot, en ik krijg een koekje.

## Chapter 1

chapter-induction = De inwerkweek

mission-title-first-day = De eerste werkdag
mission-briefing-first-day =
    Welkom bij de Dienst. Juffrouw Pim doet de thee, en ik ben je partner.
    Onze spionnen hebben codenamen: ik geef een aanwijzing, jij zoekt ze op.

mission-title-the-umbrella = De paraplu
mission-briefing-the-umbrella =
    Zie je die man met paraplu, in de volle zon? Dat is de huurmoordenaar.
    Een goede agent durft te raden. Een oude agent durft te stoppen.

mission-title-other-chair = De andere stoel
mission-briefing-other-chair =
    Vandaag krijg jij de sleutelkaart, en de stoel die kan draaien.
    Bedenk een woord dat onze spionnen verbindt, dan ga ik raden.

mission-title-night-at-the-zoo = Nacht in de dierentuin
mission-briefing-night-at-the-zoo =
    Ons Codeboek is gestolen! Een eksterveer wijst naar de dierentuin.
    Onze mensen gaan nooit als dier, dus ik zeg wat je níét moet hebben.

mission-title-pantry = De voorraadkast
mission-briefing-pantry =
    De Ekster is via juffrouw Pims keuken ontsnapt, en deed nog de afwas ook.
    Onze spionnen zitten tussen de etenswaren. Roep ze allemaal tegelijk.

mission-title-the-exam = Het examen
mission-briefing-the-exam =
    Zonder diploma mag niemand achter de Ekster aan, dus je moet op examen.
    Geen trucs en geen tips. Juffrouw Pim heeft er een goed gevoel over.

## Chapter 2

chapter-harbour = De haven

mission-title-ferry = De laatste boot
mission-briefing-ferry =
    Een spoor van koekkruimels loopt naar de haven.
    Trommel snel onze spionnen op, want de veerboot wacht op niemand.

mission-title-customs = Niets aan te geven
mission-briefing-customs =
    De Ekster mocht zo doorlopen, maar de douane pluist mijn sokken uit.
    Jij hebt de sleutelkaart. Wijs onze mensen aan en kijk onschuldig.

mission-title-two-umbrellas = Parapluweer
mission-briefing-two-umbrellas =
    De man met de paraplu staat op de kade, en hij heeft familie bij zich.
    Nu gaat het ook nog regenen. Kijk dus uit wie je aanspreekt.

mission-title-lost-luggage = Gevonden voorwerpen
mission-briefing-lost-luggage =
    De koffer van de Ekster is terecht. Er zit alleen een theemuts in.
    Iedereen heeft het hier over reizen, dus kies je aanwijzingen scherp.

mission-title-espresso = Dubbele espresso
mission-briefing-espresso =
    Ik heb de hele nacht op wacht gestaan en de espresso ontdekt.
    Alles hangt met alles samen! Probeer me maar bij te houden.

mission-title-the-accountant = De boekhouder
mission-briefing-the-accountant =
    De Ekster zit in de nachttrein, en wij hebben nog geen kaartjes.
    De boekhouder betaalt niet voor hakken over de sloot. Win dus ruim.

## Chapter 3

chapter-express = De nachttrein

mission-title-twins = De tweeling
mission-briefing-twins =
    De Ekster heeft een tweeling ingehuurd, die de trein uitkamt.
    Dat gaat dubbel zo snel, en wij zitten precies in het midden.

mission-title-telegram = Het telegram
mission-briefing-telegram =
    Er moet een telegram naar huis, en de conducteur rekent per woord.
    Geen kruimelwerk dus: elke aanwijzing moet flink wat opleveren.

mission-title-dining-car = De restauratiewagen
mission-briefing-dining-car =
    De Ekster heeft hier gegeten, en de kok uitgelegd hoe je thee zet.
    Alle codenamen staan op het menu, dus let op welk hapje ik bedoel.

mission-title-sleeping-car = De slaapwagen
mission-briefing-sleeping-car =
    In dit rijtuig slapen onze spionnen. En een voltallige fanfare.
    Klop op een verkeerde deur en de hele trein zit rechtop in bed.

mission-title-three-tunnels = De tunnels
mission-briefing-three-tunnels =
    In elke tunnel valt het licht uit, en telkens zijn er meer paraplu’s.
    Ik zie geen hand voor ogen. Loods me er met een boog omheen.

mission-title-border = De grens
mission-briefing-border =
    Bij de grens blijkt ook een andere dienst op ons Codeboek te azen.
    Ze hebben hun eigen aanwijzingen, en mooiere jassen. Wees ze voor.

## Chapter 4

chapter-embassy = Het ambassadebal

mission-title-invitation = De uitnodiging
mission-briefing-invitation =
    De Ekster nodigt ons uit voor een bal, en weet hoe jij je thee drinkt.
    De deuren gaan zo dicht. Loods onze mensen vlug naar binnen.

mission-title-menagerie = De beestenboel
mission-briefing-menagerie =
    Het is een gemaskerd bal, en alle gasten zijn als dier gekomen.
    Sommige bijten. Vind de onze nu de avond nog jong is.

mission-title-champagne = Bubbels
mission-briefing-champagne =
    Ik had alleen limonade, maar de prik is me naar het hoofd gestegen.
    En overal zie ik paraplu’s. Schiet op, en blijf jij wel helder.

mission-title-waltz = De wals
mission-briefing-waltz =
    De tweeling is terug, en plukt de gasten paarsgewijs van de dansvloer.
    Jij leidt, ik volg. Grote passen graag.

mission-title-the-toast = De toost
mission-briefing-the-toast =
    Een ober zag de Ekster weggaan, met een karretje. Dat moet iedereen weten.
    Ik verstop het in een toost, dus reken op grote woorden.

mission-title-ambassador = De ambassadeur
mission-briefing-ambassador =
    De ambassadeur weet waar de Ekster nestelt, en is dol op wedden.
    Versla het team van de ambassade en we krijgen het adres.

## Chapter 5

chapter-summit = Het eksternest

mission-title-cable-car = De kabelbaan
mission-briefing-cable-car =
    Het nest ligt op een bergtop, en de laatste gondel vertrekt zo.
    Snel, onze spionnen aan boord. Dat zijn niet allemaal skistokken.

mission-title-thin-ice = Op glad ijs
mission-briefing-thin-ice =
    Een bevroren meer, met het spoor van een karretje er dwars overheen.
    Het houdt alleen als ik grote sprongen maak. Eén misstap en ik lig in een wak.

mission-title-avalanche = Lawine
mission-briefing-avalanche =
    Sorry. Het was maar een heel klein niesje.
    De sneeuw bedekt alles razendsnel, en er steken paraplu’s uit.

mission-title-last-supper = Aan tafel
mission-briefing-last-supper =
    De Ekster heeft voor ons gedekt, met al je lievelingskostjes. Vreemd.
    Vis onze spionnen uit het buffet voor het koud wordt.

mission-title-the-vault = De kluis
mission-briefing-the-vault =
    Achter deze deur ligt het Codeboek. Een fout woord en het alarm gaat af.
    Rustig aan nu. Hoor ik daar een fluitketel?

mission-title-the-magpie = De Ekster
mission-briefing-the-magpie =
    De stoel draait om. “Versla mijn beste team, lieverd, dan gaat het masker af.”
    We staan op achterstand, partner. Geef de aanwijzingen van je leven.
