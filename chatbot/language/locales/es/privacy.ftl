slow-down = No doy abasto, así que me estoy saltando algunos de tus mensajes. Espera un minuto y mira /board.
privacy =
    <b>Qué guardo</b>
    • El id de tu cuenta en este servicio, tu nombre, la inicial de tu apellido y tu nombre de usuario, si tienes.
    • Tu idioma, zona horaria, horas de silencio y demás ajustes, y las listas de palabras que hayas enviado.
    • El resultado de cada partida terminada, para las clasificaciones, y su registro: el tablero y cada jugada, con quién la hizo y cuándo. El registro dura tanto como el resultado.
    • A quién conociste con /find y a quién bloqueaste. Si hay una denuncia, guardo 30 días las pistas y el chat de una partida para la administración, incluso tras /forgetme. Tras un encuentro con alguien desconocido, un bloqueo o una expulsión, guardo un hash de la cuenta.
    • El id, el título y los ajustes de cada grupo.
    No guardo números de teléfono ni conversaciones: solo comandos, pistas e intentos; lo que dijiste en la mesa, hasta 30 días después de la partida; y, durante una hora, la frase que me ofrezco a transmitir. Fuera de tus grupos y parejas de juego, nadie ve tus resultados salvo que elijas /public. Tus grupos y parejas ven tus pistas del reto del jefe cuando también lo terminan. Quien administra este bot puede leer lo que guardo.
    /mydata te envía una copia de tus datos.
    /forgetme borra tus datos y tus partidas en solitario. Una partida por invitación se borra cuando se borran todos sus jugadores. En las partidas de un grupo pasas a ser «Alguien». Para evitar trampas, un hash con sal de tu id indica que estuviste en una partida en marcha o que viste el tablero de hoy, hasta que acabe esa partida o ese día.
privacy-model = Aquí la IA usa el modelo de lenguaje { $model }. Cuando la IA adivina, le envío al modelo tu pista, su número y las palabras sin tapar del tablero. También le envío cartas sueltas que la IA no conoce, y guardo las respuestas. Nunca recibe una clave ni uno de sus lados, tu nombre, un id ni nada de un tablero diario.
contact = Para contactar con la administración: { $contact }
mydata = Esto es lo que guardo de ti, en JSON. Las partidas en marcha van sin su clave.
mydata-more = Esta es la parte { $part } de { $parts }. Para partidas anteriores: /mydata { $next }
mydata-too-often = Acabas de descargar tus datos varias veces. Prueba de nuevo en { $time }.
usage-mydata = No entiendo «{ $word }». Prueba /mydata, o /mydata 2 para partidas anteriores.
confirm-forget = Esto borra para siempre tu nombre, ajustes, partidas en solitario, estrellas y rachas, y te saca de tus partidas en marcha. En los resultados de tus grupos pasas a ser «Alguien». Para confirmar: /forgetme yes
forgotten = Hecho: ya te olvidé. Si vuelves a escribirme, empiezas de cero.
button-forget = Sí, bórrame
menu-privacy = Qué guardo y cómo borrarlo
