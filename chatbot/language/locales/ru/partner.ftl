bot-name = 🤖 Бот
board-await-bot = 🤖 Думаю…
bot-cannot-read = Я не знаю слова { $word }. Придумай другую подсказку: штрафа нет.
bot-stops = пас (тянет выбрать { $word }, но уверенности нет)
bot-half-knows = Слово { $word } я знаю лишь отчасти: похоже на { $like }, но может значить и другое. Придумай другую подсказку: штрафа нет.
clue-read-as = { $clue } (понято как { $words })
debrief-read-as = Я понимаю это как { $words }.
bot-unknown-words = Сразу предупрежу: я не знаю { $count ->
        [1] одного из этих слов и найду его
       *[other] { $count } из этих слов и найду их
    } разве что случайно: { $sample }
bot-lacks-language = { $pictures ->
        [yes] С картинками я играть не умею. А люди могут.
       *[no] Со словами на этом языке ({ $language }) я пока играть не умею. А люди могут.
    }
bot-stuck = 🤖 Не могу придумать ход. Буду пробовать дальше, игра сохранена. { $others ->
        [yes] А пока кто-нибудь может занять моё место ({ join-command }), или любой игрок — остановить игру (/stop).
       *[no] Можешь подождать меня или сдаться: /resign.
    }
bot-stays = { $service ->
        [page] Я не могу уйти посреди игры, но человек может присоединиться и занять моё место.
       *[chat] Я не могу уйти посреди игры, но человек может занять моё место: /join.
    }
bot-unseated = Выхожу из лобби.
bot-seated = Занимаю место.
replaced-by-bot = Игра «{ $title }» заждалась, поэтому я тебя подменяю. /join в группе вернёт тебе место.
way-addbot = • /addbot: любой игрок может позвать меня на замену, пока хозяин места не вернётся через /join.
addbot-which = { $service ->
        [page] Сначала выбери мне место: капитан или оперативник.
       *[chat] На какое место? Попробуй /addbot spymaster или /addbot blue operative.
    }
usage-addbot = Не знаю, что такое «{ $word }». Попробуй /addbot spymaster, /addbot blue operative или /addbot off.
illegal-needs-a-human = { $service ->
        [page] В игре нужен хотя бы один человек. Сначала займи место.
       *[chat] В игре нужен хотя бы один человек. Занять место: /join.
    }
illegal-ai-seated = Это место и так моё.
button-stand-in = Бота на замену
button-addbot = 🤖 { $role ->
        [none] напарник
        [spymaster] капитан
       *[operative] оперативник
    }
menu-addbot = Позвать ИИ-напарника
