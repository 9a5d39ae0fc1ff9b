## Finding a stranger, blocking, reporting and bans

find-waiting = 🔎 Ik zoek een medespeler voor <b>{ $mode }</b> ({ $language }). Het spel begint zodra iemand hetzelfde wil. Ik zoek een dag lang.
find-delayed = Je hebt een paar spellen met onbekenden niet afgemaakt, dus het zoeken begint over { $time }. Spellen afmaken maakt dat korter.
find-as = Die ziet de naam <b>{ $name }</b>, en verder niets van jou.{ $service ->
        [page] {""}
       *[chat] {" "}Met /find als NAAM kies je een andere.
    }
find-count = Anderen die in deze taal wachten: { $coop } voor co-op, { $duet } voor Duet.
find-met = 🤝 Ik heb een medespeler gevonden: <b>{ $name }</b>.{ $strangers ->
        [yes] {" "}Praten kan alleen met reacties, tot jullie allebei /talk on sturen. Zo nodig zijn er /block en /report.
       *[no] {""}
    }
find-withdrawn = { $was ->
        [yes] Ik zoek niet meer.
       *[no] Je wachtte op niemand. Met /find zoek ik een medespeler.
    }
find-lapsed = Binnen een dag wilde niemand dat spel, dus ik zoek niet meer.
find-too-many = Je hebt al { $most } spellen met onbekenden lopen. Maak er eerst een af.
find-other-name = { $why } Zo kies je de naam die onbekenden zien: /find als Robin
usage-find = “{ $word }” ken ik niet. Probeer /find, /find coop of /find duet, met een taal zoals nl. Met /find off stop ik met zoeken.
button-ai-meanwhile = Speel zolang met de AI
button-stop-waiting = Stop met zoeken
button-wait-again = Zoek nog een dag
push-found = Ik heb een medespeler gevonden.
name-obscene = Onbekenden zouden die naam zien, en hij kan kwetsen.
name-poses = Die naam lijkt op die van de beheerder of de bot.
name-taken = Die naam is al in gebruik, of lijkt op een naam die dat is.
not-for-strangers = Dat geef ik tussen onbekenden niet door, want het kan kwetsen. Kies andere woorden.
talk-strangers = Tussen onbekenden zijn er alleen reacties, tot beiden praten aanzetten.{ $service ->
        [page] {""}
       *[chat] {" "}Dat doe je met /talk on.
    }
talk-no-stranger = Dat is voor een spel met een onbekende. Hier staat praten al aan.
talk-turned = { $on ->
        [yes] Je hebt praten aangezet. Het werkt zodra jullie dat allebei deden, en stopt met /talk off.
       *[no] Praten staat uit, en alleen reacties komen door.
    }
talk-turned-on = 💬 <b>{ $name }</b> heeft praten aangezet.{ $service ->
        [page] {""}
       *[chat] {" "}Het werkt als jij dat ook doet: /talk on
    }
usage-talk = “{ $word }” ken ik niet. Probeer /talk on of /talk off. Met /say stuur je een zin.
blocked = Je hebt { $name } geblokkeerd, en die hoort dat niet. Geen uitnodiging, bericht of zoekactie brengt jullie nog samen.{ $left ->
        [yes] {" "}Je hebt jullie spellen verlaten.
       *[no] {""}
    }
unblocked = { $name } is niet meer geblokkeerd.
reported = Ik heb { $name } bij de beheerder gemeld, met de aanwijzingen en berichten van jullie laatste spel. Die hoort dat niet.{ $blocked ->
        [yes] {""}
       *[no] {" "}Je kunt diegene ook blokkeren.
    }
whom = { $verb ->
        [block] Wie zal ik blokkeren?
        [unblock] Wie zal ik deblokkeren?
       *[report] Wie zal ik melden?
    }
whom-nobody = { $verb ->
        [unblock] Je hebt niemand geblokkeerd.
       *[other] Dat is voor iemand met wie je speelde, en die is er nog niet.
    }
button-defence = { $verb ->
        [block] Blokkeer
        [unblock] Deblokkeer
       *[report] Meld
    }
not-a-partner = Diegene heeft alles gewist, of heeft niet met je gespeeld.
not-blocked = Diegene is niet geblokkeerd.
block-too-many = Je kunt { $most } mensen blokkeren. Deblokkeer er eerst een.
report-too-often = Je kunt { $most } meldingen per dag doen. Blokkeren kan altijd.
invite-declined-today = { $name } zei geen ja op je laatste uitnodiging. Na een dag kun je het weer vragen.
banned = De beheerder laat je hier niet meer spelen. { $service ->
        [page] Je kunt je gegevens nog wel downloaden of wissen.
       *[chat] /mydata en /forgetme werken nog wel.
    }
topic-strangers = Onbekenden
about-find = /find – speel met een onbekende
about-talk = /talk on – meer dan reacties, als beiden willen
about-block = /block – hoor nooit meer van een medespeler
about-unblock = /unblock – maak dat ongedaan
about-report = /report – meld een medespeler bij de beheerder
menu-find = Speel met een onbekende
menu-block = Blokkeer een medespeler
menu-report = Meld een medespeler bij de beheerder
page-find = Zoek een medespeler
page-find-link = { $waiting ->
        [yes] 🔎 Ik zoek een medespeler…
       *[no] Niemand vrij? Zoek een medespeler{ $count ->
            [0] {""}
           *[other] {" "}({ $count } in de rij)
        }
    }
page-about-find = Speel met een onbekende die hetzelfde spel wil. Die ziet de naam hieronder, en verder niets van jou.
page-turn-talk = { $on ->
        [yes] Zet praten uit
       *[no] Zet praten aan
    }
page-partners = Blokkeren of melden
page-about-partners = Je laatste medespelers, en iedereen die je blokkeerde. Niemand hoort wat je hier doet.
page-no-partners = Je hebt nog met niemand gespeeld.
page-confirm-defence = { $verb ->
        [block] { $name } blokkeren? Je verlaat jullie spellen op uitnodiging.
       *[report] { $name } melden? De beheerder krijgt de aanwijzingen en berichten van jullie laatste spel.
    }
