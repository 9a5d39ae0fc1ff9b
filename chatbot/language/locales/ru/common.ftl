# Model-written. Every message can select on $buttons (yes, no) and $service (telegram, signal, terminal, page).
# A message that the site shows names no command there: give it a [page] variant.

someone = Кто-то
asleep = { $name } 💤
addressed = { $name }: { $text }
done = Готово. В группе это видно.
a-group = группа
unlimited = бесконечность
clue = { $word } { $number }

# Messages that other messages use. They read $team, $other and $role from the one that uses them.
dot = { $team ->
        [red] 🔴
        [blue] 🔵
       *[none] ⚪
    }
other-dot = { $other ->
        [red] 🔴
       *[blue] 🔵
    }
team-name = { $team ->
        [red] Красные
       *[blue] Синие
    }
# Accusative: it always stands before «агента».
other-colour = { $other ->
        [red] красного
       *[blue] синего
    }
seat = { $role ->
        [spymaster] { $team ->
            [red] капитан красных
            [blue] капитан синих
           *[none] капитан
        }
        [operative] { $team ->
            [red] оперативник красных
            [blue] оперативник синих
           *[none] оперативник
        }
       *[none] { $team ->
            [red] любое место у красных
            [blue] любое место у синих
           *[none] любое место
        }
    }
# What to type for a seat. Commands are the same in every language.
join-command = /join { $team ->
        [red] red{" "}
        [blue] blue{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] spymaster
       *[operative] operative
    }
identity-label = { $identity ->
        [red] Красные
        [blue] Синие
        [bystander] Мирные жители
       *[assassin] Убийца
    }

button-join = В игру
button-leave = Выйти
button-begin = Начать
button-new = Новая игра
button-rematch = Реванш
# The soft hyphen lets two of these buttons share a row at 320 px.
button-seat = { $team ->
        [red] Красный{" "}
        [blue] Синий{" "}
       *[none] {""}
    }{ $role ->
        [spymaster] { $team ->
            [none] Капитан
           *[other] капитан
        }
       *[operative] { $team ->
            [none] Оперативник
           *[other] оператив{"\u00AD"}ник
        }
    }
button-reveal = Открыть
button-end-turn = Конец хода
button-lobby-zone = 🕘 Часовой пояс
button-shuffle = 🎲 Жребий
button-the-end = Чем всё кончилось
button-games = Мои игры
button-to-group = ↩ Назад в группу
button-teams = Состав
button-clues = Подсказки
button-mean = 🎯 Что загадано
button-show-key = Мой ключ
button-key-link = 🔑 К ключу
button-resign = Да, сдаюсь
button-stop = Да, завершить
button-game = { $buttons ->
        [yes] { $number }.{" "}
       *[no] {""}
    }{ $title }
button-snooze = { $buttons ->
        [yes] 💤
       *[no] Отложить на
    } { $time }
button-timer = Перевернуть часы
button-skip = Пропустить ход
button-takeover = Стать капитаном
button-challenge = Оспорить
button-concede = Уступить
button-insist = Настоять
button-withdraw = Снять протест
button-allow = Разрешить
button-refuse = Отклонить
button-show-clue = Что за подсказка
button-no-cover = Не закрывать
button-clue-without-cover = Сразу дать подсказку
button-rules = Правила
