### Exorcismo: reglas, guiones, archivos y análisis. El resto del editor está en exorcism-window.ftl.

## El juego, en la ayuda de los comandos

exorcism-title = Exorcismo
exorcism-makes = un nivel nuevo de Exorcismo, conectado y que se puede ganar
exorcism-finds = la forma más corta de superar una o más rondas de Exorcismo
exorcism-example-new = escribir un nivel con el que empezar
exorcism-example-run = jugar unos movimientos y mostrar el estado final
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
exorcism-option-goal = Darle una meta de tantas rondas, y un par
exorcism-option-level-seed = La misma semilla y las mismas opciones dan el mismo nivel
exorcism-option-bad-size = cada lado debe ser un número entre { $least } y el límite de { $most }
exorcism-option-bad-players = debe estar entre 1 y { $most }
exorcism-option-rounds = En Exorcismo, buscar el menor total de pasos que supera tantas rondas más
exorcism-option-delay = En Exorcismo, los pasos que tarda un bot en reaccionar a una ronda nueva o a un error propio
exorcism-option-mistakes = En Exorcismo, en cuántos pasos de cada cien un bot pulsa una tecla al azar
exorcism-option-trial-seed = Semilla de todo el azar, como los errores de los bots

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
        [halls] Salones
        [maze] Laberinto
       *[arena] Arena
    } { $digits }
exorcism-stored-generated-notes = Nivel generado: { $style ->
        [caves] cuevas
        [halls] salones
        [maze] laberinto
       *[arena] arena
    }, { $size }, { $difficulty ->
        [easy] fácil
        [medium] intermedio
       *[hard] difícil
    }, semilla { $digits }.

## Por qué se rechaza una acción

exorcism-refusal-over = la partida ha terminado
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
exorcism-problem-too-few-cells = Esta colocación necesita un casillero libre por jugador: hay { $cells ->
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
exorcism-cause-no-way = ningún jugador puede ponerse a tiro y vivir para disparar
exorcism-cause-stalemate = un jugador puede seguir vivo, pero nunca llega a tener al fantasma a tiro
exorcism-cause-doomed = hagan lo que hagan, todos los jugadores caen en el paso { $step } o antes
exorcism-problem-doomed = { $start }, en { $at }: no puede sobrevivir, cae en { count-steps } como mucho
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
exorcism-pin-unreadable = línea { $line }, columna { $column } de sus movimientos: { $cause }

## Errores de un guion

exorcism-script-unclosed = a este `{ $repeat }` le falta la `{ "}" }` de cierre
exorcism-script-no-count = `{ $repeat }` necesita una cantidad, como en `{ $example }`
exorcism-script-no-block = `{ $repeat }` necesita una `{ "{" }` después de la cantidad
exorcism-script-stray-count = la cantidad `{ $word }` debe ir después de una acción, como en `{ $action } { $word }`
exorcism-script-stray-open = `{ "{" }` debe ir después de `{ $repeat }` y una cantidad
exorcism-script-stray-close = esta `{ "}" }` no cierra ningún `{ $repeat }`
exorcism-script-player-zero = los jugadores se cuentan desde `{ $letter }1:`
exorcism-script-stray-label = `{ $word }` es una etiqueta de jugador, que solo vale en un archivo de movimientos
exorcism-script-unknown-word = palabra desconocida: `{ $word }`; { $advice }
exorcism-script-advice-colon = una etiqueta de jugador termina en dos puntos: `{ $word }:`
exorcism-script-advice-count = una cantidad es un número entero, sin signo
exorcism-script-advice-meant = ¿quisiste decir `{ $meant }`?
exorcism-script-advice-words = las palabras son { $words }
exorcism-script-past-limit = se supera el límite de { $limit }
exorcism-script-limit-actions = { $count } acciones por guion de fantasma
exorcism-script-limit-steps = { $count } pasos por archivo de movimientos
exorcism-script-limit-nesting = { $count } `{ $repeat }` anidados

## El texto y la línea de tiempo del guion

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

exorcism-verdict-over = La partida ha terminado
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
exorcism-edit-add-word = añadir un `{ $word }` { $ghost-to } en { $at }
    .first = Añadir un `{ $word }` { $ghost-to } en { $at }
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
