## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] Olá!
        [clap] Boa jogada!
        [phew] Ufa!
        [love] Que divertido
       *[later] Já volto
    }
talk-how = Mande /say e uma frase, ou uma reação. Isso não acorda ninguém.
talk-sent = Recado enviado para { $names }.
talk-the-table = a mesa
talk-offer = Quer que eu passe isso para { $names }?
    “{ $text }”
button-pass-on = Dar o recado
button-help = Ajuda
button-say = 💬 Conversa
talk-not-here = Isso é para jogos por convite. Num jogo de grupo, converse no grupo.
talk-not-yet = Este jogo ainda não começou. Só dá para conversar e dar toques depois que ele começar.
talk-is-over = Esse jogo acabou há mais de 30 dias, e a conversa foi apagada.
talk-key-holder = Você viu a chave de um jogo em curso, então até o fim dele só pode dar dicas e mandar reações.
talk-too-fast = É muita conversa de uma vez. Tente de novo em { $time }.
talk-empty = Não há nada nessa frase para transmitir.
page-talk = Conversa
page-say = Diga algo
page-no-talk = Ninguém disse nada ainda. A conversa não acorda ninguém.

## Nudges

button-nudge-them = 👋 Dar um toque
nudged = ⏰ Sem pressa, mas { $name } mal pode esperar pela sua jogada.
nudge-sent = Dei um toque de leve em { $names }.
nudge-nobody = Você não está esperando por ninguém agora.
nudge-again = Já dei um toque por esta jogada. Daqui em diante, os lembretes são comigo.
nudge-asleep = { $name } pediu sossego por enquanto. Mando um lembrete depois.
nudge-unreachable = Não tenho como avisar { $name }. A pessoa vai ver o jogo quando voltar.
push-nudge = ⏰ Sem pressa, mas alguém mal pode esperar pela sua jogada.

## Marks against a word

marked-against = 🚫 Você marcou { $word } com “essa não”.
not-what = Toque numa palavra e depois em 🚫 para dizer à equipe “essa não”.
page-not-this = Essa não
page-doubted-by = “essa não”, segundo { $names }

## Taking a clue back

button-undo = ↩ Retirar a dica
clue-taken-back = ↩ { $name } retirou a dica.
clue-changed = ✏️ { $name } mudou a dica.
illegal-no-clue-of-yours = Não há dica sua na mesa para retirar. Palpite não tem volta, e dica inválida também não.
illegal-clue-in-use = Essa dica já teve marca, palpite ou contestação, então fica como está.
illegal-clue-was-read = A IA já leu essa dica, então ela fica como está.
illegal-taken-back-already = Só se retira uma dica por turno, e você já retirou.
