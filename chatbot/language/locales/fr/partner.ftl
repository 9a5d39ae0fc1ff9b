bot-name = 🤖 Bot
board-await-bot = 🤖 Je réfléchis…
bot-cannot-read = Je ne connais pas le mot { $word }. Choisis un autre indice : ça ne coûte rien.
bot-stops = fin du tour ({ $word } me tentait, mais pas assez)
bot-half-knows = Je ne connais { $word } qu’à moitié : ça ressemble à { $like }, mais c’est peut-être autre chose. Choisis un autre indice : ça ne coûte rien.
clue-read-as = { $clue } (compris comme { $words })
debrief-read-as = Je l’ai compris comme { $words }.
bot-unknown-words = Avant de m’asseoir : il y a { $count ->
        [one] un mot que je ne connais pas, et que je ne trouverai
       *[other] { $count } mots que je ne connais pas, et que je ne trouverai
    } que par chance : { $sample }
bot-lacks-language = { $pictures ->
        [yes] Je ne sais pas jouer avec des images. Les humains, si.
       *[no] Je ne sais pas encore jouer dans cette langue ({ $language }). Entre humains, c’est possible.
    }
bot-stuck = 🤖 Je ne trouve pas quoi jouer. Je continue à chercher, et la partie est conservée. { $others ->
        [yes] En attendant, quelqu’un peut prendre ma place avec { join-command }, et toute personne en jeu peut arrêter avec /stop.
       *[no] Tu peux m’attendre, ou abandonner avec /resign.
    }
bot-stays = { $service ->
        [page] Je ne peux pas quitter une partie en cours, mais quelqu’un peut venir prendre ma place.
       *[chat] Je ne peux pas quitter une partie en cours, mais quelqu’un peut prendre ma place avec /join.
    }
bot-unseated = J’ai quitté le salon.
bot-seated = J’ai pris la place.
replaced-by-bot = Je te remplace dans { $title }, car la partie attendait. /join dans le groupe te rend ta place.
way-addbot = • /addbot : toute personne en jeu peut me confier la place, qui se reprend ensuite avec /join.
addbot-which = { $service ->
        [page] Choisis d’abord ma place : maître-espion ou agent.
       *[chat] À quelle place ? Essaie /addbot spymaster ou /addbot blue operative.
    }
usage-addbot = Je ne connais pas « { $word } ». Essaie /addbot spymaster, /addbot blue operative ou /addbot off.
illegal-needs-a-human = { $service ->
        [page] Il faut au moins un humain dans une partie. Prends d’abord une place.
       *[chat] Il faut au moins un humain dans une partie. Prends une place avec /join.
    }
illegal-ai-seated = J’ai déjà cette place.
button-stand-in = Remplacer par le bot
button-addbot = 🤖 { $role ->
        [none] binôme
        [spymaster] maître-espion
       *[operative] agent
    }
menu-addbot = Donner une place à l’IA
