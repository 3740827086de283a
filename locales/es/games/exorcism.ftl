### Exorcismo: reglas, guiones, archivos y análisis, y luego su editor y su prueba.

## El juego, en la ayuda de los comandos

exorcism-title = Exorcismo
exorcism-makes = un nivel nuevo de Exorcismo, conectado y que se puede ganar
exorcism-finds = la forma más corta de superar una o más rondas de Exorcismo
exorcism-example-new = escribir un nivel con el que empezar
exorcism-example-run = hacer unas jugadas y mostrar el estado final
exorcism-example-solve = buscar la forma más corta de ganar la ronda 1
exorcism-example-solve-rounds = buscar la forma más corta de superar dos rondas
exorcism-example-what-if = ver cómo afectaría cada casillero a la ronda 1
exorcism-example-suggest = hacerlo más difícil con tres cambios pequeños
exorcism-example-difficulty = medir su dificultad y ver cuánto sobreviven los bots
exorcism-example-generate = escribir un laberinto que se pueda ganar
exorcism-example-export = exportar a Tiled
exorcism-example-import = importar de Tiled
exorcism-example-render = animar la victoria más corta
exorcism-option-style = El tipo de habitación
exorcism-option-size = Casilleros por lado, o ANCHOxALTO
exorcism-option-difficulty = Cuánto lo complican el fantasma y los inicios
exorcism-option-players = De 1 a { $most }
exorcism-option-goal = Darle una meta de esta cantidad de rondas, y un par
exorcism-option-level-seed = La misma semilla y las mismas opciones dan el mismo nivel
exorcism-option-bad-size = cada lado debe ser un número entre { $least } y el límite de { $most }
exorcism-option-bad-players = debe estar entre 1 y { $most }
exorcism-option-rounds = En Exorcismo, buscar el menor total de pasos para superar esta cantidad de rondas más
exorcism-option-delay = En Exorcismo, los pasos que tarda un bot en reaccionar a una ronda nueva o a un error propio
exorcism-option-mistakes = En Exorcismo, en cuántos pasos de cada cien un bot presiona una tecla al azar
exorcism-option-trial-seed = La semilla de todo el azar, como los errores de los bots

## Inicios y fantasmas

exorcism-actor-spawn = el inicio { $number }
    .subject = El inicio { $number }
    .of = del inicio { $number }
    .to = al inicio { $number }
exorcism-actor-ghost = el fantasma
    .subject = El fantasma
    .of = del fantasma
    .to = al fantasma
exorcism-actor-guard = el guardián { $number }
    .subject = El guardián { $number }
    .of = del guardián { $number }
    .to = al guardián { $number }
exorcism-actor-guard-badge = G{ $number }

## Lo que se guarda en inglés

exorcism-stored-won = { $count ->
        [one] { $count } ronda ganada
       *[other] { $count } rondas ganadas
    } en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
exorcism-stored-part-survived = { $won } de { $count ->
        [one] { $count } ronda superada
       *[other] { $count } rondas superadas
    }
exorcism-stored-survived = { $count ->
        [one] { $count } ronda superada
       *[other] { $count } rondas superadas
    }
exorcism-stored-generated-name = { $style ->
        [caves] Cuevas
        [halls] Salas
        [maze] Laberinto
       *[arena] Arena
    } { $digits }
exorcism-stored-generated-notes = Nivel generado: { $style ->
        [caves] cuevas
        [halls] salas
        [maze] laberinto
       *[arena] arena
    }, { $size }, { $difficulty ->
        [easy] fácil
        [medium] dificultad media
       *[hard] difícil
    }, semilla { $digits }.

## Por qué se rechaza una acción

exorcism-refusal-over = la partida terminó
exorcism-refusal-dead = el jugador { $player } está muerto y no puede actuar
exorcism-refusal-no-player = el nivel no tiene jugador { $player }

## Problemas de un nivel

exorcism-problem-no-spawn = No hay ningún inicio para los jugadores
exorcism-problem-no-ghost = El fantasma no está en la habitación
exorcism-problem-blocked-start = El inicio elegido, { $at }, no es un casillero libre
exorcism-problem-cut-off = Hay { $count ->
        [one] { $count } casillero libre aislado
       *[other] { $count } casilleros libres aislados
    } en { $at }
exorcism-problem-more-cut-off = Hay más zonas aisladas: { $count }, a partir de { $at }
exorcism-problem-in-wall = { $actor-subject } está dentro de una pared, en { $at }
exorcism-problem-outside = { $actor-subject } está fuera de la habitación, en { $at }
exorcism-problem-shared-spawn = { $players } jugadores comparten { $spawns ->
        [one] { $spawns } inicio
       *[other] { $spawns } inicios
    }
exorcism-problem-too-few-cells = Esta ubicación necesita un casillero libre por jugador: hay { $cells ->
        [one] { $cells } casillero libre
       *[other] { $cells } casilleros libres
    } para { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
exorcism-problem-script = Guion, línea { $line }, columna { $column }: { $cause }
exorcism-problem-guard-script = Guion { $guard-of }, línea { $line }, columna { $column }: { $cause }
exorcism-round-unwinnable = La ronda { $round } no se puede ganar: { $cause }
exorcism-problem-undecided = Una búsqueda rápida no aclaró si la ronda 1 se puede ganar; `solve` busca diez veces más
exorcism-cause-no-way = ningún jugador puede tener al fantasma a tiro y vivir para disparar
exorcism-cause-stalemate = un jugador puede seguir vivo, pero nunca llega a tener al fantasma a tiro
exorcism-cause-doomed = hagan lo que hagan, todos los jugadores caen en el paso { $step } o antes
exorcism-problem-doomed = { $start }, en { $at }: no puede sobrevivir; cae en { count-steps } como mucho
exorcism-problem-free-win = { $start }, en { $at }: gana con el primer disparo
exorcism-start-spawn = Inicio { $number }
exorcism-start-player = Jugador { $number }
exorcism-start-round-spawn = Ronda { $round }, inicio { $number }
exorcism-start-round-player = Ronda { $round }, jugador { $number }
exorcism-problem-free-round = La ronda { $round } está regalada: se gana con el primer disparo desde { $at }
exorcism-problem-goal-impossible = La meta de { count-rounds } es inalcanzable: ninguna línea gana la ronda { $round }
exorcism-problem-goal-unmet = Ninguna línea conocida alcanza la meta de { count-rounds }: la mejor gana { $furthest }
exorcism-problem-par-impossible = El par de { $par } es inalcanzable: la línea más corta lleva { count-steps }
exorcism-problem-par-unmet = Ninguna línea conocida alcanza el par de { $par }: la mejor lleva { count-steps }

## Por qué se rompe una partida fijada

exorcism-pin-bump-gone = ya no está la pared que frenaba un movimiento
exorcism-pin-bump-new = una pared bloquea el movimiento
exorcism-pin-win-gone = el disparo ya no termina la ronda
exorcism-pin-win-new = la ronda termina antes de tiempo
exorcism-pin-death-gone = un jugador ya no recibe el disparo
exorcism-pin-death-new = un jugador recibe un disparo
exorcism-pin-goal-lower = ahora la meta es de { count-rounds }, así que el nivel ya está ganado
exorcism-pin-goal-higher = ganaba el nivel, pero ahora la meta es de { count-rounds }
exorcism-pin-goal-gone = ganaba el nivel, que ahora no tiene meta
exorcism-pin-unreadable = línea { $line }, columna { $column } de sus jugadas: { $cause }

## Errores de un guion

exorcism-script-unclosed = a este `{ $repeat }` le falta la `{ "}" }` de cierre
exorcism-script-no-count = `{ $repeat }` necesita una cantidad, como en `{ $example }`
exorcism-script-no-block = `{ $repeat }` necesita una `{ "{" }` después de la cantidad
exorcism-script-stray-count = la cantidad `{ $word }` debe ir después de una acción, como en `{ $action } { $word }`
exorcism-script-stray-open = `{ "{" }` debe ir después de `{ $repeat }` y una cantidad
exorcism-script-stray-close = esta `{ "}" }` no cierra ningún `{ $repeat }`
exorcism-script-player-zero = los jugadores se cuentan desde `{ $letter }1:`
exorcism-script-stray-label = `{ $word }` es una etiqueta de jugador, que solo vale en un archivo de jugadas
exorcism-script-unknown-word = palabra desconocida: `{ $word }`; { $advice }
exorcism-script-advice-colon = una etiqueta de jugador termina en dos puntos: `{ $word }:`
exorcism-script-advice-count = una cantidad es un número entero, sin signo
exorcism-script-advice-meant = ¿quisiste decir `{ $meant }`?
exorcism-script-advice-words = las palabras son { $words }
exorcism-script-past-limit = se supera el límite de { $limit }
exorcism-script-limit-actions = { $count } acciones por guion de fantasma
exorcism-script-limit-steps = { $count } pasos por archivo de jugadas
exorcism-script-limit-nesting = { $count } `{ $repeat }` anidados

## El texto y la línea de tiempo del guion

exorcism-welcome-comment = Patrulla la galería norte
exorcism-script-would-pass-limit = El guion superaría el límite de { $limit }
exorcism-undo-count = Cambiar la cantidad
exorcism-undo-move-word = Mover la palabra
exorcism-undo-delete-word = Eliminar la palabra
exorcism-undo-insert = Insertar «{ $word }»
exorcism-undo-record = Grabar { $ghost-to }
exorcism-undo-type = Escribir el guion
exorcism-undo-clear = Borrar el guion
exorcism-script-field = Guion del fantasma
exorcism-part-earlier = Parte anterior del guion
exorcism-part-later = Parte siguiente del guion
exorcism-part-field = Parte del guion
exorcism-part-before-number = Parte
exorcism-part-after-number = de { $count }
exorcism-script-too-long = El guion ocupa { $length } bytes, demasiado para mostrarlo. Se conserva tal como está.
exorcism-script-copy = Copiar todo
exorcism-script-copy-tip = Copiar el guion entero
exorcism-script-clear = Borrar todo
exorcism-script-clear-tip = Borrar el guion entero
exorcism-cycle-no-ghost = Coloca { $ghost-to } en la habitación para ver su ciclo
exorcism-cycle-out = Ida
exorcism-cycle-back = Regreso
exorcism-cycle-rest = Descanso
exorcism-cycle-whole = Ciclo completo
exorcism-cycle-timeline = Línea de tiempo del fantasma
exorcism-cycle-step = Paso { $step } de { $count }
exorcism-cycle-bump = Choca con una pared: solo gira
exorcism-cycle-count = Cantidad
exorcism-cycle-insert = Insertar
exorcism-cycle-words = Palabras
exorcism-cycle-words-tip = Arrastra una palabra para moverla

## Notas sobre una ronda

exorcism-note-free = Regalada
exorcism-note-unwinnable = Imposible
exorcism-note-swollen = Se alarga
exorcism-note-trap = Trampa
exorcism-note-kill = Matar antes
exorcism-note-free-text = Está regalada: se gana con el primer disparo
exorcism-note-unwinnable-text = No se puede ganar con esta línea
exorcism-note-swollen-text = Las rondas se alargan: las victorias más rápidas llevan { $steps } pasos
exorcism-note-trap-text = No se puede ganar tras las victorias más rápidas de las rondas anteriores
exorcism-note-kill-text = No se puede ganar sin matar antes a un fantasma común

## Veredictos del solucionador

exorcism-verdict-over = La partida terminó
exorcism-verdict-unknown = No se sabe si la ronda { $round } se puede ganar: la búsqueda agotó su presupuesto de { $budget }
exorcism-verdict-budget = { $work } unidades de trabajo o { $memory } MiB
exorcism-cause-goal-ends = la partida termina al llegar a la meta, tras la ronda { $round }
exorcism-cause-no-line = ninguna línea gana la ronda { $round }
exorcism-verdict-line-impossible = No { $count ->
        [one] se puede ganar { $count } ronda
       *[other] se pueden ganar { $count } rondas
    }: { $cause }
exorcism-verdict-line-unknown = No se sabe si { $count ->
        [one] se puede ganar { $count } ronda
       *[other] se pueden ganar { $count } rondas
    }: la mejor línea dentro del presupuesto gana { $furthest }
exorcism-verdict-solved = La ronda { $round } se puede ganar en { count-steps }{ $is_optimal ->
        [no] ; puede haber una forma más corta
       *[yes] { "" }
    }
exorcism-verdict-line-solved = { $count ->
        [one] Se puede ganar { $count } ronda
       *[other] Se pueden ganar { $count } rondas
    } en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } ({ $parts }){ $is_optimal ->
        [no] ; puede haber una forma más corta
       *[yes] { "" }
    }
exorcism-target-endless = Sin fin
exorcism-assessed-winnable = Se puede ganar en { count-steps }
exorcism-assessed-no-line = Ninguna línea gana la ronda { $round }
exorcism-assessed-partly = La mejor línea conocida solo gana { count-rounds }
exorcism-assessed-endless = No tiene meta, y la ronda 1 se puede ganar en { count-steps }
exorcism-assessed-unwinnable = La ronda 1 no se puede ganar
exorcism-assessed-too-large = La ronda 1 es demasiado grande para resolverla

## Qué cambiaría un casillero, y cambios sugeridos

exorcism-what-if-past-last = la ronda { $round } no existe: la última es la { $last }
exorcism-what-if-round = La ronda { $round } { $result ->
        [solved] lleva { count-steps }
        [impossible] no se puede ganar
       *[unknown] excede el presupuesto del solucionador
    }
exorcism-what-if-cell = Con { $is_wall ->
        [yes] una pared
       *[no] piso
    } en { $at }, { $result ->
        [solved] lleva { count-steps }
        [impossible] no se puede ganar
       *[unknown] excede el presupuesto del solucionador
    }
exorcism-what-if-open = El presupuesto dejó { $count ->
        [one] { $count } casillero
       *[other] { $count } casilleros
    } sin resolver
exorcism-what-if-nothing = Ningún casillero lo cambia por sí solo
exorcism-suggested-steps = { $has_goal ->
        [yes] La meta
       *[no] La ronda 1
    } lleva { count-steps }; antes llevaba { $before }
exorcism-suggested-first-win = { $has_goal ->
        [yes] La meta
       *[no] La ronda 1
    } lleva { count-steps }; antes no tenía solución conocida
exorcism-suggested-par = Ahora el par es { $par }
exorcism-suggested-pins-lost = { $count ->
        [one] Se omitió { $count } partida fijada
       *[other] Se omitieron { $count } partidas fijadas
    } que los cambios rompen
exorcism-edit-first = { $edit-first }
exorcism-edit-add-wall = poner una pared en { $at }
    .first = Poner una pared en { $at }
exorcism-edit-clear-wall = quitar la pared de { $at }
    .first = Quitar la pared de { $at }
exorcism-edit-turn = girar { $spawn } { exorcism-edit-facing }
    .first = Girar { $spawn } { exorcism-edit-facing }
exorcism-edit-move = mover { $spawn } a { $at }
    .first = Mover { $spawn } a { $at }
exorcism-edit-add-word = agregar un `{ $word }` { $ghost-to } en { $at }
    .first = Agregar un `{ $word }` { $ghost-to } en { $at }
exorcism-edit-remove-word = quitar un `{ $word }` { $ghost-to } en { $at }
    .first = Quitar un `{ $word }` { $ghost-to } en { $at }
exorcism-edit-facing = { $facing ->
        [up] hacia arriba
        [down] hacia abajo
        [left] hacia la izquierda
       *[right] hacia la derecha
    }

## Dificultad y partidas de bots

exorcism-unrated-too-large = la habitación tiene más de { $most } casilleros
exorcism-unrated-no-win = no se conoce ninguna forma de ganar la ronda 1
exorcism-rating-figures = { count-rounds } en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }, margen en el { $slack }% de los movimientos, { $fatal }% de movimientos mortales, { $won }% de partidas simuladas ganadas por bots sin demora
exorcism-rating-line = Dificultad de 1 a 10: { $rating }; { $figures }
exorcism-unrated = Dificultad sin medir: { $cause }
exorcism-trial-won = Meta alcanzada: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
exorcism-trial-settings = Simulación: { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } de bots con una demora de { count-steps } y un { $mistakes }% de errores, semilla { $seed }
exorcism-trial-scores = Rondas superadas: media { $mean }; mediana { $median }
exorcism-trial-deaths = Donde más se muere: { $cells }
exorcism-trial-deaths-at = { $count } en { $at }
exorcism-trial-stopped = { $games ->
        [one] { $games } partida se detuvo
       *[other] { $games } partidas se detuvieron
    } en el límite de { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } o { count-steps }
exorcism-farm-none = No se encontró ningún truco para ganar sin fin
exorcism-farm = Tiene truco: desde la ronda { $round }, una serie de { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    } gana { count-rounds } una y otra vez

## Por qué no se generó ningún nivel

exorcism-generator-cancelled = se canceló
exorcism-generator-goal-too-far = no se encontró ninguna habitación de este tamaño con una meta alcanzable; prueba con una más grande o con menos rondas

## Errores de un archivo

exorcism-file-stored-out-of-range = `{ $field }` vale { $number }, pero debe estar entre { $least } y { $most }
exorcism-file-stored-unknown-value = `{ $word }` no es ninguno de estos valores: { $known }
exorcism-file-stored-misspelt-value = { exorcism-file-stored-unknown-value }; ¿quisiste decir `{ $meant }`?
exorcism-file-ghost-lacks = al fantasma le falta el campo `{ $field }`
exorcism-file-stray-actor = el personaje de { $at } no está en ninguno de sus casilleros
exorcism-file-too-many-guards = `others` tiene { $count } fantasmas, pero el límite es { $most }
exorcism-file-par-without-goal = `par` necesita un `goal`
exorcism-file-unknown-version = no se conoce la versión { $version } del formato: la más reciente es la { $newest }

## Importación y exportación

exorcism-export-bare-room = Solo guarda la habitación: omite { $parts }, además de los inicios y el fantasma
exorcism-export-guards = { $count ->
        [one] { $count } guardián
       *[other] { $count } guardianes
    }
exorcism-export-goal = la meta
exorcism-export-par = el par
exorcism-export-look = el estilo
exorcism-import-no-facing = { $count ->
        [one] { $count } personaje no tenía orientación, y quedó
       *[other] { $count } personajes no tenían orientación, y quedaron
    } mirando hacia el lado más despejado
exorcism-import-became-guards = El primer fantasma es el que hay que cazar, y { $count ->
        [one] el otro pasó a ser guardián
       *[other] los otros { $count } pasaron a ser guardianes
    }
exorcism-import-too-many-ghosts = { $count ->
        [one] Se omitió { $count } fantasma
       *[other] Se omitieron { $count } fantasmas
    } por superar el límite de { $most } guardianes
exorcism-import-path-cut = El recorrido { $ghost-of } se cortó en { $at }, antes de su punto { $point }
exorcism-import-no-ghost = El archivo no tiene fantasma, así que se colocó uno en { $at }
exorcism-import-no-spawn = El archivo no tiene inicios, así que se colocó uno en { $at }
exorcism-import-odd-value = Se omitió la propiedad `{ $name }`: vale `{ $value }`, pero debe ser { $expected }
exorcism-expected-version = un número de versión
exorcism-expected-whole-number = un número entero
exorcism-expected-pins = tal como la escribió Ghostwright
exorcism-expected-players = un número de 1 a { $most }
exorcism-expected-count = un número de { $name ->
        [goal] rondas
       *[par] pasos
    } entre { $least } y { $most }
exorcism-expected-one-of = uno de estos valores: { $words }
exorcism-import-par-without-goal = Se omitió la propiedad `par`: necesita un `goal`
exorcism-import-unknown-properties = Se omitió lo que no es una propiedad de un nivel: { $names }
exorcism-import-misspelt-property = No se conoce la propiedad `{ $name }`; ¿quisiste decir `{ $meant }`?
exorcism-option-value-difficulty = DIFICULTAD
exorcism-option-value-percent = PORCENTAJE
exorcism-option-value-steps = PASOS
exorcism-option-value-style = TIPO

## El juego en la consola

exorcism-info-title = Exorcismo
exorcism-info-tagline = Cada victoria vuelve como un fantasma que repite tus pasos.
exorcism-info-goal = Dispara al fantasma especial, el de la corona, y esquiva todos los rayos. Cada victoria suma un fantasma que repite tus pasos: cuidado con lo que le enseñas.
exorcism-info-pace = Ritmo
exorcism-info-arrows = Flechas
exorcism-info-arrows-use = Moverse; también deslizando el dedo
exorcism-info-fire = Disparar
exorcism-info-fire-use = Disparar hacia donde miras
exorcism-info-wait = Esperar
exorcism-info-wait-use = Dejar correr un paso
exorcism-info-undo = Deshacer
exorcism-info-undo-use = Retroceder un paso
exorcism-info-tap = Tocar
exorcism-info-tap-use = Ver por dónde va un fantasma, o elegir jugador
exorcism-info-pinch = Pellizcar
exorcism-info-pinch-use = Acercar la vista; luego, arrastrar para explorar
exorcism-info-real-time = tiempo real
exorcism-info-by-turn = por turnos
exorcism-info-move = Moverse
exorcism-info-wait-a-step = Esperar un paso

## Comandos

exorcism-menu-generate = Generar un nivel…
exorcism-menu-keep-stamp = Guardar como sello…
exorcism-menu-stamps = Sellos…
exorcism-menu-analysis = Equidad, dificultad y partidas fijadas
exorcism-menu-use-par = Tomar el par de la mejor línea
exorcism-menu-harder = Hacerlo más difícil…
exorcism-menu-easier = Hacerlo más fácil…
exorcism-menu-play-from-round = Probar desde la ronda elegida
exorcism-menu-next-round = Ronda siguiente
exorcism-menu-previous-round = Ronda anterior
exorcism-menu-rounds = Rondas
exorcism-menu-edit-script = Escribir el guion
exorcism-menu-record = Grabar al fantasma
exorcism-menu-next-ghost = Seleccionar el fantasma siguiente
exorcism-menu-previous-ghost = Seleccionar el fantasma anterior
exorcism-menu-delete-word = Eliminar la palabra
exorcism-menu-raise-count = Aumentar la cantidad
exorcism-menu-lower-count = Reducir la cantidad
exorcism-menu-word-earlier = Adelantar la palabra
exorcism-menu-word-later = Atrasar la palabra
exorcism-menu-play-from-cell = Probar desde el casillero señalado
exorcism-menu-watch-route = Ver la mejor ruta
exorcism-menu-hint = Pista
exorcism-menu-finish-round = Terminar la ronda por mí
exorcism-menu-last-chance = Volver a la última oportunidad
exorcism-menu-watch-farm = Ver el truco para ganar sin fin
exorcism-menu-forecast = Anticipar a los fantasmas
exorcism-menu-look = Estilo
exorcism-menu-ghost-path = Recorrido
exorcism-menu-best-route = Mejor ruta
exorcism-menu-guide = Primeros pasos
exorcism-menu-insert-up = Insertar «arriba»
exorcism-menu-insert-left = Insertar «izquierda»
exorcism-menu-insert-down = Insertar «abajo»
exorcism-menu-insert-right = Insertar «derecha»
exorcism-menu-insert-fire = Insertar un disparo
exorcism-menu-insert-wait = Insertar una espera

## Herramientas, y sus indicaciones en la barra de estado

exorcism-tool-spawn = Inicio
exorcism-tool-spawn-hints = Clic agrega un inicio; arrastra para orientarlo · Arrastra uno para moverlo · Clic lo gira · Clic derecho lo elimina
exorcism-tool-ghost = Fantasma
exorcism-tool-ghost-hints = Clic coloca el fantasma; arrastra para orientarlo · Arrástralo para moverlo · Clic lo gira · Clic derecho lo elimina
exorcism-tool-guard = Guardián
exorcism-tool-guard-hints = Clic agrega un guardián; arrastra para orientarlo · Un clic lo elige y otro lo gira · Arrástralo para moverlo · Clic derecho lo elimina
exorcism-tool-path = Trazar el recorrido
exorcism-tool-path-hints = Haz clic o arrastra para trazar · Mayús: disparo · Ctrl: espera · Arrastra un punto para desviar · Clic derecho va a un paso
exorcism-tool-start-here = Jugar desde un casillero
exorcism-tool-start-here-hints = Haz clic en un casillero libre para probar desde ahí
exorcism-tool-stamp = Sello
exorcism-tool-stamp-hints = Clic coloca el sello · X e Y lo voltean · Z lo gira · Esc lo suelta
exorcism-tool-place = Colocar { $actor }
exorcism-tool-move = Mover { $actor }
exorcism-tool-turn = Girar { $actor }
exorcism-tool-delete = Eliminar { $actor }
exorcism-tool-place-first = Primero coloca { $ghost } en la habitación
exorcism-tool-mend-first = Primero corrige el error del guion
exorcism-tool-ghost-has-no-way = El fantasma no tiene cómo llegar a { $cell }
exorcism-tool-guard-has-no-way = El guardián { $number } no tiene cómo llegar a { $cell }
exorcism-tool-reroute = Desviar el recorrido
exorcism-tool-place-stamp = Colocar el sello
exorcism-tool-too-many-guards = Un nivel puede tener { $most } guardianes como máximo
exorcism-tool-outside = Fuera de la habitación: { $actors }
exorcism-tool-left-out = { $count ->
        [one] Quedó fuera { $count } fantasma
       *[other] Quedaron fuera { $count } fantasmas
    }: un nivel tiene { $most } guardianes como máximo
exorcism-tool-script-replaced = El guion del fantasma nuevo reemplazó al que había
exorcism-tool-became-guard = El nivel ya tiene un primer fantasma, así que el nuevo es el guardián { $number }

## Nombres de lo que hay en la habitación

exorcism-name-label = { $guard ->
        [yes] Guardián { $number }
       *[no] Fantasma { $number }
    }
exorcism-name-subject = { $guard ->
        [yes] El guardián { $number }
       *[no] El fantasma { $number }
    }
exorcism-name-mention = { $guard ->
        [yes] guardián { $number }
       *[no] fantasma { $number }
    }
exorcism-name-round = Ronda { $round }
exorcism-name-player = Jugador { $player }
exorcism-name-players = { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }

## El panel lateral y la barra de estado

exorcism-editor-ghost-with-error = { $ghost } (con error)
exorcism-editor-selected-ghost = Fantasma seleccionado
exorcism-editor-stop-recording = Dejar de grabar
exorcism-editor-record = Grabar
exorcism-editor-first-ghost = Primer fantasma
exorcism-editor-analysis = Análisis
exorcism-editor-analysis-waits = El nivel se analiza cuando no tiene errores.
exorcism-script-example = Prueba: { $script }
exorcism-editor-last-good-script = La habitación muestra el último guion sin errores
exorcism-editor-actions = { $actions ->
        [one] { $actions } acción
       *[other] { $actions } acciones
    }
exorcism-editor-cycle = { exorcism-editor-actions }; se repite cada { count-steps }
exorcism-editor-bumps = Punteado: choca con una pared y solo gira
exorcism-editor-cut-off = aislado
exorcism-editor-regions = { $count ->
        [one] { $count } zona
       *[other] { $count } zonas
    }
exorcism-editor-playtest = Prueba
exorcism-editor-playtest-hints = { $controls } · { $back } vuelve atrás · { $pause } pausa para pintar · { $leave } para editar
exorcism-editor-recording = Grabando
exorcism-editor-recording-hints = { $controls } · { $back } quita el último paso · { $leave } para terminar

## Las propiedades del nivel

exorcism-property-endless = Sin fin
exorcism-property-no-par = Sin par
exorcism-property-goal = Meta
exorcism-property-goal-tip = Las rondas con las que se gana el nivel. Escribe 0 para una partida sin fin
exorcism-property-change-goal = Cambiar la meta
exorcism-property-par = Par
exorcism-property-par-tip = Los pasos, sumando todas las rondas, que dan la mejor medalla
exorcism-property-change-par = Cambiar el par
exorcism-property-set-par = Definir el par
exorcism-property-use-par = Usar { $steps }
exorcism-property-more = Más propiedades
exorcism-property-size = Tamaño
exorcism-property-resize = Cambiar…
exorcism-property-players = Jugadores
exorcism-property-placement = Ubicación
exorcism-property-author = Autor
exorcism-property-notes = Notas
exorcism-property-seed = Semilla
exorcism-property-in-order = En orden
exorcism-property-in-order-tip = Los inicios se reparten por turno, ronda tras ronda
exorcism-property-random = Al azar
exorcism-property-random-tip = Casilleros libres al azar; con la misma semilla, los mismos
exorcism-property-safest = La más segura
exorcism-property-safest-tip = Los casilleros que pasan más tiempo a salvo de los rayos
exorcism-property-change-players = Cambiar los jugadores
exorcism-property-change-placement = Cambiar la ubicación
exorcism-property-change-seed = Cambiar la semilla
exorcism-property-change-look = Cambiar el estilo
exorcism-property-look-button = Estilo { $name }
exorcism-property-look-plain = Simple
exorcism-property-look-crypt = Cripta
exorcism-property-look-chapel = Capilla
exorcism-property-look-garden = Jardín
exorcism-property-look-library = Biblioteca
exorcism-property-reorder-spawns = Reordenar los inicios
exorcism-property-spawn-order = Orden de los inicios
exorcism-property-spawn-list = Lista de inicios
exorcism-property-spawn-order-tip = Arrastra uno, o elígelo y presiona Mayús+↑ o Mayús+↓
exorcism-property-spawns-unused = Esta ubicación no usa los inicios
exorcism-property-spawn-row = Número { $number } en { $cell }

## La guía para principiantes sobre el lienzo

exorcism-guide-premise = Exorcismo: dispara al fantasma especial, el de la corona. Cada victoria vuelve como un fantasma que repite tus pasos.
exorcism-guide-paint = Pinta
exorcism-guide-script = Escribe
exorcism-guide-play = Juega
exorcism-guide-how-to-paint = Arrastra para pintar paredes; con el botón derecho, las borras.
exorcism-guide-how-to-script = Escribe el guion a la derecha, o presiona { $key } y haz clic en la habitación.
exorcism-guide-how-to-play = Presiona { $key } para cazar a tu fantasma.
exorcism-guide-how-to-win = Ponte en línea con el fantasma especial y dispara. Volverá repitiendo tus pasos.
exorcism-guide-how-to-leave = Presiona { $key } para volver a editar.
exorcism-guide-done = Eso es todo. Con { $palette } encuentras los demás comandos.
exorcism-guide-dismiss = Cerrar la guía
exorcism-guide-dismiss-tip = Cerrar la guía; puedes recuperarla en el menú Ayuda

## Generar un nivel

exorcism-gallery-title = Generar un nivel
exorcism-gallery-advice = Elige uno para abrirlo en otra pestaña. Todos se pueden ganar y ninguno regala rondas.
exorcism-gallery-close = Cerrar
exorcism-gallery-others = Mostrar otros
exorcism-gallery-style = Tipo
exorcism-gallery-width = Ancho
exorcism-gallery-height = Alto
exorcism-gallery-no-room = Ninguna cumple esta meta
exorcism-gallery-working = Generando…
exorcism-gallery-caves = Cuevas
exorcism-gallery-halls = Salas
exorcism-gallery-maze = Laberinto
exorcism-gallery-arena = Arena
exorcism-gallery-easy = Fácil
exorcism-gallery-medium = Media
exorcism-gallery-hard = Difícil
exorcism-gallery-par = Par { $par }
exorcism-gallery-open = Abrir { $name }

## Hacer un nivel más difícil o más fácil

exorcism-tune-title = { $harder ->
        [yes] Hacerlo más difícil
       *[no] Hacerlo más fácil
    }
exorcism-tune-advice = { $confined ->
        [yes] Pequeños cambios en la selección
       *[no] Pequeños cambios
    } que { $harder ->
        [yes] alargan
       *[no] acortan
    } { $has_goal ->
        [yes] la mejor línea conocida hasta la meta
       *[no] la ronda 1
    }. Un clic aplica uno, y Deshacer lo revierte.
exorcism-tune-edits = { $edits ->
        [one] { $edits } cambio
       *[other] { $edits } cambios
    }
exorcism-tune-trying = Probando con { exorcism-tune-edits }…
exorcism-tune-nothing = No se encontró nada más { $harder ->
        [yes] difícil
       *[no] fácil
    } y sin fallas con hasta { exorcism-tune-edits }
exorcism-tune-steps = { $before } → { count-steps }
exorcism-tune-steps-from-no-win = Sin victoria → { count-steps }
exorcism-tune-edits-and-rating = { exorcism-tune-edits } · dif. { $before } → { $after }
exorcism-tune-then = { $earlier }; luego, { $next }

## Sellos

exorcism-stamps-title = Sellos
exorcism-stamps-keep-title = Guardar como sello
exorcism-stamps-keep = Guardar
exorcism-stamps-rename-title = Renombrar el sello
exorcism-stamps-rename = Renombrar
exorcism-stamps-name = Nombre
exorcism-stamps-name-field = Nombre del sello
exorcism-stamps-cancel = Cancelar
exorcism-stamps-delete-title = ¿Eliminar el sello?
exorcism-stamps-delete = Eliminar
exorcism-stamps-delete-warning = «{ $name }» no se podrá recuperar. Los niveles que lo usan quedan como están.
exorcism-stamps-unread = No se pudo leer { $key }: { $cause }
exorcism-stamps-none = Todavía no hay ninguno. Selecciona parte de un nivel y guárdala como sello.
exorcism-stamps-spawns = { $count ->
        [one] { $count } inicio
       *[other] { $count } inicios
    }
exorcism-stamps-ghosts = { $count ->
        [one] { $count } fantasma
       *[other] { $count } fantasmas
    }
exorcism-stamps-place = Colocar { $name }
exorcism-stamps-rename-button = Renombrar…
exorcism-stamps-rename-one = Renombrar { $name }
exorcism-stamps-delete-button = Eliminar…
exorcism-stamps-delete-one = Eliminar { $name }
exorcism-stamps-kept = Se guardó el sello «{ $name }» · { $key } muestra los sellos

## Mapas sobre la habitación, y sus leyendas

exorcism-map-danger = Peligro en el ciclo
exorcism-map-danger-now = Peligro en este paso
exorcism-map-steps-to-win = Pasos para ganar
exorcism-map-chokepoints = Cuellos de botella
exorcism-map-deaths = Dónde mueren los bots
exorcism-map-what-if = Qué pasaría
exorcism-map-players-walked = Por dónde pasaron los jugadores
exorcism-map-players-died = Dónde murieron los jugadores
exorcism-map-players-gave-up = Dónde se rindieron los jugadores
exorcism-map-needs-no-errors = Este mapa necesita un nivel sin errores
exorcism-map-none = Sin mapa
exorcism-map-list = Mapa
exorcism-map-range = de { $least } (tenue) a { $most } (intenso)
exorcism-map-range-none = 0
exorcism-map-no-chokepoints = Sin cuellos de botella: ninguna pared divide por sí sola la habitación
exorcism-map-chokepoints-caption = Cuellos de botella: una pared en cualquiera de ellos dividiría la habitación
exorcism-map-steps-to-win-caption = Pasos para ganar, con la mejor orientación: { $range }. Un inicio que mire a otro lado puede necesitar más
exorcism-map-deaths-caption = Muertes de bots simuladas: { $range }
exorcism-map-players-walked-caption = Veces que los jugadores reales pisaron cada casillero: { $range }
exorcism-map-players-died-caption = Muertes de jugadores reales en cada casillero: { $range }
exorcism-map-players-gave-up-caption = Intentos que los jugadores reales abandonaron en cada casillero: { $range }
exorcism-map-danger-caption = Disparos que recibe cada casillero en un ciclo de { count-steps }: { $range }
exorcism-map-danger-of-several-caption = Disparos que recibe cada casillero en un ciclo de cada fantasma: { $range }
exorcism-map-no-line = No se conoce ninguna línea que llegue a esta ronda
exorcism-map-too-large = La habitación y los ciclos de sus fantasmas son demasiado grandes para este mapa
exorcism-map-stale = { $caption } (actualizando…)
exorcism-map-working = { $map }: calculando…
exorcism-map-danger-now-caption = En el paso { $step }: los pasos que faltan para un rayo, de 0 (ahora) a { $most }
exorcism-map-no-attempts = Ninguno de los intentos cargados es de este nivel
exorcism-map-earlier-room = { $caption }. Se jugaron en una versión anterior de la habitación
exorcism-map-walked-chip = Pisadas
exorcism-map-died-chip = Muertes
exorcism-map-gave-up-chip = Abandonos
exorcism-map-what-if-working = Qué pasaría: probando cada casillero… { $percent }%
exorcism-map-what-if-no-win = { count-steps } → sin victoria
exorcism-map-what-if-in-round = Ronda { $round }: { $change }
exorcism-map-what-if-one-cell = { $change }, solo por este casillero
exorcism-map-what-if-too-large = Qué pasaría: la ronda { $round } es demasiado grande para resolverla
exorcism-map-what-if-unwinnable = { $is_on_line ->
        [yes] La ronda { $round } no se puede ganar
       *[no] Tras las victorias más rápidas, la ronda { $round } no se puede ganar
    }
exorcism-map-what-if-winnable = { $is_on_line ->
        [yes] La ronda { $round } se puede ganar en { count-steps }
       *[no] Tras las victorias más rápidas, la ronda { $round } se puede ganar en { count-steps }
    }
exorcism-map-what-if-marks = { $has_marks ->
        [yes] Cada marca es el efecto de cambiar ese casillero; × impide ganar
       *[no] No se conoce ningún casillero que lo cambie por sí solo
    }
exorcism-map-what-if-untried = En gris: { $count ->
        [one] { $count } casillero
       *[other] { $count } casilleros
    } sin probar

## La dificultad

exorcism-rating-method = De 1 a 10. Tiene en cuenta el largo de la mejor línea, el poco margen que deja, cuántos movimientos son mortales y cuántas partidas simuladas se pierden.
exorcism-rating-changed = Dificultad { $rating }; { $change } con el último cambio
exorcism-rating-value = Dificultad { $rating }
exorcism-rating-refused = Sin medir: { $cause }
exorcism-rating-working = Midiendo la dificultad…
exorcism-rating-gauge-none = Sin medir
exorcism-rating-gauge-working = Midiendo…
exorcism-rating-title = Dificultad
exorcism-rating-harder = Subir…
exorcism-rating-easier = Bajar…

## Equidad, partidas simuladas y partidas fijadas

exorcism-findings-each-round = Cada ronda
exorcism-findings-unfair = Injusto: desde { $count ->
        [one] { $count } inicio
       *[other] { $count } inicios
    } no se puede ganar
exorcism-findings-wins-alike = las victorias más rápidas llevan { count-steps }
exorcism-findings-wins-between = las victorias más rápidas llevan de { $quickest } a { count-steps }
exorcism-findings-fair = Justo: { $wins }
exorcism-findings-uneven = Desigual: { $wins }
exorcism-findings-start-dies = muere
exorcism-findings-start-no-win = no gana
exorcism-findings-start-unknown = no se sabe
exorcism-findings-start-at = { $name } en { $cell }
exorcism-findings-games-count = { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
exorcism-findings-bots-win = Con estos ajustes, los bots ganan { $won } de { exorcism-findings-games-count }
exorcism-findings-bots-survive = Los bots sobreviven { $rounds } rondas en promedio
exorcism-findings-histogram-bar = { count-rounds } en { exorcism-findings-games-count }
exorcism-findings-seed = semilla
exorcism-findings-simulation = Partidas simuladas
exorcism-findings-deaths = Muertes
exorcism-findings-simulating = Simulando…
exorcism-findings-delay = Demora
exorcism-findings-delay-tip = Los pasos que tarda un bot en reaccionar a una ronda nueva o a un error propio
exorcism-findings-mistakes = Errores
exorcism-findings-mistakes-tip = Con qué frecuencia un bot presiona una tecla al azar
exorcism-findings-games = Partidas
exorcism-findings-watch-trick = Ver el truco
exorcism-findings-rounds-survived = Rondas superadas
exorcism-findings-this-version = Simulado en esta versión
exorcism-findings-more = Más…
exorcism-findings-pins = Partidas fijadas
exorcism-findings-pin-best = Fijar la mejor ruta
exorcism-stored-pin-name = { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } en { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }
exorcism-findings-pin-unplayable = No se puede reproducir la partida fijada: { $cause }
exorcism-findings-cannot-pin = No se puede fijar una partida que empezó en un casillero elegido

## La tira de rondas y el veredicto

exorcism-strip-waits = Las rondas se muestran cuando el nivel no tiene errores.
exorcism-strip-best-line = Mejor línea
exorcism-strip-quickest = Victorias rápidas
exorcism-strip-line = Línea que se sigue
exorcism-strip-line-tip = La partida que siguen las rondas. Cada victoria se convierte en el fantasma de la ronda siguiente, así que la mejor línea no siempre gana cada una lo antes posible
exorcism-strip-pin = Fijada: { $name }
exorcism-strip-being-solved = Ronda { $round }: resolviendo
exorcism-strip-not-reached = Ronda { $round }: no se alcanza
exorcism-strip-either = { $steps } o { $swollen }
exorcism-strip-steps = Ronda { $round }: { count-steps }
exorcism-strip-slower = Ronda { $round }: { count-steps } en esta línea, y { $quickest } como mínimo
exorcism-strip-past-the-end = Ronda { $round }: fuera de la línea, y { count-steps } como mínimo
exorcism-strip-no-win = Ronda { $round }: no se conoce ninguna victoria
exorcism-strip-falls-short = La línea que se sigue no llega a la ronda { $number }, así que esta es la ronda 1
exorcism-strip-unwinnable = La ronda { $round } no se puede ganar, se haga lo que se haga antes
exorcism-strip-ready = Conectado y listo para jugar. { $verdict }
exorcism-strip-watch = Ver
exorcism-strip-solving = Resolviendo las rondas…
exorcism-strip-solving-first = Resolviendo la ronda 1…
exorcism-strip-goal-winnable = { $is_fewest ->
        [yes] La meta se alcanza en { count-steps }
       *[no] La meta se alcanza en { count-steps } o menos
    }
exorcism-strip-goal-missed = La mejor línea solo gana { count-rounds }
exorcism-strip-first-winnable = { $is_fewest ->
        [yes] La ronda 1 se puede ganar en { count-steps }
       *[no] La ronda 1 se puede ganar en { count-steps } o menos
    }
exorcism-strip-first-unwinnable = La ronda 1 no se puede ganar: { $cause }
exorcism-strip-first-too-large = La ronda 1 es demasiado grande para resolverla, así que no se sabe si se puede ganar

## Qué es un fantasma, dentro de las frases que siguen

exorcism-ghost-is-round = { $alone ->
        [yes] tu propia ronda { $round }
       *[no] la ronda { $round } del jugador { $player }
    }
exorcism-ghost-is-replay = la repetición de { $replayed }
exorcism-ghost-is-guard = uno de los guardianes de la habitación
exorcism-ghost-is-first = el primer fantasma de la habitación
exorcism-ghost-is-going-out = { $origin }, y va de ida
exorcism-ghost-is-resting-afar = { $origin }, y descansa antes de volver
exorcism-ghost-is-going-back = { $origin }, y va de vuelta
exorcism-ghost-is-resting-at-home = { $origin }, y descansa antes de salir otra vez

## El aviso sobre la partida

exorcism-banner-obstacle = La partida no puede seguir: { $problem }
exorcism-banner-difference = El paso { $step } es el primero que cambia (los aros marcan cómo era)
exorcism-banner-difference-strands = { exorcism-banner-difference }; { $count ->
        [one] { $count } paso posterior ya no se puede jugar
       *[other] { $count } pasos posteriores ya no se pueden jugar
    }
exorcism-banner-pointed = { $subject } es { $description }
exorcism-banner-pointed-special = { $subject } es { $description }. Dispárale para terminar la ronda
exorcism-banner-pointed-dead = { $subject } recibió un disparo y queda fuera por el resto de la ronda
exorcism-banner-hidden = También en este casillero: { $ghosts }
exorcism-banner-won = La habitación quedó libre de fantasmas
exorcism-banner-death = { $alone ->
        [yes] { $subject } te disparó. Es { $description }
       *[no] { $subject } le disparó al jugador { $player }. Es { $description }
    }
exorcism-banner-dead-end = Esta ronda no se puede ganar. Retrocede y gana la anterior de otra forma
exorcism-banner-new-round = Ronda { $round }: el fantasma especial repite { $replayed }
exorcism-banner-paused = En pausa: muévete para seguir
exorcism-banner-paused-in-editor = En pausa: pinta para ver qué cambia, o muévete para seguir
exorcism-banner-start = Dispara al fantasma de la corona.   { $controls }
exorcism-banner-start-by-touch = Dispara al fantasma de la corona. Muévete con los botones; disparas hacia donde miras
exorcism-banner-threat = { $alone ->
        [yes] { $subject } te apunta y dispara en el próximo paso. Tu disparo llega antes
       *[no] { $subject } apunta al jugador { $player } y dispara en el próximo paso. El disparo del jugador llega antes
    }
exorcism-banner-wrong-ghost = { $subject } queda fuera, pero la ronda solo termina cuando cae el fantasma especial
exorcism-banner-shared-cell = No puedes darle a un fantasma en tu mismo casillero: apártate primero
exorcism-banner-coming-shot = { $subject } dispara en el próximo paso: evita los casilleros con flechas
exorcism-banner-target = Dispara al { $ghost }, el de la corona, para terminar la ronda
exorcism-banner-was = antes

## Las pistas y la última oportunidad

exorcism-assist-solving = Resolviendo…
exorcism-assist-hint = Jugador { $player }: { $action ->
        [up] ve hacia arriba
        [down] ve hacia abajo
        [left] ve a la izquierda
        [right] ve a la derecha
        [fire] dispara
       *[wait] espera
    }. La ronda se puede ganar en { count-steps }
exorcism-assist-last-chance = En el paso { $step } aún se podía ganar
exorcism-assist-looking = Buscando la última oportunidad…
exorcism-assist-go-there = Ir ahí
exorcism-assist-no-chance = Esta ronda estaba perdida desde el principio
exorcism-assist-chance-unknown = Esta ronda es demasiado grande para hallar la última oportunidad
exorcism-assist-lost = Desde aquí ya no se puede ganar esta ronda
exorcism-assist-too-large = Esta ronda es demasiado grande para resolverla

## El marcador y el panel junto a la partida

exorcism-play-controls = { $moves } mueven · { $fire } dispara · { $wait } espera
exorcism-play-gamepad = Mando { $number }
exorcism-play-no-controls = Sin teclas, y esta versión no admite mandos
exorcism-play-refused-over = La partida terminó
exorcism-play-refused-dead = El jugador { $player } está muerto y no puede actuar
exorcism-play-refused-absent = El nivel no tiene jugador { $player }
exorcism-play-round-of = Ronda { $round } de { $rounds }
exorcism-play-step = Paso { $step }
exorcism-play-total-and-par = Total { $total } · par { $par }
exorcism-play-total = Total { $total }
exorcism-play-score = Puntaje { $score }
exorcism-play-bar-with-par = { $round } · { $steps } · par { $par }
exorcism-play-bar-with-score = { $round } · puntaje { $score }
exorcism-play-make-first-step = Hacer del fantasma { $number } el primero
exorcism-play-made-first = El fantasma { $number } es ahora el primer fantasma del nivel
exorcism-play-by-turn = Por turnos
exorcism-play-real-time = Tiempo real
exorcism-play-speed = Velocidad
exorcism-play-speed-tip = Pasos por segundo, en tiempo real y al ver una partida
exorcism-play-forecast = Anticipar
exorcism-play-forecast-tip = Con cuántos pasos de anticipación se muestran los fantasmas y sus disparos
exorcism-play-pin = Fijar
exorcism-play-ghosts = Fantasmas
exorcism-play-first-ghost = El primer fantasma
exorcism-play-make-first = Usar
exorcism-play-make-first-tip = Reemplaza el primer fantasma del nivel y su guion por este; Deshacer los recupera
exorcism-play-shot-by = Le disparó el { $ghost }
exorcism-play-replays = { $number } · repite al jugador { $player }
exorcism-play-survive = Sobrevive todas las rondas que puedas
exorcism-play-progress = { $is_won ->
        [yes] Supera { count-rounds }: ¡hecho!
       *[no] Supera { count-rounds }: llevas { $score }
    }
exorcism-play-rounds-cleared = Rondas superadas
exorcism-play-steps = Pasos
exorcism-play-steps-taken = Pasos dados
exorcism-play-keys = Teclas
exorcism-play-of-par = { $steps } · par { $par }
exorcism-play-steps-left = { $count ->
        [one] Te queda { $count } paso
       *[other] Te quedan { $count } pasos
    } para la medalla de { $medal-lower }
exorcism-play-any-win-earns = Cualquier victoria te da la medalla de { $medal-lower }
exorcism-play-keys-of = Jugador { $player }: { $controls }
exorcism-play-step-back = { $key } vuelve un paso atrás
exorcism-play-legend = En la habitación
exorcism-play-legend-special = Dispara al fantasma especial para terminar la ronda.
exorcism-play-legend-replay = { exorcism-play-legend-special } Repite { $replayed }, de ida y de vuelta.
exorcism-play-legend-pointing = { $is_touch ->
        [yes] Toca un fantasma para ver su recorrido y sus disparos.
       *[no] Señala un fantasma para ver su recorrido y sus disparos.
    }
exorcism-play-legend-earlier = Los fantasmas anteriores también vuelven, y hacen lo mismo que antes.
exorcism-play-legend-guard = Un guardián también dispara. Acertarle no termina la ronda.
exorcism-play-legend-next-spawn = La próxima ronda empieza aquí.
exorcism-play-legend-shot = Un fantasma dispara aquí en el próximo paso, justo después de que te muevas.

## La línea de tiempo de la partida

exorcism-lanes-title = Línea de tiempo de la partida
exorcism-lanes-whole = Partida completa
exorcism-lanes-won = Ganada
exorcism-lanes-position = Partida: paso { $step } de { $steps }
exorcism-lanes-player = J{ $player }
exorcism-lanes-lane = Carril: { $name }

## Los botones de la pantalla táctil

exorcism-pad-up = Ir arriba
exorcism-pad-down = Ir abajo
exorcism-pad-left = Ir a la izquierda
exorcism-pad-right = Ir a la derecha
exorcism-pad-switch-player = Cambiar de jugador
exorcism-pad-switch = Cambiar

## El final de la partida

exorcism-end-lost = Fin del juego
exorcism-end-take-back = Retroceder
exorcism-end-again = Volver a jugar
exorcism-end-shot = { $alone ->
        [yes] { $subject } te disparó en el paso { $step } de la ronda { $round }
       *[no] { $subject } le disparó al jugador { $player } en el paso { $step } de la ronda { $round }
    }
exorcism-end-killer = Es { $description }.
exorcism-end-killer-going-back = Es { $description }: al volver, hace cada disparo en sentido contrario.
exorcism-end-killer-replaying = { $alone ->
        [yes] Es { $description }. Dispara donde disparaste tú.
       *[no] Es { $description }. Dispara donde disparó el jugador { $player }.
    }
exorcism-end-moved = { $alone ->
        [yes] Entraste en su línea de tiro.
       *[no] El jugador { $player } entró en su línea de tiro.
    }
exorcism-end-missed = { $alone ->
        [yes] Disparaste desde su línea de tiro sin darle.
       *[no] El jugador { $player } disparó desde su línea de tiro sin darle.
    }
exorcism-end-stood = { $alone ->
        [yes] Te quedaste en su línea de tiro.
       *[no] El jugador { $player } se quedó en su línea de tiro.
    }
exorcism-end-records = Registros
exorcism-end-console = Consola
exorcism-end-pin = Fijarla
exorcism-end-save-replay = Guardar la repetición
exorcism-end-won = Nivel superado
exorcism-end-medal = Medalla de { $medal-lower }
exorcism-end-under-par = { $summary }, { $margin } bajo el par
exorcism-end-at-par = { $summary }, justo en el par
exorcism-end-over-par = { $summary }, { $margin } sobre el par
exorcism-end-next-medal = Con { count-steps } menos ganarías la medalla de { $medal-lower }
exorcism-end-best-medal = No hay medalla mejor
exorcism-end-up-to = Hasta { count-steps }
exorcism-end-any-win = Cualquier victoria
