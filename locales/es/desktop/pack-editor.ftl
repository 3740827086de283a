### La pestaña en la que se arma un paquete, y los archivos de intentos de los jugadores.

## Cantidades

pack-editor-levels = { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
pack-editor-items = { $count ->
        [one] { $count } elemento
       *[other] { $count } elementos
    }
pack-editor-chapters = { $count ->
        [one] { $count } capítulo
       *[other] { $count } capítulos
    }

## La pestaña

pack-editor-caption = Un paquete de { pack-editor-levels }
pack-editor-copy-name = { $name } (copia)
pack-editor-cannot-export = un paquete no se puede escribir en ese formato
pack-editor-no-match = Una partida se juega en un solo nivel, y esto es un paquete
pack-editor-mode = Paquete
pack-editor-mode-built-in = Paquete incluido
pack-editor-hints = Arrastra para ordenar · Doble clic o { $open } abre un nivel · { $remove } lo quita del paquete
pack-editor-hints-built-in = Doble clic o { $open } abre un nivel

## La barra de herramientas

pack-editor-way-new = Un nivel nuevo…
pack-editor-way-file = Un archivo…
pack-editor-way-folder = Los niveles de una carpeta…
pack-editor-add-level = Agregar un nivel
pack-editor-level = Nivel
pack-editor-add-chapter = Agregar un capítulo
pack-editor-chapter = Capítulo
pack-editor-add-card = Agregar una tarjeta de historia
pack-editor-story = Historia
pack-editor-save-copy = Guardar una copia para editar…
pack-editor-recent = reciente
pack-editor-invitation = Un paquete es un juego hecho con tus niveles
pack-editor-invitation-how = Suelta aquí sus archivos, o agrega:

## Pasos que se pueden deshacer

pack-editor-a-level = un nivel
pack-editor-a-chapter = un capítulo
pack-editor-a-card = una tarjeta de historia
pack-editor-step-add = Agregar { $items }
pack-editor-step-move = Mover { $items }
pack-editor-step-remove = Quitar { $items }
pack-editor-step-find = Buscar los niveles movidos
pack-editor-step-rename = Renombrar un nivel

## Avisos

pack-editor-added = { $count ->
        [one] Se agregó { $count } nivel
       *[other] Se agregaron { $count } niveles
    }
pack-editor-added-but-unfit = { $added }. Un paquete no admite el nombre { $file }; cámbialo
pack-editor-added-but-full = { $added }. En un paquete caben hasta { $most }
pack-editor-added-but-listed = { $added }. { $count ->
        [one] { $count } ya estaba
       *[other] { $count } ya estaban
    } en el paquete
pack-editor-no-problems = No se encontró ningún problema
pack-editor-removed = Se quitó del paquete. No se borró ningún archivo
pack-editor-save-first = Guarda primero el paquete, para que sus niveles tengan una carpeta
pack-editor-story-full = En un paquete caben hasta { $most } capítulos y tarjetas
pack-editor-full = En un paquete caben hasta { $most } niveles
pack-editor-level-number = Nivel { $number }

## El nombre de un nivel

pack-editor-new-title = Un nivel nuevo
pack-editor-make = Crear
pack-editor-new-note = Su archivo se crea junto al del paquete.
pack-editor-rename-title = Renombrar el nivel
pack-editor-rename = Renombrar
pack-editor-rename-note = Su archivo conserva el nombre.
pack-editor-level-name = Nombre
pack-editor-game = Juego
pack-editor-cancel = Cancelar

## Las tarjetas

pack-editor-spike-tag = Pico
pack-editor-repeated-tag = Repetido
pack-editor-no-text = Todavía sin texto
pack-editor-nameless-chapter = Capítulo sin título
pack-editor-warnings = { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
pack-editor-ask-rename = Renombrar…
pack-editor-ending = Final
pack-editor-chapter-named = Capítulo: { $title }
pack-editor-reading = Leyendo…
pack-editor-solving = Resolviendo…
pack-editor-winnable = Se puede ganar
pack-editor-unwinnable = No se puede ganar
pack-editor-endless = Sin fin
pack-editor-unknown = Sin solución conocida
pack-editor-has-errors = Tiene errores
pack-editor-missing = Falta
pack-editor-not-a-level = No es un nivel
pack-editor-broken = Dañado
pack-editor-spike = pico
pack-editor-repeated = repetido
pack-editor-winners = { $winners ->
        [one] Ganó
       *[other] Ganaron
    } { $winners } de { $count }
pack-editor-players = { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
pack-editor-rated = dificultad { $rating }
pack-editor-level-described = Nivel { $number }: { $facts }

## El veredicto sobre todo el paquete

pack-editor-checked = Revisando: { $some } de { pack-editor-levels }…
pack-editor-some-broken = { $some } de { pack-editor-levels } { $some ->
        [one] no se puede jugar
       *[other] no se pueden jugar
    }
pack-editor-some-unwinnable = { $some } de { pack-editor-levels } { $some ->
        [one] no se puede ganar
       *[other] no se pueden ganar
    }
pack-editor-some-winnable = { $some } de { pack-editor-levels } { $some ->
        [one] tiene solución comprobada
       *[other] tienen solución comprobada
    }
pack-editor-all-winnable = Todos los niveles se pueden ganar

## La curva de dificultad

pack-editor-difficulty = Dificultad
pack-editor-curve = La curva de dificultad
pack-editor-no-ratings = Todavía no se ha medido ningún nivel
pack-editor-curve-summary = Medidos: { $rated } de { $count } · { $spikes ->
        [0] sin picos
        [one] { $spikes } pico
       *[other] { $spikes } picos
    }

## El panel lateral

pack-editor-properties = Propiedades
pack-editor-history = Historial
pack-editor-open = Abrir
pack-editor-play-from = Jugar desde aquí
pack-editor-select-chapter = Seleccionarlo entero
pack-editor-duplicate = Duplicar
pack-editor-remove = Quitar
pack-editor-author = Autor
pack-editor-title = Título
pack-editor-text = Texto
pack-editor-card = Tarjeta de historia
pack-editor-problems = Problemas
pack-editor-needs-level = Hace falta un nivel para poder jugarlo.
pack-editor-none-so-far = Ninguno por ahora
pack-editor-ready = Listo para jugar
pack-editor-file = Archivo
pack-editor-goal = Meta
pack-editor-par = Par
pack-editor-rating = Dificultad
pack-editor-real-players = Jugadores reales
pack-editor-more-problems = Y { $count } más
pack-editor-rating-of = { $rating } de { $top }
pack-editor-spike-explained = Un pico: su dificultad supera en { $rise } a la de los niveles que lo { $first ->
        [yes] siguen
       *[no] preceden
    }

## Los intentos de los jugadores

pack-editor-attempts-on = Intentos en { $level }: { $facts }
pack-editor-simulated = simulada: { $rating }
pack-editor-reached = { $count ->
        [one] { $count } llegó
       *[other] { $count } llegaron
    }
pack-editor-wins = { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
pack-editor-deaths = { $count ->
        [one] { $count } muerte
       *[other] { $count } muertes
    }
pack-editor-losses = { $count ->
        [one] { $count } derrota
       *[other] { $count } derrotas
    }
pack-editor-quitters = { $count ->
        [one] { $count } se rindió
       *[other] { $count } se rindieron
    }
pack-editor-steps = Pasos: { $steps }
pack-editor-no-attempts = Sin intentos
pack-editor-earlier-attempts = { $count ->
        [one] No cuenta: { $count } intento en una versión anterior
       *[other] No cuentan: { $count } intentos en una versión anterior
    }
pack-editor-turns = { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }

## Lo que falla en un archivo, a continuación de su nombre

pack-editor-wrong-ending = no termina como dice su archivo
pack-editor-no-such-game = no existe el juego `{ $id }`
pack-editor-not-plain-file = no es un archivo normal
pack-editor-file-without-attempts = no tiene intentos
pack-editor-too-many-attempts = se pueden cargar hasta { $most } intentos; quita primero los que hay
pack-editor-fault-in-level = nivel { $number }: { $cause }
pack-editor-fault-in-attempt = intento { $number }: { $cause }
pack-editor-other-levels = sus intentos son de { $others ->
        [0] «{ $level }»
        [one] «{ $level }» y de otro nivel
       *[other] «{ $level }» y de otros { $others } niveles
    }, no de lo que hay en esta pestaña. Archivo > Abrir los muestra por separado
pack-editor-renamed-since = desde entonces pasó a llamarse `{ $name }`, y conserva ese nombre
pack-editor-foreign-file = es un archivo de otro programa; ábrelo y guárdalo como nivel
pack-editor-name-fixed = su nombre no se puede cambiar aquí; ábrelo y cámbialo allí
pack-editor-just-written = otro programa acaba de escribirlo
