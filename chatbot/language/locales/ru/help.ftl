## What one person can do now

help-no-game = <b>Здесь нет игры.</b>
help-no-game-private = <b>Ты сейчас не в игре.</b>
help-lobby = { $seated ->
        [yes] <b>Ты в игре.</b> Она ещё не началась.
       *[no] <b>Игра вот-вот начнётся.</b>
    }
help-over = <b>Игра окончена.</b>
help-watching = { $seen ->
        [yes] <b>Ты зритель.</b> Ключ тебе известен, так что отгадывают другие.
       *[no] <b>Ты зритель.</b>
    }
help-waiting = <b>Пока ничего делать не нужно.</b> Я скажу, когда будет твой ход.
help-stuck = { $empty ->
        [yes] <b>Игра ждёт, пока кто-нибудь займёт свободное место.</b>
       *[no] <b>Другой игрок затянул с ходом.</b>
    }
help-other-game = <b>Тебя ждёт игра.</b>
help-await-clue = <b>Твой ход: дай подсказку.</b> Пришли мне в личку одно слово и число.
help-await-guess = { $buttons ->
        [yes] <b>Твой ход: отгадывай.</b> Нажми на слово на поле, затем «Открыть».
       *[no] <b>Твой ход: отгадывай.</b>
    }
help-await-cover = <b>Твой ход: закрой чужого агента.</b>
help-await-approval = <b>Твой ход: оцени подсказку.</b> Она придёт вместе с ключом.
help-await-challenge = <b>Твой ход: твою подсказку оспорили.</b>
help-await-penalty = <b>Твой ход: можешь закрыть своего агента.</b> Просто /cover — отказаться.
help-button-board = Показать поле
help-button-teams = Состав команд
help-button-games = Мои игры
help-button-shuffle = Жребий
help-button-resign = Сдаться…
help-button-stop = Завершить игру…
help-button-campaign = Миссии
help-button-hint = Совет
button-add-to-group = Добавить в группу

## Topics. A title can be typed after /help, and has at most 15 letters

help-page = <b>{ $title }</b>
help-more = <b>Другие темы</b>
help-topic = /help { $topic } – { $title }
help-unknown = { $buttons ->
        [yes] Справки про «{ $word }» у меня нет. Выбери тему.
       *[no] Справки про «{ $word }» у меня нет.
            { $topics }
    }
button-topic = ❔ { $title }
button-back-to-help = ‹ Назад
topic-start = Начало игры
topic-play = Как ходить
topic-past = После игры
topic-talk = Чат и отмена
topic-disputes = Споры
topic-stuck = Игра застряла
topic-quiet = Тихие часы
topic-solo = В одиночку
topic-standings = Рейтинги
topic-settings = Настройки

## A few words on each command

about-new = /new – создать игру; в личке – позвать друга
about-join = /join – занять место или выбрать: /join red operative
about-invite = /invite ИМЯ – в личке: позвать прежнего напарника
about-decline = /decline КОД – отклонить такое приглашение
about-teams = /teams – кто где играет
about-shuffle = /shuffle – раздать места по жребию
about-addbot = /addbot – посадить за стол ИИ
about-begin = /begin – начать, когда все собрались
about-leave = /leave – освободить место
about-rematch = /rematch – ещё раз, с новыми капитанами
about-rules = /rules – как играть
about-key = /key – ключ капитана, в личку
about-clue = /clue океан 2 – дать подсказку
about-mean = /mean СЛОВО СЛОВО – в личке, до подсказки: что загадано; покажу в конце
about-meant = /meant – после игры рассказать, что было загадано
about-replay = /replay – последняя игра по ходам
about-past = /past – сыгранные партии
about-pair = /pair – твои успехи в паре
about-nudge = /nudge – разок мягко поторопить, в игре без группы
about-say = /say ТЕКСТ – реплика или реакция, в игре без группы
about-not = /not СЛОВО – сказать команде «только не это»
about-undo = /undo – отозвать подсказку, пока по ней не ходили
about-guess = /guess СЛОВО – открыть его; несколько – по порядку, до ошибки
about-mark = /mark СЛОВО – предложить его команде
about-pass = /pass – завершить ход
about-cover = /cover СЛОВО – закрыть агента, когда я прошу
about-board = /board – показать поле
about-app = /app – поле в браузере, если мой владелец это включил
about-history = /history – все подсказки и отгадки
about-games = /games – твои игры, в личке
about-ask = /ask морское дно 2 – в личке: сперва спросить другого капитана
about-allow = /allow – разрешить подсказку соперников
about-refuse = /refuse – пусть придумают другую
about-challenge = /challenge – капитану: оспорить подсказку соперников
about-concede = /concede – признать нарушение; ход окончен
about-insist = /insist – настоять на подсказке; игра идёт дальше
about-timer = /timer – перевернуть песочные часы
about-skip = /skip – пропустить затянувшийся ход своей команды
about-takeover = /takeover – заменить пропавшего или ушедшего капитана
about-kick = /kick ИМЯ – создателю или админу: исключить игрока
about-resign = /resign – сдаться всей командой
about-stop = /stop – завершить игру для всех
about-timezone = /timezone – скажи, где ты, и я дам тебе поспать
about-quiet = /quiet 23:00-08:00, /quiet weekends – твои тихие часы
about-away = /away 3d, /away until monday – перерыв на это время
about-snooze = /snooze 30m – отложить напоминание
about-daily = /daily – поле дня; ещё есть spymaster и yesterday
about-campaign = /campaign – миссии с ИИ
about-solo = /solo – тренировка с ИИ
about-hint = /hint – совет: в тренировке за очко, в миссии за звёзды
about-debrief = /debrief – разбор партии от ИИ
about-leaderboard = /leaderboard – рейтинги
about-stats = /stats – твои успехи, с графиком
about-public = /public ИМЯ – войти в общий рейтинг под этим именем
about-settings = /settings – напоминания и свои правила
about-language = /language – язык, на котором я говорю
about-words = /words – тема, колода на другом языке или свои слова
about-privacy = /privacy – что я о тебе храню
about-mydata = /mydata – копия этих данных, файлом
about-forgetme = /forgetme – стереть всё это
