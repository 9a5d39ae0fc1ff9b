## The lobby

lobby-title = { $mode ->
        [duet] <b>Дуэт:</b> две стороны одного ключа. Вы оба даёте подсказки и вместе ищете 15 агентов.
        [classic] <b>Партия в Codenames:</b> две команды, в каждой капитан и оперативники.
        [three] <b>Игра на троих:</b> два капитана-соперника и один оперативник на двоих.
        [coop] <b>Кооператив:</b> капитан и его оперативники против меня.
       *[none] <b>Партия в Codenames.</b> Вдвоём — кооператив (или /new duet), втроём — с общим оперативником, а если вас больше — две команды.
    }
lobby-wish = { dot } { $name }: { $seat }
lobby-empty = Пока никого.
lobby-how = { $buttons ->
        [yes] Нажми «В игру», чтобы занять любое место, или выбери своё. Когда все соберутся, жми «Начать».
       *[no] Напиши /join, чтобы занять любое место, или выбери своё: /join spymaster. Когда все соберутся, напиши /begin.
    }
lobby-zone = { $buttons ->
        [yes] Выбери ниже часовой пояс, и ночью я никого не потревожу.
       *[no] Какой у группы часовой пояс? Отправь /settings timezone Москва (или другой город), и ночью я никого не потревожу.
    }
lobby-stalled = Игра так и не началась. Любой участник может начать её (/begin), а любой в чате — отменить (/stop). Иначе я закрою её через { $time }.
lobby-expired = Игру никто не начал, и лобби закрылось. /new откроет новое.
lobby-closed = Лобби закрыто. /new откроет новое.
joined = { $name } в игре: { seat }.
left = { $name } выходит из игры.
teams-below = Можно присоединиться: смотри сообщение ниже.
rematch-call = <b>Реванш</b>, { $names }!
game-begun = Игра началась.
lobby-open = Лобби открыто.
shuffled = Места распределены по жребию.
you-are-in = Ты в игре: { seat }.
you-were-kicked = Тебя исключили из игры «{ $title }». Вернуться можно через /join в группе.
kicked = { $name } выбывает из игры.

## The board

board-turn = { dot } { $mode ->
        [duet] <b>Ход { $turn }</b>
        [coop] <b>Ход { $turn }</b>
       *[other] <b>Ходят { team-name }</b>
    }
board-clue = { dot } <b>{ $clue }</b> · { $left }
guesses-left = { $count ->
        [none] попыток сколько угодно
        [one] ещё { $count } попытка
        [few] ещё { $count } попытки
       *[many] ещё { $count } попыток
    }
board-await-clue = { $names }, нужна подсказка. Пришли её мне в личку, например: <b>океан 2</b>.
board-reply-with-clue = { $names }, нужна подсказка. Пришли её ответом на это сообщение, например: <b>океан 2</b>.
board-await-guess = { $names }, пора отгадывать. { $buttons ->
        [yes] Нажми на слово, затем «Открыть».
       *[no] Напиши /guess и слово.{ $service ->
            [signal] {" "}Или просто ответь словом на это сообщение.
           *[other] {""}
        }
    }
board-may-pass = Или заверши ход: /pass.
board-await-cover = { $names }, выбери { other-colour } агента, которого закроет соперник{ $buttons ->
        [yes] .
       *[no] : /cover и слово.
    }
board-await-approval = { $names }, другой капитан спрашивает, разрешишь ли ты подсказку: /allow или /refuse.
board-await-challenge = { $names }, твою подсказку оспорили, игра на паузе. /concede завершит ход, /insist оставит подсказку в силе.
board-await-penalty = { $names }, можешь вне очереди закрыть одного своего агента{ $buttons ->
        [yes] : нажми на него.
       *[no] : /cover и слово.
    } Потом дай подсказку.
board-sand = ⏳ Времени на песочных часах: { $left }. Они стоят, пока все, кто может ходить, спят или на перерыве.
board-sand-brief = ⏳ { $left }
board-end-turn = { $names }, можно <b>завершить ход</b>{ $buttons ->
        [yes] {""}
       *[no] {" "}(/pass)
    } или рискнуть ещё раз.
board-last-turn = { $names } · { last-turn }
board-word-owed = { $names }, ещё одна попытка: от прежней подсказки осталось слово.
last-turn = <b>Последний ход:</b> завершить его — значит проиграть, так что отгадывай дальше.
board-seat-empty = { $service ->
        [page] Игре нужен { seat }. Кто-нибудь может занять место, или я подменю.
       *[chat] Игре нужен { seat }. Занять место: { join-command }. Другие варианты — в /help.
    }
nobody-to-guess = { $service ->
        [page] ⚠️ Следующую подсказку отгадывать некому. Нужен ещё игрок, или я подменю.
       *[chat] ⚠️ Следующую подсказку отгадывать некому. { $group ->
            [yes] В группе можно занять место (/join { $seat }) или отдать его мне (/addbot { $seat }).
           *[no] /addbot { $seat } отдаст место мне.
        }
    }
board-in-words = На столе: { $words }{ $why ->
        [forbidden] {"\u000A"}(Фото здесь запрещены. Админ может их разрешить.)
        [failed] {"\u000A"}(Картинка не отправилась. /board — попробую ещё раз.)
       *[unsaid] {""}
    }
marked = 👉 { $word }. Нажми «Открыть», чтобы проверить.
unmarked = Метка со слова { $word } снята.
marks-cleared = Твои метки сняты.
reveal-what = Сначала нажми на слово, а потом в течение минуты — «Открыть».
revealed = { $outcome } · { $next }
may-end-turn = Заверши ход или рискни ещё раз.
turn-is-over = Ход окончен.
game-is-over = Игра окончена.
board-votes = 👉 { $any ->
        [yes] { $votes }
       *[no] Меток пока нет
    }
board-vote = { $word } ({ $who })
board-keyless = { $names }: я не могу написать тебе, пока ты не откроешь чат со мной. { $buttons ->
        [yes] Забери ключ по кнопке ниже.
       *[no] Отправь мне /key в личку.
    } Потом назови одно слово и число — и никаких намёков.
agents-left = { $mode ->
        [coop] Осталось агентов: { dot } своих — { $ours }, { other-dot } чужих — { $theirs }
       *[other] Осталось агентов: 🔴 красных — { $red }, 🔵 синих — { $blue }
    }
team = { dot } Капитан: { $spymaster }{ $count ->
        [0] {""}
       *[other] , в команде: { $operatives }
    }
team-shared = ⚪ { $names } { $count ->
        [1] отгадывает
       *[other] отгадывают
    } за обе команды
guess-note = { $guesses }. { $last ->
        [yes] { last-turn }
       *[no] { $reached ->
            [yes] <b>Заверши ход</b> (/pass) или рискни ещё раз.
           *[no] Продолжай ({ $left }) или пасуй: /pass.
        }
    }
picture-turn = { $mode ->
        [duet] Ход { $turn }
        [coop] Ход { $turn }
       *[other] Ходят { team-name }
    }
clue-sent = Твоя подсказка <b>{ $clue }</b> уже на столе в игре «{ $title }».
cover-made = Слово { $word } закрыто.
cover-declined = Никого не закрываем. Теперь дай подсказку.
mean-noted = { $any ->
        [yes] 🎯 Загадано: { $words }.
       *[no] 🎯 Какие слова ты загадываешь?
    }
mean-how = { $any ->
        [yes] Теперь пришли подсказку. До конца игры эти слова никто не увидит.
       *[no] { $buttons ->
            [yes] Нажми на них, а потом пришли подсказку. До конца игры их никто не увидит.
           *[no] Пришли /mean и слова, а потом подсказку. До конца игры их никто не увидит.
        }
    }
mean-kept = 🎯 Записано, покажу в конце игры.
mean-in-private = Загаданные слова присылай мне в личку, иначе их узнают все.

## The key

key-title = { dot } <b>Твой ключ</b> в игре «{ $title }». Твоя команда — «{ team-name }».
key-line = { $symbol } { $label }: { $words }
key-await-clue = <b>Твоя подсказка.</b> Пришли одно слово и число, например: <b>океан 2</b>.
key-await-cover = <b>Твой ход.</b> Выбери { other-colour } агента, которого закроет соперник{ $buttons ->
        [yes] .
       *[no] : /cover и слово.
    }
key-await-approval = <b>Решать тебе.</b> Другой капитан хочет дать подсказку <b>{ $clue }</b>. Разрешишь (/allow) или отклонишь (/refuse)?
key-await-challenge = <b>Твою подсказку { $clue } оспорили.</b> /concede завершит твой ход, и соперники закроют агента вне очереди. /insist оставит её в силе.
key-await-penalty = <b>Твой ход.</b> Их подсказка была не по правилам, так что можешь закрыть одного своего агента{ $buttons ->
        [yes] : нажми на него.
       *[no] : /cover и слово. Просто /cover — отказаться.
    }
key-etiquette = Капитан даёт подсказку, и только: не намекает, не реагирует на разговоры команды и не отгадывает.
key-page = ({ $page }/{ $pages }, нажми ещё)
key-sent = { $name }, ключ ждёт тебя в личке.
picture-key = Ключ: { team-name }

## What has happened

history-title = <b>Подсказки</b>
history-empty = Подсказок ещё не было.
turn-line = { dot } { $clue }{ $any ->
        [yes] {" "}→ { $moves }
       *[no] {""}
    }
no-clue = Без подсказки
guess-right = { $word } ✓
guess-wrong = { $word } ✗ ({ $identity ->
        [red] красный агент
        [blue] синий агент
        [bystander] мирный житель
       *[assassin] убийца
    })
word-covered = { $mode ->
        [coop] соперник закрыл слово { $word }
       *[other] { team-name } вне очереди закрыли слово { $word }
    }
turn-ended = { $why ->
        [side-found] на этой стороне все найдены
        [passed] пас
        [invalid-clue] не по правилам
        [not-understood] не понята
        [taken-back] отозвана
        [skipped] ход пропущен
        [timed-out] время вышло
       *[other] {""}
    }

## Disputes

clue-asked = Спрашиваю, годится ли подсказка <b>{ $clue }</b>. Решает { $names }. А пока можешь прислать вместо неё другую.
clue-doubt = Кажется, она слишком близка к слову { $word }.
clue-in-question = Подсказка такая: { $clue }
clue-forfeits = { $name } даёт подсказку, слишком близкую к слову { $word }. Все её слышали, так что ход окончен.
challenged = { $name } оспаривает подсказку.
conceded = { $name } уступает, ход окончен.
insisted = { $name } настаивает, подсказка остаётся в силе.
allowed = { $name } не возражает.
disallowed = { $name } не разрешает эту подсказку. Штрафа нет.
clue-dropped = Капитан, который должен был оценить подсказку, вышел, и на стол она не попала. Дай её снова или придумай другую.
challenge-lapsed = Протест остался без ответа, так что подсказка в силе.

## Stalls

timer-turned = { $name } переворачивает песочные часы.
timer-ran-out = ⌛ Песок в часах кончился.
skipped = { $name } двигает игру дальше.
stalled = <b>Всё ещё ждём хода: { $names }.</b> Вот что можно сделать:
stalled-empty = { $names }, <b>в таком составе игру не продолжить.</b>
way-timer = • /timer: любой игрок может перевернуть песочные часы. Когда время выйдет, игра пойдёт дальше.
way-skip = • /skip: товарищ по команде может пропустить ход прямо сейчас.
way-takeover = • /takeover: товарищ по команде может стать капитаном, если останется хоть один оперативник.
way-join = • { join-command }: любой, кто не играл за другую сторону, может присоединиться{ $leads ->
        [yes] , а потом стать капитаном: /takeover.
       *[no] {" "}и отгадывать.
    }
way-end = • /resign — сдаться всей командой. А { $stalled ->
        [yes] любой игрок теперь может
       *[no] создатель игры или админ может
    } остановить партию: /stop.
replaced = Игра «{ $title }» заждалась, и капитаном стал твой товарищ по команде. Ключ тебе известен, так что, пожалуйста, без намёков.
archive-notice = Здесь давно никто не ходил. Если так и будет, через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } я отправлю игру в архив. /board покажет её.
shut-out = { $service ->
        [page] Я не могу писать в чат «{ $title }», и игра там стоит. Она продолжится, когда меня вернут или разрешат писать. Ещё можно сдаться или выйти.
       *[chat] Я не могу писать в чат «{ $title }», и игра там стоит. Она продолжится, когда меня вернут или разрешат писать. Ещё можно прямо здесь сдаться (/resign) или выйти (/leave).
    }

## Reminders

reminder = ⏰ <b>Твой ход</b> в игре «{ $title }».
reminder-lapsed = ⏰ Протест в игре «{ $title }» остался без ответа, так что твоя подсказка в силе.
reminder-also = <b>А ещё твой ход</b> в игре «{ $title }».
reminder-more = И ещё в { $count } { $count ->
        [one] игре
        [few] играх
       *[many] играх
    }: смотри /games.
snoozed = Напомню снова через { $time }.
reminder-in-group = ⏰ Игра ждёт. Прошло уже: { $waited }.
catch-up = { $acted ->
        [yes] После твоего хода:
       *[no] Что уже было:
    }
catch-up-more = { $service ->
        [page] … (остальное — в истории)
       *[chat] … (остальное — в /history)
    }
catch-up-nothing = После твоего хода ничего не произошло.

## The end

ending-title = { $won ->
        [yes] 🏆
       *[no] 🏁
    } <b>{ $headline }</b>
ending-winner = { $winner ->
        [red] Победа красных
        [blue] Победа синих
       *[none] Без победителя
    }
ending-score = { $won ->
        [no] Поражение
       *[yes] Победа
    } · Очки: { $score }
picture-winner = { $winner ->
        [red] Победа красных
        [blue] Победа синих
       *[none] Без победителя
    }
picture-score = { $won ->
        [no] Поражение
       *[yes] Победа · { $score ->
            [one] { $score } очко
            [few] { $score } очка
           *[many] { $score } очков
        }
    }
picture-found = { $found } из { $of }
ended-meanwhile = 🏁 Игра «{ $title }» окончена. <b>{ $verdict }</b>
ending-loser = { $loser ->
        [red] Красные
       *[blue] Синие
    }
ending-why = { $ending ->
        [all-found] Все их агенты найдены.
        [assassin] { ending-loser } наткнулись на убийцу.
        [resigned] { ending-loser } сдались.
        [archived] Никто не ходил 90 дней, и игра ушла в архив.
        [called-off] Владелец бота завершил эту игру. Она никому не засчитана.
       *[stopped] Игра остановлена.
    }
ending-hints = Штраф за советы: { $cost ->
        [one] { $cost } очко
        [few] { $cost } очка
       *[many] { $cost } очков
    }.
ending-lead = { $count ->
        [one] У соперника остался { $count } агент — это { $count } очко.
        [few] У соперника осталось { $count } агента — это { $count } очка.
       *[many] У соперника осталось { $count } агентов — это { $count } очков.
    }
ending-quitter = Команде «{ team-name }» засчитано поражение.
ending-why-scored = { $ending ->
        [all-found] { $score ->
            [0] Соперник первым закрыл всех своих агентов.
            [one] Все свои найдены, а у соперника остался { $score } агент.
            [few] Все свои найдены, а у соперника осталось { $score } агента.
           *[many] Все свои найдены, а у соперника осталось { $score } агентов.
        }
        [assassin] Попался убийца.
        [out-of-turns] Ходы закончились.
        [out-of-reach] Чужих агентов осталось слишком мало: нужных очков уже не набрать.
        [missed] В этой миссии ошибаться было нельзя.
        [resigned] Партия сдана.
        [archived] Никто не ходил 90 дней, и игра ушла в архив.
       *[stopped] Игра остановлена, это считается поражением.
    }
ending-unfound-title = <b>Осталось на столе</b>
ending-unfound = { $label }: { $words }
confirm-resign = { $name }, { $mode ->
        [coop] сдаёшься? За игру будет 0 очков.
        [duet] сдаёшься? За игру будет 0 очков.
       *[other] команда «{ team-name }» сдаётся? Победят соперники.
    } Подтвердить: /resign yes
stop-is-rated = { $stalled ->
        [yes] Игру задерживает команда «{ team-name }», так что остановка пойдёт ей в рейтинг как поражение.
       *[no] Игра уже идёт, так что остановка пойдёт в рейтинг как поражение команды «{ team-name }».
    }
confirm-stop = Завершить игру для всех? { $mode ->
        [coop] За неё будет 0 очков.{" "}
        [duet] За неё будет 0 очков.{" "}
       *[other] {""}
    }Подтвердить: /stop yes
