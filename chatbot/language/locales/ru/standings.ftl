## Leaderboards

league-name = { $family ->
        [duet] Дуэт
        [coop] Кооператив
        [classic] Командные игры
        [solo] Тренировка
        [daily] Поле дня
        [spymaster] Капитанское поле
        [streaks] Серии
       *[campaign] Кампания
    }
standings-title = <b>{ league-name }, { $period ->
        [today] сегодня
        [week] эта неделя
        [last-week] прошлая неделя
        [month] этот месяц
       *[all] за всё время
    }</b>{ league-division }
league-division = { $division ->
        [duet] { $family ->
            [solo] {" "}(Дуэт с 🤖, ходов: { $turns })
           *[other] {" "}(ходов: { $turns })
        }
        [spymaster] { $family ->
            [solo] {" "}(за капитана, случайное поле)
            [coop] {" "}(закрывает капитан)
           *[other] {" "}(капитаны)
        }
        [operative] { $family ->
            [solo] {" "}(за оперативника, до появления уровней)
           *[other] {" "}(оперативники)
        }
        [easy] {" "}(за оперативника, легко)
        [normal] {" "}(за оперативника, средне)
        [hard] {" "}(за оперативника, сложно)
        [random] {" "}(за оперативника, случайное поле)
        [spymaster-easy] {" "}(за капитана, легко)
        [spymaster-normal] {" "}(за капитана, средне)
        [spymaster-hard] {" "}(за капитана, сложно)
        [match] {" "}(матчи против 🤖)
        [language] {" "}({ $language })
       *[other] {""}
    }{ $apart ->
        [yes] { $family ->
            [solo] {" "}(свои слова)
           *[other] {" "}(с 🤖)
        }
       *[no] {""}
    }
standings-provisional = Предварительно — меньше { $games } { $games ->
        [one] игры
        [few] игр
       *[many] игр
    }:
standings-row = { $rank ->
        [none] •
       *[other] { $rank }.
    } { $team }: { $figures }
standings-and-more = { $names } и ещё { $count }
row-scores = в среднем <b>{ NUMBER($mean, minimumFractionDigits: 1) }</b>, рекорд { $best }, побед: { $wins } из { $games }
row-days = <b>{ $score }</b>{ $turns ->
        [0] {""}
        [one] {" "}за { $turns } ход
        [few] {" "}за { $turns } хода
       *[many] {" "}за { $turns } ходов
    }{ $games ->
        [1] {""}
        [one] , { $games } поле
        [few] , { $games } поля
       *[many] , { $games } полей
    }
row-streak = рекорд <b>{ $longest }</b>{ $run ->
        [0] {""}
       *[other] , сейчас 🔥 { $run }
    }
row-stars = ★ <b>{ $stars }</b> за { $games } { $games ->
        [one] попытку
        [few] попытки
       *[many] попыток
    }
row-rating = <b>{ NUMBER($rating, useGrouping: 0) }</b>, побед: { $wins } из { $games }
standings-empty = В рейтинге «{ league-name }» { $period ->
        [today] сегодня
        [week] на этой неделе
        [month] в этом месяце
       *[all] пока
    } никого. { $family ->
        [duet] Попасть в него: /new duet или /solo duet в личке.
        [coop] Попасть в него: /new coop.
        [classic] Попасть в него: /new classic.
        [solo] Попасть в него: /solo в личке.
        [campaign] Попасть в него: /campaign в личке.
        [spymaster] Попасть в него: /daily spymaster в личке.
       *[daily] Попасть в него: /daily в личке.
    }
standings-global = 🌍 Все, кто участвует в общем рейтинге
pair-title = 👥 <b>{ $names } вместе, за всё время</b> · { league-name }{ league-division }
pair-streak = { $run ->
        [0] Лучшая серия: { $longest }
       *[other] Серия: 🔥 { $run }, рекорд { $longest }
    }
pair-trend = Последние: { $scores } { $way ->
        [up] ↗ в гору
        [down] ↘ на спад
       *[steady] → ровно
    }
standings-of-group = В чате «{ $title }»:
standings-page = Страница { $page } из { $last }
standings-opt-in = Тебя нет в общих рейтингах. Чтобы попасть туда, отправь /public и имя, которое там показывать.
standings-others = Другие: /leaderboard и coop, duet, classic, solo, daily, spymaster, streaks или campaign, а также week, month или all.
public-on = Ты в общих рейтингах под именем <b>{ $name }</b> — с результатами тренировок, полей дня и кампании. Уйти оттуда: /public off.
public-no-number = Это похоже на номер телефона или адрес. Выбери имя, которое можно показать всем.
usage-leaderboard = Не знаю, что такое «{ $word }». Рейтинги: coop, duet, classic, solo, daily, spymaster, streaks и campaign. Периоды: week, month и all, а для daily и spymaster ещё today. Добавь global, чтобы увидеть всех.
table-of-groups = Этот рейтинг ({ league-name }) у каждой группы свой, так что спроси там, без «global». Общие рейтинги: solo, duet, daily, spymaster, streaks и campaign.
table-not-daily = Рейтинг за сегодня есть только у полей дня. У остальных — week, month и all.
no-such-page = Список кончается на странице { $last }.
button-period = { $period ->
        [today] Сегодня
        [week] Неделя
        [month] Месяц
       *[all] Всё время
    }
button-table = { league-name }
button-scope = { $everyone ->
        [yes] 🌍 Все
       *[no] Этот чат
    }
button-previous = ◀ Назад
button-next = Дальше ▶
button-standings = Рейтинги
menu-leaderboard = Рейтинги

## What a game changed

change = 📊 { $team }: { $what }
change-best = 🎉 Новый рекорд: <b>{ $score }</b>, прежний — { $was }.
change-rating = { $name } <b>{ NUMBER($rating, useGrouping: 0) }</b> ({ $by })
change-place = { $was ->
        [none] сразу { $rank }-е место
       *[other] с { $was }-го места на { $rank }-е
    }{ $everyone ->
        [yes] {" "}среди всех
       *[no] {""}
    }

## The digest

digest = 📰 <b>Неделя в Codenames</b>

## One person’s record

stats-title = <b>Личное дело: { $name }</b>
stats-role = { $role ->
        [none] <b>В Дуэте</b>
        [spymaster] <b>За капитана</b>
       *[operative] <b>За оперативника</b>
    }
stats-row = { $kind ->
        [duet-with-bot] С 🤖
        [duet] С людьми
        [teams] Командные игры
        [other] Без победы и поражения
        [coop] Кооператив
        [practice] Тренировка
        [earlier] Прошлые дни
        [match] Матчи против 🤖
        [daily] Поле дня
       *[mission] Миссии
    }: { $figures }
stats-won = побед — { $wins } из { $games }
stats-played = { $games ->
        [one] { $games } игра
        [few] { $games } игры
       *[many] { $games } игр
    }
stats-stars = Кампания: ★ { $stars }
stats-streak = Серия дней: { $figures }
stats-latest = Учтены твои последние игры: { $count }.
stats-none = { $service ->
        [page] У тебя пока нет сыгранных партий. Поле дня займёт пять минут.
       *[chat] У тебя пока нет сыгранных партий. /daily в личке займёт пять минут.
    }
chart-title = { $count ->
        [1] Твой первый результат
        [one] Твой { $count } последний результат
        [few] Твои { $count } последних результата
       *[many] Твои { $count } последних результатов
    }
chart-form = { $count ->
        [1] Средний результат
        [one] Среднее за { $count } последнюю игру
        [few] Среднее за { $count } последние игры
       *[many] Среднее за { $count } последних игр
    }
menu-stats = Твои успехи, с графиком
