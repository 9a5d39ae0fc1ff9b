## What one person can do now

help-no-game = <b>Er loopt hier geen spel.</b>
help-no-game-private = <b>Je doet niet mee aan een spel.</b>
help-lobby = { $seated ->
        [yes] <b>Je doet mee.</b> Het spel is nog niet begonnen.
       *[no] <b>Er begint zo een spel.</b>
    }
help-over = <b>Het spel is afgelopen.</b>
help-watching = { $seen ->
        [yes] <b>Je kijkt mee.</b> Je hebt de sleutelkaart gezien, dus raden is aan de anderen.
       *[no] <b>Je kijkt mee.</b>
    }
help-waiting = <b>Je hoeft nu niets te doen.</b> Ik laat het weten als je aan zet bent.
help-stuck = { $empty ->
        [yes] <b>Het spel wacht tot iemand een lege plek inneemt.</b>
       *[no] <b>De zet van een ander laat op zich wachten.</b>
    }
help-other-game = <b>Er wacht een spel op je.</b>
help-await-clue = <b>Jij bent aan zet: geef een aanwijzing.</b> Stuur me privé één woord en een getal.
help-await-guess = { $buttons ->
        [yes] <b>Jij bent aan zet: raden maar.</b> Tik op het bord een woord aan, en dan Onthul.
       *[no] <b>Jij bent aan zet: raden maar.</b>
    }
help-await-cover = <b>Jij bent aan zet: bedek een spion van de tegenstander.</b>
help-await-approval = <b>Jij bent aan zet: beoordeel een aanwijzing.</b> Die staat bij je sleutelkaart.
help-await-challenge = <b>Jij bent aan zet: er is bezwaar tegen je aanwijzing.</b>
help-await-penalty = <b>Jij bent aan zet: je mag een eigen spion bedekken.</b> Met alleen /cover zie je ervan af.
help-button-board = Toon het bord
help-button-teams = Toon de teams
help-button-games = Mijn spellen
help-button-shuffle = Husselen
help-button-resign = Opgeven…
help-button-stop = Spel stoppen…
help-button-campaign = Missies
help-button-hint = Hint
button-add-to-group = Aan een groep toevoegen

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Meer hulp</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Over “{ $word }” heb ik geen hulp. Kies een onderwerp.
       *[no] Over “{ $word }” heb ik geen hulp.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Terug
topic-start = Spel opzetten
topic-play = Aan zet
topic-past = Na een spel
topic-talk = Praten, foutjes
topic-disputes = Bezwaar
topic-stuck = Vastgelopen
topic-quiet = Stille uren
topic-solo = Alleen spelen
topic-standings = Ranglijsten
topic-settings = Instellingen

## A few words on each command

about-new = /new – open een spel; privé nodig je een vriend uit
about-join = /join – doe mee, of kies je plek: /join rood operative
about-invite = /invite NAAM – privé: vraag iemand met wie je al speelde
about-decline = /decline CODE – zeg nee op zo’n vraag
about-teams = /teams – wie speelt waar
about-shuffle = /shuffle – verloot de plekken
about-addbot = /addbot – laat de AI meespelen
about-begin = /begin – start als iedereen er is
about-leave = /leave – geef je plek op
about-rematch = /rematch – opnieuw, met andere spionnenchefs
about-rules = /rules – de spelregels
about-key = /key – de sleutelkaart, privé
about-clue = /clue oceaan 2 – geef een aanwijzing
about-mean = /mean WOORD WOORD – privé, vóór je aanwijzing: wat je bedoelt, voor na afloop
about-meant = /meant – zeg na een spel wat je aanwijzingen betekenden
about-replay = /replay – loop het laatste spel door
about-past = /past – afgelopen spellen
about-pair = /pair – hoe je het doet met een partner
about-nudge = /nudge – één vriendelijke herinnering, in een spel zonder groep
about-say = /say TEKST – een zin of reactie voor de anderen, in een spel zonder groep
about-not = /not WOORD – zeg je team: “deze niet”
about-undo = /undo – neem een aanwijzing terug waar nog niets mee is gedaan
about-guess = /guess WOORD – onthul het; meer woorden gaan op volgorde, tot er een fout is
about-mark = /mark WOORD – stel het je team voor
about-pass = /pass – beëindig de beurt
about-cover = /cover WOORD – bedek een spion, als ik erom vraag
about-board = /board – toon het bord
about-app = /app – het bord in een browser, als mijn beheerder dat heeft aangezet
about-history = /history – alle zetten tot nu toe
about-games = /games – je spellen, privé
about-ask = /ask rode wijn 2 – privé: leg je aanwijzing eerst voor aan de andere spionnenchef
about-allow = /allow – sta hun aanwijzing toe
about-refuse = /refuse – laat ze een andere kiezen
about-challenge = /challenge – maak als spionnenchef bezwaar tegen hun aanwijzing
about-concede = /concede – geef toe dat je aanwijzing niet mocht; de beurt is voorbij
about-insist = /insist – houd vol; het spel gaat door
about-timer = /timer – draai de zandloper om
about-skip = /skip – sla jullie beurt over als die te lang duurt
about-takeover = /takeover – vervang een trage of vertrokken spionnenchef
about-kick = /kick NAAM – haal iemand uit het spel (wie het opende, of een beheerder)
about-resign = /resign – geef op namens je team
about-stop = /stop – stop het spel voor iedereen
about-timezone = /timezone – zeg waar je bent, dan laat ik je slapen
about-quiet = /quiet 23:00-08:00, /quiet weekends – je eigen stille uren
about-away = /away 3d, /away tot maandag – zo lang niet storen
about-snooze = /snooze 30m – stel de herinnering uit
about-daily = /daily – het bord van vandaag; ook spymaster, gisteren
about-campaign = /campaign – missies met de AI
about-solo = /solo – oefen met de AI
about-hint = /hint – hulp bij oefenen, voor een punt, of bij een missie, voor sterren
about-debrief = /debrief – wat de AI van het spel vond
about-leaderboard = /leaderboard – de ranglijsten
about-stats = /stats – je resultaten, met een grafiek
about-public = /public NAAM – kom met die naam op de wereldranglijst
about-settings = /settings – herinneringen en huisregels
about-language = /language – de taal die ik spreek
about-words = /words – een thema, een andere taal of je eigen woorden
about-privacy = /privacy – wat ik van je bewaar
about-mydata = /mydata – een kopie daarvan, als bestand
about-forgetme = /forgetme – wis dat allemaal
