### Bloques. El pozo es donde caen las piezas, y la pila son sus casilleros ocupados.

## El juego

blocks-title = Bloques
blocks-tagline = Completa una fila y se borrará. La próxima pieza ya está cayendo.
blocks-goal = Encaja las piezas que caen para completar filas y borrarlas. Cuatro de golpe dan más puntos.

## Cantidades

blocks-count-pieces = { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
blocks-count-lines = { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }
blocks-count-cells = { $count ->
        [one] { $count } casillero
       *[other] { $count } casilleros
    }
blocks-count-points = { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
blocks-count-seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
blocks-gap-seconds = { $seconds } segundos

## Lo que se guarda en inglés

blocks-stored-played = { blocks-count-lines } en { $clock },{ $hundredths }
blocks-stored-won = Victoria: { blocks-stored-played }
blocks-stored-from-speed = { $level } desde velocidad { $speed }

## Metas y reglas

blocks-goal-endless = Sin fin
blocks-goal-clear-lines = Borrar { blocks-count-lines }
blocks-goal-reach-score = Sumar { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
blocks-goal-clear-board = Vaciar el pozo
blocks-modern-rules = Reglas modernas
blocks-classic-rules = Reglas clásicas

## Teclas y opciones

blocks-soft-drop = Caída suave
blocks-repeat-after = Repetir tras
blocks-repeat-every = Repetir cada
blocks-instant = al instante
blocks-milliseconds = { $count } ms
blocks-key-move = Mover
blocks-key-turn = Girar a la derecha / a la izquierda
blocks-key-half-turn = Dar media vuelta
blocks-key-drops = Caída suave / de golpe
blocks-key-hold = Reservar la pieza
blocks-key-rewind = Rebobinar

## Los nombres de las cifras, en letras de bloques junto al pozo y en las estadísticas

blocks-figure-hold = Reserva
blocks-figure-next = Siguiente
blocks-figure-score = Puntaje
blocks-figure-lines = Líneas
blocks-figure-speed = Velocidad
blocks-figure-time = Tiempo
blocks-figure-goal = Meta
blocks-figure-clear-all = Vaciar
blocks-figure-pieces = Piezas
blocks-figure-pace = PPS
blocks-figure-games = Partidas
blocks-figure-levels = Niveles
blocks-figure-quads = Cuádruples
blocks-figure-won = Ganadas
blocks-figure-average = Promedio
blocks-figure-median = Mediana
blocks-figure-best = Récord

## Palabras que suben por el pozo

blocks-sped-up = Velocidad { $speed }
blocks-back-to-back = ¡En serie!
blocks-combo = Combo { $count }
blocks-points-gained = +{ $points }
blocks-clear = { $rows ->
        [2] Doble
        [3] Triple
       *[other] Cuádruple
    }
blocks-spin = { $rows ->
        [0] Giro T
        [1] Giro T simple
        [2] Giro T doble
       *[other] Giro T triple
    }
blocks-mini-spin = { $rows ->
        [0] Minigiro T
        [1] Minigiro T simple
        [2] Minigiro T doble
       *[other] Minigiro T triple
    }

## Las tarjetas de antes y después de la partida

blocks-speed-title = Velocidad inicial
blocks-speed-own = La velocidad propia de este nivel es { $own }. Cada velocidad tiene sus récords.
blocks-speed-start = Empezar
blocks-speed-choice = ← velocidad { $speed } →
blocks-speed-bar = Empezar a velocidad { $speed }
blocks-end-won = ¡Meta cumplida!
blocks-end-topped-out = Tocaste techo
blocks-end-out-of-pieces = Sin piezas
blocks-end-first-time = ¡Tu primera marca!
blocks-end-pace = { $pace } piezas por segundo

## El editor

blocks-mode-stack = Pila
blocks-field-notes = Notas
blocks-field-rules = Reglas
blocks-field-speed = Velocidad
blocks-field-speed-noun = la velocidad
blocks-field-no-gravity = Nada cae
blocks-field-goal = Meta
blocks-field-amount = Cantidad
blocks-field-timed = Clasificar por tiempo
blocks-field-pieces = Piezas
blocks-field-pieces-hint = Por ejemplo, TSZ
blocks-field-then = Después
blocks-choice-lines = Líneas
blocks-choice-score = Puntaje
blocks-choice-modern = Modernas
blocks-choice-classic = Clásicas
blocks-choice-random = Al azar
blocks-choice-repeat = Repetir
blocks-choice-stop = Parar
blocks-add-piece = Agregar { $piece }
blocks-tool-clear = Vaciar casilleros
blocks-tool-stone = Pintar piedra
blocks-tool-colour = Pintar del color de la { $piece }
blocks-hints-select = Arrastra para seleccionar, y otra vez para mover · Las flechas desplazan · Mayús+flechas seleccionan
blocks-hints-paint = Haz clic o arrastra para pintar · el clic derecho borra
blocks-cell-name = { $is_filled ->
        [yes] Columna { $column }, fila { $row }, ocupado
       *[no] Columna { $column }, fila { $row }
    }

## Los nombres de los pasos para deshacer

blocks-undo-sequence = Cambiar la secuencia
blocks-undo-goal = Cambiar la meta
blocks-undo-speed = Cambiar la velocidad
blocks-undo-rules = Cambiar las reglas
blocks-undo-paint = Pintar la pila
blocks-undo-cut = Cortar
blocks-undo-paste = Pegar
blocks-undo-delete = Eliminar la selección
blocks-undo-nudge = Desplazar la selección
blocks-undo-move = Mover la selección
blocks-undo-flip = Voltear la selección
blocks-undo-rotate = Girar la selección
blocks-undo-duplicate = Duplicar la selección

## Los avisos del editor

blocks-replaced = La selección reemplazó { $count ->
        [one] { $count } casillero ocupado
       *[other] { $count } casilleros ocupados
    }
blocks-no-room = En el pozo no cabe un duplicado junto a la selección
blocks-selection-too-tall = La selección es demasiado alta para girarla: el pozo tiene { $width } casilleros de ancho
blocks-stack-too-tall = La pila es demasiado alta para girarla: el pozo tiene { $width } casilleros de ancho
blocks-pieces-mirrored = También se reflejaron las piezas por venir
blocks-not-a-stack = Lo que hay en el portapapeles no es una pila: { $error }
blocks-paste-too-wide = tiene { $width } casilleros de ancho, y el pozo solo { $most }
blocks-paste-too-tall = tiene más filas que las { $most } del pozo
blocks-paste-empty = no tiene casilleros

## Los problemas de un nivel, y si se puede ganar

blocks-full-row = La fila { $row } ya está completa
blocks-no-entry = La pila no deja entrar la primera pieza
blocks-no-pieces = No hay piezas: escribe una secuencia o deja que sigan piezas al azar
blocks-never-timed = Una partida sin fin nunca se gana, así que no hay tiempo por el cual clasificarla
blocks-goal-of-nothing = Una meta de 0 se cumple antes de empezar
blocks-too-few-for-lines = Es imposible completar { blocks-count-lines } con { $pieces }
blocks-odd-cells = La pila tiene { blocks-count-cells }, y con piezas de 4 y filas de { $width } nunca se borra un número impar
blocks-cells-do-not-add-up = Con { $pieces } y los { $cells } casilleros de la pila no salen las cuentas para completar sus filas
blocks-too-few-for-score = Con { $pieces } no se llega a un puntaje de { $score }
blocks-unwinnable = No hay forma de cumplir la meta con estas piezas
blocks-too-quick = Hay solución, pero a esta velocidad el bot no logra jugarla
blocks-solvable = Se puede resolver con { blocks-count-pieces }
blocks-verdict-unwinnable = No hay forma de ganarlo con estas piezas
blocks-searching = Buscando una solución…
blocks-search-gave-up = No se encontró solución, pero puede que la haya

## Cómo terminan las partidas de los bots

blocks-reserve = filas de sobra
    .one = fila de sobra
blocks-runs-out-of-pieces = se queda sin piezas
blocks-tops-out = toca techo

## Errores en archivos y jugadas

blocks-file-speed = la velocidad { $speed } supera el límite de estas reglas, que es { $limit }
blocks-file-piece = `{ $letter }` no es ninguna de las piezas I O T S Z J L
blocks-file-long-sequence = la secuencia supera el límite de { $limit } piezas
blocks-file-tall-stack = la pila tiene { $rows } filas, y el límite es { $limit }
blocks-file-row = la fila `{ $row }` no tiene { $width } casilleros de ancho
blocks-file-cell = `{ $symbol }` no es ninguno de estos signos: . # I O T S Z J L
blocks-late-speed = la velocidad inicial solo se puede elegir en el primer paso
blocks-no-such-speed = este nivel no puede empezar a velocidad { $speed }

## Estadísticas: el progreso

blocks-section-progress = Progreso
blocks-section-world = Récords mundiales
blocks-section-facts = Curiosidades
blocks-all-levels = Todos los niveles
blocks-page-of = { $page } de { $count }
blocks-page-previous = Anterior
blocks-page-next = Siguiente
blocks-source-hide = Intro: ocultar la fuente
blocks-source-show = Intro: ver la fuente
blocks-level-until = { $name }, hasta el { $date }
blocks-no-games = Aún no hay partidas. Termina una y aquí empezará tu gráfico.
blocks-no-ranked-games = Aún no hay nada que graficar. Termina una partida sin rebobinar.
blocks-no-times = No hay tiempos que graficar tras { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }. Solo las victorias tienen tiempo.
blocks-last-game = Última partida: { $remark }
blocks-too-few-games = Aún hay pocas partidas para saber si estás mejorando. Juega { $needed } más.
blocks-too-few-times = Aún hay pocos tiempos para saber si estás mejorando. Gana { $needed ->
        [one] { $needed } partida
       *[other] { $needed } partidas
    } más.
blocks-improving = Estás mejorando, a razón de { $slope } por partida.
blocks-steady = Te mantienes: los cambios no pasan de tus altibajos de siempre.
blocks-worsening = Estás empeorando, a razón de { $slope } por partida.
blocks-legend-lost = Perdida (cruz)
blocks-legend-best = Récord (rombo)
blocks-legend-unranked = No cuenta (hueco)
blocks-trend = Tendencia
blocks-axis-game = Partida
blocks-axis-win = Victoria
blocks-axis-time = Tiempo (menos es mejor)
blocks-column-level = Nivel
blocks-more-levels = Las flechas llevan a { $count ->
        [one] { $count } nivel más
       *[other] { $count } niveles más
    }.
blocks-improving-at = Estás mejorando en { $names }.
blocks-steady-at = Te mantienes en { $names }.
blocks-worsening-at = Estás empeorando en { $names }.
blocks-no-trends = Cada nivel se evalúa por separado, y ninguno tiene aún los { $needed } resultados que hacen falta para ver una tendencia.
blocks-trend-improving = mejora
blocks-trend-steady = estable
blocks-trend-worsening = empeora
blocks-trend-too-few = muy pocas

## Estadísticas: los récords mundiales. Las cifras son las de las fuentes.

blocks-world-heading = Récords del Tetris de NES, cuyas reglas sigue el nivel Clásico
blocks-milestone = { $date }: { $score }, de { $player }
blocks-score-over = más de { $score }
blocks-score-about = cerca de { $score }
blocks-month-of-year = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
blocks-world-absent = Aún no estás en el gráfico. Termina una partida de Clásico para aparecer.
blocks-world-beaten = Tu récord no tiene nada que envidiarle. Habría que avisarle a alguien.
blocks-world-zero = Tu récord es 0: de aquí solo se puede subir.
blocks-world-times = Eso es { $times } veces tu récord.
blocks-world-own = Tu récord: { $score }
blocks-caveat-general = Son hitos, no el récord de cada año. No hay fuentes de 2010 a 2016, de 2019, de 2020 ni posteriores a octubre de 2024.
blocks-caveat-display = Es lo máximo que puede mostrar el marcador del juego.
blocks-caveat-second-hand = La fuente es de segunda mano.
blocks-caveat-no-year = La fuente no da el año, así que es una deducción.
blocks-caveat-second-hand-no-year = La fuente es de segunda mano, y el año es una deducción.
blocks-caveat-modified = Se jugó con un cartucho modificado.
blocks-caveat-mended = Se jugó con una versión corregida para que no se colgara.

## Estadísticas: las curiosidades. Las cifras son las de las fuentes.

blocks-fact-name = Alekséi Pázhitnov creó el Tetris en 1984, y armó el nombre con «tetra» y «tenis».
blocks-fact-space = Un cartucho de Game Boy viajó a la estación Mir en 1993. De vuelta en la Tierra, se vendió por 1220 dólares en 2011.
blocks-fact-hard = Aunque conozcas todas las piezas por venir, jugar a la perfección es un problema NP-completo. Así que no es culpa tuya.
blocks-fact-crash = La primera persona que aguantó más que el juego de NES tenía 13 años. El juego se colgó el 21 de diciembre de 2023, a las 1511 líneas.
blocks-fact-bug = Por culpa de un error, el nivel 235 del juego de NES dura 810 líneas.
blocks-fact-accident = Jonas Neubauer batió una vez un récord de velocidad sin querer: 300.000 puntos en 1:57.
blocks-facts-title = ¿Sabías que…?
blocks-facts-own = ¿Y tú? Ya borraste { blocks-count-lines }, o sea, { $cells } casilleros.

## Comentarios sobre un nuevo récord. Son chistes propios, no traducciones.

blocks-cheer-first-time-1 = Tienes marca: { $result }. El reloj ya se sabe tu nombre.
blocks-cheer-first-time-2 = Tu primer tiempo aquí: { $result }. Enmárcalo, y luego supéralo.
blocks-cheer-first-time-3 = { $result }, y el cronómetro ya tiene a quién mimar.
blocks-cheer-at-last-1 = Victoria y récord de un solo golpe. Así que para eso eran las otras partidas.
blocks-cheer-at-last-2 = Tras tanto intento, { $result }. El que la sigue la consigue.
blocks-cheer-double-1 = Duplicaste tu récord, como mínimo. El viejo ya te mira con telescopio.
blocks-cheer-double-2 = { $gap } de mejora. El gráfico pidió una hoja más alta.
blocks-cheer-quicker-1 = Le quitaste { $gap } a tu récord. No los gastes todos juntos.
blocks-cheer-quicker-2 = ¡{ $result }! El cronómetro pide verlo de nuevo en cámara lenta.
blocks-cheer-quicker-3 = Tu mejor tiempo, por { $gap }. Las piezas siguen con la lengua afuera.
blocks-cheer-quicker-4 = { $result }. Tu récord anterior quedó allá atrás, agitando un pañuelo.
blocks-cheer-quicker-5 = Nunca fuiste tan veloz aquí. La gravedad está tomando apuntes.
blocks-cheer-quicker-6 = Nuevo récord: { $result }. Hasta el reloj se paró a mirar.
blocks-cheer-higher-1 = Tu mejor puntaje, por { $gap }. El récord anterior no hará declaraciones.
blocks-cheer-higher-2 = ¡{ $result }! Que alguien llame a los mariachis.
blocks-cheer-higher-3 = Subiste { $gap }. El marcador anda sacando pecho.
blocks-cheer-higher-4 = Nuevo récord: { $result }. Las piezas se lo contarán a sus nietos.
blocks-cheer-higher-5 = Te superaste por { $gap }. Tómate libre el resto del minuto.
blocks-cheer-higher-6 = { $result }. Esto hay que contárselo a la abuela.
blocks-cheer-best-1 = Nuevo récord. Por una vez, llegar alto en este juego es buena noticia.
blocks-cheer-best-2 = Le ganaste al único rival que se sabe todos tus trucos.
blocks-cheer-best-3 = Tu mejor partida aquí. El pozo dice que no llora, que es la humedad.
blocks-cheer-best-4 = Récord personal. Recibe este rectángulo a modo de trofeo.
blocks-cheer-best-5 = Mejor que nunca, y consta en actas.

## Comentarios sobre las demás partidas, por tema

blocks-joke-first-game-1 = Tu primera partida aquí: la mejor y la peor de tu carrera.
blocks-joke-first-game-2 = Una partida jugada. Hay encuestas que se publican con menos.
blocks-joke-first-game-3 = Primer puntaje: { $result }. Todo gráfico empezó siendo un punto solitario.
blocks-joke-first-try-1 = Primer intento. El pozo es tímido con los desconocidos.
blocks-joke-first-try-2 = Digamos que esa fue la visita guiada. La salida es por la tienda de recuerdos.
blocks-joke-tie-1 = Exactamente tu récord. ¿Usaste papel carbón?
blocks-joke-tie-2 = Otra vez { $result }. Empataste con un rival de muchísima categoría.
blocks-joke-near-miss-1 = A solo { $gap } de tu récord. Te vas a acordar a las tres de la mañana.
blocks-joke-near-miss-2 = Tu récord se salvó por { $gap } y pide un vaso de agua.
blocks-joke-near-miss-3 = Tan cerca que tu récord ya estaba haciendo las maletas.
blocks-joke-near-miss-4 = A { $gap } de la gloria. Dice la gloria que vuelvas mañana.
blocks-joke-nearly-won-1 = Te quedaste a { $lines_left }. La meta te vio venir y se escondió.
blocks-joke-nearly-won-2 = ¡Por { $lines_left }! Y ya habíamos encargado el pastel.
blocks-joke-nearly-won-3 = Con { $lines } a favor y { $lines_left } en contra, redondeando, ganaste.
blocks-joke-at-last-1 = Por fin una victoria. La mala racha se fue sin despedirse.
blocks-joke-at-last-2 = Ahí está. Las partidas anteriores eran trabajo de campo.
blocks-joke-helped-1 = Hubo ayudita, así que el marcador está mirando para otro lado.
blocks-joke-helped-2 = Esta no cuenta para el récord, pero pasó, y hay testigos.
blocks-joke-helped-3 = Una partida con empujoncito. Lo que pasa en el pozo se queda en el pozo.
blocks-joke-solved-1 = Resuelto con { $pieces }. Al menos pon cara de que te costó.
blocks-joke-solved-2 = { $pieces } y listo. El nivel traía preparado un discurso mucho más largo.
blocks-joke-solved-3 = Clic. Así suena un nivel cuando se queda sin secretos.
blocks-joke-solved-4 = Hecho con { $pieces }. Lo bueno, si breve, dos veces encaja.
blocks-joke-ran-out-1 = Ese fue el intento { $attempt }. El acertijo no tiene otros planes para hoy.
blocks-joke-ran-out-2 = Se acabaron las piezas. La caja jura que venían todas.
blocks-joke-ran-out-3 = Las piezas eran las correctas; los lugares, muy originales.
blocks-joke-ran-out-4 = Descartaste una manera más. La ciencia te lo agradece.
blocks-joke-ran-out-5 = No quedan piezas, y no, no están debajo del sofá.
blocks-joke-ran-out-6 = Las piezas ya se fueron a casa. La meta se queda haciendo horas extra.
blocks-joke-spins-1 = { $spins } giros T. Nadie sabe cómo entraron ahí, y es mejor no preguntar.
blocks-joke-spins-2 = { $spins } giros T. La T pide un momento, que todo le da vueltas.
blocks-joke-spins-3 = { $spins } giros T. Seguro que estacionas a la primera.
blocks-joke-quads-1 = { $quads } cuádruples. Dejaste la puerta abierta y la pieza larga ya es de la familia.
blocks-joke-quads-2 = { $quads } cuádruples. ¿Para qué comprar líneas sueltas, si las hay al por mayor?
blocks-joke-quads-3 = La pieza larga llegó a tiempo { $quads } veces. Mándale flores.
blocks-joke-combo-1 = Un combo de { $combo }. Por un momento pareció que había un plan.
blocks-joke-combo-2 = Un combo de { $combo }. Las filas hacían fila para irse.
blocks-joke-combo-3 = Un combo de { $combo }: tiraste de un hilito y se deshizo el suéter.
blocks-joke-drought-1 = { $drought } piezas sin ver la larga. Dice que ya está llegando.
blocks-joke-drought-2 = { $drought } turnos sin la pieza larga. No cabía en el ascensor.
blocks-joke-drought-3 = { $drought } piezas seguidas, y todas con alguna intención torcida.
blocks-joke-tower-1 = Una torre en { $seconds }. Los arquitectos aplauden; el reglamento, no.
blocks-joke-tower-2 = { $seconds }. El café ni se enteró de que te habías ido.
blocks-joke-tower-3 = Llegaste a la cima en { $seconds }. En cualquier otro oficio sería un éxito.
blocks-joke-tower-4 = Todo acabó en { $seconds }. Las piezas ni se habían quitado el abrigo.
blocks-joke-tower-5 = { $pieces } en { $seconds }, y siempre hacia arriba. Lo tuyo son los ascensores.
blocks-joke-tower-6 = Una partida corta, pero de altura.
blocks-joke-tower-7 = Del piso al techo en { $seconds }. Y sin permiso de obra.
blocks-joke-streak-1 = { $losses } derrotas en fila. Con una fila así de completa, ya debería borrarse.
blocks-joke-streak-2 = Y van { $losses } seguidas. Así la remontada dará para una telenovela.
blocks-joke-streak-3 = { $losses } seguidas. El pozo ya te pregunta si va a ser lo de siempre.
blocks-joke-streak-4 = { $losses } derrotas seguidas y aquí sigues. No hay mal que dure cien partidas.
blocks-joke-spin-1 = Un giro T. Vamos a decir todos que fue a propósito.
blocks-joke-spin-2 = ¡Un giro T! Entró de costado, como un sofá por la escalera.
blocks-joke-quad-1 = Cuatro líneas de golpe. Ya tienes tema para la sobremesa.
blocks-joke-quad-2 = Un cuádruple. Las colecciones pequeñas son las más exclusivas.
blocks-joke-no-lines-1 = { $pieces } y ninguna línea. Es que uno se encariña.
blocks-joke-no-lines-2 = Ninguna fila resultó herida durante esta partida.
blocks-joke-no-lines-3 = Ni una línea borrada. Como guardamuebles, un negocio redondo.
blocks-joke-no-lines-4 = Entraron { $pieces } y no salió ninguna. El sueño de todo hotel.
blocks-joke-holes-1 = { $holes } huecos. En Suiza, eso se vende como queso.
blocks-joke-holes-2 = La pila terminó con { $holes } huecos. Muy luminosa y bien ventilada.
blocks-joke-holes-3 = { $holes } huecos. Pila no sé, pero como colador no tiene precio.
blocks-joke-holes-4 = Con { $holes } huecos, esto sí es encaje. De bolillos.
blocks-joke-holes-5 = { $holes } huecos. Una familia de ratones pregunta por el alquiler.
blocks-joke-quicker-1 = { $result }, mejor que tu promedio. El reloj tuvo que apurar el paso.
blocks-joke-quicker-2 = Terminaste antes que de costumbre. ¿Qué vas a hacer con tanto tiempo libre?
blocks-joke-quicker-3 = Más veloz que de costumbre. Alguien estuvo aceitando las flechas.
blocks-joke-slower-1 = { $result }. Tomaste la ruta panorámica, y el panorama eran ladrillos.
blocks-joke-slower-2 = Tardaste más que de costumbre, pero cada pieza se sintió escuchada.
blocks-joke-slower-3 = Superaste el nivel. El reloj prefiere no hablar del tema.
blocks-joke-above-1 = Muy por encima de tu promedio, que se lo está tomando como algo personal.
blocks-joke-above-2 = Mejor que de costumbre. No sabemos qué desayunaste, pero repítelo.
blocks-joke-above-3 = { $result }. Tu línea de tendencia acaba de despertar de la siesta.
blocks-joke-below-1 = Menos de la mitad de lo habitual. Quedemos en que era el calentamiento.
blocks-joke-below-2 = Partidas así hacen lucir a las demás. Qué generosidad.
blocks-joke-below-3 = Tu promedio cayó, pero aquí todo cae.
blocks-joke-fast-1 = { $pace } piezas por segundo. La gravedad no pudo ni abrir la boca.
blocks-joke-fast-2 = { $pace } piezas por segundo. El teclado pidió vacaciones.
blocks-joke-slow-1 = { $pace } piezas por segundo. A cada una la atendiste con cita previa.
blocks-joke-slow-2 = Una partida sin prisas. Así se hicieron las catedrales.
blocks-joke-long-1 = { $minutes } minutos en el pozo. Acuérdate de parpadear.
blocks-joke-long-2 = Tras { $minutes } minutos de esto, vas a querer encajar los azulejos del baño.
blocks-joke-no-holds-1 = { $pieces } sin usar la reserva. Tomas la vida como cae.
blocks-joke-no-holds-2 = La reserva se quedó vacía. Y eso que había limpiado para las visitas.
blocks-joke-no-holds-3 = Juegas sin reservas, y eso se admira. Pero la tecla funciona.
blocks-joke-holds-1 = { $holds } cambios de pieza. La del vecino siempre encaja mejor.
blocks-joke-holds-2 = { $holds } reservas. Ni un restaurante en el Día de la Madre.
blocks-joke-no-quads-1 = { $lines } y ni un cuádruple. Pasito a pasito también se llega al techo.
blocks-joke-no-quads-2 = { $lines }, y todo en moneditas.
blocks-joke-classic-1 = Sin reserva, sin sombra y sin piedad. Así se criaba a la gente en los ochenta.
blocks-joke-classic-2 = Ganan las reglas clásicas. Más sabe el diablo por viejo que por diablo.
blocks-joke-won-1 = Meta cumplida. El pozo pide la revancha.
blocks-joke-won-2 = Todo cayó en su lugar, cosa que fuera de este pozo no pasa nunca.
blocks-joke-won-3 = Victoria. Tanto trabajo, y no quedó nada para mostrar.
blocks-joke-won-4 = { $lines } fuera. Ojalá los platos sucios funcionaran igual.
blocks-joke-won-5 = Ganaste. Las piezas tienen la tarde libre.
blocks-joke-won-6 = Trabajo hecho. La gravedad quiere salir en los créditos.
blocks-joke-won-7 = Viniste, viste, ordenaste.
blocks-joke-won-8 = Victoria con { $pieces }. Tú armas muebles sin mirar las instrucciones.
blocks-joke-won-9 = Alcanzaste la meta, y eso que te llevaba ventaja.
blocks-joke-topped-out-1 = El techo sigue invicto.
blocks-joke-topped-out-2 = Está clarísimo que las piezas venían en el orden equivocado.
blocks-joke-topped-out-3 = Los aciertos se esfuman y los errores se acumulan. Calma, es solo un juego.
blocks-joke-topped-out-4 = Espacio había de sobra, pero muy mal repartido.
blocks-joke-topped-out-5 = La situación era de suma gravedad. Aquí siempre lo es.
blocks-joke-topped-out-6 = La pieza siguiente lo arreglaba todo. Siempre es la siguiente.
blocks-joke-topped-out-7 = El pozo está lleno. Para un pozo, es todo un éxito.
blocks-joke-topped-out-8 = Tu gozo en un pozo.
blocks-joke-topped-out-9 = Míralo como una escultura.
blocks-joke-unsolved-1 = La meta sigue ahí. Paciencia no le falta.
blocks-joke-unsolved-2 = Consúltalo con la almohada, que también es rectangular.
blocks-joke-unsolved-3 = En alguna parte existe un orden en el que todo esto tiene sentido.
blocks-joke-unsolved-4 = El nivel agradece tu visita y espera verte pronto.
blocks-known-moves = left, right, far-left, far-right, cw, ccw, half, soft, soft5, soft10, soft40, sink, drop, hold, una velocidad inicial como speed9
