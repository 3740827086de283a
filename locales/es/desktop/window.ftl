### La ventana de escritorio: sus menús, pestañas y diálogos, y lo que dice de los archivos.

## Menús

window-menu-file = Archivo
window-menu-edit = Edición
window-menu-level = Nivel
window-menu-play = Jugar
window-menu-games = Juegos
window-menu-view = Ver
window-menu-help = Ayuda
window-menu-export = Exportar
window-menu-recent = Abrir un archivo reciente
window-menu-built-in-levels = Abrir un nivel incluido
window-menu-built-in-packs = Abrir un paquete incluido
window-menu-new-level-of = Nivel nuevo de

## La barra superior y las pestañas

window-back-to-editing = Volver a editar
window-play-pack = Jugar el paquete
window-search-commands = Buscar comandos
window-resize-panel = Cambiar el tamaño del panel
window-list-tabs = Ver todas las pestañas
window-tab = Pestaña { $name }
window-close-tab-named = Cerrar { $name }
window-tab-imported = Leído de { $file }, que no cambia al guardar
window-tab-no-file = Todavía no está en un archivo

## Los nombres de las pestañas y el título de la ventana

window-untitled-pack = Paquete sin título
window-untitled = Sin título
window-untitled-of-game = { $game } sin título
window-watching-game = Viendo la partida { $number } de { $name }

## Botones comunes a varios diálogos

window-cancel = Cancelar
window-save = Guardar
window-import = Importar

## El idioma y otros ajustes

window-menu-language = Idioma
window-interface-size = Tamaño de la interfaz: { $percent }%
window-settings-not-saved = No se guardaron los ajustes: { $error }
window-engine-not-chosen = No se eligió el motor
window-engine-missing = El archivo { $file } no existe.
window-engine-not-unicode = Los ajustes no pueden guardar la ruta { $file }, porque no es Unicode.
window-engine-chosen = Ahora el motor es { $file }

## Salir de una partida o de un paquete

window-pause-records = Registros
window-pause-statistics = Estadísticas
window-pause-edit = Editar este nivel
window-pause-console = Consola de juegos
window-pack-quit = Salir
window-pack-back-to-editor = Volver al editor

## La paleta y la hoja de atajos

window-palette-title = Comandos
window-palette-field = Comando
window-palette-hint = Escribe un comando
window-palette-no-match = Ningún comando disponible ahora se llama así.
window-palette-dark = oscuro
window-keys-advice = Haz clic en una tecla para cambiarla. Ratón: el botón izquierdo pinta, el derecho borra, el central o Espacio+arrastrar desplaza y la rueda acerca.
window-keys-title = Atajos de teclado
window-keys-done = Listo
window-keys-reset = Restablecer todas las teclas
window-keys-were-reset = Todas las teclas volvieron a ser las originales.
window-keys-filter = Filtrar
window-keys-press-new = Presiona la tecla nueva, o Esc para conservar la anterior.
window-keys-of-clipboard = { $key } es del portapapeles.
window-keys-displaced = { $key } ya no ejecuta «{ $command }».
window-keys-unbind = Quitar las teclas de { $command }
window-keys-rebind = Cambiar las teclas de { $command }
window-keys-remove = Quitar sus teclas
window-keys-press = Presiona una tecla…
window-keys-none = Ninguna

## La espera de un trabajo lento

window-wait-title = Un momento
window-wait-queued = { $count ->
        [one] Queda { $count } más
       *[other] Quedan { $count } más
    }
window-wait-cancel-all = Cancelar todo
window-fault-title = Algo salió mal
window-fault = Un error de Ghostwright interrumpió esta tarea: «{ $work }».

## Abrir

window-opening = Abriendo { $name }
window-file-not-opened = No se abrió el archivo
window-level-not-opened = No se abrió el nivel
window-opening-level = Abriendo el nivel
window-tab-not-reopened = No se volvió a abrir una pestaña: { $error }
window-is-replay = es una repetición, no un nivel
window-is-other-game = es un archivo de `{ $found }`, no de `{ $game }`
window-not-plain-file = no es un archivo normal
window-no-built-in-level = no existe ese nivel incluido
window-level-unplayable = ese nivel no se puede jugar: { $error }
window-no-built-in-pack = no existe ese paquete
window-next-not-opened = No se abrió el siguiente nivel

## El explorador de niveles y sus miniaturas

window-browser-recent = Recientes
window-browser-title = Niveles
window-browser-close = Cerrar
window-browser-open-file = Abrir un archivo…
window-browser-built-in = Incluidos: { $game }
window-browser-also-in = También en { $folder }
window-browser-open = Abrir { $name }
window-card-asks = Pregunta cómo leerlo
window-card-unopened = No se puede abrir
window-card-unshown = No se puede mostrar
window-card-progress = Leyendo… { $percent }%
window-card-reading = Leyendo…

## Importar

window-import-named = Importar { $name }
window-import-which-game = ¿Para qué juego es este mapa?
window-import-which-item = { $item ->
        [game] ¿Qué partida?
        [position] ¿Qué posición?
       *[level] ¿Qué nivel?
    }
window-import-which-layers = ¿En qué capas están las paredes?
window-import-which-walls = ¿Cuáles de estos son paredes?
window-import-which-letters = ¿Leer las jugadas con las letras de otro idioma?
window-import-choose-tiles = Elegir mosaicos…
window-import-preview = Vista previa
window-import-no-walls = Sin paredes
window-import-tick-one = Marca al menos uno
window-layers-advice = Haz clic en una imagen para usar solo esa capa, o marca varias.
window-layers-together = Juntas
window-layers-none = Ninguna capa marcada
window-layers-ticked = { $count ->
        [one] { $count } capa
       *[other] { $count } capas juntas
    }
window-list-changed = El archivo cambió. Vuelve a abrirlo.
window-list-search = Buscar
window-list-search-hint = Buscar por nombre
window-list-count = { $item ->
        [game] { $count ->
            [one] { $count } partida
           *[other] { $count } partidas
        }
        [position] { $count ->
            [one] { $count } posición
           *[other] { $count } posiciones
        }
       *[level] { $count ->
            [one] { $count } nivel
           *[other] { $count } niveles
        }
    }
window-list-found = { $found } de { $all }

## Elegir un archivo

window-pick-open = Abrir un nivel, un paquete, un mapa o una repetición
window-pick-open-folder = Abrir una carpeta como paquete
window-pick-add-file = Agregar un nivel al paquete
window-pick-add-folder = Agregar al paquete los niveles de una carpeta
window-pick-attempts = Cargar intentos o repeticiones de jugadores
window-pick-save-level = Guardar el nivel
window-pick-save-pack = Guardar el paquete
window-pick-save-replay = Guardar la repetición
window-pick-export = Exportar
window-pick-export-page = Exportar como página web
window-pick-export-records = Exportar los registros
window-pick-engine = Elegir el programa de un motor
window-path-open = Abrir
window-path-add = Agregar
window-path-load = Cargar
window-path-choose = Elegir
window-path-choose-folder = Elegir la carpeta
window-path-field = Ruta
window-path-hint = Un nombre de archivo o una ruta completa
window-picker-type = Escribir una ruta…
window-picker-title = Elige un archivo
window-picker-is-open = El diálogo de archivos de tu sistema está abierto.
window-picker-cancelled = No elegiste ningún archivo. Si no apareció ningún diálogo, activa Archivo > Escribir las rutas a mano
window-filter-two = { $first } y { $second }
window-filter-openable = Niveles, paquetes, mapas y repeticiones
window-filter-all = Todos los archivos
window-file-name-records = { $game }-registros
window-file-name-mine = { $stem }-mi-copia

## Guardar y exportar

window-not-saved = No se guardó el archivo
window-open-in-tab = está abierto en una pestaña; ciérrala primero
window-saved = Se guardó { $file }
window-exported = Se exportó { $file }
window-exported-with-notice = Se exportó { $file }. { $notice }
window-not-exported = No se exportó el archivo
window-exporting = Exportando
window-ok = Aceptar
window-unsaved-title = ¿Guardar los cambios?
window-unsaved = { $name } tiene cambios sin guardar.
window-unsaved-discard = No guardar
window-replace-title = ¿Reemplazar el archivo?
window-replace-exists = { $file } ya existe.
window-replace = Reemplazar
window-drop-title = Al guardar se perderían partes de este archivo
window-drop-anyway = Guardar sin ellas

## Archivos que cambió otro programa

window-conflict-title = El archivo cambió
window-conflict =
    Otro programa cambió el archivo { $file } desde que se abrió o se guardó aquí.

    Si cargas su versión, Deshacer recupera la tuya. Si sobrescribes, la suya se pierde.
window-conflict-later = Ahora no
window-conflict-save-as = Guardar la mía como…
window-conflict-load = Cargar la suya
window-conflict-overwrite = Sobrescribir
window-checking = Revisando { $name }
window-reloading = Recargando { $name }
window-file-gone = { $name } ya no está en el disco. Al guardar se vuelve a escribir
window-reloaded = { $name } cambió en el disco y se recargó. Deshacer recupera lo que había
window-reload-failed-title = El archivo cambió y no se puede recargar
window-reload-failed =
    { $error }

    Lo que hay aquí sigue igual, y ahora cuenta como no guardado.
window-reload-cancelled = No se recargó { $name }. Lo que hay aquí sigue igual, y ahora cuenta como no guardado
window-undo-reload = Recargar el archivo modificado

## Recuperar el trabajo sin guardar

window-recover-title = ¿Recuperar el trabajo sin guardar?
window-recover-offer =
    Ghostwright se cerró sin guardar:

    { $names }

    Al recuperarlo, el trabajo se abre en pestañas y no cambia ningún archivo.
window-recover = Recuperar
window-recover-later = Preguntar luego
window-recover-discard = Descartar
window-recover-looking = Buscando trabajo sin guardar
window-recovering = Recuperando el trabajo sin guardar
window-recover-postponed = El trabajo se volverá a ofrecer en el próximo inicio
window-recover-failing = El trabajo sin guardar no se está respaldando
window-undo-recover = Recuperar el trabajo sin guardar
window-recover-no-file = { $name } (sin archivo)

## Paquetes

window-make-pack-title = ¿Crear un paquete con esta carpeta?
window-make-pack-levels = { $folder } tiene { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }.
window-make-pack-cut-short = La búsqueda se detuvo ahí, y puede que la carpeta tenga más.
window-make-pack-left-out = { $count ->
        [one] No se cuenta { $count } archivo RON que no sirve para un paquete.
       *[other] No se cuentan { $count } archivos RON que no sirven para un paquete.
    }
window-make-pack-about = Un paquete ordena los niveles para jugarlos como un solo juego. No se escribe ningún archivo hasta que lo guardes.
window-make-pack-existing = La carpeta ya tiene un paquete: { $file }.
window-make-pack = Crear un paquete
window-make-pack-open = Abrir su paquete
window-level-writing = Escribiendo el nivel
window-level-made = Se creó { $file }
window-level-not-made = No se creó el nivel
window-level-renaming = Renombrando el nivel
window-level-not-renamed = No se renombró el nivel
window-level-has-no-name = no tiene nombre
window-undo-rename = Cambiar el nombre
window-level-renamed-in-tab = El nivel cambió de nombre en su pestaña. Su tarjeta cambiará cuando lo guardes
window-folder-searching = Buscando niveles
window-folder-not-opened = No se abrió la carpeta
window-folder-empty = { $folder } no tiene niveles con los que crear un paquete.
window-pack-copying = Copiando el paquete
window-pack-not-saved = No se guardó el paquete

## Páginas web

window-page-making = Creando una página web de { $name }
window-page-not-exported = No se exportó la página
window-page-not-previewed = No se pudo abrir la vista previa
window-page-no-home = No hay una carpeta personal donde escribirla. Usa Archivo > Exportar para elegir otro lugar.
window-page-warnings = Se exportó, con { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
window-page-errors = { $name } tiene { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }.
window-manual-opening = Abriendo el manual
window-manual-not-opened = No se abrió el manual
window-page-no-browser-title = No se abrió ningún navegador
window-page-no-browser =
    Abre este archivo en un navegador:
    { $file }
window-page-opening = La página se está abriendo en tu navegador: { $file }
window-page-more-warnings = { $first }. Al exportar verás { $count ->
        [one] { $count } aviso más
       *[other] { $count } avisos más
    }

## Los intentos de los jugadores

window-opening-files = Abriendo { $count ->
        [one] { $count } archivo
       *[other] { $count } archivos
    }
window-attempt-earlier-version = { $name } (versión anterior)
window-attempt-opening = Abriendo el intento
window-attempt-not-opened = No se abrió el intento
window-attempts-loaded = { $count ->
        [one] Se cargó { $count } intento
       *[other] Se cargaron { $count } intentos
    }
window-attempts-loaded-with-repeats = { window-attempts-loaded } y { $repeats ->
        [one] se omitió { $repeats } repetido
       *[other] se omitieron { $repeats } repetidos
    }
window-attempts-in-all = { $loaded }. Hay { $total } en total
window-attempts-refused = { $count ->
        [one] No se cargó un archivo
       *[other] No se cargaron algunos archivos
    }
window-attempts-as-played = { $count ->
        [one] Este es el nivel tal como se jugó
       *[other] Este es el primero de los { $count } niveles que se jugaron. Abre su paquete para verlos todos
    }
window-attempts-earlier-level = Este es el nivel tal como se jugó. El tuyo sigue en su pestaña
window-attempts-more-refused = Y { $count } más

## Los registros

window-records-delayed = La partida se guardará más tarde: { $cause }
window-records-caught-up = { $count ->
        [one] Se guardó { $count } partida que estaba en espera
       *[other] Se guardaron { $count } partidas que estaban en espera
    }
window-records-refused-title = No se guardó la partida
window-records-refused = { $cause }. { $key } la guarda como repetición.
window-records-apart-title = La partida tiene dos versiones
window-records-apart = Otra ventana siguió jugando la partida { $original } antes de que se pudieran guardar tus jugadas. Las tuyas quedaron en la partida { $copy }.
window-records-damaged = Los registros estaban dañados
window-records-copies-unread = No se guardaron las partidas en espera
window-lose-games-title = ¿Salir y perder una partida?
window-lose-games =
    Hay una partida esperando entrar en los registros, y tampoco se puede escribir una copia. Puede que el disco esté lleno.

    Mientras la ventana siga abierta, la partida se guardará en cuanto sea posible.
window-lose-games-quit = Salir de todos modos

## Una ventana que no se abre

window-launch-no-display =
    no hay pantalla: ni DISPLAY ni WAYLAND_DISPLAY tienen valor.
    Abre el editor desde un escritorio, o instala xvfb y ábrelo con `xvfb-run`.
window-launch-display-silent =
    ninguna pantalla responde ({ $detail }).
    Revisa DISPLAY, y que estén instaladas las bibliotecas de ventanas.
window-launch-no-opengl =
    OpenGL no está disponible ({ $detail }).
    Instala un controlador gráfico; basta con el de Mesa, por software.
window-launch-failed = no se puede abrir la ventana: { $cause }
window-launch-unknown-cause = causa desconocida
window-launch-libraries = En Debian o Ubuntu: { $command }
window-launch-not-needed = Los comandos de `ghostwright --help` no necesitan ventana.

## Programas externos

window-program-link-closed = la conexión está cerrada
window-program-closed-output = cerró su salida
