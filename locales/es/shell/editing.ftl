### Las herramientas y los paneles que comparten los editores.

## Objetos. Un $thing o un $tile tiene el atributo `.lower`: su nombre dentro de una oración.

editing-thing-count = { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }
editing-thing-heading = { $thing } en { $cell }
editing-change-thing = Cambiar el objeto de { $cell }
editing-place-thing = Colocar: { $thing }
editing-move-thing = Mover un objeto
editing-remove-things = Quitar objetos
editing-remove-thing = Quitar un objeto
editing-listed-thing-at = { $thing-lower } en { $cell }
editing-listed-thing = { $thing-lower }
editing-things-outside = Sin pegar, por caer fuera de la habitación: { $names }
editing-things-replaced = Se reemplazó: { $names }
editing-second-start = El nivel conserva su inicio en { $cell }, así que se omitió el de la copia
editing-things-past-limit = { $count ->
        [one] Se omitió
       *[other] Se omitieron
    } { editing-thing-count }: un nivel admite { $limit } como máximo

## Pintar

editing-cell-count = { $count ->
        [one] { $count } casillero
       *[other] { $count } casilleros
    }
editing-wall-count = { $count ->
        [one] { $count } pared
       *[other] { $count } paredes
    }
editing-would-cut-off = Esto aislaría { editing-cell-count }
editing-paint-tile = { $tool }: pintar { $tile-lower }
editing-clear-tiles = { $tool }: borrar
editing-paint-walls = { $tool }: pintar paredes
editing-clear-walls = { $tool }: borrar paredes
editing-symmetry = Simetría
editing-brush-size = Tamaño del pincel
editing-brush-prefix = Pincel{ " " }
editing-minimap = Minimapa
editing-minimap-help = Minimapa: haz clic o arrastra para mirar allí
editing-canvas = Habitación

## La barra de estado

editing-hints-cursor-drag = Las flechas mueven este extremo · { $apply } termina · { $cancel } cancela
editing-hints-cursor = Las flechas mueven el cursor · { $apply }: clic · { $other }: clic derecho · Mayús+flechas: arrastrar
editing-hints-tile = Pinta { $tile-lower } · El botón derecho borra · Espacio+arrastrar desplaza
editing-selected = { $count ->
        [one] { $count } casillero seleccionado
       *[other] { $count } casilleros seleccionados
    }

## Conectar una habitación

editing-open-walls = Abrir { editing-wall-count }
editing-fill-cells = Rellenar { editing-cell-count }
editing-open-some-walls = Abrir paredes…
editing-looking-for-walls = Buscando paredes para abrir…
editing-fewest-walls = Es el mínimo de paredes que hay que abrir
editing-few-walls = Son pocas paredes, pero quizá basten menos

## Cambiar el tamaño

editing-anchor-top-left = Anclar arriba a la izquierda
editing-anchor-top = Anclar arriba
editing-anchor-top-right = Anclar arriba a la derecha
editing-anchor-left = Anclar a la izquierda
editing-anchor-middle = Anclar al centro
editing-anchor-right = Anclar a la derecha
editing-anchor-bottom-left = Anclar abajo a la izquierda
editing-anchor-bottom = Anclar abajo
editing-anchor-bottom-right = Anclar abajo a la derecha
editing-resize-title = Cambiar el tamaño de la habitación
editing-move-outer-wall = Mover la pared exterior con los bordes
editing-bad-side = Cada lado debe ser un número entero de 1 a { $most }
editing-resize = Cambiar el tamaño
editing-cancel = Cancelar
editing-width = Ancho
editing-height = Alto
editing-anchor = Anclaje
editing-more-actors = { $count } personajes más
editing-free-cell-count = { $count ->
        [one] { $count } casillero libre
       *[other] { $count } casilleros libres
    }
editing-nothing-lost = No se pierde nada
editing-removes = Elimina { $losses }
editing-drag-to-resize = Arrastra para cambiar el tamaño
editing-resize-step = Cambiar el tamaño a { $size }

## Selecciones y portapapeles

editing-paste = Pegar
editing-duplicate-selection = Duplicar la selección
editing-clipboard-no-room = El portapapeles no contiene una habitación: { $cause }
editing-duplicate-too-large = Con el duplicado, la habitación superaría el límite de { $side } × { $side } casilleros
editing-plain-floor = La acera y el parque pasaron a ser piso común
editing-flip-selection = Voltear la selección
editing-rotate-selection = Girar la selección
editing-delete-selection = Eliminar la selección
editing-cut = Cortar
editing-room-grew = La habitación creció a { $size } para que cupiera lo pegado
editing-growth-removed = Con eso se eliminó: { $names }
editing-stray-thing = { $cell } no es ninguno de los casilleros
editing-move-selection = Mover la selección
editing-nudge-selection = Desplazar la selección

## Partidas fijadas

editing-pins-hold = { $count ->
        [one] La partida fijada sigue igual
       *[other] Las { $count } partidas fijadas siguen igual
    }
editing-replaying-pins = Repitiendo las partidas fijadas…
editing-pin-blame = { $is_certain ->
        [yes] La rompió el cambio { $number }, «{ $name }»
       *[no] La rompió el cambio { $number }, «{ $name }», o uno posterior
    }
editing-pin-too-long = Una partida fijada admite { $limit } pasos como máximo
editing-pinned-already = Esta partida ya está fijada
editing-pinned = Se fijó «{ $name }». Desde ahora se avisará si un cambio altera esta partida
editing-pin-step = Fijar una partida
editing-pins-help = Fija una prueba, y se avisará de todo cambio que la altere.
editing-pin-name = Nombre de la partida fijada
editing-rename-pin = Renombrar una partida fijada
editing-unpin-step = Quitar una partida fijada
editing-unpin = Quitar
editing-unpin-named = Quitar { $name }
editing-watch-pin = Ver
editing-watch-pin-named = Ver { $name }

## El veredicto de los bots

editing-watch-game = Ver la partida { $number }: { $story }
editing-bot-wins = gana en { $time }
editing-bot-loses = { $cause } a los { $time }
editing-bot-plays-on = sigue jugando a los { $time }
editing-after-setbacks = { $ending }, tras { $count ->
        [one] { $count } tropiezo
       *[other] { $count } tropiezos
    }
editing-rating-method = De 1 a 10. Pondera cuántas partidas simuladas se pierden con las tres destrezas y cuán a menudo tropiezan los bots.
editing-simulated-games = Partidas simuladas
editing-bots-progress = Jugando… { $percent }%
editing-bots-await-repair = Los bots jugarán cuando se corrijan los errores.
editing-bots-playing = Los bots están jugando…
editing-lanes-help = Un aro es un tropiezo; una cruz, una derrota. Haz clic en una partida para verla.
editing-mark-failures = Marcar dónde falla
editing-games-won = { $won } de { $games }
editing-watch-bot = Ver al bot
editing-see-games = Ver las partidas
editing-pinned-games = Partidas fijadas
editing-pin-bots-win = Fijar una victoria

## El panel lateral

editing-page-game = Partida
editing-page-properties = Propiedades
editing-page-analysis = Análisis
editing-page-history = Historial
editing-attempts = Intentos
editing-problems = Problemas
editing-problems-below = { $count ->
        [one] ↓ { $count } problema más abajo
       *[other] ↓ { $count } problemas más abajo
    }
editing-ready = Listo para jugar
editing-go-to-problem = Ir al problema
editing-text-too-long = Demasiado largo para editarlo aquí: { $start }
editing-change-field = Cambiar el campo «{ $field }»
editing-story = Historia: una tarjeta por línea
editing-field-before = Antes
editing-field-after = Después
editing-field-notes = Notas
editing-field-name = Nombre
editing-pin-this-game = Fijar esta partida
editing-raise-option = Subir: { $option }
editing-lower-option = Bajar: { $option }

## Ramas

editing-branches = Ramas
editing-branches-help = Retrocede y juega de otro modo: la línea que dejes se guarda aquí.
editing-return-to-line = Volver a esta línea
editing-on-line = En la línea { $number }
editing-line-length = { count-steps }, { $shared } en común
editing-line = Línea { $number }

## Intentos de los jugadores

editing-real-players = Jugadores reales
editing-clear-attempts = Quitar
editing-load-attempts = Cargar…
editing-attempts-dropped = { $count ->
        [one] En los archivos falta { $count } intento anterior, que no cupo en la página
       *[other] En los archivos faltan { $count } intentos anteriores, que no cupieron en la página
    }
editing-players-won = { $count } ({ $won } { $won ->
        [one] ganó
       *[other] ganaron
    })
editing-players-won-or-left = { $count } ({ $won } { $won ->
        [one] ganó
       *[other] ganaron
    }, { $left } { $left ->
        [one] se rindió
       *[other] se rindieron
    })
editing-attempts-won = { $count } ({ $won } { $won ->
        [one] ganado
       *[other] ganados
    }, { $left } { $left ->
        [one] abandonado
       *[other] abandonados
    })
editing-deaths = Muertes
editing-losses = Derrotas
editing-players = Jugadores
editing-steps = Pasos
editing-no-wins = Aún no hay victorias que graficar
editing-steps-chart = Victorias según la cantidad de pasos
editing-par = par
editing-earlier-attempts = Se jugaron en una versión anterior del nivel, que funciona de otro modo
editing-watch-attempt = Ver un intento
editing-version = Versión del nivel
editing-earlier-not-counted = Aquí no se cuentan los intentos de una versión anterior
editing-attempt-count = { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
editing-earlier-version = Versión anterior { $number }: { editing-attempt-count }
editing-this-version = Esta versión: { editing-attempt-count }
