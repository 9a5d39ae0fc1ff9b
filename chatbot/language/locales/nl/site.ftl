## The site's screens other than the board

page-name = Codenames
page-pitch = Eén woord, één getal en een vriend die snapt wat je bedoelt. Speel in je eigen tempo.
page-preview-invitation = Speel je een potje Codenames met me?
page-too-old = Deze browser is te oud voor deze site. Je hebt Safari 16 nodig, of een Chrome of Firefox uit 2024 of later.
page-not-found = Op dit adres is niets te vinden.
page-home = Startscherm{ $count ->
        [0] {""}
        [one] , waar één spel op je wacht
       *[other] , waar { $count } spellen op je wachten
    }
page-to-home = Naar startscherm
page-your-move = ● Jij bent aan zet · { $title }
page-guest = Gast
page-you = (jij)
page-sending = Dat is nog niet aangekomen. Ik blijf het proberen.
page-unsent = Dat is niet aangekomen, dus misschien telde het niet. Kijk het na en probeer het opnieuw.
page-no-words = Plak woorden, of kies een bestand dat niet leeg is.
page-one-at-a-time = Je vorige gok was nog onderweg, dus deze is niet verstuurd. Druk nog eens op de knop.
page-copy = Kopiëren
page-copied = Gekopieerd.
page-share = Delen
page-qr = Een QR-code van die link

## Getting in

page-members-only = Om hier te spelen heb je een uitnodigingslink van een speler nodig. Speel je al mee, open dan een inloglink in deze browser.
page-no-guests = Deze site is alleen voor wie in een chat met de bot speelt. Stuur de bot privé /app voor een inloglink.
page-invited-only = Je kunt hier alleen spelen op uitnodiging van een speler, en deze uitnodiging geldt niet meer.
page-many-guests = Er zijn veel nieuwe spelers van jouw netwerk gekomen. Probeer het over een paar minuten opnieuw.
page-wrong-codes = Er kwamen te veel onjuiste uitnodigingen van jouw netwerk. Probeer het over tien minuten opnieuw.
page-code-wrong = Die uitnodiging kennen we niet. Kijk of je de hele link hebt.
page-start-the-bot = Open een chat met de bot en druk op Start. Open dit daarna opnieuw.
page-your-name = Je naam
name-missing = Vul je naam in, dan weten de anderen wie je bent.
page-confirm-sign-out = Je bent een gast, dus alleen deze browser en de apparaten die je hebt toegevoegd kennen je. Zonder die kun je nooit meer bij je spellen. Uitloggen?
page-merge = In deze browser speel je als de gast { $guest }, en de link is voor { $name }. Ben jij dat allebei? Voeg je ze samen, dan houd je alle spellen.
page-merge-yes = Ja, samenvoegen
page-merge-no = Nee, gast opgeven
page-merged = Je bent nu één speler, met de spellen en resultaten van allebei.
merge-at-one-table = Deze twee zitten aan dezelfde tafel, dus samenvoegen kan pas als dat spel is afgelopen.
invitation-link = In een browser: { $link }

## Home

page-asked = Je bent uitgenodigd
page-about-daily = Elke dag één bord, voor iedereen hetzelfde.
page-how-daily = { $role ->
        [spymaster] Iedereen krijgt dezelfde sleutelkaart, en de AI raadt. Kom jij onder par? Daarna zie je de aanwijzingen van je vrienden. Je krijgt één kans.
       *[other] De AI geeft de aanwijzingen, en jij raadt. Vind al je spionnen in zo min mogelijk beurten, en blijf uit de buurt van de huurmoordenaar. Je krijgt één kans.
    }
page-earlier-days = Eerdere dagen
page-about-earlier = Eerdere dagen speel je voor de lol: ze tellen niet mee, en herstellen geen reeks.
page-calendar-day = { $day }: { $state ->
        [won] score { $score }
        [lost] verloren
        [running] bezig
       *[open] niet gespeeld
    }
page-play = Spelen
page-see-result = Mijn resultaat
page-with-friends = Met vrienden
page-about-friends = Stuur een link. Een account is niet nodig, en jullie hoeven niet tegelijk tijd te hebben.
page-new-game = Nieuw spel
page-with-the-ai = Met de AI
page-about-practice = Raad, geef zelf aanwijzingen, of doe het allebei.
page-practice = Oefenen
page-last-game = Je laatste spel:
page-leaderboards = Ranglijsten
page-record = Mijn resultaten
page-settings = Instellingen
page-rules = Spelregels
page-privacy = Privacy

## A new game, its invitation and its lobby

page-mode = Spelvorm
page-about-mode = { $mode ->
        [classic] Vanaf vier spelers. Rood tegen Blauw, elk met een spionnenchef.
        [three] Twee rivaliserende spionnenchefs delen één geheim agent.
        [duet] Voor twee. Jullie geven allebei aanwijzingen en zoeken samen 15 spionnen.
       *[coop] Voor twee. De een geeft aanwijzingen en de ander raadt, samen tegen het spel.
    }
page-deck = Taal van de woorden
page-create = Aanmaken
page-more-in-the-lobby = Thema’s, eigen woorden en de plaatsen kies je hierna.
page-invitation = Uitnodiging
page-invites-you = { $name } nodigt je uit voor Codenames
page-who-is-in = { $pictures ->
        [yes] De kaarten zijn plaatjes.
       *[no] De woorden zijn in het { $language }.
    }{ $any ->
        [yes] {" "}Al van de partij: { $names }.
       *[no] {""}
    }
page-join = Meedoen
page-invitation-link = Uitnodigingslink
page-invite = Nodig uit via link
page-ask-friend = Vraag { $name }
page-lobby-closed = Die lobby is gesloten zonder dat er gespeeld is.
page-seats = Plaatsen
page-take-a-seat = Kies je plaats
page-seat-the-ai = Laat de AI meespelen
page-ai-as = AI als { $seat }
page-unseat-the-ai = Haal de AI eruit
page-shuffle = Loten
page-theme = Thema
page-no-theme = Geen
page-own-list = Eigen lijst, { $count } woorden
page-mixed = Mengen met de gewone woorden
page-game-settings = Herinneringen, zandloper en meer
page-remind = Eerste herinnering na
page-timer = De zandloper loopt
page-turns = Beurten in een Duet
page-coverer = Wie kiest bij co-op het woord van de tegenstander?
page-multiword = Aanwijzingen van meerdere woorden toestaan
page-autotimer = In een teamspel bij elke zet de zandloper omdraaien
page-own-words = Speel met je eigen woorden
page-paste-words = Plak minstens 25 woorden
page-words-file = Of kies een bestand: tekst, CSV, Excel of JSON
page-use-words = Gebruik deze lijst
page-remove-words = Wis mijn lijst
page-list-too-large = Die lijst is te groot. Hij mag hooguit 256 kB zijn.
page-close-lobby = Lobby sluiten
page-confirm-close = Deze lobby sluiten? De uitnodiging werkt dan niet meer.

## Alone

page-i-guess = Ik raad
page-about-guessing = De AI geeft de aanwijzingen. Kies hoe moeilijk het bord is.
page-i-give-clues = Ik geef aanwijzingen
page-about-giving = Jij ziet de sleutelkaart, en de AI raadt.
page-match = Een wedstrijd
page-about-match = Jij en de AI tegen een AI-team, volgens de klassieke regels.
page-about-solo-duet = Jullie geven om de beurt aanwijzingen en zoeken samen 15 spionnen.
page-start-duet = Start een Duet
page-stars-of = { $stars } van { $most } sterren
page-opens-at = opent bij { $stars } sterren
page-start-mission = Start de missie
page-map = Campagnekaart

## More on the board

page-briefing = Briefing
page-go-on = Je hebt het aantal gehaald. Beëindig de beurt, of raad verder voor eerdere aanwijzingen.
page-clues-so-far = Je kreeg deze aanwijzingen: { $clues }
page-sudden-death = Geen aanwijzingen meer, en één fout is verlies.
page-mark-dropped = Je kunt hooguit { $most } woorden markeren, dus je markering van { $word } is weg.
page-assassin = De huurmoordenaar was { $word }.
page-goal-missed = { $goal ->
        [score] Voor de volgende ster moet de tegenstander meer spionnen overhouden. Nu waren het er { $score }.
        [misses] Voor de volgende ster moet je minder vaak fout raden. Nu zat je er { $misses } keer naast.
       *[hint] Met een hint levert een missie hooguit één ster op.
    }
page-your-result = Je resultaat
page-streak = 🔥 { $count } { $count ->
        [one] dag
       *[other] dagen
    } op rij
page-scores-today = De scores van vandaag
page-next-daily = Het volgende bord komt over ongeveer { $time }.
page-call-me-back = Zet meldingen aan

## Leaderboards

page-kinds = Soorten spellen
page-filters = Periode en taal
page-only-mine = Alleen van mij
page-nobody-yet = { $together ->
        [yes] Speel zo’n spel uit met een vriend, dan komen jullie resultaten hier te staan.
       *[no] Er staat nog niemand op deze ranglijst.
    }
page-opt-in = Kies een openbare naam om op deze ranglijsten te komen.

## Settings

page-notifications = Meldingen
page-about-notifications = { $on ->
        [yes] Een van je browsers laat het weten als je aan zet bent, behalve in je stille uren.
       *[no] { $chat ->
            [yes] Je hoort in de chat wanneer je aan zet bent. Een browser kan dat overnemen.
           *[no] Ontvang in deze browser een melding als je aan zet bent, behalve in je stille uren.
        }
    }
page-push-on = Hier aanzetten
page-push-off = Uitzetten
page-notified = { $on ->
        [yes] Deze browser laat het voortaan weten als je aan zet bent.
       *[no] Je krijgt in geen enkele browser meer meldingen.
    }
page-push-cannot = Deze browser kan geen meldingen van deze site tonen.
page-push-install = Tik op een iPhone of iPad eerst op Deel en dan op Zet op beginscherm. Open Codenames vanaf daar, log in met een link van “Apparaat erbij” en probeer het opnieuw.
page-push-blocked = Meldingen van deze site zijn geblokkeerd. Sta ze toe in de instellingen van je browser en probeer het opnieuw.
page-unknown-push = Deze browser gebruikt een pushdienst waar ik niets naartoe stuur.
page-language = Taal
page-zone = Tijdzone
page-browsers-zone = Van dit apparaat
page-quiet = Laat me tijdens deze uren met rust
page-from = Van
page-until = Tot
page-away = Ik ben afwezig tot
page-quiet-weekends = Laat me in het weekend met rust
page-solo-reminders = Herinner me ook aan mijn solospellen
page-public-name = Openbare naam
page-about-public-name = Met zo’n naam komen je soloresultaten op de ranglijsten die iedereen ziet. Laat het veld leeg als je dat niet wilt.
page-save = Opslaan
page-saved = Opgeslagen.
page-devices = Je apparaten
page-about-devices = { $guest ->
        [yes] Je bent een gast, dus je spellen horen bij deze browser. Voeg een apparaat toe om ook daar te spelen. Speel je ook in een chat, open dan hier de inloglink van de bot om één speler te worden.
       *[no] Voeg een apparaat toe om ook daar te spelen.
    }
page-add-device = Apparaat erbij
page-sign-in-link = Inloglink
page-about-sign-in-link = Hij werkt één keer, binnen tien minuten. Wie hem opent, speelt onder jouw naam.
page-sign-out-everywhere = Overal uitloggen
page-confirm-everywhere = In alle browsers uitloggen?

## Pushes

push-your-move = Jij bent aan zet.
push-reminder = ⏰ Het spel wacht nog op je.
push-timer = ⏳ De zandloper is omgedraaid, en jij bent aan zet.
push-game-over = Het spel is voorbij. Bekijk de afloop.
push-invited = Je bent uitgenodigd voor een potje.

## Rules and privacy

page-rules-idea = Achter elk van de 25 woorden zit iemand verborgen, en alleen de spionnenchefs zien wie. Een spionnenchef noemt één woord en een getal, zoals “oceaan 2”, en wijst daarmee op zoveel eigen spionnen. De rest van het team raadt dan, woord voor woord. Het team dat als eerste al zijn spionnen vindt, wint.
page-rules-own = <b>Een eigen spion.</b> Raad verder, tot het getal plus één, of beëindig de beurt.
page-rules-theirs = <b>Een spion van de tegenstander.</b> Die telt voor hen, en je beurt is voorbij.
page-rules-bystander = <b>Een omstander.</b> Je beurt is voorbij.
page-rules-assassin = <b>De huurmoordenaar.</b> Je verliest meteen.
page-rules-clues =
    <b>Aanwijzingen</b>
    Een aanwijzing is één woord en gaat over betekenis, niet over letters, plek of klank. Een woord dat open op tafel ligt, mag je niet gebruiken, en ook geen vorm of deel ervan. Ligt REGENBOOG er, dan valt “regen” af. De scheidsrechter controleert dat terwijl je typt.

    Met het getal 0 zeg je “blijf hiervan af”, en met “onbeperkt” houd je het aantal voor jezelf. Bij allebei mag je team zo vaak raden als het wil.

    De andere spionnenchef kan bezwaar maken tegen een aanwijzing. Is die ongeldig, dan is de beurt voorbij en mag die spionnenchef een eigen spion bedekken.
page-rules-modes =
    <b>Co-op</b>
    Jullie zijn één team met negen spionnen. Na elke beurt bedekt de tegenstander een van zijn acht. Vinden jullie de eigen negen eerst, dan is elke spion die hij over heeft een punt waard. Solospellen werken net zo.

    <b>Duet</b>
    Jullie zien elk een andere kant van de sleutelkaart en geven om de beurt aanwijzingen, voor 15 spionnen in totaal. Je mag onbeperkt raden, maar er zijn weinig beurten. Zijn die op, dan is het alles of niets: jullie raden zonder aanwijzingen, en één fout is verlies.

    <b>Met drie</b>
    Twee rivaliserende spionnenchefs delen één geheim agent, die voor allebei raadt.
page-credit = Codenames is een spel van Vlaada Chvátil, uitgegeven door Czech Games Edition. Deze site is onofficieel.
page-what-is-kept =
    <b>Wat er bewaard wordt</b>
    • Je naam en instellingen, en een woordenlijst als je die hebt opgegeven. Speel je in een chat, dan ook je account-id daar en een eventuele gebruikersnaam.
    • Je spellen, met de zetten en de uitslagen.
    • Wat je aan een tafel zegt, tot 30 dagen na het spel.
    • De onbekenden die je ontmoette, en wie je blokkeerde. Een melding bewaart de aanwijzingen en berichten van een spel 30 dagen voor de beheerder, ook als je jezelf wist. Een ontmoeting met een onbekende, een blokkade of een verbanning bewaart een hash van het account.
    • Eén cookie, waarmee deze browser ingelogd blijft. De browser onthoudt ook welke kaarten hij je heeft laten zien.
    • Als je meldingen aanzet: het adres van je browser bij zijn pushdienst.
    • Voor korte tijd een hash van je netwerkadres, om misbruik te beperken.

    Er is geen tracking en geen reclame. Buiten je eigen spellen ziet niemand je resultaten, tenzij je een openbare naam kiest. Wie deze site beheert, kan lezen wat er bewaard wordt. Een gast die geen zet doet, wordt na een dag gewist.

    Als je jezelf wist, heet je “Iemand” in de spellen die je met anderen speelde. Voor eerlijk spel laat een hash (met salt) zien dat je aan een lopend spel meedeed of het bord van vandaag zag, tot dat spel of die dag voorbij is.
page-download = { $parts ->
        [1] Download mijn gegevens
       *[other] Download mijn gegevens, deel { $part } van { $parts }
    }
page-erase = Wis alles van mij
page-confirm-erase = Je naam, instellingen, solospellen en resultaten wissen, en al je spellen verlaten? Dit kun je niet ongedaan maken.
page-erased = Al je gegevens zijn gewist.
