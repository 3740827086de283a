### Lluvia Estelar. Cada oleada de enemigos cruza el cielo por su ruta hasta sus puestos en la formación.

## El juego y sus teclas

starfall-title = Lluvia Estelar
starfall-tagline = Llegan, se forman y se lanzan en picada. Tú solo tienes una navecita.
starfall-goal = Esquiva o destruye todo lo que cae. Un enemigo en picada vale el doble o más, y cuanto mayor es tu puntaje, más fuerte atacan. Atrapa lo que deja cada oleada vencida. Si no te mueves, puede caerte una estrella: hazte a un lado y se los llevará a ellos.
starfall-key-fly = Volar (también con el ratón)
starfall-key-fire = Mantener para disparar (también con clic)
starfall-key-rewind = Rebobinar
starfall-count-waves = { $count ->
        [one] { $count } oleada
       *[other] { $count } oleadas
    }
starfall-summary-endless = { starfall-count-waves } · sin fin
starfall-endless = Sin fin

## Lo que se guarda en inglés

starfall-stored-won = Victoria, con un { $accuracy }% de aciertos
starfall-stored-reached = Oleada { $wave }, con un { $accuracy }% de aciertos

## Durante la partida. Las cifras y los títulos van en letras de bloques.

starfall-figure-score = Puntaje
starfall-figure-wave = Oleada
starfall-figure-difficulty = Dificultad
starfall-figure-ships = Naves
starfall-figure-best = Récords
starfall-this-game = Esta partida
starfall-queen-coming = ¡Viene la reina!
starfall-wave = Oleada { $number }
starfall-move = ¡Muévete!
starfall-caught-gun = Más cañones
starfall-caught-shield = Escudo
starfall-caught-life = Nave extra
starfall-points = { $points }
starfall-end-won = ¡Cielo despejado!
starfall-end-lost = Fin del juego
starfall-sky = Cielo

## Enemigos, premios y fondos

starfall-enemy-moth = Polilla
starfall-enemy-wasp = Avispa
starfall-enemy-leader = Líder
starfall-enemy-boss = Reina
starfall-enemy-asteroid = Asteroide
starfall-count-moths = { $count ->
        [one] { $count } polilla
       *[other] { $count } polillas
    }
starfall-count-wasps = { $count ->
        [one] { $count } avispa
       *[other] { $count } avispas
    }
starfall-count-leaders = { $count ->
        [one] { $count } líder
       *[other] { $count } líderes
    }
starfall-count-bosses = { $count ->
        [one] { $count } reina
       *[other] { $count } reinas
    }
starfall-count-asteroids = { $count ->
        [one] { $count } asteroide
       *[other] { $count } asteroides
    }
starfall-gift-gun = Cañón
starfall-gift-shield = Escudo
starfall-gift-life = Vida
starfall-backdrop-stars = Estrellas
starfall-backdrop-dawn = Amanecer
starfall-backdrop-rings = Anillos
starfall-backdrop-honeycomb = Panal
starfall-backdrop-aurora = Aurora

## Los comandos y las herramientas del editor

starfall-command-path = Dibujar ruta
starfall-command-play-from-wave = Probar desde la oleada seleccionada
starfall-command-select-earlier-wave = Seleccionar también la oleada anterior
starfall-command-select-later-wave = Seleccionar también la oleada siguiente
starfall-tool-formation = Pintar la formación
starfall-tool-path = Dibujar la ruta
starfall-mode-formation = Formación
starfall-mode-path = Ruta
starfall-hints-formation = Haz clic o arrastra por los puestos, en orden de llegada · el clic derecho vacía uno · Ctrl+clic selecciona varias oleadas
starfall-hints-path = Arrastra para dibujar la entrada · un clic agrega un punto · arrastra un punto para moverlo · el clic derecho lo quita
starfall-no-wave-note = Agrega una oleada en la línea de tiempo de abajo
starfall-asteroids-note = Los asteroides no tienen ruta: cada uno cae por la columna de su puesto
starfall-slot-name = { $is_taken ->
        [yes] Puesto { $column }, { $row }, ocupado
       *[no] Puesto { $column }, { $row }
    }

## El panel lateral

starfall-curve-heading = Dificultad según el puntaje
starfall-field-notes = Notas
starfall-field-backdrop = Fondo
starfall-field-ships = Naves
starfall-field-ships-noun = las naves
starfall-field-rules = Reglas
starfall-field-stars = Estrellas fugaces
starfall-field-stars-tip = Si la nave se queda quieta, le cae una estrella
starfall-field-endless-tip = Tras la última oleada, todo vuelve a empezar
starfall-field-kind = Tipo
starfall-field-gift = Premio
starfall-field-no-gift = Ninguno
starfall-field-time = Tiempo
starfall-field-waits = Espera
starfall-field-waits-tip = El reloj se detiene antes de esta oleada hasta que el cielo se despeje
starfall-add-mirror-images = Agregar sus reflejos
starfall-add-mirror-image = Agregar su reflejo
starfall-field-seconds = { " " }s
starfall-curve = Curva de dificultad
starfall-curve-tip = Arrastra un punto · un clic agrega uno · el clic derecho lo quita
starfall-curve-point-noun = el número de punto
starfall-curve-difficulty = Dificultad
starfall-curve-at = en{ " " }
starfall-curve-score = Desde el puntaje

## La línea de tiempo

starfall-play-from-wave = Jugar desde esta oleada
starfall-add-wave-tip = En el instante marcado
starfall-add-wave = Agregar una oleada
starfall-ships-lost = Bajas
starfall-wave-block = Oleada { $number }: { $enemies }
starfall-losses = El bot pierde { $ships ->
        [one] { $ships } nave
       *[other] { $ships } naves
    } en la oleada { $wave }{ $games ->
        [0] { "" }
        [one] , lo que le cuesta { $games } partida
       *[other] , lo que le cuesta { $games } partidas
    }

## Cómo terminan las partidas de los bots

starfall-reserve = naves
    .one = nave
starfall-runs-out-of-ships = se queda sin naves

## Los nombres de los pasos para deshacer

starfall-undo-backdrop = Cambiar el fondo
starfall-undo-rules = Cambiar las reglas
starfall-undo-formation = Cambiar la formación
starfall-undo-difficulty = Cambiar la dificultad
starfall-undo-path = Cambiar la ruta
starfall-undo-add = { $count ->
        [one] Agregar una oleada
       *[other] Agregar { $count } oleadas
    }
starfall-undo-change = { $count ->
        [one] Cambiar una oleada
       *[other] Cambiar { $count } oleadas
    }
starfall-undo-move = { $count ->
        [one] Mover una oleada
       *[other] Mover { $count } oleadas
    }
starfall-undo-cut = { $count ->
        [one] Cortar una oleada
       *[other] Cortar { $count } oleadas
    }
starfall-undo-paste = { $count ->
        [one] Pegar una oleada
       *[other] Pegar { $count } oleadas
    }
starfall-undo-duplicate = { $count ->
        [one] Duplicar una oleada
       *[other] Duplicar { $count } oleadas
    }
starfall-undo-delete = { $count ->
        [one] Eliminar una oleada
       *[other] Eliminar { $count } oleadas
    }

## Los avisos del editor

starfall-copied = { $count ->
        [one] Se copió { $count } oleada
       *[other] Se copiaron { $count } oleadas
    }
starfall-too-many-waves = Serían { $count } oleadas, y el límite es { $limit }
starfall-too-late = Una oleada quedaría más allá del límite de { $limit } segundos
starfall-turned-path = Al girarla, la ruta de la oleada { $wave } no cabría a lo ancho del cielo
starfall-turned-slots = Al girarlos, los puestos ocuparían { $rows } filas, y la formación tiene { $most }
starfall-unturnable-slot = La oleada { $wave } tiene un puesto fuera de la formación, así que no se puede voltear ni girar
starfall-unturnable-path = La oleada { $wave } se aleja demasiado del cielo, así que no se puede voltear ni girar
starfall-not-waves = En el portapapeles no hay oleadas de Lluvia Estelar
starfall-clipboard-too-long = { starfall-not-waves }: supera el límite de 1 MiB
starfall-clipboard-unreadable = No se pueden leer las oleadas del portapapeles: { $cause }

## Los problemas de un nivel

starfall-no-waves = No hay oleadas
starfall-bad-lives = La nave tiene { $lives } vidas, y debe tener de 1 a { $most }
starfall-bad-curve = La curva de dificultad necesita puntos, cada uno con más puntaje que el anterior
starfall-bad-difficulty = Una dificultad del { $percent }% no está entre el { $lowest }% y el { $highest }%
starfall-falling-curve = El juego se vuelve más fácil a partir de un puntaje de { $score }
starfall-slot-twice = La oleada { $number } tiene un puesto repetido
starfall-slot-shared = La oleada { $number } usa un puesto que la oleada { $other } quizá siga ocupando
starfall-rams-ship = La oleada { $number } pasa por el lugar donde empieza la nave
starfall-empty-wave = La oleada { $number } está vacía
starfall-slot-outside = La oleada { $number } tiene un puesto en { $slot }, fuera de la formación de { $size }
starfall-path-outside = La oleada { $number } vuela hasta { $point }, demasiado lejos del cielo

## Errores en archivos y jugadas

starfall-file-waves = supera el límite de { $limit } oleadas
starfall-file-points = supera el límite de { $limit } puntos
starfall-file-time = la oleada { $wave } sale a los { $seconds } segundos, y debe salir entre 0 y { $limit }
starfall-file-large-wave = la oleada { $wave } supera el límite de { $slots } puestos o el de { $points } puntos
starfall-known-moves = left, right, up, down (cada una con una intensidad opcional de :1 a :6), fire
