## Table talk

talk-line = 💬 <b>{ $name }:</b> { $text }
reaction = { $reaction ->
        [hello] ¡Hola!
        [clap] ¡Bien jugado!
        [phew] ¡Uf!
        [love] ¡Qué divertido!
       *[later] Ya vuelvo
    }
talk-how = Envía /say y una frase, o una reacción. No despierta a nadie.
talk-sent = Enviado a { $names }.
talk-the-table = la mesa
talk-offer = ¿Envío esto a { $names }?
    «{ $text }»
button-pass-on = Enviarlo
button-help = Ayuda
button-say = 💬 Chat
talk-not-here = Eso es para partidas por invitación. En las de un grupo, puedes hablar en el grupo.
talk-not-yet = La partida no ha empezado. El chat y los toques funcionan desde el reparto.
talk-is-over = Esa partida acabó hace más de 30 días, y su chat se borró.
talk-key-holder = Viste la clave de una partida en marcha, así que hasta que acabe solo puedes dar pistas y enviar reacciones.
talk-too-fast = Eso es mucha charla de golpe. Prueba de nuevo en { $time }.
talk-empty = En esa frase no hay nada que transmitir.
page-talk = Chat
page-say = Di algo
page-no-talk = Nadie ha dicho nada aún. El chat no despierta a nadie.

## Nudges

button-nudge-them = 👋 Un toque
nudged = ⏰ Sin prisa, pero { $name } espera tu jugada con ganas.
nudge-sent = Ya avisé a { $names }, sin meter prisa.
nudge-nobody = Ahora mismo no estás esperando a nadie.
nudge-again = Esta jugada ya tuvo su toque. De los recordatorios me encargo yo.
nudge-asleep = { $name } pidió no recibir avisos por ahora. Se lo recordaré después.
nudge-unreachable = No tengo cómo avisar a { $name }. Verá la partida la próxima vez que entre.
push-nudge = ⏰ Sin prisa, pero alguien espera tu jugada con ganas.

## Marks against a word

marked-against = 🚫 Dices que { $word } no.
not-what = Toca primero una palabra, y luego 🚫 para decirle a tu equipo «esta no».
page-not-this = Esta no
page-doubted-by = «esta no», según { $names }

## Taking a clue back

button-undo = ↩ Retirar pista
clue-taken-back = ↩ { $name } retiró su pista.
clue-changed = ✏️ { $name } cambió la pista.
illegal-no-clue-of-yours = No tienes ninguna pista en la mesa que retirar. Un intento no tiene vuelta atrás, y una pista no válida tampoco.
illegal-clue-in-use = Alguien ya impugnó esa pista, o marcó o eligió una palabra con ella, así que se queda como está.
illegal-clue-was-read = La IA ya leyó esa pista, así que se queda como está.
illegal-taken-back-already = Puedes retirar una pista por turno, y ya lo hiciste.
