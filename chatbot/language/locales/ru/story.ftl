## The story at the end

story-moment = ⚡ { $twist ->
        [assassin] { $name } выбирает слово { $word }{ story-for-clue }.
        [gift] { $name } выбирает слово { $word }{ story-for-clue } — а это последний агент соперников.
        [lead] { $name } выбирает слово { $word }{ story-for-clue }, и команда «{ team-name }» окончательно выходит вперёд.
        [last_agent] { $name } находит последнего агента: { $word }{ story-for-clue }.
        [last_miss] { $name } выбирает слово { $word }{ story-for-clue } — и победа ускользает.
       *[cover] { $anyone ->
            [yes] { $name } ставит точку, закрыв слово { $word }.
           *[no] Соперник ставит точку, закрыв слово { $word }.
        }
    }
story-for-clue = { $any ->
        [yes] {" "}по подсказке { $clue }
       *[no] {""}
    }
story-ended-by = { $ending ->
        [resigned] 🏳 { $name } выбрасывает белый флаг.
       *[stopped] ✋ { $name } останавливает игру.
    }
story-best = ⭐ Лучшая подсказка: <b>{ $clue }</b> ({ $name }). По ней нашли: { $words }.
story-meant = 🎯 Подсказка <b>{ $clue }</b> ({ $name }). Загадано: { $words }.
story-solution = { $puzzle ->
        [yes] 💡 <b>Что значили подсказки</b>
       *[no] ⛳ <b>Как можно было уложиться в норматив</b>
    }
story-set-clue = <b>{ $clue }</b>: { $words }
story-reason = { $word } ({ $why })
story-series = 🔁 После { $games } { $games ->
        [one] игры
        [few] игр
       *[many] игр
    }: { $tallies }
story-wins = { $names } <b>{ $wins }</b>
story-series-together = 🔁 В этой серии побед: <b>{ $wins } из { $games }</b>, всего { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
story-you = { $side ->
        [won] Эта партия за тобой. Отличная игра!
       *[lost] В этот раз не вышло. Реванш всё поправит.
    }
story-they = { $side ->
        [won] 🎉 Отличная игра, { $names }!
        [lost] В другой раз повезёт, { $names }.
       *[neither] Спасибо за игру, { $names }.
    }
ending-found = Найдено агентов: { $count } из 15.
picture-meant = было загадано
page-story = Как это было

## Saying afterwards what a clue meant

button-meant = 🎯 Что загадано
meant-which = 🎯 Какие слова стояли за подсказкой <b>{ $clue }</b>? { $any ->
        [yes] Пока отмечено: { $words }.
       *[no] { $buttons ->
            [yes] Нажми на слова.
           *[no] Отправь /meant { $word } и слова или выбери их по одному.
        }
    }
button-meant-done = { $any ->
        [yes] Готово
       *[no] Пропустить
    }
meant-noted = 🎯 Записано. Это будет в рассказе о партии.
meant-nothing = В той игре нет твоих подсказок, к которым ещё можно указать слова. Записанное до подсказки не меняется.
meant-not-an-agent = Называй только своих агентов, которые на момент подсказки ещё были на столе.
page-tell-them = Готово

## Past games

past-title = <b>Прошлые игры</b>
past-row = { $number }. { $day } · { $title } · { $won ->
        [yes] 🏆{" "}
       *[no] {""}
    }{ $verdict }
usage-past = Не знаю, что такое «{ $word }». Попробуй /past или /past 2 для второй страницы.
button-past = Прошлые игры
button-replay = Повтор
button-replay-of = ▶ { $number }
replay-title = <b>{ $title }</b> · { $step }/{ $last }
replay-deal = Расклад
replay-move = { $name }: { $line }
replay-score = { $won ->
        [no] Поражение
       *[yes] Победа
    } · Очки: { $score }
replay-why = { $ending ->
        [all-found] { $won ->
            [yes] Они нашли всех своих агентов.
           *[no] Соперник первым закрыл всех своих агентов.
        }
        [assassin] Они наткнулись на убийцу.
        [out-of-turns] У них закончились ходы.
        [out-of-reach] Нужных очков было уже не набрать.
        [missed] Всё решила одна ошибка.
        [resigned] Они сдались.
       *[stopped] Игру остановили.
    }
replay-how = Листай игру по ходам, с ключом или без.
usage-replay = Не знаю, что такое «{ $word }». В /past у каждой игры есть кнопка повтора.
no-such-replay = Повтора с таким id для тебя нет.
replay-players-share = Поделиться игрой может только её участник.
button-share-replay = { $shared ->
        [yes] Закрыть доступ
       *[no] Поделиться
    }
replay-shared = { $shared ->
        [yes] Теперь любой, у кого это есть, может посмотреть игру и увидеть имена игроков: { $link }
       *[no] Повтор снова доступен только игрокам и их группе.
    }
replay-shared-daily = Пока этот день не кончится во всём мире, игру увидят только те, кто прошёл это поле. Потом и игру, и твоё имя увидит любой, у кого это есть: { $link }
page-past = Прошлые игры
page-replay = Повтор
page-to-the-end = К игре
page-step = { $to ->
        [first] В начало
        [previous] Назад
        [next] Дальше
       *[last] В конец
    }
page-about-sharing-daily = Пока этот день не кончится во всём мире, игру увидят только те, кто прошёл это поле. Потом и игру, и твоё имя увидит любой, у кого есть этот адрес.
page-about-sharing = { $shared ->
        [yes] Любой, у кого есть этот адрес, может посмотреть игру и увидеть имена игроков.
       *[no] Смотреть могут только игроки и их группа.
    }

## The debrief

debrief-guessed = Мои отгадки: { $words }.
debrief-between-links = {"; "}
debrief-link = { $word }{ $any ->
        [yes] {" "}(связь — «{ $through }»)
       *[no] { $guessed ->
            [yes] , по наитию
           *[no] {""}
        }
    }{ $later ->
        [yes] , в одном из следующих ходов
       *[no] {""}
    }
debrief-assassin = ⚠️ Убийца был совсем рядом: { $word } (связь — «{ $through }»).
page-debrief-legend = Автор — { $name }. ◎ — что было загадано{ $ranked ->
        [yes] , а числа — как это понял ИИ.
       *[no] .
    }

## A pair's record

pair-together = 👥 Вместе: { $figures }{ $run ->
        [0] {""}
        [1] {""}
       *[other] {" "}· 🔥 { $run } подряд
    }
pair-found = 🎯 { $guesser } находит <b>{ $share }%</b> того, что загадывает { $giver } ({ $found } из { $meant }).
pair-best = ⭐ Лучшая подсказка ({ $giver }): <b>{ $clue }</b> — { $words }.
pair-how = Отмечай загаданные слова до подсказки или после игры — и увидишь, как часто их находят.
pair-none = Парных результатов у тебя пока нет. Начни с кооператива или Дуэта с другом.
pair-unknown = Напарника с таким именем я не знаю. Твои напарники: { $names }.
row-agents = { NUMBER($mean, minimumFractionDigits: 1) } агента за игру
change-ratings = 📊 Рейтинг: { $ratings }
change-month = 📊 { $team }, этот месяц: { $figures }
page-with = Ты и { $name }
page-our-record = Наши успехи
