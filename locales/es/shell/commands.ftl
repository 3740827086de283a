### Los comandos comunes a todos los juegos, como aparecen en menús, botones y paleta, y las teclas.

## Archivos y pestañas

command-new = Nivel nuevo
command-new-of = Nivel nuevo de { $game }
command-new-pack = Paquete nuevo
command-duplicate-level = Duplicar el nivel
command-open = Abrir o importar…
command-open-folder = Abrir una carpeta como paquete…
command-import-again = Reimportar eligiendo las paredes…
command-import-as-other-game = Importar para otro juego…
command-browse = Explorar niveles…
command-save = Guardar
command-save-as = Guardar como…
command-save-replay = Guardar la repetición…
command-export-web-page = Exportar como página web…
command-preview-web-page = Vista previa en el navegador
command-export-tmx = Exportar para Tiled, como TMX…
command-export-tmj = Exportar para Tiled, como TMJ…
command-export-json = Exportar como JSON simple…
command-export-csv = Exportar como CSV…
command-export-text = Exportar las paredes como texto…
command-export-png = Exportar una imagen PNG…
command-export-svg = Exportar una imagen SVG…
command-export-gif = Exportar un GIF animado…
command-type-paths = Escribir las rutas a mano
command-close-tab = Cerrar la pestaña
command-next-tab = Pestaña siguiente
command-previous-tab = Pestaña anterior
command-move-tab-right = Mover la pestaña a la derecha
command-move-tab-left = Mover la pestaña a la izquierda
command-quit = Salir

## Edición

command-undo = Deshacer
command-redo = Rehacer
command-history = Historial de cambios
command-cut = Cortar
command-copy = Copiar
command-paste = Pegar
command-duplicate-selection = Duplicar la selección
command-select-all = Seleccionar todo
command-delete = Eliminar
command-cancel = Cancelar, deseleccionar o volver
command-flip-x = Voltear en horizontal
command-flip-y = Voltear en vertical
command-rotate = Girar a la derecha
command-rotate-back = Girar a la izquierda

## El nivel

command-rename = Renombrar el nivel
command-resize = Cambiar el tamaño…
command-level-flip-x = Voltear el nivel en horizontal
command-level-flip-y = Voltear el nivel en vertical
command-level-rotate = Girar el nivel a la derecha
command-level-rotate-back = Girar el nivel a la izquierda
command-next-problem = Ir al siguiente problema
command-open-walls = Conectar abriendo paredes
command-fill-pockets = Conectar rellenando huecos

## Paquetes

command-pack-new-level = Crear un nivel en el paquete…
command-pack-add-file = Agregar un archivo al paquete…
command-pack-add-folder = Agregar los niveles de una carpeta…
command-pack-add-chapter = Agregar un capítulo
command-pack-add-card = Agregar una tarjeta de historia
command-pack-open-level = Abrir el nivel
command-pack-play-from-level = Jugar desde este nivel
command-pack-select-chapter = Seleccionar todo el capítulo
command-pack-move-earlier = Adelantar en el paquete
command-pack-move-later = Atrasar en el paquete
command-pack-remove = Quitar del paquete

## Herramientas

command-pencil = Lápiz
command-eraser = Borrador
command-line = Línea
command-rectangle = Rectángulo
command-ellipse = Elipse
command-fill = Relleno
command-select = Seleccionar
command-select-region = Seleccionar una zona
command-place = Colocar objetos
command-brush-larger = Agrandar el pincel
command-brush-smaller = Reducir el pincel
command-filled = Figuras rellenas
command-next-symmetry = Siguiente simetría
command-symmetry-off = Sin simetría
command-mirror-x = Espejo en x
command-mirror-y = Espejo en y
command-mirror-both = Espejo en ambos ejes
command-four-fold = Rotación cuádruple

## El cursor de casillero

command-apply = Usar la herramienta en el cursor
command-apply-other = Usar el botón derecho de la herramienta
command-cursor-up = Subir el cursor o la selección
command-jump-up = Saltar 8 casilleros hacia arriba
command-draw-up = Usar la herramienta hacia arriba
command-cursor-right = Mover cursor o selección a la derecha
command-jump-right = Saltar 8 casilleros a la derecha
command-draw-right = Usar la herramienta hacia la derecha
command-cursor-down = Bajar el cursor o la selección
command-jump-down = Saltar 8 casilleros hacia abajo
command-draw-down = Usar la herramienta hacia abajo
command-cursor-left = Mover cursor o selección a la izquierda
command-jump-left = Saltar 8 casilleros a la izquierda
command-draw-left = Usar la herramienta hacia la izquierda

## La línea de tiempo

command-play-pause = Reproducir o pausar
command-step-back = Retroceder un paso
command-step-forward = Avanzar un paso
command-to-start = Ir al principio
command-to-end = Ir al final

## Jugar

command-playtest = Probar
command-play-only = Jugar en toda la ventana
command-load-attempts = Cargar intentos de jugadores…
command-clear-attempts = Quitar los intentos
command-restart = Reiniciar
command-resume = Retomar la última prueba
command-next-level = Siguiente nivel
command-level-map = Salir del nivel
command-end-card = Mostrar u ocultar el resultado
command-watch-bot = Ver jugar al bot
command-live-verdict = Evaluar cada cambio con bots
command-pin = Fijar esta partida
command-real-time = Tiempo real
command-mute = Silenciar
command-pause-menu = Menú de pausa

## La consola

command-console = Consola de juegos…
command-records = Registros…
command-statistics = Estadísticas…
command-players = Jugadores…
command-how-to-play = Cómo jugar…

## La vista

command-zoom-in = Acercar
command-zoom-out = Alejar
command-fit = Encuadrar la habitación
command-grid = Cuadrícula
command-minimap = Minimapa
command-light-theme = Tema claro
command-reduced-motion = Menos animaciones
command-language = Idioma: { $language }
command-language-of-system = El del sistema
command-scale-up = Agrandar la interfaz
command-scale-down = Reducir la interfaz
command-scale-reset = Interfaz de tamaño normal

## Ayuda

command-palette = Buscar comandos…
command-shortcuts = Atajos de teclado…
command-manual = Manual

## Los botones de los jugadores

command-turn-left = Jugador 1: girar a la izquierda
command-turn-right = Jugador 1: girar a la derecha
command-half-turn = Jugador 1: media vuelta
command-hold = Jugador 1: reservar
command-player-button = Jugador { $number }: { $button ->
        [up] arriba
        [left] izquierda
        [down] abajo
        [right] derecha
        [fire] disparar
       *[wait] esperar
    }

## Los títulos de la hoja de atajos

command-group-file = Archivo
command-group-edit = Edición
command-group-level = Nivel
command-group-pack = Paquete
command-group-tools = Herramientas
command-group-cell-cursor = Cursor de casillero
command-group-script = Guion
command-group-timeline = Línea de tiempo
command-group-play = Jugar
command-group-games = Juegos
command-group-view = Ver
command-group-players = Jugadores
command-group-help = Ayuda

## Cómo se usa cada herramienta, en la barra de estado

command-hints-pencil = Arrastra para pintar paredes · Con el botón derecho, borra · Mayús+clic traza una línea · Espacio+arrastrar desplaza
command-hints-eraser = Arrastra para borrar paredes · Con el botón derecho, pinta · Mayús+clic traza una línea
command-hints-line = Arrastra para trazar una pared · Con el botón derecho, borra · Esc cancela
command-hints-shape = Arrastra de esquina a esquina · Con el botón derecho, borra · Esc cancela
command-hints-fill = Clic en el piso para rellenarlo de pared · Clic derecho en una pared para borrarla
command-hints-select = Arrastra para seleccionar, y otra vez para mover · Mayús suma · El botón derecho resta · Las flechas mueven
command-hints-select-region = Clic en una pared o un piso para seleccionarlo entero · Arrastra para mover · Mayús suma · Las flechas mueven
command-hints-place = Clic para colocar el objeto elegido · Clic en uno para verlo, y arrastra para moverlo · Clic derecho lo quita

## Los nombres de las teclas, como en un teclado en español

command-key-escape = Esc
command-key-tab = Tab
command-key-backspace = Retroceso
command-key-enter = Intro
command-key-space = Espacio
command-key-insert = Insert
command-key-delete = Supr
command-key-home = Inicio
command-key-end = Fin
command-key-page-up = RePág
command-key-page-down = AvPág
command-key-full-stop = Punto
command-key-quote = Apóstrofo
command-key-ctrl = Ctrl
command-key-cmd = Cmd
command-key-alt = Alt
command-key-shift = Mayús
