slow-down = Dit is meer dan ik aankan, dus ik sla een deel van je berichten over. Wacht een minuut en kijk dan op /board.
privacy =
    <b>Wat ik bewaar</b>
    • Je account-id bij deze dienst, je voornaam, de eerste letter van je achternaam en een eventuele gebruikersnaam.
    • Je taal, tijdzone, stille uren en andere instellingen, en een woordenlijst als je die stuurde.
    • Van elk afgelopen spel de uitslag, voor de ranglijsten, en het verslag: het bord, en elke zet met speler en tijdstip. Het verslag blijft even lang bewaard als de uitslag.
    • Wie je via /find ontmoette, en wie je blokkeerde. Een melding bewaart de aanwijzingen en berichten van een spel 30 dagen voor de beheerder, ook na /forgetme. Een ontmoeting met een onbekende, een blokkade of een verbanning bewaart een hash van het account.
    • Het id, de naam en de instellingen van een groep.
    Ik bewaar geen telefoonnummer en geen gesprekken: alleen opdrachten, aanwijzingen en geraden woorden, tot 30 dagen na een spel wat je daar aan tafel zei, en een uur lang een zin die ik aanbied door te geven. Buiten je eigen groepen en medespelers ziet niemand je uitslagen, tenzij je voor /public kiest. Zij zien je aanwijzingen op het dagbord voor chefs zodra ze het zelf af hebben. Wie deze bot beheert, kan lezen wat ik bewaar.
    Met /mydata krijg je een kopie van je gegevens.
    Met /forgetme wis je jezelf en je solospellen. Een spel op uitnodiging verdwijnt zodra al zijn spelers gewist zijn. In de spellen van een groep heet je dan “Iemand”. Voor eerlijk spel laat een hash van je id (met salt) zien dat je aan een lopend spel meedeed of het bord van vandaag zag, tot dat spel of die dag voorbij is.
privacy-model = De AI gebruikt hier het taalmodel { $model }. Als de AI raadt, stuur ik het model je aanwijzing, het getal en de onbedekte woorden van het bord. Ik stuur ook losse kaarten die de AI niet kent, en ik bewaar de antwoorden. Het krijgt nooit een sleutelkaart of een kant daarvan, je naam of een id, en niets van een dagelijks bord.
contact = Zo bereik je de beheerder: { $contact }
mydata = Dit bewaar ik over jou, als JSON. Een lopend spel staat erin zonder sleutelkaart.
mydata-more = Dit is deel { $part } van { $parts }. Voor oudere spellen: /mydata { $next }
mydata-too-often = Je hebt je gegevens net al een paar keer opgehaald. Probeer het over { $time } opnieuw.
usage-mydata = “{ $word }” ken ik niet. Probeer /mydata, of /mydata 2 voor oudere spellen.
confirm-forget = Dit wist voorgoed je naam, instellingen, solospellen, sterren en reeksen, en je verlaat je lopende spellen. In de uitslagen van je groepen heet je dan “Iemand”. Bevestig met /forgetme yes
forgotten = Klaar: ik ben je vergeten. Als je me weer schrijft, begin je opnieuw.
button-forget = Ja, wis mij
menu-privacy = Wat ik bewaar, en hoe je het wist
