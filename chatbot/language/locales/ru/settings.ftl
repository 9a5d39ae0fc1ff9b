## A group's settings. Each line starts with a name that can be typed: see typed.toml

settings-title = { $private ->
        [yes] <b>Настройки</b> игр, которые ты создаёшь здесь
       *[no] <b>Настройки</b>
    }
settings-remind = Напоминание: первое приходит через <b>{ $value }</b>
settings-timer = Таймер: время на песочных часах — <b>{ $value }</b>
settings-autotimer = { $value ->
        [yes] Автотаймер: в командной игре я переворачиваю часы <b>каждый ход</b>
       *[no] Автотаймер: часы идут, <b>только если их перевернуть</b>
    }
settings-timezone = { $unset ->
        [yes] Пояс: часовой пояс группы <b>не задан</b>
       *[no] Пояс: <b>{ $value }</b>, тишина с 23:00 до 08:00 для тех, кто не задал свой
    }
settings-cover = Закрытие: в кооперативе слово соперника выбирает <b>{ $value ->
        [bot] бот
       *[spymaster] капитан
    }</b>
settings-multiword = Фразы: подсказки из нескольких слов <b>{ $value ->
        [yes] разрешены
       *[no] запрещены
    }</b>
settings-digest = Сводка: итоги недели по понедельникам <b>{ $value ->
        [yes] включены
       *[no] выключены
    }</b>
settings-how = { $buttons ->
        [yes] Нажми на настройку, чтобы изменить её.
       *[no] Изменить можно так: /settings remind 30m.
    }
settings-other-time = Другое время можно написать: /settings { $name } 45m
settings-other-zone = Где живёт большинство из вас? Зная часовой пояс, я никого не разбужу ночью. Другой город можно написать: /settings timezone Казань
settings-changed = Сохранено. { $setting }.
setting-from-next-game = Сокращённое время действует со следующей командной игры.
settings-time-there = Там сейчас { $time }.
setting-name-remind = Напоминание
setting-name-timer = Таймер
setting-name-autotimer = Автотаймер
setting-name-timezone = Пояс
setting-name-cover = Закрытие
setting-name-multiword = Фразы
setting-name-digest = Сводка
button-all-settings = ‹ Все настройки
# Without buttons, a word stands between the choice's number and the time's.
button-time = { $buttons ->
        [yes] { $time }
       *[no] { $is_wait ->
            [yes] Через
           *[no] На
        } { $time }
    }
button-on = Вкл.
button-off = Выкл.
button-no-zone = Без пояса
button-coverer = { $who ->
        [bot] Бот
       *[spymaster] Капитан
    }

## A person's own

solo-reminders = { $on ->
        [yes] Об одиночной игре я напоминаю через <b>{ $time }</b>.
       *[no] Об одиночных играх я <b>не напоминаю</b>.
    }
zone-unset = Своего часового пояса у тебя нет, поэтому я беру пояс группы, а если нет и его — UTC.
zone-set-one = Задать его: /timezone.
zone-how = Выбери, где ты, или напиши свой город: /timezone Казань
zone-unknown = Не знаю такого часового пояса. Попробуй крупный город поблизости, пояс вроде Europe/Moscow или UTC+3.
quiet-which = Имеется в виду с { $night } или с { $day }? Пока ничего не изменилось.
button-hours = { $start }–{ $end } ({ $length })
