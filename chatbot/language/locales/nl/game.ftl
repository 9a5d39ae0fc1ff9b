## The lobby

lobby-title = { $mode ->
        [duet] <b>Een Duet:</b> twee kanten van één sleutelkaart. Jullie geven allebei aanwijzingen en zoeken samen 15 spionnen.
        [classic] <b>Een potje Codenames:</b> twee teams, elk met een spionnenchef en geheim agenten.
        [three] <b>Een potje met z’n drieën:</b> twee rivaliserende spionnenchefs delen één geheim agent.
        [coop] <b>Een potje co-op:</b> één spionnenchef en de geheim agenten, samen tegen mij.
       *[none] <b>Een potje Codenames.</b> Met z’n tweeën spelen jullie co-op, met z’n drieën delen jullie een geheim agent, en met meer zijn er twee teams. Met twee kan ook /new duet.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Er doet nog niemand mee.
lobby-how = { $buttons ->
        [yes] Tik op Meedoen, of kies zelf een rol. Is iedereen er? Tik dan op Beginnen.
       *[no] Typ /join om mee te doen, of kies zelf een rol, zoals /join spymaster. Is iedereen er? Typ dan /begin.
    }
lobby-zone = { $buttons ->
        [yes] Kies hieronder een tijdzone, dan laat ik jullie ’s nachts met rust.
       *[no] In welke tijdzone zit deze groep? Na /settings timezone Amsterdam, of een andere stad, laat ik jullie ’s nachts met rust.
    }
lobby-stalled = Dit spel is nog niet begonnen. Wie meedoet, kan het starten met /begin, en iedereen hier kan het stoppen met /stop. Anders sluit ik het over { $time }.
lobby-expired = Niemand is aan dit spel begonnen, dus ik heb de lobby gesloten. Met /new open je een nieuwe.
lobby-closed = De lobby is gesloten. Met /new open je een nieuwe.
joined = { $name } doet mee als { seat }.
left = { $name } doet niet meer mee.
teams-below = Je kunt meedoen: zie het bericht hieronder.
rematch-call = <b>Revanche</b>, { $names }!
game-begun = Het spel is begonnen.
lobby-open = De lobby is open.
shuffled = De rollen zijn geloot.
you-are-in = Je doet mee: { seat }.
you-were-kicked = Je plek in { $title } is je afgenomen. Met /join in de groep doe je weer mee.
kicked = { $name } is uit het spel gehaald.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Beurt { $turn }</b>
        [coop] <b>Beurt { $turn }</b>
       *[other] <b>{ team-name } is aan de beurt</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] onbeperkt raden
        [one] nog 1 poging
       *[other] nog { $count } pogingen
    }
board-await-clue = { $names }, tijd voor je aanwijzing. Stuur die privé naar mij, zoals <b>oceaan 2</b>.
board-reply-with-clue = { $names }, tijd voor je aanwijzing. Stuur die als antwoord op dit bericht, zoals <b>oceaan 2</b>.
board-await-guess = { $names }, raden maar. { $buttons ->
        [yes] Tik op een woord en dan op Onthul.
       *[no] Typ /guess en een woord.{ $service ->
            [signal] {" "}Of antwoord hierop met alleen het woord.
           *[other] {""}
        }
    }
board-may-pass = Of beëindig de beurt met /pass.
board-await-cover = { $names }, kies de { other-colour } spion die de tegenstander bedekt{ $buttons ->
        [yes] .
       *[no] : /cover en een woord.
    }
board-await-approval = { $names }, de andere spionnenchef vraagt of je een aanwijzing toestaat: /allow of /refuse.
board-await-challenge = { $names }, er is bezwaar tegen je aanwijzing, dus het raden ligt stil. Met /concede eindigt de beurt, met /insist blijft de aanwijzing staan.
board-await-penalty = { $names }, je mag gratis een eigen spion bedekken{ $buttons ->
        [yes] : tik erop.
       *[no] , met /cover en een woord.
    } Geef daarna je aanwijzing.
board-sand = ⏳ De zandloper loopt nog { $left }. Hij staat stil zolang iedereen die aan zet is, slaapt of afwezig is.
board-sand-brief = ⏳ { $left }
board-end-turn = <b>Beëindig de beurt</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}met /pass
    }, { $names }, of waag nog één gok.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, nog één poging: van een eerdere aanwijzing ligt nog een woord.
last-turn = <b>Laatste beurt:</b> stoppen is verliezen, dus raad verder.
board-seat-empty = { $service ->
        [page] Het spel wacht op een { seat }. Iemand kan die plek innemen, of ik val in.
       *[chat] Het spel wacht op een { seat }. Met { join-command } neem je die plek in. Andere oplossingen staan in /help.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Er is niemand meer om de volgende aanwijzing te raden. Er moet iemand bij komen, of ik val in.
       *[chat] ⚠️ Er is niemand meer om de volgende aanwijzing te raden. { $group ->
            [yes] In de groep kan iemand meedoen met /join { $seat }, of ik val in met /addbot { $seat }.
           *[no] Met /addbot { $seat } val ik in.
        }
    }
board-in-words = Op tafel: { $words }{ $why ->
        [forbidden] {"\u000A"}(Foto’s zijn hier verboden. Een beheerder kan ze toestaan.)
        [failed] {"\u000A"}(Het plaatje versturen lukte niet. Met /board probeer ik het opnieuw.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Tik op Onthul om het te raden.
unmarked = Je markering van { $word } is weg.
marks-cleared = Je markeringen zijn weg.
reveal-what = Tik eerst op een woord, en dan binnen een minuut op Onthul.
revealed = { $outcome } · { $next }
may-end-turn = Beëindig de beurt, of waag nog één gok.
turn-is-over = De beurt is voorbij.
game-is-over = Het spel is afgelopen.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Nog niets gemarkeerd
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: ik kan je pas iets sturen als je een chat met me opent. { $buttons ->
        [yes] Haal hieronder je sleutelkaart op.
       *[no] Stuur me privé /key.
    } Geef dan één woord en een getal, en verder geen hints.
agents-left = { $mode ->
        [coop] Spionnen over: { dot } { $ours } van jullie, { other-dot } { $theirs } van de tegenstander
       *[other] Spionnen over: 🔴 { $red } van Rood, 🔵 { $blue } van Blauw
    }
team = { dot } Spionnenchef: { $spymaster }{ $count ->
        [0] {""}
       *[other] , met { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [one] raadt
       *[other] raden
    } voor beide teams
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Beëindig de beurt</b> met /pass, of waag nog één gok.
           *[no] Raad verder ({ $left }), of stop met /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Beurt { $turn }
        [coop] Beurt { $turn }
       *[other] { team-name } is aan de beurt
    }
clue-sent = Je aanwijzing <b>{ $clue }</b> ligt op tafel in { $title }.
cover-made = Je hebt { $word } bedekt.
cover-declined = Niets bedekt. Geef nu je aanwijzing.
mean-noted = { $any ->
        [yes] 🎯 Je bedoelt { $words }.
       *[no] 🎯 Welke woorden bedoel je?
    }
mean-how = { $any ->
        [yes] Stuur nu je aanwijzing. Niemand ziet deze woorden vóór het einde van het spel.
       *[no] { $buttons ->
            [yes] Tik ze aan en stuur dan je aanwijzing. Niemand ziet ze vóór het einde van het spel.
           *[no] Stuur /mean met de woorden, en dan je aanwijzing. Niemand ziet ze vóór het einde van het spel.
        }
    }
mean-kept = 🎯 Genoteerd voor het einde van het spel.
mean-in-private = Vertel me privé welke woorden je bedoelt, anders weet iedereen het.

## The key

key-title = { dot } <b>Je sleutelkaart</b> voor { $title }. Jij leidt { team-name }.
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Tijd voor je aanwijzing.</b> Stuur één woord en een getal, zoals <b>oceaan 2</b>.
key-await-cover = <b>Jij bent aan zet.</b> Kies de { other-colour } spion die de tegenstander bedekt{ $buttons ->
        [yes] .
       *[no] : /cover en een woord.
    }
key-await-approval = <b>Jij beslist.</b> De andere spionnenchef wil de aanwijzing <b>{ $clue }</b> geven. Sta je die toe (/allow) of niet (/refuse)?
key-await-challenge = <b>Er is bezwaar tegen je aanwijzing { $clue }.</b> Met /concede eindigt je beurt en mag het andere team gratis een spion bedekken. Met /insist blijft de aanwijzing staan.
key-await-penalty = <b>Jij bent aan zet.</b> Hun aanwijzing was ongeldig, dus je mag een eigen spion bedekken{ $buttons ->
        [yes] : tik erop.
       *[no] : /cover en een woord, of alleen /cover als je niet wilt.
    }
key-etiquette = Als spionnenchef geef je de aanwijzing en verder niets: geen hints, niet reageren op het overleg van je team en niet meeraden.
key-page = ({ $page }/{ $pages }, tik nog eens)
key-sent = { $name }, je sleutelkaart staat in onze privéchat.
picture-key = Sleutelkaart van { team-name }

## What has happened

history-title = <b>De aanwijzingen</b>
history-empty = Er is nog geen aanwijzing gegeven.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Geen aanwijzing
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] rode spion
        [blue] blauwe spion
        [bystander] onschuldige omstander
       *[assassin] de huurmoordenaar
    })
word-covered = { $mode ->
        [coop] de tegenstander bedekte { $word }
       *[other] { team-name } dekte { $word } gratis af
    }
turn-ended = { $why ->
        [side-found] die kant is compleet
        [passed] gepast
        [invalid-clue] ongeldig
        [not-understood] niet begrepen
        [taken-back] teruggenomen
        [skipped] overgeslagen
        [timed-out] tijd om
       *[other] {""}
    }

## Disputes

clue-asked = Ik heb { $names } gevraagd of <b>{ $clue }</b> mag. Intussen kun je ook een andere aanwijzing sturen.
clue-doubt = Die lijkt misschien te veel op { $word }.
clue-in-question = Het gaat om deze aanwijzing: { $clue }
clue-forfeits = De aanwijzing van { $name } botst met { $word } en iedereen heeft die al gezien, dus de beurt is voorbij.
challenged = { $name } maakt bezwaar tegen de aanwijzing.
conceded = { $name } geeft toe, dus de beurt is voorbij.
insisted = { $name } houdt vol, dus de aanwijzing blijft staan.
allowed = { $name } heeft geen bezwaar.
disallowed = { $name } staat die aanwijzing niet toe. Er volgt geen straf.
clue-dropped = De spionnenchef die de aanwijzing moest beoordelen is vertrokken, dus die ligt niet op tafel. Geef hem opnieuw, of een andere.
challenge-lapsed = Op het bezwaar kwam geen antwoord, dus de aanwijzing blijft staan.

## Stalls

timer-turned = { $name } heeft de zandloper omgedraaid.
timer-ran-out = ⌛ De zandloper is leeg.
skipped = { $name } helpt het spel verder.
stalled = <b>Het spel wacht nog steeds op { $names }.</b> Zo kunnen jullie verder:
stalled-empty = { $names }, <b>zo kan het spel niet verder.</b>
way-timer = • /timer: elke speler kan de zandloper omdraaien. Is die leeg, dan gaat het spel door.
way-skip = • /skip: een teamgenoot kan het spel meteen laten doorgaan.
way-takeover = • /takeover: een teamgenoot kan spionnenchef worden, zolang er een geheim agent overblijft.
way-join = • { join-command }: wie nog niet voor een ander team speelde, kan instappen{ $leads ->
        [yes] {" "}en dan spionnenchef worden met /takeover.
       *[no] {" "}en raden.
    }
way-end = • Met /resign geef je op namens je team, en { $stalled ->
        [yes] elke speler kan het spel nu
       *[no] de starter of een beheerder kan het spel
    } stoppen met /stop.
replaced = Een teamgenoot is nu de spionnenchef in { $title }, omdat het spel stillag. Je hebt de sleutelkaart gezien, dus geef alsjeblieft geen hints.
archive-notice = Er is hier al lang niet gespeeld. Over { $days } dagen archiveer ik dit spel, tenzij iemand een zet doet. Bekijk het met /board.
shut-out = { $service ->
        [page] Ik kan niets sturen in { $title }, dus dat spel ligt stil. Het gaat verder zodra ik weer ben toegevoegd of weer mag praten. Je kunt ook opgeven of vertrekken.
       *[chat] Ik kan niets sturen in { $title }, dus dat spel ligt stil. Het gaat verder zodra ik weer ben toegevoegd of weer mag praten. Je kunt hier ook /resign of /leave sturen.
    }

## Reminders

reminder = ⏰ <b>Je bent aan zet</b> in { $title }.
reminder-lapsed = ⏰ Het bezwaar in { $title } bleef onbeantwoord, dus je aanwijzing blijft staan.
reminder-also = <b>Je bent ook aan zet</b> in { $title }.
reminder-more = En in nog { $count }: zie /games.
snoozed = Over { $time } herinner ik je er weer aan.
reminder-in-group = ⏰ Het spel wacht al { $waited }.
catch-up = { $acted ->
        [yes] Sinds je laatste zet:
       *[no] Tot nu toe:
    }
catch-up-more = { $service ->
        [page] … (de rest staat in het verloop)
       *[chat] … (de rest staat in /history)
    }
catch-up-nothing = Sinds je laatste zet is er niets gebeurd.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Rood wint
        [blue] Blauw wint
       *[none] Geen winnaar
    }
ending-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen
    } · Score: { $score }
picture-winner = { $winner ->
        [red] Rood heeft gewonnen
        [blue] Blauw heeft gewonnen
       *[none] Geen winnaar
    }
picture-score = { $won ->
        [no] Verloren
       *[yes] Gewonnen · { $score ->
            [one] 1 punt
           *[other] { $score } punten
        }
    }
picture-found = { $found } van { $of }
ended-meanwhile = 🏁 Het spel in { $title } is afgelopen. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Rood
       *[blue] Blauw
    }
ending-why = { $ending ->
        [all-found] Al hun spionnen zijn gevonden.
        [assassin] { ending-loser } liep de huurmoordenaar tegen het lijf.
        [resigned] { ending-loser } heeft opgegeven.
        [archived] Er is 90 dagen niet gespeeld, dus het spel is gearchiveerd.
        [called-off] De beheerder heeft dit spel beëindigd. Het telt voor niemand mee.
       *[stopped] Het spel is gestopt.
    }
ending-hints = Hints kostten je { $cost ->
        [one] een punt
       *[other] { $cost } punten
    }.
ending-lead = { $count ->
        [one] De tegenstander had nog één spion over: één punt.
       *[other] De tegenstander had nog { $count } spionnen over: { $count } punten.
    }
ending-quitter = Het telt als verlies voor { team-name }.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] De spionnen van de tegenstander waren als eerste allemaal bedekt.
            [one] Jullie hebben alle eigen spionnen gevonden. De tegenstander had er nog één over.
           *[other] Jullie hebben alle eigen spionnen gevonden. De tegenstander had er nog { $score } over.
        }
        [assassin] Jullie liepen de huurmoordenaar tegen het lijf.
        [out-of-turns] Jullie beurten zijn op.
        [out-of-reach] De tegenstander heeft te weinig spionnen over voor de score die jullie nodig hadden.
        [missed] In deze missie mocht er niet fout geraden worden.
        [resigned] Jullie hebben opgegeven.
        [archived] Er is 90 dagen niet gespeeld, dus het spel is gearchiveerd.
       *[stopped] Het spel is gestopt, en dat telt als verlies.
    }
ending-unfound-title = <b>Nog op tafel</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, wil je { $mode ->
        [coop] dit spel opgeven? Het telt als 0 punten.
        [duet] dit spel opgeven? Het telt als 0 punten.
       *[other] opgeven namens { team-name }? Dan wint het andere team.
    } Bevestig met /resign yes
stop-is-rated = { $stalled ->
        [yes] Het wachten ligt aan { team-name }, dus stoppen telt in de ratings als hun verlies.
       *[no] Het spel loopt al, dus stoppen telt in de ratings als verlies voor { team-name }.
    }
confirm-stop = Dit spel voor iedereen stoppen? { $mode ->
        [coop] Het telt als 0 punten.{" "}
        [duet] Het telt als 0 punten.{" "}
       *[other] {""}
    }Bevestig met /stop yes
