# The campaign’s story. A title has 22 characters at most. A briefing has two lines, and no numbers from
# the rules, which are listed beneath it.

campaign-name = Operación Urraca
campaign-won = La Urraca es doña Pura, la señora del té, que lleva cuarenta años dirigiendo el Servicio en secreto y quería ver quién podía sucederla. A ti te entrega el Libro de Códigos y la tetera. A mí, una galleta.

## Chapter 1

chapter-induction = Semana de prueba

mission-title-first-day = El primer día
mission-briefing-first-day =
    Ya eres del Servicio. Doña Pura trae el té, y yo trabajo contigo.
    Nuestros agentes usan nombres en clave: yo suelto una pista y tú los señalas.

mission-title-the-umbrella = El paraguas
mission-briefing-the-umbrella =
    ¿Ves a ese señor con paraguas, con el sol que hace? Es el asesino.
    El buen espía sabe cuándo arriesgar. El espía viejo, cuándo parar.

mission-title-other-chair = La otra silla
mission-briefing-other-chair =
    Hoy te tocan la clave y la silla que da vueltas.
    Busca una palabra que una a nuestros agentes, que ya adivino yo.

mission-title-night-at-the-zoo = Noche en el zoo
mission-briefing-night-at-the-zoo =
    ¡Nos robaron el Libro de Códigos! Una pluma de urraca apunta al zoo.
    Los nuestros jamás se disfrazarían de animal, así que te diré qué evitar.

mission-title-pantry = La despensa
mission-briefing-pantry =
    La Urraca huyó por la despensa de doña Pura, y hasta lavó los platos.
    Nuestros agentes se esconden entre los víveres. Sácalos a todos de una vez.

mission-title-the-exam = El examen
mission-briefing-the-exam =
    Nadie persigue a la Urraca sin licencia, así que toca examen.
    Sin trucos ni ayudas. Doña Pura dice que tienes madera de espía.

## Chapter 2

chapter-harbour = El puerto

mission-title-ferry = El último ferri
mission-briefing-ferry =
    Un rastro de migas de galleta lleva hasta el puerto.
    Reúne rápido a nuestros agentes: el ferri no espera ni a su capitán.

mission-title-customs = Nada que declarar
mission-briefing-customs =
    La Urraca cruzó la aduana saludando, y a mí me revisan los calcetines.
    Tú tienes la clave. Señala a los nuestros y pon cara de inocente.

mission-title-two-umbrellas = Día de paraguas
mission-briefing-two-umbrellas =
    El señor del paraguas está en el muelle, y vino con la familia.
    Para colmo, se puso a llover. Adivina con cuidado.

mission-title-lost-luggage = Equipaje perdido
mission-briefing-lost-luggage =
    Apareció la maleta de la Urraca. Dentro, solo una funda de tetera.
    Aquí todo el mundo habla de viajes, así que afina tus pistas.

mission-title-espresso = Café doble
mission-briefing-espresso =
    Pasé la noche vigilando el muelle, y descubrí el café.
    ¡Todo está conectado! Intenta seguirme el ritmo.

mission-title-the-accountant = Contabilidad
mission-briefing-the-accountant =
    La Urraca subió al tren nocturno, y nos faltan los pasajes.
    Contabilidad no reembolsa victorias por los pelos. Llévales una goleada.

## Chapter 3

chapter-express = El expreso nocturno

mission-title-twins = Los gemelos
mission-briefing-twins =
    La Urraca contrató a unos gemelos, que registran el tren por ambas puntas.
    Van el doble de rápido, y nos tocó el vagón del medio.

mission-title-telegram = El telegrama
mission-briefing-telegram =
    Hay que telegrafiar a la central, y el revisor cobra por palabra.
    Nada de pistas pequeñas: cada una tiene que valer por muchas.

mission-title-dining-car = El vagón comedor
mission-briefing-dining-car =
    La Urraca cenó aquí, y devolvió el té con instrucciones.
    Los nombres en clave salen del menú, así que ojo con qué plato pido.

mission-title-sleeping-car = El coche cama
mission-briefing-sleeping-car =
    En este vagón duermen nuestros agentes. Y unos mariachis.
    Llama a la puerta equivocada y habrá serenata para todo el tren.

mission-title-three-tunnels = Los túneles
mission-briefing-three-tunnels =
    En cada túnel se va la luz, y cada vez que vuelve hay más paraguas.
    No veo nada. Guíame bien lejos de ellos.

mission-title-border = La frontera
mission-briefing-border =
    En la frontera, un servicio rival se suma a la caza del Libro de Códigos.
    Tienen sus propias pistas, y mejores gabardinas. Lleguemos antes.

## Chapter 4

chapter-embassy = Baile en la embajada

mission-title-invitation = La invitación
mission-briefing-invitation =
    La Urraca nos invita a un baile, y sabe cuánto azúcar le pones al té.
    Van a cerrar las puertas. Mete a los nuestros, y rápido.

mission-title-menagerie = Menuda fauna
mission-briefing-menagerie =
    Es un baile de máscaras, y todo el mundo se disfrazó de animal.
    Algunos muerden. Encuentra a los nuestros mientras la noche es joven.

mission-title-champagne = Burbujas
mission-briefing-champagne =
    Solo tomé limonada, pero las burbujas se me subieron a las pistas.
    Y del guardarropa volaron los paraguas. Corre, y pon tú la sensatez.

mission-title-waltz = El vals
mission-briefing-waltz =
    Volvieron los gemelos, y se llevan a los invitados de dos en dos.
    Tú guías y yo te sigo. Pasos largos, por favor.

mission-title-the-toast = El brindis
mission-briefing-the-toast =
    Un camarero vio salir a la Urraca con un carrito. Debo avisar a los nuestros.
    Lo esconderé en un brindis, así que espera grandes vaguedades.

mission-title-ambassador = El embajador
mission-briefing-ambassador =
    El embajador sabe dónde anida la Urraca, y no se resiste a una apuesta.
    Gánale al equipo de la embajada y la dirección es nuestra.

## Chapter 5

chapter-summit = El nido de la Urraca

mission-title-cable-car = El teleférico
mission-briefing-cable-car =
    El nido está en la cima, y la última cabina ya se va.
    Sube rápido a nuestros agentes. Ojo: no todo lo que asoma son bastones de esquí.

mission-title-thin-ice = Hielo fino
mission-briefing-thin-ice =
    Un lago helado, con huellas de carrito de orilla a orilla.
    Solo aguanta si cruzo a zancadas. Un paso en falso y acabo en cubitos.

mission-title-avalanche = Avalancha
mission-briefing-avalanche =
    Perdón. Fue un estornudo muy pequeñito.
    La nieve lo tapa todo a gran velocidad, y viene llena de paraguas.

mission-title-last-supper = La cena está servida
mission-briefing-last-supper =
    La Urraca nos dejó la cena hecha, con tus platos favoritos. Qué raro.
    Saca a nuestros agentes del bufé antes de que se enfríen.

mission-title-the-vault = La cámara acorazada
mission-briefing-the-vault =
    El Libro de Códigos está tras esta puerta, y un fallo dispara la alarma.
    Con calma. ¿Eso que silba es una tetera?

mission-title-the-magpie = La Urraca
mission-briefing-the-magpie =
    La silla se gira. «Gánale a mi mejor equipo, tesoro, y me quito la máscara».
    Lo tenemos todo en contra, colega. Dame las pistas de tu vida.
