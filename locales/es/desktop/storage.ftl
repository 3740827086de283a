### La lectura y escritura de archivos: niveles, paquetes, páginas web, ajustes, progreso y registros.

## Cualquier archivo

storage-cannot-read = no se puede leer: { $cause }
storage-cannot-write = no se puede escribir: { $cause }
storage-cannot-make = no se puede crear: { $cause }
storage-cannot-delete = no se puede borrar: { $cause }
storage-the-file = el archivo
storage-new-content = el contenido nuevo
storage-with-neighbours = { $path }, junto con los demás archivos que este nombra,
storage-not-a-file = { $path } no es un archivo
storage-changed = ha cambiado
storage-is-folder = es una carpeta
storage-read-only = es de solo lectura
storage-holds-records = contiene a los jugadores y sus registros
storage-in-use = { $path } está en uso
storage-left-incomplete = quedó incompleto, y el contenido nuevo está en { $copy }: { $cause }

## Los errores más comunes del sistema

storage-system-not-found = No existe el archivo o la carpeta
storage-system-denied = No tienes permiso
storage-system-exists = El archivo ya existe
storage-system-is-folder = Es una carpeta
storage-system-not-folder = Una parte de la ruta no es una carpeta
storage-system-full = No queda espacio en el disco
storage-system-quota = Se superó la cuota de disco
storage-system-read-only = El disco es de solo lectura
storage-system-too-large = El archivo es demasiado grande
storage-system-bad-name = El nombre no es válido o es demasiado largo
storage-system-busy = Está en uso

## Los niveles de un paquete y las páginas web

storage-level-is-folder = Es una carpeta, no un nivel
storage-level-is-device = Es una tubería o un dispositivo, no un nivel
storage-level-is-pack = Es un paquete, no un nivel
storage-level-is-replay = Es una repetición, no un nivel
storage-level-ambiguous = se puede leer de varias maneras; ábrelo y guárdalo como nivel
storage-level-miscased = Falta el archivo, pero existe `{ $other }`
storage-level-missing = Falta el archivo
storage-next-level-missing = No hay ningún nivel incluido, ni archivo junto a este, que se llame `{ $label }`.
storage-unknown-game = no existe el juego `{ $id }`; los juegos son: { $games }
storage-page-is-source = la página se hace con este archivo; elige otro nombre
storage-page-of-replay = esto es una repetición, no un nivel; `convert` guarda su nivel como archivo .ron
storage-page-too-large = sus niveles y su historia superan el límite de { $limit } MiB para una página web
storage-page-not-searched = No se buscó cómo ganarlo, porque { $undecided } búsquedas anteriores quedaron sin respuesta
storage-page-unwinnable = No se puede ganar
storage-page-undecided = No se sabe si se puede ganar

## Ajustes y sellos

storage-settings-not-a-file = no es un archivo
storage-settings-unreadable = Los cambios en los ajustes no se guardan. { $error }
storage-settings-newer = Los ajustes son de un Ghostwright más nuevo, así que sus cambios no se guardan
storage-settings-reset = Se restablecieron los ajustes ({ $cause }). Los anteriores están en { $path }
storage-stamps-no-home = no hay una carpeta personal donde guardar los sellos

## Trabajo sin guardar

storage-recovery-newer = Se conserva el trabajo sin guardar de un Ghostwright más nuevo, para que esa versión lo recupere
storage-recovery-unreadable = Un archivo de recuperación queda para el próximo inicio. { $error }
storage-recovery-damaged = Un archivo de recuperación está dañado ({ $error }). Se conserva como { $path }
storage-recovery-garbled = está incompleto o es ilegible
storage-recovery-no-folder = ahí no se puede crear una carpeta

## Progreso

storage-progress-no-home = no hay una carpeta personal
storage-progress-changing = { $path } no deja de cambiar
storage-progress-newer = { $path } es de un Ghostwright más nuevo
storage-progress-set-aside = Tu progreso estaba dañado ({ $cause }). El archivo anterior es { $path }
storage-progress-damaged = { $path } está dañado ({ $cause })
storage-progress-not-kept = Tu progreso no se está guardando: { $cause }

## Registros

storage-records-fail-check = no supera la comprobación de SQLite
storage-records-lack-column = le falta { $table }.{ $column }
storage-records-foreign = no es una base de datos de Ghostwright
storage-records-unusable = no se pueden usar los registros: { $cause }
storage-records-not-a-database = el archivo no es una base de datos
storage-records-no-folder = no hay una carpeta para los registros; define GHOSTWRIGHT_HOME
storage-records-restarted = No se pudieron leer los registros ({ $cause }), así que se empezaron unos nuevos. El archivo anterior se conserva como { $path }.
storage-records-no-game = no existe la partida { $number }
storage-records-cancelled = se canceló
storage-records-document-taken = otro jugador tiene ese número de documento
storage-records-player-removed = ese jugador fue eliminado
storage-records-newer = los registros son de la versión { $version }, de un Ghostwright más nuevo, y se dejan como están
storage-unstored-no-folder = no se puede crear una carpeta para las partidas pendientes
storage-unstored-damaged = Su archivo está dañado ({ $error }). Se conserva como { $path }.
