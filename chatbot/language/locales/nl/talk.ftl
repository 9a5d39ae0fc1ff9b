## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Hoi!
        [clap] Goed gespeeld!
        [phew] Poeh!
        [love] Wat leuk dit
       *[later] Zo terug
    }
talk-how = Stuur /say met een zin, of een reactie. Het maakt niemand wakker.
talk-sent = Doorgegeven aan { $names }.
talk-the-table = de tafel
talk-offer = Zal ik dat doorgeven aan { $names }?
    “{ $text }”
button-pass-on = Geef door
button-help = Hulp
button-say = 💬 Praten
talk-not-here = Dat is voor een spel op uitnodiging. Bij een spel van een groep praat je in de groep.
talk-not-yet = Dit spel is nog niet begonnen. Praten en porren kan zodra er gedeeld is.
talk-is-over = Dat spel is meer dan 30 dagen voorbij, en het gesprek is gewist.
talk-key-holder = Je hebt de sleutelkaart van een lopend spel gezien, dus tot het einde daarvan geef je alleen aanwijzingen en reacties.
talk-too-fast = Dat is veel gepraat in één keer. Probeer het over { $time } opnieuw.
talk-empty = In die regel staat niets om door te geven.
page-talk = Praten
page-say = Zeg iets
page-no-talk = Er is nog niets gezegd. Praten maakt niemand wakker.

## Nudges

button-nudge-them = 👋 Por
nudged = ⏰ Geen haast, maar { $name } kijkt uit naar je zet.
nudge-sent = Ik heb { $names } een vriendelijke por gegeven.
nudge-nobody = Je wacht nu niet op een andere speler.
nudge-again = Voor deze zet is al gepord. De herinneringen stuur ik verder zelf.
nudge-asleep = { $name } wil nu niet gestoord worden. Daarna stuur ik een herinnering.
nudge-unreachable = Ik kan { $name } geen melding sturen. Het spel staat klaar voor de volgende keer kijken.
push-nudge = ⏰ Geen haast, maar een medespeler kijkt uit naar je zet.

## Marks against a word

marked-against = 🚫 Niet { $word }, zeg je.
not-what = Tik eerst op een woord en dan op 🚫, om je team te zeggen: “deze niet”.
page-not-this = Deze niet
page-doubted-by = “deze niet” van { $names }

## Taking a clue back

button-undo = ↩ Terugnemen
clue-taken-back = ↩ { $name } nam de aanwijzing terug.
clue-changed = ✏️ { $name } veranderde de aanwijzing.
illegal-no-clue-of-yours = Er ligt geen aanwijzing van jou om terug te nemen. Geraden is geraden, en ongeldig blijft ongeldig.
illegal-clue-in-use = Er is bij die aanwijzing al gemarkeerd, geraden of bezwaar gemaakt, dus ze blijft zoals ze is.
illegal-clue-was-read = De AI heeft die aanwijzing al gelezen, dus ze blijft zoals ze is.
illegal-taken-back-already = Je mag één keer per beurt een aanwijzing terugnemen, en dat heb je gedaan.
