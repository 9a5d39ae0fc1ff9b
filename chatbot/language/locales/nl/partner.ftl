bot-name = 🤖 Bot
board-await-bot = 🤖 Ik denk na…
bot-cannot-read = Het woord { $word } ken ik niet. Kies een andere aanwijzing: dat kost niets.
bot-stops = gepast (dacht aan { $word }, maar twijfelde te veel)
bot-half-knows = { $word } ken ik maar half: het lijkt op { $like }, maar kan iets anders zijn. Kies een andere aanwijzing: dat kost niets.
clue-read-as = { $clue } (gelezen als { $words })
debrief-read-as = Ik las het als { $words }.
bot-unknown-words = Voor ik aanschuif: { $count ->
        [one] een van deze woorden
       *[other] { $count } van deze woorden
    } ken ik niet, dus daar moet ik naar gokken: { $sample }
bot-lacks-language = { $pictures ->
        [yes] Met plaatjes kan ik niet spelen. Mensen wel.
       *[no] Met woorden in het { $language } kan ik nog niet spelen. Mensen wel.
    }
bot-stuck = 🤖 Ik kom niet op een zet. Ik blijf het proberen, en het spel blijft bewaard. { $others ->
        [yes] Intussen kan iemand mijn plek overnemen met { join-command }, en elke speler kan het spel beëindigen met /stop.
       *[no] Je kunt op me wachten, of opgeven met /resign.
    }
bot-stays = { $service ->
        [page] Uit een lopend spel stap ik niet, maar iemand kan mijn plek overnemen.
       *[chat] Uit een lopend spel stap ik niet, maar met /join kan iemand mijn plek overnemen.
    }
bot-unseated = Ik doe niet meer mee.
bot-seated = Ik doe mee.
replaced-by-bot = Ik val voor je in bij { $title }, omdat het spel stillag. Met /join in de groep krijg je je plek terug.
way-addbot = • /addbot: elke speler kan mij laten invallen, tot de ander terugkomt met /join.
addbot-which = { $service ->
        [page] Kies eerst mijn rol: geef ik aanwijzingen, of raad ik?
       *[chat] In welke rol? Probeer /addbot spymaster of /addbot blue operative.
    }
usage-addbot = “{ $word }” ken ik niet. Probeer /addbot spymaster, /addbot blue operative of /addbot off.
illegal-needs-a-human = { $service ->
        [page] Er moet minstens één mens meedoen. Neem eerst een plek.
       *[chat] Er moet minstens één mens meedoen. Met /join doe je mee.
    }
illegal-ai-seated = Die plek heb ik al.
button-stand-in = Laat de bot invallen
button-addbot = 🤖 als { $role ->
        [none] partner
        [spymaster] spionnenchef
       *[operative] agent
    }
menu-addbot = Laat de AI meespelen
